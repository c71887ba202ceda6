//! The assignment's six tests, and a report of any games.

use super::{Coop, GoodChickens, Reason, Side};

/// The chickens, and the result that the assignment expects.
const TESTS: [(&str, Side, Reason); 6] = [
    ("abc", Side::First, Reason::Chickens),
    ("abg", Side::First, Reason::Chickens),
    ("cde", Side::First, Reason::Chickens),
    ("afg", Side::Second, Reason::Chickens),
    ("efg", Side::Second, Reason::Chickens),
    ("def", Side::Second, Reason::Death),
];

impl GoodChickens {
    /// The assignment's six tests.
    pub fn assignment_tests() -> impl Iterator<Item = Self> {
        TESTS.into_iter().filter_map(|(good, ..)| good.parse().ok())
    }
}

/// One of the assignment's six tests. Prints as its purpose, its transcript and its verdict.
#[derive(Clone, Copy, Debug)]
pub struct Test {
    /// The test's place among the six, from 1.
    pub number: usize,
    pub(crate) good: GoodChickens,
    expected: (Side, Reason),
}

impl Test {
    /// How many tests there are.
    pub const COUNT: usize = TESTS.len();

    /// The test that has these good chickens, if there is one.
    pub fn of(good: GoodChickens) -> Option<Self> {
        let index = GoodChickens::assignment_tests().position(|test| test == good)?;
        let (_, winner, reason) = TESTS[index];
        Some(Self { number: index + 1, good, expected: (winner, reason) })
    }

    /// Whether the raid ends as the assignment expects.
    pub fn passes(self) -> bool {
        let outcome = Coop::new(self.good).finish();
        (outcome.winner, outcome.reason) == self.expected
    }
}

/// How a run of the six tests came out. Prints as `6 of 6 as expected`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TestRun {
    pub(crate) passed: usize,
}

impl TestRun {
    /// Plays each test, and compares its outcome with the one that the assignment expects.
    pub fn play() -> Self {
        let tests = GoodChickens::assignment_tests().filter_map(Test::of);
        Self { passed: tests.filter(|test| test.passes()).count() }
    }

    pub fn all_passed(self) -> bool {
        self.passed == Test::COUNT
    }
}

/// Each game's transcript, and that of a test with its purpose and verdict.
pub fn report(games: &[GoodChickens]) -> String {
    let one =
        |&good: &GoodChickens| Test::of(good).map_or_else(|| Coop::raided(good).to_string(), |test| test.to_string());
    games.iter().map(one).collect::<Vec<_>>().join("\n\n") + "\n"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_fails_on_another_winner_or_another_reason() {
        let test = Test::of("def".parse().unwrap()).unwrap();
        assert!(test.passes());
        assert!(!Test { expected: (Side::First, Reason::Death), ..test }.passes());
        assert!(!Test { expected: (Side::Second, Reason::Chickens), ..test }.passes());
    }
}
