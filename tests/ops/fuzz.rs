//! Seeded mutations of valid input, for every parser that is ours. `make fuzz` runs many more, from a new seed.

use std::env;

use futures_util::{StreamExt, stream};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use revanche::{db::Target, keys::Keys, referee::Position};
use serde_json::json;
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::tungstenite::Message;
use uuid::Uuid;

use crate::{
    flows::assert_invariants,
    support::{self, Database, Node, ORIGIN, PATIENCE, SECRET, Socket, chess::*, text, wordpairs::Party},
};

/// What tends to break a parser, or PostgreSQL behind it.
const AWKWARD: &str = "\0 \\u0000 \\ud800 \u{feff} \u{202e} \u{301} é 🦊 % %00 %ff \" ' \\ , ; : / ? & = @ - [ ] { } \
                       \n \r \t null true [] {} -1 0 8 1.5 1e999 2147483648 9223372036854775808";

struct Fuzzer {
    rng: StdRng,
    cases: usize,
    awkward: Vec<&'static str>,
}

impl Fuzzer {
    fn new() -> Self {
        let setting = |name, default| env::var(name).map_or(default, |value| value.parse().unwrap());
        let seed = setting("FUZZ_SEED", 1);
        println!("FUZZ_SEED={seed}");
        let awkward = AWKWARD.split(' ').chain([" "]).collect();
        Self { rng: StdRng::seed_from_u64(seed), cases: setting("FUZZ_CASES", 400) as usize, awkward }
    }

    fn mutate(&mut self, valid: &[u8]) -> Vec<u8> {
        let mut bytes = valid.to_vec();
        for _ in 0..self.rng.random_range(1..=2) {
            let start = self.rng.random_range(0..=bytes.len());
            let word = bytes[start..].iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
            let end = bytes.len().min(start + *[0, 1, word, 8].choose(&mut self.rng).unwrap());
            let replacement = match self.rng.random_range(0..6) {
                0 => Vec::new(),
                1 => vec![self.rng.random()],
                2 => Vec::from_iter(valid.choose(&mut self.rng).copied()),
                3 => bytes[start..end].repeat(*[2, 20, 300].choose(&mut self.rng).unwrap()),
                _ => self.awkward.choose(&mut self.rng).unwrap().as_bytes().to_vec(),
            };
            bytes.splice(start..end, replacement);
        }
        bytes
    }

    fn text(&mut self, valid: &[impl AsRef<str>]) -> String {
        let valid = valid.choose(&mut self.rng).unwrap().as_ref();
        String::from_utf8_lossy(&self.mutate(valid.as_bytes())).into()
    }
}

#[test]
fn no_position_turn_token_or_database_url_causes_a_panic() {
    let mut fuzzer = Fuzzer::new();
    let positions = [format!("{START_POSITION} PNN"), "r3k2r/P7/8/3pP3/8/8/7p/R3K2R w KQkq d6 99 60 PRK".into()];
    let keys = Keys::new(&[SECRET]).unwrap();
    let token = keys.sign("seat", &[]);
    let mut still_valid = 0;
    for _ in 0..fuzzer.cases * 20 {
        if let Ok(position) = fuzzer.text(&positions).parse::<Position>() {
            still_valid += 1;
            assert_eq!(position.to_string().parse::<Position>().unwrap().to_string(), position.to_string());
            position.has_legal_turn();
            let turn = fuzzer.text(&["e2e4 g1f3 b1c3", "e5d6 e1g1", "a7a8q a1a7 e1e2"]);
            _ = position.play(&Vec::from_iter(turn.split(' ')));
        }
        let forged = fuzzer.text(&[&token]);
        assert_eq!(keys.verify("seat", &[], &forged), forged == token, "{forged}");
        _ = Target::parse(&fuzzer.text(&["postgres://me:word@one:5432,[::1]/db?sslmode=prefer&connect_timeout=2"]));
    }
    assert!(still_valid > fuzzer.cases / 2);
}

async fn assert_unharmed(database: &Database, node: &Node) {
    let log = node.log();
    let faults: Vec<_> = log.lines().filter(|line| line.contains("\"ERROR\"") || line.contains("panicked")).collect();
    assert_eq!(faults, [""; 0]);
    assert_invariants(database).await;
}

#[tokio::test]
async fn no_socket_frame_causes_a_fault() {
    let (database, node) = support::start().await;
    load_dice(&database, &[KNIGHTS]).await;
    let mut fuzzer = Fuzzer::new();
    let frames = [
        json!({ "SubmitSeed": { "seed": White.seed() } }),
        json!({ "SubmitTurn": { "moves": ["g1f3", "f3g5", "b1c3"], "offerDraw": true } }),
        json!({ "ArmDrawOffer": { "armed": true } }),
        json!({ "RespondDraw": { "accept": false } }),
    ]
    .map(|frame| frame.to_string());

    for round in 0..fuzzer.cases / 20 {
        let game = Game::create(&node).await;
        let _table = if round % 2 == 0 { Some(game.begin(&node).await) } else { None };
        for _ in 0..10 {
            let mut socket = Socket::open(&node, &game.socket_path(White)).await;
            socket.expect("Snapshot").await;
            socket.send_raw(Message::text(fuzzer.text(&frames))).await;
            socket.close().await;
        }
    }
    assert_unharmed(&database, &node).await;
}

/// A request line, the headers worth mutating, and a body. `$id` becomes a new id each time.
type Template = [String; 3];

async fn templates(party: &Party) -> Vec<Template> {
    let (game, view) = (Game::finished(&party.node).await, party.view(0).await);
    let (id, room, invite) = (&game.id, &party.room, text(&view["invite"]));
    let guest = format!("cookie: other=1; {}", party.people[0].cookie);
    let admin = format!("cookie: {}", party.database.account_with_role("Fuzzer", "admin").await.cookie);
    party.database.account("A worthy rival").await;
    let seat = format!("x-rematch-seat-token: {}\r\nx-forwarded-for: [2001:db8::1]:80, 127.0.0.1", game.token(White));
    let new_game = json!({ "white": Uuid::new_v4(), "black": Uuid::new_v4(), "timeControl": fischer(300, 3) });
    let answer = json!({ "commandId": "$id", "stageId": view["match"]["stageId"], "answer": "a guess of some length" });
    let profile = json!({ "commandId": "$id", "alias": "A name of some length" });
    let catalog =
        "category,prompt,answer,alternatives,hint1,hint2,hint3\nSky,Sun,\"Moon\",Luna|'=Orb,Night,Tide,Full\n";
    [
        ["POST /games", &admin, &new_game.to_string()],
        [&format!("POST /games/{id}/rematch"), &seat, r#"{"requestId":"$id","action":"propose"}"#],
        [&format!("GET /games/{id}/rematch"), &seat, ""],
        ["POST /lobby/seeks", &admin, &json!({ "rated": true, "timeControl": fischer(300, 3) }).to_string()],
        ["POST /challenges", &admin, r#"{"requestId":"$id","nickname":"A worthy rival","rated":false}"#],
        ["POST /wordpairs/rooms", &guest, r#"{"commandId":"$id","capacity":4,"discoverable":true}"#],
        ["POST /wordpairs/join", &guest, &format!(r#"{{"commandId":"$id","code":"{}"}}"#, party.code)],
        [&format!("GET /wordpairs/invitation?invite={invite}"), &guest, ""],
        [&format!("POST /wordpairs/rooms/{room}/answers"), &guest, &answer.to_string()],
        [&format!("GET /wordpairs/rooms/{room}/events"), &format!("{guest}\r\nlast-event-id: 3"), ""],
        ["PATCH /wordpairs/profile", &guest, &profile.to_string()],
        ["POST /wordpairs/moderation/import?commandId=$id&dryRun=true", &admin, catalog],
    ]
    .map(|template| template.map(str::to_owned))
    .into()
}

/// The template with one of its parts mutated, framed so that the node never waits for more.
fn request(fuzzer: &mut Fuzzer, template: &Template) -> Vec<u8> {
    let id = Uuid::from_u128(fuzzer.rng.random()).to_string();
    let mut parts = template.each_ref().map(|part| part.replace("$id", &id).into_bytes());
    let chosen = *if parts[2].is_empty() { &[0, 1][..] } else { &[0, 1, 2, 2, 2, 2] }.choose(&mut fuzzer.rng).unwrap();
    parts[chosen] = fuzzer.mutate(&parts[chosen]);
    let [line, headers, body] = parts;
    let content_type = if template[0].contains("import") { "text/csv" } else { "application/json" };
    let framing = format!(
        " HTTP/1.1\r\nhost: x\r\norigin: {ORIGIN}\r\nx-dicechess-csrf: 1\r\ncontent-type: {content_type}\r\n\
         content-length: {}\r\n",
        body.len()
    );
    [line, framing.into(), headers, b"\r\n\r\n".into(), body].concat()
}

async fn status_of(node: &Node, request: &[u8]) -> u16 {
    let (mut stream, mut opening) = (TcpStream::connect(&node.address).await.unwrap(), [0; "HTTP/1.1 200".len()]);
    _ = stream.write_all(request).await;
    let read = timeout(PATIENCE, stream.read_exact(&mut opening)).await;
    let status = String::from_utf8_lossy(&opening[9..]).parse().ok().filter(|status| *status < 500);
    status.unwrap_or_else(|| panic!("{read:?}, {} to {}", opening.escape_ascii(), request.escape_ascii()))
}

#[tokio::test]
async fn no_request_gets_a_5xx() {
    let database = Database::new().await;
    let node = Node::start_with(&database, &[("REVANCHE_TRUSTED_PROXIES", "127.0.0.1")]).await;
    let party = Party::gather_on(database, node, 2, json!({ "capacity": 2 })).await;
    party.start_match().await;
    party.choose().await;
    let (mut fuzzer, templates) = (Fuzzer::new(), templates(&party).await);

    let requests = templates.iter().cycle().take(fuzzer.cases * 3).map(|template| request(&mut fuzzer, template));
    let sent = stream::iter(requests).map(async |request| status_of(&party.node, &request).await);
    let statuses: Vec<_> = sent.buffered(4).collect().await;
    for (place, template) in templates.iter().enumerate() {
        let mut own = statuses.iter().skip(place).step_by(templates.len());
        assert!(own.any(|status| [200, 201, 409].contains(status)), "no {} came past its parser", template[0]);
    }
    assert_unharmed(&party.database, &party.node).await;
}
