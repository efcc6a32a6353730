//! Prometheus metrics, and the version.

use crate::{
    support::{Database, Node, chess::*, revanche, text},
    tools::Run,
};

pub const ON_A_FREE_PORT: (&str, &str) = ("REVANCHE_METRICS_LISTEN", "127.0.0.1:0");

/// The value of one series, scraped from the address that the node logged.
pub async fn scrape(node: &Node, series: &str) -> f64 {
    let log = node.log();
    let line: serde_json::Value = log.lines().find(|line| line.contains("serving metrics")).unwrap().parse().unwrap();
    let url = format!("http://{}/metrics", text(&line["fields"]["address"]));
    let page =
        reqwest::Client::builder().no_proxy().build().unwrap().get(url).send().await.unwrap().text().await.unwrap();
    let value = page.lines().find_map(|line| line.strip_prefix(series)?.strip_prefix(' '));
    value.unwrap_or_else(|| panic!("no {series} in {page}")).parse().unwrap()
}

#[tokio::test]
async fn metrics_count_by_route_and_are_not_on_the_public_listener() {
    let database = Database::new().await;
    let node = Node::start_with(&database, &[ON_A_FREE_PORT]).await;
    let games = [Game::create(&node).await, Game::create(&node).await];
    for game in &games {
        game.state(&node).await;
    }
    let _spectator = games[0].watch(&node).await;

    for (series, value) in [
        (r#"revanche_requests_total{route="/games",status="201"}"#, 2.0),
        (r#"revanche_request_seconds_bucket{route="/games/{id}",le="+Inf"}"#, 2.0),
        ("revanche_subscribers", 1.0),
        ("revanche_serving", 1.0),
        ("revanche_leases_lost_total", 0.0),
    ] {
        assert_eq!(scrape(&node, series).await, value, "{series}");
    }
    assert!(scrape(&node, r#"revanche_batch_size_bucket{le="1"}"#).await >= 4.0);
    assert!(!node.get("/metrics").await.text.contains("revanche_serving"));

    let printed = Run::of(revanche().arg("--version")).await.ok();
    let (version, commit) = printed.trim_start_matches("revanche ").trim_end_matches(")\n").split_once(" (").unwrap();
    assert_eq!(version, env!("CARGO_PKG_VERSION"));
    assert_eq!(scrape(&node, &format!(r#"revanche_build_info{{version="{version}",commit="{commit}"}}"#)).await, 1.0);
}
