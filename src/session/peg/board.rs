//! A peg game with what the session knows about it.

use std::borrow::Cow;
use std::time::Duration;

use crate::credit::{Credit, is_mostly_computers};
use crate::peg::check::{CheckedGame, IllegalStep};
use crate::peg::puzzles::hint::HintStep;
use crate::peg::puzzles::library::{Lesson, Puzzle};
use crate::peg::puzzles::task::Task;
use crate::peg::puzzles::training::TaskKind;
use crate::peg::rules::goal::Goal;
use crate::peg::solver::Target;
use crate::peg::{BoardType, Hole, PegSolitaire, Position};
use crate::session::{Drill, Outcome, SetName, Source};
use crate::text::{MAX_NAME_LENGTH, printable};
use crate::words::{in_english, sentence};

/// What the player can ask the solver to show on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    /// The next jump of the best line, or a step towards it.
    Hint(HintStep),
    /// All of the line with the fewest chains.
    Shortest,
}

/// A peg game with what the session knows about it.
#[derive(Clone, Debug, Eq)]
pub struct Board {
    /// The name that the board is saved under. One that the program gave is English: see [`Board::shown_title`].
    pub title: String,
    /// The game itself, with all of its lines.
    pub game: PegSolitaire,
    /// Whether the player has seen advice, a computer's move or a pasted one. Undo does not take that back, and
    /// [`Board::credit`] also counts the moves that were imported.
    pub assisted: bool,
    /// Whether the game was already over when it was opened from a file, so that it earns nothing.
    pub was_opened_over: bool,
    /// Whether only a finish in the goal hole counts as a win.
    pub aim_for_goal: bool,
    /// Whether the program can set up the start again, so that closing the board loses nothing until it is played.
    pub built_in: bool,
    /// Where the puzzle came from, if the game was begun as one.
    pub source: Option<Source>,
    /// The set that the game was begun from, if it is a try at one of the player's problems.
    pub set: SetName,
    /// Whether the player has asked to be told if this puzzle can still be won. The table has a setting for that.
    pub shows_status: bool,
    /// Whether this is a daily puzzle whose first move came after its day.
    pub begun_late: bool,
    /// How long the player has had this puzzle in sight before its end.
    pub time: Duration,
    /// How the first try has ended, if the game is a training puzzle and it has.
    pub outcome: Option<Outcome>,
    /// The step at which another program broke the rules, if the game is the replay of its output.
    pub illegal_step: Option<IllegalStep>,
}

/// Boards are equal only if their side lines are too, which a comparison of their games leaves out. The time and
/// the other notes on a puzzle are not compared, so a board equals the save that is made of it.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let flags = |board: &Self| (board.assisted, board.aim_for_goal, board.built_in);
        (&self.title, &self.source, flags(self), self.game.tree(), self.game.start())
            == (&other.title, &other.source, flags(other), other.game.tree(), other.game.start())
    }
}

impl Board {
    /// The stored title of a board that was given none.
    pub const UNTITLED: &str = "Board";
    /// The stored title of a board that was pasted without one.
    pub const PASTED: &str = "Pasted board";

    /// A game that came from outside. The title is cut to fit.
    pub fn new(title: &str, game: PegSolitaire) -> Self {
        let title: String = printable(title.trim()).chars().take(MAX_NAME_LENGTH).collect();
        let title = if title.is_empty() { Self::UNTITLED } else { title.trim_end() }.to_owned();
        Self {
            title,
            game,
            assisted: false,
            was_opened_over: false,
            aim_for_goal: false,
            built_in: false,
            source: None,
            set: SetName::default(),
            shows_status: false,
            begun_late: false,
            time: Duration::ZERO,
            outcome: None,
            illegal_step: None,
        }
    }

    /// The replay of another program's game. It stands before its illegal step, or else at its start, and has the
    /// verdict there as a comment.
    pub fn replaying(title: &str, checked: CheckedGame) -> Self {
        let verdict = sentence(&checked);
        let CheckedGame { mut game, illegal, .. } = checked;
        if illegal.is_none() {
            game.go_to(0);
        }
        // A verdict is far shorter than the limit of a comment.
        game.set_comment(&verdict).ok();
        Self { illegal_step: illegal, ..Self::new(title, game) }
    }

    /// The holes that another program's illegal step changed, while the game stands just before that step.
    pub fn illegal_change(&self) -> Option<&[Hole]> {
        let step = self.illegal_step.as_ref()?;
        let stands_there = self.game.moves().len() + 1 == step.number && self.game.tree().is_on_main_line();
        stands_there.then_some(&step.changed)
    }

    /// A new game from a start that the program can set up again.
    pub fn built_in(title: &str, start: Position) -> Self {
        Self { built_in: true, ..Self::new(title, PegSolitaire::from_position(start)) }
    }

    /// A new game on one of the classic boards.
    pub fn of_type(board: BoardType) -> Self {
        Self::built_in(&board.to_string(), board.position())
    }

    /// A new game of a puzzle from `source`.
    pub fn of_puzzle(title: &str, start: Position, source: Source) -> Self {
        Self { source: Some(source), ..Self::built_in(title, start) }
    }

    /// A new game of one of the library's puzzles or lessons.
    pub fn of_library(puzzle: &Puzzle) -> Self {
        Self::of_puzzle(&puzzle.name, puzzle.position.clone(), Source::Library(puzzle.name.clone()))
    }

    /// A new game of a training puzzle.
    pub fn of_drill(start: Position, drill: Drill) -> Self {
        let aim_for_goal = start.goal().hole().is_some();
        Self { aim_for_goal, ..Self::of_puzzle(&in_english(|| drill.task.to_string()), start, Source::Training(drill)) }
    }

    /// What the game asks, if it was made for training.
    pub fn drill(&self) -> Option<Drill> {
        if let Some(Source::Training(drill)) = self.source { Some(drill) } else { None }
    }

    /// Whether the game is a puzzle of training, which the player's own mistakes are too.
    pub fn is_training(&self) -> bool {
        matches!(self.source, Some(Source::Training(_) | Source::Mistake { .. }))
    }

    /// The library's puzzle that the game was begun as.
    pub fn puzzle(&self) -> Option<&'static Puzzle> {
        self.source.as_ref()?.in_library().filter(|puzzle| puzzle.position == *self.game.start())
    }

    /// The lesson that the game was begun as.
    pub fn lesson(&self) -> Option<&'static Lesson> {
        self.puzzle()?.lesson.as_ref()
    }

    /// Whether the game is played for a task, with an answer to each move, and not for a score.
    pub fn is_exercise(&self) -> bool {
        self.lesson().is_some() || self.is_training()
    }

    /// What a win must end in: the goal pattern, or the goal hole if the player has asked for that.
    pub fn aim(&self) -> Option<Target> {
        match self.game.start().goal() {
            Goal::Pattern(holes) => Some(Target::Pattern(holes.len())),
            Goal::Hole(hole) if self.aim_for_goal => Some(Target::Hole(*hole)),
            Goal::Hole(_) | Goal::BestFinish => None,
        }
    }

    /// What the game asks for, if it is a lesson or a puzzle of training.
    pub fn task(&self) -> Option<Cow<'static, Task>> {
        let (pegs, kind, par_chains) = match self.source {
            Some(Source::Mistake { pegs }) => (pegs, TaskKind::Key, None),
            Some(Source::Training(drill)) => (1, drill.task, Some(drill.par_chains)),
            _ => return self.lesson().map(|lesson| Cow::Borrowed(&lesson.task)),
        };
        Some(Cow::Owned(Task {
            target: Target::goal_of(self.game.start()).unwrap_or(Target::Pegs(pegs)),
            blocks: Vec::new(),
            unshaded: Vec::new(),
            most_chains: par_chains.filter(|_| kind == TaskKind::Par),
            one_jump_is_enough: kind == TaskKind::Key,
        }))
    }

    /// Whether a result of this game would be the player's own.
    pub fn credit(&self) -> Credit {
        Credit::of(self.game.tree().authors(), self.assisted)
    }

    /// Whether the computer made most of the moves that are played.
    pub fn is_mostly_computers(&self) -> bool {
        is_mostly_computers((0..self.game.moves().len()).filter_map(|after| self.game.tree().author(after)))
    }

    /// Whether the line in effect, played to its end, leaves the goal pattern or else one peg.
    pub fn line_wins(&self) -> bool {
        let start = self.game.start();
        Target::pattern_of(start).unwrap_or(Target::Pegs(1)).is_reached(start, self.game.all_moves())
    }

    /// Whether the game waits for more moves. One that was won and has been stepped back through does not.
    pub fn is_half_played(&self) -> bool {
        let game = &self.game;

        let is_task_done = self.task().is_some_and(|task| task.one_jump_is_enough || task.is_finished(game));
        !game.moves().is_empty() && !game.is_over() && !self.line_wins() && !is_task_done && self.outcome.is_none()
    }

    /// Whether the player has written comments or kept side lines. In an exercise a side line is only a wrong answer.
    pub fn has_notes(&self) -> bool {
        self.game.tree().has_comments() || (self.game.tree().side_lines() > 0 && !self.is_exercise())
    }

    /// Whether `other` is the same game, and has all of this one's lines and comments.
    pub fn is_within(&self, other: &Self) -> bool {
        self.title == other.title
            && self.game.start() == other.game.start()
            && self.game.tree().is_within(other.game.tree())
    }

    /// The whole seconds that the game has taken, if it was timed.
    pub fn seconds(&self) -> Option<u64> {
        (!self.time.is_zero()).then(|| self.time.as_secs().max(1))
    }

    /// Whether the board holds none of the player's work: it has no moves or comments, and the program can set it up again.
    pub fn is_untouched(&self) -> bool {
        self.built_in && self.game.all_moves().is_empty() && !self.game.tree().has_comments()
    }

    /// Whether Restart would change anything: the game has moves, or has had help.
    pub fn can_restart(&self) -> bool {
        // Restart does not clear the help of a daily puzzle.
        let is_daily = matches!(self.source, Some(Source::Daily(_)));
        !self.game.all_moves().is_empty() || (self.assisted && !is_daily)
    }

    /// Whether help now would have to be noted: the game has had none, and is not over.
    pub fn help_would_count(&self) -> bool {
        !self.assisted && !self.game.is_over()
    }

    /// A fresh game from the same start.
    pub fn restarted(&self) -> Self {
        Self {
            aim_for_goal: self.aim_for_goal,
            built_in: self.built_in,
            source: self.source.clone(),
            set: self.set.clone(),
            outcome: self.outcome,
            ..Self::new(&self.title, PegSolitaire::from_position(self.game.start().clone()))
        }
    }
}
