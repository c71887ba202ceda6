//! The column beside the table: the focused board's tools, its status and its moves.

use eframe::egui::{Button, Checkbox, Label, RichText, Ui};

use super::autoplay::PegAutoplay;
use super::board_view::{Aid, BoardView};
use super::move_field::MoveField;
use super::move_list::MoveList;
use super::status::{self, Status};
use super::{commands, jump_list};
use crate::analysis::{BoardAnalysis, Certainty, ReviewState, Verdict};
use crate::peg::library::{self, Puzzle};
use crate::session::{Board, GameId, Open, PegAction, Place, Record, Records, SessionAction, Setting};
use crate::text::grouped;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce, button, cut_bottom, small_button, weak};

/// It belongs to one game, and is made anew when another has the focus.
pub struct SidePanel {
    pub board: GameId,
    record_key: String,
    next_puzzle: Option<Puzzle>,
    moves: MoveList,
    field: MoveField,
}

impl SidePanel {
    /// It reads the whole board.
    pub fn new(board: &Open<Board>) -> Self {
        Self {
            board: board.id(),
            record_key: Records::key(board.game.start()),
            next_puzzle: library::puzzles().skip_while(|puzzle| puzzle.position != *board.game.start()).nth(1),
            moves: MoveList::default(),
            field: MoveField::default(),
        }
    }

    pub fn show(&mut self, ui: &mut Ui, view: &mut BoardView, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        let (table, board) = (&cx.session.table, cx.session.table.focused());
        let total = format!("Pegs on all boards: {}", grouped(table.total_pegs()));
        ui.add(Label::new(RichText::new(total).heading()).truncate());
        ui.separator();
        widgets::title(ui, format!("Board {}: {}", table.focus() + 1, board.title));
        let record = cx.session.records.get(&self.record_key);
        let best = if record == Record::default() { String::new() } else { format!(" Your best: {record}.") };
        weak(ui, status::aim(board, &analysis.assessment) + &best);
        tools(ui, view, cx);
        options(ui, cx);
        self.advice(ui, view, analysis, cx);

        let mut lists = ui.available_rect_before_wrap();
        let field = cut_bottom(&mut lists, self.field.height());
        let coach = &cx.analysis.jump_verdicts;
        if !coach.marks.is_empty() {
            let height = (lists.height() * 0.6).min(22.0 * (coach.marks.len() + 1) as f32);
            if let Some(jump) =
                widgets::area(ui, widgets::cut_top(&mut lists, height), "jumps", |ui| jump_list::show(ui, coach))
            {
                view.act(board.id(), PegAction::Play(vec![jump]), cx);
            }
        }
        let solution = analysis.line(&board.game).filter(|_| view.aid == Aid::Solution);
        if let Some(action) = widgets::area(ui, lists, "moves", |ui| self.moves.show(ui, board, solution)) {
            view.act(board.id(), action, cx);
        }
        if let Some(jumps) = widgets::area(ui, field, "entry", |ui| self.field.show(ui, &board.game, cx)) {
            view.act(board.id(), PegAction::Play(jumps), cx);
        }
    }

    fn advice(&self, ui: &mut Ui, view: &mut BoardView, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        let board = cx.session.table.focused();
        let status = Status::of(board, analysis, cx.session.settings.live_status);
        if let Some(status) = &status {
            announce(ui, Label::new(RichText::new(&status.long).color(status.colour(ui))).wrap());
        }
        match analysis.job() {
            Some(job) if job.progress() > 0.0 => widgets::progress(ui, "Solving", job),
            // Most searches are over before a bar could be seen.
            Some(_) => ui.ctx().request_repaint_after_secs(0.25),
            None => {}
        }
        if let Some(hint) = view.hint(board, analysis) {
            let (label, take) = if view.aid == Aid::Hint { ("Hint", "Play it") } else { ("Next", "Play next") };
            let say = |ui: &mut Ui| {
                announce(ui, Label::new(RichText::new(format!("{label}: {hint}")).color(palette(ui).accent)))
            };
            if widgets::row_ends(ui, say, |ui| ui.button(take).clicked()) {
                view.act(board.id(), PegAction::PlayLine(vec![hint]), cx);
            }
        }
        if status.is_some() && commands::allows(PegCommand::BackToWinnable, board, cx) {
            way_back(ui, view, analysis, cx);
        }
        let won = board.game.is_over() && matches!(analysis.assessment.verdict, Verdict::Winning(_));
        if let Some(puzzle) = self.next_puzzle.as_ref().filter(|_| won)
            && widgets::primary(ui, "Next puzzle", true).clicked()
        {
            cx.act(SessionAction::open_board(
                Board::built_in(puzzle.title, puzzle.position.clone()),
                Place::Over(board.id()),
            ));
        }
    }
}

fn tools(ui: &mut Ui, view: &BoardView, cx: &mut PanelContext) {
    use PegCommand as C;
    let allows = |command| commands::allows(command, cx.session.table.focused(), cx);
    let small = |ui: &mut Ui, command: C| small_button(ui, command, command.describe().label, allows(command));
    let mut pressed = Vec::new();
    ui.spacing_mut().item_spacing.x = 4.0;
    ui.horizontal(|ui| {
        pressed.extend([C::New, C::Restart].map(|command| button(ui, command, allows(command))));
        pressed.extend([C::Undo, C::Redo].map(|command| small(ui, command)));
    });
    ui.horizontal_wrapped(|ui| {
        pressed.push(button(ui, C::Hint, allows(C::Hint)));
        let description = C::Solution.describe();
        let solution = Button::new(description.label).selected(view.aid == Aid::Solution);
        let solution = ui.add_enabled(allows(C::Solution), solution).on_hover_text(description.tip);
        pressed.push(solution.clicked().then_some(C::Solution.into()));
        pressed.push(if ui.max_rect().width() > 290.0 {
            button(ui, C::Step, allows(C::Step))
        } else {
            small(ui, C::Step)
        });
        pressed.push(widgets::play_button(ui, C::Play, view.autoplay.is_playing(), allows(C::Play)));
    });
    for command in pressed {
        cx.pressed(command);
    }
}

fn options(ui: &mut Ui, cx: &mut PanelContext) {
    let (board, settings) = (cx.session.table.focused(), &cx.session.settings);
    let (mut status, mut coach, mut aim) = (settings.live_status, settings.coach, board.aim_for_goal);
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 8.0;
        if ui.checkbox(&mut status, "Status").on_hover_text("Say whether each board can still be won").changed() {
            cx.set(Setting::LiveStatus(status));
        }
        let tip = "Mark each jump on the focused board as winning or losing. It counts as help";
        if ui.checkbox(&mut coach, "Coach").on_hover_text(tip).changed() {
            cx.set(Setting::Coach(coach));
        }
        if ui
            .add_enabled(board.game.start().goal().is_some(), Checkbox::new(&mut aim, "Aim for goal"))
            .on_hover_text("Count only one peg in the ringed hole as a win")
            .on_disabled_hover_text("This board has no goal hole")
            .changed()
        {
            cx.act(SessionAction::Peg(board.id(), PegAction::AimForGoal(aim)));
        }
    });
}

/// For a lost game: the way back to where it could be won, and at its end the review.
fn way_back(ui: &mut Ui, view: &BoardView, analysis: &BoardAnalysis, cx: &mut PanelContext) {
    match analysis.review() {
        ReviewState::NotAsked if view.autoplay == PegAutoplay::Off => {
            cx.pressed(button(ui, PegCommand::BackToWinnable, true))
        }
        ReviewState::NotAsked => {}
        ReviewState::Running(job) => widgets::progress(ui, "Reviewing", job),
        ReviewState::Done(None) => {
            weak(ui, "No earlier position is known to be winnable.");
        }
        ReviewState::Done(Some(review)) => {
            ui.label(status::losing_move(review));
            let label = if review.certainty == Certainty::Proven {
                "Go back and show a winning move"
            } else {
                "Go back and show a better move"
            };
            cx.pressed(widgets::button_as(ui, PegCommand::BackToWinnable, None, label, true));
        }
    }
}
