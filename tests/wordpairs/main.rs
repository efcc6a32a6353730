//! Wordpairs, over HTTP.

#[path = "../support/mod.rs"]
mod support;

mod commands;
mod entry;
mod full_room;
mod landing;
mod observers;
mod play_again;
mod presence;
mod properties;
mod readiness;
mod retention;
mod rounds;
mod streams;
mod text;

use serde_json::Value;

/// Leaves only these CSV rows to be played.
async fn replace_catalog(database: &support::Database, rows: &str) {
    database.run("update content.categories set retired = true").await;
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, format!("category,prompt,answer,alternatives,hint1,hint2,hint3\n{rows}")).unwrap();
    let mut import = support::revanche();
    import.args(["catalog", "import"]).arg(file.path()).env("DATABASE_URL", database.url());
    let output = import.output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
}

/// What is left of a view's timer, in milliseconds. The controlled clock never passes midnight in one.
fn time_left(view: &Value) -> i64 {
    let of_day = |instant: &Value| {
        let time = instant.as_str().expect("a timer is running")[11..].trim_end_matches('Z');
        (time.split(':').fold(0.0, |seconds, part| seconds * 60.0 + part.parse::<f64>().unwrap()) * 1000.0).round()
    };
    (of_day(&view["deadlineAt"]) - of_day(&view["serverNow"])) as i64
}
