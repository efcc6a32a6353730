//! Throughput: each kind of work against its baselines, and against itself with ten times the data.

use crate::{
    peer::Peer,
    pgbench::CLIENTS,
    rematches::{self, Poll},
    report::{Target::AtLeast, line, medians},
    rig::{Rig, STORED_GAMES},
    turns, wordpairs,
};

#[derive(Clone, Copy)]
pub enum Work {
    Polls(Poll),
    Rematches,
    Joins,
    Answers,
    Turns,
}

impl Work {
    pub const ALL: [Self; 6] = [
        Self::Polls(Poll::Private),
        Self::Polls(Poll::Public),
        Self::Rematches,
        Self::Joins,
        Self::Answers,
        Self::Turns,
    ];

    pub fn section(self) -> &'static str {
        match self {
            Self::Polls(_) => "polls",
            Self::Rematches => "rematches",
            Self::Joins => "joins",
            Self::Answers => "answers",
            Self::Turns => "turns",
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Polls(Poll::Private) => "Rematch polls",
            Self::Polls(Poll::Public) => "Continuation polls",
            Self::Rematches => "Whole rematches",
            Self::Joins => "Wordpairs joins",
            Self::Answers => "Wordpairs answers",
            Self::Turns => "Dice Chess turns",
        }
    }

    pub async fn rate(self, rig: &Rig) -> f64 {
        match self {
            Self::Polls(poll) => poll.rate(rig).await,
            Self::Rematches => rematches::rate(rig).await,
            Self::Joins => wordpairs::joins(rig).await,
            Self::Answers => wordpairs::answers(rig).await,
            Self::Turns => turns::rate(rig).await,
        }
    }

    pub async fn settled_rate(self, rig: &Rig) -> f64 {
        let rate = self.rate(rig).await;
        rig.settle().await;
        rate
    }

    async fn peer_rate(self, peer: &Peer) -> f64 {
        match self {
            Self::Polls(_) => peer.reads().await,
            Self::Rematches => peer.play_agains().await,
            Self::Joins | Self::Answers => peer.joins().await,
            Self::Turns => peer.moves().await,
        }
    }

    /// Zero for work that pgbench is no baseline of.
    async fn pgbench_rate(self, rig: &Rig, clients: usize) -> f64 {
        let rate = match self {
            Self::Polls(poll) => poll.pgbench(rig, clients).await,
            Self::Rematches => rematches::pgbench(rig, clients).await,
            _ => return 0.0,
        };
        rig.settle().await;
        rate
    }
}

pub async fn compare(rig: &Rig, works: &[Work]) {
    if works.is_empty() {
        return;
    }
    // A profile is of our own functions, so it goes without the baselines.
    if crate::profile::is_wanted() {
        for work in works {
            println!("{}: {:.0}/s", work.name(), medians(async || [work.settled_rate(rig).await]).await[0]);
        }
        return;
    }
    let peer = Peer::start(rig).await;
    for &work in works {
        let round = async || {
            let mut rates = [work.settled_rate(rig).await, work.peer_rate(&peer).await, 0.0, 0.0, 0.0];
            for (rate, clients) in rates[2..].iter_mut().zip(CLIENTS) {
                *rate = work.pgbench_rate(rig, clients).await;
            }
            rates
        };
        let [ours, theirs, bare @ ..] = medians(round).await;
        let (over_peer, over_pgbench) = if matches!(work, Work::Polls(_)) { (10.0, 1.5) } else { (3.0, 1.2) };
        line(work.name(), &format!("{ours:.0}/s, boardgame.io {theirs:.0}/s"), ours / theirs, "×", AtLeast(over_peer));

        let (best, clients) = bare.into_iter().zip(CLIENTS).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        if best > 0.0 {
            let measured = format!("{ours:.0}/s, pgbench {best:.0}/s with {clients} clients");
            line(work.name(), &measured, ours / best, "×", AtLeast(over_pgbench));
        }
    }
}

pub async fn after_growth(rig: &Rig) {
    let large = rig.sibling(10 * STORED_GAMES).await;
    for work in Work::ALL {
        let [before, after] = medians(async || [work.settled_rate(rig).await, work.settled_rate(&large).await]).await;
        let measured = format!("{after:.0}/s, against {before:.0}/s");
        line(&format!("{}, 10× the data", work.name()), &measured, after / before, "×", AtLeast(0.85));
    }
}
