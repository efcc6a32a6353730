use serde_json::{Value, json};

use crate::{
    actions::*,
    support::{chess::*, start, text},
};

#[tokio::test]
async fn an_account_pages_through_its_own_games_newest_first() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let lost = beat(&db, &node, &bob, &ada).await;
    let unshared = Game::created(&node.post("/games").by(&ada).json(json!({})).await.expect(201));
    Game::create(&node).await;
    let waiting = rated_game(&db, &node, [&ada, &bob], sudden_death(60)).await;

    let first = node.get("/games/mine?limit=2").by(&ada).await.ok();
    assert_eq!(column(&first["games"], "gameId"), json!([waiting.id, unshared.id]));
    assert_eq!(column(&first["games"], "seat"), json!(["White", null]));
    assert_eq!(column(&first["games"], "over"), json!([null, null]));

    let last = node.get(&format!("/games/mine?limit=1&page={}", text(&first["nextPage"]))).by(&ada).await.ok();
    let game = &last["games"][0];
    assert_eq!((&game["gameId"], &last["nextPage"]), (&json!(lost.id), &Value::Null));
    assert_eq!((&game["over"], &game["players"]["white"]["name"]), (&win(White, "Resign"), &json!("Bob")));
    assert_eq!(game["ratingChange"], rating_change(&node, &lost).await["black"]);
}

#[tokio::test]
async fn the_list_applies_what_is_overdue_and_needs_an_account() {
    let (db, node) = start().await;
    db.disable_sweep().await;
    let (ada, bob) = ada_and_bob(&db).await;
    rated_game(&db, &node, [&ada, &bob], sudden_death(60)).await;
    db.advance_seconds(30).await;
    assert_eq!(node.get("/games/mine").by(&ada).await.ok()["games"][0]["over"], no_winner("Aborted"));
    assert_eq!(node.get("/games/mine?page=2").by(&ada).await.refusal(), (400, "invalid_request"));

    db.disable(&ada).await;
    for call in [node.get("/games/mine"), node.get("/games/mine").by(&ada)] {
        assert_eq!(call.await.refusal(), (401, "authentication_required"));
    }
}
