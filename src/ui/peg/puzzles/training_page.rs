//! A training puzzle: its task, the answer to each move, and the way on to the next.

use eframe::egui::{Color32, Label, Rect, RichText, Sense, Ui, vec2};

use super::task_controls::{Demonstration, board_buttons, hint_in_words, show_me};
use crate::analysis::peg::BoardAnalysis;
use crate::peg::puzzles::task::{Task, TaskState};
use crate::peg::puzzles::training::TaskKind;
use crate::peg::solver::{Target, Verdict};
use crate::peg::{Jump, count_chains};
use crate::session::{Board, Drill, GameId, Open, Outcome, Round, SessionAction, Speed, Training, TrainingWish};
use crate::ui::board::overlays;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{BoardView, Marks, puzzle_seat};
use crate::ui::peg::status::chains_tip;
use crate::ui::style::theme::{CONTROL_HEIGHT, palette};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets::{announce, card, fitted_label, fitted_row, focus_once, primary, row_ends, slot, weak};
use crate::words::tr;

/// The seconds from an outcome until Enter goes on. Enter also moves a peg, and one press too many must not skip the answer.
const ENTER_DELAY: f64 = 0.3;
/// The seconds for which a key jump stands before the computer plays on from it.
const PAUSE_AFTER_KEY: f64 = 0.7;

/// What the page keeps between frames for one training puzzle.
pub struct TrainingPage {
    pub board: GameId,
    /// When the first try was seen to have ended.
    ended_at: Option<f64>,
    has_taken_focus: bool,
}

/// A jump that lost, and one that would have won in its place.
#[derive(Clone, Copy)]
struct Miss {
    after: usize,
    lost: Jump,
    better: Option<Jump>,
}

/// The puzzle as it stands in this frame.
struct Attempt<'a> {
    board: &'a Open<Board>,
    task: &'a Task,
    analysis: &'a BoardAnalysis,
}

impl TrainingPage {
    pub fn new(board: GameId) -> Self {
        Self { board, ended_at: None, has_taken_focus: false }
    }

    /// Shows the board in the first of the rectangles, and the task with the answer to the last move in the second.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        [main, side]: [Rect; 2],
        board: &Open<Board>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        cx: &mut PanelContext,
    ) {
        let Some(task) = board.task() else { return };
        let attempt = Attempt { board, task: &task, analysis };
        if board.outcome.is_some() && self.ended_at.is_none() {
            self.ended_at = Some(cx.now());
            // A peg that stayed in hand would ring its landing holes, among the marks that explain a miss.
            view.put_peg_down();
        }
        if board.outcome == Some(Outcome::Solved) && self.has_waited(PAUSE_AFTER_KEY, ui, cx) {
            attempt.show_why(view, cx);
        }
        card(ui, main, tr!(puzzle_tasks::puzzle_card), |ui| {
            view.show_board(ui, board, &puzzle_seat(), attempt.marks(view, cx), cx)
        });
        card(ui, side, tr!(puzzle_tasks::task_card), |ui| {
            slot(ui, 52.0, "standing", |ui| standing(ui, &cx.session.records().training));
            ui.separator();
            slot(ui, 130.0, "task", |ui| attempt.words(ui));
            let (colour, answer) = attempt.answer(ui, view);
            slot(ui, 104.0, "answer", |ui| announce(ui, Label::new(RichText::new(answer).color(colour))));
            slot(ui, CONTROL_HEIGHT, "next", |ui| fitted_row(ui, |ui| self.ways_on(ui, &attempt, view, cx)));
            board_buttons(ui, board, view, cx);
            weak(ui, stakes(board));
        });
    }

    fn has_waited(&self, seconds: f64, ui: &Ui, cx: &PanelContext) -> bool {
        let Some(left) = self.ended_at.map(|ended| ended + seconds - cx.now()) else { return false };
        if left > 0.0 {
            ui.ctx().request_repaint_after_secs(left as f32);
        }
        left <= 0.0
    }

    /// Shows the way to the solution and, once the first try has ended, the gold button to the next puzzle.
    fn ways_on(&mut self, ui: &mut Ui, attempt: &Attempt, view: &mut BoardView, cx: &mut PanelContext) {
        let board = attempt.board;
        let wish = match board.drill() {
            Some(Drill { level, task, round: Round::Practice, .. }) => TrainingWish::Practice(level, task),
            _ => TrainingWish::Next,
        };
        let next = board.outcome.and_then(|_| cx.analysis.training_puzzle(cx.session, wish));
        let button = primary(ui, tr!(puzzle_training::next_puzzle), next.is_some());
        if let Some(next) = next {
            // A player who goes on by keyboard after a miss gets the button again on solving the puzzle.
            let is_answered = matches!(attempt.analysis.task_state(), Some(TaskState::Done | TaskState::Wrong { .. }));
            self.has_taken_focus &= is_answered || board.outcome == Some(Outcome::Solved);
            if is_answered && self.has_waited(ENTER_DELAY, ui, cx) && cx.has_keyboard() {
                focus_once(&button, &mut self.has_taken_focus);
            }
            if button.clicked() {
                cx.act(SessionAction::play_puzzle(Board::clone(&next)));
            }
        }
        let on_offer = Demonstration::on_offer(board, attempt.analysis, view);
        if let Some(wanted) = show_me(ui, on_offer, tr!(puzzle_training::show_me_tip)) {
            wanted.play(board.id(), Speed::Steady, view, cx);
        }
    }
}

/// Shows the level, the way to the next one, and how the latest puzzles went.
fn standing(ui: &mut Ui, training: &Training) {
    const LATEST: usize = 10;
    const BADGE: f32 = 18.0;
    let heights: Vec<f32> = training.history().map(|(_, standing)| standing.height()).collect();
    let trend = match heights[..] {
        [.., before, now] if now.round() > before.round() => tr!(puzzle_training::level_rose),
        _ => "",
    };
    let colours = palette(ui);
    row_ends(ui, |ui| ui.heading(training.level().to_string()), |ui| ui.colored_label(colours.good, trend));
    let latest: Vec<Outcome> = training.tries().rev().take(LATEST).map(|one| one.outcome).collect();
    let solved = latest.iter().filter(|&&outcome| outcome == Outcome::Solved).count();
    let (rect, row) = ui.allocate_exact_size(vec2(ui.available_width(), BADGE), Sense::hover());
    row.on_hover_text(tr!(puzzle_training::latest_tip, solved, puzzles = latest.len()));
    for (outcome, place) in latest.into_iter().rev().zip(0_u8..) {
        let verdict = if outcome == Outcome::Solved { Verdict::Winning(None) } else { Verdict::Losing };
        let at = rect.left_center() + vec2(BADGE / 2.0 + f32::from(place) * (BADGE + 4.0), 0.0);
        overlays::badge(ui.painter(), at, BADGE, verdict);
    }
}

/// What the try counts for, said before it costs anything.
fn stakes(board: &Board) -> &'static str {
    match (board.drill().map(|drill| drill.round), board.outcome) {
        (Some(Round::Practice), _) => tr!(puzzle_training::practice_stakes),
        (_, None) => tr!(puzzle_training::rated_stakes),
        (_, Some(Outcome::Missed)) => tr!(puzzle_training::missed_stakes),
        (_, Some(Outcome::Solved)) => "",
    }
}

impl Attempt<'_> {
    fn miss(&self) -> Option<Miss> {
        let TaskState::Wrong { after, better } = self.analysis.task_state()? else { return None };
        Some(Miss { after: *after, lost: *self.board.game.moves().get(*after)?, better: better.first().copied() })
    }

    /// Has the computer play a found key jump out to the win, once.
    fn show_why(&self, view: &mut BoardView, cx: &mut PanelContext) {
        let is_just_found =
            self.task.one_jump_is_enough && self.board.game.all_moves().len() == 1 && !self.board.assisted;
        if is_just_found && let Some(line) = cx.analysis.line_after_key(self.board).filter(|line| !line.is_empty()) {
            Demonstration { after: 1, line: &line }.play(self.board.id(), Speed::Steady, view, cx);
        }
    }

    /// The hint, or else the jump that lost with the one that would have won, and any pegs that are to blame.
    fn marks(&self, view: &BoardView, cx: &PanelContext) -> Marks {
        let jumps = self.miss().into_iter().flat_map(|miss| {
            let better = miss.better.map(|jump| (jump, Verdict::Winning(None), None));
            [(miss.lost, Verdict::Losing, None)].into_iter().chain(better)
        });
        Marks { verdicts: jumps.collect(), ..view.marks(self.board, self.analysis, cx) }
    }

    fn words(&self, ui: &mut Ui) {
        let board = self.board;
        let (title, instruction, origin) = match board.drill() {
            Some(drill) => {
                let origin = match drill.round {
                    Round::Rated => String::new(),
                    Round::Return => tr!(puzzle_training::return_origin).to_owned(),
                    Round::Practice => tr!(puzzle_training::practice_origin, level = drill.level.number()),
                };
                (drill.task.to_string(), drill.task.instruction(board.game.start(), drill.par_chains), origin)
            }
            None => {
                let instruction = match self.task.target {
                    Target::Pegs(pegs) => tr!(puzzle_training::keep_pegs_in_reach, pegs),
                    Target::Hole(_) | Target::Pattern(_) => tr!(puzzle_training::keep_goal_in_reach).to_owned(),
                };
                let origin = tr!(puzzle_training::mistake_origin, board = board.shown_title());
                (tr!(puzzle_training::mistake_title).to_owned(), instruction, origin)
            }
        };
        ui.add(fitted_label(ui, TextSize::Title.text(title)));
        let instruction = RichText::new(instruction).font(bold(TextSize::Body.points())).color(palette(ui).accent);
        announce(ui, Label::new(instruction));
        if let Some(Drill { task: TaskKind::Par, par_chains, .. }) = board.drill() {
            let so_far = tr!(puzzle_training::chains_so_far, par = par_chains, chains = board.game.chains());
            ui.label(so_far).on_hover_text(chains_tip());
            weak(ui, tr!(puzzle_training::about_chains));
        }
        weak(ui, origin);
    }

    /// The hint, or else the response to the player's last move, with its colour.
    fn answer(&self, ui: &Ui, view: &BoardView) -> (Color32, String) {
        let colours = palette(ui);
        if let Some(hint) = hint_in_words(self.board, view) {
            return (colours.accent, hint);
        }
        if let Some(miss) = self.miss() {
            return (colours.bad, self.explain(miss));
        }
        let (colour, words) = match (self.board.outcome, self.analysis.task_state()) {
            (Some(Outcome::Solved), _) if self.task.one_jump_is_enough => {
                (colours.good, tr!(puzzle_training::key_found))
            }
            (Some(Outcome::Solved), _) => (colours.good, tr!(puzzle_training::solved)),
            _ if view.autoplay.is_replaying() => (colours.weak, tr!(puzzle_tasks::replaying)),
            (_, Some(TaskState::Done)) => (colours.text, tr!(puzzle_training::done_after_miss)),
            (_, Some(TaskState::Unknown)) => (colours.weak, tr!(puzzle_tasks::outlook_unknown)),
            (_, Some(TaskState::OnTrack(_) | TaskState::Wrong { .. }) | None) => (colours.weak, ""),
        };
        (colour, words.to_owned())
    }

    fn explain(&self, Miss { after, lost, better }: Miss) -> String {
        let moves = self.board.game.moves();
        let chain_goes_on = |jump: Jump| {
            count_chains(None, &[&moves[..after], &[jump]].concat()) == count_chains(None, &moves[..after])
        };
        let cause = match self.analysis.cause() {
            Some(cause) => Some(cause.to_string()),
            None if self.task.most_chains.is_some() && better.is_some_and(chain_goes_on) => {
                Some(tr!(puzzle_training::chain_cut_short).to_owned())
            }
            None => None,
        };
        // A cause, such as a stranded peg, loses the game and not just par.
        let result = if self.task.most_chains.is_some() && self.analysis.cause().is_none() {
            tr!(puzzle_training::jump_misses_par, jump = lost)
        } else {
            tr!(puzzle_training::jump_loses, jump = lost)
        };
        let instead = better.map(|jump| tr!(puzzle_training::better_jump, jump));
        [Some(result), cause, instead].into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
