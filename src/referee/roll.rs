//! The dice that a turn has yet to spend.

use cozy_chess::Piece;

/// How many dice show each piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Roll([u8; Piece::NUM]);

impl Roll {
    pub const NONE: Self = Self([0; Piece::NUM]);

    pub fn of(dice: [Piece; 3]) -> Self {
        let mut roll = Self::NONE;
        for piece in dice {
            roll.0[piece as usize] += 1;
        }
        roll
    }

    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    pub fn is_spent(self) -> bool {
        self == Self::NONE
    }

    /// What is left after spending a die on this piece, if one shows it.
    pub fn spend(mut self, piece: Piece) -> Option<Self> {
        self.0[piece as usize] = self.0[piece as usize].checked_sub(1)?;
        Some(self)
    }

    /// Each die, in the order pawn, knight, bishop, rook, queen, king.
    pub fn dice(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().flat_map(move |piece| std::iter::repeat_n(piece, self.0[piece as usize].into()))
    }
}
