//! The position in the editor, with its undo history.

use crate::history::History;
use crate::peg::{Hole, Lattice, Position, State};

/// What a touch does to a place of the draft.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Peg,
    Hole,
    Erase,
    Goal,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Draft {
    first: Position,
    /// The position after each change.
    history: History<Position>,
}

impl Draft {
    pub const LONGEST_SIDE: u16 = 40;

    pub fn new(first: Position) -> Self {
        Self { first, history: History::new() }
    }

    /// Whether the editor takes a position of this size.
    pub fn fits(position: &Position) -> bool {
        position.width().max(position.height()) <= Self::LONGEST_SIDE
    }

    /// It may have no holes.
    pub fn position(&self) -> &Position {
        self.history.played().last().unwrap_or(&self.first)
    }

    pub fn can_undo(&self) -> bool {
        !self.history.played().is_empty()
    }

    pub fn can_redo(&self) -> bool {
        self.history.played().len() < self.history.all().len()
    }

    /// The position after a click on one place. A second click takes a peg or the goal away again.
    pub fn clicked(&self, tool: Tool, hole: Hole) -> Position {
        let position = self.position();
        match tool {
            Tool::Peg if position.has_peg(hole) => self.painted(Tool::Hole, &[hole]),
            Tool::Peg | Tool::Hole | Tool::Erase => self.painted(tool, &[hole]),
            Tool::Goal => {
                let mut marked = position.clone();
                marked.set(hole, position.state(hole).or(Some(State::Empty)));
                let goal = Some(hole).filter(|&hole| position.goal() != Some(hole));
                marked.with_goal(goal).unwrap_or_else(|_| position.clone())
            }
        }
    }

    /// The position after a drag over some places. The goal is not dragged.
    pub fn painted(&self, tool: Tool, holes: &[Hole]) -> Position {
        let mut position = self.position().clone();
        let state = match tool {
            Tool::Peg => Some(State::Peg),
            Tool::Hole => Some(State::Empty),
            Tool::Erase => None,
            Tool::Goal => return position,
        };
        for &hole in holes {
            position.set(hole, state);
        }
        position
    }

    /// The same places, in another frame.
    pub fn reframed(&self, lattice: Lattice, width: u16, height: u16) -> Position {
        let framed = Position::framed(lattice, width, height, |hole| self.position().state(hole));
        framed.clone().with_goal(self.position().goal()).unwrap_or(framed)
    }

    /// The same frame, with no holes.
    pub fn cleared(&self) -> Position {
        let position = self.position();
        Position::framed(position.lattice(), position.width(), position.height(), |_| None)
    }

    pub(super) fn push(&mut self, position: Position) {
        self.history.push(position);
    }

    pub(super) fn undo(&mut self) {
        self.history.undo();
    }

    pub(super) fn redo(&mut self) {
        self.history.redo();
    }
}
