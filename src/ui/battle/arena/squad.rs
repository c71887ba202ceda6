//! The holodeck and its Borg, each with what the chosen action would do to it.

use eframe::egui::{Color32, CursorIcon, Painter, Rect, Role, Sense, Stroke, Ui, WidgetInfo, lerp, pos2, vec2};

use super::bar::Bar;
use super::borg_portrait::{BorgPortrait, stature};
use super::legend;
use super::picker::Picker;
use super::playback::Playback;
use crate::battle::open_dice::Preview;
use crate::battle::{Actor, Battle, BorgId, Forecast};
use crate::ui::style::sketch::gradient;
use crate::ui::style::theme;
use crate::ui::style::theme::{SCENE, rgb};
use crate::ui::widgets::{cells, cut_bottom, outline};
use crate::words::percent;

/// Where the Borg were drawn in this frame, and what the player did with them.
#[derive(Default)]
pub struct Arena {
    /// The place of each Borg on the screen, in the order of their numbers.
    pub cells: Vec<Rect>,
    pub hovered: Option<BorgId>,
    pub focused: Option<BorgId>,
    pub clicked: Option<BorgId>,
}

impl Arena {
    /// Draws the Borg. Without a `picker` none of them can be clicked.
    pub fn show(
        ui: &mut Ui,
        rect: Rect,
        battle: &Battle,
        playback: &Playback,
        picker: Option<&Picker>,
        preview: Option<&Preview>,
    ) -> Self {
        holodeck(&ui.painter().with_clip_rect(rect.intersect(ui.clip_rect())), rect);
        theme::round_off(ui, rect);
        let state = battle.state();
        let picker = if state.winner().is_none() { picker } else { None };
        let is_crowd = state.borg().len() > 30;
        let (shape, margin, gap) = if is_crowd { (vec2(1.3, 1.0), 4.0, 2.0) } else { (vec2(0.85, 1.0), 8.0, 4.0) };
        let mut arena = Self::default();
        let mut floor = rect.shrink(margin);
        legend::show(ui, cut_bottom(&mut floor, 14.0), battle.has_open_dice());
        let strongest = battle.start().borg().map(|borg| borg.health).max().unwrap_or(1);
        for (borg, cell) in state.borg().zip(cells(floor, state.borg().len(), shape, gap)) {
            let cell = Rect::from_center_size(cell.center(), cell.size().min(vec2(cell.height() * 1.5, 340.0)));
            let forecast = match picker {
                Some(picker) if picker.needs_target() => battle.forecast(picker.action_on(borg.id)).ok(),
                _ => None,
            };
            let can_be_hit = picker.is_some() && borg.health > 0;
            let sense = if can_be_hit { Sense::click() } else { Sense::hover() };
            let response = ui.interact(cell, ui.scope_id().with(("borg", borg.id)), sense);
            let is_target = forecast.is_some() && picker.is_some_and(|picker| picker.target == borg.id);
            let tag = forecast.as_ref().and_then(kill_tag);
            let intent = preview.and_then(|preview| preview.intent_of(borg.id));
            let name = [Some(borg.to_string()), intent.map(|intent| intent.to_string()), tag.clone()];
            let name = name.into_iter().flatten().collect::<Vec<_>>().join(", ");
            response.widget_info(|| WidgetInfo::selected(Role::Button, can_be_hit, is_target, &name));
            let is_hovered = can_be_hit && response.hovered();
            if is_hovered {
                ui.painter().rect_filled(cell, theme::CARD_RADIUS, Color32::from_white_alpha(24));
                ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
            }
            let bar = Bar {
                full: battle.start().one_borg(borg.id).health,
                health: playback.shown(Actor::Borg(borg.id), borg.health),
                before: playback.before(battle).one_borg(borg.id).health,
                threat: forecast.map(|forecast| forecast.effect),
            };
            let portrait = BorgPortrait {
                borg,
                stature: stature(bar.full, strongest),
                bar,
                tag,
                has_open_dice: battle.has_open_dice(),
                intent,
                flash: playback.flash(Actor::Borg(borg.id)),
            };
            portrait.paint(ui.painter(), cell);
            if is_target {
                outline(ui, cell.expand(1.0), SCENE.accent);
            }
            arena.cells.push(cell);
            if is_hovered {
                arena.hovered.get_or_insert(borg.id);
            }
            if response.has_focus() {
                arena.focused.get_or_insert(borg.id);
            }
            if response.clicked() {
                arena.clicked.get_or_insert(borg.id);
            }
            // A badge with a bare percentage does not say what it is the chance of.
            if let Some(Forecast { kill_chance, .. }) = forecast
                && kill_chance > 0.0
                && kill_chance < 1.0
            {
                response.on_hover_text(format!("{} chance to kill this Borg", percent(kill_chance)));
            }
        }
        arena
    }
}

/// The badge of a Borg that the chosen action may kill.
fn kill_tag(forecast: &Forecast) -> Option<String> {
    match forecast.kill_chance {
        0.0 => None,
        1.0 => Some("KILL".to_owned()),
        chance => Some(percent(chance)),
    }
}

/// Paints the backdrop: a wall and a floor with a grid in perspective.
fn holodeck(painter: &Painter, rect: Rect) {
    let horizon = lerp(rect.y_range(), 0.3);
    gradient(painter, rect.with_max_y(horizon), rgb(0x090B12), rgb(0x131926));
    gradient(painter, rect.with_min_y(horizon), rgb(0x161D2B), rgb(0x0C1018));
    let line = Stroke::new(1.0, rgb(0xE0A93A).gamma_multiply(0.22));
    let square = rect.height() / 7.0;
    let columns = (rect.width() / square) as i32;
    for column in -columns..=columns {
        let x = |spread: f32| rect.center().x + column as f32 * square * spread;
        painter.line(vec![pos2(x(1.0), rect.top()), pos2(x(1.0), horizon), pos2(x(2.6), rect.bottom())], line);
    }
    for depth in [-0.41, -0.205, 0.0, 0.1, 0.24, 0.44, 0.72] {
        painter.hline(rect.x_range(), lerp(horizon..=rect.bottom(), depth), line);
    }
}
