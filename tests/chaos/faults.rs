//! Runs the service, and breaks it.

use std::{
    collections::BTreeMap,
    sync::{Arc, atomic::Ordering::SeqCst},
    time::Duration,
};

use futures_util::future::join_all;
use nix::sys::signal::Signal::{SIGCONT, SIGSTOP};
use rand::{RngExt, rngs::StdRng, seq::SliceRandom};
use tokio::time::sleep;

use crate::{
    relay::Relay,
    service::{NODES, Service, rewrite},
    support::{Database, Node, eventually},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    CutAfterCommit,
    KillNode,
    /// For less than a lease.
    StallNode,
    /// For more than a lease.
    FreezeNode,
    FreezeAll,
    /// Ten minutes pass before they are back, with sweeps as pg_cron would run them.
    KillAll,
    CrashPostgres,
}

/// Faults are dealt from shuffled copies of this, so even a short run has every kind.
const DECK: [(Fault, usize); 7] = [
    (Fault::CutAfterCommit, 18),
    (Fault::KillNode, 5),
    (Fault::StallNode, 3),
    (Fault::FreezeNode, 1),
    (Fault::FreezeAll, 1),
    (Fault::KillAll, 1),
    (Fault::CrashPostgres, 1),
];
const PAST_THE_LEASE: Duration = Duration::from_millis(3200);

pub struct Saboteur {
    nodes: Vec<Node>,
    pub database: Database,
    pub service: Arc<Service>,
    relay: Arc<Relay>,
    relay_url: String,
}

impl Saboteur {
    pub async fn start() -> Self {
        let database = Database::in_own_cluster().await;
        database.use_real_lease().await;
        database.run("select setval('test.clock', 1)").await;
        rewrite(&database, "core.now", "timestamptz 'epoch'", "date_bin('1 ms', clock_timestamp(), 'epoch')").await;
        rewrite(&database, "lobby.rules", "countdown_time := interval '10 s'", "countdown_time := interval '1 s'")
            .await;

        let (relay, port) = (Arc::<Relay>::default(), database.value::<String>("show port", &[]).await);
        let port = relay.clone().start(database.cluster.socket_directory().join(format!(".s.PGSQL.{port}"))).await;
        let relay_url = format!("postgres://node@127.0.0.1:{port}/{}?sslmode=disable", database.name);
        let mut saboteur = Self { nodes: Vec::new(), database, service: Arc::default(), relay, relay_url };
        saboteur.nodes = join_all((0..NODES).map(|place| saboteur.start_node(place))).await;
        saboteur
    }

    pub async fn inflict(&mut self, faults: u64, random: &mut StdRng) -> BTreeMap<Fault, u64> {
        let (mut deck, mut tally) = (Vec::new(), BTreeMap::new());
        for _ in 0..faults {
            if deck.is_empty() {
                deck = DECK.iter().flat_map(|&(fault, copies)| [fault].repeat(copies)).collect();
                deck.shuffle(random);
            }
            let fault = deck.pop().unwrap();
            sleep(Duration::from_millis(random.random_range(0..200))).await;
            self.cause(fault, random.random_range(0..NODES)).await;
            *tally.entry(fault).or_default() += 1;
        }
        tally
    }

    async fn cause(&mut self, fault: Fault, victim: usize) {
        match fault {
            Fault::CutAfterCommit => {
                let cuts = self.relay.cuts.load(SeqCst);
                self.relay.armed.store(true, SeqCst);
                eventually("a command's answer is cut", async || self.relay.cuts.load(SeqCst) > cuts).await;
            }
            Fault::KillNode => {
                self.nodes[victim].kill().await;
                self.nodes[victim] = self.start_node(victim).await;
            }
            Fault::StallNode => freeze(&self.nodes[victim..=victim], Duration::from_millis(400)).await,
            Fault::FreezeNode => freeze(&self.nodes[victim..=victim], PAST_THE_LEASE).await,
            Fault::FreezeAll => freeze(&self.nodes, PAST_THE_LEASE).await,
            Fault::KillAll => {
                join_all(self.nodes.iter_mut().map(Node::kill)).await;
                let sessions = "pg_stat_activity where usename = 'node'";
                eventually("the nodes' sessions are gone", async || self.database.count(sessions).await == 0).await;
                self.database.advance_seconds(600).await;
                while self.database.value::<i32>("select api.sweep()", &[]).await > 0 {}
                self.nodes = join_all((0..NODES).map(|place| self.start_node(place))).await;
            }
            Fault::CrashPostgres => tokio::task::block_in_place(|| {
                self.database.cluster.crash();
                self.database.cluster.restart().unwrap();
            }),
        }
    }

    async fn start_node(&self, place: usize) -> Node {
        let settings =
            [("DATABASE_URL", &*self.relay_url), ("REVANCHE_DATABASE_TIMEOUT_MS", "1800"), ("RUST_LOG", "error")];
        let node = Node::start_with(&self.database, &settings).await;
        self.service.addresses.lock().unwrap()[place] = node.address.clone();
        node
    }
}

async fn freeze(nodes: &[Node], span: Duration) {
    nodes.iter().for_each(|node| node.signal(SIGSTOP));
    sleep(span).await;
    nodes.iter().for_each(|node| node.signal(SIGCONT));
}
