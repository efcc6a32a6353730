//! Contributions and moderation. Player 0 is a moderator.

use serde_json::{Value, json};
use uuid::Uuid;

use super::Survey;
use crate::{
    load::{get, mutation},
    support::text,
    wordpairs::cookie,
};

const READS: [&str; 8] = [
    "/wordpairs/contributions",
    "/wordpairs/moderation/cases",
    "/wordpairs/moderation/cases?state=appealed",
    "/wordpairs/moderation/categories",
    "/wordpairs/moderation/pairs",
    "/wordpairs/moderation/pairs?search=nothing+like+it",
    "/wordpairs/moderation/profiles?search=nobody+like+it",
    "/wordpairs/moderation/audit",
];

/// A catalog file of new pairs in 20 categories.
pub fn catalog_file(topic: &str, pairs: usize) -> String {
    let row = |n| format!("{topic} {},Prompt {n},Reply é{n}x,Other {n}y,First hint,Second hint,Third hint\n", n % 20);
    (0..pairs).map(row).fold("category,prompt,answer,alternatives,hint1,hint2,hint3\n".into(), |file, row| file + &row)
}

fn draft(prompt: &str) -> Value {
    json!({ "prompt": prompt, "answer": "Reply", "hints": ["First hint", "Second hint", "Third hint"] })
}

fn decision(subject: &Value) -> Value {
    json!({ "expectedVersion": subject["version"], "reason": "For the survey" })
}

impl Survey<'_> {
    pub(super) async fn content(&mut self, player: usize) {
        for route in READS {
            self.read(route, &[], 0).await;
        }
        self.command("POST /wordpairs/nominations", &[], player, json!({ "word": format!("Word {player}") })).await;
        self.suggestion(player).await;

        let body =
            json!({ "reason": "For the survey", "category": "Topic 0", "pair": draft(&format!("Own {player}")) });
        let mut pair = self.command("POST /wordpairs/moderation/pairs", &[], 0, body).await["pair"].take();
        for action in ["retire", "restore"] {
            let route = "POST /wordpairs/moderation/pairs/{id}/{action}";
            pair = self.command(route, &[&text(&pair["id"]), action], 0, decision(&pair)).await["pair"].take();
        }
        let category = self.value("select row_to_json(c) from content.categories c where name = 'Topic 0'").await;
        let mut category: Value = serde_json::from_str(&category).unwrap();
        for action in ["retire", "restore"] {
            let (route, body) = ("POST /wordpairs/moderation/categories/{id}/{action}", decision(&category));
            category = self.command(route, &[&text(&category["id"]), action], 0, body).await["category"].take();
        }

        let profile = self.value(&format!("bench.player({})", player + 28)).await;
        self.read("/wordpairs/moderation/profiles?search={id}", &[&profile], 0).await;
        let route = "POST /wordpairs/moderation/profiles/{id}/reset-names";
        self.command(route, &[&profile], 0, decision(&json!({ "version": 1 }))).await;
    }

    async fn suggestion(&mut self, player: usize) {
        self.rig.run(&format!("update match.records set wins = 10 where profile_id = bench.player({player})")).await;
        let pairs =
            json!({ "category": format!("Idea {player}"), "pairs": [draft("One"), draft("Two"), draft("Six")] });
        let case = self.command("POST /wordpairs/suggestions", &[], player, pairs).await["case"].take();
        let id = &*text(&case["id"]);
        self.read("/wordpairs/cases/{id}", &[id], 0).await;
        self.command("POST /wordpairs/cases/{id}/{action}", &[id, "approve"], 0, decision(&case)).await;
    }

    pub(super) async fn files(&mut self) {
        let route = "POST /wordpairs/moderation/import";
        let (target, file) = (format!("{route}?commandId={}", Uuid::new_v4()), catalog_file("Theme", self.size.pairs));
        self.ask(route, mutation(&target, &[cookie(0)], &file)).await;
        self.ask("GET /wordpairs/moderation/export", get("/wordpairs/moderation/export", &[cookie(0)])).await;
    }
}
