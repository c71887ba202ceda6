//! The focused board's moves, with its side lines and what a review has marked.

use std::ops::Range;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Atom, Button, Color32, Rect, RichText, ScrollArea, TextFormat, Ui, WidgetText, vec2};

use super::move_rows::{Row, Rows};
use crate::analysis::peg::BoardAnalysis;
use crate::peg::rules::tree::{Alternative, Branch};
use crate::peg::{Jump, chains, write_chain};
use crate::session::{Board, PegAction};
use crate::text::one_line;
use crate::ui::changed::Changed;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{icon_button, use_list_spacing};
use crate::words::{grouped, tr};

/// What a click in the list asks for.
pub enum Choice {
    /// The click asks for these actions, in order.
    Act(Vec<PegAction>),
    /// The click asks for the shorter way from the point after this many jumps.
    ShorterWay(usize),
}

/// The move list, which scrolls to keep the last move played in view.
#[derive(Default)]
pub struct MoveList {
    /// The moves played and the height of the list when it was last scrolled.
    shown: Changed<(usize, f32)>,
}

/// The contents of the move list for one frame.
struct Listing<'a> {
    board: &'a Board,
    /// What the solver has found, if its review is to be marked in the list.
    analysis: Option<&'a BoardAnalysis>,
    solution: Option<&'a [Jump]>,
    rows: Rows<'a>,
}

impl MoveList {
    /// Lists the moves played, and then those of `solution` or else those undone.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Board,
        analysis: Option<&BoardAnalysis>,
        solution: Option<&[Jump]>,
    ) -> Option<Choice> {
        let listing = Listing { board, analysis, solution, rows: Rows::of(&board.game, solution) };
        if let [Row::Start] = listing.rows.rows[..] {
            widgets::weak(ui, tr!(peg_move_list::no_moves));
            return None;
        }
        let height = use_list_spacing(ui);
        let moved = self.shown.check((board.game.moves().len(), ui.available_height()));
        let mut choice = None;
        let list = ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).animated(false);
        list.show_rows(ui, height, listing.rows.rows.len(), |ui, visible| {
            if moved {
                // The list scrolls just far enough to show the present row and its neighbours. Under the pointer
                // it leaves out the neighbours, so that a clicked row stays in place.
                let top = ui.max_rect().top() + (listing.rows.present as f32 - visible.start as f32) * height;
                let beside = if ui.rect_contains_pointer(ui.clip_rect()) { 0.0 } else { 2.0 * height };
                let rows = top - beside..=top + height + beside;
                ui.scroll_to_rect(Rect::from_x_y_ranges(ui.max_rect().x_range(), rows), None::<Align>);
            }
            for index in visible {
                choice = widgets::slot(ui, height, index, |ui| listing.row(ui, index)).or(choice.take());
            }
        });
        choice
    }
}

/// Shows a row with `tools` at its end. Returns whether the row itself was clicked, and what the tools ask for.
fn row_with(
    ui: &mut Ui,
    selected: bool,
    text: impl Into<WidgetText>,
    tools: impl FnOnce(&mut Ui) -> Option<Choice>,
) -> (bool, Option<Choice>) {
    let mut clicked = false;
    let row = |ui: &mut Ui| {
        let button = Button::selectable(selected, (text.into(), Atom::grow())).truncate();
        clicked = ui.add(button.min_size(vec2(ui.available_width(), 0.0))).clicked();
    };
    let choice = widgets::row_ends(ui, row, |ui| {
        widgets::use_flat_buttons(ui);
        tools(ui)
    });
    (clicked, choice)
}

/// Shows the buttons that delete and promote a side line. `first` is any action that must precede the promotion.
fn line_tools(ui: &mut Ui, branch: Branch, first: Option<PegAction>) -> Option<Choice> {
    let delete = icon_button(ui, Icon::Cross, &tr!(peg_move_list::delete_line, jump = branch.jump), true);
    let promote = icon_button(ui, Icon::Up, &tr!(peg_move_list::promote_line, jump = branch.jump), true);
    if delete.on_hover_text(tr!(peg_move_list::delete_line_tip)).clicked() {
        return Some(Choice::Act(vec![PegAction::Delete(branch)]));
    }
    let promoted = promote.on_hover_text(tr!(peg_move_list::promote_line_tip)).clicked();
    promoted.then(|| Choice::Act(first.into_iter().chain([PegAction::Promote]).collect()))
}

impl Listing<'_> {
    fn row(&self, ui: &mut Ui, index: usize) -> Option<Choice> {
        let selected = index == self.rows.present;
        let ((clicked, choice), action) = match &self.rows.rows[index] {
            Row::Start => (row_with(ui, selected, tr!(peg_move_list::start_row), |_| None), PegAction::GoTo(0)),
            Row::More(played) => (row_with(ui, false, tr!(peg_move_list::more_row), |_| None), self.go_to(*played)),
            Row::Chain { number, places } => {
                let text = self.chain_text(ui, *number, places.clone());
                (row_with(ui, selected, text, |ui| self.marks(ui, places.clone())), self.go_to(places.end))
            }
            Row::Comment(after, words) => {
                let text = RichText::new(format!("     {}", one_line(words))).small().italics();
                (row_with(ui, false, text, |_| None), PegAction::GoTo(*after))
            }
            Row::Alternative(other) => {
                let enter = PegAction::Enter(other.branch);
                let tools = |ui: &mut Ui| {
                    let choice = if other.is_main { None } else { line_tools(ui, other.branch, Some(enter.clone())) };
                    line_ending(ui, self.board.game.pegs_after(other));
                    choice
                };
                (row_with(ui, false, alternative_text(ui, other), tools), enter)
            }
        };
        if clicked { Some(Choice::Act(vec![action])) } else { choice }
    }

    /// The action that reaches the point after `target` jumps, playing the listed solution if need be.
    fn go_to(&self, target: usize) -> PegAction {
        let played = self.board.game.moves().len();
        match self.solution {
            Some(line) if target > played => PegAction::PlayLine(line[..target - played].to_vec()),
            Some(_) | None => PegAction::GoTo(target),
        }
    }

    /// A chain's number and its jumps. The jumps that are not yet played have another colour.
    fn chain_text(&self, ui: &Ui, number: usize, places: Range<usize>) -> LayoutJob {
        let played = self.board.game.moves().len().clamp(places.start, places.end);
        let whole = write_chain(self.rows.jumps(places.clone()));
        let done = write_chain(self.rows.jumps(places.start..played));
        let ahead = if self.solution.is_some() { palette(ui).accent } else { palette(ui).weak };
        let mut job = LayoutJob::default();
        let mut add = |text: &str, color: Color32, italics| {
            job.append(
                text,
                0.0,
                TextFormat { font_id: TextSize::Body.font(), color, italics, ..TextFormat::default() },
            );
        };
        add(&format!("{}.  ", grouped(number)), palette(ui).weak, false);
        add(&done, palette(ui).text, false);
        add(&whole[done.len()..], ahead, true);
        job
    }

    /// Shows a chain's buttons and review marks, from right to left. The unplayed jumps of a solution get none.
    fn marks(&self, ui: &mut Ui, mut places: Range<usize>) -> Option<Choice> {
        let game = &self.board.game;
        let colours = palette(ui);
        if self.solution.is_some() {
            places.end = places.end.min(game.moves().len());
        }
        let branch = game.tree().branch_in_effect().filter(|branch| places.contains(&branch.after));
        let mut choice = branch.and_then(|branch| line_tools(ui, branch, None));
        let Some(analysis) = self.analysis else { return choice };
        if let Some(index) = analysis.losing_move(game).filter(|index| places.contains(index)) {
            let tag =
                ui.label(RichText::new(format!(" {} ", tr!(peg_move_list::losing_move))).small().color(colours.bad));
            tag.on_hover_text(tr!(peg_move_list::losing_move_tip, jump = game.all_moves()[index]));
        }
        let waste: Vec<_> = analysis.chains.waste(game).filter(|waste| places.contains(&waste.after)).collect();
        if let Some(first) = waste.last() {
            let chains: usize = waste.iter().map(|waste| waste.chains).sum();
            let is_proven = waste.iter().all(|waste| waste.is_proven);
            let tip = if is_proven {
                tr!(peg_move_list::waste_tip, chains)
            } else {
                tr!(peg_move_list::likely_waste_tip, chains)
            };
            let tag = ui.button(RichText::new(format!("+{chains}")).color(colours.accent));
            widgets::mark_as_help(ui, &tag);
            if tag.accessible_name(&tip).on_hover_text(&tip).clicked() {
                choice = Some(Choice::ShorterWay(first.after));
            }
        }
        choice
    }
}

/// Shows the pegs that a line leaves at its end.
fn line_ending(ui: &mut Ui, pegs: usize) {
    let colour = if pegs == 1 { palette(ui).good } else { palette(ui).weak };

    ui.label(RichText::new(format!("{} ", tr!(peg_move_list::line_ending, pegs))).small().color(colour))
        .on_hover_text(tr!(peg_move_list::line_ending_tip, pegs));
}

fn alternative_text(ui: &Ui, other: &Alternative) -> RichText {
    let first = chains(other.jumps).next().unwrap_or_default();
    let chain = write_chain(first);
    let line =
        if other.is_main { tr!(peg_move_list::main_line_row, chain) } else { tr!(peg_move_list::side_line_row, chain) };
    let more = if first.len() < other.jumps.len() { " …" } else { "" };
    RichText::new(format!("     {line}{more}")).small().color(palette(ui).weak)
}
