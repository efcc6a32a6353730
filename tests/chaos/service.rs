//! The service as clients see it: a few addresses, any of which may fail at any time.

use std::{sync::Mutex, time::Duration};

use reqwest::Method;
use serde_json::Value;
use tokio::time::{sleep, timeout};

use crate::{
    ledger::Ledger,
    support::{Answer, Call, Database, ORIGIN},
};

pub const NODES: usize = 3;
/// After this long without an answer a client tries another node.
pub const PATIENCE: Duration = Duration::from_millis(2500);

#[derive(Default)]
pub struct Service {
    pub addresses: Mutex<[String; NODES]>,
    pub ledger: Ledger,
    http: std::sync::OnceLock<reqwest::Client>,
}

/// A request's method, path, credential header and body.
pub struct Request<'a>(pub Method, pub &'a str, pub Option<(&'static str, &'a str)>, pub Option<Value>);

impl Service {
    pub fn any_address(&self) -> String {
        self.addresses.lock().unwrap()[rand::random_range(0..NODES)].clone()
    }

    /// Nothing if the answer says nothing of the request's fate.
    pub async fn try_once(&self, Request(method, path, credential, body): &Request<'_>) -> Option<Answer> {
        let http = self.http.get_or_init(|| reqwest::Client::builder().no_proxy().build().unwrap());
        let mut call = Call::new(http.clone(), method.clone(), &format!("http://{}{path}", self.any_address()));
        call = call.header("origin", ORIGIN).header("x-dicechess-csrf", "1");
        if let Some((header, value)) = credential {
            call = call.header(header, value);
        }
        if let Some(body) = body {
            call = call.json(body.clone());
        }
        let answer = timeout(PATIENCE, call.try_send()).await.ok()?.ok()?;
        assert_ne!(answer.status, 500, "{path}: {}", answer.text);
        (answer.status != 503).then_some(answer)
    }

    /// Sends the same request until some node answers it.
    pub async fn insist(&self, request: &Request<'_>) -> Answer {
        loop {
            if let Some(answer) = self.try_once(request).await {
                return answer;
            }
            pause(300).await;
        }
    }
}

/// Between half of `most` milliseconds and all of it.
pub async fn pause(most: u64) {
    sleep(Duration::from_millis(rand::random_range(most / 2..=most))).await;
}

/// Changes a piece of a function's text in this database.
pub async fn rewrite(database: &Database, function: &str, piece: &str, replacement: &str) {
    let text: String = database.value("select pg_get_functiondef($1::text::regproc)", &[&function]).await;
    assert!(text.contains(piece), "{function} has no {piece:?}");
    database.run(&text.replace(piece, replacement)).await;
}
