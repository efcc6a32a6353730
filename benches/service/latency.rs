//! Latency: alone, beside held locks, and from a commit to another node's subscriber.

use std::time::SystemTime;

use futures_util::future::join_all;
use revanche::Seat;
use tokio::time::Instant;

use crate::{
    load::{Connection, Load, Until, get},
    rates::Work,
    rematches::{self, Poll},
    report::{Target::AtMost, line, medians, quantile},
    rig::{Rig, game_id},
};

/// The two nodes take turns request by request, so that the machine's moods touch both alike.
pub async fn alone(rig: &Rig) {
    const REQUESTS: usize = 2000;
    let nodes = [rig.another_node(&[]).await, rig.another_node(&[("REVANCHE_MAX_BATCH", "1")]).await];
    let median_of_each = async |requests: Vec<String>| {
        let mut connections = join_all(nodes.iter().map(|node| Connection::open(&node.address))).await;
        let mut times = [Vec::new(), Vec::new()];
        for (number, request) in requests.iter().enumerate() {
            let start = Instant::now();
            connections[number % 2].ask(request, "\"offered\"").await;
            times[number % 2].push(start.elapsed().as_secs_f64() * 1000.0);
        }
        times.map(|times| quantile(times, 0.5))
    };
    let [poll, plain_poll, command, plain_command] = medians(async || {
        let polled = median_of_each(Poll::Private.requests(rig, rig.open_offers(REQUESTS).await)).await;
        let propose = |game| rematches::command(rig, game, Seat::White, "propose");
        let proposed = median_of_each(rig.finished_games(REQUESTS).await.map(propose).collect()).await;
        rig.settle().await;
        [polled[0], polled[1], proposed[0], proposed[1]]
    })
    .await;
    for (what, with, without) in [("poll", poll, plain_poll), ("command", command, plain_command)] {
        let measured = format!("median {with:.3} ms, without batching {without:.3} ms");
        line(&format!("One client alone, a {what}"), &measured, with / without, "×", AtMost(1.2));
    }
}

/// The commands are repeated proposals: each takes its offer's lock and writes a receipt.
pub async fn beside_locks(rig: &Rig) {
    const OFFERS: usize = 4000;
    const HELD_EVERY: usize = 1000;
    let holder = rig.database.connect().await;
    let p99 = async |hold: bool| {
        let games = rig.open_offers(OFFERS).await;
        let commands: Vec<_> = (0..5)
            .flat_map(|_| games.clone())
            .map(|game| rematches::command(rig, game, Seat::White, "propose"))
            .collect();
        let held: Vec<_> = games.step_by(HELD_EVERY).map(game_id).collect();
        let keep_holding = async {
            loop {
                holder.batch_execute("begin").await.unwrap();
                holder
                    .execute("select from rematch.offers where source_id = any($1) and $2 for update", &[&held, &hold])
                    .await
                    .unwrap();
                holder.batch_execute("select pg_sleep(0.1); commit").await.unwrap();
            }
        };
        let mut run = tokio::select! {
            run = Load::new(&rig.node.address, Until::Done(commands.len())).cycle(&commands, "\"offered\"") => run,
            never = keep_holding => never,
        };
        holder.batch_execute("rollback").await.unwrap();
        rig.settle().await;
        run.jobs.retain(|(number, _)| number % HELD_EVERY != 0);
        run.milliseconds(0.99)
    };
    let [free, held] = medians(async || [p99(false).await, p99(true).await]).await;
    let measured = format!("p99 of the others {held:.1} ms, unlocked {free:.1} ms");
    line("0.1% locked for 100 ms at a time", &measured, held / free, "×", AtMost(1.5));
}

/// Counted from the commit's timestamp, which PostgreSQL takes before it waits for the disk.
pub async fn to_subscriber(rig: &Rig) {
    const FOLLOWED_EVERY: usize = 8;
    let other = rig.another_node(&[]).await;
    let [pace] = medians(async || [Work::Rematches.settled_rate(rig).await / 2.0]).await;
    let [p99] = medians(async || {
        rig.settle().await;
        let games = rig.finished_games((pace * 3.0) as usize).await;
        let consents = rematches::consents(rig, games.clone());
        let followed = games.step_by(FOLLOWED_EVERY);
        let streams = join_all(followed.clone().map(|game| follow(&other.address, game))).await;

        let agree = async |connection: &mut Connection, number: usize| {
            connection.ask(&consents[number][0], "\"offered\"").await;
            connection.ask(&consents[number][1], "\"token\"").await;
        };
        let hear = async |mut stream: Connection| {
            stream.wait_for("\"matched\"").await;
            SystemTime::now()
        };
        let load = Load { pace: Some(pace), ..Load::new(&rig.node.address, Until::Done(consents.len())) };
        let (_, heard) = tokio::join!(load.run(agree), join_all(streams.into_iter().map(hear)));

        let committed = "select pg_xact_commit_timestamp(xmin) from rematch.successors where source_id = any($1) order by source_id";
        let committed = rig.sql.query(committed, &[&followed.map(game_id).collect::<Vec<_>>()]).await.unwrap();
        let delays = heard.iter().zip(committed).map(|(heard, row)| heard.duration_since(row.get(0)).unwrap());
        [quantile(delays.map(|delay| delay.as_secs_f64() * 1000.0), 0.99)]
    })
    .await;
    rig.settle().await;
    line("To a subscriber on another node", &format!("p99 at {pace:.0} rematches/s"), p99, " ms", AtMost(25.0));
}

/// An open stream of a game's continuation.
pub async fn follow(address: &str, game: usize) -> Connection {
    let mut stream = Connection::open(address).await;
    stream.write(&get(&format!("/games/{}/continuation", game_id(game)), &["accept: text/event-stream".into()])).await;
    stream.wait_for("\"phase\"").await;
    stream
}
