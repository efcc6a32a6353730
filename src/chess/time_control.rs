//! A time control as clients send it. Its limits are the database's.

use serde::{Deserialize, Serialize, Serializer};
use serde_json::json;

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all_fields = "camelCase")]
pub enum TimeControl {
    Unlimited {},
    SuddenDeath { initial_seconds: i32 },
    Fischer { initial_seconds: i32, increment_seconds: i32 },
    PerMove { seconds_per_move: i32 },
}

impl Default for TimeControl {
    fn default() -> Self {
        Self::Fischer { initial_seconds: 600, increment_seconds: 10 }
    }
}

/// As an argument of the type `chess.time_control`.
impl Serialize for TimeControl {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (pace, seconds, increment) = match *self {
            Self::Unlimited {} => ("Unlimited", 0, 0),
            Self::SuddenDeath { initial_seconds } => ("SuddenDeath", initial_seconds, 0),
            Self::Fischer { initial_seconds, increment_seconds } => ("Fischer", initial_seconds, increment_seconds),
            Self::PerMove { seconds_per_move } => ("PerMove", seconds_per_move, 0),
        };
        json!({ "pace": pace, "seconds": seconds, "increment": increment }).serialize(serializer)
    }
}
