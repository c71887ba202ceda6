//! The column beside the coop: the games so far, the assignment's tests and all 35 outcomes.

use eframe::egui::{Label, RichText, ScrollArea, Ui};

use crate::coop::{Coop, GoodChickens, Reason, Tally};
use crate::jobs::Memo;
use crate::session::Revision;
use crate::text::counted;
use crate::ui::commands::CoopCommand;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{self, list_row, segments};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
enum Page {
    #[default]
    Games,
    Tests,
    All,
}

pub enum Pick {
    /// Raid these chickens.
    Play(GoodChickens),
    /// Show an earlier raid.
    Recall(GoodChickens),
}

#[derive(Default)]
pub struct Lists {
    page: Page,
    tally: Memo<Revision, Tally>,
}

impl Lists {
    pub fn show_games(&mut self) {
        self.page = Page::Games;
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &mut PanelContext) -> Option<Pick> {
        segments(ui, &mut self.page, &[Page::Games, Page::Tests, Page::All], |page| {
            ["Your games", "Six tests", "All 35"][page as usize].to_owned()
        });
        match self.page {
            Page::Games => {
                let games = cx.session.coop.share();
                let count = || {
                    let games = games.clone();
                    cx.workers.spawn("tally", move |_| Tally::of(games.iter().copied()))
                };
                let tally = self.tally.get(cx.session.coop.revision(), count).copied();
                show_tally(ui, games.len(), tally);
                if games.is_empty() {
                    widgets::weak(ui, "Each raid will be listed here. Click one to see it again.");
                }
                rows(ui, self.page, &games).map(Pick::Recall)
            }
            Page::Tests => {
                ui.label("The assignment's own tests. Click one to watch it.");
                cx.pressed(widgets::button(ui, CoopCommand::RunTests, true));
                rows(ui, self.page, &GoodChickens::assignment_tests().collect::<Vec<_>>()).map(Pick::Play)
            }
            Page::All => {
                let all: Vec<GoodChickens> = GoodChickens::all().collect();
                show_tally(ui, all.len(), Some(Tally::of(all.iter().copied())));
                rows(ui, self.page, &all).map(Pick::Recall)
            }
        }
    }
}

fn show_tally(ui: &mut Ui, games: usize, tally: Option<Tally>) {
    widgets::title(ui, counted(games, "game"));
    let line = tally.map_or(String::new(), |tally| tally.to_string());
    ui.add(Label::new(RichText::new(line).small()).truncate());
    ui.separator();
}

fn rows(ui: &mut Ui, page: Page, games: &[GoodChickens]) -> Option<GoodChickens> {
    let mut picked = None;
    let height = widgets::tighten(ui);
    let list = ScrollArea::vertical().id_salt(page).auto_shrink(false).stick_to_bottom(page == Page::Games);
    list.show_rows(ui, height, games.len(), |ui, shown| {
        for (index, &good) in shown.clone().zip(&games[shown]) {
            let outcome = Coop::new(good).finish();
            let reason = match outcome.reason {
                Reason::Chickens => "chickens",
                Reason::Death => "a death",
            };
            let text = format!("{}.  {good}:  {}, by {reason}", index + 1, outcome.winner);
            let row = list_row(ui, false, RichText::new(text)).on_hover_text(outcome.to_string());
            picked = picked.or(row.clicked().then_some(good));
        }
    });
    picked
}
