//! Ten minutes of every kind of work at full speed, while the clock runs through the retention periods.

use std::time::{Duration, Instant};

use crate::{
    rates::Work,
    rig::{Rig, resident_megabytes},
};

const SPAN: Duration = Duration::from_secs(600);
/// After each pass through the kinds of work. The longest retention of what they write is 30 days.
const LEAP: &str = "11 days";
/// What retention bounds, and then what is kept for good.
const TABLES: [&str; 8] = [
    "core.receipts",
    "core.events",
    "core.deadlines",
    "lobby.rooms",
    "lobby.members",
    "match.players",
    "chess.sockets",
    "chess.games",
];

pub async fn run(rig: &Rig) {
    rig.run(
        "create sequence bench.leaps minvalue 0; select setval('bench.leaps', 0);
         update identity.sessions set expires_at = 'infinity'",
    )
    .await;
    rig.run(&format!(
        "create or replace function core.now() returns timestamptz language sql volatile as $$
           select date_bin('1 ms', clock_timestamp(), 'epoch') + pg_sequence_last_value('bench.leaps') * interval '{LEAP}'
         $$"
    ))
    .await;

    println!(
        "Megabytes, with indexes\n{:>7}{:>6}{}{:>8}",
        "seconds",
        "leaps",
        TABLES.map(|name| format!("{name:>15}")).concat(),
        "node"
    );
    let start = Instant::now();
    for leaps in 1.. {
        for work in Work::ALL {
            work.rate(rig).await;
        }
        let mut sizes = String::new();
        for table in TABLES {
            let bytes: i64 =
                rig.sql.query_one(&format!("select pg_total_relation_size('{table}')"), &[]).await.unwrap().get(0);
            sizes += &format!("{:>15.1}", bytes as f64 / 1e6);
        }
        println!("{:>7}{leaps:>6}{sizes}{:>8.0}", start.elapsed().as_secs(), resident_megabytes(rig.node.pid()));
        if start.elapsed() >= SPAN {
            return;
        }
        rig.run("select nextval('bench.leaps')").await;
    }
}
