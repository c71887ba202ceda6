//! Draws the three heroes. They look to the right, where the Borg stand.

use eframe::egui::Color32;

use crate::battle::Class;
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

/// The colour that stands for a hero on the dark scenes. It is light enough for dark letters.
pub fn colour(class: Class) -> Color32 {
    match class {
        Class::Fighter => rgb(0xF4A58A),
        Class::Magician => rgb(0xA9BBFF),
        Class::Healer => rgb(0x93E0B0),
    }
}

fn face(s: Sketch, y: f32) {
    s.disc([50., y], 10., SKIN);
    for x in [49., 56.] {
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
    s.line(&[[50., 35.], [55., 35.]], 1.1, rgb(0xB8352E));
}
