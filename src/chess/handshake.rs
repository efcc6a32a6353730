//! Who may open a game's socket, and as whom.

use std::sync::Arc;

use hyper_util::rt::TokioIo;
use serde::Deserialize;
use serde_json::json;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        handshake::server::create_response_with_body,
        protocol::{Role, WebSocketConfig},
    },
};

use super::{
    Seat,
    feed::{Credentials, Feed},
    socket,
};
use crate::{
    app::App,
    error::{Error, Result},
    http::{Body, Request, Response, canonical_uuid},
    push::Subscription,
};

/// The longest command is a seed of 256 characters, each written as an escaped surrogate pair.
const FRAME_BYTES: usize = 4096;

#[derive(Deserialize)]
struct Query {
    token: Option<String>,
    guest: Option<String>,
    mode: Option<String>,
}

pub async fn accept_socket(app: Arc<App>, mut request: Request) -> Result<Response> {
    let game = request.id();
    let found = app.db.read("find_game", game, json!({ "game_id": game })).await?;
    if !found.is_success() {
        return Ok(found.into());
    }
    let credentials = credentials(&app, &request)?;
    let response = create_response_with_body(request.inner_mut(), Body::default)
        .map_err(|_| Error::invalid("This address takes a WebSocket handshake."))?;
    let subscription = Subscription::new(&app, request.address, [game].into_iter().chain(credentials.session))?;

    let upgrade = hyper::upgrade::on(request.inner_mut());
    let (address, place) = (request.address, request.place);
    app.tasks.clone().spawn(async move {
        let Ok(connection) = upgrade.await else { return };
        let config = WebSocketConfig::default()
            .read_buffer_size(512)
            .max_frame_size(Some(FRAME_BYTES))
            .max_message_size(Some(FRAME_BYTES));
        let stream = WebSocketStream::from_raw_socket(TokioIo::new(connection), Role::Server, Some(config)).await;
        socket::run(stream, Feed::new(app, game, credentials), subscription, address).await;
        drop(place);
    });
    Ok(response)
}

fn credentials(app: &App, request: &Request) -> Result<Credentials> {
    let Query { token, guest, mode } = request.query()?;
    if mode.as_deref() == Some("spectator") {
        return Ok(Credentials::default());
    }
    let session = request.account_session();
    if session.is_some() {
        request.refuse_foreign_origin(&app.settings)?;
    }
    let token_seat = token.map(|token| Seat::of_token(&app.keys, request.id(), &token).ok_or(Error::NotParticipant));
    Ok(Credentials { token_seat: token_seat.transpose()?, session, guest: guest.as_deref().and_then(canonical_uuid) })
}
