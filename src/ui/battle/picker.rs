//! Chooses hero, action and target, with the forecast and the advisor's word.

use eframe::egui::{Button, Key, Label, Modifiers, RichText, Ui};

use super::advisor::Advisor;
use crate::battle::{Action, BorgId, Class, Deed, Forecast, Healer, State, Winner, log};
use crate::text::{percent, sentence};
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::icons::Icon;
use crate::ui::theme::palette;
use crate::ui::typography::TextSize;
use crate::ui::widgets::{self, announce, primary};

pub enum Choice {
    Act(Action),
    FightAgain,
    Review,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum AdviceState {
    Unasked,
    Wanted,
    Shown,
}

pub struct Picker {
    pub hero: Class,
    pub target: BorgId,
    special: bool,
    advice: AdviceState,
    advisor: Advisor,
}

impl Picker {
    pub fn new(state: &State) -> Self {
        let mut picker = Self {
            hero: Class::Fighter,
            target: BorgId::FIRST,
            special: false,
            advice: AdviceState::Unasked,
            advisor: Advisor::default(),
        };
        picker.reset(state);
        picker
    }

    /// After any change the next ready hero is preselected, so that a plain attack is one click.
    pub fn reset(&mut self, state: &State) {
        (self.hero, self.special, self.advice) = (state.next_hero().unwrap_or(self.hero), false, AdviceState::Unasked);
        if state.one_borg(self.target).health == 0 {
            self.target = state.living_borg().next().map_or(BorgId::FIRST, |borg| borg.id);
        }
    }

    pub fn ask_for_advice(&mut self) {
        self.advice = AdviceState::Wanted;
    }

    pub fn choose_hero(&mut self, hero: Class, state: &State) {
        if state.is_ready(hero) && hero != self.hero {
            (self.hero, self.special) = (hero, false);
        }
    }

    pub fn action(&self) -> Action {
        if self.special { Action::special(self.hero, self.target) } else { Action::Attack(self.hero, self.target) }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) -> Option<Choice> {
        let state = cx.session.battle.state().clone();
        if let Some(result) = log::result(&state) {
            return ending(ui, &result, state.winner());
        }
        let entered = self.read_keys(ui, &state, cx);
        let confirmed = ui.horizontal(|ui| self.choices(ui, &state)).inner;
        if let Ok(forecast) = Forecast::of(&state, self.action()) {
            ui.add(Label::new(summary(self.action(), &forecast)).truncate().show_tooltip_when_elided(false))
                .on_hover_text(detail(self.action(), &forecast, &state));
        }
        let advised = self.advice(ui, cx);
        advised.or((entered || confirmed).then(|| self.action())).map(Choice::Act)
    }

    /// Says whether Enter was pressed.
    fn read_keys(&mut self, ui: &Ui, state: &State, cx: &PanelContext) -> bool {
        if !cx.has_keyboard() || ui.ctx().text_edit_focused() {
            return false;
        }
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut chose = false;
        for (key, hero) in [Key::Num1, Key::Num2, Key::Num3].into_iter().zip(Class::ALL) {
            if pressed(key) {
                self.choose_hero(hero, state);
                chose = true;
            }
        }
        if pressed(Key::X) {
            (self.special, chose) = (!self.special && state.can_afford(self.hero), true);
        }
        if chose {
            // The next Enter is meant for this choice, not for a button that had the focus.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
        if !cx.keys_are_free() {
            return false;
        }
        let living: Vec<BorgId> = state.living_borg().map(|borg| borg.id).collect();
        let back = living.len() - 1;
        for (key, step) in [(Key::ArrowRight, 1), (Key::ArrowDown, 1), (Key::ArrowLeft, back), (Key::ArrowUp, back)] {
            if pressed(key) {
                self.target = living[(living.binary_search(&self.target).unwrap_or(0) + step) % living.len()];
            }
        }
        pressed(Key::Enter)
    }

    /// Says whether the action was confirmed.
    fn choices(&mut self, ui: &mut Ui, state: &State) -> bool {
        widgets::title(ui, format!("{}:", self.hero));
        for (special, action) in
            [(false, Action::Attack(self.hero, self.target)), (true, Action::special(self.hero, self.target))]
        {
            let forecast = Forecast::of(state, action);
            let label =
                forecast.map_or(action.deed().to_string(), |forecast| format!("{} {}", action.deed(), forecast.amount));
            let option = ui.add_enabled(forecast.is_ok(), Button::new(label).selected(self.special == special));
            let option = match forecast {
                Ok(forecast) => option.on_hover_text(detail(action, &forecast, state)),
                Err(refusal) => option.on_disabled_hover_text(sentence(refusal)),
            };
            if option.clicked() {
                self.special = special;
            }
        }
        let action = self.action();
        let label = action.target().map_or("Heal the party".to_owned(), |target| format!("Strike {target}"));
        let confirmed = primary(ui, &label, true).on_hover_text("Or press Enter").clicked();
        let cost = format!("{} needs {} {}", self.hero.special(), self.hero.special_cost(), self.hero.skill());
        let note = if state.can_afford(self.hero) { cost } else { format!("{cost}: too little left") };
        ui.add(Label::new(RichText::new(note).small().color(palette(ui).weak)).truncate());
        confirmed
    }

    /// Returns the advised action, if the player takes it.
    fn advice(&mut self, ui: &mut Ui, cx: &mut PanelContext) -> Option<Action> {
        ui.separator();
        let advice = if self.advice != AdviceState::Unasked { self.advisor.advice(cx).cloned() } else { None };
        if let Some(action) = advice.as_ref().map(|advice| advice.action).filter(|_| self.advice == AdviceState::Wanted)
        {
            // The picker takes it up once, which marks the hero and the Borg and shows the forecast.
            (self.hero, self.special) = (action.hero(), action.deed() != Deed::Attack);
            (self.target, self.advice) = (action.target().unwrap_or(self.target), AdviceState::Shown);
            ui.ctx().request_repaint();
        }
        let row = ui.horizontal(|ui| {
            let Some(advice) = advice else {
                cx.pressed(widgets::button_as(ui, BattleCommand::Hint, Some(Icon::Bulb), "Advise me", true));
                widgets::weak(
                    ui,
                    if self.advice == AdviceState::Wanted && self.advisor.is_thinking() {
                        "Thinking…"
                    } else {
                        "The advisor never sees the coming rolls."
                    },
                );
                return None;
            };
            let taken = ui.button("Follow advice").clicked();
            ui.vertical(|ui| {
                ui.spacing_mut().item_spacing.y = 0.0;
                announce(ui, Label::new(RichText::new(advice.action.to_string()).color(palette(ui).accent)));
                announce(ui, Label::new(RichText::new(advice.reason).small()).truncate());
            });
            taken.then_some(advice.action)
        });
        row.inner
    }
}

fn ending(ui: &mut Ui, result: &str, winner: Option<Winner>) -> Option<Choice> {
    let (word, colour) =
        if winner == Some(Winner::Heroes) { ("Victory", palette(ui).good) } else { ("Defeat", palette(ui).bad) };
    announce(ui, Label::new(TextSize::Heading.text(format!("{word}! {result}")).color(colour)));
    widgets::weak(ui, "Undo still works, and a click on the log or the graph goes back to that moment.");
    let buttons =
        ui.horizontal(|ui| (primary(ui, "Fight again", true).clicked(), ui.button("Review the battle").clicked()));
    match buttons.inner {
        (true, _) => Some(Choice::FightAgain),
        (_, true) => Some(Choice::Review),
        _ => None,
    }
}

fn summary(action: Action, forecast: &Forecast) -> String {
    let Forecast { amount, loss, borg_damage, .. } = forecast;
    let effect = match action.target() {
        Some(target) if forecast.kill_chance == 0.0 => format!("Deals {amount}, with no chance to kill {target}"),
        Some(target) if forecast.kill_chance == 1.0 => format!("Deals {amount}, and is sure to kill {target}"),
        Some(target) => format!("Deals {amount}, with a {} chance to kill {target}", percent(forecast.kill_chance)),
        None => format!("Restores {amount} health and {} point to each hero", Healer::HEAL_POINTS),
    };
    let cost = if *loss > 0 { format!(". Costs {loss} health") } else { String::new() };
    format!("{effect}{cost}. The Borg will deal about {borg_damage:.0}.")
}

fn detail(action: Action, forecast: &Forecast, state: &State) -> String {
    let Forecast { amount, mean_amount, mean_effect, loss, borg_damage, .. } = forecast;
    let mut lines = vec![format!("{}: {amount}, on average {mean_amount:.1}.", action.deed())];
    lines.push(match action.target() {
        Some(target) => format!(
            "{target} has {} health, and would lose {mean_effect:.1} on average. It dies on {:.1}% of the rolls.",
            state.one_borg(target).health,
            100.0 * forecast.kill_chance
        ),
        None => format!("Nobody passes full health, so the party gains {mean_effect:.1} on average."),
    });
    lines.extend((*loss > 0).then(|| format!("The {} loses {loss} health.", action.hero())));
    lines.push(format!(
        "Each living Borg then hits for {}: {borg_damage:.1} in all this round, unless another falls first.",
        state.hit()
    ));
    lines.join("\n")
}
