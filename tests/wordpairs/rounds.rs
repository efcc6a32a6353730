//! The match: choices, stages, scores and standings.

use std::collections::HashSet;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    support::{
        text,
        wordpairs::{Party, column},
    },
    time_left,
};

#[tokio::test]
async fn the_drawn_anchor_alone_picks_the_first_category() {
    let party = Party::full(3).await;
    party.database.fix_draws(2).await;
    party.start_match().await;
    let view = party.view(2).await;
    assert_eq!((&view["match"]["chooserId"], time_left(&view)), (&json!(party.id(2)), 20_000));
    assert_eq!(view["you"]["allowedActions"], json!(["category", "react", "leave"]));

    let category = &view["match"]["categories"][3];
    let choose = |who, id: &Value| party.act(who, "category", json!({ "categoryId": id }));
    assert_eq!(choose(0, &category["id"]).await.refusal(), (403, "NOT_AUTHORIZED"));
    assert_eq!(choose(2, &json!(Uuid::new_v4())).await.refusal(), (404, "NOT_FOUND"));
    let game = &choose(2, &category["id"]).await.ok()["match"];
    assert_eq!((&game["category"], &game["background"]), (&category["name"], &category["background"]));
    assert_eq!((&game["round"], &game["hints"], &game["answer"]), (&json!(1), &json!([]), &Value::Null));
    assert_eq!(choose(2, &category["id"]).await.refusal(), (409, "CONFLICT"));
}

#[tokio::test]
async fn a_category_is_drawn_when_the_chooser_takes_20_seconds_or_leaves() {
    let party = Party::full(3).await;
    party.start_match().await;
    party.wait(21).await;
    assert_eq!(time_left(&party.view(0).await), 19_000);

    for who in [1, 0, 2] {
        party.solve(who).await;
    }
    assert_eq!(party.view(0).await["match"]["chooserId"], party.id(1));
    party.leave(1).await;
    let game = &party.view(0).await["match"];
    assert_eq!((&game["round"], &game["phase"]), (&json!(2), &json!("answering")));
}

#[tokio::test]
async fn a_solve_earns_5_3_2_or_1_and_ends_that_players_hints() {
    let party = Party::playing(5).await;
    for who in 0..4 {
        party.wait(4).await;
        let game = &party.solve(who).await["match"];
        assert_eq!((&game["stage"], &game["answer"]), (&json!(who + 1), &Value::Null));
        party.wait(16).await;
    }

    let view = party.view(4).await;
    assert_eq!(column(&view["players"], "points"), json!([5, 3, 2, 1, 0]));
    assert_eq!(column(&view["match"]["scorecard"], "elapsedMs"), json!([4_000, 24_000, 44_000, 64_000]));
    assert_eq!((&view["match"]["phase"], text(&view["match"]["answer"])), (&json!("summary"), party.solution().await));
    for (who, hints) in [0, 1, 2, 3, 3].into_iter().enumerate() {
        assert_eq!(party.view(who).await["match"]["hints"].as_array().unwrap().len(), hints);
    }
}

#[tokio::test]
async fn a_player_has_one_answer_a_stage_and_none_after_solving() {
    let party = Party::playing(3).await;
    let solution = party.solution().await;
    let missed = party.miss(0).await;
    assert_eq!((&missed["match"]["attempts"], &missed["match"]["waitingFor"]), (&json!(["missed"]), &json!(2)));
    assert_eq!(party.guess(0, &solution).await.refusal(), (409, "CONFLICT"));

    party.solve(1).await;
    party.wait(20).await;
    assert_eq!(party.guess(1, &solution).await.refusal(), (409, "CONFLICT"));
    assert_eq!(party.view(2).await["match"]["attempts"], json!(["skipped", "open"]));
    assert_eq!(column(&party.solve(0).await["players"], "points"), json!([3, 5, 0]));
}

#[tokio::test]
async fn an_answer_at_the_deadline_is_late_and_costs_nothing_even_with_no_sweep() {
    let party = Party::playing(2).await;
    party.database.disable_sweep().await;
    let answer = json!({ "stageId": party.view(0).await["match"]["stageId"], "answer": party.solution().await });
    party.wait(20).await;

    let late = party.act(0, "answers", answer).await;
    assert_eq!(late.refusal(), (409, "CONFLICT"));
    assert_eq!(late.body["state"], party.view(0).await);
    assert_eq!(party.solve(0).await["players"][0]["points"], 3);
}

#[tokio::test]
async fn a_stage_closes_early_and_neither_its_old_deadline_nor_a_repeated_one_does_anything() {
    let party = Party::playing(2).await;
    party.wait(5).await;
    party.solve(0).await;
    let second = party.miss(1).await;
    assert_eq!((&second["match"]["stage"], time_left(&second)), (&json!(2), 20_000));

    let wake_thrice = "select lobby.wake(r.id, core.now()) from lobby.rooms r, generate_series(1, 3)";
    party.wait(15).await;
    party.database.run(wake_thrice).await;
    assert_eq!(party.view(1).await["version"], second["version"]);

    party.wait(5).await;
    party.database.run(wake_thrice).await;
    let third = party.view(1).await;
    assert_eq!(
        (&third["match"]["stage"], third["version"].as_i64()),
        (&json!(3), second["version"].as_i64().map(|v| v + 1))
    );
}

#[tokio::test]
async fn the_stage_closes_once_when_the_last_guesser_leaves() {
    let party = Party::playing(3).await;
    party.miss(0).await;
    party.miss(1).await;
    party.leave(2).await;

    let game = &party.view(0).await["match"];
    assert_eq!((&game["stage"], &game["waitingFor"]), (&json!(2), &json!(2)));
}

#[tokio::test]
async fn with_no_solver_left_to_choose_the_summary_lasts_5_seconds() {
    let party = Party::playing(3).await;
    party.linger(&[0, 1, 2], 80).await;
    let unsolved = party.view(0).await;
    assert_eq!((&unsolved["match"]["chooserId"], time_left(&unsolved)), (&Value::Null, 5_000));

    party.wait(5).await;
    party.solve(2).await;
    party.leave(2).await;
    party.solve(0).await;
    let deserted = party.solve(1).await;
    assert_eq!((&deserted["match"]["chooserId"], time_left(&deserted)), (&Value::Null, 5_000));
}

#[tokio::test]
async fn no_pair_repeats_in_a_match_until_its_category_is_used_up() {
    let party = Party::full(2).await;
    party.database.fix_draws(0).await;
    party.start_match().await;
    let mut prompts = HashSet::new();
    for _ in 0..8 {
        assert!(prompts.insert(text(&party.choose().await["match"]["prompt"])));
        party.solve(0).await;
        party.solve(1).await;
    }
}

#[tokio::test]
async fn standings_go_by_points_then_time_and_a_remaining_tie_shares_its_rank() {
    let party = Party::full(4).await;
    party.start_match().await;
    for round in 1..=8 {
        party.choose().await;
        if round == 2 {
            party.leave(3).await;
        }
        party.wait(1).await;
        party.solve(2).await;
        party.solve(1).await;
        party.wait(2).await;
        party.solve(0).await;
        if round == 1 {
            party.solve(3).await;
        }
    }

    let view = party.view(0).await;
    let standings = &view["standings"];
    assert_eq!((&view["status"], text(&view["match"]["answer"])), (&json!("finished"), party.solution().await));
    assert_eq!(column(standings, "id"), party.ids(&[1, 2, 0, 3]));
    assert_eq!(column(standings, "rank"), json!([1, 1, 3, 4]));
    assert_eq!(column(standings, "points"), json!([40, 40, 40, 5]));
    assert_eq!(column(standings, "elapsedMs"), json!([8_000, 8_000, 24_000, 3_000 + 7 * 80_000]));
    assert_eq!(column(standings, "won"), json!([true, true, false, false]));
}

#[tokio::test]
async fn a_match_runs_to_its_end_by_itself_and_nobody_wins_without_a_point() {
    let party = Party::playing(2).await;
    party.database.disable_sweep().await;
    party.linger(&[0, 1], 8 * 80 + 7 * 5).await;

    let view = party.view(0).await;
    assert_eq!(time_left(&view), 30 * 60_000);
    assert_eq!(
        (column(&view["standings"], "rank"), column(&view["standings"], "won")),
        (json!([1, 1]), json!([false, false]))
    );
    assert_eq!(party.get(0, "/landing").await.ok()["you"]["wins"], 0);
}

#[tokio::test]
async fn a_match_ends_with_its_scores_if_the_catalog_runs_dry() {
    let party = Party::playing(2).await;
    party.solve(0).await;
    party.solve(1).await;
    party.database.run("update content.categories set retired = true").await;
    party.wait(20).await;

    assert_eq!(column(&party.view(0).await["standings"], "points"), json!([5, 5]));
}

#[tokio::test]
async fn a_match_that_every_player_leaves_closes_without_standings() {
    let mut party = Party::playing(2).await;
    let observer = party.observer_of(0).await;
    party.leave(0).await;
    party.leave(1).await;

    let view = party.view(observer).await;
    assert_eq!(
        (&view["status"], &view["standings"], &view["match"]["answer"]),
        (&json!("closed"), &Value::Null, &Value::Null)
    );
}

#[tokio::test]
async fn a_reaction_comes_once_in_two_seconds_shows_for_five_and_leaves_the_version() {
    let party = Party::full(2).await;
    let version = party.view(0).await["version"].take();
    let react = |emoji| party.act(0, "reactions", json!({ "emoji": emoji }));
    assert_eq!(react("<b>").await.refusal(), (400, "VALIDATION_ERROR"));
    react("🎉").await.ok();
    party.wait(1).await;
    let hasty = react("❤").await;
    assert_eq!((hasty.refusal(), hasty.header("retry-after")), ((429, "RATE_LIMITED"), Some("2")));

    party.wait(1).await;
    assert_eq!(column(&react("❤").await.ok()["reactions"], "emoji"), json!(["🎉", "❤️"]));
    party.wait(3).await;
    let view = party.view(1).await;
    assert_eq!((column(&view["reactions"], "emoji"), &view["version"]), (json!(["❤️"]), &version));
}
