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

mod action;
mod advisor;
#[doc(hidden)]
pub mod balance;
mod borg;
mod deed;
#[doc(hidden)]
mod demo;
mod dice;
mod encounter;
mod forecast;
mod game;
mod hero;
#[doc(hidden)]
pub mod log;
#[doc(hidden)]
mod mission;
mod odds;
#[doc(hidden)]
pub mod outlook;
#[doc(hidden)]
mod party;
mod policy;
mod quick;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod risk;
#[doc(hidden)]
pub mod score;
#[doc(hidden)]
mod setup;
mod span;
mod state;
mod sure_win;
mod trial;

pub use action::{Action, ActionError, Actor, Event};
pub use advisor::{Advice, advise};
pub use borg::{Borg, BorgId};
pub use deed::Deed;
pub use demo::demonstration;
#[doc(hidden)]
pub use dice::Rolls;
pub use encounter::{Encounter, EncounterError, Preset};
pub use forecast::Forecast;
pub use game::Battle;
#[doc(hidden)]
pub use game::{ReplayError, Turn};
pub use hero::{Class, Fighter, Healer, Hero, Magician};
pub use odds::{Odds, odds};
pub use policy::Policy;
pub use span::{Span, SpanError};
pub use state::{State, Winner};
#[doc(hidden)]
pub use {
    advisor::{Choice, best_choices},
    demo::{Chapter, Scene, tour},
    mission::Mission,
    odds::odds_of,
    party::{Member, Party, PartyError},
    setup::Setup,
};
