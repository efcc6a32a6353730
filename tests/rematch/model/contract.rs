//! The contract for one finished game, as plainly as it can be said. Times are milliseconds since that game ended.

use std::collections::HashMap;

use serde_json::{Value, json};

use crate::support::chess::*;

const WINDOW: u64 = 15_000;
pub const RETENTION: u64 = 24 * 3_600_000;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Phase {
    Available,
    Offered { deadline: u64 },
    Matched { join_deadline: u64, swapped: bool },
    Closed { reason: &'static str },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Gate {
    NoGame,
    Waiting,
    Opened,
    /// With this result.
    Shut(Value),
}

/// A status, and the error code if it is a refusal.
pub type Outcome = (u16, &'static str);

const OK: Outcome = (200, "");

pub struct Contract {
    pub now: u64,
    pub admissible: bool,
    pub gate: Gate,
    phase: Phase,
    initiator: Option<Seat>,
    /// By the seats of the successor.
    connected: Vec<Seat>,
    receipts: HashMap<(Seat, u8), (&'static str, Outcome, u64)>,
}

impl Contract {
    pub fn new() -> Self {
        let (gate, phase) = (Gate::NoGame, Phase::Available);
        Self { now: 0, admissible: true, gate, phase, initiator: None, connected: vec![], receipts: HashMap::new() }
    }

    /// The deadline of the offer, or else of the gate.
    pub fn next_deadline(&self) -> Option<u64> {
        match self.phase {
            Phase::Available => Some(WINDOW),
            Phase::Offered { deadline } => Some(deadline),
            Phase::Matched { join_deadline, .. } if self.gate == Gate::Waiting => Some(join_deadline),
            _ => None,
        }
    }

    pub fn wait(&mut self, time: u64) {
        self.now += time;
        if self.next_deadline().is_none_or(|deadline| self.now < deadline) {
            return;
        }
        match (&self.gate, &self.connected[..]) {
            (Gate::NoGame, _) => self.phase = Phase::Closed { reason: "expired" },
            (_, [only]) => self.gate = Gate::Shut(win(*only, "Timeout")),
            _ => self.gate = Gate::Shut(no_winner("Aborted")),
        }
    }

    pub fn outage(&mut self, length: u64) {
        if matches!(self.phase, Phase::Offered { .. }) {
            self.phase = Phase::Closed { reason: "restart" };
        }
        if self.gate == Gate::Waiting {
            self.gate = Gate::Shut(no_winner("Aborted"));
        }
        self.wait(length);
    }

    pub fn set_connected(&mut self, seat: Seat, connected: bool) {
        self.connected.retain(|other| *other != seat);
        self.connected.extend(connected.then_some(seat));
        if self.gate == Gate::Waiting && self.connected.len() == 2 {
            self.gate = Gate::Opened;
        }
    }

    pub fn request(&mut self, seat: Seat, action: &'static str, id: u8, swap: bool) -> Outcome {
        match self.receipts.get(&(seat, id)).filter(|(_, _, at)| self.now < at + RETENTION) {
            Some((earlier, outcome, _)) if *earlier == action => *outcome,
            Some(_) => (409, "request_id_conflict"),
            None => {
                let outcome = self.act(seat, action, swap);
                self.receipts.insert((seat, id), (action, outcome, self.now));
                outcome
            }
        }
    }

    fn act(&mut self, seat: Seat, action: &str, swapped: bool) -> Outcome {
        use Phase::{Available, Closed, Matched, Offered};

        let deadline = self.now + WINDOW;
        match (self.phase, action, self.initiator == Some(seat)) {
            (Available, "propose", _) | (Offered { .. }, "propose" | "accept", false) if !self.admissible => {
                return (409, "settings_unavailable");
            }
            (Available, "propose", _) => (self.phase, self.initiator) = (Offered { deadline }, Some(seat)),
            (Offered { .. }, "propose" | "accept", false) => {
                (self.phase, self.gate) = (Matched { join_deadline: deadline, swapped }, Gate::Waiting);
            }
            (Offered { .. }, "decline", false) => self.phase = Closed { reason: "declined" },
            (Offered { .. }, "cancel", true) => self.phase = Closed { reason: "cancelled" },
            (Offered { .. }, "propose", true)
            | (Matched { .. }, "propose" | "accept", _)
            | (Closed { reason: "declined" }, "decline", false)
            | (Closed { reason: "cancelled" }, "cancel", true) => {}
            (Closed { .. }, ..) => return (410, "rematch_closed"),
            _ => return (409, "invalid_transition"),
        }
        OK
    }

    /// A seat's state, without what stays the same or is random.
    pub fn private(&self, seat: Seat) -> Value {
        let mine = self.initiator == Some(seat);
        let mut state = match self.phase {
            Phase::Available => json!({ "phase": "available", "deadlineAt": WINDOW, "allowedActions": ["propose"] }),
            Phase::Offered { deadline } => {
                let actions = if mine { &["cancel"][..] } else { &["accept", "decline"] };
                json!({ "phase": "offered", "deadlineAt": deadline, "allowedActions": actions })
            }
            Phase::Matched { join_deadline, swapped } => {
                let join = json!({ "seat": if swapped { seat.other() } else { seat } });
                json!({ "phase": "matched", "joinDeadlineAt": join_deadline, "allowedActions": [], "join": join })
            }
            Phase::Closed { reason } => json!({ "phase": "closed", "closedReason": reason, "allowedActions": [] }),
        };
        state["serverNow"] = json!(self.now);
        state["myConsent"] = json!(mine || self.gate != Gate::NoGame);
        state
    }

    pub fn public(&self) -> Value {
        match self.phase {
            Phase::Matched { .. } => json!({ "phase": "matched", "serverNow": self.now }),
            Phase::Closed { .. } => json!({ "phase": "closed", "serverNow": self.now }),
            _ => json!({ "phase": "waiting", "serverNow": self.now, "deadlineAt": self.next_deadline() }),
        }
    }
}
