//! The checker's two promises, over many ways to print a game: legal play passes, and a spoiled board never does.

use parlour::Random;
use parlour::peg::check::Ruling;
use parlour::peg::{BoardType, Lattice, PegSolitaire, Position, Shape, State};
use parlour::save::import::{Symbols, output};

/// What a program prints at one place of a board's frame.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Mark {
    Peg,
    Empty,
    NoHole,
    Blank,
    Stray,
}

type Picture = Vec<Vec<Mark>>;

/// One way to print a board. In `before` and `row`, `#` stands for a number and `@` for the cells.
#[derive(Debug)]
struct Style {
    before: &'static str,
    row: &'static str,
    between: &'static str,
    /// The peg, the empty hole and no hole.
    symbols: [&'static str; 3],
    is_triangle: bool,
}

fn pick<T: Copy>(random: &mut Random, choices: &[T]) -> T {
    choices[random.below(choices.len())]
}

impl Style {
    fn any(random: &mut Random, lattice: Lattice) -> Self {
        let befores = [
            "\n",
            "Move #:\n",
            "--- # ---\n",
            "\u{1b}[2J\u{1b}[HPegs left: 3#\n\n",
            "------------------------\n",
            "Enter a move (e.g. 2d down): 4 2 4 4\nOK, move # played.\n",
            "\n=== Step # ===\n    A B C D E F G\n",
        ];
        let rows = ["@\n", "  @  \r\n", "#   @\n", "# @\n", "#: @\n", "# | @ |\n", "\u{1b}[32m@\u{1b}[0m\n", "[@]\n"];
        let sets = [
            ["P", ".", " "],
            ["p", ".", " "],
            ["X", "O", " "],
            ["1", "0", "2"],
            ["1", "0", " "],
            ["o", ".", "#"],
            ["●", "○", " "],
            ["*", "_", "-"],
        ];
        Self {
            before: pick(random, &befores),
            row: pick(random, &rows),
            between: pick(random, &["", " "]),
            symbols: pick(random, &sets),
            is_triangle: lattice == Lattice::Triangular,
        }
    }

    fn print(&self, picture: &Picture, step: usize) -> String {
        let [peg, empty, no_hole] = self.symbols;
        let mut text = self.before.replace('#', &step.to_string());
        for (row, number) in picture.iter().zip(1..) {
            let symbol = |mark: &Mark| match mark {
                Mark::Peg => peg,
                Mark::Empty => empty,
                Mark::NoHole => no_hole,
                Mark::Blank => " ",
                Mark::Stray => "?",
            };
            let indent = if self.is_triangle && self.between == " " { picture.len() - number } else { 0 };
            let cells = " ".repeat(indent) + &row.iter().map(symbol).collect::<Vec<_>>().join(self.between);
            text += &self.row.replace('#', &number.to_string()).replace('@', &cells);
        }
        text
    }

    fn output(&self, pictures: &[Picture]) -> String {
        let boards: String = pictures.iter().zip(0..).map(|(picture, step)| self.print(picture, step)).collect();
        format!("Welcome to Peg Solitaire!\n1) Play\n2) Quit\nYour choice: 1\n{boards}Game over. Bye...\n")
    }

    fn ruling(&self, text: &str) -> Ruling {
        let symbols = Symbols::new(self.symbols[0], self.symbols[1]);
        output::check(text, symbols.as_ref(), Lattice::Square).map_or(Ruling::Incomplete, |report| report.ruling())
    }
}

fn picture(position: &Position) -> Picture {
    let mark = |state: &Option<State>| match state {
        Some(State::Peg) => Some(Mark::Peg),
        Some(State::Empty) => Some(Mark::Empty),
        None => (position.lattice() == Lattice::Square).then_some(Mark::NoHole),
    };
    (0..position.height()).map(|row| position.row(row).iter().filter_map(mark).collect()).collect()
}

/// Up to five games of one type, played in turn and with undos, as one program prints them.
fn legal_output(seed: u64) -> (Style, Vec<Picture>) {
    let mut random = Random::new(seed);
    let larger = [(Shape::Square, 6), (Shape::Square, 11)].map(|(shape, side)| shape.position(side).unwrap());
    let starts: Vec<Position> = BoardType::ALL.iter().map(|board| board.position()).chain(larger).collect();
    let start = &starts[random.below(starts.len())];
    let mut games = vec![PegSolitaire::from_position(start.clone()); pick(&mut random, &[1, 1, 2, 5])];
    let prints_before_each_move = random.below(3) == 0;
    let mut printed = vec![picture(start); games.len()];
    for turn in 0..2 + random.below(14) {
        let count = games.len();
        let game = &mut games[turn % count];
        printed.extend(prints_before_each_move.then(|| picture(game.position())));
        if random.below(6) > 0 || game.undo().is_none() {
            game.play_random(&mut random);
        }
        printed.push(picture(game.position()));
    }
    (Style::any(&mut random, start.lattice()), printed)
}

#[test]
fn legal_games_pass_however_they_are_printed() {
    for seed in 0..3000 {
        let (style, pictures) = legal_output(seed);
        let text = style.output(&pictures);
        assert_eq!(style.ruling(&text), Ruling::Legal, "seed {seed}, {style:?}\n{text}");
    }
}

#[test]
fn no_output_passes_once_a_cell_of_one_board_is_spoiled() {
    let mut spoiled = 0;
    for seed in 0..150 {
        let (style, mut pictures) = legal_output(seed);
        let index = [0, pictures.len() - 1, Random::new(seed).below(pictures.len())][seed as usize % 3];
        let whole = pictures[index].clone();
        let cells = whole.iter().enumerate().flat_map(|(row, marks)| (0..marks.len()).map(move |column| (row, column)));
        for (row, column) in cells {
            let old = whole[row][column];
            let others = [Mark::Peg, Mark::Empty, Mark::NoHole, Mark::Blank, Mark::Stray];
            let is_hole = |mark| matches!(mark, Mark::Peg | Mark::Empty | Mark::Stray);
            for new in others.into_iter().filter(|&new| new != old && (is_hole(old) || is_hole(new))) {
                // A full board before a start is how a program asks for the first empty hole.
                if index == 0 && (old, new) == (Mark::Empty, Mark::Peg) && pictures[1] == whole {
                    continue;
                }
                pictures[index][row][column] = new;
                let text = style.output(&pictures);
                assert_ne!(
                    style.ruling(&text),
                    Ruling::Legal,
                    "seed {seed}, board {index}, {row} {column} {new:?}\n{text}"
                );
                spoiled += 1;
            }
            pictures[index][row][column] = old;
        }
    }
    assert!(spoiled > 20_000, "{spoiled}");
}
