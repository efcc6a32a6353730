use revanche::referee::Position;
use serde::Deserialize;
use serde_json::Value;
use sha2::{Digest, Sha256};

#[derive(Deserialize)]
struct Vectors {
    positions: Vec<Vector>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Vector {
    dfen: String,
    turn_count: usize,
    turns_sha256: String,
    samples: Vec<Sample>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sample {
    moves: Vec<String>,
    fen_after: String,
}

fn vectors() -> impl Iterator<Item = (Position, Vector)> {
    let vectors: Vectors = serde_json::from_str(include_str!("../../fixtures/dice-chess-vectors.json")).unwrap();
    assert_eq!(vectors.positions.len(), 134);
    vectors.positions.into_iter().map(|vector| (vector.dfen.parse().unwrap(), vector))
}

fn digest(mut turns: Vec<String>) -> String {
    turns.sort();
    hex::encode(Sha256::digest(turns.join("\n")))
}

/// The turns that a client reads from the wire's tree.
fn paths(tree: &Value) -> Vec<String> {
    let branches = tree.as_object().unwrap().iter();
    branches
        .flat_map(|(first, rest)| match paths(rest) {
            tails if tails.is_empty() => vec![first.clone()],
            tails => tails.iter().map(|tail| format!("{first} {tail}")).collect(),
        })
        .collect()
}

#[test]
fn every_position_has_exactly_the_listed_turns() {
    for (position, vector) in vectors() {
        let tree = position.legal_turns();
        assert_eq!(tree.count(), vector.turn_count, "{}", vector.dfen);
        assert_eq!(position.has_legal_turn(), vector.turn_count > 0, "{}", vector.dfen);
        let turns = tree.turns().map(|turn| turn.to_string()).collect();
        assert_eq!(digest(turns), vector.turns_sha256, "{}", vector.dfen);
    }
}

#[test]
fn the_json_of_every_tree_holds_exactly_the_listed_turns() {
    for (position, vector) in vectors() {
        let tree = serde_json::from_str(&position.legal_turns().to_json()).unwrap();
        assert_eq!(digest(paths(&tree)), vector.turns_sha256, "{}", vector.dfen);
    }
}

#[test]
fn every_sample_turn_leaves_the_listed_position() {
    for (position, vector) in vectors() {
        for sample in vector.samples {
            let played = position.play(&sample.moves).unwrap_or_else(|_| panic!("{} {:?}", vector.dfen, sample.moves));
            assert_eq!(played.fen_after, sample.fen_after, "{} {:?}", vector.dfen, sample.moves);
            let placement = sample.fen_after.split(' ').next().unwrap();
            assert_eq!(played.king_captured, placement.matches(['k', 'K']).count() == 1);
        }
    }
}

#[test]
fn every_position_prints_as_it_was_read() {
    for (position, vector) in vectors() {
        assert_eq!(position.to_string(), vector.dfen);
    }
}

#[test]
fn a_tree_is_inline_up_to_the_limit_and_no_further() {
    for (position, vector) in vectors().filter(|(_, vector)| (1..5_000).contains(&vector.turn_count)) {
        assert_eq!(position.inline_tree(vector.turn_count), Some(position.legal_turns().to_json()));
        assert_eq!(position.inline_tree(vector.turn_count - 1), None);
    }
}
