//! Creating rooms and getting into them.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{
    Database, Node, text,
    wordpairs::{Party, Player, column},
};

#[tokio::test]
async fn a_new_room_is_private_has_a_code_and_seats_its_creator() {
    let party = Party::gather(1, json!({})).await;
    let view = party.view(0).await;

    assert_eq!(
        (&view["status"], &view["capacity"], &view["discoverable"]),
        (&json!("waiting"), &json!(25), &json!(false))
    );
    assert_eq!(column(&view["players"], "id"), party.ids(&[0]));
    assert_eq!(view["you"]["allowedActions"], json!(["ready", "react", "leave"]));
    assert_eq!(party.code.len(), 8);
    assert!(party.code.chars().all(|character| "0123456789ABCDEFGHJKMNPQRSTVWXYZ".contains(character)));
}

#[tokio::test]
async fn a_capacity_outside_2_to_25_makes_no_room() {
    let party = Party::full(2).await;
    for capacity in [json!(1), json!(26), json!(-3), json!(2.5), json!("4"), json!(1_u64 << 40)] {
        assert_eq!(party.post(0, "/rooms", json!({ "capacity": capacity })).await.refusal(), (400, "VALIDATION_ERROR"));
    }
    assert_eq!(party.database.count("lobby.rooms").await, 1);
}

#[tokio::test]
async fn a_typed_code_forgives_case_spaces_hyphens_and_lookalikes() {
    let mut party = Party::gather(1, json!({})).await;
    party.database.run("update lobby.rooms set code = '011ABXYZ'").await;
    for typed in ["011ABXYZ", "oIl-abxyz", " O1La bxyz\n", "ｏ11a–bxyz"] {
        let who = party.newcomer().await;
        assert_eq!(party.post(who, "/join", json!({ "code": typed })).await.ok()["roomId"], party.room);
    }
}

#[tokio::test]
async fn a_wrong_code_an_expired_code_and_a_private_id_get_one_answer() {
    let mut party = Party::gather(1, json!({})).await;
    let stranger = party.newcomer().await;
    let wrong = party.post(stranger, "/join", json!({ "code": "ZZZZZZZZ" })).await;
    let private = party.post(stranger, "/join", json!({ "roomId": party.room })).await;
    party.leave(0).await;
    party.wait(30 * 60).await;
    let expired = party.join(stranger).await;

    assert_eq!(wrong.refusal(), (404, "NOT_FOUND"));
    assert_eq!((private.status, expired.status), (404, 404));
    assert_eq!([private.text, expired.text], [wrong.text.as_str(); 2]);
}

#[tokio::test]
async fn after_ten_wrong_codes_even_the_right_one_is_refused_but_not_to_a_neighbour() {
    let database = Database::new().await;
    let node = Node::start_with_default_limits(&database, &[]).await;
    let mut party = Party::gather_on(database, node, 1, json!({})).await;
    let (guesser, neighbour) = (party.newcomer().await, party.newcomer().await);
    for _ in 0..11 {
        party.join(0).await.ok();
    }
    for attempt in 0..10 {
        assert_eq!(party.post(guesser, "/join", json!({ "code": format!("ZZZZZZZ{attempt}") })).await.status, 404);
    }

    assert_eq!(party.join(guesser).await.refusal(), (429, "RATE_LIMITED"));
    party.join(neighbour).await.ok();
}

#[tokio::test]
async fn a_hundred_simultaneous_joins_on_two_nodes_seat_exactly_25() {
    let party = Party::gather(1, json!({})).await;
    let other = Node::start(&party.database).await;
    let crowd = Player::guests(&party.node, 100).await;
    let joins = crowd.iter().zip([&party.node, &other].into_iter().cycle());
    let answers =
        join_all(joins.map(|(guest, node)| guest.post(node, "/join", json!({ "code": party.code })).into_future()))
            .await;

    let count = |outcome| answers.iter().filter(|answer| answer.refusal() == outcome).count();
    assert_eq!((count((200, "")), count((409, "ROOM_FULL"))), (24, 76));
    let seats: Vec<i32> = party.database.value("select array_agg(seat order by seat) from lobby.members", &[]).await;
    assert_eq!(seats, Vec::from_iter(1..=25));
}

#[tokio::test]
async fn joining_again_changes_nothing_even_in_a_locked_room() {
    let party = Party::playing(2).await;
    assert_eq!(party.view(1).await, party.join(1).await.ok());
}

#[tokio::test]
async fn a_link_seats_its_holder_and_a_forged_one_does_not() {
    let mut party = Party::gather(2, json!({})).await;
    let (holder, invite, other) = (party.newcomer().await, party.view(0).await, party.view(1).await);
    let (invite, other) = (text(&invite["invite"]), text(&other["invite"]));
    let spliced = format!("{}.{}", other.split_once('.').unwrap().0, invite.split_once('.').unwrap().1);

    for forged in [&spliced, &invite[1..], "", "."] {
        for route in ["/join", "/observe"] {
            assert_eq!(party.post(holder, route, json!({ "invite": forged })).await.refusal(), (404, "NOT_FOUND"));
        }
    }
    assert_eq!(party.post(holder, "/join", json!({ "invite": invite })).await.ok()["you"]["role"], "player");
}

#[tokio::test]
async fn a_link_tells_anyone_whether_to_join_or_observe() {
    let mut party = Party::gather(1, json!({ "capacity": 2 })).await;
    let path = format!("/wordpairs/invitation?invite={}", text(&party.view(0).await["invite"]));
    let open = party.node.get(&path).await.ok();
    assert_eq!((&open["allowedActions"], &open["inviter"]["id"]), (&json!(["join"]), &json!(party.id(0))));

    let second = party.newcomer().await;
    party.join(second).await.ok();
    assert_eq!(party.node.get(&path).await.ok()["allowedActions"], json!(["observe"]));
    assert_eq!(party.node.get(&path).cookie(&party.people[second].cookie).await.ok()["role"], "player");

    party.start_match().await;
    party.leave(0).await;
    let deserted = party.node.get(&path).await.ok();
    assert_eq!((&deserted["allowedActions"], &deserted["inviter"]), (&json!([]), &Value::Null));
}

#[tokio::test]
async fn quick_match_takes_the_oldest_open_room_and_then_opens_one() {
    let mut party = Party::gather(1, json!({})).await;
    let mut rooms = Vec::new();
    for _ in 0..2 {
        party.wait(1).await;
        rooms.push(party.post(0, "/rooms", json!({ "capacity": 2, "discoverable": true })).await.ok()["roomId"].take());
    }
    for room in &rooms {
        let who = party.newcomer().await;
        assert_eq!(party.post(who, "/quick-match", json!({})).await.ok()["roomId"], *room);
    }

    let crowd = Player::guests(&party.node, 20).await;
    let views =
        join_all(crowd.iter().map(async |guest| guest.post(&party.node, "/quick-match", json!({})).await.ok())).await;
    assert!(views.iter().all(|view| view["roomId"] == views[0]["roomId"] && view["discoverable"] == true));
    assert_eq!(party.database.count("lobby.rooms").await, 4);
}

#[tokio::test]
async fn leaving_closes_the_gap_and_the_leaver_sees_no_more() {
    let party = Party::full(4).await;
    let parting = party.leave(1).await;
    assert_eq!(column(&parting["players"], "id"), party.ids(&[0, 2, 3]));
    assert_eq!(
        (&parting["you"]["role"], &parting["code"], parting.get("invite")),
        (&json!("left"), &Value::Null, None)
    );

    assert_eq!(party.look(1).await.refusal(), (403, "NOT_AUTHORIZED"));
    assert_eq!(party.act(1, "leave", json!({})).await.refusal(), (403, "NOT_AUTHORIZED"));
    assert_eq!(column(&party.join(1).await.ok()["players"], "id"), party.ids(&[0, 2, 3, 1]));
}
