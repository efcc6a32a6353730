//! A database for each test, cloned from a migrated template.

use std::{
    sync::{Arc, LazyLock},
    time::Duration,
};

use revanche::{db::Target, dev::Cluster};
use tempfile::TempDir;
use tokio::sync::OnceCell;
use tokio_postgres::{
    Client,
    types::{FromSqlOwned, ToSql},
};
use uuid::Uuid;

use super::revanche;

/// Where the controlled clock stands at first.
pub const START: &str = "2026-09-07T12:00:00Z";
/// Nodes connect as this member of `revanche_app`, and so with no other rights.
const NODE_ROLE: &str = "node";

/// It lives as long as the test process.
pub fn shared_cluster() -> Arc<Cluster> {
    static CLUSTER: LazyLock<Arc<Cluster>> = LazyLock::new(|| {
        // A static is never dropped, so the directory is one that the next run of this test binary clears.
        let directory = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join(env!("CARGO_CRATE_NAME"));
        _ = std::fs::remove_dir_all(&directory);
        let settings = [("fsync", "off"), ("full_page_writes", "off"), ("max_connections", "300")];
        Arc::new(Cluster::start_with(&directory, &settings).expect("PostgreSQL starts"))
    });
    CLUSTER.clone()
}

pub struct Database {
    pub cluster: Arc<Cluster>,
    pub name: String,
    directory: Option<TempDir>,
    is_clone: bool,
}

impl Database {
    /// Migrated, with the clock stopped at [`START`] and a lease that does not lapse by accident.
    pub async fn new() -> Self {
        static TEMPLATE: OnceCell<Database> = OnceCell::const_new();
        let template = TEMPLATE.get_or_init(|| async { Self::empty().await.migrate().await.control().await }).await;
        let mut clone = Self::create(shared_cluster(), &template.name).await;
        clone.is_clone = true;
        clone
    }

    /// As [`Database::new`], in a durable cluster of its own that the test may crash.
    pub async fn in_own_cluster() -> Self {
        let directory = TempDir::new().unwrap();
        let mut database = Self::create(Arc::new(Cluster::start(directory.path()).unwrap()), "template0").await;
        database.directory = Some(directory);
        database.migrate().await.control().await
    }

    pub async fn empty() -> Self {
        Self::create(shared_cluster(), "template0").await
    }

    /// `template` may be followed by more options of `create database`.
    pub async fn create(cluster: Arc<Cluster>, template: &str) -> Self {
        let name = format!("test_{}", Uuid::new_v4().simple());
        let server = connect(&cluster.url("postgres")).await;
        server.batch_execute(&format!("create database {name} template {template}")).await.unwrap();
        Self { cluster, name, directory: None, is_clone: false }
    }

    pub async fn migrate(self) -> Self {
        let output = revanche().arg("migrate").env("DATABASE_URL", self.url()).output().await.unwrap();
        assert!(output.status.success(), "migrate failed: {}", String::from_utf8_lossy(&output.stderr));
        self.run(&format!(
            "do $$ begin create role {NODE_ROLE} login in role revanche_app;
             exception when duplicate_object or unique_violation then null; end $$"
        ))
        .await;
        self
    }

    /// Replaces the clock, the draws and the lease.
    pub async fn control(self) -> Self {
        self.run(include_str!("controls.sql")).await;
        self.run(&format!("select setval('test.clock', core.ms('{START}'::timestamptz - 'epoch'))")).await;
        self
    }

    /// As the owner.
    pub fn url(&self) -> String {
        self.cluster.url(&self.name)
    }

    pub fn node_url(&self) -> String {
        self.cluster.url_as(NODE_ROLE, &self.name)
    }

    /// A session of the owner's, in which a test can hold a lock.
    pub async fn connect(&self) -> Client {
        connect(&self.url()).await
    }

    pub async fn run(&self, sql: &str) {
        self.connect().await.batch_execute(sql).await.unwrap_or_else(|error| panic!("{sql}: {error:?}"));
    }

    /// The one value of a query.
    pub async fn value<T: FromSqlOwned>(&self, sql: &str, parameters: &[&(dyn ToSql + Sync)]) -> T {
        self.connect().await.query_one(sql, parameters).await.unwrap_or_else(|error| panic!("{sql}: {error:?}")).get(0)
    }

    /// `rows` is what follows `from`.
    pub async fn count(&self, rows: &str) -> i64 {
        self.value(&format!("select count(*) from {rows}"), &[]).await
    }

    /// The clock, as the wire shows it.
    pub async fn now(&self) -> String {
        self.value("select core.iso(core.now())", &[]).await
    }

    /// Lets time pass. The nodes that are alive have been so throughout.
    pub async fn advance(&self, by: Duration) {
        self.run(&format!(
            "select setval('test.clock', pg_sequence_last_value('test.clock') + {});
             update core.nodes set seen_at = core.now() where id in (select id from core.live_nodes())",
            by.as_millis()
        ))
        .await;
    }

    pub async fn advance_seconds(&self, seconds: u64) {
        self.advance(Duration::from_secs(seconds)).await;
    }

    /// Every draw below `n` is `value % n` from now on. For colours, 0 keeps them and 1 swaps them.
    pub async fn fix_draws(&self, value: u32) {
        self.run(&format!("select setval('test.draw', {value})")).await;
    }

    /// The lease of production, for a test that freezes a node. Call it before the node starts.
    pub async fn use_real_lease(&self) {
        self.run(include_str!("../../db/functions/core/lease.sql")).await;
    }

    /// Leaves every deadline to the requests, to show that no result depends on a sweep.
    pub async fn disable_sweep(&self) {
        self.run("create or replace function core.apply_deadlines(horizon timestamptz) returns integer return 0").await;
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.directory.is_some() {
            self.cluster.stop();
        } else if self.is_clone {
            // A clone is 15 MB. Dropped now it never reaches the disk; left there, it can take a second to delete.
            let (server, sql) = (self.cluster.url("postgres"), format!("drop database {} with (force)", self.name));
            std::thread::spawn(move || {
                let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
                runtime.block_on(async { connect(&server).await.batch_execute(&sql).await })
            });
        }
    }
}

async fn connect(url: &str) -> Client {
    Target::parse(url).unwrap().connect().await.expect("PostgreSQL accepts a connection")
}
