//! The heroes, a row for their actions, and the Borg. The player's battle and the demonstration both play on it.

use eframe::egui::{Rect, Ui};

use super::floor::StandingHero;
use super::heroes::HeroCard;
use super::picker::Picker;
use super::playback::Playback;
use super::squad::{Arena, Squad};
use super::{effects, floor, heroes, legend};
use crate::battle::open_dice::Preview;
use crate::battle::{Actor, Battle, Class};
use crate::ui::style::theme;
use crate::ui::widgets::{cut_bottom, cut_top, group};
use crate::words::tr;

/// The places of the heroes' cards, the row of actions and the Borg.
pub struct Dashboard {
    party: Rect,
    pub actions: Rect,
    pub arena: Rect,
}

impl Dashboard {
    pub fn within(mut rect: Rect, battle: &Battle) -> Self {
        // With open dice, a hero's card has a line more.
        let least = if battle.has_open_dice() { 116.0 } else { 100.0 };
        let height = (rect.height() * 0.21).clamp(least, 150.0);
        Self { party: cut_top(&mut rect, height), actions: cut_top(&mut rect, 58.0), arena: rect }
    }

    /// Draws the heroes, the Borg and the blows. Returns the hero who was clicked, and what was done with the Borg.
    pub fn show(
        &self,
        ui: &mut Ui,
        battle: &Battle,
        playback: &Playback,
        picker: Option<&Picker>,
    ) -> (Option<Class>, Arena) {
        let mut clicked = None;
        let picker = picker.filter(|_| battle.state().winner().is_none());
        let dice = if playback.is_striking() { None } else { battle.open_dice() };
        let preview = dice.map(|dice| dice.preview(picker.and_then(Picker::previewed)));
        let preview = preview.as_ref();
        for (class, card) in heroes::places(self.party, battle) {
            let is_chosen = is_chosen(class, playback, picker);
            let death_chance =
                if playback.is_striking() { None } else { picker.and_then(|picker| picker.death_chance(class)) };
            if (HeroCard { battle, playback, class, is_chosen, death_chance, preview }).show(ui, card) {
                clicked = Some(class);
            }
        }
        (
            clicked,
            group(ui, self.arena, tr!(arena::borg_group), |ui| self.show_floor(ui, battle, playback, picker, preview)),
        )
    }

    /// Draws both sides on one floor, and the blows between them.
    fn show_floor(
        &self,
        ui: &mut Ui,
        battle: &Battle,
        playback: &Playback,
        picker: Option<&Picker>,
        preview: Option<&Preview>,
    ) -> Arena {
        let painter = ui.painter().with_clip_rect(self.arena.intersect(ui.clip_rect()));
        floor::holodeck(&painter, self.arena);
        theme::round_off(ui, self.arena);
        let state = battle.state();
        let is_crowd = state.borg().len() > 30;
        let mut room = self.arena.shrink(if is_crowd { 4.0 } else { 8.0 });
        legend::show(ui, cut_bottom(&mut room, 14.0), battle.has_open_dice());
        let (for_heroes, for_borg) = room.split_left_right_at_fraction(if is_crowd { 0.1 } else { 0.18 });
        let mut places = Vec::new();
        for (class, stand) in state.party().zip(floor::stands(for_heroes, state.party().count())) {
            let hero = Actor::Hero(class);
            let is_alive = playback.shown(hero, state.health(class)) > 0;
            let is_chosen = is_chosen(class, playback, picker);
            StandingHero { class, is_alive, is_chosen, flash: playback.flash(hero) }.paint(&painter, stand);
            places.push((hero, stand));
        }
        let arena = Squad { battle, playback, picker, preview }.show(ui, for_borg);
        places.extend(state.borg().zip(&arena.cells).map(|(borg, &cell)| (Actor::Borg(borg.id), cell)));
        effects::paint(&painter, playback, playback.before(battle), &places);
        arena
    }
}

fn is_chosen(hero: Class, playback: &Playback, picker: Option<&Picker>) -> bool {
    !playback.holds_round() && picker.is_some_and(|picker| picker.hero == hero)
}
