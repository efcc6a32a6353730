//! The load generator. It shares the cores with what it measures, so it does little: requests are written beforehand.

use std::{cell::Cell, time::Duration};

use futures_util::future::join_all;
use serde_json::Value;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::Instant,
};

use crate::support::ORIGIN;

pub const CONNECTIONS: usize = 64;

/// Each of `headers` is a whole line.
pub fn get(path: &str, headers: &[String]) -> String {
    format!("GET {path} HTTP/1.1\r\nhost: bench\r\n{}\r\n", lines(headers))
}

pub fn post(path: &str, headers: &[String], body: &Value) -> String {
    mutation(&format!("POST {path}"), headers, &body.to_string())
}

/// `target` is a method and a path.
pub fn mutation(target: &str, headers: &[String], body: &str) -> String {
    format!(
        "{target} HTTP/1.1\r\nhost: bench\r\norigin: {ORIGIN}\r\nx-dicechess-csrf: 1\r\n{}\
         content-type: application/json\r\ncontent-length: {}\r\n\r\n{body}",
        lines(headers),
        body.len()
    )
}

fn lines(headers: &[String]) -> String {
    headers.iter().map(|header| format!("{header}\r\n")).collect()
}

pub struct Connection {
    stream: TcpStream,
    received: Vec<u8>,
}

impl Connection {
    pub async fn open(address: &str) -> Self {
        let stream = TcpStream::connect(address).await.unwrap();
        stream.set_nodelay(true).unwrap();
        Self { stream, received: Vec::with_capacity(1024) }
    }

    /// Sends a request, and checks that it succeeds with a body that contains `expected`.
    pub async fn ask(&mut self, request: &str, expected: &str) -> &str {
        self.write(request).await;
        let (status, body) = loop {
            self.read().await;
            let mut headers = [httparse::EMPTY_HEADER; 24];
            let mut head = httparse::Response::new(&mut headers);
            let httparse::Status::Complete(start) = head.parse(&self.received).unwrap() else { continue };
            let length = head.headers.iter().find(|header| header.name.eq_ignore_ascii_case("content-length"));
            let length: usize = length.map_or(0, |header| str::from_utf8(header.value).unwrap().parse().unwrap());
            if self.received.len() >= start + length {
                break (head.code.unwrap(), start..start + length);
            }
        };
        let body = str::from_utf8(&self.received[body]).unwrap();
        assert!(status < 400 && body.contains(expected), "{request:.999}\nexpected {expected}, got {status} {body}");
        body
    }

    /// Sends a request whose answer is a stream.
    pub async fn write(&mut self, request: &str) {
        self.received.clear();
        self.stream.write_all(request.as_bytes()).await.unwrap();
    }

    pub async fn wait_for(&mut self, expected: &str) {
        while !String::from_utf8_lossy(&self.received).contains(expected) {
            self.read().await;
        }
    }

    async fn read(&mut self) {
        assert!(self.stream.read_buf(&mut self.received).await.unwrap() > 0, "the server closed the connection");
    }
}

#[derive(Clone, Copy)]
pub enum Until {
    Done(usize),
    Elapsed(Duration),
}

#[derive(Clone, Copy)]
pub struct Load<'a> {
    pub address: &'a str,
    pub connections: usize,
    pub until: Until,
    /// Jobs a second. Without it, each connection starts the next job as soon as it can.
    pub pace: Option<f64>,
}

pub struct Run {
    pub elapsed: Duration,
    /// Each job's number and how long it took.
    pub jobs: Vec<(usize, Duration)>,
}

impl<'a> Load<'a> {
    pub fn new(address: &'a str, until: Until) -> Self {
        Self { address, connections: CONNECTIONS, until, pace: None }
    }

    /// Runs `job` with the numbers from 0.
    pub async fn run(self, job: impl AsyncFn(&mut Connection, usize)) -> Run {
        let connections = join_all((0..self.connections).map(|_| Connection::open(self.address))).await;
        let (start, next) = (Instant::now(), Cell::new(0));
        let work = async |mut connection: Connection| {
            let mut jobs = Vec::new();
            loop {
                let number = next.replace(next.get() + 1);
                if let Some(pace) = self.pace {
                    tokio::time::sleep_until(start + Duration::from_secs_f64(number as f64 / pace)).await;
                }
                let began = Instant::now();
                match self.until {
                    Until::Done(total) if number >= total => return jobs,
                    Until::Elapsed(span) if began >= start + span => return jobs,
                    _ => job(&mut connection, number).await,
                }
                jobs.push((number, began.elapsed()));
            }
        };
        let jobs = join_all(connections.into_iter().map(work)).await.concat();
        Run { elapsed: start.elapsed(), jobs }
    }

    /// Sends the requests in turn, from the first again after the last.
    pub async fn cycle(self, requests: &[String], expected: &str) -> Run {
        self.run(async |connection, number| _ = connection.ask(&requests[number % requests.len()], expected).await)
            .await
    }
}

impl Run {
    pub fn rate(&self) -> f64 {
        self.jobs.len() as f64 / self.elapsed.as_secs_f64()
    }

    pub fn milliseconds(&self, quantile: f64) -> f64 {
        crate::report::quantile(self.jobs.iter().map(|(_, took)| took.as_secs_f64() * 1000.0), quantile)
    }
}
