//! The column beside the dashboard: the round, the log and any hint, and under Analysis the odds and the review.

use eframe::egui::{Button, Rect, Ui};

use super::advice::{Hint, HintReply};
use super::later_rolls::Grid;
use super::log::Log;
use super::review::Review;
use super::star_watch::StarWatch;
use super::{heading, outlook};
use crate::analysis::battle::Findings;
use crate::battle::{Action, Battle};
use crate::session::Setting;
use crate::ui::battle::arena::picker::Picker;
use crate::ui::battle::arena::playback::Playback;
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::ui::widgets::{area, card, cut_bottom, segments};
use crate::words::tr;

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
            Self::Log => tr!(battle_column::log_page),
            Self::Review => tr!(battle_column::review_page),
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
    /// The number of turns that have been seen to their end, as of this frame.
    turns_seen: usize,
}

impl Column {
    pub fn open_hint(&mut self) {
        self.hint = Some(Hint::default());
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
        playback: &Playback,
        cx: &mut PanelContext,
    ) -> Option<ColumnRequest> {
        let battle = cx.session.battle();
        self.turns_seen = playback.turns_seen(battle);
        card(ui, rect, tr!(battle_column::column_name), |ui| {
            // The switch has a place of its own, so that it stays under the pointer when it is pressed.
            let mut body = ui.max_rect();
            let foot = cut_bottom(&mut body, CONTROL_HEIGHT);
            let request = area(ui, body, "body", |ui| {
                ui.spacing_mut().item_spacing.y = 4.0;
                heading::show(ui, battle, self.turns_seen);
                self.star_watch.show(ui, cx);
                ui.separator();
                if cx.session.settings().later_rolls {
                    self.later_rolls(ui, battle, picker);
                }
                if cx.session.settings().analysis {
                    self.with_analysis(ui, picker, cx)
                } else {
                    self.plain(ui, picker, cx)
                }
            });
            area(ui, foot, "foot", |ui| self.foot(ui, cx));
            request
        })
    }

    fn later_rolls(&self, ui: &mut Ui, battle: &Battle, picker: &Picker) {
        const LEAST_FOR_LOG: f32 = 36.0;
        const LEAST_FOR_HINT: f32 = 152.0;
        let Some(dice) = battle.open_dice_after(self.turns_seen) else { return };
        // While the Borg strike, the grid stays as it was previewed with the round's last action.
        let under_way = battle.turns().get(self.turns_seen).map(|turn| turn.action);
        let grid = Grid::new(dice, under_way.or(picker.previewed()), ui.available_width());
        let height = ui.available_height() - if self.hint.is_some() { LEAST_FOR_HINT } else { LEAST_FOR_LOG };
        ui.scope(|ui| grid.show(ui, height));
        ui.separator();
    }

    fn foot(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let battle = cx.session.battle();
        if !battle.has_open_dice() {
            return widgets::analysis_switch(ui, tr!(battle_column::analysis_tip), cx);
        }
        let (left, right) = ui.max_rect().split_left_right_at_fraction(0.5);
        area(ui, left, "switch", |ui| widgets::analysis_switch(ui, tr!(battle_column::analysis_tip_open_dice), cx));
        area(ui, right, "rolls", |ui| {
            let is_shown = cx.session.settings().later_rolls;
            let button = Button::new(tr!(battle_column::later_rolls)).selected(is_shown);
            let response = widgets::row_ends(ui, |_| {}, |ui| ui.add_enabled(battle.open_dice().is_some(), button));
            if response.on_hover_text(tr!(battle_column::later_rolls_tip)).clicked() {
                cx.set(Setting::LaterRolls(!is_shown));
            }
        });
    }

    /// Shows the log, under any hint.
    fn plain(&mut self, ui: &mut Ui, picker: &mut Picker, cx: &PanelContext) -> Option<ColumnRequest> {
        let advised = self.hint(ui, picker, cx);
        if self.hint.is_some() {
            ui.separator();
        }
        let clicked = self.log.show(ui, cx.session.battle(), self.turns_seen);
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
        cx.pressed(widgets::row_ends(ui, pages, |ui| {
            widgets::small_button(ui, BattleCommand::Copy, tr!(battle_column::copy_log), true)
        }));
        match self.page {
            Page::Log => self.log.show(ui, cx.session.battle(), self.turns_seen).map(ColumnRequest::GoTo),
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
