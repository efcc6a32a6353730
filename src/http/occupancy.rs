//! How many of something each address holds open at once.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::Arc,
};

use parking_lot::Mutex;

#[derive(Clone, Default)]
pub struct Occupancy(Arc<Mutex<HashMap<IpAddr, u32>>>);

/// Counts until it is dropped.
pub struct Occupant(Occupancy, IpAddr);

impl Occupancy {
    /// Loopback has no limit: it is this machine, or a proxy on it that stands for everybody.
    pub fn admit(&self, address: IpAddr, limit: u32) -> Option<Occupant> {
        let mut by_address = self.0.lock();
        let open = by_address.entry(address).or_default();
        (*open < limit || address.is_loopback()).then(|| {
            *open += 1;
            Occupant(self.clone(), address)
        })
    }

    pub fn total(&self) -> u32 {
        self.0.lock().values().sum()
    }
}

impl Drop for Occupant {
    fn drop(&mut self) {
        if let Entry::Occupied(mut open) = self.0.0.lock().entry(self.1) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_address_at_its_limit_is_refused_until_one_leaves_and_keeps_no_other_out() {
        let occupancy = Occupancy::default();
        let admit = |address: &str| occupancy.admit(address.parse().unwrap(), 1);
        let first = admit("192.0.2.1").unwrap();
        assert!(admit("192.0.2.1").is_none() && admit("192.0.2.2").is_some());
        drop(first);
        assert!(admit("192.0.2.1").is_some());
        assert_eq!(occupancy.total(), 0);
    }
}
