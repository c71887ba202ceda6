//! All that the two thieves know.

use crate::coop::{Chicken, GoodChickens, Outcome, Side, Touch};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TouchError {
    #[error("this game is over")]
    Over,
    #[error("chicken {0} has already been touched")]
    Touched(Chicken),
    #[error("it is the computer's turn")]
    ComputersTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    touches: Vec<Touch>,
    /// For each touch, how many of the chickens beside it are good.
    neighbours: Vec<usize>,
    /// The hidings that would have given the same clues. Each is as likely as the next.
    possible: Vec<GoodChickens>,
}

impl Default for Clues {
    fn default() -> Self {
        Self { touches: Vec::new(), neighbours: Vec::new(), possible: GoodChickens::all().collect() }
    }
}

/// Whether she is good, and how many beside her are, taken or not.
fn clue(chicken: Chicken, good: GoodChickens) -> (bool, usize) {
    let beside = Chicken::all().filter(|other| other.index().abs_diff(chicken.index()) == 1);
    (good.contains(chicken), beside.filter(|&other| good.contains(other)).count())
}

impl Clues {
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    /// Each touch, with the number of good chickens beside it.
    pub fn revealed(&self) -> impl Iterator<Item = (Touch, usize)> + '_ {
        self.touches.iter().copied().zip(self.neighbours.iter().copied())
    }

    pub fn possible(&self) -> &[GoodChickens] {
        &self.possible
    }

    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.touches)
    }

    pub fn to_move(&self) -> Side {
        Side::on_turn(self.touches.len())
    }

    pub fn check(&self, chicken: Chicken) -> Result<(), TouchError> {
        if self.outcome().is_some() {
            Err(TouchError::Over)
        } else if self.touches.iter().any(|touch| touch.chicken == chicken) {
            Err(TouchError::Touched(chicken))
        } else {
            Ok(())
        }
    }

    /// Those that may be touched now.
    pub fn choices(&self) -> impl Iterator<Item = Chicken> + '_ {
        Chicken::all().filter(|&chicken| self.check(chicken).is_ok())
    }

    /// After a touch, if the good ones are `good`.
    pub(super) fn after(&self, chicken: Chicken, good: GoodChickens) -> Self {
        let (mut after, found) = (self.clone(), clue(chicken, good));
        after.touches.push(Touch::new(self.touches.len(), chicken, good));
        after.neighbours.push(found.1);
        after.possible.retain(|&other| clue(chicken, other) == found);
        after
    }

    /// Each different thing that a touch could reveal.
    pub(super) fn branches(&self, chicken: Chicken) -> Vec<Self> {
        let mut examples = self.possible.clone();
        examples.sort_by_key(|&good| clue(chicken, good));
        examples.dedup_by_key(|good| clue(chicken, *good));
        examples.into_iter().map(|good| self.after(chicken, good)).collect()
    }
}
