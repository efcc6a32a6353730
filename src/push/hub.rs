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
    http::{Occupancy, Occupant},
    node::Tenure,
};

/// Open sockets and streams for one address.
const PER_ADDRESS: u32 = 1000;

#[derive(Default)]
pub struct Hub {
    by_topic: Mutex<HashMap<Uuid, Vec<Arc<Notify>>>>,
    by_address: Occupancy,
}

impl Hub {
    pub fn wake(&self, topic: Uuid) {
        for subscriber in self.by_topic.lock().get(&topic).into_iter().flatten() {
            subscriber.notify_one();
        }
    }

    /// Open sockets and streams.
    pub fn subscribers(&self) -> u32 {
        self.by_address.total()
    }
}

/// Made before the first read, so that no change falls between the two.
pub struct Subscription {
    hub: Arc<Hub>,
    topics: Vec<Uuid>,
    _occupant: Occupant,
    hint: Arc<Notify>,
    pub tenure: Tenure,
}

impl Subscription {
    /// A topic is an aggregate or a session: whatever `core.announce` is called with.
    pub fn new(app: &App, address: IpAddr, topics: impl IntoIterator<Item = Uuid>) -> Result<Self> {
        let Tenure { node_id, ended } = app.standing.tenure()?;
        let (topics, hint) = (Vec::from_iter(topics), Arc::new(Notify::new()));

        let limit = PER_ADDRESS.saturating_mul(app.settings.limit_factor);
        let _occupant = app.hub.by_address.admit(address, limit).ok_or(Error::RateLimited)?;
        for topic in &topics {
            app.hub.by_topic.lock().entry(*topic).or_default().push(hint.clone());
        }
        Ok(Self {
            hub: app.hub.clone(),
            topics,
            _occupant,
            hint,
            tenure: Tenure { node_id, ended: ended.child_token() },
        })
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
        for topic in &self.topics {
            if let Entry::Occupied(mut waiting) = self.hub.by_topic.lock().entry(*topic) {
                waiting.get_mut().retain(|hint| !Arc::ptr_eq(hint, &self.hint));
                if waiting.get().is_empty() {
                    waiting.remove();
                }
            }
        }
    }
}
