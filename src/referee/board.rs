//! Micro-moves: which the dice allow, and what each does to the board.

use super::roll::Roll;
use cozy_chess::{
    BitBoard, Color, File, Move, Piece, Rank, Square, get_between_rays, get_bishop_moves, get_king_moves,
    get_knight_moves, get_pawn_attacks, get_pawn_quiets, get_rook_moves,
};

const PROMOTIONS: [Piece; 4] = [Piece::Knight, Piece::Bishop, Piece::Rook, Piece::Queen];

/// A board at any point of a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Board {
    pub by_piece: [BitBoard; Piece::NUM],
    pub by_color: [BitBoard; Color::NUM],
    pub side: Color,
    /// The corners whose rook may still castle.
    pub castling: BitBoard,
    /// En passant targets: those that the opponent left, and those that this turn has made so far.
    pub targets: BitBoard,
    /// Where pieces have arrived during this turn. A pawn on one of these may not take en passant.
    pub arrivals: BitBoard,
    /// Micro-moves since the last capture or pawn move.
    pub quiet_moves: u32,
    pub move_number: u32,
}

/// A micro-move that the dice allow.
#[derive(Clone, Copy, Debug)]
pub(super) struct Step {
    pub piece: Piece,
    pub mv: Move,
    pub dice_left: Roll,
}

impl Board {
    pub fn pieces(&self, color: Color, piece: Piece) -> BitBoard {
        self.by_color[color as usize] & self.by_piece[piece as usize]
    }

    pub fn piece_on(&self, square: Square) -> Option<(Color, Piece)> {
        let color = Color::ALL.into_iter().find(|&color| self.by_color[color as usize].has(square))?;
        let piece = Piece::ALL.into_iter().find(|&piece| self.by_piece[piece as usize].has(square))?;
        Some((color, piece))
    }

    pub fn occupied(&self) -> BitBoard {
        self.by_color[0] | self.by_color[1]
    }

    /// Whether the side to move has taken the other king.
    pub fn is_won(&self) -> bool {
        self.pieces(!self.side, Piece::King).is_empty()
    }

    pub fn takes_king(&self, step: Step) -> bool {
        self.pieces(!self.side, Piece::King).has(step.mv.to)
    }

    /// Visits every micro-move that `roll` allows, until `visit` returns an error.
    pub fn each_step<E>(&self, roll: Roll, visit: impl FnMut(Step) -> Result<(), E>) -> Result<(), E> {
        self.each_step_from(BitBoard::FULL, roll, visit)
    }

    pub fn find_step(&self, roll: Roll, wanted: Move) -> Option<Step> {
        let stop_at_wanted = |step: Step| if step.mv == wanted { Err(step) } else { Ok(()) };
        self.each_step_from(wanted.from.bitboard(), roll, stop_at_wanted).err()
    }

    fn each_step_from<E>(
        &self,
        origins: BitBoard,
        roll: Roll,
        mut visit: impl FnMut(Step) -> Result<(), E>,
    ) -> Result<(), E> {
        if self.is_won() {
            return Ok(());
        }
        let promotion_squares = Rank::Eighth.relative_to(self.side).bitboard() - self.by_piece[Piece::King as usize];
        for piece in Piece::ALL {
            let Some(dice_left) = roll.spend(piece) else { continue };
            for from in self.pieces(self.side, piece) & origins {
                let step = |to, promotion, dice_left| Step { piece, mv: Move { from, to, promotion }, dice_left };
                for to in self.reach(piece, from) {
                    if piece == Piece::Pawn && promotion_squares.has(to) {
                        PROMOTIONS.into_iter().try_for_each(|choice| visit(step(to, Some(choice), dice_left)))?;
                    } else {
                        visit(step(to, None, dice_left))?;
                    }
                }
                if let (Piece::King, Some(dice_left)) = (piece, dice_left.spend(Piece::Rook)) {
                    self.castling_squares(from).try_for_each(|to| visit(step(to, None, dice_left)))?;
                }
            }
        }
        Ok(())
    }

    /// Where a piece can go, castling aside. There is no check, so attacks on the king do not matter.
    fn reach(&self, piece: Piece, from: Square) -> BitBoard {
        let occupied = self.occupied();
        let squares = match piece {
            Piece::Pawn => {
                let mut prey = self.by_color[!self.side as usize];
                if !self.arrivals.has(from) {
                    prey |= self.targets & target_rank(!self.side);
                }
                get_pawn_quiets(from, self.side, occupied) | (get_pawn_attacks(from, self.side) & prey)
            }
            Piece::Knight => get_knight_moves(from),
            Piece::Bishop => get_bishop_moves(from, occupied),
            Piece::Rook => get_rook_moves(from, occupied),
            Piece::Queen => get_bishop_moves(from, occupied) | get_rook_moves(from, occupied),
            Piece::King => get_king_moves(from),
        };
        squares - self.by_color[self.side as usize]
    }

    /// Where the king lands by castling. A right implies that king and rook are at home.
    fn castling_squares(&self, king: Square) -> impl Iterator<Item = Square> {
        (self.castling & home_rank(self.side))
            .into_iter()
            .filter(move |&rook| get_between_rays(king, rook).is_disjoint(self.occupied()))
            .map(move |rook| Square::new(if rook.file() == File::H { File::G } else { File::C }, king.rank()))
    }

    pub fn after(mut self, Step { piece, mv: Move { from, to, promotion }, .. }: Step) -> Self {
        let resets_count = piece == Piece::Pawn || self.occupied().has(to);
        self.quiet_moves = if resets_count { 0 } else { self.quiet_moves.saturating_add(1) };
        match piece {
            Piece::Pawn if from.file() != to.file() && self.targets.has(to) && target_rank(!self.side).has(to) => {
                self.clear(Square::new(to.file(), from.rank()));
            }
            Piece::Pawn => self.targets |= get_between_rays(from, to),
            Piece::King => {
                self.castling -= home_rank(self.side);
                if !get_king_moves(from).has(to) {
                    let (corner, beside) = if to.file() == File::G { (File::H, File::F) } else { (File::A, File::D) };
                    self.clear(Square::new(corner, from.rank()));
                    self.put(self.side, Piece::Rook, Square::new(beside, from.rank()));
                }
            }
            _ => {}
        }
        self.clear(from);
        self.clear(to);
        self.put(self.side, promotion.unwrap_or(piece), to);
        self.arrivals |= to.bitboard();
        self.targets &= self.possible_targets();
        self
    }

    /// The board as the opponent finds it, with only the targets that this turn made.
    pub fn handed_over(mut self) -> Self {
        self.targets &= target_rank(self.side);
        self.arrivals = BitBoard::EMPTY;
        self.move_number = self.move_number.saturating_add(u32::from(self.side == Color::Black));
        self.side = !self.side;
        self
    }

    /// The empty squares just behind a pawn that could have come by a double push.
    pub fn possible_targets(&self) -> BitBoard {
        let behind_white = BitBoard(self.pieces(Color::White, Piece::Pawn).0 >> 8) & target_rank(Color::White);
        let behind_black = BitBoard(self.pieces(Color::Black, Piece::Pawn).0 << 8) & target_rank(Color::Black);
        (behind_white | behind_black) - self.occupied()
    }

    pub fn put(&mut self, color: Color, piece: Piece, square: Square) {
        self.by_color[color as usize] |= square.bitboard();
        self.by_piece[piece as usize] |= square.bitboard();
    }

    /// Empties a square. A rook that leaves its corner, by moving or by being taken, takes its right along.
    fn clear(&mut self, square: Square) {
        for set in self.by_piece.iter_mut().chain(&mut self.by_color).chain([&mut self.castling]) {
            *set -= square.bitboard();
        }
    }
}

fn home_rank(color: Color) -> BitBoard {
    Rank::First.relative_to(color).bitboard()
}

/// The rank on which this side's double pushes leave targets.
fn target_rank(pusher: Color) -> BitBoard {
    Rank::Third.relative_to(pusher).bitboard()
}
