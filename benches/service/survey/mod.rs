//! One client's wait for each route, command and sweep, with little data and with much.

mod accounts;
mod chess;
mod commands;
mod content;
mod sweeps;
mod wordpairs;

use std::time::Instant;

use serde_json::{Value, json};
use uuid::Uuid;

use crate::{
    load::{Connection, get, mutation},
    report::quantile,
    rig::Rig,
    wordpairs::cookie,
};

const REPEATS: usize = 7;
/// Each repeat has players of its own, because challenges, answers and nominations are limited.
const PLAYERS_PER_REPEAT: usize = 30;
/// Their time is the identity provider's. The call that ends them is timed in SQL.
const UNTIMED: [&str; 2] = ["GET /auth/login", "GET /auth/callback"];

struct Size {
    first_player: usize,
    pairs: usize,
    rematches: usize,
    /// How many things a sweep finds due.
    due: usize,
}

const SMALL: Size = Size { first_player: 100, pairs: 100, rematches: 2, due: 10 };
const LARGE: Size = Size { first_player: 1000, pairs: 100_000, rematches: 1000, due: 1000 };

pub async fn run(stored: &Rig) {
    let rig = &stored.sibling(100).await;
    rig.run(include_str!("data.sql")).await;
    let small = Survey::take(rig, SMALL).await;
    eprintln!("Loading a million profiles");
    rig.run("call bench.enlarge()").await;
    // Nothing that was just loaded may time out under the measurements.
    rig.settle().await;
    rig.run("vacuum analyze").await;
    let large = Survey::take(rig, LARGE).await;

    println!("{:<80}{:>10}{:>10}", "Milliseconds", "small", "large");
    for ((what, small), (_, large)) in small.into_iter().zip(large) {
        println!("{what:<80}{:>10.2}{:>10.2}", quantile(small, 0.5), quantile(large, 0.5));
    }
}

struct Survey<'a> {
    rig: &'a Rig,
    size: Size,
    times: Vec<(String, Vec<f64>)>,
}

impl<'a> Survey<'a> {
    async fn take(rig: &'a Rig, size: Size) -> Vec<(String, Vec<f64>)> {
        let mut survey = Self { rig, size, times: Vec::new() };
        survey.commands().await;
        survey.files().await;
        for repeat in 0..REPEATS {
            let player = survey.size.first_player + repeat * PLAYERS_PER_REPEAT;
            survey.accounts(player).await;
            survey.chess(player).await;
            survey.wordpairs(player).await;
            survey.content(player).await;
        }
        survey.chain().await;
        survey.sweeps().await;
        survey.assert_every_route_is_timed().await;
        survey.times
    }

    async fn assert_every_route_is_timed(&mut self) {
        let description = self.read("/openapi.json", &[], 0).await;
        let shape = |route: &str| fill(route.split(['?', ',']).next().unwrap(), &["{}"; 2]);
        let timed: Vec<_> = self.times.iter().map(|(what, _)| shape(what)).chain(UNTIMED.map(shape)).collect();
        for (path, methods) in description["paths"].as_object().unwrap() {
            for method in ["get", "post", "patch", "delete"].into_iter().filter(|method| methods[method].is_object()) {
                let route = format!("{} {path}", method.to_uppercase());
                assert!(timed.contains(&shape(&route)), "the survey does not time {route}");
            }
        }
    }

    async fn time<T>(&mut self, what: &str, work: impl Future<Output = T>) -> T {
        let start = Instant::now();
        let outcome = work.await;
        let took = start.elapsed().as_secs_f64() * 1000.0;
        match self.times.iter_mut().find(|(known, _)| known == what) {
            Some((_, times)) => times.push(took),
            None => self.times.push((what.into(), vec![took])),
        }
        outcome
    }

    async fn ask(&mut self, what: &str, request: String) -> Value {
        let mut connection = Connection::open(&self.rig.node.address).await;
        serde_json::from_str(self.time(what, connection.ask(&request, "")).await).unwrap_or_default()
    }

    async fn read(&mut self, route: &str, values: &[&str], player: usize) -> Value {
        self.ask(&format!("GET {route}"), get(&fill(route, values), &[cookie(player)])).await
    }

    /// `route` starts with its method.
    async fn send(&mut self, route: &str, values: &[&str], player: usize, body: Value) -> Value {
        self.ask(route, mutation(&fill(route, values), &[cookie(player)], &body.to_string())).await
    }

    async fn command(&mut self, route: &str, values: &[&str], player: usize, mut body: Value) -> Value {
        body["commandId"] = json!(Uuid::new_v4());
        self.send(route, values, player, body).await
    }

    async fn value(&self, expression: &str) -> String {
        self.rig.database.value(&format!("select ({expression})::text"), &[]).await
    }
}

/// Puts `values`, in order, in the places of a route's parameters.
fn fill(route: &str, values: &[&str]) -> String {
    let parts = route.split(['{', '}']).enumerate();
    parts.map(|(place, part)| if place % 2 == 0 { part } else { values[place / 2] }).collect()
}
