//! The views and checks for a DBA, read as `revanche_inspector`.

use serde_json::{Value, json};
use tokio_postgres::Client;

use crate::{
    flows::{play_a_rematch, play_both_games},
    support::{self, Database, chess::*, wordpairs::Party},
};

pub async fn inspector(database: &Database) -> Client {
    let session = database.connect().await;
    session.batch_execute("set role revanche_inspector").await.unwrap();
    session
}

/// The rows of a query, each as an array.
async fn look(database: &Database, columns: &str, source: &str) -> Value {
    let query = format!("select to_json(array(select json_build_array({columns}) from inspect.{source}))");
    inspector(database).await.query_one(&query, &[]).await.unwrap().get(0)
}

#[tokio::test]
async fn the_views_show_chains_offers_and_rooms() {
    let Party { database, node, room, .. } = Party::playing(2).await;
    let (first, second) = play_a_rematch(&node).await;
    let third = second.agree_rematch(&node).await;
    third.begin(&node).await.resign(White).await;
    third.act(&node, Black, "propose").await.ok();
    database.advance_seconds(5).await;

    assert_eq!(
        look(&database, "root_id, rematch_number, game_id, winner", "rematch_chains order by rematch_number").await,
        json!([[first.id, 1, second.id, "White"], [first.id, 2, third.id, "Black"]])
    );
    assert_eq!(
        look(&database, "source_id, phase, initiator, time_left", "open_offers").await,
        json!([[third.id, "offered", "Black", "00:00:10"]])
    );
    assert_eq!(look(&database, "count(*)", "games where termination = 'Resign'").await, json!([[3]]));
    assert_eq!(look(&database, "id, status, player_count, round", "rooms").await, json!([[room, "playing", 2, 1]]));
}

#[tokio::test]
async fn the_views_show_an_outage_a_lagging_node_and_a_stuck_deadline() {
    let (database, mut node) = support::start().await;
    let node = node.restart(&database, 7).await;
    assert_eq!(look(&database, "duration", "outages").await, json!([["00:00:07"]]));
    assert_eq!(look(&database, "id, alive", "nodes order by id").await, json!([[1, false], [2, true]]));

    let game = Game::finished(&node).await;
    game.act(&node, White, "propose").await.ok();
    assert_eq!(look(&database, "node_id, events, lag", "event_lag").await, json!([[2, 0, "00:00:00"]]));
    database.disable_sweep().await;
    database.advance_seconds(20).await;
    assert_eq!(
        look(&database, "aggregate_id, overdue_by", "overdue_deadlines where handler = 'rematch.wake'").await,
        json!([[game.id, "00:00:05"]])
    );

    database.run("create or replace function api.renew_lease(node_id integer) returns bigint return 60000").await;
    database.run("update core.nodes set seen_at = seen_at - interval '1 minute'").await;
    assert_eq!(look(&database, "events > 0, lag", "event_lag").await, json!([[true, "00:00:20"]]));
}

/// Each kind of damage, and the invariant that must report it.
const DAMAGE: [(&str, &str); 18] = [
    ("delete from core.deadlines", "the sweep wakes an aggregate by its deadline"),
    ("delete from core.events where sequence = 2", "an aggregate's events run without a gap up to its version"),
    ("delete from chess.seats where seat = 'Black'", "a game has two seats"),
    ("delete from chess.turns", "a game has one turn for each past roll"),
    ("update chess.turns set fen_after = 'x'", "a game stands where its last turn left it"),
    ("insert into chess.sockets select id, id, 'White', 1 from chess.games", "an ended game holds no socket"),
    ("delete from chess.rating_changes", "a game has a rating change exactly when it was rated and played out"),
    ("update chess.ratings set wins = wins * 2", "a rating counts each rated game once"),
    ("delete from rematch.successors", "an offer has a successor exactly when it is matched"),
    ("update chess.games set termination = 'Aborted', winner = null", "only a game that was played out has an offer"),
    ("update chess.games set origin = 'rematch'", "a game has a source exactly when it is a rematch"),
    ("update chess.games set rated = origin = 'rematch'", "a rematch keeps the conditions of its first game"),
    ("update rematch.offers set white = black", "a rematch seats the two who agreed to it"),
    ("update lobby.rooms set observer_count = 1", "a room counts its members rightly"),
    ("update lobby.members set seat = seat + 1", "seats run from 1 without a gap"),
    ("delete from match.matches", "a room that plays or has finished has a match"),
    ("delete from match.solves where round = 1", "a player's points are those of their solves"),
    ("update match.records set matches = matches + 1", "a lifetime record counts each finished match once"),
];

#[tokio::test]
async fn each_invariant_reports_its_own_kind_of_damage() {
    let (database, node) = support::start().await;
    let mut party = play_both_games(database, node).await;
    party.node.kill().await;
    let session = party.database.connect().await;
    for (damage, invariant) in DAMAGE {
        session.batch_execute(&format!("begin; {damage}; set local role revanche_inspector")).await.expect(damage);
        let reported =
            session.query("select from inspect.check_invariants() where invariant = $1", &[&invariant]).await;
        assert!(!reported.unwrap().is_empty(), "{damage} went unnoticed");
        session.batch_execute("rollback").await.unwrap();
    }
}
