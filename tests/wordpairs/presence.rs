//! Members who fall silent, and rooms that fall out of use.

use serde_json::json;

use crate::{
    support::{
        Node, eventually,
        wordpairs::{Party, column},
    },
    time_left,
};

#[tokio::test]
async fn a_member_with_no_request_for_two_minutes_has_left() {
    let party = Party::full(2).await;
    party.linger(&[0], 119).await;
    assert_eq!(column(&party.view(0).await["players"], "id"), party.ids(&[0, 1]));
    party.wait(1).await;
    assert_eq!(column(&party.view(0).await["players"], "id"), party.ids(&[0]));
}

#[tokio::test]
async fn most_reads_write_nothing_and_each_still_buys_two_minutes() {
    let party = Party::full(2).await;
    let row_versions = "select string_agg(xmin::text, ' ' order by seat) from lobby.members";
    party.wait(1).await;
    let version = party.view(0).await["version"].take();
    let written: String = party.database.value(row_versions, &[]).await;
    for _ in 0..5 {
        party.wait(1).await;
        assert_eq!(party.view(0).await["version"], version);
    }
    assert_eq!(party.database.value::<String>(row_versions, &[]).await, written);

    party.wait(119).await;
    party.view(0).await;
}

#[tokio::test]
async fn an_open_stream_keeps_its_member() {
    let party = Party::full(3).await;
    let (mut views, mut events) = (party.look(1).events().await, party.listen(2).events().await);
    for emoji in ["👍", "😂", "🎉"] {
        party.wait(100).await;
        party.act(0, "reactions", json!({ "emoji": emoji })).await.ok();
        views.until(|view| view["reactions"][0]["emoji"] == emoji).await;
        events.until(|event| event["payload"]["emoji"] == emoji).await;
    }
    assert_eq!(party.players().await, [0, 1, 2]);
}

#[tokio::test]
async fn the_sweep_closes_an_abandoned_room_30_minutes_after_it_emptied() {
    let party = Party::full(2).await;
    party.wait(40 * 60).await;
    let closed = "lobby.rooms where closed_at = created_at + interval '32 min'";
    eventually("the room closes", async || party.database.count(closed).await == 1).await;
    assert_eq!(party.database.count("core.deadlines").await, 0);
}

#[tokio::test]
async fn a_finished_room_closes_after_30_minutes_however_long_they_stay() {
    let party = Party::finished(2).await;
    party.linger(&[0], 30 * 60 - 1).await;
    assert_eq!(party.view(0).await["status"], "finished");
    party.wait(1).await;
    let view = party.view(0).await;
    assert_eq!((&view["status"], column(&view["standings"], "points")), (&json!("closed"), json!([40, 40])));
}

#[tokio::test]
async fn an_outage_removes_nobody_and_the_warning_resumes() {
    let mut party = Party::full(3).await;
    party.ready(0).await;
    party.ready(1).await;
    party.wait(2).await;
    party.node.kill_and_wait(&party.database).await;
    party.wait(3600).await;
    party.database.run("select api.sweep()").await;
    party.node = Node::start(&party.database).await;

    assert_eq!(time_left(&party.view(2).await), 3_000);
    assert_eq!(party.players().await, [0, 1, 2]);
}

#[tokio::test]
async fn one_node_of_two_stopping_pauses_nothing() {
    let party = Party::playing(2).await;
    Node::start(&party.database).await.kill_and_wait(&party.database).await;
    party.wait(15).await;
    let recorded = "core.incidents where kind = 'node_stopped'";
    eventually("the stop is recorded", async || party.database.count(recorded).await == 1).await;

    assert_eq!(time_left(&party.view(0).await), 5_000);
}
