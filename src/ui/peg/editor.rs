//! Paints a position, while the solver says whether it can be won.

use std::sync::Arc;

use eframe::egui::{Button, Id, Label, PointerButton, Rect, RichText, Stroke, StrokeKind, Ui, Vec2};

use crate::analysis::{Answer, Asker, Finding, GamePoint, Query, Verdict};
use crate::jobs::Memo;
use crate::peg::solver::Target;
use crate::peg::{Hole, Lattice, Position};
use crate::session::{Board, Draft, DraftAction, Open, Place, Revision, SessionAction, Tool};
use crate::text::counted;
use crate::ui::board::overlays::verdict_colour;
use crate::ui::board::{BoardSpec, BoardWidget, Picture, Wood, marble_colour};
use crate::ui::commands::{AppCommand, EditorCommand};
use crate::ui::context::PanelContext;
use crate::ui::icons::Icon;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce, beside, button, card, icon_button, lattice_choice, primary, segments};

pub struct Editor {
    tool: Tool,
    widget: BoardWidget,
    /// The places of the drag so far, which counts as one change.
    stroke: Vec<Hole>,
    best_line: Memo<Revision, Answer>,
    line_to_goal: Memo<Revision, Answer>,
}

impl Default for Editor {
    fn default() -> Self {
        let (best_line, line_to_goal) = Default::default();
        Self { tool: Tool::Peg, widget: BoardWidget::default(), stroke: Vec::new(), best_line, line_to_goal }
    }
}

pub fn allows(command: EditorCommand, draft: &Draft) -> bool {
    let position = draft.position();
    match command {
        EditorCommand::Leave => true,
        EditorCommand::Undo => draft.can_undo(),
        EditorCommand::Redo => draft.can_redo(),
        EditorCommand::Copy => position.holes() > 0,
        EditorCommand::CopyGameId => position.holes() > 0 && position.lattice() == Lattice::Square,
    }
}

fn change(position: Position, cx: &mut PanelContext) {
    cx.act(SessionAction::Draft(DraftAction::Change(position)));
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, draft: &Open<Draft>, cx: &mut PanelContext) {
        let (main, side) = beside(rect);
        card(ui, main, "draft", |ui| self.board(ui, draft, cx));
        card(ui, side, "tools", |ui| {
            self.tools(ui, draft, cx);
            ui.separator();
            actions(ui, draft, cx);
            ui.separator();
            // Last, since its height changes as answers arrive, and no button may move under the pointer.
            self.verdict(ui, draft, cx);
        });
    }

    fn board(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
        let spec =
            BoardSpec { position: draft.position(), name: "Draft", whole_frame: true, claims_keys: cx.keys_are_free() };
        let touched = self.widget.interact(ui, ui.max_rect(), &spec, |_| true);
        let dragging = touched.response.dragged_by(PointerButton::Primary);
        for hole in touched.grabbed.into_iter().chain(touched.crossed.iter().copied()) {
            if !self.stroke.contains(&hole) {
                self.stroke.push(hole);
            }
        }
        let shown = match touched.tapped {
            Some(hole) => draft.clicked(self.tool, hole),
            None => draft.painted(self.tool, &self.stroke),
        };
        let transform = touched.transform;
        let picture = Picture { position: &shown, colour: marble_colour(3), version: Id::unique(&shown), lifted: &[] };
        picture.paint(ui, &transform, &mut Wood::default());
        for place in transform.visible_places(&shown).filter(|&place| shown.state(place).is_none()) {
            let room = Rect::from_center_size(transform.at(place), Vec2::splat(0.7 * transform.pitch));
            let faint = Stroke::new(1.0, palette(ui).weak.gamma_multiply(0.35));
            ui.painter_at(transform.rect).rect_stroke(room, 0.12 * transform.pitch, faint, StrokeKind::Inside);
        }
        self.widget.finish(ui, &touched, &spec);
        if !dragging {
            self.stroke.clear();
            if shown != *draft.position() {
                change(shown, cx);
            }
        }
    }

    fn tools(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
        ui.heading("Board editor");
        segments(ui, &mut self.tool, &[Tool::Peg, Tool::Hole, Tool::Erase, Tool::Goal], |tool| format!("{tool:?}"));
        let position = draft.position();
        let (mut lattice, mut size) = (position.lattice(), [position.width(), position.height()]);
        lattice_choice(ui, &mut lattice);
        for (side, name) in size.iter_mut().zip(["columns", "rows"]) {
            ui.horizontal(|ui| {
                if icon_button(ui, Icon::Minus, &format!("Fewer {name}"), *side > 1).clicked() {
                    *side -= 1;
                }
                if icon_button(ui, Icon::Plus, &format!("More {name}"), *side < Draft::LONGEST_SIDE).clicked() {
                    *side += 1;
                }
                ui.label(format!("{side} {name}"));
            });
        }
        if (lattice, size) != (position.lattice(), [position.width(), position.height()]) {
            change(draft.reframed(lattice, size[0], size[1]), cx);
        }
        ui.horizontal_wrapped(|ui| {
            for command in [EditorCommand::Undo, EditorCommand::Redo] {
                cx.pressed(button(ui, command, allows(command, draft)));
            }
            if ui.button("Clear").clicked() {
                change(draft.cleared(), cx);
            }
            let table = &cx.session.table;
            let focused = table.focused().game.position();
            if ui
                .add_enabled(
                    Draft::fits(focused),
                    Button::new(format!("Start from {}", table.name(table.focus()))).truncate(),
                )
                .on_disabled_hover_text(format!("The editor takes boards up to {0} by {0}", Draft::LONGEST_SIDE))
                .clicked()
            {
                change(focused.clone(), cx);
            }
        });
    }

    fn verdict(&mut self, ui: &mut Ui, draft: &Open<Draft>, cx: &PanelContext) {
        let position = draft.position();
        ui.label(format!("{}, {} empty", counted(position.pegs(), "peg"), position.empty()));
        if position.pegs() == 0 {
            widgets::weak(ui, "Put some pegs on the board.");
            return;
        }
        let ask = |aim| {
            let point = GamePoint::at_start(Arc::new(position.clone()));
            cx.analysis.scheduler.ask(Asker::Foreground, Query::BestLine { point, aim })
        };
        self.best_line.get(draft.revision(), || ask(None));
        if let Some(job) = self.best_line.job() {
            return widgets::progress(ui, "Solving", job);
        }
        let Some(Answer::Line(best)) = self.best_line.value() else { return };
        let mut goal_verdict = Verdict::Unknown;
        if let Some(goal) = position.goal().filter(|_| best.pegs_left == 1)
            && let Some(Answer::Line(aimed)) = self.line_to_goal.get(draft.revision(), || ask(Some(goal)))
        {
            goal_verdict = aimed.verdict(position, Target::Hole(goal));
        }
        let (verdict, words) = describe(best, goal_verdict);
        announce(ui, Label::new(RichText::new(words).color(verdict_colour(ui, verdict))).wrap());
    }
}

fn actions(ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
    let playable = draft.position().pegs() > 0;
    ui.horizontal_wrapped(|ui| {
        if primary(ui, "Play this board", playable).clicked() {
            let table = &cx.session.table;
            let place = if table.is_full() { Place::Over(table.focused().id()) } else { Place::Added };
            cx.act(SessionAction::open_board(Board::drawn(draft.position()), place));
        }
        cx.pressed(button(ui, AppCommand::SaveAs, playable));
        cx.pressed(button(ui, EditorCommand::Leave, true));
    });
}

fn describe(best: &Finding, goal: Verdict) -> (Verdict, String) {
    let left = counted(best.pegs_left, "peg");
    match goal {
        _ if best.at_least > 1 && best.pegs_left == best.at_least => {
            (Verdict::Losing, format!("One peg is impossible. The best finish is {left}."))
        }
        _ if best.at_least > 1 => (Verdict::Losing, format!("One peg is impossible. The best finish found is {left}.")),
        _ if best.pegs_left > 1 => {
            (Verdict::Unknown, format!("It is not known whether it can be won. The best finish found is {left}."))
        }
        Verdict::Winning(_) => (Verdict::Winning(None), "It can be won, and in the goal hole.".to_owned()),
        Verdict::Losing => (Verdict::Winning(None), "It can be won, but not in the goal hole.".to_owned()),
        Verdict::Unknown => (Verdict::Winning(None), "It can be won.".to_owned()),
    }
}
