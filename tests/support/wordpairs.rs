//! Wordpairs as its players play it.

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use super::{Answer, Call, Database, Node, text};

/// A browser with a session.
#[derive(Clone)]
pub struct Player {
    pub id: String,
    /// `name=value`.
    pub cookie: String,
}

impl Player {
    pub async fn guest(node: &Node) -> Self {
        let admitted = node.post("/auth/guest").await;
        let cookie = admitted.header("set-cookie").and_then(|cookie| cookie.split(';').next());
        Self::with_cookie(node, cookie.unwrap_or_else(|| panic!("no cookie in {admitted:?}"))).await
    }

    pub async fn guests(node: &Node, count: usize) -> Vec<Self> {
        join_all((0..count).map(|_| Self::guest(node))).await
    }

    pub async fn with_cookie(node: &Node, cookie: &str) -> Self {
        let profile = node.get("/wordpairs/profile").cookie(cookie).await.ok();
        Self { id: text(&profile["id"]), cookie: cookie.into() }
    }

    /// `path` follows `/wordpairs`.
    pub fn get(&self, node: &Node, path: &str) -> Call {
        node.get(&format!("/wordpairs{path}")).cookie(&self.cookie)
    }

    /// A command, under a new id unless `fields` has one.
    pub fn post(&self, node: &Node, path: &str, fields: Value) -> Call {
        node.post(&format!("/wordpairs{path}")).cookie(&self.cookie).json(command(fields))
    }

    pub fn edit_profile(&self, node: &Node, fields: Value) -> Call {
        node.patch("/wordpairs/profile").cookie(&self.cookie).json(command(fields))
    }
}

/// Adds a `commandId` if there is none.
pub fn command(mut fields: Value) -> Value {
    fields.as_object_mut().unwrap().entry("commandId").or_insert(json!(Uuid::new_v4()));
    fields
}

/// One field of each entry of a list.
#[track_caller]
pub fn column(list: &Value, field: &str) -> Value {
    list.as_array().unwrap_or_else(|| panic!("{list} is no list")).iter().map(|entry| entry[field].clone()).collect()
}

/// A service with one room in it. People are known by their place in `people`, whether or not they are in the room.
pub struct Party {
    pub database: Database,
    pub node: Node,
    pub room: String,
    pub code: String,
    pub people: Vec<Player>,
}

impl Party {
    /// A waiting room whose seats are all taken.
    pub async fn full(players: usize) -> Self {
        Self::gather(players, json!({ "capacity": players })).await
    }

    /// A waiting room with these settings.
    pub async fn gather(players: usize, settings: Value) -> Self {
        let (database, node) = super::start().await;
        Self::gather_on(database, node, players, settings).await
    }

    pub async fn gather_on(database: Database, node: Node, players: usize, settings: Value) -> Self {
        let creator = Player::guest(&node).await;
        let view = creator.post(&node, "/rooms", settings).await.ok();
        let mut party =
            Self { database, node, room: text(&view["roomId"]), code: text(&view["code"]), people: vec![creator] };
        for _ in 1..players {
            let newcomer = party.newcomer().await;
            party.join(newcomer).await.ok();
        }
        party
    }

    /// In the first stage of the first round.
    pub async fn playing(players: usize) -> Self {
        let party = Self::full(players).await;
        party.start_match().await;
        party.choose().await;
        party
    }

    /// After a match in which everyone solved each round at once, the first player first.
    pub async fn finished(players: usize) -> Self {
        let party = Self::full(players).await;
        party.play_match().await;
        party
    }

    /// A guest who is in no room yet.
    pub async fn newcomer(&mut self) -> usize {
        self.people.push(Player::guest(&self.node).await);
        self.people.len() - 1
    }

    /// A guest who observes by the inviter's link.
    pub async fn observer_of(&mut self, inviter: usize) -> usize {
        let observer = self.newcomer().await;
        self.post(observer, "/observe", json!({ "invite": self.view(inviter).await["invite"] })).await.ok();
        observer
    }

    pub fn id(&self, who: usize) -> &str {
        &self.people[who].id
    }

    pub fn ids(&self, whom: &[usize]) -> Value {
        whom.iter().map(|who| self.id(*who)).collect()
    }

    pub fn index_of(&self, id: &Value) -> usize {
        self.people.iter().position(|person| *id == person.id).unwrap_or_else(|| panic!("{id} is nobody's id"))
    }

    pub fn get(&self, who: usize, path: &str) -> Call {
        self.people[who].get(&self.node, path)
    }

    pub fn post(&self, who: usize, path: &str, fields: Value) -> Call {
        self.people[who].post(&self.node, path, fields)
    }

    pub fn look(&self, who: usize) -> Call {
        self.get(who, &format!("/rooms/{}", self.room))
    }

    pub fn listen(&self, who: usize) -> Call {
        self.get(who, &format!("/rooms/{}/events", self.room))
    }

    pub async fn view(&self, who: usize) -> Value {
        self.look(who).await.ok()
    }

    /// A command to the room, such as `leave`.
    pub fn act(&self, who: usize, action: &str, fields: Value) -> Call {
        self.post(who, &format!("/rooms/{}/{action}", self.room), fields)
    }

    pub fn join(&self, who: usize) -> Call {
        self.post(who, "/join", json!({ "code": self.code }))
    }

    pub async fn leave(&self, who: usize) -> Value {
        self.act(who, "leave", json!({})).await.ok()
    }

    pub async fn ready(&self, who: usize) -> Value {
        self.act(who, "ready", json!({ "ready": true })).await.ok()
    }

    pub async fn play_again(&self, who: usize) -> Value {
        self.act(who, "rematch", json!({})).await.ok()
    }

    /// Answers in the stage that the player sees.
    pub async fn guess(&self, who: usize, answer: &str) -> Answer {
        let stage = &self.view(who).await["match"]["stageId"];
        self.act(who, "answers", json!({ "stageId": stage, "answer": answer })).await
    }

    pub async fn solve(&self, who: usize) -> Value {
        // Looking applies an overdue start of the next round, which the sweep may have yet to reach.
        self.view(who).await;
        self.guess(who, &self.solution().await).await.ok()
    }

    pub async fn miss(&self, who: usize) -> Value {
        self.guess(who, "certainly not this").await.ok()
    }

    /// The latest round's answer, from the database.
    pub async fn solution(&self) -> String {
        let sql = "select (m.puzzle).answer from match.matches m where m.room_id::text = $1";
        self.database.value(sql, &[&self.room]).await
    }

    /// The seated, in roster order, from the database.
    pub async fn players(&self) -> Vec<usize> {
        let ids: Value = self.database.value("select to_json(lobby.player_ids($1::text::uuid))", &[&self.room]).await;
        ids.as_array().unwrap().iter().map(|id| self.index_of(id)).collect()
    }

    /// Everyone gets ready, and the countdown runs out.
    pub async fn start_match(&self) {
        for who in self.players().await {
            self.ready(who).await;
        }
        self.wait(10).await;
    }

    /// Whoever's turn it is picks the first category.
    pub async fn choose(&self) -> Value {
        let game = &self.view(self.players().await[0]).await["match"];
        let choice = json!({ "categoryId": game["categories"][0]["id"] });
        self.act(self.index_of(&game["chooserId"]), "category", choice).await.ok()
    }

    pub async fn play_match(&self) {
        self.start_match().await;
        for _ in 0..8 {
            self.choose().await;
            for who in self.players().await {
                self.solve(who).await;
            }
        }
    }

    pub async fn wait(&self, seconds: u64) {
        self.database.advance_seconds(seconds).await;
    }

    /// Lets time pass while these people keep looking, so that they do not count as gone.
    pub async fn linger(&self, whom: &[usize], mut seconds: u64) {
        while seconds > 0 {
            for who in whom {
                self.view(*who).await;
            }
            self.wait(seconds.min(100)).await;
            seconds = seconds.saturating_sub(100);
        }
    }
}
