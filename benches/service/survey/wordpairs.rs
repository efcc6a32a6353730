//! A room of 25, from its creation to its rematch.

use serde_json::json;

use super::Survey;
use crate::{
    load::{Connection, get},
    support::text,
    wordpairs::cookie,
};

impl Survey<'_> {
    pub(super) async fn wordpairs(&mut self, host: usize) {
        self.read("/wordpairs/landing", &[], 0).await;
        self.read("/wordpairs/rooms", &[], 0).await;
        self.command("POST /wordpairs/quick-match", &[], host + 26, json!({})).await;

        let view = self.command("POST /wordpairs/rooms", &[], host, json!({ "capacity": 25 })).await;
        let (room, invite) = ([&*text(&view["roomId"])], &*text(&view["invite"]));
        self.read("/wordpairs/invitation?invite={invite}", &[invite], host + 1).await;
        for player in host + 1..host + 25 {
            self.command("POST /wordpairs/join", &[], player, json!({ "code": view["code"] })).await;
        }
        self.command("POST /wordpairs/observe", &[], host + 25, json!({ "invite": invite })).await;
        for player in host..host + 25 {
            self.command("POST /wordpairs/rooms/{id}/ready", &room, player, json!({ "ready": true })).await;
        }
        self.command("POST /wordpairs/rooms/{id}/reactions", &room, host, json!({ "emoji": "👍" })).await;
        self.rig.run(&format!("select lobby.wake(id, deadline_at) from lobby.rooms where id = '{}'", room[0])).await;

        for _ in 0..8 {
            self.round(room, host).await;
        }
        self.command("POST /wordpairs/rooms/{id}/rematch", &room, host, json!({})).await;
        self.command("POST /wordpairs/rooms/{id}/leave", &room, host + 1, json!({})).await;
    }

    /// Everybody solves it at once.
    async fn round(&mut self, room: [&str; 1], host: usize) {
        let game = format!("match.matches m where m.room_id = '{}'", room[0]);
        let chooser = self.value(&format!("select n from bench.players p, {game} and p.id = m.chooser_id")).await;
        let view = self.read("/wordpairs/rooms/{id}", &room, host).await;
        let choice = json!({ "categoryId": view["match"]["categories"][0]["id"] });
        let view = self.command("POST /wordpairs/rooms/{id}/category", &room, chooser.parse().unwrap(), choice).await;

        let mut events = Connection::open(&self.rig.node.address).await;
        let snapshot = async {
            events.write(&get(&format!("/wordpairs/rooms/{}/events", room[0]), &[cookie(host)])).await;
            events.wait_for("snapshot").await;
        };
        self.time("GET /wordpairs/rooms/{id}/events, until the snapshot", snapshot).await;
        drop(events);

        let answer = self.value(&format!("select (m.puzzle).answer from {game}")).await;
        let body = json!({ "stageId": view["match"]["stageId"], "answer": answer });
        for player in host..host + 24 {
            self.command("POST /wordpairs/rooms/{id}/answers", &room, player, body.clone()).await;
        }
        let last = crate::wordpairs::command(&format!("/wordpairs/rooms/{}/answers", room[0]), host + 24, body);
        self.ask("POST /wordpairs/rooms/{id}/answers, a round's last", last).await;
    }
}
