//! How a content route reaches its entry point.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::Request,
};

/// Three pairs of the greatest length, in any script.
const BODY_BYTES: usize = 64 * 1024;
const DEFAULT_PAGE: u8 = 20;
const LARGEST_PAGE: u8 = 100;

#[derive(Deserialize, Serialize)]
#[serde(deny_unknown_fields)]
pub struct Draft {
    prompt: String,
    answer: String,
    #[serde(default)]
    alternatives: Vec<String>,
    #[serde(default)]
    hints: Vec<String>,
}

/// What every decision has, and what its kind adds.
#[derive(Deserialize, Serialize)]
#[serde(rename_all(deserialize = "camelCase"))]
pub struct Decision<T> {
    expected_version: i32,
    reason: String,
    #[serde(flatten)]
    more: T,
}

#[derive(Deserialize, Serialize)]
pub struct Nothing {}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body<T> {
    command_id: Uuid,
    #[serde(flatten)]
    fields: T,
}

#[derive(Deserialize)]
struct Paging {
    page: Option<Uuid>,
    limit: Option<u8>,
}

pub fn session(request: &Request) -> Result<Uuid> {
    request.session().ok_or(Error::Unauthenticated)
}

/// The path's `{action}`. Any other word makes it an address that does not exist.
pub fn action(request: &Request, known: &[&'static str]) -> Result<&'static str> {
    known.iter().copied().find(|&action| request.parameter("action") == Some(action)).ok_or(Error::NotFound)
}

/// The fields of the body, a `T`, and those of `target` are the entry point's arguments.
pub async fn command<T: DeserializeOwned + Serialize>(
    app: &App,
    request: &mut Request,
    entry_point: &str,
    target: Value,
) -> Result<Reply> {
    let session = session(request)?;
    let Body::<T> { command_id, fields } = request.json_within(BODY_BYTES).await?;
    let arguments = joined(json!(fields), target);
    let digests = app.keys.digests(&(entry_point, &arguments));
    let envelope = json!({ "session": session, "command_id": command_id, "digests": digests });
    app.db.command(entry_point, session, joined(arguments, envelope)).await
}

pub async fn read(app: &App, request: &Request, entry_point: &str, arguments: Value) -> Result<Reply> {
    let session = session(request)?;
    app.db.read(entry_point, session, joined(arguments, json!({ "session": session }))).await
}

/// A read that may take seconds. Only a moderator gets as far as waiting for its turn.
pub async fn long_read(app: &App, request: &Request, entry_point: &str, arguments: Value) -> Result<Reply> {
    let confirmation = read(app, request, "confirm_moderator", json!({})).await?;
    if !confirmation.is_success() {
        return Ok(confirmation);
    }
    app.db.long_call(entry_point, joined(arguments, json!({ "session": session(request)? }))).await
}

pub async fn read_page<T: DeserializeOwned + Serialize>(app: &App, request: &Request, list: &str) -> Result<Reply> {
    read(app, request, list, page_arguments::<T>(request)?).await
}

/// The fields of the query, a `T`, filter the list.
pub fn page_arguments<T: DeserializeOwned + Serialize>(request: &Request) -> Result<Value> {
    let Paging { page, limit } = request.query()?;
    let size = limit.unwrap_or(DEFAULT_PAGE);
    if !(1..=LARGEST_PAGE).contains(&size) {
        return Err(Error::invalid(format!("The limit is 1 to {LARGEST_PAGE}.")));
    }
    Ok(joined(json!(request.query::<T>()?), json!({ "page": page, "page_size": size })))
}

/// Text to look for, short enough to be part of a prompt or a name.
#[derive(Deserialize, Serialize)]
#[serde(try_from = "String")]
pub struct Search(String);

impl TryFrom<String> for Search {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text.chars().count() <= 200 { Ok(Self(text)) } else { Err("a search has at most 200 characters") }
    }
}

fn joined(mut arguments: Value, more: Value) -> Value {
    if let (Value::Object(arguments), Value::Object(more)) = (&mut arguments, more) {
        arguments.extend(more);
    }
    arguments
}
