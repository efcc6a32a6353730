//! The audit, and offensive names.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::json;
use uuid::Uuid;

use super::call::{self, Decision, Nothing, Search};
use crate::{app::App, db::Reply, error::Result, http::Request};

#[derive(Deserialize, Serialize)]
#[serde(rename_all(deserialize = "camelCase"))]
struct AuditFilter {
    target_id: Option<Uuid>,
}

#[derive(Deserialize, Serialize)]
struct ProfileFilter {
    search: Search,
}

pub async fn audit(app: Arc<App>, request: Request) -> Result<Reply> {
    call::read_page::<AuditFilter>(&app, &request, "list_audit").await
}

/// It may read every profile, which for millions takes longer than an ordinary call may.
pub async fn find_profiles(app: Arc<App>, request: Request) -> Result<Reply> {
    call::long_read(&app, &request, "find_profiles", call::page_arguments::<ProfileFilter>(&request)?).await
}

pub async fn reset_names(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let target = json!({ "profile_id": request.id() });
    call::command::<Decision<Nothing>>(&app, &mut request, "reset_names", target).await
}
