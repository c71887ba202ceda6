//! The column beside the coop: the player's games and, on request, the assignment's tests and all 35 outcomes.

use std::sync::Arc;

use eframe::egui::{RichText, ScrollArea, Ui};

use crate::coop::assignment::{Test, TestRun};
use crate::coop::{Coop, GoodChickens, Reason, Tally};
use crate::session::Session;
use crate::ui::commands::CoopCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::{CONTROL_HEIGHT, palette};
use crate::ui::widgets;
use crate::ui::widgets::{cut_bottom, fitted_row, list_row, segments};
use crate::words::tr;

/// One of the three lists of games.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Default)]
enum Page {
    #[default]
    Games,
    Tests,
    All,
}

/// What a click on a listed game asks for.
pub enum Pick {
    /// Raid these chickens.
    Play(GoodChickens),
    /// Show an earlier raid.
    Recall(GoodChickens),
}

/// The column of lists, and what the player has chosen in it.
#[derive(Default)]
pub struct Lists {
    page: Page,
    /// How the six tests came out, once the player has run them.
    test_run: Option<TestRun>,
    /// Which of the player's games was clicked, since the same chickens may be listed twice.
    pub recalled: Option<usize>,
}

impl Lists {
    /// Opens the player's own list, with no game of it chosen.
    pub fn turn_to_games(&mut self) {
        self.page = Page::Games;
        self.recalled = None;
    }

    /// Opens the list of tests, headed by how `run` came out.
    pub fn turn_to_tests(&mut self, run: TestRun) {
        self.page = Page::Tests;
        self.test_run = Some(run);
    }

    /// The games of the open list.
    pub fn games(&self, session: &Session) -> Arc<Vec<GoodChickens>> {
        match self.page {
            Page::Games => session.coop().share(),
            Page::Tests => Arc::new(GoodChickens::assignment_tests().collect()),
            Page::All => Arc::new(GoodChickens::all().collect()),
        }
    }

    /// What to say once the open list is copied.
    pub fn copied(&self) -> &'static str {
        match self.page {
            Page::Games => tr!(coop_raid::copied_games),
            Page::Tests => tr!(coop_raid::copied_tests),
            Page::All => tr!(coop_raid::copied_all),
        }
    }

    /// The name to suggest for a file of the open list.
    pub fn file_name(&self) -> &'static str {
        match self.page {
            Page::Games => tr!(coop_raid::file_of_games),
            Page::Tests => tr!(coop_raid::file_of_tests),
            Page::All => tr!(coop_raid::file_of_all),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, on_show: Option<GoodChickens>, cx: &mut PanelContext) -> Option<Pick> {
        self.head(ui, cx.session);
        let games = self.games(cx.session);
        if games.is_empty() {
            ui.separator();
            widgets::weak(ui, tr!(coop_raid::list_empty));
            return None;
        }
        let mut list = ui.available_rect_before_wrap();
        widgets::area(ui, cut_bottom(&mut list, CONTROL_HEIGHT), "buttons", |ui| {
            fitted_row(ui, |ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                cx.pressed(widgets::button(ui, CoopCommand::CopyAll, true));
                cx.pressed(widgets::button(ui, CoopCommand::Export, true));
                if self.page == Page::Tests {
                    cx.pressed(widgets::button_as(ui, CoopCommand::RunTests, None, tr!(coop_raid::run_tests), true));
                }
            })
        });
        widgets::area(ui, list, "list", |ui| self.list(ui, &games, on_show, cx))
    }

    /// Shows the first row. The player's own list has one button that leads to the other two, which offer all three.
    fn head(&mut self, ui: &mut Ui, session: &Session) {
        if self.page != Page::Games {
            let name = |page| {
                [tr!(coop_raid::list_games), tr!(coop_raid::list_tests), tr!(coop_raid::list_all)][page as usize]
                    .to_owned()
            };
            segments(ui, &mut self.page, &[Page::Games, Page::Tests, Page::All], name);
            return;
        }
        let count = session.coop().len();
        let title = if count == 0 { tr!(coop_raid::list_games).to_owned() } else { tr!(counts::games, count) };
        let tip = tr!(coop_raid::tests_tip);
        let check = |ui: &mut Ui| ui.button(tr!(coop_raid::show_tests)).on_hover_text(tip).clicked();
        if widgets::row_ends(ui, |ui| widgets::title(ui, title), check) {
            self.page = Page::Tests;
        }
    }

    fn list(
        &mut self,
        ui: &mut Ui,
        games: &Arc<Vec<GoodChickens>>,
        on_show: Option<GoodChickens>,
        cx: &PanelContext,
    ) -> Option<Pick> {
        let page = self.page;
        let recalled = self.recalled.filter(|&index| page == Page::Games && games.get(index).copied() == on_show);
        let marked = recalled.or_else(|| games.iter().rposition(|&good| Some(good) == on_show));
        let tally = match page {
            Page::Tests => return tests(ui, games, marked, self.test_run).map(Pick::Play),
            Page::Games => cx.analysis.tally(cx.session.coop()),
            Page::All => Some(Tally::of(games.iter().copied())),
        };
        let line = tally.map_or(String::new(), |tally| tally.to_string());
        widgets::fitted(ui, &line, palette(ui).text);
        ui.separator();
        let index = rows(ui, page, games, marked)?;
        self.recalled = Some(index);
        Some(Pick::Recall(games[index]))
    }
}

/// Shows one game with its outcome, and says whether it was clicked.
fn row(ui: &mut Ui, index: usize, good: GoodChickens, is_marked: bool) -> bool {
    let outcome = Coop::new(good).finish();
    let winner = outcome.winner.number();
    let result = match outcome.reason {
        Reason::Chickens => tr!(coop_raid::row_won, winner),
        Reason::Death => tr!(coop_raid::row_won_by_death, winner, loser = outcome.winner.other().number()),
    };
    let text = format!("{}.  {good}:  {result}", index + 1);
    list_row(ui, is_marked, RichText::new(text)).on_hover_text(outcome.to_string()).clicked()
}

/// Shows the games that are in sight, and returns the index of one that was clicked.
fn rows(ui: &mut Ui, page: Page, games: &[GoodChickens], marked: Option<usize>) -> Option<usize> {
    let height = widgets::use_list_spacing(ui);
    let list = ScrollArea::vertical().id_salt(page).auto_shrink(false).stick_to_bottom(page == Page::Games);
    let mut picked = None;
    list.show_rows(ui, height, games.len(), |ui, shown| {
        for index in shown {
            if row(ui, index, games[index], marked == Some(index)) {
                picked.get_or_insert(index);
            }
        }
    });
    picked
}

/// Shows the assignment's tests with their purposes, and returns one that was clicked.
fn tests(ui: &mut Ui, games: &[GoodChickens], marked: Option<usize>, run: Option<TestRun>) -> Option<GoodChickens> {
    let mut picked = None;
    let colours = palette(ui);
    ui.label(match run {
        None => RichText::new(tr!(coop_raid::tests_guide)),
        Some(run) => RichText::new(run.to_string()).color(if run.all_passed() { colours.good } else { colours.bad }),
    });
    widgets::use_list_spacing(ui);
    ScrollArea::vertical().id_salt(Page::Tests).auto_shrink(false).show(ui, |ui| {
        for (index, &good) in games.iter().enumerate() {
            if row(ui, index, good, marked == Some(index)) {
                picked.get_or_insert(good);
            }
            widgets::fitted(ui, Test::of(good).map_or("", Test::purpose), colours.weak);
        }
    });
    picked
}
