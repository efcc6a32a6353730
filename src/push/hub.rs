//! Who on this node waits for which topic.

use std::{
    collections::{HashMap, hash_map::Entry},
    net::IpAddr,
    sync::Arc,
};

use parking_lot::Mutex;
use tokio::sync::Notify;
use uuid::Uuid;

use crate::{
    app::App,
    error::{Error, Result},
    node::Tenure,
};

/// Open sockets and streams for one address.
const PER_ADDRESS: u32 = 1000;

#[derive(Default)]
pub struct Hub(Mutex<Subscribers>);

#[derive(Default)]
struct Subscribers {
    by_topic: HashMap<Uuid, Vec<Arc<Notify>>>,
    by_address: HashMap<IpAddr, u32>,
}

impl Hub {
    pub fn wake(&self, topic: Uuid) {
        for subscriber in self.0.lock().by_topic.get(&topic).into_iter().flatten() {
            subscriber.notify_one();
        }
    }

    /// Open sockets and streams.
    pub fn subscribers(&self) -> u32 {
        self.0.lock().by_address.values().sum()
    }
}

/// Made before the first read, so that no change falls between the two.
pub struct Subscription {
    hub: Arc<Hub>,
    topics: Vec<Uuid>,
    address: IpAddr,
    hint: Arc<Notify>,
    pub tenure: Tenure,
}

impl Subscription {
    /// A topic is an aggregate or a session: whatever `core.announce` is called with.
    pub fn new(app: &App, address: IpAddr, topics: impl IntoIterator<Item = Uuid>) -> Result<Self> {
        let Tenure { node_id, ended } = app.standing.tenure()?;
        let (topics, hint) = (Vec::from_iter(topics), Arc::new(Notify::new()));

        let mut subscribers = app.hub.0.lock();
        let open = subscribers.by_address.entry(address).or_default();
        if *open >= PER_ADDRESS.saturating_mul(app.settings.limit_factor) {
            return Err(Error::RateLimited);
        }
        *open += 1;
        for topic in &topics {
            subscribers.by_topic.entry(*topic).or_default().push(hint.clone());
        }
        Ok(Self { hub: app.hub.clone(), topics, address, hint, tenure: Tenure { node_id, ended: ended.child_token() } })
    }

    /// Completes once for any number of hints since the last call.
    pub async fn hinted(&self) {
        self.hint.notified().await;
    }

    /// Has [`Subscription::hinted`] complete again, when one read did not bring everything.
    pub fn read_again(&self) {
        self.hint.notify_one();
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut subscribers = self.hub.0.lock();
        for topic in &self.topics {
            if let Entry::Occupied(mut waiting) = subscribers.by_topic.entry(*topic) {
                waiting.get_mut().retain(|hint| !Arc::ptr_eq(hint, &self.hint));
                if waiting.get().is_empty() {
                    waiting.remove();
                }
            }
        }
        if let Entry::Occupied(mut open) = subscribers.by_address.entry(self.address) {
            *open.get_mut() -= 1;
            if *open.get() == 0 {
                open.remove();
            }
        }
    }
}
