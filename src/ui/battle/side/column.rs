//! The column beside the dashboard: the round, the log and any hint, and under Analysis the odds and the review.

use eframe::egui::{Button, Rect, Ui};

use super::advice::{Hint, HintReply};
use super::log::Log;
use super::review::Review;
use super::star_watch::StarWatch;
use super::{later_rolls, outlook};
use crate::analysis::battle::Findings;
use crate::battle::{Action, Battle, Winner};
use crate::ui::battle::arena::picker::Picker;
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::ui::widgets::{area, card, cut_bottom, segments};
use crate::words::counted;

/// What the column shows under the odds, while Analysis is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Log,
    Review,
}

impl Page {
    fn name(self) -> String {
        match self {
            Self::Log => "Log",
            Self::Review => "Review",
        }
        .to_owned()
    }
}

/// What the player has asked for by a click in the column.
pub enum ColumnRequest {
    /// Plays an action that the hint offered.
    Play(Action),
    /// Undoes or redoes until this many actions are in effect.
    GoTo(usize),
    /// Goes back to a costly choice, which followed this many actions, and shows a hint there.
    Retry(usize),
}

/// The column, with all that it keeps between frames.
#[derive(Default)]
pub struct Column {
    page: Page,
    log: Log,
    hint: Option<Hint>,
    review: Review,
    star_watch: StarWatch,
    shows_later_rolls: bool,
}

impl Column {
    pub fn open_hint(&mut self) {
        self.hint = Some(Hint::default());
        self.shows_later_rolls = false;
    }

    /// Takes down a hint that no longer fits the battle, and shows the log in its place.
    pub fn drop_hint(&mut self) {
        if self.hint.take().is_some() {
            self.page = Page::Log;
        }
    }

    pub fn open_review(&mut self) {
        self.hint = None;
        self.page = Page::Review;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        picker: &mut Picker,
        cx: &mut PanelContext,
    ) -> Option<ColumnRequest> {
        card(ui, rect, "The course of the battle", |ui| {
            // The switch has a place of its own, so that it stays under the pointer when it is pressed.
            let mut body = ui.max_rect();
            let foot = cut_bottom(&mut body, CONTROL_HEIGHT);
            let request = area(ui, body, "body", |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                heading(ui, cx.session.battle());
                self.star_watch.show(ui, cx);
                ui.separator();
                if self.shows_later_rolls && cx.session.battle().open_dice().is_some() {
                    later_rolls::show(ui, cx.session.battle());
                    None
                } else if cx.session.settings().analysis {
                    self.with_analysis(ui, picker, cx)
                } else {
                    self.plain(ui, picker, cx)
                }
            });
            area(ui, foot, "foot", |ui| self.foot(ui, cx));
            request
        })
    }

    fn foot(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let battle = cx.session.battle();
        if !battle.has_open_dice() {
            return widgets::analysis_switch(ui, "Show the chance to win, its graph, and a review of your choices", cx);
        }
        let (left, right) = ui.max_rect().split_left_right_at_fraction(0.5);
        area(ui, left, "switch", |ui| widgets::analysis_switch(ui, "Show a review of your choices", cx));
        area(ui, right, "rolls", |ui| {
            let button = Button::new("Later rolls").selected(self.shows_later_rolls);
            let response = widgets::row_ends(ui, |_| {}, |ui| ui.add_enabled(battle.open_dice().is_some(), button));
            self.shows_later_rolls ^= response.on_hover_text("Show the dice of the rounds to come").clicked();
        });
    }

    /// Shows the log, under any hint.
    fn plain(&mut self, ui: &mut Ui, picker: &mut Picker, cx: &PanelContext) -> Option<ColumnRequest> {
        let advised = self.hint(ui, picker, cx);
        if self.hint.is_some() {
            ui.separator();
        }
        let clicked = self.log.show(ui, cx.session.battle());
        advised.or(clicked.map(ColumnRequest::GoTo))
    }

    /// Shows the odds if the dice are hidden, and under them the hint, the log or the review.
    fn with_analysis(&mut self, ui: &mut Ui, picker: &mut Picker, cx: &mut PanelContext) -> Option<ColumnRequest> {
        let clicked = if cx.session.battle().has_open_dice() {
            None
        } else {
            let findings = cx.analysis.review(cx.session.battle()).and_then(|asked| asked.answer);
            let mistakes =
                if let Some(Findings::Mistakes(mistakes)) = findings.as_deref() { &mistakes[..] } else { &[] };
            outlook::show(ui, mistakes, cx)
        };
        let below = if self.hint.is_some() { self.hint(ui, picker, cx) } else { self.pages(ui, cx) };
        below.or(clicked.map(ColumnRequest::GoTo))
    }

    fn pages(&mut self, ui: &mut Ui, cx: &mut PanelContext) -> Option<ColumnRequest> {
        let pages = |ui: &mut Ui| segments(ui, &mut self.page, &[Page::Log, Page::Review], Page::name);
        cx.pressed(widgets::row_ends(ui, pages, |ui| widgets::small_button(ui, BattleCommand::Copy, "Copy log", true)));
        match self.page {
            Page::Log => self.log.show(ui, cx.session.battle()).map(ColumnRequest::GoTo),
            Page::Review => self.review.show(ui, cx).map(ColumnRequest::Retry),
        }
    }

    fn hint(&mut self, ui: &mut Ui, picker: &mut Picker, cx: &PanelContext) -> Option<ColumnRequest> {
        match self.hint.as_mut()?.show(ui, picker, cx)? {
            HintReply::Play(action) => Some(ColumnRequest::Play(action)),
            HintReply::Close => {
                self.hint = None;
                None
            }
        }
    }
}

/// Shows the round, and what the battle is: its mission or preset, how hard the Borg hit, and its par.
fn heading(ui: &mut Ui, battle: &Battle) {
    let state = battle.state();
    let setup = battle.setup();
    let round = match state.winner() {
        None => format!("Round {}: {} Borg", state.round(), state.borg_left()),
        Some(Winner::Heroes) => format!("Won in round {}", state.round()),
        Some(Winner::Borg) => format!("Lost in round {}", state.round()),
    };
    widgets::row_ends(ui, |ui| ui.heading(round), |ui| widgets::help_tag(ui, battle.credit()));
    if let Some(mission) = setup.mission() {
        widgets::title(ui, format!("Mission {}: {}", mission.number(), mission.name));
        ui.label(&mission.idea);
    } else if let Some(title) = setup.title() {
        widgets::title(ui, title);
    }
    let mut facts = Vec::new();
    if let Some(preset) = setup.preset() {
        facts.push(format!("{preset} level."));
    }
    if !battle.has_open_dice() {
        facts.push(format!("Each Borg hits for {}.", state.hit()));
    } else if setup.mission().is_none() {
        facts.push("The dice are open: each red tag shows whom that Borg will hit.".to_owned());
    }
    if let Some(par) = setup.par_rounds() {
        facts.push(format!("Win within {} (par) for the last star.", counted(par as usize, "round")));
    }
    widgets::weak(ui, facts.join(" ")).on_hover_text(format!("{setup}. The dice come from seed {}.", battle.seed()));
}
