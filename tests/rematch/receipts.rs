use std::time::Duration;

use uuid::Uuid;

use crate::{MILLISECOND, finished_game, offered_game, phase, successors, support::chess::*};

const DAY: Duration = Duration::from_secs(24 * 3_600);

#[tokio::test]
async fn a_replayed_success_answers_with_the_current_state_even_when_closed() {
    let (_database, node, game) = finished_game().await;
    let id = Uuid::new_v4();
    game.act_as(&node, White, "propose", id).await.ok();
    game.act(&node, Black, "decline").await.ok();
    assert_eq!(phase(&game.act_as(&node, White, "propose", id).await.ok()), "closed declined");
}

#[tokio::test]
async fn a_replayed_refusal_keeps_its_error_even_when_the_action_would_now_succeed() {
    let (database, node, game) = finished_game().await;
    let id = Uuid::new_v4();
    game.act_as(&node, Black, "accept", id).await.expect(409);
    game.act(&node, White, "propose").await.ok();

    let replay = game.act_as(&node, Black, "accept", id).await;
    assert_eq!((replay.refusal(), phase(&replay.body["state"]).as_str()), ((409, "invalid_transition"), "offered"));
    assert_eq!(successors(&database).await, 0);
}

#[tokio::test]
async fn an_id_reused_for_another_action_is_a_conflict_and_does_nothing() {
    let (_database, node, game) = finished_game().await;
    let id = Uuid::new_v4();
    game.act_as(&node, White, "propose", id).await.ok();
    assert_eq!(game.act_as(&node, White, "cancel", id).await.refusal(), (409, "request_id_conflict"));
    assert_eq!(phase(&game.act_as(&node, White, "propose", id).await.ok()), "offered");
}

#[tokio::test]
async fn an_id_belongs_to_one_seat_of_one_game() {
    let (_database, node, game) = finished_game().await;
    let (other_game, id) = (Game::finished(&node).await, Uuid::new_v4());
    game.act_as(&node, White, "propose", id).await.ok();
    assert_eq!(phase(&game.act_as(&node, Black, "accept", id).await.ok()), "matched");
    assert_eq!(phase(&other_game.act_as(&node, White, "propose", id).await.ok()), "offered");
}

#[tokio::test]
async fn an_id_is_known_for_24_hours_from_its_first_use_whatever_replays_came_since() {
    let (database, node, game) = finished_game().await;
    let id = Uuid::new_v4();
    game.act_as(&node, White, "propose", id).await.ok();
    database.advance(DAY - MILLISECOND).await;
    assert_eq!(phase(&game.act_as(&node, White, "propose", id).await.ok()), "closed expired");
    database.advance(MILLISECOND).await;
    assert_eq!(game.act_as(&node, White, "propose", id).await.refusal(), (410, "rematch_closed"));
}

#[tokio::test]
async fn an_expired_id_cannot_draw_the_colours_again() {
    let (database, node, game) = offered_game().await;
    let id = Uuid::new_v4();
    database.fix_draws(0).await;
    let first = game.act_as(&node, Black, "accept", id).await.ok();
    database.fix_draws(1).await;
    database.advance(DAY).await;
    database.run("select api.sweep()").await;
    assert_eq!(database.count("core.receipts").await, 0);

    let again = game.act_as(&node, Black, "accept", id).await.ok();
    assert_eq!((&again["nextGameId"], &again["join"]), (&first["nextGameId"], &first["join"]));
    assert_eq!(successors(&database).await, 1);
}
