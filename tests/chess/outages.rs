use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    assert_ends_after, clocks, running_game,
    support::{Database, Node, chess::*, eventually, start},
};

#[tokio::test]
async fn a_turn_that_was_heard_survives_a_kill_and_the_game_goes_on() {
    let (database, mut node, game, mut table) = running_game().await;
    let roll = table.hand_over().await;
    let node = node.restart(&database, 0).await;

    assert_eq!(game.state(&node).await["dfen"], roll["dfen"]);
    let mut table = Table::new(game.connect(&node, White).await, game.connect(&node, Black).await, roll);
    table.play_quietly(false).await;
}

#[tokio::test]
async fn the_clocks_stand_from_an_outage_until_both_seats_are_back() {
    let (database, mut node, game, _table) = running_game().await;
    database.advance_seconds(10).await;
    let node = node.restart(&database, 3_600).await;

    let _white = game.connect(&node, White).await;
    database.advance_seconds(200).await;
    let paused = game.state(&node).await;
    assert_eq!((&paused["status"], &paused["clocks"]), (&json!({ "Active": {} }), &clocks(290_000, 300_000)));

    let _black = game.connect(&node, Black).await;
    assert_ends_after(&database, &node, &game, 290_000, win(Black, "Timeout")).await;
}

#[tokio::test]
async fn a_game_that_stays_paused_for_five_minutes_is_aborted_and_nobody_loses() {
    let (database, mut node, game, _table) = running_game().await;
    let node = node.restart(&database, 3_600).await;
    let _white = game.connect(&node, White).await;
    assert_ends_after(&database, &node, &game, 300_000, no_winner("Aborted")).await;
}

#[tokio::test]
async fn a_sweep_during_an_outage_forfeits_nobody() {
    let (database, mut node, game, table) = running_game().await;
    let [white, _black] = table.into_sockets();
    white.close().await;
    node.kill_and_wait(&database).await;
    database.advance_seconds(3_600).await;
    for _ in 0..3 {
        database.run("select api.sweep()").await;
    }
    assert_eq!(game.over(&Node::start(&database).await).await, Value::Null);
}

#[tokio::test]
async fn a_flag_that_fell_before_the_outage_stays_fallen() {
    let (database, mut node, game, _table) = running_game().await;
    database.disable_sweep().await;
    database.advance_seconds(300).await;
    assert_eq!(game.over(&node.restart(&database, 60).await).await, win(Black, "Timeout"));
}

#[tokio::test]
async fn a_friend_link_outlasts_an_outage() {
    let (database, mut node) = start().await;
    let game = Game::create(&node).await;
    let _white = game.connect(&node, White).await;
    let node = node.restart(&database, 60).await;

    let black = game.connect(&node, Black).await;
    assert_eq!(game.state(&node).await["begun"], false);
    Table::seed(game.connect(&node, White).await, black).await;
}

#[tokio::test]
async fn the_sockets_of_a_node_that_stops_are_told_to_come_back_and_get_the_usual_grace() {
    let (database, staying) = start().await;
    load_dice(&database, &[KNIGHTS]).await;
    let mut stopping = Node::start(&database).await;
    let game = Game::create(&staying).await;
    let mut table = Table::seed(game.connect(&staying, White).await, game.connect(&stopping, Black).await).await;

    assert!(stopping.stop().await.success());
    assert_eq!(table[Black].end().await.unwrap().0, 1012);
    assert_ends_after(&database, &staying, &game, 30_000, win(White, "Resign")).await;
    assert_eq!(table[White].until("GameEnded").await["clocks"], clocks(270_000, 300_000));
}

#[tokio::test]
async fn a_player_whose_node_is_killed_plays_on_through_another() {
    let (database, staying) = start().await;
    load_dice(&database, &[KNIGHTS]).await;
    let mut dying = Node::start(&database).await;
    let game = Game::create(&staying).await;
    let mut table = Table::seed(game.connect(&staying, White).await, game.connect(&dying, Black).await).await;

    dying.kill_and_wait(&database).await;
    table[Black] = game.connect(&staying, Black).await;
    database.run("select api.sweep()").await;
    database.advance_seconds(60).await;
    table.hand_over().await;
    table.hand_over().await;
}

#[tokio::test]
async fn with_the_database_down_every_route_is_unavailable_and_the_node_recovers_by_itself() {
    let database = Database::in_own_cluster().await;
    load_dice(&database, &[KNIGHTS]).await;
    let node = Node::start(&database).await;
    let game = Game::create(&node).await;
    let mut table = game.begin(&node).await;
    let roll = table.hand_over().await;

    database.cluster.crash();
    table[White].end().await;
    let create = node.post("/games").json(json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4() }));
    let rematch = [game.continuation(&node), game.rematch(&node, White), game.act(&node, White, "propose")];
    for call in [node.get("/health"), node.get(&game.path("")), create].into_iter().chain(rematch) {
        assert_eq!(call.await.refusal(), (503, "temporarily_unavailable"));
    }

    database.cluster.restart().unwrap();
    database.advance_seconds(3_600).await;
    eventually("the node serves again", async || node.get("/health").await.status == 200).await;
    let state = game.state(&node).await;
    assert_eq!((&state["dfen"], &state["status"]), (&roll["dfen"], &json!({ "Active": {} })));
}

/// It waits for the real refresh, as no database clock drives that.
#[tokio::test]
async fn sockets_and_streams_catch_up_by_themselves_when_every_notification_is_lost() {
    let (database, node, game, mut table) = running_game().await;
    let mut continuation = game.continuation(&node).events().await;
    continuation.next().await;
    database.run("create or replace function core.announce(topic uuid) returns void language sql as ''").await;

    assert_eq!(table.resign(White).await["over"], win(Black, "Resign"));
    assert!(continuation.next().await.data["deadlineAt"].is_string());
}
