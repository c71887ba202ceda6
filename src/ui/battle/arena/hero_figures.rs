//! Draws the three heroes and a Borg.

use eframe::egui::Color32;

use crate::battle::{BorgId, Class};
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::rgb;

const SKIN: Color32 = rgb(0xEBC19B);
const STEEL: Color32 = rgb(0xB9C3CF);
const GOLD: Color32 = rgb(0xF0C04F);
const INK: Color32 = rgb(0x1A1620);

pub fn hero(s: Sketch, class: Class) {
    s.oval([50., 96.], [28., 3.5], rgb(0x0B0E15));
    match class {
        Class::Fighter => fighter(s),
        Class::Magician => magician(s),
        Class::Healer => healer(s),
    }
}

fn face(s: Sketch, y: f32) {
    s.disc([50., y], 10., SKIN);
    for x in [46., 54.] {
        s.disc([x, y - 0.5], 1.3, INK);
    }
}

fn fighter(s: Sketch) {
    s.shape(&[[36., 38.], [64., 38.], [74., 88.], [26., 88.]], rgb(0x8E2A26));
    for x in [43., 57.] {
        s.line(&[[x, 72.], [x, 93.]], 8., rgb(0x5B4231));
    }
    s.shape(&[[35., 39.], [65., 39.], [63., 76.], [37., 76.]], rgb(0x8793A3));
    s.block([37., 62.], [63., 67.], rgb(0x5B4231));
    s.disc([50., 64.5], 3., GOLD);
    s.line(&[[64., 44.], [76., 58.]], 7., rgb(0x8793A3));
    s.shape(&[[77., 8.], [80.5, 16.], [80., 53.], [74., 53.], [73.5, 16.]], rgb(0xE4EAF2));
    s.line(&[[69., 53.], [85., 53.]], 3., GOLD);
    s.disc([77., 59.], 4., SKIN);
    face(s, 28.);
    s.shape(&[[41., 32.], [59., 32.], [56., 42.], [50., 45.], [44., 42.]], rgb(0x8A5326));
    s.shape(&[[50., 4.], [60., 17.], [61., 24.], [39., 24.], [40., 17.]], STEEL);
    s.line(&[[39., 23.], [61., 23.]], 2.5, GOLD);
    s.disc([30., 60.], 16., GOLD);
    s.disc([30., 60.], 13.5, rgb(0xB8352E));
    s.disc([30., 60.], 4.5, STEEL);
}

fn magician(s: Sketch) {
    let robe = rgb(0x4B5FC9);
    let shade = rgb(0x36449A);
    s.shape(&[[40., 40.], [60., 40.], [71., 95.], [29., 95.]], robe);
    s.line(&[[41., 46.], [30., 64.]], 8., shade);
    s.line(&[[59., 46.], [73., 56.]], 8., shade);
    s.line(&[[77., 24.], [77., 95.]], 2.8, rgb(0x8A6238));
    s.disc([77., 57.], 3.6, SKIN);
    s.disc([28., 68.], 3.6, SKIN);
    s.glow([77., 18.], [16., 16.], rgb(0x7FE3FF));
    s.disc([77., 18.], 5.5, rgb(0xD5F6FF));
    for star in [[42., 80.], [57., 72.], [60., 87.], [36., 90.]] {
        s.disc(star, 1.5, GOLD);
    }
    face(s, 33.);
    s.shape(&[[41., 36.], [59., 36.], [57., 50.], [50., 64.], [43., 50.]], rgb(0xE9EAF2));
    s.shape(&[[46., 1.], [62., 26.], [38., 26.]], robe);
    s.oval([50., 26.], [19., 3.6], shade);
    s.disc([49., 17.], 2., GOLD);
}

fn healer(s: Sketch) {
    let dress = rgb(0x3D9B69);
    let linen = rgb(0xF2EEDF);
    let hair = rgb(0xD9A441);
    s.shape(&[[41., 40.], [59., 40.], [72., 95.], [28., 95.]], dress);
    s.shape(&[[48., 42.], [52., 42.], [53., 95.], [47., 95.]], GOLD);
    s.block([29., 89.], [71., 92.], GOLD);
    s.line(&[[40., 45.], [33., 60.], [42., 64.]], 7., linen);
    s.line(&[[60., 45.], [69., 56.], [75., 52.]], 7., linen);
    s.disc([44., 64.], 3.3, SKIN);
    s.disc([77., 50.], 3.3, SKIN);
    s.glow([77., 37.], [17., 17.], rgb(0x8CFFB0));
    s.block([75., 30.], [79., 44.], Color32::WHITE);
    s.block([70., 35.], [84., 39.], Color32::WHITE);
    s.oval([50., 21.], [16., 15.], GOLD);
    s.oval([50., 21.5], [13.5, 12.5], rgb(0xB8352E));
    s.disc([50., 28.], 11.5, hair);
    for plait in 0..5 {
        s.disc([40. - 0.4 * plait as f32, 36. + 4.6 * plait as f32], 3., hair);
    }
    face(s.part([50., 50.], 94.), 29.5);
    s.line(&[[47.5, 35.], [52.5, 35.]], 1.1, rgb(0xB8352E));
}

/// Draws a Borg as a squat machine with one eye. No two neighbours carry the same tool.
pub fn borg(s: Sketch, id: BorgId, alive: bool) {
    let plate = rgb(0x5C6875);
    let dark = rgb(0x39424E);
    let light = rgb(0x8794A1);
    let (lamp, eye) = if alive { (rgb(0x6BFF95), rgb(0xFF4B3E)) } else { (dark, INK) };
    let s = s.mirrored(id.number().is_multiple_of(2));
    s.oval([50., 96.], [27., 3.5], rgb(0x070910));
    for x in [41., 59.] {
        s.line(&[[x, 68.], [x, 90.]], 9., dark);
        s.block([x - 7., 89.], [x + 7., 96.], plate);
    }
    s.line(&[[29., 40.], [22., 56.], [24., 68.]], 7., dark);
    s.line(&[[71., 40.], [78., 56.], [77., 64.]], 8., dark);
    s.disc([24., 70.], 4.5, light);
    match id.number() % 3 {
        0 => s.shape(&[[71., 63.], [83., 63.], [77., 84.]], light),
        1 => {
            for [x, tip] in [[70., 73.], [84., 81.]] {
                s.line(&[[77., 63.], [x, 72.], [tip, 81.]], 3., light);
            }
        }
        _ => s.ring([77., 72.], 6., 4., light),
    }
    s.shape(&[[29., 34.], [71., 34.], [65., 72.], [35., 72.]], plate);
    for x in [29., 71.] {
        s.disc([x, 39.], 7.5, light);
    }
    s.block([40., 42.], [60., 56.], INK);
    for x in [44., 50., 56.] {
        s.block([x - 1.7, 45.], [x + 1.7, 53.], lamp);
    }
    for y in [61., 66.] {
        s.line(&[[39., y], [61., y]], 1.5, dark);
    }
    s.line(&[[60., 16.], [68., 22.], [66., 34.]], 2.4, rgb(0x3E8F5A));
    s.line(&[[42., 10.], [39., 2.]], 1.6, light);
    s.shape(&[[42., 8.], [58., 8.], [62., 13.], [61., 28.], [56., 34.], [44., 34.], [39., 28.], [38., 13.]], light);
    s.block([38.5, 15.], [61.5, 23.], INK);
    if alive {
        s.glow([54., 19.], [11., 11.], eye.gamma_multiply(0.8));
    }
    s.disc([54., 19.], 3., eye);
    for x in [46., 50., 54.] {
        s.line(&[[x, 27.], [x, 32.]], 1.3, dark);
    }
}
