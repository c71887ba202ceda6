use std::fmt;
use std::sync::LazyLock;

use serde::Serialize;

use super::course::{Lesson, LessonFile, holes};
use crate::peg::score::{Par, Score, Searched};
use crate::peg::{JumpRule, Lattice, Position};

/// A part of the library.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shelf {
    Course,
    Classics,
    Patterns,
    OddShapes,
}

impl Shelf {
    pub const ALL: [Self; 4] = [Self::Course, Self::Classics, Self::Patterns, Self::OddShapes];
}

impl fmt::Display for Shelf {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Course => "Course",
            Self::Classics => "Classics",
            Self::Patterns => "Patterns",
            Self::OddShapes => "Odd shapes",
        })
    }
}

/// A start that can be won, and in its goal if it has one.
#[derive(Clone, Debug)]
pub struct Puzzle {
    /// No two are alike.
    pub name: String,
    pub shelf: Shelf,
    /// On its shelf, from 1.
    pub number: usize,
    pub position: Position,
    /// It is proven.
    pub par: Par,
    /// What sets it apart, in a word or two, if anything does.
    pub tag: String,
    pub lesson: Option<Lesson>,
}

impl Puzzle {
    fn new(name: &str, shelf: Shelf, position: Position, chains: usize) -> Self {
        let goal = position.goal_holes().len();
        let par = Par { score: Score { pegs: goal.max(1), chains, in_goal: goal > 0 }, searched: Searched::Proven };
        Self { name: name.to_owned(), shelf, number: 0, position, par, tag: String::new(), lesson: None }
    }

    fn of_lesson(file: LessonFile) -> Option<Self> {
        let (name, chains) = (file.name.clone(), file.par_chains);
        let (position, lesson) = file.read()?;
        Some(Self { lesson: Some(lesson), ..Self::new(&name, Shelf::Course, position, chains) })
    }

    fn of_line(line: &str) -> Option<Self> {
        let [name, shelf, rules, goal, rows, chains, tag] = line.split('\t').collect::<Vec<_>>().try_into().ok()?;
        let shelf = Shelf::ALL.into_iter().find(|known| known.to_string() == shelf)?;
        let lattice = if rules == "triangular" { Lattice::Triangular } else { Lattice::Square };
        let rule = if rules == "diagonal" { JumpRule::Diagonal } else { JumpRule::Straight };
        let position = Position::from_rows(lattice, &rows.replace('-', " ").split('|').collect::<Vec<_>>()).ok()?;
        let position = position.with_jump_rule(rule).ok()?.with_goal_holes(&holes(goal)?).ok()?;
        Some(Self { tag: tag.to_owned(), ..Self::new(name, shelf, position, chains.parse().ok()?) })
    }

    /// The one that many places on, or back, on its shelf.
    pub fn neighbour(&self, places: isize) -> Option<&'static Self> {
        on_shelf(self.shelf).nth((self.number - 1).checked_add_signed(places)?)
    }
}

#[expect(clippy::expect_used, reason = "no input reaches this, and the tests read every puzzle")]
static LIBRARY: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lessons: Vec<LessonFile> =
        serde_json::from_str(include_str!("course.json")).expect("the course is well formed");
    let all =
        lessons.into_iter().map(Puzzle::of_lesson).chain(include_str!("puzzles.tsv").lines().map(Puzzle::of_line));
    let mut all: Vec<Puzzle> = all.collect::<Option<_>>().expect("each puzzle is well formed");
    for shelf in all.chunk_by_mut(|one, other| one.shelf == other.shelf) {
        for (puzzle, number) in shelf.iter_mut().zip(1..) {
            puzzle.number = number;
        }
    }
    all
});

/// Shelf by shelf.
pub fn puzzles() -> &'static [Puzzle] {
    &LIBRARY
}

pub fn on_shelf(shelf: Shelf) -> impl Iterator<Item = &'static Puzzle> {
    puzzles().iter().filter(move |puzzle| puzzle.shelf == shelf)
}

/// In any case.
pub fn by_name(name: &str) -> Option<&'static Puzzle> {
    puzzles().iter().find(|puzzle| puzzle.name.eq_ignore_ascii_case(name))
}

/// The par of a start that is one of the library's.
pub fn par_of(start: &Position) -> Option<Par> {
    puzzles().iter().find(|puzzle| puzzle.position == *start).map(|puzzle| puzzle.par)
}
