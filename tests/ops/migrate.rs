//! `revanche migrate`, and what `serve` requires of a database.

use futures_util::future::join_all;

use crate::{
    support::{Database, shared_cluster},
    tools::{rows, run},
};

#[tokio::test]
async fn five_migrations_at_once_apply_everything_once() {
    let database = Database::empty().await;
    let url = database.url();
    let reports = join_all((0..5).map(async |_| run("migrate", &url).await.ok())).await;

    assert_eq!(reports.iter().filter(|report| report.contains("migration V1__core")).count(), 1);
    assert_eq!(database.count("core.releases").await, 1);
    run("migrate --check", &url).await.ok();
}

#[tokio::test]
async fn check_and_serve_refuse_an_empty_database_and_leave_it_empty() {
    let database = Database::empty().await;
    let report = run("migrate --check", &database.url()).await.fails_with("migration V1__core");
    assert!(report.contains("install   api.sweep"), "{report}");
    run("serve", &database.url()).await.fails_with("run `revanche migrate`");
    assert_eq!(database.count("pg_namespace where nspname = 'core'").await, 0);
}

#[tokio::test]
async fn check_lists_what_was_changed_by_hand_and_migrate_puts_it_right() {
    let database = Database::new().await;
    let url = database.url();
    database
        .run(
            "alter function api.sweep security invoker;
             drop view inspect.rooms;
             create function rematch.stray() returns integer return 1",
        )
        .await;

    let report = run("migrate --check", &url).await.fails_with("install   api.sweep");
    for change in ["install   core.now", "install   inspect.rooms", "drop      rematch.stray()"] {
        assert!(report.contains(change), "{change}: {report}");
    }
    assert!(!report.contains("rematch.match"), "{report}");
    assert_eq!(run("migrate --check", &url).await.text, report);

    run("migrate", &url).await.ok();
    run("migrate --check", &url).await.ok();
    let sweep_is_definer = "select prosecdef from pg_proc where oid = 'api.sweep'::regproc";
    assert!(database.value::<bool>(sweep_is_definer, &[]).await);
    assert_eq!(database.count("inspect.rooms").await, 0);
}

#[tokio::test]
async fn a_second_migration_writes_no_function() {
    let database = Database::empty().await.migrate().await;
    let versions = "select (oid, xmin) from pg_proc where oid >= 16384 order by oid";
    let before = rows(&database, versions).await;
    run("migrate", &database.url()).await.ok();
    assert_eq!(rows(&database, versions).await, before);
}

#[tokio::test]
async fn an_edited_migration_and_a_newer_database_are_refused() {
    for (change, refusal) in [
        ("update core.migrations set checksum = '1' where version = 3", "V3__chess was edited"),
        ("insert into core.migrations select 999, 'future', applied_on, '1' from core.migrations limit 1", "newer"),
        ("update core.releases set version = '999.0.0'", "newer than this binary"),
    ] {
        let database = Database::new().await;
        database.run(change).await;
        run("migrate", &database.url()).await.fails_with(refusal);
        run("migrate --check", &database.url()).await.fails_with(refusal);
        assert_eq!(database.count("core.releases").await, 1);
    }
}

#[tokio::test]
async fn serve_refuses_a_database_that_another_build_migrated() {
    let database = Database::new().await;
    database.run("update core.releases set fingerprint = 'other'").await;
    run("serve", &database.node_url()).await.fails_with("migrated by another build");
    database.run("update core.releases set version = '999.0.0'").await;
    run("serve", &database.node_url()).await.fails_with("newer than this binary");
}

#[tokio::test]
async fn an_unsuitable_database_is_refused_with_the_reason() {
    let latin = Database::create(shared_cluster(), "template0 encoding 'LATIN1'").await;
    run("migrate", &latin.url()).await.fails_with("UTF8");

    let database = Database::new().await;
    database.run(&format!("alter database {} set default_transaction_isolation = serializable", database.name)).await;
    run("migrate", &database.url()).await.fails_with("read committed");
    run("serve", &database.node_url()).await.fails_with("read committed");
}

#[tokio::test]
async fn a_failed_installation_leaves_the_last_release_whole() {
    let database = Database::new().await;
    database
        .run(
            "alter view inspect.rooms rename to rooms_before;
             create table inspect.rooms ()",
        )
        .await;
    let clock = database.now().await;
    run("migrate", &database.url()).await.fails_with("cannot install inspect.rooms");
    // Had the functions been committed, the real clock would be back.
    assert_eq!(database.now().await, clock);
    assert_eq!(database.count("core.releases").await, 1);
}
