//! All that the two thieves know.

use crate::coop::{Chicken, GoodChickens, Outcome, Side, Touch};

/// Why a chicken may not be touched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TouchError {
    Over,
    Touched(Chicken),
    ComputersTurn,
}

/// The touches of a game and what they revealed. The hidden chickens are not among it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    touches: Vec<Touch>,
    /// For each touch, how many of the chickens beside it are good.
    neighbours: Vec<usize>,
    /// The hidings, or choices of three good chickens, that would have given the same clues. All are equally likely.
    possible: Vec<GoodChickens>,
}

impl Default for Clues {
    fn default() -> Self {
        Self { touches: Vec::new(), neighbours: Vec::new(), possible: GoodChickens::all().collect() }
    }
}

/// What touching `chicken` reveals: whether she is good, and how many of her neighbours are, taken or not.
fn clue(chicken: Chicken, good: GoodChickens) -> (bool, usize) {
    let beside = Chicken::all().filter(|other| other.index().abs_diff(chicken.index()) == 1);
    (good.contains(chicken), beside.filter(|&other| good.contains(other)).count())
}

impl Clues {
    /// The touches so far, in order.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    /// Each touch, with the number of good chickens beside it.
    pub fn revealed(&self) -> impl Iterator<Item = (Touch, usize)> + '_ {
        self.touches.iter().copied().zip(self.neighbours.iter().copied())
    }

    /// The choices of three good chickens that fit the clues.
    pub fn possible(&self) -> &[GoodChickens] {
        &self.possible
    }

    /// How the game ended, once it is over.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.touches)
    }

    /// The thief whose turn it is.
    pub fn to_move(&self) -> Side {
        Side::on_turn(self.touches.len())
    }

    /// Whether `chicken` may be touched now, and if not, why.
    pub fn check(&self, chicken: Chicken) -> Result<(), TouchError> {
        if self.outcome().is_some() {
            Err(TouchError::Over)
        } else if self.touches.iter().any(|touch| touch.chicken == chicken) {
            Err(TouchError::Touched(chicken))
        } else {
            Ok(())
        }
    }

    /// The chickens that may be touched now.
    pub fn choices(&self) -> impl Iterator<Item = Chicken> + '_ {
        Chicken::all().filter(|&chicken| self.check(chicken).is_ok())
    }

    /// The clues after a touch of `chicken`, if the good chickens are `good`.
    pub(super) fn after(&self, chicken: Chicken, good: GoodChickens) -> Self {
        let found = clue(chicken, good);
        let mut after = self.clone();
        after.touches.push(Touch::new(self.touches.len(), chicken, good));
        after.neighbours.push(found.1);
        after.possible.retain(|&other| clue(chicken, other) == found);
        after
    }

    /// The clues after a touch of `chicken`, for each different thing that it could reveal.
    pub(super) fn branches(&self, chicken: Chicken) -> Vec<Self> {
        let mut examples = self.possible.clone();
        examples.sort_by_key(|&good| clue(chicken, good));
        examples.dedup_by_key(|good| clue(chicken, *good));
        examples.into_iter().map(|good| self.after(chicken, good)).collect()
    }
}
