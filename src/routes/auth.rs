//! Signing in, through the identity provider or a one-time link, and signing out.

use std::sync::Arc;

use hyper::{Method, StatusCode};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::{
    app::App,
    auth::{
        Attempt, Failure, Subject,
        browser::{Browser, redirect},
        random_credential,
    },
    error::Result,
    http::{self, ACCOUNT_COOKIE, Limit, Policy, Request, Response, Router},
    keys::stored_id,
};

const ATTEMPT_COOKIE: &str = "revanche_sign_in";
const ATTEMPT_SECONDS: i64 = 600;

/// These reads call the provider or write a session.
const SIGN_IN: Policy =
    Policy { reads: Limit::PerMinute { name: "sign-in", identity: 30, address: 300 }, ..Policy::API };

const NO_PROVIDER: &str = "This server has no identity provider. Ask its operator for a sign-in link.";
const NOT_STARTED_HERE: &str = "This sign-in took too long, or was started in another tab or browser. Try again.";

pub fn routes(router: &mut Router) {
    router.with(Policy::STATIC).get("/auth/options", options);
    router.with(SIGN_IN).get("/auth/login", login).get("/auth/callback", callback).get("/auth/link", open_link);
    router.with(Policy::NO_CSRF).post("/auth/logout", logout);
}

async fn options(app: Arc<App>, _: Request) -> Result<Response> {
    Ok(http::json(StatusCode::OK, &json!({ "provider": app.provider.is_some() })))
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Query {
    return_to: Option<String>,
    state: Option<String>,
    code: Option<String>,
    error: Option<String>,
    token: Option<String>,
}

async fn login(app: Arc<App>, request: Request) -> Result<Response> {
    let (browser, Query { return_to, .. }) = (Browser::of(&request, &app.settings), request.query()?);
    let Some(provider) = &app.provider else {
        return Ok(browser.failure(StatusCode::NOT_FOUND, NO_PROVIDER));
    };
    if return_to.as_ref().is_some_and(|return_to| browser.destination(return_to).is_none()) {
        return Ok(browser.failure(StatusCode::BAD_REQUEST, "The address to return to is not one of this site's."));
    }
    let attempt = Attempt::new(return_to);
    let mut response = match provider.authorization_url(&attempt).await {
        Ok(url) => redirect(url.as_str()),
        Err(failure) => return Ok(explain(&browser, failure)),
    };
    browser.set_cookie(&mut response, ATTEMPT_COOKIE, &attempt.to_cookie(), ATTEMPT_SECONDS);
    Ok(response)
}

async fn callback(app: Arc<App>, request: Request) -> Result<Response> {
    let (browser, Query { state, code, error, .. }) = (Browser::of(&request, &app.settings), request.query()?);
    let Some(provider) = &app.provider else {
        return Ok(browser.failure(StatusCode::NOT_FOUND, NO_PROVIDER));
    };
    let attempt = request.cookie(ATTEMPT_COOKIE).and_then(|cookie| Attempt::from_cookie(&cookie));
    let Some(attempt) = attempt.filter(|attempt| state.as_ref() == Some(attempt.state().secret())) else {
        return Ok(browser.failure(StatusCode::BAD_REQUEST, NOT_STARTED_HERE));
    };
    let destination = attempt.return_to.as_ref().and_then(|return_to| browser.destination(return_to));
    let destination = destination.as_ref().map_or(browser.home(), |url| url.as_str());

    let mut response = match (code, error.as_deref()) {
        (Some(code), None) => match provider.identify(&attempt, code).await {
            Ok(Subject { issuer, subject }) => {
                let proof = json!({ "issuer": issuer, "subject": subject });
                sign_in(&app, &request, "sign_in_subject", proof, destination).await?
            }
            Err(failure) => explain(&browser, failure),
        },
        (_, Some("access_denied")) => redirect(destination),
        (_, error) => explain(&browser, Failure::Refused(anyhow::anyhow!("no code: {:.64}", error.unwrap_or("none")))),
    };
    browser.clear_cookie(&mut response, ATTEMPT_COOKIE);
    Ok(response)
}

async fn open_link(app: Arc<App>, request: Request) -> Result<Response> {
    let (browser, Query { token, .. }) = (Browser::of(&request, &app.settings), request.query()?);
    match token {
        // A program that only checks the address must not spend the link.
        _ if request.method() == Method::HEAD => Ok(redirect(browser.home())),
        Some(token) => {
            sign_in(&app, &request, "redeem_link", json!({ "link": stored_id(&token) }), browser.home()).await
        }
        None => Ok(browser.failure(StatusCode::BAD_REQUEST, "This sign-in link is not complete.")),
    }
}

async fn logout(app: Arc<App>, request: Request) -> Result<Response> {
    let session = request.account_session();
    let mut response =
        app.db.command("sign_out", session.unwrap_or_default(), json!({ "session": session })).await?.into();
    Browser::of(&request, &app.settings).clear_cookie(&mut response, ACCOUNT_COOKIE);
    Ok(response)
}

/// Trades `proof` of who this is for a new session, and sends the browser on with its cookie.
async fn sign_in(app: &App, request: &Request, entry_point: &str, mut proof: Value, to: &str) -> Result<Response> {
    let (browser, cookie) = (Browser::of(request, &app.settings), random_credential());
    let session = stored_id(&cookie);
    proof["session"] = json!(session);
    proof["previous_session"] = json!(request.account_session());

    let reply = app.db.command(entry_point, session, proof).await?;
    let document: Value = reply.parse()?;
    let Some(seconds) = document["maxAge"].as_i64() else {
        return Ok(browser.failure(reply.status, document["error"]["message"].as_str().unwrap_or_default()));
    };
    let mut response = redirect(to);
    browser.set_cookie(&mut response, ACCOUNT_COOKIE, &cookie, seconds);
    Ok(response)
}

fn explain(browser: &Browser, failure: Failure) -> Response {
    let (status, reason, cause) = match failure {
        Failure::Unreachable(cause) => (StatusCode::BAD_GATEWAY, "The identity provider cannot be reached.", cause),
        Failure::Refused(cause) => {
            (StatusCode::BAD_REQUEST, "The identity provider did not confirm who you are.", cause)
        }
    };
    tracing::warn!(cause = format!("{cause:#}"), "a sign-in failed");
    browser.failure(status, reason)
}
