//! Aliases and answers in any script.

use serde_json::json;

use crate::support::{
    Database, Node, shared_cluster,
    wordpairs::{Party, column},
};

const ANSWERS: [(&str, &str, bool); 12] = [
    ("Dr. Wily", "dr wily", true),
    ("Beyoncé", "BEYONCE", true),
    ("I’m Free", "im free", true),
    ("Spider-Man", "  spider   man! ", true),
    ("Москва", "мОСКВА", true),
    ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ", true),
    ("ガメラ", "ｶﾞﾒﾗ", true),
    ("القاهرة", "القاهرة", true),
    ("C#", "C", false),
    ("Йод", "Иод", false),
    ("Robin", "?!", false),
    ("Robin", "'); drop table match.solves; --", false),
];

#[tokio::test]
async fn answers_match_alike_in_any_script_under_the_c_locale_and_a_turkish_one() {
    for locale in ["locale 'C'", "locale 'C' locale_provider icu icu_locale 'tr-TR'"] {
        let database = Database::create(shared_cluster(), &format!("template0 encoding 'UTF8' {locale}")).await;
        let database = database.migrate().await.control().await;
        let accepted = ANSWERS.map(|(target, ..)| target).join("|");
        crate::replace_catalog(&database, &format!("Scripts,Any of them,Target,{accepted},One,Two,Three\n")).await;
        let node = Node::start(&database).await;
        let mut party = Party::gather_on(database, node, ANSWERS.len() + 1, json!({})).await;
        party.code = party.code.to_lowercase().replace('1', "i");
        party.join(0).await.ok();
        party.start_match().await;
        party.choose().await;

        for (who, (target, guess, is_right)) in ANSWERS.into_iter().enumerate() {
            let attempt = &party.guess(who, guess).await.ok()["match"]["attempts"][0];
            assert_eq!(attempt, if is_right { "solved" } else { "missed" }, "{guess} for {target}, {locale}");
        }
    }
}

#[tokio::test]
async fn an_empty_or_overlong_answer_is_refused_without_spending_the_turn() {
    let party = Party::playing(2).await;
    for answer in ["", "a\0b", &"語".repeat(201)] {
        assert_eq!(party.guess(0, answer).await.refusal(), (400, "VALIDATION_ERROR"));
    }
    assert_eq!(party.guess(0, &"x".repeat(20_000)).await.refusal(), (413, "VALIDATION_ERROR"));
    assert_eq!(party.guess(0, &"ﷺ".repeat(200)).await.ok()["match"]["attempts"], json!(["missed"]));
}

#[tokio::test]
async fn aliases_stay_text_in_views_events_standings_and_the_leaderboard() {
    let aliases = ["<img src=x onerror=alert(1)>", r#""},"invite":"x\"#, "李小龍 🐉", "مريم", "data: '; --"];
    let party = Party::full(aliases.len()).await;
    let mut events = party.listen(0).events().await;
    for (person, alias) in party.people.iter().zip(aliases) {
        person.edit_profile(&party.node, json!({ "alias": alias, "listed": true })).await.ok();
        events.until(|event| event["payload"]["player"]["alias"] == alias).await;
    }
    let overlong = party.people[0].edit_profile(&party.node, json!({ "alias": "я".repeat(33) })).await;
    assert_eq!(overlong.refusal(), (400, "VALIDATION_ERROR"));
    party.play_match().await;

    let view = party.view(0).await;
    assert_eq!(
        [column(&view["players"], "alias"), column(&view["standings"], "alias")],
        [json!(aliases), json!(aliases)]
    );
    let leaders = column(&party.get(0, "/landing").await.ok()["leaderboard"]["entries"], "alias");
    assert!(aliases.iter().all(|alias| leaders.as_array().unwrap().contains(&json!(alias))));
}
