use revanche::referee::{IllegalTurn, InvalidDfen, Position};

const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

fn play(dfen: &str, turn: &str) -> Result<String, IllegalTurn> {
    let moves: Vec<_> = turn.split_whitespace().collect();
    dfen.parse::<Position>().unwrap().play(&moves).map(|played| played.fen_after)
}

#[test]
fn a_pass_is_legal_only_when_a_roll_allows_no_move() {
    assert!(play(&format!("{START} BRQ"), "").is_ok());
    assert_eq!(play(&format!("{START} PRQ"), ""), Err(IllegalTurn));
    assert_eq!(play(START, ""), Err(IllegalTurn));
}

#[test]
fn a_turn_may_not_waste_a_die_that_another_turn_spends() {
    assert!(play(&format!("{START} PBB"), "e2e4 f1c4 c4b5").is_ok());
    assert_eq!(play(&format!("{START} PBB"), "e2e4 f1c4"), Err(IllegalTurn));
    assert_eq!(play(&format!("{START} PBB"), "a2a3"), Err(IllegalTurn));
}

#[test]
fn taking_the_king_ends_the_turn_with_the_same_side_to_move() {
    let dfen = "4k3/8/8/8/8/8/8/4RK2 w - - 7 9 RRK";
    assert_eq!(play(dfen, "e1e8").unwrap(), "4R3/8/8/8/8/8/8/5K2 w - - 0 9");
    assert_eq!(play(dfen, "e1e8 e8e7"), Err(IllegalTurn));
}

#[test]
fn a_promotion_names_its_piece_unless_it_takes_the_king() {
    let dfen = "3k4/4P3/8/8/8/8/8/K7 w - - 0 1 PPP";
    assert!(play(dfen, "e7e8q").is_ok());
    assert!(play(dfen, "e7d8").is_ok());
    for turn in ["e7e8", "e7e8k", "e7e8p", "e7e8Q", "e7d8q", "e7d8k", "e7e8qq"] {
        assert_eq!(play(dfen, turn), Err(IllegalTurn), "{turn}");
    }
}

#[test]
fn castling_spends_a_king_die_and_a_rook_die() {
    let board = "r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1";
    assert_eq!(play(&format!("{board} NRK"), "e1c1").unwrap(), "r3k2r/8/8/8/8/8/8/2KR3R b kq - 1 1");
    assert_eq!(play(&format!("{board} NNK"), "e1g1"), Err(IllegalTurn));
    assert_eq!(play(&format!("{board} NRK"), "e1g1 f1f2"), Err(IllegalTurn));
}

#[test]
fn a_rook_that_comes_home_has_no_right_to_castle() {
    let dfen = "4k3/8/8/8/8/8/8/R3K2R w KQ - 0 1 NRR";
    assert_eq!(play(dfen, "h1h2 h2h1").unwrap(), "4k3/8/8/8/8/8/8/R3K2R b Q - 2 1");
}

#[test]
fn each_double_push_leaves_a_target_in_file_order() {
    let after = play(&format!("{START} PPP"), "e2e4 a2a4 c2c4").unwrap();
    assert_eq!(after.split(' ').nth(3), Some("a3c3e3"));
}

#[test]
fn a_target_goes_when_a_piece_lands_on_it_even_if_the_piece_moves_on() {
    let dfen = "4k3/8/8/2Pp4/4N3/8/8/4K3 w - d6 0 5 PNN";
    assert!(play(dfen, "e4f2 f2h1 c5d6").is_ok());
    assert_eq!(play(dfen, "e4d6 d6b7 c5d6"), Err(IllegalTurn));
}

#[test]
fn a_text_that_is_no_position_says_which_part_is_wrong() {
    for (dfen, fault) in [
        ("", InvalidDfen::FieldCount),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 PPP more", InvalidDfen::FieldCount),
        ("4k3/8/8/8/8/8/4K3 w - - 0 1", InvalidDfen::Placement),
        ("4k3/8/8/8/8/8/8/4K4 w - - 0 1", InvalidDfen::Placement),
        ("4k3/8/8/8/8/8/8/3KK3 w - - 0 1", InvalidDfen::Kings),
        ("4k3/8/8/8/8/8/8/4K3 x - - 0 1", InvalidDfen::Side),
        ("4k3/8/8/8/8/8/8/4K3 w K - 0 1", InvalidDfen::Castling),
        ("4k3/8/8/8/8/8/8/4K3 w - e6 0 1", InvalidDfen::Targets),
        ("4k3/8/8/8/8/8/8/4K3 w - é6 0 1", InvalidDfen::Targets),
        ("4k3/8/8/8/8/8/8/4K3 w - - -1 1", InvalidDfen::Counter),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 ppp", InvalidDfen::Dice),
        ("4k3/8/8/8/8/8/8/4K3 w - - 0 1 PP", InvalidDfen::Dice),
    ] {
        assert_eq!(dfen.parse::<Position>(), Err(fault), "{dfen}");
    }
}
