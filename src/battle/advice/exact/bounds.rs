//! What a node can hope for at best, which either rules it out or ranks it.
//!
//! The heroes can deal no more by each round than they could if the Borg never hit back. That bounds the round of the
//! win. It also bounds how many Borg can have died by each round, the weakest first, and so the least that the others
//! will deal. A node is ruled out if the heroes cannot take that much, even with all their Heals.

use super::Limit;
use super::node::{Node, Problem, members};
use super::potential::{Potentials, heals_left};
use crate::battle::rules::dice::Dice;
use crate::battle::{Class, Healer};

pub struct Bounds {
    potentials: Potentials,
    /// The index and health of each Borg, the weakest first.
    by_health: Vec<(usize, u32)>,
    /// The least that a number of Borg deal together, indexed by the round and then by that number.
    least_hits: Vec<Vec<u32>>,
}

impl Bounds {
    pub fn new(problem: &Problem, last_round: Option<u32>) -> Self {
        let start = &problem.start;
        let mut by_health: Vec<(usize, u32)> = problem.borg.iter().map(|borg| borg.health).enumerate().collect();
        by_health.sort_by_key(|&(_, health)| health);
        let potentials = Potentials::new(start, problem.dice, 1, last_round);
        let mut dice = problem.dice;
        let least_hits = (start.round()..).take(potentials.horizon).map(|round| {
            let hit = |borg| dice.borg_hit(round, borg, start.living_heroes(), start.hit()).1;
            let mut hits: Vec<u32> = problem.borg.iter().map(|borg| borg.id).map(hit).collect();
            hits.sort_unstable();
            (0..=hits.len()).map(|count| hits[..count].iter().sum()).collect()
        });
        let least_hits = least_hits.collect();
        Self { potentials, by_health, least_hits }
    }

    /// How promising `node` is in `round`, where higher is better. It is `None` if no win within `limit` follows.
    pub fn promise(&mut self, problem: &Problem, node: &Node, round: u32, limit: Limit) -> Option<i32> {
        let heroes = &node.heroes;
        let spare_lives = limit.deaths.checked_sub(heroes.deaths())?;
        let living = heroes.living().len() as u32;
        let ready = Class::ALL.iter().filter(|&&hero| heroes.is_ready(hero)).count() as u32;
        // Each kill takes a turn of its own, however many blows are in the bank.
        if let Some(last) = limit.rounds
            && ready + living * last.checked_sub(round)? < node.alive.count_ones()
        {
            return None;
        }
        let potential = self.potentials.of(*heroes, round);
        let Potentials { first_round, horizon, .. } = self.potentials;
        let mut targets = self.by_health.iter().filter(|(index, _)| node.alive >> index & 1 == 1).peekable();
        let mut left = node.alive.count_ones() as usize;
        let mut spent = 0;
        let mut hits = 0;
        let now = (round - first_round) as usize;
        for (index, turns) in (now..horizon).zip((ready..).step_by(living as usize)) {
            let damage = node.bank.damage() + u32::from(potential[index]);
            let fewest_left = node.alive.count_ones().saturating_sub(turns) as usize;
            while let Some((_, health)) = targets.next_if(|(_, health)| spent + health <= damage && left > fewest_left)
            {
                spent += health;
                left -= 1;
            }
            if left == 0 {
                break;
            }
            if limit.rounds == Some(first_round + index as u32) {
                return None;
            }
            hits += self.least_hits[index][left];
        }
        let health = || heroes.living().iter().map(|&hero| heroes.health(hero));
        let heals = heals_left(heroes);
        // A hero who may die takes his last point of health and the rest of the hit that kills him.
        let endurance = health().sum::<u32>() - living
            + heals * living * Healer::HEAL.high
            + spare_lives as u32 * problem.start.hit().high;
        let margin = endurance.checked_sub(hits)?;

        // The weights only order the nodes, so no proof depends on them.
        let borg_health: u32 = members(node.alive).map(|index| problem.borg[index].health).sum();
        let damage = node.bank.damage() + u32::from(potential[(now + 2).min(horizon - 1)]);
        let weakest = health().min().unwrap_or(0).min(30);
        Some((margin + weakest + damage) as i32 - (borg_health + 4 * heals * living) as i32)
    }
}
