//! The catalog that a new database has.

use serde_json::{Value, json};

use crate::support::Database;

#[tokio::test]
async fn there_are_six_categories_of_25_pairs_each_with_a_background_of_its_own() {
    let database = Database::new().await;
    let categories = "select json_agg(json_build_array(
        c.name, c.background, (select count(slot) from content.pairs p where p.category_id = c.id), c.playable_pairs
    )) from content.playable_categories() c";
    assert_eq!(
        database.value::<Value>(categories, &[]).await,
        json!([
            ["Colors", "colors", 25, 25],
            ["Director and Movie", "movies", 25, 25],
            ["Heroes and Villains", "heroes", 25, 25],
            ["Opposites", "opposites", 25, 25],
            ["Singer and Song", "music", 25, 25],
            ["Year and Event", "history", 25, 25],
        ])
    );
}

#[tokio::test]
async fn the_starter_pairs_are_stored_as_an_import_would_store_them_and_no_hint_holds_an_accepted_answer() {
    let database = Database::new().await;
    let faulty = "select array(
        select v.prompt from content.pairs p
        join content.categories c on c.id = p.category_id
        join content.pair_versions v on v.pair_id = p.id
        cross join content.check_draft(1, c.name, (v.prompt, v.answer, v.alternatives, v.hints), true) e
        where e.problems <> '{}' or (e.category_key, e.key, e.accepted) <> (c.key, p.key, v.accepted)
          or exists (select from unnest(v.hints) hint, unnest(v.accepted) key where content.gives_away(hint, key))
    )";
    assert_eq!(database.value::<Vec<String>>(faulty, &[]).await, [""; 0]);
}

#[tokio::test]
async fn migrating_again_does_not_bring_back_a_retired_starter_pair() {
    let database = Database::new().await;
    database.run("select content.retire_pairs(array(select id from content.pairs where key = 'BATMAN'))").await;
    let export = database.migrate().await.export().await;
    assert_eq!((export.lines().count(), export.contains("Batman")), (150, false));
}
