//! A moderator's changes to single pairs and categories.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use super::call::{self, Decision, Draft, Nothing, Search};
use crate::{app::App, db::Reply, error::Result, http::Request};

#[derive(Deserialize, Serialize)]
#[serde(rename_all(deserialize = "camelCase"))]
struct PairFilter {
    search: Option<Search>,
    category_id: Option<Uuid>,
    retired: Option<bool>,
}

#[derive(Deserialize, Serialize)]
struct NewPair {
    reason: String,
    category: String,
    pair: Draft,
}

#[derive(Deserialize, Serialize)]
struct Edit {
    pair: Option<Draft>,
}

pub async fn categories(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read(&app, &request, "list_categories", json!({})).await
}

pub async fn act_on_category(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let target = json!({ "category_id": request.id(), "action": call::action(&request, &["retire", "restore"])? });
    call::command::<Decision<Nothing>>(&app, &mut request, "act_on_category", target).await
}

pub async fn pairs(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read_page::<PairFilter>(&app, &request, "list_pairs").await
}

pub async fn add_pair(app: Arc<App>, mut request: Request) -> Result<Reply> {
    call::command::<NewPair>(&app, &mut request, "add_pair", json!({})).await
}

pub async fn act_on_pair(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let target = json!({ "pair_id": request.id(), "action": call::action(&request, &["edit", "retire", "restore"])? });
    call::command::<Decision<Edit>>(&app, &mut request, "act_on_pair", target).await
}
