//! What the node says of itself.

use std::sync::{Arc, LazyLock};

use hyper::StatusCode;
use serde_json::json;

use crate::{
    app::App,
    error::Result,
    http::{self, Policy, Request, Response, Router},
    openapi,
};

pub fn routes(router: &mut Router) {
    router.with(Policy::STATIC).get("/health", health).get("/openapi.json", description);
}

async fn health(app: Arc<App>, _: Request) -> Result<Response> {
    app.standing.require_lease()?;
    Ok(http::json(StatusCode::OK, &json!({ "status": "ok" })))
}

async fn description(_: Arc<App>, _: Request) -> Result<Response> {
    static DOCUMENT: LazyLock<String> = LazyLock::new(|| openapi::document().to_string());
    Ok(http::respond(StatusCode::OK, "application/json", DOCUMENT.as_str()))
}
