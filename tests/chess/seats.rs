use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    running_game,
    support::{Database, Node, Socket, chess::*, start},
};

/// A friend link as a browser makes it: with the creator in both seats.
async fn link(node: &Node, creator: Uuid) -> Game {
    Game::created(&node.post("/games").json(json!({ "white": creator, "black": creator })).await.expect(201))
}

async fn connect_as(node: &Node, game: &Game, seat: Seat, guest: Uuid) -> Socket {
    let mut socket = Socket::open(node, &format!("{}&guest={guest}", game.socket_path(seat))).await;
    socket.expect("Snapshot").await;
    socket
}

async fn holder_of_black(database: &Database) -> Uuid {
    database.value("select guest_id from chess.seats where seat = 'Black'", &[]).await
}

#[tokio::test]
async fn a_token_that_is_not_this_games_is_refused() {
    let (_database, node) = start().await;
    let (game, other) = (Game::create(&node).await, Game::create(&node).await);
    for token in ["guess", other.token(White), &game.token(White)[1..], "%00"] {
        let path = game.path(&format!("/ws?token={token}"));
        assert_eq!(Socket::try_open(&node.address, &path, &[]).await.err(), Some(403), "{token}");
    }
}

#[tokio::test]
async fn a_guest_id_without_a_token_only_watches() {
    let (_database, node) = start().await;
    let creator = Uuid::new_v4();
    let game = link(&node, creator).await;
    let mut socket = Socket::open(&node, &game.path(&format!("/ws?guest={creator}"))).await;
    assert_eq!(socket.expect("Snapshot").await["seat"], Value::Null);
}

#[tokio::test]
async fn a_spectators_commands_do_nothing_even_with_a_token() {
    let (_database, node, game, mut table) = running_game().await;
    let mut spectator = Socket::open(&node, &format!("{}&mode=spectator", game.socket_path(White))).await;
    assert_eq!(spectator.expect("Snapshot").await["seat"], Value::Null);
    spectator.send(json!({ "SubmitTurn": { "moves": ["b1c3", "c3b5", "b5c7"] } })).await;
    spectator.send(json!({ "Resign": {} })).await;
    spectator.close().await;

    assert_eq!(game.state(&node).await["version"], table.roll["v"]);
    table.hand_over().await;
}

#[tokio::test]
async fn a_friend_seat_passes_once_to_the_first_other_guest_who_brings_its_token() {
    let (database, node) = start().await;
    let [creator, friend, latecomer] = [(); 3].map(|()| Uuid::new_v4());
    let game = link(&node, creator).await;
    for (guest, holder) in [(creator, creator), (friend, friend), (latecomer, friend), (creator, friend)] {
        connect_as(&node, &game, Black, guest).await.close().await;
        assert_eq!(holder_of_black(&database).await, holder);
    }
}

#[tokio::test]
async fn a_seat_cannot_be_claimed_by_a_spectator_or_after_the_end() {
    let (database, node) = start().await;
    let (creator, friend) = (Uuid::new_v4(), Uuid::new_v4());
    let game = link(&node, creator).await;
    let watching = format!("{}&guest={friend}&mode=spectator", game.socket_path(Black));
    Socket::open(&node, &watching).await.expect("Snapshot").await;
    game.begin(&node).await.resign(White).await;
    connect_as(&node, &game, Black, friend).await;
    assert_eq!(holder_of_black(&database).await, creator);
}

#[tokio::test]
async fn no_guest_id_or_token_reaches_the_public_or_the_log() {
    let (database, node) = start().await;
    let (creator, friend) = (Uuid::new_v4(), Uuid::new_v4());
    let game = link(&node, creator).await;
    let mut spectator = Socket::open(&node, &game.path("/ws")).await;
    let mut white = connect_as(&node, &game, White, creator).await;
    let _black = connect_as(&node, &game, Black, friend).await;
    database.advance_seconds(5).await;
    white.until("DiceRolled").await;

    let mut public = node.get("/games").await.text + &node.get(&game.path("")).await.text;
    white.send(json!({ "Resign": {} })).await;
    while let Some((_, frame)) = spectator.next_or_end().await {
        public += &frame.to_string();
    }
    public += &node.get(&game.path("/history")).await.ok().to_string();
    public += &node.log();
    for secret in [&creator.to_string(), &friend.to_string(), game.token(White), game.token(Black)] {
        assert!(!public.contains(secret), "{secret} is in {public}");
    }
}
