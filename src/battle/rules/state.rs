//! The rules of the battle. Everything else plays through [`State::act`].

use serde::Serialize;

use super::abilities::Abilities;
use super::dice::{Dice, Loaded, Seeded};
use super::heroes::{Exertion, Heroes};
use super::{Action, ActionError, Actor, Borg, BorgId, BorgKind, Class, Deed, Encounter, Event, Party, Span};

/// The side that is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Winner {
    /// Every Borg is dead.
    Heroes,
    /// Every hero is dead.
    Borg,
}

/// One moment of a battle. It holds no seed, so it tells nothing of the coming rolls.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    heroes: Heroes,
    /// Each Borg's health. The array has a fixed size, so that copying a state allocates nothing.
    borg: [u16; Encounter::MAX_BORG],
    borg_count: u8,
    borg_left: u8,
    /// The index of the first living Borg, at which loops over the living can start.
    first_borg: u8,
    /// There are none in a battle of drones, which so costs the simulations one test and no more.
    kinds: Option<Abilities>,
    hit: Span,
    round: u32,
}

impl State {
    #[inline]
    pub(in crate::battle) fn new(encounter: Encounter, mut borg_health: impl FnMut(BorgId) -> u32) -> Self {
        let count = encounter.borg() as u8;
        let mut borg = [0; Encounter::MAX_BORG];
        for index in 0..count {
            borg[usize::from(index)] = borg_health(BorgId(index)) as u16;
        }
        Self {
            heroes: Heroes::FRESH,
            borg,
            borg_count: count,
            borg_left: count,
            first_borg: 0,
            kinds: None,
            hit: encounter.hit(),
            round: 1,
        }
    }

    /// The start of a battle whose Borg get their health from `dice`.
    #[inline]
    pub(in crate::battle) fn rolled(encounter: Encounter, dice: Seeded) -> Self {
        Self::new(encounter, |borg| dice.borg_health(borg, encounter.health()))
    }

    /// The same start, with `party` in place of the three fresh heroes.
    pub(in crate::battle) fn with_party(self, party: Party) -> Self {
        Self { heroes: Heroes::of(party), ..self }
    }

    pub(super) fn with_kinds(self, kinds: Option<Abilities>) -> Self {
        Self { kinds, ..self }
    }

    /// Whether any Borg of the battle, dead or alive, is not a drone.
    pub fn has_kinds(&self) -> bool {
        self.kinds.is_some()
    }

    /// The kinds of Borg in the battle but for drones, each once.
    pub fn special_kinds(&self) -> Vec<BorgKind> {
        let is_here = |&kind: &BorgKind| kind != BorgKind::Drone && self.borg().any(|borg| borg.kind == kind);
        BorgKind::ALL.into_iter().filter(is_here).collect()
    }

    /// The hero from whom a living adapter takes nothing.
    pub fn adapted_to(&self, borg: BorgId) -> Option<Class> {
        self.kinds.as_ref()?.adapted_to(borg)
    }

    /// Whether a shield takes damage off the blows on this Borg.
    pub fn is_shielded(&self, borg: BorgId) -> bool {
        self.one_borg(borg).kind != BorgKind::Shield && self.living_borg().any(|other| other.kind == BorgKind::Shield)
    }

    pub(in crate::battle) fn heroes(&self) -> Heroes {
        self.heroes
    }

    /// The number of heroes who have died.
    pub fn deaths(&self) -> usize {
        self.heroes.deaths()
    }

    /// The heroes who take part, dead or alive.
    pub fn party(&self) -> impl Iterator<Item = Class> + '_ {
        self.heroes.party()
    }

    /// Whether no special can be used again. Only Heal gives points, and it costs points too.
    pub fn has_only_attacks(&self) -> bool {
        !self.living_heroes().iter().any(|&hero| self.can_afford(hero))
    }

    /// The round under way, or the one in which the battle ended.
    #[inline]
    pub fn round(&self) -> u32 {
        self.round
    }

    /// Who has won, once one side is all dead.
    #[inline]
    pub fn winner(&self) -> Option<Winner> {
        match (self.borg_left, self.heroes.are_all_dead()) {
            (0, _) => Some(Winner::Heroes),
            (_, true) => Some(Winner::Borg),
            _ => None,
        }
    }

    /// A hero's health.
    #[inline]
    pub fn health(&self, hero: Class) -> u32 {
        self.heroes.health(hero)
    }

    /// A hero's skill points.
    #[inline]
    pub fn points(&self, hero: Class) -> u32 {
        self.heroes.points(hero)
    }

    /// The heroes who are alive, in order.
    #[inline]
    pub fn living_heroes(&self) -> &[Class] {
        self.heroes.living()
    }

    /// Whether a hero is alive and has yet to act this round.
    #[inline]
    pub fn is_ready(&self, hero: Class) -> bool {
        self.heroes.is_ready(hero)
    }

    /// The first hero who has yet to act. There is one until the battle is over.
    #[inline]
    pub fn next_hero(&self) -> Option<Class> {
        self.heroes.next()
    }

    /// Whether a hero has the points for the special.
    #[inline]
    pub fn can_afford(&self, hero: Class) -> bool {
        self.heroes.can_afford(hero)
    }

    /// Every Borg, dead or alive.
    #[inline]
    pub fn borg(&self) -> impl ExactSizeIterator<Item = Borg> + '_ {
        (0..self.borg_count).map(|index| self.one_borg(BorgId(index)))
    }

    /// The Borg that are alive, in order.
    #[inline]
    pub fn living_borg(&self) -> impl Iterator<Item = Borg> + '_ {
        (self.first_borg..self.borg_count).map(|index| self.one_borg(BorgId(index))).filter(|borg| borg.health > 0)
    }

    /// The Borg with this id. One that is not in the battle counts as dead.
    #[inline]
    pub fn one_borg(&self, id: BorgId) -> Borg {
        let kind = self.kinds.as_ref().map_or(BorgKind::Drone, |kinds| kinds.kind(id));
        Borg { id, kind, health: self.borg[id.index()].into() }
    }

    #[inline]
    pub(in crate::battle) fn first_living_borg(&self) -> BorgId {
        BorgId(self.first_borg)
    }

    /// The number of Borg that are alive.
    #[inline]
    pub fn borg_left(&self) -> usize {
        self.borg_left.into()
    }

    /// The range of a Borg's hit.
    pub fn hit(&self) -> Span {
        self.hit
    }

    /// Whether a hero may take a turn now, and if not, why.
    #[inline]
    pub fn check_hero(&self, hero: Class) -> Result<(), ActionError> {
        match hero {
            _ if self.is_ready(hero) => Ok(()),
            _ if self.winner().is_some() => Err(ActionError::Over),
            _ if self.party().all(|member| member != hero) => Err(ActionError::Absent(hero)),
            _ if self.health(hero) == 0 => Err(ActionError::Dead(hero)),
            _ => Err(ActionError::Done(hero)),
        }
    }

    /// Whether an action is allowed now, and if not, why.
    #[inline]
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        let hero = action.hero();
        self.check_hero(hero)?;
        match action.target() {
            _ if action.deed() != Deed::Attack && !self.can_afford(hero) => Err(ActionError::NoPoints(hero)),
            Some(target) if self.one_borg(target).health == 0 => Err(ActionError::NoTarget(target)),
            _ => Ok(()),
        }
    }

    /// Plays an action that [`Self::check`] allows. After the round's last, the Borg strike.
    #[inline(always)]
    pub(in crate::battle) fn act(&mut self, action: Action, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) {
        debug_assert_eq!(self.check(action), Ok(()));
        self.hero_turn(action, dice, sink);
        if self.borg_left == 0 {
            self.heroes.end_round();
        } else if self.heroes.next().is_none() {
            self.borg_turn(dice, sink);
        }
    }

    /// For each roll of an allowed action: how things stand before the Borg answer, and what happened.
    pub(in crate::battle) fn outcomes(&self, action: Action) -> impl Iterator<Item = (Self, Event)> + '_ {
        action.die().map_or(0..=0, Span::values).map(move |roll| {
            let mut after = self.clone();
            let event = after.hero_turn(action, &mut Loaded { hero: Some(roll), hits: &[] }, &mut |_| {});
            (after, event)
        })
    }

    /// Plays the hero's part of an action, without the Borg's answer, and returns its event. The `sink` gets that event
    /// and then any blasts.
    #[inline(always)]
    fn hero_turn(&mut self, action: Action, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) -> Event {
        let hero = action.hero();
        let roll = action.die().map_or(0, |die| dice.hero_roll(self.round, hero, die));
        let Exertion { amount, loss, gain } = self.heroes.take_turn(hero, action.deed(), roll);
        let mut event = Event {
            round: self.round,
            actor: Actor::Hero(hero),
            deed: action.deed(),
            target: action.target().map(Actor::Borg),
            amount,
            blocked: 0,
            effect: gain,
            loss,
            fatal: false,
        };
        match action.target() {
            Some(target) if self.has_kinds() => return self.strike_among_kinds(hero, target, event, sink),
            Some(target) => (event.effect, event.fatal) = self.wound_borg(target, amount),
            None => {}
        }
        sink(event);
        event
    }

    /// Lands the `blow` of `hero` where there are adapters, shields or bombs. As a call, it would make every turn of the
    /// simulations build its event in memory.
    #[inline(always)]
    fn strike_among_kinds(&mut self, hero: Class, target: BorgId, blow: Event, sink: &mut impl FnMut(Event)) -> Event {
        std::hint::cold_path();
        let blocked = if self.adapted_to(target) == Some(hero) {
            blow.amount
        } else if self.is_shielded(target) {
            blow.amount.min(BorgKind::SHIELDING)
        } else {
            0
        };
        let amount = blow.amount - blocked;
        let (effect, fatal) = self.wound_borg(target, amount);
        let blow = Event { amount, blocked, effect, fatal, ..blow };
        sink(blow);
        if fatal {
            self.follow_death(target, sink);
        } else if effect > 0
            && let Some(kinds) = &mut self.kinds
        {
            kinds.adapt(target, Some(hero));
        }
        blow
    }

    /// Makes a dead adapter forget, and sets a dead bomb off.
    fn follow_death(&mut self, dead: BorgId, sink: &mut impl FnMut(Event)) {
        if let Some(kinds) = &mut self.kinds {
            kinds.adapt(dead, None);
        }
        if self.one_borg(dead).kind != BorgKind::Bomb {
            return;
        }
        for neighbour in dead.neighbours() {
            if self.one_borg(neighbour).health == 0 {
                continue;
            }
            let (effect, fatal) = self.wound_borg(neighbour, BorgKind::BLAST);
            sink(Event {
                round: self.round,
                actor: Actor::Borg(dead),
                deed: Deed::Blast,
                target: Some(Actor::Borg(neighbour)),
                amount: BorgKind::BLAST,
                blocked: 0,
                effect,
                loss: 0,
                fatal,
            });
            if fatal {
                self.follow_death(neighbour, sink);
            }
        }
    }

    /// Returns the health that the Borg really lost, and whether it died.
    #[inline]
    fn wound_borg(&mut self, target: BorgId, damage: u32) -> (u32, bool) {
        let health = &mut self.borg[target.index()];
        let lost = damage.min((*health).into());
        *health -= lost as u16;
        let fatal = *health == 0;
        if fatal {
            self.borg_left -= 1;
            let first = self.living_borg().next();
            self.first_borg = first.map_or(0, |borg| borg.id.0);
        }
        (lost, fatal)
    }

    /// What a Heal of `amount` really gives a hero.
    #[inline]
    pub fn gain(&self, hero: Class, amount: u32) -> u32 {
        self.heroes.gain(hero, amount)
    }

    /// Lets each living Borg strike, and starts the next round if a hero survives.
    #[inline]
    fn borg_turn(&mut self, dice: &mut impl Dice, sink: &mut impl FnMut(Event)) {
        for borg in (self.first_borg..self.borg_count).map(BorgId) {
            if self.borg[borg.index()] == 0 {
                continue;
            }
            let (victim, amount) = dice.borg_hit(self.round, borg, self.living_heroes(), self.hit);
            let effect = self.heroes.take_hit(victim, amount);
            let fatal = self.health(victim) == 0;
            let actor = Actor::Borg(borg);
            let target = Some(Actor::Hero(victim));
            sink(Event {
                round: self.round,
                actor,
                deed: Deed::Attack,
                target,
                amount,
                blocked: 0,
                effect,
                loss: 0,
                fatal,
            });
            if fatal && self.heroes.are_all_dead() {
                return;
            }
        }
        self.round += 1;
        self.heroes.start_round();
    }

    /// The actions that are allowed now.
    pub fn actions(&self) -> impl Iterator<Item = Action> + '_ {
        let on = |borg: Borg| Class::ALL.map(|hero| [Action::Attack(hero, borg.id), Action::special(hero, borg.id)]);
        let blows = self.living_borg().flat_map(on).flatten().filter(|&action| action != Action::Heal);
        blows.chain([Action::Heal]).filter(|&action| self.check(action).is_ok())
    }

    /// The state after an allowed action with these `dice`.
    pub(in crate::battle) fn after(&self, action: Action, mut dice: Seeded) -> Self {
        let mut after = self.clone();
        after.act(action, &mut dice, &mut |_| {});
        after
    }

    /// The state after an allowed action with these `dice`, before the Borg answer.
    pub(in crate::battle) fn before_answer(&self, action: Action, mut dice: Seeded) -> Self {
        let mut after = self.clone();
        after.hero_turn(action, &mut dice, &mut |_| {});
        after
    }

    /// The damage or healing of `action` with the dice of `round`, before any cap. The action need not be allowed.
    pub(in crate::battle) fn amount(&self, action: Action, round: u32, mut dice: Seeded) -> u32 {
        let roll = action.die().map_or(0, |die| dice.hero_roll(round, action.hero(), die));
        self.heroes.amount(action.hero(), action.deed(), roll)
    }

    /// The events if the round ended with `action`, which must be allowed, or else right now: the hero's, any blasts,
    /// and then each Borg's. The heroes who have yet to act are passed over.
    pub(in crate::battle) fn round_ending_with(&self, action: Option<Action>, mut dice: Seeded) -> (Vec<Event>, Self) {
        let mut after = self.clone();
        let mut events = Vec::new();
        if let Some(action) = action {
            after.hero_turn(action, &mut dice, &mut |event| events.push(event));
        }
        if after.winner().is_none() {
            after.borg_turn(&mut dice, &mut |event| events.push(event));
        }
        (events, after)
    }
}
