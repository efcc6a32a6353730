//! Finding an opponent: a stranger, by a seek, or the house bot.

use std::{sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    app::App,
    chess::{Seat, TimeControl},
    db::Reply,
    error::{Error, Result},
    http::{Limit, Policy, Request, Response, Router, canonical_uuid},
    push,
};

/// What `chess.announce_seek` calls the list.
const LIST: Uuid = Uuid::from_u128(0x5eec);
/// A stream keeps its seek open by reading it.
const VISIT_EVERY: Duration = Duration::from_secs(3);
/// Each new seek goes to everyone who watches the list.
const NEW_SEEKS: Limit = Limit::PerMinute { name: "seeks", identity: 30, address: 600 };
const SECRET_PURPOSE: &str = "seek";

pub fn routes(router: &mut Router) {
    router.with(Policy { mutations: NEW_SEEKS, ..Policy::NO_CSRF }).post("/lobby/seeks", create);
    router
        .with(Policy::NO_CSRF)
        .get("/lobby/seeks", list)
        .get("/lobby/seeks/{id}", read)
        .delete("/lobby/seeks/{id}", cancel)
        .post("/lobby/seeks/{id}/accept", accept);
    router.with(Policy { mutations: Limit::NEW_GAMES, ..Policy::API }).post("/games/bot", play_the_bot);
}

async fn list(app: Arc<App>, request: Request) -> Result<Response> {
    let read = |app: Arc<App>| async move { app.db.read("list_seeks", LIST, json!({})).await };
    push::document(app, request, [LIST], read).await
}

async fn create(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        creator: Option<String>,
        rated: Option<bool>,
        time_control: Option<TimeControl>,
    }

    let Body { creator, rated, time_control } = request.json().await?;
    let mut arguments = player(&request, creator);
    arguments["time_control"] = json!(time_control.unwrap_or_default());
    arguments["rated"] = json!(rated.unwrap_or(false));
    app.db.command("create_seek", Uuid::new_v4(), arguments).await?.edit(|seek| {
        let secret = Uuid::deserialize(&seek["seekId"]).map(|id| app.keys.sign(SECRET_PURPOSE, &[id.as_bytes()]));
        seek["secret"] = secret.ok().into();
    })
}

async fn read(app: Arc<App>, request: Request) -> Result<Response> {
    let seek = own_seek(&app, &request)?;
    let read = move |app: Arc<App>| async move {
        with_token(&app, app.db.read("read_seek", seek, json!({ "seek_id": seek })).await?)
    };
    push::document_every(VISIT_EVERY, app, request, [seek], read).await
}

async fn cancel(app: Arc<App>, request: Request) -> Result<Reply> {
    let seek = own_seek(&app, &request)?;
    app.db.command("cancel_seek", seek, json!({ "seek_id": seek })).await
}

async fn accept(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    struct Body {
        accepter: Option<String>,
    }

    let Body { accepter } = request.json().await?;
    let mut arguments = player(&request, accepter);
    arguments["seek_id"] = json!(request.id());
    with_token(&app, app.db.command("accept_seek", request.id(), arguments).await?)
}

async fn play_the_bot(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase")]
    struct Body {
        player: Option<String>,
        time_control: Option<TimeControl>,
    }

    let body: Body = request.json().await?;
    let mut arguments = player(&request, body.player);
    arguments["time_control"] = json!(body.time_control.unwrap_or_default());
    with_token(&app, app.db.command("create_bot_game", Uuid::new_v4(), arguments).await?)
}

/// The arguments that say who wants to play.
fn player(request: &Request, guest: Option<String>) -> Value {
    json!({ "session": request.account_session(), "guest_id": guest.as_deref().and_then(canonical_uuid) })
}

/// The path's seek, if the query has its secret.
fn own_seek(app: &App, request: &Request) -> Result<Uuid> {
    #[derive(Deserialize)]
    struct Query {
        #[serde(default)]
        secret: String,
    }

    let (Query { secret }, seek) = (request.query()?, request.id());
    app.keys.verify(SECRET_PURPOSE, &[seek.as_bytes()], &secret).then_some(seek).ok_or(Error::NotParticipant)
}

fn with_token(app: &App, reply: Reply) -> Result<Reply> {
    reply.edit(|access| Seat::add_token(&app.keys, &access["gameId"].clone(), access))
}
