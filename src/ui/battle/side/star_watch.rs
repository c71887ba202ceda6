//! The line that says whether three stars are still possible.

use eframe::egui::Ui;

use crate::battle::advice::exact::Reach;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::{announcer, widgets};
use crate::words::tr;

#[derive(Default)]
pub struct StarWatch {
    /// The last answer, which stays on show for the moment that the next one takes.
    shown: Option<Reach>,
}

impl StarWatch {
    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) {
        let open = cx.session.battle();
        if !open.tells_of_stars() {
            *self = Self::default();
            return;
        }
        if let Some(answer) = cx.analysis.three_stars(open).as_deref() {
            self.shown = Some(answer.clone());
        }
        let colours = palette(ui);
        let (words, colour) = match self.shown {
            None => ("…", colours.weak),
            Some(Reach::Yes(_)) => (tr!(battle_column::stars_possible), colours.good),
            Some(Reach::No) => (tr!(battle_column::stars_lost), colours.bad),
            Some(Reach::Unknown) => (tr!(battle_column::stars_unknown), colours.weak),
        };
        widgets::fitted(ui, words, colour);
        if self.shown == Some(Reach::No) {
            announcer::status(ui.ctx(), words);
        }
    }
}
