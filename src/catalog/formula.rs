//! Keeps a spreadsheet from running a cell as a formula, by a leading apostrophe that an import takes off again.

use std::borrow::Cow;

pub fn guard(cell: &str) -> Cow<'_, str> {
    if looks_like_formula(cell) { format!("'{cell}").into() } else { cell.into() }
}

pub fn unguard(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| looks_like_formula(rest)).unwrap_or(cell)
}

/// Text that has apostrophes of its own before the sign gets one more, or it would lose one on the way back.
fn looks_like_formula(cell: &str) -> bool {
    cell.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}
