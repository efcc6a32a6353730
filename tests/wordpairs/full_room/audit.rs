//! Searches what was sent, logged and stored for what must not be there.

use serde::Deserialize;
use serde_json::Value;

use super::{PLAYERS, WRONG, solving_stage};
use crate::support::{Database, text, wordpairs::Party};

/// Every answer and hint starts with this, so that none can pass unseen in any field.
const MARK: &str = "hush";

pub async fn mark_the_catalog(database: &Database) {
    let pair = |n| format!("Riddles,Riddle {n},{MARK}{n}answer,,{MARK}{n}first,{MARK}{n}second,{MARK}{n}third\n");
    crate::replace_catalog(database, &String::from_iter((1..=8).map(pair))).await;
}

pub struct Secrets {
    rounds: Vec<Round>,
    invites: Vec<String>,
}

#[derive(Deserialize)]
struct Round {
    answer: String,
    hints: [String; 3],
    /// The room's version as each stage opened, and then as the round ended.
    versions: [u64; 5],
}

impl Secrets {
    pub async fn of(party: &Party) -> Self {
        let rounds = "select json_agg(json_build_object('answer', v.answer, 'hints', v.hints, 'versions', array(
                        select e.payload -> 'version' from core.events e
                        where e.kind in ('stage.started', 'round.ended') and e.payload #>> '{payload,round}' = r.round::text
                        order by e.sequence
                      )) order by r.round)
                      from match.rounds r, content.pair_version(r.pair_id, r.pair_version) v";
        let mut invites = Vec::new();
        for player in 0..PLAYERS {
            invites.push(text(&party.view(player).await["invite"]));
        }
        Self { rounds: serde_json::from_value(party.database.value(rounds, &[]).await).unwrap(), invites }
    }

    /// Each secret that is due to this player or their observer, and the version from which it is.
    fn due_to(&self, player: usize) -> Vec<(&str, u64)> {
        let mut due = Vec::new();
        for (round, number) in self.rounds.iter().zip(1..) {
            let hints = round.hints.iter().map(String::as_str).zip(round.versions[1..].iter().copied());
            due.extend(hints.take(solving_stage(player, number) - 1));
            due.push((&round.answer, round.versions[4]));
        }
        due
    }

    /// This person got every event once and in order, all the secrets due to them, and no other or earlier.
    pub fn audit(&self, who: usize, received: &[Value]) {
        let due = self.due_to(who % PLAYERS);
        let (mut told, mut versions) = (Vec::new(), Vec::new());
        for document in received {
            let (text, version) = (document.to_string(), document["version"].as_u64().unwrap());
            assert!(!text.contains(WRONG), "{who} got a guess in {text}");
            assert!(document.get("invite").is_none_or(|invite| self.invites.get(who).is_some_and(|own| invite == own)));
            for (start, _) in text.match_indices(MARK) {
                let secret = due.iter().find(|(secret, from)| text[start..].starts_with(secret) && version >= *from);
                let secret = secret.unwrap_or_else(|| panic!("{who} got a secret out of turn in {text}"));
                told.extend(document.get("sequence").map(|_| *secret));
            }
            if document["type"].as_str().is_some_and(|kind| !["hint.shown", "timers.resumed"].contains(&kind)) {
                versions.push(version);
            }
        }
        assert_eq!(told, due, "what the events told {who}");
        assert_eq!(versions, Vec::from_iter(versions[0]..=versions[versions.len() - 1]), "the versions that {who} saw");
    }
}

pub fn assert_the_log_has_no_secret(party: &Party) {
    let log = party.node.log();
    assert!(log.contains("/answers"), "the log has no trace of the match");
    for secret in [WRONG, MARK, &party.code] {
        assert!(!log.contains(secret), "the log has {secret}");
    }
}

pub async fn assert_the_dump_has_no_guess_or_invite(party: &Party) {
    let initdb = revanche::dev::postgres_binaries().unwrap().join("initdb").canonicalize().unwrap();
    let pg_dump = initdb.with_file_name("pg_dump");
    let dump =
        tokio::process::Command::new(pg_dump).arg("--data-only").arg(party.database.url()).output().await.unwrap();
    let dump = String::from_utf8(dump.stdout).unwrap();
    assert!(dump.contains("round.solved"), "the dump has no trace of the match");

    let invite = text(&party.view(0).await["invite"]);
    for secret in [WRONG, &hex::encode(WRONG), invite.split_once('.').unwrap().1] {
        assert!(!dump.contains(secret), "the dump has {secret}");
    }
}
