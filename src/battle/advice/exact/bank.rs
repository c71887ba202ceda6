//! The blows that have been dealt, but not yet given to a Borg.

use std::ops::ControlFlow;

/// No blow deals more than a Berserk at full health.
const HARDEST_BLOW: usize = 33;

/// A number of blows of each amount of damage.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Bank {
    counts: [u8; HARDEST_BLOW + 1],
    /// A bit for each amount of which there is a blow.
    amounts: u64,
    damage: u16,
}

impl Bank {
    pub const EMPTY: Self = Self { counts: [0; HARDEST_BLOW + 1], amounts: 0, damage: 0 };
    /// The most blows that a bank holds.
    pub const CAPACITY: usize = u8::MAX as usize;

    /// The damage of all the blows together.
    pub fn damage(&self) -> u32 {
        self.damage.into()
    }

    pub fn deposit(&mut self, amount: u32) {
        self.counts[amount as usize] += 1;
        self.amounts |= 1 << amount;
        self.damage += amount as u16;
    }

    fn withdraw(&mut self, amount: u32) {
        self.counts[amount as usize] -= 1;
        self.amounts &= !(u64::from(self.counts[amount as usize] == 0) << amount);
        self.damage -= amount as u16;
    }

    /// The amounts of the blows that are here and not in `rest`, which must be a part of this bank.
    pub fn without(&self, rest: &Self) -> Vec<u32> {
        let missing = self.counts.iter().zip(rest.counts).map(|(all, left)| usize::from(all - left));
        missing.zip(0..).flat_map(|(count, amount)| std::iter::repeat_n(amount, count)).collect()
    }

    /// Calls `visit` with what is left of the bank after each way to take out at least `damage`, until it breaks.
    ///
    /// The blows are taken from the hardest down. The last one is always the lightest that is enough, since keeping a
    /// harder blow in its place is never worse.
    pub fn for_each_withdrawal(
        mut self,
        damage: u32,
        visit: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if damage == 0 { visit(&self) } else { self.withdraw_up_to(HARDEST_BLOW as u32, damage, visit) }
    }

    fn withdraw_up_to(
        &mut self,
        hardest: u32,
        damage: u32,
        visit: &mut impl FnMut(&Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        let mut amounts = self.amounts & (u64::MAX >> (u64::BITS - 1 - hardest));
        // The damage of all the blows up to the amount at hand.
        let mut available = 0;
        while amounts != 0 {
            let amount = amounts.trailing_zeros();
            amounts &= amounts - 1;
            available += amount * u32::from(self.counts[amount as usize]);
            if available < damage {
                continue;
            }
            self.withdraw(amount);
            let flow = if amount >= damage { visit(self) } else { self.withdraw_up_to(amount, damage - amount, visit) };
            self.deposit(amount);
            if flow.is_break() || amount >= damage {
                return flow;
            }
        }
        ControlFlow::Continue(())
    }
}
