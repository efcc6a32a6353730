//! `cargo bench --bench referee`: the referee on the largest tree that the test vectors know.

use revanche::referee::Position;
use std::{
    hint::black_box,
    process::ExitCode,
    time::{Duration, Instant},
};

const THREE_QUEENS: &str = "4k3/pppppppp/8/8/2Q2Q2/8/3Q4/4K3 w - - 0 1 QQQ";
const BUDGET: Duration = Duration::from_millis(50);
const RUNS: usize = 101;

/// Prints and returns the median time of `work`.
fn measure<T>(name: &str, work: impl Fn() -> T) -> Duration {
    let mut times = [(); RUNS].map(|()| {
        let started = Instant::now();
        black_box(work());
        started.elapsed()
    });
    times.sort();
    println!("{name:<32} median {:>9.2?}   slowest {:>9.2?}", times[RUNS / 2], times[RUNS - 1]);
    times[RUNS / 2]
}

fn main() -> ExitCode {
    let position: Position = THREE_QUEENS.parse().expect("a valid position");
    let position = || black_box(position);
    println!("{THREE_QUEENS}: {} legal turns", position().legal_turns().count());

    measure("judge one turn", || position().play(&["f4f5", "d2e3", "f5d5"]));
    measure("give up past 1,000 turns", || position().inline_tree(1_000));
    measure("list every turn", || position().legal_turns());
    if measure("list and encode every turn", || position().legal_turns().to_json()) >= BUDGET {
        eprintln!("over the budget of {BUDGET:?}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
