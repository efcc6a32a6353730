//! Two people who play short games and ask for rematches, and come back whatever happens.

use std::sync::Arc;

use reqwest::Method;
use serde_json::{Value, json};
use tokio::time::timeout;
use uuid::Uuid;

use crate::{
    service::{PATIENCE, Request, Service, pause},
    support::{Socket, chess::choose, text},
};

/// One person's way into a game: an account's cookie, or a guest's token.
#[derive(Clone)]
struct Access {
    game: String,
    header: &'static str,
    secret: String,
}

impl Access {
    fn credential(&self) -> Option<(&'static str, &str)> {
        Some((self.header, &self.secret))
    }
}

/// Accounts play rated games, and guests casual ones.
pub async fn keep_playing(service: Arc<Service>, cookies: Option<[String; 2]>) {
    loop {
        let mut table = match &cookies {
            Some(cookies) => meet_by_seek(&service, cookies).await,
            None => Some(meet_by_link(&service).await),
        };
        while let Some([one, other]) = table {
            let seats = tokio::join!(play(&service, &one), play(&service, &other));
            note_rating(&service, &one.game).await;
            let next = tokio::join!(rematch(&service, one, &seats.0), rematch(&service, other, &seats.1));
            table = next.0.zip(next.1).map(Into::into).filter(|[one, other]: &[Access; 2]| one.game == other.game);
        }
        pause(500).await;
    }
}

async fn meet_by_link(service: &Service) -> [Access; 2] {
    let guests = json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4() });
    let game = service.insist(&Request(Method::POST, "/games", None, Some(guests))).await.expect(201);
    let header = "x-rematch-seat-token";
    [0, 1].map(|seat| Access { game: text(&game["gameId"]), header, secret: text(&game["tokens"][seat]["token"]) })
}

/// Neither request can be retried, so after a lost answer they start again.
async fn meet_by_seek(service: &Service, cookies: &[String; 2]) -> Option<[Access; 2]> {
    let post = async |path: &str, who: usize, body| {
        let answer = service.try_once(&Request(Method::POST, path, Some(("cookie", &cookies[who])), Some(body))).await;
        answer.filter(|answer| answer.status == 201).map(|answer| answer.body)
    };
    let seek = post("/lobby/seeks", 0, json!({ "rated": true })).await?;
    let game = post(&format!("/lobby/seeks/{}/accept", text(&seek["seekId"])), 1, json!({})).await?;
    Some(cookies.clone().map(|secret| Access { game: text(&game["gameId"]), header: "cookie", secret }))
}

/// Until the game has ended. Returns the seat.
async fn play(service: &Service, access: &Access) -> Value {
    let (path, headers) = match access.header {
        "cookie" => (format!("/games/{}/ws", access.game), vec![("cookie", &*access.secret)]),
        _ => (format!("/games/{}/ws?token={}", access.game, access.secret), vec![]),
    };
    let resign_after = rand::random_range(3..12);
    loop {
        match timeout(PATIENCE, Socket::try_open(&service.any_address(), &path, &headers)).await {
            Ok(Ok(socket)) => match play_on(service, &access.game, socket, resign_after).await {
                Some(seat) => return seat,
                None => continue,
            },
            Ok(Err(404)) => service.ledger.record("missing", json!({ "id": access.game })),
            _ => {}
        }
        pause(300).await;
    }
}

/// Gives up when the socket closes or falls silent.
async fn play_on(service: &Service, game: &str, mut socket: Socket, resign_after: usize) -> Option<Value> {
    socket.send(json!({ "SubmitSeed": { "seed": Uuid::new_v4() } })).await;
    let (mut seat, mut turns) = (Value::Null, 0);
    loop {
        let (kind, frame) = timeout(PATIENCE, socket.read()).await.ok()??;
        let state = &frame["state"];
        let (told, over, roll) = match &*kind {
            "Snapshot" => {
                (seat, turns) = (frame["seat"].clone(), 0);
                let is_mine = state["dicePending"] == true && state["activeSeat"] == seat;
                (&frame["history"].as_array().unwrap()[..], &state["status"]["Ended"]["over"], is_mine.then_some(state))
            }
            "TurnPlayed" => (std::slice::from_ref(&frame), &Value::Null, None),
            "DiceRolled" => (&[][..], &Value::Null, (frame["seat"] == seat).then_some(&frame)),
            _ => (&[][..], &frame["over"], None),
        };
        for turn in told {
            let fact = json!({ "id": game, "roll": turns, "moves": turn["moves"], "fenAfter": turn["fenAfter"] });
            service.ledger.record("turn", fact);
            turns += 1;
        }
        if !over.is_null() {
            service.ledger.record("result", json!({ "id": game, "over": over }));
            return Some(seat);
        }
        if roll.is_some() && turns >= resign_after {
            service.ledger.record("resignation", json!({ "id": game, "seat": seat }));
            socket.send(json!({ "Resign": {} })).await;
        } else if let Some(moves) = roll.and_then(|roll| choose(roll, |gain| gain)) {
            pause(1200).await;
            socket.send(json!({ "SubmitTurn": { "moves": moves } })).await;
        }
    }
}

async fn note_rating(service: &Service, game: &str) {
    let rating = service.insist(&Request(Method::GET, &format!("/games/{game}/rating"), None, None)).await.ok();
    if let Some(after) = rating["white"].get("after") {
        service.ledger.record("rated", json!({ "id": game, "whiteAfter": after }));
    }
}

/// Clicks twice at once, sometimes thinks better of it, and then waits for a final answer.
async fn rematch(service: &Service, access: Access, seat: &Value) -> Option<Access> {
    let path = format!("/games/{}/rematch", access.game);
    let send = async |action: &str| {
        let id = Uuid::new_v4();
        let body = json!({ "requestId": id, "action": action });
        let answer = service.insist(&Request(Method::POST, &path, access.credential(), Some(body))).await;
        if answer.status == 200 {
            service.ledger.record("acknowledged", json!({ "id": id }));
        }
        note_final(service, &access.game, seat, answer.body.get("state").unwrap_or(&answer.body));
    };
    pause(200).await;
    tokio::join!(send("propose"), send("propose"), async {
        if rand::random_ratio(1, 6) {
            send(if rand::random() { "cancel" } else { "decline" }).await;
        }
    });

    loop {
        let state = service.insist(&Request(Method::GET, &path, access.credential(), None)).await.body;
        note_final(service, &access.game, seat, &state);
        match state["phase"].as_str()? {
            "closed" => return None,
            "matched" if access.header == "cookie" => {
                return Some(Access { game: text(&state["nextGameId"]), ..access });
            }
            "matched" => {
                return Some(Access {
                    game: text(&state["nextGameId"]),
                    secret: text(&state["join"]["token"]),
                    ..access
                });
            }
            _ => pause(600).await,
        }
    }
}

fn note_final(service: &Service, game: &str, seat: &Value, state: &Value) {
    if state["phase"] == "closed" {
        service.ledger.record("closed", json!({ "id": game }));
    } else if state["phase"] == "matched" {
        let white_plays = if state["join"]["seat"] == *seat { "White" } else { "Black" };
        service
            .ledger
            .record("successor", json!({ "id": game, "next": state["nextGameId"], "whitePlays": white_plays }));
    }
}
