//! What a puzzle asks of the player, and the words that help with it.

use std::fmt;

use crate::peg::puzzles::causes::Cause;
use crate::peg::puzzles::challenge::Challenge;
use crate::peg::puzzles::generator::{Recipe, SizeError};
use crate::peg::puzzles::hint::{BoardPart, HintStep};
use crate::peg::puzzles::rule_of_three::HoleKind;
use crate::peg::puzzles::training::{Level, LevelError, TaskKind};
use crate::peg::rules::goal::Goal;
use crate::peg::rules::score::Score;
use crate::peg::{Jump, Position, write_holes};
use crate::words::tr;

impl Challenge {
    /// What is to be left on the board, in a sentence. On paper, squares mark the goal.
    pub fn task(&self) -> String {
        match (&self.goal, self.par.map(|par| par.score)) {
            (Goal::Pattern(_), _) => tr!(puzzle_tasks::leave_pattern).to_owned(),
            (Goal::Hole(hole), Some(Score { in_goal: true, .. })) => tr!(puzzle_tasks::leave_one_in_goal, hole),
            (_, Some(Score { pegs: 1, .. })) => tr!(puzzle_tasks::leave_one_anywhere).to_owned(),
            (_, Some(Score { pegs, .. })) if self.is_finish_proven => tr!(puzzle_tasks::leave_pegs, pegs),
            (_, Some(Score { pegs, .. })) => tr!(puzzle_tasks::leave_at_most, pegs),
            (_, None) => tr!(puzzle_tasks::leave_fewest).to_owned(),
        }
    }

    /// The task and, where there is one, the par or the record.
    pub fn task_and_par(&self) -> String {
        self.par.map_or(self.task(), |par| tr!(puzzle_tasks::task_and_par, task = self.task(), par = par.with_unit()))
    }
}

impl TaskKind {
    /// What to do in a puzzle of this kind, as a sentence.
    pub fn instruction(self, puzzle: &Position, par_chains: usize) -> String {
        match (self, puzzle.goal().hole()) {
            (Self::Clear, None) => tr!(puzzle_tasks::clear_instruction).to_owned(),
            (Self::Clear, Some(hole)) => tr!(puzzle_tasks::clear_to_hole_instruction, hole),
            (Self::Key, _) => tr!(puzzle_tasks::key_instruction).to_owned(),
            (Self::Par, None) => tr!(puzzle_tasks::par_instruction, chains = par_chains),
            (Self::Par, Some(hole)) => tr!(puzzle_tasks::par_to_hole_instruction, hole, chains = par_chains),
        }
    }
}

impl fmt::Display for TaskKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Clear => tr!(puzzle_tasks::clear_task),
            Self::Key => tr!(puzzle_tasks::key_task),
            Self::Par => tr!(puzzle_tasks::par_task),
        })
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(puzzle_tasks::level, number = self.number()))
    }
}

impl HintStep {
    /// What this step says of `jump`, in a few words.
    pub fn words(self, jump: Jump, position: &Position) -> String {
        match self {
            Self::Part => match BoardPart::around(jump.from, position) {
                BoardPart::Middle => tr!(puzzle_tasks::hint_middle).to_owned(),
                BoardPart::Top => tr!(puzzle_tasks::hint_top).to_owned(),
                BoardPart::Bottom => tr!(puzzle_tasks::hint_bottom).to_owned(),
                BoardPart::Left => tr!(puzzle_tasks::hint_left).to_owned(),
                BoardPart::Right => tr!(puzzle_tasks::hint_right).to_owned(),
            },
            Self::Peg => tr!(puzzle_tasks::hint_peg, hole = jump.from),
            Self::Jump => tr!(puzzle_tasks::hint_jump, jump),
        }
    }

    /// What asking again would show and cost. It is empty after the last step.
    pub fn offer(self) -> &'static str {
        match self {
            Self::Part => tr!(puzzle_tasks::second_hint_offer),
            Self::Peg => tr!(puzzle_tasks::third_hint_offer),
            Self::Jump => "",
        }
    }
}

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const MOST_NAMED: usize = 4;
        f.write_str(&match self {
            Self::Stranded(pegs) if pegs.len() == 1 => tr!(puzzle_tasks::one_stranded, hole = pegs[0]),
            Self::Stranded(pegs) if pegs.len() <= MOST_NAMED => {
                tr!(puzzle_tasks::some_stranded, holes = write_holes(pegs))
            }
            Self::Stranded(_) => tr!(puzzle_tasks::many_stranded).to_owned(),
            Self::NoPegFor(hole) => tr!(puzzle_tasks::no_peg_for_goal, hole),
        })
    }
}

impl HoleKind {
    /// The pegs on this kind in words, such as `The 2s hold 3 pegs: odd`.
    pub fn count_in_words(self, position: &Position) -> String {
        let pegs = self.pegs(position);
        let number = self.number();
        if pegs % 2 == 1 {
            tr!(lesson_page::odd_count, number, pegs)
        } else {
            tr!(lesson_page::even_count, number, pegs)
        }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            puzzle_tasks::level_refused,
            lowest = Level::LOWEST.number(),
            highest = Level::HIGHEST.number(),
            number = self.0.to_string()
        ))
    }
}

impl fmt::Display for SizeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(
            puzzle_tasks::size_refused,
            least = Recipe::SIZES.start(),
            most = Recipe::SIZES.end(),
            size = self.0.to_string()
        ))
    }
}
