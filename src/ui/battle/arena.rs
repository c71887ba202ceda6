//! The holodeck: the Borg at the back, and the party in front.

use eframe::egui::{
    Align2, Color32, CursorIcon, FontId, Painter, Rect, Role, Sense, Stroke, Ui, Vec2, WidgetInfo, lerp, pos2, vec2,
};

use super::bar::bar;
use super::figures;
use super::floaters::Floaters;
use super::heroes::HeroCards;
use super::picker::Picker;
use crate::battle::{Action, Actor, Borg, Class};
use crate::ui::context::PanelContext;
use crate::ui::sketch::{Sketch, gradient};
use crate::ui::theme::{self, GAP, SCENE, rgb};
use crate::ui::widgets::{cells, cut_top, outline};

#[derive(Default)]
pub struct Arena {
    heroes: HeroCards,
    pub floaters: Floaters,
}

impl Arena {
    /// Returns the action that a click on a Borg asks for.
    pub fn show(&mut self, ui: &mut Ui, mut rect: Rect, picker: &mut Picker, cx: &mut PanelContext) -> Option<Action> {
        self.floaters.drop_faded(cx);
        let height = (rect.height() * 0.3).clamp(112.0, 220.0);
        let party = cut_top(&mut rect, height);
        let width = (party.width() - 2.0 * GAP) / 3.0;
        let mut places = Vec::new();
        for hero in Class::ALL {
            let card = Rect::from_min_size(
                party.min + vec2((width + GAP) * hero as usize as f32, 0.0),
                vec2(width, party.height()),
            );
            let figure = self.heroes.show(ui, card, hero, self.floaters.flash(Actor::Hero(hero), cx), picker, cx);
            places.push((Actor::Hero(hero), figure));
        }

        holodeck(&ui.painter().with_clip_rect(rect.intersect(ui.clip_rect())), rect);
        theme::round_off(ui, rect);
        let battle = &cx.session.battle;
        let mut struck = None;
        for (borg, cell) in
            battle.state().borg().zip(cells(rect.shrink(GAP), battle.encounter().borg(), vec2(0.9, 1.0), 4.0))
        {
            let cell = Rect::from_center_size(cell.center(), cell.size().min(vec2(cell.height() * 1.5, 340.0)));
            let full = battle.start().one_borg(borg.id).health;
            let targeted = battle.state().winner().is_none() && picker.action().target() == Some(borg.id);
            paint_borg(ui, cell, borg, full, self.floaters.flash(Actor::Borg(borg.id), cx), targeted);
            let can_be_hit = borg.health > 0 && battle.state().winner().is_none();
            let response = ui.interact(
                cell,
                ui.scope_id().with(("borg", borg.id)),
                if can_be_hit { Sense::click() } else { Sense::hover() },
            );
            response.widget_info(|| WidgetInfo::selected(Role::Button, can_be_hit, targeted, borg));
            // A resting pointer must not overrule the arrow keys.
            let pointed = response.hovered() && ui.input(|input| input.pointer.delta() != Vec2::ZERO);
            if can_be_hit && (pointed || response.has_focus() || response.clicked()) && picker.target != borg.id {
                picker.target = borg.id;
                ui.ctx().request_repaint();
            }
            if response.clicked() && picker.action().target().is_some() {
                struck = Some(picker.action());
            } else if response.clicked() {
                cx.say("Heal has no target: press Heal the party, or pick Attack.");
            }
            if can_be_hit {
                response.on_hover_cursor(CursorIcon::Crosshair);
            }
            places.push((Actor::Borg(borg.id), cell));
        }
        self.floaters.paint(ui.painter(), &places, cx);
        struck
    }
}

fn holodeck(painter: &Painter, rect: Rect) {
    let horizon = lerp(rect.y_range(), 0.3);
    gradient(painter, rect.with_max_y(horizon), rgb(0x090B12), rgb(0x131926));
    gradient(painter, rect.with_min_y(horizon), rgb(0x161D2B), rgb(0x0C1018));
    let (line, square) = (Stroke::new(1.0, rgb(0xE0A93A).gamma_multiply(0.22)), rect.height() / 7.0);
    let columns = (rect.width() / square) as i32;
    for column in -columns..=columns {
        let x = |spread: f32| rect.center().x + column as f32 * square * spread;
        painter.line(vec![pos2(x(1.0), rect.top()), pos2(x(1.0), horizon), pos2(x(2.6), rect.bottom())], line);
    }
    for depth in [-0.41, -0.205, 0.0, 0.1, 0.24, 0.44, 0.72] {
        painter.hline(rect.x_range(), lerp(horizon..=rect.bottom(), depth), line);
    }
}

fn paint_borg(ui: &Ui, cell: Rect, borg: Borg, full: u32, flash: f32, targeted: bool) {
    let painter = ui.painter();
    if targeted {
        painter.rect_filled(cell, theme::CARD_RADIUS, SCENE.accent.gamma_multiply(0.1));
        outline(ui, cell, SCENE.accent);
    }
    let text_size = (cell.height() * 0.12).clamp(10.0, 17.0);
    let (figure, foot) = cell.shrink(cell.height() * 0.04).split_top_bottom_at_y(cell.bottom() - 1.9 * text_size);
    let sketch = Sketch::new(
        painter,
        figure.center() + vec2((flash * 20.0).sin() * 3.0 * flash, 0.0),
        figure.height().min(figure.width() * 1.5),
    );
    figures::borg(
        if borg.health == 0 {
            sketch.washed(rgb(0x131926), 0.78 * (1.0 - flash))
        } else {
            sketch.washed(Color32::WHITE, 0.6 * flash)
        },
        borg.id,
        borg.health > 0,
    );
    let meter = Rect::from_center_size(
        foot.center_top() + vec2(0.0, 0.2 * text_size),
        vec2(foot.width().min(figure.height()) * 0.85, 0.4 * text_size),
    );
    if borg.health > 0 {
        bar(ui, meter, borg.id, borg.health as f32 / full as f32, (rgb(0x6BE08A), SCENE.control));
    }
    let health = if borg.health == 0 { "dead".to_owned() } else { borg.health.to_string() };
    let label = match cell.width() / text_size {
        6.2.. => format!("{}: {health}", borg.id),
        3.0.. if borg.health > 0 && health.len() <= 2 => format!("{}: {health}", borg.id.number()),
        _ => health,
    };
    let colour = if borg.health == 0 { SCENE.weak } else { SCENE.text };
    painter.text(
        meter.center_bottom() + vec2(0.0, 1.0),
        Align2::CENTER_TOP,
        label,
        FontId::proportional(text_size),
        colour,
    );
}
