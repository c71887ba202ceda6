//! Draws figures on a square of 100 by 100 units, which can be placed, scaled, mirrored and turned.

use std::f32::consts::TAU;

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

/// A point of a sketch, from `[0, 0]` at its top left to `[100, 100]` at its bottom right.
pub type Point = [f32; 2];

/// A square on the screen that is drawn on in units of a hundredth of its side.
#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: Vec2,
    turn: Rot2,
    /// The colour that everything drawn is mixed with.
    tint: Color32,
    /// How much of the tint is mixed in, from 0 to 1.
    tint_share: f32,
}

impl<'a> Sketch<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, size: f32) -> Self {
        Self {
            painter,
            centre,
            scale: Vec2::splat(size / 100.0),
            turn: Rot2::IDENTITY,
            tint: Color32::BLACK,
            tint_share: 0.0,
        }
    }

    /// The largest sketch that fits in `rect`.
    pub fn within(painter: &'a Painter, rect: Rect) -> Self {
        Self::new(painter, rect.center(), rect.size().min_elem())
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { scale: self.scale * vec2(if mirrored { -1.0 } else { 1.0 }, 1.0), ..self }
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { turn: Rot2::from_angle(radians), ..self }
    }

    /// This sketch with `share` of `colour` mixed into everything that it draws.
    pub fn tinted(self, colour: Color32, share: f32) -> Self {
        Self { tint: colour, tint_share: share, ..self }
    }

    /// A sketch on a smaller square within this one. `centre` and `size` are in this sketch's units.
    pub fn part(self, centre: Point, size: f32) -> Self {
        Self { centre: self.at(centre), scale: self.scale * size / 100.0, ..self }
    }

    /// Where a point of the sketch lies on the screen.
    pub fn at(self, [x, y]: Point) -> Pos2 {
        self.centre + self.turn * (vec2(x - 50.0, y - 50.0) * self.scale)
    }

    fn with_tint(self, colour: Color32) -> Color32 {
        colour.lerp_to_gamma(self.tint, self.tint_share)
    }

    pub fn disc(self, centre: Point, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.scale.y, self.with_tint(colour));
    }

    pub fn ring(self, centre: Point, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(
            self.at(centre),
            radius * self.scale.y,
            (width * self.scale.y, self.with_tint(colour)),
        );
    }

    pub fn oval(self, centre: Point, radii: Point, colour: Color32) {
        self.shape(&oval_outline(centre, radii), colour);
    }

    /// Fills a convex polygon.
    pub fn shape(self, corners: &[Point], colour: Color32) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners, self.with_tint(colour), Stroke::NONE));
    }

    /// Fills the rectangle between two corners.
    pub fn block(self, [left, top]: Point, [right, bottom]: Point, colour: Color32) {
        self.shape(&[[left, top], [right, top], [right, bottom], [left, bottom]], colour);
    }

    /// Draws a line through `points`, with round ends if it is thick enough to show them.
    pub fn line(self, points: &[Point], width: f32, colour: Color32) {
        let path = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::line(path, (width * self.scale.y, self.with_tint(colour))));
        if width * self.scale.y > 2.5 {
            for &end in points.first().into_iter().chain(points.last()) {
                self.disc(end, width / 2.0, colour);
            }
        }
    }

    /// Draws an oval of light that fades to nothing at its edge.
    pub fn glow(self, centre: Point, radii: Point, colour: Color32) {
        let mut mesh = Mesh::default();
        let edge = oval_outline(centre, radii);
        mesh.colored_vertex(self.at(centre), colour.gamma_multiply(1.0 - self.tint_share));
        for (&point, index) in edge.iter().zip(1..) {
            mesh.colored_vertex(self.at(point), Color32::TRANSPARENT);
            mesh.add_triangle(0, index, index % edge.len() as u32 + 1);
        }
        self.painter.add(mesh);
    }
}

/// The corners of a polygon that looks like the oval with this centre and these radii.
fn oval_outline([x, y]: Point, [wide, high]: Point) -> [Point; 28] {
    std::array::from_fn(|step| {
        let (sin, cos) = (step as f32 / 28.0 * TAU).sin_cos();
        [x + wide * cos, y + high * sin]
    })
}

/// Fills `rect` from one colour at the top to another at the bottom.
pub fn gradient(painter: &Painter, rect: Rect, top: Color32, bottom: Color32) {
    let mut mesh = Mesh::default();
    for (corner, colour) in
        [(rect.left_top(), top), (rect.right_top(), top), (rect.left_bottom(), bottom), (rect.right_bottom(), bottom)]
    {
        mesh.colored_vertex(corner, colour);
    }
    mesh.indices.extend([0, 1, 2, 1, 3, 2]);
    painter.add(mesh);
}

/// Maps a phase from 0 to 1 onto the same range, so that a motion starts and ends gently.
pub fn ease(phase: f32) -> f32 {
    phase * phase * (3.0 - 2.0 * phase)
}

/// A parabola that rises from 0 to 1 and falls back as `phase` goes from 0 to 1.
pub fn arc(phase: f32) -> f32 {
    4.0 * phase * (1.0 - phase)
}
