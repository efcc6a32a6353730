//! Signing in and out, and one's own names.

use revanche::keys::stored_id;
use serde_json::json;
use uuid::Uuid;

use super::Survey;
use crate::load::{get, post};

impl Survey<'_> {
    pub(super) async fn accounts(&mut self, player: usize) {
        for route in ["/health", "/auth/options", "/auth/me", "/wordpairs/profile"] {
            self.read(route, &[], 0).await;
        }
        self.ask("POST /auth/guest", post("/auth/guest", &[], &json!({}))).await;
        self.send("PATCH /auth/me", &[], 0, json!({ "nickname": format!("Renamed {player}") })).await;
        self.command("PATCH /wordpairs/profile", &[], 0, json!({ "alias": format!("Alias {player}") })).await;

        let (leaver, token) = (player + 29, Uuid::new_v4().to_string());
        self.send("POST /auth/logout", &[], leaver, json!({})).await;
        self.rig.run(&format!("select identity.issue_link(bench.player({leaver}), '{}')", stored_id(&token))).await;
        self.ask("GET /auth/link", get(&format!("/auth/link?token={token}"), &[])).await;

        let sign_in = format!(
            "select api.sign_in_subject(
               issuer => 'a provider', subject => '{player}', session => gen_random_uuid(), previous_session => null)"
        );
        self.time("The first sign-in through a provider, in SQL", self.rig.run(&sign_in)).await;
    }
}
