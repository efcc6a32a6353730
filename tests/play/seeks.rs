use std::time::Duration;

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    actions::*,
    support::{Node, chess::*, eventually, start, text},
};

async fn listed(node: &Node) -> Value {
    node.get("/lobby/seeks").await.ok()
}

#[tokio::test]
async fn two_guests_meet_by_a_seek_in_either_colour_and_can_have_a_rematch() {
    let (db, node) = start().await;
    for (draw, creator_plays) in [(0, White), (1, Black)] {
        db.fix_draws(draw).await;
        let seek = Seek::by_guest(&node).await;
        assert_eq!(
            listed(&node).await,
            json!([{ "id": seek.id, "timeControl": fischer(600, 10), "kind": "Human", "name": null, "rated": false }])
        );
        let waiting = json!({ "matched": false, "gameId": null, "seat": null, "token": null });
        assert_eq!(seek.poll(&node).await.ok(), waiting);

        let accepted = seek.accept(&node).without("origin").without("x-dicechess-csrf").await.expect(201);
        let matched = seek.poll(&node).await.ok();
        assert_eq!((&matched["matched"], &matched["gameId"]), (&json!(true), &accepted["gameId"]));
        assert_eq!(matched["seat"], creator_plays);
        assert_eq!(listed(&node).await, json!([]));

        let game = Game::with_access(&accepted["gameId"], [&matched, &accepted]);
        game.begin(&node).await.resign(White).await;
        game.agree_rematch(&node).await;
    }
}

#[tokio::test]
async fn a_rated_seek_is_between_two_different_accounts() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let seek = Seek::rated(&node, &ada, sudden_death(60)).await;
    let entry = listed(&node).await[0].clone();
    assert_eq!((&entry["name"], &entry["rated"], &entry["rating"]), (&json!("Ada"), &json!(true), &json!(1500)));

    assert_eq!(seek.accept(&node).await.refusal(), (403, "account_required"));
    assert_eq!(seek.accept(&node).by(&ada).await.refusal(), (400, "own_seek"));
    let accepted = seek.accept(&node).by(&bob).await.expect(201);
    let state = node.get(&format!("/games/{}", text(&accepted["gameId"]))).await.ok();
    assert_eq!((&state["rated"], &state["timeControl"]), (&json!(true), &sudden_death(60)));
}

#[tokio::test]
async fn a_guests_seek_is_casual_and_not_theirs_to_accept() {
    let (_db, node) = start().await;
    let guest = Uuid::new_v4();
    let seek = Seek::post(node.post("/lobby/seeks").json(json!({ "creator": guest, "rated": true }))).await;
    assert_eq!(listed(&node).await[0]["rated"], false);
    assert_eq!(seek.accept_as(&node, guest).await.refusal(), (400, "own_seek"));
}

#[tokio::test]
async fn a_seek_with_no_creator_or_with_impossible_settings_is_refused() {
    let (db, node) = start().await;
    let ada = db.account("Ada").await;
    for body in [json!({}), json!({ "creator": "me" }), json!({ "creator": Uuid::new_v4(), "rated": "yes" })] {
        assert_eq!(node.post("/lobby/seeks").json(body).await.refusal(), (400, "invalid_request"));
    }
    for (time_control, reason) in [(unlimited(), "rated"), (per_move(10), "rated"), (fischer(0, 1), "time control")] {
        let body = json!({ "rated": true, "timeControl": time_control });
        let refused = node.post("/lobby/seeks").by(&ada).json(body).await.expect(400);
        assert!(text(&refused["error"]["message"]).contains(reason), "{refused}");
    }
    assert_eq!(db.count("chess.seeks").await, 0);
}

#[tokio::test]
async fn only_its_own_secret_reads_or_cancels_a_seek() {
    let (_db, node) = start().await;
    let (seek, other) = (Seek::by_guest(&node).await, Seek::by_guest(&node).await);
    for secret in [other.secret, String::new()] {
        let mistaken = Seek { id: seek.id.clone(), secret };
        assert_eq!(mistaken.poll(&node).await.refusal(), (403, "not_participant"));
        assert_eq!(mistaken.cancel(&node).await.refusal(), (403, "not_participant"));
    }
    assert_eq!(seek.cancel(&node).header("origin", "https://elsewhere.example").await.refusal(), (403, "forbidden"));

    seek.cancel(&node).await.expect(204);
    for call in [seek.poll(&node), seek.cancel(&node), seek.accept(&node)] {
        assert_eq!(call.await.refusal(), (404, "not_found"));
    }
    assert!(!node.log().contains(&seek.secret));
}

#[tokio::test]
async fn of_many_simultaneous_accepts_on_two_nodes_one_wins() {
    let (db, node) = start().await;
    let nodes = [node, Node::start(&db).await];
    let seek = Seek::by_guest(&nodes[0]).await;
    let answers = join_all(nodes.iter().cycle().take(40).map(|node| seek.accept(node).into_future())).await;
    let count = |wanted| answers.iter().filter(|answer| answer.refusal() == wanted).count();
    assert_eq!((count((201, "")), count((409, "seek_taken"))), (1, 39));
    assert_eq!(db.count("chess.games").await, 1);
}

#[tokio::test]
async fn a_cancel_that_succeeded_against_an_accept_means_no_game() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let mut games = 0;
    for _ in 0..30 {
        let seek = Seek::by_guest(&node).await;
        let (cancel, accept) = tokio::join!(seek.cancel(&node).into_future(), seek.accept(&other).into_future());
        assert!(matches!((cancel.status, accept.status), (204, 404) | (409, 201)), "{cancel:?} {accept:?}");
        games += i64::from(accept.status == 201);
    }
    assert_eq!(db.count("chess.games").await, games);
}

#[tokio::test]
async fn a_seek_goes_fifteen_seconds_after_its_last_poll_with_or_without_a_sweep() {
    let (db, node) = start().await;
    db.disable_sweep().await;
    let seek = Seek::by_guest(&node).await;
    for _ in 0..3 {
        db.advance(Duration::from_millis(14_999)).await;
        assert_eq!(listed(&node).await[0]["id"], seek.id);
        seek.poll(&node).await.ok();
    }
    db.advance_seconds(15).await;
    assert_eq!(listed(&node).await, json!([]));
    assert_eq!(seek.poll(&node).await.status, 404);
    assert_eq!(seek.accept(&node).await.status, 404);
}

#[tokio::test]
async fn an_accept_that_waits_for_the_lock_past_the_deadline_is_late() {
    let (db, node) = start().await;
    let seek = Seek::by_guest(&node).await;
    let holder = hold(&db, "select from chess.seeks for update").await;
    let accept = tokio::spawn(seek.accept(&node).into_future());
    until_waiting_for_a_lock(&db, 1).await;
    db.advance_seconds(15).await;
    holder.batch_execute("commit").await.unwrap();
    assert_eq!(accept.await.unwrap().status, 404);
    assert_eq!(db.count("chess.games").await, 0);
}

#[tokio::test]
async fn a_poll_at_the_deadline_waits_for_an_accept_that_is_about_to_commit() {
    let (db, node) = start().await;
    db.disable_sweep().await;
    let seek = Seek::by_guest(&node).await;
    let accept = hold(&db, &format!("select api.accept_seek('{}', null, gen_random_uuid())", seek.id)).await;
    db.advance_seconds(15).await;
    let poll = tokio::spawn(seek.poll(&node).into_future());
    until_waiting_for_a_lock(&db, 1).await;
    accept.batch_execute("commit").await.unwrap();
    assert_eq!(poll.await.unwrap().ok()["matched"], true);
}

#[tokio::test]
async fn a_poll_writes_nothing_to_the_log_that_a_commit_must_flush() {
    let (db, node) = start().await;
    let seek = Seek::by_guest(&node).await;
    db.advance_seconds(1).await;
    let client = db.connect().await;
    let explain = format!("explain (analyze, wal, format json) select api.read_seek('{}')", seek.id);
    // The first call may prune catalog pages as it fills the session's caches.
    client.batch_execute(&explain).await.unwrap();
    let plan: Value = client.query_one(&explain, &[]).await.unwrap().get(0);
    assert_eq!(plan[0]["Plan"]["WAL Records"], 0);
    assert_eq!(db.count("chess.seek_visits where seen_at = core.now()").await, 1);
}

#[tokio::test]
async fn a_matched_seek_is_readable_until_its_gate_ends_and_then_leaves_nothing_behind() {
    let (db, node) = start().await;
    let (seek, _abandoned) = (Seek::by_guest(&node).await, Seek::by_guest(&node).await);
    let accepted = seek.accept(&node).await.expect(201);
    assert_eq!(seek.cancel(&node).await.refusal(), (409, "seek_taken"));
    db.advance_seconds(29).await;
    let game = Game::with_access(&accepted["gameId"], [&seek.poll(&node).await.ok(), &accepted]);

    db.advance_seconds(1).await;
    assert_eq!(seek.poll(&node).await.status, 404);
    assert_eq!(game.over(&node).await, no_winner("Aborted"));
    let left = "(select id from chess.seeks union all select seek_id from chess.seek_visits
                 union all select aggregate_id from core.deadlines) rows";
    eventually("the seeks are swept", async || db.count(left).await == 0).await;
}

#[tokio::test]
async fn an_outage_gives_a_waiting_seek_its_time_anew_but_revives_no_abandoned_one() {
    let (db, mut node) = start().await;
    db.disable_sweep().await;
    let _abandoned = Seek::by_guest(&node).await;
    db.advance_seconds(10).await;
    let waiting = Seek::by_guest(&node).await;
    db.advance_seconds(10).await;

    let node = node.restart(&db, 600).await;
    db.advance_seconds(14).await;
    assert_eq!(column(&listed(&node).await, "id"), json!([waiting.id]));
    db.advance_seconds(1).await;
    assert_eq!(listed(&node).await, json!([]));
}

#[tokio::test]
async fn a_seek_outlives_the_loss_of_its_unlogged_visits() {
    let (db, mut node) = start().await;
    let seek = Seek::by_guest(&node).await;
    node.kill_and_wait(&db).await;
    db.run("truncate chess.seek_visits").await;
    db.advance_seconds(600).await;
    let node = Node::start(&db).await;
    for _ in 0..2 {
        db.advance_seconds(14).await;
        seek.poll(&node).await.ok();
    }
    seek.accept(&node).await.expect(201);
}

#[tokio::test]
async fn a_seek_whose_creator_or_time_control_is_no_longer_allowed_makes_no_game() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let (adas, guests) = (Seek::rated(&node, &ada, sudden_death(60)).await, Seek::by_guest(&node).await);
    db.disable(&ada).await;
    db.run("delete from chess.time_control_limits where pace = 'Fischer'").await;
    assert_eq!(column(&listed(&node).await, "id"), json!([guests.id]));
    assert_eq!(adas.accept(&node).by(&bob).await.refusal(), (404, "not_found"));
    assert_eq!(guests.accept(&node).await.refusal(), (409, "settings_unavailable"));
}

#[tokio::test]
async fn the_list_and_ones_own_seek_are_pushed_to_another_node() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let mut list = other.get("/lobby/seeks").events().await;
    assert_eq!(list.next().await.data, json!([]));
    let seek = Seek::by_guest(&node).await;
    assert_eq!(list.next().await.data[0]["id"], seek.id);

    let mut own = seek.poll(&other).events().await;
    assert_eq!(own.next().await.data["matched"], false);
    seek.accept(&node).await.expect(201);
    assert_eq!(own.next().await.data, seek.poll(&node).await.ok());
    assert_eq!(list.next().await.data, json!([]));
}

#[tokio::test]
async fn a_stream_keeps_its_seek_open() {
    let (db, node) = start().await;
    let seek = Seek::by_guest(&node).await;
    let _stream = seek.poll(&node).events().await;
    db.advance_seconds(10).await;
    eventually("the stream reads", async || db.count("chess.seek_visits where seen_at = core.now()").await == 1).await;
    db.advance_seconds(10).await;
    seek.accept(&node).await.expect(201);
}
