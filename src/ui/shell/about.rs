//! The About dialog: the version, where the games come from, the data folder, and the notices.

use std::path::Path;

use eframe::egui::{Context, Label, ScrollArea, TextStyle, Ui, vec2};

use crate::text::printable;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

/// What the licences of the fonts and crates require. `.ci/packaging/notices` generates it.
const NOTICES: &str = include_str!("../assets/notices.txt");

/// The open About dialog.
pub struct About {
    data_folder: Option<String>,
    /// The lines of the notices, while they are shown in place of the rest.
    notices: Option<Vec<&'static str>>,
}

impl About {
    pub fn new(data_folder: Option<&Path>) -> Self {
        Self { data_folder: data_folder.map(|folder| folder.to_string_lossy().into_owned()), notices: None }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<()> {
        let Some(lines) = &self.notices else {
            return dialog(ctx, tr!(help_dialogs::about_title), vec2(560.0, 480.0), |ui| {
                self.summary(ui);
                Reply::Waiting
            });
        };
        let reply = dialog(ctx, tr!(help_dialogs::notices), vec2(780.0, 640.0), |ui| {
            show_lines(ui, lines);
            Reply::<()>::Waiting
        });
        if reply == Reply::Cancelled {
            self.notices = None;
        }
        Reply::Waiting
    }

    fn summary(&mut self, ui: &mut Ui) {
        ui.set_max_width(ui.available_width().min(ui.clip_rect().width()) - 12.0);
        ui.colored_label(palette(ui).weak, tr!(help_dialogs::version, version = env!("PARLOUR_VERSION")));
        ui.add(Label::new(tr!(help_dialogs::origins)).wrap());
        ui.add(Label::new(tr!(help_dialogs::translations)).wrap());
        ui.add_space(6.0);
        widgets::title(ui, tr!(help_dialogs::data_folder));
        let text = match &self.data_folder {
            Some(folder) => tr!(help_dialogs::data_folder_path, folder = printable(folder)),
            None => tr!(help_dialogs::no_data_folder).to_owned(),
        };
        ui.add(Label::new(text).wrap());
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if let Some(folder) = &self.data_folder
                && ui.button(tr!(help_dialogs::copy_path)).clicked()
            {
                ui.ctx().copy_text(folder.clone());
            }
            if ui.button(tr!(help_dialogs::notices)).on_hover_text(tr!(help_dialogs::notices_tip)).clicked() {
                self.notices = Some(NOTICES.lines().collect());
            }
        });
    }
}

/// Lays out only the lines that are in view, since there are thousands.
fn show_lines(ui: &mut Ui, lines: &[&str]) {
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.style_mut().override_text_style = Some(TextStyle::Small);
    let height = ui.text_style_height(&TextStyle::Small);
    ScrollArea::vertical().auto_shrink(false).show_rows(ui, height, lines.len(), |ui, rows| {
        for line in &lines[rows] {
            ui.add(Label::new(*line).truncate());
        }
    });
}
