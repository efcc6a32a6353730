//! Server-sent events.

use std::{
    fmt::Write,
    hash::{DefaultHasher, Hash, Hasher},
    sync::Arc,
    time::Duration,
};

use bytes::Bytes;
use futures_util::{StreamExt, stream};
use hyper::{StatusCode, header::HeaderValue};
use serde_json::{Map, Value};
use tokio::time::{sleep, timeout};
use uuid::Uuid;

use super::Subscription;
use crate::{
    app::App,
    db::Reply,
    error::Result,
    http::{Body, Request, Response, respond},
};

/// A subscriber reads this often without a hint, which catches a missed one and a session that has expired.
pub const REFRESH: Duration = Duration::from_secs(15);
const RETRY_AFTER: Duration = Duration::from_secs(1);

#[derive(Default)]
pub struct Event {
    /// What the client sends back as `Last-Event-ID`.
    pub id: Option<String>,
    pub name: Option<String>,
    /// JSON.
    pub data: String,
}

pub enum Pulled {
    /// All that is new, which may be nothing.
    Events(Vec<Event>),
    /// These, and more are waiting.
    Page(Vec<Event>),
    /// The caller may not read this, or no longer may. An open stream ends with the event `refused`.
    Refused(Reply),
}

/// What a stream reads when it opens, at each hint, and at each refresh.
pub trait Source: Send + 'static {
    fn pull(&mut self) -> impl Future<Output = Result<Pulled>> + Send;
}

/// Answers with the document that `read` gives or, if the client asks for events, with every change of it.
pub async fn document<F: Future<Output = Result<Reply>> + Send>(
    app: Arc<App>,
    request: Request,
    topics: impl IntoIterator<Item = Uuid> + Send,
    read: impl Fn(Arc<App>) -> F + Send + 'static,
) -> Result<Response> {
    document_every(REFRESH, app, request, topics, read).await
}

/// As [`document`], for a resource that must be read more often to stay alive.
pub async fn document_every<F: Future<Output = Result<Reply>> + Send>(
    refresh: Duration,
    app: Arc<App>,
    request: Request,
    topics: impl IntoIterator<Item = Uuid> + Send,
    read: impl Fn(Arc<App>) -> F + Send + 'static,
) -> Result<Response> {
    if !request.wants_events() {
        return Ok(read(app).await?.into());
    }
    let subscription = Subscription::new(&app, request.address, topics)?;
    Box::pin(stream(subscription, refresh, Document { app, read, sent: None })).await
}

/// Opens a stream. If the first pull is refused or fails, that is an ordinary response.
pub async fn stream(subscription: Subscription, refresh: Duration, mut source: impl Source) -> Result<Response> {
    let first = match source.pull().await? {
        Pulled::Refused(reply) => return Ok(reply.into()),
        pulled => pulled,
    };
    let mut feed = Feed { subscription, refresh, source, ended: false };
    let opening = format!("retry: {}\n{}", RETRY_AFTER.as_millis(), feed.encode(first));
    let rest = stream::unfold(feed, |mut feed| async move { Some((feed.next().await?, feed)) });

    let mut response = respond(StatusCode::OK, "text/event-stream", Bytes::new());
    *response.body_mut() = Body::Stream(stream::iter([opening]).chain(rest).map(Bytes::from).boxed());
    // nginx would otherwise hold events back.
    response.headers_mut().insert("x-accel-buffering", HeaderValue::from_static("no"));
    Ok(response)
}

struct Feed<S> {
    subscription: Subscription,
    refresh: Duration,
    source: S,
    ended: bool,
}

impl<S: Source> Feed<S> {
    async fn next(&mut self) -> Option<String> {
        if self.ended {
            return None;
        }
        let hinted = timeout(self.refresh, self.subscription.hinted());
        _ = self.subscription.tenure.ended.run_until_cancelled(hinted).await?;
        let pulled = loop {
            // Boxed, so that an idle stream does not keep room for a read.
            match Box::pin(self.source.pull()).await {
                Ok(pulled) => break pulled,
                Err(_) => self.subscription.tenure.ended.run_until_cancelled(sleep(RETRY_AFTER)).await?,
            }
        };
        Some(self.encode(pulled))
    }

    /// Never empty: with nothing to tell, a comment keeps proxies from closing the stream.
    fn encode(&mut self, pulled: Pulled) -> String {
        if matches!(pulled, Pulled::Page(_)) {
            self.subscription.read_again();
        }
        self.ended = matches!(pulled, Pulled::Refused(_));
        let events = match pulled {
            Pulled::Events(events) | Pulled::Page(events) => events,
            Pulled::Refused(reply) => vec![Event { id: None, name: Some("refused".into()), data: reply.body }],
        };
        let mut text = String::from(if events.is_empty() { ":\n\n" } else { "" });
        for Event { id, name, data } in events {
            // A line break in JSON can only be white space between tokens.
            for (field, value) in [("id", id), ("event", name), ("data", Some(data.replace(['\n', '\r'], " ")))] {
                if let Some(value) = value {
                    _ = writeln!(text, "{field}: {value}");
                }
            }
            text.push('\n');
        }
        text
    }
}

struct Document<R> {
    app: Arc<App>,
    read: R,
    /// A hash of the last document sent, without its clock.
    sent: Option<u64>,
}

impl<F: Future<Output = Result<Reply>> + Send, R: Fn(Arc<App>) -> F + Send + 'static> Source for Document<R> {
    async fn pull(&mut self) -> Result<Pulled> {
        let reply = (self.read)(self.app.clone()).await?;
        if !reply.is_success() {
            return Ok(Pulled::Refused(reply));
        }
        let (mut document, mut hasher) = (reply.parse::<Value>()?, DefaultHasher::new());
        document.as_object_mut().and_then(|fields: &mut Map<_, _>| fields.shift_remove("serverNow"));
        document.hash(&mut hasher);
        let changed = self.sent.replace(hasher.finish()) != self.sent;
        Ok(Pulled::Events(Vec::from_iter(changed.then(|| Event { data: reply.body, ..Event::default() }))))
    }
}
