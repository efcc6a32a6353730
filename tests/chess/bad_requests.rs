use futures_util::{SinkExt, StreamExt};
use reqwest::Method;
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::{TcpSocket, TcpStream},
    time::timeout,
};
use tokio_tungstenite::{client_async, tungstenite::Message};

use crate::{
    loaded_game,
    support::{Node, PATIENCE, chess::*, eventually, start},
};

/// All that the node says to these bytes before it hangs up.
async fn answer_to(node: &Node, request: &str) -> String {
    let mut stream = TcpStream::connect(&node.address).await.unwrap();
    _ = stream.write_all(request.as_bytes()).await;
    let mut answer = Vec::new();
    _ = timeout(PATIENCE, stream.read_to_end(&mut answer)).await.expect("the node hangs up");
    String::from_utf8(answer).unwrap()
}

#[tokio::test]
async fn a_body_that_is_no_json_object_is_refused() {
    let (database, node) = start().await;
    let nested = format!(r#"{{"white":{}"#, "[".repeat(10_000));
    for body in [&b""[..], b"{", b"[]", b"null", b"{\"white\":\"\xff\"}", br#"{"white":"\u0000"}"#, nested.as_bytes()] {
        let answer = node.post("/games").body("application/json", body.to_vec()).await;
        assert_eq!(answer.refusal(), (400, "invalid_request"));
    }
    assert_eq!(database.count("chess.games").await, 0);
}

#[tokio::test]
async fn an_oversized_body_is_refused_before_it_has_been_sent() {
    let (_database, node) = start().await;
    let head = "POST /games HTTP/1.1\r\nhost: test\r\nconnection: close\r\ncontent-type: application/json\r\n";
    let declared = format!("{head}content-length: 1000000000\r\n\r\n");
    let chunked = format!("{head}transfer-encoding: chunked\r\n\r\n5000\r\n{}\r\n", " ".repeat(0x5000));
    for request in [declared, chunked] {
        let answer = answer_to(&node, &request).await;
        assert!(answer.starts_with("HTTP/1.1 413") && answer.contains("payload_too_large"), "{answer}");
    }
}

#[tokio::test]
async fn a_request_that_stalls_is_ended_and_holds_up_no_other() {
    let (_database, node) = start().await;
    let stalled_body = answer_to(&node, "POST /games HTTP/1.1\r\nhost: test\r\ncontent-length: 100\r\n\r\n{");
    let stalled_head = answer_to(&node, "GET /games HTTP/1.1\r\nhost: te");
    let (body, head, _) = tokio::join!(stalled_body, stalled_head, Game::finished(&node));
    assert!(body.starts_with("HTTP/1.1 408") && body.contains("request_timeout"), "{body}");
    assert!(!head.contains("200"), "{head}");
}

#[tokio::test]
async fn what_is_not_http_or_has_a_huge_head_is_refused() {
    let (_database, node) = start().await;
    assert!(answer_to(&node, "e2e4\r\n\r\n").await.starts_with("HTTP/1.1 400"));
    let huge = format!("GET /games HTTP/1.1\r\nhost: test\r\ncookie: {}\r\n\r\n", "c".repeat(100_000));
    assert!(answer_to(&node, &huge).await.starts_with("HTTP/1.1 431"));
}

#[tokio::test]
async fn a_wrong_path_method_or_protocol_has_its_own_code() {
    let (_database, node) = start().await;
    let game = Game::create(&node).await;
    assert_eq!(node.get(&game.path("/tokens")).await.refusal(), (404, "not_found"));
    assert_eq!(node.mutation(Method::DELETE, &game.path("")).await.refusal(), (405, "method_not_allowed"));
    assert_eq!(node.get(&game.path("/ws")).await.refusal(), (400, "invalid_request"));
}

#[tokio::test]
async fn a_spectator_who_never_reads_is_dropped_and_slows_nobody() {
    let (_database, node, game, mut table) = loaded_game(unlimited(), &[KNIGHTS]).await;
    let narrow = TcpSocket::new_v4().unwrap();
    narrow.set_recv_buffer_size(1024).unwrap();
    let connection = narrow.connect(node.address.parse().unwrap()).await.unwrap();
    let (socket, _) = client_async(format!("ws://{}{}", node.address, game.path("/ws")), connection).await.unwrap();
    let (mut outgoing, _unread) = socket.split();

    for _ in 0..12 {
        table.hand_over().await;
    }
    // It keeps talking, so that the heartbeat has no cause to drop it.
    eventually("the node hangs up", async || outgoing.send(Message::Pong(Default::default())).await.is_err()).await;
    assert_eq!(table.resign(White).await["over"]["termination"], json!("Resign"));
}
