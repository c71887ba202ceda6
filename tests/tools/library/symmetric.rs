//! Symmetric puzzles on the classic boards.
//!
//! Growing a puzzle backwards seldom gives a symmetric one, so this generator draws figures and tests them. It picks a
//! board and a symmetry, which splits the holes into *orbits*: sets that the symmetry sends to one another. Filling
//! whole orbits, each next to those before, gives a symmetric figure. The figure is kept if random play wins it as
//! often as the level asks, and if it can be won in a goal that the symmetry keeps. Most figures fail, so the cheap
//! tests come first.
//!
//! What this makes is shipped as tables, so a change here alters no puzzle until a table is written anew.

use std::fmt;
use std::ops::RangeInclusive;

use parlour::peg::puzzles::reflection::Mirror;
use parlour::peg::solver::{Target, Verdict, decide, random_wins, solve, symmetries};
use parlour::peg::{BoardType, Hole, Jump, Lattice, PegSolitaire, Position, Shape, State};
use parlour::{Random, Unwatched, Watch};

/// A puzzle's difficulty from 1 to 7, by how seldom random play wins it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

/// For each level, the number of pegs and the share of random games that win.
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
    /// Every level, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> {
        (1..=LEVELS.len()).map(Self)
    }

    /// The level with this number, or the nearest one if there is none.
    pub fn new(number: usize) -> Self {
        Self(number.clamp(1, LEVELS.len()))
    }

    /// The level's number, from 1 to 7.
    pub fn number(self) -> usize {
        self.0
    }
}

/// What sets a puzzle apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Twist {
    /// The goal is one peg, in a goal hole.
    Plain,
    /// The goal is a pattern of several pegs.
    Pattern,
    /// Pegs may also jump along the diagonals.
    Diagonal,
    /// Exactly one first jump wins. Such puzzles are so rare that their level sets only the number of pegs.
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

/// The choices that fix a symmetric puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SymmetricRecipe {
    /// How hard the puzzle is to be.
    pub level: Level,
    /// What is to set the puzzle apart.
    pub twist: Twist,
    /// The seed that picks one puzzle of this level and twist.
    pub seed: u64,
}

impl SymmetricRecipe {
    /// Generates the puzzle, which can be won in its goal. The result is `None` only if `watch` stops the generator.
    pub fn generate(self, watch: &dyn Watch) -> Option<Position> {
        // With more than one mirror, no jump is its own image.
        self.generate_on(&boards(), self.twist == Twist::OneWayIn, 0, watch)
    }

    /// Generates a puzzle with a single mirror, of which there are the most. The easy levels still have too few for years
    /// of dailies, so each step of `slack` allows another peg, and a puzzle that is a little harder.
    pub fn generate_varied(self, boards: &[Position], slack: usize) -> Option<Position> {
        self.generate_on(boards, true, slack, &Unwatched)
    }

    /// Draws figures on `boards` until one makes a puzzle that suits the recipe.
    fn generate_on(
        self,
        boards: &[Position],
        has_one_mirror: bool,
        slack: usize,
        watch: &dyn Watch,
    ) -> Option<Position> {
        let mut random = Random::new(self.seed);
        let (pegs, rates) = &LEVELS[self.level.0 - 1];
        let pegs = *pegs.start()..=pegs.end() + slack;
        let rates = &(rates.start() / (1.0 + slack as f64 / 4.0)..=*rates.end());
        while !watch.stopped() {
            let board = &boards[random.below(boards.len())];
            let orbits = orbits(board, has_one_mirror, &mut random);
            let wanted = pegs.start() + random.below(pegs.end() - pegs.start() + 1);
            let start = figure(board, &orbits, wanted, &mut random);
            if pegs.contains(&start.pegs())
                && is_connected_with_room(&start)
                && let Some(puzzle) = self.finish(start, &orbits, rates, &mut random)
            {
                return Some(puzzle);
            }
        }
        None
    }

    /// Gives `start` its jump rule and its goal, or returns `None` if it does not suit the recipe.
    fn finish(
        self,
        start: Position,
        orbits: &[Vec<Hole>],
        rates: &RangeInclusive<f64>,
        random: &mut Random,
    ) -> Option<Position> {
        let start = match self.twist {
            Twist::Diagonal => start.with_diagonals().ok()?,
            Twist::Pattern => with_pattern(start, orbits, random)?,
            Twist::Plain | Twist::OneWayIn => start,
        };
        let finishes = parity_finishes(&start);
        if start.goal().counts_pegs() && finishes.is_empty() {
            return None;
        }
        let suits_recipe = match self.twist {
            Twist::OneWayIn => has_one_winning_jump(&start),
            Twist::Plain | Twist::Pattern | Twist::Diagonal => wins_at(&start, rates, random),
        };
        if !suits_recipe {
            return None;
        }
        if start.goal().pattern().is_some() {
            return Some(start);
        }
        // The goal is a hole that the symmetry keeps, as near the middle as can be.
        let mut goals: Vec<Hole> = finishes.into_iter().filter(|&hole| orbits.contains(&vec![hole])).collect();
        goals.sort_by_key(|hole| (2 * hole.row + 1).abs_diff(start.height()));
        let goal = goals.into_iter().find(|&hole| can_finish_in(&start, hole))?;
        start.with_goal_holes(&[goal]).ok()
    }
}

/// The holes in which two parity arguments allow the last peg of `start` to stand, in reading order.
fn parity_finishes(start: &Position) -> Vec<Hole> {
    let pegs: Vec<Hole> = start.peg_holes().collect();
    let mut finishes: Vec<Hole> = start.cells().map(|cell| cell.hole).collect();
    // A peg moves two steps at a time, so it keeps the parities of its column and row.
    finishes.retain(|hole| pegs.iter().any(|peg| peg.column % 2 == hole.column % 2 && peg.row % 2 == hole.row % 2));
    // Each factor colours the holes in three colours. It counts only if every jump covers all three.
    let factors: &[u16] = match start.lattice() {
        Lattice::Square => &[1, 2],
        Lattice::Diagonal => &[],
        Lattice::Triangular => &[1],
    };
    for factor in factors {
        // The colours are 1, 2 and 3, whose exclusive or is 0, so no jump changes the exclusive or over all pegs.
        let colour = |hole: &Hole| (hole.column + factor * hole.row) % 3 + 1;
        let last_colour = pegs.iter().fold(0, |sum, peg| sum ^ colour(peg));
        finishes.retain(|hole| colour(hole) == last_colour);
    }
    finishes
}

/// Whether some line from `start` leaves one peg, in `hole`. The figures are small enough for the solver to be certain.
fn can_finish_in(start: &Position, hole: Hole) -> bool {
    is_in_reach(solve(start, Some(Target::Hole(hole)), &Unwatched).verdict)
}

/// Whether some line from `start` leaves one peg.
fn can_leave_one_peg(start: &Position) -> bool {
    is_in_reach(decide(start, Target::Pegs(1), &Unwatched).verdict)
}

fn is_in_reach(verdict: Verdict) -> bool {
    debug_assert_ne!(verdict, Verdict::Unknown, "the figures are small enough for the solver to be certain");
    matches!(verdict, Verdict::Winning(_))
}

/// The boards to draw from. A board that is listed more often is drawn more often.
pub fn boards() -> Vec<Position> {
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
    let steps = position.lattice().straight().steps().iter();
    steps.filter_map(move |&step| hole.step(step, 1)).filter(|&other| position.has_peg(other))
}

/// Whether the pegs are in one piece, and leave a few holes empty.
fn is_connected_with_room(position: &Position) -> bool {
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

/// Gives `start` a goal pattern with the same symmetry, which a random game has passed through. Returns `None` if no
/// game meets one.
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

/// Whether `start` offers a choice of first jumps, of which exactly one wins. Only a jump along the mirror can be that
/// one, since any other has a mirror image that does as well.
fn has_one_winning_jump(start: &Position) -> bool {
    const LEAST_CHOICE: usize = 3;
    let is_on_mirror = |hole: Hole| Mirror::Across.images(start, &[hole]).iter().all(|&image| image == hole);
    let wins = |jump: &Jump| can_leave_one_peg(&start.after(*jump));
    let (along, twinned): (Vec<Jump>, Vec<Jump>) =
        start.jumps().partition(|jump| is_on_mirror(jump.from) && is_on_mirror(jump.to));
    along.len() + twinned.len() >= LEAST_CHOICE
        && along.iter().filter(|jump| wins(jump)).count() == 1
        && !twinned.iter().any(wins)
}

/// Whether the share of random games that win is within `rates`. A short trial first turns away most starts that are
/// far from them.
fn wins_at(start: &Position, rates: &RangeInclusive<f64>, random: &mut Random) -> bool {
    // Each trial plays enough games to expect this many wins at the lowest rate.
    const SHORT_TRIAL_WINS: f64 = 1.5;
    const FULL_TRIAL_WINS: f64 = 8.0;
    let mut rate = |wins: f64| {
        let games = (wins / rates.start()) as usize;
        random_wins(start, games, random) as f64 / games as f64
    };
    (f64::MIN_POSITIVE..=2.0 * rates.end()).contains(&rate(SHORT_TRIAL_WINS)) && rates.contains(&rate(FULL_TRIAL_WINS))
}
