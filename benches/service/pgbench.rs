//! The baseline with no server at all: pgbench calling the entry points, one request in each transaction.

use std::{io::Write, ops::Range};

use crate::{
    load::Until,
    rig::{PLANNER, Rig},
};

pub const CLIENTS: [usize; 3] = [8, 32, 64];

/// Transactions a second. In `script`, `:n` is each of the `games` in turn.
pub async fn rate(rig: &Rig, clients: usize, until: Until, games: &Range<usize>, script: &str) -> f64 {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    let (first, total) = (games.start, games.len());
    write!(file, "\\set n {first} + (:turn * {clients} + :client_id) % {total}\n\\set turn :turn + 1\n{script}")
        .unwrap();

    let mut pgbench = tokio::process::Command::new(revanche::dev::postgres_binaries().unwrap().join("pgbench"));
    pgbench.args(["--no-vacuum", "--protocol=prepared", "--define=turn=0", "--jobs=2", &format!("--client={clients}")]);
    pgbench.arg(match until {
        Until::Done(total) => format!("--transactions={}", total / clients),
        Until::Elapsed(span) => format!("--time={}", span.as_secs()),
    });
    pgbench.env("PGOPTIONS", PLANNER.map(|setting| format!("-c {setting}")).join(" "));
    let output = pgbench.arg("--file").arg(file.path()).arg(rig.database.url()).output().await.unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));

    let report = String::from_utf8(output.stdout).unwrap();
    report
        .split_once("tps = ")
        .and_then(|(_, rest)| rest.split(' ').next()?.parse().ok())
        .expect("pgbench reports a rate")
}
