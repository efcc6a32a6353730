//! `revanche account`, and the links that it prints.

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::process::Command;

use crate::{
    DAY, SESSION, is_signed_in, kept,
    support::{self, Database, Node, revanche},
};

/// What the command prints, or its complaint.
async fn outcome(command: &mut Command) -> Result<String, String> {
    let output = command.output().await.unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap().trim().to_owned();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

async fn account(database: &Database, arguments: &[&str]) -> Result<String, String> {
    let mut command = revanche();
    command.env("DATABASE_URL", database.url()).env("REVANCHE_PUBLIC_URL", "https://api.example.com");
    outcome(command.arg("account").args(arguments)).await
}

/// The path and query of the link that the command prints.
async fn link(database: &Database, arguments: &[&str]) -> String {
    account(database, arguments).await.unwrap().strip_prefix("https://api.example.com").unwrap().into()
}

async fn me(node: &Node, cookie: &str) -> Value {
    node.get("/auth/me").cookie(cookie).await.ok()
}

#[tokio::test]
async fn of_many_who_open_a_link_at_once_one_is_signed_in() {
    let (database, node) = support::start().await;
    let path = link(&database, &["create", "Ada Lovelace", "--role", "admin"]).await;
    assert!(node.bare(Method::HEAD, &path).await.set_cookie(SESSION).is_none());

    let mut answers = join_all((0..8).map(|_| node.get(&path).into_future())).await;
    answers.sort_by_key(|answer| answer.status);
    assert_eq!(
        answers.iter().map(|answer| answer.status).collect::<Vec<_>>(),
        [303, 410, 410, 410, 410, 410, 410, 410]
    );
    assert_eq!(answers[0].header("location"), Some("/"));
    let ada = me(&node, &kept(&answers[0], SESSION)).await;
    assert_eq!((&ada["nickname"], &ada["admin"]), (&json!("Ada Lovelace"), &json!(true)));
    assert!(!node.log().contains(path.split_once('=').unwrap().1));
}

#[tokio::test]
async fn a_link_lasts_a_day_or_until_the_next_one() {
    let (database, node) = support::start().await;
    let replaced = link(&database, &["create", "Ada"]).await;
    let newest = link(&database, &["link", "ADA"]).await;
    let late = link(&database, &["create", "Bob"]).await;

    assert_eq!(node.get(&replaced).await.status, 410);
    database.advance_seconds(DAY - 1).await;
    assert_eq!(node.get(&newest).await.status, 303);
    database.advance_seconds(1).await;
    assert_eq!(node.get(&late).await.status, 410);
    assert_eq!(node.get("/auth/link").await.status, 400);
}

#[tokio::test]
async fn signing_in_ends_the_session_that_the_browser_had() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    let answer = node.get(&link(&database, &["create", "Bob"]).await).by(&ada).await;
    assert_eq!(me(&node, &kept(&answer, SESSION)).await["nickname"], "Bob");
    assert!(!is_signed_in(&node, &ada.cookie).await);
}

#[tokio::test]
async fn a_role_counts_from_the_next_request_and_implies_the_lower_ones() {
    let (database, node) = support::start().await;
    let ada = database.account("Ada").await;
    let powers = "select array(select r::text from unnest(enum_range(null::identity.role)) r
                  where identity.has_role($1, r))";

    for _ in 0..2 {
        let said = account(&database, &["grant", "ada", "senior-moderator"]).await;
        assert_eq!(said.unwrap(), "Roles of ada: senior-moderator");
    }
    assert_eq!(me(&node, &ada.cookie).await["roles"], json!(["senior-moderator"]));
    assert_eq!(database.value::<Vec<String>>(powers, &[&ada.id]).await, ["moderator", "senior-moderator"]);

    assert_eq!(account(&database, &["revoke", "Ada", "senior-moderator"]).await.unwrap(), "Roles of Ada: none");
    assert_eq!(me(&node, &ada.cookie).await["roles"], json!([]));
    assert!(database.value::<Vec<String>>(powers, &[&ada.id]).await.is_empty());
}

#[tokio::test]
async fn disabling_ends_every_session_and_link_and_enabling_brings_none_back() {
    let (database, node) = support::start().await;
    let (laptop, bob) = (database.account("Ada").await, database.account("Bob").await);
    let phone = database.new_browser(laptop.id).await;
    let unused = link(&database, &["link", "Ada"]).await;

    account(&database, &["disable", "Ada"]).await.unwrap();
    assert!(!is_signed_in(&node, &laptop.cookie).await && is_signed_in(&node, &bob.cookie).await);
    assert!(account(&database, &["link", "Ada"]).await.unwrap_err().contains("disabled"));

    account(&database, &["enable", "Ada"]).await.unwrap();
    assert!(!is_signed_in(&node, &phone.cookie).await);
    assert_eq!(node.get(&unused).await.status, 410);
    assert_eq!(node.get(&link(&database, &["link", "Ada"]).await).await.status, 303);
}

#[tokio::test]
async fn a_command_that_cannot_be_done_says_why_and_changes_nothing() {
    let database = Database::new().await;
    database.account("Ada").await;
    let (server, unmigrated) = (database.node_url(), Database::empty().await.url());
    for (arguments, advice) in [
        (&["create", "aDA"][..], "is taken"),
        (&["create", " "], "1 to 32 characters"),
        (&["create", "Bob", "--role", "king"], "senior-moderator"),
        (&["disable", "Bob"], "No account has the nickname Bob"),
        (&["grant", "Ada", "admin", "--database-url", &server], "owner"),
        (&["link", "Ada", "--database-url", &server], "owner"),
        (&["create", "Bob", "--database-url", &unmigrated], "revanche migrate"),
    ] {
        let said = account(&database, arguments).await.unwrap_err();
        assert!(said.contains(advice), "{arguments:?}: {said}");
    }
    assert_eq!(database.count("identity.profiles").await, 1);
    assert_eq!(database.count("identity.roles").await + database.count("identity.links").await, 0);
}

#[tokio::test]
async fn beside_a_running_dev_server_the_commands_need_no_setting() {
    let directory = TempDir::new().unwrap();
    let mut dev = revanche();
    dev.args(["dev", "--listen", "127.0.0.1:0"]).current_dir(&directory);
    let mut node = Node::spawn(dev).await;
    let mut create = revanche();
    create.args(["account", "create", "Ada"]).current_dir(&directory);

    let link = outcome(&mut create).await.unwrap();
    let answer = node.get(link.strip_prefix(&node.url("")).unwrap()).await;
    assert_eq!(answer.header("location"), Some(&*node.url("/")));
    assert_ne!(answer.set_cookie(SESSION).unwrap().secure(), Some(true));
    assert_eq!(me(&node, &kept(&answer, SESSION)).await["nickname"], "Ada");

    node.stop().await;
    assert!(outcome(&mut create).await.unwrap_err().contains("no `revanche dev` is running"));
}
