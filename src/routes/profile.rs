//! One's own account, and one's own Wordpairs profile as an account or a guest.

use std::sync::Arc;

use hyper::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    app::App,
    auth::{browser::Browser, random_credential},
    db::Reply,
    error::{Error, Result},
    http::{self, ACCOUNT_COOKIE, GUEST_COOKIE, Limit, Policy, Request, Response, Router},
    keys::stored_id,
};

/// Each request without a cookie makes a profile.
const GUESTS: Policy =
    Policy { mutations: Limit::PerMinute { name: "guests", identity: 60, address: 600 }, ..Policy::API };

pub fn routes(router: &mut Router) {
    router.with(Policy::NO_CSRF).get("/auth/me", account).patch("/auth/me", rename);
    router.with(GUESTS).post("/auth/guest", admit_guest);
    router.with(Policy::WORDPAIRS).get("/wordpairs/profile", profile).patch("/wordpairs/profile", update_profile);
}

async fn account(app: Arc<App>, request: Request) -> Result<Reply> {
    let session = request.account_session().ok_or(Error::Unauthenticated)?;
    app.db.read("get_account", session, json!({ "session": session })).await
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Rename {
    nickname: String,
}

async fn rename(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let session = request.account_session().ok_or(Error::Unauthenticated)?;
    let Rename { nickname } = request.json().await?;
    app.db.command("rename_account", session, json!({ "session": session, "nickname": nickname })).await
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Admitted {
    profile: Value,
    is_new: bool,
    max_age: i64,
}

async fn admit_guest(app: Arc<App>, request: Request) -> Result<Response> {
    let (held, fresh) = (request.cookie(GUEST_COOKIE), random_credential());
    let sessions = json!({
        "account_session": request.account_session(),
        "guest_session": held.as_deref().map(stored_id),
        "new_session": stored_id(&fresh),
    });
    let Admitted { profile, is_new, max_age } =
        app.db.command("admit_guest", stored_id(&fresh), sessions).await?.parse()?;

    let (browser, mut response) = (Browser::of(&request, &app.settings), http::json(StatusCode::OK, &profile));
    if profile["kind"] == "guest" {
        browser.set_cookie(&mut response, GUEST_COOKIE, &held.filter(|_| !is_new).unwrap_or(fresh), max_age);
        // It is dead, and would outrank the guest's cookie on every Wordpairs route.
        if request.account_session().is_some() {
            browser.clear_cookie(&mut response, ACCOUNT_COOKIE);
        }
    }
    Ok(response)
}

async fn profile(app: Arc<App>, request: Request) -> Result<Reply> {
    let session = request.session().ok_or(Error::Unauthenticated)?;
    app.db.read("get_profile", session, json!({ "session": session })).await
}

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields, rename_all(deserialize = "camelCase"))]
struct UpdateProfile {
    command_id: Uuid,
    expected_version: Option<i32>,
    alias: Option<String>,
    icon: Option<String>,
    listed: Option<bool>,
}

async fn update_profile(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let session = request.session().ok_or(Error::Unauthenticated)?;
    let mut arguments = json!(request.json::<UpdateProfile>().await?);
    arguments["digests"] = json!(app.keys.digests(&("update_profile", &arguments)));
    arguments["session"] = json!(session);
    app.db.command("update_profile", session, arguments).await
}
