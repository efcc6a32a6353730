//! The geometry of Dice Chess: which turns a roll allows, and the position that a turn leaves.
//!
//! This is the one part of the rules that is not in the database, because a roll can have over 100,000 legal turns.
//! It does no I/O, and knows nothing of clocks, seats or draws.

mod board;
mod dfen;
mod roll;
mod tree;

pub use cozy_chess::{BitBoard, Color, Move, Piece};
pub use dfen::InvalidDfen;
pub use tree::{Tree, Turn};

use board::Board;
use roll::Roll;
use std::fmt;

/// A board between two turns, and the roll that is pending on it, if any. Its text form is DFEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    board: Board,
    roll: Roll,
}

/// What a legal turn leaves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Played {
    pub fen_after: String,
    pub king_captured: bool,
}

/// The micro-moves are not one of the roll's legal turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct IllegalTurn;

impl fmt::Display for IllegalTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("illegal turn")
    }
}

impl std::error::Error for IllegalTurn {}

impl Position {
    /// The same board with these dice pending.
    pub fn with_dice(&self, dice: [Piece; 3]) -> Self {
        Self { board: self.board, roll: Roll::of(dice) }
    }

    pub fn side_to_move(&self) -> Color {
        self.board.side
    }

    /// The squares of one side's pieces of one kind.
    pub fn pieces(&self, color: Color, piece: Piece) -> BitBoard {
        self.board.pieces(color, piece)
    }

    /// False when the roll forces a pass, or none is pending.
    pub fn has_legal_turn(&self) -> bool {
        self.board.each_step(self.roll, |_| Err(())).is_err()
    }

    pub fn legal_turns(&self) -> Tree {
        Tree::grow(self, usize::MAX).expect("no roll has that many turns")
    }

    /// The tree as JSON, unless it has more than `limit` turns. The work is bounded by `limit`, not by the tree.
    pub fn inline_tree(&self, limit: usize) -> Option<String> {
        Tree::grow(self, limit).map(|tree| tree.to_json())
    }

    /// Judges a turn given in UCI notation, without listing the others. No moves is the pass.
    pub fn play(&self, moves: &[impl AsRef<str>]) -> Result<Played, IllegalTurn> {
        let after = self.after(moves.iter().map(|text| parse_move(text.as_ref())))?;
        Ok(Played { fen_after: after.to_string(), king_captured: after.board.is_won() })
    }

    /// The position after a turn from this position's tree.
    pub fn after_turn(&self, turn: &Turn) -> Result<Self, IllegalTurn> {
        self.after(turn.moves().iter().copied().map(Ok))
    }

    fn after(&self, moves: impl Iterator<Item = Result<Move, IllegalTurn>>) -> Result<Self, IllegalTurn> {
        if self.roll.is_spent() {
            return Err(IllegalTurn);
        }
        let Self { mut board, mut roll } = *self;
        for wanted in moves {
            let step = board.find_step(roll, wanted?).ok_or(IllegalTurn)?;
            board = board.after(step);
            roll = step.dice_left;
        }
        if board.is_won() {
            return Ok(Self { board, roll: Roll::NONE });
        }
        if roll.len() > self.fewest_dice_left() {
            return Err(IllegalTurn);
        }
        Ok(Self { board: board.handed_over(), roll: Roll::NONE })
    }

    /// A turn must spend as many dice as any sequence could, so it may leave no more than this.
    fn fewest_dice_left(&self) -> usize {
        fewest_dice_left(&self.board, self.roll)
    }
}

fn fewest_dice_left(board: &Board, roll: Roll) -> usize {
    let mut fewest = roll.len();
    let _ = board.each_step(roll, |step| {
        fewest = fewest.min(fewest_dice_left(&board.after(step), step.dice_left));
        // Nothing beats spending every die, which most rolls can do on the first try.
        if fewest == 0 { Err(()) } else { Ok(()) }
    });
    fewest
}

/// The library's parser forgives trailing text and impossible promotions; the wire does not.
fn parse_move(text: &str) -> Result<Move, IllegalTurn> {
    let parsed: Move = text.parse().map_err(|_| IllegalTurn)?;
    let length = 4 + usize::from(parsed.promotion.is_some());
    if text.len() == length { Ok(parsed) } else { Err(IllegalTurn) }
}
