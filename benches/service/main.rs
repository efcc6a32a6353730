//! `make bench`: the service against pgbench and boardgame.io, in turns, on one machine. See docs/performance.md.
//!
//! Arguments choose sections: `make bench ARGS='polls turns'`.

#[path = "../../tests/support/mod.rs"]
mod support;

mod capacity;
mod latency;
mod load;
mod peer;
mod pgbench;
mod profile;
mod rates;
mod rematches;
mod report;
mod rig;
mod soak;
mod survey;
mod turns;
mod wordpairs;

use self::{rates::Work, rig::Rig};

#[tokio::main(flavor = "current_thread")]
async fn main() {
    let asked: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let named = |section: &str| asked.iter().any(|name| name == section);
    let wanted = |section: &str| asked.is_empty() || named(section);

    let rig = Rig::new().await;
    let works: Vec<_> = Work::ALL.into_iter().filter(|work| wanted(work.section())).collect();
    rates::compare(&rig, &works).await;
    if wanted("alone") {
        latency::alone(&rig).await;
    }
    if wanted("locks") {
        latency::beside_locks(&rig).await;
    }
    if wanted("push") {
        latency::to_subscriber(&rig).await;
    }
    if wanted("deadlines") {
        capacity::deadlines(&rig).await;
    }
    if wanted("memory") {
        capacity::memory(&rig).await;
    }
    if wanted("growth") {
        rates::after_growth(&rig).await;
    }
    if named("survey") {
        survey::run(&rig).await;
    }
    if named("soak") {
        soak::run(&rig).await;
    }
    if profile::is_wanted() {
        profile::print(&rig).await;
    }
}
