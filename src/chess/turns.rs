//! Takes the referee's verdicts to the database.

use hyper::StatusCode;
use serde::Deserialize;
use serde_json::json;
use uuid::Uuid;

use super::{Seat, trees::position};
use crate::{
    app::App,
    db::Reply,
    error::{Error, Result},
};

/// A roll that waits to be played.
#[derive(Deserialize)]
pub struct Roll {
    pub number: i32,
    pub dfen: String,
    /// Whether it is the house bot's.
    bots: bool,
}

/// Judges a turn in the position that the node last saw, and again if the database says that the game has moved on.
pub async fn submit(
    app: &App,
    game: Uuid,
    seat: Seat,
    mut dfen: Option<String>,
    moves: &[String],
    offer_draw: bool,
) -> Result<Reply> {
    loop {
        let played = dfen.as_deref().map(position).transpose()?.and_then(|position| position.play(moves).ok());
        let (fen_after, king_captured) = played.map(|played| (played.fen_after, played.king_captured)).unzip();
        let arguments = json!({
            "game_id": game, "seat": seat, "dfen": dfen, "moves": fen_after.as_ref().map(|_| moves),
            "fen_after": fen_after, "king_captured": king_captured, "offer_draw": offer_draw,
        });
        let reply = app.db.command("submit_turn", game, arguments).await?;
        if reply.status != StatusCode::CONFLICT {
            return Ok(reply);
        }
        dfen = Some(reply.parse()?);
    }
}

/// Passes a roll that has no legal turn, or plays the bot's. Every socket that meets the roll does, and the first counts.
pub async fn play_unattended(app: &App, game: Uuid, roll: &Roll) -> Result<()> {
    let position = position(&roll.dfen)?;
    if let Ok(pass) = position.play(&[] as &[&str]) {
        let arguments = json!({ "game_id": game, "roll_number": roll.number, "fen_after": pass.fen_after });
        app.db.read("pass_turn", game, arguments).await?;
    } else if roll.bots {
        let moves = app.bot.choose(&roll.dfen).await?;
        let played = position.play(&moves).map_err(Error::internal)?;
        let arguments = json!({
            "game_id": game, "roll_number": roll.number,
            "moves": moves, "fen_after": played.fen_after, "king_captured": played.king_captured,
        });
        app.db.read("play_bot_turn", game, arguments).await?;
    }
    Ok(())
}
