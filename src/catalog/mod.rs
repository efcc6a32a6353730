//! The Wordpairs catalog as a CSV file. This splits and joins cells; `content.import_catalog` judges what is in them.

mod formula;
mod header;
mod read;
mod write;

pub use self::{read::read, write::write};

pub const MAX_BYTES: usize = 64 * 1024 * 1024;
const MAX_PAIRS: usize = 250_000;
const COLUMNS: [&str; 7] = ["category", "prompt", "answer", "alternatives", "hint1", "hint2", "hint3"];
