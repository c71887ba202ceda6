//! The menu bar, with the tabs and the state of the file.

use eframe::egui::{Align, Atom, Button, Layout, MenuBar, RichText, Slider, Ui, vec2};

use super::files::{file_name, file_state};
use super::panels::Panels;
use crate::peg::BoardType;
use crate::platform::sound::Sound;
use crate::save::examples;
use crate::session::{Look, SaveTarget, Setting, Tab, Theme};
use crate::text::printable;
use crate::ui::board::thumbnail_in;
use crate::ui::commands::{AppCommand, Command, group};
use crate::ui::context::PanelContext;
use crate::ui::panel::TabMenus;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{fitted_label, menu_groups};
use crate::words::{Language, tr};

pub fn show(ui: &mut Ui, panels: &Panels, is_autosaved: bool, cx: &mut PanelContext) {
    let panel = panels.get(cx.session.settings().tab);
    let (state, detail) = file_state(cx.session, is_autosaved);
    let tab_menus = panel.menus(cx.session);
    let mut bar = Bar { panels, cx };
    MenuBar::new().ui(ui, |ui| {
        let middle = ui.max_rect().center().x;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.menu_button(tr!(menu_bar::file), |ui| bar.file(ui, &tab_menus));
        ui.menu_button(tr!(menu_bar::edit), |ui| bar.edit(ui, &tab_menus));
        ui.add_enabled_ui(!tab_menus.game.is_empty(), |ui| {
            ui.menu_button(tr!(menu_bar::game), |ui| bar.groups(ui, &tab_menus.game))
        });
        ui.menu_button(tr!(menu_bar::view), |ui| bar.view(ui));
        let help = [group([AppCommand::Rules, AppCommand::Keys]), group([AppCommand::About])];
        ui.menu_button(tr!(menu_bar::help), |ui| bar.groups(ui, &help));
        bar.tabs(ui, middle);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = fitted_label(ui, RichText::new(state).small().color(palette(ui).weak));
            ui.add(label.show_tooltip_when_elided(false)).on_hover_text(detail);
        });
    });
}

/// The menu bar, while it is drawn.
struct Bar<'a, 'b> {
    panels: &'a Panels,
    cx: &'a mut PanelContext<'b>,
}

/// A line of a submenu.
struct Entry {
    command: AppCommand,
    label: String,
    tip: Option<String>,
}

impl Bar<'_, '_> {
    /// Shows groups of commands in a menu, and passes on the one that is chosen.
    fn groups(&mut self, ui: &mut Ui, groups: &[Vec<Command>]) {
        let chosen = menu_groups(ui, groups, |command| self.panels.offer(command, self.cx));
        self.cx.pressed(chosen);
    }

    fn submenu(&mut self, ui: &mut Ui, title: &str, entries: Vec<Entry>) {
        ui.add_enabled_ui(!entries.is_empty(), |ui| {
            ui.menu_button(title, |ui| {
                widgets::scrolling_menu(ui, |ui| {
                    for Entry { command, label, tip } in entries {
                        let mut entry = widgets::plain_entry(ui, &label);
                        if let Some(tip) = tip {
                            entry = entry.on_hover_text(tip);
                        }
                        if entry.clicked() {
                            self.cx.command(command);
                        }
                    }
                });
            });
        });
    }

    fn file(&mut self, ui: &mut Ui, tab_menus: &TabMenus) {
        use AppCommand as C;
        let session = self.cx.session;
        self.groups(ui, &[tab_menus.new.into_iter().chain([C::Open.into()]).collect()]);
        let recent = session.recent_files().iter().enumerate().map(|(index, path)| Entry {
            command: C::OpenRecent(index),
            label: file_name(path),
            tip: Some(printable(&path.to_string_lossy())),
        });
        self.submenu(ui, tr!(menu_bar::recent_files), recent.collect());
        let examples = examples::labels().into_iter().enumerate();
        let examples =
            examples.map(|(index, name)| Entry { command: C::OpenExample(index), label: name.to_owned(), tip: None });
        self.submenu(ui, tr!(menu_bar::examples), examples.collect());
        ui.separator();
        self.saves(ui);
        let progress = group([C::ExportProgress, C::ImportProgress]);
        self.groups(ui, &[&tab_menus.file[..], &[progress, group([C::TakeBackLast])]].concat());
        let closed = session.closed().entries().iter().map(|closed| Entry {
            command: C::TakeBack(closed.id),
            label: tr!(menu_bar::closed_entry, game = closed.game.to_string(), reason = closed.reason.to_string()),
            tip: match &closed.save_state {
                Some(save_state) if closed.is_saved() => {
                    Some(tr!(menu_bar::saved_in, file = file_name(&save_state.link.path)))
                }
                Some(_) | None => None,
            },
        });
        self.submenu(ui, tr!(menu_bar::recently_closed), closed.collect());
        ui.separator();
        self.groups(ui, &[group([C::Quit])]);
    }

    /// Shows Save and Save as, each with the name of what it writes. At the peg table, Save as offers the one choice
    /// between the board and the table, and Save follows that choice.
    fn saves(&mut self, ui: &mut Ui) {
        use AppCommand as C;
        let (save, save_as) = match self.cx.session.save_target() {
            None => (tr!(menu_bar::save), tr!(menu_bar::save_as)),
            Some(_) if self.cx.session.undecided_save().is_some() => {
                (tr!(menu_bar::save_undecided), tr!(menu_bar::save_as))
            }
            Some(SaveTarget::Coop) => (tr!(menu_bar::save_list), tr!(menu_bar::save_list_as)),
            Some(SaveTarget::Battle) => (tr!(menu_bar::save_battle), tr!(menu_bar::save_battle_as)),
            Some(SaveTarget::Board) => (tr!(menu_bar::save_board), tr!(menu_bar::save_board_as)),
            Some(SaveTarget::Table) => (tr!(menu_bar::save_table), tr!(menu_bar::save_table_as)),
            Some(SaveTarget::Draft) => (tr!(menu_bar::save_drawing), tr!(menu_bar::save_drawing_as)),
        };
        self.item(ui, C::Save, save);
        if self.panels.allows(C::SaveTableAs.into(), self.cx) {
            ui.menu_button(tr!(menu_bar::save_as_submenu), |ui| {
                self.groups(ui, &[group([C::SaveBoardAs, C::SaveTableAs])])
            });
        } else {
            self.item(ui, C::SaveAs, save_as);
        }
        ui.separator();
    }

    /// Shows a command in a menu under another label than its own.
    fn item(&mut self, ui: &mut Ui, command: AppCommand, label: &str) {
        if widgets::menu_item(ui, command.into(), label, self.panels.offer(command.into(), self.cx)) {
            self.cx.command(command);
        }
    }

    fn edit(&mut self, ui: &mut Ui, tab_menus: &TabMenus) {
        self.groups(ui, &[tab_menus.history.clone(), tab_menus.copy.clone()]);
        if !tab_menus.other_copies.is_empty() {
            ui.menu_button(tr!(menu_bar::other_copies), |ui| {
                self.groups(ui, std::slice::from_ref(&tab_menus.other_copies))
            });
        }
        self.groups(ui, &[group([AppCommand::Paste])]);
    }

    fn view(&mut self, ui: &mut Ui) {
        use AppCommand as C;
        let settings = self.cx.session.settings();
        self.groups(ui, &[group([C::ZoomIn, C::ZoomOut, C::ZoomReset])]);
        ui.separator();
        for theme in [Theme::System, Theme::Dark, Theme::Light] {
            if widgets::radio(ui, settings.theme == theme, C::Theme(theme).describe().label).clicked() {
                self.cx.command(C::Theme(theme));
            }
        }
        ui.menu_button(tr!(menu_bar::looks), |ui| self.looks(ui));
        ui.menu_button(tr!(menu_bar::language), |ui| self.languages(ui));
        ui.separator();
        self.switch(ui, C::ReducedMotion, settings.reduced_motion);
        self.switch(ui, C::Clock, settings.shows_clock);
        ui.separator();
        self.switch(ui, C::Mute, settings.muted);
        let mut volume = if settings.muted { 0 } else { settings.volume_percent };
        if ui
            .add(Slider::new(&mut volume, 0..=100).step_by(5.0).show_value(false).text(tr!(menu_bar::volume)))
            .changed()
        {
            self.cx.set(Setting::VolumePercent(volume));
            self.cx.play(Sound::Landing(0));
        }
    }

    /// Shows each look with a small board that is drawn in it.
    fn looks(&mut self, ui: &mut Ui) {
        for look in Look::ALL {
            let preview = Atom::paint(vec2(72.0, 64.0), move |ui, args| {
                thumbnail_in(look, ui, args.rect, &BoardType::Triangle.position())
            });
            let button =
                Button::selectable(self.cx.session.settings().look == look, (preview, look.to_string(), Atom::grow()));
            if ui.add(button.min_size(vec2(220.0, 0.0))).clicked() {
                self.cx.set(Setting::Look(look));
            }
        }
    }

    /// Shows each language under its own name, so that a player who cannot read the present one can find theirs.
    fn languages(&mut self, ui: &mut Ui) {
        let chosen = self.cx.session.settings().chosen_language();
        let named = Language::all().map(|language| (Some(language), language.during(|| tr!(language::own_name))));
        widgets::scrolling_menu(ui, |ui| {
            for (language, name) in [(None, tr!(menu_bar::system_language))].into_iter().chain(named) {
                if widgets::radio(ui, chosen == language, name).clicked() {
                    self.cx.set(Setting::Language(language));
                }
            }
        });
    }

    /// Shows a checkbox for a command that turns a setting on and off.
    fn switch(&mut self, ui: &mut Ui, command: AppCommand, mut is_on: bool) {
        let description = command.describe();
        if widgets::checkbox(ui, &mut is_on, description.label).on_hover_text(description.tooltip(ui.ctx())).changed() {
            self.cx.command(command);
        }
    }

    /// Shows the four tabs' buttons, centred on `middle` if there is room.
    fn tabs(&mut self, ui: &mut Ui, middle: f32) {
        let width = (ui.available_width() / 4.0 - 4.0).min(96.0);
        ui.add_space((middle - 2.0 * width - ui.cursor().left()).max(0.0));
        for (tab, icon) in
            [(Tab::Home, Icon::House), (Tab::Coop, Icon::Egg), (Tab::Battle, Icon::Sword), (Tab::Pegs, Icon::Pegs)]
        {
            let description = AppCommand::Show(tab).describe();
            let size = if width > 80.0 { TextSize::Title } else { TextSize::Small };
            let label = size.text(description.label);
            let face = (Atom::grow(), if width > 80.0 { icon.atom() } else { Atom::default() }, label, Atom::grow());
            let button = Button::selectable(self.cx.session.settings().tab == tab, face).min_size(vec2(width, 28.0));
            if ui.add(button).on_hover_text(description.tooltip(ui.ctx())).clicked() {
                self.cx.command(AppCommand::Show(tab));
            }
        }
    }
}
