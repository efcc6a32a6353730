use serde_json::json;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    running_game,
    support::{Node, chess::*},
};

fn closing(code: u16, reason: &str) -> Option<(u16, String)> {
    Some((code, reason.into()))
}

#[tokio::test]
async fn a_frame_that_is_no_command_closes_its_socket_and_changes_nothing() {
    let (_database, node, game, mut table) = running_game().await;
    let nested = format!(r#"{{"Resign":{{"a":{}"#, "[".repeat(3_000));
    let texts = [
        "",
        "resign",
        "{}",
        r#""Resign""#,
        r#"{"Resign":{}"#,
        r#"{"Resign":{},"SubmitSeed":{"seed":"0123456789abcdef"}}"#,
        r#"{"Castle":{}}"#,
        r#"{"SubmitTurn":{}}"#,
        r#"{"SubmitTurn":{"moves":"b1c3"}}"#,
        r#"{"RespondDraw":{"accept":"yes"}}"#,
        r#"{"SubmitSeed":{"seed":"0123456789abcdef\u0000"}}"#,
        &nested,
    ];
    for frame in texts.map(Message::text).into_iter().chain([Message::binary(r#"{"Resign":{}}"#)]) {
        let mut socket = game.connect(&node, White).await;
        socket.send_raw(frame.clone()).await;
        assert_eq!(socket.end().await, closing(1008, "invalid_frame"), "{frame}");
    }
    assert_eq!(game.state(&node).await["version"], table.roll["v"]);
    table.hand_over().await;
}

#[tokio::test]
async fn an_oversized_frame_closes_its_socket_and_changes_nothing() {
    let (_database, node, game, table) = running_game().await;
    let mut socket = game.connect(&node, White).await;
    socket.send(json!({ "Resign": { "padding": " ".repeat(100_000) } })).await;
    assert_eq!(socket.end().await, closing(1009, "frame_too_large"));
    assert_eq!(game.state(&node).await["version"], table.roll["v"]);
}

#[tokio::test]
async fn a_flood_of_frames_closes_its_socket_and_no_other() {
    let (database, _node, game, mut table) = running_game().await;
    let node = Node::start_with_default_limits(&database, &[]).await;
    let mut spectator = game.watch(&node).await;
    for _ in 0..1_000 {
        spectator.send(json!({ "Resign": {} })).await;
    }
    assert_eq!(spectator.end().await, closing(1008, "rate_limited"));
    table[White] = game.connect(&node, White).await;
    table.hand_over().await;
}

#[tokio::test]
async fn rejections_are_limited_for_a_seat() {
    let (database, _node, game, table) = running_game().await;
    let node = Node::start_with_default_limits(&database, &[]).await;
    let mut black = game.connect(&node, Black).await;
    for _ in 0..100 {
        black.send(json!({ "SubmitTurn": { "moves": [] } })).await;
    }
    assert_eq!(black.end().await, closing(1008, "rate_limited"));
    let rejections = game.state(&node).await["version"].as_u64().unwrap() - table.roll["v"].as_u64().unwrap();
    assert_eq!(rejections, 30);
}
