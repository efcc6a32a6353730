//! A moderator's changes to pairs and categories.

use serde_json::{Value, json};

use crate::{
    desk::{CONFLICT, Desk, INVALID, column, decision, draft, numbered_pairs, text},
    support::wordpairs::Party,
};

#[tokio::test]
async fn an_edit_and_a_retirement_leave_a_running_round_and_its_record_as_they_were() {
    let party = Party::playing(2).await;
    let (before, answer) = (party.view(0).await["match"].take(), party.solution().await);
    let moderator = party.database.account_with_role("Mona", "moderator").await;
    let (id, hint): (String, String) = {
        let playing = "select pair_id::text, (content.pair_version(pair_id, pair_version)).hints[1] from match.rounds";
        let row = party.database.connect().await.query_one(playing, &[]).await.unwrap();
        (row.get(0), row.get(1))
    };
    let change = async |action: &str, version: u32| {
        let mut fields = decision(&json!({ "version": version }));
        fields["pair"] = draft("Another prompt", &format!("Another answer {version}"));
        let call = party.node.post(&format!("/wordpairs/moderation/pairs/{id}/{action}")).by(&moderator);
        call.json(crate::support::wordpairs::command(fields)).await.ok()
    };
    change("edit", 1).await;
    change("retire", 2).await;

    party.guess(0, "Another answer 1").await.ok();
    party.miss(1).await;
    let hinted = party.view(0).await["match"].take();
    assert_eq!((&hinted["prompt"], &hinted["hints"]), (&before["prompt"], &json!([hint])));

    party.guess(0, &answer).await.ok();
    party.guess(1, &answer).await.ok();
    change("edit", 3).await;
    let summary = party.view(0).await["match"].take();
    assert_eq!((&summary["prompt"], &summary["answer"]), (&before["prompt"], &json!(answer)));
}

#[tokio::test]
async fn the_next_draw_gets_the_edited_words() {
    let desk = Desk::open().await;
    let add = json!({ "reason": "Ours", "category": "Food", "pair": draft("Salt", "Peper") });
    let pair = desk.post(&desk.moderator, "/moderation/pairs", add.clone()).await.ok()["pair"].take();
    assert_eq!(desk.post(&desk.moderator, "/moderation/pairs", add).await.refusal(), CONFLICT);

    let edited = desk.edit(&pair, draft("Salt and", "Pepper")).await.ok()["pair"].take();
    assert_eq!((&edited["id"], &edited["version"]), (&pair["id"], &json!(2)));
    assert_eq!(desk.edit(&pair, draft("Salt", "Vinegar")).await.refusal(), CONFLICT);
    let drawn = "select d.prompt || ' ' || d.answer from content.categories c, content.draw_pair(c.id, '{}') d
                 where c.name = 'Food'";
    assert_eq!(desk.database.value::<String>(drawn, &[]).await, "Salt and Pepper");
}

#[tokio::test]
async fn an_edit_must_be_complete_fit_in_a_file_and_keep_prompts_apart() {
    let desk = Desk::open().await;
    let pair = desk.list("pairs?search=batman").await["entries"][0].take();
    let with = |field: &str, value: Value| {
        let mut draft = draft("Batman", "Bane");
        draft[field] = value;
        draft
    };
    for draft in [
        Value::Null,
        with("hints", json!(["x", "y"])),
        with("hints", json!(["w", "x", "y", "z"])),
        with("alternatives", json!(["a|b"])),
        with("alternatives", json!(vec!["a"; 31])),
    ] {
        assert_eq!(desk.edit(&pair, draft).await.refusal(), INVALID);
    }
    assert_eq!(desk.edit(&pair, draft("superman", "Zod")).await.refusal(), CONFLICT);
    assert_eq!(desk.list("pairs?search=batman").await["entries"], json!([pair]));
}

#[tokio::test]
async fn retiring_and_restoring_keep_the_slots_dense() {
    let desk = Desk::open().await;
    desk.import(numbered_pairs("Numbers", 5)).await.ok();
    let mut pairs = desk.list("pairs?search=prompt").await["entries"].take();
    for (n, action) in [(0, "retire"), (4, "retire"), (0, "restore"), (0, "retire"), (2, "retire"), (4, "restore")] {
        pairs[n] = desk.decide("pairs", &pairs[n], action).await.ok()["pair"].take();
        assert_eq!(desk.decide("pairs", &pairs[n], action).await.refusal(), CONFLICT);
        let gaps = "content.categories c where array(select generate_series(0, c.playable_pairs - 1)) <> array(
            select slot from content.pairs p where p.category_id = c.id and slot is not null order by slot)";
        assert_eq!(desk.database.count(gaps).await, 0);
    }
    assert_eq!(column(&desk.list("pairs?retired=true").await["entries"], "prompt"), json!(["Prompt 0", "Prompt 2"]));
}

#[tokio::test]
async fn a_host_can_retire_all_but_their_own_words_and_never_the_last_pair() {
    let desk = Desk::open().await;
    let starters = desk.list("categories").await["entries"].take();
    desk.import(numbered_pairs("Ours", 1)).await.ok();
    let mut retired = Value::Null;
    for category in starters.as_array().unwrap() {
        retired = desk.decide("categories", category, "retire").await.ok()["category"].take();
    }
    assert_eq!(desk.database.export().await, numbered_pairs("Ours", 1));

    let last = desk.list("pairs?search=prompt").await["entries"][0].take();
    let ours = json!({ "id": last["categoryId"], "version": 1 });
    assert_eq!(desk.decide("pairs", &last, "retire").await.refusal(), CONFLICT);
    assert_eq!(desk.decide("categories", &ours, "retire").await.refusal(), CONFLICT);
    desk.decide("categories", &retired, "restore").await.ok();
    desk.decide("pairs", &last, "retire").await.ok();
    assert_eq!(desk.playable_pairs().await, 25);
}

#[tokio::test]
async fn the_pair_list_pages_through_everything_once_and_searches_as_answers_match() {
    let desk = Desk::open().await;
    let listed = column(&desk.list_all("pairs?limit=40").await, "prompt");
    let export = desk.database.export().await;
    let exported: Value =
        csv::Reader::from_reader(export.as_bytes()).records().map(|row| json!(row.unwrap()[1])).collect();
    assert_eq!(listed, exported);

    let found = async |query: &str| column(&desk.list_all(&format!("pairs?limit=1&{query}")).await, "prompt");
    assert_eq!(found("search=BEYONCE").await, json!(["Beyoncé, 2008"]));
    assert_eq!(found("search=tom+riddle").await, json!(["Harry Potter"]));
    assert_eq!(found("search=titanic").await, json!(["James Cameron, 1997", "1912"]));
    assert_eq!(found("search=%25").await, json!([]));
    let history = text(&desk.list("categories").await["entries"][5]["id"]);
    assert_eq!(found(&format!("search=titanic&categoryId={history}")).await, json!(["1912"]));
}
