//! Other programs' printed games: finding the boards, and the verdict on each step.

use std::fs;

use parlour::Random;
use parlour::peg::check::CheckedGame;
use parlour::peg::{BoardType, Hole, Jump, Lattice, PegSolitaire, Position, State};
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

fn the_game(text: &str, symbols: Option<&Symbols>) -> CheckedGame {
    let mut games = output::check(text, symbols).unwrap_or_else(|fault| panic!("{fault}\n{text}"));
    assert_eq!(games.len(), 1, "{text}");
    games.remove(0)
}

#[test]
fn the_sample_outputs_give_their_games_and_first_illegal_steps() {
    let expected: Value = serde_json::from_slice(&fs::read(fixture("transcripts/expected.json")).unwrap()).unwrap();
    for (name, case) in expected.as_object().unwrap() {
        let text = fs::read_to_string(fixture("transcripts").join(name)).unwrap();
        let symbol = |index: usize| case["args"][index].as_str();
        let symbols = symbol(1).zip(symbol(3)).and_then(|(peg, empty)| Symbols::new(peg, empty));
        if symbols.is_some() {
            let Err(Fault::Symbols { found, .. }) = output::check(&text, None) else {
                panic!("{name} was not asked about")
            };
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

/// One way to print a board. In `before` and `row`, `#` stands for a number and `@` for the cells.
struct Style {
    before: &'static str,
    row: &'static str,
    between: &'static str,
    /// The peg, the empty hole and no hole.
    symbols: [&'static str; 3],
}

impl Style {
    fn print(&self, position: &Position, step: usize) -> String {
        let mut text = self.before.replace('#', &step.to_string());
        for row in 0..position.height() {
            let is_triangle = position.lattice() == Lattice::Triangular;
            let symbol = |column| match position.state(Hole::new(column, row)) {
                Some(State::Peg) => Some(self.symbols[0]),
                Some(State::Empty) => Some(self.symbols[1]),
                None => (!is_triangle).then_some(self.symbols[2]),
            };
            let cells: Vec<&str> = (0..position.width()).filter_map(symbol).collect();
            let indent = if is_triangle && self.between == " " { position.height() - 1 - row } else { 0 };
            let cells = " ".repeat(indent.into()) + &cells.join(self.between);
            text += &self.row.replace('#', &(row + 1).to_string()).replace('@', &cells);
        }
        text
    }
}

#[test]
fn a_game_is_found_however_it_is_printed() {
    let befores = [
        "\n",
        "Move #:\n",
        "\u{1b}[2J\u{1b}[HPegs left: 3#\n\n",
        "--------------------\n",
        "Enter a move (e.g. 2d down): 4 2 4 4\nOK, move # played.\n",
        "\n=== Step # ===\n    A B C D E F G\n",
    ];
    let rows = ["@\n", "  @  \r\n", "#   @\n", "# | @ |\n", "\u{1b}[32m@\u{1b}[0m\n", "[@]\n"];
    let sets = [
        ["P", ".", " "],
        ["p", ".", " "],
        ["X", "O", " "],
        ["1", "0", "2"],
        ["o", ".", "#"],
        ["●", "○", " "],
        ["*", "_", "-"],
    ];
    let boards =
        [BoardType::English, BoardType::French, BoardType::Triangle, BoardType::Diamond, BoardType::Asymmetric];
    let mut failures = Vec::new();
    let mut case = 0;
    for (before, row) in befores.into_iter().flat_map(|before| rows.map(|row| (before, row))) {
        for (symbols, between) in sets.into_iter().flat_map(|set| ["", " "].map(|between| (set, between))) {
            case += 1;
            let game = random_game(boards[case % boards.len()], case as u64, 8);
            let style = Style { before, row, between, symbols };
            let printed =
                positions_of(&game).iter().zip(0..).map(|(at, step)| style.print(at, step)).collect::<String>();
            let text =
                format!("Welcome to Peg Solitaire!\n1) Play\n2) Quit\nYour choice: 1\n{printed}Game over. Bye...\n");
            let found = output::check(&text, Symbols::new(symbols[0], symbols[1]).as_ref());
            let is_right = |checked: &CheckedGame| checked.illegal.is_none() && checked.game.moves() == game.moves();
            if !found.as_ref().is_ok_and(|games| games.len() == 1 && is_right(&games[0])) {
                let verdicts = found.map(|games| games.iter().map(ToString::to_string).collect::<Vec<_>>());
                failures.push(format!("{verdicts:?}\n{}", style.print(game.start(), 0)));
            }
        }
    }
    assert!(failures.is_empty(), "{} of {case}:\n{}", failures.len(), failures.join("\n"));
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
        ("P..PP\nP..PP\n..P.P", "but one jump empties two holes and fills one"),
        (start, "but that takes a jump back, as an undo would"),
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
        the_game(&(plainly(std::slice::from_ref(&start)) + &plainly(&positions_of(&game))), None).to_string()
    };
    assert!(from("B4").starts_with("step 1, on line 9, is illegal: it empties B4 and fills D4"), "{}", from("B4"));
    assert_eq!(from("C1"), "the one step is legal");
}

#[test]
fn a_key_beside_the_board_is_passed_over() {
    let key = ["    A", "   B C", "  D E F", " G H I J", "K L M N O"];
    let game = random_game(BoardType::Triangle, 1, 5);
    let style = Style { before: "", row: "@\n", between: " ", symbols: ["T", ".", " "] };
    let with_key = |position: &Position| {
        let rows = style.print(position, 0);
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
    let found = output::check(&text, None).unwrap();
    assert!(found.iter().map(|checked| checked.game.moves()).eq(games.iter().map(PegSolitaire::moves)));
    assert_eq!(found.iter().map(|checked| checked.line).collect::<Vec<_>>(), [1, 81, 161]);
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
    assert!(matches!(with_filler, Err(Fault::SeveralBoards { line: 1, are_joined: true })));
}

#[test]
fn an_output_with_no_game_says_what_is_missing() {
    for (text, cause) in [
        ("Hello\nBye", "no board was found"),
        ("PPP\nP.P\nPPP", "line 1: this is the only board"),
        ("PPP\nP.P\nPPP\n\nPPP\nP.P\nPPP", "no two of one shape that differ"),
    ] {
        let fault = output::check(text, None).unwrap_err().to_string();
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
