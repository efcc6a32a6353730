//! From a file as people save it to the rows that the database checks.

use csv::{ReaderBuilder, StringRecord};
use serde::{Serialize, Serializer, ser::SerializeSeq};

use super::{COLUMNS, MAX_BYTES, MAX_PAIRS, formula, header::Header};

/// About twice what the longest valid cells can add up to.
const MAX_ROW_BYTES: usize = 32 * 1024;
const SAVE_AS_UTF8: &str = "Save it as \"CSV UTF-8\" and import that.";

pub struct Row {
    /// As a spreadsheet numbers it. A problem of the whole file has none.
    number: Option<usize>,
    /// In the order of [`COLUMNS`], or what is wrong.
    cells: Result<Vec<String>, String>,
}

/// A problem travels as a row, so that one report lists those of the file's form with those of its content.
pub fn read(file: &[u8]) -> Vec<Row> {
    read_rows(file).unwrap_or_else(|problem| vec![problem])
}

fn read_rows(file: &[u8]) -> Result<Vec<Row>, Row> {
    let text = decode(file).map_err(|message| problem(None, message))?;
    let header = Header::find(&text).ok_or_else(|| {
        problem(None, format!("The file has no header. Start it with this row: {}", COLUMNS.join(",")))
    })?;
    let places = header.places().map_err(|message| problem(Some(header.row), message))?;
    let table = unpad_quotes(&text[header.offset..], header.delimiter.into());

    let mut reader = ReaderBuilder::new()
        .delimiter(header.delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(table.as_bytes());
    let (mut rows, mut record, mut number, mut start) = (Vec::new(), StringRecord::new(), header.row - 1, 0);
    while reader.read_record(&mut record).map_err(|error| problem(Some(number + 1), error.to_string()))? {
        let end = reader.position().byte() as usize;
        // The reader passes over empty lines, which a spreadsheet counts.
        let source = table[start..end].trim_start_matches('\n');
        number += 1 + (end - start - source.len());
        start = end;
        if record.iter().all(|cell| cell.trim().is_empty()) || header.is_repeated_by(&record) {
            continue;
        }
        if rows.len() == MAX_PAIRS {
            return Err(problem(None, format!("The file has more than {MAX_PAIRS} pairs. Import it in parts.")));
        }
        let cells = check_form(source, &record, &header, &places)
            .map(|()| places.iter().map(|&place| formula::unguard(record[place].trim()).to_owned()).collect());
        rows.push(Row { number: Some(number), cells });
    }
    if rows.is_empty() { Err(problem(None, "The file has a header but no pairs.".into())) } else { Ok(rows) }
}

fn decode(file: &[u8]) -> Result<String, String> {
    if file.len() > MAX_BYTES {
        return Err(format!("The file is larger than {} MiB. Import it in parts.", MAX_BYTES >> 20));
    }
    let line_at = |offset: usize| file[..offset].split(|&byte| byte == b'\n').count();
    let text = str::from_utf8(file).map_err(|error| {
        let line = line_at(error.valid_up_to());
        format!("The file is not UTF-8 text: line {line} is in another encoding, or this is a workbook. {SAVE_AS_UTF8}")
    })?;
    if let Some(line) = text.find('\0').map(line_at) {
        return Err(format!("Line {line} has a NUL character, as text in the UTF-16 encoding does. {SAVE_AS_UTF8}"));
    }
    Ok(text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Drops the spaces between a delimiter and an opening quote, which the reader would take for an unquoted cell.
fn unpad_quotes(table: &str, delimiter: char) -> String {
    let (mut unpadded, mut quoted) = (String::with_capacity(table.len()), false);
    for piece in table.split_inclusive('"') {
        let before_quote = piece.strip_suffix('"').map(|text| text.trim_end_matches(' '));
        match before_quote.filter(|text| !quoted && (piece == "\"" || text.ends_with([delimiter, '\n']))) {
            Some(text) => {
                unpadded.extend([text, "\""]);
                quoted = true;
            }
            None => {
                unpadded.push_str(piece);
                quoted = false;
            }
        }
    }
    unpadded
}

fn check_form(source: &str, cells: &StringRecord, header: &Header, places: &[usize]) -> Result<(), String> {
    let width = header.width();
    let filled = cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).last().map_or(0, |(i, _)| i + 1);
    if !quotes_are_sound(source, cells) {
        Err("A cell starts with a quote and does not end with one. Put the whole cell in quotes, and write each quote \
             inside it twice."
            .into())
    } else if source.len() > MAX_ROW_BYTES {
        Err(format!("The row is longer than {} KiB.", MAX_ROW_BYTES / 1024))
    } else if filled > width || header.may_hide_a_shift(cells.len()) {
        let count = if filled > width { filled } else { cells.len() };
        Err(format!("The row has {count} cells and the header {width}. Put a cell that holds the delimiter in quotes."))
    } else if places.iter().any(|&place| place >= cells.len()) {
        Err(format!("The row has only {} of the header's {width} cells.", cells.len()))
    } else {
        Ok(())
    }
}

/// The reader forgives broken quoting, and would silently drop quotes or take the next rows into a cell.
fn quotes_are_sound(source: &str, cells: &StringRecord) -> bool {
    let mut rest = source;
    cells.iter().all(|cell| {
        let quoted = rest.starts_with('"');
        let (written, after) = rest
            .split_at_checked(cell.len() + if quoted { cell.matches('"').count() + 2 } else { 0 })
            .unwrap_or_default();
        rest = after.get(1..).unwrap_or_default();
        !quoted || (written.trim_end().ends_with('"') && written.matches('"').count().is_multiple_of(2))
    })
}

fn problem(number: Option<usize>, message: String) -> Row {
    Row { number, cells: Err(message) }
}

/// As `content.read_rows` takes it. The rows of an array are all of one length.
impl Serialize for Row {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut row = serializer.serialize_seq(Some(2 + COLUMNS.len()))?;
        row.serialize_element(&self.number)?;
        row.serialize_element(&self.cells.as_ref().err())?;
        for column in 0..COLUMNS.len() {
            row.serialize_element(&self.cells.as_ref().ok().map(|cells| &cells[column]))?;
        }
        row.end()
    }
}
