//! The moves of a game as a tree: a main line, and side lines that leave it or each other.

use std::collections::BTreeMap;

use crate::credit::Author;
use crate::peg::Jump;

/// The most side lines in one game.
pub const MOST_SIDE_LINES: usize = 5000;
/// The most side lines that may lie one within another.
pub const MOST_DEPTH: usize = 100;
/// The most comments in one game.
pub const MOST_COMMENTS: usize = 5000;
/// The most characters in a comment.
pub const LONGEST_COMMENT: usize = 1000;
/// The jumps that a tree may hold beyond two for each hole of its board.
const SPARE_JUMPS: usize = 20_000;

/// The limit that a tree would pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TreeLimit {
    Lines,
    Depth,
    Jumps(usize),
    Comments,
    Comment,
}

/// One way to go on from a point of the line in effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The number of jumps before the branch.
    pub after: usize,
    pub jump: Jump,
}

/// A branch that is not in effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Alternative<'a> {
    pub branch: Branch,
    /// The jumps from the branch's own to the end of its line.
    pub jumps: &'a [Jump],
    pub is_main: bool,
}

/// A run of jumps, with the side lines that leave it.
///
/// A side line is never empty. It leaves its parent before the parent's end and, unless the parent is the main line,
/// after the parent's first jump. So the branches of one position all belong to the same line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Line {
    /// The number of jumps of the game before this line's first.
    pub after: usize,
    pub jumps: Vec<Jump>,
    /// Who made each of the jumps.
    pub authors: Vec<Author>,
    /// The comments on the line's jumps, by the number of the game's jumps up to and with each. On the main line, the
    /// comment at 0 is on the start.
    pub comments: BTreeMap<usize, String>,
    /// The lines that leave this one, the oldest first.
    pub sides: Vec<Line>,
}

/// The way to a line: at each level, an index among the side lines. The main line's is empty.
pub type Address = Vec<usize>;

impl Line {
    /// A line that was read from a file, and has no side lines yet.
    pub fn imported(after: usize, jumps: Vec<Jump>) -> Self {
        Self { after, authors: vec![Author::Import; jumps.len()], jumps, ..Self::default() }
    }

    pub fn at(&self, address: &[usize]) -> &Self {
        address.iter().fold(self, |line, &index| &line.sides[index])
    }

    pub fn at_mut(&mut self, address: &[usize]) -> &mut Self {
        address.iter().fold(self, |line, &index| &mut line.sides[index])
    }

    pub fn end(&self) -> usize {
        self.after + self.jumps.len()
    }

    /// The line's jumps from the point of the game that `played` jumps lead to.
    pub fn rest(&self, played: usize) -> &[Jump] {
        &self.jumps[played - self.after..]
    }

    fn branch(&self) -> Branch {
        Branch { after: self.after, jump: self.jumps[0] }
    }

    fn side(&self, branch: Branch) -> Option<usize> {
        self.sides.iter().position(|side| side.branch() == branch)
    }

    /// Makes the side line at `index` the rest of this line. The old rest becomes a side line.
    fn swap_in(&mut self, index: usize) {
        let side = self.sides.remove(index);
        let later = self.sides.extract_if(.., |other| other.after > side.after).collect();
        let jumps = self.jumps.split_off(side.after - self.after);
        let authors = self.authors.split_off(side.after - self.after);
        let comments = self.comments.split_off(&(side.after + 1));
        self.sides.push(Self { after: side.after, jumps, authors, comments, sides: later });
        self.comments.extend(side.comments);
        self.jumps.extend(side.jumps);
        self.authors.extend(side.authors);
        self.sides.extend(side.sides);
    }

    /// The last line that a whole game runs along, and how many of the game's jumps are in the tree.
    fn follow(&self, game: &[Jump]) -> (Address, usize) {
        let mut address = Address::new();
        let mut line = self;
        loop {
            let shared = line.jumps.iter().zip(&game[line.after..]).take_while(|(own, other)| own == other);
            let after = line.after + shared.count();
            let Some(index) = game.get(after).and_then(|&jump| line.side(Branch { after, jump })) else {
                return (address, after);
            };
            address.push(index);
            line = &line.sides[index];
        }
    }

    /// Whether the tree that has the line `main` has all of this line's jumps and comments, and those of its side lines.
    /// `before` is the game up to this line.
    fn is_within(&self, main: &Self, before: &[Jump]) -> bool {
        let game = [before, &self.jumps].concat();
        let has_comment = |(&after, words): (&usize, &String)| {
            main.at(&main.follow(&game[..after]).0).comments.get(&after) == Some(words)
        };
        main.follow(&game).1 == game.len()
            && self.comments.iter().all(has_comment)
            && self.sides.iter().all(|side| side.is_within(main, &game[..side.after]))
    }

    fn size(&self) -> Size {
        let own = Size { lines: 0, jumps: self.jumps.len(), comments: self.comments.len() };
        self.sides.iter().map(Self::size).fold(own, |all, side| Size {
            lines: all.lines + side.lines + 1,
            jumps: all.jumps + side.jumps,
            comments: all.comments + side.comments,
        })
    }

    fn set_authors(&mut self, authors: &mut dyn Iterator<Item = Author>) {
        for author in &mut self.authors {
            *author = authors.next().unwrap_or(Author::Import);
        }
        for side in &mut self.sides {
            side.set_authors(authors);
        }
    }

    fn depth(&self) -> usize {
        self.sides.iter().map(|side| side.depth() + 1).max().unwrap_or(0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Size {
    /// The number of side lines, which leaves out the main line.
    lines: usize,
    jumps: usize,
    comments: usize,
}

/// Every line of a game, the one in effect, and how much of that is played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameTree {
    pub main: Line,
    /// The address of the line in effect.
    pub address: Address,
    /// The line in effect, from the start of the game. It is empty on the main line, so a plain game holds each jump
    /// once.
    path: Vec<Jump>,
    played: usize,
    size: Size,
    most_jumps: usize,
}

impl GameTree {
    /// A tree for a board with this many holes, with nothing played.
    pub fn new(main: Line, address: Address, holes: usize) -> Self {
        let size = main.size();
        let most_jumps = Self::most_jumps(holes);
        let mut tree = Self { main, address: Address::new(), path: Vec::new(), played: 0, size, most_jumps };
        tree.switch_to(address);
        tree
    }

    pub fn most_jumps(holes: usize) -> usize {
        2 * holes + SPARE_JUMPS
    }

    /// The line in effect.
    pub fn all(&self) -> &[Jump] {
        if self.is_on_main_line() { &self.main.jumps } else { &self.path }
    }

    pub fn played(&self) -> &[Jump] {
        &self.all()[..self.played]
    }

    pub fn seek(&mut self, played: usize) {
        self.played = played.min(self.all().len());
    }

    pub fn is_on_main_line(&self) -> bool {
        self.address.is_empty()
    }

    pub fn side_lines(&self) -> usize {
        self.size.lines
    }

    /// The number of jumps in all lines together.
    pub fn jumps(&self) -> usize {
        self.size.jumps
    }

    /// Every line, each before its side lines.
    fn lines(&self) -> impl Iterator<Item = &Line> {
        let mut waiting = vec![&self.main];
        std::iter::from_fn(move || {
            let line = waiting.pop()?;
            waiting.extend(line.sides.iter().rev());
            Some(line)
        })
    }

    /// The author of every jump of every line. Each line comes before its side lines.
    pub fn authors(&self) -> impl Iterator<Item = Author> + '_ {
        self.lines().flat_map(|line| line.authors.iter().copied())
    }

    /// Names the authors in the order of [`Self::authors`]. A jump for which none is left counts as imported.
    pub fn set_authors(&mut self, authors: impl IntoIterator<Item = Author>) {
        self.main.set_authors(&mut authors.into_iter());
    }

    /// Who made the jump that follows `after` jumps of the line in effect.
    pub fn author(&self, after: usize) -> Option<Author> {
        let line = self.main.at(&self.address[..self.level_of(after)]);
        line.authors.get(after - line.after).copied()
    }

    /// The length of all comments together.
    pub fn comment_bytes(&self) -> usize {
        self.lines().flat_map(|line| line.comments.values()).map(String::len).sum()
    }

    pub fn has_comments(&self) -> bool {
        self.size.comments > 0
    }

    /// Whether `other` has all of this tree's lines and comments.
    pub fn is_within(&self, other: &Self) -> bool {
        self.main.is_within(&other.main, &[])
    }

    /// Whether the game is more than one line of moves.
    pub fn is_annotated(&self) -> bool {
        self.has_comments() || self.size.lines > 0
    }

    /// The address of the line that holds the last of the first `played` jumps of the line in effect.
    fn address_after(&self, played: usize) -> &[usize] {
        &self.address[..played.checked_sub(1).map_or(0, |after| self.level_of(after))]
    }

    /// The comment on the point after `played` jumps of the line in effect.
    pub fn comment(&self, played: usize) -> Option<&str> {
        self.main.at(self.address_after(played)).comments.get(&played).map(String::as_str)
    }

    /// Replaces the comment on the last jump played, or on the start. A blank one removes it.
    pub fn set_comment(&mut self, words: &str) -> Result<(), TreeLimit> {
        let others = self.size.comments - usize::from(self.comment(self.played).is_some());
        let is_kept = !words.trim().is_empty();
        if words.chars().count() > LONGEST_COMMENT {
            return Err(TreeLimit::Comment);
        }
        if is_kept && others >= MOST_COMMENTS {
            return Err(TreeLimit::Comments);
        }
        let address = self.address_after(self.played).to_vec();
        let comments = &mut self.main.at_mut(&address).comments;
        if is_kept {
            comments.insert(self.played, words.to_owned())
        } else {
            comments.remove(&self.played)
        };
        self.size.comments = others + usize::from(is_kept);
        Ok(())
    }

    /// How many side lines the line in effect has entered by the jump that follows `after` jumps.
    fn level_of(&self, after: usize) -> usize {
        let mut line = &self.main;
        for (level, &index) in self.address.iter().enumerate() {
            line = &line.sides[index];
            if line.after > after {
                return level;
            }
        }
        self.address.len()
    }

    /// Where the line in effect leaves its parent, if it is a side line.
    pub fn branch_in_effect(&self) -> Option<Branch> {
        (!self.is_on_main_line()).then(|| self.main.at(&self.address).branch())
    }

    /// The branches that the line in effect passes by, in the order of the game.
    pub fn alternatives(&self) -> Vec<Alternative<'_>> {
        let mut found = Vec::new();
        let mut line = &self.main;
        for level in 0..=self.address.len() {
            let taken = self.address.get(level).map(|&index| &line.sides[index]);
            let mut add = |after, jumps: _, is_main| {
                let jumps: &[Jump] = jumps;
                found.push(Alternative { branch: Branch { after, jump: jumps[0] }, jumps, is_main });
            };
            if let Some(taken) = taken {
                add(taken.after, line.rest(taken.after), level == 0);
            }
            for side in &line.sides {
                if taken.is_none_or(|taken| side.after <= taken.after && side.branch() != taken.branch()) {
                    add(side.after, &side.jumps, false);
                }
            }
            line = taken.unwrap_or(line);
        }
        found.sort_by_key(|alternative| alternative.branch.after);
        found
    }

    /// Whether these jumps can be played without passing a limit.
    pub fn check_room(&self, jumps: &[Jump]) -> Result<(), TreeLimit> {
        let ahead = &self.all()[self.played..];
        let mut new_jumps = jumps.len().saturating_sub(ahead.len());
        if jumps.iter().zip(ahead).any(|(new, old)| new != old) {
            let (address, known) = self.main.follow(&[self.played(), jumps].concat());
            new_jumps = self.played + jumps.len() - known;
            if new_jumps > 0 && known < self.main.at(&address).end() {
                if self.size.lines >= MOST_SIDE_LINES {
                    return Err(TreeLimit::Lines);
                }
                if address.len() >= MOST_DEPTH {
                    return Err(TreeLimit::Depth);
                }
            }
        }
        if self.size.jumps + new_jumps > self.most_jumps { Err(TreeLimit::Jumps(self.most_jumps)) } else { Ok(()) }
    }

    /// Goes on by `jump`: along a line that has it, or else by a new one. Where there is no room for that, only the
    /// played jumps are kept.
    pub fn push(&mut self, jump: Jump, author: Author) {
        if self.check_room(&[jump]).is_err() {
            let authors = (0..self.played).filter_map(|after| self.author(after)).collect();
            self.main = Line { jumps: self.played().to_vec(), authors, ..Line::default() };
            self.size = self.main.size();
            self.switch_to(Address::new());
        }
        match self.all().get(self.played) {
            Some(&next) if next == jump => {}
            Some(_) => self.branch_off(jump),
            None => {
                self.main.at_mut(&self.address).jumps.push(jump);
                if !self.is_on_main_line() {
                    self.path.push(jump);
                }
                self.size.jumps += 1;
            }
        }
        let level = self.level_of(self.played);
        let line = self.main.at_mut(&self.address[..level]);
        match line.authors.get_mut(self.played - line.after) {
            Some(first) => *first = first.repeated_by(author),
            None => line.authors.push(author),
        }
        self.played += 1;
    }

    /// Puts in effect the line that goes on by `jump` from the played jumps, and starts that line if it is new.
    fn branch_off(&mut self, jump: Jump) {
        let (mut address, known) = self.main.follow(&[self.played(), &[jump]].concat());
        if known == self.played {
            let sides = &mut self.main.at_mut(&address).sides;
            address.push(sides.len());
            sides.push(Line { after: known, jumps: vec![jump], ..Line::default() });
            self.size = Size { lines: self.size.lines + 1, jumps: self.size.jumps + 1, ..self.size };
        }
        self.switch_to(address);
    }

    fn switch_to(&mut self, address: Address) {
        self.path.clear();
        if !address.is_empty() {
            let mut line = &self.main;
            for &index in &address {
                self.path.extend(&line.jumps[..line.sides[index].after - line.after]);
                line = &line.sides[index];
            }
            self.path.extend(&line.jumps);
        }
        self.address = address;
    }

    /// Makes the line in effect the main line. The old one's side lines then lie one deeper.
    pub fn promote(&mut self) -> Result<(), TreeLimit> {
        let mut main = self.main.clone();
        while let Some(&index) = main.follow(self.all()).0.first() {
            main.swap_in(index);
        }
        if main.depth() > MOST_DEPTH {
            return Err(TreeLimit::Depth);
        }
        self.main = main;
        self.switch_to(Address::new());
        Ok(())
    }

    /// Whether `branch` is one of several from its position, and not the main line.
    pub fn can_delete(&self, branch: Branch) -> bool {
        self.branch_in_effect() == Some(branch)
            || self.alternatives().iter().any(|other| other.branch == branch && !other.is_main)
    }

    /// Deletes a branch with all that follows it. It must be one that can be deleted, and not among the played jumps.
    pub fn delete(&mut self, branch: Branch) {
        let in_effect = self.all().to_vec();
        let parent = self.main.at_mut(&self.main.follow(&in_effect[..branch.after]).0);
        if parent.side(branch).is_none()
            && let Some(index) = parent.side(Branch { jump: in_effect[branch.after], ..branch })
        {
            parent.swap_in(index);
        }
        parent.sides.retain(|side| side.branch() != branch);
        self.size = self.main.size();
        self.switch_to(self.main.follow(&in_effect).0);
    }
}
