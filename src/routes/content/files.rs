//! The whole catalog in and out as CSV.

use std::sync::Arc;

use hyper::header::{CONTENT_DISPOSITION, HeaderValue};
use serde::Deserialize;
use serde_json::{Value, json};
use sha2::{Digest, Sha256};
use tokio::task::spawn_blocking;
use uuid::Uuid;

use super::call;
use crate::{
    app::App,
    catalog,
    db::Reply,
    error::{Error, Result},
    http::{Request, Response, respond},
};

/// Without it, Excel reads a downloaded file in the computer's old code page.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Import {
    command_id: Uuid,
    #[serde(default)]
    dry_run: bool,
}

pub async fn import(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let session = call::session(&request)?;
    let Import { command_id, dry_run } = request.query()?;
    let confirmation = call::read(&app, &request, "confirm_moderator", json!({})).await?;
    if !confirmation.is_success() {
        return Ok(confirmation);
    }

    let file = request.bytes(catalog::MAX_BYTES).await?;
    let parse = move || (hex::encode(Sha256::digest(&file)), json!(catalog::read(&file)));
    let (hash, rows): (String, Value) = spawn_blocking(parse).await.map_err(Error::internal)?;
    let digests = app.keys.digests(&("import_catalog", hash, dry_run));
    let mut arguments = json!({ "session": session, "command_id": command_id, "digests": digests, "dry_run": dry_run });
    arguments["file"] = rows;
    app.db.long_call("import_catalog", arguments).await
}

pub async fn export(app: Arc<App>, request: Request) -> Result<Response> {
    let reply = call::long_read(&app, &request, "export_catalog", json!({})).await?;
    if !reply.is_success() {
        return Ok(reply.into());
    }
    let Reply { status, body } = reply;
    let file =
        spawn_blocking(move || catalog::write(&body)).await.map_err(Error::internal)?.map_err(Error::internal)?;
    let mut response = respond(status, "text/csv; charset=utf-8", [BYTE_ORDER_MARK, &file].concat());
    let disposition = HeaderValue::from_static("attachment; filename=\"wordpairs-catalog.csv\"");
    response.headers_mut().insert(CONTENT_DISPOSITION, disposition);
    Ok(response)
}
