//! Views and events, pushed.

use serde_json::{Value, json};

use crate::support::{
    Events, Node, assert_schema,
    wordpairs::{Party, column},
};

async fn take(stream: &mut Events, count: usize) -> Value {
    let mut events = Vec::new();
    for _ in 0..count {
        let event = stream.next().await;
        assert_schema("RoomEvent", &event.data);
        assert_eq!(event.id, Some(event.data["sequence"].to_string()));
        events.push(event.data);
    }
    events.into()
}

#[tokio::test]
async fn events_start_with_a_snapshot_and_resume_unchanged_on_another_node() {
    let party = Party::full(2).await;
    let mut stream = party.listen(0).events().await;
    let snapshot = &take(&mut stream, 1).await[0];
    assert_eq!(
        (&snapshot["type"], column(&snapshot["payload"]["players"], "id")),
        (&json!("snapshot"), party.ids(&[0, 1]))
    );

    party.start_match().await;
    let events = take(&mut stream, 5).await;
    assert_eq!(
        column(&events, "type"),
        json!(["readiness.changed", "holdout.warned", "readiness.changed", "countdown.started", "match.started"])
    );

    let other = Node::start(&party.database).await;
    let resumed = party.people[0].get(&other, &format!("/rooms/{}/events", party.room));
    let mut resumed = resumed.header("last-event-id", &snapshot["sequence"].to_string()).events().await;
    assert_eq!(take(&mut resumed, 5).await, events);
    party.choose().await;
    assert_eq!(take(&mut resumed, 2).await, take(&mut stream, 2).await);
}

#[tokio::test]
async fn a_long_backlog_arrives_whole() {
    let party = Party::full(3).await;
    for turn in 0..210 {
        party.act(0, "ready", json!({ "ready": turn % 2 == 0 })).await.ok();
    }
    let mut stream = party.listen(0).header("last-event-id", "0").events().await;
    assert_eq!(column(&take(&mut stream, 213).await, "version"), Value::from_iter(1..=213));
}

#[tokio::test]
async fn a_stream_that_cannot_resume_gets_a_snapshot() {
    let party = Party::full(3).await;
    let first_event = async |who, seen| party.listen(who).header("last-event-id", seen).events().await.next().await;
    assert_eq!(first_event(0, "1").await.data["type"], "roster.changed");
    assert_eq!(first_event(2, "1").await.data["type"], "snapshot", "from before they arrived");
    assert_eq!(first_event(0, "99").await.data["type"], "snapshot", "from the future");

    party.database.run("delete from core.events where sequence <= 2").await;
    assert_eq!(first_event(0, "1").await.data["type"], "snapshot", "purged");
    assert_eq!(party.listen(0).header("last-event-id", "soon").await.refusal(), (400, "VALIDATION_ERROR"));
}

#[tokio::test]
async fn a_deadline_reaches_the_streams_with_no_request() {
    let party = Party::playing(2).await;
    let mut views = party.look(0).events().await;
    assert_eq!(views.next().await.data, party.view(0).await);
    party.wait(20).await;
    assert_eq!(views.next().await.data["match"]["stage"], 2);
}

#[tokio::test]
async fn leaving_or_removal_ends_the_streams_and_a_stranger_gets_none() {
    let mut party = Party::full(4).await;
    let stranger = party.newcomer().await;
    assert_eq!(party.listen(stranger).await.refusal(), (403, "NOT_AUTHORIZED"));

    let streams = [party.listen(2).events().await, party.look(3).events().await];
    party.leave(2).await;
    party.ready(0).await;
    party.ready(1).await;
    party.wait(5).await;
    for mut stream in streams {
        stream.until(|data| data["error"]["code"] == "NOT_AUTHORIZED").await;
        assert!(stream.next_or_end().await.is_none());
    }
}

#[tokio::test]
async fn a_new_alias_shows_in_the_room_at_once_and_keeps_the_score() {
    let party = Party::playing(2).await;
    party.solve(1).await;
    let mut views = party.look(0).events().await;
    party.people[1].edit_profile(&party.node, json!({ "alias": "Robin" })).await.ok();
    assert_eq!(views.until(|view| view["players"][1]["alias"] == "Robin").await["players"][1]["points"], 5);
}

#[tokio::test]
async fn disabling_an_account_ends_its_stream() {
    let party = Party::gather(1, json!({})).await;
    let account = party.database.account("Ada").await;
    party.join(0).by(&account).await.ok();
    let mut stream = party.listen(0).by(&account).events().await;

    party.database.disable(&account).await;
    stream.until(|data| data["error"]["code"] == "NOT_AUTHENTICATED").await;
    assert!(stream.next_or_end().await.is_none());
}

#[tokio::test]
async fn subscribers_hear_that_a_holdout_is_no_longer_warned() {
    let party = Party::full(2).await;
    party.ready(0).await;
    let mut stream = party.listen(1).events().await;
    party.act(0, "ready", json!({ "ready": false })).await.ok();

    let events = take(&mut stream, 3).await;
    assert_eq!(column(&events, "type"), json!(["snapshot", "readiness.changed", "holdout.cancelled"]));
    assert_eq!(events[2]["deadlineAt"], Value::Null);
}
