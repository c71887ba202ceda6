//! Opening and saving: asks where, queues the work, and applies what comes of it.

mod checked_games;
mod chooser;
mod conflict;
pub mod kind;
mod names;
mod opening;
mod purpose;
mod symbols;

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;
use std::task::Poll;

pub use names::{file_name, file_state};

use self::checked_games::CheckedGames;
use self::chooser::Chooser;
use self::conflict::Resolution;
use self::names::file_stem;
use self::opening::Opening;
use self::purpose::{Purpose, what_to_save};
use self::symbols::SymbolQuestion;
use crate::platform::console::print_error;
use crate::platform::dialogs::{FileDialogs, OpenDialog, SaveAs};
use crate::platform::threads::Job;
use crate::platform::{desktop, dialogs};
use crate::save::booklet::Booklet;
use crate::save::examples::EXAMPLES;
use crate::save::picture_name::WrongEnding;
use crate::save::queue::{Destination, Export, FileQueue, Task, TaskResult, Write};
use crate::save::replace::{Consent, Obstacle};
use crate::save::{picture_name, progress};
use crate::session::{Closed, FileLink, Place, SaveTarget, Session, SessionAction, Written};
use crate::text::printable;
use crate::ui::commands::AppCommand;
use crate::ui::context::{PanelContext, Request};
use crate::ui::widgets::{Reply, question};
use crate::words::{sentence, tr};

/// Something that waits for the player.
enum Question {
    Chooser(Purpose, Box<Chooser>),
    Conflict(Obstacle, Write),
    ReplaceWithExport(PathBuf, Export),
    Symbols(Box<SymbolQuestion>, Destination),
    TableFull(Opening),
    OtherEnding(WrongEnding, Export),
    StartAfresh,
    /// Whether to save the board or the table, with the likelier of the two.
    WhatToSave(SaveTarget),
    CheckedGames(CheckedGames, Opening),
}

/// A dialog of the system's that has yet to answer.
struct Awaited {
    purpose: Purpose,
    dialog: OpenDialog,
    /// Whether the player has turned to Parlour's own chooser instead. The dialog is still heard if it answers.
    is_given_up: bool,
}

pub struct Files {
    pub queue: FileQueue,
    /// Without the system's dialogs, Parlour's own chooser is shown.
    pub dialogs: Option<FileDialogs>,
    usual_folder: PathBuf,
    awaited: Vec<Awaited>,
    /// What the system's last dialog was for, unless it has given a file.
    unanswered: Option<Purpose>,
    questions: VecDeque<Question>,
    /// The files whose games were opened with no link back to them: into the editor, or with their symbols named.
    unlinked_sources: Vec<PathBuf>,
    /// The start of the browser for the last booklet.
    browser: Option<(PathBuf, Job<io::Result<()>>)>,
}

/// The way out where the system's dialog may be missing, or may have failed.
const OWN_CHOOSER: Option<AppCommand> = if dialogs::ARE_BUILT_IN { None } else { Some(AppCommand::OwnChooser) };

impl Files {
    pub fn new(queue: FileQueue, usual_folder: PathBuf) -> Self {
        Self {
            queue,
            dialogs: None,
            usual_folder,
            awaited: Vec::new(),
            unanswered: None,
            questions: VecDeque::new(),
            unlinked_sources: Vec::new(),
            browser: None,
        }
    }

    /// Without a `place`, a board goes beside the others.
    pub fn open_path(&mut self, path: PathBuf, place: Option<Place>) {
        self.queue.push(Task::ReadFile(path, place.map_or(Destination::Anywhere, Destination::At)));
    }

    /// Reads an entry of Recently closed that is not in memory, from the player's file or from the autosave's part.
    pub fn take_back(&mut self, entry: &Closed, path: PathBuf) {
        self.queue.push(if entry.is_only_in_players_file() {
            Task::ReadFile(path, Destination::TakenBack(entry.id))
        } else {
            Task::ReadPart(path, entry.id)
        });
    }

    pub fn export_progress(&mut self, cx: &mut PanelContext) {
        match progress::export_text(cx.session.records(), cx.session.settings()) {
            Ok(text) => self.export(Export { name: "Parlour progress".to_owned(), ending: "json", text }, cx),
            Err(fault) => cx.warn(tr!(file_dialogs::export_failed, cause = fault.to_string())),
        }
    }

    pub fn ask_to_import_progress(&mut self, cx: &mut PanelContext) {
        self.ask(Purpose::ImportProgress, cx);
    }

    pub fn ask_to_start_afresh(&mut self) {
        self.questions.push_back(Question::StartAfresh);
    }

    pub fn open_text(&mut self, text: String, title: &str, place: Place) {
        self.queue.push(Task::ReadText { text, title: title.to_owned(), place });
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
                self.queue.push(Task::Write(Write { path, snapshot, consent: Consent::OwnFile(fingerprint) }));
            }
            None => self.ask(Purpose::Save(snapshot), cx),
        }
    }

    pub fn ask_what_to_save(&mut self, likelier: SaveTarget) {
        self.questions.push_back(Question::WhatToSave(likelier));
    }

    pub fn save_as(&mut self, target: SaveTarget, cx: &mut PanelContext) {
        if let Some(snapshot) = target.snapshot(cx.session) {
            self.ask(Purpose::Save(snapshot), cx);
        }
    }

    pub fn export(&mut self, export: Export, cx: &mut PanelContext) {
        self.ask(Purpose::Export(export), cx);
    }

    pub fn print(&mut self, booklet: Booklet) {
        self.queue.push(Task::Print { folder: self.usual_folder.clone(), stem: file_stem(&booklet.title), booklet });
    }

    fn folder_for(&self, purpose: &Purpose, session: &Session) -> PathBuf {
        purpose.folder(session).unwrap_or(&self.usual_folder).to_owned()
    }

    fn ask(&mut self, purpose: Purpose, cx: &mut PanelContext) {
        if let Some((notice, offer)) = self.waiting_notice() {
            return cx.requests.push(Request::Offer(notice.to_owned(), offer));
        }
        self.unanswered = Some(purpose.clone());
        let Some(dialogs) = &self.dialogs else { return self.show_own_chooser(cx.session) };
        let kind = purpose.kind();
        let endings = kind.endings();
        let save_as = purpose.suggested_name().map(|name| SaveAs { name, kind: &kind.name, endings: &endings });
        let dialog = dialogs.ask(purpose.title(), self.folder_for(&purpose, cx.session), save_as);
        self.awaited.push(Awaited { purpose, dialog, is_given_up: false });
    }

    /// What the line under the menus says and offers while a dialog of the system's is awaited.
    pub fn waiting_notice(&self) -> Option<(&'static str, Option<AppCommand>)> {
        self.awaited.iter().any(|awaited| !awaited.is_given_up).then_some((tr!(file_dialogs::waiting), OWN_CHOOSER))
    }

    /// Shows Parlour's own chooser for what the system's last dialog was to ask.
    pub fn show_own_chooser(&mut self, session: &Session) {
        let Some(purpose) = self.unanswered.take() else { return };
        for awaited in &mut self.awaited {
            awaited.is_given_up = true;
        }
        let chooser = Box::new(Chooser::new(&purpose, self.folder_for(&purpose, session)));
        self.questions.push_back(Question::Chooser(purpose, chooser));
    }

    /// `consent` is what the dialog has got for the name as it was typed.
    fn chosen(&mut self, purpose: Purpose, typed: PathBuf, consent: Consent, session: &Session) {
        let path = purpose.kind().complete(&typed);
        let consent = if path == typed { consent } else { Consent::Nothing };
        match purpose {
            Purpose::Open(place) => self.open_path(typed, Some(place)),
            Purpose::ImportProgress => self.queue.push(Task::ReadProgress(typed)),
            Purpose::Save(snapshot) => self.queue.push(Task::Write(Write { path, snapshot, consent })),
            Purpose::Export(export) => match picture_name::check(&typed, export.ending) {
                Ok(()) => self.queue_export(path, export, consent == Consent::Name, session),
                Err(wrong) => self.questions.push_back(Question::OtherEnding(wrong, export)),
            },
        }
    }

    fn queue_export(&mut self, path: PathBuf, export: Export, may_replace: bool, session: &Session) {
        let sources = [session.linked_files(), self.unlinked_sources.clone()].concat();
        self.queue.push(Task::Export { path, export, may_replace, sources });
    }

    /// Acts on the dialogs that have answered, and on the reading or writing that is done.
    pub fn tick(&mut self, cx: &mut PanelContext) {
        for mut awaited in std::mem::take(&mut self.awaited) {
            match awaited.dialog.poll() {
                Poll::Pending => self.awaited.push(awaited),
                Poll::Ready(Some(path)) => {
                    let consent = if dialogs::ARE_BUILT_IN { Consent::Name } else { Consent::Nothing };
                    self.chosen(awaited.purpose, path, consent, cx.session);
                }
                Poll::Ready(None) if awaited.is_given_up => {}
                Poll::Ready(None) => {
                    cx.requests.push(Request::Offer(awaited.purpose.nothing_done().to_owned(), OWN_CHOOSER))
                }
            }
        }
        if let Some(done) = self.queue.poll() {
            self.conclude(done, cx);
        }
        if let Some((path, job)) = &mut self.browser
            && let Some(Err(_)) = job.poll()
        {
            cx.warn(tr!(file_dialogs::no_browser, path = path.display().to_string()));
        }
    }

    fn conclude(&mut self, done: TaskResult, cx: &mut PanelContext) {
        match done {
            TaskResult::Read { imported, file, destination } => {
                let path = file.as_ref().map(|link| link.path.clone());
                if matches!(destination, Destination::At(Place::Editor)) {
                    self.unlinked_sources.extend(path.clone());
                }
                self.open(Opening { imported, file, path, destination }, cx);
            }
            TaskResult::Written(link, write) => {
                cx.say(tr!(file_dialogs::saved, file = file_name(&link.path)));
                cx.act(SessionAction::NoteWrite(link, write.snapshot.written));
            }
            TaskResult::Blocked(obstacle, write) => self.questions.push_back(Question::Conflict(obstacle, write)),
            TaskResult::Ambiguous(source, destination) => {
                self.questions.push_back(Question::Symbols(Box::new(SymbolQuestion::new(source)), destination))
            }
            TaskResult::PartRead(entry, document) => {
                cx.act(SessionAction::LoadClosed(entry, document));
                cx.act(SessionAction::TakeBack(entry));
            }
            TaskResult::ProgressRead(carried) => {
                let settings = carried.settings.filter(|theirs| cx.session.settings().would_take(theirs));
                cx.say(progress::describe_import(
                    &cx.session.records().gains_from(&carried.records),
                    settings.is_some(),
                ));
                cx.act(SessionAction::ImportRecords(Box::new(carried.records)));
                if let Some(settings) = settings {
                    cx.act(SessionAction::ImportSettings(Box::new(settings)));
                }
            }
            TaskResult::SetAside(path, records) => {
                cx.act(SessionAction::StartAfresh(records));
                let path = printable(&path.to_string_lossy());
                cx.requests.push(Request::Offer(
                    tr!(file_dialogs::progress_set_aside, path),
                    Some(AppCommand::ImportProgress),
                ));
            }
            TaskResult::Exported(path) => cx.say(tr!(file_dialogs::exported, file = file_name(&path))),
            TaskResult::Printed(path) => {
                cx.requests.push(Request::Tell(tr!(file_dialogs::booklet_written, path = path.display().to_string())));
                // Only a window on a real desktop has the system's dialogs, and its browser.
                if self.dialogs.is_some() {
                    self.browser = Some((path.clone(), desktop::open_in_browser(path, self.queue.workers())));
                }
            }
            TaskResult::Exists(path, export) => self.questions.push_back(Question::ReplaceWithExport(path, export)),
            TaskResult::Failed(message) => cx.warn(message),
            TaskResult::BadPaste(message) => cx.requests.push(Request::ShowError(message)),
        }
    }

    pub fn show(&mut self, cx: &mut PanelContext) {
        let Some(first) = self.questions.pop_front() else { return };
        let still_open = match first {
            Question::Chooser(purpose, mut chooser) => match chooser.show(cx.egui, &self.queue) {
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
                let (text, answers) = (
                    tr!(file_dialogs::exists_text, file = file_name(&path)),
                    [(tr!(file_dialogs::another_name), false), (tr!(file_dialogs::replace), true)],
                );
                match question(cx.egui, tr!(file_dialogs::replace_title), &text, &answers, Some(tr!(common::cancel))) {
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
            Question::Symbols(mut symbols, destination) => match symbols.show(cx.egui, &self.queue) {
                Reply::Waiting => Some(Question::Symbols(symbols, destination)),
                Reply::Cancelled => None,
                Reply::Given(imported) => {
                    self.unlinked_sources.extend(symbols.source.path.clone());
                    self.open(Opening { imported, file: None, path: symbols.source.path, destination }, cx);
                    None
                }
            },
            Question::CheckedGames(mut games, opening) => match games.show(cx.egui) {
                Reply::Waiting => Some(Question::CheckedGames(games, opening)),
                Reply::Cancelled => None,
                Reply::Given(imported) => {
                    self.unlinked_sources.extend(opening.path.clone());
                    self.open(Opening { imported, file: None, ..opening }, cx);
                    None
                }
            },
            Question::WhatToSave(likelier) => match what_to_save(likelier, cx) {
                Reply::Waiting => Some(Question::WhatToSave(likelier)),
                Reply::Cancelled => None,
                Reply::Given(target) => {
                    self.save_as(target, cx);
                    None
                }
            },
            Question::OtherEnding(wrong, export) => {
                let answer = tr!(file_dialogs::write_with_right_ending, file = file_name(&wrong.right));
                match question(
                    cx.egui,
                    tr!(file_dialogs::other_ending_title),
                    &sentence(wrong.what),
                    &[(answer.as_str(), ())],
                    Some(tr!(common::cancel)),
                ) {
                    Reply::Waiting => Some(Question::OtherEnding(wrong, export)),
                    Reply::Cancelled => None,
                    Reply::Given(()) => {
                        self.queue_export(wrong.right, export, false, cx.session);
                        None
                    }
                }
            }
            Question::StartAfresh => match self.confirm_fresh_start(cx) {
                Reply::Waiting => Some(Question::StartAfresh),
                Reply::Cancelled | Reply::Given(()) => None,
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

    /// Asks whether to start afresh and, if so, has the progress set aside. It is cleared only once that is done.
    fn confirm_fresh_start(&mut self, cx: &PanelContext) -> Reply<()> {
        let text = tr!(file_dialogs::afresh_text, folder = printable(&self.usual_folder.to_string_lossy()));
        let reply = question(
            cx.egui,
            tr!(file_dialogs::afresh_title),
            &text,
            &[(tr!(file_dialogs::set_aside), ())],
            Some(tr!(common::cancel)),
        );
        if let Reply::Given(()) = reply {
            let session = cx.session;
            self.queue.push(Task::SetAside {
                folder: self.usual_folder.clone(),
                today: session.today(),
                records: session.records().share(),
                settings: session.settings().clone(),
            });
        }
        reply
    }

    fn open(&mut self, mut opening: Opening, cx: &mut PanelContext) {
        opening.send_puzzle_to_its_page(cx.session);
        if let Some(report) = opening.imported.several.take() {
            self.questions.push_back(Question::CheckedGames(CheckedGames::new(report), opening));
        } else if opening.needs_a_seat(cx.session) {
            self.questions.push_back(Question::TableFull(opening));
        } else {
            opening.open(cx);
        }
    }

    fn resolve(&mut self, resolution: Resolution, write: Write, cx: &mut PanelContext) {
        match resolution {
            Resolution::Replace => self.queue.push(Task::Write(Write { consent: Consent::Anything, ..write })),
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

    /// Completes the saves that are under way.
    pub fn finish(&mut self, cx: &mut PanelContext) {
        while let Some(done) = self.queue.finish_next_write() {
            match done {
                TaskResult::Written(..) => self.conclude(done, cx),
                TaskResult::Blocked(_, write) => print_error(&format!("{} was not replaced.", file_name(&write.path))),
                TaskResult::Failed(message) => print_error(&message),
                TaskResult::Read { .. }
                | TaskResult::PartRead(..)
                | TaskResult::ProgressRead(_)
                | TaskResult::SetAside(..)
                | TaskResult::BadPaste(_)
                | TaskResult::Ambiguous(..)
                | TaskResult::Exported(_)
                | TaskResult::Printed(_)
                | TaskResult::Exists(..) => {}
            }
        }
    }
}
