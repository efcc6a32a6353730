use serde_json::{Value, json};

use crate::{
    JUST_UNDER_15_S, MILLISECOND, finished_game, phase, second,
    support::{Database, Node, Socket, chess::*},
};

/// The source and its successor, which was committed at 12:00:00.
async fn at_the_gate() -> (Database, Node, Game, Game) {
    let (database, node, source) = finished_game().await;
    let next = source.agree_rematch(&node).await;
    (database, node, source, next)
}

async fn assert_stands(node: &Node, game: &Game, startup: &str, over: Value) {
    assert_eq!(game.state(node).await["rematchStartup"]["phase"], startup);
    assert_eq!(game.over(node).await, over);
}

#[tokio::test]
async fn no_clock_or_wait_for_seeds_runs_at_the_gate_and_the_state_does_not_say_who_is_there() {
    let (database, node, _source, next) = at_the_gate().await;
    let empty = next.state(&node).await;
    assert_eq!(empty["rematchStartup"], json!({ "phase": "awaiting_joins", "joinDeadlineAt": second(15) }));
    let mut white = next.connect(&node, White).await;
    assert_eq!(next.state(&node).await, empty);

    white.send(json!({ "SubmitSeed": { "seed": White.seed() } })).await;
    database.advance(JUST_UNDER_15_S).await;
    let waiting = next.state(&node).await;
    assert_eq!((&waiting["dicePending"], &waiting["clocks"]), (&json!(false), &empty["clocks"]));
}

#[tokio::test]
async fn the_gate_opens_once_for_a_second_seat_in_its_last_millisecond() {
    let (database, node, _source, next) = at_the_gate().await;
    load_dice(&database, &[KNIGHTS]).await;
    let mut white = next.connect(&node, White).await;
    database.advance(JUST_UNDER_15_S).await;
    let black = next.connect(&node, Black).await;
    assert_eq!(white.until("Snapshot").await["state"]["rematchStartup"], json!({ "phase": "active" }));

    let mut table = Table::seed(white, black).await;
    let _other_tab = next.connect(&node, Black).await;
    database.advance_seconds(60).await;
    table.hand_over().await;
}

#[tokio::test]
async fn a_seat_that_joins_at_the_deadline_is_late_though_no_sweep_has_run() {
    let (database, node, _source, next) = at_the_gate().await;
    database.disable_sweep().await;
    let mut black = next.connect(&node, Black).await;
    database.advance_seconds(15).await;
    let snapshot = Socket::open(&node, &next.socket_path(White)).await.expect("Snapshot").await;
    assert_eq!(snapshot["state"]["status"]["Ended"]["over"], win(Black, "Timeout"));
    assert_eq!(black.until("GameEnded").await["over"], win(Black, "Timeout"));
}

#[tokio::test]
async fn the_only_connected_seat_wins_at_the_deadline_without_anyone_asking() {
    let (database, node, _source, next) = at_the_gate().await;
    let mut white = next.connect(&node, White).await;
    database.advance_seconds(15).await;
    assert_eq!(white.until("GameEnded").await["over"], win(White, "Timeout"));
    assert_stands(&node, &next, "aborted", win(White, "Timeout")).await;
}

#[tokio::test]
async fn with_nobody_there_the_game_is_aborted_and_the_source_stays_matched() {
    let (database, node, source, next) = at_the_gate().await;
    database.advance(JUST_UNDER_15_S).await;
    assert_stands(&node, &next, "awaiting_joins", Value::Null).await;
    database.advance(MILLISECOND).await;
    assert_stands(&node, &next, "aborted", no_winner("Aborted")).await;

    assert_eq!(source.act(&node, White, "propose").await.ok()["nextGameId"], next.id);
    assert_eq!(next.act(&node, White, "propose").await.refusal(), (410, "rematch_closed"));
}

#[tokio::test]
async fn a_seat_that_came_and_left_does_not_open_the_gate_and_loses_to_one_that_stays() {
    let (database, node, _source, next) = at_the_gate().await;
    next.connect(&node, White).await.close().await;
    let _black = next.connect(&node, Black).await;
    assert_stands(&node, &next, "awaiting_joins", Value::Null).await;
    database.advance_seconds(15).await;
    assert_stands(&node, &next, "aborted", win(Black, "Timeout")).await;
}

#[tokio::test]
async fn a_seat_that_came_and_left_does_not_beat_one_that_never_came() {
    let (database, node, _source, next) = at_the_gate().await;
    next.connect(&node, White).await.close().await;
    database.advance_seconds(15).await;
    assert_stands(&node, &next, "aborted", no_winner("Aborted")).await;
}

#[tokio::test]
async fn a_seat_that_left_can_come_back_within_the_original_window() {
    let (database, node, _source, next) = at_the_gate().await;
    next.connect(&node, White).await.close().await;
    database.advance_seconds(14).await;
    let _black = next.connect(&node, Black).await;
    assert_eq!(next.state(&node).await["rematchStartup"]["joinDeadlineAt"], second(15));
    let _white = next.connect(&node, White).await;
    assert_stands(&node, &next, "active", Value::Null).await;
}

#[tokio::test]
async fn a_player_who_opens_the_successor_as_a_spectator_does_not_count_at_the_gate() {
    let (database, node, _source, next) = at_the_gate().await;
    let mut watching = Socket::open(&node, &format!("{}&mode=spectator", next.socket_path(White))).await;
    watching.expect("Snapshot").await;
    let _black = next.connect(&node, Black).await;
    database.advance_seconds(15).await;
    assert_eq!(watching.expect("GameEnded").await["over"], win(Black, "Timeout"));
}

#[tokio::test]
async fn resigning_at_the_gate_loses_so_that_no_colour_is_drawn_again_for_free() {
    let (_database, node, _source, next) = at_the_gate().await;
    let mut black = next.connect(&node, Black).await;
    black.send(json!({ "Resign": {} })).await;
    black.until("GameEnded").await;
    assert_stands(&node, &next, "aborted", win(White, "Resign")).await;
    assert_eq!(phase(&next.rematch(&node, White).await.ok()), "available");
}

#[tokio::test]
async fn once_the_gate_has_opened_an_absent_seat_has_the_usual_thirty_seconds() {
    let (database, node, _source, next) = at_the_gate().await;
    let [white, _black] = next.begin(&node).await.into_sockets();
    white.close().await;
    database.advance_seconds(29).await;
    assert_stands(&node, &next, "active", Value::Null).await;
    database.advance_seconds(1).await;
    assert_stands(&node, &next, "active", win(Black, "Resign")).await;
}

#[tokio::test]
async fn an_outage_aborts_a_successor_at_its_gate_whatever_time_is_left() {
    let (database, mut node, source, next) = at_the_gate().await;
    let _white = next.connect(&node, White).await;
    let node = node.restart(&database, 0).await;
    assert_stands(&node, &next, "aborted", no_winner("Aborted")).await;
    assert_eq!(source.continuation(&node).await.ok()["nextGameId"], next.id);
}

#[tokio::test]
async fn a_deadline_that_falls_in_an_outage_forfeits_nobody_even_if_a_scheduler_sweeps() {
    let (database, mut node, _source, next) = at_the_gate().await;
    let _white = next.connect(&node, White).await;
    node.kill_and_wait(&database).await;
    database.advance_seconds(60).await;
    database.run("select api.sweep()").await;
    assert_stands(&Node::start(&database).await, &next, "aborted", no_winner("Aborted")).await;
}

#[tokio::test]
async fn an_outage_only_pauses_a_successor_that_has_begun() {
    let (database, mut node, _source, next) = at_the_gate().await;
    let _table = next.begin(&node).await;
    assert_stands(&node.restart(&database, 60).await, &next, "active", Value::Null).await;
}

#[tokio::test]
async fn a_gate_during_which_one_node_of_two_died_ends_in_an_abort_not_a_forfeit() {
    let (database, node, _source, next) = at_the_gate().await;
    let _white = next.connect(&node, White).await;
    Node::start(&database).await.kill_and_wait(&database).await;
    database.advance_seconds(15).await;
    assert_stands(&node, &next, "aborted", no_winner("Aborted")).await;
}

#[tokio::test]
async fn a_socket_on_a_dead_node_does_not_open_the_gate_but_a_new_one_does() {
    let (database, node, _source, next) = at_the_gate().await;
    let mut dying = Node::start(&database).await;
    let _gone = next.connect(&dying, White).await;
    dying.kill_and_wait(&database).await;

    let black = next.connect(&node, Black).await;
    assert_stands(&node, &next, "awaiting_joins", Value::Null).await;
    Table::seed(next.connect(&node, White).await, black).await;
}
