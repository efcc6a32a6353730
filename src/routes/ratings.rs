//! What games leave behind: rating changes, the leaderboard, and an account's own record.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::{Policy, Request, Router},
};

const DEFAULT_PAGE_SIZE: u32 = 50;
const MAX_PAGE_SIZE: u32 = 100;

/// Existing clients send a parameter that they have no value for as an empty one.
#[derive(Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Category {
    Bullet,
    Blitz,
    #[default]
    #[serde(alias = "")]
    Rapid,
}

#[derive(Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    #[default]
    #[serde(alias = "")]
    All,
    Players,
    Bots,
}

pub fn routes(router: &mut Router) {
    router.with(Policy::GAMES).get("/games/{id}/rating", rating).get("/games/mine", own_games);
    router.with(Policy::API).get("/leaderboard", leaderboard);
}

async fn rating(app: Arc<App>, request: Request) -> Result<Reply> {
    app.db.read("read_game_rating", request.id(), json!({ "game_id": request.id() })).await
}

async fn leaderboard(app: Arc<App>, request: Request) -> Result<Reply> {
    #[derive(Default, Deserialize)]
    #[serde(default)]
    struct Query {
        category: Category,
        kind: Kind,
    }

    let (Query { category, kind }, (page, size)) = (request.query()?, page(&request)?);
    let arguments = json!({ "category": category, "bots": kind == Kind::Bots, "page": page, "size": size });
    app.db.read("read_leaderboard", Uuid::nil(), arguments).await
}

async fn own_games(app: Arc<App>, request: Request) -> Result<Reply> {
    let session = request.account_session().ok_or(Error::Unauthenticated)?;
    let (page, size) = page(&request)?;
    app.db.read("list_own_games", session, json!({ "session": session, "page": page, "size": size })).await
}

/// The page's token, and its size.
fn page(request: &Request) -> Result<(Option<String>, u32)> {
    #[derive(Deserialize)]
    struct Query {
        page: Option<String>,
        limit: Option<u32>,
    }

    let Query { page, limit } = request.query()?;
    match limit.unwrap_or(DEFAULT_PAGE_SIZE) {
        size @ 1..=MAX_PAGE_SIZE => Ok((page.filter(|page| !page.is_empty()), size)),
        _ => Err(Error::invalid(format!("`limit` must be from 1 to {MAX_PAGE_SIZE}."))),
    }
}
