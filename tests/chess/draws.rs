use serde_json::{Value, json};

use crate::{
    assert_ends_after, clocks, loaded_game, running_game,
    support::{Socket, chess::*},
};

async fn respond(table: &mut Table, seat: Seat, accept: bool) {
    table[seat].send(json!({ "RespondDraw": { "accept": accept } })).await;
}

/// The seat that has the roll plays it with an offer, which the other declines.
async fn offer_and_decline(table: &mut Table) {
    let offerer = table.mover();
    table.play_quietly(true).await;
    assert_eq!(table.expect("DrawOffered").await["by"], offerer);
    respond(table, offerer.other(), false).await;
    assert_eq!(table.expect("DrawDeclined").await["by"], offerer.other());
    assert_eq!(table.expect("DiceRolled").await["seat"], offerer.other());
}

async fn arm(socket: &mut Socket, armed: bool) -> Value {
    socket.send(json!({ "ArmDrawOffer": { "armed": armed } })).await;
    socket.until("DrawOfferArmed").await
}

#[tokio::test]
async fn an_offer_holds_back_the_roll_and_accepting_it_draws() {
    let (_database, node, game, mut table) = running_game().await;
    assert_eq!(game.state(&node).await["mayOfferDraw"], true);
    let played = table.play_quietly(true).await;
    table.expect("DrawOffered").await;

    let state = game.state(&node).await;
    let shown = ["activeSeat", "dicePending", "drawOffer", "mayOfferDraw", "dfen"].map(|field| &state[field]);
    assert_eq!(json!(shown), json!(["Black", false, { "pending": true }, null, played["fenAfter"]]));

    respond(&mut table, Black, true).await;
    assert_eq!(table.expect("GameEnded").await["over"], no_winner("Draw"));
    assert_eq!(game.state(&node).await["drawOffer"], Value::Null);
}

#[tokio::test]
async fn only_the_seat_that_has_an_offer_to_answer_can_answer() {
    let (_database, _node, _game, mut table) = running_game().await;
    respond(&mut table, White, true).await;
    table.expect("Rejected").await;
    table.play_quietly(true).await;
    table.expect("DrawOffered").await;

    respond(&mut table, White, true).await;
    assert_eq!(table.expect("Rejected").await["reason"], "not your turn");
    table[Black].send(json!({ "SubmitTurn": { "moves": ["b8c6", "c6b8", "b8c6"] } })).await;
    table.expect("Rejected").await;
}

#[tokio::test]
async fn the_responder_thinks_on_its_own_clock() {
    let (database, _node, _game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    table.play_quietly(true).await;
    assert_eq!(table.expect("DrawOffered").await["clockStartsInMs"], 3_000);
    database.advance_seconds(13).await;
    respond(&mut table, Black, false).await;
    table.expect("DrawDeclined").await;
    let roll = table.expect("DiceRolled").await;
    assert_eq!((&roll["clocks"], &roll["clockStartsInMs"]), (&clocks(60_000, 50_000), &json!(600)));
}

#[tokio::test]
async fn a_responder_who_never_answers_loses_on_time() {
    let (database, node, game, mut table) = loaded_game(sudden_death(60), &[KNIGHTS]).await;
    table.play_quietly(true).await;
    assert_ends_after(&database, &node, &game, 63_000, win(White, "Timeout")).await;
}

#[tokio::test]
async fn after_a_declined_offer_only_the_other_side_may_make_the_next() {
    let (_database, node, game, mut table) = running_game().await;
    offer_and_decline(&mut table).await;
    table.hand_over().await;
    let state = game.state(&node).await;
    assert_eq!(state["mayOfferDraw"], false);
    assert_eq!(state["mayOfferDrawBy"], json!({ "white": false, "black": true }));

    table.play_quietly(true).await;
    table.expect("DiceRolled").await;
    offer_and_decline(&mut table).await;
    assert_eq!(game.state(&node).await["mayOfferDrawBy"], json!({ "white": true, "black": false }));
}

#[tokio::test]
async fn an_armed_offer_rides_on_the_seats_next_turn_and_nobody_else_hears_of_it_before() {
    let (_database, node, game, mut table) = running_game().await;
    let mut spectator = game.watch(&node).await;
    assert_eq!(arm(&mut table[Black], true).await, json!({ "armed": true }));
    table.submit(&["b1c3", "c3b1", "b1c3"], false).await;
    table[White].expect("TurnPlayed").await;
    spectator.expect("TurnPlayed").await;

    table[Black].send(json!({ "SubmitTurn": { "moves": ["b8c6", "c6b8", "b8c6"] } })).await;
    assert_eq!(spectator.until("DrawOffered").await["by"], Black);
}

#[tokio::test]
async fn an_armed_offer_rides_on_a_pass() {
    let (_database, _node, _game, mut table) = loaded_game(unlimited(), &[KNIGHTS, PASS, KNIGHTS]).await;
    arm(&mut table[Black], true).await;
    table.hand_over().await;
    assert_eq!(table.expect("TurnPlayed").await["moves"], json!([]));
    assert_eq!(table.expect("DrawOffered").await["by"], Black);
}

#[tokio::test]
async fn an_offer_that_was_disarmed_is_not_made() {
    let (_database, _node, _game, mut table) = running_game().await;
    arm(&mut table[White], true).await;
    assert_eq!(arm(&mut table[White], false).await, json!({ "armed": false }));
    table.hand_over().await;
}

#[tokio::test]
async fn every_socket_of_a_seat_is_told_whether_its_offer_is_armed() {
    let (_database, node, game, mut table) = running_game().await;
    arm(&mut table[White], true).await;
    let mut other_tab = game.connect(&node, White).await;
    assert_eq!(other_tab.expect("DrawOfferArmed").await["armed"], true);
    arm(&mut table[White], false).await;
    assert_eq!(other_tab.expect("DrawOfferArmed").await["armed"], false);
}

#[tokio::test]
async fn a_seat_that_may_not_offer_cannot_arm_and_is_told_why() {
    let (_database, _node, _game, mut table) = running_game().await;
    offer_and_decline(&mut table).await;
    let answer = arm(&mut table[White], true).await;
    assert_eq!((&answer["armed"], answer["reason"].is_string()), (&json!(false), true));
}
