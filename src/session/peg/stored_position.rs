//! A position as the records hold it.

use serde::{Deserialize, Serialize};

use crate::peg::{Hole, Lattice, Position, PositionError};

/// Whether jumps may be diagonal, which files say beside the lattice.
#[derive(Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StoredJumps {
    #[default]
    Straight,
    Diagonal,
}

impl StoredJumps {
    pub fn of(position: &Position) -> Self {
        if position.has_diagonals() { Self::Diagonal } else { Self::Straight }
    }

    pub fn are_straight(&self) -> bool {
        *self == Self::Straight
    }

    pub fn apply(self, position: Position) -> Result<Position, PositionError> {
        if self.are_straight() { Ok(position) } else { position.with_diagonals() }
    }
}

#[derive(Serialize, Deserialize)]
pub struct StoredPosition {
    lattice: Lattice,
    jumps: StoredJumps,
    start: Vec<String>,
    goal: Vec<String>,
}

impl StoredPosition {
    pub fn of(position: &Position) -> Self {
        Self {
            lattice: position.lattice(),
            jumps: StoredJumps::of(position),
            start: (0..position.height()).map(|row| position.row_text(row, ['P', '.', ' '])).collect(),
            goal: position.goal_holes().iter().map(Hole::to_string).collect(),
        }
    }

    pub fn read(&self) -> Result<Position, Box<dyn std::error::Error>> {
        let goal: Vec<Hole> = self.goal.iter().map(|hole| hole.parse()).collect::<Result<_, _>>()?;
        Ok(self.jumps.apply(Position::from_rows(self.lattice, &self.start)?)?.with_goal_holes(&goal)?)
    }
}
