use serde_json::{Value, json};

use crate::{
    loaded_game, running_game,
    support::{Database, Node, Socket, chess::*, start, text},
};

/// A game whose first roll finds this position, after this many rolls.
async fn game_from(fen: &str, rolls_so_far: u32, dice: [i16; 3]) -> (Database, Node, Game, Table) {
    let (database, node) = start().await;
    load_dice(&database, &[dice]).await;
    let game = Game::create(&node).await;
    database.run(&format!("update chess.games set fen = '{fen}', roll_number = {rolls_so_far}")).await;
    let table = game.begin(&node).await;
    (database, node, game, table)
}

fn count_turns(tree: &Value) -> usize {
    tree.as_object().unwrap().values().map(|rest| count_turns(rest).max(1)).sum()
}

#[tokio::test]
async fn a_spectator_on_another_node_hears_a_whole_game_in_order_and_history_agrees() {
    let (database, node) = start().await;
    let other_node = Node::start(&database).await;
    let game = Game::create(&node).await;
    let mut spectator = game.watch(&other_node).await;
    let mut table = Table::seed(game.connect(&node, White).await, game.connect(&other_node, Black).await).await;
    let ended = table.play_to_the_end().await;

    let opening = spectator.expect("Snapshot").await;
    assert_eq!(opening["state"]["begun"], true);
    let (mut version, mut dice, mut turns) = (opening["v"].as_u64().unwrap(), Value::Null, Vec::new());
    while let Some((kind, event)) = spectator.next_or_end().await {
        version += 1;
        assert_eq!(event["v"], version);
        match kind.as_str() {
            "DiceRolled" => dice = event["dice"].clone(),
            "TurnPlayed" => turns.push(json!({
                "turnNumber": turns.len() + 1, "activeColor": event["seat"], "dice": dice,
                "moves": event["moves"], "fenAfter": event["fenAfter"],
            })),
            _ => assert_eq!(event, ended),
        }
    }
    assert_eq!(ended["v"], version);
    assert_eq!(spectator.closed_with.unwrap().0, 1000);

    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!((&history["turns"], &history["initialDfen"]), (&json!(turns), &json!(START_POSITION)));
}

#[tokio::test]
async fn taking_the_king_is_a_turn_and_then_the_end_and_the_sockets_close() {
    let (database, node, game, mut table) = running_game().await;
    table.submit(&["b1c3", "c3b5", "b5c7"], false).await;
    table.expect("TurnPlayed").await;
    table.expect("DiceRolled").await;
    table.hand_over().await;
    assert_eq!(node.get(&game.path("/history")).await.status, 404);

    database.advance_seconds(7).await;
    table.submit(&["c7e8"], true).await;
    let played = table.expect("TurnPlayed").await;
    assert_eq!(table.expect("GameEnded").await["over"], win(White, "KingCaptured"));
    assert!(text(&played["fenAfter"]).contains(" w "));
    for seat in Seat::BOTH {
        assert_eq!(table[seat].end().await.unwrap().0, 1000);
    }

    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!((&history["result"], &history["termination"]), (&json!(1), &json!("king_captured")));
    assert_eq!(history["finishedAt"], database.now().await);
    let state = game.state(&node).await;
    assert_eq!((&state["dfen"], &state["dicePending"]), (&played["fenAfter"], &json!(false)));
}

#[tokio::test]
async fn resigning_loses_whoever_has_the_turn() {
    let (_database, node, game, mut table) = running_game().await;
    assert_eq!(table.resign(Black).await["over"], win(White, "Resign"));
    assert_eq!(node.get(&game.path("/history")).await.ok()["termination"], "resign");
}

#[tokio::test]
async fn a_roll_with_no_legal_turn_is_passed_by_the_server() {
    let (_database, _node, _game, mut table) = loaded_game(fischer(300, 3), &[PASS, PASS, KNIGHTS]).await;
    assert_eq!((&table.roll["dice"], &table.roll["legalMoves"]), (&json!(PASS), &json!({})));
    assert_eq!(table.roll["dfen"], format!("{START_POSITION} BQK"));
    for seat in Seat::BOTH {
        let pass = table.expect("TurnPlayed").await;
        assert_eq!((&pass["seat"], &pass["moves"]), (&json!(seat), &json!([])));
        assert_eq!(table.expect("DiceRolled").await["seat"], seat.other());
    }
}

#[tokio::test]
async fn an_illegal_turn_is_rejected_under_a_new_version_and_the_roll_stands() {
    let (_database, node, game, mut table) = running_game().await;
    let mut version = table.roll["v"].as_u64().unwrap();
    let four = ["b1c3", "c3b1", "b1c3", "c3b1"];
    for moves in [&["e2e4"][..], &["b1c3"], &[], &four, &["b1c3", "c3b5", "nonsense\0"]] {
        table.submit(moves, false).await;
        version += 1;
        assert_eq!(table.expect("Rejected").await, json!({ "v": version, "seat": "White", "reason": "illegal turn" }));
    }
    assert_eq!(game.state(&node).await["dfen"], table.roll["dfen"]);
    assert_eq!(table.play_quietly(false).await["v"], version + 1);
}

#[tokio::test]
async fn a_seat_cannot_play_the_other_seats_turn() {
    let (_database, _node, _game, mut table) = running_game().await;
    table[Black].send(json!({ "SubmitTurn": { "moves": ["b1c3", "c3b5", "b5c7"] } })).await;
    let rejected = table.expect("Rejected").await;
    assert_eq!((&rejected["seat"], &rejected["reason"]), (&json!("Black"), &json!("not your turn")));
}

#[tokio::test]
async fn one_turn_sent_from_two_tabs_on_two_nodes_is_played_once() {
    let (database, _node, game, mut table) = running_game().await;
    let other_node = Node::start(&database).await;
    let mut other_tab = game.connect(&other_node, White).await;
    let turn = json!({ "SubmitTurn": { "moves": ["b1c3", "c3b5", "b5c7"] } });
    tokio::join!(table[White].send(turn.clone()), other_tab.send(turn.clone()));

    table.expect("TurnPlayed").await;
    table.expect("DiceRolled").await;
    assert_eq!(table.expect("Rejected").await["reason"], "not your turn");
    assert_eq!(database.count("chess.turns").await, 1);
}

#[tokio::test]
async fn nobody_hears_of_a_turn_whose_commit_fails() {
    let (database, node, game, mut table) = running_game().await;
    let mut spectator = game.watch(&node).await;
    database
        .run(
            "create function test.fail() returns trigger language plpgsql as $$ begin raise 'the disk is full'; end $$;
             create constraint trigger at_commit after insert on chess.turns deferrable initially deferred
             for each row execute function test.fail()",
        )
        .await;
    table.submit(&["b1c3", "c3b5", "b5c7"], false).await;
    while let Some((kind, _)) = table[White].next_or_end().await {
        assert_eq!(kind, "DrawOfferArmed");
    }
    assert_eq!(game.state(&node).await["version"], table.roll["v"]);

    table[Black].send(json!({ "Resign": {} })).await;
    spectator.expect("GameEnded").await;
}

#[tokio::test]
async fn a_late_socket_gets_the_turns_so_far_and_the_pending_roll() {
    let (_database, node, game, mut table) = running_game().await;
    let played = table.play_quietly(false).await;
    let roll = table.expect("DiceRolled").await;

    let snapshot = Socket::open(&node, &game.path("/ws")).await.expect("Snapshot").await;
    let turn = json!({ "seat": "White", "dice": KNIGHTS, "moves": played["moves"], "fenAfter": played["fenAfter"] });
    assert_eq!((&snapshot["v"], &snapshot["history"]), (&roll["v"], &json!([turn])));
    assert_eq!(snapshot["state"], game.state(&node).await);
    assert_eq!(snapshot["state"]["legalMoves"], roll["legalMoves"]);
    // The others get no snapshot, which would erase a half-entered turn.
    table.play_quietly(false).await;
}

#[tokio::test]
async fn a_finished_game_answers_a_socket_with_its_snapshot_and_closes() {
    let (_database, node) = start().await;
    let game = Game::finished(&node).await;
    let mut socket = Socket::open(&node, &game.socket_path(White)).await;
    assert_eq!(socket.expect("Snapshot").await["state"]["status"]["Ended"]["over"], win(Black, "Resign"));
    assert_eq!(socket.end().await.unwrap().0, 1000);
}

#[tokio::test]
async fn a_small_tree_comes_inline_and_from_its_route_alike() {
    let (_database, node, game, table) = loaded_game(unlimited(), &[[4, 1, 2]]).await;
    let moves = node.get(&game.path("/moves")).await.ok();
    let roll = &table.roll;
    assert_eq!(
        moves,
        json!({ "version": roll["v"], "dfen": roll["dfen"], "dicePending": true, "legalMoves": roll["legalMoves"] })
    );
    assert_eq!(count_turns(&roll["legalMoves"]), 234);
}

#[tokio::test]
async fn a_tree_of_more_than_a_thousand_turns_comes_only_from_its_route() {
    let (_database, node, game, mut table) = loaded_game(unlimited(), &[[1, 1, 1]]).await;
    assert_eq!((&table.roll["legalMoves"], &game.state(&node).await["legalMoves"]), (&Value::Null, &Value::Null));
    assert_eq!(count_turns(&node.get(&game.path("/moves")).await.ok()["legalMoves"]), 3376);

    table.resign(White).await;
    let moves = node.get(&game.path("/moves")).await.ok();
    assert_eq!((&moves["dicePending"], &moves["legalMoves"]), (&json!(false), &json!({})));
}

#[tokio::test]
async fn a_turn_that_ends_a_hundred_quiet_micro_moves_draws_the_game() {
    let (_database, node, game, mut table) = game_from("1n2k3/8/8/8/8/8/8/1N2K3 w - - 98 60", 0, [2, 1, 1]).await;
    assert!(text(&table.hand_over().await["dfen"]).contains(" 99 "));
    table.play_quietly(false).await;
    assert_eq!(table.expect("GameEnded").await["over"], no_winner("Draw"));
    let history = node.get(&game.path("/history")).await.ok();
    assert_eq!((&history["result"], &history["termination"]), (&json!(0), &json!("draw_agreement")));
}

#[tokio::test]
async fn the_five_thousandth_roll_is_the_last() {
    let (_database, _node, _game, mut table) = game_from(START_POSITION, 4998, KNIGHTS).await;
    table.hand_over().await;
    table.play_quietly(false).await;
    assert_eq!(table.expect("GameEnded").await["over"], no_winner("Draw"));
}
