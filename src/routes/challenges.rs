//! Direct challenges, from one account to another.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use uuid::{Uuid, fmt::Hyphenated};

use crate::{
    app::App,
    chess::{Seat, TimeControl},
    db::Reply,
    error::{Error, Result},
    http::{Limit, Policy, Request, Response, Router},
    push,
};

const BODY_BYTES: usize = 1024;
const NEW_CHALLENGES: Limit = Limit::PerMinute { name: "challenges", identity: 30, address: 1500 };

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Action {
    Accept,
    Decline,
    Cancel,
}

pub fn routes(router: &mut Router) {
    router.with(Policy { mutations: NEW_CHALLENGES, ..Policy::API }).post("/challenges", create);
    router.with(Policy::API).get("/challenges", inbox).get("/challenges/{id}", read).post("/challenges/{id}", command);
}

async fn inbox(app: Arc<App>, request: Request) -> Result<Response> {
    let session = session(&request)?;
    let read = move |app: Arc<App>| async move {
        app.db.read("read_inbox", session, json!({ "session": session })).await?.edit(|inbox| {
            inbox["challenges"].as_array_mut().into_iter().flatten().for_each(add_token(&app));
        })
    };
    push::document(app, request, [session], read).await
}

async fn read(app: Arc<App>, request: Request) -> Result<Response> {
    let (challenge, session) = (request.id(), session(&request)?);
    let read = move |app: Arc<App>| async move {
        let arguments = json!({ "challenge_id": challenge, "session": session });
        app.db.read("read_challenge", challenge, arguments).await?.edit(add_token(&app))
    };
    push::document(app, request, [session], read).await
}

async fn create(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    struct Body {
        request_id: Hyphenated,
        nickname: String,
        #[serde(default)]
        time_control: TimeControl,
        #[serde(default)]
        rated: bool,
    }

    let session = session(&request)?;
    let Body { request_id, nickname, time_control, rated } = request.json_within(BODY_BYTES).await?;
    let mut arguments = json!({ "nickname": nickname, "time_control": time_control, "rated": rated });
    arguments["digests"] = json!(app.keys.digests(&arguments));
    arguments["session"] = json!(session);
    arguments["request_id"] = json!(request_id);
    app.db.command("create_challenge", session, arguments).await?.edit(add_token(&app))
}

async fn command(app: Arc<App>, mut request: Request) -> Result<Reply> {
    #[derive(Deserialize)]
    #[serde(rename_all = "camelCase", deny_unknown_fields)]
    struct Body {
        request_id: Hyphenated,
        action: Action,
    }

    let session = session(&request)?;
    let Body { request_id, action } = request.json_within(BODY_BYTES).await?;
    let arguments = json!({
        "challenge_id": request.id(), "session": session,
        "request_id": request_id, "action": action, "digests": app.keys.digests(&action),
    });
    app.db.command("command_challenge", request.id(), arguments).await?.edit(add_token(&app))
}

fn session(request: &Request) -> Result<Uuid> {
    request.account_session().ok_or(Error::Unauthenticated)
}

fn add_token(app: &App) -> impl Fn(&mut Value) {
    |challenge| Seat::add_join_token(&app.keys, challenge, "gameId")
}
