//! Only what is meant to last does.

use crate::{
    flows::{assert_invariants, play_both_games},
    support::{self, Database, chess::*, eventually},
    tools::{is_ours, rows},
};

/// Every other table must empty by itself, so a new one has either a purge or a place here.
const LASTING: &[&str] = &[
    "chess.games",
    "chess.rating_changes",
    "chess.ratings",
    "chess.seats",
    "chess.time_control_limits",
    "chess.turns",
    "content.categories",
    "content.pair_versions",
    "content.pairs",
    "core.definitions",
    "core.migrations",
    "core.nodes",
    "core.releases",
    "identity.icons",
    "identity.profiles",
    "match.records",
    "rematch.offers",
    "rematch.successors",
];

async fn transient_tables_with_rows(database: &Database) -> Vec<String> {
    let tables = format!("select oid::regclass from pg_class where relkind = 'r' and {}", is_ours("relnamespace"));
    let mut tables = rows(database, &tables).await;
    tables.retain(|table| !LASTING.contains(&table.as_str()));
    let probes: Vec<_> = tables.iter().map(|table| format!("select '{table}' where exists (table {table})")).collect();
    rows(database, &probes.join(" union all ")).await
}

#[tokio::test]
async fn every_transient_table_empties_with_time() {
    let (database, node) = support::start().await;
    let mut party = play_both_games(database, node).await;
    party.play_again(0).await;
    let _table = Game::create(&party.node).await.begin(&party.node).await;
    let node = party.node.restart(&party.database, 1).await;
    let database = &party.database;
    assert!(transient_tables_with_rows(database).await.len() >= 10);

    // Incidents and old nodes go when a node next joins.
    database.advance_seconds(800 * 24 * 3600).await;
    eventually("the last game has ended", async || database.count("core.deadlines").await == 0).await;
    let _second = support::Node::start(database).await;
    database.run("do $$ begin while api.sweep() > 0 loop end loop; end $$").await;
    eventually("the nodes have finished their batches", async || {
        database.count("pg_stat_activity where datname = current_database() and backend_xid is not null").await == 0
    })
    .await;

    assert_eq!(transient_tables_with_rows(database).await, [""; 0]);
    assert_eq!(database.count("core.nodes").await, 2);
    assert_invariants(database).await;
    Game::finished(&node).await;
}

#[tokio::test]
async fn a_game_that_nobody_came_to_goes_after_30_days_and_one_that_began_stays() {
    let (database, node) = support::start().await;
    let (unattended, played) = (Game::create(&node).await, Game::finished(&node).await);
    let unattended_rematch = played.agree_rematch(&node).await;
    database.advance_seconds(31 * 24 * 3600).await;

    eventually("the game is gone", async || node.get(&unattended.path("")).await.status == 404).await;
    assert_eq!(unattended_rematch.over(&node).await, no_winner("Aborted"));
    assert_eq!(database.count("chess.games").await, 2);
}
