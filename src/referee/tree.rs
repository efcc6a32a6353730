//! The legal turns of a roll, as a tree of micro-moves.

use super::{Position, board::Board, roll::Roll};
use cozy_chess::{Move, Square};
use std::fmt;

/// Every legal turn of one roll. A path from the root to a leaf is a turn; an empty tree is a forced pass.
#[derive(Clone, Debug, Default)]
pub struct Tree {
    /// In depth-first order, so that a tree of any size is one allocation and encodes in one pass.
    nodes: Vec<Node>,
    count: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    mv: Move,
    depth: u8,
    ends_turn: bool,
}

/// One to three micro-moves. It displays as their UCI text, separated by spaces.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    moves: [Move; 3],
    len: usize,
}

struct TooManyTurns;

impl Tree {
    /// Lists the legal turns, or gives up on finding more than `limit`.
    pub(super) fn grow(position: &Position, limit: usize) -> Option<Self> {
        let mut tree = Self::default();
        tree.branch(&position.board, position.roll, 0, position.fewest_dice_left(), limit).ok()?;
        Some(tree)
    }

    fn branch(&mut self, board: &Board, roll: Roll, depth: u8, spare: usize, limit: usize) -> Result<(), TooManyTurns> {
        board.each_step(roll, |step| {
            let ends_turn = step.dice_left.len() == spare || board.takes_king(step);
            self.nodes.push(Node { mv: step.mv, depth, ends_turn });
            if ends_turn {
                self.count += 1;
                return if self.count > limit { Err(TooManyTurns) } else { Ok(()) };
            }
            let before = self.count;
            self.branch(&board.after(step), step.dice_left, depth + 1, spare, limit)?;
            if self.count == before {
                // This micro-move would waste a die that another sequence spends.
                self.nodes.pop();
            }
            Ok(())
        })
    }

    /// The number of legal turns.
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> {
        let mut moves = [Move { from: Square::A1, to: Square::A1, promotion: None }; 3];
        self.nodes.iter().filter_map(move |node| {
            let depth = usize::from(node.depth);
            moves[depth] = node.mv;
            node.ends_turn.then_some(Turn { moves, len: depth + 1 })
        })
    }

    /// Nested objects keyed by micro-move, as the wire has them.
    pub fn to_json(&self) -> String {
        let mut json = String::with_capacity(self.nodes.len() * r#""e2e4":{},"#.len() + 2);
        json.push('{');
        let mut open = 0;
        for node in &self.nodes {
            if open > node.depth {
                json.extend((node.depth..open).map(|_| '}'));
                json.push(',');
            }
            let Move { from, to, promotion } = node.mv;
            json.push('"');
            for square in [from, to] {
                json.push(square.file().into());
                json.push(square.rank().into());
            }
            json.extend(promotion.map(char::from));
            json.push_str("\":{");
            open = node.depth + 1;
        }
        json.extend((0..=open).map(|_| '}'));
        json
    }
}

impl Turn {
    pub fn moves(&self) -> &[Move] {
        &self.moves[..self.len]
    }

    /// The micro-moves as the wire has them.
    pub fn to_uci(&self) -> Vec<String> {
        self.moves().iter().map(Move::to_string).collect()
    }
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.to_uci().join(" "))
    }
}
