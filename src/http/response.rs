//! Responses and their bodies.

use std::{
    collections::VecDeque,
    convert::Infallible,
    pin::Pin,
    task::{Context, Poll},
};

use bytes::Bytes;
use futures_util::{StreamExt, stream::BoxStream};
use hyper::{
    StatusCode,
    body::{Frame, SizeHint},
    header::{CONTENT_TYPE, HeaderValue},
};
use serde::Serialize;

use crate::db::Reply;

pub type Response = hyper::Response<Body>;

pub enum Body {
    Whole(Bytes),
    /// For a large part that many responses share.
    Parts(VecDeque<Bytes>),
    Stream(BoxStream<'static, Bytes>),
}

pub fn respond(status: StatusCode, content_type: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Body::Whole(body.into()));
    *response.status_mut() = status;
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

pub fn json(status: StatusCode, document: &impl Serialize) -> Response {
    respond(status, "application/json", serde_json::to_vec(document).expect("a document is plain data"))
}

impl From<Reply> for Response {
    fn from(Reply { status, body }: Reply) -> Self {
        let has_body = !body.is_empty();
        let mut response = respond(status, "application/json", body);
        if !has_body {
            response.headers_mut().remove(CONTENT_TYPE);
        }
        response
    }
}

impl Default for Body {
    fn default() -> Self {
        Self::Whole(Bytes::new())
    }
}

impl hyper::body::Body for Body {
    type Data = Bytes;
    type Error = Infallible;

    fn poll_frame(self: Pin<&mut Self>, context: &mut Context<'_>) -> Poll<Option<Result<Frame<Bytes>, Infallible>>> {
        let chunk = match self.get_mut() {
            Self::Whole(bytes) => Poll::Ready(Some(std::mem::take(bytes)).filter(|bytes| !bytes.is_empty())),
            Self::Parts(parts) => Poll::Ready(parts.pop_front()),
            Self::Stream(chunks) => chunks.poll_next_unpin(context),
        };
        chunk.map(|chunk| chunk.map(|bytes| Ok(Frame::data(bytes))))
    }

    fn is_end_stream(&self) -> bool {
        matches!(self, Self::Whole(bytes) if bytes.is_empty())
    }

    fn size_hint(&self) -> SizeHint {
        match self {
            Self::Whole(bytes) => SizeHint::with_exact(bytes.len() as u64),
            Self::Parts(parts) => SizeHint::with_exact(parts.iter().map(|part| part.len() as u64).sum()),
            Self::Stream(_) => SizeHint::default(),
        }
    }
}
