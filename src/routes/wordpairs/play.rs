//! What members do in a room.

use std::sync::Arc;

use hyper::{
    StatusCode,
    header::{HeaderValue, RETRY_AFTER},
};
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::command::{Command, Nothing, require_length};
use crate::{
    app::App,
    db::Reply,
    error::Result,
    http::{Request, Response},
};

const ANSWER_CHARACTERS: usize = 200;

#[derive(Deserialize)]
struct Readiness {
    ready: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Choice {
    category_id: Uuid,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    stage_id: Uuid,
    answer: String,
}

#[derive(Deserialize)]
struct Reaction {
    emoji: String,
}

pub async fn leave(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Nothing {}) = Command::read(&mut request).await?;
    command.send_to_room(&app, "leave_room", request.id(), json!({})).await
}

pub async fn ready(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Readiness { ready }) = Command::read(&mut request).await?;
    command.send_to_room(&app, "set_ready", request.id(), json!({ "ready": ready })).await
}

pub async fn choose_category(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Choice { category_id }) = Command::read(&mut request).await?;
    command.send_to_room(&app, "choose_category", request.id(), json!({ "category_id": category_id })).await
}

pub async fn answer(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Answer { stage_id, answer }) = Command::read(&mut request).await?;
    require_length("An answer", &answer, ANSWER_CHARACTERS)?;
    command.send_to_room(&app, "submit_answer", request.id(), json!({ "stage_id": stage_id, "answer": answer })).await
}

pub async fn react(app: Arc<App>, mut request: Request) -> Result<Response> {
    let (command, Reaction { emoji }) = Command::read(&mut request).await?;
    let reply = command.send_to_room(&app, "react", request.id(), json!({ "emoji": emoji })).await?;
    let mut response = Response::from(reply);
    // The router would ask for the minute of an ordinary rate limit.
    if response.status() == StatusCode::TOO_MANY_REQUESTS {
        response.headers_mut().insert(RETRY_AFTER, HeaderValue::from(2));
    }
    Ok(response)
}

pub async fn play_again(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Nothing {}) = Command::read(&mut request).await?;
    command.send_to_room(&app, "play_again", request.id(), json!({})).await
}
