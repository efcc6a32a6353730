use futures_util::future::join_all;
use serde_json::json;
use uuid::Uuid;

use crate::{
    actions::*,
    support::{Answer, Database, Node, Person, chess::*, start},
};

async fn crowd(db: &Database, size: usize) -> Vec<Person> {
    let mut people = Vec::new();
    for number in 0..size {
        people.push(db.account(&format!("Player {number}")).await);
    }
    people
}

fn tally(answers: &[Answer], refusal: (u16, &str)) -> (usize, usize) {
    let count = |wanted| answers.iter().filter(|answer| answer.refusal() == wanted).count();
    (count((201, "")), count(refusal))
}

#[tokio::test]
async fn a_challenge_needs_another_active_account_and_admissible_settings() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    for extra in [
        json!({ "rated": true, "timeControl": unlimited() }),
        json!({ "timeControl": per_move(0) }),
        json!({ "seat": "White" }),
    ] {
        let mut body = json!({ "requestId": Uuid::new_v4(), "nickname": "Bob" });
        body.as_object_mut().unwrap().extend(extra.as_object().unwrap().clone());
        assert_eq!(node.post("/challenges").by(&ada).json(body).await.refusal(), (400, "invalid_request"));
    }
    assert_eq!(Challenge::request(&node, &ada, "ada").await.refusal(), (400, "invalid_request"));

    db.disable(&bob).await;
    for nickname in ["Bob", "Nobody", "", "%"] {
        assert_eq!(Challenge::request(&node, &ada, nickname).await.refusal(), (404, "player_not_found"));
    }
    assert_eq!(Challenge::request(&node, &bob, "Ada").await.refusal(), (401, "authentication_required"));
    assert_eq!(db.count("challenge.challenges").await, 0);
}

#[tokio::test]
async fn challenges_that_cross_on_two_nodes_leave_one_pending_and_start_no_game() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    let (ada, bob) = ada_and_bob(&db).await;
    let calls = (0..5).flat_map(|_| [Challenge::request(&node, &ada, "Bob"), Challenge::request(&other, &bob, "Ada")]);
    let answers = join_all(calls.map(IntoFuture::into_future)).await;
    assert_eq!(tally(&answers, (409, "challenge_pending")), (1, 9));
    assert_eq!((inbox(&node, &ada).await.len(), db.count("chess.games").await), (1, 0));
}

#[tokio::test]
async fn an_inbox_takes_twenty_at_once_and_a_sender_has_ten_out() {
    let (db, node) = start().await;
    let nodes = [node, Node::start(&db).await];
    let ((ada, bob), crowd) = (ada_and_bob(&db).await, crowd(&db, 25).await);
    let to_ada = crowd.iter().zip(nodes.iter().cycle()).map(|(sender, node)| Challenge::request(node, sender, "Ada"));
    assert_eq!(tally(&join_all(to_ada.map(IntoFuture::into_future)).await, (429, "inbox_full")), (20, 5));
    let from_bob = (0..25).map(|n| Challenge::request(&nodes[n % 2], &bob, &format!("Player {n}")).into_future());
    assert_eq!(tally(&join_all(from_bob).await, (429, "too_many_challenges")), (10, 15));
    assert_eq!(inbox(&nodes[0], &ada).await.len(), 20);

    db.advance_seconds(300).await;
    Challenge::send(&nodes[0], &bob, "Ada").await;
}

#[tokio::test]
async fn one_sender_cannot_pester_by_cancelling_and_sending_again() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    for _ in 0..5 {
        Challenge::send(&node, &ada, "Bob").await.act(&node, &bob, "accept").await.ok();
        Challenge::send(&node, &ada, "Bob").await.act(&node, &ada, "cancel").await.ok();
    }
    db.advance_seconds(15 * 60 - 1).await;
    assert_eq!(Challenge::request(&node, &ada, "Bob").await.refusal(), (429, "too_many_challenges"));
    Challenge::send(&node, &bob, "Ada").await.act(&node, &ada, "decline").await.ok();
    db.advance_seconds(1).await;
    Challenge::send(&node, &ada, "Bob").await;
}
