//! Other programs' printed games: finding the boards, and the verdict on each step.

use std::fs;

use parlour::Random;
use parlour::peg::check::{CheckedGame, GapCause, Report, Ruling};
use parlour::peg::{BoardType, Jump, Lattice, PegSolitaire, Position};
use parlour::save::import::{Symbols, output};
use parlour::save::{Fault, import};
use parlour::session::Document;
use serde_json::{Value, json};

use crate::common::fixture;

fn random_game(board: BoardType, seed: u64, jumps: usize) -> PegSolitaire {
    let (mut game, mut random) = (PegSolitaire::from_type(board), Random::new(seed));
    for _ in 0..jumps {
        game.play_random(&mut random);
    }
    game
}

fn positions_of(game: &PegSolitaire) -> Vec<Position> {
    (0..=game.moves().len()).map(|played| game.start().after_line(&game.moves()[..played])).collect()
}

fn plainly(positions: &[Position]) -> String {
    positions.iter().map(|position| position.rows().join("\n") + "\n\n").collect()
}

fn check(text: &str, symbols: Option<&Symbols>) -> Result<Report, Fault> {
    output::check(text, symbols, Lattice::Square)
}

fn ruling(text: &str, symbols: Option<&Symbols>) -> Ruling {
    check(text, symbols).map_or(Ruling::Incomplete, |report| report.ruling())
}

fn games_in(text: &str, symbols: Option<&Symbols>) -> Vec<CheckedGame> {
    check(text, symbols).unwrap_or_else(|fault| panic!("{fault}\n{text}")).games().collect()
}

fn the_game(text: &str, symbols: Option<&Symbols>) -> CheckedGame {
    let mut games = games_in(text, symbols);
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

fn symbols_of(case: &Value) -> Option<Symbols> {
    Symbols::new(case["args"][1].as_str()?, case["args"][3].as_str()?)
}

#[test]
fn a_full_board_that_is_wiped_is_an_illegal_step() {
    let boards = plainly(&positions_of(&random_game(BoardType::English, 1, 1)));
    let wiped = plainly(&[BoardType::English.position()]).replace('P', ".");
    assert_eq!(ruling(&(boards + &wiped), None), Ruling::Illegal);
}

#[test]
fn each_kind_of_output_gets_its_verdict() {
    let expected: Value = serde_json::from_slice(&fs::read(fixture("verdicts/expected.json")).unwrap()).unwrap();
    for (name, case) in expected.as_object().unwrap() {
        let text = fs::read_to_string(fixture("verdicts").join(name)).unwrap();
        let wanted = match (case["verdict"].as_str().unwrap(), name.as_str()) {
            ("legal", _) => Ruling::Legal,
            ("illegal", _) | (_, "hole-vanishes.txt" | "two-pegs-appear.txt") => Ruling::Illegal,
            _ => Ruling::Incomplete,
        };
        assert_eq!(ruling(&text, symbols_of(case).as_ref()), wanted, "{name}");
        let games = games_in(&text, symbols_of(case).as_ref());
        if let Some(steps) = case["steps"].as_u64() {
            assert_eq!(games.iter().map(|checked| checked.game.moves().len() as u64).sum::<u64>(), steps, "{name}");
        }
        if let Some(number) = case["illegal_step"].as_u64() {
            assert_eq!(games[0].illegal.as_ref().unwrap().number as u64, number, "{name}");
        }
    }
}

#[test]
fn the_sample_outputs_give_their_games_and_first_illegal_steps() {
    let expected: Value = serde_json::from_slice(&fs::read(fixture("transcripts/expected.json")).unwrap()).unwrap();
    for (name, case) in expected.as_object().unwrap() {
        let text = fs::read_to_string(fixture("transcripts").join(name)).unwrap();
        let symbol = |index: usize| case["args"][index].as_str();
        let symbols = symbol(1).zip(symbol(3)).and_then(|(peg, empty)| Symbols::new(peg, empty));
        if symbols.is_some() {
            let Err(Fault::Symbols { found, .. }) = check(&text, None) else { panic!("{name} was not asked about") };
            assert_eq!([found.first(), found.last()].map(|found| found.map(String::as_str)), [symbol(1), symbol(3)]);
        }
        let checked = the_game(&text, symbols.as_ref());
        assert_eq!(json!(checked.game.start().rows()), case["start"], "{name}");
        assert_eq!(checked.game.start().lattice().to_string(), case["lattice"], "{name}");
        assert_eq!(
            json!(checked.game.moves().iter().map(Jump::to_string).collect::<Vec<_>>()),
            case["moves"],
            "{name}"
        );
        assert_eq!(json!(checked.illegal.map(|step| step.number)), case["illegal_step"], "{name}");
    }
}

#[test]
fn each_kind_of_illegal_step_is_named_with_its_line_and_holes() {
    let start = "PPP.P\nPPP.P\nPP..P\n\n";
    let second = "P..PP\nPPP.P\nPP..P\n\n";
    for (third, reason) in [
        ("P..PP\nP.PPP\nPP..P", "it empties B2 and fills D2, but the jumped peg on C2 was not taken out"),
        ("P..PP\nPPP.P\nP..PP", "it empties B3 and fills D3, but there was no peg on C3 to jump over"),
        ("P..PP\nPP.PP\nPP..P", "but a peg may move only by jumping over its neighbour"),
        ("...PP\nP.P.P\nPPP.P", "but a peg may not jump diagonally on this board"),
        ("P..PP\nP...P\nPPP.P", "but a peg must jump its neighbour into the hole straight behind it"),
        ("P..PP\nPPP.P\nP...P", "it empties B3 and fills no hole, but a jump must land a peg in an empty hole"),
        ("P..PP\nP..PP\nP...P", "but one jump empties two holes and fills one"),
        ("P..PPP\nPPP.P\nPP..P", "but a peg has landed off the board, at F1"),
        ("P..PP\nP. PP\nPP..P", "it empties B2 and fills D2, but the board has lost C2"),
    ] {
        let checked = the_game(&format!("{start}{second}{third}"), None);
        assert_eq!(checked.game.moves(), ["B1-D1".parse().unwrap()]);
        let verdict = checked.to_string();
        assert!(verdict.starts_with("step 2, on line 9, is illegal: ") && verdict.ends_with(reason), "{verdict}");
    }
}

#[test]
fn a_first_jump_that_leaves_its_peg_is_no_new_start() {
    let start = BoardType::English.position();
    let from = |empty: &str| {
        let mut game = PegSolitaire::from_position(start.full_but_for(empty.parse().unwrap()).unwrap());
        game.play_random(&mut Random::new(1));
        ruling(&(plainly(std::slice::from_ref(&start)) + &plainly(&positions_of(&game))), None)
    };
    assert_eq!([from("B4"), from("C4"), from("C1")], [Ruling::Incomplete, Ruling::Incomplete, Ruling::Legal]);
}

#[test]
fn a_key_beside_the_board_is_passed_over() {
    let key = ["    A", "   B C", "  D E F", " G H I J", "K L M N O"];
    let game = random_game(BoardType::Triangle, 1, 5);
    let with_key = |position: &Position| {
        let rows = import::grid::write(&position.clone().with_goal_holes(&[]).unwrap()).replace('P', "T");
        rows.lines().zip(key).map(|(row, key)| format!("{row:13}{key}\n")).collect::<String>() + "Your move?\n"
    };
    let text: String = positions_of(&game).iter().map(with_key).collect();
    assert_eq!(the_game(&text, Symbols::new('T', '.').as_ref()).game.moves(), game.moves());
}

#[test]
fn an_output_may_be_backwards_or_hold_several_games() {
    let games = [(BoardType::English, 1), (BoardType::English, 2), (BoardType::French, 3)]
        .map(|(board, seed)| random_game(board, seed, 9));
    let mut backwards = positions_of(&games[0]);
    backwards.reverse();
    let checked = the_game(&plainly(&backwards), None);
    assert_eq!(checked.game.moves(), games[0].moves());
    assert_eq!(checked.to_string(), "all 9 steps are legal (the game is printed backwards)");

    let text: String = games.iter().map(|game| plainly(&positions_of(game))).collect();
    let found = games_in(&text, None);
    assert!(found.iter().map(|checked| checked.game.moves()).eq(games.iter().map(PegSolitaire::moves)));
    assert_eq!(found.iter().map(|checked| checked.line).collect::<Vec<_>>(), [73, 153, 233]);
}

#[test]
fn boards_side_by_side_are_steps_and_never_one_board() {
    let game = random_game(BoardType::English, 4, 2);
    let row =
        |row| positions_of(&game).iter().map(|at| at.row_text(row, ['P', '.', '#'])).collect::<Vec<_>>().join("   ");
    let text = (0..7).map(row).collect::<Vec<_>>().join("\n");
    assert_eq!(the_game(&text, None).game.moves(), game.moves());
    assert!(super::refusal(text.replace('#', " ")).contains("a second board starts here"));
    let with_filler = import::read(&text, "Output", None, Symbols::new('P', '.'));
    assert!(matches!(with_filler, Err(Fault::SeveralBoards { line: 1 })));
}

#[test]
fn an_output_with_no_game_says_what_is_missing() {
    for (text, cause) in [
        ("Hello\nBye", "no board was found"),
        ("PPP\nP.P\nPPP", "line 1: this is the only board"),
        ("PPP\nP.P\nPPP\n\nPPPP\nP.PP\nPPPP", "it has 2 boards, but each is a start"),
        ("PPP\nP?P\nPP.", "the board on line 2 cannot be read: \"?\" is not the peg"),
    ] {
        let fault = check(text, None).err().unwrap().to_string();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_replay_stands_before_its_illegal_step() {
    let text = fs::read_to_string(fixture("transcripts/illegal-peg-not-removed.txt")).unwrap();
    let imported = import::read_or_check(&text, "Output", None, None).unwrap();
    let Document::Peg(board) = imported.document else { panic!() };
    assert_eq!(board.game.moves().len(), 3);
    assert_eq!(board.illegal_change().unwrap(), ["C4".parse().unwrap(), "E4".parse().unwrap()]);
    assert!(imported.note.unwrap().starts_with("step 4, on line 34, is illegal"));
}

#[test]
fn a_missing_board_is_a_gap_and_the_steps_around_it_are_still_judged() {
    for seed in 0..50 {
        let mut positions = positions_of(&random_game(BoardType::English, seed, 12));
        positions.remove(5);
        for _direction in 0..2 {
            assert_eq!(ruling(&plainly(&positions), None), Ruling::Incomplete, "{seed}");
            positions.reverse();
        }
        let games = games_in(&plainly(&positions), None);
        let found = games
            .iter()
            .map(|checked| (checked.game.moves().len(), checked.gap.clone().map(|gap| (gap.line, gap.cause))));
        assert!(found.eq([4, 6].map(|steps| (steps, Some((41, GapCause::Missing))))), "{seed}");
    }
}

#[test]
fn a_last_board_that_is_cut_short_is_not_passed() {
    let text = plainly(&positions_of(&random_game(BoardType::English, 1, 12)));
    let lines: Vec<&str> = text.trim_end().lines().collect();
    for lost in 1..=4 {
        assert_eq!(ruling(&lines[..lines.len() - lost].join("\n"), None), Ruling::Incomplete, "{lost}");
    }
}

#[test]
fn a_start_may_come_before_a_game_that_is_printed_backwards() {
    let game = random_game(BoardType::English, 5, 9);
    let mut positions = positions_of(&game);
    positions[1..].reverse();
    let checked = the_game(&plainly(&positions), None);
    assert_eq!((checked.game.moves(), checked.ruling()), (game.moves(), Ruling::Legal));
}

#[test]
fn a_diagonal_jump_is_legal_only_where_it_is_allowed() {
    let text = "P..\n.P.\n...\n\n...\n...\n..P\n";
    let on = |lattice| output::check(text, None, lattice).unwrap().ruling();
    assert_eq!([on(Lattice::Square), on(Lattice::Diagonal)], [Ruling::Illegal, Ruling::Legal]);
}

#[test]
fn a_long_output_loses_no_board_where_it_is_read_in_stretches() {
    let games: Vec<PegSolitaire> = (0..300).map(|seed| random_game(BoardType::French, seed, 40)).collect();
    let apart: String = games.iter().map(|game| plainly(&positions_of(game))).collect();
    for text in [apart.replace("\n\n", "\n"), apart] {
        let found = games_in(&text, None);
        assert!(found.iter().all(|checked| checked.ruling() == Ruling::Legal));
        assert!(found.iter().map(|checked| checked.game.moves()).eq(games.iter().map(PegSolitaire::moves)));
    }
}
