//! The line that leaves the fewest pegs.

use super::exact::parity::start_may_be_won;
use super::search;
use super::search::Options;
use super::solution::{Question, Solution};
use super::target::{Target, stop_at_pattern, without_pattern};
use crate::peg::{Hole, Position};
use crate::{Unwatched, Watch};

/// Searches until its answer is proven, `watch` stops it, or its memory is used up.
///
/// With a `goal` hole that cannot be reached, the line is the best one found for any hole. A position with a goal pattern is
/// solved for that, unless a `goal` hole takes its place.
pub fn solve(position: &Position, goal: Option<Target>, watch: &dyn Watch) -> Solution {
    search_for(position, goal, Options::thorough(watch), watch)
}

/// Searches only until `target` is known to be in or out of reach, so the line is just the best that it met on the way.
pub fn decide(position: &Position, target: Target, watch: &dyn Watch) -> Solution {
    search_for(position, Some(target), Options { question: Some(target.pegs()), ..Options::thorough(watch) }, watch)
}

/// Does what [`decide`] does by search alone, which is how the opening book is made and checked.
pub fn decide_without_book(position: &Position, target: Target, watch: &dyn Watch) -> Solution {
    let options = Options { question: Some(target.pegs()), uses_book: false, ..Options::thorough(watch) };
    search_for(position, Some(target), options, watch)
}

fn search_for(position: &Position, goal: Option<Target>, options: Options, watch: &dyn Watch) -> Solution {
    // A search for any hole gives a line to fall back on. It is brief at first, and longer once the finish is refuted.
    const FIRST_FALLBACK_ROUNDS: usize = 1;
    const LATER_FALLBACK_ROUNDS: usize = 7;
    let plain = without_pattern(position);
    let finish = Target::to_end_in(position, goal);
    let position = if goal.and_then(Target::hole).is_some() { &*plain } else { position };
    let any_hole = |rounds| search::run(&plain, Options { rounds, ..options }, watch);
    let mut best = any_hole(if finish.is_some() { FIRST_FALLBACK_ROUNDS } else { usize::MAX });
    let mut refuted = false;
    if let Some(target) = finish {
        let aimed = search::run(position, Options { finish, question: None, ..options }, watch);
        refuted = aimed.at_least.max(best.at_least) > target.pegs();
        if refuted && best.pegs_left > best.at_least {
            best = std::cmp::min_by_key(any_hole(LATER_FALLBACK_ROUNDS), best, |found| found.pegs_left);
        }
        if aimed.reached || aimed.pegs_left < best.pegs_left {
            best = search::Incumbent { at_least: best.at_least, ..aimed };
        }
    }
    stop_at_pattern(position, &mut best.line);
    let target = finish.or(options.question.map(Target::Pegs));
    Question { position, in_hand: None, target }.answer(best.line, best.at_least, refuted)
}

/// The computer's best play: the fewest pegs, and the last of them in the position's goal hole if it can be. That hole is
/// the solution's target if it took a search of its own.
pub fn best_play(position: &Position, watch: &dyn Watch) -> Solution {
    let best = solve(position, None, watch);
    let goal = position.goal().hole().map(Target::Hole);
    let target = goal.filter(|goal| best.pegs_left == 1 && !goal.is_reached(position, &best.moves));
    if target.is_none() {
        return best;
    }
    let options = Options { finish: target, ..Options::thorough(watch) };
    let aimed = search::run(position, options, watch);
    let moves = if aimed.reached { aimed.line } else { best.moves };
    Question { position, in_hand: None, target }.answer(moves, best.at_least, aimed.at_least > 1)
}

/// The hole nearest to `preferred` that can be left empty on a full `board` so that one peg can be reached. If no hole
/// nearby will do, the result is `preferred`.
pub fn winnable_hole_near(board: &Position, preferred: Hole) -> Hole {
    // On larger triangles and hexagons every start that parity allows has proved winnable.
    const MOST_HOLES_TO_SEARCH: usize = 21;
    const REACH: u16 = 3;
    let allowed = start_may_be_won(board);
    let distance = |hole: &Hole| hole.column.abs_diff(preferred.column).max(hole.row.abs_diff(preferred.row));
    let mut near: Vec<Hole> =
        board.cells().map(|cell| cell.hole).filter(|hole| distance(hole) <= REACH && allowed(*hole)).collect();
    near.sort_by_key(distance);
    let winnable = |&hole: &Hole| {
        board.holes() > MOST_HOLES_TO_SEARCH
            || board.full_but_for(hole).is_ok_and(|start| solve(&start, None, &Unwatched).pegs_left == 1)
    };
    near.into_iter().find(winnable).unwrap_or(preferred)
}
