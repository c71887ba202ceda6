//! The actions after which a star, a hero or the fight was out of reach, in a battle with open dice.

use super::exact::{Limit, Reach};
use crate::battle::{Action, Battle, State};

/// Something that a battle can earn. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Win,
    NobodyDies,
    ThreeStars,
    Perfect,
}

/// The action with which a prize was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LostPrize {
    pub prize: Prize,
    /// The number of actions before the one that lost it.
    pub turn: usize,
    pub played: Action,
    /// Whether the prize is proven to have been out of reach straight after the action, and not just soon after.
    pub is_proven: bool,
}

/// The actions in effect that lost a prize, the earliest first. An action that lost several is listed with the gravest.
/// `reach` says whether a state can still be won within a limit.
pub fn lost_prizes(battle: &Battle, reach: impl Fn(&State, Limit) -> Reach) -> Vec<LostPrize> {
    let no_death_within = |rounds| Limit { deaths: 0, rounds };
    let prizes = [
        Some((Prize::Win, Limit { deaths: battle.start().party().count() - 1, rounds: None })),
        Some((Prize::NobodyDies, no_death_within(None))),
        battle.setup().par_rounds().map(|par| (Prize::ThreeStars, no_death_within(Some(par)))),
        battle.fewest_rounds().map(|fewest| (Prize::Perfect, no_death_within(Some(fewest)))),
    ];
    let mut lost: Vec<LostPrize> = Vec::new();
    // A prize is lost no later than those that it includes, so one walk from the end finds them all.
    let mut turn = battle.played();
    let mut is_proven = true;
    for (prize, limit) in prizes.into_iter().flatten() {
        let last_chance = (0..=turn).rev().find(|&turn| match reach(battle.state_after(turn), limit) {
            Reach::Yes(_) => true,
            answer => {
                is_proven = answer == Reach::No;
                false
            }
        });
        let Some(last_chance) = last_chance else { break };
        turn = last_chance;
        if let Some(played) = battle.turns().get(turn)
            && lost.last().is_none_or(|graver| graver.turn != turn)
        {
            lost.push(LostPrize { prize, turn, played: played.action, is_proven });
        }
    }
    lost.reverse();
    lost
}
