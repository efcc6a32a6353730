//! Nominations and suggestions, and their way through moderation.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::call::{self, Decision, Draft, Nothing};
use crate::{app::App, db::Reply, error::Result, http::Request};

const ACTIONS: [&str; 8] = ["approve", "reject", "appeal", "uphold", "overturn", "curate", "activate", "retire"];

#[derive(Deserialize, Serialize)]
struct Nomination {
    word: String,
}

#[derive(Deserialize, Serialize)]
struct Pairs {
    category: Option<String>,
    #[serde(default)]
    pairs: Vec<Draft>,
}

#[derive(Deserialize, Serialize)]
struct QueueFilter {
    state: Option<State>,
}

#[derive(Deserialize, Serialize)]
#[serde(rename_all = "lowercase")]
enum State {
    Collecting,
    Pending,
    Rejected,
    Appealed,
    Approved,
    Curated,
    Active,
    Retired,
}

pub async fn contributions(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read_page::<Nothing>(&app, &request, "get_contributions").await
}

pub async fn nominate(app: Arc<App>, mut request: Request) -> Result<Reply> {
    call::command::<Nomination>(&app, &mut request, "nominate_word", json!({})).await
}

pub async fn suggest(app: Arc<App>, mut request: Request) -> Result<Reply> {
    call::command::<Pairs>(&app, &mut request, "suggest_category", json!({})).await
}

pub async fn show(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read(&app, &request, "get_case", json!({ "case_id": request.id() })).await
}

pub async fn act(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let target = json!({ "case_id": request.id(), "action": call::action(&request, &ACTIONS)? });
    call::command::<Decision<Pairs>>(&app, &mut request, "act_on_case", target).await
}

pub async fn queue(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read_page::<QueueFilter>(&app, &request, "list_cases").await
}
