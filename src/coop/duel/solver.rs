//! Solves a game exactly, by counting the hidings that are won.

use std::collections::HashMap;

use super::{Clues, Duel};
use crate::coop::{Chicken, GoodChickens, Side, Touch};

/// What touching one chicken offers, out of the hidings that are still possible.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prospect {
    pub chicken: Chicken,
    /// Those in which she is good.
    pub good: usize,
    /// Those that the thief wins, if both play perfectly from then on.
    pub wins: usize,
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

/// For each chicken that may be touched now.
pub fn prospects(clues: &Clues) -> Vec<Prospect> {
    let (mut search, possible) = (Search::default(), clues.possible());
    let prospect = |chicken| Prospect {
        chicken,
        good: possible.iter().filter(|good| good.contains(chicken)).count(),
        wins: search.wins_by(clues, chicken),
        possible: possible.len(),
    };
    clues.choices().map(prospect).collect()
}

/// Who touched each chicken, and the possible hidings. The order of the touches does not matter.
type Key = ([u8; Chicken::COUNT], Vec<GoodChickens>);

#[derive(Default)]
struct Search(HashMap<Key, usize>);

impl Search {
    fn wins_by(&mut self, clues: &Clues, chicken: Chicken) -> usize {
        clues.branches(chicken).iter().map(|after| after.possible().len() - self.wins(after)).sum()
    }

    /// For the thief who is to move.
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

/// Among the touches of `thieves`.
pub fn costliest_touch(game: &Duel, thieves: &[Side]) -> Option<Regret> {
    let (mut clues, mut regrets) = (Clues::default(), Vec::new());
    for &touch in game.clues().touches() {
        if thieves.contains(&touch.thief) {
            let all = prospects(&clues);
            let played = *all.iter().find(|prospect| prospect.chicken == touch.chicken)?;
            let better = *all.iter().max_by_key(|prospect| (prospect.wins, prospect.good))?;
            regrets.extend((better.wins > played.wins).then_some(Regret { touch, played, better }));
        }
        clues = clues.after(touch.chicken, game.good());
    }
    let cost = |regret: &Regret| regret.better.win_chance() - regret.played.win_chance();
    regrets.into_iter().max_by(|a, b| cost(a).total_cmp(&cost(b)))
}
