//! The real binary, as a child process.

use std::process::{ExitStatus, Stdio};

use nix::{
    sys::signal::{Signal, kill},
    unistd::Pid,
};
use reqwest::Method;
use tempfile::NamedTempFile;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    process::{Child, Command},
    time::timeout,
};

use super::{Call, Database, PATIENCE};

pub const ORIGIN: &str = "https://play.example.com";
pub const SECRET: &str = "a secret for tests, of more than 32 bytes";

/// Tests hurry, all from one address, on a machine that may be busy.
const ROOMY: [(&str, &str); 3] = [
    ("REVANCHE_READS_PER_MINUTE", "1000000"),
    ("REVANCHE_MUTATIONS_PER_MINUTE", "1000000"),
    ("REVANCHE_LIMIT_FACTOR", "1000"),
];

/// The binary, with none of the caller's settings.
pub fn revanche() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_revanche"));
    for (name, _) in std::env::vars() {
        if ["REVANCHE_", "DATABASE_", "PLAY_"].iter().any(|prefix| name.starts_with(prefix))
            && name != "REVANCHE_PG_BIN"
        {
            command.env_remove(name);
        }
    }
    command.stdin(Stdio::null()).kill_on_drop(true);
    command
}

pub struct Node {
    /// `127.0.0.1:port`.
    pub address: String,
    http: reqwest::Client,
    process: Child,
    log: NamedTempFile,
}

impl Node {
    /// With limits that a test does not meet by accident.
    pub async fn start(database: &Database) -> Self {
        Self::start_with(database, &[]).await
    }

    pub async fn start_with(database: &Database, settings: &[(&str, &str)]) -> Self {
        Self::start_with_default_limits(database, &[&ROOMY, settings].concat()).await
    }

    pub async fn start_with_default_limits(database: &Database, settings: &[(&str, &str)]) -> Self {
        let mut command = revanche();
        command.arg("serve").env("DATABASE_URL", database.node_url()).env("REVANCHE_LISTEN", "127.0.0.1:0");
        command.env("REVANCHE_SECRET", SECRET).env("PLAY_CORS_ORIGINS", ORIGIN).env("RUST_LOG", "revanche=debug");
        command.env("REVANCHE_DATABASE_TIMEOUT_MS", "20000").envs(settings.iter().copied());
        Self::spawn(command).await
    }

    /// Runs `serve` or `dev`, and waits until it says where it listens.
    pub async fn spawn(mut command: Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut line = String::new();
        _ = timeout(PATIENCE * 2, BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line)).await;
        let Some((_, address)) = line.trim().split_once("http://") else {
            panic!("the node did not start: {}", std::fs::read_to_string(&log).unwrap());
        };
        Self {
            address: address.into(),
            http: reqwest::Client::builder()
                .no_proxy()
                .redirect(reqwest::redirect::Policy::none())
                .pool_idle_timeout(std::time::Duration::from_secs(5))
                .build()
                .unwrap(),
            process,
            log,
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://{}{path}", self.address)
    }

    pub fn get(&self, path: &str) -> Call {
        self.bare(Method::GET, path)
    }

    /// As the product's own pages send it: from an allowed origin, with the CSRF header.
    pub fn post(&self, path: &str) -> Call {
        self.mutation(Method::POST, path)
    }

    pub fn patch(&self, path: &str) -> Call {
        self.mutation(Method::PATCH, path)
    }

    pub fn delete(&self, path: &str) -> Call {
        self.mutation(Method::DELETE, path)
    }

    pub fn mutation(&self, method: Method, path: &str) -> Call {
        self.bare(method, path).header("origin", ORIGIN).header("x-dicechess-csrf", "1")
    }

    /// With no headers at all.
    pub fn bare(&self, method: Method, path: &str) -> Call {
        Call::new(self.http.clone(), method, &self.url(path))
    }

    pub fn pid(&self) -> u32 {
        self.process.id().expect("the node is running")
    }

    pub fn signal(&self, signal: Signal) {
        kill(Pid::from_raw(self.pid() as i32), signal).unwrap();
    }

    /// `kill -9`. PostgreSQL notices a moment later: see [`Node::kill_and_wait`].
    pub async fn kill(&mut self) {
        self.process.kill().await.unwrap();
    }

    /// `kill -9`, and then until the database counts one live node fewer.
    pub async fn kill_and_wait(&mut self, database: &Database) {
        let alive = database.count("core.live_nodes()").await;
        self.kill().await;
        super::eventually("the node's lock is gone", async || database.count("core.live_nodes()").await < alive).await;
    }

    /// `kill -9`, then this many seconds pass, and a new node starts. If it was the only one, that is an outage.
    pub async fn restart(&mut self, database: &Database, seconds: u64) -> Self {
        self.kill_and_wait(database).await;
        database.advance_seconds(seconds).await;
        Self::start(database).await
    }

    /// SIGTERM.
    pub async fn stop(&mut self) -> ExitStatus {
        self.signal(Signal::SIGTERM);
        timeout(PATIENCE, self.process.wait()).await.expect("the node stops").unwrap()
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }
}

impl Drop for Node {
    fn drop(&mut self) {
        if std::thread::panicking() {
            self.log().lines().filter(|line| !line.contains("\"DEBUG\"")).for_each(|line| eprintln!("node: {line}"));
        }
    }
}
