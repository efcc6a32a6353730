//! The pair that a round gets.

use std::collections::HashSet;

use serde_json::Value;
use uuid::Uuid;

use crate::{desk::numbered_pairs, support::Database};

const CATEGORY: &str = "(select id from content.categories where name = 'Numbers')";

async fn draw(database: &Database, used: &[Uuid]) -> Uuid {
    database.value(&format!("select d.pair_id from content.draw_pair({CATEGORY}, $1) d"), &[&used]).await
}

#[tokio::test]
async fn each_unused_playable_pair_answers_to_exactly_one_value_of_the_draw() {
    let database = Database::new().await;
    database.import(numbered_pairs("Numbers", 10)).await;
    let ids = format!("select array(select id from content.pairs where category_id = {CATEGORY} order by key)");
    let ids: Vec<Uuid> = database.value(&ids, &[]).await;
    database.run(&format!("select content.retire_pairs('{{{}, {}}}')", ids[1], ids[9])).await;
    let of_another_category = database.value("select id from content.pairs where key = 'BATMAN'", &[]).await;
    let used = [ids[4], ids[0], ids[1], of_another_category, ids[5]];

    let mut drawn = Vec::new();
    for value in 0..10 {
        database.fix_draws(value).await;
        drawn.push(draw(&database, &used).await);
    }
    assert_eq!(drawn[..5], drawn[5..]);
    assert_eq!(HashSet::from_iter(drawn), HashSet::from([2, 3, 6, 7, 8].map(|n| ids[n])));
}

#[tokio::test]
async fn a_small_category_is_used_up_before_each_repeat() {
    let database = Database::new().await;
    database.import(numbered_pairs("Numbers", 3)).await;
    database.fix_draws(0).await;
    let mut used = Vec::new();
    for _ in 0..9 {
        used.push(draw(&database, &used).await);
    }
    assert!(used.chunks(3).all(|cycle| cycle.iter().collect::<HashSet<_>>().len() == 3), "{used:?}");
}

#[tokio::test]
async fn a_draw_reads_only_a_few_pages_of_a_large_catalog_even_on_a_connection_that_knew_the_small_one() {
    let database = Database::new().await;
    database.import(numbered_pairs("Numbers", 10)).await;
    database.run("analyze").await;
    let node = database.connect().await;
    let explain = format!(
        "explain (analyze, buffers, format json)
         select content.draw_pair({CATEGORY}, array(select id from content.pairs limit 7))"
    );
    let pages_read = async || {
        let mut plan = Value::Null;
        // The first calls also read the system catalogs, to plan.
        for _ in 0..8 {
            plan = node.query_one(&explain, &[]).await.unwrap().get::<_, Value>(0)[0]["Plan"].take();
        }
        plan["Shared Hit Blocks"].as_u64().unwrap() + plan["Shared Read Blocks"].as_u64().unwrap()
    };
    assert!(pages_read().await < 50);

    let run = database.import_with(&[], numbered_pairs("Numbers", 20_000)).await;
    assert_eq!(run.err, "Checked 10000 of 20000 rows\nChecked 20000 of 20000 rows\nWriting 19990 pairs\n");
    assert!(pages_read().await < 50);
}
