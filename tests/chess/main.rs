//! Dice Chess, through real sockets and a real database.

#[path = "../support/mod.rs"]
mod support;

mod bad_frames;
mod bad_requests;
mod clocks;
mod creation;
mod dice;
mod draws;
mod outages;
mod presence;
mod seats;
mod turns;

use std::time::Duration;

use serde_json::{Value, json};
use support::{Database, Node, chess::*};

const MILLISECOND: Duration = Duration::from_millis(1);

/// A game at its first roll, in which the dice fall as listed.
async fn loaded_game(time_control: Value, rolls: &[[i16; 3]]) -> (Database, Node, Game, Table) {
    let (database, node) = support::start().await;
    load_dice(&database, rolls).await;
    let game = Game::create_with(&node, time_control).await;
    let table = game.begin(&node).await;
    (database, node, game, table)
}

/// A game at its first roll, in which nobody has to pass.
async fn running_game() -> (Database, Node, Game, Table) {
    loaded_game(fischer(300, 3), &[KNIGHTS]).await
}

/// Lets exactly this much time pass, and checks that the game ends with its last millisecond.
async fn assert_ends_after(database: &Database, node: &Node, game: &Game, milliseconds: u64, over: Value) {
    database.advance(Duration::from_millis(milliseconds - 1)).await;
    assert_eq!(game.over(node).await, Value::Null, "the game ended early");
    database.advance(MILLISECOND).await;
    assert_eq!(game.over(node).await, over);
}

fn clocks(white: u64, black: u64) -> Value {
    json!({ "white": white, "black": black })
}
