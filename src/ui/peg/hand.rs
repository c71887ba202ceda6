//! Lifting, dragging and dropping pegs, and the flight of a jump. None of it changes the game.

use eframe::egui::{Color32, CursorIcon, Id, Rect, Ui};

use super::art::Art;
use super::brush::Brush;
use super::canvas::{Canvas, Subject, Touches};
use super::marks;
use super::paint::{FINEST_PITCH, MARBLE_RADIUS, Picture};
use super::view::View;
use super::wood::Wood;
use crate::peg::solver::coach::Verdict;
use crate::peg::{Hole, Jump, PegSolitaire, Position};
use crate::text::sentence;
use crate::ui::desk::Desk;
use crate::ui::sketch::{arc, ease};

const FLIGHT_SECONDS: f64 = 0.26;

#[derive(Clone, Copy)]
struct Flight {
    jump: Jump,
    undone: bool,
    /// The player carried the peg, so only the taken one has anything left to show.
    carried: bool,
    started: f64,
}

/// How a board is to be shown.
pub struct Look<'a> {
    pub colour: Color32,
    pub version: Id,
    pub hint: Option<Jump>,
    pub verdicts: &'a [(Jump, Verdict)],
}

#[derive(Default)]
pub struct Hand {
    canvas: Canvas,
    wood: Wood,
    held: Option<Hole>,
    dragging: bool,
    dropped: Option<Jump>,
    flight: Option<Flight>,
    hinted: Option<Jump>,
}

impl Hand {
    /// The game has gone from `before` moves to its present number.
    pub fn follow(&mut self, game: &PegSolitaire, before: usize, now: f64) {
        let (played, dropped) = (game.moves().len(), self.dropped.take());
        let jump = game.all_moves().get(played.min(before)).filter(|_| played.abs_diff(before) == 1);
        self.flight =
            jump.map(|&jump| Flight { jump, undone: played < before, carried: dropped == Some(jump), started: now });
        (self.held, self.dragging) = (None, false);
    }

    /// Returns whether the board was touched, and a legal jump that the player made.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        subject: &Subject,
        look: &Look,
        desk: &mut Desk,
    ) -> (bool, Option<Jump>) {
        let position = subject.position;
        let can_jump = |hole| position.jumps_from(hole).next().is_some();
        let touches = self.canvas.interact(ui, rect, subject, can_jump);
        if touches.response.lost_focus() && touches.grabbed.or(touches.tapped).is_none() {
            self.held = None;
        }
        let jump = self.handle(&touches, position).unwrap_or_else(|refusal| {
            desk.notices.say(sentence(refusal), None);
            None
        });
        if let Some(hint) = look.hint.filter(|_| self.hinted != look.hint) {
            self.canvas.reveal(hint.over(), &touches.view);
        }
        self.hinted = look.hint;
        if self.dragging {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if touches.pointed.is_some_and(can_jump) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        self.paint(ui, &touches, position, look, desk);
        self.canvas.finish(ui, &touches, subject);
        let response = &touches.response;
        (response.is_pointer_button_down_on() || response.gained_focus() || touches.tapped.is_some(), jump)
    }

    fn handle(&mut self, touches: &Touches, position: &Position) -> Result<Option<Jump>, String> {
        if touches.grabbed.is_some() {
            (self.held, self.dragging) = (touches.grabbed, true);
        }
        if self.dragging && !touches.response.dragged() {
            self.dragging = false;
            let jump = self.held.zip(touches.pointed).map(|(from, to)| Jump { from, to });
            // A drag that ends where it began is a click with a shaky hand.
            self.held = self.held.filter(|&held| Some(held) == touches.pointed);
            self.dropped = jump.filter(|&jump| position.check(jump).is_ok());
            return Ok(self.dropped);
        }
        let Some(hole) = touches.tapped else { return Ok(None) };
        match self.held.take() {
            Some(held) if held == hole => Ok(None),
            _ if position.jumps_from(hole).next().is_some() => {
                self.held = Some(hole);
                Ok(None)
            }
            _ if position.has_peg(hole) => Err(format!("the peg at {hole} has no jump")),
            Some(from) => {
                let jump = Jump { from, to: hole };
                position.check(jump).map(|()| Some(jump)).map_err(|error| format!("{jump} cannot be played: {error}"))
            }
            None => Err("pick a peg first, and then the hole for it to land in".to_owned()),
        }
    }

    fn paint(&mut self, ui: &Ui, touches: &Touches, position: &Position, look: &Look, desk: &Desk) {
        let view = &touches.view;
        let phase = self.flight.map_or(1.0, |flight| desk.phase(flight.started, FLIGHT_SECONDS));
        // A peg that is picked up in mid-air has landed.
        self.flight.take_if(|_| phase >= 1.0 || view.pitch < FINEST_PITCH || self.held.is_some());
        let flying = self.flight.iter().flat_map(|flight| flight.jump.holes());
        let lifted: Vec<Hole> = flying.chain(self.held).collect();
        Picture { position, colour: look.colour, version: look.version, lifted: &lifted }.paint(
            ui,
            view,
            &mut self.wood,
        );

        let painter = ui.painter_at(view.rect.expand(3.0));
        if let Some(hint) = look.hint.filter(|_| self.flight.is_none()) {
            marks::arrow(&painter, view, hint);
        }
        let visible =
            |(jump, _): &&(Jump, Verdict)| view.pitch >= FINEST_PITCH && self.held.is_none_or(|held| held == jump.from);
        look.verdicts
            .iter()
            .filter(visible)
            .for_each(|&(jump, verdict)| marks::jump_verdict(&painter, view, jump, verdict));
        let mut brush = Brush::new(&Art::of(ui.ctx()));
        if let Some(flight) = self.flight {
            flight.paint(&mut brush, view, look.colour, phase);
        }
        if let Some(held) = self.held {
            position.jumps_from(held).for_each(|jump| marks::ring(&painter, view, jump.to));
            let carried = touches.response.interact_pointer_pos().filter(|_| self.dragging);
            brush.marble(carried.unwrap_or(view.at(held)), (MARBLE_RADIUS * view.pitch).max(3.0), look.colour, 0.8);
        }
        painter.add(brush.0);
    }
}

impl Flight {
    fn paint(self, brush: &mut Brush, view: &View, colour: Color32, phase: f32) {
        let done = if self.undone { 1.0 - phase } else { phase };
        let (radius, way) = (MARBLE_RADIUS * view.pitch, if self.carried { 1.0 } else { ease(done) });
        brush.marble(
            view.at(self.jump.over()),
            radius * (1.0 - 0.3 * done),
            colour.gamma_multiply(1.0 - done * done),
            0.0,
        );
        brush.marble(view.at(self.jump.from).lerp(view.at(self.jump.to), way), radius, colour, 1.6 * arc(way));
    }
}
