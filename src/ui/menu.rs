//! The menu bar, with the tabs and the state of the file.

use eframe::egui::{Align, Atom, Button, Label, Layout, MenuBar, RichText, Ui, vec2};

use super::command::Command;
use super::desk::{Desk, GamePanel};
use super::files::file_name;
use super::icons::Icon;
use super::theme::palette;
use super::widgets::menu_groups;
use crate::save::examples::EXAMPLES;
use crate::session::{Session, Tab, Theme};
use crate::text::printable;

pub fn is_enabled(command: Command, session: &Session, panel: &dyn GamePanel) -> bool {
    use Command as C;
    match command {
        C::TakeBackLast => !session.closed.is_empty(),
        C::Save | C::SaveAs => panel.subject().can_be_saved(session),
        C::Open | C::OpenRecent(_) | C::OpenExample(_) | C::SaveTable | C::TakeBack(_) => true,
        C::Paste | C::Quit | C::Show(_) | C::Theme(_) | C::ReducedMotion | C::Keys | C::Rules => true,
        C::ZoomIn | C::ZoomOut | C::ZoomReset => true,
        _ => panel.allows(command, session),
    }
}

pub fn show(ui: &mut Ui, desk: &mut Desk, panel: &dyn GamePanel) {
    let mut menus = Menus { session: &desk.session, panel, commands: &mut desk.commands };
    MenuBar::new().ui(ui, |ui| {
        let middle = ui.max_rect().center().x;
        ui.spacing_mut().button_padding.x = 6.0;
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.menu_button("File", |ui| menus.file(ui));
        ui.menu_button("Edit", |ui| {
            menus.groups(ui, &[&[Command::Undo, Command::Redo], &[Command::Copy, Command::Paste]])
        });
        ui.menu_button("Game", |ui| menus.groups(ui, panel.menu()));
        ui.menu_button("View", |ui| menus.view(ui));
        ui.menu_button("Help", |ui| menus.groups(ui, &[&[Command::Rules, Command::Keys]]));
        menus.tabs(ui, middle);
        let (state, detail) = panel.subject().file_state(menus.session);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let label = Label::new(RichText::new(state).small().color(palette(ui).weak)).truncate();
            ui.add(label.show_tooltip_when_elided(false)).on_hover_text(detail);
        });
    });
}

struct Menus<'a> {
    session: &'a Session,
    panel: &'a dyn GamePanel,
    commands: &'a mut Vec<Command>,
}

impl Menus<'_> {
    fn groups(&mut self, ui: &mut Ui, groups: &[&[Command]]) {
        self.commands.extend(menu_groups(ui, groups, |command| is_enabled(command, self.session, self.panel)));
    }

    fn list(&mut self, ui: &mut Ui, title: &str, entries: Vec<(Command, String, Option<String>)>) {
        ui.add_enabled_ui(!entries.is_empty(), |ui| {
            ui.menu_button(title, |ui| {
                for (command, label, tip) in entries {
                    let mut entry = ui.button(label);
                    if let Some(tip) = tip {
                        entry = entry.on_hover_text(tip);
                    }
                    self.commands.extend(entry.clicked().then_some(command));
                }
            });
        });
    }

    fn file(&mut self, ui: &mut Ui) {
        let session = self.session;
        self.groups(ui, &[&[Command::New, Command::Open]]);
        let recent = session.recent_files.iter().enumerate().map(|(index, path)| {
            (Command::OpenRecent(index), file_name(path), Some(printable(&path.to_string_lossy())))
        });
        self.list(ui, "Recent files", recent.collect());
        let examples = EXAMPLES.iter().enumerate();
        self.list(
            ui,
            "Examples",
            examples.map(|(index, (name, _))| (Command::OpenExample(index), (*name).to_owned(), None)).collect(),
        );
        self.groups(ui, &[&[], &[Command::Save, Command::SaveAs, Command::SaveTable], &[Command::TakeBackLast]]);
        let closed = session
            .closed
            .iter()
            .map(|closed| (Command::TakeBack(closed.id), format!("{} ({})", closed.document, closed.reason), None));
        self.list(ui, "Recently closed", closed.collect());
        self.groups(ui, &[&[], &[Command::Quit]]);
    }

    fn view(&mut self, ui: &mut Ui) {
        let settings = &self.session.settings;
        let tabs = [Tab::Coop, Tab::Battle, Tab::Pegs].map(Command::Show);
        self.groups(ui, &[&tabs, &[Command::ZoomIn, Command::ZoomOut, Command::ZoomReset], &[]]);
        for theme in [Theme::System, Theme::Dark, Theme::Light] {
            let command = Command::Theme(theme);
            self.commands.extend(ui.radio(settings.theme == theme, command.label()).clicked().then_some(command));
        }
        ui.separator();
        let (label, tip) = Command::ReducedMotion.words();
        let changed = ui.checkbox(&mut settings.reduced_motion.clone(), label).on_hover_text(tip).changed();
        self.commands.extend(changed.then_some(Command::ReducedMotion));
    }

    fn tabs(&mut self, ui: &mut Ui, middle: f32) {
        let width = (ui.available_width() / 3.0 - 4.0).min(96.0);
        ui.add_space((middle - 1.5 * width - ui.cursor().left()).max(0.0));
        for (tab, icon) in [(Tab::Coop, Icon::Egg), (Tab::Battle, Icon::Sword), (Tab::Pegs, Icon::Pegs)] {
            let command = Command::Show(tab);
            let label = RichText::new(command.label()).size(if width > 80.0 { 16.0 } else { 12.5 });
            let face = (Atom::grow(), if width > 80.0 { icon.atom() } else { Atom::default() }, label, Atom::grow());
            let button = Button::selectable(self.session.settings.tab == tab, face).min_size(vec2(width, 28.0));
            self.commands.extend(ui.add(button).on_hover_text(command.tooltip(ui.ctx())).clicked().then_some(command));
        }
    }
}
