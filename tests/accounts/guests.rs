//! `POST /auth/guest`.

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    DAY, GUEST, SESSION, clears, kept,
    support::{self, Database, Node},
};

#[tokio::test]
async fn a_guest_gets_a_generated_profile_that_lasts_as_long_as_they_keep_coming() {
    let (database, node) = support::start().await;
    let first = node.post("/auth/guest").await;
    let (cookie, flags) = (kept(&first, GUEST), first.set_cookie(GUEST).unwrap());
    assert_eq!((flags.http_only(), flags.same_site()), (Some(true), Some(cookie::SameSite::Lax)));
    assert_eq!(flags.max_age().unwrap().whole_days(), 400);
    let profile = first.ok();
    assert_eq!((&profile["kind"], &profile["listed"]), (&json!("guest"), &json!(false)));
    assert!(profile["icons"].as_array().unwrap().contains(&profile["icon"]));

    for _ in 0..2 {
        database.advance_seconds(399 * DAY).await;
        let again = node.post("/auth/guest").cookie(&cookie).await;
        assert_eq!((kept(&again, GUEST), again.ok()), (cookie.clone(), profile.clone()));
    }
    database.advance_seconds(401 * DAY).await;
    assert_ne!(node.post("/auth/guest").cookie(&cookie).await.ok()["id"], profile["id"]);
}

#[tokio::test]
async fn a_cookie_that_is_no_guests_is_replaced_and_never_adopted_or_renewed() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    for cookie in [format!("{GUEST}=made-up"), ada.cookie.replace(SESSION, GUEST)] {
        let answer = node.post("/auth/guest").cookie(&cookie).await;
        assert_ne!(kept(&answer, GUEST), cookie);
        assert_eq!(answer.ok()["kind"], "guest");
    }
}

#[tokio::test]
async fn an_account_outranks_the_browsers_guest_until_its_session_dies() {
    let (database, node) = support::start().await;
    let (ada, guest) = (database.account("Ada").await, database.guest().await);
    let both = format!("{}; {}", guest.cookie, ada.cookie);

    let answer = node.post("/auth/guest").cookie(&both).await;
    assert!(answer.header("set-cookie").is_none());
    assert_eq!(answer.ok()["id"], json!(ada.id));
    assert_eq!(node.get("/wordpairs/profile").cookie(&both).await.ok()["id"], json!(ada.id));

    database.disable(&ada).await;
    let answer = node.post("/auth/guest").cookie(&both).await;
    assert!(clears(&answer, SESSION));
    assert_eq!((kept(&answer, GUEST), &answer.body["id"]), (guest.cookie, &json!(guest.id)));
}

#[tokio::test]
async fn a_cookie_is_secure_behind_a_proxy_that_speaks_https() {
    let (_database, node) = support::start().await;
    let answer = node.post("/auth/guest").header("x-forwarded-proto", "https").await;
    assert_eq!(answer.set_cookie(GUEST).unwrap().secure(), Some(true));
}

#[tokio::test]
async fn only_the_sites_own_pages_make_guests() {
    let (database, node) = support::start().await;
    for missing in ["origin", "x-dicechess-csrf"] {
        assert_eq!(node.post("/auth/guest").without(missing).await.refusal(), (403, "forbidden"));
    }
    assert_eq!(database.count("identity.profiles").await, 0);
}

#[tokio::test]
async fn one_address_makes_six_hundred_guests_a_minute_and_no_more() {
    let database = Database::new().await;
    let node = Node::start_with_default_limits(&database, &[]).await;
    for _ in 0..12 {
        let class = join_all((0..50).map(|_| node.post("/auth/guest").into_future())).await;
        assert!(class.iter().all(|answer| answer.status == 200));
    }
    assert_eq!(node.post("/auth/guest").await.refusal(), (429, "rate_limited"));
    assert_eq!(database.count("identity.profiles").await, 600);
}
