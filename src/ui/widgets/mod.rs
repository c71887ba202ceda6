//! The controls and layouts that the tabs share.

mod buttons;
mod choices;
mod computer;
mod dialog;
mod ending;
mod fields;
mod fitting;
mod labels;
mod layout;
mod stars;

pub use buttons::*;
pub use choices::*;
pub use computer::*;
pub use dialog::*;
pub use ending::*;
pub use fields::*;
pub use fitting::*;
pub use labels::*;
pub use layout::*;
pub use stars::*;
