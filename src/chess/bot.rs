//! The house bot's choice of a turn. All else about its seat is the database's.

use quick_cache::sync::Cache;
use tokio::sync::Semaphore;

use super::trees::position;
use crate::{
    error::{Error, Result},
    referee::{Color, Piece, Position, Turn},
};

const REMEMBERED_ROLLS: usize = 256;

pub struct Bot {
    /// Every socket of a game meets the bot's roll, and they share one search.
    choices: Cache<String, Option<Turn>>,
    /// A roll can have over 100,000 turns, so the bot gets one core at most.
    thinker: Semaphore,
}

impl Default for Bot {
    fn default() -> Self {
        Self { choices: Cache::new(REMEMBERED_ROLLS), thinker: Semaphore::new(1) }
    }
}

impl Bot {
    /// The micro-moves for a roll, chosen off the I/O threads. There are none if it has no legal turn.
    pub async fn choose(&self, dfen: &str) -> Result<Vec<String>> {
        let think = async {
            let (position, _turn) = (position(dfen)?, self.thinker.acquire().await);
            tokio::task::spawn_blocking(move || best_turn(&position)).await.map_err(Error::internal)
        };
        Ok(self.choices.get_or_insert_async(dfen, think).await?.map(|turn| turn.to_uci()).unwrap_or_default())
    }
}

/// Material decides. Among equals the bot keeps its king at home, and then draws lots.
fn best_turn(position: &Position) -> Option<Turn> {
    let us = position.side_to_move();
    let rate = |after: Position| {
        let advance = after.pieces(us, Piece::King).next_square().map(|king| king.rank().relative_to(us));
        (material(&after, us) - material(&after, !us), std::cmp::Reverse(advance), rand::random::<u32>())
    };
    position.legal_turns().turns().max_by_key(|turn| position.after_turn(turn).ok().map(rate))
}

fn material(position: &Position, side: Color) -> i32 {
    let worth = |piece| match piece {
        Piece::Pawn => 1,
        Piece::Knight | Piece::Bishop => 3,
        Piece::Rook => 5,
        Piece::Queen => 9,
        Piece::King => 1000,
    };
    Piece::ALL.into_iter().map(|piece| worth(piece) * position.pieces(side, piece).len() as i32).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn best(dfen: &str) -> Option<String> {
        best_turn(&dfen.parse().unwrap()).map(|turn| turn.to_string())
    }

    #[test]
    fn the_bot_takes_the_king_rather_than_a_queen() {
        assert_eq!(best("8/8/8/2k1q3/3P4/8/8/K7 w - - 0 1 PNN").unwrap(), "d4c5");
    }

    #[test]
    fn the_bot_takes_the_most_that_a_whole_turn_can() {
        // The rook is worth more than the knight, but the knight leads to the queen.
        assert_eq!(best("7k/8/8/8/3p4/2N1R3/1Q6/7K b - - 0 1 ppb").unwrap(), "d4c3 c3b2");
    }

    #[test]
    fn the_bot_promotes_to_a_queen_and_keeps_its_king_at_home() {
        assert_eq!(best("8/P7/8/7k/8/8/8/K7 w - - 0 1 PPP").unwrap(), "a7a8q");
        assert_eq!(best("8/8/8/7k/8/8/8/K7 w - - 0 1 NNK").unwrap(), "a1b1");
    }

    #[test]
    fn the_bot_has_no_turn_when_the_roll_allows_none() {
        assert_eq!(best("8/8/8/7k/8/8/8/K7 w - - 0 1 PNB"), None);
    }
}
