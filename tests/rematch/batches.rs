//! What shares a transaction shares no fate: the requests of a batch, and the deadlines of a sweep.

use serde_json::{Value, json};

use crate::support::{Database, Node, chess::*, eventually, start, text};

async fn offered_games() -> (Database, Node, Vec<Game>) {
    let ((database, node), mut games) = (start().await, Vec::new());
    for _ in 0..3 {
        let game = Game::finished(&node).await;
        game.act(&node, White, "propose").await.ok();
        games.push(game);
    }
    (database, node, games)
}

/// Sends one batch for Black as a node would. Each answer is its phase, or the SQLSTATE with which it failed.
async fn batch(database: &Database, entry_point: &str, games: &[Game]) -> Vec<String> {
    let wrapper: String = database.value("select name from core.definitions where batches = $1", &[&entry_point]).await;
    let call = |game: &Game| {
        json!({
            "game_id": game.id, "has_token": true, "token_seat": "Black",
            "request_id": game.id, "action": "decline", "digests": ["a"],
        })
    };
    let query = format!("select json_agg(coalesce(body -> 'phase', body -> 'sqlstate')) from {wrapper}($1, '1ms')");
    let answers: Vec<Value> =
        serde_json::from_value(database.value(&query, &[&Value::from_iter(games.iter().map(call))]).await).unwrap();
    answers.iter().map(text).collect()
}

async fn hold(database: &Database, game: &Game) -> tokio_postgres::Client {
    let holder = database.connect().await;
    let lock = format!("begin; select from rematch.offers where source_id = '{}' for update", game.id);
    holder.batch_execute(&lock).await.unwrap();
    holder
}

#[tokio::test]
async fn a_command_that_meets_a_lock_is_left_out_and_the_rest_of_its_batch_commits() {
    let (database, _node, games) = offered_games().await;
    let _holder = hold(&database, &games[1]).await;
    assert_eq!(batch(&database, "command_rematch", &games).await, ["closed", "55P03", "closed"]);
    assert_eq!(batch(&database, "read_rematch", &games).await, ["closed", "offered", "closed"]);
}

#[tokio::test]
async fn a_poll_that_meets_a_lock_is_left_out_and_the_rest_of_its_batch_is_answered() {
    let (database, _node, games) = offered_games().await;
    database.disable_sweep().await;
    database.advance_seconds(15).await;
    let _holder = hold(&database, &games[1]).await;
    for entry_point in ["read_continuation", "read_rematch"] {
        assert_eq!(batch(&database, entry_point, &games).await, ["closed", "55P03", "closed"]);
    }
    assert_eq!(database.count("rematch.offers where closed_reason = 'expired'").await, 2);
}

#[tokio::test]
async fn a_batch_of_polls_is_one_query_and_not_a_call_for_each() {
    let (database, _node, games) = offered_games().await;
    for (entry_point, phase) in [("read_continuation", "waiting"), ("read_rematch", "offered")] {
        database.run(&format!("drop function api.{entry_point}")).await;
        assert_eq!(batch(&database, entry_point, &games).await, [phase; 3]);
    }
}

#[tokio::test]
async fn an_offer_that_is_locked_or_fails_holds_up_no_other_in_the_sweep() {
    let (database, _node, games) = offered_games().await;
    let holder = hold(&database, &games[0]).await;
    database
        .run(&format!(
            "create or replace function rematch.wake(source_id uuid, horizon timestamptz) returns timestamptz
             language plpgsql as $$ begin
               perform rematch.catch_up(rematch.lock(source_id), horizon);
               if source_id = '{}' then raise 'broken'; end if;
               return null;
             end $$",
            games[1].id
        ))
        .await;
    let closed = async || database.count("rematch.offers where phase = 'closed'").await;

    database.advance_seconds(15).await;
    eventually("the third offer has closed", async || closed().await == 1).await;
    holder.batch_execute("commit").await.unwrap();
    eventually("the locked offer has closed", async || closed().await == 2).await;
    database.run(include_str!("../../db/functions/rematch/wake.sql")).await;
    database.run("update core.deadlines set retry_at = '-infinity'").await;
    eventually("the offer that failed has closed", async || closed().await == 3).await;
}
