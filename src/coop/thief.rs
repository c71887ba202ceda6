//! The two thieves, and what each has stolen and suffered.

use serde::Serialize;

use super::Chicken;

/// What came of a touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum TouchResult {
    /// The chicken was good, and the thief stole her.
    Stolen,
    /// The chicken was bad, and pecked the thief.
    Pecked,
}

/// One of the two thieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Thief 1, who walks from `a` and touches first.
    First,
    /// Thief 2, who walks from `g`.
    Second,
}

impl Side {
    /// Both thieves, in their order of play.
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The thief whose turn it is after `turn` touches.
    pub(super) fn on_turn(turn: usize) -> Self {
        Self::BOTH[turn % Self::BOTH.len()]
    }

    /// The thief's number, 1 or 2.
    pub fn number(self) -> u8 {
        self as u8 + 1
    }

    /// The thief's rival.
    pub fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A thief's place, loot and pecks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thief {
    pub(crate) side: Side,
    place: Option<Chicken>,
    loot: Vec<Chicken>,
    pecks: usize,
}

impl Thief {
    /// A thief with this many chickens wins.
    pub const WINNING_LOOT: usize = 2;
    /// A thief pecked this often dies.
    pub const FATAL_PECKS: usize = 3;

    pub(super) fn new(side: Side) -> Self {
        Self { side, place: None, loot: Vec::new(), pecks: 0 }
    }

    /// The chicken that the thief touched last.
    pub fn place(&self) -> Option<Chicken> {
        self.place
    }

    /// The chickens that the thief has stolen.
    pub fn loot(&self) -> &[Chicken] {
        &self.loot
    }

    /// How often the thief has been pecked.
    pub fn pecks(&self) -> usize {
        self.pecks
    }

    /// Whether the pecks have killed the thief.
    pub fn is_dead(&self) -> bool {
        self.pecks >= Self::FATAL_PECKS
    }

    /// The next chicken along the thief's walk from his end of the perch.
    pub(super) fn next_chicken(&self) -> Option<Chicken> {
        let touched = self.loot.len() + self.pecks;
        match self.side {
            Side::First => Chicken::all().nth(touched),
            Side::Second => Chicken::all().nth_back(touched),
        }
    }

    pub(super) fn touch(&mut self, chicken: Chicken, result: TouchResult) {
        self.place = Some(chicken);
        match result {
            TouchResult::Stolen => self.loot.push(chicken),
            TouchResult::Pecked => self.pecks += 1,
        }
    }
}
