//! The position in the editor, with its name and its undo history.

use crate::history::History;
use crate::peg::{Hole, Jump, Lattice, PegSolitaire, Position, State};
use crate::session::{Board, Problem, ProblemKey};

/// What a click or a drag does to a place of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Peg,
    Hole,
    Erase,
    Goal,
    /// Reverse play, in which a peg goes back over an empty hole and leaves a peg there.
    Reverse,
}

/// The position in the editor, with its name and its undo history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    pub name: String,
    /// The problem that the draft was begun from, or last kept as.
    pub problem: Option<ProblemKey>,
    first: Position,
    /// The position after each change.
    history: History<Position>,
}

impl Draft {
    pub const LONGEST_SIDE: u16 = Problem::LONGEST_SIDE;
    pub const USUAL_NAME: &str = "My board";

    pub fn new(name: &str, first: Position) -> Self {
        Self { name: name.to_owned(), problem: None, first, history: History::default() }
    }

    /// Whether the editor takes a position of this size.
    pub fn fits(position: &Position) -> bool {
        Problem::fits(position)
    }

    /// The position as it is drawn now, which may have no holes.
    pub fn position(&self) -> &Position {
        self.history.played().last().unwrap_or(&self.first)
    }

    /// A new game that starts from the draft.
    pub fn board(&self) -> Board {
        let name = if self.name.is_empty() { Self::USUAL_NAME } else { &self.name };
        Board::new(name, PegSolitaire::from_position(self.position().trimmed()))
    }

    pub fn can_undo(&self) -> bool {
        !self.history.played().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.history.played().len() < self.history.all().len()
    }

    /// The position after a click on the first of `places`, and on its mirror images. A second click takes a peg or the
    /// goal away again.
    pub fn clicked(&self, tool: Tool, places: &[Hole]) -> Position {
        let mut position = self.position().clone();
        let first = places.first().copied();
        match tool {
            Tool::Peg if first.is_some_and(|hole| position.has_peg(hole)) => self.painted(Tool::Hole, places),
            Tool::Goal if first.is_some_and(|hole| position.goal_holes().contains(&hole)) => {
                position.set_goal(self.position().goal_holes().iter().copied().filter(|hole| !places.contains(hole)));
                position
            }
            // Reverse play on an empty board begins with the last peg.
            Tool::Reverse if position.pegs() == 0 && first.is_some_and(|hole| position.state(hole).is_some()) => {
                first.into_iter().for_each(|hole| position.set(hole, Some(State::Peg)));
                position.set_goal(first);
                position
            }
            Tool::Peg | Tool::Hole | Tool::Erase | Tool::Goal | Tool::Reverse => self.painted(tool, places),
        }
    }

    /// The position after a drag over some places.
    pub fn painted(&self, tool: Tool, places: &[Hole]) -> Position {
        let mut position = self.position().clone();
        for &hole in places {
            let state = match tool {
                Tool::Peg => Some(State::Peg),
                Tool::Hole => Some(State::Empty),
                Tool::Erase => None,
                Tool::Reverse => position.state(hole),
                Tool::Goal => position.state(hole).or(Some(State::Empty)),
            };
            position.set(hole, state);
        }
        if tool == Tool::Goal {
            position.set_goal(self.position().goal_holes().iter().chain(places).copied());
        }
        position
    }

    /// The jumps that could have brought the peg on `hole` there.
    pub fn jumps_into(&self, hole: Hole) -> impl Iterator<Item = Jump> + '_ {
        let position = self.position();
        let is_empty = |hole| position.state(hole) == Some(State::Empty);
        let backwards = position
            .lines_from(hole)
            .filter(move |line| position.has_peg(hole) && is_empty(line.over()) && is_empty(line.to));
        backwards.map(|line| Jump { from: line.to, to: line.from })
    }

    /// The position before the jump from `from` to `to`, if that jump could have been the last.
    ///
    /// The first such step makes the pegs that stand the goal, so the problem can be solved by playing the steps forwards.
    pub fn unjumped(&self, from: Hole, to: Hole) -> Option<Position> {
        let jump = self.jumps_into(to).find(|jump| jump.from == from)?;
        let mut position = self.position().clone();
        if position.goal_holes().is_empty() || position.pegs() <= position.goal_holes().len() {
            position.set_goal(self.position().peg_holes());
        }
        position.toggle(jump);
        Some(position)
    }

    /// The same holes and goal, with what each hole holds changed by `change`.
    pub fn refilled(&self, change: impl Fn(State) -> State) -> Position {
        let mut position = self.position().clone();
        self.position().cells().for_each(|cell| position.set(cell.hole, Some(change(cell.state))));
        position
    }

    /// The same places, in another frame and on another lattice.
    pub fn reframed(&self, lattice: Lattice, width: u16, height: u16) -> Position {
        let mut framed = Position::framed(lattice, width, height, |hole| self.position().state(hole));
        framed.set_goal(self.position().goal_holes().iter().copied());
        framed
    }

    /// The same frame, with no holes.
    pub fn cleared(&self) -> Position {
        let position = self.position();
        position.reframed(position.width(), position.height(), |_| None)
    }

    pub(in crate::session) fn push(&mut self, position: Position) {
        self.history.push(position);
    }

    pub(in crate::session) fn undo(&mut self) {
        self.history.undo();
    }

    pub(in crate::session) fn redo(&mut self) {
        self.history.redo();
    }
}
