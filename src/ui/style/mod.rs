//! The colours, type, icons and strokes that every tab is drawn with.

pub mod icons;
pub mod sketch;
pub mod theme;
pub mod typography;
