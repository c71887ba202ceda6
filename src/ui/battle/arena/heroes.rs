//! The heroes' cards.

use eframe::egui::{Align2, Color32, CursorIcon, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2, vec2};

use super::bar::Bar;
use super::floor::NIGHT;
use super::hero_figures;
use super::playback::Playback;
use crate::battle::open_dice::Preview;
use crate::battle::{Actor, Battle, Class, Hero, Span};
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, SCENE, palette};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets;
use crate::ui::widgets::{fitted_label, outline};
use crate::words::{percent, sentence, tr};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Readiness {
    Ready,
    Done,
    Dead,
}

/// One hero's portrait, health and points, and what the round may bring.
pub struct HeroCard<'a> {
    pub battle: &'a Battle,
    pub playback: &'a Playback,
    pub class: Class,
    pub is_chosen: bool,
    pub death_chance: Option<f64>,
    /// What the round is about to bring, with open dice.
    pub preview: Option<&'a Preview>,
}

/// The place of each hero's card in `row`. The cards of a smaller party keep their size.
pub fn places(row: Rect, battle: &Battle) -> Vec<(Class, Rect)> {
    let size = vec2((row.width() + GAP) / Class::ALL.len() as f32 - GAP, row.height());
    let place = |index: u8| Rect::from_min_size(row.min + vec2((size.x + GAP) * f32::from(index), 0.0), size);
    battle.state().party().zip(0..).map(|(hero, index)| (hero, place(index))).collect()
}

/// The part of a card that holds the hero's picture.
fn portrait(card: Rect) -> Rect {
    let inner = card.shrink(6.0);
    inner.with_max_x(inner.left() + (0.33 * inner.width()).min(0.85 * inner.height()))
}

impl HeroCard<'_> {
    /// Shows the card, and says whether it was clicked.
    pub fn show(&self, ui: &mut Ui, card: Rect) -> bool {
        let hero = self.battle.hero(self.class);
        let state = self.battle.state();
        let colours = palette(ui);
        let may_act = state.check_hero(self.class);
        let health = self.playback.shown(Actor::Hero(self.class), hero.health);
        let status = match health {
            0 => Readiness::Dead,
            _ if self.playback.holds_round() => Readiness::Done,
            _ if may_act.is_ok() || state.winner().is_some() => Readiness::Ready,
            _ => Readiness::Done,
        };
        let sense = if may_act.is_ok() { Sense::click() } else { Sense::hover() };
        let response = ui.interact(card, ui.scope_id().with(("hero", self.class)), sense);
        let name = match may_act {
            _ if hero.health == 0 => hero.to_string(),
            Ok(()) => tr!(arena::hero_ready, hero = hero.to_string()),
            Err(_) => tr!(arena::hero_done, hero = hero.to_string()),
        };
        response.widget_info(|| WidgetInfo::selected(Role::Button, may_act.is_ok(), self.is_chosen, &name));
        let fill = if status == Readiness::Dead { colours.alarm } else { colours.card };
        ui.painter().rect_filled(card, theme::CARD_RADIUS, fill);
        if self.is_chosen || response.has_focus() {
            outline(ui, card, if response.has_focus() { colours.text } else { colours.accent });
        }
        self.paint_portrait(ui, portrait(card), status);
        let details = card.shrink(6.0).with_min_x(portrait(card).right() + 8.0);
        let details = Rect::from_center_size(details.center(), vec2(details.width(), details.height().min(124.0)));
        widgets::area(ui, details, self.class, |ui| self.details(ui, &hero, health, status));
        match may_act {
            Ok(()) => response.on_hover_cursor(CursorIcon::PointingHand).clicked(),
            Err(refusal) => response.on_hover_text(sentence(refusal)).clicked(),
        }
    }

    fn paint_portrait(&self, ui: &Ui, rect: Rect, status: Readiness) {
        ui.painter().rect_filled(rect, theme::CONTROL_RADIUS, NIGHT);
        let flash = self.playback.flash(Actor::Hero(self.class));
        let (wash, share) = match status {
            _ if flash > 0.0 => (SCENE.bad, 0.6 * flash),
            Readiness::Dead => (NIGHT, 0.8),
            Readiness::Done => (NIGHT, 0.3),
            Readiness::Ready => (NIGHT, 0.0),
        };
        let sketch = Sketch::new(ui.painter(), rect.center(), rect.height().min(1.3 * rect.width()) * 0.94);
        hero_figures::hero(sketch.tinted(wash, share), self.class);
        if status == Readiness::Dead {
            Icon::Cross.paint(sketch.part([50., 50.], 80.), SCENE.bad);
        }
    }

    fn details(&self, ui: &mut Ui, hero: &Hero, health: u32, status: Readiness) {
        let (content, gaps) = if self.battle.has_open_dice() { (100.0, 5.0) } else { (84.0, 4.0) };
        let colours = palette(ui);
        let spacing = ((ui.available_height() - content) / gaps).max(0.0);
        ui.spacing_mut().item_spacing.y = spacing;
        ui.spacing_mut().interact_size.y = 14.0;
        let small = |ui: &mut Ui, text: String, colour: Color32| {
            ui.add(fitted_label(ui, RichText::new(text).small().color(colour)).selectable(false))
        };
        small(ui, format!("{}, {}", self.battle.shown_name(self.class), hero.class), colours.text);
        let (row, _) = ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::hover());
        let is_dead = status == Readiness::Dead;
        let (figure, colour) =
            if is_dead { (tr!(arena::hero_dead).to_owned(), colours.bad) } else { (health.to_string(), colours.text) };
        let figure = ui.painter().text(row.left_center(), Align2::LEFT_CENTER, figure, bold(28.0), colour);
        if status == Readiness::Done {
            let word = ui.painter().text(
                row.right_center(),
                Align2::RIGHT_CENTER,
                tr!(arena::done_mark),
                TextSize::Small.font(),
                colours.good,
            );
            Icon::Tick.paint(Sketch::new(ui.painter(), word.left_center() - vec2(9.0, 0.0), 14.0), colours.good);
        } else if !is_dead {
            let at = pos2(figure.right() + 4.0, row.center().y + 5.0);
            ui.painter().text(at, Align2::LEFT_CENTER, tr!(arena::health_unit), TextSize::Small.font(), colours.weak);
        }
        let (meter, _) = ui.allocate_exact_size(vec2(ui.available_width(), 9.0), Sense::hover());
        let before = self.playback.peak(self.battle, self.class);
        let left = self.preview.map(|preview| preview.after.health(self.class));
        let threat = left.map(|left| health.saturating_sub(left)).map(|loss| Span::new(loss, loss));
        Bar { full: Hero::MAX_HEALTH, health, before, threat }.paint(ui.painter(), meter, colours);
        if is_dead {
            return;
        }
        let skill = hero.class.skill();
        let tip = tr!(arena::skill_tip, skill, special = hero.class.special().to_string());
        let points = small(ui, format!("{skill} {}", hero.points), colours.weak).on_hover_text(tip).rect;
        let pitch = ((meter.right() - points.right() - 4.0) / 4.0).min(14.0);
        for point in 0..hero.class.max_points() {
            let at = pos2(meter.right() - pitch * ((hero.class.max_points() - point) as f32 - 0.5), points.center().y);
            let fill = if point < hero.points { colours.accent } else { Color32::TRANSPARENT };
            ui.painter().circle(at, 0.34 * pitch, fill, (1.0, colours.accent));
        }
        if let Some(dice) = self.battle.open_dice_after(self.playback.turns_seen(self.battle)) {
            let colour = if status == Readiness::Ready { colours.accent } else { colours.weak };
            widgets::fitted(ui, &dice.figures(self.class, dice.state().round()), colour);
        }
        if let Some(left) = left {
            let (words, colour) = match left {
                0 => (tr!(arena::will_die).to_owned(), colours.bad),
                _ if left == health => (tr!(arena::will_keep, left), colours.weak),
                _ => (tr!(arena::will_have, left), colours.text),
            };
            small(ui, words, colour).on_hover_text(tr!(arena::health_to_come_tip));
        }
        let risk = match self.death_chance {
            None => return,
            Some(0.0) => widgets::fitted(ui, tr!(arena::cannot_die), colours.weak),
            // Sums of exact shares may miss 1 by a rounding error.
            Some(chance) => small(
                ui,
                tr!(arena::death_chance, chance = percent(if chance > 1.0 - 1e-12 { 1.0 } else { chance })),
                colours.bad,
            ),
        };
        risk.on_hover_text(tr!(arena::death_chance_tip));
    }
}
