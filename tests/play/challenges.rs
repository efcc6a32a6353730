use std::time::Duration;

use futures_util::future::join_all;
use serde_json::json;
use uuid::Uuid;

use crate::{
    actions::*,
    support::{Node, START, chess::*, eventually, start, text},
};

#[tokio::test]
async fn the_recipient_sees_the_settings_and_each_party_gets_only_their_own_seat() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    for (draw, sender_plays) in [(0, White), (1, Black)] {
        db.fix_draws(draw).await;
        let challenge = Challenge::rated(&node, &ada, " bOB").await;
        let offered = challenge.read(&node, &bob).await.ok();
        assert_eq!(
            offered,
            json!({
                "challengeId": offered["challengeId"], "direction": "incoming",
                "opponent": { "kind": "Human", "name": "Ada", "rating": 1500 },
                "phase": "offered", "serverNow": START, "deadlineAt": "2026-09-07T12:05:00Z",
                "myConsent": false, "allowedActions": ["accept", "decline"],
                "settings": { "timeControl": fischer(300, 3), "rated": true, "mode": "classic" },
            })
        );
        assert_eq!(challenge.read(&node, &ada).await.ok()["allowedActions"], json!(["cancel"]));

        let game = challenge.agree(&node, &ada, &bob).await;
        let adas = challenge.read(&node, &ada).await;
        assert_eq!(adas.body["join"]["seat"], sender_plays);
        assert_eq!(adas.body["joinDeadlineAt"], "2026-09-07T12:00:15Z");
        assert!(!adas.text.contains(game.token(sender_plays.other())) && !adas.text.contains(&bob.id.to_string()));
        let state = game.state(&node).await;
        assert_eq!((&state["rated"], &state["timeControl"]), (&json!(true), &fischer(300, 3)));
        game.begin(&node).await;
    }
}

#[tokio::test]
async fn each_party_may_do_only_its_part_and_the_end_is_final() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let (invalid, closed, fine) = ((409, "invalid_transition"), (410, "challenge_closed"), (200, ""));
    let attempts =
        [(&ada, "accept"), (&ada, "decline"), (&bob, "cancel"), (&bob, "accept"), (&bob, "decline"), (&ada, "cancel")];
    for (person, action, reason, afterwards) in [
        (&bob, "accept", None, [fine, invalid, invalid, fine, invalid, invalid]),
        (&bob, "decline", Some("declined"), [closed, closed, closed, closed, fine, closed]),
        (&ada, "cancel", Some("cancelled"), [closed, closed, closed, closed, closed, fine]),
    ] {
        let challenge = Challenge::send(&node, &ada, "Bob").await;
        for (person, action) in &attempts[..3] {
            assert_eq!(challenge.act(&node, person, action).await.refusal(), invalid);
        }
        let settled = challenge.act(&node, person, action).await.ok();
        assert_eq!(settled["closedReason"].as_str(), reason);
        for ((person, action), expected) in attempts.iter().zip(afterwards) {
            assert_eq!(challenge.act(&node, person, action).await.refusal(), expected, "{action} after {reason:?}");
        }
        assert_eq!(challenge.read(&node, person).await.ok(), settled);
    }
    assert_eq!(db.count("chess.games").await, 1);
}

#[tokio::test]
async fn nothing_extends_the_five_minutes_not_even_an_outage() {
    let (db, mut node) = start().await;
    db.disable_sweep().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let challenge = Challenge::send(&node, &ada, "Bob").await;
    let node = node.restart(&db, 200).await;
    db.advance(Duration::from_millis(99_999)).await;
    let again = Challenge::request(&node, &ada, "Bob").await;
    assert_eq!(again.refusal(), (409, "challenge_pending"));
    assert_eq!(again.body["state"]["deadlineAt"], "2026-09-07T12:05:00Z");

    db.advance(Duration::from_millis(1)).await;
    Challenge::send(&node, &bob, "Ada").await;
    let late = challenge.act(&node, &bob, "accept").await;
    assert_eq!((late.refusal(), &late.body["state"]["closedReason"]), ((410, "challenge_closed"), &json!("expired")));
}

#[tokio::test]
async fn an_accept_racing_a_cancel_and_a_decline_leaves_one_winner() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let (ada, bob) = ada_and_bob(&db).await;
    let mut games = 0;
    for round in 0..24 {
        let challenge = Challenge::send(&node, &ada, "Bob").await;
        let mut rivals = [(&bob, "accept"), (&ada, "cancel"), (&bob, "decline")];
        rivals.rotate_left(round % 3);
        let calls =
            rivals.iter().zip([&node, &other, &other]).map(|((who, what), node)| challenge.act(node, who, what));
        let answers = join_all(calls.map(IntoFuture::into_future)).await;
        let winners: Vec<_> = rivals.iter().zip(&answers).filter(|(_, answer)| answer.status == 200).collect();
        assert_eq!(winners.len(), 1, "{answers:?}");
        games += i64::from(winners[0].0.1 == "accept");
        assert_eq!(db.count("chess.games").await, games);
        db.advance_seconds(15 * 60).await;
    }
}

#[tokio::test]
async fn an_accept_that_waits_for_the_lock_past_the_deadline_is_late() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let challenge = Challenge::send(&node, &ada, "Bob").await;
    let holder = hold(&db, "select from challenge.challenges for update").await;
    let accept = tokio::spawn(challenge.act(&node, &bob, "accept").into_future());
    until_waiting_for_a_lock(&db, 1).await;
    db.advance_seconds(300).await;
    holder.batch_execute("commit").await.unwrap();
    assert_eq!(accept.await.unwrap().refusal(), (410, "challenge_closed"));
    assert_eq!(db.count("chess.games").await, 0);
}

#[tokio::test]
async fn a_read_at_the_deadline_waits_for_an_accept_that_is_about_to_commit() {
    let (db, node) = start().await;
    db.disable_sweep().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let challenge = Challenge::send(&node, &ada, "Bob").await;
    let sql = format!(
        "select api.command_challenge(id, '{}', gen_random_uuid(), 'accept', '{{x}}') from challenge.challenges",
        bob.session
    );
    let accept = hold(&db, &sql).await;
    db.advance_seconds(300).await;
    let read = tokio::spawn(challenge.read(&node, &ada).into_future());
    until_waiting_for_a_lock(&db, 1).await;
    accept.batch_execute("commit").await.unwrap();
    assert_eq!(read.await.unwrap().ok()["phase"], "matched");
}

#[tokio::test]
async fn a_repeated_request_does_nothing_twice_even_after_a_rename_and_a_restart() {
    let (db, mut node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let id = Uuid::new_v4();
    let send = |node: &Node, nickname| {
        node.post("/challenges").by(&ada).json(json!({ "requestId": id, "nickname": nickname }))
    };
    let answers = join_all((0..5).map(|_| send(&node, "Bob").into_future())).await;
    assert!(answers.iter().all(|answer| answer.status == 201 && answer.body == answers[0].body), "{answers:?}");
    let challenge = Challenge::of(&answers[0].body);
    node.patch("/auth/me").by(&bob).json(json!({ "nickname": "Robert" })).await.ok();
    assert_eq!(send(&node, "Robert").await.refusal(), (409, "request_id_conflict"));

    let accepted = challenge.act_as(&node, &bob, "accept", id).await.ok();
    let node = node.restart(&db, 0).await;
    assert_eq!(challenge.act_as(&node, &bob, "accept", id).await.ok(), accepted);
    assert_eq!(challenge.act_as(&node, &bob, "decline", id).await.refusal(), (409, "request_id_conflict"));
    assert_eq!(send(&node, "Bob").await.expect(201)["gameId"], accepted["gameId"]);
    assert_eq!((db.count("challenge.challenges").await, db.count("chess.games").await), (1, 1));
}

#[tokio::test]
async fn a_no_show_loses_at_the_gate_and_an_outage_there_aborts() {
    let (db, mut node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    db.fix_draws(0).await;
    let forfeited = Challenge::rated(&node, &ada, "Bob").await.agree(&node, &ada, &bob).await;
    let _bob = forfeited.connect(&node, Black).await;
    db.advance_seconds(15).await;
    assert_eq!(forfeited.over(&node).await, win(Black, "Timeout"));
    assert_eq!(node.get(&forfeited.path("/rematch")).by(&ada).await.ok()["phase"], "available");

    let interrupted = Challenge::rated(&node, &ada, "Bob").await.agree(&node, &ada, &bob).await;
    let node = node.restart(&db, 1).await;
    assert_eq!(interrupted.over(&node).await, no_winner("Aborted"));
    assert_eq!(column(&me(&node, &ada).await["ratings"], "losses"), json!([1]));
}

#[tokio::test]
async fn settings_that_are_no_longer_admissible_make_no_game_and_the_refusal_is_replayed() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    let (challenge, id) = (Challenge::send(&node, &ada, "Bob").await, Uuid::new_v4());
    for limit in [0, 180] {
        db.run(&format!("update chess.time_control_limits set max_increment = {limit}")).await;
        assert_eq!(challenge.act_as(&node, &bob, "accept", id).await.refusal(), (409, "settings_unavailable"));
    }
    db.disable(&ada).await;
    assert_eq!(challenge.act(&node, &bob, "accept").await.refusal(), (409, "settings_unavailable"));
    assert_eq!(challenge.act(&node, &bob, "decline").await.ok()["closedReason"], "declined");
}

#[tokio::test]
async fn only_its_two_parties_see_or_touch_a_challenge() {
    let (db, node) = start().await;
    let ((ada, bob), eve, guest) = (ada_and_bob(&db).await, db.account("Eve").await, db.guest().await);
    let challenge = Challenge::send(&node, &ada, "Bob").await;
    for (person, refusal) in [(&eve, (403, "not_participant")), (&guest, (401, "authentication_required"))] {
        for call in [challenge.read(&node, person), challenge.act(&node, person, "accept")] {
            let answer = call.await;
            assert_eq!((answer.refusal(), answer.body.get("state")), (refusal, None));
        }
    }
    assert!(inbox(&node, &eve).await.is_empty());
    for header in ["origin", "x-dicechess-csrf"] {
        assert_eq!(challenge.act(&node, &bob, "accept").without(header).await.refusal(), (403, "forbidden"));
        assert_eq!(Challenge::request(&node, &eve, "Bob").without(header).await.refusal(), (403, "forbidden"));
    }
    assert_eq!(challenge.act(&node, &bob, "propose").await.refusal(), (400, "invalid_request"));
    let unknown = Challenge(format!("/challenges/{}", Uuid::new_v4()));
    assert_eq!(unknown.act(&node, &bob, "accept").await.refusal(), (404, "not_found"));
    assert_eq!(challenge.read(&node, &bob).await.ok()["phase"], "offered");
}

#[tokio::test]
async fn an_inbox_is_pushed_from_another_node_until_its_session_ends() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let (ada, bob) = ada_and_bob(&db).await;
    let mut adas = other.get("/challenges").by(&ada).events().await;
    assert_eq!(adas.next().await.data["challenges"], json!([]));

    Challenge::send(&node, &bob, "Ada").await;
    assert_eq!(column(&adas.next().await.data["challenges"], "direction"), json!(["incoming"]));
    db.advance_seconds(300).await;
    assert_eq!(column(&adas.next().await.data["challenges"], "closedReason"), json!(["expired"]));

    let challenge = Challenge::send(&node, &ada, "Bob").await;
    let mut single = challenge.read(&other, &ada).events().await;
    challenge.act(&node, &bob, "accept").await.ok();
    let matched = single.until(|state| state["phase"] == "matched").await;
    let pushed = adas.until(|inbox| inbox["challenges"][1]["phase"] == "matched").await;
    assert_eq!(pushed["challenges"][1]["join"]["token"], text(&matched["join"]["token"]));

    db.disable(&ada).await;
    assert_eq!(adas.next().await.name.as_deref(), Some("refused"));
    assert!(adas.next_or_end().await.is_none());
}

#[tokio::test]
async fn a_settled_challenge_leaves_the_inbox_soon_and_the_database_after_a_day() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    Challenge::send(&node, &ada, "Bob").await.act(&node, &bob, "decline").await.ok();
    let accepted = Challenge::send(&node, &ada, "Bob").await;
    let game = accepted.agree(&node, &ada, &bob).await;
    for (seconds, listed) in [(14, 2), (1, 1), (44, 1), (1, 0)] {
        db.advance_seconds(seconds).await;
        assert_eq!((inbox(&node, &ada).await.len(), inbox(&node, &bob).await.len()), (listed, listed));
    }
    db.advance_seconds(24 * 3600).await;
    accepted.read(&node, &ada).await.ok();
    db.advance_seconds(240).await;
    eventually("they are purged", async || db.count("challenge.challenges").await == 0).await;
    game.state(&node).await;
}
