//! Marbles and other sprites, as one mesh.

use eframe::egui::epaint::Vertex;
use eframe::egui::{Color32, Mesh, Pos2, Rect, Vec2, vec2};

use super::textures::{DISC_SHARE, Sprite, Textures};

/// The corners of a band between two points.
pub fn strip(from: Pos2, to: Pos2, half_width: f32) -> [Pos2; 4] {
    let side = (to - from).normalized().rot90() * half_width;
    [from + side, to + side, to - side, from - side]
}

pub struct SpriteMesh(pub Mesh);

impl SpriteMesh {
    pub fn new(textures: &Textures) -> Self {
        Self(Mesh::with_texture(textures.sprites.id()))
    }

    pub fn add(&mut self, sprite: Sprite, centre: Pos2, radius: f32, tint: Color32) {
        self.0.add_rect_with_uv(
            Rect::from_center_size(centre, Vec2::splat(2.0 * radius / DISC_SHARE)),
            sprite.uv(),
            tint,
        );
    }

    /// A cut through the disc, drawn out, has the same soft edges as the disc.
    pub fn bridge(&mut self, from: Pos2, to: Pos2, radius: f32, color: Color32) {
        let (uv, first) = (Sprite::Disc.uv(), self.0.vertices.len() as u32);
        let corners = strip(from, to, radius / DISC_SHARE).into_iter().zip([
            uv.center_top(),
            uv.center_top(),
            uv.center_bottom(),
            uv.center_bottom(),
        ]);
        self.0.vertices.extend(corners.map(|(pos, uv)| Vertex { pos, uv, color }));
        self.0.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    /// `lift` is its height above the board, from 0 to 1. It fades with its colour.
    pub fn marble(&mut self, at: Pos2, radius: f32, colour: Color32, lift: f32) {
        const SMALLEST_WITH_LIGHTS: f32 = 5.5;
        let (raised, opacity) = (at - vec2(0.0, 0.7 * lift * radius), f32::from(colour.a()) / 255.0);
        let (radius, lit) = (radius * (1.0 + 0.2 * lift), radius >= SMALLEST_WITH_LIGHTS);
        if lit {
            self.add(
                Sprite::Shadow,
                at + vec2(0.16, 0.26) * radius,
                1.2 * radius,
                Color32::WHITE.gamma_multiply((0.6 - 0.25 * lift) * opacity),
            );
        }
        self.add(Sprite::Marble, raised, radius, colour);
        if lit {
            self.add(Sprite::Gloss, raised, radius, Color32::WHITE.gamma_multiply(opacity));
        }
    }
}
