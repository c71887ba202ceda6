//! The rules of the battle: who takes part, what they can do, and the dice.

mod abilities;
mod action;
mod borg;
mod deed;
pub(super) mod dice;
mod encounter;
mod hero;
pub(super) mod heroes;
mod intent;
mod kind;
mod lineup;
mod party;
mod span;
mod state;

pub use action::{Action, ActionError, Actor, Event};
pub use borg::{Borg, BorgId};
pub use deed::Deed;
pub use encounter::{Encounter, EncounterError, Preset, Stat};
pub use hero::{Class, Fighter, Healer, Hero, Magician};
pub use intent::Intent;
pub use kind::BorgKind;
pub use lineup::{Lineup, LineupError, ListedBorg};
pub use party::{Member, Party, PartyError};
pub use span::{Span, SpanError};
pub use state::{State, Winner};
