//! The leaderboard, open rooms and rules.

use serde_json::{Value, json};

use crate::support::{
    self, Node, eventually,
    wordpairs::{Party, Player, column},
};

/// Every entry of a list, which `pointer` finds in the document at `path`.
async fn page_through(node: &Node, path: &str, pointer: &str) -> Value {
    let (mut entries, mut query) = (Vec::new(), String::new());
    loop {
        let document = node.get(&format!("{path}{query}")).await.ok();
        let list = document.pointer(pointer).unwrap();
        assert_eq!(list["state"], "ready");
        entries.extend_from_slice(list["entries"].as_array().unwrap());
        let Some(token) = list["nextPage"].as_str() else { return entries.into() };
        query = format!("&page={token}");
    }
}

#[tokio::test]
async fn the_lists_say_whether_they_are_empty_or_unavailable() {
    let (database, node) = support::start().await;
    let landing = node.get("/wordpairs/landing").await.ok();
    assert_eq!([&landing["leaderboard"]["state"], &landing["rooms"]["state"]], ["empty"; 2]);
    assert_eq!((&landing["rules"]["stagePoints"], &landing["you"]), (&json!([5, 3, 2, 1]), &Value::Null));

    let server = revanche::db::Target::parse(&database.cluster.url("postgres")).unwrap().connect().await.unwrap();
    let name = &database.name;
    server.batch_execute(&format!("alter database {name} allow_connections false")).await.unwrap();
    server.execute("select pg_terminate_backend(pid) from pg_stat_activity where datname = $1", &[name]).await.unwrap();
    eventually("the node notices", async || node.get("/wordpairs/rooms").await.ok()["state"] == "unavailable").await;
    let landing = node.get("/wordpairs/landing").await.ok();
    assert_eq!([&landing["leaderboard"]["state"], &landing["rooms"]["state"]], ["unavailable"; 2]);
}

#[tokio::test]
async fn browsing_pages_through_the_open_discoverable_rooms_oldest_first() {
    let party = Party::gather(2, json!({ "capacity": 2, "discoverable": true })).await;
    party.post(0, "/rooms", json!({})).await.ok();
    let mut open = Vec::new();
    for number in 0..5 {
        party.wait(number % 2).await;
        let view = party.post(0, "/rooms", json!({ "discoverable": true })).await.ok();
        open.push((view["serverNow"].to_string(), view["roomId"].as_str().unwrap().to_owned()));
    }
    open.sort();

    let listed = page_through(&party.node, "/wordpairs/rooms?limit=2", "").await;
    assert_eq!(column(&listed, "roomId"), Value::from_iter(open.into_iter().map(|(_, id)| id)));
    party.leave(1).await;
    assert_eq!(party.get(1, "/landing").await.ok()["rooms"]["entries"][0]["roomId"], party.room);
    party.post(1, "/join", json!({ "roomId": party.room })).await.ok();
}

#[tokio::test]
async fn the_leaderboard_pages_by_wins_points_earliest_win_and_id() {
    let (database, node) = support::start().await;
    Player::guests(&node, 40).await;
    database
        .run(
            "update identity.profiles set listed = true;
             insert into match.records (profile_id, matches, wins, points, first_win_at, listed)
             select id, 9, n % 3, n % 2, case when n % 3 > 0 then core.now() + n % 4 * interval '1 ms' else 'infinity' end, true
             from (select id, row_number() over (order by id) n from identity.profiles) p",
        )
        .await;
    let order =
        "select json_agg(profile_id order by wins desc, points desc, first_win_at, profile_id) from match.records";

    let leaders = page_through(&node, "/wordpairs/landing?limit=3", "/leaderboard").await;
    assert_eq!(column(&leaders, "id"), database.value::<Value>(order, &[]).await);
    assert_eq!(column(&leaders, "rank"), Value::from_iter(1..=40));
}

#[tokio::test]
async fn a_guest_is_on_the_leaderboard_only_while_they_choose_to_be() {
    let party = Party::finished(2).await;
    let leaders = async || party.node.get("/wordpairs/landing").await.ok()["leaderboard"]["entries"].take();
    assert_eq!(leaders().await, json!([]));

    party.people[1].edit_profile(&party.node, json!({ "listed": true, "alias": "Robin", "icon": "🦉" })).await.ok();
    let entry = json!({ "rank": 1, "id": party.id(1), "alias": "Robin", "icon": "🦉", "wins": 1, "points": 40 });
    assert_eq!(leaders().await, json!([entry]));
    party.people[1].edit_profile(&party.node, json!({ "listed": false })).await.ok();
    assert_eq!(leaders().await, json!([]));
}

#[tokio::test]
async fn a_returning_player_finds_their_totals_and_their_room() {
    let party = Party::finished(2).await;
    let you = async |who| party.get(who, "/landing").await.ok()["you"].take();
    assert_eq!(you(0).await, json!({ "wins": 1, "points": 40, "matches": 1, "currentRoomId": party.room }));

    party.wait(1).await;
    assert_eq!(party.play_again(0).await["roomId"], you(0).await["currentRoomId"]);
    party.leave(1).await;
    assert_eq!(you(1).await["currentRoomId"], Value::Null);
}

#[tokio::test]
async fn a_malformed_page_or_limit_is_refused() {
    let (_database, node) = support::start().await;
    for route in ["landing", "rooms"] {
        for query in ["page=2", "page=%00", "page=1.1.1.1.zz", "limit=0", "limit=101", "limit=many"] {
            let answer = node.get(&format!("/wordpairs/{route}?{query}")).await;
            assert_eq!(answer.refusal(), (400, "VALIDATION_ERROR"), "{route}?{query}");
        }
    }
}

#[tokio::test]
async fn an_account_is_on_the_leaderboard_unasked_until_it_is_disabled() {
    let mut party = Party::gather(1, json!({})).await;
    let account = party.database.account("Ada").await;
    party.people.push(Player::with_cookie(&party.node, &account.cookie).await);
    party.join(1).await.ok();
    party.play_match().await;
    let leaders = async || column(&party.get(0, "/landing").await.ok()["leaderboard"]["entries"], "id");
    assert_eq!(leaders().await, party.ids(&[1]));

    party.database.disable(&account).await;
    assert_eq!(leaders().await, json!([]));
}
