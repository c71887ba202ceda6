//! The most damage that the heroes could deal by each round if the Borg never hit back, and no blow were wasted.

use foldhash::HashMap;

use super::node::for_each_turn;
use crate::battle::rules::dice::Seeded;
use crate::battle::rules::heroes::Heroes;
use crate::battle::{Class, Healer, State};

/// The most rounds from the start for which the bounds look ahead.
const HORIZON: usize = 16;

/// The most damage that the heroes can deal by the end of each round, counted from the search's first.
type Potential = [u16; HORIZON];

/// All that a [`Potential`] depends on: the round, each hero's readiness and points, and the Fighter's health.
type PotentialKey = (u32, [u8; 4]);

/// The potentials of the moments that follow one state.
pub struct Potentials {
    dice: Seeded,
    pub first_round: u32,
    /// The number of rounds that the potentials cover.
    pub horizon: usize,
    known: HashMap<PotentialKey, Potential>,
}

impl Potentials {
    /// Once plain attacks alone would have dealt all the Borg's health, the potential tells little more. It covers that
    /// many rounds, and `spare_rounds` for the blows that go to waste, but none after `last_round`.
    pub fn new(start: &State, dice: Seeded, spare_rounds: usize, last_round: Option<u32>) -> Self {
        let health: u32 = start.borg().map(|borg| borg.health).sum();
        let attacks: u32 = start.living_heroes().iter().map(|hero| hero.attack().low).sum();
        let allowed = last_round.map_or(HORIZON, |last| last.saturating_sub(start.round()) as usize + 1);
        let horizon = (health.div_ceil(attacks) as usize + spare_rounds).min(allowed).min(HORIZON);
        Self { dice, first_round: start.round(), horizon, known: HashMap::default() }
    }

    pub fn of(&mut self, mut heroes: Heroes, round: u32) -> Potential {
        let now = (round - self.first_round) as usize;
        if now >= self.horizon {
            return [0; HORIZON];
        }
        let key = (round, key_of(&heroes));
        if let Some(&known) = self.known.get(&key) {
            return known;
        }
        let mut best = [0; HORIZON];
        if heroes.next().is_none() {
            heroes.start_round();
            best = self.of(heroes, round + 1);
        } else {
            for_each_turn(heroes, round, self.dice, |step, after| {
                let later = self.of(after, round);
                for index in now..self.horizon {
                    best[index] = best[index].max(step.damage as u16 + later[index]);
                }
            });
        }
        self.known.insert(key, best);
        best
    }
}

/// The part of a [`PotentialKey`] that the heroes give. The Fighter's health is left out once he can never go Berserk.
fn key_of(heroes: &Heroes) -> [u8; 4] {
    let [fighter, magician, healer] = Class::ALL.map(|hero| match heroes.health(hero) {
        0 => u8::MAX,
        _ => 2 * heroes.points(hero) as u8 + u8::from(heroes.is_ready(hero)),
    });
    let may_berserk = heroes.can_afford(Class::Fighter) || heals_left(heroes) > 0;
    [fighter, magician, healer, if may_berserk { heroes.health(Class::Fighter) as u8 } else { 0 }]
}

/// How often the Healer can still heal.
pub fn heals_left(heroes: &Heroes) -> u32 {
    if heroes.health(Class::Healer) == 0 || !heroes.can_afford(Class::Healer) {
        return 0;
    }
    1 + (heroes.points(Class::Healer) - Healer::HEAL_COST) / (Healer::HEAL_COST - Healer::HEAL_POINTS)
}
