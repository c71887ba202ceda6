//! The dialog that makes a booklet.

use std::sync::Arc;

use eframe::egui::{Slider, Ui, vec2};

use crate::Random;
use crate::analysis::peg::Contents;
use crate::peg::puzzles::library;
use crate::peg::puzzles::library::{PuzzleSet, Shelf};
use crate::peg::puzzles::training::Level;
use crate::save::booklet::{Booklet, PerPage, check_count};
use crate::session::{Problem, ProblemError, Session};
use crate::ui::context::PanelContext;
use crate::ui::peg::selection::Selection;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog, radio};
use crate::words::tr;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    Game,
    Set,
    Training,
}

pub struct PrintDialog {
    subject: Subject,
    /// The open game as a problem, if one is open.
    game: Option<Result<Arc<Problem>, ProblemError>>,
    /// Whether the open game is a daily puzzle that the computer may not show yet.
    withholds_answer: bool,
    /// Each set that has puzzles, with its name in the list.
    sets: Vec<(Selection, String)>,
    set: usize,
    count: String,
    level: Level,
    per_page: PerPage,
    has_answers: bool,
    /// The booklet's title and puzzles, while they are being worked out.
    order: Option<(String, Contents)>,
    has_had_focus: bool,
}

impl PrintDialog {
    /// The dialog, set to print the set that is `shown`, or else the open game.
    pub fn new(shown: Option<Selection>, session: &Session) -> Self {
        let own = session.records().problems.sets().into_iter().filter(|&(_, count)| count > 0);
        let mut sets: Vec<(Selection, String)> =
            own.map(|(name, _)| (Selection::Own(name.clone()), name.to_string())).collect();
        for shelf in Shelf::ALL {
            let named = |(index, set): (usize, PuzzleSet)| {
                (
                    Selection::Set(shelf, index),
                    tr!(peg_print_dialog::library_set, shelf = shelf.shown_name(), set = set.shown_name()),
                )
            };
            sets.extend(PuzzleSet::of(shelf).into_iter().enumerate().map(named));
        }
        let board = session.board_in_view();
        let set = sets.iter().position(|(selection, _)| Some(selection) == shown.as_ref());
        let subject = match (board, set) {
            (Some(_), _) => Subject::Game,
            (None, Some(_)) => Subject::Set,
            (None, None) => Subject::Training,
        };
        let game = board.map(|board| match session.records().problems.of_board(board) {
            Some(kept) => Ok(Arc::clone(kept)),
            None => Problem::to_print(board).map(|problem| Arc::new(Problem { name: board.shown_title(), ..problem })),
        });
        Self {
            subject,
            game,
            withholds_answer: board.is_some_and(|board| session.withholds_solution(board)),
            sets,
            set: set.unwrap_or(0),
            count: "12".to_owned(),
            level: session.records().training.level(),
            per_page: if subject == Subject::Game { PerPage::One } else { PerPage::default() },
            has_answers: true,
            order: None,
            has_had_focus: false,
        }
    }

    fn may_have_answers(&self) -> bool {
        !(self.withholds_answer && self.subject == Subject::Game)
    }

    /// Shows the dialog, which answers with the booklet once all its puzzles have been worked out.
    pub fn show(&mut self, cx: &PanelContext) -> Reply<Booklet> {
        dialog(cx.egui, tr!(peg_print_dialog::title), vec2(460.0, 440.0), |ui| {
            ui.add_enabled_ui(self.order.is_none(), |ui| self.choices(ui));
            let Some((title, contents)) = &self.order else { return self.buttons(ui, cx.session) };
            let asked = cx.analysis.booklet(contents, cx.session);
            match (asked.answer, asked.work) {
                (Some(puzzles), _) => {
                    let has_answers = self.has_answers && self.may_have_answers();
                    return Reply::Given(Booklet {
                        title: title.clone(),
                        per_page: self.per_page,
                        has_answers,
                        puzzles: puzzles.to_vec(),
                    });
                }
                (None, Some(job)) => widgets::slot(ui, 68.0, "progress", |ui| {
                    widgets::progress(ui, tr!(peg_print_dialog::working), &job)
                }),
                (None, None) => self.order = None,
            }
            Reply::Waiting
        })
    }

    fn choices(&mut self, ui: &mut Ui) {
        let mut subject = |ui: &mut Ui, subject: Subject, label: &str| {
            if radio(ui, self.subject == subject, label).clicked() {
                self.subject = subject;
            }
            self.subject == subject
        };
        if self.game.is_some() {
            subject(ui, Subject::Game, tr!(peg_print_dialog::game_subject));
        }
        ui.horizontal(|ui| {
            if !subject(ui, Subject::Set, tr!(peg_print_dialog::set_subject)) {
                ui.disable();
            }
            let indices: Vec<usize> = (0..self.sets.len()).collect();
            widgets::choice(ui, tr!(peg_print_dialog::set_choice), &mut self.set, &indices, 300.0, |index| {
                self.sets[index].1.clone()
            });
        });
        let is_training = subject(ui, Subject::Training, tr!(peg_print_dialog::training_subject));
        ui.horizontal(|ui| {
            if !is_training {
                ui.disable();
            }
            ui.add_space(22.0);
            widgets::stepper(ui, tr!(peg_print_dialog::count_label), &mut self.count, 44.0);
            ui.label(tr!(peg_print_dialog::level_label));
            let mut level = self.level.number();
            ui.add(Slider::new(&mut level, Level::LOWEST.number()..=Level::HIGHEST.number()))
                .accessible_name(tr!(peg_print_dialog::level_slider));
            self.level = Level::try_from(level).unwrap_or(self.level);
        });
        ui.separator();
        ui.horizontal(|ui| {
            ui.label(tr!(peg_print_dialog::per_page_label));
            widgets::segments(ui, &mut self.per_page, &PerPage::ALL, |page| match page {
                PerPage::One => tr!(peg_print_dialog::one_per_page).to_owned(),
                PerPage::Two | PerPage::Four | PerPage::Six => page.count().to_string(),
            });
        });
        if self.may_have_answers() {
            widgets::checkbox(ui, &mut self.has_answers, tr!(peg_print_dialog::with_answers));
        } else {
            ui.horizontal(|ui| widgets::weak(ui, tr!(peg_print_dialog::answer_withheld)));
        }
    }

    fn buttons(&mut self, ui: &mut Ui, session: &Session) -> Reply<Booklet> {
        let order = self.chosen(session);
        widgets::slot(ui, 36.0, "fault", |ui| match &order {
            Ok(_) => _ = widgets::weak(ui, tr!(peg_print_dialog::advice)),
            Err(cause) => widgets::fault(ui, cause),
        });
        let row = ui.horizontal(|ui| {
            (widgets::primary(ui, tr!(peg_print_dialog::make), order.is_ok()), ui.button(tr!(common::cancel)))
        });
        let (make, cancel) = row.inner;
        widgets::focus_once(&make, &mut self.has_had_focus);
        if make.clicked() {
            self.order = order.ok();
            ui.ctx().request_repaint();
        }
        if cancel.clicked() { Reply::Cancelled } else { Reply::Waiting }
    }

    /// The title and the puzzles as they are chosen now, or why they make no booklet.
    fn chosen(&self, session: &Session) -> Result<(String, Contents), String> {
        let (title, contents) = match (self.subject, &self.game) {
            (Subject::Game, Some(game)) => {
                let problem =
                    game.clone().map_err(|error| tr!(peg_print_dialog::game_refused, error = error.to_string()))?;
                (problem.name.clone(), Contents::Problems(vec![problem]))
            }
            (Subject::Game | Subject::Set, _) => {
                let (selection, name) = &self.sets[self.set];
                let problems = match *selection {
                    Selection::Own(ref own) => session.records().problems.set(own).problems,
                    Selection::Set(shelf, index) => {
                        let set = PuzzleSet::of(shelf)[index];
                        library::on_shelf(shelf)
                            .filter(|puzzle| set.has(puzzle))
                            .map(|puzzle| {
                                Arc::new(Problem { name: puzzle.shown_name(), ..Problem::of_library(puzzle) })
                            })
                            .collect()
                    }
                };
                (name.clone(), Contents::Problems(problems))
            }
            (Subject::Training, _) => {
                let count = widgets::number(tr!(peg_print_dialog::count_in_error), &self.count)?;
                let title = tr!(peg_print_dialog::training_title, level = self.level.number());
                (title, Contents::Training { level: self.level, count, seed: Random::fresh_seed() })
            }
        };
        check_count(contents.count()).map_err(|error| error.to_string())?;
        Ok((title, contents))
    }
}
