use std::collections::HashSet;

use futures_util::{StreamExt, future::join_all, stream};
use serde_json::Value;
use uuid::Uuid;

use crate::{
    held_commit::{HeldCommit, wait_for_a_blocked_request},
    offered_game, phase, successors,
    support::{Database, Node, chess::*, start, text},
};

async fn each<'a, T, F: Future>(items: &'a [T], work: impl FnMut(&'a T) -> F) -> Vec<F::Output> {
    stream::iter(items).map(work).buffered(32).collect().await
}

/// Two nodes, and many games that have just ended. Playing each to its end would prove nothing more here.
async fn finished_games(count: usize) -> (Database, [Node; 2], Vec<Game>) {
    let (database, node) = start().await;
    let games = each(&vec![(); count], |()| Game::create(&node)).await;
    database.run("select chess.save(chess.finish(g, 'White', 'Resign', core.now())) from chess.games g").await;
    let other_node = Node::start(&database).await;
    (database, [node, other_node], games)
}

/// Both seats propose at once, each on its own node. Then each reads how it stands.
async fn cross([one, other]: &[Node; 2], game: &Game, request_id: Uuid) -> Game {
    let (white, black) =
        tokio::join!(game.act_as(one, White, "propose", request_id), game.act_as(other, Black, "propose", request_id));
    let (white, black) = (white.ok(), black.ok());
    let settled = async |answer: Value, seat| match answer["phase"].as_str() {
        Some("matched") => answer,
        _ => game.rematch(one, seat).await.ok(),
    };
    Game::successor(&settled(white, White).await, &settled(black, Black).await)
}

#[tokio::test]
async fn a_thousand_crossed_pairs_give_a_thousand_successors_and_the_same_after_a_restart() {
    let (database, mut nodes, games) = finished_games(1_000).await;
    let request_id = Uuid::new_v4();
    let next_games = each(&games, |game| cross(&nodes, game, request_id)).await;
    assert_eq!(next_games.iter().map(|next| &next.id).collect::<HashSet<_>>().len(), 1_000);
    assert_eq!(successors(&database).await, 1_000);

    nodes[1].kill_and_wait(&database).await;
    let nodes = [nodes[0].restart(&database, 1).await, Node::start(&database).await];
    assert_eq!(each(&games, |game| cross(&nodes, game, request_id)).await, next_games);
    assert_eq!(successors(&database).await, 1_000);
}

#[tokio::test]
async fn one_seat_proposing_from_many_tabs_is_one_consent_and_accepting_from_many_is_one_game() {
    let (database, nodes, games) = finished_games(1).await;
    let repeated = Uuid::new_v4();
    let from_many_tabs = async |seat, action| {
        let id = |tab| if tab % 4 < 2 { repeated } else { Uuid::new_v4() };
        let clicks = (0..24).map(|tab| games[0].act_as(&nodes[tab % 2], seat, action, id(tab)).into_future());
        join_all(clicks).await.into_iter().map(|answer| answer.ok()).collect::<HashSet<_>>()
    };
    assert_eq!(from_many_tabs(White, "propose").await.iter().map(phase).collect::<Vec<_>>(), ["offered"]);
    assert_eq!(from_many_tabs(Black, "accept").await.iter().map(phase).collect::<Vec<_>>(), ["matched"]);
    assert_eq!(successors(&database).await, 1);
}

#[tokio::test]
async fn of_an_accept_a_decline_and_a_cancel_at_once_exactly_one_succeeds_and_decides() {
    let (database, nodes, games) = finished_games(150).await;
    let nodes = &nodes;
    let numbered: Vec<_> = games.iter().enumerate().collect();
    let outcomes = each(&numbered, async |&(number, game)| {
        game.act(&nodes[0], White, "propose").await.ok();
        let mut rivals = [
            (Black, "accept", "matched"),
            (White, "cancel", "closed cancelled"),
            (Black, "decline", "closed declined"),
        ];
        rivals.rotate_left(number % 3);
        let sent = rivals
            .iter()
            .zip(nodes.iter().cycle())
            .map(|((seat, action, _), node)| game.act(node, *seat, action).into_future());
        let answers = join_all(sent).await;

        let winners: Vec<_> = rivals.iter().zip(&answers).filter(|(_, answer)| answer.status == 200).collect();
        let [((_, _, outcome), _)] = winners[..] else { panic!("{answers:?}") };
        for answer in &answers {
            assert_eq!(phase(answer.body.get("state").unwrap_or(&answer.body)), *outcome);
        }
        *outcome
    })
    .await;
    assert_eq!(successors(&database).await, outcomes.iter().filter(|&&outcome| outcome == "matched").count() as i64);
}

#[tokio::test]
async fn an_accept_that_waits_for_the_lock_across_the_deadline_is_late() {
    let (database, node, game) = offered_game().await;
    let holder = database.connect().await;
    holder.batch_execute("begin; select from rematch.offers for update").await.unwrap();
    let (answer, ()) = tokio::join!(game.act(&node, Black, "accept"), async {
        wait_for_a_blocked_request(&database).await;
        database.advance_seconds(15).await;
        holder.batch_execute("commit").await.unwrap();
    });
    assert_eq!(answer.refusal(), (410, "rematch_closed"));
    assert_eq!(successors(&database).await, 0);
}

#[tokio::test]
async fn a_read_after_the_deadline_does_not_say_closed_while_a_timely_accept_is_committing() {
    let (database, node, game) = offered_game().await;
    let other_node = Node::start(&database).await;
    let commit = HeldCommit::arm(&database).await;
    let (accepted, (public, private, ())) = tokio::join!(game.act(&node, Black, "accept"), async {
        commit.reached().await;
        database.advance_seconds(15).await;
        tokio::join!(game.continuation(&other_node), game.rematch(&other_node, White), async {
            wait_for_a_blocked_request(&database).await;
            commit.release().await;
        })
    });
    let [accepted, public, private] = [accepted, public, private].map(|answer| answer.ok());
    assert_eq!([&accepted, &public, &private].map(phase), ["matched"; 3]);
    assert_eq!([&public["nextGameId"], &private["nextGameId"]], [&accepted["nextGameId"]; 2]);
}

#[tokio::test]
async fn a_join_racing_the_gates_deadline_gives_one_result_that_both_seats_see() {
    let (database, [node, other_node], games) = finished_games(40).await;
    let next_games = each(&games, |game| game.agree_rematch(&node)).await;
    let mut whites = each(&next_games, |next| next.connect(&node, White)).await;
    database.advance_seconds(14).await;
    let (_blacks, ()) =
        tokio::join!(each(&next_games, |next| next.connect(&other_node, Black)), database.advance_seconds(1));

    for (next, white) in next_games.iter().zip(&mut whites) {
        let (kind, _) = next_event(white).await;
        let expected = if kind == "Snapshot" { ("active", Value::Null) } else { ("aborted", win(White, "Timeout")) };
        let startup = text(&next.state(&other_node).await["rematchStartup"]["phase"]);
        assert_eq!((startup.as_str(), next.over(&other_node).await), expected);
    }
}
