//! The life of one open socket.

use std::{convert::Infallible, net::IpAddr, time::Duration};

use futures_util::{SinkExt, StreamExt};
use hyper::upgrade::Upgraded;
use hyper_util::rt::TokioIo;
use tokio::time::{Instant, MissedTickBehavior, interval_at, sleep, timeout};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{self, Message, error::ProtocolError},
};

use super::{feed::Feed, frames::Closing};
use crate::{
    error::Error,
    http::Limit,
    push::{REFRESH, Subscription},
};

/// A peer that leaves two pings unanswered is gone, which shows within 12 s.
const PING_EVERY: Duration = Duration::from_secs(4);
const UNANSWERED_PINGS: u8 = 2;
const SEND_TIMEOUT: Duration = Duration::from_secs(8);
const CLOSE_TIMEOUT: Duration = Duration::from_secs(1);
const RETRY_AFTER: Duration = Duration::from_millis(250);
const STRAGGLER_WAIT: Duration = Duration::from_secs(5);
const FRAMES: Limit = Limit::PerMinute { name: "frames", identity: 600, address: 60_000 };

type Stream = WebSocketStream<TokioIo<Upgraded>>;

struct Socket {
    stream: Stream,
    feed: Feed,
    subscription: Subscription,
    address: IpAddr,
    unanswered_pings: u8,
    read_at: Instant,
}

pub async fn run(stream: Stream, feed: Feed, subscription: Subscription, address: IpAddr) {
    // The steps are boxed, here and in `converse`, so that an idle socket keeps no room for them.
    let mut socket = Socket { stream, feed, subscription, address, unanswered_pings: 0, read_at: Instant::now() };
    let joined = Box::pin(socket.open()).await;
    let Err(closing) = match joined {
        Ok(()) => socket.converse().await,
        Err(closing) => Err(closing),
    };
    Box::pin(socket.close(closing)).await;
    if joined == Err(Closing::Unavailable) {
        // A join that timed out may yet commit, after the leave.
        Box::pin(socket.leave_after(STRAGGLER_WAIT)).await;
    }
}

impl Socket {
    async fn converse(&mut self) -> Result<Infallible, Closing> {
        let mut pings = interval_at(Instant::now() + PING_EVERY, PING_EVERY);
        pings.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            tokio::select! {
                biased;
                () = self.subscription.tenure.ended.cancelled() => return Err(Closing::NodeStopping),
                _ = pings.tick() => Box::pin(self.ping()).await?,
                message = self.stream.next() => Box::pin(self.receive(message)).await?,
                () = self.subscription.hinted() => Box::pin(self.follow()).await?,
            }
        }
    }

    async fn open(&mut self) -> Result<(), Closing> {
        let frames = self.feed.join(self.subscription.tenure.node_id).await?;
        self.deliver(frames).await
    }

    async fn follow(&mut self) -> Result<(), Closing> {
        self.read_at = Instant::now();
        match self.feed.follow().await {
            Err(Error::Unavailable) => self.read_again_soon().await,
            frames => self.deliver(frames?).await,
        }
    }

    async fn deliver(&mut self, frames: Vec<String>) -> Result<(), Closing> {
        self.send(frames.into_iter().map(Message::text)).await?;
        if self.feed.ended {
            return Err(Closing::GameOver);
        }
        match self.feed.play_unattended().await {
            Err(Error::Unavailable) => self.read_again_soon().await,
            played => Ok(played?),
        }
    }

    /// A busy database is no reason to drop a socket. If it is really away, the tenure ends.
    async fn read_again_soon(&mut self) -> Result<(), Closing> {
        sleep(RETRY_AFTER).await;
        self.subscription.read_again();
        Ok(())
    }

    async fn receive(&mut self, message: Option<tungstenite::Result<Message>>) -> Result<(), Closing> {
        use tungstenite::Error::{Capacity, Protocol, Utf8};

        self.unanswered_pings = 0;
        self.feed.app.limiter.spend_for_identity(FRAMES, self.feed.socket_id)?;
        self.feed.app.limiter.spend_for_address(FRAMES, self.address)?;
        let text = match message {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => return Ok(()),
            Some(Err(Capacity(_))) => return Err(Closing::FrameTooLarge),
            Some(Err(Protocol(ProtocolError::ResetWithoutClosingHandshake))) => return Err(Closing::PeerGone),
            Some(Ok(Message::Binary(_)) | Err(Protocol(_) | Utf8(_))) => return Err(Closing::InvalidFrame),
            Some(Ok(Message::Close(_) | Message::Frame(_)) | Err(_)) | None => return Err(Closing::PeerGone),
        };
        // If the command's fate is unknown the socket closes, and the Snapshot on the next one settles it.
        let frames = self.feed.command(serde_json::from_str(&text).map_err(|_| Closing::InvalidFrame)?).await?;
        self.send(frames.into_iter().map(Message::text)).await
    }

    async fn ping(&mut self) -> Result<(), Closing> {
        if self.unanswered_pings >= UNANSWERED_PINGS {
            return Err(Closing::PeerGone);
        }
        self.unanswered_pings += 1;
        if self.read_at.elapsed() >= REFRESH {
            self.subscription.read_again();
        }
        self.send([Message::Ping(Default::default())]).await
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = Message>) -> Result<(), Closing> {
        let sending = async {
            for message in messages {
                self.stream.feed(message).await?;
            }
            self.stream.flush().await
        };
        timeout(SEND_TIMEOUT, sending).await.ok().and_then(Result::ok).ok_or(Closing::PeerGone)
    }

    /// A node's stop drops all its sockets at once, so there is then nothing to tell.
    async fn leave_after(&mut self, wait: Duration) {
        let leave = async {
            sleep(wait).await;
            while self.feed.leave().await.is_err() {
                sleep(RETRY_AFTER).await;
            }
        };
        self.subscription.tenure.ended.run_until_cancelled(leave).await;
    }

    async fn close(&mut self, closing: Closing) {
        self.leave_after(Duration::ZERO).await;
        // Closing with input unread would reset the connection, and the peer might never see why.
        _ = timeout(CLOSE_TIMEOUT, async {
            _ = self.stream.close(closing.frame()).await;
            _ = self.stream.flush().await;
            _ = tokio::io::AsyncWriteExt::shutdown(self.stream.get_mut()).await;
            _ = tokio::io::copy(self.stream.get_mut(), &mut tokio::io::sink()).await;
        })
        .await;
    }
}
