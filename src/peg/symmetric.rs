//! Symmetric puzzles on the classic boards.
//!
//! A recipe's puzzle depends only on seeded chance and on facts that any exact solver would find, so it stays the same in
//! every release.

use std::fmt;
use std::ops::RangeInclusive;

use super::mirror::Mirror;
use super::solver::{MEMORY_LIMIT, lower_bound, possible_finishes, random_wins, solve, solve_within, symmetries};
use super::{BoardType, Difficulty, Hole, Jump, JumpRule, Lattice, PegSolitaire, Position, Shape, State};
use crate::{Random, Unwatched, Watch};

/// From 1 to 7, by how seldom random play wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

/// By level: the pegs, and the share of random games that win.
const LEVELS: [(RangeInclusive<usize>, RangeInclusive<f64>); 7] = [
    (6..=10, 0.07..=0.4),
    (7..=12, 0.025..=0.07),
    (9..=14, 0.01..=0.025),
    (10..=16, 0.004..=0.01),
    (12..=18, 0.0015..=0.004),
    (14..=20, 0.0005..=0.0015),
    (16..=22, 0.0001..=0.0005),
];

impl Level {
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len()).map(Self)
    }

    /// The nearest that there is.
    pub fn new(number: usize) -> Self {
        Self(number.clamp(1, LEVELS.len()))
    }

    pub fn number(self) -> usize {
        self.0
    }
}

impl From<Difficulty> for Level {
    fn from(difficulty: Difficulty) -> Self {
        Self(match difficulty {
            Difficulty::Easy => 1,
            Difficulty::Medium => 3,
            Difficulty::Hard => 6,
        })
    }
}

/// What sets a puzzle apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// One peg, in a goal hole.
    Plain,
    Pattern,
    Diagonal,
    /// Exactly one first jump wins. These are so rare that a level gives them only their pegs.
    OneWayIn,
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Plain => "One peg",
            Self::Pattern => "Goal pattern",
            Self::Diagonal => "Diagonal jumps",
            Self::OneWayIn => "One first jump wins",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymmetricRecipe {
    pub level: Level,
    pub twist: Twist,
    pub seed: u64,
}

impl SymmetricRecipe {
    /// The puzzle, which can be won in its goal. There is none only if `watch` stops it.
    pub fn generate(self, watch: &dyn Watch) -> Option<Position> {
        // With more than one mirror, no jump is its own image.
        self.generate_on(&boards(), self.twist == Twist::OneWayIn, watch)
    }

    /// The same with one mirror on a large board. There are far more of those, so two seeds seldom give the same.
    pub fn generate_varied(self, watch: &dyn Watch) -> Option<Position> {
        const LEAST_HOLES: usize = 33;
        self.generate_on(
            &boards().into_iter().filter(|board| board.holes() >= LEAST_HOLES).collect::<Vec<_>>(),
            true,
            watch,
        )
    }

    fn generate_on(self, boards: &[Position], has_one_mirror: bool, watch: &dyn Watch) -> Option<Position> {
        let mut random = Random::new(self.seed);
        let (pegs, rates) = &LEVELS[self.level.0 - 1];
        while !watch.stopped() {
            let board = &boards[random.below(boards.len())];
            let orbits = orbits(board, has_one_mirror, &mut random);
            let wanted = pegs.start() + random.below(pegs.end() - pegs.start() + 1);
            let start = figure(board, &orbits, wanted, &mut random);
            if pegs.contains(&start.pegs())
                && is_shapely(&start)
                && let Some(puzzle) = self.finish(start, &orbits, rates, &mut random)
            {
                return Some(puzzle);
            }
        }
        None
    }

    /// Gives `start` its rules and its goal, if it then measures up.
    fn finish(
        self,
        start: Position,
        orbits: &[Vec<Hole>],
        rates: &RangeInclusive<f64>,
        random: &mut Random,
    ) -> Option<Position> {
        let start = match self.twist {
            Twist::Diagonal => start.with_jump_rule(JumpRule::Diagonal).ok()?,
            Twist::Pattern => with_pattern(start, orbits, random)?,
            Twist::Plain | Twist::OneWayIn => start,
        };
        let measures_up = |random: &mut Random| match self.twist {
            Twist::OneWayIn => has_one_way_in(&start),
            Twist::Plain | Twist::Pattern | Twist::Diagonal => wins_at(&start, rates, random),
        };
        if (!start.has_pattern() && lower_bound(&start) > 1) || !measures_up(random) {
            return None;
        }
        if start.has_pattern() {
            return Some(start);
        }
        // The goal is a hole that the symmetry keeps, as near the middle as can be.
        let mut goals: Vec<Hole> =
            possible_finishes(&start).into_iter().filter(|&hole| orbits.contains(&vec![hole])).collect();
        goals.sort_by_key(|hole| (2 * hole.row + 1).abs_diff(start.height()));
        let goal = goals.into_iter().find(|&hole| solve(&start, Some(hole), &Unwatched).reached == Some(true))?;
        start.with_goal(Some(goal)).ok()
    }
}

/// Each as often as it is to be drawn.
fn boards() -> Vec<Position> {
    use BoardType::{Diamond, English, French, Triangle};
    let types = [English, English, English, French, French, Diamond, Triangle].map(BoardType::position);
    let shapes = [Shape::Hexagon.full(3), Shape::Hexagon.full(4), Shape::Triangle.full(6)];
    types.into_iter().chain(shapes).collect()
}

/// The board's holes in the sets that one of its symmetries sends to one another: a mirror, two, or all that it has.
fn orbits(board: &Position, has_one_mirror: bool, random: &mut Random) -> Vec<Vec<Hole>> {
    let holes: Vec<Hole> = board.cells().map(|cell| cell.hole).collect();
    let maps = symmetries(board);
    let is_triangle = board.lattice() == Lattice::Triangular && maps.len() < 12;
    let kind = if has_one_mirror { 0 } else { random.below(4) };
    let orbit = |(index, &hole): (usize, &Hole)| {
        let mut images = match kind {
            0 => Mirror::Across.images(board, &[hole]),
            1 | 2 if !is_triangle => Mirror::Both.images(board, &[hole]),
            _ => maps.iter().map(|map| holes[map[index]]).collect(),
        };
        images.sort_unstable();
        images.dedup();
        images
    };
    let mut orbits: Vec<Vec<Hole>> = holes.iter().enumerate().map(orbit).collect();
    orbits.sort_unstable();
    orbits.dedup();
    orbits
}

/// The board with whole orbits filled, up to `pegs` pegs.
fn figure(board: &Position, orbits: &[Vec<Hole>], pegs: usize, random: &mut Random) -> Position {
    let mut figure = board.reframed(board.width(), board.height(), |hole| board.state(hole).map(|_| State::Empty));
    let mut order: Vec<&Vec<Hole>> = orbits.iter().collect();
    random.shuffle(&mut order);
    // Each orbit touches the figure so far, so that it grows in one piece.
    let fits = |figure: &Position, orbit: &[Hole]| {
        figure.pegs() + orbit.len() <= pegs && (figure.pegs() == 0 || neighbours(figure, orbit[0]).next().is_some())
    };
    while let Some(index) = order.iter().position(|orbit| fits(&figure, orbit)) {
        for &hole in order.remove(index) {
            figure.set(hole, Some(State::Peg));
        }
    }
    figure
}

/// The pegs next to a hole, along the lattice's own lines.
fn neighbours(position: &Position, hole: Hole) -> impl Iterator<Item = Hole> + '_ {
    let steps = position.lattice().steps(JumpRule::Straight).iter();
    steps.filter_map(move |&step| hole.step(step, 1)).filter(|&other| position.has_peg(other))
}

/// Whether the pegs are in one piece, and leave some room.
fn is_shapely(position: &Position) -> bool {
    const LEAST_EMPTY: usize = 3;
    let mut piece: Vec<Hole> = position.peg_holes().take(1).collect();
    let mut next = 0;
    while let Some(&hole) = piece.get(next) {
        next += 1;
        let new: Vec<Hole> = neighbours(position, hole).filter(|other| !piece.contains(other)).collect();
        piece.extend(new);
    }
    piece.len() == position.pegs() && position.empty() >= LEAST_EMPTY
}

/// A goal pattern with the start's own symmetry, which a random game has passed through.
fn with_pattern(start: Position, orbits: &[Vec<Hole>], random: &mut Random) -> Option<Position> {
    const GAMES: usize = 300;
    let sizes = 3..=start.pegs() / 2;
    let is_symmetric = |position: &Position| {
        orbits.iter().all(|orbit| orbit.iter().all(|&hole| position.state(hole) == position.state(orbit[0])))
    };
    for _ in 0..GAMES {
        let mut game = PegSolitaire::from_position(start.clone());
        while game.play_random(random).is_some() {
            if sizes.contains(&game.pegs()) && is_symmetric(game.position()) {
                let pegs: Vec<Hole> = game.position().peg_holes().collect();
                return start.with_goal_holes(&pegs).ok();
            }
        }
    }
    None
}

/// Only a jump along the mirror can be the one, since any other has a twin.
fn has_one_way_in(start: &Position) -> bool {
    const LEAST_CHOICE: usize = 3;
    let is_on_mirror = |hole: Hole| Mirror::Across.images(start, &[hole]).iter().all(|&image| image == hole);
    let wins = |jump: &Jump| solve_within(&start.after(*jump), None, Some(1), MEMORY_LIMIT, &Unwatched).pegs_left == 1;
    let (along, twinned): (Vec<Jump>, Vec<Jump>) =
        start.jumps().partition(|jump| is_on_mirror(jump.from) && is_on_mirror(jump.to));
    along.len() + twinned.len() >= LEAST_CHOICE
        && along.iter().filter(|jump| wins(jump)).count() == 1
        && !twinned.iter().any(wins)
}

/// Whether random play wins at one of these rates. A short trial turns away most starts that are far from them.
fn wins_at(start: &Position, rates: &RangeInclusive<f64>, random: &mut Random) -> bool {
    const WINS_EXPECTED: [f64; 2] = [1.5, 8.0];
    let mut rate = |wins: f64| {
        let games = (wins / rates.start()) as usize;
        random_wins(start, games, random) as f64 / games as f64
    };
    (f64::MIN_POSITIVE..=2.0 * rates.end()).contains(&rate(WINS_EXPECTED[0])) && rates.contains(&rate(WINS_EXPECTED[1]))
}
