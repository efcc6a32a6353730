//! Random commands and waits, with the invariants checked after each.

use std::collections::BTreeSet;

use proptest::{
    prelude::*,
    sample::Index,
    strategy::ValueTree,
    test_runner::{RngAlgorithm, TestRng, TestRunner},
};
use serde_json::{Value, json};

use crate::support::{
    Answer, text,
    wordpairs::{Party, command},
};

const PEOPLE: usize = 5;
const STEPS: usize = 700;

#[derive(Clone, Debug)]
enum Move {
    /// By the name that `allowedActions` has for it.
    Act(&'static str),
    Miss,
    Unready,
    Observe,
    Rename,
    Wait(u64),
}

fn any_move() -> impl Strategy<Value = Move> {
    prop_oneof![
        30 => Just(Move::Act("answer")),
        14 => Just(Move::Act("ready")),
        10 => Just(Move::Act("category")),
        8 => Just(Move::Act("join")),
        8 => Just(Move::Act("rematch")),
        2 => Just(Move::Act("leave")),
        2 => Just(Move::Act("react")),
        8 => Just(Move::Miss),
        2 => Just(Move::Unready),
        4 => Just(Move::Observe),
        1 => Just(Move::Rename),
        12 => prop::sample::select(&[1, 2, 5, 5, 10, 20, 20, 30, 60]).prop_map(Move::Wait),
    ]
}

/// People who all head for `party.room`, and open another when it closes.
struct Crowd {
    party: Party,
    /// The room that `party.room` succeeded.
    source: Option<String>,
}

impl Crowd {
    async fn step(&mut self, choice: &Move, who: usize, other: usize) {
        let before = self.party.look(who).await;
        let is_over = async || before.body["status"] == "closed" || self.party.players().await.is_empty();
        let answer = match (choice, &self.source) {
            (Move::Wait(seconds), _) => return self.party.wait(*seconds).await,
            (Move::Rename, _) => {
                self.party.people[who]
                    .edit_profile(&self.party.node, json!({ "alias": format!("No. {other}") }))
                    .await
                    .ok();
                return;
            }
            (Move::Act("join"), _) if is_over().await => self.party.post(who, "/rooms", json!({ "capacity": 3 })).await,
            (Move::Act("join"), _) => self.party.join(who).await,
            (Move::Act(action @ ("rematch" | "leave")), Some(source)) if before.status != 200 => {
                self.party.post(who, &format!("/rooms/{source}/{action}"), json!({})).await
            }
            (Move::Observe, _) => {
                let invite = self.party.look(other).await.body["invite"].as_str().unwrap_or_default().to_owned();
                self.party.post(who, "/observe", json!({ "invite": invite })).await
            }
            _ => self.act(choice, who, &before.body).await,
        };
        assert!(answer.status < 500, "{}", answer.text);
        if answer.status == 200 && answer.body["roomId"] != self.party.room && answer.body["code"].is_string() {
            self.party.code = text(&answer.body["code"]);
            self.source = Some(std::mem::replace(&mut self.party.room, text(&answer.body["roomId"])));
        }
    }

    /// Sends a command twice. It must succeed just when the view allowed it, and only once.
    async fn act(&self, choice: &Move, who: usize, view: &Value) -> Answer {
        let or_any = |id: &Value| id.as_str().unwrap_or(&self.party.room).to_owned();
        let (stage, category) = (or_any(&view["match"]["stageId"]), or_any(&view["match"]["categories"][0]["id"]));
        let solution = if view["match"]["stage"].is_number() { self.party.solution().await } else { "early".into() };
        let (action, route, fields) = match *choice {
            Move::Miss => ("answer", "answers", json!({ "stageId": stage, "answer": "wrong" })),
            Move::Act("answer") => ("answer", "answers", json!({ "stageId": stage, "answer": solution })),
            Move::Act("react") => ("react", "reactions", json!({ "emoji": "👍" })),
            Move::Act(action) => (action, action, json!({ "ready": true, "categoryId": category })),
            _ => ("ready", "ready", json!({ "ready": false })),
        };
        let fields = command(fields);
        let answer = self.party.act(who, route, fields.clone()).await;
        assert_eq!(self.party.act(who, route, fields).await.text, answer.text);

        let was_allowed = view["you"]["allowedActions"].as_array().is_some_and(|all| all.contains(&json!(action)));
        assert_eq!(matches!(answer.status, 200 | 429), was_allowed, "{action} in {view} gave {}", answer.text);
        answer
    }
}

/// Returns the kinds of event that came up.
async fn play_at_random(seed: u8) -> Vec<String> {
    let mut runner =
        TestRunner::new_with_rng(Default::default(), TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]));
    let step = (any_move(), any::<Index>(), any::<Index>());
    let steps = prop::collection::vec(step, STEPS).new_tree(&mut runner).unwrap().current();

    let mut crowd =
        Crowd { party: Party::gather(1, json!({ "capacity": 3, "discoverable": true })).await, source: None };
    for _ in 1..PEOPLE {
        crowd.party.newcomer().await;
    }
    crowd.party.database.fix_draws(seed.into()).await;
    crowd.party.database.disable_sweep().await;
    let inspector = crowd.party.database.connect().await;
    let invariants = inspector.prepare(include_str!("invariants.sql")).await.unwrap();

    for (number, (choice, who, other)) in steps.iter().enumerate() {
        crowd.step(choice, who.index(PEOPLE), other.index(PEOPLE)).await;
        let broken: Vec<String> = inspector.query_one(&invariants, &[]).await.unwrap().get(0);
        assert!(broken.is_empty(), "seed {seed}, step {number}, {choice:?}: {broken:?}");
    }
    let kinds = "select array_agg(distinct coalesce(payload #>> '{payload,change}', kind)) from core.events";
    crowd.party.database.value(kinds, &[]).await
}

#[tokio::test]
async fn random_commands_keep_every_invariant() {
    let kinds = BTreeSet::from_iter(futures_util::future::join_all((1..=3).map(play_at_random)).await.concat());
    for reached in ["promoted", "removed", "absent", "hint.shown", "match.finished", "successor.opened", "room.closed"]
    {
        assert!(kinds.contains(reached), "no run came to {reached}, only to {kinds:?}");
    }
}
