//! The server, the schema, the roles and the sweeps, as far as the URL's user may see them.

use anyhow::Context;
use tokio_postgres::{Client, types::FromSqlOwned};

use super::Report;
use crate::{
    migrate::{self, Release},
    settings::{Database, Settings},
};

const RUN_MIGRATE: &str = "run this binary's `revanche migrate` as the database's owner";

pub async fn examine(report: &mut Report, database: &Database, settings: &Settings) -> anyhow::Result<()> {
    let client = &database.connect().await?;
    let version: String = value(client, "show server_version").await?;
    report.ok(format!("connected to PostgreSQL {version}"));
    route(report, database).await?;
    durability(report, client).await?;
    connections(report, client, database, settings).await?;

    if !user(report, client).await? {
        return Ok(());
    }
    if let Err(error) = Release::current(client).await {
        report.fail(format!("{error:#}"), RUN_MIGRATE);
        return Ok(());
    }
    report.ok("the database was migrated by this build");
    rights(report, client).await?;
    sweeps(report, client).await?;
    if may_use(client, "core").await? {
        functions(report, client).await?;
    }
    if may_use(client, "inspect").await? {
        invariants(report, client).await?;
    }
    Ok(())
}

async fn route(report: &mut Report, database: &Database) -> anyhow::Result<()> {
    if database.is_behind_pooler() {
        database.pooled()?.connect().await.context("cannot connect through the pooler")?;
        report.ok("connected through the pooler");
    }
    if database.pooled()?.may_be_plain_text() || database.direct()?.may_be_plain_text() {
        report.warn("the database may be reached without TLS", "add sslmode=verify-full and sslrootcert to the URL");
    }
    Ok(())
}

async fn durability(report: &mut Report, client: &Client) -> anyhow::Result<()> {
    let off =
        "select array(select name from pg_settings where name in ('fsync', 'synchronous_commit') and setting = 'off')";
    let off: Vec<String> = value(client, off).await?;
    for name in &off {
        report.fail(format!("{name} is off, so a crash can lose acknowledged moves"), format!("set {name} = on"));
    }
    if off.is_empty() {
        report.ok("commits are durable");
    }
    if !value::<bool>(client, "select current_setting('autovacuum')::boolean").await? {
        report.warn("autovacuum is off, so busy tables grow without bound", "set autovacuum = on");
    }
    Ok(())
}

async fn connections(
    report: &mut Report,
    client: &Client,
    database: &Database,
    settings: &Settings,
) -> anyhow::Result<()> {
    let needed = 1 + if database.is_behind_pooler() { 0 } else { i64::from(settings.pool_size) };
    let free =
        "select current_setting('max_connections')::bigint - current_setting('superuser_reserved_connections')::bigint
        - sum(numbackends) + 1 from pg_stat_database";
    let free: i64 = value(client, free).await?;
    if free < needed {
        report.warn(
            format!("another node needs {needed} connections, and {free} are free"),
            "raise max_connections, or lower REVANCHE_POOL_SIZE",
        );
    }
    Ok(())
}

/// Whether the user can get as far as the entry points.
async fn user(report: &mut Report, client: &Client) -> anyhow::Result<bool> {
    let name: String = value(client, "select current_user::regrole::text").await?;
    if value(client, "select to_regnamespace('api') is null").await? {
        report.fail("the database has not been migrated", RUN_MIGRATE);
        return Ok(false);
    } else if !may_use(client, "api").await? {
        report.fail(format!("the user {name} may not call the entry points"), format!("grant revanche_app to {name}"));
        return Ok(false);
    } else if may_use(client, "core").await? {
        report.warn(
            format!("the user {name} can reach the tables, which only `migrate` needs"),
            "run nodes as another: create role revanche_node login password '...' in role revanche_app",
        );
    } else {
        report.ok(format!("the user {name} may call the entry points and cannot reach the tables"));
    }
    Ok(true)
}

async fn rights(report: &mut Report, client: &Client) -> anyhow::Result<()> {
    let excess = migrate::excess_rights(client).await?;
    match excess.first() {
        None => report.ok("revanche_app has rights only in `api`, and revanche_inspector only in `inspect`"),
        Some(first) => report.fail(
            format!("rights beyond what `migrate` grants: {}, such as that {first}", excess.len()),
            "revoke them; psql's \\dp and \\df+ show the grants",
        ),
    }
    Ok(())
}

async fn sweeps(report: &mut Report, client: &Client) -> anyhow::Result<()> {
    let status = client.query_one("select live_nodes, overdue_deadlines from api.service_status()", &[]).await?;
    match (status.get::<_, i64>(0), status.get::<_, i64>(1)) {
        (0, _) => report.warn("no node is alive, so every game is paused", "start `revanche serve`"),
        (nodes, 0) => report.ok(format!("the sweep is on time; nodes alive: {nodes}")),
        (_, overdue) => report.fail(
            format!("deadlines that the sweep is more than 10 s late for: {overdue}"),
            "see inspect.overdue_deadlines, then look for a held lock or for the failure in PostgreSQL's log",
        ),
    }
    Ok(())
}

async fn functions(report: &mut Report, client: &Client) -> anyhow::Result<()> {
    match migrate::check(client).await?.len() {
        0 => report.ok("every function and view is as this binary has it"),
        changed => report.fail(format!("functions or views that differ from this binary's: {changed}"), RUN_MIGRATE),
    }
    Ok(())
}

async fn invariants(report: &mut Report, client: &Client) -> anyhow::Result<()> {
    match value::<i64>(client, "select count(*) from inspect.check_invariants()").await? {
        0 => report.ok("every invariant holds"),
        broken => report.fail(
            format!("rows that break an invariant: {broken}"),
            "`select * from inspect.check_invariants()` names them; restore what was edited by hand, or report a bug",
        ),
    }
    Ok(())
}

async fn may_use(client: &Client, schema: &str) -> anyhow::Result<bool> {
    Ok(client.query_one("select has_schema_privilege($1::text, 'usage')", &[&schema]).await?.get(0))
}

async fn value<T: FromSqlOwned>(client: &Client, query: &str) -> anyhow::Result<T> {
    Ok(client.query_one(query, &[]).await?.get(0))
}
