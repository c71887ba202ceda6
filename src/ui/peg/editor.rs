//! Paints a position, while the solver says whether it can be won.

use eframe::egui::{Button, Id, Label, PointerButton, Rect, RichText, Ui};

use super::canvas::{Canvas, Subject};
use super::effort::{DEEP_TIME, Effort};
use super::generate::lattice_choice;
use super::orders::copy_position;
use super::paint::{Picture, marble_colour};
use super::status::verdict_colour;
use super::wood::Wood;
use crate::Watch;
use crate::history::History;
use crate::peg::solver::coach::Verdict;
use crate::peg::solver::{Solution, Target, solve_within};
use crate::peg::{BoardType, Hole, Lattice, Position, State};
use crate::session::{Board, Open, Place, Reason, Session};
use crate::text::counted;
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::icons::Icon;
use crate::ui::job::Memo;
use crate::ui::theme::palette;
use crate::ui::widgets::{self, announce, beside, button, card, icon_button, primary, segments};

const LONGEST_SIDE: u16 = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Tool {
    Put(Option<State>),
    Goal,
}

pub struct Editor {
    /// The draft before the first change, and after each.
    first: Position,
    history: History<Position>,
    tool: Tool,
    canvas: Canvas,
    /// The draft with the drag so far, which counts as one change.
    stroke: Option<Position>,
    /// The best line, and the verdict on the goal hole.
    solved: Memo<Position, (Solution, Option<Verdict>)>,
}

fn fits(position: &Position) -> bool {
    position.width().max(position.height()) <= LONGEST_SIDE
}

/// The same places, in another frame.
fn reframed(position: &Position, lattice: Lattice, width: u16, height: u16) -> Position {
    let framed = Position::framed(lattice, width, height, |hole| position.state(hole));
    framed.clone().with_goal(position.goal()).unwrap_or(framed)
}

impl Editor {
    /// Goes on with the last draft, or starts from the focused board.
    pub fn open(session: &mut Session) -> Self {
        let known = session
            .draft
            .as_deref()
            .into_iter()
            .chain([session.table.focused().game.position()])
            .find(|position| fits(position));
        let first = known.cloned().unwrap_or_else(|| BoardType::English.position());
        session.draft = Some(Open::new(first.clone()));
        Self {
            first,
            history: History::new(),
            tool: Tool::Put(Some(State::Peg)),
            canvas: Canvas::default(),
            stroke: None,
            solved: Memo::default(),
        }
    }

    fn draft(&self) -> &Position {
        self.history.played().last().unwrap_or(&self.first)
    }

    pub fn allows(&self, command: Command) -> bool {
        match command {
            Command::Editor => true,
            Command::Undo => !self.history.played().is_empty(),
            Command::Redo => self.history.played().len() < self.history.all().len(),
            Command::Copy => self.draft().holes() > 0,
            Command::CopyGameId => self.draft().holes() > 0 && self.draft().lattice() == Lattice::Square,
            _ => false,
        }
    }

    pub fn apply(&mut self, command: Command, desk: &mut Desk) {
        match command {
            Command::Undo => _ = self.history.undo(),
            Command::Redo => _ = self.history.redo(),
            Command::Copy | Command::CopyGameId => copy_position(command, &self.draft().trimmed(), desk),
            _ => {}
        }
    }

    fn change(&mut self, draft: Position) {
        if draft != *self.draft() {
            self.history.push(draft);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, rect: Rect, effort: &Effort, desk: &mut Desk) {
        let (main, side) = beside(rect);
        card(ui, main, "draft", |ui| self.board(ui, desk));
        card(ui, side, "tools", |ui| {
            self.tools(ui, desk);
            ui.separator();
            self.actions(ui, desk);
            ui.separator();
            // Last, since its height changes as answers arrive, and no button may move under the pointer.
            self.verdict(ui, effort, desk);
        });
        if desk.session.draft.as_deref() != Some(self.draft()) {
            desk.session.draft = Some(Open::new(self.draft().clone()));
            desk.ctx.request_repaint();
        }
    }

    fn board(&mut self, ui: &mut Ui, desk: &Desk) {
        let mut draft = self.stroke.take().unwrap_or_else(|| self.draft().clone());
        let before = draft.clone();
        let subject =
            Subject { position: &before, name: "Draft", whole_frame: true, claims_keys: desk.keys_are_free() };
        let touches = self.canvas.interact(ui, ui.max_rect(), &subject, |_| true);
        let dragging = touches.response.dragged_by(PointerButton::Primary);
        match (self.tool, touches.tapped) {
            (Tool::Goal, Some(hole)) => {
                draft.set(hole, draft.state(hole).or(Some(State::Empty)));
                draft = draft.clone().with_goal(Some(hole).filter(|&hole| draft.goal() != Some(hole))).unwrap_or(draft);
            }
            // A second click with the peg tool takes the peg out again.
            (Tool::Put(Some(State::Peg)), Some(hole)) if draft.has_peg(hole) => draft.set(hole, Some(State::Empty)),
            (Tool::Put(state), tapped) => {
                [tapped, touches.grabbed, touches.pointed.filter(|_| dragging)]
                    .into_iter()
                    .flatten()
                    .for_each(|hole| draft.set(hole, state));
            }
            (Tool::Goal, None) => {}
        }
        let view = touches.view;
        Picture { position: &draft, colour: marble_colour(3), version: Id::unique(&draft), lifted: &[] }.paint(
            ui,
            &view,
            &mut Wood::default(),
        );
        for place in view.visible_places(&draft).filter(|&place: &Hole| draft.state(place).is_none()) {
            ui.painter_at(view.rect).circle_stroke(view.at(place), 0.07 * view.pitch, (1.0, palette(ui).weak));
        }
        self.canvas.finish(ui, &touches, &subject);
        if dragging { self.stroke = Some(draft) } else { self.change(draft) }
    }

    fn tools(&mut self, ui: &mut Ui, desk: &mut Desk) {
        ui.heading("Board editor");
        let tools = [Tool::Put(Some(State::Peg)), Tool::Put(Some(State::Empty)), Tool::Put(None), Tool::Goal];
        segments(ui, &mut self.tool, &tools, |tool| {
            match tool {
                Tool::Put(Some(State::Peg)) => "Peg",
                Tool::Put(Some(State::Empty)) => "Hole",
                Tool::Put(None) => "Erase",
                Tool::Goal => "Goal",
            }
            .to_owned()
        });
        let (mut lattice, mut size) = (self.draft().lattice(), [self.draft().width(), self.draft().height()]);
        lattice_choice(ui, &mut lattice);
        for (side, name) in size.iter_mut().zip(["columns", "rows"]) {
            ui.horizontal(|ui| {
                *side -= u16::from(icon_button(ui, Icon::Minus, &format!("Fewer {name}"), *side > 1).clicked());
                *side +=
                    u16::from(icon_button(ui, Icon::Plus, &format!("More {name}"), *side < LONGEST_SIDE).clicked());
                ui.label(format!("{side} {name}"));
            });
        }
        self.change(reframed(self.draft(), lattice, size[0], size[1]));
        ui.horizontal_wrapped(|ui| {
            desk.commands.extend(
                [Command::Undo, Command::Redo]
                    .into_iter()
                    .filter_map(|command| button(ui, command, self.allows(command))),
            );
            if ui.button("Clear").clicked() {
                self.change(Position::framed(lattice, size[0], size[1], |_| None));
            }
            let focused = desk.session.table.focused().game.position();
            let take = ui.add_enabled(
                fits(focused),
                Button::new(format!("Start from board {}", desk.session.table.focus() + 1)),
            );
            if take
                .on_disabled_hover_text(format!("The editor takes boards up to {LONGEST_SIDE} by {LONGEST_SIDE}"))
                .clicked()
            {
                self.change(focused.clone());
            }
        });
    }

    fn verdict(&mut self, ui: &mut Ui, effort: &Effort, desk: &Desk) {
        let (draft, effort) = (self.draft().clone(), effort.clone());
        ui.label(format!("{}, {} empty", counted(draft.pegs(), "peg"), draft.empty()));
        if draft.pegs() == 0 {
            widgets::weak(ui, "Put some pegs on the board.");
            return;
        }
        let solved = self.solved.get(draft.clone(), || {
            desk.workers.stream("solver", move |reporter| {
                let search = |memory, watch: &dyn Watch| solve_within(&draft, None, None, memory, watch);
                let glanced = Effort::glance(&draft, reporter, search);
                let Some(best) = glanced
                    .clone()
                    .filter(|best| best.proven)
                    .or_else(|| effort.deep(DEEP_TIME, reporter, search))
                    .or(glanced)
                else {
                    return;
                };
                reporter.send((best.clone(), None));
                if let Some(goal) = draft.goal().filter(|_| best.pegs_left == 1) {
                    reporter.send((best, Some(effort.decide(&draft, Target::Hole(goal), DEEP_TIME, reporter).0)));
                }
            })
        });
        if let Some((best, goal)) = solved {
            let (verdict, words) = describe(best, *goal);
            announce(ui, Label::new(RichText::new(words).color(verdict_colour(ui, verdict))).wrap());
        }
        if let Some(job) = self.solved.job() {
            widgets::progress(ui, "Solving", job);
        }
    }

    fn actions(&self, ui: &mut Ui, desk: &mut Desk) {
        let playable = self.draft().pegs() > 0;
        ui.horizontal_wrapped(|ui| {
            if primary(ui, "Play this board", playable).clicked() {
                let table = &desk.session.table;
                let place = if table.is_full() { Place::Over(table.focused().id()) } else { Place::Added };
                desk.open_board(Board::drawn(self.draft()), place, Reason::Replaced);
            }
            desk.commands.extend(button(ui, Command::SaveAs, playable));
            desk.commands.extend(widgets::button_as(ui, Command::Editor, None, "Back to the boards", true));
        });
    }
}

fn describe(best: &Solution, goal: Option<Verdict>) -> (Verdict, String) {
    let left = counted(best.pegs_left, "peg");
    match goal {
        _ if best.at_least > 1 && best.proven => {
            (Verdict::Losing, format!("One peg is impossible. The best finish is {left}."))
        }
        _ if best.at_least > 1 => (Verdict::Losing, format!("One peg is impossible. The best finish found is {left}.")),
        _ if best.pegs_left > 1 => {
            (Verdict::Unknown, format!("It is not known whether it can be won. The best finish found is {left}."))
        }
        Some(Verdict::Winning(_)) => (Verdict::Winning(None), "It can be won, and in the goal hole.".to_owned()),
        Some(Verdict::Losing) => (Verdict::Winning(None), "It can be won, but not in the goal hole.".to_owned()),
        Some(Verdict::Unknown) | None => (Verdict::Winning(None), "It can be won.".to_owned()),
    }
}
