//! `revanche doctor`.

use crate::{
    support::{self, Database, Node, ORIGIN, chess::Game, revanche},
    tools::{Run, Server, configured, run},
};

#[tokio::test]
async fn a_sound_deployment_has_no_finding() {
    let server = Server::start(&[]);
    let database = server.database().await;
    let _node = Node::start(&database).await;
    let mut doctor = configured("doctor", &database.node_url());
    doctor.env("REVANCHE_PUBLIC_URL", ORIGIN).env("REVANCHE_TRUSTED_PROXIES", "127.0.0.1");
    let report = Run::of(&mut doctor).await.ok();
    assert!(report.contains("nodes alive: 1") && report.ends_with("Failures: 0. Warnings: 0.\n"), "{report}");
}

#[tokio::test]
async fn every_missing_setting_is_reported_at_once() {
    let report = Run::of(revanche().arg("doctor")).await.fails_with("Failures: 3.");
    for name in ["DATABASE_URL is not set", "REVANCHE_SECRET is not set", "PLAY_CORS_ORIGINS is empty"] {
        assert!(report.contains(name), "{report}");
    }
    assert_eq!(report.matches("To mend: ").count(), 4);
}

#[tokio::test]
async fn a_database_that_cannot_be_used_is_reported_without_the_password() {
    let database = Database::empty().await;
    run("doctor", &database.url()).await.fails_with("has not been migrated");
    let missing = database.cluster.url("missing") + "?password=hunter2";
    assert!(!run("doctor", &missing).await.fails_with("does not exist").contains("hunter2"));

    let database = Database::new().await;
    database.run("create role stranger login").await;
    run("doctor", &database.cluster.url_as("stranger", &database.name))
        .await
        .fails_with("grant revanche_app to stranger");
}

#[tokio::test]
async fn each_fault_in_the_database_is_found() {
    let (database, node) = support::start().await;
    Game::create(&node).await;
    database.disable_sweep().await;
    database.advance_seconds(100_000).await;
    database.run("grant select (server_seed) on chess.games to revanche_app; update chess.games set fen = 'x'").await;

    let report = run("doctor", &database.url()).await.fails_with("FAIL  fsync is off");
    for finding in [
        "warn  the user postgres can reach the tables",
        "revanche_app may use chess.games",
        "FAIL  deadlines that the sweep is more than 10 s late for: 1",
        "FAIL  functions or views that differ",
        "FAIL  rows that break an invariant: 1",
    ] {
        assert!(report.contains(finding), "{finding}: {report}");
    }
}
