use serde_json::Value;

use crate::{
    finished_game, offered_game, phase, second,
    support::{Node, assert_schema, chess::*, start},
};

#[tokio::test]
async fn a_seats_stream_sends_what_a_poll_would_at_each_change_on_any_node() {
    let (database, node, game) = finished_game().await;
    let other_node = Node::start(&database).await;
    let mut stream = game.rematch(&other_node, White).events().await;
    assert_eq!(stream.next().await.data, game.rematch(&node, White).await.ok());

    for (seat, action) in [(Black, "propose"), (White, "accept")] {
        game.act(&node, seat, action).await.ok();
        assert_eq!(stream.next().await.data, game.rematch(&node, White).await.ok());
    }
}

#[tokio::test]
async fn the_public_stream_follows_a_game_from_play_to_its_successor() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    let mut stream = game.continuation(&node).events().await;
    assert_eq!(stream.next().await.data["deadlineAt"], Value::Null);

    game.begin(&node).await.resign(White).await;
    assert_eq!(stream.next().await.data["deadlineAt"], second(15));
    database.advance_seconds(4).await;
    game.act(&node, White, "propose").await.ok();
    assert_eq!(stream.next().await.data["deadlineAt"], second(19));
    let accepted = game.act(&node, Black, "accept").await.ok();
    let matched = stream.next().await.data;
    assert_schema("Continuation", &matched);
    assert_eq!(matched["nextGameId"], accepted["nextGameId"]);
}

#[tokio::test]
async fn both_streams_tell_of_an_expiry_without_anyone_asking() {
    let (database, node, game) = finished_game().await;
    let (mut private, mut public) =
        (game.rematch(&node, Black).events().await, game.continuation(&node).events().await);
    database.advance_seconds(14).await;
    game.act(&node, White, "propose").await.ok();
    database.advance_seconds(15).await;
    assert_eq!(phase(&private.until(|state| state["phase"] == "closed").await), "closed expired");
    assert_eq!(phase(&public.until(|state| state["phase"] == "closed").await), "closed");
}

#[tokio::test]
async fn a_request_that_changes_nothing_sends_no_event() {
    let (database, node, game) = offered_game().await;
    let mut stream = game.rematch(&node, Black).events().await;
    stream.next().await;
    database.advance_seconds(1).await;
    game.act(&node, White, "propose").await.ok();
    game.act(&node, White, "accept").await.expect(409);
    game.act(&node, White, "cancel").await.ok();
    assert_eq!(phase(&stream.next().await.data), "closed cancelled");
}

#[tokio::test]
async fn a_stream_is_refused_as_a_poll_would_be() {
    let (_database, node, game) = finished_game().await;
    let as_stream = game.rematch(&node, White).seat_token("a guess").header("accept", "text/event-stream");
    assert_eq!(as_stream.await.refusal(), (403, "not_participant"));
}

#[tokio::test]
async fn a_stopping_node_ends_its_streams() {
    let (_database, mut node, game) = finished_game().await;
    let mut stream = game.continuation(&node).events().await;
    stream.next().await;
    assert!(node.stop().await.success());
    assert!(stream.next_or_end().await.is_none());
}
