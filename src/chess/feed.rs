//! One socket's dealings with the database: joining, following, commanding and leaving.

use std::sync::Arc;

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{
    Seat,
    frames::{Command, Event},
    turns::{self, Roll},
};
use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
    http::Limit,
};

/// Each `Rejected` is a write, and goes to every spectator.
const REJECTIONS: Limit = Limit::PerMinute { name: "rejections", identity: 30, address: u32::MAX };

#[derive(Default)]
pub struct Credentials {
    pub token_seat: Option<Seat>,
    pub session: Option<Uuid>,
    pub guest: Option<Uuid>,
}

pub struct Feed {
    pub app: Arc<App>,
    pub socket_id: Uuid,
    pub ended: bool,
    game: Uuid,
    credentials: Credentials,
    seat: Option<Seat>,
    version: i32,
    roll: Option<Roll>,
    /// What the seat was last told of its draw offer.
    armed: Option<bool>,
}

/// `chess.feed_json`.
#[derive(Deserialize)]
struct News<'a> {
    #[serde(borrow)]
    frames: Vec<Event<'a>>,
    version: i32,
    seat: Option<Seat>,
    armed: bool,
    ended: bool,
    roll: Option<Roll>,
}

impl Feed {
    pub fn new(app: Arc<App>, game: Uuid, credentials: Credentials) -> Self {
        let socket_id = Uuid::new_v4();
        Self { app, socket_id, ended: false, game, credentials, seat: None, version: 0, roll: None, armed: None }
    }

    /// Like the two methods below, it returns the frames to send.
    pub async fn join(&mut self, node_id: i32) -> Result<Vec<String>> {
        let Credentials { token_seat, session, guest } = self.credentials;
        let arguments = json!({
            "game_id": self.game, "token_seat": token_seat, "session": session, "guest_id": guest,
            "socket_id": self.socket_id, "node_id": node_id,
        });
        let reply = self.app.db.command("join_game", self.game, arguments).await?;
        self.take_in(&reply)
    }

    pub async fn follow(&mut self) -> Result<Vec<String>> {
        let session = self.credentials.session.filter(|_| self.seat.is_some() && self.credentials.token_seat.is_none());
        let arguments = json!({ "game_id": self.game, "after": self.version, "seat": self.seat, "session": session });
        let reply = self.app.db.read("follow_game", self.game, arguments).await?;
        self.take_in(&reply)
    }

    /// What a command changes comes by [`Feed::follow`], after its commit. A spectator's commands do nothing.
    pub async fn command(&mut self, command: Command) -> Result<Vec<String>> {
        let Some(seat) = self.seat else { return Ok(Vec::new()) };
        let (limiter, identity) = (&self.app.limiter, seat.identity(self.game));
        if matches!(command, Command::SubmitTurn { .. } | Command::RespondDraw { .. }) {
            limiter.require_room_for(REJECTIONS, identity)?;
        }
        let reply = match command {
            Command::SubmitSeed { seed } => self.call("submit_seed", json!({ "seed": seed })).await?,
            Command::RespondDraw { accept } => self.call("answer_draw_offer", json!({ "accept": accept })).await?,
            Command::Resign {} => self.call("resign", json!({})).await?,
            Command::SubmitTurn { moves, offer_draw } => {
                let dfen = self.roll.as_ref().map(|roll| roll.dfen.clone());
                turns::submit(&self.app, self.game, seat, dfen, &moves, offer_draw.unwrap_or(false)).await?
            }
            Command::ArmDrawOffer { armed } => {
                let answer: Value = self.call("arm_draw_offer", json!({ "armed": armed })).await?.parse()?;
                self.armed = answer["armed"].as_bool();
                return Ok(vec![json!({ "DrawOfferArmed": answer }).to_string()]);
            }
        };
        if reply.status == StatusCode::UNPROCESSABLE_ENTITY {
            limiter.spend_for_identity(REJECTIONS, identity)?;
        }
        Ok(Vec::new())
    }

    /// Plays the pending roll if no person has a say in it.
    pub async fn play_unattended(&self) -> Result<()> {
        match &self.roll {
            Some(roll) => turns::play_unattended(&self.app, self.game, roll).await,
            None => Ok(()),
        }
    }

    /// Also after a join that failed, since that may have committed.
    pub async fn leave(&self) -> Result<()> {
        if !self.ended && (self.credentials.token_seat.is_some() || self.credentials.session.is_some()) {
            let arguments = json!({ "game_id": self.game, "socket_id": self.socket_id });
            self.app.db.command("leave_game", self.game, arguments).await?;
        }
        Ok(())
    }

    async fn call(&self, name: &str, mut arguments: Value) -> Result<Reply> {
        arguments["game_id"] = json!(self.game);
        arguments["seat"] = json!(self.seat);
        self.app.db.command(name, self.game, arguments).await
    }

    fn take_in(&mut self, reply: &Reply) -> Result<Vec<String>> {
        if !reply.is_success() {
            return Err(Error::Unauthenticated);
        }
        let News { frames: events, version, seat, armed, ended, roll } = reply.parse()?;
        let mut frames = events.iter().map(|event| event.encode(&self.app.trees, seat)).collect::<Result<Vec<_>>>()?;

        // `DrawOffered` has already told the seat that its armed offer is spent.
        if events.iter().any(|event| event.is_draw_offer_by(seat)) {
            self.armed = Some(false);
        }
        if seat.is_some() && !ended && self.armed.replace(armed) != Some(armed) {
            frames.push(json!({ "DrawOfferArmed": { "armed": armed } }).to_string());
        }
        (self.version, self.seat, self.ended, self.roll) = (version, seat, ended, roll);
        Ok(frames)
    }
}
