//! Acts on the system's dialogs that have answered, and on the reading and writing that is done.

use std::task::Poll;

use super::checked_games::CheckedGames;
use super::opening::Opening;
use super::question::Question;
use super::symbols::SymbolQuestion;
use super::{Files, OWN_CHOOSER, file_name};
use crate::platform::console::print_error;
use crate::platform::{desktop, dialogs};
use crate::save::progress;
use crate::save::queue::{Destination, TaskResult};
use crate::save::replace::Consent;
use crate::session::{Place, SessionAction};
use crate::text::printable;
use crate::ui::commands::AppCommand;
use crate::ui::context::{PanelContext, Request};
use crate::words::tr;

impl Files {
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

    /// Opens what has been read, unless the player must first choose a game of it, or a seat for it.
    pub(super) fn open(&mut self, mut opening: Opening, cx: &mut PanelContext) {
        opening.send_puzzle_to_its_page(cx.session);
        if let Some(report) = opening.imported.several.take() {
            self.questions.push_back(Question::CheckedGames(CheckedGames::new(report), opening));
        } else if opening.needs_a_seat(cx.session) {
            self.questions.push_back(Question::TableFull(opening));
        } else {
            opening.open(cx);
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
