//! Beam search: of all positions after each jump, only the cheapest go on.

use crate::peg::Jump;
use crate::peg::solver::bitboard::{Bits, Layout};
use crate::random::scale;

/// What a position costs: a weight for each peg, less a reward for each pair of neighbours.
pub struct Costs {
    pub weights: Vec<i32>,
    pub bond: i32,
}

/// How one jump changes the cost.
struct Change {
    fixed: i32,
    /// The neighbours of its three holes, with the bonds that a peg there loses.
    bonds: Vec<(u16, i32)>,
}

#[derive(Clone, Copy)]
pub struct Node<const N: usize> {
    pub pegs: Bits<N>,
    /// Relative to the start.
    pub cost: i32,
    parent: u32,
    jump: u16,
}

pub struct Beam<'a, const N: usize> {
    layout: &'a Layout<N>,
    changes: Vec<Change>,
    nodes: Vec<Node<N>>,
    /// For each jump so far, each node's parent and jump.
    trail: Vec<Vec<(u32, u16)>>,
    children: Vec<Node<N>>,
    seen: Vec<u32>,
    /// Whether no position has been left out for want of room.
    pub exhaustive: bool,
}

impl<'a, const N: usize> Beam<'a, N> {
    /// An upper estimate of what each unit of width takes.
    pub fn bytes_per_node(pegs: usize) -> usize {
        const NODES_HELD: usize = 8;
        pegs * size_of::<(u32, u16)>() + NODES_HELD * (size_of::<Node<N>>() + size_of::<u32>())
    }

    pub fn new(layout: &'a Layout<N>, start: Bits<N>, costs: &Costs) -> Self {
        let neighbours: Vec<Vec<usize>> =
            (0..layout.holes.len()).map(|hole| layout.neighbours(hole).collect()).collect();
        let changes = layout.lines.iter().map(|line| {
            let mut bonds: Vec<(u16, i32)> = Vec::new();
            for (hole, loss) in [(line.from, costs.bond), (line.over, costs.bond), (line.to, -costs.bond)] {
                for &other in neighbours[hole].iter().filter(|other| ![line.from, line.over, line.to].contains(other)) {
                    match bonds.iter_mut().find(|bond| usize::from(bond.0) == other) {
                        Some(bond) => bond.1 += loss,
                        None => bonds.push((other as u16, loss)),
                    }
                }
            }
            let weight = |hole: usize| costs.weights[hole];
            Change { fixed: weight(line.to) - weight(line.from) - weight(line.over) + costs.bond, bonds }
        });
        Self {
            layout,
            changes: changes.collect(),
            nodes: vec![Node { pegs: start, cost: 0, parent: 0, jump: 0 }],
            trail: Vec::new(),
            children: Vec::new(),
            seen: Vec::new(),
            exhaustive: true,
        }
    }

    pub fn nodes(&self) -> &[Node<N>] {
        &self.nodes
    }

    /// Goes one jump deeper, unless no jump is left.
    pub fn step(&mut self, width: usize) -> bool {
        // Children gather up to this many times the width before the dearer ones are dropped.
        const SLACK: usize = 3;
        const FREE: u32 = u32::MAX;
        let Self { layout, changes, nodes, children, seen, exhaustive, .. } = self;
        let most = (SLACK * width).min(nodes.len() * layout.lines.len());
        seen.clear();
        seen.resize(2 * (most + layout.lines.len()) + 1, FREE);
        children.clear();
        let slot_of = |seen: &[u32], children: &[Node<N>], pegs: Bits<N>| {
            let mut slot = scale(pegs.hash(), seen.len());
            while seen[slot] != FREE && children[seen[slot] as usize].pegs != pegs {
                slot = if slot + 1 == seen.len() { 0 } else { slot + 1 };
            }
            slot
        };
        let mut ceiling = i32::MAX;
        for (parent, node) in nodes.iter().enumerate() {
            layout.for_each_jump(node.pegs, |jump| {
                let change = &changes[jump];
                let bonds: i32 =
                    change.bonds.iter().map(|&(hole, loss)| i32::from(node.pegs.has(hole.into())) * loss).sum();
                let cost = node.cost + change.fixed + bonds;
                if cost >= ceiling {
                    return;
                }
                let pegs = node.pegs ^ layout.masks[jump];
                let slot = slot_of(seen, children, pegs);
                if seen[slot] == FREE {
                    seen[slot] = children.len() as u32;
                    children.push(Node { pegs, cost, parent: parent as u32, jump: jump as u16 });
                }
            });
            if children.len() > SLACK * width {
                ceiling = keep_cheapest(children, width);
                seen.fill(FREE);
                for (index, child) in children.iter().enumerate() {
                    let slot = slot_of(seen, children, child.pegs);
                    seen[slot] = index as u32;
                }
            }
        }
        if children.len() > width {
            ceiling = keep_cheapest(children, width);
        }
        *exhaustive &= ceiling == i32::MAX;
        if children.is_empty() {
            return false;
        }
        std::mem::swap(nodes, children);
        self.trail.push(self.nodes.iter().map(|node| (node.parent, node.jump)).collect());
        true
    }

    /// The jumps that led to the node at `index`.
    pub fn line(&self, mut index: usize) -> Vec<Jump> {
        let mut line = Vec::with_capacity(self.trail.len());
        for layer in self.trail.iter().rev() {
            let (parent, jump) = layer[index];
            line.push(self.layout.jump(jump.into()));
            index = parent as usize;
        }
        line.reverse();
        line
    }
}

/// Returns the cost of the cheapest node that is dropped.
fn keep_cheapest<const N: usize>(nodes: &mut Vec<Node<N>>, count: usize) -> i32 {
    let (_, first_dropped, _) = nodes.select_nth_unstable_by_key(count, |node| node.cost);
    let ceiling = first_dropped.cost;
    nodes.truncate(count);
    ceiling
}
