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

/// What is left of a view's timer, in milliseconds. The controlled clock never passes midnight in one.
fn time_left(view: &Value) -> i64 {
    let of_day = |instant: &Value| {
        let time = instant.as_str().expect("a timer is running")[11..].trim_end_matches('Z');
        (time.split(':').fold(0.0, |seconds, part| seconds * 60.0 + part.parse::<f64>().unwrap()) * 1000.0).round()
    };
    (of_day(&view["deadlineAt"]) - of_day(&view["serverNow"])) as i64
}
