//! What the sweep deletes, and when.

use serde_json::json;

use crate::support::wordpairs::{Party, command};

const DAY: u64 = 24 * 3600;

async fn sweep_after(party: &Party, seconds: u64) {
    party.wait(seconds).await;
    party.database.run("select lobby.lock(id) from lobby.rooms").await;
    party.database.run("select api.sweep() from generate_series(1, 3)").await;
}

/// The node's own sweep may hold some of the rows for a moment.
async fn expect_no(party: &Party, rows: &str) {
    crate::support::eventually(rows, async || party.database.count(rows).await == 0).await;
}

#[tokio::test]
async fn events_last_7_days_rooms_and_receipts_30_from_the_close_and_unhinted_solves_a_year() {
    let party = Party::finished(2).await;
    let leave = command(json!({}));
    let parting = party.act(1, "leave", leave.clone()).await.ok();
    let unhinted = format!("match.unhinted_solves('{}')", party.id(0));
    let early_events = "core.events where kind = 'match.finished'";

    sweep_after(&party, 7 * DAY - 1).await;
    assert_eq!(party.database.count(early_events).await, 1);
    sweep_after(&party, 1).await;
    expect_no(&party, early_events).await;

    sweep_after(&party, 23 * DAY + 30 * 60 - 1).await;
    assert_eq!(party.act(1, "leave", leave.clone()).await.ok(), parting);
    sweep_after(&party, 1).await;
    for table in ["lobby.rooms", "lobby.members", "match.players", "match.solves", "core.receipts", "core.events"] {
        expect_no(&party, table).await;
    }
    assert_eq!(party.act(1, "leave", leave).await.refusal(), (404, "NOT_FOUND"));
    assert_eq!(party.database.count(&unhinted).await, 8);

    sweep_after(&party, 335 * DAY).await;
    expect_no(&party, "match.unhinted_rounds").await;
    assert_eq!(party.database.count("match.records where wins = 1").await, 2);
}
