//! What goes over a game's socket.

use serde::Deserialize;
use serde_json::{json, value::RawValue};
use tokio_tungstenite::tungstenite::protocol::{CloseFrame, frame::coding::CloseCode};

use super::{Seat, Trees};
use crate::{
    db::with_field,
    error::{Error, Result},
};

#[derive(Deserialize)]
#[serde(rename_all_fields = "camelCase")]
pub enum Command {
    SubmitSeed { seed: String },
    SubmitTurn { moves: Vec<String>, offer_draw: Option<bool> },
    ArmDrawOffer { armed: bool },
    RespondDraw { accept: bool },
    Resign {},
}

/// An event as the database gives it: its kind, its version, and its other fields.
#[derive(Deserialize)]
pub struct Event<'a>(pub &'a str, i32, #[serde(borrow)] &'a RawValue);

impl Event<'_> {
    /// The frame for a socket that holds `seat`.
    pub fn encode(&self, trees: &Trees, seat: Option<Seat>) -> Result<String> {
        #[derive(Deserialize)]
        struct Snapshot<'a> {
            #[serde(borrow)]
            state: &'a RawValue,
            history: &'a RawValue,
        }

        let Self(kind, version, payload) = self;
        let fields = with_field(payload.get(), "v", &version.to_string());
        let fields = match *kind {
            "DiceRolled" => trees.with_inline(&fields)?,
            "Snapshot" => {
                let Snapshot { state, history } = serde_json::from_str(&fields).map_err(Error::internal)?;
                let (state, seat) = (trees.with_inline(state.get())?, json!(seat));
                format!(r#"{{"v":{version},"seat":{seat},"state":{state},"history":{history}}}"#)
            }
            _ => fields,
        };
        Ok(format!(r#"{{"{kind}":{fields}}}"#))
    }

    pub fn is_draw_offer_by(&self, seat: Option<Seat>) -> bool {
        #[derive(Deserialize)]
        struct Offer {
            by: Seat,
        }
        self.0 == "DrawOffered" && serde_json::from_str(self.2.get()).is_ok_and(|offer: Offer| Some(offer.by) == seat)
    }
}

/// Why a socket ends.
#[derive(Clone, Copy, PartialEq)]
pub enum Closing {
    GameOver,
    /// The peer closed, fell silent, or does not read.
    PeerGone,
    InvalidFrame,
    FrameTooLarge,
    RateLimited,
    SignedOut,
    NodeStopping,
    Unavailable,
}

impl Closing {
    pub fn frame(self) -> Option<CloseFrame> {
        let (code, reason) = match self {
            Self::PeerGone => return None,
            Self::GameOver => (CloseCode::Normal, "game_over"),
            Self::InvalidFrame => (CloseCode::Policy, "invalid_frame"),
            Self::FrameTooLarge => (CloseCode::Size, "frame_too_large"),
            Self::RateLimited => (CloseCode::Policy, "rate_limited"),
            Self::SignedOut => (CloseCode::Policy, "authentication_required"),
            Self::NodeStopping => (CloseCode::Restart, "node_stopping"),
            Self::Unavailable => (CloseCode::Again, "temporarily_unavailable"),
        };
        Some(CloseFrame { code, reason: reason.into() })
    }
}

impl From<Error> for Closing {
    fn from(error: Error) -> Self {
        match error {
            Error::Invalid(_) => Self::InvalidFrame,
            Error::RateLimited => Self::RateLimited,
            Error::Unauthenticated => Self::SignedOut,
            _ => Self::Unavailable,
        }
    }
}
