//! A raid: the thieves' touches in turn, and how they end it.

use serde::Serialize;

use super::{Chicken, GoodChickens, Side, Thief, TouchResult};

/// One thief touching one chicken. Prints as its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Touch {
    /// The round of the touch, from 1.
    pub round: usize,
    /// The thief who touched.
    pub thief: Side,
    /// The chicken that was touched.
    pub chicken: Chicken,
    /// Whether the thief stole the chicken or was pecked.
    pub result: TouchResult,
}

impl Touch {
    /// The touch that follows `turn` others.
    pub(super) fn new(turn: usize, chicken: Chicken, good: GoodChickens) -> Self {
        let result = if good.contains(chicken) { TouchResult::Stolen } else { TouchResult::Pecked };
        Self { round: turn / Side::BOTH.len() + 1, thief: Side::on_turn(turn), chicken, result }
    }
}

impl Thief {
    /// One thief, after the touches of both.
    pub fn after(side: Side, touches: &[Touch]) -> Self {
        let mut thief = Self::new(side);
        for touch in touches.iter().filter(|touch| touch.thief == side) {
            thief.touch(touch.chicken, touch.result);
        }
        thief
    }
}

/// Why the winner won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Reason {
    /// The winner stole two chickens.
    Chickens,
    /// The winner's rival was pecked to death.
    Death,
}

/// How a raid ended. Prints as its message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// The thief who won.
    pub winner: Side,
    /// How the winner won.
    pub reason: Reason,
    /// The round of the last touch.
    pub rounds: usize,
}

impl Outcome {
    /// How these touches end a game, if the last of them does.
    pub fn of(touches: &[Touch]) -> Option<Self> {
        let last = touches.last()?;
        let thief = Thief::after(last.thief, touches);
        let (winner, reason) = if thief.loot().len() >= Thief::WINNING_LOOT {
            (last.thief, Reason::Chickens)
        } else if thief.is_dead() {
            (last.thief.other(), Reason::Death)
        } else {
            return None;
        };
        Some(Self { winner, reason, rounds: last.round })
    }
}

/// One raid on the coop. Prints as its transcript so far.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coop {
    good: GoodChickens,
    thieves: [Thief; 2],
    touches: Vec<Touch>,
}

impl Coop {
    /// The coop before the first touch.
    pub fn new(good: GoodChickens) -> Self {
        Self { good, thieves: Side::BOTH.map(Thief::new), touches: Vec::new() }
    }

    /// The coop after the whole raid.
    pub fn raided(good: GoodChickens) -> Self {
        let mut coop = Self::new(good);
        coop.finish();
        coop
    }

    /// The good chickens.
    pub fn good(&self) -> GoodChickens {
        self.good
    }

    /// One of the thieves.
    pub fn thief(&self, side: Side) -> &Thief {
        &self.thieves[side as usize]
    }

    /// The touches so far.
    pub fn touches(&self) -> &[Touch] {
        &self.touches
    }

    /// Plays the next touch, unless the raid is over.
    pub fn step(&mut self) -> Option<Touch> {
        if self.outcome().is_some() {
            return None;
        }
        let turn = self.touches.len();
        let thief = &mut self.thieves[Side::on_turn(turn) as usize];
        // The raid always ends before the thieves cross, so a good chicken is still on her perch.
        let touch = Touch::new(turn, thief.next_chicken()?, self.good);
        thief.touch(touch.chicken, touch.result);
        self.touches.push(touch);
        Some(touch)
    }

    /// Plays the remaining touches.
    pub fn finish(&mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.outcome() {
                return outcome;
            }
            self.step();
        }
    }

    /// How the raid ended, once it has.
    pub fn outcome(&self) -> Option<Outcome> {
        Outcome::of(&self.touches)
    }
}
