use reqwest::Method;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    clocks,
    support::{Socket, chess::*, start},
};

fn guests() -> Value {
    json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4() })
}

fn asking_for(time_control: Value) -> Value {
    let mut body = guests();
    body["timeControl"] = time_control;
    body
}

#[tokio::test]
async fn a_new_game_is_casual_with_ten_minutes_and_ten_seconds_and_waits_for_its_players() {
    let (_database, node) = start().await;
    let created = node.post("/games").json(guests()).await.expect(201);
    let game = Game::created(&created);
    assert_ne!(game.token(White), game.token(Black));

    let state = game.state(&node).await;
    let guest = json!({ "kind": "Human", "name": null });
    let expected = json!({
        "dfen": START_POSITION, "activeSeat": "White", "dicePending": false, "begun": false, "status": { "Active": {} },
        "timeControl": fischer(600, 10), "clocks": clocks(600_000, 600_000), "commit": created["commit"], "seed": null,
        "clientSeeds": null, "legalMoves": null, "players": { "white": guest, "black": guest }, "rated": false,
        "drawOffer": null, "mayOfferDraw": null, "mayOfferDrawBy": { "white": true, "black": true },
    });
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(state.get(field), Some(value), "{field}");
    }
    assert_eq!(state.get("rematchStartup"), None);
}

#[tokio::test]
async fn every_time_control_within_the_limits_is_kept_as_it_was_asked_for() {
    let (_database, node) = start().await;
    let extremes =
        [sudden_death(1), sudden_death(10_800), fischer(1, 0), fischer(10_800, 180), per_move(1), per_move(3600)];
    for time_control in every_time_control().into_iter().chain(extremes) {
        let game = Game::create_with(&node, time_control.clone()).await;
        assert_eq!(game.state(&node).await["timeControl"], time_control);
    }
}

#[tokio::test]
async fn a_time_control_that_is_malformed_or_outside_the_limits_is_refused() {
    let (database, node) = start().await;
    for time_control in [
        sudden_death(0),
        sudden_death(10_801),
        sudden_death(u32::MAX),
        fischer(0, 5),
        fischer(60, 181),
        per_move(0),
        per_move(3601),
        json!({ "Fischer": { "initialSeconds": 60 } }),
        json!({ "Fischer": { "initialSeconds": 60, "incrementSeconds": -1 } }),
        json!({ "PerMove": { "secondsPerMove": 1.5 } }),
        json!({ "PerMove": { "secondsPerMove": 15 }, "Unlimited": {} }),
        json!({ "Hourglass": {} }),
        json!("Unlimited"),
    ] {
        let answer = node.post("/games").json(asking_for(time_control.clone())).await;
        assert_eq!(answer.refusal(), (400, "invalid_request"), "{time_control}");
    }
    assert_eq!(database.count("chess.games").await, 0);
}

#[tokio::test]
async fn the_operator_sets_the_limits_in_a_table() {
    let (database, node) = start().await;
    database.run("update chess.time_control_limits set max_seconds = 20000 where pace = 'SuddenDeath'").await;
    database.run("delete from chess.time_control_limits where pace = 'Unlimited'").await;
    node.post("/games").json(asking_for(sudden_death(20_000))).await.expect(201);
    node.post("/games").json(asking_for(unlimited())).await.expect(400);
}

#[tokio::test]
async fn a_guest_must_name_both_seats_by_uuid() {
    let (_database, node) = start().await;
    let id = Uuid::new_v4();
    for body in
        [json!({}), json!({ "white": id }), json!({ "white": id, "black": "me" }), json!({ "white": id, "black": 7 })]
    {
        assert_eq!(node.post("/games").json(body).await.refusal(), (400, "invalid_request"));
    }
}

#[tokio::test]
async fn creating_a_game_needs_no_origin_or_csrf_header_but_refuses_a_foreign_origin() {
    let (database, node) = start().await;
    let create = || node.bare(Method::POST, "/games").json(guests());
    assert_eq!(create().header("origin", "https://elsewhere.example").await.refusal(), (403, "forbidden"));
    assert_eq!(database.count("chess.games").await, 0);
    create().await.expect(201);
}

#[tokio::test]
async fn a_game_that_does_not_exist_is_not_found_on_any_route() {
    let (_database, node) = start().await;
    for id in [Uuid::new_v4().to_string(), "game-a".into(), "%00".into()] {
        for rest in ["", "/moves", "/history"] {
            assert_eq!(node.get(&format!("/games/{id}{rest}")).await.refusal(), (404, "game_not_found"));
        }
        assert_eq!(Socket::try_open(&node.address, &format!("/games/{id}/ws"), &[]).await.err(), Some(404));
    }
}

#[tokio::test]
async fn the_list_holds_the_running_games_with_most_turns_first() {
    let (database, node) = start().await;
    load_dice(&database, &[KNIGHTS]).await;
    Game::create(&node).await;
    Game::finished(&node).await;
    let (short, long) = (Game::create(&node).await, Game::create(&node).await);
    let (_short_table, mut long_table) = (short.begin(&node).await, long.begin(&node).await);
    let roll = long_table.hand_over().await;

    let list = node.get("/games").await.ok();
    assert_eq!(list["total"], 2);
    assert_eq!([&list["games"][0]["gameId"], &list["games"][1]["gameId"]], [&long.id, &short.id]);
    assert_eq!((&list["games"][0]["dfen"], &list["games"][0]["version"]), (&roll["dfen"], &roll["v"]));
}

#[tokio::test]
async fn the_list_shows_fifty_games_and_counts_them_all() {
    let (_database, node) = start().await;
    let mut tables = Vec::new();
    for _ in 0..51 {
        tables.push(Game::create(&node).await.begin(&node).await);
    }
    let list = node.get("/games").await.ok();
    assert_eq!((&list["total"], list["games"].as_array().unwrap().len()), (&json!(51), 50));
}
