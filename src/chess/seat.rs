//! Seats, and the tokens that stand for them.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use uuid::Uuid;

use crate::keys::Keys;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Seat {
    White,
    Black,
}

impl Seat {
    pub const BOTH: [Self; 2] = [Self::White, Self::Black];

    pub fn token(self, keys: &Keys, game: Uuid) -> String {
        keys.sign("seat", &[game.as_bytes(), &[self as u8]])
    }

    pub fn of_token(keys: &Keys, game: Uuid, token: &str) -> Option<Self> {
        Self::BOTH.into_iter().find(|seat| keys.verify("seat", &[game.as_bytes(), &[*seat as u8]], token))
    }

    /// What a rate limit knows this seat of a game by.
    pub fn identity(self, game: Uuid) -> Uuid {
        Uuid::from_u128(game.as_u128() ^ self as u128)
    }

    /// Adds `token` to an object whose `seat` the database gave to the caller, if it gave one.
    pub fn add_token(keys: &Keys, game: &Value, access: &mut Value) {
        if let (Ok(game), Ok(seat)) = (Uuid::deserialize(game), Self::deserialize(&access["seat"])) {
            access["token"] = seat.token(keys, game).into();
        }
    }

    /// Adds the token to the `join` of a matched rematch or challenge, whose game is in the field `game`.
    pub fn add_join_token(keys: &Keys, state: &mut Value, game: &str) {
        let game = state[game].clone();
        if let Some(join) = state.get_mut("join") {
            Self::add_token(keys, &game, join);
        }
    }
}
