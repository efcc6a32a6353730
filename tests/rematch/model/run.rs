//! One sequence of steps, taken on the node and in the model side by side.

use std::{collections::HashMap, time::Duration};

use serde_json::{Value, json};
use tokio_postgres::Client;
use uuid::Uuid;

use super::{
    Step,
    contract::{Contract, Gate},
};
use crate::support::{Database, Node, Socket, chess::*, text};

pub struct Run<'a> {
    database: &'a Database,
    node: &'a mut Node,
    session: Client,
    source: Game,
    ended_at: String,
    successor: Option<Game>,
    sockets: HashMap<Seat, Socket>,
    model: Contract,
    /// The refusals and endings that the node has given.
    seen: Vec<String>,
}

impl<'a> Run<'a> {
    pub async fn play(database: &'a Database, node: &'a mut Node, steps: &[Step]) -> Vec<String> {
        let session = database.connect().await;
        set_admissible(&session, true).await;
        let (source, ended_at) = (Game::finished(node).await, database.now().await);
        let (successor, sockets, model, seen) = (None, HashMap::new(), Contract::new(), Vec::new());
        let mut run = Self { database, node, session, source, ended_at, successor, sockets, model, seen };
        for step in steps.iter().chain(&[Step::WaitForDeadline(0), Step::Read]) {
            run.take(*step).await;
        }
        run.seen
    }

    async fn take(&mut self, step: Step) {
        match step {
            Step::Act { seat, action, id, swap } => self.act(seat, action, id, swap).await,
            Step::Wait(time) => self.wait(time).await,
            Step::WaitForDeadline(early) => {
                self.wait(self.model.next_deadline().unwrap_or(0).saturating_sub(self.model.now + early)).await;
            }
            Step::ToggleSocket(seat) => self.toggle_socket(seat).await,
            Step::ToggleAdmissible => {
                self.model.admissible ^= true;
                set_admissible(&self.session, self.model.admissible).await;
            }
            Step::Outage(length) => {
                *self.node = self.node.restart(self.database, length / 1_000).await;
                self.sockets.clear();
                self.model.outage(length);
            }
            Step::Read => self.read().await,
        }
    }

    async fn act(&mut self, seat: Seat, action: &'static str, id: u8, swap: bool) {
        self.database.fix_draws(swap.into()).await;
        let answer = self.source.act_as(self.node, seat, action, Uuid::from_u128(id.into())).await;
        assert_eq!(answer.refusal(), self.model.request(seat, action, id, swap));
        self.seen.extend(answer.body["error"]["code"].as_str().map(String::from));

        let state = answer.body.get("state").unwrap_or(&answer.body);
        if state["phase"] == "matched" && self.successor.is_none() {
            self.successor = Some(Game::successor(state, &self.source.rematch(self.node, seat.other()).await.ok()));
        }
        assert_eq!(self.comparable(state.clone()).await, self.model.private(seat));
    }

    async fn wait(&mut self, time: u64) {
        self.database.advance(Duration::from_millis(time)).await;
        self.model.wait(time);
    }

    async fn toggle_socket(&mut self, seat: Seat) {
        let Some(successor) = &self.successor else { return };
        match self.sockets.remove(&seat) {
            Some(socket) => socket.close().await,
            None => _ = self.sockets.insert(seat, successor.connect(self.node, seat).await),
        }
        self.model.set_connected(seat, self.sockets.contains_key(&seat));
    }

    async fn read(&mut self) {
        assert_eq!(self.comparable(self.source.continuation(self.node).await.ok()).await, self.model.public());
        for seat in Seat::BOTH {
            let state = self.source.rematch(self.node, seat).await.ok();
            self.seen.extend(state["closedReason"].as_str().map(String::from));
            assert_eq!(self.comparable(state).await, self.model.private(seat));
        }
        let Some(successor) = &self.successor else { return };
        let state = successor.state(self.node).await;
        let (gate, ending) = match (text(&state["rematchStartup"]["phase"]).as_str(), &state["status"]["Ended"]["over"])
        {
            ("awaiting_joins", _) => (Gate::Waiting, None),
            ("active", _) => (Gate::Opened, Some("active".into())),
            (_, over) => (Gate::Shut(over.clone()), Some(text(&over["termination"]))),
        };
        assert_eq!(gate, self.model.gate);
        self.seen.extend(ending);
    }

    /// Checks and removes the ids, the token and the settings, and puts times as the model has them.
    async fn comparable(&self, mut state: Value) -> Value {
        let fields = state.as_object_mut().unwrap();
        assert_eq!(fields.remove("sourceGameId"), Some(json!(self.source.id)));
        assert_eq!(fields.remove("nextGameId"), self.successor.as_ref().map(|next| json!(next.id)));
        assert!(fields.remove("settings").is_none_or(|settings| settings["timeControl"] == fischer(300, 3)));
        if let (Some(Value::Object(join)), Some(next)) = (fields.get_mut("join"), &self.successor) {
            assert_eq!(join.remove("token"), Some(json!(next.token(Seat::of(&join["seat"])))));
        }
        for (_, time) in fields.iter_mut().filter(|(name, _)| name.ends_with("At") || *name == "serverNow") {
            let since = "select (extract(epoch from $1::text::timestamptz - $2::text::timestamptz) * 1000)::bigint";
            *time =
                json!(self.session.query_one(since, &[&text(time), &self.ended_at]).await.unwrap().get::<_, i64>(0));
        }
        state
    }
}

async fn set_admissible(session: &Client, admissible: bool) {
    let most: i32 = if admissible { 180 } else { 0 };
    session.execute("update chess.time_control_limits set max_increment = $1", &[&most]).await.unwrap();
}
