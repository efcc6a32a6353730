//! The audit, and the reset of offensive names.

use serde_json::json;

use crate::{
    desk::{CONFLICT, Desk, column, text},
    support::{eventually, wordpairs::Party},
};

#[tokio::test]
async fn the_audit_tells_who_moved_a_case_from_what_to_what_and_why() {
    let desk = Desk::open().await;
    let (proposer, case) = desk.suggestion("Food").await;
    desk.suggestion("Another").await;
    let case = desk.moderate(case, &["approve", "curate", "activate"]).await;
    let retired = desk.act(&desk.moderator, &case, "retire").await.ok();

    let audit = desk.list_all(&format!("audit?limit=2&targetId={}", text(&case["id"]))).await;
    assert_eq!(column(&audit, "action"), json!(["retire", "activate", "curate", "approve", "suggest"]));
    assert_eq!(column(&audit, "priorState"), json!(["active", "curated", "approved", "pending", null]));
    assert_eq!(column(&audit, "newState"), json!(["retired", "active", "curated", "approved", "pending"]));
    assert_eq!((&audit[0]["id"], &audit[0]["reason"]), (&retired["auditId"], &json!("For a good reason")));
    assert_eq!([&audit[0]["actor"]["id"], &audit[4]["actor"]["id"]], [&json!(desk.moderator.id), &json!(proposer.id)]);
}

#[tokio::test]
async fn a_step_that_cannot_be_audited_does_not_happen() {
    let desk = Desk::open().await;
    let case = desk.moderate(desk.suggestion("Food").await.1, &["approve", "curate"]).await;
    desk.database.run("alter table content.audit add constraint broken check (false) not valid").await;
    assert_eq!(desk.act(&desk.moderator, &case, "activate").await.status, 500);
    assert_eq!((desk.list("cases").await["entries"].take(), desk.playable_pairs().await), (json!([case]), 150));
}

#[tokio::test]
async fn not_even_the_owner_can_rewrite_the_audit_or_what_a_round_refers_to() {
    let desk = Desk::open().await;
    desk.suggestion("Food").await;
    let owner = desk.database.connect().await;
    for sql in [
        "update content.audit set reason = 'Another'",
        "delete from content.audit",
        "truncate content.audit",
        "update content.pair_versions set answer = 'Another'",
        "delete from content.pair_versions",
        "delete from content.pairs",
        "delete from content.categories",
    ] {
        let error = owner.batch_execute(sql).await.unwrap_err();
        assert!(error.as_db_error().unwrap().message().ends_with("is append-only"), "{sql}: {error:?}");
    }
}

#[tokio::test]
async fn the_sweep_keeps_the_audit_for_a_year() {
    const DAY: u64 = 24 * 60 * 60;
    let desk = Desk::open().await;
    desk.suggestion("Old").await;
    desk.database.advance_seconds(2 * DAY).await;
    desk.suggestion("Recent").await;
    desk.database.advance_seconds(364 * DAY).await;
    eventually("the old entry is gone", async || desk.database.count("content.audit where label = 'Old'").await == 0)
        .await;
    assert_eq!(desk.database.count("content.audit where label = 'Recent'").await, 1);
}

#[tokio::test]
async fn a_moderator_finds_and_resets_an_offensive_nickname() {
    let desk = Desk::open().await;
    let offender = desk.database.account("Очень Rude").await;
    let found = desk.list("profiles?search=очень+r").await["entries"].take();
    assert_eq!(column(&found, "id"), json!([offender.id]));
    assert_eq!(desk.list(&format!("profiles?search={}", offender.id)).await["entries"], found);

    let reset = desk.decide("profiles", &found[0], "reset-names").await.ok();
    assert_ne!(reset["profile"]["nickname"], "Очень Rude");
    assert_eq!(desk.decide("profiles", &found[0], "reset-names").await.refusal(), CONFLICT);
    assert_eq!(desk.list("profiles?search=rude").await["entries"], json!([]));
    assert!(text(&desk.list("audit").await["entries"][0]["label"]).ends_with("Очень Rude"));
}

#[tokio::test]
async fn a_reset_alias_is_gone_from_the_room_at_once() {
    let party = Party::full(2).await;
    party.people[0].edit_profile(&party.node, json!({ "alias": "Rude" })).await.ok();
    let (room, neighbor) = (format!("/rooms/{}", party.room), party.people[1].clone());
    let desk = Desk::at(party.database, party.node).await;

    let found = desk.list("profiles?search=rude").await;
    let reset = desk.decide("profiles", &found["entries"][0], "reset-names").await.ok();
    assert_eq!(neighbor.get(&desk.node, &room).await.ok()["players"][0]["alias"], reset["profile"]["alias"]);
    assert_ne!(reset["profile"]["alias"], "Rude");
}
