use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use crate::{
    MILLISECOND,
    support::{Database, Socket, chess::*, start, text},
};
use std::time::Duration;

/// What a player would run to check a roll against the revealed seeds.
fn fair_roll(seed: &Value, white: &Value, black: &Value, number: i64) -> Value {
    let bytes = (0_i32..).flat_map(|block| {
        let mut mac = Hmac::<Sha256>::new_from_slice(&hex::decode(text(seed)).unwrap()).unwrap();
        for client_seed in [text(white), text(black)] {
            mac.update(&(client_seed.len() as u32).to_be_bytes());
            mac.update(client_seed.as_bytes());
        }
        mac.chain_update(number.to_be_bytes()).chain_update(block.to_be_bytes()).finalize().into_bytes()
    });
    bytes.filter(|&byte| byte < 252).map(|byte| byte % 6 + 1).take(3).collect()
}

async fn send_seed(socket: &mut Socket, seed: &str) {
    socket.send(json!({ "SubmitSeed": { "seed": seed } })).await;
    // Commands are taken in order, so the answer to this one shows that the seed has been dealt with.
    socket.send(json!({ "ArmDrawOffer": { "armed": true } })).await;
    while socket.until("DrawOfferArmed").await["armed"] == false {}
    socket.send(json!({ "ArmDrawOffer": { "armed": false } })).await;
    socket.until("DrawOfferArmed").await;
}

#[tokio::test]
async fn the_database_rolls_the_dice_of_every_vector() {
    let database = Database::new().await;
    let vectors: Value = serde_json::from_str(include_str!("../../fixtures/dice-chess-vectors.json")).unwrap();
    let rolls = vectors["rolls"].as_array().unwrap();
    assert_eq!(rolls.len(), 12);
    for roll in rolls {
        let (seed, number) = (hex::decode(text(&roll["seed"])).unwrap(), roll["n"].as_i64().unwrap());
        let (white, black) = (text(&roll["white"]), text(&roll["black"]));
        let dice: Vec<i16> =
            database.value("select chess.dice($1, $2, $3, $4)", &[&seed, &white, &black, &number]).await;
        assert_eq!(json!(dice), roll["dice"]);
        assert_eq!(fair_roll(&roll["seed"], &roll["white"], &roll["black"], number), roll["dice"]);
    }
}

#[tokio::test]
async fn every_roll_of_a_game_follows_from_the_seeds_and_the_commit_made_before_them() {
    let (_database, node) = start().await;
    let game = Game::create(&node).await;
    let commit = game.state(&node).await["commit"].clone();
    let mut table = game.begin(&node).await;
    let live = game.state(&node).await;
    assert_eq!((&live["seed"], &live["clientSeeds"]), (&Value::Null, &Value::Null));
    let ended = table.play_to_the_end().await;

    let (seed, seeds) = (&ended["seed"], &ended["clientSeeds"]);
    assert_eq!(hex::encode(Sha256::digest(hex::decode(text(seed)).unwrap())), commit);
    assert_eq!(*seeds, json!({ "white": White.seed(), "black": Black.seed() }));
    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!(history["fairness"], json!({ "commit": commit, "seed": seed, "clientSeeds": seeds }));
    for (number, turn) in (0..).zip(history["turns"].as_array().unwrap()) {
        assert_eq!(turn["dice"], fair_roll(seed, &seeds["white"], &seeds["black"], number));
    }
}

#[tokio::test]
async fn the_first_roll_waits_five_seconds_for_a_seed_and_then_uses_one_that_names_nobody() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    let mut white = game.connect(&node, White).await;
    send_seed(&mut white, &White.seed()).await;
    database.advance_seconds(60).await;
    let mut black = game.connect(&node, Black).await;

    database.advance(Duration::from_secs(5) - MILLISECOND).await;
    assert_eq!(game.state(&node).await["dicePending"], false);
    database.advance(MILLISECOND).await;
    assert_eq!(black.until("DiceRolled").await["clocks"], crate::clocks(300_000, 300_000));

    black.send(json!({ "SubmitSeed": { "seed": "this one comes too late" } })).await;
    black.send(json!({ "Resign": {} })).await;
    let seeds = json!({ "white": White.seed(), "black": format!("{}:Black", game.id) });
    assert_eq!(white.until("GameEnded").await["clientSeeds"], seeds);
}

#[tokio::test]
async fn only_a_seats_first_seed_of_sixteen_to_256_characters_counts() {
    let (_database, node) = start().await;
    let game = Game::create(&node).await;
    let (shortest, longest) = ("s".repeat(16), "🎲".repeat(256));
    let mut white = game.connect(&node, White).await;
    for seed in ["s".repeat(15), "l".repeat(257), longest.clone(), White.seed()] {
        send_seed(&mut white, &seed).await;
    }
    let mut black = game.connect(&node, Black).await;
    black.send(json!({ "SubmitSeed": { "seed": shortest } })).await;
    black.until("DiceRolled").await;
    black.send(json!({ "Resign": {} })).await;
    assert_eq!(white.until("GameEnded").await["clientSeeds"], json!({ "white": longest, "black": shortest }));
}
