//! The stars of a finished game.

use eframe::egui::{Align2, Color32, Painter, Pos2, Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::ui::announcer;
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::{Sketch, ease};
use crate::ui::style::theme::{palette, rgb};
use crate::ui::style::typography::TextSize;
use crate::words::tr;

const GOLD: Color32 = rgb(0xF2B632);
const SILVER: Color32 = rgb(0xB9BDCB);

/// Marks a control that counts as help with a silver star at its top right corner.
pub fn mark_as_help(ui: &Ui, control: &Response) {
    mark_as_help_at(ui, control, control.rect.right_top() + vec2(-3.0, 3.0));
}

/// Marks a control that counts as help, and is too wide for a mark in its corner.
pub fn mark_as_help_at(ui: &Ui, control: &Response, at: Pos2) {
    let mut painter = ui.painter().clone();
    if !control.enabled() {
        painter.multiply_opacity(0.4);
    }
    silver_star(&painter, at);
    ui.ctx().accesskit_node_builder(control.id, |node| node.set_description(tr!(shared_widgets::help_control)));
}

/// Paints the small silver star that stands for help.
pub fn silver_star(painter: &Painter, at: Pos2) {
    let sketch = Sketch::new(painter, at, 14.0);
    Icon::Star.paint(sketch, SILVER.lerp_to_gamma(Color32::BLACK, 0.55));
    Icon::Star.paint(sketch.part([50., 51.5], 70.), SILVER);
}

/// The stars that a game offers, and which of them the player has earned.
#[derive(Clone)]
pub struct Stars<Star> {
    /// Every star on offer, each with whether it was earned.
    pub all: Vec<(Star, bool)>,
    /// Whether the player had help, which makes the earned stars silver.
    pub helped: bool,
}

impl<Star: Copy> Stars<Star> {
    pub fn earned(&self) -> usize {
        self.all.iter().filter(|star| star.1).count()
    }

    pub fn is_full(&self) -> bool {
        self.earned() == self.all.len()
    }

    /// The stars in words, such as "2 of 3 stars, with help".
    pub fn words(&self) -> String {
        let (earned, all) = (self.earned(), self.all.len());
        if self.helped {
            tr!(shared_widgets::stars_earned_helped, earned, all)
        } else {
            tr!(shared_widgets::stars_earned, earned, all)
        }
    }

    /// Paints one star. A star that was not earned is an outline.
    pub fn paint_one(&self, ui: &Ui, painter: &Painter, at: Pos2, size: f32, earned: bool) {
        let colours = palette(ui);
        let sketch = Sketch::new(painter, at, size);
        let fill = match (earned, self.helped) {
            (true, false) => GOLD,
            (true, true) => SILVER,
            (false, _) => colours.card,
        };
        let outline = if earned { fill.lerp_to_gamma(Color32::BLACK, 0.35) } else { colours.weak.gamma_multiply(0.7) };
        Icon::Star.paint(sketch, outline);
        Icon::Star.paint(sketch.part([50., 51.5], if size < 20.0 { 68. } else { 84. }), fill);
    }

    /// Shows the stars in a row, each `size` points wide.
    pub fn show(&self, ui: &mut Ui, size: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2((size + 1.0) * self.all.len() as f32, size), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.words()));
        for (index, &(_, earned)) in self.all.iter().enumerate() {
            let at = rect.left_center() + vec2((size + 1.0) * (index as f32 + 0.5), 0.0);
            self.paint_one(ui, ui.painter(), at, size, earned);
        }
        response.on_hover_text(self.words());
    }

    /// Shows large stars, each captioned with what it is for. They appear one by one as `phase` goes from 0 to 1.
    pub fn show_large(&self, ui: &mut Ui, phase: f32, caption: impl Fn(Star) -> String) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 80.0), Sense::hover());
        let missed = self.all.iter().filter(|star| !star.1);
        let name =
            missed.fold(self.words(), |before, star| tr!(shared_widgets::star_missed, before, star = caption(star.0)));
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, &name));
        announcer::status(ui.ctx(), self.words());
        let colours = palette(ui);
        let count = self.all.len() as f32;
        for (index, &(star, earned)) in self.all.iter().enumerate() {
            let at = rect.left_top() + vec2(rect.width() * (index as f32 + 0.5) / count, 30.0);
            let grown = ease((phase * count - index as f32).clamp(0.0, 1.0));
            if self.is_flawless() {
                Sketch::new(ui.painter(), at, 110.0 * grown).glow(
                    [50., 50.],
                    [50., 42.],
                    colours.accent.gamma_multiply(0.6),
                );
            }
            self.paint_one(ui, ui.painter(), at, 50.0, false);
            if earned && grown > 0.0 {
                self.paint_one(ui, ui.painter(), at, 50.0 * grown, true);
            }
            let colour = if earned { colours.text } else { colours.weak };
            ui.painter().text(
                at + vec2(0.0, 38.0),
                Align2::CENTER_CENTER,
                caption(star),
                TextSize::Small.font(),
                colour,
            );
        }
    }

    /// Whether every star was earned without help.
    pub fn is_flawless(&self) -> bool {
        self.is_full() && !self.helped
    }
}
