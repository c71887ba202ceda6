//! A peg board as a widget. It knows positions, and nothing of games or the session.

pub mod overlays;
mod paint;
mod sprites;
mod stroke;
mod textures;
mod transform;
mod widget;
mod wood;

pub use paint::{FINEST_PITCH, MARBLE_RADIUS, Picture, marble_colour, thumbnail};
pub use sprites::SpriteMesh;
pub use textures::Textures;
pub use transform::Transform;
pub use widget::{BoardResponse, BoardSpec, BoardWidget};
pub use wood::Wood;
