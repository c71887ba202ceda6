//! The Help menu's dialogs: the rules, read from the manual, the list of keys, and About.

use eframe::egui::{Context, Grid, Ui, vec2};

use super::about::About;
use super::markdown;
use super::markdown::Chapter;
use crate::session::{Session, Tab};
use crate::ui::commands::{AppCommand, BattleCommand, Command, PegCommand, group};
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::{Language, tr};

/// The rules of the games, with a chapter for each tab, in the order of the tabs. A translation keeps that order.
const MANUAL: &str = include_str!("../../../docs/rules.md");

fn keys_of_any_tab() -> Keys {
    vec![
        (tr!(help_dialogs::press_keys), tr!(help_dialogs::press_effect)),
        (tr!(help_dialogs::leave_key), tr!(help_dialogs::leave_effect)),
    ]
}

/// The help dialog that is open, if any.
#[derive(Default)]
pub enum Help {
    #[default]
    Closed,
    /// The list of keys, with the open tab's own keys and commands.
    Keys(Tab, Keys, TabMenus),
    /// The manual, and the index of the chapter that is shown.
    Rules {
        chapters: Vec<Chapter>,
        shown: usize,
    },
    About(About),
}

impl Help {
    pub fn keys(panel: &dyn GamePanel, session: &Session) -> Self {
        Self::Keys(session.settings().tab, panel.keys(session), panel.menus(session))
    }

    pub fn rules(tab: Tab) -> Self {
        let game = if tab == Tab::Home { Tab::Pegs } else { tab };
        let manual = Language::in_use().rules().unwrap_or(MANUAL);
        Self::Rules { chapters: markdown::chapters(manual), shown: game as usize }
    }

    pub fn show(&mut self, ctx: &Context) {
        let reply: Reply<()> = match self {
            Self::Closed => return,
            Self::About(about) => about.show(ctx),
            // Home has no keys of its own.
            Self::Keys(Tab::Home, ..) => dialog(ctx, tr!(help_dialogs::keys_title), vec2(440.0, 640.0), |ui| {
                table_for_any_tab(ui);
                Reply::Waiting
            }),
            Self::Keys(tab, keys, menus) => dialog(ctx, tr!(help_dialogs::keys_title), vec2(780.0, 640.0), |ui| {
                ui.columns_const(|[left, right]| {
                    key_table(left, AppCommand::Show(*tab).describe().tip, keys, menus);
                    table_for_any_tab(right);
                });
                Reply::Waiting
            }),
            Self::Rules { chapters, shown } => dialog(ctx, tr!(help_dialogs::rules_title), vec2(700.0, 640.0), |ui| {
                let numbers: Vec<usize> = (0..chapters.len()).collect();
                widgets::segments(ui, shown, &numbers, |number| chapters[number].title.clone());
                ui.set_max_width(ui.available_width().min(ui.clip_rect().width()) - 16.0);
                if let Some(chapter) = chapters.get(*shown) {
                    chapter.show(ui);
                }
                Reply::Waiting
            }),
        };
        if reply == Reply::Cancelled {
            *self = Self::Closed;
        }
    }
}

/// What a command's key does. The commands of a Computer menu say so, since that menu is not around them here.
fn effect_of(command: Command) -> &'static str {
    match command {
        Command::Peg(PegCommand::Step) | Command::Battle(BattleCommand::Step) => tr!(help_dialogs::computer_step),
        Command::Peg(PegCommand::Play) | Command::Battle(BattleCommand::Play) => tr!(help_dialogs::computer_play),
        Command::Peg(PegCommand::StepAll) => tr!(help_dialogs::computer_step_all),
        Command::Peg(PegCommand::PlayAll) => tr!(help_dialogs::computer_play_all),
        Command::Battle(BattleCommand::Round) => tr!(help_dialogs::computer_round),
        _ => command.describe().label,
    }
}

fn table_for_any_tab(ui: &mut Ui) {
    let menus = TabMenus { keys_only: group(AppCommand::WITH_KEYS.iter().copied()), ..TabMenus::default() };
    key_table(ui, tr!(help_dialogs::everywhere), &keys_of_any_tab(), &menus);
}

/// Shows a table of `keys` and their effects, followed by those commands of `menus` that have a shortcut.
fn key_table(ui: &mut Ui, heading: &str, keys: &Keys, menus: &TabMenus) {
    widgets::title(ui, heading);
    let ctx = ui.ctx().clone();
    let commands = menus.all();
    let of_commands =
        commands.iter().filter_map(|&command| Some((command.describe().shortcut(&ctx)?, effect_of(command))));
    Grid::new(heading).min_row_height(18.0).spacing(vec2(14.0, 4.0)).show(ui, |ui| {
        for (keys, effect) in keys.iter().map(|&(keys, effect)| (keys.to_owned(), effect)).chain(of_commands) {
            ui.colored_label(palette(ui).accent, keys);
            ui.label(effect);
            ui.end_row();
        }
    });
}
