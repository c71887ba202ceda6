//! One moment of the looser game that the solver searches, and the steps that lead on from it.

use std::ops::ControlFlow;

use super::bank::Bank;
use crate::battle::rules::dice::{Dice, Seeded};
use crate::battle::rules::heroes::Heroes;
use crate::battle::{Action, Borg, BorgId, Class, Deed, State};

/// A set of Borg, with a bit for each index into [`Problem::borg`].
pub type BorgSet = u32;

/// The indices in a set of Borg, in rising order.
pub fn members(mut set: BorgSet) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let index = set.trailing_zeros();
        set &= set.checked_sub(1)?;
        Some(index as usize)
    })
}

/// The state that the search starts from, and the dice.
pub struct Problem {
    pub start: State,
    pub dice: Seeded,
    /// The Borg that are alive at the start, in the order in which they strike.
    pub borg: Vec<Borg>,
}

/// The heroes, the living Borg, and the blows that have killed nobody yet.
#[derive(Clone, Copy)]
pub struct Node {
    pub heroes: Heroes,
    pub alive: BorgSet,
    pub bank: Bank,
}

/// One hero's turn, without a target unless it kills.
#[derive(Clone, Copy)]
pub struct Step {
    pub hero: Class,
    pub deed: Deed,
    /// The damage that the turn deals.
    pub damage: u32,
    pub kills: Option<BorgId>,
}

impl Step {
    pub fn action_on(self, target: BorgId) -> Action {
        if self.deed == Deed::Attack { Action::Attack(self.hero, target) } else { Action::special(self.hero, target) }
    }
}

/// Calls `visit` with each turn that is worth trying next in `round`, and with the heroes after it.
///
/// The order of blows changes nothing in the looser game, so the heroes act in order. Only Heal may come earlier,
/// because it changes what the others can do, and then the Magician may have to go before the Fighter too.
pub fn for_each_turn(heroes: Heroes, round: u32, mut dice: Seeded, mut visit: impl FnMut(Step, Heroes)) {
    let may_heal = heroes.is_ready(Class::Healer) && heroes.can_afford(Class::Healer);
    for hero in Class::ALL.into_iter().filter(|&hero| heroes.is_ready(hero)) {
        let is_next = heroes.next() == Some(hero);
        let attack = is_next.then_some(Deed::Attack);
        let special = (heroes.can_afford(hero) && (is_next || may_heal)).then(|| hero.special());
        for deed in attack.into_iter().chain(special) {
            let step = Step { hero, deed, damage: 0, kills: None };
            let roll = step.action_on(BorgId::FIRST).die().map_or(0, |die| dice.hero_roll(round, hero, die));
            let mut after = heroes;
            let amount = after.take_turn(hero, deed, roll).amount;
            visit(Step { damage: if deed == Deed::Heal { 0 } else { amount }, ..step }, after);
        }
    }
}

impl Problem {
    pub fn root(&self) -> Node {
        let alive = BorgSet::MAX >> (BorgSet::BITS as usize - self.borg.len());
        Node { heroes: self.start.heroes(), alive, bank: Bank::EMPTY }
    }

    /// Calls `visit` with each step from `node` and the node that it leads to, always in the same order. At most
    /// `most_ways` to kill each Borg are tried, and the result says whether that was all of them.
    pub fn for_each_child(&self, node: &Node, round: u32, most_ways: usize, mut visit: impl FnMut(Step, Node)) -> bool {
        let mut is_complete = true;
        for_each_turn(node.heroes, round, self.dice, |step, heroes| {
            let mut bank = node.bank;
            if step.damage == 0 {
                return visit(step, Node { heroes, ..*node });
            }
            for index in members(node.alive) {
                let Borg { id, health, .. } = self.borg[index];
                let alive = node.alive ^ 1 << index;
                let mut ways = 0;
                let flow = bank.for_each_withdrawal(health.saturating_sub(step.damage), &mut |&bank| {
                    visit(Step { kills: Some(id), ..step }, Node { heroes, alive, bank });
                    ways += 1;
                    if alive == 0 || ways == most_ways { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
                });
                is_complete &= flow.is_continue() || alive == 0;
            }
            bank.deposit(step.damage);
            visit(step, Node { heroes, bank, ..*node });
        });
        is_complete
    }

    /// Lets each living Borg strike at the end of `round`, and starts the next round.
    pub fn strike(&self, node: &mut Node, round: u32) {
        let mut dice = self.dice;
        for index in members(node.alive) {
            if node.heroes.are_all_dead() {
                return;
            }
            let (victim, damage) = dice.borg_hit(round, self.borg[index].id, node.heroes.living(), self.start.hit());
            node.heroes.take_hit(victim, damage);
        }
        node.heroes.start_round();
    }
}
