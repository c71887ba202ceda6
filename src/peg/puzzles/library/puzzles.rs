//! The library's puzzles, read once from the built-in files, and the ways to look one up.

use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use super::classics::classic_line;
use super::course::{Lesson, LessonFile, holes};
use crate::peg::rules::score::{Par, Score, Searched};
use crate::peg::{Lattice, Position};

/// A part of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    /// The lessons.
    Course,
    /// The traditional pictures, and the problems of the triangle and the English board.
    Classics,
    /// The symmetric puzzles, in order of difficulty.
    Patterns,
    /// The puzzles on irregular boards.
    OddShapes,
}

impl Shelf {
    /// Every shelf of the library.
    pub const ALL: [Self; 4] = [Self::Course, Self::Classics, Self::Patterns, Self::OddShapes];

    /// The English name, as `puzzles.tsv` and the terminal write it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Course => "Course",
            Self::Classics => "Classics",
            Self::Patterns => "Patterns",
            Self::OddShapes => "Odd shapes",
        }
    }
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A start that can be won, and in its goal if it has one.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// The puzzle's English name, which no other puzzle of the library has.
    pub name: String,
    pub shelf: Shelf,
    /// The puzzle's place on its shelf, counted from 1.
    pub number: usize,
    pub position: Position,
    /// The best finish and the fewest chains that reach it, both proven.
    pub par: Par,
    /// What sets the puzzle apart, in a word or two. The tag is empty if nothing does.
    pub tag: String,
    /// The lesson, if the puzzle is part of the course.
    pub lesson: Option<Lesson>,
}

impl Puzzle {
    fn new(name: &str, shelf: Shelf, position: Position, chains: usize) -> Self {
        let goal = position.goal_holes().len();
        let par = Par { score: Score { pegs: goal.max(1), chains, in_goal: goal > 0 }, searched: Searched::Proven };
        Self { name: name.to_owned(), shelf, number: 0, position, par, tag: String::new(), lesson: None }
    }

    /// Reads a lesson of `course.json`. Returns `None` if it is malformed.
    fn of_lesson(file: &LessonFile, course: &[LessonFile]) -> Option<Self> {
        let (position, lesson) = file.read(course)?;
        Some(Self { lesson: Some(lesson), ..Self::new(&file.name, Shelf::Course, position, file.par_chains) })
    }

    /// Reads a row of `puzzles.tsv`. Returns `None` if it is malformed.
    fn of_line(line: &str) -> Option<Self> {
        let [name, shelf, rules, goal, rows, chains, tag] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let shelf = Shelf::ALL.into_iter().find(|known| known.name() == shelf)?;
        let lattice = match rules {
            "square" => Lattice::Square,
            "diagonal" => Lattice::Diagonal,
            "triangular" => Lattice::Triangular,
            _ => return None,
        };
        let position = Position::from_rows(lattice, &rows.replace('-', " ").split('|').collect::<Vec<_>>()).ok()?;
        let position = position.with_goal_holes(&holes(goal)?).ok()?;
        Some(Self { tag: tag.to_owned(), ..Self::new(name, shelf, position, chains.parse().ok()?) })
    }

    /// The puzzle that is `places` further along the same shelf, or back if `places` is negative.
    pub fn neighbour(&self, places: isize) -> Option<&'static Self> {
        on_shelf(self.shelf).nth((self.number - 1).checked_add_signed(places)?)
    }
}

#[expect(clippy::expect_used, reason = "no input reaches this, and the tests read every puzzle")]
static LIBRARY: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lessons: Vec<LessonFile> =
        serde_json::from_str(include_str!("course.json")).expect("the course is well formed");
    let course = lessons.iter().map(|lesson| Puzzle::of_lesson(lesson, &lessons));
    let all = course.chain(include_str!("puzzles.tsv").lines().map(Puzzle::of_line));
    let mut all: Vec<Puzzle> = all.collect::<Option<_>>().expect("each puzzle is well formed");
    for shelf in all.chunk_by_mut(|one, other| one.shelf == other.shelf) {
        for (puzzle, number) in shelf.iter_mut().zip(1..) {
            puzzle.number = number;
        }
    }
    all
});

/// Every puzzle of the library, shelf by shelf.
pub fn puzzles() -> &'static [Puzzle] {
    &LIBRARY
}

/// The puzzles of one shelf, in order.
pub fn on_shelf(shelf: Shelf) -> impl Iterator<Item = &'static Puzzle> {
    puzzles().iter().filter(move |puzzle| puzzle.shelf == shelf)
}

/// The puzzle with this name, in upper or lower case.
pub fn by_name(name: &str) -> Option<&'static Puzzle> {
    puzzles().iter().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
}

/// The par of a start that is a classic board's or one of the library's.
pub fn par_of(start: &Position) -> Option<Par> {
    let of_classic = classic_line(start).map(|line| line.par);
    of_classic.or_else(|| puzzles().iter().find(|puzzle| puzzle.position == *start).map(|puzzle| puzzle.par))
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;

    #[test]
    fn every_row_and_every_lesson_is_in_the_library() {
        let lessons: Vec<Value> = serde_json::from_str(include_str!("course.json")).unwrap();
        let mut names: Vec<&str> = lessons.iter().map(|lesson| lesson["name"].as_str().unwrap()).collect();
        names.extend(include_str!("puzzles.tsv").lines().map(|row| row.split('\t').next().unwrap()));
        assert_eq!(puzzles().iter().map(|puzzle| puzzle.name.as_str()).collect::<Vec<_>>(), names);
    }

    #[test]
    fn a_malformed_row_is_refused() {
        let fields = ["Pair", "Classics", "square", "C1", "PP.", "1", ""];
        assert!(Puzzle::of_line(&fields.join("\t")).is_some());
        assert!(Puzzle::of_line(&fields[..6].join("\t")).is_none());
        for (index, wrong) in [(1, "Classic"), (2, "triangle"), (3, "D1"), (4, "PX."), (5, "one")] {
            let mut row = fields;
            row[index] = wrong;
            assert!(Puzzle::of_line(&row.join("\t")).is_none(), "{row:?}");
        }
    }

    #[test]
    fn a_malformed_lesson_is_refused() {
        let read = |lesson: Value| Puzzle::of_lesson(&serde_json::from_value(lesson).ok()?, &[]);
        let good = json!({
            "name": "Pair", "board": "english", "pegs": "B4 C4", "par_chains": 1
        });
        assert!(read(good.clone()).is_some());
        let faults = [
            ("board", json!("nowhere")),
            ("pegs", json!("B4 A1")),
            ("empty", json!("D4")),
            ("goal", json!("A1")),
            ("goals", json!("D4")),
            ("blocks_from", json!("Nowhere")),
            ("shaded", json!(1)),
            ("blocks", json!([{"holes": "C4", "way": "B4"}])),
            ("blocks", json!([{"holes": "C4", "way": "B4-D4", "ways": ""}])),
        ];
        for (key, wrong) in faults {
            let mut lesson = good.clone();
            lesson[key] = wrong;
            assert!(read(lesson.clone()).is_none(), "{lesson}");
        }
    }
}
