//! The boards of an output, each tied to the one that it follows from.
//!
//! An output may have millions of boards, so only those that follow from none are kept whole. Any other is its link to the
//! board before it, and is recognised by a hash.

use std::collections::HashMap;
use std::ops::{Index, IndexMut};

use super::game::{Gap, GapCause, IllegalStep};
use crate::peg::{Hole, Jump, Position};
use crate::random::keyed;

/// A hash of a board's outline, or of its outline and its pegs. A jump changes it by that jump's own hash.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    pub fn of_outline(position: &Position) -> Self {
        let lattice = keyed(0, position.lattice() as u64);
        Self(position.cells().fold(lattice, |bits, cell| bits ^ hole_bits(1, cell.hole)))
    }

    pub fn with_pegs(self, pegs: impl IntoIterator<Item = Hole>) -> Self {
        Self(pegs.into_iter().fold(self.0, |bits, hole| bits ^ hole_bits(2, hole)))
    }

    /// The key of the board on the other side of `jump`.
    pub fn across(self, jump: Jump) -> Self {
        self.with_pegs(jump.holes())
    }
}

fn hole_bits(seed: u64, hole: Hole) -> u64 {
    keyed(seed, (u64::from(hole.row) << u16::BITS) + u64::from(hole.column))
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub u32);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct RootId(pub u32);

/// How a board follows from the one before it in the order of play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Link {
    None,
    Jump(NodeId, Jump),
    /// The step is in [`Tree::illegal_steps`].
    Illegal(NodeId),
}

impl Link {
    pub fn parent(self) -> Option<NodeId> {
        match self {
            Self::None => None,
            Self::Jump(parent, _) | Self::Illegal(parent) => Some(parent),
        }
    }
}

pub struct Node {
    pub link: Link,
    pub root: RootId,
    /// The line on which the board was first printed.
    pub line: u32,
    /// The line on which the root had last been printed when this board was.
    pub start_line: u32,
    pub has_child: bool,
}

/// A board that follows from none before it: a start, or what comes after a gap.
pub struct Root {
    pub node: NodeId,
    pub position: Position,
    pub outline: Key,
    /// The line on which the board was first printed.
    pub line: usize,
    /// The line on which it was last printed.
    pub last_line: usize,
    /// How many games may have begun here.
    pub games: usize,
    pub is_backwards: bool,
    /// Why the board is not known to be a start.
    pub doubt: Option<GapCause>,
    /// The board on which the game stood that this one may go on with.
    pub after: Option<NodeId>,
}

#[derive(Default)]
pub struct Tree {
    pub nodes: Vec<Node>,
    pub roots: Vec<Root>,
    /// The step that leads to each board with an illegal link. Its number is not set.
    pub illegal_steps: HashMap<NodeId, IllegalStep>,
    /// The first gap that each board is followed by, or starts from.
    pub gaps: HashMap<NodeId, Gap>,
}

impl Tree {
    pub fn push(&mut self, link: Link, root: RootId, line: usize) -> NodeId {
        if let Some(parent) = link.parent() {
            self[parent].has_child = true;
        }
        // A text has far fewer boards, and lines, than 32 bits can count.
        let [line, start_line] = [line, self[root].last_line].map(|number| number as u32);
        self.nodes.push(Node { link, root, line, start_line, has_child: false });
        NodeId(self.nodes.len() as u32 - 1)
    }

    /// A board and all that it follows from, back to its root.
    pub fn path(&self, end: NodeId) -> impl Iterator<Item = NodeId> {
        std::iter::successors(Some(end), |&node| self[node].link.parent())
    }
}

impl Index<NodeId> for Tree {
    type Output = Node;

    fn index(&self, id: NodeId) -> &Node {
        &self.nodes[id.0 as usize]
    }
}

impl IndexMut<NodeId> for Tree {
    fn index_mut(&mut self, id: NodeId) -> &mut Node {
        &mut self.nodes[id.0 as usize]
    }
}

impl Index<RootId> for Tree {
    type Output = Root;

    fn index(&self, id: RootId) -> &Root {
        &self.roots[id.0 as usize]
    }
}

impl IndexMut<RootId> for Tree {
    fn index_mut(&mut self, id: RootId) -> &mut Root {
        &mut self.roots[id.0 as usize]
    }
}
