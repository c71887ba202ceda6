//! Opening and saving: asks where, queues the work, and applies what comes of it.

mod chooser;
mod names;
mod native;
mod purpose;
mod symbols;
mod task;

use std::collections::VecDeque;
use std::io::Write;
use std::path::{Path, PathBuf};

use eframe::egui::{Label, vec2};

use self::chooser::Chooser;
pub use self::names::{file_name, file_state};
use self::native::Answer;
use self::purpose::Purpose;
use self::symbols::SymbolQuestion;
use self::task::{Done, Source, Task};
use super::context::{PanelContext, Request};
use super::widgets::{Reply, dialog};
use crate::jobs::Job;
use crate::save::examples::EXAMPLES;
use crate::session::{CloseReason, Document, Place, SaveTarget, SessionAction, Snapshot};

/// Something that waits for the player.
enum Question {
    Chooser(Purpose, Box<Chooser>),
    Replace(PathBuf, Snapshot),
    Symbols(Box<SymbolQuestion>),
}

pub struct Files {
    use_native: bool,
    native: Option<(Purpose, Job<Answer>)>,
    questions: VecDeque<Question>,
    /// Run one at a time, so that two saves of one file land in order.
    tasks: VecDeque<Task>,
    running: Option<Job<Done>>,
}

impl Files {
    pub fn new(use_native: bool) -> Self {
        Self { use_native, native: None, questions: VecDeque::new(), tasks: VecDeque::new(), running: None }
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty() && self.running.is_none()
    }

    /// Without a `place`, a board goes beside the others.
    pub fn open_path(&mut self, path: PathBuf, place: Option<Place>) {
        self.tasks.push_back(Task::Read(Source::File(path), place));
    }

    pub fn open_text(&mut self, text: String, title: &str, place: Place) {
        self.tasks.push_back(Task::Read(Source::Text { text, title: title.to_owned() }, Some(place)));
    }

    pub fn open_example(&mut self, index: usize, place: Place) {
        if let Some((title, text)) = EXAMPLES.get(index) {
            self.open_text((*text).to_owned(), title, place);
        }
    }

    pub fn ask_to_open(&mut self, place: Place, cx: &mut PanelContext) {
        self.ask(Purpose::Open(place), cx);
    }

    pub fn save(&mut self, target: SaveTarget, cx: &mut PanelContext) {
        let snapshot = target.snapshot(cx.session);
        match snapshot.file.clone() {
            Some(path) => self.tasks.push_back(Task::Write { path, snapshot, may_replace: true }),
            None => self.ask(Purpose::Save(snapshot), cx),
        }
    }

    pub fn save_as(&mut self, target: SaveTarget, cx: &mut PanelContext) {
        self.ask(Purpose::Save(target.snapshot(cx.session)), cx);
    }

    fn ask(&mut self, purpose: Purpose, cx: &mut PanelContext) {
        if self.native.is_some() {
            return cx.say("A file dialog is already open.");
        }
        let own_file = match &purpose {
            Purpose::Save(snapshot) => snapshot.file.as_ref(),
            Purpose::Open(_) => None,
        };
        let last = own_file.or(cx.session.recent_files.first()).and_then(|file| file.parent());
        let folder = last.filter(|folder| folder.is_dir()).map_or_else(first_folder, Path::to_owned);
        if self.use_native {
            self.native = Some((purpose.clone(), native::ask(&purpose, &folder, cx.workers)));
        } else {
            let chooser = Box::new(Chooser::new(&purpose, folder));
            self.questions.push_back(Question::Chooser(purpose, chooser));
        }
    }

    /// `confirmed` is whether the dialog has already asked about replacing the name as it was typed.
    fn chosen(&mut self, purpose: Purpose, typed: PathBuf, confirmed: bool) {
        match purpose {
            Purpose::Open(place) => self.open_path(typed, Some(place)),
            Purpose::Save(snapshot) => {
                let path = with_json_ending(&typed);
                self.tasks.push_back(Task::Write { may_replace: confirmed && path == typed, path, snapshot });
            }
        }
    }

    pub fn tick(&mut self, cx: &mut PanelContext) {
        if let Some((purpose, mut job)) = self.native.take() {
            match job.poll() {
                Some(Answer::Chosen(path)) => self.chosen(purpose, path, true),
                Some(Answer::Cancelled) => {}
                None if job.is_running() => self.native = Some((purpose, job)),
                Some(Answer::Unavailable) | None => {
                    self.use_native = false;
                    self.ask(purpose, cx);
                }
            }
        }
        if let Some(mut job) = self.running.take() {
            match job.poll() {
                Some(done) => self.conclude(done, cx),
                None => self.running = job.is_running().then_some(job),
            }
        }
        if self.running.is_none() {
            self.running = self.tasks.pop_front().map(|task| cx.workers.spawn("files", |_| task.run()));
        }
    }

    fn conclude(&mut self, done: Done, cx: &mut PanelContext) {
        match done {
            Done::Read { document, path, is_save, place } => {
                let table = &cx.session.table;
                let same_file =
                    table.boards().iter().find(|board| board.file().is_some() && board.file() == path.as_deref());
                let taken = same_file.or(table.is_full().then(|| table.focused()));
                let place = place.unwrap_or(taken.map_or(Place::Added, |board| Place::Over(board.id())));
                // Save must not turn another program's file into JSON.
                let file = path.clone().filter(|_| is_save);
                let opened = format!("Opened: {document}.");
                cx.act(SessionAction::Open { document, file, place, reason: CloseReason::Replaced });
                cx.requests.push(Request::SayFirst(opened));
                if let Some(path) = path {
                    cx.act(SessionAction::NoteFile(path));
                }
            }
            Done::Written(path, written) => {
                cx.say(format!("Saved {}.", file_name(&path)));
                cx.act(SessionAction::NoteWrite(path, written));
            }
            Done::Exists(path, snapshot) => self.questions.push_back(Question::Replace(path, snapshot)),
            Done::Ambiguous(question) => self.questions.push_back(Question::Symbols(question)),
            Done::Failed(message) => cx.warn(message),
        }
    }

    pub fn show(&mut self, cx: &mut PanelContext) {
        let Some(mut question) = self.questions.pop_front() else { return };
        let answered = match &mut question {
            Question::Chooser(purpose, chooser) => {
                chooser.show(cx).map(|path| self.chosen(purpose.clone(), path, false))
            }
            Question::Replace(path, snapshot) => ask_to_replace(path, cx).map(|()| {
                self.tasks.push_back(Task::Write { path: path.clone(), snapshot: snapshot.clone(), may_replace: true });
            }),
            Question::Symbols(symbols) => symbols.show(cx).map(|board| {
                let document = Document::Peg(board.into());
                self.conclude(
                    Done::Read { document, path: symbols.path.clone(), is_save: false, place: symbols.place },
                    cx,
                );
            }),
        };
        match answered {
            Reply::Waiting => self.questions.push_front(question),
            _ => cx.egui.request_repaint(),
        }
    }

    /// Completes the saves that are under way.
    pub fn finish(&mut self, cx: &mut PanelContext) {
        let writes = self.tasks.drain(..).filter(|task| matches!(task, Task::Write { .. }));
        for done in self.running.take().and_then(Job::join).into_iter().chain(writes.map(Task::run)) {
            match done {
                Done::Written(path, written) => cx.act(SessionAction::NoteWrite(path, written)),
                Done::Failed(message) => last_words(&message),
                _ => {}
            }
        }
    }
}

fn ask_to_replace(path: &Path, cx: &PanelContext) -> Reply<()> {
    dialog(cx.egui, "Replace the file?", vec2(420.0, 200.0), |ui| {
        ui.add(Label::new(format!("{} already exists. Saving will overwrite it.", file_name(path))).wrap());
        Reply::buttons(ui, "Replace", Some(()))
    })
}

fn first_folder() -> PathBuf {
    let saves = std::path::absolute("saves").ok().filter(|saves| saves.is_dir());
    saves
        .or_else(|| directories::UserDirs::new().map(|folders| folders.home_dir().to_owned()))
        .unwrap_or_else(|| ".".into())
}

fn with_json_ending(path: &Path) -> PathBuf {
    let has_ending = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json"));
    if has_ending { path.to_owned() } else { path.with_added_extension("json") }
}

/// For a failure after the window has closed.
pub fn last_words(message: &str) {
    writeln!(std::io::stderr(), "parlour: {message}").ok();
}
