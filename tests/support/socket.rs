//! A WebSocket that answers pings in the background, as a browser's does.

use futures_util::{SinkExt, StreamExt, stream::SplitSink};
use serde_json::Value;
use tokio::{net::TcpStream, sync::mpsc, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async,
    tungstenite::{self, Message, client::IntoClientRequest},
};
use tokio_util::task::AbortOnDropHandle;

use super::{Node, PATIENCE, assert_schema};

pub struct Socket {
    outgoing: SplitSink<WebSocketStream<MaybeTlsStream<TcpStream>>, Message>,
    incoming: mpsc::UnboundedReceiver<Message>,
    _reader: AbortOnDropHandle<()>,
    /// The code and reason that the node closed with, once that has been read.
    pub closed_with: Option<(u16, String)>,
}

impl Socket {
    pub async fn open(node: &Node, path: &str) -> Self {
        Self::try_open(&node.address, path, &[]).await.expect("the handshake is accepted")
    }

    /// The error is the status of a refused handshake, or 0 if nothing answered.
    pub async fn try_open(address: &str, path: &str, headers: &[(&'static str, &str)]) -> Result<Self, u16> {
        let mut request = format!("ws://{address}{path}").into_client_request().unwrap();
        request.headers_mut().extend(
            headers
                .iter()
                .map(|(name, value)| (name.parse().unwrap(), value.parse().unwrap()))
                .collect::<reqwest::header::HeaderMap>(),
        );
        let (outgoing, mut stream) = match connect_async(request).await {
            Ok((stream, _)) => stream.split(),
            Err(tungstenite::Error::Http(refusal)) => return Err(refusal.status().as_u16()),
            Err(_) => return Err(0),
        };
        let (received, incoming) = mpsc::unbounded_channel();
        let reader = tokio::spawn(async move {
            while let Some(Ok(message)) = stream.next().await {
                _ = received.send(message);
            }
        });
        Ok(Self { outgoing, incoming, _reader: AbortOnDropHandle::new(reader), closed_with: None })
    }

    pub async fn send(&mut self, frame: Value) {
        self.send_raw(Message::text(frame.to_string())).await;
    }

    /// If the node has closed, the next read shows it.
    pub async fn send_raw(&mut self, message: Message) {
        _ = self.outgoing.send(message).await;
    }

    /// The next frame's kind and fields.
    pub async fn next(&mut self) -> (String, Value) {
        self.next_or_end().await.unwrap_or_else(|| panic!("the socket closed with {:?}", self.closed_with))
    }

    /// The fields of the next frame, which must be of this kind.
    pub async fn expect(&mut self, kind: &str) -> Value {
        let (found, fields) = self.next().await;
        assert_eq!(found, kind, "{fields}");
        fields
    }

    /// Skips frames until one of this kind.
    pub async fn until(&mut self, kind: &str) -> Value {
        loop {
            let (found, fields) = self.next().await;
            if found == kind {
                return fields;
            }
        }
    }

    pub async fn next_or_end(&mut self) -> Option<(String, Value)> {
        timeout(PATIENCE, self.read()).await.expect("a frame comes, or the socket closes")
    }

    /// Waits without a limit, and may be cancelled.
    pub async fn read(&mut self) -> Option<(String, Value)> {
        loop {
            match self.incoming.recv().await? {
                Message::Text(text) => {
                    let frame: Value = serde_json::from_str(&text).unwrap();
                    assert_schema("ServerFrame", &frame);
                    return frame.as_object()?.clone().into_iter().next();
                }
                Message::Close(Some(frame)) => self.closed_with = Some((frame.code.into(), frame.reason.to_string())),
                _ => {}
            }
        }
    }

    /// Reads to the end, and tells how the node closed.
    pub async fn end(&mut self) -> Option<(u16, String)> {
        while self.next_or_end().await.is_some() {}
        self.closed_with.clone()
    }

    /// The node answers only after it has recorded that the socket is gone.
    pub async fn close(mut self) {
        self.send_raw(Message::Close(None)).await;
        self.end().await;
    }
}
