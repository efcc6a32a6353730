//! Hundreds of clients play both games on three nodes while things break, and what they were told is then held
//! against the database. `CHAOS_FAULTS` and `CHAOS_SEED` set the length and the order of the faults.

#[path = "../support/mod.rs"]
mod support;

mod chess;
mod faults;
mod ledger;
mod relay;
mod service;
mod wordpairs;

use std::{sync::Arc, time::Duration};

use rand::{SeedableRng, rngs::StdRng};
use tokio::{task::JoinSet, time::sleep};

use self::{faults::Saboteur, service::Service, support::Database};

fn setting(name: &str, default: u64) -> u64 {
    std::env::var(name).map_or(default, |value| value.parse().unwrap())
}

async fn start_clients(database: &Database, service: &Arc<Service>, tables: u64, parties: u64) -> JoinSet<()> {
    let mut clients = JoinSet::new();
    for table in 0..tables {
        let mut cookies = None;
        if table % 2 == 0 {
            let account = async |seat| database.account(&format!("Table {table} {seat}")).await.cookie;
            cookies = Some([account("a").await, account("b").await]);
        }
        clients.spawn(chess::keep_playing(service.clone(), cookies));
    }
    let solutions = Arc::new(wordpairs::solutions(database).await);
    for _ in 0..parties {
        let mut cookies = Vec::new();
        for _ in 0..wordpairs::PLAYERS {
            cookies.push(database.guest().await.cookie);
        }
        clients.spawn(wordpairs::keep_playing(service.clone(), cookies, solutions.clone()));
    }
    clients
}

/// Clients never end by themselves, so one that has ended has found something wrong.
async fn wait_until(clients: &mut JoinSet<()>, what: &str, mut holds: impl AsyncFnMut() -> bool) {
    for _ in 0..240 {
        assert!(clients.try_join_next().is_none(), "a client failed");
        if holds().await {
            return;
        }
        sleep(Duration::from_secs(1)).await;
    }
    panic!("waited in vain until {what}");
}

#[tokio::test(flavor = "multi_thread")]
async fn nothing_that_a_client_was_told_is_lost_doubled_or_taken_back() {
    let (faults, seed) = (setting("CHAOS_FAULTS", 30), setting("CHAOS_SEED", 1));
    let mut saboteur = Saboteur::start().await;
    let mut clients = start_clients(&saboteur.database, &saboteur.service, 60, 25).await;

    let tally = saboteur.inflict(faults, &mut StdRng::seed_from_u64(seed)).await;
    let ledger = &saboteur.service.ledger;
    let all_was_exercised =
        async || ["successor", "rated", "standings", "next room"].iter().all(|kind| ledger.has(kind));
    wait_until(&mut clients, "both games have been played to the end, and again", all_was_exercised).await;

    // Clients that stop are soon forfeited, rightly, so the check is of the database as it stood.
    let violations = ledger.violations(&saboteur.database).await;
    println!("seed {seed}\nfaults: {tally:?}\nclients were told: {:?}", ledger.tally());
    assert_eq!(violations, Vec::<String>::new());
}

#[tokio::test(flavor = "multi_thread")]
async fn the_checker_finds_a_second_successor_when_the_lock_and_the_constraint_are_gone() {
    let saboteur = Saboteur::start().await;
    let database = &saboteur.database;
    database.run("alter table rematch.successors drop constraint one_successor_per_source").await;
    // The offer is locked when it is read, and its update checks once more that it is still open.
    service::rewrite(database, "rematch.lock", "for no key update", "").await;
    service::rewrite(database, "rematch.save", "and o.deadline_at is not null", "").await;
    service::rewrite(database, "rematch.match", "\nbegin\n", "\nbegin\n  perform pg_sleep(0.1);\n").await;

    let mut clients = start_clients(database, &saboteur.service, 8, 0).await;
    wait_until(&mut clients, "the checker objects", async || {
        saboteur.service.ledger.violations(database).await.iter().any(|found| found.starts_with("a second successor"))
    })
    .await;
}
