//! A stream of server-sent events, as a browser reads it.

use serde_json::Value;
use tokio::time::timeout;

use super::PATIENCE;

#[derive(Debug, Default, Clone)]
pub struct Event {
    pub id: Option<String>,
    pub name: Option<String>,
    pub data: Value,
}

pub struct Events {
    response: reqwest::Response,
    unread: Vec<u8>,
}

impl Events {
    pub(super) fn new(response: reqwest::Response) -> Self {
        assert_eq!(response.headers()["content-type"], "text/event-stream");
        Self { response, unread: Vec::new() }
    }

    pub async fn next(&mut self) -> Event {
        self.next_or_end().await.expect("the stream stays open")
    }

    /// Skips events until one's data passes the test.
    pub async fn until(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let event = self.next().await;
            if wanted(&event.data) {
                return event.data;
            }
        }
    }

    pub async fn next_or_end(&mut self) -> Option<Event> {
        timeout(PATIENCE, self.read()).await.expect("an event comes, or the stream ends")
    }

    /// Waits without a limit, and may be cancelled.
    pub async fn read(&mut self) -> Option<Event> {
        loop {
            while let Some(end) = self.unread.windows(2).position(|pair| pair == b"\n\n") {
                let block = String::from_utf8(self.unread.drain(..end + 2).collect()).unwrap();
                let field = |name: &str| block.lines().find_map(|line| line.strip_prefix(name)).map(str::to_owned);
                if let Some(data) = field("data: ") {
                    return Some(Event {
                        id: field("id: "),
                        name: field("event: "),
                        data: serde_json::from_str(&data).unwrap(),
                    });
                }
            }
            self.unread.extend(self.response.chunk().await.ok()??);
        }
    }
}
