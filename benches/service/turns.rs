//! Games of Dice Chess between random players, over sockets.

use std::time::Instant;

use futures_util::{SinkExt, StreamExt, future::join_all, stream};
use revanche::{Seat, referee::Position};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::{
    WebSocketStream, client_async_with_config,
    tungstenite::{Message, Utf8Bytes, protocol::WebSocketConfig},
};
use uuid::Uuid;

use crate::{
    load::{CONNECTIONS, Connection, post},
    rig::Rig,
};

const GAMES: usize = 192;
/// A game is left after this many turns, if it lasts that long.
pub const TURNS_PER_GAME: usize = 24;

pub type Socket = WebSocketStream<TcpStream>;

pub async fn connect(address: &str, path: &str) -> Socket {
    let stream = TcpStream::connect(address).await.unwrap();
    stream.set_nodelay(true).unwrap();
    let config = WebSocketConfig::default().read_buffer_size(4096);
    client_async_with_config(format!("ws://{address}{path}"), stream, Some(config)).await.unwrap().0
}

pub async fn next_text(socket: &mut Socket) -> Utf8Bytes {
    loop {
        if let Message::Text(text) = socket.next().await.expect("the socket stays open").unwrap() {
            return text;
        }
    }
}

/// Moves a second, with as many games going as make 64 sockets. The others wait, connected.
pub async fn play_all<G>(mut games: Vec<G>, play: impl AsyncFn(&mut G) -> usize) -> f64 {
    let start = Instant::now();
    let moves: Vec<_> =
        stream::iter(&mut games).map(|game| play(game)).buffer_unordered(CONNECTIONS / 2).collect().await;
    moves.iter().sum::<usize>() as f64 / start.elapsed().as_secs_f64()
}

/// New games, with both seats connected.
pub async fn seat_games(rig: &Rig, address: &str, total: usize) -> Vec<(Uuid, [Socket; 2])> {
    let seat_one = async |_| {
        let request = post("/games", &[], &json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4() }));
        let created: Value =
            serde_json::from_str(Connection::open(address).await.ask(&request, "gameId").await).unwrap();
        let game: Uuid = created["gameId"].as_str().unwrap().parse().unwrap();
        let sit = async |seat| {
            let mut socket = connect(address, &format!("/games/{game}/ws?token={}", rig.token(game, seat))).await;
            assert!(next_text(&mut socket).await.contains("Snapshot"));
            socket
        };
        (game, [sit(Seat::White).await, sit(Seat::Black).await])
    };
    stream::iter(0..total).map(seat_one).buffer_unordered(CONNECTIONS).collect().await
}

/// Turns a second. Forced passes are committed too, but not counted.
pub async fn rate(rig: &Rig) -> f64 {
    let games = seat_games(rig, &rig.node.address, GAMES).await;
    let ids: Vec<_> = games.iter().map(|(game, _)| game.to_string()).collect();
    let sent = std::cell::Cell::new(0);
    let rate = play_all(games, async |(_, [white, black])| {
        let turns = join_all([play(white, "\"White\""), play(black, "\"Black\"")]).await.iter().sum();
        sent.set(sent.get() + turns);
        turns
    })
    .await;
    let committed = format!("chess.turns where game_id = any('{{{}}}') and moves <> '{{}}'", ids.join(","));
    assert_eq!(rig.count(&committed).await, sent.get(), "every turn is in the database");
    rate
}

async fn play(socket: &mut Socket, seat: &str) -> usize {
    let send = async |socket: &mut Socket, frame: Value| socket.send(Message::text(frame.to_string())).await.unwrap();
    send(socket, json!({ "SubmitSeed": { "seed": Uuid::new_v4() } })).await;
    let (mut turns, mut turns_of_both) = (0, 0);
    loop {
        let frame = next_text(socket).await;
        assert!(!frame.starts_with("{\"Rejected\""), "{frame}");
        if frame.starts_with("{\"GameEnded\"") {
            return turns;
        }
        if frame.starts_with("{\"DiceRolled\"")
            && let Some((roll, tree)) = frame.split_once("\"legalMoves\":")
            && !tree.starts_with("{}")
        {
            turns_of_both += 1;
            if turns_of_both > TURNS_PER_GAME {
                return turns;
            } else if !roll.contains(seat) {
                continue;
            }
            let moves = if tree.starts_with("null") { any_turn(&frame) } else { any_path(tree) };
            send(socket, json!({ "SubmitTurn": { "moves": moves } })).await;
            turns += 1;
        }
    }
}

/// The path to the first leaf after a random place in the tree's text, which is cheaper than parsing it.
fn any_path(tree: &str) -> Vec<String> {
    let from = rand::random_range(0..=tree.rfind("{}").unwrap());
    let mut path = Vec::new();
    for (place, part) in tree[..from + tree[from..].find("{}").unwrap()].split('"').enumerate() {
        if place % 2 == 1 {
            path.push(part);
        } else {
            path.truncate(path.len() - part.matches('}').count());
        }
    }
    path.into_iter().map(str::to_owned).collect()
}

/// For a tree that is too large to come inline.
fn any_turn(frame: &str) -> Vec<String> {
    let frame: Value = serde_json::from_str(frame).unwrap();
    let tree = frame["DiceRolled"]["dfen"].as_str().unwrap().parse::<Position>().unwrap().legal_turns();
    tree.turns().nth(rand::random_range(0..tree.count().min(1000))).unwrap().to_uci()
}
