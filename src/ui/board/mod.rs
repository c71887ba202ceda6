//! A peg board as a widget. It knows positions, and nothing of games or the session.

mod look;
pub mod overlays;
mod paint;
mod slab;
mod sprites;
mod stroke;
mod textures;
mod transform;
mod widget;

pub use look::{marble_colour, use_look};
pub use paint::{MARBLE_RADIUS, Picture, SMALLEST_DETAILED_PITCH, thumbnail, thumbnail_in};
pub use slab::Slab;
pub use sprites::SpriteMesh;
pub use textures::Textures;
pub use transform::{Transform, extent};
pub use widget::{BoardResponse, BoardSpec, BoardWidget};
