//! Upgrades and secret rotations, one node at a time, while people play.

use std::{cell::Cell, sync::Mutex, time::Duration};

use futures_util::future::join_all;
use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    flows::assert_invariants,
    support::{
        self, Call, Database, Node, PATIENCE, SECRET,
        chess::*,
        wordpairs::{Party, command},
    },
    tools::run,
};

/// Makes the database look as if an older build had installed every function, but leaves the test its controls.
const FROM_AN_OLDER_BUILD: &str = "
    update core.definitions set source_hash = 'older' where name not in ('core.now', 'core.lease', 'core.random_below');
    update core.definitions
    set installed_hash = encode(sha256(textsend(pg_get_functiondef(signature::regprocedure))), 'hex')
    where source_hash <> 'older'";

/// Sends each attempt to the next node, until one gives an answer other than 503.
#[derive(Default)]
struct Balancer {
    nodes: Mutex<Vec<Node>>,
    turn: Cell<usize>,
    answered: Cell<usize>,
}

impl Balancer {
    async fn send(&self, call: impl Fn(&Node) -> Call) -> Value {
        let attempts = async {
            loop {
                let attempt = {
                    let nodes = self.nodes.lock().unwrap();
                    call(&nodes[self.turn.replace(self.turn.get() + 1) % nodes.len()])
                };
                match attempt.try_send().await {
                    Ok(answer) if answer.status != 503 => break answer.ok(),
                    _ => tokio::time::sleep(Duration::from_millis(20)).await,
                }
            }
        };
        let answer = tokio::time::timeout(PATIENCE, attempts).await.expect("a retried command succeeds");
        self.answered.set(self.answered.get() + 1);
        answer
    }

    async fn carry_some_load(&self) {
        let target = self.answered.get() + 30;
        support::eventually("more commands are answered", async || self.answered.get() >= target).await;
    }
}

#[tokio::test]
async fn a_migration_and_a_rolling_restart_under_load_close_no_offer_and_fail_no_command() {
    let Party { database, node, room, people, .. } = Party::gather(3, json!({ "capacity": 4 })).await;
    let games = join_all((0..6).map(|_| Game::finished(&node))).await;
    let balancer = Balancer::default();
    let second = Node::start(&database).await;
    balancer.nodes.lock().unwrap().extend([node, second]);
    let upgraded = Cell::new(false);

    let offers = join_all(games.iter().map(async |game| {
        while !upgraded.get() {
            let request = Uuid::new_v4();
            let state = balancer.send(|node| game.act_as(node, White, "propose", request)).await;
            assert_eq!(state["phase"], "offered");
        }
    }));
    let readiness = async {
        for ready in [true, false].into_iter().cycle().take_while(|_| !upgraded.get()) {
            let fields = command(json!({ "ready": ready }));
            balancer.send(|node| people[0].post(node, &format!("/rooms/{room}/ready"), fields.clone())).await;
        }
    };
    let upgrade = async {
        balancer.carry_some_load().await;
        database.run(FROM_AN_OLDER_BUILD).await;
        assert!(run("migrate", &database.url()).await.ok().contains("install   api.command_rematch"));
        for _ in 0..2 {
            balancer.carry_some_load().await;
            let mut old = balancer.nodes.lock().unwrap().remove(0);
            assert!(old.stop().await.success());
            assert!(!old.log().contains("ERROR"), "{}", old.log());
            let new = Node::start(&database).await;
            balancer.nodes.lock().unwrap().push(new);
        }
        balancer.carry_some_load().await;
        upgraded.set(true);
    };
    tokio::join!(offers, readiness, upgrade);

    for game in &games {
        assert_eq!(balancer.send(|node| game.act(node, Black, "accept")).await["phase"], "matched");
    }
    assert_eq!(database.count("inspect.outages").await, 0);
    assert_invariants(&database).await;
}

#[tokio::test]
async fn an_entry_point_that_is_gone_stays_until_the_last_node_of_its_release_stops() {
    let (database, mut node) = support::start().await;
    database
        .run(
            "create function api.retired() returns integer return 1;
             insert into core.definitions select max(id), 'api.retired', 'api.retired()', '', '' from core.releases",
        )
        .await;
    let kept = async || database.count("pg_proc where proname = 'retired'").await == 1;

    run("migrate", &database.url()).await.ok();
    assert!(kept().await);
    node.stop().await;
    run("migrate", &database.url()).await.ok();
    assert!(!kept().await);
}

#[tokio::test]
async fn a_secret_is_rotated_without_ending_a_game_or_forgetting_a_receipt() {
    const NEW_SECRET: &str = "another secret for tests, also of more than 32 bytes";
    let database = Database::new().await;
    let with = async |secret, previous| {
        Node::start_with(&database, &[("REVANCHE_SECRET", secret), ("REVANCHE_PREVIOUS_SECRET", previous)]).await
    };
    let (before, prepared) = (with(SECRET, "").await, with(SECRET, NEW_SECRET).await);
    let (rotated, after) = (with(NEW_SECRET, SECRET).await, with(NEW_SECRET, "").await);

    let game = Game::create(&before).await;
    game.begin(&rotated).await.resign(White).await;
    let request = Uuid::new_v4();
    game.act_as(&before, White, "propose", request).await.ok();
    assert_eq!(game.act_as(&rotated, White, "propose", request).await.ok()["phase"], "offered");
    assert_eq!(game.act_as(&rotated, White, "cancel", request).await.refusal(), (409, "request_id_conflict"));

    let rematch = game.agree_rematch(&rotated).await;
    Table::seed(rematch.connect(&prepared, White).await, rematch.connect(&after, Black).await).await;
    assert_eq!(game.rematch(&after, White).await.status, 403);
}
