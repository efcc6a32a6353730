//! Ten minutes of every kind of work at full speed, while the clock runs through the retention periods.

use std::time::{Duration, Instant};

use crate::{
    rates::Work,
    report::{Target::AtMost, line},
    rig::{Rig, resident_megabytes},
};

const SPAN: Duration = Duration::from_secs(600);
/// After each pass through the kinds of work. The longest retention, of unhinted solves, is a year.
const LEAP: &str = "50 days";
/// Patterns of the tables' names.
const GROUPS: [(&str, &str); 6] = [
    ("receipts", "core.receipts"),
    ("events", "core.events"),
    ("deadlines, sockets", "core.deadlines|chess.sockets"),
    ("rooms, matches", "lobby.%|match.(matches|players|rounds|solves)"),
    ("unhinted solves", "match.unhinted_rounds"),
    ("games (kept)", "chess.(games|seats|turns)|rematch.%"),
];
/// The first so many have a retention.
const BOUNDED: usize = 5;

struct Sample {
    at: Duration,
    /// Of each group's tables, and of their indexes.
    megabytes: Vec<[f64; 2]>,
    node: f64,
}

pub async fn run(rig: &Rig) {
    rig.run(&format!(
        "create sequence bench.leaps minvalue 0; select setval('bench.leaps', 0);
         update identity.sessions set expires_at = 'infinity';
         select bench.set_clock_ahead($$pg_sequence_last_value('bench.leaps') * interval '{LEAP}'$$)"
    ))
    .await;

    let names = GROUPS.map(|(name, _)| format!("{name:>20}")).concat();
    println!("Megabytes of tables + indexes\n{:>7}{:>6}{names}{:>6}", "seconds", "leaps", "node");
    let (start, mut samples) = (Instant::now(), Vec::new());
    while start.elapsed() < SPAN {
        for work in Work::ALL {
            work.rate(rig).await;
        }
        let sample = Sample::take(rig, start.elapsed()).await;
        let sizes = sample.megabytes.iter().map(|[tables, indexes]| format!("{tables:>11.1} +{indexes:>7.1}"));
        println!("{:>7}{:>6}{}{:>6.0}", sample.at.as_secs(), samples.len(), sizes.collect::<String>(), sample.node);
        samples.push(sample);
        rig.run("select nextval('bench.leaps')").await;
    }

    let levels_off = |what: &str, size: &dyn Fn(&Sample) -> f64| {
        let peak = |by| samples.iter().filter(|sample| sample.at <= by).map(size).fold(0.0, f64::max);
        let (earlier, last) = (peak(SPAN * 2 / 3), peak(Duration::MAX));
        line(
            what,
            &format!("at most {last:.1} MB, and {earlier:.1} MB by two thirds"),
            last / earlier,
            "×",
            AtMost(1.15),
        );
    };
    for (group, (name, _)) in GROUPS[..BOUNDED].iter().enumerate() {
        levels_off(&format!("With indexes: {name}"), &|sample| sample.megabytes[group].iter().sum());
    }
    levels_off("The node", &|sample| sample.node);
}

impl Sample {
    async fn take(rig: &Rig, at: Duration) -> Self {
        let sizes = "select (sum(pg_table_size(oid)) / 1e6)::float8, (sum(pg_indexes_size(oid)) / 1e6)::float8
                     from pg_class where relkind = 'r' and oid::regclass::text similar to $1";
        let mut megabytes = Vec::new();
        for (_, pattern) in GROUPS {
            let row = rig.sql.query_one(sizes, &[&pattern]).await.unwrap();
            megabytes.push([row.get(0), row.get(1)]);
        }
        Self { at, megabytes, node: resident_megabytes(rig.node.pid()) }
    }
}
