//! The frame: gathers input, shows the open tab, and carries out the requests that come back.

use std::path::PathBuf;
use std::time::Instant;

use eframe::egui::{self, CentralPanel, Context, Frame, Panel, ScrollArea, Ui, ViewportCommand};
use jiff::civil::Date;

use super::about::About;
use super::closed_games::ClosedQuestions;
use super::files::Files;
use super::help::Help;
use super::notices::{Notices, Screen};
use super::panels::Panels;
use super::quit::Quit;
use super::stopwatch::Stopwatch;
use super::{menu, narration};
use crate::analysis::Analysis;
use crate::platform::console::print_error;
use crate::platform::desktop::{Drops, PlacementKeeper, QuitSignal, Requests};
use crate::platform::dialogs::FileDialogs;
use crate::platform::sound::{Sound, Speaker};
use crate::platform::threads::Workers;
use crate::platform::{clock, desktop};
use crate::save::autosave::{Autosaver, Need};
use crate::save::queue::FileQueue;
use crate::session::{
    Board, ClosedContent, GameId, Open, Place, SaveTarget, Session, SessionAction, Setting, Settings, Tab, WayIn,
};
use crate::ui::battle::BattlePanel;
use crate::ui::commands::shortcuts::{KeyQueue, Shortcut};
use crate::ui::commands::{AppCommand, Command, group};
use crate::ui::context::{PanelContext, Request};
use crate::ui::peg::PegPanel;
use crate::ui::style::theme;
use crate::ui::{announcer, board};
use crate::words::{Language, tr};

/// How the window is started.
#[derive(Default)]
pub struct Options {
    /// Where the autosave lives, which no save may write over.
    pub data_folder: Option<PathBuf>,
    /// The date, for those who cannot wait for it. Without it, the clock is asked.
    pub today: Option<Date>,
    /// The folder for a player who has no file yet, and for progress that is set aside.
    pub documents: PathBuf,
    /// Files to open.
    pub files: Vec<PathBuf>,
    /// The language for a player who has chosen none.
    pub system_language: Language,
}

/// The whole window.
pub struct App {
    egui: Context,
    session: Session,
    analysis: Analysis,
    workers: Workers,
    parts: Parts,
    stopwatch: Stopwatch,
    system_language: Language,
    /// The language of the words that the panels and the analysis keep.
    language: Language,
    /// The date that takes the place of the clock's.
    pub fixed_date: Option<Date>,
    /// Only a real window has one that can be heard.
    pub speaker: Speaker,
    /// Only a real window has one.
    pub placement: Option<PlacementKeeper>,
    /// What later starts of the program hand over. Only a real window listens for them.
    pub later_starts: Option<Requests>,
}

/// The parts of the window. None of them can change the session.
struct Parts {
    panels: Panels,
    notices: Notices,
    files: Files,
    drops: Drops,
    keys: KeyQueue,
    help: Help,
    autosaver: Autosaver,
    closed_questions: ClosedQuestions,
    quit: Quit,
    data_folder: Option<PathBuf>,
}

impl App {
    /// Sets up the window for `session`, which `autosaver` keeps.
    pub fn new(ctx: &Context, session: Session, autosaver: Autosaver, workers: &Workers, options: Options) -> Self {
        let language = session.settings().chosen_language().unwrap_or(options.system_language);
        language.put_to_use();
        theme::install(ctx);
        theme::follow(ctx, session.settings());
        let mut files = Files::new(FileQueue::new(options.data_folder.clone(), workers), options.documents);
        for path in options.files {
            files.open_path(path, None);
        }
        let parts = Parts {
            panels: Panels::new(&session),
            notices: Notices::new(ctx),
            files,
            drops: Drops::default(),
            keys: KeyQueue::default(),
            help: Help::default(),
            autosaver,
            closed_questions: ClosedQuestions::new(Vec::new()),
            quit: Quit::new(ctx),
            data_folder: options.data_folder,
        };
        let analysis = Analysis::new(workers);
        Self {
            egui: ctx.clone(),
            session,
            analysis,
            workers: workers.clone(),
            parts,
            stopwatch: Stopwatch::default(),
            system_language: options.system_language,
            language,
            fixed_date: options.today,
            speaker: Speaker::default(),
            placement: None,
            later_starts: None,
        }
    }

    /// Tells the player what the start has found in the data folder, and offers the games that other windows left.
    pub fn tell_of_data_folder(&mut self, notices: Vec<String>, adopted: Vec<GameId>) {
        for notice in notices {
            self.parts.notices.warn(notice);
        }
        self.parts.closed_questions = ClosedQuestions::new(adopted);
    }

    /// Has files chosen in the system's dialogs, and not in Parlour's own chooser.
    pub fn use_dialogs(&mut self, dialogs: FileDialogs) {
        self.parts.files.dialogs = Some(dialogs);
    }

    /// Everything that is open.
    pub fn session(&self) -> &Session {
        &self.session
    }

    /// The threads that do the window's background work.
    pub fn workers(&self) -> &Workers {
        &self.workers
    }

    /// A handle by which another thread can ask the window to quit.
    pub fn quit_signal(&self) -> &QuitSignal {
        &self.parts.quit.signal
    }

    /// Whether no file is being read or written.
    pub fn files_are_idle(&self) -> bool {
        self.parts.files.queue.is_idle()
    }

    /// Whether no background work is under way or waiting.
    pub fn is_idle(&self) -> bool {
        self.workers.is_idle() && self.files_are_idle() && self.parts.autosaver.is_idle(&self.session)
    }

    /// Lets the parts read the session, and then carries out what they have asked for, in order.
    fn run<T>(&mut self, work: impl FnOnce(&mut Parts, &mut PanelContext) -> T) -> T {
        let Self { egui, session, analysis, parts, stopwatch, .. } = self;
        let mut cx = PanelContext { egui, session, analysis, stopwatch, requests: Vec::new() };
        let result = work(parts, &mut cx);
        for request in cx.requests {
            self.carry_out(request);
            self.egui.request_repaint();
        }
        result
    }

    fn carry_out(&mut self, request: Request) {
        match request {
            Request::Command(command) => self.run(|parts, cx| parts.apply(command, cx)),
            Request::Act(action) => self.act(action),
            Request::Export(export) => self.run(|parts, cx| parts.files.export(export, cx)),
            Request::Print(booklet) => self.parts.files.print(booklet),
            Request::Play(cue) => self.speaker.play(cue, self.session.settings().loudness()),
            Request::Offer(remark, offer) => self.parts.notices.say(remark, offer),
            Request::Say(remark) => self.parts.notices.say(remark, None),
            Request::Tell(remark) => self.parts.notices.tell(remark),
            Request::SayFirst(remark) => self.parts.notices.say_first(remark),
            Request::ShowError(text) => self.parts.notices.show_error(text),
            Request::ClearError => self.parts.notices.clear_error(),
            Request::Warn(warning) => self.parts.notices.warn(warning),
        }
    }

    /// The one place where the window changes the session.
    pub fn act(&mut self, action: SessionAction) {
        // The action may end the puzzle or put it away, so its time must be entered first.
        self.enter_time();
        let before = Screen::of(&self.session);
        let applied = self.session.apply(action);
        if Screen::of(&self.session) != before {
            self.parts.notices.clear_for_another_game();
        }
        match applied {
            Ok(events) => self.run(|parts, cx| {
                for event in events {
                    narration::announce(cx.egui, event, cx.session);
                    parts.notices.follow(event, cx.session);
                    parts.panels.follow(event, cx);
                }
            }),
            Err(refusal) => {
                self.parts.notices.refuse(&refusal);
                self.speaker.play(Sound::Refusal.into(), self.session.settings().loudness());
            }
        }
        self.follow_clocks();
    }

    fn enter_time(&mut self) {
        if let Some(lap) = self.stopwatch.lap(Instant::now()) {
            self.session.apply(lap).ok();
        }
    }

    /// Puts the language of the settings to use. After a change, whatever keeps words starts afresh.
    fn follow_language(&mut self) {
        let language = self.session.settings().chosen_language().unwrap_or(self.system_language);
        language.put_to_use();
        if language != self.language {
            self.language = language;
            self.parts.panels = Panels::new(&self.session);
            self.analysis = Analysis::new(&self.workers);
            self.parts.notices.clear_remark();
        }
    }

    /// Tells the session of a new day, and times the puzzle for as long as the window has the focus and no dialog covers it.
    fn follow_clocks(&mut self) {
        let today = self.fixed_date.unwrap_or_else(clock::today);
        let is_attended = self.egui.input(|input| {
            let viewport = input.viewport();
            input.focused && viewport.focused != Some(false) && viewport.minimized != Some(true)
        });
        let is_covered = self.egui.memory(|memory| memory.top_modal_layer().is_some());
        self.speaker.note_focus(is_attended);
        let timed = if is_attended && !is_covered { self.session.timed_board().map(Open::id) } else { None };
        for note in [SessionAction::NoteDate(today)].into_iter().chain(self.stopwatch.follow(timed, Instant::now())) {
            self.session.apply(note).ok();
        }
    }

    /// Keeps the analysis at work on the games that are on screen, and enters what it has found in the records.
    fn update_analysis(&mut self) {
        if BattlePanel::shows_outlook(&self.session) {
            self.analysis.outlook.update(self.session.battle());
        } else {
            self.analysis.outlook.pause();
        }
        if self.session.settings().tab != Tab::Pegs {
            return;
        }
        let Some(focused) = self.session.board_in_view() else { return self.analysis.pegs.pause() };
        let interest = |board| self.parts.panels.pegs.interest(board, &self.session);
        self.analysis.pegs.update(self.session.boards_in_view(), focused, self.session.records(), interest);
        for note in self.analysis.pegs.take_notes() {
            self.act(note);
        }
    }

    /// Comes to the front for each later start of the program, and opens its files.
    fn answer_later_starts(&mut self) {
        // A window that is closing leaves a request unanswered, so that the later start opens its own.
        if self.parts.quit.is_leaving() {
            return;
        }
        for files in self.later_starts.iter().flat_map(Requests::accept) {
            desktop::raise(&self.egui);
            for path in files {
                self.parts.files.open_path(path, None);
            }
        }
    }

    fn keep_files(&mut self) {
        self.run(|parts, cx| parts.files.tick(cx));
        match self.parts.autosaver.tick(&self.session) {
            Need::Nothing => {}
            Need::TickIn(time) => self.egui.request_repaint_after(time),
            Need::TakeOver(action, notices) => {
                self.act(*action);
                notices.into_iter().for_each(|notice| self.parts.notices.warn(notice));
            }
        }
    }

    /// Nothing that was asked for, and no game, is left unwritten.
    fn finish(&mut self) {
        self.enter_time();
        self.run(|parts, cx| parts.files.finish(cx));
        self.parts.autosaver.flush(&self.session);
        // This also lets go of the folder.
        if let Some(failure) = std::mem::replace(&mut self.parts.autosaver, Autosaver::off(&self.workers)).failure() {
            print_error(failure);
        }
    }
}

impl Parts {
    fn take_drops(&mut self, cx: &mut PanelContext) {
        let (dropped, pointer) = self.drops.take(cx.egui);
        // A drop replaces only a board that it is known to have landed on.
        let mut place = pointer.and_then(|pointer| self.panels.pegs.board_at(pointer, cx.session)).map(Place::Over);
        for path in dropped {
            self.files.open_path(path, place.take());
        }
    }

    /// Asks for what the next shortcut of this frame stands for, and says whether there was one.
    fn take_shortcut(&mut self, cx: &mut PanelContext) -> bool {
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

    fn apply(&mut self, command: Command, cx: &mut PanelContext) {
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
            AppCommand::Show(tab) => cx.act(SessionAction::GoTo(WayIn::Tab(tab))),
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

    fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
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

impl eframe::App for App {
    /// This runs even while the window is hidden.
    fn logic(&mut self, _: &Context, _: &mut eframe::Frame) {
        self.follow_language();
        self.follow_clocks();
        self.keep_files();
        self.run(|parts, cx| parts.quit.tick(&mut parts.autosaver, cx));
        self.answer_later_starts();
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        for fault in self.workers.take_faults() {
            self.parts.notices.warn(fault);
        }
        desktop::end_call_for_attention(&self.egui);
        self.run(Parts::take_drops);
        self.parts.keys.gather(&self.egui);
        while self.run(Parts::take_shortcut) {}
        self.update_analysis();
        self.run(|parts, cx| parts.panels.get_mut(cx.session.settings().tab).update(cx));
        self.update_analysis();
        self.run(|parts, cx| parts.show(ui, cx));
        self.analysis.end_frame();
        self.parts.files.queue.end_frame();
        self.egui.accesskit_node_builder(egui::accesskit_root_id(), |window| window.set_label("Parlour"));
        announcer::speak(&self.egui);
        if let Some(placement) = &mut self.placement {
            placement.tick(&self.egui);
        }
        theme::follow(&self.egui, self.session.settings());
        self.keep_files();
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
