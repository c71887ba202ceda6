//! Marbles and other sprites, as one mesh.

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::look::{Finish, Materials};
use super::textures::{DISC_SHARE, Sprite, Textures};

/// The corners of a band between two points.
pub fn strip(from: Pos2, to: Pos2, half_width: f32) -> [Pos2; 4] {
    let side = (to - from).normalized().rot90() * half_width;
    [from + side, to + side, to - side, from - side]
}

/// A mesh that collects sprites, so that a whole board of them is drawn at once.
pub struct SpriteMesh {
    pub mesh: Mesh,
    materials: &'static Materials,
}

impl SpriteMesh {
    pub fn new(textures: &Textures) -> Self {
        Self { mesh: Mesh::with_texture(textures.sprites.id()), materials: textures.materials() }
    }

    pub fn add(&mut self, sprite: Sprite, centre: Pos2, radius: f32, tint: Color32) {
        self.mesh.add_rect_with_uv(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC_SHARE)),
            sprite.uv(),
            tint,
        );
    }

    /// Adds a band between two points. It is a cut through the disc sprite, stretched, so it has the same soft edges.
    pub fn bridge(&mut self, from: Pos2, to: Pos2, radius: f32, color: Color32) {
        let uv = Sprite::Disc.uv();
        let first = self.mesh.vertices.len() as u32;
        let corners = strip(from, to, radius / DISC_SHARE).into_iter().zip([
            uv.center_top(),
            uv.center_top(),
            uv.center_bottom(),
            uv.center_bottom(),
        ]);
        self.mesh.vertices.extend(corners.map(|(pos, uv)| Vertex { pos, uv, color }));
        self.mesh.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// Adds an empty hole.
    pub fn hole(&mut self, at: Pos2, radius: f32) {
        for (sprite, tint) in Sprite::of_hole(self.materials) {
            self.add(sprite, at, radius, tint);
        }
    }

    /// Adds a marble. `lift` is its height above the board, from 0 to 1. Its shadow fades with `colour`.
    pub fn marble(&mut self, at: Pos2, radius: f32, colour: Color32, lift: f32) {
        const SMALLEST_IN_DETAIL: f32 = 5.5;
        let raised = at - vec2(0.0, 0.7 * lift * radius);
        // The size at rest decides, so that a marble does not gain its gloss as it rises.
        let is_detailed = radius >= SMALLEST_IN_DETAIL;
        let radius = radius * (1.0 + 0.2 * lift);
        if is_detailed && (lift > 0.0 || matches!(self.materials.finish, Finish::Shaded { .. })) {
            let shade = Color32::WHITE.gamma_multiply((0.45 - 0.2 * lift) * f32::from(colour.a()) / 255.0);
            self.add(Sprite::Shadow, at + vec2(0.16, 0.26) * radius, 1.2 * radius, shade);
        }
        let mut layers = Sprite::of_peg(self.materials, colour);
        if !is_detailed {
            layers.truncate(1);
        }
        for (sprite, tint) in layers {
            self.add(sprite, raised, radius, tint);
        }
    }
}
