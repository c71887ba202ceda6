//! The heroes' side of a battle: their health, their points and whose turn it is.

use super::{Class, Deed, Fighter, Healer, Hero, Magician, Party};

const PARTY: usize = Class::ALL.len();

/// The heroes at one moment. It knows nothing of the Borg, so the solver can copy it cheaply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::battle) struct Heroes {
    health: [u32; PARTY],
    points: [u32; PARTY],
    /// What is added to each hero's attack rolls.
    edge: [u8; PARTY],
    /// A bit for each hero who has yet to act this round.
    ready: u8,
    /// A bit for each hero who takes part. The others have no health.
    party: u8,
    /// The living heroes, in order. Only the first `left` entries count.
    living: [Class; PARTY],
    left: u8,
}

/// What a hero's turn comes to, before any Borg feels it.
#[derive(Clone, Copy)]
pub(in crate::battle) struct Exertion {
    /// The damage of the blow, or the healing for each hero.
    pub amount: u32,
    /// The health that the hero paid.
    pub loss: u32,
    /// The health that the party gained in all.
    pub gain: u32,
}

impl Heroes {
    /// The assignment's party at the start of a battle.
    pub const FRESH: Self = Self {
        health: [Hero::MAX_HEALTH; PARTY],
        points: [Class::Fighter.max_points(), Class::Magician.max_points(), Class::Healer.max_points()],
        edge: [0; PARTY],
        ready: (1 << PARTY) - 1,
        party: (1 << PARTY) - 1,
        living: Class::ALL,
        left: PARTY as u8,
    };

    /// The heroes of `party` at the start of a battle.
    pub fn of(party: Party) -> Self {
        let mut heroes = Self { health: [0; PARTY], points: [0; PARTY], party: 0, left: 0, ..Self::FRESH };
        for member in party.members() {
            heroes.health[member.hero as usize] = member.health;
            heroes.points[member.hero as usize] = member.points;
            heroes.edge[member.hero as usize] = member.edge;
            heroes.party |= 1 << member.hero as u8;
            heroes.living[usize::from(heroes.left)] = member.hero;
            heroes.left += 1;
        }
        Self { ready: heroes.party, ..heroes }
    }

    /// The heroes who take part, dead or alive.
    pub fn party(&self) -> impl Iterator<Item = Class> + '_ {
        Class::ALL.into_iter().filter(|&hero| self.party >> hero as u8 & 1 == 1)
    }

    /// The number of heroes who have died.
    pub fn deaths(&self) -> usize {
        self.party.count_ones() as usize - usize::from(self.left)
    }

    #[inline]
    pub fn health(&self, hero: Class) -> u32 {
        self.health[hero as usize]
    }

    #[inline]
    pub fn points(&self, hero: Class) -> u32 {
        self.points[hero as usize]
    }

    #[inline]
    pub fn living(&self) -> &[Class] {
        &self.living[..self.left.into()]
    }

    #[inline]
    pub fn are_all_dead(&self) -> bool {
        self.left == 0
    }

    #[inline]
    pub fn is_ready(&self, hero: Class) -> bool {
        self.ready >> hero as u8 & 1 == 1
    }

    /// The first hero who has yet to act this round.
    #[inline]
    pub fn next(&self) -> Option<Class> {
        Class::ALL.get(self.ready.trailing_zeros() as usize).copied()
    }

    #[inline]
    pub fn can_afford(&self, hero: Class) -> bool {
        self.points(hero) >= hero.special_cost()
    }

    /// What a Heal of `amount` really gives a hero.
    #[inline]
    pub fn gain(&self, hero: Class, amount: u32) -> u32 {
        if self.health(hero) == 0 { 0 } else { amount.min(Hero::MAX_HEALTH - self.health(hero)) }
    }

    /// The damage of `deed`, or its healing for each hero, before any cap. Berserk ignores the `roll`.
    #[inline(always)]
    pub fn amount(&self, hero: Class, deed: Deed, roll: u32) -> u32 {
        let attack = roll + u32::from(self.edge[hero as usize]);
        match deed {
            Deed::Attack => attack,
            Deed::Heal | Deed::Blast => roll,
            Deed::Lightning => attack * Magician::LIGHTNING_FACTOR,
            Deed::Berserk => Fighter::berserk_damage(self.health(Class::Fighter)),
        }
    }

    /// Spends the turn of a `hero` who is ready and can afford `deed`.
    #[inline(always)]
    pub fn take_turn(&mut self, hero: Class, deed: Deed, roll: u32) -> Exertion {
        self.ready &= !(1 << hero as u8);
        if deed != Deed::Attack {
            self.points[hero as usize] -= hero.special_cost();
        }
        let amount = self.amount(hero, deed, roll);
        let loss = if deed == Deed::Berserk { Fighter::berserk_loss(self.health(hero)) } else { 0 };
        self.health[hero as usize] -= loss;
        let gain = if deed == Deed::Heal { self.heal(amount) } else { 0 };
        Exertion { amount, loss, gain }
    }

    /// Heals every living hero, and returns the health that they gained in all.
    #[inline]
    fn heal(&mut self, amount: u32) -> u32 {
        let mut gained = 0;
        for hero in Class::ALL {
            if self.health(hero) > 0 {
                let gain = self.gain(hero, amount);
                self.health[hero as usize] += gain;
                self.points[hero as usize] = hero.max_points().min(self.points(hero) + Healer::HEAL_POINTS);
                gained += gain;
            }
        }
        gained
    }

    /// Wounds a living hero, and returns the health that the hero really lost.
    #[inline]
    pub fn take_hit(&mut self, victim: Class, damage: u32) -> u32 {
        let lost = damage.min(self.health(victim));
        self.health[victim as usize] -= lost;
        if self.health(victim) == 0 {
            self.remove_from_living(victim);
        }
        lost
    }

    fn remove_from_living(&mut self, hero: Class) {
        let others = self.living.into_iter().take(self.left.into()).filter(|&other| other != hero);
        for (place, other) in others.enumerate() {
            self.living[place] = other;
        }
        self.left -= 1;
    }

    /// Gives every living hero a turn.
    #[inline]
    pub fn start_round(&mut self) {
        self.ready = Class::ALL.iter().fold(0, |ready, &hero| ready | u8::from(self.health(hero) > 0) << hero as u8);
    }

    /// Takes away the turns that are left in this round.
    #[inline]
    pub fn end_round(&mut self) {
        self.ready = 0;
    }
}
