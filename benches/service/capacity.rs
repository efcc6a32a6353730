//! Many things at once: deadlines, and open connections.

use std::time::{Duration, SystemTime};

use futures_util::{StreamExt, stream};
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::time::{Instant, sleep};

use crate::{
    latency::follow,
    load::{CONNECTIONS, Load, Until},
    rematches::Poll,
    report::{Target::AtMost, line, medians},
    rig::{Rig, resident_megabytes},
    turns::seat_games,
};

const MANY: usize = 10_000;
const POLLS_PER_SECOND: f64 = 500.0;

pub async fn deadlines(rig: &Rig) {
    let [seconds, p99] = medians(async || {
        rig.settle().await;
        let timed_out = "chess.games where rated and termination = 'Timeout'";
        let before = rig.count(timed_out).await;
        let first_due: SystemTime =
            rig.sql.query_one(&format!("select bench.run_down_clocks({MANY})"), &[]).await.unwrap().get(0);
        let polls = Poll::Private.requests(rig, rig.open_offers(1000).await);
        sleep(first_due.duration_since(SystemTime::now()).expect("the games were ready in time")).await;

        let start = Instant::now();
        let swept = async {
            let left =
                "(select from core.deadlines where due_at < core.now() + interval '1 s' order by due_at limit 1) d";
            while rig.count(left).await > 0 {
                sleep(Duration::from_millis(25)).await;
            }
            start.elapsed()
        };
        let load = Load {
            pace: Some(POLLS_PER_SECOND),
            ..Load::new(&rig.node.address, Until::Elapsed(Duration::from_secs(2)))
        };
        let (took, served) = tokio::join!(swept, load.cycle(&polls, "\"offered\""));
        assert_eq!(rig.count(timed_out).await - before, MANY, "every game timed out");
        [took.as_secs_f64(), served.milliseconds(0.99)]
    })
    .await;
    rig.settle().await;
    let measured = format!("from the first; p99 of {POLLS_PER_SECOND} polls/s meanwhile {p99:.1} ms");
    line("10,000 rated timeouts in one second", &measured, seconds, " s", AtMost(2.0));
}

/// Half are the seats of games, and half are event streams.
pub async fn memory(rig: &Rig) {
    let (_, most_files) = getrlimit(Resource::RLIMIT_NOFILE).unwrap();
    setrlimit(Resource::RLIMIT_NOFILE, most_files.min(4 * MANY as u64), most_files).unwrap();
    let node = rig.another_node(&[]).await;
    let idle = resident_megabytes(node.pid());

    let opening = stream::iter(0..MANY / 2).map(|game| follow(&node.address, game)).buffer_unordered(CONNECTIONS);
    let _streams: Vec<_> = opening.collect().await;
    let mut readers = tokio::task::JoinSet::new();
    for _ in 0..10 {
        for socket in seat_games(rig, &node.address, MANY / 40).await.into_iter().flat_map(|(_, sockets)| sockets) {
            readers.spawn(socket.for_each(async |_| {}));
        }
    }
    // Long enough for every game's first roll, and for pings.
    sleep(Duration::from_secs(8)).await;
    assert!(readers.try_join_next().is_none(), "every socket is still open");

    let used = resident_megabytes(node.pid());
    line(
        "10,000 open sockets and streams",
        &format!("resident, from {idle:.0} MB when idle"),
        used,
        " MB",
        AtMost(130.0),
    );
    readers.shutdown().await;
    rig.settle().await;
}
