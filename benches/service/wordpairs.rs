//! Joins that fill rooms to 25, and the answers of full rooms.

use rand::{SeedableRng, rngs::StdRng, seq::SliceRandom};
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    load::{Load, Until, post},
    rig::Rig,
};

const ROOMS: usize = 160;
const SEATS: usize = 25;

pub fn cookie(player: usize) -> String {
    format!("cookie: revanche_session=player-{player}")
}

pub async fn joins(rig: &Rig) -> f64 {
    let open = format!(
        "select host, room.code from generate_series(0, {ROOMS} * {SEATS} - 1, {SEATS}) host, bench.open_room(host) room"
    );
    let (mut requests, mut codes) = (Vec::new(), Vec::new());
    for room in rig.sql.query(&open, &[]).await.unwrap() {
        let (host, code) = (room.get::<_, i32>(0) as usize, room.get::<_, String>(1));
        requests
            .extend((host + 1..host + SEATS).map(|player| command("/wordpairs/join", player, json!({ "code": code }))));
        codes.push(code);
    }
    let rate = shuffled(rig, requests, "\"invite\"").await;
    let full = format!("lobby.rooms where code = any('{{{}}}') and player_count = {SEATS}", codes.join(","));
    assert_eq!(rig.count(&full).await, ROOMS, "every room is full");
    rate
}

/// Every other player is right.
pub async fn answers(rig: &Rig) -> f64 {
    let (mut requests, mut rooms) = (Vec::new(), Vec::new());
    for host in (0..ROOMS * SEATS).step_by(SEATS) {
        let row = rig.sql.query_one("select * from bench.start_match($1)", &[&(host as i32)]).await.unwrap();
        let (room, stage, right): (Uuid, Uuid, &str) = (row.get(0), row.get(1), row.get(2));
        requests.extend((0..SEATS).map(|seat| {
            let body = json!({ "stageId": stage, "answer": if seat % 2 == 0 { right } else { "Something else" } });
            command(&format!("/wordpairs/rooms/{room}/answers"), host + seat, body)
        }));
        rooms.push(room.to_string());
    }
    let rate = shuffled(rig, requests, "\"answering\"").await;
    let solves = format!("match.solves where room_id = any('{{{}}}')", rooms.join(","));
    assert_eq!(rig.count(&solves).await, ROOMS * SEATS.div_ceil(2), "every right answer scored");
    rate
}

pub fn command(path: &str, player: usize, mut body: Value) -> String {
    body["commandId"] = json!(Uuid::new_v4());
    post(path, &[cookie(player)], &body)
}

async fn shuffled(rig: &Rig, mut requests: Vec<String>, expected: &str) -> f64 {
    requests.shuffle(&mut StdRng::seed_from_u64(1));
    Load::new(&rig.node.address, Until::Done(requests.len())).cycle(&requests, expected).await.rate()
}
