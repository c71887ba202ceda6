//! The line that says whether three stars are still possible.

use eframe::egui::Ui;

use crate::battle::exact::Reach;
use crate::battle::open_advice::three_stars;
use crate::jobs::Memo;
use crate::session::Revision;
use crate::ui::context::PanelContext;
use crate::ui::theme::palette;
use crate::ui::{announcer, widgets};

#[derive(Default)]
pub struct StarWatch {
    asked: Memo<Revision, Reach>,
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
        let battle = open.share();
        let ask = || cx.workers.spawn("solver", move |watch| three_stars(&battle, watch));
        if let Some(answer) = self.asked.get(open.revision(), ask) {
            self.shown = Some(answer.clone());
        }
        let colours = palette(ui);
        let (words, colour) = match self.shown {
            None => ("…", colours.weak),
            Some(Reach::Yes(_)) => ("Three stars are still possible.", colours.good),
            Some(Reach::No) => ("Three stars are out of reach. Try Undo.", colours.bad),
            Some(Reach::Unknown) => ("Three stars may still be possible.", colours.weak),
        };
        widgets::fitted(ui, words, colour);
        if self.shown == Some(Reach::No) {
            announcer::status(ui.ctx(), words);
        }
    }
}
