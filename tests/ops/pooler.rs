//! PgBouncer in transaction mode.

use std::{
    fs,
    os::unix::fs::{MetadataExt, PermissionsExt},
    process::Stdio,
};

use nix::unistd::geteuid;
use revanche::db::Target;
use tempfile::TempDir;
use tokio::process::{Child, Command};

use crate::{
    flows::play_both_games,
    support::{Database, Node, eventually},
    tools::{Run, configured, free_port, run},
};

struct Pooler {
    port: String,
    _process: Child,
    _directory: TempDir,
}

impl Pooler {
    /// Its databases are `as_node` and `as_owner`. Every transaction gets a backend that has forgotten the last.
    async fn start(database: &Database, mode: &str) -> Self {
        let (directory, port, sockets) = (TempDir::new().unwrap(), free_port(), database.cluster.socket_directory());
        let server = format!("host={} dbname={}", sockets.display(), database.name);
        let settings = format!(
            "[databases]\nas_node = {server} user=node\nas_owner = {server} user=postgres\n\
             [pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_type = any\n\
             pool_mode = {mode}\ndefault_pool_size = 4\nserver_reset_query_always = 1\n"
        );
        let file = directory.path().join("pgbouncer.ini");
        fs::write(&file, settings).unwrap();
        for path in [directory.path(), &file] {
            fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
        }
        let mut pgbouncer = Command::new("pgbouncer");
        pgbouncer.env("PATH", format!("{}:/usr/sbin", std::env::var("PATH").unwrap()));
        if geteuid().is_root() {
            pgbouncer.uid(sockets.metadata().unwrap().uid());
        }
        let process =
            pgbouncer.arg(file).stderr(Stdio::null()).kill_on_drop(true).spawn().expect("PgBouncer is installed");

        let pooler = Self { port, _process: process, _directory: directory };
        let target = Target::parse(&pooler.url("as_node")).unwrap();
        eventually("PgBouncer listens", async || target.connect().await.is_ok()).await;
        pooler
    }

    fn url(&self, database: &str) -> String {
        format!("postgres://anyone@127.0.0.1:{}/{database}", self.port)
    }
}

#[tokio::test]
async fn both_games_are_played_through_a_transaction_pooler() {
    let database = Database::new().await;
    let pooler = Pooler::start(&database, "transaction").await;
    let (pooled, direct) = (pooler.url("as_node"), database.node_url());
    let node = Node::start_with(&database, &[("DATABASE_URL", &pooled), ("DATABASE_DIRECT_URL", &direct)]).await;
    let party = play_both_games(database, node).await;
    assert!(!party.node.log().contains("ERROR"));
}

#[tokio::test]
async fn serve_and_migrate_say_that_they_need_a_direct_url() {
    let database = Database::new().await;
    let pooler = Pooler::start(&database, "transaction").await;
    for command in ["serve", "migrate", "migrate --check", "doctor"] {
        run(command, &pooler.url("as_owner")).await.fails_with("set DATABASE_DIRECT_URL");
    }
    Run::of(configured("migrate", &pooler.url("as_owner")).env("DATABASE_DIRECT_URL", database.url())).await.ok();
}

#[tokio::test]
async fn a_session_pooler_counts_as_direct() {
    let database = Database::new().await;
    let pooler = Pooler::start(&database, "session").await;
    run("migrate", &pooler.url("as_owner")).await.ok();
}
