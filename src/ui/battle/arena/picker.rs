//! The chosen hero, action and target, and the keys that choose them.

use eframe::egui::{Key, Modifiers, Rect};

use crate::battle::{Action, BorgId, Class, Deed, State};
use crate::ui::context::PanelContext;
use crate::words::tr;

/// The action that the player is putting together.
pub struct Picker {
    pub hero: Class,
    /// Whether the hero's special is chosen, and not the plain attack.
    pub special: bool,
    /// The Borg that Enter strikes. The pointer never changes it without a click.
    pub target: BorgId,
    /// The Borg under the pointer, or else the target once the keys or a hint have chosen it.
    aimed_at: Option<BorgId>,
    /// Whether the keys or a hint have chosen the target since the battle last changed.
    has_chosen_target: bool,
    /// The heroes' chances to die that were last found for this state. They stay on show while the next are worked out.
    death_chances: Option<[f64; 3]>,
}

impl Picker {
    pub fn new(state: &State) -> Self {
        let mut picker = Self {
            hero: Class::Fighter,
            special: false,
            target: BorgId::FIRST,
            aimed_at: None,
            has_chosen_target: false,
            death_chances: None,
        };
        picker.reset(state);
        picker
    }

    /// After any change the next ready hero is preselected, so that a plain attack is one click.
    pub fn reset(&mut self, state: &State) {
        self.hero = state.next_hero().unwrap_or(self.hero);
        self.special = false;
        self.death_chances = None;
        self.has_chosen_target = false;
        if state.one_borg(self.target).health == 0 {
            self.target = state.living_borg().next().map_or(BorgId::FIRST, |borg| borg.id);
        }
    }

    pub fn choose_hero(&mut self, hero: Class, state: &State) {
        if state.is_ready(hero) && hero != self.hero {
            self.hero = hero;
            self.special = false;
        }
    }

    pub fn choose(&mut self, action: Action) {
        self.hero = action.hero();
        self.special = action.deed() != Deed::Attack;
        self.target = action.target().unwrap_or(self.target);
        self.has_chosen_target = true;
    }

    pub fn action(&self) -> Action {
        self.action_on(self.target)
    }

    pub fn action_on(&self, target: BorgId) -> Action {
        if self.special { Action::special(self.hero, target) } else { Action::Attack(self.hero, target) }
    }

    /// The choice in words, for a screen reader.
    pub fn words(&self, state: &State) -> String {
        let action = self.action().to_string();
        let health = state.one_borg(self.target).health.to_string();
        if self.needs_target() { tr!(arena::spoken_choice, action, health) } else { action }
    }

    pub fn needs_target(&self) -> bool {
        self.action().target().is_some()
    }

    pub fn death_chance(&self, hero: Class) -> Option<f64> {
        self.death_chances.map(|chances| chances[hero as usize])
    }

    /// The action whose outcome is shown with open dice.
    pub fn previewed(&self) -> Option<Action> {
        if self.needs_target() { self.aimed_at.map(|target| self.action_on(target)) } else { Some(self.action()) }
    }

    /// Notes the Borg that the player is pointing at. With hidden dice, it also updates the heroes' chances to die.
    pub fn point_at(&mut self, hovered: Option<BorgId>, cx: &PanelContext) {
        let aimed_at = hovered.or(self.has_chosen_target.then_some(self.target));
        if aimed_at != self.aimed_at {
            self.aimed_at = aimed_at;
            // The heroes' cards have been drawn already.
            cx.egui.request_repaint();
        }
        let action = self.action_on(hovered.unwrap_or(self.target));
        self.death_chances = cx.analysis.death_chances(cx.session.battle(), action).or(self.death_chances);
    }

    /// Changes the choice by this frame's keys, and says whether Enter was pressed. `cells` are the Borg's places.
    pub fn read_keys(&mut self, cells: &[Rect], cx: &PanelContext) -> bool {
        let state = cx.session.battle().state();
        if !cx.has_keyboard() || cx.egui.text_edit_focused() || state.winner().is_some() {
            return false;
        }
        let pressed = |key| cx.egui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut chose = false;
        for (key, hero) in [Key::Num1, Key::Num2, Key::Num3].into_iter().zip(Class::ALL) {
            if pressed(key) {
                self.choose_hero(hero, state);
                chose = true;
            }
        }
        if pressed(Key::X) {
            self.special = !self.special && state.can_afford(self.hero);
            chose = true;
        }
        if chose {
            // The next Enter is meant for this choice, not for a button that had the focus.
            cx.egui.memory_mut(|memory| memory.stop_text_input());
        }
        if !cx.keys_are_free() {
            return false;
        }
        let living: Vec<BorgId> = state.living_borg().map(|borg| borg.id).collect();
        for (key, step) in [(Key::ArrowRight, 1), (Key::ArrowLeft, living.len() - 1)] {
            if pressed(key) {
                self.target = living[(living.binary_search(&self.target).unwrap_or(0) + step) % living.len()];
                self.has_chosen_target = true;
            }
        }
        for (key, down) in [(Key::ArrowDown, 1.0), (Key::ArrowUp, -1.0)] {
            if pressed(key) {
                let way = |borg: BorgId| cells[borg.index()].center() - cells[self.target.index()].center();
                // The target stays in its column, or else moves to the nearest one.
                let beyond = living.iter().copied().filter(|&borg| way(borg).y * down > 1.0);
                let nearest = beyond.min_by_key(|&borg| (way(borg).x.abs().round() as u32, way(borg).y.abs() as u32));
                self.target = nearest.unwrap_or(self.target);
                self.has_chosen_target = true;
            }
        }
        pressed(Key::Enter)
    }
}
