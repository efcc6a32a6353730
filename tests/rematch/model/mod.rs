//! Random commands, retries, connections, clock jumps and restarts, on a real node and on a model of the contract.

mod contract;
mod run;

use std::{cell::RefCell, collections::BTreeSet};

use proptest::{
    prelude::*,
    sample::select,
    test_runner::{RngSeed, TestRunner},
};

use self::{contract::RETENTION, run::Run};
use crate::support::{chess::*, start};

#[derive(Clone, Copy, Debug)]
enum Step {
    /// There are few ids, so that many requests are retries or conflicts.
    Act {
        seat: Seat,
        action: &'static str,
        id: u8,
        swap: bool,
    },
    Wait(u64),
    /// Until this many milliseconds before the next deadline.
    WaitForDeadline(u64),
    /// Opens a socket to the successor, or closes the one that is open.
    ToggleSocket(Seat),
    ToggleAdmissible,
    Outage(u64),
    /// Reads apply what is overdue, so they are a step of their own and do not follow each of the others.
    Read,
}

fn step() -> impl Strategy<Value = Step> {
    let seat = || select(&Seat::BOTH[..]);
    let action =
        select(&["propose", "propose", "propose", "propose", "accept", "accept", "decline", "cancel", "cancel"][..]);
    prop_oneof![
        20 => (seat(), action, 0..6_u8, any::<bool>()).prop_map(|(seat, action, id, swap)| Step::Act { seat, action, id, swap }),
        3 => select(&[1, 900, 5_000, 5_000, RETENTION][..]).prop_map(Step::Wait),
        3 => select(&[0, 1, 1][..]).prop_map(Step::WaitForDeadline),
        10 => seat().prop_map(Step::ToggleSocket),
        1 => Just(Step::ToggleAdmissible),
        1 => select(&[0, 5_000, 60_000][..]).prop_map(Step::Outage),
        3 => Just(Step::Read),
    ]
}

/// Every way in which a run can end or a request be refused. The random runs must come by each.
const ENDINGS: [&str; 11] = [
    "Aborted",
    "Timeout",
    "active",
    "cancelled",
    "declined",
    "expired",
    "invalid_transition",
    "rematch_closed",
    "request_id_conflict",
    "restart",
    "settings_unavailable",
];

fn check_against_the_model(seed: u64, with_sweep: bool) {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let (database, node) = runtime.block_on(start());
    if !with_sweep {
        runtime.block_on(database.disable_sweep());
    }
    let (node, seen) = (RefCell::new(node), RefCell::new(BTreeSet::new()));

    let config = ProptestConfig {
        cases: 64,
        rng_seed: RngSeed::Fixed(seed),
        max_shrink_iters: 100,
        failure_persistence: None,
        ..ProptestConfig::default()
    };
    let result = TestRunner::new(config).run(&prop::collection::vec(step(), 4..24), |steps| {
        seen.borrow_mut().extend(runtime.block_on(Run::play(&database, &mut node.borrow_mut(), &steps)));
        Ok(())
    });
    result.unwrap();
    assert_eq!(Vec::from_iter(seen.into_inner()), ENDINGS);
}

#[test]
fn the_node_does_what_the_model_does() {
    check_against_the_model(1, true);
}

#[test]
fn the_node_does_what_the_model_does_though_no_sweep_runs() {
    check_against_the_model(2, false);
}
