//! Games, the ways to meet an opponent, and rematches.

use revanche::Seat;
use serde_json::json;
use uuid::Uuid;

use super::Survey;
use crate::{
    load::get,
    rematches::{self, Poll},
    rig::game_id,
    support::text,
    turns::{connect, next_text},
};

const READS: [&str; 10] = [
    "/games",
    "/games/{id}",
    "/games/{id}/moves",
    "/games/{id}/history",
    "/games/{id}/rating",
    "/games/mine",
    "/lobby/seeks",
    "/leaderboard",
    "/leaderboard?limit=100&category=rapid",
    "/challenges",
];

impl Survey<'_> {
    pub(super) async fn chess(&mut self, player: usize) {
        let game = game_id(0).to_string();
        for route in READS {
            self.read(route, &[&game], 0).await;
        }
        let (address, path) = (&self.rig.node.address, format!("/games/{game}/ws"));
        let snapshot = async { next_text(&mut connect(address, &path).await).await };
        self.time("GET /games/{id}/ws, until the Snapshot", snapshot).await;

        self.send("POST /games", &[], player, json!({})).await;
        self.send("POST /games/bot", &[], player, json!({})).await;
        self.seeks(player).await;
        self.challenge(player).await;
        self.rematch().await;
    }

    async fn seeks(&mut self, player: usize) {
        for (ending, by) in [("DELETE /lobby/seeks/{id}?secret={secret}", 0), ("POST /lobby/seeks/{id}/accept", 1)] {
            let seek = self.send("POST /lobby/seeks", &[], player, json!({ "rated": true })).await;
            let seek: [&str; 2] = [&text(&seek["seekId"]), &text(&seek["secret"])];
            self.read("/lobby/seeks/{id}?secret={secret}", &seek, player).await;
            self.send(ending, &seek, player + by, json!({})).await;
        }
    }

    async fn challenge(&mut self, player: usize) {
        let body = json!({ "requestId": Uuid::new_v4(), "nickname": format!("Player {}", player + 1) });
        let challenge = self.send("POST /challenges", &[], player, body).await;
        let challenge = [&*text(&challenge["challengeId"])];
        self.read("/challenges/{id}", &challenge, player + 1).await;
        let body = json!({ "requestId": Uuid::new_v4(), "action": "accept" });
        self.send("POST /challenges/{id}", &challenge, player + 1, body).await;
    }

    async fn rematch(&mut self) {
        let game = self.rig.finished_games(1).await;
        for (seat, action) in [(Seat::White, "propose"), (Seat::Black, "accept")] {
            let request = rematches::command(self.rig, game.start, seat, action);
            self.ask(&format!("POST /games/{{id}}/rematch, {action}"), request).await;
        }
        self.ask("GET /games/{id}/rematch", Poll::Private.requests(self.rig, game).remove(0)).await;
    }

    pub(super) async fn chain(&mut self) {
        let (first, length) = (self.rig.finished_games(1).await.start, self.size.rematches);
        self.rig.run(&format!("select bench.chain(bench.id({first}), {length})")).await;
        let mut game = json!(game_id(first));
        for _ in 0..length {
            let request = get(&format!("/games/{}/continuation", text(&game)), &[]);
            game = self.ask("GET /games/{id}/continuation, along the chain", request).await["nextGameId"].take();
        }
        assert!(game.is_string(), "the chain is whole");
    }
}
