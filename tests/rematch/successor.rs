use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{
    finished_game, offered_game,
    support::{Node, Socket, chess::*, start, text},
};

#[tokio::test]
async fn two_guests_play_a_game_and_its_rematch_while_a_spectator_follows() {
    let (database, node) = start().await;
    let spectators_node = Node::start(&database).await;
    let first = Game::create(&node).await;
    let mut spectator = first.watch(&spectators_node).await;
    let mut continuation = first.continuation(&spectators_node).events().await;
    let ended = first.begin(&node).await.play_to_the_end().await;
    assert_eq!(spectator.until("GameEnded").await, ended);

    let second = first.agree_rematch(&node).await;
    let link = continuation.until(|state| state["phase"] == "matched").await;
    let path = format!("/games/{}/ws?mode=spectator", text(&link["nextGameId"]));
    let mut spectator = Socket::open(&spectators_node, &path).await;
    assert_eq!(spectator.expect("Snapshot").await["state"]["rematchStartup"]["phase"], "awaiting_joins");
    let ended_again = second.begin(&node).await.play_to_the_end().await;
    assert_eq!(spectator.until("GameEnded").await, ended_again);

    for (game, ended) in [(first, ended), (second, ended_again)] {
        assert_eq!(node.get(&game.path("/history")).await.ok()["fairness"]["seed"], ended["seed"]);
    }
}

#[tokio::test]
async fn the_draw_keeps_or_swaps_the_colours_and_is_made_once() {
    let (database, node) = start().await;
    for (draw, white_plays) in [(0, White), (1, Black), (1, Black), (0, White)] {
        let game = Game::finished(&node).await;
        database.fix_draws(1 - draw).await;
        game.act(&node, Black, "propose").await.ok();
        database.fix_draws(draw).await;
        assert_eq!(game.act(&node, White, "accept").await.ok()["join"]["seat"], white_plays);

        database.fix_draws(1 - draw).await;
        assert_eq!(game.act(&node, White, "accept").await.ok()["join"]["seat"], white_plays);
        assert_eq!(game.rematch(&node, Black).await.ok()["join"]["seat"], white_plays.other());
    }
}

#[tokio::test]
async fn three_rematches_in_a_row_keep_the_settings_and_start_afresh() {
    let (database, node) = start().await;
    load_dice(&database, &[KNIGHTS]).await;
    let mut commits = HashSet::new();
    for time_control in every_time_control() {
        let mut game = Game::create_with(&node, time_control.clone()).await;
        let full_clocks = game.state(&node).await["clocks"].clone();
        for _ in 0..4 {
            let state = game.state(&node).await;
            assert_eq!(json!([state["timeControl"], state["rated"]]), json!([time_control, false]));
            assert!(commits.insert(text(&state["commit"])));
            let mut table = game.begin(&node).await;
            assert_eq!((table.mover(), &table.roll["clocks"]), (White, &full_clocks));
            assert_eq!(table.roll["dfen"], format!("{START_POSITION} NNN"));

            database.advance_seconds(9).await;
            table.hand_over().await;
            table.resign(Black).await;
            let settings = game.rematch(&node, White).await.ok()["settings"].clone();
            assert_eq!(settings, json!({ "timeControl": time_control, "rated": false, "mode": "classic" }));
            game = game.agree_rematch(&node).await;
        }
    }
}

#[tokio::test]
async fn a_viewer_who_missed_two_rematches_finds_the_newest_game_by_the_links() {
    let (database, mut node, first) = finished_game().await;
    let second = first.agree_rematch(&node).await;
    second.begin(&node).await.resign(Black).await;
    let third = second.agree_rematch(&node).await;
    let _table = third.begin(&node).await;
    let node = node.restart(&database, 7 * 24 * 3_600).await;

    let mut chain = vec![first.id];
    loop {
        let link = node.get(&format!("/games/{}/continuation", chain.last().unwrap())).await.ok();
        let Value::String(next) = &link["nextGameId"] else { break assert_eq!(link["phase"], "waiting") };
        chain.push(next.clone());
    }
    assert_eq!(chain[1..], [second.id, third.id]);
}

#[tokio::test]
async fn a_token_opens_its_own_game_and_no_other_in_the_chain() {
    let (_database, node, game) = finished_game().await;
    let next = game.agree_rematch(&node).await;
    for seat in Seat::BOTH {
        let with_old_token = next.path(&format!("/ws?token={}", game.token(seat)));
        assert_eq!(Socket::try_open(&node.address, &with_old_token, &[]).await.err(), Some(403));
        assert_eq!(game.rematch(&node, seat).seat_token(next.token(seat)).await.refusal(), (403, "not_participant"));
    }
}

#[tokio::test]
async fn no_token_reaches_the_other_seat_the_public_or_the_log() {
    let (database, node, game) = offered_game().await;
    database.fix_draws(0).await;
    let accepted = game.act(&node, Black, "accept").await.text;
    let next = game.agree_rematch(&node).await;
    let mut spectator = Socket::open(&node, &next.path("/ws?mode=spectator")).await;
    let mut public = spectator.expect("Snapshot").await.to_string();
    let _table = next.begin(&node).await;
    public += &spectator.expect("Snapshot").await.to_string();
    for call in [game.continuation(&node), node.get(&next.path("")), node.get(&game.path("/history"))] {
        public += &call.await.text;
    }
    public += &node.log();

    for seat in Seat::BOTH {
        let seen = game.rematch(&node, seat).await.text + &game.act(&node, seat, "cancel").await.text;
        assert_eq!(seen.matches(next.token(seat)).count(), 2);
        assert!(!seen.contains(next.token(seat.other())));
        for token in [game.token(seat), next.token(seat)] {
            assert!(!public.contains(token));
        }
    }
    assert!(!accepted.contains(next.token(White)));
}

#[tokio::test]
async fn the_constraints_refuse_a_second_successor_whatever_a_function_does() {
    let (database, node, game) = finished_game().await;
    game.agree_rematch(&node).await;
    let second = "select rematch.match(o, core.now()) from rematch.offers o";
    let error = database.connect().await.batch_execute(second).await.unwrap_err();
    assert_eq!(error.as_db_error().unwrap().constraint(), Some("one_successor_per_source"));
}
