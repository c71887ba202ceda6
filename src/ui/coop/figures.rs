//! Draws a hen and a thief, both facing right.

use eframe::egui::Color32;

use crate::coop::Side;
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::rgb;

pub const GOLD: Color32 = rgb(0xFFD04D);
const INK: Color32 = rgb(0x14101A);

/// How a hen is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Hen {
    /// The hen is untouched, and not known to be good.
    Asleep,
    /// The hen is untouched, and known to be good.
    Golden,
    /// The hen has pecked a thief.
    Angry,
    /// The hen has been stolen, and only her egg is left.
    Stolen,
}

pub fn hen(s: Sketch, hen: Hen) {
    let (body, wing, comb, beak) = match hen {
        Hen::Asleep => (rgb(0x5B5872), rgb(0x48455C), rgb(0x7A4553), rgb(0x93805C)),
        Hen::Golden | Hen::Stolen => (rgb(0xF3DDA4), rgb(0xDDB767), rgb(0xE0493E), rgb(0xF29A2E)),
        Hen::Angry => (rgb(0xA8482F), rgb(0x7D3020), rgb(0xF0392E), rgb(0xF2B02E)),
    };
    if matches!(hen, Hen::Golden | Hen::Stolen) {
        s.glow([50., 66.], [62., 56.], GOLD.gamma_multiply(0.4));
    }
    if hen != Hen::Stolen {
        for tip in [[4., 32.], [12., 25.], [3., 46.]] {
            s.line(&[tip, [28., 62.]], 11., wing);
        }
        s.oval([46., 67.], [32., 24.], body);
        s.shape(&[[57., 33.], [80., 36.], [77., 70.], [48., 58.]], body);
        for at in [[61., 19.], [69., 15.], [76., 19.]] {
            s.disc(at, 5.5, comb);
        }
        s.disc([69., 32.], 13.5, body);
        s.oval([79., 44.], [3.5, 6.], comb);
        s.shape(&[[80., 28.], [95., 34.], [80., 38.]], beak);
        s.oval([41., 66.], [19., 12.], wing);
        if hen == Hen::Asleep {
            s.line(&[[68., 30.], [72., 32.5], [76., 30.]], 1.8, INK);
        } else {
            s.disc([72., 30.], 2.8, INK);
        }
        if hen == Hen::Angry {
            s.line(&[[66., 23.], [78., 28.]], 2.6, INK);
        }
    }
    s.oval([48., 91.], [38., 7.], rgb(0x7A6230));
    for straw in 0..7 {
        s.line(&[[14. + 10. * straw as f32, 95.], [24. + 9. * straw as f32, 85.]], 1.4, rgb(0xA88A45))
    }
    match hen {
        Hen::Golden => egg(s.part([76., 80.], 26.)),
        Hen::Stolen => egg(s.part([48., 72.], 38.)),
        Hen::Asleep | Hen::Angry => {}
    }
}

fn egg(s: Sketch) {
    Icon::Egg.paint(s.part([50., 52.], 110.), rgb(0xA8730F));
    Icon::Egg.paint(s, GOLD);
    s.oval([38., 36.], [8., 14.], rgb(0xFFF4C8));
}

/// The colour of a thief's cloak, which also marks his plaque.
pub fn cloak(side: Side) -> Color32 {
    match side {
        Side::First => rgb(0x3F8F86),
        Side::Second => rgb(0x9463B8),
    }
}

pub fn thief(s: Sketch, side: Side, loot: usize, dead: bool) {
    let cloak = cloak(side);
    let skin = rgb(0xE6B991);
    let shade = cloak.lerp_to_gamma(INK, 0.35);
    s.line(&[[44., 74.], [36., 94.], [43., 96.]], 6.5, rgb(0x3A3340));
    s.line(&[[54., 74.], [62., 86.], [59., 95.], [67., 96.]], 6.5, rgb(0x4A4252));
    for stolen in 0..loot {
        let head = s.part([18. + 11. * stolen as f32, 33. - 2. * stolen as f32], 16.);
        head.disc([50., 8.], 20., rgb(0xE0493E));
        head.oval([50., 62.], [36., 50.], rgb(0xF3DDA4));
        head.shape(&[[20., 34.], [20., 58.], [-12., 48.]], rgb(0xF29A2E));
        head.disc([38., 40.], 7., INK);
    }
    s.oval([27., 54.], [12. + 2.5 * loot as f32, 14. + 2. * loot as f32], rgb(0x8D7148));
    s.shape(&[[44., 36.], [61., 36.], [67., 79.], [33., 79.]], cloak);
    s.line(&[[37., 62.], [64., 62.]], 3., shade);
    s.line(&[[56., 45.], [70., 44.], [78., 30.]], 6.5, shade);
    s.disc([79., 27.], 4., skin);
    match side {
        Side::First => {
            s.shape(&[[30., 8.], [56., 10.], [42., 30.]], shade);
            s.disc([53., 24.], 15., shade);
            s.disc([57., 26.], 10.5, skin);
        }
        Side::Second => {
            s.disc([55., 26.], 11.5, skin);
            s.shape(&[[49., 32.], [65., 32.], [59., 44.]], rgb(0x6B4226));
            s.shape(&[[46., 3.], [62., 5.], [66., 18.], [43., 18.]], shade);
            s.line(&[[37., 18.], [72., 18.]], 3.5, cloak);
        }
    }
    s.line(&[[49., 24.5], [65., 24.5]], 6., INK);
    for x in [55., 62.] {
        if dead {
            Icon::Cross.paint(s.part([x, 24.5], 5.5), Color32::WHITE)
        } else {
            s.disc([x, 24.5], 1.7, Color32::WHITE)
        }
    }
}
