//! Command ids, versions and errors.

use futures_util::future::join_all;
use serde_json::json;
use uuid::Uuid;

use crate::support::{
    Node, eventually,
    wordpairs::{Party, column, command},
};

#[tokio::test]
async fn a_repeated_command_gets_its_first_answer_whatever_has_happened_since() {
    let party = Party::full(3).await;
    let (ready, leave) = (command(json!({ "ready": true })), command(json!({})));
    let first = party.act(0, "ready", ready.clone()).await.ok();
    party.act(0, "ready", json!({ "ready": false })).await.ok();
    party.wait(3).await;
    assert_eq!(party.act(0, "ready", ready).await.ok(), first);
    assert_eq!(party.view(0).await["players"][0]["ready"], false);

    let parting = party.act(1, "leave", leave.clone()).await.ok();
    assert_eq!(party.act(1, "leave", leave).await.ok(), parting);
}

#[tokio::test]
async fn a_refusal_is_replayed_too() {
    let mut party = Party::full(2).await;
    let (late, join) = (party.newcomer().await, command(json!({ "code": party.code })));
    assert_eq!(party.post(late, "/join", join.clone()).await.refusal(), (409, "ROOM_FULL"));
    party.leave(1).await;
    assert_eq!(party.post(late, "/join", join).await.refusal(), (409, "ROOM_FULL"));
    party.join(late).await.ok();
}

#[tokio::test]
async fn an_id_reused_for_anything_else_is_a_conflict_but_only_for_its_actor() {
    let party = Party::full(3).await;
    let id = Uuid::new_v4();
    party.act(0, "ready", json!({ "commandId": id, "ready": true })).await.ok();

    for reuse in [
        party.act(0, "ready", json!({ "commandId": id, "ready": false })),
        party.act(0, "leave", json!({ "commandId": id })),
        party.post(0, "/rooms", json!({ "commandId": id })),
    ] {
        assert_eq!(reuse.await.refusal(), (409, "IDEMPOTENCY_CONFLICT"));
    }
    party.act(1, "leave", json!({ "commandId": id })).await.ok();
}

#[tokio::test]
async fn simultaneous_retries_on_two_nodes_make_one_room_and_one_score() {
    let party = Party::playing(2).await;
    let other = Node::start(&party.database).await;
    let answer = json!({ "stageId": party.view(0).await["match"]["stageId"], "answer": party.solution().await });

    for (path, fields) in [("/rooms".into(), json!({})), (format!("/rooms/{}/answers", party.room), answer)] {
        let fields = command(fields);
        let nodes = [&party.node, &other].into_iter().cycle().take(12);
        let views =
            join_all(nodes.map(async |node| party.people[0].post(node, &path, fields.clone()).await.ok())).await;
        assert!(views.iter().all(|view| *view == views[0]));
    }
    assert_eq!(party.database.count("lobby.rooms").await, 2);
    assert_eq!(column(&party.view(0).await["players"], "points"), json!([5, 0]));
}

#[tokio::test]
async fn a_stale_expected_version_is_a_conflict_and_only_members_get_the_state() {
    let mut party = Party::gather(2, json!({})).await;
    let (view, stranger) = (party.view(0).await, party.newcomer().await);
    let version = view["version"].as_i64().unwrap();

    let stale = party.act(0, "ready", json!({ "ready": true, "expectedVersion": version - 1 })).await;
    assert_eq!((stale.refusal(), &stale.body["state"]), ((409, "CONFLICT"), &view));
    let stale = party.post(stranger, "/join", json!({ "code": party.code, "expectedVersion": version - 1 })).await;
    assert_eq!((stale.refusal(), stale.body.get("state")), ((409, "CONFLICT"), None));
    party.act(0, "ready", json!({ "ready": true, "expectedVersion": version })).await.ok();
}

#[tokio::test]
async fn a_request_that_is_anonymous_foreign_or_malformed_changes_nothing() {
    let party = Party::full(2).await;
    let before = party.view(0).await;
    let ready = || party.act(0, "ready", json!({ "ready": true }));

    for anonymous in
        [ready().without("cookie"), ready().cookie("revanche_guest=made-up"), party.look(0).without("cookie")]
    {
        assert_eq!(anonymous.await.refusal(), (401, "NOT_AUTHENTICATED"));
    }
    for foreign in [ready().header("origin", "https://elsewhere.example"), ready().without("x-dicechess-csrf")] {
        assert_eq!(foreign.await.refusal(), (403, "NOT_AUTHORIZED"));
    }
    for malformed in [
        ready().json(json!({ "ready": true })),
        ready().json(json!({ "commandId": "7", "ready": true })),
        ready().json(command(json!({ "ready": "yes" }))),
        ready().body("application/json", "{"),
        party.post(0, "/join", json!({})),
        party.post(0, "/join", json!({ "code": party.code, "roomId": party.room })),
    ] {
        assert_eq!(malformed.await.refusal(), (400, "VALIDATION_ERROR"));
    }
    for room in [Uuid::new_v4().to_string(), "lounge".into()] {
        assert_eq!(party.get(0, &format!("/rooms/{room}")).await.refusal(), (404, "NOT_FOUND"));
        assert_eq!(party.post(0, &format!("/rooms/{room}/leave"), json!({})).await.refusal(), (404, "NOT_FOUND"));
    }
    assert_eq!(party.view(0).await, before);
}

#[tokio::test]
async fn a_database_in_trouble_keeps_its_state_and_takes_the_same_command_later() {
    let party = Party::full(3).await;
    let (before, ready) = (party.view(0).await, command(json!({ "ready": true })));

    for (condition, refusal) in [
        ("disk_full", (503, "SERVICE_LIMIT")),
        ("too_many_connections", (503, "SERVICE_LIMIT")),
        ("read_only_sql_transaction", (503, "TEMPORARY_UNAVAILABLE")),
        ("data_corrupted", (500, "INTERNAL_ERROR")),
    ] {
        // The receipt is a command's last write, so all the others have to be undone.
        let trouble = format!(
            "create or replace function test.fail() returns trigger language plpgsql
               as $$ begin raise 'in base/16384' using errcode = '{condition}'; end $$;
             create or replace trigger trouble before insert on core.receipts execute function test.fail()"
        );
        party.database.run(&trouble).await;
        let refused = party.act(0, "ready", ready.clone()).await;
        assert_eq!(refused.refusal(), refusal);
        assert!(!refused.text.contains("16384"));
        assert_eq!(party.view(0).await, before);
    }
    party.database.run("drop trigger trouble on core.receipts").await;
    assert_eq!(party.act(0, "ready", ready).await.ok()["players"][0]["ready"], true);
}

#[tokio::test]
async fn a_database_that_is_out_of_connections_is_a_service_limit() {
    let party = Party::full(3).await;
    let (owner, name) = (party.database.connect().await, &party.database.name);
    owner.batch_execute(&format!("alter database {name} connection limit 0")).await.unwrap();
    let drop_the_pool = "select pg_terminate_backend(pid, 5000) from pg_stat_activity
                         where datname = current_database() and pid <> pg_backend_pid()
                           and pid not in (select pid from pg_locks where classid = core.node_lock_class())";
    owner.batch_execute(drop_the_pool).await.unwrap();

    let fields = command(json!({ "ready": true }));
    let ready = || party.act(0, "ready", fields.clone());
    eventually("the pool has to connect", async || ready().await.refusal() == (503, "SERVICE_LIMIT")).await;
    owner.batch_execute(&format!("alter database {name} connection limit -1")).await.unwrap();
    assert_eq!(ready().await.ok()["players"][0]["ready"], true);
}
