//! Who may see and do what.

use revanche::db::Target;
use serde_json::json;
use tokio_postgres::error::SqlState;

use crate::{
    flows::{cookie_value, play_a_rematch, play_both_games, play_rated_games},
    inspect::inspector,
    support::{self, Database, Node, SECRET, chess::*, shared_cluster, text, wordpairs::Party},
    tools::{Run, is_ours, postgres, rows, run},
};

#[tokio::test]
async fn each_role_can_use_its_own_schema_and_nothing_else() {
    let database = Database::new().await;
    let (relations, functions) = (is_ours("relnamespace"), is_ours("pronamespace"));
    let usable = |role: &str| {
        format!(
            "select relnamespace::regnamespace from pg_class where {relations} and relkind in ('r', 'p', 'v', 'm', 'S')
               and has_table_privilege('{role}', oid, 'select, insert, update, delete, truncate, references, trigger')
             union select pronamespace::regnamespace from pg_proc
             where {functions} and has_function_privilege('{role}', oid, 'execute')"
        )
    };
    assert_eq!(rows(&database, &usable("revanche_app")).await, ["api"]);
    assert_eq!(rows(&database, &usable("revanche_inspector")).await, ["inspect"]);
    assert_eq!(rows(&database, &usable("public")).await, [""; 0]);

    let app = Target::parse(&database.node_url()).unwrap().connect().await.unwrap();
    let inspector = inspector(&database).await;
    for (session, forbidden) in [
        (&app, "table chess.games"),
        (&app, "table inspect.games"),
        (&app, "select core.now()"),
        (&app, "create function api.mine() returns integer return 1"),
        (&inspector, "table chess.games"),
        (&inspector, "select api.sweep()"),
        (&inspector, "delete from inspect.games"),
    ] {
        let refusal = session.batch_execute(forbidden).await.expect_err(forbidden);
        assert_eq!(refusal.code(), Some(&SqlState::INSUFFICIENT_PRIVILEGE), "{forbidden}");
    }
}

#[tokio::test]
async fn row_level_security_hides_every_table_from_a_mistaken_grant() {
    let (database, node) = support::start().await;
    Game::create(&node).await;
    let unguarded = format!(
        "select oid::regclass from pg_class where relkind = 'r' and not relrowsecurity and {}",
        is_ours("relnamespace")
    );
    assert_eq!(rows(&database, &unguarded).await, [""; 0]);

    database.run("grant usage on schema chess to revanche_app; grant select on chess.games to revanche_app").await;
    let app = Target::parse(&database.node_url()).unwrap().connect().await.unwrap();
    assert!(app.query("table chess.games", &[]).await.unwrap().is_empty());
}

#[tokio::test]
async fn the_app_role_cannot_shadow_a_table_or_a_type() {
    let (database, node) = support::start().await;
    let unpinned = format!(
        "select oid::regproc from pg_proc where {} and (prosecdef or pronamespace = 'api'::regnamespace)
         and not (prosecdef and coalesce('search_path=pg_catalog, pg_temp' = any(proconfig), false))",
        is_ours("pronamespace")
    );
    assert_eq!(rows(&database, &unpinned).await, [""; 0]);

    let game = Game::create(&node).await;
    let app = Target::parse(&database.node_url()).unwrap().connect().await.unwrap();
    let names = format!("select distinct relname from pg_class where relkind = 'r' and {}", is_ours("relnamespace"));
    for name in rows(&database, &names).await.iter().map(String::as_str).chain(["pg_locks", "timestamptz", "jsonb"]) {
        app.batch_execute(&format!("create temporary table \"{name}\" (decoy integer)")).await.unwrap();
    }
    let read = format!("select (api.read_game('{}')).status, (api.service_status()).live_nodes, api.sweep()", game.id);
    let answers = app.query_one(&read, &[]).await.unwrap();
    assert_eq!((answers.get::<_, i32>(0), answers.get::<_, i64>(1)), (200, 1));
}

#[tokio::test]
async fn an_owner_with_no_special_rights_can_migrate_a_database_in_any_locale() {
    // The two roles are the cluster's, and exist once any database of it has been migrated.
    Database::new().await.run("create role plain_owner login").await;
    let options = "template0 owner plain_owner locale_provider icu icu_locale 'tr-TR'";
    let database = Database::create(shared_cluster(), options).await;
    let as_owner = database.cluster.url_as("plain_owner", &database.name);
    run("migrate", &as_owner).await.ok();
    run("migrate --check", &as_owner).await.ok();
    run("migrate", &database.node_url()).await.fails_with("permission denied");

    let database = database.control().await;
    database.run("grant usage on schema test to public; grant select on all sequences in schema test to public").await;
    let node = Node::start(&database).await;
    play_both_games(database, node).await;
}

#[tokio::test]
async fn no_view_log_or_table_shows_a_credential() {
    let database = Database::new().await;
    let node = Node::start_with(&database, &[("RUST_LOG", "trace")]).await;
    let party = Party::gather_on(database, node, 2, json!({ "capacity": 2 })).await;
    party.start_match().await;
    party.choose().await;
    party.miss(0).await;
    let Party { database, node, .. } = &party;
    let (first, rematch) = play_a_rematch(node).await;
    let live = rematch.agree_rematch(node).await;
    let _table = live.begin(node).await;
    node.get(&format!("/no/such/page?token={}", live.token(White))).try_send().await.unwrap();

    let mut credentials = [first.tokens, rematch.tokens, live.tokens].concat();
    credentials.extend([SECRET.into(), text(&party.view(0).await["invite"])]);
    credentials.extend(party.people.iter().map(|person| cookie_value(&person.cookie)));
    credentials.extend(play_rated_games(database, node).await);
    let mut stored = rows(database, "select encode(server_seed, 'hex') from chess.games where ended_at is null").await;
    stored.push(party.code.clone());

    let (mut views, inspector) = (String::new(), inspector(database).await);
    for view in rows(database, "select viewname from pg_views where schemaname = 'inspect'").await {
        let whole = format!("select array(select v::text from inspect.{view} v)::text");
        views += inspector.query_one(&whole, &[]).await.unwrap().get(0);
    }
    let dump = Run::of(postgres("pg_dump").arg("--data-only").arg(database.url())).await.ok();
    let log = node.log();
    assert!(views.contains(&live.id) && log.contains("/games/{id}/ws"));
    for secret in credentials.iter().chain(&stored) {
        assert!(!views.contains(secret) && !log.contains(secret), "{secret} is shown");
        assert_eq!(dump.contains(secret), stored.contains(secret), "{secret}");
    }
}
