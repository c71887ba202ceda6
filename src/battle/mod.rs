//! Heroes against the Borg: a turn-based battle.
//!
//! A [`State`] holds every rule and allocates nothing. A [`Battle`] wraps it with names, seeded
//! dice and undo. The [`odds()`] and the [`advise`] function simulate with the same rules.
//!
//! ```
//! use parlour::battle::{Action, Battle, BorgId, Class, Preset};
//!
//! let mut battle = Battle::new(Preset::Cadet.encounter(), 7);
//! battle.play(Action::Berserk(BorgId::FIRST))?;
//! assert_eq!(battle.hero(Class::Fighter).health, 75);
//! assert_eq!(battle.state().borg_left(), 9);
//! # Ok::<(), parlour::battle::ActionError>(())
//! ```

pub mod advice;
pub mod expedition;
mod game;
pub mod missions;
pub mod open_dice;
mod rules;
mod setup;

pub use advice::{Advice, Choice, Forecast, Odds, Policy, Reason, advise, best_choices, odds};
pub use game::{Battle, ReplayError, Turn};
pub use missions::{DailyBattle, Design, Mission};
pub use rules::dice::Rolls;
pub use rules::{
    Action, ActionError, Actor, Borg, BorgId, BorgKind, Class, Deed, Encounter, EncounterError, Event, Fighter, Healer,
    Hero, Intent, Lineup, LineupError, ListedBorg, Magician, Member, Party, PartyError, Preset, Span, SpanError, Stat,
    State, Winner,
};
pub use setup::Setup;
