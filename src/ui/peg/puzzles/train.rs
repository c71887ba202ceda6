//! The way into training: the endless run, and a puzzle of a level and a kind that the player picks.

use eframe::egui::{Button, Rect, Slider, Ui};

use crate::peg::puzzles::training::{Level, TaskKind};
use crate::session::{Board, SessionAction, TrainingWish};
use crate::ui::board::thumbnail;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{area, beside, card, cut_bottom, focus_once, primary, radio, row_ends, weak};
use crate::words::tr;

#[derive(Default)]
pub struct Train {
    /// The level and the kind for practice, once the section has been shown.
    practice: Option<(Level, TaskKind)>,
    has_taken_focus: bool,
}

impl Train {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let (main, side) = beside(rect);
        card(ui, main, tr!(puzzle_training::training_card), |ui| self.run(ui, cx));
        card(ui, side, tr!(puzzle_training::practice_card), |ui| self.practice(ui, cx));
    }

    fn run(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let records = cx.session.records();
        let next = cx.analysis.training_puzzle(cx.session, TrainingWish::Next);
        let mut picture = ui.max_rect();
        let foot = cut_bottom(&mut picture, 48.0);
        if let Some(next) = &next {
            thumbnail(ui, picture, next.game.start());
        }
        let due = records.training.returns().iter().filter(|next| next.due <= cx.session.today()).count();
        let words = match due + records.progress.mistakes().len() {
            0 => tr!(puzzle_training::about_training).to_owned(),
            waiting => tr!(puzzle_training::misses_waiting, waiting),
        };
        area(ui, foot, "foot", |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let level = |ui: &mut Ui| ui.heading(records.training.level().to_string());
            let button = row_ends(ui, level, |ui| primary(ui, tr!(puzzle_training::start), next.is_some()));
            if let Some(next) = next {
                focus_once(&button, &mut self.has_taken_focus);
                if button.clicked() {
                    cx.act(SessionAction::play_puzzle(Board::clone(&next)));
                }
            }
            weak(ui, words);
        });
    }

    fn practice(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let (level, task) =
            self.practice.get_or_insert_with(|| (cx.session.records().training.level(), TaskKind::Clear));
        ui.heading(tr!(puzzle_training::practice_heading));
        weak(ui, tr!(puzzle_training::about_practice));
        let mut number = level.number();
        ui.horizontal(|ui| {
            ui.label(tr!(puzzle_training::level_label));
            ui.add(Slider::new(&mut number, Level::LOWEST.number()..=Level::HIGHEST.number()))
                .accessible_name(tr!(puzzle_training::level_slider));
        });
        *level = Level::try_from(number).unwrap_or(*level);
        for kind in TaskKind::ALL {
            if radio(ui, *task == kind, &kind.to_string()).clicked() {
                *task = kind;
            }
        }
        let puzzle = cx.analysis.training_puzzle(cx.session, TrainingWish::Practice(*level, *task));
        if ui.add_enabled(puzzle.is_some(), Button::new(tr!(puzzle_training::start_practice))).clicked()
            && let Some(puzzle) = puzzle
        {
            cx.act(SessionAction::play_puzzle(Board::clone(&puzzle)));
        }
    }
}
