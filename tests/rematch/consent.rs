use serde_json::{Value, json};

use crate::{
    JUST_UNDER_15_S, MILLISECOND, finished_game, offered_game, phase, second, successors,
    support::{chess::*, start, text},
};

const ACTIONS: [&str; 4] = ["propose", "accept", "decline", "cancel"];
const INVALID: &str = "409 invalid_transition";
const GONE: &str = "410 rematch_closed";

type Row = (&'static [(Seat, &'static str)], Seat, [&'static str; 4]);

const OFFERED: &[(Seat, &str)] = &[(White, "propose")];
const MATCHED: &[(Seat, &str)] = &[(White, "propose"), (Black, "accept")];
const DECLINED: &[(Seat, &str)] = &[(White, "propose"), (Black, "decline")];
const CANCELLED: &[(Seat, &str)] = &[(White, "propose"), (White, "cancel")];

/// What came before, who acts, and the phase or the refusal that each of [`ACTIONS`] then gives.
const TABLE: [Row; 10] = [
    (&[], White, ["offered", INVALID, INVALID, INVALID]),
    (&[], Black, ["offered", INVALID, INVALID, INVALID]),
    (OFFERED, White, ["offered", INVALID, INVALID, "closed cancelled"]),
    (OFFERED, Black, ["matched", "matched", "closed declined", INVALID]),
    (MATCHED, White, ["matched", "matched", INVALID, INVALID]),
    (MATCHED, Black, ["matched", "matched", INVALID, INVALID]),
    (DECLINED, White, [GONE, GONE, GONE, GONE]),
    (DECLINED, Black, [GONE, GONE, "closed declined", GONE]),
    (CANCELLED, White, [GONE, GONE, GONE, "closed cancelled"]),
    (CANCELLED, Black, [GONE, GONE, GONE, GONE]),
];

#[tokio::test]
async fn each_action_of_each_seat_in_each_phase_has_its_one_outcome() {
    let (_database, node) = start().await;
    for (before, seat, outcomes) in TABLE {
        for (action, expected) in ACTIONS.into_iter().zip(outcomes) {
            let game = Game::finished(&node).await;
            for (seat, action) in before {
                game.act(&node, *seat, action).await.ok();
            }
            let state_before = game.rematch(&node, seat).await.ok();
            let answer = game.act(&node, seat, action).await;
            let state_after = game.rematch(&node, seat).await.ok();

            let case = format!("{seat:?} sends {action} after {before:?}");
            if let (status @ 400.., code) = answer.refusal() {
                assert_eq!(format!("{status} {code}"), expected, "{case}");
                assert_eq!((&answer.body["state"], &state_after), (&state_before, &state_before), "{case}");
            } else {
                assert_eq!((phase(&answer.body).as_str(), &answer.body), (expected, &state_after), "{case}");
                assert!(phase(&state_before) != expected || state_after == state_before, "{case}");
            }
        }
    }
}

#[tokio::test]
async fn the_window_counts_from_the_end_of_the_game_not_from_the_first_look() {
    let (database, node) = start().await;
    let game = Game::create(&node).await;
    let mut table = game.begin(&node).await;
    database.advance_seconds(30).await;
    table.resign(Black).await;
    database.advance_seconds(10).await;

    let state = game.rematch(&node, White).await.ok();
    assert_eq!(json!([state["serverNow"], state["deadlineAt"]]), json!([second(40), second(45)]));
    assert_eq!(game.continuation(&node).await.ok()["deadlineAt"], second(45));
}

#[tokio::test]
async fn a_loss_on_time_that_nobody_noticed_has_used_up_its_window() {
    let (database, node) = start().await;
    database.disable_sweep().await;
    load_dice(&database, &[KNIGHTS]).await;
    let game = Game::create_with(&node, sudden_death(10)).await;
    let _table = game.begin(&node).await;
    database.advance_seconds(24).await;
    assert_eq!(game.rematch(&node, White).await.ok()["deadlineAt"], second(25));
}

#[tokio::test]
async fn a_proposal_at_second_fourteen_gives_the_other_seat_a_whole_fifteen_seconds() {
    let (database, node, game) = finished_game().await;
    database.advance_seconds(14).await;
    assert_eq!(game.act(&node, Black, "propose").await.ok()["deadlineAt"], second(29));
    database.advance(JUST_UNDER_15_S).await;
    database.run("select api.sweep()").await;
    assert_eq!(phase(&game.act(&node, White, "accept").await.ok()), "matched");
}

#[tokio::test]
async fn a_proposal_is_in_time_a_millisecond_before_the_deadline_and_late_at_it() {
    let (database, node, in_time) = finished_game().await;
    database.disable_sweep().await;
    let late = Game::finished(&node).await;
    database.advance(JUST_UNDER_15_S).await;
    assert_eq!(in_time.act(&node, White, "propose").await.ok()["deadlineAt"], "2026-09-07T12:00:29.999Z");

    database.advance(MILLISECOND).await;
    let answer = late.act(&node, White, "propose").await;
    assert_eq!((answer.refusal(), phase(&answer.body["state"]).as_str()), ((410, "rematch_closed"), "closed expired"));
}

#[tokio::test]
async fn every_answer_to_an_offer_is_late_at_its_deadline_though_no_sweep_has_run() {
    let (database, node) = start().await;
    database.disable_sweep().await;
    for (seat, action) in [(Black, "accept"), (Black, "propose"), (Black, "decline"), (White, "cancel")] {
        let game = Game::finished(&node).await;
        game.act(&node, White, "propose").await.ok();
        database.advance_seconds(15).await;
        assert_eq!(phase(&game.act(&node, seat, action).await.expect(410)["state"]), "closed expired");
    }
    assert_eq!(successors(&database).await, 0);
}

#[tokio::test]
async fn both_reads_say_closed_at_the_deadline_though_no_sweep_has_run() {
    let (database, node, read_privately) = offered_game().await;
    database.disable_sweep().await;
    let read_publicly = Game::finished(&node).await;
    database.advance_seconds(15).await;

    let state = read_privately.rematch(&node, Black).await.ok();
    assert_eq!((phase(&state).as_str(), &state["deadlineAt"]), ("closed expired", &Value::Null));
    assert_eq!(read_publicly.continuation(&node).await.ok()["phase"], "closed");
}

#[tokio::test]
async fn repeating_polling_and_reconnecting_extend_nothing_and_are_not_a_second_consent() {
    let (database, node, game) = offered_game().await;
    for _ in 0..2 {
        database.advance_seconds(7).await;
        game.connect(&node, White).await;
        for call in [game.act(&node, White, "propose"), game.rematch(&node, Black), game.continuation(&node)] {
            assert_eq!(call.await.ok()["deadlineAt"], second(15));
        }
    }
    assert_eq!(database.count("chess.games").await, 1);
}

#[tokio::test]
async fn a_match_outlives_every_deadline() {
    let (database, node, game) = offered_game().await;
    let mut matched = game.act(&node, Black, "accept").await.ok();
    database.advance_seconds(400 * 24 * 3_600).await;
    database.run("select api.sweep()").await;

    matched["serverNow"] = json!(database.now().await);
    assert_eq!(game.act(&node, Black, "propose").await.ok(), matched);
    node.get(&format!("/games/{}/history", text(&matched["nextGameId"]))).await.ok();
    assert_eq!(successors(&database).await, 1);
}
