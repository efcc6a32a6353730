//! A party that plays match after match, mostly with the right answers.

use std::{collections::HashMap, sync::Arc};

use futures_util::future::join_all;
use reqwest::Method;
use serde_json::{Value, json};

use crate::{
    service::{Request, Service, pause},
    support::{Answer, Database, text, wordpairs::command},
};

pub const PLAYERS: usize = 4;

/// By category and prompt.
pub type Solutions = HashMap<(String, String), String>;

pub async fn solutions(database: &Database) -> Solutions {
    let pairs = "select c.name, v.prompt, v.answer from content.pair_versions v
                 join content.pairs p on p.id = v.pair_id join content.categories c on c.id = p.category_id";
    let rows = database.connect().await.query(pairs, &[]).await.unwrap();
    rows.iter().map(|row| ((row.get(0), row.get(1)), row.get(2))).collect()
}

pub async fn keep_playing(service: Arc<Service>, cookies: Vec<String>, solutions: Arc<Solutions>) {
    loop {
        let room = send(&service, &cookies[0], "/rooms", json!({ "capacity": PLAYERS })).await.ok();
        let joins = cookies[1..].iter().map(|cookie| send(&service, cookie, "/join", json!({ "code": room["code"] })));
        assert!(join_all(joins).await.iter().all(|joined| joined.status == 200));
        join_all(cookies.iter().map(|cookie| play(&service, cookie, text(&room["roomId"]), &solutions))).await;
    }
}

/// From room to next room, until the player is out of one, as a holdout may be.
async fn play(service: &Service, cookie: &str, mut room: String, solutions: &Solutions) {
    loop {
        pause(1000).await;
        let path = format!("/wordpairs/rooms/{room}");
        let answer = service.insist(&Request(Method::GET, &path, Some(("cookie", cookie)), None)).await;
        if answer.status != 200 || answer.body["status"] == "closed" {
            return;
        }
        note(service, &answer.body);
        let Some((action, fields)) = next_step(&answer.body, solutions) else { continue };
        let answer = send(service, cookie, &format!("/rooms/{room}/{action}"), fields).await;
        if action == "rematch" && answer.status == 200 {
            service.ledger.record("next room", json!({ "id": room, "next": answer.body["roomId"] }));
            room = text(&answer.body["roomId"]);
        }
    }
}

fn next_step(view: &Value, solutions: &Solutions) -> Option<(&'static str, Value)> {
    let (you, game) = (&view["you"], &view["match"]);
    let is_ready =
        view["players"].as_array()?.iter().any(|player| player["id"] == you["id"] && player["ready"] == true);
    Some(match you["allowedActions"][0].as_str()? {
        "ready" if !is_ready => ("ready", json!({ "ready": true })),
        "category" => ("category", json!({ "categoryId": game["categories"][0]["id"] })),
        "answer" => {
            let solution = &solutions[&(text(&game["category"]), text(&game["prompt"]))];
            let answer = if rand::random_ratio(1, 10) { "no idea" } else { solution };
            ("answers", json!({ "stageId": game["stageId"], "answer": answer }))
        }
        "rematch" => ("rematch", json!({})),
        _ => return None,
    })
}

/// Now and then it is sent once more, as if its answer had been lost on the way.
async fn send(service: &Service, cookie: &str, path: &str, fields: Value) -> Answer {
    let (path, body) = (format!("/wordpairs{path}"), command(fields));
    let id = body["commandId"].clone();
    let request = Request(Method::POST, &path, Some(("cookie", cookie)), Some(body));
    let answer = service.insist(&request).await;
    if answer.status == 200 {
        service.ledger.record("acknowledged", json!({ "id": id }));
        note(service, &answer.body);
        if rand::random_ratio(1, 8) && service.insist(&request).await.body != answer.body {
            service.ledger.record("changed replay", json!({ "id": id }));
        }
    }
    answer
}

fn note(service: &Service, view: &Value) {
    let (id, round) = (&view["roomId"], &view["match"]["round"]);
    for solve in view["match"]["scorecard"].as_array().into_iter().flatten() {
        let fact = json!({ "id": id, "round": round, "player": solve["playerId"], "points": solve["points"] });
        service.ledger.record("solve", fact);
    }
    for place in view["standings"].as_array().into_iter().flatten() {
        let fact = json!({ "id": id, "player": place["id"], "rank": place["rank"], "points": place["points"] });
        service.ledger.record("standings", fact);
    }
}
