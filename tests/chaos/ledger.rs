//! What clients were told, and the few things that they meant to do.

use std::{
    collections::{BTreeMap, HashSet},
    sync::Mutex,
};

use serde_json::Value;

use crate::support::Database;

#[derive(Default)]
pub struct Ledger(Mutex<HashSet<(&'static str, Value)>>);

impl Ledger {
    pub fn record(&self, kind: &'static str, fact: Value) {
        self.0.lock().unwrap().insert((kind, fact));
    }

    pub fn has(&self, kind: &str) -> bool {
        self.tally().contains_key(kind)
    }

    pub fn tally(&self) -> BTreeMap<&'static str, usize> {
        let mut tally = BTreeMap::new();
        self.0.lock().unwrap().iter().for_each(|(kind, _)| *tally.entry(*kind).or_default() += 1);
        tally
    }

    /// Clients may play on meanwhile. The database is read after the ledger, so it holds all that they had been told.
    pub async fn violations(&self, database: &Database) -> Vec<String> {
        let client = database.connect().await;
        let since: std::time::SystemTime = client.query_one("select core.now()", &[]).await.unwrap().get(0);
        let facts = serde_json::to_value(&*self.0.lock().unwrap()).unwrap();
        let rows = client.query(include_str!("check.sql"), &[&facts, &since]).await.unwrap();
        rows.iter().map(|row| row.get(0)).collect()
    }
}
