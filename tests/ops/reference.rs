//! The catalog as a manual, and docs/database.md, which is made from it.

use std::{env, fmt::Write, fs};

use crate::{
    support::Database,
    tools::{is_ours, rows},
};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/database.md");
const INTRODUCTION: &str = "# Database reference

Every table, view and function, from its `COMMENT ON`; psql's `\\d+` and `\\df+` show the same, with types. The text of
each is in `db/functions/SCHEMA/NAME.sql`. `make docs` writes this page, and a test fails when it is out of date.
";

async fn page(database: &Database) -> String {
    let mut page = INTRODUCTION.to_owned();
    let mut section = (String::new(), String::new());
    for object in database.connect().await.query(include_str!("reference.sql"), &[]).await.unwrap() {
        let [schema, kind, name] = ["schema_name", "kind", "name"].map(|column| object.get::<_, String>(column));
        let comment: Option<&str> = object.get("comment");
        let comment = comment.unwrap_or_else(|| panic!("{schema}.{name} has no comment")).replace('\n', " ");
        if kind == "Schema" {
            writeln!(page, "\n## {schema}\n\n{comment}").unwrap();
            continue;
        } else if section != (schema.clone(), kind.clone()) {
            writeln!(page, "\n| {kind} | |\n|---|---|").unwrap();
            section = (schema, kind);
        }
        writeln!(page, "| `{name}` | {} |", comment.replace('|', "\\|")).unwrap();
    }
    page
}

#[tokio::test]
async fn everything_has_a_comment_and_the_reference_page_is_current() {
    let page = page(&Database::new().await).await;
    if env::var_os("WRITE_DOCS").is_some() {
        fs::write(PAGE, &page).unwrap();
    }
    let kept = fs::read_to_string(PAGE).unwrap();
    assert!(kept.lines().eq(page.lines()), "docs/database.md is out of date: run `make docs`");
}

/// `migrate` installs them unchecked, so that their order does not matter.
#[tokio::test]
async fn the_body_of_every_sql_function_is_valid() {
    let database = Database::empty().await.migrate().await;
    let validate = format!(
        "select fmgr_sql_validator(p.oid) from pg_proc p join pg_language l on l.oid = p.prolang
         where l.lanname = 'sql' and {}",
        is_ours("p.pronamespace")
    );
    assert!(!rows(&database, &validate).await.is_empty());
}
