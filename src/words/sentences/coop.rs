//! The raid and Play a thief.

mod duel;

use std::fmt;

use fluent_bundle::FluentValue;

use crate::coop::assignment::{Test, TestRun};
use crate::coop::{Chicken, Coop, GoodChickens, InputError, Outcome, Reason, Side, Tally, Thief, Touch, TouchResult};
use crate::text::quoted;
use crate::words::{Argument, listed, tr};

impl Argument for Chicken {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl GoodChickens {
    /// The three letters as a sentence lists them, such as `b, e and g`.
    pub fn in_words(self) -> String {
        let letters: Vec<String> =
            Chicken::all().filter(|&one| self.contains(one)).map(|one| one.to_string()).collect();
        listed(&letters)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::TooFew(named) => tr!(coop_raid::too_few, named),
            Self::TooMany(named) => tr!(coop_raid::too_many, named),
            Self::Repeat(chicken) => tr!(coop_raid::repeated, chicken),
            Self::Outside(typed) => tr!(coop_raid::not_a_chicken, typed = quoted(&typed.to_string())),
        })
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(coop_raid::thief_name, thief = self.number()))
    }
}

impl fmt::Display for Thief {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (thief, loot, pecks) = (self.side.number(), self.loot().len(), self.pecks());
        let (winning, fatal) = (Self::WINNING_LOOT, Self::FATAL_PECKS);
        f.write_str(&match self.place() {
            Some(chicken) => tr!(coop_raid::thief_at_chicken, thief, chicken, loot, winning, pecks, fatal),
            None => tr!(coop_raid::thief_at_door, thief, loot, winning, pecks, fatal),
        })
    }
}

impl fmt::Display for Touch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (round, thief, chicken) = (self.round, self.thief.number(), self.chicken);
        f.write_str(&match self.result {
            TouchResult::Stolen => tr!(coop_raid::touch_steals, round, thief, chicken),
            TouchResult::Pecked => tr!(coop_raid::touch_pecked, round, thief, chicken),
        })
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (winner, round) = (self.winner.number(), self.rounds);
        f.write_str(&match self.reason {
            Reason::Chickens => tr!(coop_raid::won_by_chickens, winner, round),
            Reason::Death => tr!(coop_raid::won_by_death, winner, round, loser = self.winner.other().number()),
        })
    }
}

impl fmt::Display for Coop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(coop_raid::transcript_heading, letters = self.good().to_string()))?;
        self.touches().iter().try_for_each(|touch| write!(f, "\n{touch}"))?;
        self.outcome().map_or(Ok(()), |outcome| write!(f, "\n{outcome}"))
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, deaths] = [self.first, self.second, self.deaths].map(|wins| wins.to_string());
        f.write_str(&tr!(coop_raid::tally, first, second, deaths))
    }
}

impl Test {
    /// What the test is meant to show.
    pub fn purpose(self) -> &'static str {
        match self.number {
            1 => tr!(coop_raid::purpose_of_test_1),
            2 => tr!(coop_raid::purpose_of_test_2),
            3 => tr!(coop_raid::purpose_of_test_3),
            4 => tr!(coop_raid::purpose_of_test_4),
            5 => tr!(coop_raid::purpose_of_test_5),
            _ => tr!(coop_raid::purpose_of_test_6),
        }
    }
}

impl fmt::Display for Test {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let heading = tr!(coop_raid::test_heading, number = self.number, tests = Self::COUNT, purpose = self.purpose());
        let verdict = if self.passes() { tr!(coop_raid::test_passed) } else { tr!(coop_raid::test_failed) };
        write!(f, "{heading}\n{}\n{verdict}", Coop::raided(self.good))
    }
}

impl fmt::Display for TestRun {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(coop_raid::tests_passed, passed = self.passed, tests = Test::COUNT))
    }
}
