//! A lesson: its words, and an answer to each move.

use eframe::egui::{Color32, Label, Rect, RichText, Ui};

use super::odd_one_out::OddOneOut;
use super::package_loop::{Package, PackageLoop};
use super::task_controls::{Demonstration, board_buttons, hint_in_words, show_me};
use super::{lesson_ending, odd_one_out};
use crate::analysis::peg::BoardAnalysis;
use crate::peg::Hole;
use crate::peg::puzzles::library::Lesson;
use crate::peg::puzzles::rule_of_three::HoleKind;
use crate::peg::puzzles::task::{Task, TaskState};
use crate::session::{Board, GameId, Open, PegAction, SessionAction, Speed};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{BoardView, CardFrame, Ending, Marks, puzzle_seat};
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP, palette, rgb};
use crate::ui::style::typography::{TextSize, bold};
use crate::ui::widgets;
use crate::ui::widgets::{announce, card, fitted_label, fitted_row, primary, slot};
use crate::words::tr;

/// The height of the answer and the buttons.
const FOOT: f32 = 168.0;
const SHADE: Color32 = rgb(0xD2AEE6);
const CATALYST: Color32 = rgb(0x8FD69C);

/// What the page keeps between frames for one try at a lesson.
pub struct LessonPage {
    pub board: GameId,
    package_loop: PackageLoop,
    odd_one_out: OddOneOut,
    ending: CardFrame,
}

/// A try at a lesson, as it stands in this frame.
struct Attempt<'a> {
    board: &'a Open<Board>,
    lesson: &'static Lesson,
    task: &'a Task,
    analysis: &'a BoardAnalysis,
    /// Whether the player has yet to point at the odd one out.
    is_asking: bool,
}

impl LessonPage {
    pub fn new(board: GameId) -> Self {
        Self {
            board,
            package_loop: PackageLoop::default(),
            odd_one_out: OddOneOut::default(),
            ending: CardFrame::default(),
        }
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
        let Some(lesson) = board.lesson() else { return };
        let task = &lesson.task;
        let start = board.game.start();
        let is_before_moving = lesson.is_coloured && board.game.all_moves().is_empty();
        let is_asking = is_before_moving && !self.odd_one_out.is_found(start);
        let attempt = Attempt { board, lesson, task, analysis, is_asking };

        let mut for_board = main;
        if let Some(package) = attempt.package() {
            let (left, right) = main.split_left_right_at_fraction(0.72);
            for_board = left.with_max_x(left.right() - GAP);
            card(ui, right, tr!(lesson_page::package_card), |ui| self.package_loop.show(ui, &package, cx));
        }
        card(ui, for_board, tr!(puzzle_tasks::puzzle_card), |ui| {
            if is_asking {
                self.odd_one_out.ask(ui, start, cx);
            } else {
                view.show_board(ui, board, &puzzle_seat(), attempt.marks(view, cx), cx);
            }
        });
        card(ui, side, tr!(puzzle_tasks::task_card), |ui| {
            attempt.words(ui);
            // At the foot, the buttons are in the same place in every lesson.
            ui.add_space((ui.available_height() - FOOT).max(0.0));
            let (colour, answer) = match self.odd_one_out.response(start) {
                Some(response) if is_asking => (palette(ui).bad, response),
                Some(response) if is_before_moving && view.hint().is_none() => (palette(ui).good, response),
                Some(_) | None => attempt.answer(ui, view),
            };
            slot(ui, 76.0, "answer", |ui| announce(ui, Label::new(RichText::new(answer).color(colour))));
            attempt.buttons(ui, view, cx);
        });
        if task.is_finished(&board.game) {
            lesson_ending::show(ui, &mut self.ending, [main.union(side), for_board], (board, lesson), view, cx);
        }
    }
}

impl Attempt<'_> {
    fn state(&self) -> Option<&TaskState> {
        self.analysis.task_state()
    }

    /// The index of the block that the player is at, or has just gone wrong in.
    fn block(&self) -> Option<usize> {
        let played = match self.state() {
            Some(TaskState::Wrong { after, .. }) => *after,
            _ => self.board.game.moves().len(),
        };
        self.task.block(played).map(|(index, _)| index)
    }

    /// The shading of a block, and of its catalyst where the lesson points that out.
    fn tints(&self, block: usize) -> Vec<(Hole, Color32)> {
        let block = &self.task.blocks[block];
        let mut tints: Vec<(Hole, Color32)> = block.holes.iter().map(|&hole| (hole, SHADE)).collect();
        // A single package has its catalyst on a goal tile.
        if self.task.blocks.len() > 1 && self.lesson.shows_packages {
            tints.extend(block.catalyst().map(|hole| (hole, CATALYST)));
        }
        tints
    }

    /// The package to play beside the board. The last one stays when it is cleared, so that the board holds still.
    fn package(&self) -> Option<Package> {
        if !self.lesson.shows_packages {
            return None;
        }
        let block = self.block().or(self.task.blocks.len().checked_sub(1))?;
        Package::of(self.task, self.board.game.start(), block, self.tints(block))
    }

    /// The hint and the blame for a loss, over the lesson's diagonals or its present block.
    fn marks(&self, view: &BoardView, cx: &PanelContext) -> Marks {
        let Marks { tints, figures, .. } = if self.lesson.is_coloured {
            odd_one_out::marks(self.board.game.start())
        } else {
            Marks { tints: self.block().map(|block| self.tints(block)).unwrap_or_default(), ..Marks::default() }
        };
        Marks { tints, figures, ..view.marks(self.board, self.analysis, cx) }
    }

    /// Shows the task's title, its explanation and its instruction.
    fn words(&self, ui: &mut Ui) {
        let board = self.board;
        let instruction = if self.is_asking { tr!(lesson_page::odd_one_question) } else { self.lesson.instruction() };
        ui.add(fitted_label(ui, TextSize::Heading.text(board.shown_title())));
        announce(ui, Label::new(self.lesson.text()));
        announce(
            ui,
            Label::new(RichText::new(instruction).font(bold(TextSize::Body.points())).color(palette(ui).accent)),
        );
        if self.lesson.is_coloured {
            widgets::weak(ui, HoleKind::ALL.map(|kind| kind.count_in_words(board.game.position())).join("\n"));
        }
    }

    /// The hint, or else the response to the player's last move, with its colour.
    fn answer(&self, ui: &Ui, view: &BoardView) -> (Color32, String) {
        let colours = palette(ui);
        if let Some(hint) = hint_in_words(self.board, view) {
            return (colours.accent, hint);
        }
        let (colour, words) = match self.state() {
            _ if view.autoplay.is_replaying() => (colours.weak, tr!(puzzle_tasks::replaying).to_owned()),
            None => (colours.weak, String::new()),
            Some(TaskState::Done) if self.board.credit().is_helped() => {
                (colours.text, tr!(lesson_page::done_with_help).to_owned())
            }
            Some(TaskState::Done) => (colours.good, tr!(lesson_page::task_done).to_owned()),
            Some(TaskState::Wrong { .. }) => (colours.bad, self.lesson.wrong().to_owned()),
            Some(TaskState::Unknown) => (colours.weak, tr!(puzzle_tasks::outlook_unknown).to_owned()),
            Some(TaskState::OnTrack(_)) => (colours.good, self.progress()),
        };
        (colour, self.analysis.cause().map_or(words.clone(), |cause| format!("{words} {cause}")))
    }

    /// How far a game that is on track has come.
    fn progress(&self) -> String {
        let shaded = self.task.blocks.len();
        let packages = shaded + self.task.unshaded.len();
        match self.block() {
            Some(block) if packages > 1 => tr!(lesson_page::package_reached, number = block + 1, packages),
            None if shaded > 1 && shaded == packages => tr!(lesson_page::packages_done).to_owned(),
            None if shaded > 1 => tr!(lesson_page::shading_done).to_owned(),
            _ if self.board.game.moves().is_empty() => String::new(),
            _ => tr!(lesson_page::on_track).to_owned(),
        }
    }

    fn buttons(&self, ui: &mut Ui, view: &mut BoardView, cx: &mut PanelContext) {
        let board = self.board;
        slot(ui, CONTROL_HEIGHT, "next", |ui| {
            fitted_row(ui, |ui| {
                let on_offer = Demonstration::on_offer(board, self.analysis, view).filter(|_| !self.is_asking);
                if let Some(wanted) = show_me(ui, on_offer, tr!(lesson_page::show_me_tip)) {
                    wanted.play(board.id(), Speed::Slow, view, cx);
                }
                self.next_step(ui, view, cx);
            })
        });
        ui.add_enabled_ui(!self.is_asking, |ui| board_buttons(ui, board, view, cx));
        if board.credit().is_helped() {
            widgets::weak(ui, tr!(lesson_page::help_warning));
        }
    }

    /// Shows the gold button, which undoes a wrong move or leads on from a finished task.
    fn next_step(&self, ui: &mut Ui, view: &mut BoardView, cx: &mut PanelContext) {
        let board = self.board;
        match self.state() {
            Some(&TaskState::Wrong { after, .. })
                if primary(ui, PegCommand::BackToWinnable.describe().label, true).clicked() =>
            {
                view.act(board.id(), PegAction::GoTo(after), cx);
            }
            // The lesson's card has the gold button while it is up.
            Some(TaskState::Done) if matches!(view.ending, Ending::Shown { .. }) => {}
            Some(TaskState::Done) if board.credit().is_helped() => {
                cx.pressed(primary(ui, tr!(lesson_page::try_alone), true).clicked().then_some(PegCommand::Restart));
            }
            Some(TaskState::Done) => {
                if let Some((label, next)) = lesson_ending::way_on(board, cx)
                    && primary(ui, label, true).clicked()
                {
                    cx.act(SessionAction::play_puzzle(next));
                }
            }
            _ => {}
        }
    }
}
