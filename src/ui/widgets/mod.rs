//! The controls and layouts that the tabs share.

mod buttons;
mod fields;
mod labels;
mod layout;

pub use buttons::*;
pub use fields::*;
pub use labels::*;
pub use layout::*;
