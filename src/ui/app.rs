//! The frame: gathers input, shows the open tab, and applies the commands that come back.

use std::path::PathBuf;

use eframe::egui::{self, CentralPanel, Context, Event, Frame, Panel, ScrollArea, Ui, ViewportCommand};

use super::autosaver::Autosaver;
use super::battle::BattlePanel;
use super::command::{self, Command};
use super::coop::CoopPanel;
use super::desk::{Desk, GamePanel};
use super::files::{Files, Subject};
use super::help::Help;
use super::peg::PegPanel;
use super::{menu, theme};
use crate::session::{Place, Session, Settings, Tab};

/// How the window is started.
#[derive(Default)]
pub struct Options {
    /// Where the autosave lives. Without it nothing is kept.
    pub data_folder: Option<PathBuf>,
    /// Whether to try the system's file dialogs before the window's own chooser.
    pub native_dialogs: bool,
    /// Files to open.
    pub files: Vec<PathBuf>,
}

/// The whole window.
pub struct App {
    desk: Desk,
    panels: Panels,
    files: Files,
    /// Each with the time of its drop.
    dropped: Vec<(PathBuf, f64)>,
    help: Help,
    autosaver: Autosaver,
}

#[derive(Default)]
struct Panels {
    coop: CoopPanel,
    battle: BattlePanel,
    pegs: PegPanel,
}

impl Panels {
    fn of(&mut self, tab: Tab) -> &mut dyn GamePanel {
        match tab {
            Tab::Coop => &mut self.coop,
            Tab::Battle => &mut self.battle,
            Tab::Pegs => &mut self.pegs,
        }
    }
}

impl App {
    pub fn new(ctx: &Context, options: Options) -> Self {
        theme::install(ctx);
        let mut desk = Desk::new(ctx);
        let autosaver = Autosaver::resume(options.data_folder.as_deref(), &mut desk);
        theme::follow(ctx, &desk.session.settings);
        let mut files = Files::new(options.native_dialogs);
        options.files.into_iter().for_each(|path| files.open_path(path, None));
        Self { desk, panels: Panels::default(), files, dropped: Vec::new(), help: Help::default(), autosaver }
    }

    pub fn session(&self) -> &Session {
        &self.desk.session
    }

    pub fn session_mut(&mut self) -> &mut Session {
        &mut self.desk.session
    }

    /// Whether no background work is under way or waiting.
    pub fn is_idle(&self) -> bool {
        self.desk.workers.is_idle() && self.files.is_idle() && self.autosaver.is_idle(&self.desk.session)
    }

    /// Runs `work` as the solver and the simulations are run, to test what a fault in one does.
    pub fn run_job(&self, work: impl FnOnce() + Send + 'static) {
        self.desk.workers.spawn("a test", |_| work()).join();
    }

    /// The board under the pointer, or else the focused one.
    fn place(&self, pointer: Option<egui::Pos2>) -> Place {
        let pointed = pointer.filter(|_| self.desk.session.settings.tab == Tab::Pegs);
        let pointed = pointed.and_then(|pointer| self.panels.pegs.board_at(pointer));
        Place::Over(pointed.unwrap_or(self.desk.session.table.focused().id()))
    }

    /// Some systems tell where the pointer is only just after a drop, so a drop waits a moment for that.
    fn take_drops(&mut self, ctx: &Context) {
        const WAIT: f64 = 0.25;
        let (files, pointer) = ctx.input(|input| {
            let moved = input.events.iter().any(|event| matches!(event, Event::PointerMoved(_)));
            (input.raw.dropped_files.clone(), input.pointer.latest_pos().filter(|_| moved))
        });
        let now = self.desk.now();
        self.dropped.extend(files.iter().map(|file| (file.path().to_owned(), now)));
        match self.dropped.first() {
            Some(&(_, at)) if pointer.is_none() && now < at + WAIT => ctx.request_repaint(),
            _ => {
                for (index, (path, _)) in std::mem::take(&mut self.dropped).into_iter().enumerate() {
                    self.files.open_path(path, (index == 0).then(|| self.place(pointer)));
                }
            }
        }
    }

    fn read_input(&mut self, ctx: &Context) {
        self.take_drops(ctx);
        if !self.desk.has_keyboard() {
            return;
        }
        let typing = ctx.text_edit_focused();
        let tab = self.desk.session.settings.tab;
        let panel = self.panels.of(tab);
        let session = &self.desk.session;
        let pressed = command::pressed(ctx, typing, |command| menu::is_enabled(command, session, panel));
        self.desk.commands.extend(pressed);
        let clipboard = |event: &&Event| !typing && matches!(event, Event::Copy | Event::Paste(_));
        for event in ctx.input(|input| input.events.iter().filter(clipboard).cloned().collect::<Vec<_>>()) {
            match event {
                Event::Paste(text) if !self.panels.of(tab).paste(&text, &mut self.desk) => {
                    self.files.open_text(text, "Pasted board", self.place(None));
                }
                Event::Copy => self.desk.commands.push(Command::Copy),
                _ => {}
            }
        }
    }

    fn apply(&mut self, command: Command) {
        const ZOOM_STEP: u16 = 10;
        let place = self.place(None);
        let desk = &mut self.desk;
        let settings = &mut desk.session.settings;
        let (least, most) = Settings::ZOOM_PERCENT.into_inner();
        let panel = self.panels.of(settings.tab);
        match command {
            Command::Open => self.files.ask_to_open(place, desk),
            Command::OpenRecent(index) => {
                if let Some(path) = desk.session.recent_files.get(index) {
                    self.files.open_path(path.clone(), Some(place));
                }
            }
            Command::OpenExample(index) => self.files.open_example(index, place),
            Command::Save => self.files.save(panel.subject(), desk),
            Command::SaveAs => self.files.save_as(panel.subject(), desk),
            Command::SaveTable => self.files.save_as(Subject::Table, desk),
            Command::TakeBackLast => desk.take_back(desk.session.closed.first().map(|closed| closed.id)),
            Command::TakeBack(id) => desk.take_back(Some(id)),
            Command::Paste => desk.ctx.send_viewport_cmd(ViewportCommand::RequestPaste),
            Command::Quit => desk.ctx.send_viewport_cmd(ViewportCommand::Close),
            Command::Show(tab) => {
                settings.tab = tab;
                desk.notices.hush();
            }
            Command::Theme(theme) => settings.theme = theme,
            Command::ZoomIn => settings.zoom_percent = settings.zoom_percent.saturating_add(ZOOM_STEP).min(most),
            Command::ZoomOut => settings.zoom_percent = settings.zoom_percent.saturating_sub(ZOOM_STEP).max(least),
            Command::ZoomReset => settings.zoom_percent = Settings::default().zoom_percent,
            Command::ReducedMotion => settings.reduced_motion = !settings.reduced_motion,
            Command::Keys => self.help = Help::Keys,
            Command::Rules => self.help = Help::Rules(settings.tab),
            _ => panel.apply(command, desk),
        }
    }

    fn show_tab(&mut self, ui: &mut Ui) {
        // Zoomed in, a small window has fewer points than the layout needs, so the tab scrolls.
        let (room, least) = (ui.available_size(), theme::SMALLEST_TAB);
        let panel = self.panels.of(self.desk.session.settings.tab);
        let scroll = ScrollArea::new([room.x < least.x, room.y < least.y]).id_salt("tab").auto_shrink(false);
        scroll.show(ui, |ui| {
            let rect = egui::Rect::from_min_size(ui.cursor().min, room.max(least));
            ui.advance_cursor_after_rect(rect);
            panel.show(ui, rect.shrink(theme::GAP), &mut self.desk);
        });
    }

    /// Nothing that was asked for, and no game, is left unwritten.
    fn finish(&mut self) {
        self.files.finish(&mut self.desk);
        self.autosaver.finish(&self.desk.session);
    }
}

impl eframe::App for App {
    /// This runs even while the window is hidden.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.files.tick(&mut self.desk);
        self.autosaver.tick(&mut self.desk);
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let ctx = ui.ctx().clone();
        let palette = theme::palette(ui);
        self.desk.report_faults();
        self.read_input(&ctx);
        let bar = Frame::new().fill(palette.card).inner_margin(egui::Margin::symmetric(10, 5));
        Panel::top("menu").frame(bar).show(ui, |ui| {
            let panel = self.panels.of(self.desk.session.settings.tab);
            menu::show(ui, &mut self.desk, panel);
            self.desk.notices.show(ui, panel.how_to_play(), &mut self.desk.commands);
        });
        CentralPanel::no_frame().frame(Frame::new().fill(palette.backdrop)).show(ui, |ui| self.show_tab(ui));
        self.files.show(&mut self.desk);
        self.help.show(&ctx);

        for command in std::mem::take(&mut self.desk.commands) {
            self.apply(command);
            ctx.request_repaint();
        }
        theme::follow(&ctx, &self.desk.session.settings);
        self.files.tick(&mut self.desk);
        self.autosaver.tick(&mut self.desk);
    }

    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.finish();
    }
}

/// A fault in the window itself unwinds through here.
impl Drop for App {
    fn drop(&mut self) {
        self.finish();
    }
}
