//! Draws each kind of Borg. They look to the left, where the heroes stand.

use eframe::egui::Color32;

use crate::battle::{BorgId, BorgKind};
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::rgb;

const INK: Color32 = rgb(0x1A1620);
const DARK: Color32 = rgb(0x39424E);
const LIGHT: Color32 = rgb(0x8794A1);

/// The colour that stands for a kind on the dark scenes.
pub fn colour(kind: BorgKind) -> Color32 {
    match kind {
        BorgKind::Drone => rgb(0xB9B4C6),
        BorgKind::Adapter => rgb(0xDCA8FF),
        BorgKind::Shield => rgb(0x7FD6FF),
        BorgKind::Bomb => rgb(0xFFB05C),
    }
}

pub fn borg(s: Sketch, id: BorgId, kind: BorgKind, alive: bool) {
    let s = s.mirrored(true);
    s.oval([50., 96.], [27., 3.5], rgb(0x070910));
    match kind {
        BorgKind::Drone => drone(s, id, alive),
        BorgKind::Adapter => adapter(s, alive),
        BorgKind::Shield => shield(s, alive),
        BorgKind::Bomb => bomb(s, alive),
    }
}

fn eye(s: Sketch, centre: [f32; 2], alive: bool) {
    let red = rgb(0xFF4B3E);
    if alive {
        s.glow(centre, [11., 11.], red.gamma_multiply(0.8));
    }
    s.disc(centre, 3., if alive { red } else { INK });
}

/// Draws a squat machine with one eye. No two neighbours carry the same tool.
fn drone(s: Sketch, id: BorgId, alive: bool) {
    let plate = rgb(0x5C6875);
    let lamp = if alive { rgb(0x6BFF95) } else { DARK };
    for x in [41., 59.] {
        s.line(&[[x, 68.], [x, 90.]], 9., DARK);
        s.block([x - 7., 89.], [x + 7., 96.], plate);
    }
    s.line(&[[29., 40.], [22., 56.], [24., 68.]], 7., DARK);
    s.line(&[[71., 40.], [78., 56.], [77., 64.]], 8., DARK);
    s.disc([24., 70.], 4.5, LIGHT);
    match id.number() % 3 {
        0 => s.shape(&[[71., 63.], [83., 63.], [77., 84.]], LIGHT),
        1 => {
            for [x, tip] in [[70., 73.], [84., 81.]] {
                s.line(&[[77., 63.], [x, 72.], [tip, 81.]], 3., LIGHT);
            }
        }
        _ => s.ring([77., 72.], 6., 4., LIGHT),
    }
    s.shape(&[[29., 34.], [71., 34.], [65., 72.], [35., 72.]], plate);
    for x in [29., 71.] {
        s.disc([x, 39.], 7.5, LIGHT);
    }
    s.block([40., 42.], [60., 56.], INK);
    for x in [44., 50., 56.] {
        s.block([x - 1.7, 45.], [x + 1.7, 53.], lamp);
    }
    for y in [61., 66.] {
        s.line(&[[39., y], [61., y]], 1.5, DARK);
    }
    s.line(&[[60., 16.], [68., 22.], [66., 34.]], 2.4, rgb(0x3E8F5A));
    s.line(&[[42., 10.], [39., 2.]], 1.6, LIGHT);
    s.shape(&[[42., 8.], [58., 8.], [62., 13.], [61., 28.], [56., 34.], [44., 34.], [39., 28.], [38., 13.]], LIGHT);
    s.block([38.5, 15.], [61.5, 23.], INK);
    eye(s, [54., 19.], alive);
    for x in [46., 50., 54.] {
        s.line(&[[x, 27.], [x, 32.]], 1.3, DARK);
    }
}

/// Draws a slender machine on three legs, with feelers and a crystal for a heart.
fn adapter(s: Sketch, alive: bool) {
    let shell = rgb(0x6C5490);
    let crystal = if alive { colour(BorgKind::Adapter) } else { DARK };
    for [knee, foot] in [[[30., 74.], [26., 95.]], [[52., 78.], [50., 95.]], [[70., 74.], [75., 95.]]] {
        s.line(&[[50., 62.], knee, foot], 3.5, LIGHT);
    }
    s.line(&[[38., 40.], [24., 48.], [20., 36.]], 3., LIGHT);
    s.line(&[[62., 40.], [78., 46.], [86., 34.]], 3., LIGHT);
    s.shape(&[[50., 26.], [68., 42.], [50., 70.], [32., 42.]], shell);
    if alive {
        s.glow([50., 45.], [20., 22.], crystal.gamma_multiply(0.7));
    }
    s.shape(&[[50., 35.], [58., 44.], [50., 57.], [42., 44.]], crystal);
    for [bend, tip] in [[[38., 9.], [29., 5.]], [[62., 8.], [72., 4.]]] {
        s.line(&[[50., 16.], bend, tip], 1.8, LIGHT);
        s.disc(tip, 3., crystal);
    }
    s.oval([51., 20.], [13., 9.], shell);
    s.oval([54., 20.], [9., 4.5], INK);
    eye(s, [57., 20.], alive);
}

/// Draws a broad machine on tracks, behind a great shield.
fn shield(s: Sketch, alive: bool) {
    let plate = rgb(0x46627F);
    let field = if alive { colour(BorgKind::Shield) } else { DARK };
    s.line(&[[27., 88.], [67., 88.]], 15., DARK);
    for x in [27., 40., 54., 67.] {
        s.disc([x, 88.], 4., LIGHT);
    }
    s.shape(&[[20., 36.], [68., 36.], [66., 80.], [24., 80.]], plate);
    s.disc([23., 42.], 9., LIGHT);
    s.line(&[[21., 46.], [17., 66.]], 8., DARK);
    s.shape(&[[36., 16.], [56., 16.], [61., 23.], [61., 36.], [31., 36.], [31., 23.]], LIGHT);
    s.block([33., 23.], [61., 30.], INK);
    eye(s, [53., 26.5], alive);
    if alive {
        s.glow([65., 60.], [32., 40.], field.gamma_multiply(0.6));
    }
    s.shape(&[[65., 33.], [85., 39.], [84., 68.], [65., 88.], [46., 68.], [45., 39.]], field);
    s.shape(&[[65., 38.], [80.5, 42.5], [80., 66.], [65., 82.], [50., 66.], [49.5, 42.5]], rgb(0x24507A));
    s.line(&[[65., 46.], [65., 72.]], 3., field);
    s.line(&[[56., 55.], [74., 55.]], 3., field);
}

/// Draws a striped ball on short legs, with a burning fuse.
fn bomb(s: Sketch, alive: bool) {
    let stripe = if alive { colour(BorgKind::Bomb) } else { LIGHT };
    for x in [39., 61.] {
        s.line(&[[x, 78.], [x, 91.]], 6., LIGHT);
        s.block([x - 7., 90.], [x + 8., 96.], DARK);
    }
    s.line(&[[48., 22.], [45., 13.], [36., 9.]], 2.6, rgb(0xC9B48A));
    s.block([41., 19.], [57., 28.], LIGHT);
    s.disc([50., 55.], 31., LIGHT);
    s.disc([50., 55.], 29., rgb(0x2C313C));
    s.shape(&[[21.5, 60.], [78.5, 60.], [73., 72.], [27., 72.]], stripe);
    for x in [30., 43., 56., 68.] {
        s.shape(&[[x + 3., 60.], [x + 8., 60.], [x + 3., 72.], [x - 2., 72.]], INK);
    }
    s.oval([57., 45.], [15., 7.], INK);
    eye(s, [62., 45.], alive);
    if alive {
        s.glow([34., 8.], [13., 13.], rgb(0xFFD75E));
        s.disc([34., 8.], 3., Color32::WHITE);
    }
}
