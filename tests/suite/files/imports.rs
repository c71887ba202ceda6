use std::fs;

use parlour::peg::{BoardType, Lattice, Shape};
use parlour::save;
use parlour::save::Fault;
use parlour::save::import::{Symbols, grid, pegs};
use proptest::prelude::*;
use serde_json::Value;

use super::{game_in, refusal};
use crate::common::{fixture, positions, seeded, variants};

fn pegs_save(game: &str, position: usize, history: &[(&str, &str)]) -> String {
    let (states, position) = ((history.len() + 1).to_string(), position.to_string());
    let head = [
        ("SAVEFILE", "Simon Tatham's Portable Puzzle Collection"),
        ("VERSION", "1"),
        ("GAME", game),
        ("PARAMS", "6x2random"),
        ("CPARAMS", "6x2random"),
        ("DESC", "OOOOOOPPHPHP"),
        ("NSTATES", &states),
        ("STATEPOS", &position),
    ];
    head.iter().chain(history).map(|(key, value)| format!("{key:8}:{}:{value}\n", value.len())).collect()
}

#[test]
fn the_sample_grids_are_read_as_expected() {
    let cases = ["grids", "wild-grids"].into_iter().flat_map(|folder| {
        let expected: Value =
            serde_json::from_slice(&fs::read(fixture(folder).join("expected.json")).unwrap()).unwrap();
        expected
            .as_object()
            .unwrap()
            .clone()
            .into_iter()
            .map(move |(name, case)| (fixture(folder).join(&name), name, case))
    });
    for (path, name, case) in cases {
        let symbol = |index: usize| case["args"][index].as_str();
        let symbols = symbol(1).zip(symbol(3)).and_then(|(peg, empty)| Symbols::new(peg, empty));
        if symbols.is_some() && case["may_refuse"] != true {
            assert!(matches!(save::open(&path, None).unwrap_err().fault(), Fault::Symbols { .. }), "{name}");
        }
        match save::open_board(&path, symbols) {
            Ok(board) => {
                assert_eq!(serde_json::json!(board.game.position().rows()), case["rows"], "{name}");
                assert_eq!(board.game.position().lattice().to_string(), case["lattice"], "{name}");
            }
            Err(_) if case["may_refuse"] == true => {}
            Err(error) => {
                let cause: Vec<&str> = case["refused"].as_str().unwrap().split(' ').take(3).collect();
                assert!(error.to_string().contains(&cause.join(" ")), "{name}: {error}");
            }
        }
    }
}

#[test]
fn a_grid_is_the_same_however_it_is_spaced() {
    let rows = [" P", "PP.", " P"];
    for text in [
        " P\nPP.\n P",
        "  p\r\np p .\r\n  p\r\n",
        "\tP\nP\tP\t.\n\tP",
        ",P,\nP,P,.\n,P,",
        "My board\n\n     P\n    PP.\n     P\n\nEnd of file",
        "  A B C\n1   P\n2 P P .\n3   P",
    ] {
        assert_eq!(game_in(text).position().rows(), rows, "{text:?}");
    }
}

#[test]
fn even_a_tiny_grid_of_other_symbols_is_asked_about() {
    for (text, peg, empty, rows) in [
        ("1111\n1101", '1', '0', "PPPP|PP.P"),
        ("1 1 0", '1', '0', "PP."),
        ("110\n111", '1', '0', "PP.|PPP"),
        ("#X\nXXO", 'X', 'O', " P|PP."),
    ] {
        assert!(
            matches!(grid::read(text, None), Err(Fault::Symbols { found, .. }) if found.contains(&peg.into()) && found.contains(&empty.into())),
            "{text}"
        );
        assert_eq!(grid::read(text, Symbols::new(peg, empty)).unwrap().position.rows().join("|"), rows);
    }
}

/// Whole boards, and one that is neither symmetric nor square.
const BOARDS: [&str; 3] =
    ["  PPP  |  PPP  |PPPPPPP|PPP.PPP|PPPPPPP|  PPP  |  PPP  ", "PPP  |PP.PP|PPPPP|  PPP", "PPPPP|PP.PP|PPPPP|PPPPP"];

#[test]
fn a_board_is_read_rightly_or_queried_in_every_dress() {
    // Before the rows, a row, between cells, between rows, after the rows, and whether it must be read.
    let dresses = [
        ("", "@", " ", "\n", "", true),
        ("", "@", ",", "\r\n", "\r\n", true),
        ("int board[7][7] = {\n", "  {@}", ", ", ",\n", "\n};", true),
        ("board = [", "[@]", ", ", ",\n         ", "]", true),
        ("[", "[@]", ",", ",", "]", true),
        ("[\n", " [\n  @\n ]", ",\n  ", ",\n", "\n]", true),
        ("np.array([", "[@]", " ", "\n ", "])", true),
        ("My game\n7 7\n", "@ ", " ", "\n", "\n12", true),
        ("", "R @", " ", "\n", "", false),
        ("10 10\n", "@", " ", "\n", "\n10", true),
        ("1 1\n", "@", " ", "\n", "\nh\n1", false),
        ("", "@", " ", "\n", "\n0", false),
        ("", "@", "", "\n", "\n10", false),
        ("", "@", "", "/", "", false),
        ("", "@", "", "", "", false),
        ("5 5\n", "@", " ", " ", "", false),
    ];
    let sets = [
        ["1", "0", "-1"],
        ["1", "0", "2"],
        ["2", "1", "0"],
        ["X", "o", "#"],
        ["\u{1F534}", "\u{26AA}\u{FE0F}", "\u{2B1B}\u{FE0F}"],
    ];
    for (board, [peg, empty, none]) in BOARDS.iter().flat_map(|board| sets.map(|set| (board, set))) {
        for (before, row, between, end, after, is_clear) in
            dresses.into_iter().filter(|dress| none != "-1" || !dress.2.is_empty())
        {
            let symbol = |c| {
                if c == 'P' {
                    peg
                } else if c == '.' {
                    empty
                } else {
                    none
                }
            };
            let rows = board
                .split('|')
                .map(|cells| row.replace('@', &cells.chars().map(symbol).collect::<Vec<_>>().join(between)));
            let text = format!("{before}{}{after}", rows.collect::<Vec<_>>().join(end));
            assert!(grid::read(&text, None).is_err(), "{text}");
            match grid::read(&text, Symbols::new(peg, empty)) {
                Ok(reading) => assert_eq!(
                    reading.position.rows(),
                    board.split('|').map(str::trim_end).collect::<Vec<_>>(),
                    "{text}"
                ),
                Err(fault) => assert!(!is_clear, "{text}\n{fault}"),
            }
        }
    }
}

#[test]
fn the_note_names_the_symbols_and_the_lines_passed_over() {
    let note = |name: &str, peg, empty| {
        save::open_with_note(&fixture("wild-grids").join(name), Symbols::new(peg, empty)).unwrap().note.unwrap()
    };
    assert_eq!(
        note("count-after-a.txt", "1", "2"),
        "read a square board, with \"1\" for a peg, \"2\" for an empty hole and \"0\" for no hole, and passed over lines 1, 2 and 8"
    );
    assert_eq!(grid::read("PP.", None).unwrap().note, None);
    let lone = "XXXX\nX@oX\nXXXX";
    assert!(grid::read(lone, Symbols::new('X', 'o')).unwrap_err().to_string().contains("no hole: @"));
    assert_eq!(grid::read(&format!("no hole: @\n{lone}"), Symbols::new('X', 'o')).unwrap().position.holes(), 11);
}

#[test]
fn an_id_or_a_grid_may_come_in_a_code_fence() {
    for text in ["```\n3x1:PPH\n```", "```text\r\nPP.\r\n```\r\n"] {
        assert_eq!(game_in(text).position().rows(), ["PP."]);
    }
}

#[test]
fn the_terminals_own_picture_reads_back() {
    let shapes = [(Shape::Square, 12), (Shape::Square, 30), (Shape::Hexagon, 4)]
        .map(|(shape, side)| shape.position(side).unwrap());
    for position in BoardType::ALL.iter().map(|board| board.position()).chain(shapes) {
        assert_eq!(game_in(position.to_string()).position(), &position.with_goal_holes(&[]).unwrap());
    }
}

#[test]
fn a_pegs_save_keeps_its_frame_and_its_history() {
    let (first, second) = (("MOVE", "0,1-2,1"), ("MOVE", "2,1-4,1"));
    let game = game_in(pegs_save("Pegs", 2, &[first, second]).replace('\n', "\r\n"));
    assert_eq!((game.moves()[0].to_string(), game.moves().len(), game.all_moves().len()), ("A2-C2".into(), 1, 2));
    let restart = ("RESTART", "OOOOOOPPHPHP");
    let game = game_in(pegs_save("Pegs", 4, &[first, second, restart, first, restart, first, second]));
    assert_eq!((game.moves().len(), game.all_moves().len()), (0, 1));
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let whole = pegs_save("Pegs", 2, &[("MOVE", "0,1-2,1")]);
    for (text, cause) in [
        (pegs_save("Mines", 1, &[]), "Mines"),
        (pegs_save("Pegs", 2, &[("MOVE", "1,1-3,1")]), "line 9"),
        ("7x7random#8144".into(), "Specific"),
        ("3x2:PPHPP".into(), "6"),
        ("2000x1:P".into(), "1,000"),
        ("PPP\nPXP\nP.P".into(), "line 2"),
        (" \n".into(), "empty"),
    ] {
        assert!(refusal(&text).contains(cause), "{}", refusal(&text));
    }
    for length in 0..whole.trim_end().len() {
        assert!(save::parse(&whole.as_bytes()[..length], None).is_err(), "cut at {length}");
    }
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn a_copied_position_pastes_back_the_same(position in prop_oneof![positions(7, 7), variants(7, 7)]) {
        prop_assert_eq!(game_in(grid::write(&position)).position().clone(), position.clone());
        let id = pegs::write_id(&position);
        let is_plain = position.lattice() == Lattice::Square && !position.has_diagonals() && position.goal().pattern().is_none();
        prop_assert_eq!(id.is_some(), is_plain && position.pegs() > 1 && position.empty() > 0);
        if let Some(id) = id {
            let size = format!("{}x{}:", position.width(), position.height());
            prop_assert!(id.starts_with(&size));
            prop_assert!(game_in(id).position().cells().eq(position.cells()));
        }
    }

    #[test]
    fn any_text_is_a_board_or_a_printable_refusal(text in "(P|p|\\.|x|1|0| |\t|\n|\r|,|é|\u{1b}|3x2:|H|O|-1|\\[|\\]|/|\"|goal: A1|SAVEFILE:|MOVE    :3:){0,30}", named: bool) {
        match save::parse(text.as_bytes(), Symbols::new('1', '0').filter(|_| named)) {
            Ok(document) => prop_assert_eq!(save::parse(super::text_of(&document).as_bytes(), None).unwrap(), document),
            Err(fault) => prop_assert!(!fault.to_string().contains(char::is_control)),
        }
    }
}

#[test]
fn digits_that_may_count_blanks_are_queried_as_such() {
    for between in ["/", "\n"] {
        let text = ["2xxx2", "xxxxxxx", "xxxoxxx", "2xxx2"].join(between);
        let fault = grid::read(&text, Symbols::new('x', 'o')).unwrap_err().to_string();
        assert!(fault.contains("2 could stand for 2 blanks or for one"), "{fault}");
    }
}

#[test]
fn a_list_of_cells_is_refused_as_that() {
    let listed = fs::read_to_string(fixture("wild-grids/cell-per-line-a.txt")).unwrap();
    for text in [listed.as_str(), &"FULL\nFREE\nFULL\n".repeat(8)] {
        let fault = grid::read(text, Symbols::new("FULL", "FREE")).unwrap_err().to_string();
        assert!(fault.contains("a cell on each line"), "{fault}");
    }
}
