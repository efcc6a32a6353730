//! Polls and whole rematches, through HTTP and through pgbench.

use std::{ops::Range, time::Duration};

use revanche::Seat;
use serde_json::json;
use uuid::Uuid;

use crate::{
    load::{Connection, Load, Until, get, post},
    pgbench,
    rig::{Rig, game_id},
};

pub const POLL_SPAN: Duration = Duration::from_secs(2);
const OFFERS: usize = 4000;
const REMATCHES: usize = 3200;

#[derive(Clone, Copy, PartialEq)]
pub enum Poll {
    Private,
    Public,
}

impl Poll {
    pub fn requests(self, rig: &Rig, games: Range<usize>) -> Vec<String> {
        let request = |game| match self {
            Self::Private => get(&format!("/games/{game}/rematch"), &[seat_token(rig, game, Seat::Black)]),
            Self::Public => get(&format!("/games/{game}/continuation"), &[]),
        };
        games.map(game_id).map(request).collect()
    }

    pub fn expected(self) -> &'static str {
        if self == Self::Private { "\"offered\"" } else { "\"deadlineAt\"" }
    }

    pub async fn rate(self, rig: &Rig) -> f64 {
        let requests = self.requests(rig, rig.open_offers(OFFERS).await);
        Load::new(&rig.node.address, Until::Elapsed(POLL_SPAN)).cycle(&requests, self.expected()).await.rate()
    }

    pub async fn pgbench(self, rig: &Rig, clients: usize) -> f64 {
        let games = rig.open_offers(OFFERS).await;
        let script = match self {
            Self::Private => "select * from api.read_rematch(bench.id(:n), null, true, 'Black');",
            Self::Public => "select * from api.read_continuation(bench.id(:n));",
        };
        let rate = pgbench::rate(rig, clients, Until::Elapsed(POLL_SPAN), &games, script).await;
        assert_all(rig, &games, "offered").await;
        rate
    }
}

pub fn command(rig: &Rig, game: usize, seat: Seat, action: &str) -> String {
    let (game, body) = (game_id(game), json!({ "requestId": Uuid::new_v4(), "action": action }));
    post(&format!("/games/{game}/rematch"), &[seat_token(rig, game, seat)], &body)
}

/// The two requests of each game's rematch.
pub fn consents(rig: &Rig, games: Range<usize>) -> Vec<[String; 2]> {
    games.map(|game| [command(rig, game, Seat::White, "propose"), command(rig, game, Seat::Black, "accept")]).collect()
}

pub async fn rate(rig: &Rig) -> f64 {
    let games = rig.finished_games(REMATCHES).await;
    let consents = consents(rig, games.clone());
    let agree = async |connection: &mut Connection, number: usize| {
        connection.ask(&consents[number][0], "\"offered\"").await;
        connection.ask(&consents[number][1], "\"token\"").await;
    };
    let rate = Load::new(&rig.node.address, Until::Done(REMATCHES)).run(agree).await.rate();
    assert_all(rig, &games, "matched").await;
    rate
}

pub async fn pgbench(rig: &Rig, clients: usize) -> f64 {
    let games = rig.finished_games(REMATCHES).await;
    let call = |seat, action| {
        let arguments = format!("bench.id(:n), null, true, '{seat}', bench.id(:n), '{action}', array[bytea 'digest']");
        format!("select * from api.command_rematch({arguments});\n")
    };
    let script = call("White", "propose") + &call("Black", "accept");
    let rate = pgbench::rate(rig, clients, Until::Done(REMATCHES), &games, &script).await;
    assert_all(rig, &games, "matched").await;
    rate
}

fn seat_token(rig: &Rig, game: Uuid, seat: Seat) -> String {
    format!("x-rematch-seat-token: {}", rig.token(game, seat))
}

async fn assert_all(rig: &Rig, Range { start, end }: &Range<usize>, phase: &str) {
    let offers = format!(
        "rematch.offers where source_id >= bench.id({start}) and source_id < bench.id({end}) and phase = '{phase}'"
    );
    assert_eq!(rig.count(&offers).await, end - start, "every offer is {phase}");
}
