//! The heroes, a row for their actions, and the Borg. The player's battle and the demonstration both play on it.

use eframe::egui::{Id, LayerId, Order, Rect, Ui};

use super::heroes::HeroCard;
use super::picker::Picker;
use super::playback::Playback;
use super::squad::Arena;
use super::{effects, heroes};
use crate::battle::{Actor, Battle, Class};
use crate::ui::widgets::{cut_top, group};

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
        let mut places = Vec::new();
        let in_play = if battle.state().winner().is_none() { picker } else { None };
        let dice = if playback.is_striking() { None } else { battle.open_dice() };
        let preview = dice.map(|dice| dice.preview(in_play.and_then(Picker::previewed)));
        let preview = preview.as_ref();
        for (class, card) in heroes::places(self.party, battle) {
            let is_chosen = in_play.is_some_and(|picker| picker.hero == class);
            let death_chance =
                if playback.is_striking() { None } else { in_play.and_then(|picker| picker.death_chance(class)) };
            if (HeroCard { battle, playback, class, is_chosen, death_chance, preview }).show(ui, card) {
                clicked = Some(class);
            }
            places.push((Actor::Hero(class), heroes::portrait(card)));
        }
        let arena =
            group(ui, self.arena, "The Borg", |ui| Arena::show(ui, self.arena, battle, playback, picker, preview));
        places.extend(battle.state().borg().zip(&arena.cells).map(|(borg, &cell)| (Actor::Borg(borg.id), cell)));
        // Blows cross the row of actions, which is drawn later.
        let above = ui.painter().clone().with_layer_id(LayerId::new(Order::Middle, Id::unique("blows")));
        effects::paint(&above, playback, playback.before(battle), &places);
        (clicked, arena)
    }
}
