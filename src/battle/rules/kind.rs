//! The kinds of Borg. The assignment has only drones, and the others are for battles with open dice.

use serde::{Deserialize, Serialize};

/// What sets a Borg apart. Every kind strikes as a drone does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum BorgKind {
    /// The assignment's Borg.
    #[default]
    Drone,
    /// It takes nothing from the hero whose blow last wounded it.
    Adapter,
    /// While it lives, a blow on a Borg that is no shield does [`Self::SHIELDING`] less.
    Shield,
    /// When it dies, the Borg on either side of it take [`Self::BLAST`] each.
    Bomb,
}

impl BorgKind {
    pub const ALL: [Self; 4] = [Self::Drone, Self::Adapter, Self::Shield, Self::Bomb];
    /// The most Borg in a battle that has any but drones.
    pub const MAX_BORG: usize = 6;
    /// The damage that the shields take off a blow, however many they are.
    pub const SHIELDING: u32 = 3;
    /// The damage of a bomb's blast.
    pub const BLAST: u32 = 10;

    /// The kind's name in lower case, as it is typed and stored.
    pub fn word(self) -> String {
        ["drone", "adapter", "shield", "bomb"][self as usize].to_owned()
    }
}
