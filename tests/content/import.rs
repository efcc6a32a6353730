//! What an import does to the catalog, from the command line and through the API.

use futures_util::future::join_all;
use serde_json::json;
use uuid::Uuid;

use crate::{
    desk::{Desk, FORBIDDEN, HEADER, INVALID, column, numbered_pairs},
    support::{Database, assert_schema},
};

const ROWS: &str = "Food,Salt,Pepper,,Black,Ground,Makes you sneeze
heroes and villains,BATMAN!,The Riddler,Riddler,Green,Puzzling,Question marks
Opposites,Zenith,Nadir,,Astronomers find it under their feet,The very lowest point,\"An anagram of \"\"drain\"\"\"
";

#[tokio::test]
async fn an_import_reports_what_it_added_changed_and_left_and_repeating_it_changes_nothing() {
    let database = Database::new().await;
    let file = format!("{HEADER}{ROWS}");
    let report = "1 added, 1 changed, 1 unchanged; 148 not in the file were left.\nNew categories: Food\n";
    let before = database.export().await;

    let dry_run = database.import_with(&["--dry-run"], &file).await;
    assert_eq!(dry_run.out, format!("{report}This was a dry run: nothing was changed.\n"));
    assert_eq!(database.export().await, before);
    assert_eq!(database.count("content.categories").await, 6);

    assert_eq!(database.import(&file).await, report);
    assert!(database.export().await.contains("\nHeroes and Villains,BATMAN!,The Riddler,Riddler,Green,"));
    assert_eq!(database.count("content.categories where name = 'Food' and background = 'default'").await, 1);

    assert_eq!(database.import(&file).await, "0 added, 0 changed, 3 unchanged; 148 not in the file were left.\n");
    assert_eq!(database.count("content.pair_versions").await, 152);
    assert_eq!(database.count("content.audit where action = 'import' and actor_id is null").await, 1);
}

#[tokio::test]
async fn importing_an_export_changes_nothing() {
    let desk = Desk::open().await;
    let printed = desk.database.export().await;
    assert!(printed.starts_with(HEADER));
    let report = desk.database.import(&printed).await;
    assert_eq!(report, "0 added, 0 changed, 150 unchanged; 0 not in the file were left.\n");

    let download = desk.get(&desk.moderator, "/moderation/export").await;
    assert_eq!(download.header("content-type"), Some("text/csv; charset=utf-8"));
    assert_eq!(download.text.trim_start_matches('\u{feff}'), printed);
    assert_eq!(desk.import(download.text).await.ok()["unchanged"], 150);
    assert_eq!(desk.database.count("content.pair_versions").await, 150);
}

#[tokio::test]
async fn every_problem_is_reported_with_its_row_and_cause_and_the_good_rows_are_not_imported() {
    let database = Database::new().await;
    let long = "x".repeat(201);
    let file = format!(
        "Our pairs\n\n{HEADER}Food,Salt,Pepper,,\"Two\nlines\",y,z

food,SALT!,Vinegar,,x,y,z
,Fish,,,x,,z
Food,{long},?!,...,x,y,z
Food,Bread,Butter,,Butterflies,A hundred,It is (butter)
Food,Tea,東京,,東京都にある,y,z
Food,Jam,Robin,,Robin’s nest,y,z
Food,Egg
"
    );
    let problems = [
        "row 6: It has the same category and prompt as row 4. Keep one of the two.",
        "row 7: The category is missing.",
        "row 7: The answer is missing.",
        "row 7: Hint 2 is missing.",
        "row 8: The prompt is longer than 200 characters.",
        "row 8: The answer, \"?!\", is only punctuation, which matching ignores.",
        "row 8: An alternative, \"...\", is only punctuation, which matching ignores.",
        "row 9: Hint 3 contains the answer.",
        "row 10: Hint 1 contains the answer.",
        "row 11: Hint 1 contains the answer.",
        "row 12: The row has only 2 of the header's 7 cells.",
    ];
    let expected = problems.map(|problem| format!("FILE, {problem}\n")).concat() + "Nothing was imported.\n";
    assert_eq!(database.refused_import(&file).await, expected);
    assert_eq!(database.refused_import(file.replace('\n', "\r\n")).await, expected);
    assert_eq!(database.count("content.pairs").await, 150);
}

#[tokio::test]
async fn a_file_cannot_flood_the_category_menu() {
    let database = Database::new().await;
    let rows: String = (0..495).map(|n| format!("Category {n},Salt,Pepper,,x,y,z\n")).collect();
    let said = database.refused_import(format!("{HEADER}{rows}")).await;
    assert!(said.starts_with("FILE: The catalog would have 501 categories, and may have 500."), "{said}");
}

#[tokio::test]
async fn an_old_file_does_not_undo_a_retirement() {
    let desk = Desk::open().await;
    let old_file = desk.database.export().await;
    desk.decide("pairs", &desk.list("pairs?search=batman").await["entries"][0], "retire").await.ok();
    assert!(desk.database.import(old_file).await.contains("1 of the file's pairs are retired"));
    assert_eq!(desk.playable_pairs().await, 149);
}

#[tokio::test]
async fn a_moderator_imports_through_the_api_with_a_dry_run_and_a_safe_retry() {
    let desk = Desk::open().await;
    let (file, id) = (format!("{HEADER}{ROWS}"), format!("commandId={}", Uuid::new_v4()));
    assert_eq!(desk.upload(&desk.database.account("Pat").await, &id, file.clone()).await.refusal(), FORBIDDEN);
    assert_eq!(desk.upload(&desk.moderator, &format!("{id}&dry_run=true"), file.clone()).await.refusal(), INVALID);

    let dry_run = desk.upload(&desk.moderator, &format!("{id}&dryRun=true"), file.clone()).await.ok();
    let report = json!({
        "dryRun": true, "added": 1, "changed": 1, "unchanged": 1, "unmentioned": 148, "stillRetired": 0,
        "newCategories": ["Food"], "auditId": null
    });
    assert_eq!((dry_run, desk.playable_pairs().await), (report, 150));

    let imported = desk.upload(&desk.moderator, &id, file.clone()).await.ok();
    assert_eq!((&imported["added"], desk.playable_pairs().await), (&json!(1), 151));
    assert_eq!(desk.upload(&desk.moderator, &id, file).await.ok(), imported);
    let other = desk.upload(&desk.moderator, &id, numbered_pairs("Other", 1)).await;
    assert_eq!(other.refusal(), (409, "IDEMPOTENCY_CONFLICT"));
    assert_eq!(column(&desk.list("audit").await["entries"], "id"), json!([imported["auditId"]]));
}

#[tokio::test]
async fn the_api_lists_the_problems_of_a_file_by_row() {
    let desk = Desk::open().await;
    for (file, row) in [(format!("{HEADER}Food,Salt,,,x,y,z").into_bytes(), json!(2)), (vec![0xff, 0], json!(null))] {
        let refusal = desk.import(file).await;
        assert_eq!(refusal.refusal(), INVALID);
        assert_schema("ImportProblems", &refusal.body["state"]);
        assert_eq!(column(&refusal.body["state"]["problems"], "row"), json!([row]));
    }
}

#[tokio::test]
async fn simultaneous_imports_add_each_pair_once() {
    let database = Database::new().await;
    let file = numbered_pairs("Numbers", 300);
    let reports = join_all((0..3).map(|_| database.import(&file))).await;
    assert_eq!(reports.iter().filter(|report| report.starts_with("300 added")).count(), 1, "{reports:?}");
    assert_eq!(database.count("content.pair_versions").await, 450);
}

#[tokio::test]
async fn an_operator_is_told_of_a_missing_file_or_migration() {
    let missing = Database::new().await.catalog(&["import", "no-such.csv"]).await;
    assert!(!missing.succeeded && missing.err.contains("cannot read no-such.csv"), "{missing:?}");
    let unmigrated = Database::empty().await.catalog(&["export"]).await;
    assert!(!unmigrated.succeeded && unmigrated.err.contains("revanche migrate"), "{unmigrated:?}");
}
