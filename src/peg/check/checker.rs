//! Accounts for each board of an output, in the order in which they are printed.
//!
//! A game stands on the board that it has last reached. Which game a program is playing cannot be seen, so each print of a
//! board lets one more game stand on it, and each step from it moves one on. A start is always open to another game.
//!
//! A board is tried as each of these in turn: the board before a game's first one, if that game is printed backwards; an
//! earlier board; one jump from where a game stands; a few cells from there; a start; and else a gap.

use std::collections::{HashMap, VecDeque};

use super::change::{Change, FEW_CELLS, FEW_HOLES};
use super::game::{Gap, GapCause, IllegalStep};
use super::report::Report;
use super::tree::{Key, Link, NodeId, Root, RootId, Tree};
use crate::peg::notation::boards::Unreadable;
use crate::peg::solver::symmetries;
use crate::peg::{Jump, Position, State};

/// How many of the latest boards are kept whole, as those that a faulty step may have come from.
const MOST_RECENT: usize = 32;
/// The most starts, gaps and illegal steps in an output. Each takes far more memory than a legal step.
const MOST_ROOTS_AND_FAULTS: usize = 10_000;

/// A board as it was printed.
struct Print {
    line: usize,
    position: Position,
    outline: Key,
    key: Key,
}

/// What is remembered of every board.
struct Seen {
    node: NodeId,
    /// How many games may stand on it.
    games: u32,
}

#[derive(Default)]
pub struct Checker {
    tree: Tree,
    seen: HashMap<Key, Seen>,
    /// The number of roots of each outline.
    outlines: HashMap<Key, usize>,
    /// Boards on which games stand, the latest first.
    recent: VecDeque<(NodeId, Print)>,
    /// A gap that came before any board.
    first_gap: Option<Gap>,
    is_full: bool,
}

impl Checker {
    /// Takes in a block that looks like a board and cannot be read.
    pub fn add_unreadable(&mut self, fault: Unreadable) {
        self.add_gap(Gap { line: fault.line(), cause: GapCause::Unreadable(fault) });
    }

    fn add_gap(&mut self, gap: Gap) {
        match self.recent.front() {
            Some(&(node, _)) if self.tree.gaps.len() < MOST_ROOTS_AND_FAULTS => {
                _ = self.tree.gaps.entry(node).or_insert(gap)
            }
            Some(_) => {}
            None => _ = self.first_gap.get_or_insert(gap),
        }
    }

    /// Takes in the next board, which begins on `line`.
    pub fn add(&mut self, line: usize, position: Position) {
        if self.tree.roots.len() + self.tree.illegal_steps.len() >= MOST_ROOTS_AND_FAULTS && !self.is_full {
            self.is_full = true;
            self.add_gap(Gap { line, cause: GapCause::TooMany });
        }
        if self.is_full {
            return;
        }
        let outline = Key::of_outline(&position);
        let print = Print { line, key: outline.with_pegs(position.peg_holes()), outline, position };
        let node = self.as_earlier_in_play(&print).or_else(|| self.as_repeat(&print)).or_else(|| self.as_step(&print));
        let Some(node) = node.or_else(|| self.as_fault_or_root(&print)) else { return };
        let seen = self.seen.entry(print.key).or_insert(Seen { node, games: 0 });
        *seen = Seen { node, games: seen.games + 1 };
        self.recent.retain(|(_, earlier)| earlier.key != print.key);
        self.recent.push_front((node, print));
        self.recent.truncate(MOST_RECENT);
        if let Some(gap) = self.first_gap.take() {
            self.add_gap(gap);
        }
    }

    /// The latest board, if it is a root from which no step has been played forwards.
    fn open_root(&self) -> Option<(RootId, &Print)> {
        let (node, print) = self.recent.front()?;
        let root = self.tree[*node].root;
        let is_open = self.tree[root].node == *node && (self.tree[root].is_backwards || !self.tree[*node].has_child);
        is_open.then_some((root, print))
    }

    /// Enters a board from which one jump leads to the latest, in a game that is printed backwards.
    fn as_earlier_in_play(&mut self, print: &Print) -> Option<NodeId> {
        let (root, latest) = self.open_root()?;
        let jump = print.position.jumps().find(|&jump| print.key.across(jump) == latest.key)?;
        Some(self.put_before(root, print, |parent| Link::Jump(parent, jump)))
    }

    /// Makes `print` the new first board of a game, and returns its node.
    fn put_before(&mut self, root: RootId, print: &Print, link: impl FnOnce(NodeId) -> Link) -> NodeId {
        let node = self.tree.push(Link::None, root, print.line);
        self.tree[node].has_child = true;
        let old = std::mem::replace(&mut self.tree[root].node, node);
        self.tree[old].link = link(node);
        self.recent.retain(|&(recent, _)| recent != old);
        let root = &mut self.tree[root];
        root.position = print.position.clone();
        root.is_backwards = true;
        root.doubt = (print.position.empty() > 1 && !self.seen.contains_key(&print.key)).then_some(GapCause::Missing);
        node
    }

    /// Enters a board that has been printed before.
    fn as_repeat(&mut self, print: &Print) -> Option<NodeId> {
        let node = self.seen.get(&print.key)?.node;
        let root = self.tree[node].root;
        if self.tree[root].node == node {
            self.tree[root].games += 1;
            self.tree[root].last_line = print.line;
        }
        // Two games may come to one board by different ways, and then the latest game keeps its own way.
        let (latest, before) = self.recent.front()?;
        let jump = jumps_into(&print.position).find(|&jump| print.key.across(jump) == before.key);
        match (jump, self.tree[node].link) {
            (Some(jump), Link::Jump(parent, _)) if parent != *latest => {
                Some(self.step(*latest, Link::Jump(*latest, jump), print))
            }
            _ => Some(node),
        }
    }

    /// Enters a board that is one jump from where a game stands.
    fn as_step(&mut self, print: &Print) -> Option<NodeId> {
        let is_standing = |seen: &&Seen| seen.games > 0 || self.tree[seen.node].link == Link::None;
        let way = |jump| Some((self.seen.get(&print.key.across(jump)).filter(is_standing)?.node, jump));
        let ways: Vec<(NodeId, Jump)> = jumps_into(&print.position).filter_map(way).collect();
        let age = |node: NodeId| self.recent.iter().position(|&(recent, _)| recent == node).unwrap_or(MOST_RECENT);
        let &(parent, jump) = ways.iter().min_by_key(|&&(node, _)| age(node))?;
        // Where several games could have made the step, each may still stand where it was.
        if let (1, Some(seen)) = (ways.len(), self.seen.get_mut(&print.key.across(jump))) {
            let root = self.tree[parent].root;
            self.tree[root].games += usize::from(seen.games == 0);
            seen.games = seen.games.saturating_sub(1);
            if seen.games == 0 || self.tree[root].node != parent {
                self.recent.retain(|&(node, _)| node != parent);
            }
        }
        Some(self.step(parent, Link::Jump(parent, jump), print))
    }

    fn step(&mut self, parent: NodeId, link: Link, print: &Print) -> NodeId {
        self.tree.push(link, self.tree[parent].root, print.line)
    }

    /// Enters a board that no jump leads to. One with no peg, of an outline that no game has, is not a board at all.
    fn as_fault_or_root(&mut self, print: &Print) -> Option<NodeId> {
        let board = &print.position;
        let most = if board.pegs() == 0 { usize::MAX } else { FEW_CELLS };
        let near = self
            .recent
            .iter()
            .filter_map(|(node, before)| Some((*node, before, Change::between(&before.position, board, most)?)));
        let near: Vec<(NodeId, &Print, Change)> = near.collect();
        let is_new_outline = !self.outlines.contains_key(&print.outline);
        let Some((node, before, change)) = near.iter().min_by_key(|(.., change)| change.size()) else {
            let doubt = (!is_new_outline && board.empty() != 1).then_some(GapCause::Missing);
            return (board.pegs() > 0 || !is_new_outline).then(|| self.add_root(print, doubt));
        };
        if change.keeps_outline() && board.empty() <= 1 && board.pegs() > 0 {
            let is_like_a_jump = near.iter().any(|(_, before, change)| {
                let has_gained_a_peg = change.size() == 1 && before.position.empty() > 0;
                has_gained_a_peg || change.is_part_of_a_jump(&before.position)
            });
            return Some(self.add_root(print, (is_like_a_jump || board.empty() == 0).then_some(GapCause::StartOrJump)));
        }
        let follows_earlier = jumps_into(board).any(|jump| self.seen.contains_key(&print.key.across(jump)));
        let is_backwards =
            |&(root, latest): &(RootId, &Print)| self.tree[root].is_backwards && latest.key == before.key;
        if let Some((root, latest)) = self.open_root().filter(is_backwards) {
            let change =
                Change::between(board, &latest.position, most).filter(|change| !change.is_several_jumps(board));
            let Some(change) = change else { return Some(self.add_root(print, Some(GapCause::Missing))) };
            self.tree.illegal_steps.insert(*node, illegal_step(&change, board, latest.line));
            return Some(self.put_before(root, print, Link::Illegal));
        }
        if follows_earlier || near.iter().any(|(_, before, change)| change.is_several_jumps(&before.position)) {
            return Some(self.add_root(print, Some(GapCause::Missing)));
        }
        let step = illegal_step(change, &before.position, print.line);
        let node = self.step(*node, Link::Illegal(*node), print);
        self.tree.illegal_steps.insert(node, step);
        Some(node)
    }

    fn add_root(&mut self, print: &Print, doubt: Option<GapCause>) -> NodeId {
        let Print { line, outline, .. } = *print;
        let after = self.recent.iter().find(|(_, earlier)| earlier.outline == outline).map(|&(node, _)| node);
        let node = NodeId(self.tree.nodes.len() as u32);
        let position = print.position.clone();
        self.tree.roots.push(Root {
            node,
            position,
            outline,
            line,
            last_line: line,
            games: 1,
            is_backwards: false,
            doubt,
            after,
        });
        *self.outlines.entry(outline).or_default() += 1;
        self.tree.push(Link::None, RootId(self.tree.roots.len() as u32 - 1), line)
    }

    /// Settles what could not be known until the end, and gives the games.
    pub fn finish(mut self) -> Report {
        for root in (0..self.tree.roots.len() as u32).map(RootId) {
            if self.tree[root].is_backwards {
                self.join_to_its_start(root);
            }
        }
        let has_steps = |root: &&Root| self.tree[root.node].has_child;
        let played: HashMap<Key, &Position> =
            self.tree.roots.iter().filter(has_steps).map(|root| (root.outline, &root.position)).collect();
        let mut gaps = Vec::new();
        for root in &self.tree.roots {
            // A board that was misread has an outline of its own, and so would pass for a start that nothing follows. A
            // menu's starts are symmetric, and full but for one hole.
            let is_misprint = || {
                !played.contains_key(&root.outline)
                    && (root.position.empty() > 1 || symmetries(&root.position).len() == 1)
                    && played.values().any(|game| resembles(&root.position, game))
            };
            let Some(cause) = root.doubt.clone().or_else(|| is_misprint().then_some(GapCause::Misprint)) else {
                continue;
            };
            let own = (has_steps(&root) || root.after.is_none()).then_some(root.node);
            gaps.extend(
                own.into_iter().chain(root.after).map(|node| (node, Gap { line: root.line, cause: cause.clone() })),
            );
        }
        for (node, gap) in gaps {
            self.tree.gaps.entry(node).or_insert(gap);
        }
        Report::of(self.tree, self.first_gap)
    }

    /// A solver may print the start, and then the rest backwards. A game that is alone on its outline may start anywhere.
    fn join_to_its_start(&mut self, root: RootId) {
        let Root { ref position, outline, line, .. } = self.tree[root];
        let key = outline.with_pegs(position.peg_holes());
        let is_start =
            |jump: &Jump| self.seen.get(&key.across(*jump)).is_some_and(|seen| self.tree[seen.node].link == Link::None);
        let first_jump = jumps_into(position).find(is_start);
        if let Some(jump) = first_jump {
            let start = Print { line, position: position.after(jump), outline, key: key.across(jump) };
            self.put_before(root, &start, |parent| Link::Jump(parent, jump));
        } else if self.outlines.get(&outline) == Some(&1) {
            self.tree[root].doubt = None;
        }
    }
}

fn illegal_step(change: &Change, before: &Position, line: usize) -> IllegalStep {
    IllegalStep { number: 0, line, changed: change.holes(), reason: change.fault(before) }
}

/// The jumps that could have led to a position.
fn jumps_into(position: &Position) -> impl Iterator<Item = Jump> + '_ {
    let is_empty = |hole| position.state(hole) == Some(State::Empty);
    let starts = position.cells().filter(|cell| cell.state == State::Empty);
    let lines = starts.flat_map(|cell| position.steps().iter().filter_map(move |&step| Jump::toward(cell.hole, step)));
    lines.filter(move |jump| position.has_peg(jump.to) && is_empty(jump.over()))
}

/// Whether a board has about as many holes as a game's, or is that board's upper or lower part.
fn resembles(board: &Position, game: &Position) -> bool {
    let outline =
        |board: &Position| (0..board.height()).map(|row| board.row(row).iter().flatten().count()).collect::<Vec<_>>();
    let [own, whole] = [outline(board), outline(game)];
    board.holes().abs_diff(game.holes()) <= FEW_HOLES || whole.starts_with(&own) || whole.ends_with(&own)
}
