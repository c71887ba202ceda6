//! Move lists as they are published.

use std::fs;

use parlour::peg::*;
use serde_json::{Value, json};

use crate::common::{BERGHOLT, fixture};

fn played(board: BoardType, text: &str) -> Result<Vec<Jump>, String> {
    let mut game = PegSolitaire::from_type(board);
    game.play_text(text).map(|()| game.moves().to_vec()).map_err(|error| error.to_string())
}

#[test]
fn the_sample_lists_are_played_or_refused() {
    let expected: Value = serde_json::from_slice(&fs::read(fixture("move-lists/expected.json")).unwrap()).unwrap();
    for (name, case) in expected.as_object().unwrap() {
        let text = fs::read_to_string(fixture("move-lists").join(name)).unwrap();
        match played(BoardType::from_name(case["board"].as_str().unwrap()).unwrap(), &text) {
            Ok(moves) => {
                assert_eq!(json!(moves.iter().map(Jump::to_string).collect::<Vec<_>>()), case["moves"], "{name}")
            }
            Err(error) => assert_eq!(case["may_refuse"], true, "{name}: {error}"),
        }
    }
}

#[test]
fn a_solution_is_the_same_in_every_notation_joiner_and_layout() {
    let line = played(BoardType::English, BERGHOLT).unwrap();
    let holes: Vec<Hole> = BoardType::English.position().cells().map(|cell| cell.hole).collect();
    let index = |hole| holes.iter().position(|&own| own == hole).unwrap();
    let names: [&dyn Fn(Hole) -> String; 6] = [
        &|hole| hole.to_string().to_lowercase(),
        &|hole| (index(hole) + 1).to_string(),
        &|hole| index(hole).to_string(),
        &|hole| format!("{}{}", hole.column + 1, 7 - hole.row),
        &|hole| format!("({}, {})", hole.row, hole.column),
        &|hole| "abcdefghijklmnopxPONMLKJIHGFEDCBA"[index(hole)..][..1].to_owned(),
    ];
    let layouts = ["@ ", "@, ", "@; ", "@.\r\n", "#. @\n", "#) @  ", "Move #: @\n", "# @\n", "- @\n", "Step #. @, "];
    for (notation, name) in names.iter().enumerate() {
        let joiners: &[&str] = if notation == 5 {
            &["", "-", " -> "]
        } else {
            &["-", " - ", "->", " => ", " \u{2192} ", "\u{2013}", "x", " x ", " to "]
        };
        for (joiner, layout) in joiners.iter().flat_map(|joiner| layouts.map(|layout| (joiner, layout))) {
            let item = |(chain, number): (&[Jump], usize)| {
                let holes: Vec<String> =
                    [chain[0].from].into_iter().chain(chain.iter().map(|jump| jump.to)).map(name).collect();
                layout.replace('#', &number.to_string()).replace('@', &holes.join(joiner))
            };
            let text = format!("Solution:\n{}", chains(&line).zip(1..).map(item).collect::<String>());
            assert_eq!(played(BoardType::English, &text), Ok(line.clone()), "{text}");
        }
    }
}

#[test]
fn only_blank_text_plays_nothing() {
    assert_eq!(played(BoardType::Triangle, " \r\n"), Ok(Vec::new()));
    assert_eq!(played(BoardType::Triangle, "4 to 1, 6 to 4").unwrap().len(), 2);
    for (text, error) in [
        ("-", "move 1 (\"-\"): write a move as"),
        ("7", "move 1 (\"7\")"),
        ("# nothing", "move 1 (\"nothing\")"),
        ("4 to 1, 6 to 99", "move 2 (\"6 to 99\"): read as holes numbered from 1, the board has no such hole"),
        ("A3-A1, 6 to 4", "move 2 (\"6 to 4\")"),
        ("A3-A1, C3 sideways twice, A1-A3", "move 2 (\"C3 sideways twice\")"),
        ("A3-A1-A3-C3 C3-A3", "move 2 (\"A3-A1-A3-C3\")"),
        ("(2,0)-(0,0)\n(2,2)-(9,0)", "move 2 (\"(2,2)-(9,0)\", line 2)"),
    ] {
        let refusal = played(BoardType::Triangle, text).unwrap_err();
        assert!(refusal.starts_with(error), "{text}: {refusal}");
    }
}

#[test]
fn a_list_with_two_legal_readings_plays_neither() {
    let mut game = PegSolitaire::from_position(Position::from_rows(Lattice::Square, &["PP.", "PP.", "..."]).unwrap());
    let refusal = game.play_text("1-7").unwrap_err().to_string();
    assert!(
        refusal.ends_with("this move is A1-A3 as holes numbered from 1, but B1-B3 as holes numbered from 0"),
        "{refusal}"
    );
    assert_eq!(game.moves(), []);
}

#[test]
fn a_move_may_name_the_peg_that_it_takes_and_stand_in_a_sentence() {
    let line = played(BoardType::Triangle, "C3-A1 A3-C3").unwrap();
    for text in [
        "6 over 3 to 1, 4 over 5 to 6",
        "6 jumps 3 into 1; 4 jumps 5 into 6",
        "6-3-1 4-5-6",
        "(6, 3, 1), (4, 5, 6)",
        "6 to 1 over 3\n4 to 6 over 5",
        "6-1 (3) 4-6 (5)",
        "C3 to A1 removing B2, A3 to C3 removing B3",
        "Peg 6 hops over 3 and lands in 1\nPeg 4 hops over 5 and lands in 6",
        "My shortest start is 6-1, 4-6. Can you do better?",
    ] {
        assert_eq!(played(BoardType::Triangle, text), Ok(line.clone()), "{text}");
    }
    let refusal = played(BoardType::Triangle, "C3 to A1 over B3").unwrap_err();
    assert!(refusal.ends_with("the peg that this jump takes is on B2"), "{refusal}");
}

#[test]
fn pairs_have_the_column_first_where_the_text_says_so_or_only_that_is_legal() {
    let first = |board, text| played(board, text).unwrap()[0].to_string();
    assert_eq!(first(BoardType::English, "(1,3)-(3,3)"), "D2-D4");
    assert_eq!(first(BoardType::English, "As (x, y):\n(1,3)-(3,3)"), "B4-D4");
    assert_eq!(first(BoardType::Triangle, "(0,2)-(0,0)"), "A3-A1");
}

#[test]
fn boards_with_no_move_between_them_are_refused() {
    assert!(played(BoardType::Triangle, "P P P P\nP . P P\nP P P P\n").is_err());
}
