//! DFEN, the text of a position: FEN with any number of en passant targets, and the pending dice as a seventh field.

use super::{Position, board::Board, roll::Roll};
use cozy_chess::{BitBoard, Color, File, Piece, Rank, Square};
use std::{
    fmt::{self, Write},
    str::FromStr,
};

/// Each castling right: its letter, its owner, and where king and rook stand while it lasts.
const RIGHTS: [(char, Color, Square, Square); 4] = [
    ('K', Color::White, Square::E1, Square::H1),
    ('Q', Color::White, Square::E1, Square::A1),
    ('k', Color::Black, Square::E8, Square::H8),
    ('q', Color::Black, Square::E8, Square::A8),
];

/// The part of a text that keeps it from being a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InvalidDfen {
    FieldCount,
    Placement,
    Kings,
    Side,
    Castling,
    Targets,
    Counter,
    Dice,
}

impl fmt::Display for InvalidDfen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::FieldCount => "a DFEN has six fields, or seven with dice",
            Self::Placement => "the board must be eight ranks of eight squares",
            Self::Kings => "each side has one king, unless the side to move has just taken the other's",
            Self::Side => "the side to move must be w or b",
            Self::Castling => "a castling right must be one of KQkq, with its king and rook at home",
            Self::Targets => "an en passant target must be an empty square behind a pushed pawn",
            Self::Counter => "the move counters must be whole numbers",
            Self::Dice => "the dice must be three piece letters of the side to move, in a game that goes on",
        })
    }
}

impl std::error::Error for InvalidDfen {}

impl FromStr for Position {
    type Err = InvalidDfen;

    fn from_str(text: &str) -> Result<Self, InvalidDfen> {
        let fields: Vec<_> = text.splitn(8, ' ').collect();
        let [placement, side, castling, targets, quiet_moves, move_number, ref dice @ ..] = fields[..] else {
            return Err(InvalidDfen::FieldCount);
        };
        let mut board = Board {
            by_piece: [BitBoard::EMPTY; Piece::NUM],
            by_color: [BitBoard::EMPTY; Color::NUM],
            side: side.parse().map_err(|_| InvalidDfen::Side)?,
            castling: BitBoard::EMPTY,
            targets: BitBoard::EMPTY,
            arrivals: BitBoard::EMPTY,
            quiet_moves: quiet_moves.parse().map_err(|_| InvalidDfen::Counter)?,
            move_number: move_number.parse().map_err(|_| InvalidDfen::Counter)?,
        };
        place_pieces(&mut board, placement).ok_or(InvalidDfen::Placement)?;
        if board.pieces(board.side, Piece::King).len() != 1 || board.pieces(!board.side, Piece::King).len() > 1 {
            return Err(InvalidDfen::Kings);
        }
        board.castling = parse_castling(&board, castling).ok_or(InvalidDfen::Castling)?;
        board.targets = parse_targets(&board, targets).ok_or(InvalidDfen::Targets)?;
        let roll = match dice {
            [] => Roll::NONE,
            [letters] => parse_dice(&board, letters).ok_or(InvalidDfen::Dice)?,
            _ => return Err(InvalidDfen::FieldCount),
        };
        Ok(Self { board, roll })
    }
}

fn place_pieces(board: &mut Board, placement: &str) -> Option<()> {
    let mut rows = placement.split('/');
    for rank in Rank::ALL.into_iter().rev() {
        let mut file = 0;
        for letter in rows.next()?.chars() {
            if let Some(gap @ 1..=8) = letter.to_digit(10) {
                file += gap as usize;
            } else {
                let (color, piece) = parse_piece(letter)?;
                board.put(color, piece, Square::new(File::try_index(file)?, rank));
                file += 1;
            }
        }
        (file == File::NUM).then_some(())?;
    }
    rows.next().is_none().then_some(())
}

fn parse_piece(letter: char) -> Option<(Color, Piece)> {
    let color = if letter.is_ascii_uppercase() { Color::White } else { Color::Black };
    Some((color, letter.to_ascii_lowercase().try_into().ok()?))
}

fn parse_castling(board: &Board, field: &str) -> Option<BitBoard> {
    list(field)?
        .chars()
        .map(|letter| {
            let (_, color, king, rook) = RIGHTS.into_iter().find(|right| right.0 == letter)?;
            // A king that was taken at home leaves its rights in the final position.
            let king_stayed = board.pieces(color, Piece::King).is_subset(king.bitboard());
            (king_stayed && board.pieces(color, Piece::Rook).has(rook)).then_some(rook)
        })
        .collect()
}

fn parse_targets(board: &Board, field: &str) -> Option<BitBoard> {
    let names = list(field)?;
    let squares = (0..names.len()).step_by(2).map(|at| names.get(at..at + 2)?.parse::<Square>().ok());
    squares.collect::<Option<BitBoard>>().filter(|targets| targets.is_subset(board.possible_targets()))
}

/// A field that lists things has a dash when there are none.
fn list(field: &str) -> Option<&str> {
    match field {
        "" => None,
        "-" => Some(""),
        items => Some(items),
    }
}

fn parse_dice(board: &Board, letters: &str) -> Option<Roll> {
    let die = |letter| parse_piece(letter).filter(|&(color, _)| color == board.side).map(|(_, piece)| piece);
    let dice: Vec<_> = letters.chars().map(die).collect::<Option<_>>()?;
    (!board.is_won()).then_some(Roll::of(dice.try_into().ok()?))
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let board = &self.board;
        write_placement(f, board)?;
        write!(f, " {} ", board.side)?;
        write_list(f, RIGHTS.into_iter().filter(|right| board.castling.has(right.3)).map(|right| right.0))?;
        f.write_char(' ')?;
        write_list(f, File::ALL.into_iter().flat_map(|file| board.targets & file.bitboard()))?;
        write!(f, " {} {}", board.quiet_moves, board.move_number)?;
        if !self.roll.is_spent() {
            f.write_char(' ')?;
            write_list(f, self.roll.dice().map(|piece| piece_letter(board.side, piece)))?;
        }
        Ok(())
    }
}

fn write_placement(f: &mut fmt::Formatter<'_>, board: &Board) -> fmt::Result {
    for rank in Rank::ALL.into_iter().rev() {
        let row = File::ALL.map(|file| board.piece_on(Square::new(file, rank)));
        for run in row.chunk_by(|a, b| a.is_none() && b.is_none()) {
            match run[0] {
                Some((color, piece)) => f.write_char(piece_letter(color, piece))?,
                None => write!(f, "{}", run.len())?,
            }
        }
        if rank != Rank::First {
            f.write_char('/')?;
        }
    }
    Ok(())
}

fn write_list(f: &mut fmt::Formatter<'_>, items: impl Iterator<Item = impl fmt::Display>) -> fmt::Result {
    let mut items = items.peekable();
    if items.peek().is_none() {
        return f.write_char('-');
    }
    items.try_for_each(|item| item.fmt(f))
}

fn piece_letter(color: Color, piece: Piece) -> char {
    let letter = char::from(piece);
    if color == Color::White { letter.to_ascii_uppercase() } else { letter }
}
