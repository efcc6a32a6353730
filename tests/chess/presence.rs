use futures_util::StreamExt;
use serde_json::{Value, json};
use tokio_tungstenite::connect_async;

use crate::{
    assert_ends_after, clocks, loaded_game, running_game,
    support::{chess::*, eventually, start},
};

const GRACE: u64 = 30_000;

#[tokio::test]
async fn no_game_begins_until_both_seats_are_connected_at_once() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    game.connect(&node, White).await.close().await;
    let mut black = game.connect(&node, Black).await;
    black.send(json!({ "SubmitSeed": { "seed": Black.seed() } })).await;
    database.advance_seconds(600).await;
    let state = game.state(&node).await;
    assert_eq!((&state["begun"], &state["clocks"]), (&json!(false), &clocks(300_000, 300_000)));

    let _white = game.connect(&node, White).await;
    assert_eq!(black.until("Snapshot").await["state"]["begun"], true);
}

#[tokio::test]
async fn a_friend_game_that_has_not_begun_in_thirty_minutes_is_aborted() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    let mut white = game.connect(&node, White).await;
    assert_ends_after(&database, &node, &game, 30 * 60_000, no_winner("Aborted")).await;
    white.until("GameEnded").await;
    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!((&history["result"], &history["termination"]), (&json!(0), &json!("aborted")));
}

#[tokio::test]
async fn resigning_a_friend_game_that_has_not_begun_aborts_it() {
    let (_database, node) = start().await;
    let mut white = Game::create(&node).await.connect(&node, White).await;
    white.send(json!({ "Resign": {} })).await;
    assert_eq!(white.until("GameEnded").await["over"], no_winner("Aborted"));
}

#[tokio::test]
async fn a_seat_with_no_socket_for_thirty_seconds_loses_by_resignation() {
    let (database, node, game, table) = running_game().await;
    let [mut white, black] = table.into_sockets();
    database.advance_seconds(7).await;
    black.close().await;
    assert_ends_after(&database, &node, &game, GRACE, win(White, "Resign")).await;
    white.until("GameEnded").await;
}

#[tokio::test]
async fn of_two_absent_seats_the_one_that_left_first_loses() {
    let (database, node, game, table) = running_game().await;
    let [white, black] = table.into_sockets();
    white.close().await;
    database.advance_seconds(1).await;
    black.close().await;
    database.advance_seconds(100).await;
    assert_eq!(game.over(&node).await, win(Black, "Resign"));
}

#[tokio::test]
async fn an_absent_seats_clock_runs_on() {
    let (database, node, game, table) = loaded_game(sudden_death(10), &[KNIGHTS]).await;
    let [white, _black] = table.into_sockets();
    white.close().await;
    assert_ends_after(&database, &node, &game, 10_000, win(Black, "Timeout")).await;
}

#[tokio::test]
async fn coming_back_ends_the_grace_and_leaving_again_starts_a_whole_one() {
    let (database, node, game, table) = running_game().await;
    let [_white, black] = table.into_sockets();
    black.close().await;
    database.advance_seconds(29).await;
    let black = game.connect(&node, Black).await;
    database.advance_seconds(60).await;
    database.run("select api.sweep()").await;
    assert_eq!(game.over(&node).await, Value::Null);

    black.close().await;
    assert_ends_after(&database, &node, &game, GRACE, win(White, "Resign")).await;
}

#[tokio::test]
async fn closing_an_old_socket_does_not_disconnect_a_seat_that_has_a_new_one() {
    let (database, node, game, table) = running_game().await;
    let roll = table.roll.clone();
    let [old, black] = table.into_sockets();
    let new = game.connect(&node, White).await;
    old.close().await;
    database.advance_seconds(60).await;
    assert_eq!(game.over(&node).await, Value::Null);
    Table::new(new, black, roll).hand_over().await;
}

/// It waits for the real heartbeat, as no database clock drives that.
#[tokio::test]
async fn a_peer_that_falls_silent_is_dropped_by_the_heartbeat_and_one_that_answers_is_not() {
    let (database, node, game, table) = running_game().await;
    let [mut white, black] = table.into_sockets();
    let (mut silent, _) = connect_async(format!("ws://{}{}", node.address, game.socket_path(Black))).await.unwrap();
    silent.next().await;
    black.close().await;

    eventually("the silent socket is dropped", async || database.count("chess.sockets").await == 1).await;
    database.advance_seconds(30).await;
    assert_eq!(white.until("GameEnded").await["over"], win(White, "Resign"));
}
