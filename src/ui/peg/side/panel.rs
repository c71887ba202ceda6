//! The column beside the table: the focused board's state, its tools and its moves. Each part has a fixed
//! height, so that no button moves when a text changes.

use eframe::egui::{Label, RichText, ScrollArea, Ui, vec2};

use super::move_field::MoveField;
use super::move_list::{Choice, MoveList};
use super::{advice, analysis_tools, coach};
use crate::analysis::peg::BoardAnalysis;
use crate::session::{Board, GameId, Open, Page, PegAction, SessionAction, Speed};
use crate::text::one_line;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{BoardView, PegAutoplay};
use crate::ui::peg::status::StatusLine;
use crate::ui::peg::{commands, computer, status};
use crate::ui::style::theme::{CONTROL_HEIGHT, palette};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{announce, cut_bottom, fitted, fitted_label, fitted_row, row_ends, slot};
use crate::ui::{announcer, widgets};
use crate::words::{sentence, tr};

const SMALL_LINE: f32 = 16.0;

/// The height of four rows of the move list, which the coach leaves to it.
const LEAST_FOR_MOVES: f32 = 92.0;
const COMMENT_HEIGHT: f32 = 96.0;

/// The side column of one board. It is made anew when another board gets the focus.
pub struct SidePanel {
    pub board: GameId,
    moves: MoveList,
    field: MoveField,
    /// The status that is announced to a screen reader. It keeps its old text while the solver is thinking.
    news: String,
}

impl SidePanel {
    pub fn new(board: GameId) -> Self {
        Self { board, moves: MoveList::default(), field: MoveField::default(), news: String::new() }
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        board: &Open<Board>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        cx: &mut PanelContext,
    ) {
        let status = StatusLine::of(board, analysis, cx.session.tells_verdict(board, view.hint_step()));
        if let Some(news) = status.as_ref().map_or(Some(""), StatusLine::news) {
            news.clone_into(&mut self.news);
        }
        announcer::status(ui.ctx(), &self.news);
        slot(ui, 100.0, "state", |ui| state(ui, board, view, analysis, status.as_ref(), cx));
        ui.spacing_mut().item_spacing = [4.0, 4.0].into();
        buttons(ui, board, view, cx);
        self.lists(ui, board, view, analysis, status.as_ref(), cx);
    }

    /// Shows the advice, the move list and the Analysis switch and, while that is on, the coach's list and the tools.
    fn lists(
        &mut self,
        ui: &mut Ui,
        board: &Open<Board>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        status: Option<&StatusLine>,
        cx: &mut PanelContext,
    ) {
        let mut lists = ui.available_rect_before_wrap();
        // The switch stays at the very foot and its tools open above it, so that it does not move under the pointer.
        let switch = cut_bottom(&mut lists, CONTROL_HEIGHT);
        let tools = cx
            .session
            .settings()
            .analysis
            .then(|| cut_bottom(&mut lists, analysis_tools::HEIGHT).translate(vec2(0.0, 6.0)));
        // The coach's list runs on into the box for advice while that is empty, so its first rows never move.
        let has_coach = cx.session.settings().coach;
        let for_coach =
            ((lists.height() - advice::HEIGHT) / 2.0).min(lists.height() - advice::HEIGHT - LEAST_FOR_MOVES);
        let upper_height = advice::HEIGHT + if has_coach { for_coach.max(0.0) } else { 0.0 };
        let upper = lists.with_max_y(lists.top() + upper_height);
        lists.min.y = upper.bottom() + 4.0;
        let for_advice = upper.with_min_y(upper.bottom() - advice::HEIGHT);
        let has_advice = widgets::area(ui, for_advice, "advice", |ui| match &self.field.fault {
            Some(fault) => {
                announce(ui, Label::new(RichText::new(sentence(fault)).small().color(palette(ui).bad)));
                true
            }
            None => advice::show(ui, board, view, analysis, status, cx),
        });
        if has_coach {
            let room = if has_advice { upper.with_max_y(for_advice.top()) } else { upper };
            if let Some(jump) = widgets::area(ui, room, "jumps", |ui| coach::show(ui, &cx.analysis.pegs.jump_verdicts))
            {
                view.act(board.id(), PegAction::Play(vec![jump]), cx);
            }
        }
        if board.game.tree().has_comments() {
            let height = COMMENT_HEIGHT.min(lists.height() * 0.5);
            widgets::area(ui, cut_bottom(&mut lists, height), "comment", |ui| comment(ui, board));
        }
        let reviewed = cx.session.settings().analysis.then_some(analysis);
        let solution = view.listed_line(board, analysis);
        match widgets::area(ui, lists, "moves", |ui| self.moves.show(ui, board, reviewed, solution)) {
            Some(Choice::Act(actions)) => {
                for action in actions {
                    view.act(board.id(), action, cx);
                }
            }
            Some(Choice::ShorterWay(after)) => view.show_shorter_way(board.id(), after, cx),
            None => {}
        }
        if let Some(tools) = tools {
            widgets::area(ui, tools, "tools", |ui| analysis_tools::show(ui, board, view, &mut self.field, cx));
        }
        widgets::area(ui, switch, "switch", |ui| analysis_tools::switch(ui, board, analysis, cx));
    }

    /// Clears the error about typed moves, which is stale once the board has changed.
    pub fn drop_fault(&mut self) {
        self.field.fault = None;
    }
}

/// Shows the whole comment on the last move played. Its room is kept while it is empty, so that the list stands still.
fn comment(ui: &mut Ui, board: &Board) {
    ui.separator();
    let Some(words) = board.game.comment() else { return };
    let lines: Vec<String> = words.lines().map(one_line).collect();
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| ui.add(Label::new(lines.join("\n")).wrap()));
}

/// Shows the board's name, status, counts and aim, and the player's best result.
fn state(
    ui: &mut Ui,
    board: &Open<Board>,
    view: &mut BoardView,
    analysis: &BoardAnalysis,
    status: Option<&StatusLine>,
    cx: &mut PanelContext,
) {
    let table = cx.session.table();
    let colours = palette(ui);
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().interact_size.y = SMALL_LINE;
    ui.add(fitted_label(
        ui,
        TextSize::Heading
            .text(table.index_of(board.id()).map_or(board.shown_title(), |index| table.name(index)))
            .color(colours.text),
    ));
    slot(ui, 22.0, "status", |ui| {
        let help = |ui: &mut Ui| widgets::help_tag(ui, board.credit());
        row_ends(ui, |ui| status.map(|status| status.show(ui)), help);
    });
    ui.add(fitted_label(ui, board.game.counts()));
    slot(ui, SMALL_LINE, "aim", |ui| fitted(ui, &status::aim(board, &analysis.assessment), colours.weak));
    let record = cx.session.records().get(&view.key);
    let Some((best, _)) = record.on_offer() else { return };
    let (label, name) = if view.is_showing_best() {
        (tr!(peg_side::stop_best), tr!(peg_side::stop_best_name))
    } else {
        (tr!(peg_side::see_best), tr!(peg_side::see_best_name))
    };
    let open = |ui: &mut Ui| {
        let link = |ui: &mut Ui| ui.link(RichText::new(label).small()).accessible_name(name);
        best.has_game() && link(ui).on_hover_text(tr!(peg_side::see_best_tip)).clicked()
    };
    if row_ends(ui, |ui| fitted(ui, &tr!(peg_side::best_result, record = record.to_string()), colours.weak), open) {
        match best.game(board.game.start()) {
            Some(best) => view.toggle_best(best, cx),
            None => cx.say(tr!(peg_remarks::best_game_damaged)),
        }
    }
}

/// Shows the buttons that every game needs.
fn buttons(ui: &mut Ui, board: &Open<Board>, view: &mut BoardView, cx: &mut PanelContext) {
    use PegCommand as C;
    fitted_row(ui, |ui| commands::buttons(ui, &[C::Undo, C::Redo, C::Hint], board, view, cx));
    fitted_row(ui, |ui| {
        commands::buttons(ui, &[C::Restart], board, view, cx);
        if cx.session.page() == Page::Table {
            commands::buttons(ui, &[C::New], board, view, cx);
        } else if cx.session.withholds_solution(board) {
            let tip = tr!(peg_side::give_up_tip);
            if widgets::help_button(ui, tr!(peg_side::give_up), true).on_hover_text(tip).clicked() {
                cx.act(SessionAction::Peg(board.id(), PegAction::GiveUp));
            }
        } else if cx.session.problem_with_solution(board).is_some() {
            let label = if cx.session.has_solved(board) { tr!(peg_side::solution) } else { tr!(peg_side::give_up) };
            if widgets::help_button(ui, label, true).on_hover_text(tr!(peg_side::solution_tip)).clicked() {
                view.act(board.id(), PegAction::ShowSolution, cx);
                view.autoplay = PegAutoplay::Replay { last_step_at: cx.now(), until: usize::MAX, speed: Speed::Slow };
            }
        } else {
            // The table has this menu in its toolbar.
            computer::show(ui, board, Some(view), view.autoplay.is_playing(), cx);
        }
    });
}
