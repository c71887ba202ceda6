//! New puzzles, grown backwards from a single peg so that each can be won.
//!
//! A puzzle starts as one peg in its goal hole. Each step takes a jump back, and adds to the board any holes that the
//! jump needs. Playing those jumps forward again wins, so no solver is needed, and the board's outline comes out of the
//! same process.
//!
//! Difficulty is the share of random games that end on one peg. Growth alone soon makes that share tiny, so for the
//! easier grades a step is kept only if random play still wins often enough. The finished puzzle is measured again with
//! more games, and is thrown away if it falls outside its grade. Every few failures lower the number of pegs that is
//! demanded, so that the attempts come to an end.
//!
//! All chance comes from one seeded stream, which the random games draw on too. Any change to the number or order of
//! the draws changes the puzzle that a seed gives, and that must stay the same in every release.

use std::fmt;
use std::ops::RangeInclusive;

use crate::peg::solver::random_wins;
use crate::peg::{Hole, Jump, Lattice, Position, State};
use crate::{Random, Watch};

/// How seldom random play wins a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    /// Random play wins one game in twenty or more.
    Easy,
    /// Random play wins about one game in a hundred.
    Medium,
    /// Random play wins at most about one game in a thousand.
    Hard,
}

impl Difficulty {
    /// Every difficulty, from easy to hard.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// The win rates that a puzzle must measure, well inside the promised ones to allow for error.
    fn win_rates(self) -> RangeInclusive<f64> {
        match self {
            Self::Easy => 0.09..=0.6,
            Self::Medium => 0.005..=0.025,
            Self::Hard => 0.0..=0.0002,
        }
    }

    /// The number of random games that measure a puzzle of this difficulty.
    fn games(self) -> usize {
        match self {
            Self::Easy => 1000,
            Self::Medium => 2000,
            Self::Hard => 10_000,
        }
    }

    /// The number of pegs to grow on a board of this size.
    fn pegs(self, size: usize) -> usize {
        // Few larger puzzles are forgiving enough, or quick enough to give hints for.
        let (pegs, most) = match self {
            Self::Easy => (size + 3, 15),
            Self::Medium => (2 * size + 1, 21),
            Self::Hard => (size * size / 3 + 10, 60),
        };
        pegs.min(most)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// A size that the generator does not offer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SizeError(pub(crate) usize);

/// The choices that fix a generated puzzle. A recipe prints as the puzzle's stored title, which is in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    /// How the puzzle's holes are arranged.
    pub lattice: Lattice,
    /// The most columns and rows that the puzzle may have.
    pub size: usize,
    /// How seldom random play wins the puzzle.
    pub difficulty: Difficulty,
    /// The seed of the random choices. The same recipe always gives the same puzzle.
    pub seed: u64,
}

impl Recipe {
    /// The sizes that a recipe may have.
    pub const SIZES: RangeInclusive<usize> = 5..=30;
    /// The size to use when none is asked for.
    pub const USUAL_SIZE: usize = 7;

    /// Generates the puzzle, which can be won in its goal hole. There is none if `watch` stops the work.
    pub fn generate(self, watch: &dyn Watch) -> Result<Option<Position>, SizeError> {
        let mut attempts = self.attempts()?;
        while !watch.stopped() {
            if let Some(puzzle) = attempts() {
                return Ok(Some(puzzle));
            }
        }
        Ok(None)
    }

    /// A function that grows one more puzzle on each call, and returns it if it has the pegs and the difficulty wanted.
    fn attempts(self) -> Result<impl FnMut() -> Option<Position>, SizeError> {
        if !Self::SIZES.contains(&self.size) {
            return Err(SizeError(self.size));
        }
        let mut random = Random::new(self.seed);
        let rates = self.difficulty.win_rates();
        let pegs = self.difficulty.pegs(self.size);
        // Each failure lowers the demand for pegs, and a few pegs soon fall in any range.
        const FAILURES_PER_PEG: usize = 3;
        let mut failures = 0;
        Ok(move || {
            let puzzle = grow(self.lattice, self.size, pegs, *rates.start(), &mut random);
            // A few games turn away most puzzles that are far too forgiving, at a tenth of the cost.
            let few = self.difficulty.games() / 10;
            if puzzle.pegs() + failures / FAILURES_PER_PEG >= pegs
                && random_win_rate(&puzzle, few, &mut random) <= *rates.end()
                && rates.contains(&random_win_rate(&puzzle, self.difficulty.games(), &mut random))
            {
                return Some(puzzle);
            }
            failures += 1;
            None
        })
    }

    /// A puzzle of at most `pegs` pegs that random play often wins, for the library's smallest odd shapes.
    pub fn lesson(self, pegs: usize) -> Position {
        grow(self.lattice, self.size, pegs, *Difficulty::Easy.win_rates().start(), &mut Random::new(self.seed))
    }
}

impl fmt::Display for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}, seed {}", self.difficulty, self.size, self.seed)
    }
}

/// The share of `games` random games that end on one peg.
pub fn random_win_rate(position: &Position, games: usize, random: &mut Random) -> f64 {
    random_wins(position, games, random) as f64 / games as f64
}

/// Grows a puzzle of up to `pegs` pegs by taking jumps back, adding holes as needed, while random play still wins at
/// `least_rate`.
fn grow(lattice: Lattice, size: usize, pegs: usize, least_rate: f64, random: &mut Random) -> Position {
    // A step is measured by games enough for this many wins, and must show a few more.
    const EXPECTED_WINS: f64 = 8.0;
    const NEEDED_WINS: usize = 11;
    const MOST_TRIES: usize = 8;
    let side = size as u16;
    let goal = Hole::new(side / 2, side / 2);
    let mut puzzle = Position::framed(lattice, side, side, |hole| (hole == goal).then_some(State::Peg));
    while puzzle.pegs() < pegs {
        let mut options = jumps_back(&puzzle);
        random.shuffle(&mut options);
        // Reusing holes makes a compact board with real choices, and not a bare trail.
        let reuse = random.below(4) > 0;
        options.sort_by_key(|jump| {
            reuse && jump.holes().iter().all(|&hole| hole == jump.to || puzzle.state(hole).is_none())
        });
        let mut grown = options.into_iter().take(MOST_TRIES).map(|jump| {
            let mut grown = puzzle.clone();
            for hole in jump.holes() {
                grown.set(hole, Some(if hole == jump.to { State::Empty } else { State::Peg }));
            }
            grown
        });
        let forgiving = |grown: &Position| {
            least_rate == 0.0 || random_wins(grown, (EXPECTED_WINS / least_rate) as usize, random) >= NEEDED_WINS
        };
        match grown.find(forgiving) {
            Some(next) => puzzle = next,
            None => break,
        }
    }
    puzzle.clone().with_goal_holes(&[goal]).unwrap_or(puzzle).trimmed()
}

/// The jumps within the frame that could have led to `puzzle`.
fn jumps_back(puzzle: &Position) -> Vec<Jump> {
    let pegs = puzzle.cells().filter(|cell| cell.state == State::Peg);
    let into = |to: Hole| puzzle.steps().iter().filter_map(move |&way| Some(Jump { from: to.step(way, 2)?, to }));
    let free =
        |jump: &Jump| puzzle.index(jump.from).is_some() && !puzzle.has_peg(jump.from) && !puzzle.has_peg(jump.over());
    pegs.flat_map(|cell| into(cell.hole)).filter(free).collect()
}
