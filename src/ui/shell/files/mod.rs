//! Opening and saving: asks where, and queues the work. `results` applies what comes of it, and `answers` asks the player
//! whatever else must be known.

mod answers;
mod checked_games;
mod chooser;
mod conflict;
pub mod kind;
mod names;
mod opening;
mod purpose;
mod question;
mod results;
mod symbols;

use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

pub use names::{file_name, file_state};

use self::chooser::Chooser;
use self::names::file_stem;
use self::purpose::Purpose;
use self::question::Question;
use crate::platform::dialogs;
use crate::platform::dialogs::{FileDialogs, OpenDialog, SaveAs};
use crate::platform::threads::Job;
use crate::save::booklet::Booklet;
use crate::save::examples::EXAMPLES;
use crate::save::queue::{Destination, Export, FileQueue, Task, Write};
use crate::save::replace::Consent;
use crate::save::{picture_name, progress};
use crate::session::{Closed, FileLink, Place, SaveTarget, Session};
use crate::ui::commands::AppCommand;
use crate::ui::context::{PanelContext, Request};
use crate::words::tr;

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
            Ok(text) => {
                self.export(Export { name: tr!(file_dialogs::progress_file_name).to_owned(), ending: "json", text }, cx)
            }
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
}
