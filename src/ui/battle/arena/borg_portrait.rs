//! One Borg in the arena.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, vec2};

use super::bar::Bar;
use super::borg_figures;
use super::floor::NIGHT;
use crate::battle::{Borg, BorgKind, Class, Intent};
use crate::ui::battle::words::initial;
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::{SCENE, rgb};
use crate::ui::style::typography::bold;
use crate::words::tr;

/// The fill of a blow that kills a hero.
pub const FATAL: Color32 = rgb(0xC4271C);

/// All that is shown of one Borg.
pub struct BorgPortrait {
    pub borg: Borg,
    /// The figure's height, as a share of the room that it has.
    pub stature: f32,
    pub bar: Bar,
    /// What is written under the figure, in a battle with kinds of Borg.
    pub caption: Option<Caption>,
    /// The badge that says what the chosen action does to the Borg.
    pub tag: Option<String>,
    /// Whether room is kept for an intent, so that the figure holds still when that comes and goes.
    pub has_open_dice: bool,
    pub intent: Option<Intent>,
    /// How brightly the Borg flashes from a hit, from 1 down to 0.
    pub flash: f32,
}

/// A Borg's kind, and what keeps blows off it.
#[derive(Clone, Copy)]
pub struct Caption {
    pub adapted_to: Option<Class>,
    pub is_shielded: bool,
}

/// The height of a Borg that starts with `health`, beside the `strongest`. Its area goes with its health.
pub fn stature(health: u32, strongest: u32) -> f32 {
    (health as f32 / strongest as f32).sqrt()
}

impl BorgPortrait {
    /// Paints, from the top: its number and its tag, its intent, its figure if there is room, its health, and its bar.
    pub fn paint(self, painter: &Painter, cell: Rect) {
        const LEAST_FOR_FIGURE: f32 = 62.0;
        const LEAST_FIGURE: f32 = 40.0;
        let Self { borg, stature, ref bar, caption, tag, has_open_dice, intent, flash } = self;
        let is_alive = bar.health > 0;
        let has_figure = cell.height() >= LEAST_FOR_FIGURE;
        let inner = cell.shrink((cell.height() * 0.05).max(2.0));
        let small = (cell.height() * 0.1).clamp(9.0, 13.0).round();
        let health = if is_alive { bar.health.to_string() } else { tr!(arena::borg_dead).to_owned() };
        let large =
            (cell.height() * 0.19).clamp(15.0, 30.0).min(1.7 * inner.width() / health.chars().count() as f32).round();
        let meter = inner.with_min_y(inner.bottom() - (0.06 * cell.height()).clamp(4.0, 10.0));
        let meter = Rect::from_center_size(meter.center(), vec2(meter.width().min(cell.height()), meter.height()));
        let banner = Rect::from_min_size(inner.min + vec2(0.0, 1.3 * small), vec2(inner.width(), 1.5 * small + 3.0));
        let line = 1.25 * small;
        let feet = meter.top() - 1.1 * large - if caption.is_some() { 2.0 * line } else { 0.0 };
        if let Some(caption) = caption.filter(|_| is_alive) {
            caption.paint(painter, inner.with_min_y(feet).with_max_y(feet + line), borg.kind, small);
        }
        if has_figure {
            let room = inner.with_min_y(if has_open_dice { banner.bottom() } else { inner.top() }).with_max_y(feet);
            let largest = room.height().min(room.width() * 1.5);
            let size = (stature * largest).max(LEAST_FIGURE.min(0.7 * largest));
            let shake = vec2((flash * 20.0).sin() * 3.0 * flash, 0.0);
            let sketch = Sketch::new(painter, room.center_bottom() - vec2(0.0, size / 2.0) + shake, size);
            let (wash, share) = if is_alive { (Color32::WHITE, 0.6 * flash) } else { (NIGHT, 0.78 * (1.0 - flash)) };
            borg_figures::borg(sketch.tinted(wash, share), borg.id, borg.kind, is_alive);
        } else if is_alive {
            painter.rect_filled(cell, 4, rgb(0x2A3446).lerp_to_gamma(Color32::WHITE, 0.5 * flash).gamma_multiply(0.85));
        }
        let head = inner.with_min_x(meter.left()).with_max_x(meter.right());
        painter.text(
            head.left_top() - vec2(0.0, 1.0),
            Align2::LEFT_TOP,
            borg.id.number(),
            FontId::proportional(small),
            SCENE.weak,
        );
        if let Some(tag) = tag {
            let words = painter.layout_no_wrap(tag, bold(small), SCENE.on_accent);
            let badge =
                Align2::RIGHT_TOP.anchor_size(head.right_top(), vec2(words.size().x + 0.4 * small, 1.15 * small));
            painter.rect_filled(badge, 3, SCENE.accent);
            painter.galley(badge.center() - words.size() / 2.0, words, SCENE.on_accent);
        }
        if let Some(intent) = intent {
            paint_intent(painter, banner, intent, small + 1.0);
        }
        let (font, colour) =
            if is_alive { (bold(large), SCENE.text) } else { (FontId::proportional(small), SCENE.weak) };
        painter.text(meter.center_top() + vec2(0.0, 0.1 * large), Align2::CENTER_BOTTOM, health, font, colour);
        if bar.before > 0 {
            bar.paint(painter, meter, SCENE);
        }
    }
}

impl Caption {
    /// Paints the kind's name in `line`, and any protection in the line below.
    fn paint(self, painter: &Painter, line: Rect, kind: BorgKind, size: f32) {
        let name = match self.adapted_to {
            Some(hero) => tr!(arena::caption_adapted, hero = hero.to_string()),
            None => kind.to_string(),
        };
        let shielded =
            self.is_shielded.then(|| (tr!(arena::caption_shielded, amount = BorgKind::SHIELDING), BorgKind::Shield));
        for ((text, kind), row) in [(name, kind)].into_iter().chain(shielded).zip([0.0, 1.0]) {
            let colour = borg_figures::colour(kind);
            let width = painter.layout_no_wrap(text.clone(), bold(size), colour).size().x;
            let font = bold((size * line.width() / width).floor().min(size));
            painter.text(line.center() + vec2(0.0, row * line.height()), Align2::CENTER_CENTER, text, font, colour);
        }
    }
}

/// Paints the red tag that says whom a Borg aims at and how hard, in as many words as fit `room`. Under it goes the hero
/// on whom a death would turn the blow.
fn paint_intent(painter: &Painter, room: Rect, intent: Intent, size: f32) {
    let Intent { victim, damage, is_fatal, turned_to, .. } = intent;
    let (mark, fill) = if is_fatal { ("!", FATAL) } else { ("", rgb(0x5E2A2E)) };
    let fits = |text: &str, size| painter.layout_no_wrap(text.to_owned(), bold(size), fill).size().x <= room.width();
    let tag = |room: Rect, text: String, size, fill| {
        let words = painter.layout_no_wrap(text, bold(size), Color32::WHITE);
        let width = (words.size().x + 12.0).min(room.width() + 4.0);
        painter.rect_filled(Rect::from_center_size(room.center(), vec2(width, room.height())), 4, fill);
        painter.galley(room.center() - words.size() / 2.0, words, Color32::WHITE);
    };
    // The longest name decides, so that all tags of one size are worded alike.
    let size_for = |texts: [String; 3]| {
        [size, size - 1.0, size - 2.0].into_iter().find(|&size| texts.iter().all(|text| fits(text, size)))
    };
    let long = size_for(Class::ALL.map(|hero| tr!(arena::intent_kills, hero = hero.to_string(), damage = "00")));
    let short = size_for(Class::ALL.map(|hero| format!("{hero} 00!")));
    let (hero, damage) = (victim.to_string(), damage.to_string());
    let name = |hero: Class| if short.is_some() { hero.to_string() } else { initial(hero) };
    match long {
        Some(size) if is_fatal => tag(room, tr!(arena::intent_kills, hero, damage), size, fill),
        Some(size) => tag(room, tr!(arena::intent_hits, hero, damage), size, fill),
        None => tag(room, format!("{} {damage}{mark}", name(victim)), short.unwrap_or(size), fill),
    }
    if let Some(other) = turned_to {
        let below = room.translate(vec2(0.0, room.height())).shrink2(vec2(0.0, 2.0));
        tag(below, tr!(arena::intent_turned, hero = name(other)), (size - 3.0).max(9.0), rgb(0x3A3340));
    }
}
