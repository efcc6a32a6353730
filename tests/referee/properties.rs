use proptest::{
    prelude::*,
    sample::{Index, select},
    test_runner::RngSeed,
};
use revanche::referee::{Piece, Position, Turn};
use std::collections::HashSet;

fn dice() -> impl Strategy<Value = [Piece; 3]> {
    prop::array::uniform3(select(&Piece::ALL[..]))
}

/// A position that random play reaches with both kings still on the board, and a roll on it.
fn position() -> impl Strategy<Value = Position> {
    (prop::collection::vec((dice(), any::<Index>()), 0..30), dice()).prop_map(|(game, last)| {
        let mut position: Position = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1".parse().unwrap();
        for (dice, choice) in game {
            let rolled = position.with_dice(dice);
            let tree = rolled.legal_turns();
            let turn = tree.turns().nth(choice.index(tree.count().max(1)));
            let played = rolled.play(&turn.map_or(vec![], |turn| turn.to_uci())).unwrap();
            if !played.king_captured {
                position = played.fen_after.parse().unwrap();
            }
        }
        position.with_dice(last)
    })
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

proptest! {
    #![proptest_config(seeded(96))]

    /// Near misses are made from the tree's own micro-moves: cut short, reordered, and mixed between turns.
    #[test]
    fn a_turn_is_accepted_exactly_when_it_is_in_the_tree(
        position in position(),
        picks in prop::collection::vec(any::<(Index, Index)>(), 20),
    ) {
        let turns: Vec<_> = position.legal_turns().turns().map(|turn| turn.to_uci()).collect();
        prop_assert_eq!(position.play(&[""; 0]).is_ok(), turns.is_empty());
        let legal: HashSet<_> = turns.iter().collect();
        prop_assert_eq!(legal.len(), turns.len());
        for (one, other) in picks.iter().take(turns.len()).map(|(a, b)| (a.get(&turns), b.get(&turns))) {
            let mut tries = vec![one.iter().rev().cloned().collect()];
            for cut in 1..=one.len() {
                tries.push(one[..cut].to_vec());
                tries.push([&one[..cut], &other[other.len() - 1..]].concat());
            }
            for moves in tries {
                prop_assert_eq!(position.play(&moves).is_ok(), legal.contains(&moves), "{} {:?}", position, moves);
            }
        }
    }

    #[test]
    fn the_position_after_a_turn_reads_back_from_its_text(position in position()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        let turns: Vec<Turn> = position.legal_turns().turns().collect();
        for turn in turns.iter().step_by(turns.len() / 50 + 1) {
            let text = position.after_turn(turn).unwrap().to_string();
            prop_assert_eq!(&text, &position.play(&turn.to_uci()).unwrap().fen_after);
            prop_assert_eq!(text.parse::<Position>().unwrap().to_string(), text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(4_000))]

    #[test]
    fn a_damaged_dfen_is_refused_or_is_a_position_that_can_be_played(
        edits in prop::collection::vec((any::<Index>(), "[pnbrqkPNBRQKa-hw0-9/ é♞-]{0,2}"), 1..4),
    ) {
        let mut letters: Vec<_> = "r3k2r/1P6/8/1pPp4/8/8/6p1/R3K2R w KQkq b6d6 0 5 PRK".chars().collect();
        for (at, replacement) in edits {
            let at = at.index(letters.len());
            letters.splice(at..=at, replacement.chars());
        }
        if let Ok(position) = String::from_iter(letters).parse::<Position>() {
            prop_assert_eq!(position.to_string().parse(), Ok(position));
            for turn in position.legal_turns().turns().step_by(97) {
                prop_assert!(position.after_turn(&turn).is_ok());
            }
        }
    }

    #[test]
    fn text_that_is_no_micro_move_is_an_illegal_turn(text in "(e7e8)?\\PC{0,6}") {
        let position: Position = "k7/4P3/8/8/8/8/8/K7 w - - 0 1 PPP".parse().unwrap();
        let legal = ["e7e8n", "e7e8b", "e7e8r", "e7e8q"].contains(&text.as_str());
        prop_assert_eq!(position.play(&[text]).is_ok(), legal);
    }
}
