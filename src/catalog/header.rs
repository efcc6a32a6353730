//! Finds the header, which tells the delimiter and the order of the columns.

use csv::{ReaderBuilder, StringRecord};

use super::COLUMNS;

const DELIMITERS: [u8; 4] = *b",;\t|";
const LINES_SEARCHED: usize = 100;
/// Fewer known names than this may be a title that happens to use them.
const NAMES_OF_A_HEADER: usize = 3;

pub struct Header {
    /// From 1.
    pub row: usize,
    /// Where it starts in the text.
    pub offset: usize,
    pub delimiter: u8,
    names: Vec<String>,
}

impl Header {
    /// The line that names the most columns; of equals, the first.
    pub fn find(text: &str) -> Option<Self> {
        let mut best: Option<Self> = None;
        let mut offset = 0;
        for (line, row) in text.split_inclusive('\n').zip(1..=LINES_SEARCHED) {
            for delimiter in DELIMITERS {
                let mut reader = ReaderBuilder::new().delimiter(delimiter).from_reader(line.as_bytes());
                let names = reader.headers().map(|cells| cells.iter().map(plain_name).collect()).unwrap_or_default();
                let header = Self { row, offset, delimiter, names };
                if header.known() > best.as_ref().map_or(NAMES_OF_A_HEADER - 1, Self::known) {
                    best = Some(header);
                }
            }
            offset += line.len();
        }
        best
    }

    /// Where each of [`COLUMNS`] is. All are needed, since a missing one would be imported as empty.
    pub fn places(&self) -> Result<Vec<usize>, String> {
        let (mut places, mut faults) = (Vec::new(), Vec::new());
        for column in COLUMNS {
            match (0..self.names.len()).filter(|&place| self.names[place] == column).collect::<Vec<_>>()[..] {
                [place] => places.push(place),
                [] => faults.push(format!("lacks the column \"{column}\"")),
                _ => faults.push(format!("has the column \"{column}\" more than once")),
            }
        }
        if faults.is_empty() { Ok(places) } else { Err(format!("The header {}.", faults.join(", and "))) }
    }

    /// The columns up to the last that has a name. Those that are not ours, such as notes, are ignored.
    pub fn width(&self) -> usize {
        self.names.iter().rposition(|name| !name.is_empty()).map_or(0, |last| last + 1)
    }

    /// If the last column may be blank, a blank cell too many can be that one, pushed along by a stray delimiter.
    pub fn may_hide_a_shift(&self, cells: usize) -> bool {
        let last = self.names[self.width() - 1].as_str();
        cells > self.names.len() && (last == "alternatives" || !COLUMNS.contains(&last))
    }

    /// Files that were joined end to end have their header more than once.
    pub fn is_repeated_by(&self, cells: &StringRecord) -> bool {
        cells.len() == self.names.len() && cells.iter().zip(&self.names).all(|(cell, name)| plain_name(cell) == *name)
    }

    fn known(&self) -> usize {
        COLUMNS.iter().filter(|column| self.names.iter().any(|name| name == *column)).count()
    }
}

/// "Hint 1" and "HINT_1" are both `hint1`.
fn plain_name(cell: &str) -> String {
    cell.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}
