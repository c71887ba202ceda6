use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::authors::AuthorRuns;
use super::json::{Capped, Text, check_played};
use super::storage::Storage;
use crate::peg::rules::goal::Goal;
use crate::peg::rules::tree::{MOST_COMMENTS, MOST_SIDE_LINES};
use crate::peg::{Comment, Hole, Jump, Lattice, MAX_SIDE, Outline, PegSolitaire, Position, SideLine};
use crate::save::Fault;
use crate::session::{Board, Outcome, SetName, Source, StoredJumps};
use crate::text;
use crate::words::tr;

#[derive(Serialize, Deserialize)]
pub(super) struct BoardFile {
    #[serde(default)]
    title: String,
    lattice: Lattice,
    #[serde(default, skip_serializing_if = "StoredJumps::are_straight")]
    jumps: StoredJumps,
    start: Capped<String, MAX_SIDE>,
    goal: Option<Text<Hole>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pattern: Option<Capped<Text<Hole>, { MAX_SIDE * MAX_SIDE }>>,
    moves: Capped<Text<Jump>, { MAX_SIDE * MAX_SIDE }>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    side_lines: Option<Capped<SideLineFile, MOST_SIDE_LINES>>,
    /// The number of the side line that is in effect.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    comments: Option<Capped<Comment, MOST_COMMENTS>>,
    played: usize,
    #[serde(default)]
    assisted: bool,
    #[serde(default)]
    aim_for_goal: bool,
    #[serde(default)]
    built_in: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<Source>,
    #[serde(default, skip_serializing_if = "SetName::is_first")]
    set: SetName,
    #[serde(default, skip_serializing_if = "AuthorRuns::is_empty")]
    authors: AuthorRuns,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opened_over: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    attempt: Option<AttemptFile>,
}

/// The notes on a try at a puzzle.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct AttemptFile {
    milliseconds: u64,
    shows_status: bool,
    begun_late: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    outcome: Option<Outcome>,
}

impl AttemptFile {
    fn of(board: &Board) -> Option<Self> {
        let milliseconds = u64::try_from(board.time.as_millis()).unwrap_or(u64::MAX);
        let attempt = Self {
            milliseconds,
            shows_status: board.shows_status,
            begun_late: board.begun_late,
            outcome: board.outcome,
        };
        (attempt != Self::default()).then_some(attempt)
    }
}

#[derive(Serialize, Deserialize)]
struct SideLineFile {
    parent: usize,
    after: usize,
    /// In one string, which keeps the fullest table within the size of a file.
    moves: String,
}

impl SideLineFile {
    fn of(side: &SideLine) -> Self {
        let moves: Vec<String> = side.jumps.iter().map(Jump::to_string).collect();
        Self { parent: side.parent, after: side.after, moves: moves.join(" ") }
    }

    fn read(self, number: usize) -> Result<SideLine, Fault> {
        let jumps = self.moves.split_whitespace().map(str::parse).collect::<Result<_, _>>();
        let jumps =
            jumps.map_err(|error| Fault::at(tr!(file_faults::place_side_line, number = number.to_string()), error))?;
        Ok(SideLine { parent: self.parent, after: self.after, jumps })
    }
}

/// The lowest format version that holds a board.
pub(super) fn version_of(board: &Board) -> u64 {
    let tree = board.game.tree();
    if board.drill().is_some() {
        4
    } else if tree.has_comments() || board.source == Some(Source::Problem) {
        3
    } else if tree.side_lines() > 0 {
        2
    } else {
        version_of_start(board.game.start())
    }
}

fn version_of_start(start: &Position) -> u64 {
    match start.goal() {
        Goal::BestFinish | Goal::Hole(_) if !start.has_diagonals() => 1,
        Goal::BestFinish | Goal::Hole(_) | Goal::Pattern(_) => 2,
    }
}

impl BoardFile {
    pub fn of(board: &Board, storage: Storage) -> Self {
        let (start, Outline { main, sides, in_effect, comments }) =
            (board.game.start(), Outline::of(board.game.tree()));
        let (goal, pattern) = match start.goal() {
            Goal::BestFinish => (None, None),
            Goal::Hole(hole) => (Some(Text(*hole)), None),
            Goal::Pattern(holes) => (None, Some(holes.iter().copied().map(Text).collect())),
        };
        Self {
            title: board.title.clone(),
            lattice: start.lattice(),
            start: (0..start.height()).map(|row| start.row_text(row, ['P', '.', ' '])).collect(),
            jumps: StoredJumps::of(start),
            goal,
            pattern,
            moves: main.into_iter().map(Text).collect(),
            side_lines: (!sides.is_empty()).then(|| sides.iter().map(SideLineFile::of).collect()),
            line: (in_effect > 0).then_some(in_effect),
            comments: (!comments.is_empty()).then(|| comments.into_iter().collect()),
            played: board.game.moves().len(),
            assisted: board.assisted,
            aim_for_goal: board.aim_for_goal,
            built_in: board.built_in,
            puzzle: board.source.clone(),
            set: board.set.clone(),
            authors: AuthorRuns::of(board.game.tree().authors()),
            opened_over: storage.writes_opened_over(board.was_opened_over, board.game.is_over()),
            attempt: AttemptFile::of(board),
        }
    }

    pub fn replay(self, storage: Storage) -> Result<Board, Fault> {
        let title = text::name(&self.title).map_err(|error| Fault::at(tr!(file_faults::place_title), error))?;
        let start = Position::from_rows(self.lattice, &self.start.0).map_err(Fault::content)?;
        let start = self.jumps.apply(start).map_err(Fault::content)?;
        if self.goal.is_some() && self.pattern.is_some() {
            return Err(Fault::content(tr!(file_faults::two_goals)));
        }
        let goal: Vec<Hole> =
            self.goal.into_iter().chain(self.pattern.unwrap_or_default().0).map(|hole| hole.0).collect();
        let start = start.with_goal_holes(&goal).map_err(|error| Fault::at(tr!(file_faults::place_goal), error))?;
        let sides = self.side_lines.unwrap_or_default().0.into_iter().zip(1..).map(|(side, number)| side.read(number));
        let outline = Outline {
            main: self.moves.0.into_iter().map(|jump| jump.0).collect(),
            sides: sides.collect::<Result<_, _>>()?,
            in_effect: self.line.unwrap_or(0),
            comments: self.comments.unwrap_or_default().0,
        };
        let mut game = PegSolitaire::replayed(start, outline, self.played).map_err(Fault::content)?;
        game.set_authors(self.authors.read());
        check_played(self.played, game.all_moves().len())?;
        let attempt = self.attempt.unwrap_or_default();
        Ok(Board {
            time: Duration::from_millis(attempt.milliseconds),
            shows_status: attempt.shows_status,
            begun_late: attempt.begun_late,
            outcome: attempt.outcome,
            assisted: self.assisted,
            was_opened_over: storage.reads_opened_over(self.opened_over, game.is_over()),
            aim_for_goal: self.aim_for_goal,
            built_in: self.built_in,
            source: self.puzzle,
            set: self.set,
            ..Board::new(&title, game)
        })
    }
}
