//! A game's tree as a flat list, which is how files hold it.

use serde::{Deserialize, Serialize};

use super::tree::{Address, GameTree, LONGEST_COMMENT, Line, MOST_COMMENTS, MOST_DEPTH, MOST_SIDE_LINES, TreeLimit};
use crate::peg::{Jump, JumpError, Position};

/// The lines of a game, not yet checked. The main line has the number 0, and the side lines follow from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Outline {
    pub main: Vec<Jump>,
    pub sides: Vec<SideLine>,
    /// The number of the line in effect.
    pub in_effect: usize,
    pub comments: Vec<Comment>,
}

/// A player's words on one point of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comment {
    /// The number of the line that has the jump.
    pub line: usize,
    /// The number of the game's jumps up to and with that jump. At 0 on the main line, the comment is on the start.
    pub after: usize,
    pub text: String,
}

/// A line that branches off another.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideLine {
    /// The number of the line that this one leaves, which must be an earlier one.
    pub parent: usize,
    /// The number of the game's jumps that come before this line's first.
    pub after: usize,
    pub jumps: Vec<Jump>,
}

/// Why an outline is not a game. Side lines and moves are numbered from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum OutlineError {
    Illegal { in_side_line: bool, after: usize, jump: Jump, error: JumpError },
    Empty(usize),
    Detached(usize),
    Repeated { after: usize, jump: Jump },
    NoSuchLine(usize),
    StrayComment(usize),
    Limit(TreeLimit),
}

impl From<TreeLimit> for OutlineError {
    fn from(limit: TreeLimit) -> Self {
        Self::Limit(limit)
    }
}

impl Outline {
    pub fn of(tree: &GameTree) -> Self {
        let mut outline = Self { main: tree.main.jumps.clone(), ..Self::default() };
        outline.add_sides(&tree.main, 0, Some(&tree.address));
        outline
    }

    /// Adds the side lines of `line`, which has this `number`, and theirs in turn. `to_effect` is the rest of the
    /// address of the line in effect, if that leads through `line`.
    fn add_sides(&mut self, line: &Line, number: usize, to_effect: Option<&[usize]>) {
        if to_effect.is_some_and(<[usize]>::is_empty) {
            self.in_effect = number;
        }
        let comment = |(&after, text): (&usize, &String)| Comment { line: number, after, text: text.clone() };
        self.comments.extend(line.comments.iter().map(comment));
        for (index, side) in line.sides.iter().enumerate() {
            self.sides.push(SideLine { parent: number, after: side.after, jumps: side.jumps.clone() });
            self.add_sides(side, self.sides.len(), to_effect.and_then(|way| way.strip_prefix(&[index])));
        }
    }

    /// Checks every line against the rules and the limits. Returns the tree, with nothing played, and the position at
    /// the end of its main line.
    pub fn check(self, start: &Position) -> Result<(GameTree, Position), OutlineError> {
        let most_jumps = GameTree::most_jumps(start.holes());
        if self.sides.len() > MOST_SIDE_LINES {
            return Err(TreeLimit::Lines.into());
        }
        let jumps = self.main.len() + self.sides.iter().map(|side| side.jumps.len()).sum::<usize>();
        let mut main = Line::imported(0, self.main);
        let mut addresses = vec![Address::new()];
        for (SideLine { parent, after, jumps }, number) in self.sides.into_iter().zip(1..) {
            let mut address = addresses.get(parent).ok_or(OutlineError::Detached(number))?.clone();
            let line = main.at_mut(&address);
            if jumps.is_empty() {
                return Err(OutlineError::Empty(number));
            }
            if !(line.after + usize::from(parent > 0)..line.end()).contains(&after) {
                return Err(OutlineError::Detached(number));
            }
            if address.len() == MOST_DEPTH {
                return Err(TreeLimit::Depth.into());
            }
            address.push(line.sides.len());
            line.sides.push(Line::imported(after, jumps));
            addresses.push(address);
        }
        if self.comments.len() > MOST_COMMENTS {
            return Err(TreeLimit::Comments.into());
        }
        for (Comment { line: number, after, text }, index) in self.comments.into_iter().zip(1..) {
            let line = main.at_mut(addresses.get(number).ok_or(OutlineError::StrayComment(index))?);
            if !(line.after + usize::from(number > 0)..=line.end()).contains(&after) {
                return Err(OutlineError::StrayComment(index));
            }
            if text.chars().count() > LONGEST_COMMENT {
                return Err(TreeLimit::Comment.into());
            }
            if !text.trim().is_empty() {
                line.comments.insert(after, text);
            }
        }
        let address = addresses.get(self.in_effect).ok_or(OutlineError::NoSuchLine(self.in_effect))?;
        let mut position = start.clone();
        replay(&main, false, &mut position)?;
        if jumps > most_jumps {
            return Err(TreeLimit::Jumps(most_jumps).into());
        }
        Ok((GameTree::new(main, address.clone(), start.holes()), position))
    }
}

/// Plays `line` on `position`, and on the way plays and takes back each of its side lines.
fn replay(line: &Line, in_side_line: bool, position: &mut Position) -> Result<(), OutlineError> {
    let mut sides: Vec<&Line> = line.sides.iter().collect();
    sides.sort_unstable_by_key(|side| side.after);
    let mut sides = sides.into_iter().peekable();
    for (&jump, after) in line.jumps.iter().zip(line.after..) {
        let mut first_jumps = Vec::new();
        while let Some(side) = sides.next_if(|side| side.after == after) {
            if side.jumps[0] == jump || first_jumps.contains(&side.jumps[0]) {
                return Err(OutlineError::Repeated { after, jump: side.jumps[0] });
            }
            first_jumps.push(side.jumps[0]);
            replay(side, true, position)?;
            for &jump in side.jumps.iter().rev() {
                position.toggle(jump);
            }
        }
        position.check(jump).map_err(|error| OutlineError::Illegal { in_side_line, after, jump, error })?;
        position.toggle(jump);
    }
    Ok(())
}
