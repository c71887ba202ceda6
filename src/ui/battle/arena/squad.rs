//! The Borg on the floor, each with what the chosen action would do to it.

use eframe::egui::{Color32, CursorIcon, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};

use super::bar::Bar;
use super::borg_portrait::{BorgPortrait, Caption, stature};
use super::picker::Picker;
use super::playback::Playback;
use crate::battle::open_dice::{OpenDice, Preview};
use crate::battle::{Action, Actor, Battle, Borg, BorgId, BorgKind, Span};
use crate::ui::style::theme;
use crate::ui::style::theme::SCENE;
use crate::ui::widgets::{cells, outline};
use crate::words::{percent, tr};

/// Where the Borg were drawn in this frame, and what the player did with them.
#[derive(Default)]
pub struct Arena {
    /// The place of each Borg on the screen, in the order of their numbers.
    pub cells: Vec<Rect>,
    pub hovered: Option<BorgId>,
    pub focused: Option<BorgId>,
    pub clicked: Option<BorgId>,
}

/// The Borg of a battle in one frame.
pub struct Squad<'a> {
    pub battle: &'a Battle,
    pub playback: &'a Playback,
    /// Without one, none of the Borg can be clicked.
    pub picker: Option<&'a Picker>,
    pub preview: Option<&'a Preview>,
}

/// What the chosen action would do to one Borg.
struct Harm {
    loss: Span,
    tag: Option<String>,
    /// The chance to kill it, if that is neither sure nor impossible.
    gamble: Option<f64>,
}

impl Squad<'_> {
    pub fn show(&self, ui: &mut Ui, room: Rect) -> Arena {
        let mut arena = Arena::default();
        for (borg, cell) in self.battle.state().borg().zip(self.places(room)) {
            let response = self.show_one(ui, borg, cell);
            arena.cells.push(cell);
            if response.hovered() && response.sense.senses_click() {
                arena.hovered.get_or_insert(borg.id);
            }
            if response.has_focus() {
                arena.focused.get_or_insert(borg.id);
            }
            if response.clicked() {
                arena.clicked.get_or_insert(borg.id);
            }
        }
        arena
    }

    fn places(&self, room: Rect) -> Vec<Rect> {
        let count = self.battle.state().borg().len();
        let (shape, gap) = match count {
            // A blast hits the Borg on either side, and the tags need height, so these stand in one row.
            ..=BorgKind::MAX_BORG if self.battle.has_open_dice() => (vec2(0.01, 1.0), 4.0),
            31.. => (vec2(1.3, 1.0), 2.0),
            _ => (vec2(0.85, 1.0), 4.0),
        };
        let largest = |cell: Rect| vec2(cell.height() * 1.5, (cell.width() * 2.8).min(340.0));
        let fitted = |cell: Rect| Rect::from_center_size(cell.center(), cell.size().min(largest(cell)));
        cells(room, count, shape, gap).into_iter().map(fitted).collect()
    }

    fn show_one(&self, ui: &mut Ui, borg: Borg, cell: Rect) -> Response {
        let Self { battle, playback, picker, preview } = *self;
        let state = battle.state();
        let can_be_hit = picker.is_some() && borg.health > 0;
        let sense = if can_be_hit { Sense::click() } else { Sense::hover() };
        let response = ui.interact(cell, ui.scope_id().with(("borg", borg.id)), sense);
        let is_target = can_be_hit && picker.is_some_and(|picker| picker.needs_target() && picker.target == borg.id);
        let harm = self.harm_to(borg);
        let tag = harm.as_ref().and_then(|harm| harm.tag.clone());
        let intent = preview.and_then(|preview| preview.intent_of(borg.id));
        let caption = Caption {
            adapted_to: state.adapted_to(borg.id),
            is_shielded: borg.health > 0 && state.is_shielded(borg.id),
        };
        let name = [
            Some(borg.to_string()),
            caption.adapted_to.map(|hero| tr!(arena::spoken_adapted, hero = hero.to_string())),
            caption.is_shielded.then(|| tr!(arena::spoken_shielded).to_owned()),
            intent.map(|intent| intent.to_string()),
            tag.clone(),
        ];
        let name = name.into_iter().flatten().collect::<Vec<_>>().join(", ");
        response.widget_info(|| WidgetInfo::selected(Role::Button, can_be_hit, is_target, &name));
        if can_be_hit && response.hovered() {
            ui.painter().rect_filled(cell, theme::CARD_RADIUS, Color32::from_white_alpha(24));
            ui.ctx().set_cursor_icon(CursorIcon::Crosshair);
        }
        let bar = Bar {
            full: battle.start().one_borg(borg.id).health,
            health: playback.shown(Actor::Borg(borg.id), borg.health),
            before: playback.before(battle).one_borg(borg.id).health,
            threat: harm.as_ref().map(|harm| harm.loss),
        };
        let strongest = battle.start().borg().map(|borg| borg.health).max().unwrap_or(1);
        let portrait = BorgPortrait {
            borg,
            stature: stature(bar.full, strongest),
            bar,
            caption: state.has_kinds().then_some(caption),
            tag,
            has_open_dice: battle.has_open_dice(),
            intent,
            flash: playback.flash(Actor::Borg(borg.id)),
        };
        portrait.paint(ui.painter(), cell);
        if is_target {
            outline(ui, cell.expand(1.0), SCENE.accent);
        }
        // A badge with a bare percentage does not say what it is the chance of.
        match harm.and_then(|harm| harm.gamble) {
            Some(chance) => response.on_hover_text(tr!(arena::kill_chance, chance = percent(chance))),
            None => response,
        }
    }

    /// The blast that `borg` takes from the blow that is being pointed out, or else what that blow would do to it directly.
    fn harm_to(&self, borg: Borg) -> Option<Harm> {
        let picker = self.picker.filter(|picker| picker.needs_target() && !self.playback.holds_round())?;
        let aimed_at = picker.previewed().and_then(Action::target);
        let left = self.preview.map_or(borg.health, |preview| preview.struck.one_borg(borg.id).health);
        if aimed_at != Some(borg.id) && left < borg.health {
            let loss = borg.health - left;
            let tag = if left == 0 {
                tr!(arena::tag_blast_kills).to_owned()
            } else {
                tr!(arena::tag_blast, loss = loss.to_string())
            };
            return Some(Harm { loss: Span::new(loss, loss), tag: Some(tag), gamble: None });
        }
        let action = picker.action_on(borg.id);
        let forecast = self.battle.forecast(action).ok()?;
        let survivors = |dice: OpenDice| dice.preview(Some(action)).struck.borg_left();
        let kills = || self.battle.open_dice().map_or(1, |dice| self.battle.state().borg_left() - survivors(dice));
        let tag = match forecast.kill_chance {
            0.0 if forecast.effect.high == 0 && forecast.amount.high > 0 => Some(tr!(arena::tag_blocked).to_owned()),
            0.0 => None,
            1.0 => Some(match kills() {
                1 => tr!(arena::tag_kill).to_owned(),
                kills => tr!(arena::tag_kills, kills),
            }),
            chance => Some(percent(chance)),
        };
        let gamble = Some(forecast.kill_chance).filter(|&chance| 0.0 < chance && chance < 1.0);
        Some(Harm { loss: forecast.effect, tag, gamble })
    }
}
