//! Signing in against a real OpenID Connect provider.

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    SESSION, clears, is_signed_in, kept,
    provider::{CLIENT_SECRET, PUBLIC_URL, Provider, Return},
    support::{self, Answer, Database, Node, ORIGIN, SECRET, revanche},
};

async fn start() -> (Database, Provider, Node) {
    let (database, provider) = tokio::join!(Database::new(), Provider::start());
    let node = provider.node(&database, &[]).await;
    (database, provider, node)
}

async fn assert_refused(database: &Database, answer: &Answer, status: u16, case: &str) {
    assert_eq!(answer.status, status, "{case}: {}", answer.text);
    assert!(answer.text.contains("Sign-in failed") && answer.set_cookie(SESSION).is_none(), "{case}");
    for table in ["identity.profiles", "identity.subjects", "identity.sessions"] {
        assert_eq!(database.count(table).await, 0, "{case} left a row in {table}");
    }
}

fn login_returning_to(address: &str) -> String {
    format!("/auth/login?{}", serde_urlencoded::to_string([("returnTo", address)]).unwrap())
}

#[tokio::test]
async fn a_sign_in_begun_on_one_node_ends_on_another_and_makes_an_account_that_shows_no_claim() {
    let (database, provider, first) = start().await;
    let second = provider.node(&database, &[]).await;
    assert_eq!(first.get("/auth/options").await.ok(), json!({ "provider": true }));

    let login = first.get("/auth/login").await;
    assert!(login.header("location").unwrap().contains("code_challenge_method=S256"));
    let back = provider.visit(&login, "subject-of-ada").await;
    let answer = back.to(&second).await;

    assert_eq!((answer.status, answer.header("location")), (303, Some(&*format!("{PUBLIC_URL}/"))));
    assert!(clears(&answer, "revanche_sign_in"));
    let cookie = answer.set_cookie(SESSION).unwrap();
    assert_eq!((cookie.http_only(), cookie.secure()), (Some(true), Some(true)));
    assert_eq!(cookie.same_site(), Some(cookie::SameSite::Lax));

    let me = first.get("/auth/me").cookie(&kept(&answer, SESSION)).await.ok();
    assert_eq!((&me["admin"], &me["roles"], &me["games"]), (&json!(false), &json!([]), &json!(0)));
    let profile = first.get("/wordpairs/profile").cookie(&kept(&answer, SESSION)).await.ok();
    let seen = format!("{me}{profile}{}{}", first.log(), second.log());
    for private in ["subject-of-ada", "Real", "real@", CLIENT_SECRET, cookie.value(), &back.parameter("code")] {
        assert!(!seen.contains(private), "{private} is shown or logged");
    }
}

#[tokio::test]
async fn a_subject_has_one_account_even_if_its_first_sign_ins_are_simultaneous() {
    let (database, provider, node) = start().await;
    let mut browsers = Vec::new();
    for subject in ["ada", "ada", "ada", "ada", "bob"] {
        browsers.push(provider.visit(&node.get("/auth/login").await, subject).await);
    }
    let mut ids = Vec::new();
    for answer in join_all(browsers.iter().map(|browser| browser.to(&node))).await {
        ids.push(node.get("/auth/me").cookie(&kept(&answer, SESSION)).await.ok()["id"].clone());
    }
    ids.dedup();
    assert_eq!((ids.len(), database.count("identity.profiles").await), (2, 2));
}

#[tokio::test]
async fn each_bad_token_is_refused_for_its_own_fault_and_creates_nothing() {
    let (database, provider, node) = start().await;
    for (fault, logged) in [
        ("wrong-signature", "Signature verification failed"),
        ("no-signature", "No signature"),
        ("wrong-issuer", "Invalid issuer"),
        ("wrong-audience", "Invalid audience"),
        ("wrong-party", "not issued to this client"),
        ("no-party", "not issued to this client"),
        ("wrong-nonce", "nonce mismatch"),
        ("no-nonce", "missing nonce"),
        ("expired", "Expired"),
        ("no-token", "no ID token"),
    ] {
        let earlier = node.log().len();
        assert_refused(&database, &provider.sign_in(&node, fault).await, 400, fault).await;
        assert!(node.log()[earlier..].contains(logged), "{fault}: {}", &node.log()[earlier..]);
    }
    for sound in ["signed-again", "shared-audience"] {
        assert!(is_signed_in(&node, &kept(&provider.sign_in(&node, sound).await, SESSION)).await);
    }
}

#[tokio::test]
async fn a_code_works_only_once_and_only_in_the_browser_and_with_the_state_that_asked_for_it() {
    let (database, provider, node) = start().await;
    let mine = provider.visit(&node.get("/auth/login").await, "ada").await;
    let theirs = provider.visit(&node.get("/auth/login").await, "bob").await;
    let with = |path: String| Return { path, cookie: mine.cookie.clone() };
    let (state, code) = (mine.parameter("state"), mine.parameter("code"));

    for (case, back) in [
        ("a wrong state", with(mine.path.replace(&state, "another"))),
        ("no state", with(format!("/auth/callback?code={code}"))),
        ("no code", with(format!("/auth/callback?state={state}"))),
        ("the provider's error", with(format!("/auth/callback?state={state}&error=%3Cb%3Eserver_error"))),
        ("another browser's return", with(theirs.path.clone())),
        ("another browser's code", with(mine.path.replace(&code, &theirs.parameter("code")))),
        ("no cookie", Return { path: mine.path.clone(), cookie: "other=1".into() }),
    ] {
        let answer = back.to(&node).await;
        assert_refused(&database, &answer, 400, case).await;
        assert!(!answer.text.contains("server_error"));
    }
    assert_eq!(mine.to(&node).await.status, 303);
    assert_eq!(mine.to(&node).await.status, 400);
    assert_eq!(database.count("identity.sessions").await, 1);
}

#[tokio::test]
async fn the_browser_returns_only_to_the_frontend_or_an_allowed_origin() {
    let (database, provider) = tokio::join!(Database::new(), Provider::start());
    let node = provider.node(&database, &[("REVANCHE_FRONTEND_URL", "https://www.example.com/games/")]).await;
    let long = format!("/{}", "x".repeat(1024));
    for address in [
        "https://elsewhere.example/",
        "//elsewhere.example",
        "/\\elsewhere.example",
        "/\t/elsewhere.example",
        "https://www.example.com@elsewhere.example/",
        "https://www.example.com.elsewhere.example/",
        "http://www.example.com/",
        "blob:https://www.example.com/1",
        "javascript:alert(1)",
        &long,
    ] {
        assert_refused(&database, &node.get(&login_returning_to(address)).await, 400, address).await;
    }

    let allowed = format!("{ORIGIN}/lobby");
    for (address, expected) in
        [("/live/1?a=b;c#é", "https://www.example.com/live/1?a=b;c#%C3%A9"), (&allowed, &allowed)]
    {
        let back = provider.visit(&node.get(&login_returning_to(address)).await, "ada").await;
        assert_eq!(back.to(&node).await.header("location"), Some(expected));
    }

    let mut back = provider.visit(&node.get(&login_returning_to("/kept")).await, "ada").await;
    back.cookie = back.cookie.replace("%2Fkept", "%2F%2Felsewhere.example");
    assert_eq!(back.to(&node).await.header("location"), Some("https://www.example.com/games/"));
}

#[tokio::test]
async fn a_user_who_cancels_at_the_provider_is_back_where_they_were() {
    let (database, provider, node) = start().await;
    let answer = provider.visit(&node.get(&login_returning_to("/lobby")).await, "cancels").await.to(&node).await;
    assert_eq!(answer.header("location"), Some(&*format!("{PUBLIC_URL}/lobby")));
    assert!(answer.set_cookie(SESSION).is_none());
    assert_eq!(database.count("identity.profiles").await, 0);
}

#[tokio::test]
async fn a_public_client_needs_no_secret_and_a_confidential_one_needs_the_right_one() {
    let (database, provider) = tokio::join!(Database::new(), Provider::start());
    let mistaken = provider.node(&database, &[("REVANCHE_OIDC_CLIENT_SECRET", "another")]).await;
    assert_refused(&database, &provider.sign_in(&mistaken, "ada").await, 400, "a wrong secret").await;
    assert!(mistaken.log().contains("invalid_client"));

    let settings = [&provider.settings()[..], &[("REVANCHE_OIDC_CLIENT_ID", "public")]].concat();
    let node = Node::start_with(&database, &settings).await;
    assert!(is_signed_in(&node, &kept(&provider.sign_in(&node, "ada").await, SESSION)).await);
}

#[tokio::test]
async fn a_disabled_account_cannot_sign_in_again() {
    let (database, provider, node) = start().await;
    provider.sign_in(&node, "ada").await.expect(303);
    database.run("select identity.disable(id) from identity.profiles").await;

    let answer = provider.sign_in(&node, "ada").await;
    assert!(answer.status == 403 && answer.text.contains("disabled"), "{answer:?}");
    assert_eq!((database.count("identity.profiles").await, database.count("identity.sessions").await), (1, 0));
}

#[tokio::test]
async fn while_the_provider_is_down_nodes_start_and_only_sign_in_fails() {
    let (database, mut provider, node) = start().await;
    let back = provider.visit(&node.get("/auth/login").await, "ada").await;
    provider.stop().await;

    let late = provider.node(&database, &[]).await;
    assert_refused(&database, &late.get("/auth/login").await, 502, "login").await;
    assert_refused(&database, &back.to(&late).await, 502, "callback").await;
    assert!(is_signed_in(&late, &database.account("Bob").await.cookie).await);
}

#[tokio::test]
async fn without_a_provider_the_client_is_told_so() {
    let (database, node) = support::start().await;
    assert_eq!(node.get("/auth/options").await.ok(), json!({ "provider": false }));
    for path in ["/auth/login", "/auth/callback?code=1&state=2"] {
        assert_refused(&database, &node.get(path).await, 404, path).await;
    }
}

#[tokio::test]
async fn a_node_refuses_provider_settings_that_are_incomplete_or_unsafe() {
    let database = Database::new().await;
    for (flags, advice) in [
        ("--oidc-issuer https://localhost", "--oidc-client-id"),
        ("--oidc-issuer https://localhost --oidc-client-id a", "REVANCHE_PUBLIC_URL"),
        ("--oidc-issuer http://id.invalid --oidc-client-id a", "https"),
    ] {
        let mut serve = revanche();
        serve.args(["serve", "--listen", "127.0.0.1:0"]).args(flags.split(' '));
        let output =
            serve.env("DATABASE_URL", database.node_url()).env("REVANCHE_SECRET", SECRET).output().await.unwrap();
        let said = String::from_utf8_lossy(&output.stderr);
        assert!(!output.status.success() && said.contains(advice), "{flags}: {said}");
    }
}
