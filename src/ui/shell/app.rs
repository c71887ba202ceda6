//! The frame: gathers input, shows the open tab, and carries out the requests that come back.

use std::path::PathBuf;
use std::time::Instant;

use eframe::egui::{self, Context, Ui};
use jiff::civil::Date;

use super::closed_games::ClosedQuestions;
use super::files::Files;
use super::narration;
use super::notices::Screen;
use super::panels::Panels;
use super::parts::Parts;
use super::stopwatch::Stopwatch;
use crate::analysis::Analysis;
use crate::platform::console::print_error;
use crate::platform::desktop::{PlacementKeeper, QuitSignal, Requests};
use crate::platform::dialogs::FileDialogs;
use crate::platform::sound::{Sound, Speaker};
use crate::platform::threads::Workers;
use crate::platform::{clock, desktop};
use crate::save::autosave::{Autosaver, Need};
use crate::save::queue::FileQueue;
use crate::session::{GameId, Open, Session, SessionAction, Tab};
use crate::ui::announcer;
use crate::ui::battle::BattlePanel;
use crate::ui::context::{PanelContext, Request};
use crate::ui::style::theme;
use crate::words::Language;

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
        let parts = Parts::new(ctx, &session, files, autosaver, options.data_folder);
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
