//! The ways into a room.

use std::{net::IpAddr, sync::Arc};

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::{
    command::{Command, Nothing, require_length},
    invite::Invite,
};
use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::{Limit, Request},
    keys::stored_id,
};

const CODE_CHARACTERS: usize = 64;
/// A code counts until it proves right, so the ceiling for an address is also how many may join from it at once.
const WRONG_CODES: Limit = Limit::PerMinute { name: "wrong codes", identity: 10, address: 300 };

#[derive(Deserialize)]
struct Settings {
    capacity: Option<i32>,
    discoverable: Option<bool>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Destination {
    code: Option<String>,
    invite: Option<String>,
    room_id: Option<Uuid>,
}

#[derive(Deserialize)]
struct Link {
    invite: String,
}

pub async fn create(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Settings { capacity, discoverable }) = Command::read(&mut request).await?;
    let lane = command.session;
    command.send(&app, "create_room", lane, json!({ "capacity": capacity, "discoverable": discoverable })).await
}

pub async fn quick_match(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Nothing {}) = Command::read(&mut request).await?;
    command.send(&app, "quick_match", Uuid::nil(), json!({})).await
}

pub async fn join(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Destination { code, invite, room_id }) = Command::read(&mut request).await?;
    let (room_id, invited) = match (code, invite, room_id) {
        (Some(code), None, None) => return join_by_code(&app, command, request.address, &code).await,
        (None, Some(invite), None) => (Invite::verify(&app.keys, &invite)?.room_id, true),
        (None, None, Some(room_id)) => (room_id, false),
        _ => return Err(Error::invalid("Name the room by one of code, invite and roomId.")),
    };
    command.send_to_room(&app, "join_room", room_id, json!({ "invited": invited })).await
}

async fn join_by_code(app: &App, command: Command, address: IpAddr, code: &str) -> Result<Reply> {
    require_length("A code", code, CODE_CHARACTERS)?;
    let session = command.session;
    app.limiter.spend_for_identity(WRONG_CODES, session)?;
    app.limiter.spend_for_address(WRONG_CODES, address)?;

    let outcome = command.send(app, "join_room", stored_id(code), json!({ "code": code })).await;
    if !outcome.as_ref().is_ok_and(|reply| reply.status == StatusCode::NOT_FOUND) {
        app.limiter.refund(WRONG_CODES, address, session);
    }
    outcome
}

pub async fn observe(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let (command, Link { invite }) = Command::read(&mut request).await?;
    let Invite { room_id, inviter_id } = Invite::verify(&app.keys, &invite)?;
    command.send_to_room(&app, "observe_room", room_id, json!({ "inviter_id": inviter_id })).await
}

pub async fn invitation(app: Arc<App>, request: Request) -> Result<Reply> {
    let Invite { room_id, inviter_id } = Invite::verify(&app.keys, &request.query::<Link>()?.invite)?;
    let arguments = json!({ "session": request.session(), "room_id": room_id, "inviter_id": inviter_id });
    app.db.read("get_room_invitation", room_id, arguments).await
}
