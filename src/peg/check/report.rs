//! The games of a checked output.

use std::collections::HashMap;

use super::game::{CheckedGame, Gap, IllegalStep, Ruling};
use super::tree::{Link, NodeId, RootId, Tree};
use crate::credit::Author;
use crate::peg::PegSolitaire;

/// The games of an output. Each is made when it is asked for, since there may be very many.
pub struct Report {
    tree: Tree,
    /// The last board of each game, or the one after its first illegal step, with the game's ruling.
    ends: Vec<(NodeId, Ruling)>,
    /// A block that could not be read, in an output with no board that could.
    pub unreadable: Option<Gap>,
}

impl Report {
    /// A game is a line of the tree that has a step or a gap. A start has no more games than may have begun on it, so its
    /// older legal lines are those that an undo has left behind.
    pub(super) fn of(tree: Tree, unreadable: Option<Gap>) -> Self {
        let mut ends = Vec::new();
        let mut counts: HashMap<RootId, usize> = HashMap::new();
        for end in (0..tree.nodes.len() as u32).rev().map(NodeId) {
            let is_illegal = |node: NodeId| matches!(tree[node].link, Link::Illegal(_));
            if (tree[end].has_child && !is_illegal(end)) || tree.path(end).skip(1).any(is_illegal) {
                continue;
            }
            let ruling = match tree.path(end).any(|node| tree.gaps.contains_key(&node)) {
                _ if is_illegal(end) => Ruling::Illegal,
                true => Ruling::Incomplete,
                false if tree[end].link == Link::None => continue,
                false => Ruling::Legal,
            };
            let count = counts.entry(tree[end].root).or_default();
            *count += 1;
            if ruling != Ruling::Legal || *count <= tree[tree[end].root].games {
                ends.push((end, ruling));
            }
        }
        ends.sort_by_key(|&(end, _)| (tree[end].start_line, end));
        Self { tree, ends, unreadable }
    }

    /// The ruling on each game, in the order in which they began.
    pub fn rulings(&self) -> impl ExactSizeIterator<Item = Ruling> {
        self.ends.iter().map(|&(_, ruling)| ruling)
    }

    /// The ruling on the whole output. One with no game cannot be judged.
    pub fn ruling(&self) -> Ruling {
        self.rulings().max().unwrap_or(Ruling::Incomplete)
    }

    /// How many legal steps are printed in the order of play.
    pub fn forward_steps(&self) -> usize {
        let nodes = self.tree.nodes.iter();
        nodes.filter(|node| matches!(node.link, Link::Jump(..)) && !self.tree[node.root].is_backwards).count()
    }

    /// Whether any board follows from another, legally or not.
    pub fn has_steps(&self) -> bool {
        self.tree.nodes.iter().any(|node| node.has_child)
    }

    /// The lines of the boards that follow from no other.
    pub fn starts(&self) -> impl ExactSizeIterator<Item = usize> {
        self.tree.roots.iter().map(|root| root.line)
    }

    pub fn games(&self) -> impl ExactSizeIterator<Item = CheckedGame> {
        (0..self.ends.len()).map(|index| self.game(index))
    }

    /// The game with this index among the [`Self::rulings`].
    pub fn game(&self, index: usize) -> CheckedGame {
        let (end, _) = self.ends[index];
        let root = &self.tree[self.tree[end].root];
        let mut path: Vec<NodeId> = self.tree.path(end).collect();
        path.reverse();
        let mut game = PegSolitaire::from_position(root.position.clone());
        for &node in &path {
            if let Link::Jump(_, jump) = self.tree[node].link {
                game.advance_by(jump, Author::Import);
            }
        }
        let number = game.moves().len() + 1;
        CheckedGame {
            game,
            line: self.tree[end].line as usize,
            is_backwards: root.is_backwards,
            illegal: self.tree.illegal_steps.get(&end).map(|step| IllegalStep { number, ..step.clone() }),
            gap: path.iter().find_map(|node| self.tree.gaps.get(node)).cloned(),
        }
    }
}
