//! Who may nominate and suggest.

use futures_util::future::join_all;
use serde_json::json;

use crate::{
    desk::{CONFLICT, Desk, FORBIDDEN, INVALID, column, drafts, text},
    support::wordpairs::Party,
};

#[tokio::test]
async fn a_solve_without_a_hint_in_a_real_round_earns_one_nomination_and_a_hinted_one_none() {
    let party = Party::playing(2).await;
    party.solve(0).await;
    party.miss(1).await;
    party.solve(1).await;

    let nominate = |who, word| party.post(who, "/nominations", json!({ "word": word }));
    assert_eq!(party.get(0, "/contributions").await.ok()["nominationsLeft"], 1);
    assert_eq!(nominate(1, "Moon").await.refusal(), FORBIDDEN);
    assert_eq!(nominate(0, "Moon").await.ok()["case"]["state"], "collecting");
    assert_eq!(nominate(0, "Sun").await.refusal(), FORBIDDEN);
}

#[tokio::test]
async fn one_solve_is_spent_once_by_simultaneous_nominations() {
    let desk = Desk::open().await;
    let player = desk.solver().await;
    let answers = join_all(["A", "B", "C", "D"].map(|word| desk.nominate(&player, word).into_future())).await;
    assert_eq!(answers.iter().filter(|answer| answer.status == 200).count(), 1);
    assert_eq!(desk.database.count("content.cases").await, 1);
}

#[tokio::test]
async fn a_refused_nomination_spends_nothing() {
    let desk = Desk::open().await;
    let player = desk.solver().await;
    desk.give_solve(&player).await;
    desk.nominate(&player, "Café").await.ok();
    assert_eq!(desk.nominate(&player, " CAFE!").await.refusal(), CONFLICT);
    for word in ["", "?!", &"x".repeat(101), &"ﷺ".repeat(100)] {
        assert_eq!(desk.nominate(&player, word).await.refusal(), INVALID);
    }
    assert_eq!(desk.get(&player, "/contributions").await.ok()["nominationsLeft"], 1);
}

#[tokio::test]
async fn the_tenth_nominator_sends_a_word_to_review_where_none_of_the_ten_may_approve_it() {
    let desk = Desk::open().await;
    let players = join_all((0..10).map(|_| desk.solver())).await;
    let spellings = ["Moon", "MOON", "moon!"].iter().cycle();
    join_all(players[..9].iter().zip(spellings).map(async |(who, word)| desk.nominate(who, word).await.ok())).await;
    assert_eq!(desk.list("cases").await["entries"], json!([]));

    let senior = desk.database.account_with_role("Sam", "senior-moderator").await;
    desk.give_solve(&senior).await;
    let case = desk.nominate(&senior, "moon").await.ok()["case"].take();
    assert_eq!((&case["state"], &case["nominators"]), (&json!("pending"), &json!(10)));
    assert_eq!(desk.act(&senior, &case, "approve").await.refusal(), FORBIDDEN);

    let rejected = desk.moderate(case, &["reject"]).await;
    assert_eq!(desk.nominate(&players[9], "moon").await.refusal(), CONFLICT);
    assert_eq!(desk.act(&players[9], &rejected, "appeal").await.refusal(), FORBIDDEN);
    let appealed = desk.act(&players[3], &rejected, "appeal").await.ok()["case"].take();
    assert_eq!(desk.act(&players[4], &appealed, "appeal").await.refusal(), CONFLICT);
    assert_eq!(desk.act(&senior, &appealed, "overturn").await.refusal(), FORBIDDEN);

    let admin = desk.database.account_with_role("Ada", "admin").await;
    let approved = desk.act(&admin, &appealed, "overturn").await.ok()["case"].take();
    desk.moderate(approved, &["curate", "activate"]).await;
    assert_eq!(desk.playable_pairs().await, 151);
}

#[tokio::test]
async fn a_word_that_is_still_collecting_cannot_be_decided() {
    let desk = Desk::open().await;
    let case = desk.nominate(&desk.solver().await, "Moon").await.ok()["case"].take();
    for action in ["approve", "reject", "curate", "activate", "retire"] {
        assert_eq!(desk.act(&desk.moderator, &case, action).await.refusal(), CONFLICT);
    }
}

#[tokio::test]
async fn ten_wins_allow_one_open_suggestion() {
    let desk = Desk::open().await;
    let player = desk.database.guest().await;
    desk.give_wins(&player, 9).await;
    assert_eq!(desk.get(&player, "/contributions").await.ok()["canSuggest"], false);
    assert_eq!(desk.suggest(&player, "Food").await.refusal(), FORBIDDEN);

    desk.give_wins(&player, 10).await;
    assert_eq!(desk.get(&player, "/contributions").await.ok()["canSuggest"], true);
    let answers = join_all(["Food", "Drink"].map(|name| desk.suggest(&player, name).into_future())).await;
    let (won, lost): (Vec<_>, Vec<_>) = answers.iter().partition(|answer| answer.status == 200);
    assert_eq!((won.len(), lost[0].refusal()), (1, CONFLICT));

    let rejected = desk.moderate(won[0].body["case"].clone(), &["reject"]).await;
    let second = desk.suggest(&player, "Sport").await.ok()["case"].take();
    assert_eq!(desk.act(&player, &rejected, "appeal").await.refusal(), CONFLICT);
    desk.moderate(second, &["approve", "curate", "activate"]).await;
    desk.act(&player, &rejected, "appeal").await.ok();
}

#[tokio::test]
async fn a_suggestion_has_a_category_and_exactly_three_pairs_whose_hints_may_wait() {
    let desk = Desk::open().await;
    let player = desk.champion().await;
    let bare = |prompt| json!({ "prompt": prompt, "answer": "<b>ответ</b>" });
    for fields in [
        json!({ "category": "Food", "pairs": drafts(2) }),
        json!({ "category": "Food", "pairs": [bare("a"), bare("b"), bare("c"), bare("d")] }),
        json!({ "category": "Food", "pairs": [bare("a"), bare("A"), bare("c")] }),
        json!({ "category": "Food" }),
        json!({ "pairs": drafts(3) }),
    ] {
        assert_eq!(desk.post(&player, "/suggestions", fields).await.refusal(), INVALID);
    }
    let fields = json!({ "category": " Food ", "pairs": [bare("a"), bare("b"), bare("c")] });
    let case = desk.post(&player, "/suggestions", fields).await.ok()["case"].take();
    assert_eq!((&case["title"], &case["proposed"][2]["answer"]), (&json!("Food"), &json!("<b>ответ</b>")));
}

#[tokio::test]
async fn a_player_pages_through_their_own_submissions_newest_first() {
    let desk = Desk::open().await;
    desk.suggestion("Somebody else's").await;
    let (player, suggestion) = desk.suggestion("Food").await;
    for word in ["Moon", "Sun"] {
        desk.give_solve(&player).await;
        desk.nominate(&player, word).await.ok();
    }
    let first = desk.get(&player, "/contributions?limit=2").await.ok();
    assert_eq!(column(&first["entries"], "title"), json!(["Sun", "Moon"]));
    assert_eq!((&first["openSuggestionId"], &first["moderator"]), (&suggestion["id"], &json!(false)));
    let last = desk.get(&player, &format!("/contributions?page={}", text(&first["nextPage"]))).await.ok();
    assert_eq!((&last["entries"], &last["nextPage"]), (&json!([suggestion]), &json!(null)));
}
