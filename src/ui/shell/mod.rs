//! What surrounds the tabs: the frame, the menus, the notices, the help and the files.

pub mod about;
pub mod app;
pub mod closed_games;
pub mod files;
pub mod help;
pub mod markdown;
pub mod menu;
pub mod narration;
pub mod notices;
pub mod panels;
mod parts;
pub mod quit;
pub mod stopwatch;
