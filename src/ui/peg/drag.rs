//! Lifting, dragging and dropping pegs, and the flight of a jump. None of it changes the game.

use eframe::egui::{Color32, CursorIcon, Id, Rect, Ui};

use crate::analysis::Verdict;
use crate::peg::{Hole, Jump, Position};
use crate::text::sentence;
use crate::ui::board::{
    BoardResponse, BoardSpec, BoardWidget, FINEST_PITCH, MARBLE_RADIUS, Picture, SpriteMesh, Textures, Transform, Wood,
    overlays,
};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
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
pub struct Drag {
    widget: BoardWidget,
    wood: Wood,
    held: Option<Hole>,
    dragging: bool,
    dropped: Option<Jump>,
    flight: Option<Flight>,
    hinted: Changed<Option<Jump>>,
}

impl Drag {
    /// Shows a jump that has just been played or undone.
    pub fn animate(&mut self, jump: Jump, undone: bool, now: f64) {
        let carried = self.dropped == Some(jump);
        self.reset();
        self.flight = Some(Flight { jump, undone, carried, started: now });
    }

    /// Puts down whatever is in hand or in the air.
    pub fn reset(&mut self) {
        (self.held, self.dragging, self.dropped, self.flight) = (None, false, None, None);
    }

    /// Returns whether the board was touched, and a legal jump that the player made.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        spec: &BoardSpec,
        look: &Look,
        cx: &mut PanelContext,
    ) -> (bool, Option<Jump>) {
        let position = spec.position;
        let can_jump = |hole| position.jumps_from(hole).next().is_some();
        let touched = self.widget.interact(ui, rect, spec, can_jump);
        if touched.response.lost_focus() && touched.grabbed.or(touched.tapped).is_none() {
            self.held = None;
        }
        let jump = self.handle(&touched, position).unwrap_or_else(|refusal| {
            cx.say(sentence(refusal));
            None
        });
        if self.hinted.check(look.hint)
            && let Some(hint) = look.hint
        {
            self.widget.reveal(hint.over(), &touched.transform);
        }
        if self.dragging {
            ui.ctx().set_cursor_icon(CursorIcon::Grabbing);
        } else if touched.pointed.is_some_and(can_jump) {
            ui.ctx().set_cursor_icon(CursorIcon::Grab);
        }
        self.paint(ui, &touched, position, look, cx);
        self.widget.finish(ui, &touched, spec);
        let response = &touched.response;
        (response.is_pointer_button_down_on() || response.gained_focus() || touched.tapped.is_some(), jump)
    }

    fn handle(&mut self, touched: &BoardResponse, position: &Position) -> Result<Option<Jump>, String> {
        if touched.grabbed.is_some() {
            (self.held, self.dragging) = (touched.grabbed, true);
        }
        if self.dragging && !touched.response.dragged() {
            self.dragging = false;
            let jump = self.held.zip(touched.pointed).map(|(from, to)| Jump { from, to });
            // A drag that ends where it began is a click with a shaky hand.
            self.held = self.held.filter(|&held| Some(held) == touched.pointed);
            self.dropped = jump.filter(|&jump| position.check(jump).is_ok());
            return Ok(self.dropped);
        }
        let Some(hole) = touched.tapped else { return Ok(None) };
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

    fn paint(&mut self, ui: &Ui, touched: &BoardResponse, position: &Position, look: &Look, cx: &PanelContext) {
        let transform = &touched.transform;
        let phase = self.flight.map_or(1.0, |flight| cx.phase(flight.started, FLIGHT_SECONDS));
        // A peg that is picked up in mid-air has landed.
        if phase >= 1.0 || transform.pitch < FINEST_PITCH || self.held.is_some() {
            self.flight = None;
        }
        let flying = self.flight.iter().flat_map(|flight| flight.jump.holes());
        let lifted: Vec<Hole> = flying.chain(self.held).collect();
        Picture { position, colour: look.colour, version: look.version, lifted: &lifted }.paint(
            ui,
            transform,
            &mut self.wood,
        );

        let painter = ui.painter_at(transform.rect.expand(3.0));
        if let Some(hint) = look.hint.filter(|_| self.flight.is_none()) {
            overlays::arrow(&painter, transform, hint);
        }
        let visible = |(jump, _): &&(Jump, Verdict)| {
            transform.pitch >= FINEST_PITCH && self.held.is_none_or(|held| held == jump.from)
        };
        for &(jump, verdict) in look.verdicts.iter().filter(visible) {
            overlays::jump_verdict(&painter, transform, jump, verdict);
        }
        let mut sprites = SpriteMesh::new(&Textures::of(ui.ctx()));
        if let Some(flight) = self.flight {
            flight.paint(&mut sprites, transform, look.colour, phase);
        }
        if let Some(held) = self.held {
            for jump in position.jumps_from(held) {
                overlays::ring(&painter, transform, jump.to);
            }
            let carried = touched.response.interact_pointer_pos().filter(|_| self.dragging);
            sprites.marble(
                carried.unwrap_or(transform.at(held)),
                (MARBLE_RADIUS * transform.pitch).max(3.0),
                look.colour,
                0.8,
            );
        }
        painter.add(sprites.0);
    }
}

impl Flight {
    fn paint(self, sprites: &mut SpriteMesh, transform: &Transform, colour: Color32, phase: f32) {
        let done = if self.undone { 1.0 - phase } else { phase };
        let (radius, way) = (MARBLE_RADIUS * transform.pitch, if self.carried { 1.0 } else { ease(done) });
        sprites.marble(
            transform.at(self.jump.over()),
            radius * (1.0 - 0.3 * done),
            colour.gamma_multiply(1.0 - done * done),
            0.0,
        );
        sprites.marble(
            transform.at(self.jump.from).lerp(transform.at(self.jump.to), way),
            radius,
            colour,
            1.6 * arc(way),
        );
    }
}
