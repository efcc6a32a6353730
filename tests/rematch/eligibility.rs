use serde_json::json;
use uuid::Uuid;

use crate::{
    finished_game, offered_game, phase, successors,
    support::{Node, Socket, chess::*, start},
};

/// Neither seat gets any state, and the public is told `public`.
async fn assert_refused(node: &Node, game: &Game, status: u16, code: &str, public: &str) {
    for seat in Seat::BOTH {
        for call in [game.rematch(node, seat), game.act(node, seat, "propose")] {
            assert_eq!(call.await.expect(status), json!({ "error": { "code": code } }));
        }
    }
    let continuation = game.continuation(node).await.ok();
    assert_eq!((phase(&continuation).as_str(), continuation.get("deadlineAt")), (public, None));
}

async fn friend_link(node: &Node) -> Game {
    let creator = Uuid::new_v4();
    Game::created(&node.post("/games").json(json!({ "white": creator, "black": creator })).await.expect(201))
}

async fn claim(node: &Node, game: &Game, seat: Seat, guest: Uuid) {
    Socket::open(node, &format!("{}&guest={guest}", game.socket_path(seat))).await.expect("Snapshot").await;
}

#[tokio::test]
async fn a_game_that_is_still_running_has_no_offer_yet_and_is_not_closed() {
    let (_database, node) = start().await;
    let game = Game::create(&node).await;
    assert_refused(&node, &game, 409, "invalid_transition", "waiting").await;
    let mut table = game.begin(&node).await;
    assert_refused(&node, &game, 409, "invalid_transition", "waiting").await;
    table.resign(White).await;
    assert_eq!(phase(&game.rematch(&node, White).await.ok()), "available");
}

#[tokio::test]
async fn an_aborted_game_has_no_rematch() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    database.advance_seconds(30 * 60).await;
    assert_refused(&node, &game, 410, "rematch_closed", "closed").await;
}

#[tokio::test]
async fn a_friend_game_whose_other_seat_was_never_claimed_has_no_rematch() {
    let (_database, node) = start().await;
    let game = friend_link(&node).await;
    game.begin(&node).await.resign(White).await;
    assert_refused(&node, &game, 410, "rematch_closed", "closed").await;
}

#[tokio::test]
async fn a_game_whose_seats_one_guest_claimed_both_has_no_rematch() {
    let (_database, node) = start().await;
    let (game, guest) = (friend_link(&node).await, Uuid::new_v4());
    let mut table = game.begin(&node).await;
    for seat in Seat::BOTH {
        claim(&node, &game, seat, guest).await;
    }
    table.resign(White).await;
    assert_refused(&node, &game, 410, "rematch_closed", "closed").await;
}

#[tokio::test]
async fn the_successor_is_between_the_final_holders_and_its_seats_cannot_be_claimed() {
    let (database, node) = start().await;
    database.fix_draws(1).await;
    let (game, friend) = (friend_link(&node).await, Uuid::new_v4());
    let mut table = game.begin(&node).await;
    claim(&node, &game, Black, friend).await;
    table.resign(White).await;

    let next = game.agree_rematch(&node).await;
    claim(&node, &next, White, Uuid::new_v4()).await;
    let white = format!("select guest_id from chess.seats where game_id = '{}' and seat = 'White'", next.id);
    assert_eq!(database.value::<Uuid>(&white, &[]).await, friend);
}

#[tokio::test]
async fn a_draw_and_a_loss_by_absence_both_have_a_rematch() {
    let (database, node) = start().await;
    load_dice(&database, &[KNIGHTS]).await;
    let (drawn, deserted) = (Game::create(&node).await, Game::create(&node).await);
    let [_white, black] = deserted.begin(&node).await.into_sockets();
    black.close().await;
    database.advance_seconds(30).await;
    let mut table = drawn.begin(&node).await;
    table.play_quietly(true).await;
    table[Black].send(json!({ "RespondDraw": { "accept": true } })).await;
    table[White].until("GameEnded").await;

    drawn.agree_rematch(&node).await;
    deserted.agree_rematch(&node).await;
}

const NARROWER_LIMITS: &str = "update chess.time_control_limits set max_increment = 2";

#[tokio::test]
async fn settings_that_are_no_longer_allowed_cannot_be_proposed() {
    let (database, node, game) = finished_game().await;
    let before = game.rematch(&node, White).await.ok();
    database.run(NARROWER_LIMITS).await;
    let answer = game.act(&node, White, "propose").await;
    assert_eq!((answer.refusal(), &answer.body["state"]), ((409, "settings_unavailable"), &before));
}

#[tokio::test]
async fn settings_that_are_no_longer_allowed_cannot_be_accepted_and_the_offer_stands() {
    let (database, node, game) = offered_game().await;
    database.run(NARROWER_LIMITS).await;
    for action in ["accept", "propose"] {
        assert_eq!(game.act(&node, Black, action).await.refusal(), (409, "settings_unavailable"));
    }
    assert_eq!(successors(&database).await, 0);

    database.run("update chess.time_control_limits set max_increment = 3").await;
    assert_eq!(game.act(&node, Black, "accept").await.ok()["settings"]["timeControl"], fischer(300, 3));
}
