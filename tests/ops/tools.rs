//! The programs that an operator runs, and clusters set up as an operator would.

use std::{net::TcpListener, os::unix::fs::MetadataExt, path::Path, sync::Arc};

use revanche::dev::{self, Cluster};
use tempfile::TempDir;
use tokio::process::Command;

use crate::support::{Database, ORIGIN, SECRET, revanche};

#[derive(Debug)]
pub struct Run {
    pub succeeded: bool,
    /// Standard output, then standard error.
    pub text: String,
}

impl Run {
    pub async fn of(command: &mut Command) -> Self {
        let output = command.output().await.unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let text = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into();
        Self { succeeded: output.status.success(), text }
    }

    #[track_caller]
    pub fn ok(self) -> String {
        assert!(self.succeeded, "{}", self.text);
        self.text
    }

    #[track_caller]
    pub fn fails_with(self, message: &str) -> String {
        assert!(!self.succeeded && self.text.contains(message), "expected a failure with {message:?}: {}", self.text);
        self.text
    }
}

/// `revanche ARGUMENTS`, configured for the database at `url`.
pub fn configured(arguments: &str, url: &str) -> Command {
    let mut command = revanche();
    command.args(arguments.split(' ')).env("DATABASE_URL", url).env("REVANCHE_LISTEN", "127.0.0.1:0");
    command.env("REVANCHE_SECRET", SECRET).env("PLAY_CORS_ORIGINS", ORIGIN);
    command
}

pub async fn run(arguments: &str, url: &str) -> Run {
    Run::of(&mut configured(arguments, url)).await
}

/// One of PostgreSQL's own programs.
pub fn postgres(program: &str) -> Command {
    Command::new(dev::postgres_binaries().unwrap().join(program))
}

pub fn free_port() -> String {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port().to_string()
}

/// A cluster that one test has to itself.
pub struct Server {
    pub cluster: Arc<Cluster>,
    directory: TempDir,
}

impl Server {
    pub fn start(settings: &[(&str, &str)]) -> Self {
        let directory = TempDir::new().unwrap();
        Self { cluster: Arc::new(Cluster::start_with(directory.path(), settings).unwrap()), directory }
    }

    pub async fn empty_database(&self) -> Database {
        Database::create(self.cluster.clone(), "template0").await
    }

    pub async fn database(&self) -> Database {
        self.empty_database().await.migrate().await.control().await
    }

    /// Hands what the test wrote in the data directory to the account that PostgreSQL runs under.
    pub async fn adopt_files(&self) {
        let data = self.cluster.data_directory();
        let owner = data.parent().unwrap().metadata().unwrap().uid();
        Run::of(Command::new("chown").arg("-R").arg(owner.to_string()).arg(data)).await.ok();
    }

    pub fn directory(&self) -> &Path {
        self.directory.path()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.cluster.crash();
    }
}

/// Each row of a query, as one text.
pub async fn rows(database: &Database, query: &str) -> Vec<String> {
    database.value(&format!("select array(select found::text from ({query}) as row (found))"), &[]).await
}

/// The condition that `schema` is one that `migrate` made.
pub fn is_ours(schema: &str) -> String {
    format!("{schema}::regnamespace::text in (select split_part(name, '.', 1) from core.definitions)")
}
