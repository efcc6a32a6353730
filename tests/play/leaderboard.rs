use serde_json::json;

use crate::{
    actions::*,
    support::{Database, Person, start, text},
};

async fn player(db: &Database, name: &str, rating: f64, rd: f64) -> Person {
    let person = db.account(name).await;
    db.run(&format!(
        "insert into chess.ratings (account_id, category, rating, rd, volatility, wins, draws, losses)
         values ('{}', 'blitz', {rating}, {rd}, 0.06, 3, 2, 1)",
        person.id
    ))
    .await;
    person
}

#[tokio::test]
async fn the_leaderboard_has_the_settled_ratings_of_active_accounts_in_one_category() {
    let (db, node) = start().await;
    player(&db, "Settled", 1600.5, 110.0).await;
    player(&db, "Provisional", 1900.0, 110.1).await;
    db.disable(&player(&db, "Disabled", 2000.0, 60.0).await).await;

    let leaders = json!([{
        "rank": 1, "kind": "player", "name": "Settled", "rating": 1600.5, "rd": 110,
        "games": 6, "wins": 3, "draws": 2, "losses": 1,
    }]);
    for (query, category, leaders) in [
        ("category=blitz", "blitz", &leaders),
        ("category=blitz&kind=players", "blitz", &leaders),
        ("category=blitz&kind=bots", "blitz", &json!([])),
        ("category=&kind=&page=", "rapid", &json!([])),
    ] {
        let board = node.get(&format!("/leaderboard?{query}")).await.ok();
        assert_eq!(board, json!({ "category": category, "leaders": leaders, "nextPage": null }), "{query}");
    }
}

#[tokio::test]
async fn a_newcomer_reaches_the_leaderboard_by_playing() {
    let (db, node) = start().await;
    let (ada, bob) = ada_and_bob(&db).await;
    while me(&node, &ada).await["provisional"] == true {
        assert_eq!(node.get("/leaderboard?category=blitz").await.ok()["leaders"], json!([]));
        beat(&db, &node, &bob, &ada).await;
        beat(&db, &node, &ada, &bob).await;
    }
    let board = node.get("/leaderboard?category=blitz").await.ok();
    assert_eq!(column(&board["leaders"], "name"), json!(["Ada", "Bob"]));
}

#[tokio::test]
async fn pages_go_through_ties_without_a_gap_or_a_repeat_and_name_no_account() {
    let (db, node) = start().await;
    let mut people = Vec::new();
    for (name, rating) in [("F", -0.25), ("B", 5000.0 / 3.0), ("C", 5000.0 / 3.0), ("D", 5000.0 / 3.0)] {
        people.push(player(&db, name, rating, 80.0).await);
    }
    for (name, rating) in [("A", 2100.0), ("G", -3.0), ("E", 1500.0)] {
        people.push(player(&db, name, rating, 80.0).await);
    }

    let (mut page, mut seen) = (String::new(), Vec::new());
    loop {
        let answer = node.get(&format!("/leaderboard?category=blitz&limit=2&page={page}")).await;
        assert!(people.iter().all(|it| !answer.text.replace('-', "").contains(&it.id.simple().to_string())));
        let board = answer.ok();
        seen.extend(
            board["leaders"].as_array().unwrap().iter().map(|it| format!("{}{}", it["rank"], text(&it["name"]))),
        );
        let Some(next) = board["nextPage"].as_str() else { break };
        page = next.to_owned();
    }
    assert_eq!(seen.join(" "), "1A 2B 3C 4D 5E 6F 7G");
}

#[tokio::test]
async fn a_query_that_names_no_board_or_page_is_refused() {
    let (_db, node) = start().await;
    for query in ["category=classical", "kind=cats", "limit=0", "limit=101", "page=2", "page=1_NaN_1", "page=%00"] {
        assert_eq!(node.get(&format!("/leaderboard?{query}")).await.refusal(), (400, "invalid_request"), "{query}");
    }
}
