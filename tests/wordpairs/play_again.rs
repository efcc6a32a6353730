//! A finished room's one successor.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{
    Node, text,
    wordpairs::{Party, column},
};

/// The first of these players opens the successor, and the party moves there. Returns the old room's id.
async fn move_on(party: &mut Party, whom: &[usize]) -> String {
    let mut view = Value::Null;
    for who in whom {
        view = party.play_again(*who).await;
    }
    party.code = text(&view["code"]);
    std::mem::replace(&mut party.room, text(&view["roomId"]))
}

#[tokio::test]
async fn simultaneous_requests_on_two_nodes_lead_to_one_room_with_the_same_settings() {
    let party = Party::gather(4, json!({ "capacity": 6, "discoverable": true })).await;
    assert_eq!(party.act(0, "rematch", json!({})).await.refusal(), (409, "CONFLICT"));
    party.play_match().await;
    let (other, path) = (Node::start(&party.database).await, format!("/rooms/{}/rematch", party.room));
    let requests =
        party.people.iter().flat_map(|who| [&party.node, &other].map(|node| who.post(node, &path, json!({}))));
    let views = join_all(requests.map(async |request| request.await.ok())).await;

    let old = party.view(0).await;
    assert!(views.iter().all(|view| view["roomId"] == old["nextRoomId"]));
    assert_eq!((&old["you"]["inNextRoom"], party.database.count("lobby.rooms").await), (&json!(true), 2));
    let next = party.play_again(0).await;
    assert_eq!((&next["capacity"], &next["discoverable"]), (&json!(6), &json!(true)));
    assert_eq!(column(&next["players"], "points"), json!([0, 0, 0, 0]));
}

#[tokio::test]
async fn for_30_seconds_the_successor_admits_only_the_old_roster() {
    let mut party = Party::gather(2, json!({ "discoverable": true })).await;
    party.play_match().await;
    party.leave(1).await;
    move_on(&mut party, &[0]).await;
    let stranger = party.newcomer().await;

    party.wait(29).await;
    assert_eq!(party.join(stranger).await.refusal(), (409, "ROOM_CLOSED"));
    assert_eq!(party.get(stranger, "/rooms").await.ok()["state"], "empty");
    party.join(1).await.ok();
    party.wait(1).await;
    assert_eq!(party.join(stranger).await.ok()["reservation"], Value::Null);
}

#[tokio::test]
async fn the_successor_does_not_lock_until_the_last_player_has_come_or_left() {
    let mut party = Party::finished(3).await;
    let old = move_on(&mut party, &[0, 1]).await;
    party.ready(0).await;
    let view = party.ready(1).await;
    assert_eq!((&view["status"], column(&view["reservation"]["awaited"], "id")), (&json!("waiting"), party.ids(&[2])));

    party.post(2, &format!("/rooms/{old}/leave"), json!({})).await.ok();
    assert_eq!(party.view(0).await["status"], "countdown");
}

#[tokio::test]
async fn after_30_seconds_the_successor_starts_without_a_straggler() {
    let mut party = Party::finished(3).await;
    let old = move_on(&mut party, &[0, 1]).await;
    party.ready(0).await;
    party.ready(1).await;
    party.wait(30).await;

    let late = party.post(2, &format!("/rooms/{old}/rematch"), json!({})).await;
    assert_eq!((late.refusal(), &late.body["state"]["roomId"]), ((409, "ROOM_CLOSED"), &json!(old)));
    assert_eq!(party.view(0).await["status"], "countdown");
}

#[tokio::test]
async fn observers_follow_their_own_player_into_the_successor() {
    let mut party = Party::finished(2).await;
    let (first, second) = (party.observer_of(0).await, party.observer_of(1).await);
    party.play_again(0).await;
    let mut stream = party.look(second).events().await;
    assert_eq!(stream.next().await.data["you"]["inNextRoom"], false);

    move_on(&mut party, &[1]).await;
    assert_eq!(stream.next().await.data["you"]["inNextRoom"], true);
    for (player, observer) in [first, second].into_iter().enumerate() {
        assert_eq!(party.view(observer).await["you"]["following"], party.id(player));
    }
}

#[tokio::test]
async fn an_observer_may_take_a_free_seat_once_the_reservation_ends() {
    let mut party = Party::finished(2).await;
    let observer = party.observer_of(0).await;
    move_on(&mut party, &[0]).await;
    assert_eq!(party.view(observer).await["you"]["allowedActions"], json!(["leave"]));

    party.wait(30).await;
    assert_eq!(party.view(observer).await["you"]["allowedActions"], json!(["join", "leave"]));
    let view = party.post(observer, "/join", json!({ "roomId": party.room })).await.ok();
    assert_eq!((&view["you"]["role"], &view["observerCount"]), (&json!("player"), &json!(0)));
}
