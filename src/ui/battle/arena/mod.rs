//! The dashboard: the heroes, the action picker and the Borg.

pub mod action_row;
pub mod bar;
pub mod borg_figures;
pub mod borg_portrait;
pub mod dashboard;
pub mod effects;
pub mod floor;
pub mod hero_figures;
pub mod heroes;
pub mod legend;
pub mod picker;
pub mod playback;
pub mod squad;
