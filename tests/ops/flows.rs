//! What players do, for showing that a deployment works.

use serde_json::json;
use uuid::Uuid;

use crate::{
    support::{Database, Node, chess::*, text, wordpairs::Party},
    tools::rows,
};

/// Dice Chess by a link, a rematch, a seek and a challenge, and a whole match of Wordpairs.
pub async fn play_both_games(database: Database, node: Node) -> Party {
    play_a_rematch(&node).await;
    play_rated_games(&database, &node).await;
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

/// Two new accounts meet by a seek, then by a challenge. Returns the credentials that this took.
pub async fn play_rated_games(database: &Database, node: &Node) -> Vec<String> {
    let (ada, bob) = (database.account("Ada").await, database.account("Bob").await);
    let terms = json!({ "rated": true, "timeControl": fischer(300, 3) });
    let seek = node.post("/lobby/seeks").by(&ada).json(terms.clone()).await.expect(201);
    let (path, secret) = (format!("/lobby/seeks/{}", text(&seek["seekId"])), text(&seek["secret"]));
    let accepted = node.post(&format!("{path}/accept")).by(&bob).json(json!({})).await.expect(201);
    let polled = node.get(&format!("{path}?secret={secret}")).await.ok();
    Game::with_access(&accepted["gameId"], [&polled, &accepted]).begin(node).await.resign(White).await;

    let mut challenge = terms;
    (challenge["requestId"], challenge["nickname"]) = (json!(Uuid::new_v4()), json!("Bob"));
    let sent = node.post("/challenges").by(&ada).json(challenge).await.expect(201);
    let path = format!("/challenges/{}", text(&sent["challengeId"]));
    let accepted =
        node.post(&path).by(&bob).json(json!({ "requestId": Uuid::new_v4(), "action": "accept" })).await.ok();
    let read = node.get(&path).by(&ada).await.ok();
    Game::with_access(&accepted["gameId"], [&read["join"], &accepted["join"]]).begin(node).await.resign(White).await;
    vec![secret, cookie_value(&ada.cookie), cookie_value(&bob.cookie)]
}

pub fn cookie_value(cookie: &str) -> String {
    cookie.split_once('=').unwrap().1.into()
}

pub async fn assert_invariants(database: &Database) {
    assert_eq!(rows(database, "select inspect.check_invariants()").await, [""; 0]);
}
