//! The way of a case through review, appeal and curation.

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    desk::{CONFLICT, Desk, FORBIDDEN, INVALID, column, decision, draft, drafts, text},
    support::Person,
};

const ACTIONS: [&str; 8] = ["approve", "reject", "appeal", "uphold", "overturn", "curate", "activate", "retire"];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Role {
    Guest,
    Account,
    Proposer,
    /// A senior moderator who made the suggestion.
    SeniorProposer,
    Moderator,
    /// A senior moderator who makes the first decision.
    SeniorReviewer,
    Senior,
    Admin,
}
use Role::*;

const ROLES: [Role; 8] = [Guest, Account, Proposer, SeniorProposer, Moderator, SeniorReviewer, Senior, Admin];
const OTHER_MODERATORS: &[Role] = &[Moderator, SeniorReviewer, Senior, Admin];
const ALL_MODERATORS: &[Role] = &[SeniorProposer, Moderator, SeniorReviewer, Senior, Admin];

/// After these steps, this action is allowed to these roles and leads to this state. All else is refused.
const ALLOWED: &[(&[&str], &str, &[Role], &str)] = &[
    (&[], "approve", OTHER_MODERATORS, "approved"),
    (&[], "reject", OTHER_MODERATORS, "rejected"),
    (&["reject"], "appeal", &[Proposer, SeniorProposer], "appealed"),
    (&["reject", "appeal"], "uphold", &[Senior, Admin], "rejected"),
    (&["reject", "appeal"], "overturn", &[Senior, Admin], "approved"),
    (&["reject", "appeal", "overturn"], "curate", OTHER_MODERATORS, "curated"),
    (&["reject", "appeal", "overturn"], "retire", ALL_MODERATORS, "retired"),
    (&["approve"], "curate", OTHER_MODERATORS, "curated"),
    (&["approve"], "retire", ALL_MODERATORS, "retired"),
    (&["approve", "curate"], "curate", OTHER_MODERATORS, "curated"),
    (&["approve", "curate"], "activate", OTHER_MODERATORS, "active"),
    (&["approve", "curate"], "retire", ALL_MODERATORS, "retired"),
    (&["approve", "curate", "activate"], "retire", ALL_MODERATORS, "retired"),
];
const ENDS: [&[&str]; 2] = [&["reject", "appeal", "uphold"], &["approve", "curate", "activate", "retire"]];

struct Court {
    desk: Desk,
    reviewer: Person,
    senior: Person,
}

impl Court {
    async fn open() -> Self {
        let desk = Desk::open().await;
        let reviewer = desk.database.account_with_role("Rae", "senior-moderator").await;
        Self { senior: desk.database.account_with_role("Sam", "senior-moderator").await, reviewer, desk }
    }

    /// A new case after these steps, and somebody who has this role in it.
    async fn arrange(&self, steps: &[&str], role: Role) -> (Value, Person) {
        let Self { desk, reviewer, senior } = self;
        let name = &Uuid::new_v4().to_string()[..13];
        let actor = match role {
            Guest | Proposer => desk.database.guest().await,
            Account => desk.database.account(name).await,
            SeniorProposer => desk.database.account_with_role(name, "senior-moderator").await,
            Admin => desk.database.account_with_role(name, "admin").await,
            Moderator => desk.moderator.clone(),
            SeniorReviewer => reviewer.clone(),
            Senior => senior.clone(),
        };
        let proposer = if matches!(role, Proposer | SeniorProposer) { actor.clone() } else { desk.champion().await };
        desk.give_wins(&proposer, 10).await;
        let mut case = desk.suggest(&proposer, name).await.ok()["case"].take();
        for &step in steps {
            let who = match step {
                "appeal" => &proposer,
                "uphold" | "overturn" => senior,
                _ => reviewer,
            };
            case = desk.act(who, &case, step).await.ok()["case"].take();
        }
        (case, actor)
    }
}

#[tokio::test]
async fn every_role_is_allowed_exactly_its_own_transitions_and_only_activation_makes_anything_playable() {
    let court = Court::open().await;
    let desk = &court.desk;
    let mut histories: Vec<_> = ALLOWED.iter().map(|(steps, ..)| *steps).chain(ENDS).collect();
    histories.dedup();

    for (steps, role) in histories.into_iter().flat_map(|steps| ROLES.map(|role| (steps, role))) {
        let rules = ALLOWED.iter().filter(|(after, _, roles, _)| *after == steps && roles.contains(&role));
        let allowed: Vec<_> = rules.clone().map(|(_, action, ..)| *action).collect();

        let (case, actor) = court.arrange(steps, role).await;
        for action in ACTIONS.iter().filter(|action| !allowed.contains(action)) {
            // A step that is the role's to take in some other state is a conflict. Any other is forbidden.
            let ever = ALLOWED.iter().any(|(_, other, roles, _)| other == action && roles.contains(&role));
            let undecided = role == SeniorReviewer && steps.is_empty() && *action != "appeal";
            let expected = if ever || undecided { CONFLICT } else { FORBIDDEN };
            assert_eq!(desk.act(&actor, &case, action).await.refusal(), expected, "{role:?} {action} after {steps:?}");
        }
        let seen = desk.get(&actor, &format!("/cases/{}", text(&case["id"]))).await;
        if matches!(role, Guest | Account) {
            assert_eq!(seen.refusal(), (404, "NOT_FOUND"));
        } else {
            assert_eq!((&seen.body["version"], &seen.body["allowedActions"]), (&case["version"], &json!(allowed)));
        }

        for (_, action, _, state) in rules {
            let (case, actor) = court.arrange(steps, role).await;
            assert_eq!(desk.act(&actor, &case, action).await.ok()["case"]["state"], *state);
            let playable = format!("content.playable_categories() where name = '{}'", text(&case["title"]));
            assert_eq!(desk.database.count(&playable).await == 1, *state == "active", "{action} after {steps:?}");
        }
    }
}

#[tokio::test]
async fn the_moderation_routes_refuse_everyone_but_a_moderator() {
    let desk = Desk::open().await;
    let (pair, category) = (desk.list("pairs").await, desk.list("categories").await);
    let (pair, category) = (text(&pair["entries"][0]["id"]), text(&category["entries"][0]["id"]));
    let disabled = desk.database.account_with_role("Gone", "moderator").await;
    desk.database.disable(&disabled).await;
    let fields =
        json!({ "expectedVersion": 1, "reason": "Why not", "category": "Food", "pair": draft("Salt", "Pepper") });

    for (who, refusal) in [
        (desk.database.guest().await, FORBIDDEN),
        (desk.database.account("Pat").await, FORBIDDEN),
        (disabled, (401, "NOT_AUTHENTICATED")),
    ] {
        for list in ["cases", "categories", "pairs", "export", "audit", "profiles?search=a"] {
            assert_eq!(desk.get(&who, &format!("/moderation/{list}")).await.refusal(), refusal, "{list}");
        }
        for path in [
            "pairs".into(),
            format!("pairs/{pair}/edit"),
            format!("pairs/{pair}/retire"),
            format!("categories/{category}/retire"),
            format!("profiles/{}/reset-names", desk.moderator.id),
            format!("import?commandId={}", Uuid::new_v4()),
        ] {
            assert_eq!(desk.post(&who, &format!("/moderation/{path}"), fields.clone()).await.refusal(), refusal);
        }
    }
    assert_eq!(desk.node.get("/wordpairs/moderation/cases").await.status, 401);
    assert_eq!(desk.database.count("content.audit").await, 0);
}

#[tokio::test]
async fn a_decision_needs_a_reason_and_the_current_version() {
    let desk = Desk::open().await;
    let (_, case) = desk.suggestion("Food").await;
    let approve = |fields| desk.post(&desk.moderator, &format!("/cases/{}/approve", text(&case["id"])), fields);
    for fields in [
        json!({ "expectedVersion": 1 }),
        json!({ "expectedVersion": 1, "reason": " \n" }),
        json!({ "expectedVersion": 1, "reason": "x".repeat(1001) }),
        json!({ "expectedVersion": 1, "reason": "a\0b" }),
        json!({ "reason": "Fine" }),
    ] {
        assert_eq!(approve(fields).await.refusal(), INVALID);
    }
    let stale = approve(json!({ "expectedVersion": 7, "reason": "Fine" })).await;
    assert_eq!((stale.refusal(), &stale.body["state"]["state"]), (CONFLICT, &json!("pending")));
    let unknown = desk.act(&desk.moderator, &json!({ "id": Uuid::new_v4(), "version": 1 }), "approve").await;
    assert_eq!((unknown.status, desk.act(&desk.moderator, &case, "bless").await.status), (404, 404));
}

#[tokio::test]
async fn a_repeated_command_gets_its_first_answer_and_is_audited_once() {
    let desk = Desk::open().await;
    let (_, case) = desk.suggestion("Food").await;
    let mut fields = decision(&case);
    fields["commandId"] = json!(Uuid::new_v4());
    let send = |action| desk.post(&desk.moderator, &format!("/cases/{}/{action}", text(&case["id"])), fields.clone());

    let answers = join_all((0..5).map(|_| async { send("approve").await.ok() })).await;
    assert!(answers.iter().all(|answer| *answer == answers[0]));
    desk.moderate(answers[0]["case"].clone(), &["curate"]).await;
    assert_eq!(send("approve").await.ok(), answers[0]);
    assert_eq!(send("reject").await.refusal(), (409, "IDEMPOTENCY_CONFLICT"));
    assert_eq!(desk.database.count("content.audit where action = 'approve'").await, 1);
}

#[tokio::test]
async fn of_moderators_who_decide_at_once_one_prevails() {
    let Court { desk, reviewer, senior } = Court::open().await;
    let (_, case) = desk.suggestion("Food").await;
    let decisions = [(&desk.moderator, "approve"), (&reviewer, "reject"), (&senior, "reject")];
    let answers = join_all(decisions.map(|(who, action)| desk.act(who, &case, action).into_future())).await;
    let mut statuses: Vec<_> = answers.iter().map(|answer| answer.status).collect();
    statuses.sort();
    assert_eq!(statuses, [200, 409, 409]);
}

#[tokio::test]
async fn a_proposer_reads_the_reasons_but_neither_who_decided_nor_the_curated_pairs() {
    let court = Court::open().await;
    let (case, proposer) = court.arrange(&["reject", "appeal", "overturn", "curate"], Proposer).await;
    assert_eq!((&case["reviewer"]["id"], &case["curated"]["pairs"]), (&json!(court.reviewer.id), &drafts(3)));

    let own = court.desk.get(&proposer, "/contributions").await.ok()["entries"][0].take();
    assert!(own["reviewer"].is_null() && own["curated"].is_null());
    assert!(["reviewReason", "appealReason", "resolutionReason"].iter().all(|field| own[field] == "For a good reason"));
}

#[tokio::test]
async fn curation_takes_only_complete_pairs_that_are_new_and_activation_looks_again() {
    let desk = Desk::open().await;
    let case = desk.moderate(desk.suggestion("Food").await.1, &["approve"]).await;
    let curate = |category: &str, last: Value| {
        let mut fields = decision(&case);
        fields["category"] = category.into();
        fields["pairs"] = json!([draft("Salt", "Pepper"), draft("Bread", "Butter"), last]);
        desk.post(&desk.moderator, &format!("/cases/{}/curate", text(&case["id"])), fields)
    };
    let incomplete = curate("Food", json!({ "prompt": "Fish", "answer": "Chips", "hints": ["Chips", "Fried"] })).await;
    let problems = "Pair 3: Hint 1 contains the answer. Pair 3: Hint 3 is missing.";
    assert_eq!((incomplete.refusal(), &incomplete.body["error"]["message"]), (INVALID, &json!(problems)));
    assert_eq!(curate("Food", draft("salt", "Vinegar")).await.refusal(), INVALID);
    assert_eq!(curate("Opposites", draft("Brave", "Meek")).await.refusal(), CONFLICT);

    let curated = curate("Food", draft("Prompt 0", "Chips")).await.ok()["case"].take();
    desk.import(crate::desk::numbered_pairs("Food", 1)).await.ok();
    assert_eq!(desk.act(&desk.moderator, &curated, "activate").await.refusal(), CONFLICT);
    assert_eq!(desk.playable_pairs().await, 151);
}

#[tokio::test]
async fn the_queue_pages_through_the_open_cases_oldest_first() {
    let desk = Desk::open().await;
    for (title, steps) in [("A", &[][..]), ("B", &["reject"]), ("C", &["approve"]), ("D", &[]), ("E", &[])] {
        desk.moderate(desk.suggestion(title).await.1, steps).await;
    }
    desk.nominate(&desk.solver().await, "F").await.ok();

    for (filter, titles) in
        [("", json!(["A", "C", "D", "E"])), ("state=rejected", json!(["B"])), ("state=collecting", json!(["F"]))]
    {
        assert_eq!(column(&desk.list_all(&format!("cases?limit=2&{filter}")).await, "title"), titles);
    }
    for query in ["limit=0", "limit=101", "page=7", "state=lost"] {
        assert_eq!(desk.get(&desk.moderator, &format!("/moderation/cases?{query}")).await.refusal(), INVALID);
    }
}
