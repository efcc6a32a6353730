//! What players do, for showing that a deployment works.

use serde_json::json;

use crate::{
    support::{Database, Node, chess::*, wordpairs::Party},
    tools::rows,
};

/// A turn of Dice Chess, a rematch that is pushed to the other seat, and a whole match of Wordpairs.
pub async fn play_both_games(database: Database, node: Node) -> Party {
    play_a_rematch(&node).await;
    let party = Party::gather_on(database, node, 2, json!({ "capacity": 2 })).await;
    party.play_match().await;
    assert_eq!(party.view(0).await["status"], "finished");
    assert_invariants(&party.database).await;
    party
}

/// Returns the first game, and its rematch, which has also ended.
pub async fn play_a_rematch(node: &Node) -> (Game, Game) {
    let game = Game::create(node).await;
    let mut table = game.begin(node).await;
    if let Some(moves) = choose(&table.roll, |gain| -gain) {
        table.submit(&moves, false).await;
    }
    table.expect("TurnPlayed").await;
    table.resign(White).await;

    let mut pushed = game.rematch(node, Black).events().await;
    let rematch = game.agree_rematch(node).await;
    assert_eq!(pushed.until(|state| state["phase"] == "matched").await["nextGameId"], rematch.id);
    rematch.begin(node).await.resign(Black).await;
    (game, rematch)
}

pub async fn assert_invariants(database: &Database) {
    assert_eq!(rows(database, "select inspect.check_invariants()").await, [""; 0]);
}
