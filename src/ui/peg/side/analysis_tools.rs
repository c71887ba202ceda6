//! The Analysis switch, and the tools behind it.

use eframe::egui::{Align, Layout, Ui};

use super::move_field::MoveField;
use crate::analysis::peg::BoardAnalysis;
use crate::peg::rules::goal::Goal;
use crate::session::{Board, Open, Page, PegAction, SessionAction, Setting};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{Aid, BoardView};
use crate::ui::peg::status::chains_tip;
use crate::ui::peg::{commands, status};
use crate::ui::style::theme::CONTROL_HEIGHT;
use crate::ui::widgets;
use crate::ui::widgets::{checkbox, fitted_label, fitted_row, small_button};
use crate::words::{sentence, tr};

const ROW_GAP: f32 = 4.0;
/// The height of the tools' three rows.
pub const HEIGHT: f32 = 3.0 * CONTROL_HEIGHT + 2.0 * ROW_GAP;

/// Shows the switch, and beside it the game's chains against par, in a puzzle or while the switch is on.
pub fn switch(ui: &mut Ui, board: &Board, analysis: &BoardAnalysis, cx: &mut PanelContext) {
    let shows_chains = cx.session.settings().analysis || cx.session.page() == Page::Puzzle;
    let chains = |ui: &mut Ui| {
        if shows_chains {
            ui.add(fitted_label(ui, status::chains(board, analysis))).on_hover_text(chains_tip());
        }
    };
    let holds = tr!(peg_side::analysis_tip);
    ui.horizontal(|ui| {
        widgets::analysis_switch(ui, holds, cx);
        ui.with_layout(Layout::right_to_left(Align::Center), chains);
    });
}

pub fn show(ui: &mut Ui, board: &Open<Board>, view: &mut BoardView, field: &mut MoveField, cx: &mut PanelContext) {
    ui.spacing_mut().item_spacing = [ROW_GAP; 2].into();
    fitted_row(ui, |ui| options(ui, board, cx));
    fitted_row(ui, |ui| line_buttons(ui, board, view, cx));
    if let Some((action, note)) = field.show(ui, &board.game) {
        view.act(board.id(), action, cx);
        if let Some(note) = note {
            cx.say(sentence(note));
        }
    }
}

/// Shows Shortest, and the buttons that go along the line in the move list.
fn line_buttons(ui: &mut Ui, board: &Open<Board>, view: &BoardView, cx: &mut PanelContext) {
    use PegCommand as C;
    let allows = |command, cx: &PanelContext| commands::allows(command, board, Some(view), cx);
    cx.pressed(widgets::toggle_button(ui, C::Shortest, view.aid == Aid::Shortest, allows(C::Shortest, cx)));
    for command in [C::First, C::Last] {
        cx.pressed(small_button(ui, command, command.describe().label, allows(command, cx)));
    }
    cx.pressed(widgets::play_button(ui, C::Replay, view.autoplay.is_replaying(), allows(C::Replay, cx)));
}

fn options(ui: &mut Ui, board: &Open<Board>, cx: &mut PanelContext) {
    let settings = cx.session.settings();
    let mut status = cx.session.shows_status(board);
    let mut coach = settings.coach;
    let mut aim = board.aim().is_some();
    ui.spacing_mut().item_spacing.x = 8.0;
    let is_puzzle = cx.session.page() == Page::Puzzle;
    let tip = if is_puzzle { tr!(peg_side::puzzle_status_tip) } else { tr!(peg_side::table_status_tip) };
    let switch = checkbox(ui, &mut status, tr!(peg_side::status));
    if is_puzzle {
        widgets::mark_as_help(ui, &switch);
    }
    if switch.on_hover_text(tip).changed() {
        cx.act(if is_puzzle {
            SessionAction::Peg(board.id(), PegAction::ShowStatus(status))
        } else {
            SessionAction::Set(Setting::LiveStatus(status))
        });
    }
    let tip = tr!(peg_side::coach_tip);
    let switch = checkbox(ui, &mut coach, tr!(peg_side::coach));
    widgets::mark_as_help(ui, &switch);
    if switch.on_hover_text(tip).changed() {
        cx.set(Setting::Coach(coach));
    }
    if board.game.start().goal().hole().is_none() {
        ui.disable();
    }
    if checkbox(ui, &mut aim, tr!(peg_side::aim))
        .on_hover_text(tr!(peg_side::aim_tip))
        .on_disabled_hover_text(match board.game.start().goal() {
            Goal::Pattern(_) => tr!(peg_side::aim_with_pattern_tip),
            Goal::BestFinish | Goal::Hole(_) => tr!(peg_side::aim_without_goal_tip),
        })
        .changed()
    {
        cx.act(SessionAction::Peg(board.id(), PegAction::AimForGoal(aim)));
    }
}
