//! A node under more than it can take.

use std::time::Duration;

use futures_util::{StreamExt, future::join_all, stream::FuturesUnordered};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    process::Command,
    time::timeout,
};

use crate::{
    flows::play_a_rematch,
    metrics::{ON_A_FREE_PORT, scrape},
    support::{Database, Node, PATIENCE, chess::*, eventually},
    tools::Run,
};

const MEGABYTE: usize = 1 << 20;
/// Each flooder offers this much, so a node that kept what it was sent would be far over the bound.
const FLOOD: usize = 32 * MEGABYTE;
const FLOODERS: usize = 8;
const GROWTH_BOUND: usize = 64 * MEGABYTE;
/// A masked, empty ping, and a masked text frame of `{}`.
const PING: &[u8] = b"\x89\x80\0\0\0\0";
const EMPTY_COMMAND: &[u8] = b"\x81\x82\0\0\0\0{}";
/// The head of a text frame of a gigabyte.
const ENORMOUS_FRAME: &[u8] = b"\x81\xff\0\0\0\0\x40\0\0\0\0\0\0\0";

#[tokio::test]
async fn requests_beyond_the_queue_get_503_with_retry_after_and_the_rest_are_served() {
    let database = Database::new().await;
    let node = Node::start_with(&database, &[("REVANCHE_MAX_PENDING", "4"), ON_A_FREE_PORT]).await;
    let game = Game::finished(&node).await;
    game.rematch(&node, White).await.ok();
    eventually("the node is idle", async || scrape(&node, "revanche_connections").await <= 1.0).await;
    let holder = database.connect().await;
    holder.batch_execute("begin; select from rematch.offers for update").await.unwrap();

    let mut answers: FuturesUnordered<_> = (0..20).map(|_| game.act(&node, White, "propose").into_future()).collect();
    for _ in 0..16 {
        let shed = answers.next().await.unwrap();
        assert_eq!((shed.status, shed.header("retry-after")), (503, Some("1")));
    }
    assert_eq!(scrape(&node, "revanche_pending_requests").await, 4.0);
    assert_eq!(scrape(&node, "revanche_shed_total").await, 16.0);

    holder.batch_execute("commit").await.unwrap();
    while let Some(served) = answers.next().await {
        assert_eq!(served.ok()["phase"], "offered");
    }
    assert_eq!(game.act(&node, Black, "accept").await.ok()["phase"], "matched");
}

async fn send(node: &Node, opening: &str) -> TcpStream {
    let mut stream = TcpStream::connect(&node.address).await.unwrap();
    stream.write_all(opening.as_bytes()).await.unwrap();
    stream
}

/// Repeats `piece` without ever reading, until the node closes, stops reading, or has taken the whole flood.
async fn flood(node: &Node, opening: &str, piece: &[u8]) -> TcpStream {
    let (mut stream, chunk) = (send(node, opening).await, piece.repeat(64 * 1024 / piece.len()));
    if opening.contains("websocket") {
        stream.readable().await.unwrap();
    }
    for _ in 0..FLOOD / chunk.len() {
        if !matches!(timeout(Duration::from_secs(2), stream.write_all(&chunk)).await, Ok(Ok(()))) {
            break;
        }
    }
    stream
}

async fn resident_bytes(node: &Node) -> usize {
    let kilobytes = Run::of(Command::new("ps").args(["-o", "rss=", "-p", &node.pid().to_string()])).await.ok();
    kilobytes.trim().parse::<usize>().unwrap() * 1024
}

#[tokio::test]
async fn memory_stays_bounded_under_connections_that_stall_never_read_or_flood() {
    let database = Database::new().await;
    let node = Node::start(&database).await;
    let game = Game::create(&node).await;
    play_a_rematch(&node).await;
    node.get("/openapi.json").await.ok();
    let before = resident_bytes(&node).await;

    let socket = format!(
        "GET {} HTTP/1.1\r\nhost: x\r\nconnection: upgrade\r\nupgrade: websocket\r\nsec-websocket-version: 13\r\n\
         sec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
        game.path("/ws?mode=spectator")
    );
    let post = "POST /games HTTP/1.1\r\nhost: x\r\ncontent-type: application/json\r\n";
    let chunked = format!("{post}transfer-encoding: chunked\r\n\r\n");
    let floods: [(&str, &[u8]); 6] = [
        ("", b"GET /openapi.json HTTP/1.1\r\nhost: x\r\n\r\n"),
        ("GET /health HTTP/1.1\r\nx-endless: ", b"a"),
        (&chunked, b"8\r\n        \r\n"),
        (&socket, PING),
        (&socket, EMPTY_COMMAND),
        (&socket, ENORMOUS_FRAME),
    ];
    let flooders = floods.iter().flat_map(|(opening, piece)| (0..FLOODERS).map(|_| flood(&node, opening, piece)));
    let _flooders = join_all(flooders).await;
    let half_a_body = format!("{post}content-length: 16000\r\n\r\n{}", " ".repeat(8000));
    let stalls = ["", "GET /hea", &half_a_body].into_iter().cycle().take(300);
    let stalled = join_all(stalls.map(|opening| send(&node, opening))).await;

    play_a_rematch(&node).await;
    let growth = resident_bytes(&node).await.saturating_sub(before);
    println!("the node grew by {} MB", growth / MEGABYTE);
    assert!(growth < GROWTH_BOUND);
    for mut stream in stalled {
        _ = timeout(PATIENCE, stream.read_to_end(&mut Vec::new())).await.expect("a stalled connection is closed");
    }
}

#[tokio::test]
async fn a_connection_beyond_the_limit_waits_for_a_place() {
    let database = Database::new().await;
    let node = Node::start_with(&database, &[("REVANCHE_MAX_CONNECTIONS", "3"), ON_A_FREE_PORT]).await;
    let holders = join_all((0..3).map(|_| send(&node, "GET /hea"))).await;
    eventually("the places are taken", async || scrape(&node, "revanche_connections").await == 3.0).await;

    let mut waiting = send(&node, "GET /health HTTP/1.1\r\nhost: x\r\nconnection: close\r\n\r\n").await;
    assert!(timeout(Duration::from_millis(300), waiting.readable()).await.is_err());
    drop(holders);
    let mut answer = String::new();
    timeout(PATIENCE, waiting.read_to_string(&mut answer)).await.unwrap().unwrap();
    assert!(answer.starts_with("HTTP/1.1 200"), "{answer}");
}
