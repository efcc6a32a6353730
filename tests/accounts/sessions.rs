//! How a session ends, and what ends with it.

use serde_json::json;
use uuid::Uuid;

use crate::{
    DAY, GUEST, SESSION, clears, is_signed_in,
    support::{self, Database, Events, Node, Person, eventually, text, wordpairs::command},
};

#[tokio::test]
async fn signing_out_ends_that_browsers_session_alone_and_can_be_repeated() {
    let (database, node) = support::start().await;
    let laptop = database.account("Ada").await;
    let phone = database.new_browser(laptop.id).await;

    for _ in 0..2 {
        // As existing clients send it.
        let answer = node.post("/auth/logout").without("x-dicechess-csrf").by(&laptop).await;
        assert!(answer.status == 204 && clears(&answer, SESSION) && answer.set_cookie(GUEST).is_none());
    }
    assert!(!is_signed_in(&node, &laptop.cookie).await && is_signed_in(&node, &phone.cookie).await);
    assert_eq!(node.post("/auth/logout").await.status, 204);
}

#[tokio::test]
async fn a_page_at_another_origin_can_neither_sign_out_nor_rename() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    for call in [node.post("/auth/logout"), node.patch("/auth/me").json(json!({ "nickname": "Eve" }))] {
        assert_eq!(call.header("origin", "https://elsewhere.example").by(&ada).await.refusal(), (403, "forbidden"));
    }
    assert_eq!(node.get("/auth/me").by(&ada).await.ok()["nickname"], "Ada");
}

#[tokio::test]
async fn a_session_expires_after_thirty_days_whether_or_not_it_is_swept() {
    let (database, node) = support::start().await;
    database.run("create or replace function identity.purge(batch integer) returns integer return 0").await;
    let ada = database.account("Ada").await;
    database.advance_seconds(30 * DAY - 1).await;
    assert!(is_signed_in(&node, &ada.cookie).await);
    database.advance_seconds(1).await;
    assert!(!is_signed_in(&node, &ada.cookie).await);
    assert_eq!(node.get("/wordpairs/profile").by(&ada).await.refusal(), (401, "NOT_AUTHENTICATED"));
}

#[tokio::test]
async fn neither_a_guests_cookie_nor_a_stored_hash_signs_anybody_in() {
    let (database, node) = support::start().await;
    let (ada, guest) = (database.account("Ada").await, database.guest().await);
    for cookie in [guest.cookie.clone(), guest.cookie.replace(GUEST, SESSION), format!("{SESSION}={}", ada.session)] {
        assert!(!is_signed_in(&node, &cookie).await, "{cookie}");
    }
}

#[tokio::test]
async fn a_sign_in_that_waits_on_a_disabling_gets_no_session() {
    let (database, node) = support::start().await;
    let (ada, mut operator) = (database.account("Ada").await, database.connect().await);
    let disabling = operator.transaction().await.unwrap();
    disabling.execute("select identity.disable($1)", &[&ada.id]).await.unwrap();

    let (opened, ()) = tokio::join!(
        async { database.value::<bool>("select identity.open_session($1, gen_random_uuid())", &[&ada.id]).await },
        async {
            let waiting = "pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
            eventually("the sign-in waits", async || database.count(waiting).await > 0).await;
            disabling.commit().await.unwrap();
        }
    );
    assert!(!opened && !is_signed_in(&node, &ada.cookie).await);
    assert_eq!(database.count("identity.sessions").await, 0);
}

async fn room_stream(node: &Node, person: &Person) -> Events {
    let room = node.post("/wordpairs/rooms").by(person).json(command(json!({}))).await.ok();
    node.get(&format!("/wordpairs/rooms/{}/events", text(&room["roomId"]))).by(person).events().await
}

#[tokio::test]
async fn signing_out_and_disabling_end_a_wordpairs_stream_on_another_node() {
    let (database, node) = support::start().await;
    let other = Node::start(&database).await;
    let (ada, bob) = (database.account("Ada").await, database.account("Bob").await);
    let streams = [room_stream(&other, &ada).await, room_stream(&other, &bob).await];

    node.post("/auth/logout").by(&ada).await.expect(204);
    database.disable(&bob).await;
    for mut stream in streams {
        stream.until(|data| data["error"]["code"] == "NOT_AUTHENTICATED").await;
        assert!(stream.next_or_end().await.is_none());
    }
}

#[tokio::test]
async fn the_end_of_a_session_is_announced_so_that_no_stream_waits_for_its_refresh() {
    let database = Database::new().await;
    database.run("create table public.heard (topic uuid)").await;
    database
        .run(
            "create or replace function core.announce(topic uuid) returns void
             language sql as 'insert into public.heard values (topic)'",
        )
        .await;
    let (ada, bob) = (database.account("Ada").await, database.account("Bob").await);
    let phone = database.new_browser(bob.id).await;

    database.run(&format!("select api.sign_out('{}')", ada.session)).await;
    database.disable(&bob).await;
    let mut ended = [ada.session, bob.session, phone.session];
    ended.sort();
    assert_eq!(
        database.value::<Vec<Uuid>>("select array(select topic from public.heard order by 1)", &[]).await,
        ended
    );
}

#[tokio::test]
async fn the_sweep_deletes_expired_sessions_and_links_and_the_guests_that_nothing_refers_to() {
    let (database, _node) = support::start().await;
    let (ada, unused, remembered) = (database.account("Ada").await, database.guest().await, database.guest().await);
    database.run(&format!("select identity.issue_link('{}', gen_random_uuid())", ada.id)).await;
    database.run("create table public.keepsakes (profile_id uuid references identity.profiles)").await;
    database.run(&format!("insert into public.keepsakes values ('{}')", remembered.id)).await;

    database.advance_seconds(30 * DAY).await;
    eventually("the account's session goes", async || database.count("identity.sessions").await == 2).await;
    assert_eq!((database.count("identity.links").await, database.count("identity.profiles").await), (0, 3));

    database.advance_seconds(370 * DAY).await;
    eventually("the guests' sessions go", async || database.count("identity.sessions").await == 0).await;
    assert_eq!(database.count(&format!("identity.profiles where id = '{}'", unused.id)).await, 0);
    assert_eq!(database.count("identity.profiles").await, 2);
}
