//! A game of peg solitaire: its start, its present position and its moves.

use std::borrow::Cow;
use std::sync::Arc;

use super::open_jumps::OpenJumps;
use super::tree::{Address, Alternative, Branch, GameTree, Line, TreeLimit};
use crate::Random;
use crate::credit::Author;
use crate::peg::notation::{ListFault, ListStep, MoveList, MoveListError};
use crate::peg::{
    BoardType, Hole, Jump, JumpError, Outline, OutlineError, Position, Shape, ShapeError, count_chains, notation,
};

/// A game of peg solitaire, with undo and redo. Prints as its board and counts.
///
/// A different move after an undo starts a side line, and saves keep the old line too. A game holds 5,000 side lines,
/// 100 deep, and two jumps for each hole and 20,000 more. A move past that is played, and the other lines are dropped.
#[derive(Clone, Debug, Eq)]
pub struct PegSolitaire {
    start: Arc<Position>,
    position: Position,
    open: OpenJumps,
    tree: GameTree,
    /// The number of chains played. It is kept up to date, since a count takes long on a large board.
    chains: usize,
}

/// Games are equal if they are at the same point of the same line from the same start, whatever their side lines.
impl PartialEq for PegSolitaire {
    fn eq(&self, other: &Self) -> bool {
        self.moves().len() == other.moves().len() && self.all_moves() == other.all_moves() && self.start == other.start
    }
}

impl PegSolitaire {
    /// A game on one of the six classic boards.
    pub fn from_type(board: BoardType) -> Self {
        Self::from_position(board.position())
    }

    /// A game on a full square, whose side is 6 to 1,000.
    pub fn from_side(side: usize) -> Result<Self, ShapeError> {
        Shape::Square.position(side).map(Self::from_position)
    }

    /// A game that starts from any position.
    pub fn from_position(position: Position) -> Self {
        let open = OpenJumps::new(&position);
        let tree = GameTree::new(Line::default(), Address::new(), position.holes());
        Self { start: Arc::new(position.clone()), position, open, tree, chains: 0 }
    }

    /// A game with all of its lines, and with up to `played` moves of the one in effect played.
    pub fn replayed(start: Position, outline: Outline, played: usize) -> Result<Self, OutlineError> {
        let (mut tree, mut position) = outline.check(&start)?;
        if tree.is_on_main_line() {
            tree.seek(usize::MAX);
        } else {
            position = start.clone();
        }
        let open = OpenJumps::new(&position);
        let chains = count_chains(None, tree.played());
        let mut game = Self { start: Arc::new(start), open, position, tree, chains };
        game.go_to(played);
        Ok(game)
    }

    /// The position before the first move.
    pub fn start(&self) -> &Position {
        &self.start
    }

    /// The start, to hand to another thread without a copy.
    pub fn shared_start(&self) -> Arc<Position> {
        Arc::clone(&self.start)
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The number of pegs on the board.
    pub fn pegs(&self) -> usize {
        self.position.pegs()
    }

    /// The number of empty holes.
    pub fn empty(&self) -> usize {
        self.position.empty()
    }

    /// The number of pegs taken out since the start.
    pub fn taken(&self) -> usize {
        self.start.pegs() - self.pegs()
    }

    /// Whether no jump is left, or the goal pattern stands.
    pub fn is_over(&self) -> bool {
        self.jumps_left() == 0
    }

    fn jumps_left(&self) -> usize {
        if self.position.goal_stands() { 0 } else { self.open.count() }
    }

    /// Whether a single peg is left in the goal hole, or the goal pattern stands.
    pub fn is_perfect(&self) -> bool {
        self.position.goal_stands()
    }

    /// Whether this game has more pegs than `other`. A tie is "no".
    pub fn has_more_pegs_than(&self, other: &Self) -> bool {
        self.pegs() > other.pegs()
    }

    /// The moves from the start to the present position.
    pub fn moves(&self) -> &[Jump] {
        self.tree.played()
    }

    /// The moves played, then those that redo would play.
    pub fn all_moves(&self) -> &[Jump] {
        self.tree.all()
    }

    /// The game's main line and all of its side lines.
    pub fn tree(&self) -> &GameTree {
        &self.tree
    }

    /// The number of runs of jumps by one peg.
    pub fn chains(&self) -> usize {
        self.chains
    }

    /// Where the last jump landed. That peg may go on without starting a new chain.
    pub fn in_hand(&self) -> Option<Hole> {
        self.moves().last().map(|jump| jump.to)
    }

    /// Every legal jump, in reading order.
    pub fn legal_moves(&self) -> impl Iterator<Item = Jump> + '_ {
        (0..self.jumps_left()).filter_map(|rank| self.open.nth(&self.position, rank))
    }

    /// Plays one jump.
    pub fn play(&mut self, jump: Jump) -> Result<(), JumpError> {
        self.position.check(jump)?;
        self.advance(jump);
        Ok(())
    }

    /// Plays a typed list of moves, such as `D2-D4, b3r, 5C UP`: all of them, or none.
    ///
    /// Holes may also be named as books name them: by number (`4-1`), by two digits (`46-44`), as `(row, column)`, or on the
    /// English board by letter (`ex`). A list that is legal in two of these, and differs, is refused. Braces hold a
    /// comment on the move before them, and round brackets a side line that replaces that move.
    pub fn play_text(&mut self, moves: &str) -> Result<(), MoveListError> {
        let list = self.read_moves(moves)?;
        if list.is_plain() {
            list.jumps.iter().for_each(|&jump| self.advance(jump));
        } else {
            *self = self.with_list(&list, Author::Player).map_err(MoveListError::of_fault)?;
        }
        Ok(())
    }

    /// The game after a list that was read from its present position, with the list's side lines and comments.
    pub fn with_list(&self, list: &MoveList, author: Author) -> Result<Self, ListFault> {
        let mut game = self.clone();
        // For each side line that is being played, the point where it began and the jumps that it replaces.
        let mut left: Vec<(usize, Vec<Jump>)> = Vec::new();
        for step in &list.steps {
            match step {
                ListStep::Jump(jump) => {
                    game.position().check(*jump).map_err(|error| ListFault::Illegal(*jump, error))?;
                    game.tree.check_room(&[*jump])?;
                    game.advance_by(*jump, author);
                }
                ListStep::Comment(words) => {
                    let earlier = game.comment().filter(|earlier| !earlier.contains(words.as_str()));
                    let joined = earlier.map(|earlier| format!("{earlier} {words}"));
                    if joined.is_some() || game.comment().is_none() {
                        game.set_comment(joined.as_deref().unwrap_or(words))?;
                    }
                }
                ListStep::Branch { replaced } => {
                    let fork = game.moves().len().saturating_sub(*replaced);
                    left.push((fork, game.moves()[fork..].to_vec()));
                    game.go_to(fork);
                }
                ListStep::Return => {
                    let (fork, replaced) = left.pop().unwrap_or_default();
                    game.go_to(fork);
                    replaced.into_iter().for_each(|jump| game.advance_by(jump, author));
                }
            }
        }
        Ok(game)
    }

    /// The pegs that are left at the end of a line that is not in effect.
    pub fn pegs_after(&self, line: &Alternative) -> usize {
        self.start().pegs() - line.branch.after - line.jumps.len()
    }

    /// The comment on the last jump played or, before the first, on the start.
    pub fn comment(&self) -> Option<&str> {
        self.tree.comment(self.moves().len())
    }

    /// Replaces that comment. A blank one removes it.
    pub fn set_comment(&mut self, words: &str) -> Result<(), TreeLimit> {
        self.tree.set_comment(words)
    }

    /// The jumps of a typed list, as [`Self::play_text`] would play them.
    pub fn read_moves(&self, moves: &str) -> Result<MoveList, MoveListError> {
        notation::read(moves, &self.position)
    }

    /// Whether these jumps can be played one after another. The error is the first that cannot.
    pub fn check_line(&self, jumps: &[Jump]) -> Result<(), (Jump, JumpError)> {
        let mut position = Cow::Borrowed(&self.position);
        for (index, &jump) in jumps.iter().enumerate() {
            position.check(jump).map_err(|error| (jump, error))?;
            // A single jump, which is the usual case, needs no copy of the board.
            if index + 1 < jumps.len() {
                position.to_mut().toggle(jump);
            }
        }
        Ok(())
    }

    /// Plays one of the legal jumps, each as likely as the next.
    pub fn play_random(&mut self, random: &mut Random) -> Option<Jump> {
        let jump = self.random_move(random)?;
        self.play(jump).ok().map(|()| jump)
    }

    /// Picks one of the legal jumps, each as likely as the next, without playing it.
    pub fn random_move(&self, random: &mut Random) -> Option<Jump> {
        let rank = random.below(self.jumps_left());
        if self.is_over() { None } else { self.open.nth(&self.position, rank) }
    }

    /// Takes back the last move.
    pub fn undo(&mut self) -> Option<Jump> {
        let &jump = self.moves().last()?;
        self.toggle(jump);
        self.tree.seek(self.moves().len() - 1);
        self.chains -= count_chains(self.in_hand(), &[jump]);
        Some(jump)
    }

    /// Plays the last undone move again.
    pub fn redo(&mut self) -> Option<Jump> {
        let &jump = self.all_moves().get(self.moves().len())?;
        self.advance(jump);
        Some(jump)
    }

    /// Undoes or redoes until `played` moves are in effect, or as near as the history allows.
    pub fn go_to(&mut self, played: usize) {
        let from = self.moves().len();
        let to = played.min(self.all_moves().len());
        // Past this share of the board, one fresh count is cheaper than a count after each move.
        const PLACES_PER_REFRESH: usize = 16;
        if from.abs_diff(to) * PLACES_PER_REFRESH > self.position.area() {
            for &jump in &self.tree.all()[from.min(to)..from.max(to)] {
                self.position.toggle(jump);
            }
            self.tree.seek(to);
            self.open = OpenJumps::new(&self.position);
            self.chains = count_chains(None, self.moves());
        }
        for _ in to..self.moves().len() {
            self.undo();
        }
        for _ in self.moves().len()..to {
            self.redo();
        }
    }

    /// The same game with diagonal jumps.
    pub fn with_diagonals(&self) -> Result<Self, String> {
        let start = self.start().clone().with_diagonals().map_err(|error| error.to_string())?;
        Self::replayed(start, Outline::of(&self.tree), self.moves().len()).map_err(|error| error.to_string())
    }

    /// Makes the line in effect the main line.
    pub fn promote(&mut self) -> Result<(), TreeLimit> {
        self.tree.promote()
    }

    /// Deletes a side line, if `branch` is one. A game that is on it goes back to where it began.
    pub fn delete(&mut self, branch: Branch) {
        if self.tree.can_delete(branch) {
            if self.moves().get(branch.after) == Some(&branch.jump) {
                self.go_to(branch.after);
            }
            self.tree.delete(branch);
        }
    }

    /// Plays a jump that is known to be legal.
    fn advance(&mut self, jump: Jump) {
        self.advance_by(jump, Author::Player);
    }

    /// Plays a jump that is known to be legal, and notes who made it.
    pub fn advance_by(&mut self, jump: Jump, author: Author) {
        self.chains += count_chains(self.in_hand(), &[jump]);
        self.toggle(jump);
        self.tree.push(jump, author);
    }

    /// Names the author of every move, in the order of [`GameTree::authors`].
    pub fn set_authors(&mut self, authors: impl IntoIterator<Item = Author>) {
        self.tree.set_authors(authors);
    }

    fn toggle(&mut self, jump: Jump) {
        self.position.toggle(jump);
        self.open.refresh(&self.position, jump);
    }
}

/// The pegs on all of these boards together.
pub fn total_pegs<'a>(games: impl IntoIterator<Item = &'a PegSolitaire>) -> usize {
    games.into_iter().map(PegSolitaire::pegs).sum()
}
