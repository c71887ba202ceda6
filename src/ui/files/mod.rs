//! Opening and saving: asks where, queues the work, and applies what comes of it.

mod chooser;
mod conflict;
mod names;
mod native;
mod purpose;
mod symbols;
mod task;

use std::collections::VecDeque;
use std::io::Write as _;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use winit::window::Window;

use self::chooser::Chooser;
use self::conflict::Resolution;
use self::names::suggested_name;
pub use self::names::{file_name, file_state};
use self::native::{DialogRequest, Outcome};
use self::purpose::Purpose;
use self::symbols::SymbolQuestion;
use self::task::{Destination, Done, Task, Write};
use super::context::{PanelContext, Request};
use super::widgets::Reply;
use crate::jobs::{Job, Workers};
use crate::save::examples::EXAMPLES;
use crate::save::monitor::FileMonitor;
use crate::save::replace::{Consent, Obstacle};
use crate::session::{Board, Document, FileLink, GameId, Open, Place, SaveTarget, Session, SessionAction, Written};

/// Something that waits for the player.
enum Question {
    Chooser(Purpose, Box<Chooser>),
    Conflict(Obstacle, Write),
    Symbols(Box<SymbolQuestion>, Destination),
}

pub struct Files {
    dialog_parent: Option<Arc<Window>>,
    native: Option<(Purpose, Job<Outcome>)>,
    questions: VecDeque<Question>,
    /// Run one at a time, so that two saves of one file land in order.
    tasks: VecDeque<Task>,
    running: Option<Job<Done>>,
    monitor: FileMonitor,
}

impl Files {
    pub fn new(dialog_parent: Option<Arc<Window>>, workers: &Workers) -> Self {
        let monitor = FileMonitor::start(workers);
        Self { dialog_parent, native: None, questions: VecDeque::new(), tasks: VecDeque::new(), running: None, monitor }
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty() && self.running.is_none()
    }

    /// Without a `place`, a board goes beside the others.
    pub fn open_path(&mut self, path: PathBuf, place: Option<Place>) {
        self.tasks.push_back(Task::ReadFile(path, place.map_or(Destination::Anywhere, Destination::At)));
    }

    /// Reads an entry of Recently closed that is not in memory.
    pub fn take_back(&mut self, entry: GameId, path: PathBuf) {
        self.tasks.push_back(Task::ReadFile(path, Destination::TakenBack(entry)));
    }

    pub fn open_text(&mut self, text: String, title: &str, place: Place) {
        self.tasks.push_back(Task::ReadText { text, title: title.to_owned(), place });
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
        let Some(snapshot) = target.snapshot(cx.session) else { return };
        match snapshot.file.clone() {
            Some(FileLink { path, fingerprint, .. }) => {
                self.tasks.push_back(Task::Write(Write { path, snapshot, consent: Consent::OwnFile(fingerprint) }));
            }
            None => self.ask(Purpose::Save(snapshot), cx),
        }
    }

    pub fn save_as(&mut self, target: SaveTarget, cx: &mut PanelContext) {
        if let Some(snapshot) = target.snapshot(cx.session) {
            self.ask(Purpose::Save(snapshot), cx);
        }
    }

    fn ask(&mut self, purpose: Purpose, cx: &mut PanelContext) {
        match &self.dialog_parent {
            Some(_) if self.native.is_some() => cx.say("A file dialog is already open."),
            Some(parent) => {
                let save_as = match &purpose {
                    Purpose::Save(snapshot) => Some(suggested_name(snapshot)),
                    Purpose::Open(_) => None,
                };
                let request = DialogRequest { folder: starting_folder(&purpose, cx.session), save_as };
                self.native = Some((purpose, native::ask(request, parent, cx.workers)));
            }
            None => self.ask_with_own_chooser(purpose, cx.session),
        }
    }

    fn ask_with_own_chooser(&mut self, purpose: Purpose, session: &Session) {
        let chooser = Box::new(Chooser::new(&purpose, starting_folder(&purpose, session)));
        self.questions.push_back(Question::Chooser(purpose, chooser));
    }

    /// `consent` is what the dialog has got for the name as it was typed.
    fn chosen(&mut self, purpose: Purpose, typed: PathBuf, consent: Consent) {
        match purpose {
            Purpose::Open(place) => self.open_path(typed, Some(place)),
            Purpose::Save(snapshot) => {
                let path = with_json_ending(&typed);
                let consent = if path == typed { consent } else { Consent::Nothing };
                self.tasks.push_back(Task::Write(Write { path, snapshot, consent }));
            }
        }
    }

    pub fn tick(&mut self, cx: &mut PanelContext) {
        for seen in self.monitor.update(cx.session.links()) {
            cx.act(SessionAction::NoteOnDisk(seen));
        }
        if let Some((purpose, mut job)) = self.native.take() {
            match job.poll() {
                Some(Outcome::Chosen(path)) => self.chosen(purpose, path, Consent::Name),
                Some(Outcome::Cancelled) => {}
                None if job.is_running() => self.native = Some((purpose, job)),
                // The system's dialog is tried again the next time.
                Some(Outcome::Unavailable) | None => self.ask_with_own_chooser(purpose, cx.session),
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
            Done::Read { document, file, destination } => {
                let path = file.as_ref().map(|link| link.path.clone());
                open(document, file, path, destination, cx);
            }
            Done::Written(link, write) => {
                // A save that was asked for meanwhile must not take this one for another program's.
                for task in &mut self.tasks {
                    if let Task::Write(later) = task
                        && (&later.path, later.consent) == (&write.path, write.consent)
                        && matches!(later.consent, Consent::OwnFile(_))
                    {
                        later.consent = Consent::OwnFile(link.fingerprint);
                    }
                }
                cx.say(format!("Saved {}.", file_name(&link.path)));
                cx.act(SessionAction::NoteWrite(link, write.snapshot.written));
            }
            Done::Blocked(obstacle, write) => self.questions.push_back(Question::Conflict(obstacle, write)),
            Done::Ambiguous(question, destination) => {
                self.questions.push_back(Question::Symbols(question, destination))
            }
            Done::Failed(message) => cx.warn(message),
        }
    }

    pub fn show(&mut self, cx: &mut PanelContext) {
        let Some(question) = self.questions.pop_front() else { return };
        let still_open = match question {
            Question::Chooser(purpose, mut chooser) => match chooser.show(cx) {
                Reply::Waiting => Some(Question::Chooser(purpose, chooser)),
                Reply::Cancelled => None,
                Reply::Given(path) => {
                    self.chosen(purpose, path, Consent::Nothing);
                    None
                }
            },
            Question::Conflict(obstacle, write) => match conflict::ask(cx.egui, &obstacle, &write) {
                Reply::Waiting => Some(Question::Conflict(obstacle, write)),
                Reply::Cancelled => None,
                Reply::Given(resolution) => {
                    self.resolve(resolution, write, cx);
                    None
                }
            },
            Question::Symbols(mut symbols, destination) => match symbols.show(cx) {
                Reply::Waiting => Some(Question::Symbols(symbols, destination)),
                Reply::Cancelled => None,
                Reply::Given(board) => {
                    open(Document::Peg(Arc::new(board)), None, symbols.path, destination, cx);
                    None
                }
            },
        };
        match still_open {
            Some(question) => self.questions.push_front(question),
            None => cx.egui.request_repaint(),
        }
    }

    fn resolve(&mut self, resolution: Resolution, write: Write, cx: &mut PanelContext) {
        match resolution {
            Resolution::Replace => self.tasks.push_back(Task::Write(Write { consent: Consent::Anything, ..write })),
            Resolution::SaveAs => self.ask(Purpose::Save(write.snapshot), cx),
            Resolution::OpenTheirs => {
                let place = match write.snapshot.written {
                    Written::Game(revision) => Place::Over(revision.id),
                    Written::Table(_) => Place::Added,
                };
                self.open_path(write.path, Some(place));
            }
        }
    }

    /// Completes the saves that are under way, and takes down a dialog.
    pub fn finish(&mut self, cx: &mut PanelContext) {
        self.native = None;
        self.tasks.retain(|task| matches!(task, Task::Write(_)));
        let mut last = self.running.take().and_then(Job::join);
        while let Some(done) = last.take().or_else(|| self.tasks.pop_front().map(Task::run)) {
            match done {
                Done::Written(..) => self.conclude(done, cx),
                Done::Blocked(_, write) => last_words(&format!("{} was not replaced.", file_name(&write.path))),
                Done::Failed(message) => last_words(&message),
                Done::Read { .. } | Done::Ambiguous(..) => {}
            }
        }
    }
}

/// Asks for a game that was read from `path` to be opened, or says by name why it does not fit.
fn open(
    document: Document,
    file: Option<FileLink>,
    path: Option<PathBuf>,
    destination: Destination,
    cx: &mut PanelContext,
) {
    let is_from_there = |board: &&Open<Board>| {
        board.filing().is_some_and(|filing| filing.link.is_save && Some(&filing.link.path) == path.as_ref())
    };
    let same_file = cx.session.table.boards().iter().find(is_from_there);
    let opened = format!("Opened: {document}.");
    let action = match (destination, file) {
        (Destination::TakenBack(entry), Some(link)) => {
            if cx.session.closed.get(entry).is_some_and(|closed| closed.is_saved() && !closed.is_saved_in(&link)) {
                let name = file_name(&link.path);
                return cx
                    .warn(format!("That game was kept in {name}, which has changed since. It now holds: {document}."));
            }
            return cx.act(SessionAction::TakeBackStored(entry, document, link));
        }
        (Destination::At(place), file) => SessionAction::Open { document, file, place },
        (Destination::Anywhere | Destination::TakenBack(_), file) => SessionAction::Open {
            document,
            file,
            place: same_file.map_or(Place::Added, |board| Place::Over(board.id())),
        },
    };
    // A copy of the session is cheap, and tells whether the game fits.
    if let Err(refusal) = cx.session.clone().apply(action.clone()) {
        let name = path.as_deref().map_or("the game".to_owned(), file_name);
        return cx.warn(format!("Cannot open {name}: {refusal}."));
    }
    cx.act(action);
    cx.requests.push(Request::SayFirst(opened));
    if let Some(path) = path {
        cx.act(SessionAction::NoteFile(path));
    }
}

/// Where the game's own file is, or else the last file.
fn starting_folder(purpose: &Purpose, session: &Session) -> PathBuf {
    let own_file = match purpose {
        Purpose::Save(snapshot) => snapshot.file.as_ref().map(|link| &link.path),
        Purpose::Open(_) => None,
    };
    let last = own_file.or(session.recent_files.first()).and_then(|file| file.parent());
    last.filter(|folder| folder.is_dir()).map_or_else(first_folder, Path::to_owned)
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
