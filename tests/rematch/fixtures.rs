//! The story that `fixtures/rematch-v1` tells, played on a running node.

use std::collections::BTreeSet;

use serde_json::Value;

use crate::support::{Node, assert_schema, chess::*, start, text};

const DIRECTORY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/fixtures/rematch-v1");

/// The examples that have yet to be compared with an answer.
struct Unseen(BTreeSet<String>);

impl Unseen {
    fn all() -> Self {
        Self(
            std::fs::read_dir(DIRECTORY)
                .unwrap()
                .map(|file| file.unwrap().file_name().into_string().unwrap())
                .collect(),
        )
    }

    fn take(&mut self, name: &str) -> Value {
        let file = format!("{name}.json");
        self.0.remove(&file);
        serde_json::from_str(&std::fs::read_to_string(format!("{DIRECTORY}/{file}")).unwrap()).unwrap()
    }

    /// Ids and tokens differ from run to run, so the example's stand in for them.
    #[track_caller]
    fn check(&mut self, name: &str, mut answer: Value) {
        let example = self.take(name);
        for pointer in ["/sourceGameId", "/state/sourceGameId", "/nextGameId", "/join/token"] {
            if let (Some(real), Some(synthetic)) = (answer.pointer_mut(pointer), example.pointer(pointer)) {
                *real = synthetic.clone();
            }
        }
        assert_eq!(answer, example, "{name}");
    }
}

async fn startup(node: &Node, game: &Game) -> Value {
    game.state(node).await["rematchStartup"].clone()
}

#[tokio::test]
async fn every_wire_example_is_what_the_node_sends() {
    let (database, node) = start().await;
    let mut unseen = Unseen::all();
    database.fix_draws(0).await;
    unseen.check("public-running", Game::create(&node).await.continuation(&node).await.ok());
    let [game, declined, deserted] =
        [Game::finished(&node).await, Game::finished(&node).await, Game::finished(&node).await];
    unseen.check("private-available", game.rematch(&node, White).await.ok());
    unseen.check("error-invalid-transition", game.act(&node, White, "accept").await.expect(409));
    unseen.check("error-not-participant", game.rematch(&node, White).seat_token("a guess").await.expect(403));

    database.advance_seconds(14).await;
    let request = unseen.take("request");
    let propose = |game: &Game| game.act(&node, White, "propose").json(request.clone());
    for game in [&game, &declined, &deserted] {
        unseen.check("private-offered-initiator", propose(game).await.ok());
    }
    unseen.check("private-offered-recipient", game.rematch(&node, Black).await.ok());
    unseen.check("public-waiting", game.continuation(&node).await.ok());
    let reused = text(&request["requestId"]).parse().unwrap();
    unseen.check("error-request-id-conflict", game.act_as(&node, White, "cancel", reused).await.expect(409));

    database.advance_seconds(6).await;
    unseen.check("private-closed", declined.act(&node, Black, "decline").await.ok());
    unseen.check("error-rematch-closed", declined.act(&node, Black, "accept").await.expect(410));
    unseen.check("public-closed", declined.continuation(&node).await.ok());
    unseen.check("private-matched", game.act(&node, Black, "accept").await.ok());
    unseen.check("public-matched", game.continuation(&node).await.ok());

    let (next, never_joined) = (game.agree_rematch(&node).await, deserted.agree_rematch(&node).await);
    unseen.check("startup-awaiting-joins", startup(&node, &next).await);
    let _table = next.begin(&node).await;
    unseen.check("startup-active", startup(&node, &next).await);
    database.advance_seconds(15).await;
    unseen.check("startup-aborted", startup(&node, &never_joined).await);

    assert_schema("RematchState", &unseen.take("private-starting"));
    assert_eq!(unseen.0, BTreeSet::new());
}
