//! Dice Chess games.

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use crate::{
    app::App,
    chess::{self, Seat, TimeControl},
    db::Reply,
    error::Result,
    http::{Body, Limit, Policy, Request, Response, Router, canonical_uuid, respond},
    push,
};

/// The list changes with every turn of every game, so a stream of it reads on a timer, not on hints.
const LIST_REFRESH: Duration = Duration::from_secs(2);

pub fn routes(router: &mut Router) {
    router.with(Policy { mutations: Limit::NEW_GAMES, ..Policy::GAMES }).post("/games", create);
    router
        .with(Policy::GAMES)
        .get("/games", list)
        .get("/games/{id}", state)
        .get("/games/{id}/moves", moves)
        .get("/games/{id}/history", history)
        .get("/games/{id}/ws", chess::accept_socket);
}

async fn create(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Fields {
        white: Option<String>,
        black: Option<String>,
        time_control: Option<TimeControl>,
    }

    let Fields { white, black, time_control } = request.json().await?;
    let arguments = json!({
        "session": request.account_session(),
        "white_guest": white.as_deref().and_then(canonical_uuid),
        "black_guest": black.as_deref().and_then(canonical_uuid),
        "time_control": time_control.unwrap_or_default(),
    });
    app.db.command("create_game", Uuid::new_v4(), arguments).await?.edit(|game| {
        let mut tokens = Seat::BOTH.map(|seat| json!({ "seat": seat }));
        tokens.iter_mut().for_each(|access| Seat::add_token(&app.keys, &game["gameId"], access));
        game["tokens"] = json!(tokens);
    })
}

async fn list(app: Arc<App>, request: Request) -> Result<Response> {
    let read = |app: Arc<App>| async move { app.db.read("list_games", Uuid::nil(), json!({})).await };
    push::document_every(LIST_REFRESH, app, request, [], read).await
}

async fn state(app: Arc<App>, request: Request) -> Result<Reply> {
    let mut reply = read(&app, "read_game", request.id()).await?;
    if reply.is_success() {
        reply.body = app.trees.with_inline(&reply.body)?;
    }
    Ok(reply)
}

async fn moves(app: Arc<App>, request: Request) -> Result<Response> {
    let reply = read(&app, "read_roll", request.id()).await?;
    if !reply.is_success() {
        return Ok(reply.into());
    }
    let parts = app.trees.with_whole(&reply.body).await?;
    Ok(respond(reply.status, "application/json", "").map(|_| Body::Parts(parts.into())))
}

async fn history(app: Arc<App>, request: Request) -> Result<Reply> {
    read(&app, "read_history", request.id()).await
}

async fn read(app: &App, name: &str, game: Uuid) -> Result<Reply> {
    app.db.read(name, game, json!({ "game_id": game })).await
}
