//! Batching: whatever queued during the previous call goes as the next one. There is no timer, so a request that
//! comes alone goes at once.

use std::{
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering::Relaxed},
    },
    time::Duration,
};

use tokio::{
    sync::{mpsc, oneshot},
    time::Instant,
};

use super::pool::{Outcome, Patience, Pool};
use crate::metrics;

pub struct Call {
    /// A JSON object.
    pub arguments: String,
    /// Whether an equal call in the same batch may answer for this one.
    pub shareable: bool,
    /// When the caller stops waiting.
    pub deadline: Instant,
    /// The arguments come back, for a retry.
    pub answer: oneshot::Sender<(Outcome, String)>,
}

pub struct Lane {
    queue: mpsc::UnboundedSender<Call>,
    waiting: Arc<AtomicUsize>,
    max_batch: usize,
}

impl Lane {
    pub fn spawn(pool: Arc<Pool>, statement: Arc<str>, max_batch: usize, timeout: Duration) -> Self {
        let (queue, mut queued) = mpsc::unbounded_channel::<Call>();
        let waiting = Arc::new(AtomicUsize::new(0));
        let lane = Self { queue, waiting: waiting.clone(), max_batch };
        tokio::spawn(async move {
            let mut calls = Vec::new();
            while queued.recv_many(&mut calls, max_batch).await > 0 {
                waiting.fetch_sub(calls.len(), Relaxed);
                let now = Instant::now();
                calls.retain(|call| call.deadline > now);
                if calls.is_empty() {
                    continue;
                }
                let (distinct, places) = share(&calls);
                let outcomes = pool.call(&statement, &distinct, Patience::None, now + timeout).await;
                metrics::batch_answered(distinct.len(), now.elapsed());
                for (call, place) in calls.drain(..).zip(places) {
                    _ = call.answer.send((outcomes[place].clone(), call.arguments));
                }
            }
        });
        lane
    }

    /// Whether one more call would still go with the next batch.
    pub fn has_room(&self) -> bool {
        self.waiting.load(Relaxed) < self.max_batch
    }

    pub fn push(&self, call: Call) {
        self.waiting.fetch_add(1, Relaxed);
        _ = self.queue.send(call);
    }
}

/// The arguments to send, and each call's place among them.
fn share(calls: &[Call]) -> (Vec<&str>, Vec<usize>) {
    let mut distinct: Vec<&str> = Vec::with_capacity(calls.len());
    let mut place = |call: &'_ Call, arguments| {
        let twin = call.shareable.then(|| distinct.iter().position(|sent| *sent == arguments)).flatten();
        twin.unwrap_or_else(|| {
            distinct.push(arguments);
            distinct.len() - 1
        })
    };
    let places = calls.iter().map(|call| place(call, call.arguments.as_str())).collect();
    (distinct, places)
}
