//! From a waiting room to a match.

use std::time::Duration;

use serde_json::{Value, json};

use crate::{
    support::wordpairs::{Party, column},
    time_left,
};

#[tokio::test]
async fn the_last_to_be_ready_starts_the_countdown_and_locks_the_roster() {
    let mut party = Party::gather(2, json!({})).await;
    let latecomer = party.newcomer().await;
    party.ready(0).await;
    let view = party.ready(1).await;
    assert_eq!((&view["status"], time_left(&view), &view["holdout"]), (&json!("countdown"), 10_000, &Value::Null));

    assert_eq!(party.join(latecomer).await.refusal(), (409, "ROOM_CLOSED"));
    assert_eq!(party.act(0, "ready", json!({ "ready": false })).await.refusal(), (409, "CONFLICT"));
    party.database.advance(Duration::from_millis(9_999)).await;
    assert_eq!(party.view(0).await["status"], "countdown");
    party.database.advance(Duration::from_millis(1)).await;
    assert_eq!(party.view(0).await["match"]["phase"], "choosing");
}

#[tokio::test]
async fn one_ready_player_is_not_enough_whoever_observes() {
    let mut party = Party::full(2).await;
    let observer = party.observer_of(0).await;
    party.leave(observer).await;
    party.ready(0).await;
    party.leave(1).await;

    let view = party.view(0).await;
    assert_eq!(
        (&view["status"], &view["deadlineAt"], &view["holdout"]),
        (&json!("waiting"), &Value::Null, &Value::Null)
    );
}

#[tokio::test]
async fn the_countdown_starts_when_the_only_unready_player_leaves() {
    let party = Party::full(3).await;
    party.ready(0).await;
    party.ready(1).await;
    assert_eq!(party.leave(2).await["status"], "countdown");
}

#[tokio::test]
async fn a_larger_room_starts_without_its_holdout_and_gives_the_seat_to_nobody() {
    let mut party = Party::full(3).await;
    let observer = party.observer_of(2).await;
    party.ready(0).await;
    assert_eq!(party.ready(1).await["holdout"], json!({ "playerId": party.id(2), "removes": true }));

    party.wait(7).await;
    let view = party.view(observer).await;
    assert_eq!((&view["status"], time_left(&view)), (&json!("countdown"), 8_000));
    assert_eq!(column(&view["players"], "id"), party.ids(&[0, 1]));
    assert_eq!(party.act(2, "ready", json!({ "ready": true })).await.refusal(), (403, "NOT_AUTHORIZED"));
}

#[tokio::test]
async fn a_room_of_two_keeps_its_holdout_and_waits() {
    let party = Party::full(2).await;
    assert_eq!(party.ready(0).await["holdout"], json!({ "playerId": party.id(1), "removes": false }));
    party.wait(5).await;

    let view = party.view(1).await;
    assert_eq!(
        (&view["status"], &view["holdout"], &view["deadlineAt"]),
        (&json!("waiting"), &Value::Null, &Value::Null)
    );
    assert_eq!(party.ready(1).await["status"], "countdown");
}

#[tokio::test]
async fn a_warning_runs_on_through_changes_that_leave_the_same_holdout() {
    let mut party = Party::full(4).await;
    for who in 0..3 {
        party.ready(who).await;
    }
    party.wait(3).await;
    let observer = party.observer_of(0).await;
    party.leave(observer).await;
    party.act(0, "reactions", json!({ "emoji": "👀" })).await.ok();
    party.ready(0).await;
    party.leave(2).await;

    assert_eq!(time_left(&party.view(0).await), 2_000);
}

#[tokio::test]
async fn the_deadline_of_a_replaced_warning_does_nothing() {
    let party = Party::full(3).await;
    party.ready(0).await;
    party.ready(1).await;
    party.wait(3).await;
    party.act(1, "ready", json!({ "ready": false })).await.ok();
    let warned_anew = party.ready(1).await;
    party.wait(4).await;

    let view = party.view(2).await;
    assert_eq!((&view["version"], time_left(&view)), (&warned_anew["version"], 1_000));
}

#[tokio::test]
async fn a_ready_that_waited_for_the_lock_past_the_deadline_is_late() {
    let party = Party::full(3).await;
    party.ready(0).await;
    party.ready(1).await;
    let holder = party.database.connect().await;
    holder.batch_execute("begin; select from lobby.rooms for update").await.unwrap();

    let ready = tokio::spawn(party.act(2, "ready", json!({ "ready": true })).into_future());
    let waiting = "pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    crate::support::eventually("the command waits", async || party.database.count(waiting).await > 0).await;
    party.wait(5).await;
    holder.batch_execute("commit").await.unwrap();

    assert_eq!(ready.await.unwrap().refusal(), (403, "NOT_AUTHORIZED"));
    assert_eq!(party.players().await, [0, 1]);
}

#[tokio::test]
async fn thirty_quiet_seconds_prompt_everyone_once() {
    let mut party = Party::full(3).await;
    party.wait(20).await;
    party.ready(0).await;
    party.wait(29).await;
    party.observer_of(0).await;
    assert_eq!(party.view(0).await["idlePrompt"], false);

    party.wait(1).await;
    let prompted = party.view(1).await;
    assert_eq!(prompted["idlePrompt"], true);
    party.wait(60).await;
    assert_eq!(party.view(1).await["version"], prompted["version"]);
    assert_eq!(party.act(0, "ready", json!({ "ready": false })).await.ok()["idlePrompt"], false);
}

#[tokio::test]
async fn a_countdown_that_ends_with_one_player_closes_the_room() {
    let mut party = Party::full(2).await;
    let observer = party.observer_of(0).await;
    party.ready(0).await;
    party.ready(1).await;
    assert_eq!(party.leave(1).await["status"], "countdown");
    assert_eq!(party.view(observer).await["you"]["role"], "observer");

    party.wait(10).await;
    let view = party.view(0).await;
    assert_eq!((&view["status"], &view["you"]["allowedActions"]), (&json!("closed"), &json!([])));
    assert_eq!(party.act(0, "ready", json!({ "ready": true })).await.refusal(), (409, "ROOM_CLOSED"));
}
