//! Picks a board's empty hole and its finish hole, and marks those with which it can be won.

use std::sync::Arc;

use eframe::egui::{Button, Id, Response, Ui, vec2};

use crate::analysis::peg::{StartChoice, SurveyStage};
use crate::peg::rules::goal::Goal;
use crate::peg::solver::Verdict;
use crate::peg::{Hole, Position};
use crate::ui::board::overlays::{badge, verdict_colour};
use crate::ui::board::{BoardSpec, BoardWidget, Picture, SMALLEST_DETAILED_PITCH, Slab, marble_colour};
use crate::ui::context::PanelContext;
use crate::ui::peg::start_verdict::StartVerdict;
use crate::ui::widgets;
use crate::ui::widgets::primary;
use crate::words::tr;

/// What a click on the board sets.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Picking {
    Empty,
    Finish,
    Pattern,
}

/// The preview of a new board, on which the player picks the empty hole and the goal.
pub struct HolePicker {
    choice: StartChoice,
    /// The start as it is drawn, with the chosen goal.
    shown: Position,
    /// The holes picked as a goal pattern. Two or more of them replace the finish.
    pattern: Vec<Hole>,
    verdict: StartVerdict,
    picking: Picking,
    widget: BoardWidget,
    /// The hole that was last clicked as the finish, if it was refused as impossible.
    refused: Option<Hole>,
}

impl HolePicker {
    pub fn new(usual: Arc<Position>, cx: &PanelContext) -> Self {
        Self {
            shown: Position::clone(&usual),
            choice: StartChoice::new(usual, &cx.analysis.pegs),
            pattern: Vec::new(),
            verdict: StartVerdict::default(),
            picking: Picking::Empty,
            widget: BoardWidget::default(),
            refused: None,
        }
    }

    /// The game's start, as it is chosen now.
    pub fn start(&self) -> Position {
        self.shown.clone()
    }

    /// The goal as it is chosen now. Two holes or more that were picked as a pattern take the place of the goal hole.
    fn goal(&self) -> Goal {
        match Goal::of_holes(self.pattern.iter().copied()) {
            goal if self.picking == Picking::Pattern => goal,
            goal @ Goal::Pattern(_) => goal,
            Goal::BestFinish | Goal::Hole(_) => Goal::of_holes(self.choice.finish()),
        }
    }

    pub fn show(&mut self, ui: &mut Ui) {
        self.choice.update();
        ui.horizontal(|ui| self.choices(ui));
        self.shown.set_goal(self.goal().holes().iter().copied());
        let spec = BoardSpec {
            position: &self.shown,
            name: tr!(peg_start::board_name),
            whole_frame: false,
            claims_keys: false,
            in_hand: None,
        };
        let touched = self.widget.interact(ui, ui.available_rect_before_wrap(), &spec, |_| false);
        let transform = touched.transform;
        let version = Id::unique((self.choice.empty(), self.shown.holes()));
        let picture =
            Picture { position: &self.shown, colour: marble_colour(ui.ctx(), 3), version, lifted: &[], tints: &[] };
        picture.paint(ui, &transform, &mut Slab::default());
        if self.picking != Picking::Pattern
            && self.choice.judges_every_hole()
            && transform.pitch >= 2.0 * SMALLEST_DETAILED_PITCH
        {
            for hole in transform.visible_places(&self.shown).filter(|&hole| self.shown.state(hole).is_some()) {
                let verdict = match self.picking {
                    Picking::Empty => self.choice.start_verdict(hole),

                    Picking::Finish | Picking::Pattern => self.choice.finish_verdict(hole),
                };
                // Such a start is still a good game, with a best finish of its own.
                if verdict == Some(Verdict::Losing) {
                    continue;
                }
                let at = transform.at(hole) + vec2(0.24, 0.24) * transform.pitch;
                badge(&ui.painter_at(transform.rect), at, 0.3 * transform.pitch, verdict.unwrap_or(Verdict::Unknown));
            }
        }
        self.widget.finish(ui, &touched, &spec);
        if let Some(hole) = touched.tapped {
            self.pick(hole);
        }
    }

    /// Shows the buttons that choose what a click on the board sets.
    fn choices(&mut self, ui: &mut Ui) {
        let empty = self.choice.empty();
        let finish = self.choice.finish();
        let goal = self.goal();
        let name = |picking| match picking {
            Picking::Empty => tr!(peg_start::empty_hole, empty),
            Picking::Finish if matches!(goal, Goal::Pattern(_)) => tr!(peg_start::goal_hole_unused).to_owned(),
            Picking::Finish => {
                finish.map_or(tr!(peg_start::goal_hole_none).to_owned(), |hole| tr!(peg_start::goal_hole, hole))
            }
            Picking::Pattern => tr!(peg_start::goal_pattern).to_owned(),
        };
        for picking in [Picking::Empty, Picking::Finish, Picking::Pattern] {
            let button = Button::new(name(picking)).selected(self.picking == picking);
            if ui.add(button.min_size(vec2(140.0, 0.0))).clicked() {
                self.picking = picking;
                self.refused = None;
                self.choice.judge_finishes();
            }
        }
        if self.picking == Picking::Finish && ui.button(tr!(peg_start::clear_goal)).clicked() {
            self.choice.choose_finish(None);
            self.refused = None;
            self.pattern = Vec::new();
        }
    }

    fn pick(&mut self, hole: Hole) {
        self.refused = None;
        match self.picking {
            Picking::Empty => {
                self.choice.choose_empty(hole);
                self.shown = self.choice.position().clone();
            }
            Picking::Pattern if self.pattern.contains(&hole) => self.pattern.retain(|&other| other != hole),
            Picking::Pattern => self.pattern.push(hole),
            Picking::Finish => {
                if self.choice.choose_finish(Some(hole)) {
                    self.pattern = Vec::new();
                } else {
                    self.refused = Some(hole);
                }
            }
        }
    }

    /// Shows the instruction and the verdict, and returns the button that starts the game.
    pub fn foot(&mut self, ui: &mut Ui, cx: &PanelContext) -> Response {
        widgets::weak(
            ui,
            match self.picking {
                Picking::Empty => {
                    tr!(peg_start::empty_advice)
                }
                Picking::Finish => tr!(peg_start::goal_advice),
                Picking::Pattern => tr!(peg_start::pattern_advice),
            },
        );
        let start = |ui: &mut Ui| primary(ui, tr!(peg_start::start), true);
        let has_pattern = matches!(self.goal(), Goal::Pattern(_)) || self.picking == Picking::Pattern;
        let leaves_several = self.choice.start_verdict(self.choice.empty()) == Some(Verdict::Losing);
        if self.refused.is_none() && (has_pattern || leaves_several) {
            return widgets::row_ends(ui, |ui| self.verdict.show(ui, &self.shown, SurveyStage::Finish, cx), start);
        }
        let finish = self.refused.or(self.choice.finish());
        let verdict =
            finish.map_or(self.choice.start_verdict(self.choice.empty()), |hole| self.choice.finish_verdict(hole));
        let empty = self.choice.empty();
        let words = match (verdict, finish) {
            (Some(Verdict::Winning(_)), None) => tr!(peg_start::one_peg_possible, empty),
            (Some(Verdict::Winning(_)), Some(goal)) => tr!(peg_start::goal_possible, empty, goal),
            (Some(Verdict::Losing), None) => tr!(peg_start::one_peg_impossible, empty),
            (Some(Verdict::Losing), Some(goal)) => tr!(peg_start::goal_impossible, empty, goal),
            (Some(Verdict::Unknown), None) => tr!(peg_start::one_peg_unknown, empty),
            (Some(Verdict::Unknown), Some(goal)) => tr!(peg_start::goal_unknown, empty, goal),
            (None, _) => tr!(peg_start::thinking, empty),
        };
        let colour = verdict_colour(ui, verdict.unwrap_or(Verdict::Unknown));
        let line = |ui: &mut Ui| ui.colored_label(colour, words);
        widgets::row_ends(ui, line, start)
    }
}
