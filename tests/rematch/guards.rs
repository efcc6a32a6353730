use reqwest::Method;
use serde_json::json;
use uuid::Uuid;

use crate::{
    finished_game, phase,
    support::{Answer, Call, Node, ORIGIN, chess::*},
};

const FOREIGN: &str = "https://play.example.com.elsewhere.example";

/// A refusal that carries nothing but its code, and that no cache may keep.
#[track_caller]
fn assert_bare_refusal(answer: Answer, status: u16, code: &str) {
    assert_eq!(answer.header("cache-control"), Some("no-store"));
    assert_eq!(answer.expect(status), json!({ "error": { "code": code } }));
}

/// A request that fails every check from this one on.
fn failing_from(check: usize, node: &Node, game: &Game) -> Call {
    let id = [String::from("game-a"), Uuid::new_v4().to_string(), game.id.clone()];
    let id = &id[usize::from(check > 0) + usize::from(check > 3)];
    let call = node.post(&format!("/games/{id}/rematch")).body("application/json", "{");
    let call = if check > 1 { call } else { call.without("x-dicechess-csrf") };
    match check {
        0..=2 => call,
        3 | 4 => call.seat_token("a guess"),
        _ => call.seat_token(game.token(White)),
    }
}

#[tokio::test]
async fn the_first_check_that_fails_gives_the_answer() {
    let (_database, node, _game) = finished_game().await;
    let running = Game::create(&node).await;
    let in_order = [
        (404, "game_not_found"),
        (403, "not_participant"),
        (401, "authentication_required"),
        (404, "game_not_found"),
        (403, "not_participant"),
        (400, "invalid_request"),
    ];
    for (check, (status, code)) in in_order.into_iter().enumerate() {
        assert_bare_refusal(failing_from(check, &node, &running).await, status, code);
    }
}

#[tokio::test]
async fn a_private_read_needs_a_token_of_this_game_in_its_header() {
    let (_database, node, game) = finished_game().await;
    let (other, path) = (Game::finished(&node).await, game.path("/rematch"));
    assert_bare_refusal(node.get(&path).await, 401, "authentication_required");
    assert_bare_refusal(node.get(&format!("{path}?token={}", game.token(White))).await, 401, "authentication_required");
    assert_bare_refusal(node.get(&path).seat_token(other.token(White)).await, 403, "not_participant");
}

#[tokio::test]
async fn a_game_that_does_not_exist_or_is_not_named_canonically_is_not_found() {
    let (_database, node, game) = finished_game().await;
    for id in [Uuid::new_v4().to_string(), game.id.replace('-', ""), format!("urn:uuid:{}", game.id)] {
        for route in ["rematch", "continuation"] {
            let answer = node.get(&format!("/games/{id}/{route}")).seat_token(game.token(White)).await;
            assert_bare_refusal(answer, 404, "game_not_found");
        }
    }
}

#[tokio::test]
async fn a_command_needs_the_exact_origin_and_the_csrf_header() {
    let (_database, node, game) = finished_game().await;
    let propose = || game.act(&node, White, "propose");
    let origins = [FOREIGN, "http://play.example.com", "https://play.example.com/", "null", ""];
    let others =
        [propose().without("origin"), propose().without("x-dicechess-csrf"), propose().header("x-dicechess-csrf", "0")];
    for call in origins.map(|origin| propose().header("origin", origin)).into_iter().chain(others) {
        assert_bare_refusal(call.await, 403, "not_participant");
    }
    assert_eq!(phase(&game.rematch(&node, White).await.ok()), "available");
}

#[tokio::test]
async fn with_no_allowed_origins_reads_work_commands_are_refused_and_the_log_warns() {
    let (database, _node, game) = finished_game().await;
    let node = Node::start_with(&database, &[("PLAY_CORS_ORIGINS", "")]).await;
    game.rematch(&node, White).await.ok();
    assert_bare_refusal(game.act(&node, White, "propose").await, 403, "not_participant");
    assert!(node.log().lines().any(|line| line.contains("WARN") && line.contains("PLAY_CORS_ORIGINS")));
}

#[tokio::test]
async fn a_body_has_exactly_a_canonical_request_id_and_an_action() {
    let (_database, node, game) = finished_game().await;
    let id = Uuid::new_v4();
    let bodies = [
        json!({ "action": "propose" }),
        json!({ "requestId": id }),
        json!({ "requestId": id, "action": "propose", "seat": "Black" }),
        json!({ "requestId": id, "action": "Propose" }),
        json!({ "requestId": id, "action": { "propose": null } }),
        json!({ "requestId": id, "action": null }),
        json!({ "requestId": id.simple().to_string(), "action": "propose" }),
        json!({ "requestId": id.braced().to_string(), "action": "propose" }),
        json!({ "requestId": id.as_bytes(), "action": "propose" }),
        json!([id, "propose"]),
    ];
    let twice = format!(r#"{{"requestId":"{id}","action":"cancel","action":"propose"}}"#);
    for body in bodies.map(|body| body.to_string()).into_iter().chain([twice, String::new()]) {
        let answer = game.act(&node, White, "propose").body("application/json", body.clone()).await;
        assert_eq!(answer.refusal(), (400, "invalid_request"), "{body}");
    }
    assert_eq!(phase(&game.rematch(&node, White).await.ok()), "available");
    game.act_as(&node, White, "propose", id).await.ok();
}

#[tokio::test]
async fn a_body_is_json_by_its_content_type_and_at_most_one_kibibyte() {
    let (_database, node, game) = finished_game().await;
    let body = json!({ "requestId": Uuid::new_v4(), "action": "propose" }).to_string();
    let send = |content_type, length| game.act(&node, White, "propose").body(content_type, format!("{body:length$}"));
    assert_bare_refusal(send("text/plain", 0).await, 400, "invalid_request");
    assert_bare_refusal(send("application/json", 1025).await, 400, "invalid_request");
    send("application/json; charset=utf-8", 1024).await.ok();
}

#[tokio::test]
async fn every_answer_is_uncacheable_and_readable_by_the_allowed_origin_alone() {
    let (_database, node, game) = finished_game().await;
    for (origin, allowed) in [(ORIGIN, Some(ORIGIN)), (FOREIGN, None)] {
        let commands = [game.act(&node, White, "accept"), game.act(&node, Black, "propose")];
        let reads = [game.rematch(&node, White), game.continuation(&node), node.get("/games/game-a/rematch")];
        for call in commands.into_iter().chain(reads) {
            let answer = call.header("origin", origin).await;
            assert_eq!(answer.header("cache-control"), Some("no-store"));
            assert_eq!(answer.header("access-control-allow-origin"), allowed);
            assert!(allowed.is_none() || answer.header("access-control-allow-credentials") == Some("true"));
        }
    }
}

#[tokio::test]
async fn a_preflight_needs_no_credential_and_spends_no_rate() {
    let (database, _node, game) = finished_game().await;
    let limits = [("REVANCHE_READS_PER_MINUTE", "1"), ("REVANCHE_MUTATIONS_PER_MINUTE", "1")];
    let node = Node::start_with(&database, &limits).await;
    for (origin, allowed) in [(ORIGIN, Some(ORIGIN)), (FOREIGN, None)] {
        let preflight = node.bare(Method::OPTIONS, &game.path("/rematch")).header("origin", origin);
        let answer = preflight.header("access-control-request-method", "POST").await;
        assert!(answer.status < 300);
        assert_eq!(answer.header("access-control-allow-origin"), allowed);
        for header in ["content-type", "x-dicechess-csrf", "x-rematch-seat-token"] {
            assert!(answer.header("access-control-allow-headers").unwrap().contains(header));
        }
    }
    game.rematch(&node, White).await.ok();
    game.act(&node, White, "propose").await.ok();
}
