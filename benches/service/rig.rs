//! What is measured: a durable PostgreSQL full of games, and a release build's node on it.

use std::{cell::Cell, ops::Range, rc::Rc, sync::Arc};

use revanche::{Seat, dev::Cluster, keys::Keys};
use tempfile::TempDir;
use tokio_postgres::Client;
use uuid::Uuid;

use crate::{
    profile,
    support::{Database, Node, SECRET},
};

pub const STORED_GAMES: usize = 200_000;
pub const PLAYERS: usize = 20_000;

const POSTGRES: [(&str, &str); 3] =
    [("max_wal_size", "8GB"), ("max_connections", "200"), ("track_commit_timestamp", "on")];
/// What the node's calls run under. pgbench and the set-up get the same.
pub const PLANNER: [&str; 3] = ["enable_seqscan=off", "jit=off", "plan_cache_mode=force_generic_plan"];
/// The limits are out of reach, but every request is still counted against them.
const NODE: [(&str, &str); 5] = [
    ("REVANCHE_READS_PER_MINUTE", "1000000000"),
    ("REVANCHE_MUTATIONS_PER_MINUTE", "1000000000"),
    ("REVANCHE_LIMIT_FACTOR", "10000"),
    ("REVANCHE_DATABASE_TIMEOUT_MS", "1800"),
    ("RUST_LOG", "info"),
];

pub struct Rig {
    pub node: Node,
    pub sql: Client,
    pub database: Database,
    keys: Keys,
    /// The number of the next game, as `bench.id` knows it.
    next_game: Cell<usize>,
    directory: Rc<TempDir>,
}

impl Rig {
    pub async fn new() -> Self {
        let directory = TempDir::new().unwrap();
        let settings = [&POSTGRES[..], if profile::is_wanted() { &profile::POSTGRES } else { &[] }].concat();
        let cluster = Arc::new(Cluster::start_with(directory.path(), &settings).unwrap());
        Self::load(cluster, Rc::new(directory), STORED_GAMES).await
    }

    /// Another database in the same cluster, with its own node.
    pub async fn sibling(&self, games: usize) -> Self {
        Self::load(self.database.cluster.clone(), self.directory.clone(), games).await
    }

    async fn load(cluster: Arc<Cluster>, directory: Rc<TempDir>, games: usize) -> Self {
        eprintln!("Loading {games} games");
        let database = Database::create(cluster, "template0").await.migrate().await;
        let sql = database.connect().await;
        sql.batch_execute(include_str!("data.sql")).await.unwrap();
        for step in [
            format!("select bench.add_players({PLAYERS})"),
            format!("select bench.store(0, {games})"),
            "vacuum analyze".into(),
            "checkpoint".into(),
            PLANNER.map(|setting| format!("set {setting};")).concat(),
            "select pg_stat_reset()".into(),
        ] {
            sql.batch_execute(&step).await.unwrap();
        }
        let node = Node::start_with(&database, &NODE).await;
        Self { node, sql, database, keys: Keys::new(&[SECRET]).unwrap(), next_game: games.into(), directory }
    }

    pub async fn another_node(&self, settings: &[(&str, &str)]) -> Node {
        Node::start_with(&self.database, &[&NODE, settings].concat()).await
    }

    pub async fn run(&self, sql: &str) {
        self.sql.batch_execute(sql).await.unwrap_or_else(|error| panic!("{sql}: {error:?}"));
    }

    pub async fn count(&self, rows: &str) -> usize {
        self.sql.query_one(&format!("select count(*) from {rows}"), &[]).await.unwrap().get::<_, i64>(0) as usize
    }

    /// Drops the timers that earlier measurements left, so that nobody's turn is taxed by another's sweep.
    pub async fn settle(&self) {
        self.run("delete from core.deadlines").await;
        self.run("vacuum core.deadlines").await;
    }

    /// Games that ended just now.
    pub async fn finished_games(&self, total: usize) -> Range<usize> {
        let first = self.next_game.replace(self.next_game.get() + total);
        self.run(&format!("select bench.finish_games({first}, {total}, core.now())")).await;
        first..first + total
    }

    /// Games whose White has just proposed a rematch.
    pub async fn open_offers(&self, total: usize) -> Range<usize> {
        let games = self.finished_games(total).await;
        self.run(&format!("select bench.propose({}, {total})", games.start)).await;
        games
    }

    pub fn token(&self, game: Uuid, seat: Seat) -> String {
        seat.token(&self.keys, game)
    }
}

pub fn game_id(number: usize) -> Uuid {
    Uuid::from_u128(number as u128)
}

pub fn resident_megabytes(pid: u32) -> f64 {
    let listing = std::process::Command::new("ps").args(["-o", "rss=", "-p", &pid.to_string()]).output().unwrap();
    String::from_utf8(listing.stdout).unwrap().trim().parse::<f64>().unwrap() * 1024.0 / 1e6
}
