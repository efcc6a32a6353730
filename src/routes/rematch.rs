//! Rematch contract v1.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use uuid::fmt::Hyphenated;

use crate::{
    app::App,
    chess::Seat,
    db::Reply,
    error::{Error, Result},
    http::{Limit, Policy, Request, Response, Router},
    push,
};

const BODY_BYTES: usize = 1024;
const ACTIONS: [&str; 4] = ["propose", "accept", "decline", "cancel"];

#[derive(Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
struct Command {
    request_id: Hyphenated,
    action: String,
}

pub fn routes(router: &mut Router) {
    router
        .with(Policy::REMATCH)
        .get("/games/{id}/rematch", read)
        .post("/games/{id}/rematch", command)
        .get("/games/{id}/continuation", continuation);
}

async fn continuation(app: Arc<App>, request: Request) -> Result<Response> {
    let game = request.id();
    let read =
        move |app: Arc<App>| async move { app.db.read("read_continuation", game, json!({ "game_id": game })).await };
    push::document(app, request, [game], read).await
}

async fn read(app: Arc<App>, request: Request) -> Result<Response> {
    let (game, session) = (request.id(), request.account_session());
    let caller = caller(&app, &request, Limit::RematchReads)?;
    let read = move |app: Arc<App>| {
        let arguments = caller.clone();
        async move { with_token(&app, app.db.read("read_rematch", game, arguments).await?) }
    };
    push::document(app, request, [Some(game), session].into_iter().flatten(), read).await
}

async fn command(app: Arc<App>, mut request: Request) -> Result<Reply> {
    let mut arguments = caller(&app, &request, Limit::RematchMutations)?;
    // A bad body is the last thing refused, after the database has checked the game and the seat.
    if request.declares_json()
        && let Ok(Command { request_id, action }) = request.json_within(BODY_BYTES).await
        && ACTIONS.contains(&action.as_str())
    {
        arguments["request_id"] = json!(request_id);
        arguments["action"] = json!(action);
        arguments["digests"] = json!(app.keys.digests(&action));
    }
    with_token(&app, app.db.command("command_rematch", request.id(), arguments).await?)
}

/// The arguments that say who asks about which game.
fn caller(app: &App, request: &Request, limit: Limit) -> Result<Value> {
    let (game, session) = (request.id(), request.account_session());
    let token = request.header("x-rematch-seat-token").filter(|token| !token.is_empty());
    if session.is_none() && token.is_none() {
        return Err(Error::Unauthenticated);
    }
    let seat = token.and_then(|token| Seat::of_token(&app.keys, game, token));
    if let Some(seat) = seat {
        app.limiter.spend_for_identity(limit, seat.identity(game))?;
    }
    Ok(json!({ "game_id": game, "session": session, "has_token": token.is_some(), "token_seat": seat }))
}

/// Most replies have no `join`, and go out unparsed.
fn with_token(app: &App, reply: Reply) -> Result<Reply> {
    if !reply.body.contains("\"join\"") {
        return Ok(reply);
    }
    reply.edit(|state| Seat::add_join_token(&app.keys, state, "nextGameId"))
}
