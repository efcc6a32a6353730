use serde_json::{Value, json};

use crate::support::{Database, Node, Socket, chess::*, start, text};

/// A game against the bot. Both of its `tokens` are the person's.
async fn against_the_bot(db: &Database, node: &Node, person: Seat, time_control: Value) -> Game {
    db.fix_draws(person as u32).await;
    let created = node.post("/games/bot").json(json!({ "timeControl": time_control })).await.expect(201);
    assert_eq!(created["seat"], person);
    Game { id: text(&created["gameId"]), tokens: Seat::BOTH.map(|_| text(&created["token"])) }
}

async fn sit_down(node: &Node, game: &Game, seat: Seat) -> Socket {
    let mut socket = game.connect(node, seat).await;
    socket.send(json!({ "SubmitSeed": { "seed": seat.seed() } })).await;
    socket
}

/// White's first turn, with knights, commits with no socket there to hear of it.
async fn play_unheard(db: &Database, game: &Game) {
    let after = "rnbqkbnr/pppppppp/8/8/8/2N5/PPPPPPPP/R1BQKBNR b KQkq - 3 1";
    db.run(&format!(
        "select api.submit_turn(g.id, 'White', chess.dfen(g), '{{b1c3, c3b1, b1c3}}', '{after}', false, false)
         from chess.games g where g.id = '{}'",
        game.id
    ))
    .await;
}

#[tokio::test]
async fn one_person_plays_a_whole_casual_game_in_either_colour_and_gets_no_rematch() {
    let (db, node) = start().await;
    for (person, bots_side) in [(White, "black"), (Black, "white")] {
        let game = against_the_bot(&db, &node, person, fischer(300, 3)).await;
        let mut socket = sit_down(&node, &game, person).await;
        let ended = loop {
            match next_event(&mut socket).await {
                (kind, ended) if kind == "GameEnded" => break ended,
                (kind, roll) if kind == "DiceRolled" && roll["seat"] == person => {
                    if let Some(moves) = choose(&roll, |gain| gain) {
                        socket.send(json!({ "SubmitTurn": { "moves": moves } })).await;
                    }
                }
                (kind, fields) => assert_ne!(kind, "Rejected", "{fields}"),
            }
        };
        assert_eq!(ended["clientSeeds"][bots_side], format!("{}:{:?}", game.id, person.other()));
        let state = game.state(&node).await;
        assert_eq!(state["players"][bots_side], json!({ "kind": "Bot", "name": "House bot" }));
        assert_eq!(state["rated"], false);
        assert_eq!(game.act(&node, person, "propose").await.refusal(), (410, "rematch_closed"));
        assert_eq!(game.continuation(&node).await.ok()["phase"], "closed");
    }
}

#[tokio::test]
async fn the_bot_takes_the_king_when_it_can() {
    let (db, node) = start().await;
    load_dice(&db, &[KNIGHTS]).await;
    let game = against_the_bot(&db, &node, Black, unlimited()).await;
    db.run("update chess.games set fen = '4k3/8/8/8/q7/2N5/8/4K3 w - - 0 1'").await;
    let mut socket = sit_down(&node, &game, Black).await;
    assert_eq!(socket.until("GameEnded").await["over"], win(White, "KingCaptured"));
}

#[tokio::test]
async fn the_bot_plays_each_roll_once_however_many_nodes_meet_it() {
    let (db, node) = start().await;
    let other = Node::start(&db).await;
    load_dice(&db, &[KNIGHTS]).await;
    let game = against_the_bot(&db, &node, Black, unlimited()).await;
    let mut spectators = [game.watch(&other).await, game.watch(&other).await, game.watch(&node).await];
    let _person = sit_down(&node, &game, Black).await;
    for spectator in &mut spectators {
        assert_eq!(spectator.until("TurnPlayed").await["seat"], White);
        assert_eq!(spectator.expect("DiceRolled").await["seat"], Black);
    }
    assert_eq!(db.count("chess.turns").await, 1);
    assert_eq!(db.count("core.events where kind = 'Rejected'").await, 0);
}

#[tokio::test]
async fn the_bot_declines_a_draw_unless_it_has_fewer_pieces() {
    let (db, node) = start().await;
    load_dice(&db, &[KNIGHTS]).await;
    for (board, answer) in [("1n2k3/8/8/8/8/8/8/1N2K3", "DrawDeclined"), ("1n2k3/8/8/8/8/8/7P/1N2K3", "GameEnded")] {
        let game = against_the_bot(&db, &node, White, unlimited()).await;
        db.run(&format!("update chess.games set fen = '{board} w - - 0 1' where id = '{}'", game.id)).await;
        let mut socket = sit_down(&node, &game, White).await;
        socket.until("DiceRolled").await;
        socket.send(json!({ "SubmitTurn": { "moves": ["b1c3", "c3b1", "b1a3"], "offerDraw": true } })).await;
        socket.until("DrawOffered").await;
        let fields = socket.expect(answer).await;
        if answer == "GameEnded" {
            assert_eq!(fields["over"], no_winner("Draw"));
        } else {
            assert_eq!(socket.until("TurnPlayed").await["seat"], Black);
        }
    }
}

#[tokio::test]
async fn the_bot_loses_no_time_while_the_persons_socket_is_down() {
    let (db, node) = start().await;
    load_dice(&db, &[KNIGHTS]).await;
    let (resumed, abandoned) = (
        against_the_bot(&db, &node, White, sudden_death(5)).await,
        against_the_bot(&db, &node, White, per_move(1)).await,
    );
    for game in [&resumed, &abandoned] {
        let mut socket = sit_down(&node, game, White).await;
        socket.until("DiceRolled").await;
        socket.close().await;
        play_unheard(&db, game).await;
    }
    db.advance_seconds(29).await;

    let other = Node::start(&db).await;
    let mut socket = resumed.connect(&other, White).await;
    assert_eq!(socket.until("TurnPlayed").await["seat"], Black);
    assert_eq!(socket.expect("DiceRolled").await["clocks"]["black"], 5000);
    db.advance_seconds(1).await;
    assert_eq!(abandoned.over(&node).await, win(Black, "Resign"));
}

#[tokio::test]
async fn after_an_outage_the_game_goes_on_as_soon_as_the_person_is_back() {
    let (db, mut node) = start().await;
    load_dice(&db, &[KNIGHTS]).await;
    let game = against_the_bot(&db, &node, White, per_move(1)).await;
    let mut socket = sit_down(&node, &game, White).await;
    socket.until("DiceRolled").await;
    socket.close().await;
    play_unheard(&db, &game).await;

    let node = node.restart(&db, 100).await;
    db.advance_seconds(100).await;
    assert_eq!(game.connect(&node, White).await.until("TurnPlayed").await["seat"], Black);
    assert_eq!(game.state(&node).await["pausedUntil"], Value::Null);
}

#[tokio::test]
async fn a_game_that_the_person_never_opens_is_aborted() {
    let (db, node) = start().await;
    let game = against_the_bot(&db, &node, White, unlimited()).await;
    db.advance_seconds(30).await;
    assert_eq!(game.over(&node).await, no_winner("Aborted"));
}

#[tokio::test]
async fn a_bot_game_needs_the_csrf_header_and_an_admissible_time_control() {
    let (db, node) = start().await;
    let ada = db.account("Ada").await;
    let create = |body| node.post("/games/bot").by(&ada).json(body);
    assert_eq!(create(json!({})).without("x-dicechess-csrf").await.refusal(), (403, "forbidden"));
    assert_eq!(create(json!({ "timeControl": sudden_death(0) })).await.refusal(), (400, "invalid_request"));
    let created = create(json!({})).await.expect(201);
    assert_eq!(node.get("/games/mine").by(&ada).await.ok()["games"][0]["seat"], created["seat"]);
}
