//! Rematch contract v1, against real nodes and a real database whose clock and colour draw the tests control.

#[path = "../support/mod.rs"]
mod support;

mod batches;
mod consent;
mod crashes;
mod eligibility;
mod fixtures;
mod gate;
mod guards;
mod held_commit;
mod limits;
mod model;
mod races;
mod receipts;
mod streams;
mod successor;

use std::time::Duration;

use serde_json::Value;
use support::{Database, Node, chess::*, text};

const MILLISECOND: Duration = Duration::from_millis(1);
const JUST_UNDER_15_S: Duration = Duration::from_millis(14_999);

/// A game that has just ended, at 12:00:00.
async fn finished_game() -> (Database, Node, Game) {
    let (database, node) = support::start().await;
    let game = Game::finished(&node).await;
    (database, node, game)
}

/// A game whose White has just proposed a rematch.
async fn offered_game() -> (Database, Node, Game) {
    let (database, node, game) = finished_game().await;
    game.act(&node, White, "propose").await.ok();
    (database, node, game)
}

/// This many seconds after the tests' clock starts.
fn second(seconds: u32) -> String {
    format!("2026-09-07T12:{:02}:{:02}Z", seconds / 60, seconds % 60)
}

/// The phase of a private state, or `closed` and the reason.
fn phase(state: &Value) -> String {
    let reason = state["closedReason"].as_str().map(|reason| format!(" {reason}"));
    text(&state["phase"]) + &reason.unwrap_or_default()
}

/// The games that rematches have made. None may exist without its link, or a link without its game.
async fn successors(database: &Database) -> i64 {
    let games = database.count("chess.games where origin = 'rematch'").await;
    assert_eq!(database.count("rematch.successors").await, games);
    games
}
