//! The reasons for advice, how the best play ends, and the luck of the dice.

use std::fmt;

use crate::battle::advice::exact::Solution;
use crate::battle::advice::review::Luck;
use crate::battle::advice::{Effect, Reason};
use crate::battle::missions::score::Score;
use crate::words::{percent, tr};

/// How the best line ends, in a sentence.
pub fn outcome(solution: &Solution) -> String {
    ending(solution.line.score(), solution.is_proven)
}

fn ending(score: Option<Score>, is_proven: bool) -> String {
    match (score, is_proven) {
        (Some(Score { rounds, deaths }), true) => tr!(battle_advice::best_play_wins, rounds, deaths),
        (Some(Score { rounds, deaths }), false) => tr!(battle_advice::best_found_wins, rounds, deaths),
        (None, true) => tr!(battle_advice::no_win).to_owned(),
        (None, false) => tr!(battle_advice::no_win_found).to_owned(),
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::SureWin => tr!(battle_advice::reason_sure_win).to_owned(),
            Self::Heals(health) => tr!(battle_advice::reason_heals, health = health.round_ties_even() as u32),
            Self::KillsLast(target) => tr!(battle_advice::reason_kills_last, target = target.to_string()),
            Self::Kills(target) => tr!(battle_advice::reason_kills, target = target.to_string()),
            Self::MayKill { target, chance } => {
                tr!(battle_advice::reason_may_kill, chance = percent(chance), target = target.to_string())
            }
            Self::WastesNothing { target, health, damage } => tr!(
                battle_advice::reason_wastes_nothing,
                damage = damage.to_string(),
                target = target.to_string(),
                health = health.to_string()
            ),
            Self::Weakest { target, health } => {
                tr!(battle_advice::reason_weakest, target = target.to_string(), health = health.to_string())
            }
            Self::WearsDown { target, health } => {
                tr!(battle_advice::reason_wears_down, target = target.to_string(), health = health.to_string())
            }
            Self::BestLine { effect: Some(effect), score, is_proven } => {
                format!("{effect} {}", ending(score, is_proven))
            }
            Self::BestLine { effect: None, score, is_proven } => ending(score, is_proven),
        })
    }
}

impl fmt::Display for Effect {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Saves(hero) => tr!(battle_advice::effect_saves, hero = hero.to_string()),
            Self::KillsSeveral(kills) => tr!(battle_advice::effect_kills_several, kills),
            Self::Stops(blow) => {
                tr!(battle_advice::effect_stops, victim = blow.victim.to_string(), damage = blow.damage.to_string())
            }
        })
    }
}

impl fmt::Display for Luck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // The average is rounded once, so that the three figures agree.
        let average = self.expected.round() as i64;
        let gap = format!("{:+}", i64::from(self.rolled) - average);
        f.write_str(&tr!(battle_advice::luck, rolled = self.rolled.to_string(), average = average.to_string(), gap))
    }
}
