//! Accounts, guests and sessions, and what an account means for a seat.

#[path = "../support/mod.rs"]
mod support;

mod commands;
mod guests;
mod names;
mod profiles;
mod provider;
mod seats;
mod sessions;
mod sign_in;

use support::{Answer, Node};

const DAY: u64 = 24 * 60 * 60;
const SESSION: &str = "revanche_session";
const GUEST: &str = "revanche_guest";

/// The cookie that an answer sets, as a browser would send it back.
#[track_caller]
fn kept(answer: &Answer, name: &str) -> String {
    let cookie = answer.set_cookie(name).unwrap_or_else(|| panic!("no {name} in {answer:?}"));
    assert!(cookie.max_age().unwrap().is_positive(), "{name} is cleared");
    cookie.stripped().to_string()
}

fn clears(answer: &Answer, name: &str) -> bool {
    answer.set_cookie(name).is_some_and(|cookie| cookie.max_age().unwrap().is_zero())
}

async fn is_signed_in(node: &Node, cookie: &str) -> bool {
    let answer = node.get("/auth/me").cookie(cookie).await;
    assert!(matches!(answer.refusal(), (200, "") | (401, "authentication_required")), "{answer:?}");
    answer.status == 200
}
