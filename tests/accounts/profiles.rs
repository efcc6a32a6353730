//! `/wordpairs/profile`.

use futures_util::future::join_all;
use serde_json::{Value, json};

use crate::support::{self, Call, Node, Person, wordpairs::command};

fn edit(node: &Node, person: &Person, body: &Value) -> Call {
    node.patch("/wordpairs/profile").by(person).json(command(body.clone()))
}

async fn profile(node: &Node, person: &Person) -> Value {
    node.get("/wordpairs/profile").by(person).await.ok()
}

#[tokio::test]
async fn a_command_changes_what_it_names_and_leaves_the_rest() {
    let (database, node) = support::start().await;
    for (person, listed) in [(database.account("Ada").await, true), (database.guest().await, false)] {
        let mut expected = profile(&node, &person).await;
        assert_eq!(expected["listed"], listed);
        let last_icon = expected["icons"].as_array().unwrap().last().unwrap().clone();

        for (version, (field, value)) in
            (2..).zip([("alias", json!("Bo")), ("icon", last_icon), ("listed", json!(!listed))])
        {
            let changed = edit(&node, &person, &json!({ field: value })).await.ok();
            expected[field] = value;
            expected["version"] = json!(version);
            assert_eq!(changed, expected);
        }
        assert_eq!(profile(&node, &person).await, expected);
    }
}

#[tokio::test]
async fn a_repeated_command_gets_its_first_answer_and_changes_nothing_again() {
    let (database, node) = support::start().await;
    let (guest, stranger) = (database.guest().await, database.guest().await);
    let mut first = command(json!({ "alias": "First" }));

    let answers = join_all((0..6).map(|_| edit(&node, &guest, &first).into_future())).await;
    assert!(answers.iter().all(|answer| answer.body == answers[0].body && answer.body["version"] == 2));
    edit(&node, &guest, &json!({ "alias": "Second" })).await.ok();
    assert_eq!(edit(&node, &guest, &first).await.ok(), answers[0].body);

    first["alias"] = json!("Third");
    assert_eq!(edit(&node, &guest, &first).await.refusal(), (409, "IDEMPOTENCY_CONFLICT"));
    assert_eq!(profile(&node, &guest).await["alias"], "Second");
    assert_eq!(edit(&node, &stranger, &first).await.ok()["alias"], "Third");
}

#[tokio::test]
async fn a_stale_expected_version_is_a_conflict_that_shows_the_profile() {
    let (database, node) = support::start().await;
    let guest = database.guest().await;
    let current = edit(&node, &guest, &json!({ "alias": "First", "expectedVersion": 1 })).await.ok();
    let stale = edit(&node, &guest, &json!({ "alias": "Second", "expectedVersion": 1 })).await;
    assert_eq!((stale.refusal(), &stale.body["state"]), ((409, "CONFLICT"), &current));
}

#[tokio::test]
async fn a_refused_command_changes_no_field() {
    let (database, node) = support::start().await;
    let guest = database.guest().await;
    let before = profile(&node, &guest).await;
    let good = json!({ "alias": "Bo" });

    for bad in [
        json!({ "icon": "<img>" }),
        json!({ "listed": "yes" }),
        json!({ "kind": "account" }),
        json!({ "commandId": 1 }),
    ] {
        let mut body = bad.clone();
        body["alias"] = json!("Bo");
        assert_eq!(edit(&node, &guest, &body).await.refusal(), (400, "VALIDATION_ERROR"), "{bad}");
    }
    assert_eq!(edit(&node, &guest, &good).without("x-dicechess-csrf").await.refusal(), (403, "NOT_AUTHORIZED"));
    assert_eq!(edit(&node, &guest, &good).without("cookie").await.refusal(), (401, "NOT_AUTHENTICATED"));
    assert_eq!(edit(&node, &guest, &good).cookie("revanche_guest=1").await.refusal(), (401, "NOT_AUTHENTICATED"));
    assert_eq!(profile(&node, &guest).await, before);
}
