//! With `BENCH_PROFILE` set: where the database's time went, set-up included.

use crate::rig::Rig;

pub const POSTGRES: [(&str, &str); 3] = [
    ("track_functions", "all"),
    ("shared_preload_libraries", "pg_stat_statements"),
    ("pg_stat_statements.track", "all"),
];

const FUNCTIONS: &str = "select schemaname || '.' || funcname, calls, self_time from pg_stat_user_functions
                         where schemaname <> 'bench' order by self_time desc limit 30";
/// The statements that touch a table, and so not those that only call a function.
const STATEMENTS: &str = r"select regexp_replace(query, '\s+', ' ', 'g'), calls, total_exec_time from pg_stat_statements
                           where not toplevel and query ~ '(from|into|update) \w+\.\w+\s' and query !~ 'bench\.'
                           order by total_exec_time desc limit 30";

pub fn is_wanted() -> bool {
    std::env::var_os("BENCH_PROFILE").is_some()
}

pub async fn print(rig: &Rig) {
    rig.run("create extension pg_stat_statements").await;
    for (title, query) in [("Functions, without those that they call", FUNCTIONS), ("Statements", STATEMENTS)] {
        println!("\n{title:<90}{:>9}{:>9}{:>10}", "calls", "ms", "µs each");
        for row in rig.sql.query(query, &[]).await.unwrap() {
            let (what, calls, ms): (&str, i64, f64) = (row.get(0), row.get(1), row.get(2));
            println!("{what:<90.88}{calls:>9}{ms:>9.0}{:>10.1}", ms * 1000.0 / calls as f64);
        }
    }
}
