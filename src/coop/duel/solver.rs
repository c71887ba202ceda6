//! Solves a game of Play a thief exactly, by counting the hidings that are won.
//!
//! A hiding is a choice of the three good chickens. There are 35, and those that fit the clues are equally likely. Both
//! thieves see every clue, so neither knows more than the other, and there is nothing to bluff about. The game is thus
//! one of open information with chance, which minimax solves.
//!
//! A touch splits the possible hidings into groups, one for each clue that it could give. In each group it is the
//! rival's turn, and the thief wins just those hidings that the rival does not, since no game is drawn. So the value of
//! a touch is the sum, over its groups, of the group's size less the rival's wins in it. The value of a position is
//! that of its best touch. Counts stand in for chances, so nothing is rounded, and ties are exact.
//!
//! Different orders of the same touches lead to the same position, so each position's value is worked out once and
//! kept.

use std::collections::HashMap;

use super::{Clues, Duel};
use crate::coop::{Chicken, GoodChickens, Side, Touch};

/// What touching one chicken offers, out of the hidings that are still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub chicken: Chicken,
    /// The number of possible hidings in which the chicken is good.
    pub good: usize,
    /// The number of possible hidings that the thief wins, if both play perfectly after this touch.
    pub wins: usize,
    /// The number of hidings that fit the clues.
    pub possible: usize,
}

impl Prospect {
    pub fn good_chance(self) -> f64 {
        self.good as f64 / self.possible as f64
    }

    pub fn win_chance(self) -> f64 {
        self.wins as f64 / self.possible as f64
    }
}

/// The prospect of each chicken that may be touched now.
pub fn prospects(clues: &Clues) -> Vec<Prospect> {
    let mut search = Search::default();
    let possible = clues.possible();
    let prospect = |chicken| Prospect {
        chicken,
        good: possible.iter().filter(|good| good.contains(chicken)).count(),
        wins: search.wins_by(clues, chicken),
        possible: possible.len(),
    };
    clues.choices().map(prospect).collect()
}

/// Names a position by who touched each chicken, and the possible hidings. The order of the touches does not matter.
type Key = ([u8; Chicken::COUNT], Vec<GoodChickens>);

/// A minimax search, with the value of each position that it has solved.
#[derive(Default)]
struct Search(HashMap<Key, usize>);

impl Search {
    /// The number of possible hidings that the thief to move wins by touching `chicken`.
    fn wins_by(&mut self, clues: &Clues, chicken: Chicken) -> usize {
        clues.branches(chicken).iter().map(|after| after.possible().len() - self.wins(after)).sum()
    }

    /// The number of possible hidings that the thief to move wins with perfect play.
    fn wins(&mut self, clues: &Clues) -> usize {
        if let Some(outcome) = clues.outcome() {
            return if outcome.winner == clues.to_move() { clues.possible().len() } else { 0 };
        }
        let mut key: Key = ([0; Chicken::COUNT], clues.possible().to_vec());
        for touch in clues.touches() {
            key.0[touch.chicken.index()] = touch.thief.number();
        }
        if let Some(&wins) = self.0.get(&key) {
            return wins;
        }
        let wins = clues.choices().map(|chicken| self.wins_by(clues, chicken)).max().unwrap_or(0);
        self.0.insert(key, wins);
        wins
    }
}

/// A touch that was worse than another, by what was known at the time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Regret {
    pub touch: Touch,
    pub played: Prospect,
    pub better: Prospect,
}

/// The touch by one of `thieves` that gave away the most chance to win, if any gave some away. The game's first touch
/// is made with no clue, so it is not judged.
pub fn costliest_touch(game: &Duel, thieves: &[Side]) -> Option<Regret> {
    let mut clues = Clues::default();
    let mut regrets = Vec::new();
    for &touch in game.clues().touches() {
        if thieves.contains(&touch.thief) && !clues.touches().is_empty() {
            let all = prospects(&clues);
            let played = *all.iter().find(|prospect| prospect.chicken == touch.chicken)?;
            let better = *all.iter().max_by_key(|prospect| (prospect.wins, prospect.good))?;
            if better.wins > played.wins {
                regrets.push(Regret { touch, played, better });
            }
        }
        clues = clues.after(touch.chicken, game.good());
    }
    let cost = |regret: &Regret| regret.better.win_chance() - regret.played.win_chance();
    regrets.into_iter().max_by(|a, b| cost(a).total_cmp(&cost(b)))
}
