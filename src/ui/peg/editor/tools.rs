//! The editor's board and tools. The player draws a position, and the solver says whether it can be won.

use eframe::egui::{Button, Id, Label, PointerButton, Rect, ScrollArea, Stroke, StrokeKind, Ui, Vec2};

use super::commands::allows;
use crate::analysis::peg::SurveyStage;
use crate::peg::puzzles::reflection::Mirror;
use crate::peg::{Hole, Lattice, Position, State};
use crate::session::{Draft, DraftAction, Open, Problem, ProblemAction, SessionAction, Tool};
use crate::text;
use crate::text::MAX_NAME_LENGTH;
use crate::ui::board::{BoardSpec, BoardWidget, Picture, Slab, marble_colour};
use crate::ui::commands::{AppCommand, EditorCommand};
use crate::ui::context::PanelContext;
use crate::ui::peg::start_verdict::StartVerdict;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme;
use crate::ui::style::theme::{GAP, palette};
use crate::ui::widgets;
use crate::ui::widgets::{button, card, icon_button, lattice_choice, primary, segments};
use crate::words::tr;

const LEAST_TOOLS_WIDTH: f32 = 316.0;

/// The editor page. The drawing itself is the session's `Draft`.
pub struct Editor {
    tool: Tool,
    widget: BoardWidget,
    /// The places that the present drag has crossed. The whole drag counts as one change.
    stroke: Vec<Hole>,
    mirror: Mirror,
    /// The peg that reverse play is about to take back.
    picked: Option<Hole>,
    /// The text of the name field.
    name: String,
    verdict: StartVerdict,
}

impl Default for Editor {
    fn default() -> Self {
        Self {
            tool: Tool::Peg,
            widget: BoardWidget::default(),
            stroke: Vec::new(),
            mirror: Mirror::Off,
            picked: None,
            name: String::new(),
            verdict: StartVerdict::default(),
        }
    }
}

fn tool_name(tool: Tool) -> &'static str {
    match tool {
        Tool::Peg => tr!(peg_editor::peg_tool),
        Tool::Hole => tr!(peg_editor::hole_tool),
        Tool::Erase => tr!(peg_editor::erase_tool),
        Tool::Goal => tr!(peg_editor::goal_tool),
        Tool::Reverse => tr!(peg_editor::reverse_tool),
    }
}

/// Asks for the draft's position to be replaced.
fn change(position: Position, cx: &mut PanelContext) {
    cx.act(SessionAction::Draft(DraftAction::Change(position)));
}

impl Editor {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, draft: &Open<Draft>, cx: &mut PanelContext) {
        // The tools need more width than the other pages' columns get in a small window.
        let side_width = theme::side_width(rect.width()).max(LEAST_TOOLS_WIDTH);
        let (main, side) = rect.split_left_right_at_x(rect.right() - side_width);
        let main = main.with_max_x(main.right() - GAP);
        card(ui, main, tr!(peg_editor::drawing_card), |ui| self.board(ui, draft, cx));
        card(ui, side, tr!(peg_editor::tools_card), |ui| {
            ScrollArea::vertical().show(ui, |ui| self.side(ui, draft, cx))
        });
    }

    /// Ends the searches that only the editor needs.
    pub fn leave(&mut self) {
        self.verdict.leave();
    }

    fn side(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
        ui.spacing_mut().item_spacing.y = 3.0;
        self.tools(ui, draft, cx);
        ui.separator();
        actions(ui, draft, cx);
        ui.separator();
        // The verdict comes last, since its height changes and no button may move under the pointer.
        let position = draft.position();
        let counts = tr!(peg_editor::counts, pegs = position.pegs(), empty = position.empty());
        widgets::announce(ui, Label::new(counts));
        if position.pegs() == 0 {
            widgets::weak(ui, tr!(peg_editor::no_pegs));
        } else {
            self.verdict.show(ui, position, SurveyStage::Solutions, cx);
        }
    }

    /// Shows the drawing, and applies the tool where the player clicks or drags.
    fn board(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
        let spec = BoardSpec {
            position: draft.position(),
            name: tr!(peg_editor::board_name),
            whole_frame: true,
            claims_keys: cx.keys_are_free(),
            in_hand: None,
        };
        let touched = self.widget.interact(ui, ui.max_rect(), &spec, |_| true);
        let dragging = touched.response.dragged_by(PointerButton::Primary);
        for hole in touched.grabbed.into_iter().chain(touched.crossed.iter().copied()) {
            if !self.stroke.contains(&hole) {
                self.stroke.push(hole);
            }
        }
        self.picked.take_if(|&mut peg| self.tool != Tool::Reverse || !draft.position().has_peg(peg));
        let shown = match touched.tapped {
            tapped if self.tool == Tool::Reverse => self.reverse(draft, tapped, dragging),
            Some(hole) => draft.clicked(self.tool, &self.mirror.images(draft.position(), &[hole])),
            None => draft.painted(self.tool, &self.mirror.images(draft.position(), &self.stroke)),
        };
        let transform = touched.transform;
        let picture = Picture {
            position: &shown,
            colour: marble_colour(ui.ctx(), 3),
            version: Id::unique(&shown),
            lifted: &[],
            tints: &[],
        };
        picture.paint(ui, &transform, &mut Slab::default());
        for place in transform.visible_places(&shown).filter(|&place| shown.state(place).is_none()) {
            let square = Rect::from_center_size(transform.at(place), Vec2::splat(0.7 * transform.pitch));
            let faint = Stroke::new(1.0, palette(ui).weak.gamma_multiply(0.35));
            ui.painter_at(transform.rect).rect_stroke(square, 0.12 * transform.pitch, faint, StrokeKind::Inside);
        }
        if self.tool == Tool::Reverse {
            let ring = Stroke::new(2.5, palette(ui).accent);
            for hole in self.reverse_marks(draft) {
                ui.painter_at(transform.rect).circle_stroke(transform.at(hole), 0.42 * transform.pitch, ring);
            }
        }
        self.widget.finish(ui, &touched, &spec);
        if !dragging {
            self.stroke.clear();
            if shown != *draft.position() {
                change(shown, cx);
            }
        }
    }

    /// The position after a click or a drag of reverse play. A peg is picked first, and then the hole that it came from.
    fn reverse(&mut self, draft: &Draft, tapped: Option<Hole>, is_dragging: bool) -> Position {
        let position = draft.position();
        self.picked = self.stroke.first().copied().filter(|&hole| position.has_peg(hole)).or(self.picked);
        let dropped = if is_dragging { None } else { self.stroke.last().copied() };
        let Some(hole) = tapped.or(dropped) else { return position.clone() };
        if let Some(before) = self.picked.and_then(|peg| draft.unjumped(hole, peg)) {
            self.picked = None;
            return before;
        }
        self.picked = Some(hole);
        draft.clicked(Tool::Reverse, &[hole])
    }

    /// The holes that reverse play rings: the picked peg with the holes that it could have come from, or else every peg
    /// that could have come from somewhere.
    fn reverse_marks(&self, draft: &Draft) -> Vec<Hole> {
        match self.picked.filter(|&peg| draft.jumps_into(peg).next().is_some()) {
            Some(peg) => draft.jumps_into(peg).map(|jump| jump.from).chain([peg]).collect(),
            None => draft.position().peg_holes().filter(|&peg| draft.jumps_into(peg).next().is_some()).collect(),
        }
    }

    /// What the tool does, in two lines.
    fn advice(&self, draft: &Draft) -> &'static str {
        match self.tool {
            Tool::Peg | Tool::Hole | Tool::Erase => {
                tr!(peg_editor::drawing_advice)
            }
            Tool::Goal => tr!(peg_editor::goal_advice),
            Tool::Reverse if draft.position().pegs() == 0 => tr!(peg_editor::reverse_start_advice),
            Tool::Reverse if self.reverse_marks(draft).is_empty() => {
                tr!(peg_editor::reverse_stuck_advice)
            }
            Tool::Reverse => tr!(peg_editor::reverse_advice),
        }
    }

    /// Shows the controls for the name, the tool, the mirror and the board's size.
    fn tools(&mut self, ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
        ui.heading(tr!(peg_editor::heading));
        ui.horizontal(|ui| {
            ui.label(tr!(peg_editor::name_label));
            let name = &mut self.name;
            // Editing a problem, or pasting one, gives the draft a name that was not typed.
            if text::name(name).as_ref() != Ok(&draft.name) {
                // The usual name is kept in English, so the field's hint shows it in the player's language.
                *name = if draft.name == Draft::USUAL_NAME { String::new() } else { draft.name.clone() };
            }
            if widgets::field(ui, tr!(peg_editor::name_field), name, ui.available_width(), tr!(peg_editor::name_hint))
                .changed()
            {
                *name = name.chars().take(MAX_NAME_LENGTH).collect();
                cx.act(SessionAction::Draft(DraftAction::Rename(name.clone())));
            }
        });
        let tools = [Tool::Peg, Tool::Hole, Tool::Erase, Tool::Goal, Tool::Reverse];
        widgets::fitted_row(ui, |ui| segments(ui, &mut self.tool, &tools, |tool| tool_name(tool).to_owned()));
        widgets::slot(ui, 32.0, "advice", |ui| widgets::weak(ui, self.advice(draft)));
        whole_board_buttons(ui, draft, cx);
        ui.horizontal(|ui| {
            ui.label(tr!(peg_editor::mirror_label));
            let name = |mirror| match mirror {
                Mirror::Off => tr!(peg_editor::mirror_off).to_owned(),
                Mirror::Across => tr!(peg_editor::mirror_across).to_owned(),
                Mirror::Both => tr!(peg_editor::mirror_both).to_owned(),
            };
            segments(ui, &mut self.mirror, &[Mirror::Off, Mirror::Across, Mirror::Both], name);
        });
        let position = draft.position();
        let frame = (position.lattice().straight(), position.has_diagonals(), [position.width(), position.height()]);
        let (mut lattice, mut diagonal, mut size) = frame;
        lattice_choice(ui, &mut lattice);
        ui.add_enabled_ui(lattice == Lattice::Square, |ui| {
            widgets::checkbox(ui, &mut diagonal, tr!(peg_editor::diagonal_jumps))
        });
        let columns =
            (tr!(peg_editor::fewer_columns), tr!(peg_editor::more_columns), tr!(peg_editor::columns, count = size[0]));
        let rows = (tr!(peg_editor::fewer_rows), tr!(peg_editor::more_rows), tr!(peg_editor::rows, count = size[1]));
        for (side, (fewer, more, count)) in size.iter_mut().zip([columns, rows]) {
            ui.horizontal(|ui| {
                if icon_button(ui, Icon::Minus, fewer, *side > 1).clicked() {
                    *side -= 1;
                }
                if icon_button(ui, Icon::Plus, more, *side < Draft::LONGEST_SIDE).clicked() {
                    *side += 1;
                }
                ui.label(count);
            });
        }
        if (lattice, diagonal, size) != frame {
            let lattice = if diagonal && lattice == Lattice::Square { Lattice::Diagonal } else { lattice };
            change(draft.reframed(lattice, size[0], size[1]), cx);
        }
        ui.horizontal(|ui| {
            for command in [EditorCommand::Undo, EditorCommand::Redo] {
                cx.pressed(widgets::small_button(ui, command, command.describe().label, allows(command, draft)));
            }
            let table = cx.session.table();
            let focused = table.focused().game.position();
            if ui
                .add_enabled(
                    Draft::fits(focused),
                    Button::new(widgets::button_text(
                        ui,
                        tr!(peg_editor::start_from, board = table.name(table.focus())),
                    ))
                    .truncate(),
                )
                .on_disabled_hover_text(tr!(peg_editor::too_large_tip, side = Draft::LONGEST_SIDE))
                .clicked()
            {
                change(focused.clone(), cx);
            }
        });
    }
}

/// Shows the buttons that change every hole at once.
fn whole_board_buttons(ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
    ui.horizontal(|ui| {
        if ui.button(tr!(peg_editor::fill)).on_hover_text(tr!(peg_editor::fill_tip)).clicked() {
            change(draft.refilled(|_| State::Peg), cx);
        }
        if ui.button(tr!(peg_editor::empty)).on_hover_text(tr!(peg_editor::empty_tip)).clicked() {
            change(draft.refilled(|_| State::Empty), cx);
        }
        if ui.button(tr!(peg_editor::invert)).on_hover_text(tr!(peg_editor::invert_tip)).clicked() {
            change(draft.refilled(|state| if state == State::Peg { State::Empty } else { State::Peg }), cx);
        }
        if ui.button(tr!(peg_editor::erase_all)).on_hover_text(tr!(peg_editor::erase_all_tip)).clicked() {
            change(draft.cleared(), cx);
        }
    });
}

/// Shows the buttons that play the drawing, keep it, save it and leave the editor.
fn actions(ui: &mut Ui, draft: &Draft, cx: &mut PanelContext) {
    let playable = draft.position().pegs() > 0;
    let is_new = Problem::of(&draft.board()).is_ok_and(|problem| !cx.session.records().problems.has(&problem));
    ui.horizontal_wrapped(|ui| {
        if primary(ui, tr!(peg_editor::play), playable).clicked() {
            cx.act(SessionAction::open_board(draft.board(), cx.session.table().place_for_another()));
        }
        let add = ui.add_enabled(is_new, Button::new(tr!(peg_editor::add)));
        if add.on_disabled_hover_text(tr!(peg_editor::add_refused_tip)).clicked() {
            cx.act(SessionAction::Problem(ProblemAction::AddDraft));
        }
        cx.pressed(widgets::button_as(
            ui,
            EditorCommand::Copy,
            None,
            tr!(peg_editor::copy),
            allows(EditorCommand::Copy, draft),
        ));
        cx.pressed(button(ui, AppCommand::SaveAs, playable));
        cx.pressed(button(ui, EditorCommand::Leave, true));
    });
    // This button comes and goes, so it stands last, where it moves no other.
    if let Some((_, old)) = cx.session.edited_problem()
        && is_new
        && ui.add(Button::new(tr!(peg_editor::replace, problem = old.name)).truncate()).clicked()
    {
        cx.act(SessionAction::Problem(ProblemAction::ReplaceWithDraft));
    }
}
