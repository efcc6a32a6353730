//! What the tests share: a real PostgreSQL with a controlled clock, real nodes, and clients that read like a user.

// Each test binary uses only a part of this.
#![allow(dead_code, unused_imports)]

mod accounts;
pub mod chess;
mod client;
mod database;
mod events;
mod node;
mod openapi;
mod socket;
pub mod wordpairs;

use std::time::Duration;

pub use self::{
    accounts::Person,
    client::{Answer, Call},
    database::{Database, START, shared_cluster},
    events::{Event, Events},
    node::{Node, ORIGIN, SECRET, revanche},
    openapi::assert_schema,
    socket::Socket,
};

/// How long a test waits for what should happen at once. Only a failing test waits it out.
pub const PATIENCE: Duration = Duration::from_secs(30);

/// A fresh database with a stopped clock, and one node on it.
pub async fn start() -> (Database, Node) {
    let database = Database::new().await;
    let node = Node::start(&database).await;
    (database, node)
}

#[track_caller]
pub fn text(value: &serde_json::Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is no string")).into()
}

/// Waits for something that the test cannot be told of, such as a sweep.
pub async fn eventually(what: &str, mut holds: impl AsyncFnMut() -> bool) {
    let give_up = std::time::Instant::now() + PATIENCE;
    while !holds().await {
        assert!(std::time::Instant::now() < give_up, "waited in vain until {what}");
        tokio::time::sleep(Duration::from_millis(20)).await;
    }
}
