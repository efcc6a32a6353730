//! 25 players and 25 observers, from one address and under the default limits, through a match and into the next room.

mod audit;
mod inbox;

use futures_util::future::join_all;
use serde_json::{Value, json};

use self::inbox::Inbox;
use crate::{
    support::{
        Database, Node, text,
        wordpairs::{Party, column, command},
    },
    time_left,
};

const PLAYERS: usize = 25;
const WRONG: &str = "wrongguess";

/// The script: a player misses until this stage of a round. In a fifth of them, that is never.
fn solving_stage(player: usize, round: usize) -> usize {
    (player + round * (player / 5 + 1)) % 5 + 1
}

/// People from `PLAYERS` on each observe one of those before.
struct FullRoom {
    party: Party,
    inboxes: Vec<Inbox>,
}

impl FullRoom {
    async fn gather() -> Self {
        let database = Database::new().await;
        audit::mark_the_catalog(&database).await;
        let node = Node::start_with_default_limits(&database, &[]).await;
        let mut party = Party::gather_on(database, node, PLAYERS, json!({})).await;
        for player in 0..PLAYERS {
            party.observer_of(player).await;
        }
        let mut room = Self { inboxes: party.people.iter().map(|_| Inbox::default()).collect(), party };
        room.connect().await;
        room
    }

    async fn connect(&mut self) {
        join_all(self.inboxes.iter_mut().enumerate().map(|(who, inbox)| inbox.connect(&self.party, who))).await;
    }

    /// Every stage takes one second. `crash_in` is a round and a stage.
    async fn play(&mut self, crash_in: Option<(usize, usize)>) {
        self.party.start_match().await;
        for round in 1..=8 {
            self.party.choose().await;
            for stage in 1..=4 {
                self.party.wait(1).await;
                let answers = self.answers(round, stage).await;
                if crash_in == Some((round, stage)) {
                    self.crash_amid(&answers).await;
                }
                join_all(answers.into_iter().map(async |(who, answer)| {
                    self.inboxes[who].keep(self.party.act(who, "answers", answer).await.ok());
                }))
                .await;
            }
        }
    }

    async fn answers(&self, round: usize, stage: usize) -> Vec<(usize, Value)> {
        let (solution, view) = (self.party.solution().await, self.party.view(0).await);
        let answer = |who| if solving_stage(who, round) == stage { solution.clone() } else { format!("{WRONG} {who}") };
        (0..PLAYERS)
            .filter(|who| solving_stage(*who, round) >= stage)
            .map(|who| (who, command(json!({ "stageId": view["match"]["stageId"], "answer": answer(who) }))))
            .collect()
    }

    /// Some answers have been acknowledged, some are in flight and some unsent when the node dies for ten minutes.
    async fn crash_amid(&mut self, answers: &[(usize, Value)]) {
        let send = |(who, answer): &(usize, Value)| self.party.act(*who, "answers", answer.clone());
        let mut acknowledged = Vec::new();
        for answer in &answers[..8] {
            acknowledged.push(send(answer).await.ok());
        }
        let mut in_flight: Vec<_> = answers[8..16].iter().map(|answer| tokio::spawn(send(answer).try_send())).collect();
        let first = in_flight.remove(0).await.unwrap().unwrap().ok();
        self.party.node.kill_and_wait(&self.party.database).await;
        audit::assert_the_log_has_no_secret(&self.party);
        join_all(in_flight).await;

        self.party.wait(600).await;
        self.party.node = Node::start_with_default_limits(&self.party.database, &[]).await;
        self.connect().await;
        let view = self.party.view(0).await;
        assert_eq!((&view["match"]["stageId"], time_left(&view)), (&first["match"]["stageId"], 19_000));
        for ((who, answer), reply) in answers.iter().zip(acknowledged) {
            assert_eq!(self.party.act(*who, "answers", answer.clone()).await.ok(), reply);
        }
    }

    async fn assert_standings_follow_the_script(&self) {
        let standings = self.party.view(0).await["standings"].take();
        assert_eq!(standings.as_array().unwrap().len(), PLAYERS);
        for standing in standings.as_array().unwrap() {
            let stages = || (1..=8).map(|round| solving_stage(self.party.index_of(&standing["id"]), round) - 1);
            let total = |by_stage: [u64; 5]| json!(stages().map(|stage| by_stage[stage]).sum::<u64>());
            assert_eq!(standing["points"], total([5, 3, 2, 1, 0]));
            assert_eq!(standing["elapsedMs"], total([1_000, 2_000, 3_000, 4_000, 80_000]));
        }
    }

    async fn play_again_and_audit(mut self) {
        self.assert_standings_follow_the_script().await;
        let views = join_all((0..PLAYERS).map(|who| self.party.play_again(who))).await;
        let last = self.party.view(0).await;
        assert_eq!(column(&views.into(), "roomId"), Value::from(vec![last["nextRoomId"].clone(); PLAYERS]));

        let secrets = audit::Secrets::of(&self.party).await;
        for (who, inbox) in self.inboxes.iter().enumerate() {
            secrets.audit(who, &inbox.received_through(&last["version"]).await);
        }
        audit::assert_the_log_has_no_secret(&self.party);
        audit::assert_the_dump_has_no_guess_or_invite(&self.party).await;

        self.party.room = text(&last["nextRoomId"]);
        for player in 0..PLAYERS {
            let view = self.party.view(PLAYERS + player).await;
            assert_eq!(
                (&view["you"]["following"], &view["observerCount"]),
                (&json!(self.party.id(player)), &json!(25))
            );
        }
    }
}

#[tokio::test]
async fn fifty_people_play_a_match_and_move_on_and_none_learns_what_they_must_not() {
    let mut room = FullRoom::gather().await;
    room.play(None).await;
    room.play_again_and_audit().await;
}

#[tokio::test]
async fn a_node_killed_in_mid_stage_loses_no_score_no_time_and_no_event() {
    let mut room = FullRoom::gather().await;
    room.play(Some((4, 2))).await;
    room.play_again_and_audit().await;
}
