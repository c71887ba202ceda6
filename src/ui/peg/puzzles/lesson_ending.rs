//! The card that comes up when a lesson is done, and when the whole course is.

use eframe::egui::{Align, Label, Layout, ProgressBar, Rect, Ui, Vec2, vec2};

use crate::peg::puzzles::library::{Lesson, Shelf};
use crate::session::{Achievements, Board, Open, SessionAction, TrainingWish};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{BoardView, CardFrame};
use crate::ui::style::icons::Icon;
use crate::ui::style::sketch::{Sketch, ease};
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{announce, slot};
use crate::words::tr;

const SIZE: Vec2 = vec2(340.0, 236.0);

/// The next lesson or, once the course is done, the first puzzle of training, with the label of the button to it.
pub fn way_on(board: &Open<Board>, cx: &PanelContext) -> Option<(&'static str, Board)> {
    match cx
        .session
        .puzzle_after(board)
        .filter(|next| next.lesson().is_some_and(|_| !cx.session.records().progress.has_done(&next.title)))
    {
        Some(lesson) => Some((tr!(lesson_page::next_lesson), lesson)),
        None => Some((
            tr!(lesson_page::go_to_training),
            Board::clone(&*cx.analysis.training_puzzle(cx.session, TrainingWish::Next)?),
        )),
    }
}

/// Shows the card in `room`, near `game`, if the player's last move has ended the lesson and the card has not been closed.
pub fn show(
    ui: &Ui,
    frame: &mut CardFrame,
    [room, game]: [Rect; 2],
    (board, lesson): (&Open<Board>, &Lesson),
    view: &mut BoardView,
    cx: &mut PanelContext,
) {
    let Some(since) = frame.place(ui, SIZE, [room, game], board, view) else { return };
    let course = Achievements::of(cx.session.records()).totals(Shelf::Course);
    let is_helped = board.credit().is_helped();
    let is_complete = course.solved == course.puzzles && !is_helped;
    let (headline, words) = match (is_helped, is_complete) {
        (true, _) => (tr!(lesson_page::helped_headline), tr!(lesson_page::done_with_help)),
        (false, true) => (tr!(lesson_page::course_headline), tr!(lesson_page::after_course)),
        (false, false) => (tr!(lesson_page::lesson_headline), lesson.learned()),
    };
    frame.show(ui, headline, is_complete, view, cx, |ui, gold_button, _, cx| {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 64.0));
        let badge = Sketch::new(ui.painter(), rect.center(), 56.0 * ease(cx.phase(since, 0.5)));
        let colours = palette(ui);
        let (icon, colour) = match (is_helped, is_complete) {
            (true, _) => (Icon::Tick, colours.weak),
            (false, true) => (Icon::Star, colours.accent),
            (false, false) => (Icon::Tick, colours.good),
        };
        badge.disc([50., 50.], 50., colour);
        icon.paint(badge.part([50., 50.], 62.), colours.card);
        slot(ui, 44.0, "words", |ui| {
            ui.with_layout(Layout::top_down(Align::Center), |ui| announce(ui, Label::new(words)));
        });
        let share = course.solved as f32 / course.puzzles as f32;
        ui.add(ProgressBar::new(share).desired_height(6.0).fill(colours.accent))
            .accessible_name(tr!(lesson_page::course_bar));
        ui.add_space(8.0);
        let count = |ui: &mut Ui| {
            widgets::weak(ui, tr!(puzzle_progress::lessons_done, solved = course.solved, count = course.puzzles))
        };
        widgets::row_ends(ui, count, |ui| {
            if is_helped {
                cx.pressed(gold_button.show(ui, tr!(lesson_page::try_alone)).then_some(PegCommand::Restart));
            } else if let Some((label, next)) = way_on(board, cx)
                && gold_button.show(ui, label)
            {
                cx.act(SessionAction::play_puzzle(next));
            }
        });
    });
}
