//! The models, the analysis, the files, the terminal and the window, in one binary so that they are linked only once.

mod analysis;
mod catalogues;
#[path = "../common/mod.rs"]
mod common;
mod files;
mod models;
#[cfg(feature = "gui")]
mod platform;
mod sessions;
mod terminal;
#[cfg(feature = "gui")]
mod window;
