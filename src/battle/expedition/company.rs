//! The three heroes between two fights.

use super::Reward;
use crate::battle::{Class, Member, Party, State};

/// All three heroes, the dead included, who have no health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Company([Member; Class::ALL.len()]);

impl Company {
    /// The heroes as they set out. At full strength their specials would end the first fights in a round.
    pub const START: Self = Self([
        Member::new(Class::Fighter, 60, 1),
        Member::new(Class::Magician, 50, 1),
        Member::new(Class::Healer, 50, 2),
    ]);

    pub fn members(self) -> [Member; Class::ALL.len()] {
        self.0
    }

    pub fn living(self) -> impl Iterator<Item = Member> {
        self.0.into_iter().filter(|member| member.health > 0)
    }

    /// The health of all the heroes together.
    pub fn health(self) -> u32 {
        self.living().map(|member| member.health).sum()
    }

    /// The living heroes, unless all are dead.
    pub fn party(self) -> Option<Party> {
        self.living().collect::<Vec<_>>().try_into().ok()
    }

    /// The company once its living heroes have fought their way to `state`.
    pub fn after(self, state: &State) -> Self {
        let fought =
            |member: Member| Member { health: state.health(member.hero), points: state.points(member.hero), ..member };
        Self(self.0.map(|member| if member.health > 0 { fought(member) } else { member }))
    }

    pub fn rewarded(self, reward: Option<Reward>) -> Self {
        reward.map_or(self, |reward| Self(self.0.map(|member| reward.given_to(member))))
    }
}
