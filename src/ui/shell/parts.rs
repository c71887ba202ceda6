//! The parts of the window: how they are laid out, and which of them gets a drop, a shortcut or a command.

use std::path::PathBuf;

use eframe::egui::{self, CentralPanel, Context, Frame, Panel, ScrollArea, Ui, ViewportCommand};

use super::about::About;
use super::closed_games::ClosedQuestions;
use super::files::Files;
use super::help::Help;
use super::menu;
use super::notices::Notices;
use super::panels::Panels;
use super::quit::Quit;
use crate::platform::desktop::Drops;
use crate::save::autosave::Autosaver;
use crate::session::{Board, ClosedContent, Place, SaveTarget, Session, SessionAction, Setting, Settings, Tab, WayIn};
use crate::ui::commands::shortcuts::{KeyQueue, Shortcut};
use crate::ui::commands::{AppCommand, Command, group};
use crate::ui::context::PanelContext;
use crate::ui::peg::PegPanel;
use crate::ui::style::theme;
use crate::ui::{announcer, board};
use crate::words::tr;

/// The parts of the window. None of them can change the session.
pub struct Parts {
    pub panels: Panels,
    pub notices: Notices,
    pub files: Files,
    drops: Drops,
    pub keys: KeyQueue,
    help: Help,
    pub autosaver: Autosaver,
    pub closed_questions: ClosedQuestions,
    pub quit: Quit,
    data_folder: Option<PathBuf>,
}

impl Parts {
    pub fn new(
        ctx: &Context,
        session: &Session,
        files: Files,
        autosaver: Autosaver,
        data_folder: Option<PathBuf>,
    ) -> Self {
        Self {
            panels: Panels::new(session),
            notices: Notices::new(ctx),
            files,
            drops: Drops::default(),
            keys: KeyQueue::default(),
            help: Help::default(),
            autosaver,
            closed_questions: ClosedQuestions::new(Vec::new()),
            quit: Quit::new(ctx),
            data_folder,
        }
    }

    pub fn take_drops(&mut self, cx: &mut PanelContext) {
        let (dropped, pointer) = self.drops.take(cx.egui);
        // A drop replaces only a board that it is known to have landed on.
        let mut place = pointer.and_then(|pointer| self.panels.pegs.board_at(pointer, cx.session)).map(Place::Over);
        for path in dropped {
            self.files.open_path(path, place.take());
        }
    }

    /// Asks for what the next shortcut of this frame stands for, and says whether there was one.
    pub fn take_shortcut(&mut self, cx: &mut PanelContext) -> bool {
        if !cx.has_keyboard() {
            self.keys.pass_all(cx.egui);
            return false;
        }
        let tab = cx.session.settings().tab;
        let menus = self.panels.get(tab).menus(cx.session);
        let commands = [group(AppCommand::WITH_KEYS.iter().copied()), menus.all()].concat();
        match self.keys.next(cx.egui, &commands, |command| self.panels.allows(command, cx)) {
            None => return false,
            Some(Shortcut::Command(command)) => cx.command(command),
            Some(Shortcut::Copy) => cx.pressed(menus.copy.first().copied()),
            Some(Shortcut::Paste(text)) => {
                if !self.panels.get_mut(tab).paste(&text, cx) {
                    // A bare grid that is pasted into the editor leaves the drawing its name.
                    let title = match (cx.session.place_for_board(), cx.session.draft()) {
                        (Place::Editor, Some(draft)) => &draft.name,
                        _ => Board::PASTED,
                    };
                    self.files.open_text(text, title, cx.session.place_for_board());
                }
            }
        }
        true
    }

    pub fn apply(&mut self, command: Command, cx: &mut PanelContext) {
        // An earlier command of the same frame may have changed what is allowed.
        if !self.panels.allows(command, cx) {
            return;
        }
        match command {
            Command::App(command) => self.apply_in_any_tab(command, cx),
            Command::Coop(command) => self.panels.coop.apply(command, cx),
            Command::Battle(command) => self.panels.battle.apply(command, cx),
            Command::Peg(command) => self.panels.pegs.apply(command, cx),
            Command::Editor(command) => PegPanel::apply_in_editor(command, cx),
        }
    }

    fn apply_in_any_tab(&mut self, command: AppCommand, cx: &mut PanelContext) {
        const ZOOM_STEP: u16 = 10;
        let session = cx.session;
        let settings = session.settings();
        let place = session.place_for_board();
        let target = session.save_target();
        match command {
            AppCommand::Open => self.files.ask_to_open(place, cx),
            AppCommand::OpenRecent(index) => {
                if let Some(path) = session.recent_files().get(index) {
                    self.files.open_path(path.clone(), Some(place));
                }
            }
            AppCommand::OpenExample(index) => self.files.open_example(index, place),
            AppCommand::Save | AppCommand::SaveAs => match target {
                Some(_) if let Some(likelier) = session.undecided_save() => self.files.ask_what_to_save(likelier),
                Some(target) if command == AppCommand::Save => self.files.save(target, cx),
                Some(target) => self.files.save_as(target, cx),
                None => {}
            },
            AppCommand::SaveBoard => self.files.save(SaveTarget::Board, cx),
            AppCommand::SaveTable => self.files.save(SaveTarget::Table, cx),
            AppCommand::TakeBackLast => {
                cx.pressed(session.closed().entries().first().map(|closed| AppCommand::TakeBack(closed.id)))
            }
            AppCommand::TakeBack(entry) => match session.closed().get(entry).map(|closed| (closed, &closed.game)) {
                Some((closed, ClosedContent::Stored { path, .. })) => self.files.take_back(closed, path.clone()),
                Some((_, ClosedContent::Loaded(_))) | None => cx.act(SessionAction::TakeBack(entry)),
            },
            AppCommand::OwnChooser => self.files.show_own_chooser(session),
            AppCommand::Paste => cx.egui.send_viewport_cmd(ViewportCommand::RequestPaste),
            AppCommand::Quit => self.quit.request(&mut self.autosaver, cx),
            AppCommand::Show(tab) => {
                if tab != settings.tab {
                    self.panels.battle.show_dashboard(session);
                }
                cx.act(SessionAction::GoTo(WayIn::Tab(tab)));
            }
            AppCommand::Analysis => cx.set(Setting::Analysis(!settings.analysis)),
            AppCommand::ExportProgress => self.files.export_progress(cx),
            AppCommand::StartAfresh => self.files.ask_to_start_afresh(),
            AppCommand::ImportProgress => self.files.ask_to_import_progress(cx),
            AppCommand::SaveBoardAs => self.files.save_as(SaveTarget::Board, cx),
            AppCommand::SaveTableAs => self.files.save_as(SaveTarget::Table, cx),
            AppCommand::Theme(theme) => cx.set(Setting::Theme(theme)),
            AppCommand::ZoomIn => cx.set(Setting::ZoomPercent(settings.zoom_percent.saturating_add(ZOOM_STEP))),
            AppCommand::ZoomOut => cx.set(Setting::ZoomPercent(settings.zoom_percent.saturating_sub(ZOOM_STEP))),
            AppCommand::ZoomReset => cx.set(Setting::ZoomPercent(Settings::default().zoom_percent)),
            AppCommand::ReducedMotion => cx.set(Setting::ReducedMotion(!settings.reduced_motion)),
            AppCommand::Clock => cx.set(Setting::ShowsClock(!settings.shows_clock)),
            AppCommand::Mute => {
                cx.set(Setting::Muted(!settings.muted));
                cx.say(if settings.muted { tr!(notice_line::sound_on) } else { tr!(notice_line::sound_off) });
            }
            AppCommand::Keys => self.help = Help::keys(self.panels.get(settings.tab), session),
            AppCommand::Rules => self.help = Help::rules(settings.tab),
            AppCommand::About => self.help = Help::About(About::new(self.data_folder.as_deref())),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        board::use_look(ui.ctx(), cx.session.settings().look);
        let palette = theme::palette(ui);
        let tab = cx.session.settings().tab;
        let bar = Frame::new().fill(palette.card).inner_margin(egui::Margin::symmetric(10, 5));
        Panel::top("menu").frame(bar).show(ui, |ui| {
            announcer::status(ui.ctx(), AppCommand::Show(tab).describe().tip);
            menu::show(ui, &self.panels, self.autosaver.is_working(), cx);
            let how_to_play = self.panels.get(tab).how_to_play(cx.session);
            let waiting = self.files.waiting_notice();
            cx.pressed(self.notices.show(ui, how_to_play, tab != Tab::Home, waiting, self.autosaver.failure()));
        });
        CentralPanel::no_frame().frame(Frame::new().fill(palette.backdrop)).show(ui, |ui| {
            // Zoomed in, a small window has fewer points than the layout needs, so the tab scrolls.
            let room = ui.available_size();
            let least = theme::SMALLEST_TAB;
            let scroll = ScrollArea::new([room.x < least.x, room.y < least.y]).id_salt("tab").auto_shrink(false);
            scroll.show(ui, |ui| {
                let rect = egui::Rect::from_min_size(ui.cursor().min, room.max(least));
                ui.advance_cursor_after_rect(rect);
                self.panels.get_mut(tab).show(ui, rect.shrink(theme::GAP), cx);
            });
        });
        self.files.show(cx);
        self.help.show(cx.egui);
        self.closed_questions.show(cx);
        self.quit.show(&self.autosaver, cx.egui);
    }
}
