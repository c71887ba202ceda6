//! A board with its pegs and its goal.

use super::goal::Goal;
use crate::peg::{Cell, Hole, Jump, Lattice, State, Step};

/// The most columns or rows that a board may have.
pub const MAX_SIDE: usize = 1000;

/// Why some rows are not a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    /// The board has this many columns and rows, which is over [`MAX_SIDE`].
    TooLarge(usize, usize),
    /// The board has no hole.
    NoHoles,
    /// The row with this number, counted from 1, holds a character that is not `P`, `.` or a space.
    Symbol(usize, char),
    /// The board lacks this hole.
    NoSuchHole(Hole),
    /// Diagonal jumps were asked for on the triangular lattice.
    NoDiagonals,
}

/// Why a jump cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum JumpError {
    /// The board lacks this hole.
    NoSuchHole(Hole),
    /// The two holes are not two steps apart on a line.
    NotAJump,
    /// The starting hole is empty.
    NoPeg(Hole),
    /// The hole between is empty.
    NothingToJump(Hole),
    /// The landing holds a peg.
    Occupied(Hole),
    /// The pegs stand in the goal pattern.
    PatternStands,
}

/// A board of any shape, its pegs and its goal. Prints as a picture with coordinates.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    lattice: Lattice,
    width: u16,
    height: u16,
    grid: Vec<Option<State>>,
    goal: Goal,
    pegs: usize,
    holes: usize,
}

impl Position {
    /// Reads rows of `P` (peg), `.` (empty) and spaces (no hole), one character a column.
    pub fn from_rows(lattice: Lattice, rows: &[impl AsRef<str>]) -> Result<Self, PositionError> {
        let rows: Vec<&str> = rows.iter().map(AsRef::as_ref).collect();
        for (index, row) in rows.iter().enumerate() {
            if let Some(symbol) = row.chars().find(|c| !matches!(c, 'P' | '.' | ' ')) {
                return Err(PositionError::Symbol(index + 1, symbol));
            }
        }
        let width = rows.iter().map(|row| row.len()).max().unwrap_or(0);
        Self::from_fn(lattice, width, rows.len(), |hole| {
            match rows[usize::from(hole.row)].as_bytes().get(usize::from(hole.column)) {
                Some(b'P') => Some(State::Peg),
                Some(b'.') => Some(State::Empty),
                _ => None,
            }
        })
    }

    /// Asks `state` what each place of the frame holds; `None` is no hole.
    pub fn from_fn(
        lattice: Lattice,
        width: usize,
        height: usize,
        state: impl FnMut(Hole) -> Option<State>,
    ) -> Result<Self, PositionError> {
        if width > MAX_SIDE || height > MAX_SIDE {
            return Err(PositionError::TooLarge(width, height));
        }
        let position = Self::framed(lattice, width as u16, height as u16, state);
        if position.holes == 0 { Err(PositionError::NoHoles) } else { Ok(position) }
    }

    /// Does the work of [`Self::from_fn`] for a frame that is known to be in bounds. The result may have no holes.
    pub fn framed(lattice: Lattice, width: u16, height: u16, state: impl FnMut(Hole) -> Option<State>) -> Self {
        let grid: Vec<Option<State>> = places(width, height).map(state).collect();
        let pegs = grid.iter().filter(|&&state| state == Some(State::Peg)).count();
        let holes = grid.iter().flatten().count();
        Self { lattice, width, height, grid, goal: Goal::BestFinish, pegs, holes }
    }

    /// Another board with the same lattice, and no goal.
    pub fn reframed(&self, width: u16, height: u16, state: impl FnMut(Hole) -> Option<State>) -> Self {
        Self::framed(self.lattice, width, height, state)
    }

    /// The same position with diagonal jumps.
    pub fn with_diagonals(self) -> Result<Self, PositionError> {
        match self.lattice {
            Lattice::Square | Lattice::Diagonal => Ok(Self { lattice: Lattice::Diagonal, ..self }),
            Lattice::Triangular => Err(PositionError::NoDiagonals),
        }
    }

    /// The same position with another goal. One hole is a goal hole. More are a pattern: the game is won, and over, when
    /// the pegs stand in exactly those.
    pub fn with_goal_holes(mut self, holes: &[Hole]) -> Result<Self, PositionError> {
        for &hole in holes {
            self.require(hole)?;
        }
        self.set_goal(holes.iter().copied());
        Ok(self)
    }

    /// Changes the goal to those of these holes that the board has.
    pub fn set_goal(&mut self, holes: impl IntoIterator<Item = Hole>) {
        self.goal = Goal::of_holes(holes.into_iter().filter(|&hole| self.state(hole).is_some()));
    }

    /// The same board, full but for `hole`.
    pub fn full_but_for(&self, hole: Hole) -> Result<Self, PositionError> {
        self.require(hole)?;
        let mut full = self.clone();
        for state in full.grid.iter_mut().flatten() {
            *state = State::Peg;
        }
        full.pegs = full.holes;
        full.set(hole, Some(State::Empty));
        Ok(full)
    }

    /// What `hole` holds, or an error if the board lacks it.
    pub fn require(&self, hole: Hole) -> Result<State, PositionError> {
        self.state(hole).ok_or(PositionError::NoSuchHole(hole))
    }

    /// How the board's holes are arranged.
    pub fn lattice(&self) -> Lattice {
        self.lattice
    }

    /// The number of columns.
    pub fn width(&self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> u16 {
        self.height
    }

    /// Whether the pegs may jump along the diagonals too.
    pub fn has_diagonals(&self) -> bool {
        self.lattice == Lattice::Diagonal
    }

    #[inline]
    pub fn steps(&self) -> &'static [Step] {
        self.lattice.steps()
    }

    /// What a game from this position is meant to reach.
    pub fn goal(&self) -> &Goal {
        &self.goal
    }

    /// The goal hole, or the holes of the goal pattern in reading order.
    pub fn goal_holes(&self) -> &[Hole] {
        self.goal.holes()
    }

    /// Whether the position has a goal, and the pegs stand in exactly the goal's holes.
    #[inline]
    pub fn goal_stands(&self) -> bool {
        self.goal.stands(self.pegs, |hole| self.has_peg(hole))
    }

    /// The number of pegs.
    pub fn pegs(&self) -> usize {
        self.pegs
    }

    /// The number of empty holes.
    pub fn empty(&self) -> usize {
        self.holes - self.pegs
    }

    /// The number of holes, with or without a peg.
    pub fn holes(&self) -> usize {
        self.holes
    }

    /// What `hole` holds, if the board has it.
    #[inline]
    pub fn state(&self, hole: Hole) -> Option<State> {
        self.index(hole).and_then(|index| self.grid[index])
    }

    #[inline]
    pub fn has_peg(&self, hole: Hole) -> bool {
        self.state(hole) == Some(State::Peg)
    }

    /// What each place of a row holds. A row outside the frame has no places.
    pub fn row(&self, row: u16) -> &[Option<State>] {
        self.grid.chunks_exact(self.width.max(1).into()).nth(row.into()).unwrap_or_default()
    }

    /// Every hole with its state, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        let states = places(self.width, self.height).zip(&self.grid);
        states.filter_map(|(hole, &state)| Some(Cell { hole, state: state? }))
    }

    /// The holes that have a peg, in reading order.
    pub fn peg_holes(&self) -> impl Iterator<Item = Hole> + '_ {
        self.cells().filter(|cell| cell.state == State::Peg).map(|cell| cell.hole)
    }

    /// The rows as [`Self::from_rows`] reads them, trimmed on the right.
    pub fn rows(&self) -> Vec<String> {
        (0..self.height).map(|row| self.row_text(row, ['P', '.', ' ']).trim_end().to_owned()).collect()
    }

    /// A row as text, one character a column. The `symbols` are for a peg, an empty hole and no hole.
    pub fn row_text(&self, row: u16, symbols: [char; 3]) -> String {
        let [peg, empty, none] = symbols;
        let symbol = |state: &Option<State>| match state {
            Some(State::Peg) => peg,
            Some(State::Empty) => empty,
            None => none,
        };
        self.row(row).iter().map(symbol).collect()
    }

    /// Whether `jump` can be played here, and if not, why.
    pub fn check(&self, jump: Jump) -> Result<(), JumpError> {
        let state = |hole| self.state(hole).ok_or(JumpError::NoSuchHole(hole));
        let from = state(jump.from)?;
        let to = state(jump.to)?;
        if !self.steps().iter().any(|&step| Jump::toward(jump.from, step) == Some(jump)) {
            return Err(JumpError::NotAJump);
        }
        match (from, state(jump.over())?, to) {
            (State::Empty, ..) => Err(JumpError::NoPeg(jump.from)),
            (_, State::Empty, _) => Err(JumpError::NothingToJump(jump.over())),
            (.., State::Peg) => Err(JumpError::Occupied(jump.to)),
            _ if self.goal_stands() => Err(JumpError::PatternStands),
            (State::Peg, State::Peg, State::Empty) => Ok(()),
        }
    }

    /// Whether a jump that lies along a line has its two pegs and its empty hole. The goal is not looked at.
    #[inline]
    pub fn allows(&self, jump: Jump) -> bool {
        self.has_peg(jump.from) && self.state(jump.to) == Some(State::Empty) && self.has_peg(jump.over())
    }

    /// Every jump that the board's shape has room for, from one hole.
    pub fn lines_from(&self, from: Hole) -> impl Iterator<Item = Jump> + '_ {
        let jumps = self.steps().iter().filter_map(move |&way| Jump::toward(from, way));
        jumps.filter(|jump| jump.holes().iter().all(|&hole| self.state(hole).is_some()))
    }

    /// Whether the board's shape has room for a jump over `hole`.
    pub fn can_be_jumped(&self, hole: Hole) -> bool {
        let exists = |way, steps| hole.step(way, steps).is_some_and(|other| self.state(other).is_some());
        self.steps().iter().any(|&way| exists(way, 1) && exists(way, -1))
    }

    /// The legal jumps of the peg at `from`.
    pub fn jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> + '_ {
        self.open_jumps_from(from).filter(|_| !self.goal_stands())
    }

    /// The jumps that the peg at `from` has room for, even where the goal pattern stands.
    pub fn open_jumps_from(&self, from: Hole) -> impl Iterator<Item = Jump> + '_ {
        let jumps = self.steps().iter().filter_map(move |&way| Jump::toward(from, way));
        jumps.filter(|&jump| self.allows(jump))
    }

    /// Plays a jump that is known to be legal, or takes back the one just played.
    pub fn toggle(&mut self, jump: Jump) {
        for hole in jump.holes() {
            self.set(hole, Some(if self.has_peg(hole) { State::Empty } else { State::Peg }));
        }
    }

    /// The position after a jump that is known to be legal.
    pub fn after(&self, jump: Jump) -> Self {
        let mut next = self.clone();
        next.toggle(jump);
        next
    }

    /// The position after jumps that are known to be legal.
    pub fn after_line(&self, line: &[Jump]) -> Self {
        let mut end = self.clone();
        for &jump in line {
            end.toggle(jump);
        }
        end
    }

    /// Every legal jump, by a scan of the board.
    pub fn jumps(&self) -> impl Iterator<Item = Jump> + '_ {
        self.cells().flat_map(|cell| self.jumps_from(cell.hole))
    }

    /// Changes one place of the frame. A goal goes with its hole.
    pub fn set(&mut self, hole: Hole, state: Option<State>) {
        let Some(index) = self.index(hole) else { return };
        let old = std::mem::replace(&mut self.grid[index], state);
        self.holes = self.holes + usize::from(state.is_some()) - usize::from(old.is_some());
        self.pegs = self.pegs + usize::from(state == Some(State::Peg)) - usize::from(old == Some(State::Peg));
        if state.is_none() && self.goal.holes().contains(&hole) {
            self.goal = Goal::of_holes(self.goal.holes().iter().copied().filter(|&goal| goal != hole));
        }
    }

    /// A place's number within the frame, row by row.
    #[inline]
    pub fn index(&self, hole: Hole) -> Option<usize> {
        (hole.column < self.width && hole.row < self.height)
            .then(|| usize::from(hole.row) * usize::from(self.width) + usize::from(hole.column))
    }

    pub fn hole_at(&self, index: usize) -> Hole {
        let width = usize::from(self.width);
        Hole::new((index % width) as u16, (index / width) as u16)
    }

    /// The number of places in the frame, with or without a hole.
    pub fn area(&self) -> usize {
        self.grid.len()
    }

    /// The same board without its empty margins.
    pub fn trimmed(&self) -> Self {
        let Some((first, last)) = bounds(self.cells().map(|cell| cell.hole)) else { return self.clone() };
        let columns = i32::from(first.column);
        let rows = i32::from(first.row);
        let width = last.column - first.column + 1;
        let height = last.row - first.row + 1;
        let mut trimmed = self.reframed(width, height, |hole| self.state(hole.shifted(columns, rows)?));
        trimmed.goal = Goal::of_holes(self.goal.holes().iter().filter_map(|goal| goal.shifted(-columns, -rows)));
        trimmed
    }
}

/// Every place of a frame, row by row.
pub fn places(width: u16, height: u16) -> impl Iterator<Item = Hole> {
    (0..height).flat_map(move |row| (0..width).map(move |column| Hole::new(column, row)))
}

/// The top left and bottom right corners of the smallest frame around some holes.
pub fn bounds(holes: impl Iterator<Item = Hole>) -> Option<(Hole, Hole)> {
    holes.map(|hole| (hole, hole)).reduce(|(first, last), (hole, _)| {
        (
            Hole::new(first.column.min(hole.column), first.row.min(hole.row)),
            Hole::new(last.column.max(hole.column), last.row.max(hole.row)),
        )
    })
}
