//! Turns clicks, keys and drags on a board into chains. None of it changes the game.

use std::collections::HashMap;

use crate::peg::rules::routes::{Route, jumps_into, routes};
use crate::peg::{Hole, Jump, Position};
use crate::ui::board::BoardResponse;
use crate::words::tr;

/// How a peg came to be in hand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Grip {
    /// The player chose the peg with a click or a key.
    Picked,
    /// The peg has just landed, and stays in hand because it can jump again.
    Kept,
    Dragged,
}

/// The peg in hand.
pub struct Held {
    pub from: Hole,
    pub grip: Grip,
    /// The jumps that a drag has gone through. They are played when the drag ends.
    pub passed: Vec<Jump>,
    /// The holes that the peg can reach after the `passed` jumps, each with its route.
    pub landings: HashMap<Hole, Route>,
}

impl Held {
    fn new(position: &Position, from: Hole, grip: Grip) -> Self {
        Self { from, grip, passed: Vec::new(), landings: routes(position, from, &[]) }
    }

    /// Names the peg in hand and its landings, for a screen reader.
    pub fn words(&self, position: &Position) -> String {
        let landings = position.jumps_from(self.from).map(|jump| jump.to.to_string());
        let landings = landings.reduce(|others, last| tr!(peg_remarks::either_landing, others, last));
        tr!(peg_remarks::peg_in_hand, peg = self.from, landings = landings.unwrap_or_default())
    }

    /// Follows a drag across `hole`. A landing adds a jump, and the previous hole takes the last jump back.
    fn pass(&mut self, position: &Position, hole: Hole) {
        match self.landings.get(&hole) {
            _ if self.passed.last().is_some_and(|jump| jump.from == hole) => {
                self.passed.pop();
            }
            Some(Route::One(jumps)) if jumps.len() == 1 => self.passed.push(jumps[0]),
            Some(_) | None => return,
        }
        self.landings = routes(position, self.from, &self.passed);
    }

    /// The whole chain that ends in `hole`, if the peg can get there. It is an error if several routes lead there.
    fn chain_to(&self, hole: Hole) -> Option<Result<Vec<Jump>, String>> {
        if self.passed.last().is_some_and(|jump| jump.to == hole) {
            return Some(Ok(self.passed.clone()));
        }
        Some(match self.landings.get(&hole)? {
            Route::One(jumps) => Ok([&self.passed[..], jumps].concat()),
            Route::Several => Err(tr!(peg_remarks::several_routes, hole)),
        })
    }
}

/// A legal chain that the player has made.
#[derive(Clone)]
pub struct EnteredChain {
    pub jumps: Vec<Jump>,
    pub was_dragged: bool,
}

/// The player's gesture in progress on one board.
#[derive(Default)]
pub struct Drag {
    pub held: Option<Held>,
}

impl Drag {
    /// Keeps a peg that has just landed in hand, if it can go on.
    pub fn keep(&mut self, position: &Position, hole: Hole) {
        let held = Held::new(position, hole, Grip::Kept);
        self.held = if held.landings.is_empty() { None } else { Some(held) };
    }

    /// The peg that the player has picked up. One that merely stays in hand after a landing is not lifted.
    pub fn lifted(&self) -> Option<Hole> {
        self.held.as_ref().filter(|held| held.grip != Grip::Kept).map(|held| held.from)
    }

    pub fn is_dragging(&self) -> bool {
        self.held.as_ref().is_some_and(|held| held.grip == Grip::Dragged)
    }

    /// Applies one frame's input, and returns any chain that it completes. The error says why nothing could be played.
    pub fn handle(&mut self, touched: &BoardResponse, position: &Position) -> Result<Option<EnteredChain>, String> {
        if let Some(hole) = touched.grabbed {
            self.held = Some(Held::new(position, hole, Grip::Dragged));
        }
        let was_dragged = self.is_dragging();
        let jumps = match touched.tapped {
            _ if was_dragged => self.drag(touched, position)?,
            Some(hole) => self.tap(hole, position)?,
            None => {
                if touched.response.lost_focus() {
                    self.held = None;
                }
                None
            }
        };
        Ok(jumps.map(|jumps| EnteredChain { jumps, was_dragged }))
    }

    fn drag(&mut self, touched: &BoardResponse, position: &Position) -> Result<Option<Vec<Jump>>, String> {
        let Some(mut held) = self.held.take() else { return Ok(None) };
        for &hole in &touched.crossed {
            held.pass(position, hole);
        }
        match touched.pointed {
            _ if touched.response.dragged() => self.held = Some(held),
            // A drag that ends where it began counts as a click, since a hand may slip while clicking.
            Some(hole) if hole == held.from && held.passed.len() < 2 => {
                self.held = Some(Held::new(position, hole, Grip::Picked));
            }
            Some(hole) => return held.chain_to(hole).transpose(),
            None => {}
        }
        Ok(None)
    }

    fn tap(&mut self, hole: Hole, position: &Position) -> Result<Option<Vec<Jump>>, String> {
        let held = self.held.take();
        let picked = held.as_ref().filter(|held| held.grip == Grip::Picked).map(|held| held.from);
        if position.has_peg(hole) {
            if position.jumps_from(hole).next().is_none() {
                return Err(tr!(peg_remarks::peg_is_stuck, hole));
            }
            // A second click on the picked peg puts it down.
            if picked != Some(hole) {
                self.held = Some(Held::new(position, hole, Grip::Picked));
            }
            return Ok(None);
        }
        if let Some(chain) = held.as_ref().and_then(|held| held.chain_to(hole)) {
            if chain.is_err() {
                // The peg stays in hand, so that the player can choose a route.
                self.held = held;
            }
            return chain.map(Some);
        }
        match (picked, &jumps_into(position, hole)[..]) {
            (Some(from), _) => {
                let jump = Jump { from, to: hole };
                position
                    .check(jump)
                    .map(|()| Some(vec![jump]))
                    .map_err(|error| tr!(peg_remarks::jump_refused, jump, error = error.to_string()))
            }
            (None, &[jump]) => Ok(Some(vec![jump])),
            (None, []) => Err(tr!(peg_remarks::hole_out_of_reach, hole)),
            (None, jumps) => Err(tr!(peg_remarks::several_jumpers, pegs = jumps.len(), hole)),
        }
    }
}
