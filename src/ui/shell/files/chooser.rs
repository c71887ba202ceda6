//! A plain file chooser, for systems that have no dialog of their own.

use std::path::PathBuf;

use eframe::egui::{Atom, Button, Context, Label, ScrollArea, Ui, vec2};

use super::names::file_name;
use super::purpose::Purpose;
use crate::save::queue::FileQueue;
use crate::text::printable;
use crate::ui::style::icons::Icon;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog, entered, field};
use crate::words::tr;

/// A dialog that lists a folder and takes a file's name.
pub struct Chooser {
    title: &'static str,
    saving: bool,
    folder: PathBuf,
    name: String,
    /// A name that was entered, and may yet turn out to be a folder.
    entered: Option<PathBuf>,
    wants_focus: bool,
}

impl Chooser {
    pub fn new(purpose: &Purpose, folder: PathBuf) -> Self {
        let name = purpose.suggested_name();
        let saving = name.is_some();
        Self {
            title: purpose.title(),
            saving,
            folder,
            name: name.unwrap_or_default(),
            entered: None,
            wants_focus: true,
        }
    }

    /// Shows the dialog, which answers with a file's path. A folder that is entered is listed instead.
    pub fn show(&mut self, ctx: &Context, disk: &FileQueue) -> Reply<PathBuf> {
        match dialog(ctx, self.title, vec2(560.0, 460.0), |ui| self.form(ui, disk)) {
            Reply::Given(path) => self.entered = Some(path),
            Reply::Cancelled => return Reply::Cancelled,
            Reply::Waiting => {}
        }
        let Some(path) = self.entered.as_ref().map(|entered| self.folder.join(entered)) else { return Reply::Waiting };
        match disk.is_folder(&path) {
            Some(false) => return Reply::Given(path),
            Some(true) => {
                self.folder = path;
                self.name.clear();
                self.entered = None;
                self.wants_focus = true;
            }
            None => {}
        }
        Reply::Waiting
    }

    fn form(&mut self, ui: &mut Ui, disk: &FileQueue) -> Reply<PathBuf> {
        const LIST_HEIGHT: f32 = 280.0;
        ui.horizontal(|ui| {
            if ui.add_enabled(self.folder.parent().is_some(), Button::new(tr!(file_dialogs::parent_folder))).clicked() {
                self.folder.pop();
            }
            ui.add(Label::new(printable(&self.folder.to_string_lossy())).truncate());
        });
        let double_clicked = ui.allocate_ui(vec2(ui.available_width(), LIST_HEIGHT), |ui| self.list(ui, disk)).inner;
        let name = ui.horizontal(|ui| {
            ui.label(tr!(file_dialogs::name_label));
            field(
                ui,
                tr!(file_dialogs::name_field),
                &mut self.name,
                ui.available_width() - 14.0,
                tr!(file_dialogs::name_hint),
            )
        });
        if std::mem::take(&mut self.wants_focus) {
            widgets::focus_and_select(&name.inner, &self.name);
        }
        let typed = self.name.trim().trim_matches('"');
        let home = typed.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = (!typed.is_empty()).then(|| home.unwrap_or_else(|| typed.into()));
        let reply = Reply::buttons(
            ui,
            if self.saving { tr!(file_dialogs::save_here) } else { tr!(file_dialogs::open_chosen) },
            path.clone(),
        );
        let submitted = if entered(&name.inner) { path } else { None };
        double_clicked.or(submitted).map_or(reply, Reply::Given)
    }

    /// Shows the folder's entries. Returns a file that was double-clicked.
    fn list(&mut self, ui: &mut Ui, disk: &FileQueue) -> Option<PathBuf> {
        ui.set_min_size(ui.available_size());
        let listing = disk.listing(&self.folder)?;
        let entries = match &*listing {
            Ok(entries) => entries,
            Err(cause) => {
                widgets::fault(ui, tr!(file_dialogs::cannot_list, cause = cause.to_string()));
                return None;
            }
        };
        let mut chosen = None;
        let height = widgets::use_list_spacing(ui);
        ScrollArea::vertical().id_salt(&self.folder).auto_shrink(false).show_rows(
            ui,
            height,
            entries.len(),
            |ui, rows| {
                for entry in &entries[rows] {
                    let name = file_name(&entry.path);
                    let icon = if entry.is_file { Icon::Copy } else { Icon::Folder };
                    let row =
                        Button::selectable(name == self.name, (icon.atom(), name.as_str(), Atom::grow())).truncate();
                    let row = ui.add(row.min_size(vec2(ui.available_width(), 0.0)));
                    if !row.clicked() {
                        continue;
                    }
                    if !entry.is_file {
                        self.folder = entry.path.clone();
                    } else if row.double_clicked() {
                        chosen = Some(entry.path.clone());
                    } else {
                        self.name = name;
                    }
                }
            },
        );
        chosen
    }
}
