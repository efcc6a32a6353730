use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
};

use crate::{
    finished_game, phase, second,
    support::{Answer, Database, Node, ORIGIN, chess::*, text},
};

const BEHIND_A_PROXY: (&str, &str) = ("REVANCHE_TRUSTED_PROXIES", "127.0.0.1, 10.0.0.0/8");

#[track_caller]
fn assert_limited(answer: &Answer) {
    assert_eq!(answer.refusal(), (429, "rate_limited"));
    assert_eq!((answer.header("retry-after"), answer.header("cache-control")), (Some("60"), Some("no-store")));
}

/// A node that allows each key one read, and a finished game.
async fn one_read_each(settings: &[(&str, &str)]) -> (Database, Node, Game) {
    let (database, _node, game) = finished_game().await;
    let node = Node::start_with(&database, &[&[("REVANCHE_READS_PER_MINUTE", "1")], settings].concat()).await;
    (database, node, game)
}

/// The statuses of public reads that claim to be forwarded for these.
async fn statuses<const N: usize>(node: &Node, game: &Game, forwarded_for: [&str; N]) -> Vec<u16> {
    let mut statuses = Vec::new();
    for hops in forwarded_for {
        statuses.push(game.continuation(node).header("x-forwarded-for", hops).await.status);
    }
    statuses
}

#[tokio::test]
async fn an_address_gets_120_reads_and_30_commands_a_minute_and_a_refusal_changes_nothing() {
    let (database, roomy, game) = finished_game().await;
    let node = Node::start_with_default_limits(&database, &[]).await;
    for _ in 0..60 {
        game.continuation(&node).await.ok();
        game.rematch(&node, White).await.ok();
    }
    assert_limited(&game.rematch(&node, Black).await);
    for _ in 0..30 {
        game.act(&node, White, "propose").await.ok();
    }
    database.advance_seconds(5).await;
    let refused = game.act(&node, Black, "accept").await;
    assert_limited(&refused);
    assert_eq!(refused.header("access-control-allow-origin"), Some(ORIGIN));

    let state = game.rematch(&roomy, Black).await.ok();
    assert_eq!((phase(&state), text(&state["deadlineAt"])), ("offered".into(), second(15)));
    game.state(&node).await;
}

#[tokio::test]
async fn the_limit_by_address_comes_before_every_other_check() {
    let (_database, node, _game) = one_read_each(&[]).await;
    assert_eq!(node.get("/games/game-a/rematch").await.status, 404);
    assert_limited(&node.get("/games/game-a/rematch").await);
}

#[tokio::test]
async fn a_seat_is_limited_whatever_address_it_comes_from_and_spends_nothing_of_the_others() {
    let (_database, node, game) = one_read_each(&[BEHIND_A_PROXY]).await;
    let read = |seat, address| game.rematch(&node, seat).header("x-forwarded-for", address);
    read(White, "192.0.2.1").await.ok();
    assert_limited(&read(White, "192.0.2.2").await);
    read(Black, "192.0.2.3").await.ok();
}

#[tokio::test]
async fn a_forwarded_address_counts_for_nothing_without_a_trusted_proxy() {
    let (_database, node, game) = one_read_each(&[]).await;
    assert_eq!(statuses(&node, &game, ["192.0.2.1", "192.0.2.2"]).await, [200, 429]);
}

#[tokio::test]
async fn a_trusted_proxys_header_is_read_from_the_right() {
    let (_database, node, game) = one_read_each(&[BEHIND_A_PROXY]).await;
    let one_client = ["192.0.2.1", "198.51.100.1, 192.0.2.1", "junk, 192.0.2.1, 10.0.0.7", "192.0.2.1:4711"];
    assert_eq!(statuses(&node, &game, one_client).await, [200, 429, 429, 429]);
    assert_eq!(statuses(&node, &game, ["192.0.2.1, 192.0.2.2"]).await, [200]);
}

#[tokio::test]
async fn an_ipv6_network_of_64_bits_is_one_address() {
    let (_database, node, game) = one_read_each(&[BEHIND_A_PROXY]).await;
    assert_eq!(
        statuses(&node, &game, ["2001:db8::1", "2001:db8::ffff:0:0:2", "2001:db8:0:1::1"]).await,
        [200, 429, 200]
    );
}

#[tokio::test]
async fn ipv4_addresses_mapped_into_ipv6_stay_themselves() {
    let (_database, node, game) = one_read_each(&[BEHIND_A_PROXY]).await;
    assert_eq!(statuses(&node, &game, ["::ffff:192.0.2.1", "::ffff:192.0.2.2", "192.0.2.1"]).await, [200, 200, 429]);
}

#[tokio::test]
async fn the_limiter_tracks_ten_thousand_keys_and_then_refuses_new_ones() {
    let (database, _node, game) = finished_game().await;
    let node = Node::start_with_default_limits(&database, &[BEHIND_A_PROXY]).await;
    // Pipelined, and for no game, so that all of them fall well within the limiter's minute.
    let request = |network: u32| {
        let close = if network == 9_999 { "connection: close\r\n" } else { "" };
        format!(
            "GET /games/a/continuation HTTP/1.1\r\nhost: test\r\nx-forwarded-for: 2001:db8:{network:x}::\r\n{close}\r\n"
        )
    };
    let (requests, mut answers): (String, _) = ((0..10_000).map(request).collect(), String::new());
    let (mut incoming, mut outgoing) = TcpStream::connect(&node.address).await.unwrap().into_split();
    tokio::try_join!(outgoing.write_all(requests.as_bytes()), incoming.read_to_string(&mut answers)).unwrap();

    assert_eq!(answers.matches("HTTP/1.1 404").count(), 10_000);
    assert_eq!(statuses(&node, &game, ["192.0.2.1", "2001:db8:7::"]).await, [429, 200]);
}
