use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    actions::*,
    support::{Call, Database, Node, Person, chess::*, eventually, start},
};

/// What one newcomer takes from another.
const FIRST_WIN: f64 = 162.31;

fn act(node: &Node, game: &Game, person: &Person, action: &str) -> Call {
    node.post(&game.path("/rematch")).by(person).json(json!({ "requestId": Uuid::new_v4(), "action": action }))
}

async fn glicko2(db: &Database, player: &str, opponents: &str, scores: &str) -> Value {
    db.value(&format!("select to_json(chess.glicko2({player}, array[{opponents}]::chess.glicko [], '{scores}'))"), &[])
        .await
}

#[tokio::test]
async fn the_arithmetic_gives_the_worked_example_of_glickmans_paper() {
    let db = Database::new().await;
    let opponents = "(1400, 30, 0.06), (1550, 100, 0.06), (1700, 300, 0.06)";
    let after = glicko2(&db, "(1500, 200, 0.06)", opponents, "{1, 0, 0}").await;
    assert_near(&after["rating"], 1464.06);
    assert_near(&after["rd"], 151.52);
    assert!((after["volatility"].as_f64().unwrap() - 0.05999).abs() < 0.00001, "{after}");
}

#[tokio::test]
async fn an_upset_raises_volatility_and_no_deviation_grows_past_a_newcomers() {
    let db = Database::new().await;
    let upset = glicko2(&db, "(800, 50, 0.06)", "(3000, 50, 0.06)", "{1}").await;
    assert!(upset["volatility"].as_f64() > Some(0.06) && upset["rating"].as_f64() > Some(810.0), "{upset}");
    assert_eq!(glicko2(&db, "(3500, 350, 0.06)", "(500, 50, 0.06)", "{1}").await["rd"], 350);
}

#[tokio::test]
async fn a_rated_game_and_two_rematches_across_restarts_give_three_results_and_three_changes() {
    let (db, mut node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let mut games = vec![beat(&db, &node, &ada, &bob).await];
    for loser in [White, Black] {
        node = node.restart(&db, 1).await;
        let source = games.last().unwrap();
        act(&node, source, &ada, "propose").await.ok();
        let bobs = act(&node, source, &bob, "accept").await.ok();
        let game = Game::successor(&bobs, &act(&node, source, &ada, "propose").await.ok());
        game.begin(&node).await.resign(loser).await;
        games.push(game);
    }

    let mut ratings = [json!(1500), json!(1500)];
    for (game, winner) in games.iter().zip([White, Black, White]) {
        let (change, state) = (rating_change(&node, game).await, game.state(&node).await);
        assert_eq!(game.over(&node).await, win(winner, "Resign"));
        for (rating, side) in ratings.iter_mut().zip(["white", "black"]) {
            assert_eq!((&change[side]["before"], &state["players"][side]["rating"]), (&*rating, &*rating));
            let rose = change[side]["after"].as_f64() > rating.as_f64();
            assert_eq!(rose, (side == "white") == (winner == White));
            *rating = change[side]["after"].clone();
        }
    }
    let account = me(&node, &ada).await;
    let blitz = &account["ratings"][0];
    assert_eq!((&account["rating"], &account["games"]), (&ratings[0], &json!(3)));
    assert_eq!((&blitz["category"], &blitz["wins"], &blitz["losses"]), (&json!("blitz"), &json!(2), &json!(1)));
    assert_eq!(db.count("chess.rating_changes").await, 3);
}

#[tokio::test]
async fn every_ending_but_an_abort_is_rated() {
    let (db, node) = start().await;
    for (ending, white_gain) in [("king", None), ("flag", Some(-1.0)), ("absence", Some(1.0)), ("draw", Some(0.0))] {
        let players = [db.account(&format!("White {ending}")).await, db.account(&format!("Black {ending}")).await];
        let game = rated_game(&db, &node, players.each_ref(), sudden_death(60)).await;
        let mut table = game.begin(&node).await;
        assert_eq!(node.get(&game.path("/rating")).await.refusal(), (404, "game_not_found"));
        match ending {
            "king" => {
                table.play_to_the_end().await;
                load_dice(&db, &[KNIGHTS]).await;
            }
            "flag" => db.advance_seconds(60).await,
            "absence" => {
                let [_white, black] = table.into_sockets();
                black.close().await;
                db.advance_seconds(30).await;
            }
            _ => {
                table.play_quietly(true).await;
                table[Black].send(json!({ "RespondDraw": { "accept": true } })).await;
                table[Black].until("GameEnded").await;
            }
        }
        let change = rating_change(&node, &game).await;
        let result = node.get(&game.path("/history")).await.ok()["result"].as_f64().unwrap();
        assert_eq!(result, white_gain.unwrap_or(result), "{ending}");
        assert_near(&change["white"]["after"], 1500.0 + result * FIRST_WIN);
        assert_near(&change["black"]["after"], 1500.0 - result * FIRST_WIN);
        assert_near(&me(&node, &players[0]).await["rd"], 290.32);
    }
}

#[tokio::test]
async fn a_casual_or_aborted_game_changes_no_rating() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let casual = Challenge::send(&node, &ada, "Bob").await.agree(&node, &ada, &bob).await;
    casual.begin(&node).await.resign(White).await;
    assert_eq!(casual.state(&node).await["players"]["white"].get("rating"), None);
    let aborted = rated_game(&db, &node, [&ada, &bob], fischer(300, 3)).await;
    db.advance_seconds(30).await;

    for game in [casual, aborted] {
        let unchanged = json!({ "gameId": game.id, "applied": true, "white": null, "black": null });
        assert_eq!(rating_change(&node, &game).await, unchanged);
    }
    let account = me(&node, &ada).await;
    let summary = ["rating", "rd", "provisional", "games", "ratings"].map(|field| account[field].clone());
    assert_eq!(json!(summary), json!([1500, 350, true, 0, []]));
}

#[tokio::test]
async fn each_category_has_its_own_rating_and_the_most_played_is_the_headline() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    for time_control in [fischer(172, 1), fischer(173, 1), sudden_death(479), fischer(60, 60)] {
        rated_game(&db, &node, [&ada, &bob], time_control).await.begin(&node).await.resign(Black).await;
    }
    let account = me(&node, &ada).await;
    assert_eq!(column(&account["ratings"], "category"), json!(["blitz", "rapid", "bullet"]));
    assert_eq!(column(&account["ratings"], "games"), json!([2, 1, 1]));
    assert_eq!((&account["rating"], &account["games"]), (&account["ratings"][0]["rating"], &json!(4)));
    assert_near(&account["ratings"][2]["rating"], 1500.0 + FIRST_WIN);
}

#[tokio::test]
async fn games_of_the_same_players_that_end_at_once_lose_no_update_and_do_not_deadlock() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let (ada, bob) = ada_and_bob(&db).await;
    // In the first round neither has a rating to lock yet.
    for round in 1..=2 {
        let first = rated_game(&db, &node, [&ada, &bob], fischer(300, 3)).await;
        let second = rated_game(&db, &node, [&bob, &ada], fischer(300, 3)).await;
        let (mut here, mut there) = (first.begin(&node).await, second.begin(&other).await);
        let holder = hold(&db, "lock chess.ratings").await;
        let release = async {
            until_waiting_for_a_lock(&db, 2).await;
            holder.batch_execute("commit").await.unwrap();
        };
        tokio::join!(here.resign(Black), there.resign(White), release);

        let mut adas = [rating_change(&node, &first).await["white"].clone(), Value::Null];
        adas[1] = rating_change(&node, &second).await["black"].clone();
        adas.sort_by(|one, other| one["before"].as_f64().partial_cmp(&other["before"].as_f64()).unwrap());
        let account = me(&node, &ada).await;
        assert_eq!((&adas[0]["after"], &adas[1]["after"]), (&adas[1]["before"], &account["rating"]));
        assert_eq!(account["ratings"][0]["wins"], 2 * round);
    }
    assert!(!(node.log() + &other.log()).contains("deadlock"));
}

#[tokio::test]
async fn timeouts_that_two_nodes_sweep_at_once_are_each_rated_once() {
    let (db, node) = start().await;
    let _other = Node::start(&db).await;
    let (ada, bob) = ada_and_bob(&db).await;
    load_dice(&db, &[KNIGHTS]).await;
    let mut tables = Vec::new();
    for players in [[&ada, &bob], [&bob, &ada]].into_iter().cycle().take(14) {
        tables.push(rated_game(&db, &node, players, sudden_death(10)).await.begin(&node).await);
    }
    db.advance_seconds(10).await;
    eventually("all are rated", async || db.count("chess.rating_changes").await == 14).await;
    assert_eq!(db.count("chess.ratings where wins = 7 and losses = 7 and draws = 0").await, 2);
}

#[tokio::test]
async fn a_rated_rematch_that_is_no_longer_admissible_fails_and_never_turns_casual() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let game = beat(&db, &node, &ada, &bob).await;
    act(&node, &game, &ada, "propose").await.ok();
    db.disable(&ada).await;
    let refused = act(&node, &game, &bob, "accept").await;
    assert_eq!(refused.refusal(), (409, "settings_unavailable"));
    assert_eq!(refused.body["state"]["settings"]["rated"], true);
    assert_eq!(db.count("chess.games").await, 1);
}
