//! Requests that are sent by awaiting them. Every answer is checked against the OpenAPI document.

use futures_util::future::BoxFuture;
use reqwest::{Method, header::HeaderMap};
use serde_json::Value;

use super::{Events, PATIENCE, openapi};

pub struct Call {
    http: reqwest::Client,
    request: reqwest::Request,
}

#[derive(Debug, Clone)]
pub struct Answer {
    pub status: u16,
    pub headers: HeaderMap,
    pub text: String,
    /// Null if it is not JSON.
    pub body: Value,
}

impl Call {
    pub fn new(http: reqwest::Client, method: Method, url: &str) -> Self {
        Self { http, request: reqwest::Request::new(method, url.parse().unwrap()) }
    }

    /// Replaces any earlier value.
    pub fn header(mut self, name: &'static str, value: &str) -> Self {
        self.request.headers_mut().insert(name, value.parse().unwrap());
        self
    }

    pub fn without(mut self, name: &str) -> Self {
        self.request.headers_mut().remove(name);
        self
    }

    pub fn seat_token(self, token: &str) -> Self {
        self.header("x-rematch-seat-token", token)
    }

    /// `name=value`.
    pub fn cookie(self, cookie: &str) -> Self {
        self.header("cookie", cookie)
    }

    pub fn json(self, body: Value) -> Self {
        self.body("application/json", body.to_string())
    }

    pub fn body(mut self, content_type: &str, body: impl Into<reqwest::Body>) -> Self {
        *self.request.body_mut() = Some(body.into());
        self.header("content-type", content_type)
    }

    /// For a test in which the node may be gone.
    pub async fn try_send(mut self) -> reqwest::Result<Answer> {
        *self.request.timeout_mut() = Some(PATIENCE * 4);
        let (method, path) = (self.request.method().clone(), self.request.url().path().to_owned());
        let response = self.http.execute(self.request).await?;
        let (status, headers) = (response.status().as_u16(), response.headers().clone());
        let text = response.text().await?;
        let answer = Answer { status, headers, body: serde_json::from_str(&text).unwrap_or_default(), text };
        openapi::assert_described(&method, &path, &answer);
        Ok(answer)
    }

    /// The same route as server-sent events.
    pub async fn events(self) -> Events {
        let Self { http, request } = self.header("accept", "text/event-stream");
        let response = http.execute(request).await.unwrap();
        assert_eq!(response.status(), 200, "the stream was refused: {}", response.text().await.unwrap());
        Events::new(response)
    }
}

impl IntoFuture for Call {
    type Output = Answer;
    type IntoFuture = BoxFuture<'static, Answer>;

    fn into_future(self) -> Self::IntoFuture {
        Box::pin(async { self.try_send().await.expect("the node answers") })
    }
}

impl Answer {
    /// The body, of an answer that must have this status.
    #[track_caller]
    pub fn expect(self, status: u16) -> Value {
        assert_eq!(self.status, status, "{}", self.text);
        self.body
    }

    #[track_caller]
    pub fn ok(self) -> Value {
        self.expect(200)
    }

    /// The status and the error code.
    pub fn refusal(&self) -> (u16, &str) {
        (self.status, self.body["error"]["code"].as_str().unwrap_or_default())
    }

    pub fn header(&self, name: &str) -> Option<&str> {
        self.headers.get(name).map(|value| value.to_str().unwrap())
    }
}
