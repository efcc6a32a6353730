//! From the database's export to a file.

use super::{COLUMNS, formula};

/// `export` is the JSON of `content.export_catalog`.
pub fn write(export: &str) -> anyhow::Result<Vec<u8>> {
    let rows: Vec<[String; COLUMNS.len()]> = serde_json::from_str(export)?;
    let mut file = csv::Writer::from_writer(Vec::new());
    file.write_record(COLUMNS)?;
    for row in &rows {
        file.write_record(row.iter().map(|cell| formula::guard(cell).into_owned()))?;
    }
    Ok(file.into_inner()?)
}
