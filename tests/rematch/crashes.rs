use uuid::Uuid;

use crate::{
    finished_game,
    held_commit::{HeldCommit, wait_for_a_blocked_request},
    offered_game, phase, second, successors,
    support::{Database, Node, chess::*, eventually, text},
};

/// Black accepts, and the node is killed when all is written but not yet committed.
async fn kill_during_accept<'a>(database: &'a Database, node: &mut Node, game: &Game, id: Uuid) -> HeldCommit<'a> {
    let commit = HeldCommit::arm(database).await;
    let (answer, ()) = tokio::join!(game.act_as(node, Black, "accept", id).try_send(), async {
        commit.reached().await;
        node.kill_and_wait(database).await;
    });
    assert!(answer.is_err());
    commit
}

#[tokio::test]
async fn a_failed_write_leaves_the_offer_open_and_the_same_request_succeeds_later() {
    let (database, node, game) = offered_game().await;
    let (commit, id) = (HeldCommit::arm(&database).await, Uuid::new_v4());
    commit.fail().await;
    assert_eq!(game.act_as(&node, Black, "accept", id).await.refusal(), (503, "temporarily_unavailable"));
    assert_eq!(phase(&game.rematch(&node, Black).await.ok()), "offered");
    assert_eq!(successors(&database).await, 0);

    commit.release().await;
    assert_eq!(phase(&game.act_as(&node, Black, "accept", id).await.ok()), "matched");
    assert_eq!(successors(&database).await, 1);
}

#[tokio::test]
async fn nobody_learns_of_a_successor_before_its_commit() {
    let (database, node, game) = offered_game().await;
    let other_node = Node::start(&database).await;
    let commit = HeldCommit::arm(&database).await;
    let (accepted, ()) = tokio::join!(game.act(&node, Black, "accept"), async {
        commit.reached().await;
        assert_eq!(phase(&game.rematch(&other_node, White).await.ok()), "offered");
        commit.release().await;
    });
    other_node.get(&format!("/games/{}", text(&accepted.ok()["nextGameId"]))).await.ok();
}

#[tokio::test]
async fn a_node_killed_before_the_commit_leaves_no_game_and_the_offer_closes_for_good() {
    let (database, mut node, game) = offered_game().await;
    let id = Uuid::new_v4();
    kill_during_accept(&database, &mut node, &game, id).await.fail().await;

    let node = Node::start(&database).await;
    assert_eq!(phase(&game.act_as(&node, Black, "accept", id).await.expect(410)["state"]), "closed restart");
    assert_eq!(successors(&database).await, 0);
}

#[tokio::test]
async fn a_node_killed_at_a_commit_that_succeeds_leaves_the_one_successor_which_is_aborted() {
    let (database, mut node, game) = offered_game().await;
    let id = Uuid::new_v4();
    kill_during_accept(&database, &mut node, &game, id).await.release().await;
    eventually("the commit is through", async || database.count("rematch.successors").await == 1).await;

    let node = Node::start(&database).await;
    let retried = game.act_as(&node, Black, "accept", id).await.ok();
    let next = Game::successor(&retried, &game.rematch(&node, White).await.ok());
    assert_eq!(next.over(&node).await, no_winner("Aborted"));
    assert_eq!(successors(&database).await, 1);
}

#[tokio::test]
async fn a_commit_that_outlives_its_node_wins_over_the_next_nodes_recovery() {
    let (database, mut node, game) = offered_game().await;
    let commit = kill_during_accept(&database, &mut node, &game, Uuid::new_v4()).await;

    let node = Node::start(&database).await;
    let (state, ()) = tokio::join!(game.rematch(&node, White), async {
        wait_for_a_blocked_request(&database).await;
        commit.release().await;
    });
    let next = Game::successor(&state.ok(), &game.rematch(&node, Black).await.ok());
    assert_eq!(next.over(&node).await, no_winner("Aborted"));
}

#[tokio::test]
async fn an_accept_whose_caller_hangs_up_still_commits_and_a_retry_gets_that_game() {
    let (database, node, game) = offered_game().await;
    let (commit, id) = (HeldCommit::arm(&database).await, Uuid::new_v4());
    database.fix_draws(1).await;
    tokio::select! {
        answer = game.act_as(&node, Black, "accept", id) => panic!("answered before the commit: {answer:?}"),
        () = commit.reached() => {}
    }
    database.fix_draws(0).await;
    commit.release().await;

    let retried = game.act_as(&node, Black, "accept", id).await.ok();
    assert_eq!(retried["join"]["seat"], White);
    Game::successor(&retried, &game.rematch(&node, White).await.ok()).begin(&node).await;
    assert_eq!(successors(&database).await, 1);
}

#[tokio::test]
async fn a_503_for_a_slow_commit_does_not_mean_that_it_failed() {
    let (database, _node, game) = offered_game().await;
    let impatient = Node::start_with(&database, &[("REVANCHE_DATABASE_TIMEOUT_MS", "1800")]).await;
    let (commit, id) = (HeldCommit::arm(&database).await, Uuid::new_v4());
    assert_eq!(game.act_as(&impatient, Black, "accept", id).await.refusal(), (503, "temporarily_unavailable"));
    commit.release().await;

    eventually("the retry is answered", async || game.act_as(&impatient, Black, "accept", id).await.status == 200)
        .await;
    assert_eq!(successors(&database).await, 1);
}

#[tokio::test]
async fn an_outage_closes_an_open_offer_before_the_first_request_though_no_sweep_runs() {
    let (database, mut node, game) = offered_game().await;
    database.disable_sweep().await;
    let watched = Game::finished(&node).await;
    watched.act(&node, Black, "propose").await.ok();
    let node = node.restart(&database, 0).await;
    assert_eq!(phase(&game.rematch(&node, Black).await.ok()), "closed restart");
    assert_eq!(phase(&watched.continuation(&node).await.ok()), "closed");
}

#[tokio::test]
async fn a_clean_stop_of_the_only_node_is_an_outage_too() {
    let (database, mut node, game) = offered_game().await;
    assert!(node.stop().await.success());
    assert_eq!(phase(&game.rematch(&Node::start(&database).await, Black).await.ok()), "closed restart");
}

#[tokio::test]
async fn a_restart_of_the_database_is_an_outage() {
    let database = Database::in_own_cluster().await;
    let node = Node::start(&database).await;
    let (offered, matched) = (Game::finished(&node).await, Game::finished(&node).await);
    offered.act(&node, White, "propose").await.ok();
    let next = matched.agree_rematch(&node).await;

    database.cluster.crash();
    database.cluster.restart().unwrap();
    eventually("the node serves again", async || offered.rematch(&node, Black).await.status == 200).await;
    assert_eq!(phase(&offered.rematch(&node, Black).await.ok()), "closed restart");
    assert_eq!(matched.continuation(&node).await.ok()["nextGameId"], next.id);
    assert_eq!(next.over(&node).await, no_winner("Aborted"));
}

#[tokio::test]
async fn an_untouched_opportunity_keeps_its_deadline_through_an_outage() {
    let (database, mut node, looked_at) = finished_game().await;
    looked_at.rematch(&node, White).await.ok();
    let unseen = Game::finished(&node).await;
    let node = node.restart(&database, 10).await;
    for game in [looked_at, unseen] {
        assert_eq!(game.rematch(&node, White).await.ok()["deadlineAt"], second(15));
        game.agree_rematch(&node).await.begin(&node).await;
    }
}

#[tokio::test]
async fn an_offer_that_ran_out_before_the_outage_closes_as_expired() {
    let (database, mut node, game) = offered_game().await;
    database.disable_sweep().await;
    database.advance_seconds(15).await;
    assert_eq!(phase(&game.rematch(&node.restart(&database, 1).await, White).await.ok()), "closed expired");
}

#[tokio::test]
async fn an_offer_stays_open_when_its_node_dies_and_another_is_alive() {
    let (database, mut node, game) = offered_game().await;
    let other_node = Node::start(&database).await;
    let replacement = node.restart(&database, 5).await;
    assert_eq!(phase(&game.rematch(&other_node, Black).await.ok()), "offered");
    game.agree_rematch(&replacement).await.begin(&other_node).await;
}
