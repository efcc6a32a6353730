//! Everything that one browser receives.

use std::sync::Arc;

use parking_lot::Mutex;
use serde_json::Value;
use tokio::task::JoinSet;

use crate::support::{Events, eventually, wordpairs::Party};

#[derive(Default)]
pub struct Inbox {
    /// Events and views. Only an event has a `sequence`.
    received: Arc<Mutex<Vec<Value>>>,
    readers: JoinSet<()>,
}

impl Inbox {
    /// Opens the streams, or resumes as a browser does. Every seventh person also streams views.
    pub async fn connect(&mut self, party: &Party, who: usize) {
        self.readers.shutdown().await;
        let seen = self.last_event().map(|event| event["sequence"].to_string());
        self.read(party.listen(who).header("last-event-id", &seen.unwrap_or_default()).events().await);
        if who.is_multiple_of(7) {
            self.read(party.look(who).events().await);
        }
    }

    pub fn keep(&self, view: Value) {
        self.received.lock().push(view);
    }

    pub async fn received_through(&self, version: &Value) -> Vec<Value> {
        eventually("the last event comes", async || self.last_event().is_some_and(|last| last["version"] == *version))
            .await;
        self.received.lock().clone()
    }

    fn last_event(&self) -> Option<Value> {
        self.received.lock().iter().rfind(|document| document["sequence"].is_number()).cloned()
    }

    fn read(&mut self, mut stream: Events) {
        let received = self.received.clone();
        self.readers.spawn(async move {
            while let Some(event) = stream.read().await {
                received.lock().push(event.data);
            }
        });
    }
}
