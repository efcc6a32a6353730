//! Losing the database server: a failover, and a restore from a dump.

use std::{cell::Cell, fs};

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    flows::{assert_invariants, play_a_rematch},
    support::{Database, Node, chess::*, eventually, wordpairs::Party},
    tools::{Run, Server, postgres, run},
};

async fn synchronous_standby_of(primary: &Database) -> Server {
    let standby = Server::start(&[]);
    let data = standby.cluster.data_directory();
    standby.cluster.crash();
    fs::remove_dir_all(&data).unwrap();
    let mut backup = postgres("pg_basebackup");
    backup.args(["--write-recovery-conf", "--checkpoint=fast", "--no-sync", "--dbname", &primary.url()]);
    Run::of(backup.arg("--pgdata").arg(&data)).await.ok();
    standby.adopt_files().await;
    standby.cluster.restart().unwrap();

    primary.run("alter system set synchronous_standby_names = '*'").await;
    primary.run("select pg_reload_conf()").await;
    eventually("commits wait for the standby", async || {
        primary.count("pg_stat_replication where sync_state = 'sync'").await == 1
    })
    .await;
    standby
}

/// Creates games until the node fails, and returns those that it acknowledged.
async fn create_games(node: &Node, created: &Cell<usize>) -> Vec<Game> {
    let mut games = Vec::new();
    loop {
        let answer = node.post("/games").json(json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4() })).await;
        if answer.status == 503 {
            return games;
        }
        games.push(Game::created(&answer.expect(201)));
        created.set(created.get() + 1);
    }
}

#[tokio::test]
async fn a_failover_to_a_synchronous_standby_loses_nothing_acknowledged() {
    let primary = Server::start(&[]);
    let mut database = primary.database().await;
    let standby = synchronous_standby_of(&database).await;
    let hosts = [&standby, &primary].map(|server| format!("host={}", server.cluster.socket_directory().display()));
    let url = format!("postgres:///{}?user=node&{}", database.name, hosts.join("&"));
    let node = Node::start_with(&database, &[("DATABASE_URL", &url)]).await;

    let (first, rematch) = play_a_rematch(&node).await;
    let matched = first.rematch(&node, White).await.ok();
    let created = Cell::new(0);
    let (games, ()) = tokio::join!(join_all((0..8).map(|_| create_games(&node, &created))), async {
        eventually("the load is under way", async || created.get() >= 100).await;
        let primary = primary.cluster.clone();
        tokio::task::spawn_blocking(move || primary.crash()).await.unwrap();
    });

    database.cluster = standby.cluster.clone();
    let on_the_standby = ["--command=select inspect.check_invariants()", "--command=select pg_promote()"];
    Run::of(postgres("psql").args(["--no-psqlrc", "--set=ON_ERROR_STOP=1", &database.url()]).args(on_the_standby))
        .await
        .ok();
    eventually("the node serves again", async || node.get(&first.path("")).await.status == 200).await;
    for game in games.iter().flatten() {
        game.state(&node).await;
    }
    assert_eq!(first.rematch(&node, White).await.ok(), matched);
    assert_eq!(rematch.over(&node).await, win(White, "Resign"));
    assert_eq!(database.count("inspect.outages").await, 1);
    play_a_rematch(&node).await;
    assert_invariants(&database).await;
}

#[tokio::test]
async fn a_dump_restored_into_a_new_cluster_serves_the_same_games() {
    let mut party = Party::playing(2).await;
    party.solve(0).await;
    let (first, rematch) = play_a_rematch(&party.node).await;
    let read = async |party: &Party| -> Vec<Value> {
        let node = &party.node;
        let calls = [first.rematch(node, Black), first.continuation(node), node.get(&rematch.path("/history"))];
        let mut documents = join_all(calls.map(async |call| call.await.ok())).await;
        documents.push(party.view(0).await["match"].take());
        documents
    };
    let before = read(&party).await;

    let server = Server::start(&[("fsync", "off")]);
    let dump = server.directory().join("revanche.dump");
    Run::of(postgres("pg_dump").args(["--format=custom", &party.database.url(), "--file"]).arg(&dump)).await.ok();
    let restored = server.empty_database().await;
    restored
        .run("create role revanche_app; create role revanche_inspector; create role node login in role revanche_app")
        .await;
    let mut restore = postgres("pg_restore");
    Run::of(restore.args(["--no-owner", "--single-transaction", "--dbname", &restored.url()]).arg(&dump)).await.ok();
    let check = async |database: &Database| run("migrate --check", &database.url()).await.text;
    assert_eq!(check(&restored).await, check(&party.database).await);

    party.node = Node::start(&restored).await;
    party.database = restored;
    assert_eq!(read(&party).await, before);
    party.solve(1).await;
    rematch.agree_rematch(&party.node).await;
    assert_invariants(&party.database).await;
}
