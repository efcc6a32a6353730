//! Whether this node may serve.

use parking_lot::RwLock;
use tokio::time::Instant;
use tokio_util::sync::CancellationToken;

use crate::error::{Error, Result};

/// A node's life under one id. Its sockets and streams end with it, because hints may have been missed after that.
#[derive(Clone)]
pub struct Tenure {
    pub node_id: i32,
    pub ended: CancellationToken,
}

/// A node serves only while it has a tenure, which begins after recovery, and a lease that has not run out.
#[derive(Default)]
pub struct Standing(RwLock<State>);

#[derive(Default)]
struct State {
    tenure: Option<Tenure>,
    lease_ends: Option<Instant>,
}

impl Standing {
    pub fn require_lease(&self) -> Result<()> {
        let state = self.0.read();
        let serving = state.tenure.is_some() && state.lease_ends > Some(Instant::now());
        if serving { Ok(()) } else { Err(Error::Unavailable) }
    }

    pub fn tenure(&self) -> Result<Tenure> {
        self.0.read().tenure.clone().filter(|tenure| !tenure.ended.is_cancelled()).ok_or(Error::Unavailable)
    }

    pub(super) fn set_tenure(&self, tenure: Option<Tenure>) {
        self.0.write().tenure = tenure;
    }

    pub(super) fn renew_until(&self, lease_ends: Instant) {
        self.0.write().lease_ends = Some(lease_ends);
    }
}
