//! The nearest peer: boardgame.io with bgio-postgres, in a database of the same cluster.

use std::{cell::RefCell, path::Path};

use futures_util::{SinkExt, future::join_all};
use serde_json::{Value, json};
use tokio::process::Command;
use tokio_tungstenite::tungstenite::Message;

use crate::{
    load::{Connection, Load, Until, get, post},
    rematches::POLL_SPAN,
    rig::{Rig, STORED_GAMES},
    support::{Database, Node},
    turns::{Socket, TURNS_PER_GAME, connect, next_text, play_all},
};

const JOBS: usize = 1000;
const GAMES: usize = 64;

pub struct Peer {
    server: Node,
}

struct Match {
    id: String,
    credentials: Vec<String>,
}

impl Peer {
    pub async fn start(rig: &Rig) -> Self {
        eprintln!("Installing boardgame.io, and loading {STORED_GAMES} matches");
        let home = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/peer");
        assert!(Command::new("npm").args(["ci", "--silent"]).current_dir(&home).status().await.unwrap().success());

        let database = Database::create(rig.database.cluster.clone(), "template0").await;
        let port: String = database.value("show port", &[]).await;
        let mut node = Command::new("node");
        node.arg(home.join("server.cjs")).env("NODE_ENV", "production").kill_on_drop(true);
        node.env("PGHOST", database.cluster.socket_directory()).env("PGPORT", port).env("PGDATABASE", &database.name);
        let peer = Self { server: Node::spawn(node).await };

        peer.matches(1, 2).await;
        let copies = format!(
            r#"insert into "Games" select copy.* from "Games" g, generate_series(1, {STORED_GAMES}) n,
               json_populate_record(g, json_build_object('id', md5(n::text))) copy"#
        );
        for step in [&copies, "vacuum analyze", "checkpoint"] {
            database.run(step).await;
        }
        // V8 compiles what runs often.
        peer.play_agains().await;
        peer
    }

    pub async fn reads(&self) -> f64 {
        let reads: Vec<_> =
            self.matches(256, 0).await.iter().map(|game| get(&format!("/games/dice/{}", game.id), &[])).collect();
        self.load(Until::Elapsed(POLL_SPAN)).cycle(&reads, "players").await.rate()
    }

    pub async fn joins(&self) -> f64 {
        let joins: Vec<_> = self.matches(JOBS, 0).await.iter().map(|game| join(&game.id, 0)).collect();
        self.load(Until::Done(JOBS)).cycle(&joins, "playerCredentials").await.rate()
    }

    /// One call for each successor, which is half of what a rematch by consent takes.
    pub async fn play_agains(&self) -> f64 {
        let again = |game: &Match| {
            let body = json!({ "playerID": "0", "credentials": game.credentials[0] });
            post(&format!("/games/dice/{}/playAgain", game.id), &[], &body)
        };
        let calls: Vec<_> = self.matches(JOBS, 1).await.iter().map(again).collect();
        self.load(Until::Done(JOBS)).cycle(&calls, "nextMatchID").await.rate()
    }

    pub async fn moves(&self) -> f64 {
        let matches = self.matches(GAMES, 2).await;
        let seated =
            join_all(matches.iter().map(async |game| (game, [self.sit(game, 0).await, self.sit(game, 1).await])));
        play_all(seated.await, async |(game, sockets)| {
            for turn in 0..TURNS_PER_GAME {
                let (mover, action) = (turn % 2, json!({ "type": "play", "args": [["e2e4", "g1f3", "f1c4"]] }));
                let mut action = json!({ "type": "MAKE_MOVE", "payload": action });
                action["payload"]["playerID"] = json!(mover.to_string());
                action["payload"]["credentials"] = json!(game.credentials[mover]);
                emit(&mut sockets[mover], json!(["update", action, turn, game.id, mover.to_string()])).await;
                for socket in &mut *sockets {
                    wait_for(socket, &format!("\"_stateID\":{}", turn + 1)).await;
                }
            }
            TURNS_PER_GAME
        })
        .await
    }

    fn load(&self, until: Until) -> Load<'_> {
        Load::new(&self.server.address, until)
    }

    async fn matches(&self, total: usize, seated: usize) -> Vec<Match> {
        let field = async |connection: &mut Connection, request: &str, name: &str| {
            serde_json::from_str::<Value>(connection.ask(request, name).await).unwrap()[name]
                .as_str()
                .unwrap()
                .to_owned()
        };
        let matches = RefCell::new(Vec::new());
        let create = async |connection: &mut Connection, _| {
            let id = field(connection, &post("/games/dice/create", &[], &json!({ "numPlayers": 2 })), "matchID").await;
            let mut credentials = Vec::new();
            for player in 0..seated {
                credentials.push(field(connection, &join(&id, player), "playerCredentials").await);
            }
            matches.borrow_mut().push(Match { id, credentials });
        };
        self.load(Until::Done(total)).run(create).await;
        matches.into_inner()
    }

    /// Socket.IO over a bare WebSocket: 0 opens, 40 joins a namespace, 42 is an event.
    async fn sit(&self, game: &Match, player: usize) -> Socket {
        let mut socket = connect(&self.server.address, "/socket.io/?EIO=4&transport=websocket").await;
        wait_for(&mut socket, "sid").await;
        socket.send(Message::text("40/dice,")).await.unwrap();
        wait_for(&mut socket, "40/dice").await;
        emit(&mut socket, json!(["sync", game.id, player.to_string(), game.credentials[player], 2])).await;
        wait_for(&mut socket, "matchData").await;
        socket
    }
}

fn join(id: &str, player: usize) -> String {
    post(&format!("/games/dice/{id}/join"), &[], &json!({ "playerID": player.to_string(), "playerName": "Player" }))
}

async fn emit(socket: &mut Socket, event: Value) {
    socket.send(Message::text(format!("42/dice,{event}"))).await.unwrap();
}

async fn wait_for(socket: &mut Socket, expected: &str) {
    while !next_text(socket).await.contains(expected) {}
}
