//! Shows the questions about files, one at a time, and acts on their answers.

use std::path::Path;

use eframe::egui::Context;

use super::conflict::{self, Resolution};
use super::opening::Opening;
use super::purpose::{Purpose, what_to_save};
use super::question::Question;
use super::{Files, file_name};
use crate::save::picture_name::WrongEnding;
use crate::save::queue::{Destination, Task, Write};
use crate::save::replace::Consent;
use crate::session::{Place, Session, Written};
use crate::text::printable;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{Reply, question};
use crate::words::{sentence, tr};

impl Files {
    pub fn show(&mut self, cx: &mut PanelContext) {
        let Some(first) = self.questions.pop_front() else { return };
        match self.put(first, cx) {
            Some(still_open) => self.questions.push_front(still_open),
            None => cx.egui.request_repaint(),
        }
    }

    /// Puts a question to the player, and gives it back if it has not been answered or cancelled.
    fn put(&mut self, question: Question, cx: &mut PanelContext) -> Option<Question> {
        match question {
            Question::Chooser(purpose, mut chooser) => match chooser.show(cx.egui, &self.queue) {
                Reply::Waiting => return Some(Question::Chooser(purpose, chooser)),
                Reply::Cancelled => {}
                Reply::Given(path) => self.chosen(purpose, path, Consent::Nothing, cx.session),
            },
            Question::Conflict(obstacle, write) => match conflict::ask(cx.egui, &obstacle, &write) {
                Reply::Waiting => return Some(Question::Conflict(obstacle, write)),
                Reply::Cancelled => {}
                Reply::Given(resolution) => self.resolve(resolution, write, cx),
            },
            Question::ReplaceWithExport(path, export) => match may_replace(cx.egui, &path) {
                Reply::Waiting => return Some(Question::ReplaceWithExport(path, export)),
                Reply::Cancelled => {}
                Reply::Given(true) => self.queue_export(path, export, true, cx.session),
                Reply::Given(false) => self.export(export, cx),
            },
            Question::Symbols(mut symbols, destination) => match symbols.show(cx.egui, &self.queue) {
                Reply::Waiting => return Some(Question::Symbols(symbols, destination)),
                Reply::Cancelled => {}
                Reply::Given(imported) => {
                    self.unlinked_sources.extend(symbols.source.path.clone());
                    self.open(Opening { imported, file: None, path: symbols.source.path, destination }, cx);
                }
            },
            Question::CheckedGames(mut games, opening) => match games.show(cx.egui) {
                Reply::Waiting => return Some(Question::CheckedGames(games, opening)),
                Reply::Cancelled => {}
                Reply::Given(imported) => {
                    self.unlinked_sources.extend(opening.path.clone());
                    self.open(Opening { imported, file: None, ..opening }, cx);
                }
            },
            Question::WhatToSave(likelier) => match what_to_save(likelier, cx) {
                Reply::Waiting => return Some(Question::WhatToSave(likelier)),
                Reply::Cancelled => {}
                Reply::Given(target) => self.save_as(target, cx),
            },
            Question::OtherEnding(wrong, export) => match offer_right_ending(cx.egui, &wrong) {
                Reply::Waiting => return Some(Question::OtherEnding(wrong, export)),
                Reply::Cancelled => {}
                Reply::Given(()) => self.queue_export(wrong.right, export, false, cx.session),
            },
            Question::StartAfresh => match confirm_fresh_start(cx.egui, &self.usual_folder) {
                Reply::Waiting => return Some(Question::StartAfresh),
                Reply::Cancelled => {}
                Reply::Given(()) => self.set_progress_aside(cx.session),
            },
            Question::TableFull(opening) => match opening.ask_for_seat(cx.egui, cx.session) {
                Reply::Waiting => return Some(Question::TableFull(opening)),
                Reply::Cancelled => {}
                Reply::Given(place) => Opening { destination: Destination::At(place), ..opening }.open(cx),
            },
        }
        None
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

    /// Has the progress written to a file. It is cleared only once that is done.
    fn set_progress_aside(&mut self, session: &Session) {
        self.queue.push(Task::SetAside {
            folder: self.usual_folder.clone(),
            today: session.today(),
            records: session.records().share(),
            settings: session.settings().clone(),
        });
    }
}

/// Asks whether an export may replace the file at `path`. If not, the player wants another name.
fn may_replace(ctx: &Context, path: &Path) -> Reply<bool> {
    let text = tr!(file_dialogs::exists_text, file = file_name(path));
    let answers = [(tr!(file_dialogs::another_name), false), (tr!(file_dialogs::replace), true)];
    question(ctx, tr!(file_dialogs::replace_title), &text, &answers, Some(tr!(common::cancel)))
}

fn offer_right_ending(ctx: &Context, wrong: &WrongEnding) -> Reply<()> {
    let answer = tr!(file_dialogs::write_with_right_ending, file = file_name(&wrong.right));
    let answers = [(answer.as_str(), ())];
    question(ctx, tr!(file_dialogs::other_ending_title), &sentence(wrong.what), &answers, Some(tr!(common::cancel)))
}

fn confirm_fresh_start(ctx: &Context, folder: &Path) -> Reply<()> {
    let text = tr!(file_dialogs::afresh_text, folder = printable(&folder.to_string_lossy()));
    let answers = [(tr!(file_dialogs::set_aside), ())];
    question(ctx, tr!(file_dialogs::afresh_title), &text, &answers, Some(tr!(common::cancel)))
}
