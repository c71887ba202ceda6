//! The chosen hero's attack and special, as one choice, each with its effect and cost.

use eframe::egui::{CursorIcon, Label, Rect, RichText, Role, Sense, Ui, WidgetInfo, pos2};

use super::picker::Picker;
use super::playback::Playback;
use crate::battle::{Action, Battle, Deed, Forecast, Healer, State};
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{Offer, area, fitted_label, outline, primary, slot};
use crate::words::{grouped, sentence, tr};

const BUTTONS_WIDTH: f32 = 128.0;

/// Shows the two options and their buttons, and says whether Heal was confirmed.
pub fn show(ui: &mut Ui, rect: Rect, picker: &mut Picker, playback: &Playback, cx: &mut PanelContext) -> bool {
    let battle = cx.session.battle();
    let (options, buttons) = rect.split_left_right_at_x(rect.right() - BUTTONS_WIDTH);
    let (attack, special) = options.with_max_x(options.right() - GAP).split_left_right_at_fraction(0.38);
    let attack = attack.with_max_x(attack.right() - 2.0);
    let special = special.with_min_x(special.left() + 2.0);
    if option(ui, attack, Action::Attack(picker.hero, picker.target), !picker.special, playback, battle) {
        picker.special = false;
    }
    if battle.is_down_to_attacks() {
        let is_settled = cx.analysis.is_settled(battle);
        let finish = Offer { is_help: is_settled != Some(true), ..Offer::of(BattleCommand::Finish, true) };
        let note = match is_settled {
            None => tr!(arena::finish_note),
            Some(true) => tr!(arena::finish_is_safe),
            Some(false) => tr!(arena::finish_is_help),
        };
        // Finish takes the special's place, where the last click cannot have been, so a double click cannot press it.
        widgets::card(ui, special, tr!(arena::finish_card), |ui| {
            ui.horizontal_centered(|ui| {
                cx.pressed(widgets::offered_button(ui, BattleCommand::Finish, finish));
                ui.add(Label::new(RichText::new(note).small().color(palette(ui).weak)).wrap());
            })
        });
    } else if option(ui, special, Action::special(picker.hero, picker.target), picker.special, playback, battle) {
        picker.special = true;
    }
    area(ui, buttons, "buttons", |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let healed = slot(ui, theme::CONTROL_HEIGHT, "next", |ui| {
            if picker.needs_target() {
                ui.horizontal_centered(|ui| ui.colored_label(palette(ui).accent, tr!(arena::pick_target)));
            }
            !picker.needs_target()
                && primary(ui, tr!(arena::heal_button), true).on_hover_text(tr!(arena::heal_tip)).clicked()
        });
        cx.pressed(widgets::button(ui, BattleCommand::Hint, true));
        healed
    })
}

/// Shows one action as a radio button, and says whether it was clicked.
fn option(ui: &mut Ui, rect: Rect, action: Action, is_chosen: bool, playback: &Playback, battle: &Battle) -> bool {
    let colours = palette(ui);
    let state = battle.state();
    let forecast = battle.forecast(action);
    let [heading, note] = if playback.holds_round() {
        [action.deed().to_string(), String::new()]
    } else {
        words(action, forecast.as_ref().ok(), state)
    };
    let sense = if forecast.is_ok() { Sense::click() } else { Sense::hover() };
    let response = ui.interact(rect, ui.scope_id().with(("option", action.deed() == Deed::Attack)), sense);
    response.widget_info(|| {
        WidgetInfo::selected(Role::RadioButton, forecast.is_ok(), is_chosen, format!("{heading}. {note}"))
    });
    let idle = if forecast.is_ok() && response.hovered() { colours.hovered } else { colours.card };
    let fill = if is_chosen { colours.selected } else { idle };
    ui.painter().rect_filled(rect, theme::CARD_RADIUS, fill);
    if is_chosen || response.has_focus() {
        outline(ui, rect, if response.has_focus() { colours.text } else { colours.accent });
    }
    let dot = pos2(rect.left() + 16.0, rect.center().y);
    let ink = if forecast.is_ok() { colours.text } else { colours.weak };
    ui.painter().circle_stroke(dot, 6.5, (1.5, ink));
    if is_chosen {
        ui.painter().circle_filled(dot, 3.5, colours.accent);
    }
    area(ui, rect.shrink(8.0).with_min_x(rect.left() + 30.0), ("words", action.deed() == Deed::Attack), |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.style_mut().interaction.selectable_labels = false;
        ui.add(fitted_label(ui, RichText::new(heading).font(TextSize::Title.font()).color(ink)));
        widgets::fitted(ui, &note, colours.weak);
    });
    match forecast {
        Ok(_) if battle.has_open_dice() => response.on_hover_cursor(CursorIcon::PointingHand).clicked(),
        Ok(forecast) => {
            response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(detail(action, &forecast, state)).clicked()
        }
        Err(refusal) => response.on_hover_text(sentence(refusal)).clicked(),
    }
}

/// An option's two lines: the action's effect, and its cost.
fn words(action: Action, forecast: Option<&Forecast>, state: &State) -> [String; 2] {
    let hero = action.hero();
    let deed = action.deed();
    let (cost, skill) = (hero.special_cost(), hero.skill());
    let Some(&Forecast { amount, effect, loss, .. }) = forecast else {
        let lack = tr!(arena::cost_too_high, cost, skill, hero = hero.to_string(), points = state.points(hero));
        return [deed.to_string(), lack];
    };
    let amount = amount.to_string();
    let points = tr!(arena::heal_cost, cost, skill, points = Healer::HEAL_POINTS);
    match deed {
        Deed::Attack => [tr!(arena::attack_option, amount), tr!(arena::attack_cost).to_owned()],
        Deed::Berserk => {
            [tr!(arena::berserk_option, amount), tr!(arena::berserk_cost, cost, skill, loss = loss.to_string())]
        }
        Deed::Lightning | Deed::Blast => [format!("{deed} {amount}"), tr!(arena::special_cost, cost, skill)],
        Deed::Heal if effect.high == 0 => [tr!(arena::heal_needless).to_owned(), points],
        Deed::Heal => [tr!(arena::heal_option, amount), points],
    }
}

/// An option's tooltip: the averages of the action, and of the Borg's answer.
fn detail(action: Action, forecast: &Forecast, state: &State) -> String {
    let Forecast { amount, mean_amount, mean_effect, borg_damage, .. } = forecast;
    let effect = match action.target() {
        Some(target) => tr!(
            arena::blow_detail,
            amount = amount.to_string(),
            mean_amount = grouped(format!("{mean_amount:.1}")),
            target = target.to_string(),
            mean_effect = grouped(format!("{mean_effect:.1}"))
        ),
        None => {
            tr!(arena::heal_detail, amount = amount.to_string(), mean_effect = grouped(format!("{mean_effect:.1}")))
        }
    };
    let answer = tr!(arena::answer_detail, hit = state.hit().to_string(), total = format!("{borg_damage:.0}"));
    format!("{effect}\n{answer}")
}
