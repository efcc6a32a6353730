//! What needs an extension: plpgsql_check, and pg_cron.

use crate::{
    support::{Database, Node, chess::*, eventually},
    tools::{Server, is_ours, rows, run},
};

async fn plpgsql_findings(database: &Database) -> Vec<String> {
    let query = format!(
        "with ours as materialized (
           select p.oid from pg_proc p join pg_language l on l.oid = p.prolang
           where l.lanname = 'plpgsql' and {}
         )
         select format('%s line %s: %s: %s %s', ours.oid::regproc, found.lineno, found.level, found.message, found.detail)
         -- The lowest bit marks a row's trigger; a statement's has no `old` or `new` to check against a table.
         from ours left join pg_trigger t on t.tgfoid = ours.oid and t.tgtype & 1 = 1,
           plpgsql_check_function_tb(ours.oid, coalesce(t.tgrelid, 0), fatal_errors => false) found
         -- Of the extra warnings, these two fault every endless loop and every pair of OUT arguments.
         where not (found.level = 'warning extra' and found.message ~ '^control reached end|is not single argument$')
           -- The generated wrapper of an entry point without arguments.
           and not (ours.oid::regproc::text like 'api.batch%' and found.message like 'never read variable%')",
        is_ours("p.pronamespace")
    );
    rows(database, &query).await
}

#[tokio::test]
async fn plpgsql_check_finds_no_error_and_no_warning() {
    let database = Database::empty().await.migrate().await;
    database.run("create extension plpgsql_check").await;
    let findings = plpgsql_findings(&database).await;
    assert!(findings.is_empty(), "{}", findings.join("\n"));

    database.run("alter table rematch.successors rename white_plays to colour").await;
    assert!(plpgsql_findings(&database).await.iter().any(|finding| finding.starts_with("rematch.match line")));
}

#[tokio::test]
async fn migrate_has_pg_cron_sweep_and_its_sweep_in_an_outage_forfeits_nobody() {
    let server = Server::start(&[("shared_preload_libraries", "pg_cron"), ("cron.use_background_workers", "on")]);
    let database = server.empty_database().await;
    assert!(run("migrate", &database.url()).await.ok().contains("pg_cron was not found"));

    let mut cron = server.empty_database().await;
    cron.name = "postgres".into();
    cron.run("create extension pg_cron").await;
    for _ in 0..2 {
        let report = run("migrate", &database.url()).await.ok();
        assert!(report.contains("so does pg_cron"), "{report}");
    }
    let sweeps = "select database from cron.job where command = 'select api.sweep()'";
    assert_eq!(rows(&cron, sweeps).await, [database.name.as_str()]);

    let database = database.migrate().await.control().await;
    let mut node = Node::start(&database).await;
    let game = Game::create_with(&node, sudden_death(60)).await;
    let _table = game.begin(&node).await;
    node.kill_and_wait(&database).await;
    database.advance_seconds(3600).await;

    // The same jobs, without the wait for their turn.
    cron.run("select cron.alter_job(jobid, '@reboot') from cron.job").await;
    server.cluster.restart().unwrap();
    let succeeded = "(select distinct jobid from cron.job_run_details where status = 'succeeded') jobs";
    eventually("pg_cron has run both jobs", async || cron.count(succeeded).await == 2).await;
    assert_eq!(database.count("core.nodes where stopped_at is null").await, 0);
    assert!(game.over(&Node::start(&database).await).await.is_null());
}

#[tokio::test]
async fn an_owner_who_may_not_use_pg_cron_still_migrates_and_is_told() {
    let server = Server::start(&[("shared_preload_libraries", "pg_cron"), ("fsync", "off")]);
    let mut cron = server.empty_database().await;
    cron.name = "postgres".into();
    cron.run("create extension pg_cron; create role owner login createrole in role pg_read_all_settings").await;
    let database = Database::create(server.cluster.clone(), "template0 owner owner").await;
    let as_owner = server.cluster.url_as("owner", &database.name);
    let report = run("migrate", &as_owner).await.ok();
    assert!(report.contains("pg_cron did not take the job: permission denied"), "{report}");

    cron.run("grant usage on schema cron to owner; grant execute on function cron.schedule_in_database to owner").await;
    let report = run("migrate", &as_owner).await.ok();
    assert!(report.contains("so does pg_cron"), "{report}");
}
