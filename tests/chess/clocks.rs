use std::time::Duration;

use serde_json::{Value, json};

use crate::{assert_ends_after, clocks, loaded_game, support::chess::*};

/// Three micro-moves to show, and then a roll.
const ANIMATION: u64 = 3_600;

#[tokio::test]
async fn the_first_clock_runs_from_the_first_roll() {
    let (database, node, game, table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    assert_eq!((&table.roll["clocks"], &table.roll["clockStartsInMs"]), (&clocks(60_000, 60_000), &json!(0)));
    database.advance(Duration::from_millis(1_234)).await;
    assert_eq!(game.state(&node).await["clocks"], clocks(58_766, 60_000));
}

#[tokio::test]
async fn a_later_clock_waits_a_second_for_each_micro_move_and_then_for_the_roll() {
    let (database, node, game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS, [2, 5, 6], KNIGHTS]).await;
    assert_eq!(table.hand_over().await["clockStartsInMs"], ANIMATION);
    database.advance(Duration::from_millis(ANIMATION)).await;
    assert_eq!(game.state(&node).await["clocks"], clocks(60_000, 60_000));
    database.advance_seconds(2).await;

    let roll = table.hand_over().await;
    assert_eq!((&roll["clocks"], &roll["clockStartsInMs"]), (&clocks(60_000, 58_000), &json!(1_600)));
}

#[tokio::test]
async fn sudden_death_has_one_bank_and_loses_when_it_is_empty() {
    let (database, node, game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    database.advance_seconds(25).await;
    table.hand_over().await;
    assert_eq!(table.hand_over().await["clocks"], clocks(35_000, 60_000));
    assert_ends_after(&database, &node, &game, ANIMATION + 35_000, win(Black, "Timeout")).await;
    assert_eq!(table.expect("GameEnded").await["clocks"], clocks(0, 60_000));
    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!((&history["result"], &history["termination"]), (&json!(-1), &json!("timeout")));
}

#[tokio::test]
async fn fischer_adds_its_increment_after_each_played_turn() {
    let (database, node, game, mut table) = loaded_game(fischer(60, 5), &[KNIGHTS]).await;
    database.advance_seconds(20).await;
    assert_eq!(table.hand_over().await["clocks"], clocks(45_000, 60_000));
    assert_eq!(table.hand_over().await["clocks"], clocks(45_000, 65_000));
    assert_ends_after(&database, &node, &game, ANIMATION + 45_000, win(Black, "Timeout")).await;
}

#[tokio::test]
async fn a_pass_costs_no_time_and_earns_no_increment() {
    let (_database, _node, _game, mut table) = loaded_game(fischer(60, 5), &[PASS, KNIGHTS]).await;
    table.expect("TurnPlayed").await;
    let roll = table.expect("DiceRolled").await;
    assert_eq!((&roll["clocks"], &roll["clockStartsInMs"]), (&clocks(60_000, 60_000), &json!(2_100)));
}

#[tokio::test]
async fn per_move_gives_a_fresh_budget_each_turn() {
    let (database, node, game, mut table) = loaded_game(per_move(15), &[KNIGHTS]).await;
    database.advance_seconds(14).await;
    table.hand_over().await;
    assert_eq!(table.hand_over().await["clocks"], clocks(15_000, 15_000));
    assert_ends_after(&database, &node, &game, ANIMATION + 15_000, win(Black, "Timeout")).await;
}

#[tokio::test]
async fn an_unlimited_game_shows_no_clocks_and_allows_two_minutes_a_turn() {
    let (database, node, game, mut table) = loaded_game(unlimited(), &[KNIGHTS]).await;
    database.advance_seconds(119).await;
    table.hand_over().await;
    assert_eq!(table.hand_over().await["clocks"], Value::Null);
    assert_eq!(game.state(&node).await["clocks"], Value::Null);
    assert_ends_after(&database, &node, &game, ANIMATION + 120_000, win(Black, "Timeout")).await;
}

#[tokio::test]
async fn the_players_hear_of_a_fallen_flag_without_anyone_asking() {
    let (database, _node, _game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    database.advance_seconds(60).await;
    assert_eq!(table.expect("GameEnded").await["over"], win(Black, "Timeout"));
}

#[tokio::test]
async fn a_turn_at_the_deadline_is_late_though_no_sweep_has_run() {
    let (database, _node, _game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    database.disable_sweep().await;
    database.advance_seconds(60).await;
    table.submit(&["b1c3", "c3b5", "b5c7"], false).await;
    assert_eq!(table.expect("GameEnded").await["over"], win(Black, "Timeout"));
}

#[tokio::test]
async fn a_loss_on_time_is_dated_at_its_deadline_however_late_it_is_noticed() {
    let (database, node, game, _table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    database.disable_sweep().await;
    database.advance_seconds(3_600).await;
    assert_eq!(node.get(&game.path("/history")).await.ok()["finishedAt"], "2026-09-07T12:01:00Z");
}

#[tokio::test]
async fn the_deadline_of_a_turn_that_was_played_passes_unnoticed() {
    let (database, node, game, mut table) = loaded_game(per_move(15), &[KNIGHTS]).await;
    database.advance_seconds(10).await;
    table.hand_over().await;
    database.advance_seconds(6).await;
    database.run("select api.sweep()").await;
    assert_eq!(game.over(&node).await, Value::Null);
    table.hand_over().await;
}
