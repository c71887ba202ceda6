//! Draws figures on a square of 100 by 100 units, wherever and however it is put.

use std::f32::consts::TAU;

use eframe::egui::emath::Rot2;
use eframe::egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

pub type Point = [f32; 2];

#[derive(Clone, Copy)]
pub struct Sketch<'a> {
    painter: &'a Painter,
    centre: Pos2,
    scale: Vec2,
    turn: Rot2,
    /// A colour that everything is mixed with, and how much.
    wash: (Color32, f32),
}

impl<'a> Sketch<'a> {
    pub fn new(painter: &'a Painter, centre: Pos2, size: f32) -> Self {
        Self { painter, centre, scale: Vec2::splat(size / 100.0), turn: Rot2::IDENTITY, wash: (Color32::BLACK, 0.0) }
    }

    /// As large as fits.
    pub fn within(painter: &'a Painter, rect: Rect) -> Self {
        Self::new(painter, rect.center(), rect.size().min_elem())
    }

    pub fn mirrored(self, mirrored: bool) -> Self {
        Self { scale: self.scale * vec2(if mirrored { -1.0 } else { 1.0 }, 1.0), ..self }
    }

    pub fn turned(self, radians: f32) -> Self {
        Self { turn: Rot2::from_angle(radians), ..self }
    }

    pub fn washed(self, colour: Color32, share: f32) -> Self {
        Self { wash: (colour, share), ..self }
    }

    /// A smaller square within this one.
    pub fn part(self, centre: Point, size: f32) -> Self {
        Self { centre: self.at(centre), scale: self.scale * size / 100.0, ..self }
    }

    pub fn at(self, [x, y]: Point) -> Pos2 {
        self.centre + self.turn * (vec2(x - 50.0, y - 50.0) * self.scale)
    }

    fn ink(self, colour: Color32) -> Color32 {
        colour.lerp_to_gamma(self.wash.0, self.wash.1)
    }

    pub fn disc(self, centre: Point, radius: f32, colour: Color32) {
        self.painter.circle_filled(self.at(centre), radius * self.scale.y, self.ink(colour));
    }

    pub fn ring(self, centre: Point, radius: f32, width: f32, colour: Color32) {
        self.painter.circle_stroke(self.at(centre), radius * self.scale.y, (width * self.scale.y, self.ink(colour)));
    }

    pub fn oval(self, centre: Point, radii: Point, colour: Color32) {
        self.shape(&around(centre, radii), colour);
    }

    /// A convex shape.
    pub fn shape(self, corners: &[Point], colour: Color32) {
        let corners = corners.iter().map(|&corner| self.at(corner)).collect();
        self.painter.add(Shape::convex_polygon(corners, self.ink(colour), Stroke::NONE));
    }

    pub fn block(self, [left, top]: Point, [right, bottom]: Point, colour: Color32) {
        self.shape(&[[left, top], [right, top], [right, bottom], [left, bottom]], colour);
    }

    /// A line with round ends.
    pub fn line(self, points: &[Point], width: f32, colour: Color32) {
        let path = points.iter().map(|&point| self.at(point)).collect();
        self.painter.add(Shape::line(path, (width * self.scale.y, self.ink(colour))));
        if width * self.scale.y > 2.5 {
            for &end in points.first().into_iter().chain(points.last()) {
                self.disc(end, width / 2.0, colour);
            }
        }
    }

    /// Light that fades to nothing at its edge.
    pub fn glow(self, centre: Point, radii: Point, colour: Color32) {
        let mut mesh = Mesh::default();
        let edge = around(centre, radii);
        mesh.colored_vertex(self.at(centre), colour.gamma_multiply(1.0 - self.wash.1));
        for (&point, index) in edge.iter().zip(1..) {
            mesh.colored_vertex(self.at(point), Color32::TRANSPARENT);
            mesh.add_triangle(0, index, index % edge.len() as u32 + 1);
        }
        self.painter.add(mesh);
    }
}

fn around([x, y]: Point, [wide, high]: Point) -> [Point; 28] {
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

/// Starts and ends gently.
pub fn ease(phase: f32) -> f32 {
    phase * phase * (3.0 - 2.0 * phase)
}

/// Rises from 0 to 1 and falls back.
pub fn arc(phase: f32) -> f32 {
    4.0 * phase * (1.0 - phase)
}
