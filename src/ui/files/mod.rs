//! Opening and saving: asks where, queues the work, and applies what comes of it.

mod chooser;
mod conflict;
mod kind;
mod names;
mod native;
mod opening;
mod purpose;
mod starting_folder;
mod symbols;
mod task;

use std::collections::VecDeque;
use std::io::Write as _;
use std::path::PathBuf;
use std::sync::Arc;

use winit::window::Window;

use self::chooser::Chooser;
use self::conflict::Resolution;
pub use self::names::{file_name, file_state};
use self::native::{DialogRequest, Outcome};
use self::opening::Opening;
use self::purpose::Purpose;
use self::symbols::SymbolQuestion;
use self::task::{Destination, Task, TaskResult, Write};
use super::context::{Export, PanelContext, Request};
use super::widgets::{Reply, question};
use crate::jobs::{Job, Workers};
use crate::save::examples::EXAMPLES;
use crate::save::import::Imported;
use crate::save::monitor::FileMonitor;
use crate::save::progress;
use crate::save::replace::{Consent, Obstacle};
use crate::session::{Closed, FileLink, Place, SaveTarget, Session, SessionAction, Written};

/// Something that waits for the player.
enum Question {
    Chooser(Purpose, Box<Chooser>),
    Conflict(Obstacle, Write),
    ReplaceWithExport(PathBuf, Export),
    Symbols(Box<SymbolQuestion>, Destination),
    TableFull(Opening),
}

/// How far the system's file dialog has got.
enum SystemDialog {
    FindingFolder(Job<PathBuf>),
    Showing(Job<Outcome>),
}

/// A task that a worker has taken.
struct Running {
    job: Job<TaskResult>,
    writes: bool,
}

pub struct Files {
    data_folder: Option<PathBuf>,
    dialog_parent: Option<Arc<Window>>,
    native: Option<(Purpose, SystemDialog)>,
    questions: VecDeque<Question>,
    /// Run one at a time, so that two saves of one file land in order.
    tasks: VecDeque<Task>,
    running: Option<Running>,
    /// The files whose games were opened with no link back to them: into the editor, or with their symbols named.
    unlinked_sources: Vec<PathBuf>,
    monitor: FileMonitor,
}

impl Files {
    pub fn new(data_folder: Option<PathBuf>, dialog_parent: Option<Arc<Window>>, workers: &Workers) -> Self {
        let monitor = FileMonitor::start(workers);
        Self {
            data_folder,
            dialog_parent,
            native: None,
            questions: VecDeque::new(),
            tasks: VecDeque::new(),
            running: None,
            unlinked_sources: Vec::new(),
            monitor,
        }
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty() && self.running.is_none()
    }

    /// Without a `place`, a board goes beside the others.
    pub fn open_path(&mut self, path: PathBuf, place: Option<Place>) {
        self.tasks.push_back(Task::ReadFile(path, place.map_or(Destination::Anywhere, Destination::At)));
    }

    /// Reads an entry of Recently closed that is not in memory, from the player's file or from the autosave's part.
    pub fn take_back(&mut self, entry: &Closed, path: PathBuf) {
        self.tasks.push_back(if entry.is_saved() {
            Task::ReadFile(path, Destination::TakenBack(entry.id))
        } else {
            Task::ReadPart(path, entry.id)
        });
    }

    pub fn export_progress(&mut self, cx: &mut PanelContext) {
        match progress::export_text(cx.session.records()) {
            Ok(text) => self.export(Export { name: "Parlour progress".to_owned(), ending: "json", text }, cx),
            Err(fault) => cx.warn(format!("Nothing was exported: {fault}.")),
        }
    }

    pub fn ask_to_import_progress(&mut self, cx: &mut PanelContext) {
        self.ask(Purpose::ImportProgress, cx);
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

    pub fn export(&mut self, export: Export, cx: &mut PanelContext) {
        self.ask(Purpose::Export(export), cx);
    }

    fn ask(&mut self, purpose: Purpose, cx: &mut PanelContext) {
        if self.dialog_parent.is_none() {
            let chooser = Box::new(Chooser::new(&purpose, None, cx));
            self.questions.push_back(Question::Chooser(purpose, chooser));
        } else if self.native.is_some() {
            cx.say("A file dialog is already open.");
        } else {
            let folder = starting_folder::find(&purpose, cx);
            self.native = Some((purpose, SystemDialog::FindingFolder(folder)));
        }
    }

    /// Shows Parlour's own chooser in place of the system's dialog, which is tried again the next time.
    fn fall_back_on_own_chooser(&mut self, purpose: Purpose, cx: &mut PanelContext) {
        const REASON: &str = "The system's file dialog is missing or has failed, so this is Parlour's own.";
        cx.say(REASON);
        let chooser = Box::new(Chooser::new(&purpose, Some(REASON), cx));
        self.questions.push_back(Question::Chooser(purpose, chooser));
    }

    /// `consent` is what the dialog has got for the name as it was typed.
    fn chosen(&mut self, purpose: Purpose, typed: PathBuf, consent: Consent, session: &Session) {
        let path = purpose.kind().complete(&typed);
        let consent = if path == typed { consent } else { Consent::Nothing };
        match purpose {
            Purpose::Open(place) => self.open_path(typed, Some(place)),
            Purpose::ImportProgress => self.tasks.push_back(Task::ReadProgress(typed)),
            Purpose::Save(snapshot) => self.tasks.push_back(Task::Write(Write { path, snapshot, consent })),
            Purpose::Export(export) => self.queue_export(path, export, consent == Consent::Name, session),
        }
    }

    fn queue_export(&mut self, path: PathBuf, export: Export, may_replace: bool, session: &Session) {
        let linked = session.links().into_iter().map(|link| link.path);
        let sources = linked.chain(self.unlinked_sources.iter().cloned()).collect();
        self.tasks.push_back(Task::Export { path, export, may_replace, sources });
    }

    pub fn tick(&mut self, cx: &mut PanelContext) {
        // Until a save is noted in the session, the monitor would take it for another program's change.
        if !self.running.as_ref().is_some_and(|running| running.writes) {
            for seen in self.monitor.update(cx.session.links()) {
                cx.act(SessionAction::NoteOnDisk(seen));
            }
        }
        self.follow_system_dialog(cx);
        if let Some(mut running) = self.running.take() {
            match running.job.poll() {
                Some(done) => self.conclude(done, cx),
                None => self.running = running.job.is_running().then_some(running),
            }
        }
        if self.running.is_none()
            && let Some(task) = self.tasks.pop_front()
        {
            let writes = task.writes();
            let data_folder = self.data_folder.clone();
            self.running =
                Some(Running { job: cx.workers.spawn("files", move |_| task.run(data_folder.as_deref())), writes });
        }
    }

    /// Opens the system's dialog once its folder is known, and acts on its answer.
    fn follow_system_dialog(&mut self, cx: &mut PanelContext) {
        let Some((purpose, dialog)) = self.native.take() else { return };
        match dialog {
            SystemDialog::FindingFolder(mut job) => match (job.poll(), &self.dialog_parent) {
                (Some(folder), Some(parent)) => {
                    let save_as = purpose.suggested_name();
                    let request = DialogRequest { folder, save_as, title: purpose.title(), kind: purpose.kind() };
                    self.native = Some((purpose, SystemDialog::Showing(native::ask(request, parent, cx.workers))));
                }
                (None, _) if job.is_running() => self.native = Some((purpose, SystemDialog::FindingFolder(job))),
                _ => self.fall_back_on_own_chooser(purpose, cx),
            },
            SystemDialog::Showing(mut job) => match job.poll() {
                Some(Outcome::Chosen(path)) => self.chosen(purpose, path, Consent::Name, cx.session),
                Some(Outcome::Cancelled) => {}
                None if job.is_running() => self.native = Some((purpose, SystemDialog::Showing(job))),
                Some(Outcome::Unavailable) | None => self.fall_back_on_own_chooser(purpose, cx),
            },
        }
    }

    fn conclude(&mut self, done: TaskResult, cx: &mut PanelContext) {
        match done {
            TaskResult::Read { document, file, destination, note } => {
                let path = file.as_ref().map(|link| link.path.clone());
                if matches!(destination, Destination::At(Place::Editor)) {
                    self.unlinked_sources.extend(path.clone());
                }
                self.open(Opening { imported: Imported { document, note }, file, path, destination }, cx);
            }
            TaskResult::Written(link, write) => {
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
            TaskResult::Blocked(obstacle, write) => self.questions.push_back(Question::Conflict(obstacle, write)),
            TaskResult::Ambiguous(question, destination) => {
                self.questions.push_back(Question::Symbols(question, destination))
            }
            TaskResult::PartRead(entry, document) => {
                cx.act(SessionAction::LoadClosed(entry, document));
                cx.act(SessionAction::TakeBack(entry));
            }
            TaskResult::ProgressRead(records) => {
                cx.say(progress::describe_import(&cx.session.records().gains_from(&records)));
                cx.act(SessionAction::ImportRecords(records));
            }
            TaskResult::Exported(path) => cx.say(format!("Exported {}.", file_name(&path))),
            TaskResult::Exists(path, export) => self.questions.push_back(Question::ReplaceWithExport(path, export)),
            TaskResult::Failed(message) => cx.warn(message),
            TaskResult::BadPaste(message) => cx.requests.push(Request::ShowError(message)),
        }
    }

    pub fn show(&mut self, cx: &mut PanelContext) {
        let Some(first) = self.questions.pop_front() else { return };
        let still_open = match first {
            Question::Chooser(purpose, mut chooser) => match chooser.show(cx) {
                Reply::Waiting => Some(Question::Chooser(purpose, chooser)),
                Reply::Cancelled => None,
                Reply::Given(path) => {
                    self.chosen(purpose, path, Consent::Nothing, cx.session);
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
            Question::ReplaceWithExport(path, export) => {
                let (text, answers) =
                    (format!("{} already exists.", file_name(&path)), [("Another name…", false), ("Replace", true)]);
                match question(cx.egui, "Replace the file?", &text, &answers, Some("Cancel")) {
                    Reply::Waiting => Some(Question::ReplaceWithExport(path, export)),
                    Reply::Cancelled => None,
                    Reply::Given(true) => {
                        self.queue_export(path, export, true, cx.session);
                        None
                    }
                    Reply::Given(false) => {
                        self.export(export, cx);
                        None
                    }
                }
            }
            Question::Symbols(mut symbols, destination) => match symbols.show(cx) {
                Reply::Waiting => Some(Question::Symbols(symbols, destination)),
                Reply::Cancelled => None,
                Reply::Given(imported) => {
                    self.unlinked_sources.extend(symbols.path.clone());
                    self.open(Opening { imported, file: None, path: symbols.path, destination }, cx);
                    None
                }
            },
            Question::TableFull(opening) => match opening.ask_for_seat(cx.egui, cx.session) {
                Reply::Waiting => Some(Question::TableFull(opening)),
                Reply::Cancelled => None,
                Reply::Given(place) => {
                    Opening { destination: Destination::At(place), ..opening }.open(cx);
                    None
                }
            },
        };
        match still_open {
            Some(question) => self.questions.push_front(question),
            None => cx.egui.request_repaint(),
        }
    }

    fn open(&mut self, opening: Opening, cx: &mut PanelContext) {
        if opening.needs_a_seat(cx.session) {
            self.questions.push_back(Question::TableFull(opening));
        } else {
            opening.open(cx);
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
        self.tasks.retain(Task::writes);
        // A read is not waited for, since one from a dead network share may never end.
        let mut last = self.running.take().filter(|running| running.writes).and_then(|running| running.job.join());
        while let Some(done) =
            last.take().or_else(|| self.tasks.pop_front().map(|task| task.run(self.data_folder.as_deref())))
        {
            match done {
                TaskResult::Written(..) => self.conclude(done, cx),
                TaskResult::Blocked(_, write) => print_error(&format!("{} was not replaced.", file_name(&write.path))),
                TaskResult::Failed(message) => print_error(&message),
                TaskResult::Read { .. }
                | TaskResult::PartRead(..)
                | TaskResult::ProgressRead(_)
                | TaskResult::BadPaste(_)
                | TaskResult::Ambiguous(..)
                | TaskResult::Exported(_)
                | TaskResult::Exists(..) => {}
            }
        }
    }
}

/// Writes to standard error, for a time when there is no window.
pub fn print_error(message: &str) {
    writeln!(std::io::stderr(), "parlour: {message}").ok();
}
