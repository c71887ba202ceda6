use super::{Clues, TouchError};
use crate::coop::{Chicken, GoodChickens};

/// One game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    good: GoodChickens,
    clues: Clues,
}

impl Duel {
    pub fn new(good: GoodChickens) -> Self {
        Self { good, clues: Clues::default() }
    }

    /// No thief may see them before the end.
    pub fn good(&self) -> GoodChickens {
        self.good
    }

    pub fn clues(&self) -> &Clues {
        &self.clues
    }

    pub fn touch(&mut self, chicken: Chicken) -> Result<(), TouchError> {
        self.clues.check(chicken)?;
        self.clues = self.clues.after(chicken, self.good);
        Ok(())
    }
}
