//! One client's wait for each route, command and sweep, with little data and with much.

use std::{io::Write, time::Instant};

use revanche::Seat;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    load::{Connection, get, post},
    rematches,
    report::quantile,
    rig::{Rig, game_id},
    support::{ORIGIN, SECRET, revanche, wordpairs::text},
    turns::{connect, next_text},
    wordpairs::{command, cookie},
};

const REPEATS: usize = 9;
const READS: [&str; 21] = [
    "/games",
    "/games/{game}",
    "/games/{game}/moves",
    "/games/{game}/history",
    "/games/{game}/rating",
    "/games/mine",
    "/lobby/seeks",
    "/leaderboard",
    "/challenges",
    "/auth/me",
    "/wordpairs/landing",
    "/wordpairs/rooms",
    "/wordpairs/rooms/{room}",
    "/wordpairs/profile",
    "/wordpairs/contributions",
    "/wordpairs/moderation/cases",
    "/wordpairs/moderation/categories",
    "/wordpairs/moderation/pairs",
    "/wordpairs/moderation/pairs?search=nothing+like+it",
    "/wordpairs/moderation/profiles?search=nobody+like+it",
    "/wordpairs/moderation/audit",
];

pub async fn run(rig: &Rig) {
    rig.run(include_str!("survey.sql")).await;
    let small = Survey::take(rig, 100, 2).await;
    eprintln!("Loading a million profiles");
    rig.run("call bench.enlarge()").await;
    // Nothing that was just loaded may time out under the measurements.
    rig.settle().await;
    rig.run("update chess.games set due_at = 'infinity' where ended_at is null").await;
    rig.run("vacuum analyze").await;
    let large = Survey::take(rig, 100_000, 1000).await;

    println!("{:<64}{:>12}{:>12}", "Milliseconds", "small", "large");
    for ((what, small), (_, large)) in small.into_iter().zip(large) {
        println!("{what:<64}{:>12.2}{:>12.2}", quantile(small, 0.5), quantile(large, 0.5));
    }
}

struct Survey<'a> {
    rig: &'a Rig,
    times: Vec<(String, Vec<f64>)>,
}

impl<'a> Survey<'a> {
    async fn take(rig: &'a Rig, pairs: usize, rematches: usize) -> Vec<(String, Vec<f64>)> {
        let mut survey = Self { rig, times: Vec::new() };
        survey.commands(pairs).await;
        for repeat in 0..REPEATS {
            // Each repeat has players of its own, because challenges and answers are limited.
            let player = 100 + pairs.ilog10() as usize * 500 + repeat * 30;
            survey.reads().await;
            survey.meeting(player).await;
            survey.wordpairs(player).await;
            survey.time("api.sweep()", rig.run("select api.sweep()")).await;
        }
        survey.chain(rematches).await;
        survey.times
    }

    async fn time<T>(&mut self, what: &str, work: impl Future<Output = T>) -> T {
        let start = Instant::now();
        let outcome = work.await;
        let took = start.elapsed().as_secs_f64() * 1000.0;
        match self.times.iter_mut().find(|(known, _)| known == what) {
            Some((_, times)) => times.push(took),
            None => self.times.push((what.into(), vec![took])),
        }
        outcome
    }

    async fn ask(&mut self, what: &str, request: String) -> Value {
        let mut connection = Connection::open(&self.rig.node.address).await;
        serde_json::from_str(self.time(what, connection.ask(&request, "")).await).unwrap_or_default()
    }

    async fn reads(&mut self) {
        let room: Uuid = self.rig.sql.query_one("select room_id from bench.start_match(0)", &[]).await.unwrap().get(0);
        for route in READS {
            let path = route.replace("{game}", &game_id(0).to_string()).replace("{room}", &room.to_string());
            self.ask(&format!("GET {route}"), get(&path, &[cookie(0)])).await;
        }
        let (address, path) = (&self.rig.node.address, format!("/games/{}/ws", game_id(0)));
        self.time("A socket, until its Snapshot", async { next_text(&mut connect(address, &path).await).await }).await;
    }

    async fn meeting(&mut self, player: usize) {
        let (one, other) = ([cookie(player)], [cookie(player + 1)]);
        self.ask("POST /games", post("/games", &one, &json!({}))).await;
        self.ask("POST /games/bot", post("/games/bot", &one, &json!({}))).await;

        let seek = self.ask("POST /lobby/seeks", post("/lobby/seeks", &one, &json!({ "rated": true }))).await;
        let path = format!("/lobby/seeks/{}", text(&seek["seekId"]));
        self.ask("GET /lobby/seeks/{id}", get(&format!("{path}?secret={}", text(&seek["secret"])), &[])).await;
        self.ask("POST /lobby/seeks/{id}/accept", post(&format!("{path}/accept"), &other, &json!({}))).await;

        let body = json!({ "requestId": Uuid::new_v4(), "nickname": format!("Player {}", player + 1) });
        let challenge = self.ask("POST /challenges", post("/challenges", &one, &body)).await;
        let path = format!("/challenges/{}", text(&challenge["challengeId"]));
        let body = json!({ "requestId": Uuid::new_v4(), "action": "accept" });
        self.ask("POST /challenges/{id}", post(&path, &other, &body)).await;
    }

    async fn wordpairs(&mut self, host: usize) {
        self.ask("POST /auth/guest", post("/auth/guest", &[], &json!({}))).await;
        let room =
            self.ask("POST /wordpairs/rooms", command("/wordpairs/rooms", host, json!({ "discoverable": true }))).await;
        self.ask("POST /wordpairs/quick-match", command("/wordpairs/quick-match", host + 25, json!({}))).await;
        self.ask("POST /wordpairs/join", command("/wordpairs/join", host + 1, json!({ "code": room["code"] }))).await;

        let actions =
            [("ready", json!({ "ready": true })), ("reactions", json!({ "emoji": "👍" })), ("leave", json!({}))];
        for (action, body) in actions {
            let path = format!("/wordpairs/rooms/{}/{action}", text(&room["roomId"]));
            self.ask(&format!("POST /wordpairs/rooms/{{room}}/{action}"), command(&path, host, body)).await;
        }
        let start = format!("select bench.start_match({host})");
        self.time("25 players join, get ready and start a round, in SQL", self.rig.run(&start)).await;
    }

    async fn chain(&mut self, length: usize) {
        let first = self.rig.finished_games(1).await.start;
        self.ask("POST /games/{id}/rematch", rematches::command(self.rig, first, Seat::White, "propose")).await;
        self.rig.run(&format!("select bench.chain(bench.id({first}), {length})")).await;
        let mut game = json!(game_id(first));
        for _ in 0..length {
            let request = get(&format!("/games/{}/continuation", text(&game)), &[]);
            game = self.ask("GET /games/{id}/continuation, along the chain", request).await["nextGameId"].take();
        }
    }

    async fn commands(&mut self, pairs: usize) {
        let mut file = std::io::BufWriter::new(tempfile::NamedTempFile::new().unwrap());
        writeln!(file, "category,prompt,answer,alternatives,hint1,hint2,hint3").unwrap();
        for n in 0..pairs {
            writeln!(
                file,
                "Topic {},Prompt {n},Reply é{n}x,Other {n}y,A first hint,A second hint,A third hint",
                n % 20
            )
            .unwrap();
        }
        let file = file.into_inner().unwrap();
        let (path, name) = (file.path().to_str().unwrap(), format!("Surveyor {pairs}"));
        for (what, arguments) in [
            ("migrate", &["migrate"][..]),
            ("migrate --check", &["migrate", "--check"]),
            ("doctor", &["doctor"]),
            ("account create", &["account", "create", &name]),
            ("catalog import, 100 or 100,000 pairs", &["catalog", "import", path]),
            ("catalog import, again", &["catalog", "import", path]),
            ("catalog export", &["catalog", "export"]),
        ] {
            let mut command = revanche();
            command.args(arguments).env("DATABASE_URL", self.rig.database.url()).env("REVANCHE_SECRET", SECRET);
            command.env("PLAY_CORS_ORIGINS", ORIGIN).env("REVANCHE_PUBLIC_URL", ORIGIN);
            let output = self.time(&format!("revanche {what}"), command.output()).await.unwrap();
            assert!(output.status.success(), "{what}: {output:?}");
        }
    }
}
