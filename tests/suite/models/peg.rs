use parlour::Random;
use parlour::peg::*;
use proptest::prelude::*;

use crate::common::{games, seeded};

fn lines(game: &mut PegSolitaire, depth: usize) -> u64 {
    let jumps: Vec<Jump> = game.legal_moves().collect();
    if depth == 1 {
        return jumps.len() as u64;
    }
    let follow = |jump| {
        game.play(jump).unwrap();
        let count = lines(game, depth - 1);
        game.undo();
        count
    };
    jumps.into_iter().map(follow).sum()
}

#[test]
fn the_english_board_has_the_known_numbers_of_lines() {
    let mut game = PegSolitaire::from_type(BoardType::English);
    assert_eq!(
        (1..=7).map(|depth| lines(&mut game, depth)).collect::<Vec<_>>(),
        [4, 12, 60, 400, 2960, 24_600, 221_072]
    );
}

#[test]
fn the_boards_are_as_the_rules_draw_them() {
    let describe = |position: Position| {
        let empty = position.cells().find(|cell| cell.state == State::Empty).unwrap().hole;
        format!(
            "{} {empty} {}",
            position.holes(),
            position.goal().hole().map_or("none".into(), |goal| goal.to_string())
        )
    };
    let types: Vec<String> = BoardType::ALL.iter().map(|board| describe(board.position())).collect();
    assert_eq!(types, ["37 D3 D5", "45 E5 E5", "39 D5 D5", "33 D4 D4", "41 E5 none", "15 A1 A1"]);
    assert_eq!(
        [6, 7, 54].map(|side| describe(Shape::Square.position(side).unwrap())),
        ["36 D4 none", "49 D4 none", "2916 AB28 none"]
    );
    assert!(PegSolitaire::from_side(5).is_err());
    assert!(PegSolitaire::from_side(1001).is_err());
}

#[test]
fn games_are_compared_and_totalled() {
    let [french, english] = [BoardType::French, BoardType::English].map(PegSolitaire::from_type);
    assert!(french.has_more_pegs_than(&english));
    assert!(!english.has_more_pegs_than(&french));
    assert!(!english.has_more_pegs_than(&english));
    assert_eq!(total_pegs([&french, &english]), 68);
}

#[test]
fn every_notation_names_the_same_move() {
    let played = |board, text| {
        let mut game = PegSolitaire::from_type(board);
        game.play_text(text).unwrap();
        game.moves().iter().map(Jump::to_string).collect::<Vec<_>>().join(" ")
    };
    for text in ["D2-D4", "d2d4", "D2-D", "d2d", "D2 down", "2D-D", "2D DOWN", "1. D2 \u{2192} D4"] {
        assert_eq!(played(BoardType::English, text), "D2-D4", "{text}");
    }
    assert_eq!(played(BoardType::Triangle, "a3ur, C3 L\r\nA1-DR"), "A3-A1 C3-A3 A1-C3");
}

#[test]
fn the_first_bad_move_is_named_and_nothing_is_played() {
    let mut game = PegSolitaire::from_type(BoardType::English);
    let fault = game.play_text("D2-D4 D6-D4 nonsense").unwrap_err().to_string();
    assert_eq!(fault, "move 2 (\"D6-D4\"): D4 is not empty");
    assert_eq!(game, PegSolitaire::from_type(BoardType::English));
}

#[test]
fn a_run_of_jumps_by_one_peg_is_one_chain() {
    let mut game = PegSolitaire::from_position(Position::from_rows(Lattice::Square, &["PP.P..PP"]).unwrap());
    game.play_text("A1-C1-E1 H1-F1").unwrap();
    assert_eq!((game.moves().len(), game.chains()), (3, 2));
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn pegs_plus_taken_is_constant_and_undo_reverses(mut game in games(), seed: u64) {
        let (mut random, start) = (Random::new(seed), game.start().clone());
        let mut positions = vec![game.position().clone()];
        while game.play_random(&mut random).is_some() {
            prop_assert_eq!((game.pegs() + game.taken(), game.pegs() + game.empty()), (start.pegs(), start.holes()));
            prop_assert_eq!(game.pegs(), game.position().cells().filter(|cell| cell.state == State::Peg).count());
            positions.push(game.position().clone());
        }
        prop_assert!(game.is_over());
        for position in positions.iter().rev() {
            prop_assert_eq!(game.position(), position);
            game.undo();
        }
        game.go_to(0);
        prop_assert_eq!((game.undo(), game.position()), (None, &start));
    }

    #[test]
    fn the_legal_moves_are_exactly_those_that_check_allows(game in games()) {
        let holes: Vec<Hole> = game.position().cells().map(|cell| cell.hole).collect();
        let pairs = holes.iter().flat_map(|&from| holes.iter().map(move |&to| Jump { from, to }));
        let mut listed: Vec<Jump> = game.legal_moves().collect();
        listed.sort();
        prop_assert_eq!(listed, pairs.filter(|&jump| game.position().check(jump).is_ok()).collect::<Vec<_>>());
    }

    #[test]
    fn any_typed_list_is_played_whole_or_not_at_all(mut game in games(), text in "([a-hA-H][0-9]|[-, \n>]|up|dl|r|é|99999){0,12}") {
        let before = game.clone();
        match game.play_text(&text) {
            Ok(()) => prop_assert!(game.moves().starts_with(before.moves())),
            Err(_) => prop_assert_eq!(game, before),
        }
    }
}

#[test]
fn a_far_landing_has_one_route_or_several() {
    use parlour::peg::rules::routes::{Route, routes};
    let route = |rows: &[&str], to: &str| {
        let position = parlour::peg::Position::from_rows(parlour::peg::Lattice::Square, rows).unwrap();
        routes(&position, "A1".parse().unwrap(), &[]).remove(&to.parse().unwrap()).map(|route| match route {
            Route::One(jumps) => parlour::peg::write_chain(&jumps),
            Route::Several => "several".to_owned(),
        })
    };
    assert_eq!(route(&["PP.", "..P", "..."], "C3").unwrap(), "A1-C1-C3");
    assert_eq!(route(&["PP.", "..P", "..."], "A3"), None);
    assert_eq!(route(&["PP.", "P.P", ".P."], "C3").unwrap(), "several");
    assert_eq!(route(&["PP.", "P.P", ".P."], "C1").unwrap(), "A1-C1");
    assert_eq!(route(&["PP.P.P.", "....P.P", ".....P."], "E1").unwrap(), "A1-C1-E1");
}
