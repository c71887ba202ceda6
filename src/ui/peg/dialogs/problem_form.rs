//! The dialog that adds a board to a set, and changes a problem's set, name, author and text.

use eframe::egui::{Grid, Popup, Ui, vec2};

use crate::session::{Board, Problem, ProblemAction, ProblemError, ProblemKey, Session, SetName};
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::tr;

const FIELD_WIDTH: f32 = 320.0;

pub struct ProblemForm {
    /// The problem that is being changed, unless one is being added.
    changed: Option<ProblemKey>,
    /// The problem, with its words as they are typed.
    typed: Problem,
    set: String,
    /// The problem with the board's moves as its solution, if it has any.
    with_moves: Option<Problem>,
    keeps_moves: bool,
    has_had_focus: bool,
}

impl ProblemForm {
    /// The form for the problem that a board sets. A try at a kept problem starts from that problem.
    pub fn adding(board: &Board, session: &Session) -> Result<Self, ProblemError> {
        let typed = match session.records().problems.of_board(board) {
            Some(kept) => Problem::clone(kept),
            None => Problem { name: board.shown_title(), set: session.latest_set().clone(), ..Problem::of(board)? },
        };
        let with_moves = typed.solved_by(&board.game);
        let keeps_moves = with_moves.is_some() && board.line_wins();
        Ok(Self { changed: None, set: typed.set.to_string(), typed, with_moves, keeps_moves, has_had_focus: false })
    }

    pub fn changing(problem: &Problem) -> Self {
        Self {
            changed: Some(ProblemKey::of(problem)),
            typed: problem.clone(),
            set: problem.set.to_string(),
            with_moves: None,
            keeps_moves: false,
            has_had_focus: false,
        }
    }

    fn problem(&self) -> Result<Problem, ProblemError> {
        let Problem { position, solution, .. } =
            self.with_moves.as_ref().filter(|_| self.keeps_moves).unwrap_or(&self.typed).clone();
        Problem { set: SetName::new(&self.set)?, position, solution, ..self.typed.clone() }.checked()
    }

    pub fn show(&mut self, cx: &PanelContext) -> Reply<ProblemAction> {
        let title = if self.changed.is_some() {
            tr!(peg_dialogs::change_problem_title)
        } else {
            tr!(peg_dialogs::add_problem_title)
        };
        dialog(cx.egui, title, vec2(450.0, 400.0), |ui| {
            let is_entered = Grid::new("fields").spacing([10.0, 8.0]).show(ui, |ui| self.fields(ui, cx.session)).inner;
            if self.with_moves.is_some() {
                widgets::checkbox(ui, &mut self.keeps_moves, tr!(peg_dialogs::keep_solution));
            }
            let problem = self.problem();
            let kept = problem.as_ref().ok().map(ProblemKey::of).filter(|key| Some(key) != self.changed.as_ref());
            let kept = kept.and_then(|key| cx.session.records().problems.get(&key));
            let is_taken = kept.is_some_and(|kept| self.changed.is_some() || problem.as_ref() == Ok(kept));
            widgets::slot(ui, 40.0, "fault", |ui| match &problem {
                Err(fault) => widgets::fault(ui, fault),
                Ok(_) if is_taken => _ = widgets::weak(ui, tr!(peg_dialogs::problem_is_there)),
                Ok(problem) if problem.solution.is_empty() => {
                    widgets::weak(ui, tr!(peg_dialogs::without_solution));
                }
                Ok(_) => _ = widgets::weak(ui, tr!(peg_dialogs::with_solution)),
            });
            let action = problem.ok().filter(|_| !is_taken).map(|problem| match &self.changed {
                Some(key) => ProblemAction::Change(key.clone(), Box::new(problem)),
                None => ProblemAction::Keep(Box::new(problem)),
            });
            let label = match (&self.changed, kept) {
                (Some(_), _) => tr!(peg_dialogs::keep),
                (None, Some(_)) => tr!(peg_dialogs::replace_problem),
                (None, None) => tr!(peg_dialogs::add_problem),
            };
            match Reply::buttons(ui, label, action.clone()) {
                Reply::Waiting if is_entered => Reply::once(action),
                reply => reply,
            }
        })
    }

    /// Shows the four fields, and returns whether Enter was pressed in one.
    fn fields(&mut self, ui: &mut Ui, session: &Session) -> bool {
        let Problem { name, author, text, .. } = &mut self.typed;
        let rows = [
            (tr!(peg_dialogs::name_label), tr!(peg_dialogs::name_field), name, ""),
            (tr!(peg_dialogs::author_label), tr!(peg_dialogs::author_field), author, tr!(peg_dialogs::author_hint)),
            (tr!(peg_dialogs::text_label), tr!(peg_dialogs::text_field), text, tr!(peg_dialogs::text_hint)),
            (tr!(peg_dialogs::set_label), tr!(peg_dialogs::set_field), &mut self.set, tr!(peg_dialogs::set_hint)),
        ];
        let mut is_entered = false;
        for (index, (label, spoken, typed, hint)) in rows.into_iter().enumerate() {
            if index > 0 {
                ui.end_row();
            }
            ui.label(label);
            let field =
                ui.add_sized([FIELD_WIDTH, 26.0], |ui: &mut Ui| widgets::field(ui, spoken, typed, FIELD_WIDTH, hint));
            widgets::focus_once(&field, &mut self.has_had_focus);
            is_entered |= widgets::entered(&field);
        }
        Popup::menu(&widgets::icon_button(ui, Icon::Down, tr!(peg_dialogs::set_menu), true)).show(|ui| {
            widgets::scrolling_menu(ui, |ui| {
                for (name, _) in session.records().problems.sets() {
                    if widgets::plain_entry(ui, &name.to_string()).clicked() {
                        self.set = name.to_string();
                    }
                }
            });
        });
        is_entered
    }
}
