//! The side column's one box for what the solver has to say: a hint, the shortest line, or a review.

use eframe::egui::{RichText, Ui};

use crate::analysis::peg::{BoardAnalysis, LongerSearch, ReviewState};
use crate::peg::puzzles::hint::HintStep;
use crate::peg::{count_chains, write_chain};
use crate::session::{Board, Open, PegAction};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{Aid, BoardView};
use crate::ui::peg::status::StatusLine;
use crate::ui::peg::{commands, status};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{announce, fitted_label, weak};
use crate::words::tr;

/// The height of the box, which holds two small lines and a row with a button.
pub const HEIGHT: f32 = 60.0;

/// Fills the box, and returns whether there was anything to say.
pub fn show(
    ui: &mut Ui,
    board: &Open<Board>,
    view: &mut BoardView,
    analysis: &BoardAnalysis,
    status: Option<&StatusLine>,
    cx: &mut PanelContext,
) -> bool {
    ui.spacing_mut().item_spacing.y = 1.0;
    let mut words = ui.max_rect();
    let row = widgets::cut_bottom(&mut words, 26.0);
    let can_go_back = status.is_some() && commands::allows(PegCommand::BackToWinnable, board, Some(view), cx);
    let mut fill_row = |ui: &mut Ui| match analysis.job() {
        _ if let LongerSearch::Running(job) = &analysis.longer => {
            widgets::progress(ui, tr!(peg_side::thinking), job.control());
            tr!(peg_side::thinking_note).to_owned()
        }
        Some(job) if job.control().progress() > 0.0 => {
            widgets::progress(ui, tr!(peg_side::solving), job.control());
            String::new()
        }
        _ if analysis.chains.is_seeking_par() => {
            weak(ui, tr!(peg_side::seeking_par));
            String::new()
        }
        _ if !view.advised(board, analysis).is_empty() => best_line(ui, board, view, analysis, cx),
        _ if let Some((step, jump)) = view.hint()
            && (step == HintStep::Part || !can_go_back) =>
        {
            let words = RichText::new(step.words(jump, board.game.position())).color(palette(ui).accent);
            announce(ui, fitted_label(ui, words));
            step.offer().to_owned()
        }
        _ if can_go_back => way_back(ui, board, analysis, cx),
        _ if status.is_some() && analysis.is_left_open(&board.game) => think_longer(ui, board, view, analysis),
        _ if board.game.is_over() && cx.session.settings().analysis => waste(ui, board, view, analysis, cx),
        _ => String::new(),
    };
    let (text, has_row) = widgets::area(ui, row, "row", |ui| (fill_row(ui), ui.min_rect().height() > 0.0));
    if analysis.job().is_some() {
        // Most searches end before a progress bar could be seen, so the next look at this one can wait.
        ui.ctx().request_repaint_after_secs(0.25);
    }
    let cause = analysis.cause().map(ToString::to_string);
    let outlook = cause.as_deref().or(status.map(|status| status.outlook.as_str())).unwrap_or_default();
    let text = format!("{text} {outlook}");
    widgets::area(ui, words.with_max_y(row.top()), "words", |ui| ui.label(RichText::new(text.trim()).small()));
    has_row || !text.trim().is_empty()
}

/// Fills the row with the advised move and a button that plays it. Returns the text to go above the row.
fn best_line(
    ui: &mut Ui,
    board: &Open<Board>,
    view: &mut BoardView,
    analysis: &BoardAnalysis,
    cx: &mut PanelContext,
) -> String {
    let is_hint = view.aid != Aid::Shortest;
    let next = view.advised(board, analysis);
    let chain = write_chain(&next);
    let text = if is_hint { tr!(peg_side::hinted_move, chain) } else { tr!(peg_side::next_move, chain) };
    let say = |ui: &mut Ui| announce(ui, fitted_label(ui, RichText::new(text).color(palette(ui).accent)));
    if widgets::row_ends(ui, say, |ui| ui.button(tr!(peg_side::play_advised)).clicked()) {
        view.act(board.id(), PegAction::PlayLine(next), cx);
    }
    if is_hint {
        return String::new();
    }
    let Some(line) = &analysis.assessment.line else { return String::new() };
    let claim = match analysis.chains.shortest_job() {
        _ if analysis.chains.is_shortest(&analysis.assessment) => tr!(peg_side::line_is_shortest),
        Some(_) => tr!(peg_side::seeking_shorter),
        None => tr!(peg_side::line_is_shortest_found),
    };
    format!("{} {claim}", tr!(peg_side::line_length, chains = line.chains))
}

/// Fills the row with the offer of a longer search. Returns the text to go above the row.
fn think_longer(ui: &mut Ui, board: &Open<Board>, view: &mut BoardView, analysis: &BoardAnalysis) -> String {
    if matches!(analysis.longer, LongerSearch::Finished) {
        announce(ui, fitted_label(ui, tr!(peg_side::think_longer_failed)));
    } else if ui.button(tr!(peg_side::think_longer)).on_hover_text(tr!(peg_side::think_longer_tip)).clicked() {
        view.thinking_longer = Some(board.revision());
        ui.ctx().request_repaint();
    }
    String::new()
}

/// Fills the row with the offer to undo a lost game's mistake. Returns the text to go above the row.
fn way_back(ui: &mut Ui, board: &Board, analysis: &BoardAnalysis, cx: &mut PanelContext) -> String {
    let is_analysing = cx.session.settings().analysis;
    let mut offer = |ui: &mut Ui| cx.pressed(widgets::button(ui, PegCommand::BackToWinnable, true));
    match analysis.review() {
        ReviewState::NotAsked => offer(ui),
        ReviewState::Running(_) | ReviewState::Done(Some(_)) if !is_analysing => offer(ui),
        ReviewState::Running(job) => widgets::progress(ui, tr!(peg_side::reviewing), job.control()),
        ReviewState::Done(None) => return tr!(peg_remarks::no_way_back).to_owned(),
        ReviewState::Done(Some(review)) => {
            offer(ui);
            return status::losing_move(review, board);
        }
    }
    String::new()
}

/// Fills the row with the first chain that made a finished game longer. Returns the text to go above the row.
fn waste(
    ui: &mut Ui,
    board: &Open<Board>,
    view: &mut BoardView,
    analysis: &BoardAnalysis,
    cx: &mut PanelContext,
) -> String {
    let first = analysis.chains.waste(&board.game).min_by_key(|waste| waste.after);
    if let Some(job) = analysis.chains.review_job() {
        widgets::progress(ui, tr!(peg_side::reviewing), job.control());
    } else if let Some(first) = first {
        let number = count_chains(None, &board.game.moves()[..=first.after]);
        let say = |ui: &mut Ui| weak(ui, tr!(peg_side::first_waste, number));
        if widgets::row_ends(ui, say, |ui| widgets::help_button(ui, tr!(peg_side::show_waste), true).clicked()) {
            view.show_shorter_way(board.id(), first.after, cx);
        }
    }
    match analysis.chains.waste(&board.game).map(|waste| waste.chains).sum::<usize>() {
        0 => String::new(),
        chains => tr!(peg_side::total_waste, chains),
    }
}
