//! What a visitor sees before they are in a room.

use std::sync::Arc;

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::{self, Request, Response},
};

const PAGE_SIZE: u32 = 20;
const MAX_PAGE_SIZE: u32 = 100;

#[derive(Deserialize)]
struct Paging {
    page: Option<String>,
    limit: Option<u32>,
}

pub async fn landing(app: Arc<App>, request: Request) -> Result<Response> {
    let mut arguments = paging(&request)?;
    arguments["session"] = json!(request.session());
    let outcome = app.db.read("get_landing", request.session().unwrap_or_default(), arguments).await;
    or_unavailable(outcome, |list| json!({ "leaderboard": list, "rooms": list, "rules": null, "you": null }))
}

pub async fn browse(app: Arc<App>, request: Request) -> Result<Response> {
    or_unavailable(app.db.read("browse_rooms", Uuid::nil(), paging(&request)?).await, |list| list)
}

fn paging(request: &Request) -> Result<Value> {
    let Paging { page, limit } = request.query()?;
    match limit.unwrap_or(PAGE_SIZE) {
        size @ 1..=MAX_PAGE_SIZE => Ok(json!({ "page": page, "size": size })),
        _ => Err(Error::invalid(format!("A page has 1 to {MAX_PAGE_SIZE} entries."))),
    }
}

/// Without the database the page is still served, and its lists say that they are unavailable, not empty.
fn or_unavailable(outcome: Result<Reply>, document: impl FnOnce(Value) -> Value) -> Result<Response> {
    match outcome {
        Err(Error::Unavailable | Error::Exhausted) => {
            let list = json!({ "state": "unavailable", "entries": [], "nextPage": null });
            Ok(http::json(StatusCode::OK, &document(list)))
        }
        outcome => outcome.map(Into::into),
    }
}
