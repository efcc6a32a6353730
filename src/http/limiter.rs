//! Rate limits: fixed windows of a minute, local to the node, in bounded memory.

use std::{
    collections::HashMap,
    net::IpAddr,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use uuid::Uuid;

use crate::{
    error::{Error, Result},
    settings::Settings,
};

const WINDOW: Duration = Duration::from_secs(60);
/// The rematch contract's bound.
const REMATCH_KEYS: usize = 10_000;
const OTHER_KEYS: usize = 100_000;

#[derive(Clone, Copy)]
pub enum Limit {
    None,
    RematchReads,
    RematchMutations,
    /// Requests a minute. The ceiling for an address should leave room for a class of 50 behind one router.
    PerMinute {
        name: &'static str,
        identity: u32,
        address: u32,
    },
}

impl Limit {
    pub const READS: Self = Self::PerMinute { name: "reads", identity: 1200, address: 30_000 };
    /// Games are kept, so making them has a lower limit than other mutations.
    pub const NEW_GAMES: Self = Self::PerMinute { name: "games", identity: 60, address: 1200 };
    pub const MUTATIONS: Self = Self::PerMinute { name: "mutations", identity: 240, address: 6000 };
}

pub struct Limiter {
    rematch_reads: u32,
    rematch_mutations: u32,
    factor: u32,
    rematch: Table,
    addresses: Table,
    identities: Table,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Who {
    Address(IpAddr),
    Identity(Uuid),
}

impl Limiter {
    pub fn new(settings: &Settings) -> Self {
        let table = |keys: usize, when_full| Table {
            capacity: keys.saturating_mul(settings.limit_factor as usize),
            when_full,
            state: Mutex::new(Windows { open: HashMap::new(), pruned: Instant::now() }),
        };
        Self {
            rematch_reads: settings.reads_per_minute,
            rematch_mutations: settings.mutations_per_minute,
            factor: settings.limit_factor,
            rematch: table(REMATCH_KEYS, Err(Error::RateLimited)),
            addresses: table(OTHER_KEYS, Err(Error::RateLimited)),
            // Made-up cookies could fill this one. They must not lock others out, and their address is limited.
            identities: table(OTHER_KEYS, Ok(())),
        }
    }

    pub fn spend_for_address(&self, limit: Limit, address: IpAddr) -> Result<()> {
        self.spend(limit, Who::Address(address))
    }

    pub fn spend_for_identity(&self, limit: Limit, identity: Uuid) -> Result<()> {
        self.spend(limit, Who::Identity(identity))
    }

    /// Refuses an identity that has spent its limit, and spends nothing.
    pub fn require_room_for(&self, limit: Limit, identity: Uuid) -> Result<()> {
        self.spend_for_identity(limit, identity).inspect(|()| self.give_back(limit, Who::Identity(identity)))
    }

    /// For a limit on failures: spend before the attempt, so that simultaneous ones count, and refund a success.
    pub fn refund(&self, limit: Limit, address: IpAddr, identity: Uuid) {
        self.give_back(limit, Who::Address(address));
        self.give_back(limit, Who::Identity(identity));
    }

    fn give_back(&self, limit: Limit, who: Who) {
        if let Some((table, name, _)) = self.rule(limit, who)
            && let Some(window) = table.state.lock().open.get_mut(&(name, who))
        {
            window.spent = window.spent.saturating_sub(1);
        }
    }

    fn spend(&self, limit: Limit, who: Who) -> Result<()> {
        self.rule(limit, who).map_or(Ok(()), |(table, name, allowed)| table.spend((name, who), allowed, Instant::now()))
    }

    fn rule(&self, limit: Limit, who: Who) -> Option<(&Table, &'static str, u32)> {
        let rematch_table = if matches!(who, Who::Address(_)) { &self.rematch } else { &self.identities };
        Some(match (limit, who) {
            (Limit::None, _) => return None,
            (Limit::RematchReads, _) => (rematch_table, "rematch reads", self.rematch_reads),
            (Limit::RematchMutations, _) => (rematch_table, "rematch mutations", self.rematch_mutations),
            (Limit::PerMinute { name, address, .. }, Who::Address(_)) => {
                (&self.addresses, name, address.saturating_mul(self.factor))
            }
            (Limit::PerMinute { name, identity, .. }, Who::Identity(_)) => {
                (&self.identities, name, identity.saturating_mul(self.factor))
            }
        })
    }
}

struct Table {
    capacity: usize,
    when_full: Result<()>,
    state: Mutex<Windows>,
}

struct Windows {
    open: HashMap<(&'static str, Who), Window>,
    pruned: Instant,
}

struct Window {
    ends: Instant,
    spent: u32,
}

impl Table {
    fn spend(&self, key: (&'static str, Who), allowed: u32, now: Instant) -> Result<()> {
        let mut windows = self.state.lock();
        let prune_every = if windows.open.len() < self.capacity { WINDOW } else { Duration::from_secs(1) };
        if now >= windows.pruned + prune_every {
            windows.open.retain(|_, window| window.ends > now);
            windows.pruned = now;
        }
        if windows.open.len() >= self.capacity && !windows.open.contains_key(&key) {
            return self.when_full.clone();
        }

        let window = windows.open.entry(key).or_insert(Window { ends: now, spent: 0 });
        if window.ends <= now {
            *window = Window { ends: now + WINDOW, spent: 0 };
        }
        if window.spent >= allowed {
            return Err(Error::RateLimited);
        }
        window.spent += 1;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_and_a_full_table_both_open_again_after_a_minute() {
        let start = Instant::now();
        let state = Mutex::new(Windows { open: HashMap::new(), pruned: start });
        let table = Table { capacity: 1, when_full: Err(Error::RateLimited), state };
        let allows = |who, seconds| {
            table.spend(("reads", Who::Identity(Uuid::from_u128(who))), 2, start + Duration::from_secs(seconds)).is_ok()
        };
        assert_eq!([allows(1, 0), allows(1, 30), allows(1, 59), allows(2, 59)], [true, true, false, false]);
        assert_eq!([allows(1, 60), allows(2, 119), allows(2, 120)], [true, false, true]);
    }
}
