//! The column beside the dashboard.

pub mod advice;
pub mod charts;
pub mod column;
pub mod heading;
pub mod later_rolls;
pub mod log;
pub mod outlook;
pub mod review;
pub mod star_watch;
