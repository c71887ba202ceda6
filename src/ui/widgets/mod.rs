//! The controls and layouts that the tabs share.

mod buttons;
mod choices;
mod dialog;
mod fields;
mod labels;
mod layout;

pub use buttons::*;
pub use choices::*;
pub use dialog::*;
pub use fields::*;
pub use labels::*;
pub use layout::*;
