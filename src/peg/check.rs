//! Finds the games in the boards that another program has printed, and checks each step against the rules.
//!
//! Boards of one shape are taken in their order, whatever lies between them, so a menu's board can be the start of a
//! game. A board that is printed again is no step. Several steps in a row that take a jump back are a game that is
//! printed backwards. A board that no jump leads to is an illegal step, unless it looks like the start of another game.

use std::collections::HashMap;
use std::fmt;

use super::{Hole, Jump, PegSolitaire, Position, write_holes};
use crate::credit::Author;
use crate::words::{counted, grouped};

/// One board of a program's output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrintedBoard {
    /// The number of the line on which the board begins.
    pub line: usize,
    pub position: Position,
}

/// The first step of a game that breaks the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct IllegalStep {
    /// The step's number in its game, from 1.
    pub number: usize,
    /// The line on which the board after the step begins.
    pub line: usize,
    pub changed: Vec<Hole>,
    /// The holes that changed and the rule that is broken, as a clause.
    pub reason: String,
}

/// One game of a program's output.
#[derive(Clone, Debug)]
pub struct CheckedGame {
    /// The game up to its last legal step.
    pub game: PegSolitaire,
    /// The line of the first of its boards to be printed.
    pub line: usize,
    pub is_backwards: bool,
    pub illegal: Option<IllegalStep>,
}

impl fmt::Display for CheckedGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (&self.illegal, self.game.moves().len()) {
            (Some(IllegalStep { number, line, reason, .. }), _) => {
                write!(f, "step {number}, on line {}, is illegal: {reason}", grouped(line))?;
            }
            (None, 1) => write!(f, "the one step is legal")?,
            (None, steps) => write!(f, "all {} are legal", counted(steps, "step"))?,
        }
        if self.is_backwards { write!(f, " (the game is printed backwards)") } else { Ok(()) }
    }
}

/// How two boards of one shape differ.
struct Change {
    emptied: Vec<Hole>,
    filled: Vec<Hole>,
}

impl Change {
    fn between(before: &Position, after: &Position) -> Self {
        let only_in = |one: &Position, other: &Position| one.peg_holes().filter(|&hole| !other.has_peg(hole)).collect();
        Self { emptied: only_in(before, after), filled: only_in(after, before) }
    }

    /// The one jump from `before` that makes this change.
    fn jump(&self, before: &Position) -> Option<Jump> {
        let (&[one, other], &[to]) = (&self.emptied[..], &self.filled[..]) else { return None };
        let jumps = [(one, other), (other, one)].map(|(from, over)| (Jump { from, to }, over));
        jumps.into_iter().find(|&(jump, over)| before.check(jump).is_ok() && jump.over() == over).map(|(jump, _)| jump)
    }

    /// Why no jump from `before` makes this change.
    fn fault(&self, before: &Position, after: &Position) -> String {
        let is_diagonal = || before.clone().with_diagonals().is_ok_and(|wider| self.jump(&wider).is_some());
        let rule = match (&self.emptied[..], &self.filled[..]) {
            (&[from], &[to]) => match before.lines_from(from).find(|jump| jump.to == to).map(Jump::over) {
                Some(over) if before.has_peg(over) => format!("the jumped peg on {over} was not taken out"),
                Some(over) => format!("there was no peg on {over} to jump over"),
                None => "a peg may move only by jumping over its neighbour".to_owned(),
            },
            ([_, _], [_]) if is_diagonal() => "a peg may not jump diagonally on this board".to_owned(),
            ([_, _], [_]) => "a peg must jump its neighbour into the hole straight behind it".to_owned(),
            _ if jump_between(after, before).is_some() => "that takes a jump back, as an undo would".to_owned(),
            (_, []) => "a jump must land a peg in an empty hole".to_owned(),
            _ => "one jump empties two holes and fills one".to_owned(),
        };
        const MOST_NAMED: usize = 6;
        let named = |holes: &[Hole]| match holes.len() {
            0 => "no hole".to_owned(),
            1..=MOST_NAMED => write_holes(holes),
            count => counted(count, "hole"),
        };
        format!("it empties {} and fills {}, but {rule}", named(&self.emptied), named(&self.filled))
    }
}

/// The jump that makes `after` from `before`, which must have the same shape.
pub fn jump_between(before: &Position, after: &Position) -> Option<Jump> {
    Change::between(before, after).jump(before)
}

/// A board, and whether one of another shape was printed just before it.
#[derive(Clone, Copy)]
struct Print<'a> {
    board: &'a PrintedBoard,
    follows_another_shape: bool,
}

impl Print<'_> {
    fn leads_to(self, next: Self) -> bool {
        jump_between(&self.board.position, &next.board.position).is_some()
    }
}

/// Every game of at least one step among `boards`, in the order in which they are printed.
pub fn check(boards: &[PrintedBoard]) -> Vec<CheckedGame> {
    let shape = |board: &PrintedBoard| {
        (board.position.lattice(), board.position.cells().map(|cell| cell.hole).collect::<Vec<Hole>>())
    };
    let mut by_shape: HashMap<_, Vec<Print>> = HashMap::new();
    let mut last_shape = None;
    for board in boards {
        let shape = shape(board);
        let follows_another_shape = last_shape.replace(shape.clone()).is_some_and(|last| last != shape);
        let prints = by_shape.entry(shape).or_default();
        if prints.last().is_none_or(|last| last.board.position != board.position) {
            prints.push(Print { board, follows_another_shape });
        } else if let Some(last) = prints.last_mut() {
            last.follows_another_shape &= follows_another_shape;
        }
    }
    let mut games = Vec::new();
    for (mut prints, is_backwards) in by_shape.values().flat_map(|prints| by_direction(prints)) {
        if is_backwards {
            prints.reverse();
        }
        games.extend(games_of(&prints, is_backwards));
    }
    games.sort_by_key(|game| game.line);
    games
}

/// Cuts boards of one shape into runs, each with whether it is printed backwards.
///
/// One step against the direction is a fault of the game. Two in a row begin another run, unless no direction is known
/// yet, when the first legal step decides it.
fn by_direction<'a>(prints: &[Print<'a>]) -> Vec<(Vec<Print<'a>>, bool)> {
    let direction = |pair: &[Print]| match (pair[0].leads_to(pair[1]), pair[1].leads_to(pair[0])) {
        (false, false) => None,
        (_, is_backwards) => Some(is_backwards),
    };
    let steps: Vec<Option<bool>> = prints.windows(2).map(direction).collect();
    let mut is_backwards = steps.iter().flatten().next().copied().unwrap_or(false);
    let mut runs = Vec::new();
    let mut start = 0;
    for (index, pair) in steps.windows(2).enumerate() {
        if pair == [Some(!is_backwards); 2] {
            // The board at which the direction turns belongs to both runs, unless no jump led to it.
            let is_shared = index > 0 && steps[index - 1].is_some();
            runs.push((prints[start..index + usize::from(is_shared)].to_vec(), is_backwards));
            start = index;
            is_backwards = !is_backwards;
        }
    }
    runs.push((prints[start..].to_vec(), is_backwards));
    if is_backwards && let Some((run, _)) = runs.last_mut() {
        // A solver may print the start and then the rest backwards, and then the start belongs at the end.
        if let [start, .., last] = run[..]
            && start.leads_to(last)
        {
            run.rotate_left(1);
        }
    }
    runs
}

/// The games among boards that are in the order of play.
fn games_of(prints: &[Print], is_backwards: bool) -> Vec<CheckedGame> {
    let begin = |print: &Print| CheckedGame {
        game: PegSolitaire::from_position(print.board.position.clone()),
        line: print.board.line,
        is_backwards,
        illegal: None,
    };
    let mut games: Vec<CheckedGame> = prints.first().map(begin).into_iter().collect();
    for (index, pair) in prints.windows(2).enumerate() {
        let Some(checked) = games.last_mut() else { break };
        let [before, after] = [&pair[0].board.position, &pair[1].board.position];
        let change = Change::between(before, after);
        let goes_on_legally = prints.get(index + 2).is_some_and(|&next| pair[1].leads_to(next));
        match change.jump(before) {
            Some(jump) if checked.illegal.is_none() => checked.game.advance_by(jump, Author::Import),
            Some(_) => {}
            None if starts_a_game(before, pair[1], checked, goes_on_legally) => games.push(begin(&pair[1])),
            None if checked.illegal.is_none() => {
                let mut changed = [&change.emptied[..], &change.filled].concat();
                changed.sort_unstable();
                let number = checked.game.moves().len() + 1;
                let reason = change.fault(before, after);
                checked.illegal = Some(IllegalStep { number, line: pair[1].board.line, changed, reason });
            }
            None => {}
        }
    }
    games.retain(|checked| !checked.game.moves().is_empty() || checked.illegal.is_some());
    games
}

/// Whether a board that no jump from `before` leads to begins another game, rather than breaking the game `so_far`.
fn starts_a_game(before: &Position, print: Print, so_far: &CheckedGame, goes_on_legally: bool) -> bool {
    let position = &print.board.position;
    let has_no_step = so_far.game.moves().is_empty() && so_far.illegal.is_none();
    let is_full = |position: &Position| position.empty() <= 1;
    let has_gained_pegs = position.pegs() > before.pegs() + 1;
    // A first jump that leaves its peg on the board also gives a full board, with the empty hole two away.
    let change = Change::between(before, position);
    let is_like_a_jump = matches!((&change.emptied[..], &change.filled[..]), (&[from], &[to]) if before.check(Jump { from, to }).is_ok());
    let is_another_start = is_full(position) && goes_on_legally && !is_like_a_jump;
    (has_gained_pegs && (is_full(position) || position == so_far.game.start() || goes_on_legally))
        || position.empty() == 0
        || (before.empty() == 0 && is_full(position))
        || (has_no_step && (print.follows_another_shape || is_another_start))
}
