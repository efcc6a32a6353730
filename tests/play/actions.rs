//! What people do in the lobby.

use serde_json::{Value, json};
use tokio_postgres::Client;
use uuid::Uuid;

use crate::support::{Call, Database, Node, Person, chess::*, eventually, text};

pub struct Seek {
    pub id: String,
    pub secret: String,
}

impl Seek {
    pub async fn by_guest(node: &Node) -> Self {
        Self::post(node.post("/lobby/seeks").json(json!({ "creator": Uuid::new_v4() }))).await
    }

    pub async fn rated(node: &Node, creator: &Person, time_control: Value) -> Self {
        Self::post(node.post("/lobby/seeks").by(creator).json(json!({ "rated": true, "timeControl": time_control })))
            .await
    }

    pub async fn post(call: Call) -> Self {
        let created = call.await.expect(201);
        Self { id: text(&created["seekId"]), secret: text(&created["secret"]) }
    }

    pub fn path(&self) -> String {
        format!("/lobby/seeks/{}?secret={}", self.id, self.secret)
    }

    pub fn poll(&self, node: &Node) -> Call {
        node.get(&self.path())
    }

    pub fn cancel(&self, node: &Node) -> Call {
        node.delete(&self.path())
    }

    /// As a new guest, unless the call is then made `by` an account.
    pub fn accept(&self, node: &Node) -> Call {
        self.accept_as(node, Uuid::new_v4())
    }

    pub fn accept_as(&self, node: &Node, guest: Uuid) -> Call {
        node.post(&format!("/lobby/seeks/{}/accept", self.id)).json(json!({ "accepter": guest }))
    }
}

/// A rated game at its gate.
pub async fn rated_game(db: &Database, node: &Node, [white, black]: [&Person; 2], time_control: Value) -> Game {
    db.fix_draws(0).await;
    let seek = Seek::rated(node, white, time_control).await;
    let accepted = seek.accept(node).by(black).await.expect(201);
    Game::with_access(&accepted["gameId"], [&seek.poll(node).await.ok(), &accepted])
}

/// A finished blitz game, in which the winner had White.
pub async fn beat(db: &Database, node: &Node, winner: &Person, loser: &Person) -> Game {
    let game = rated_game(db, node, [winner, loser], fischer(300, 3)).await;
    game.begin(node).await.resign(Black).await;
    game
}

pub async fn rating_change(node: &Node, game: &Game) -> Value {
    node.get(&game.path("/rating")).await.ok()
}

pub async fn me(node: &Node, person: &Person) -> Value {
    node.get("/auth/me").by(person).await.ok()
}

pub async fn ada_and_bob(db: &Database) -> (Person, Person) {
    (db.account("Ada").await, db.account("Bob").await)
}

pub struct Challenge(pub String);

impl Challenge {
    /// A casual one.
    pub fn request(node: &Node, sender: &Person, nickname: &str) -> Call {
        node.post("/challenges").by(sender).json(json!({ "requestId": Uuid::new_v4(), "nickname": nickname }))
    }

    pub async fn send(node: &Node, sender: &Person, nickname: &str) -> Self {
        Self::of(&Self::request(node, sender, nickname).await.expect(201))
    }

    pub async fn rated(node: &Node, sender: &Person, nickname: &str) -> Self {
        let body =
            json!({ "requestId": Uuid::new_v4(), "nickname": nickname, "rated": true, "timeControl": fischer(300, 3) });
        Self::of(&node.post("/challenges").by(sender).json(body).await.expect(201))
    }

    pub fn of(state: &Value) -> Self {
        Self(format!("/challenges/{}", text(&state["challengeId"])))
    }

    pub fn read(&self, node: &Node, person: &Person) -> Call {
        node.get(&self.0).by(person)
    }

    pub fn act(&self, node: &Node, person: &Person, action: &str) -> Call {
        self.act_as(node, person, action, Uuid::new_v4())
    }

    pub fn act_as(&self, node: &Node, person: &Person, action: &str, request_id: Uuid) -> Call {
        node.post(&self.0).by(person).json(json!({ "requestId": request_id, "action": action }))
    }

    /// The recipient accepts, and the sender reads their own seat.
    pub async fn agree(&self, node: &Node, sender: &Person, recipient: &Person) -> Game {
        let accepted = self.act(node, recipient, "accept").await.ok();
        Game::with_access(&accepted["gameId"], [&accepted["join"], &self.read(node, sender).await.ok()["join"]])
    }
}

pub async fn inbox(node: &Node, person: &Person) -> Vec<Value> {
    node.get("/challenges").by(person).await.ok()["challenges"].as_array().unwrap().clone()
}

/// Runs `sql` in a transaction that stays open, and so keeps its locks, until the client commits.
pub async fn hold(db: &Database, sql: &str) -> Client {
    let client = db.connect().await;
    client.batch_execute(&format!("begin; {sql}")).await.unwrap();
    client
}

pub async fn until_waiting_for_a_lock(db: &Database, calls: i64) {
    let waiting = "pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
    eventually("calls wait for a lock", async || db.count(waiting).await >= calls).await;
}

/// One field of each entry.
pub fn column(entries: &Value, field: &str) -> Value {
    entries.as_array().unwrap().iter().map(|entry| entry[field].clone()).collect()
}

#[track_caller]
pub fn assert_near(value: &Value, expected: f64) {
    assert!((value.as_f64().unwrap() - expected).abs() < 0.01, "{value} is not {expected}");
}
