//! Heroes against the Borg: a turn-based battle.
//!
//! A [`State`] holds every rule and allocates nothing. A [`Battle`] wraps it with names, seeded
//! dice, a log and undo. The [`odds()`] and the [`advise`] function simulate with the same rules.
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

pub(crate) mod advice;
mod demo;
mod game;
pub(crate) mod log;
pub(crate) mod missions;
pub(crate) mod open_dice;
mod rules;
mod setup;

pub use advice::{Advice, Forecast, Odds, Policy, advise, odds};
pub(crate) use advice::{
    Choice, balance, best_choices, exact, lost_stars, open_advice, outlook, review, risk, settled,
};
pub use demo::demonstration;
pub(crate) use demo::{Chapter, tour};
pub use game::Battle;
pub(crate) use game::Turn;
pub(crate) use missions::{DailyBattle, score};
pub(crate) use rules::dice::Rolls;
pub use rules::{
    Action, ActionError, Actor, Borg, BorgId, Class, Deed, Encounter, EncounterError, Event, Fighter, Healer, Hero,
    Magician, Preset, Span, SpanError, State, Winner,
};
pub(crate) use rules::{Lineup, LineupError, Member, Party};
pub(crate) use setup::Visibility;
// The benchmark plays the missions.
#[doc(hidden)]
pub use {advice::odds_of, missions::Mission, setup::Setup};
