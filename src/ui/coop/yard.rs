//! The backdrop of the coop: the night, the forest, the hut, the fence and the perch.

use eframe::egui::{Color32, Painter, Rect, pos2, vec2};

use super::ground::Ground;
use crate::Random;
use crate::ui::style::sketch::{Sketch, gradient};
use crate::ui::style::theme::rgb;

const BONE: Color32 = rgb(0xCFC8B4);
const SHANK: Color32 = rgb(0xD9A441);
const TIMBER: Color32 = rgb(0x4A3423);
const DARK_TIMBER: Color32 = rgb(0x2B1E16);

/// Paints the backdrop. `plank_taken` is whether a dead thief's skull has filled the fence's last place.
pub fn paint(painter: &Painter, ground: &Ground, plank_taken: bool) {
    let &Ground { rect, unit, perch } = ground;
    let horizon = perch + 0.55 * unit;
    gradient(painter, rect.with_max_y(horizon), rgb(0x0B0D24), rgb(0x33305C));
    sky(painter, ground);
    forest(painter, ground, horizon);
    gradient(painter, rect.with_min_y(horizon), rgb(0x1F2A22), rgb(0x0F1411));
    fence(painter, ground, horizon, plank_taken);
    coop(painter, ground, horizon);
    // With its legs, the hut is a third taller than its sketch.
    let feet = horizon + 0.3 * unit;
    let room = feet - rect.top();
    let size = (room / 1.36).min(2.7 * unit);
    hut(Sketch::new(painter, pos2(ground.x(7.95), feet - 0.82 * size), size));
}

fn sky(painter: &Painter, &Ground { rect, unit, perch }: &Ground) {
    let mut random = Random::new(7);
    for _ in 0..70 {
        let star = pos2(
            rect.left() + random.share() * rect.width(),
            rect.top() + random.share() * (perch - unit - rect.top()),
        );
        painter.circle_filled(star, 0.5 + random.share(), Color32::WHITE.gamma_multiply(0.25 + 0.6 * random.share()));
    }
    let moon = Sketch::new(painter, rect.left_top() + vec2(0.85, 0.6) * unit, unit);
    moon.glow([50., 50.], [130., 130.], rgb(0xE8E2C0).gamma_multiply(0.3));
    moon.disc([50., 50.], 34., rgb(0xF2EDD2));
    for (at, size) in [([38., 42.], 7.), ([60., 62.], 9.), ([62., 34.], 4.)] {
        moon.disc(at, size, rgb(0xD9D3B4));
    }
}

fn forest(painter: &Painter, &Ground { rect, unit, .. }: &Ground, horizon: f32) {
    let mut random = Random::new(3);
    for (colour, height) in [(rgb(0x1C1F40), 3.1), (rgb(0x12162B), 2.3)] {
        for tree in 0..=(rect.width() / (0.7 * unit)) as usize {
            let size = unit * height * (0.75 + 0.35 * random.share());
            let x = rect.left() + (tree as f32 + 0.6 * random.share()) * 0.7 * unit;
            let fir = Sketch::new(painter, pos2(x, horizon - size / 2.0), size);
            for (top, bottom, half) in [(0., 36., 10.), (18., 64., 15.), (40., 100., 21.)] {
                fir.shape(&[[50., top], [50. + half, bottom], [50. - half, bottom]], colour);
            }
        }
    }
}

fn hut(s: Sketch) {
    for x in [42., 58.] {
        s.line(&[[x, 66.], [x + 7., 96.], [x - 1., 126.]], 3.6, SHANK);
        for toe in [[-13., 129.], [-6., 134.], [6., 131.]] {
            s.line(&[[x - 1., 126.], [x + toe[0], toe[1]]], 2.6, SHANK);
        }
        s.oval([x + 1.5, 73.], [7., 12.], rgb(0x7A5A3C));
    }
    s.block([27., 36.], [73., 68.], rgb(0x5A4130));
    for log in 0..4 {
        s.line(&[[25., 42. + 7.5 * log as f32], [75., 42. + 7.5 * log as f32]], 0.9, rgb(0x1E1612));
    }
    s.block([60., 10.], [66., 28.], rgb(0x2A2226));
    s.shape(&[[50., 8.], [82., 39.], [18., 39.]], rgb(0x4A3548));
    s.glow([50., 52.], [26., 26.], rgb(0xFFB347).gamma_multiply(0.45));
    s.block([43., 45.], [57., 59.], rgb(0xFFC35E));
    s.line(&[[50., 45.], [50., 59.]], 1.2, DARK_TIMBER);
    s.line(&[[43., 52.], [57., 52.]], 1.2, DARK_TIMBER);
}

fn fence(painter: &Painter, ground: &Ground, horizon: f32, plank_taken: bool) {
    let unit = ground.unit;
    let rail = Rect::from_x_y_ranges(ground.rect.x_range(), horizon - 0.45 * unit..=horizon - 0.37 * unit);
    painter.rect_filled(rail, 0, DARK_TIMBER);
    let planks = (ground.rect.width() / unit) as usize;
    // The hut stands in a gap.
    let is_standing = |&(plank, side): &(usize, f32)| side < 0.0 || !(1..=5).contains(&plank);
    for (plank, side) in (0..planks).flat_map(|plank| [(plank, -1.0), (plank, 1.0)]).filter(is_standing) {
        let x = ground.x(3.0 + side * (3.92 + 0.34 * plank as f32));
        let s = Sketch::new(painter, pos2(x, horizon - 0.5 * unit), 1.15 * unit);
        s.shape(&[[50., 8.], [58., 20.], [58., 100.], [42., 100.], [42., 20.]], rgb(0x3D3027));
        if plank_taken || (plank, side) != (1, -1.0) {
            skull(s.part([50., 12.], 26.));
        }
    }
}

fn skull(s: Sketch) {
    s.disc([50., 42.], 42., BONE);
    s.block([28., 66.], [72., 98.], BONE);
    for x in [33., 67.] {
        s.disc([x, 46.], 12., rgb(0x1A1210));
        s.disc([x, 46.], 4.5, rgb(0xFF9C3A));
    }
    for x in [42., 58.] {
        s.line(&[[x, 82.], [x, 98.]], 4., rgb(0x1A1210));
    }
}

fn coop(painter: &Painter, ground: &Ground, horizon: f32) {
    let unit = ground.unit;
    let perch = ground.perch;
    // One unit of the ground is 100 of this sketch, whose origin is the middle of the perch.
    let s = Sketch::new(painter, pos2(ground.x(3.0), perch) + vec2(0.5, 0.5) * unit, unit);
    let floor = (horizon - perch) / unit * 100.0 + 8.0;
    s.block([-360., -112.], [360., floor], rgb(0x17110F));
    for plank in -8..=8 {
        s.line(&[[plank as f32 * 42., -112.], [plank as f32 * 42., floor]], 1.2, rgb(0x241A15));
    }
    s.glow([0., -40.], [350., 100.], rgb(0x8A5A24).gamma_multiply(0.3));
    for x in [-362., 362.] {
        s.block([x - 7., -112.], [x + 7., floor + 4.], TIMBER);
    }
    s.shape(&[[-330., -158.], [330., -158.], [388., -106.], [-388., -106.]], rgb(0x54431F));
    for straw in -31..=31 {
        let x = straw as f32 * 12.0;
        s.line(
            &[[x * 0.87, -153. + (straw % 3) as f32 * 4.], [x * 1.02, -103. + (straw % 2) as f32 * 3.]],
            1.8,
            rgb(0x6D582A),
        );
    }
    s.line(&[[-332., -158.], [332., -158.]], 7., DARK_TIMBER);
    s.block([-360., 0.], [360., 9.], rgb(0x6B4B2E));
    s.block([-360., 9.], [360., 12.], DARK_TIMBER);
}
