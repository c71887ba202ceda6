//! A board that is being played: its picture, the peg in hand, the last move and the help on show.

use eframe::egui::{Color32, CursorIcon, Id, Painter, Rect, Ui, Vec2};

use super::drag::{Drag, EnteredChain, Grip, Held};
use super::flight::{Flight, Motion};
use crate::analysis::peg::JumpCost;
use crate::peg::rules::routes::{Route, jumps_into};
use crate::peg::solver::Verdict;
use crate::peg::{Hole, Jump, PegSolitaire, Position, chains};
use crate::platform::sound::Sound;
use crate::ui::announcer;
use crate::ui::board::{
    BoardResponse, BoardSpec, BoardWidget, MARBLE_RADIUS, Picture, SMALLEST_DETAILED_PITCH, Slab, SpriteMesh, Textures,
    Transform, overlays,
};
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::words::{sentence, tr};

/// The most jumps of one chain that are drawn or animated.
const MOST_JUMPS_SHOWN: usize = 40;

/// The help that is drawn over a board.
#[derive(Default)]
pub struct Marks {
    /// The chain that the solver advises.
    pub hint: Vec<Jump>,
    /// The holes of the part of the board that a first hint points to.
    pub hinted_part: Vec<Hole>,
    /// The peg that a second hint points to.
    pub hinted_peg: Option<Hole>,
    /// The coach's verdict on each jump, and the cost of one that wins.
    pub verdicts: Vec<(Jump, Verdict, Option<JumpCost>)>,
    /// The holes that are to blame for a loss.
    pub blamed: Vec<Hole>,
    pub tints: Vec<(Hole, Color32)>,
    /// The numbers to draw, each beside its hole.
    pub figures: Vec<(Hole, u16)>,
}

/// How a board is to be shown.
pub struct Showing<'a> {
    pub colour: Color32,
    /// An ID that changes whenever the position does.
    pub version: Id,
    /// The jumps that have led to the position.
    pub moves: &'a [Jump],
    pub marks: Marks,
}

/// A board that takes the player's input and animates each move.
#[derive(Default)]
pub struct LiveBoard {
    widget: BoardWidget,
    slab: Slab,
    drag: Drag,
    /// Where the board was last drawn.
    transform: Option<Transform>,
    /// The chain that the player has just entered, until the session plays it.
    made: Option<EnteredChain>,
    flight: Option<Flight>,
    /// Whether the sounds of the flight have yet to be asked for. Only a board that is on screen asks.
    is_flight_unheard: bool,
    /// The hint's first jump, kept so that each new hint is brought into view once.
    hinted: Changed<Option<Jump>>,
}

/// The last `jumps` of `moves`, up to the most that are shown.
fn tail(moves: &[Jump], jumps: usize) -> &[Jump] {
    &moves[moves.len().saturating_sub(jumps.min(MOST_JUMPS_SHOWN))..]
}

impl LiveBoard {
    /// Shows the last `jumps` jumps of `game`, which have just been played.
    pub fn show_played(&mut self, game: &PegSolitaire, jumps: usize, now: f64) {
        let chain = tail(game.moves(), jumps);
        let made = self.made.take().filter(|made| made.jumps.ends_with(chain));
        self.reset();
        let motion = if made.as_ref().is_some_and(|made| made.was_dragged) { Motion::Carried } else { Motion::Forward };
        self.flight = Some(Flight { chain: chain.to_vec(), motion, started: now });
        self.is_flight_unheard = true;
        if made.is_some()
            && let Some(last) = chain.last()
        {
            self.drag.keep(game.position(), last.to);
        }
    }

    pub fn show_undone(&mut self, jump: Jump, now: f64) {
        self.reset();
        self.flight = Some(Flight { chain: vec![jump], motion: Motion::Undone, started: now });
        self.is_flight_unheard = true;
    }

    pub fn in_hand(&self) -> Option<Hole> {
        self.drag.held.as_ref().map(|held| held.from)
    }

    /// The seconds until the animation of the last move is over.
    pub fn seconds_in_flight(&self, cx: &PanelContext) -> f32 {
        match &self.flight {
            Some(flight) if !cx.session.settings().reduced_motion => {
                (flight.started + flight.seconds() - cx.now()).max(0.0) as f32
            }
            Some(_) | None => 0.0,
        }
    }

    /// Where the pegs of `position` were last drawn. A board with very many gives only the first.
    pub fn places_of_pegs(&self, position: &Position) -> Vec<Rect> {
        const MOST: usize = 200;
        let Some(transform) = &self.transform else { return Vec::new() };
        let pegs = transform.visible_places(position).filter(|&hole| position.has_peg(hole)).take(MOST);
        pegs.map(|hole| Rect::from_center_size(transform.at(hole), Vec2::splat(transform.pitch))).collect()
    }

    pub fn put_peg_down(&mut self) {
        self.drag.held = None;
    }

    /// Drops the peg in hand, and stops any animation.
    pub fn reset(&mut self) {
        self.put_peg_down();
        self.made = None;
        self.flight = None;
    }

    /// Shows the board. Returns whether it was touched, and any legal chain that the player made.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        rect: Rect,
        spec: &BoardSpec,
        showing: &Showing,
        cx: &mut PanelContext,
    ) -> (bool, Option<Vec<Jump>>) {
        let position = spec.position;
        let can_jump = |hole| position.jumps_from(hole).next().is_some();
        let touched = self.widget.interact(ui, rect, spec, can_jump);
        self.transform = Some(touched.transform);
        let lifted_before = self.drag.lifted();
        self.made = self.drag.handle(&touched, position).unwrap_or_else(|refusal| {
            cx.say(sentence(refusal));
            cx.play(Sound::Refusal);
            None
        });
        if self.drag.lifted().is_some_and(|peg| Some(peg) != lifted_before) {
            cx.play(Sound::Lift);
        }
        self.sound_flight(showing.moves, cx);
        match (&self.drag.held, spec.in_hand) {
            (Some(held), _) => announcer::status(ui.ctx(), held.words(position)),
            (None, Some(hole)) if self.made.is_none() => announcer::say(ui.ctx(), tr!(peg_remarks::peg_released, hole)),
            (None, _) => {}
        }
        if self.hinted.check(showing.marks.hint.first().copied())
            && let Some(hint) = showing.marks.hint.first()
        {
            self.widget.reveal(hint.over(), &touched.transform);
        }
        let is_landing = |hole| {
            self.drag
                .held
                .as_ref()
                .map_or_else(|| jumps_into(position, hole).len() == 1, |held| held.landings.contains_key(&hole))
        };
        match touched.pointed {
            _ if self.drag.is_dragging() => ui.ctx().set_cursor_icon(CursorIcon::Grabbing),
            Some(hole) if can_jump(hole) => ui.ctx().set_cursor_icon(CursorIcon::Grab),
            Some(hole) if is_landing(hole) => ui.ctx().set_cursor_icon(CursorIcon::PointingHand),
            Some(_) | None => {}
        }
        self.paint(ui, &touched, position, showing, cx);
        self.widget.finish(ui, &touched, spec);
        let response = &touched.response;
        let was_touched = response.is_pointer_button_down_on() || response.gained_focus() || touched.tapped.is_some();
        (was_touched, self.made.as_ref().map(|made| made.jumps.clone()))
    }

    fn sound_flight(&mut self, moves: &[Jump], cx: &mut PanelContext) {
        let is_unheard = std::mem::take(&mut self.is_flight_unheard);
        match &self.flight {
            Some(flight) if is_unheard && flight.motion == Motion::Undone => cx.play(Sound::Lift),
            Some(flight) if is_unheard => {
                let whole_chain = chains(tail(moves, usize::MAX)).next_back().unwrap_or_default();
                let earlier = whole_chain.len().saturating_sub(flight.chain.len());
                for cue in flight.cues(earlier, !cx.session.settings().reduced_motion) {
                    cx.play(cue);
                }
            }
            Some(_) | None => {}
        }
    }

    fn paint(&mut self, ui: &Ui, touched: &BoardResponse, position: &Position, showing: &Showing, cx: &PanelContext) {
        let transform = &touched.transform;
        let phase = self.flight.as_ref().map_or(1.0, |flight| cx.phase(flight.started, flight.seconds()));
        // Picking up a peg ends the animation at once.
        let picked_up = self.drag.held.as_ref().is_some_and(|held| held.grip != Grip::Kept);
        if phase >= 1.0 || transform.pitch < SMALLEST_DETAILED_PITCH || picked_up {
            self.flight = None;
        }
        let held = if self.flight.is_none() { self.drag.held.as_ref() } else { None };
        let mut lifted: Vec<Hole> = self.flight.iter().flat_map(Flight::holes).collect();
        if let Some(held) = held {
            lifted.extend(held.passed.iter().map(|jump| jump.over()));
            lifted.push(held.from);
        }
        let picture = Picture {
            position,
            colour: showing.colour,
            version: showing.version,
            lifted: &lifted,
            tints: &showing.marks.tints,
        };
        picture.paint(ui, transform, &mut self.slab);

        let painter = ui.painter_at(transform.rect.expand(3.0));
        let mut sprites = SpriteMesh::new(&Textures::of(ui.ctx()));
        match &self.flight {
            Some(flight) => flight.paint(&mut sprites, transform, showing.colour, phase),
            None => paint_marks(&painter, transform, showing, held),
        }
        if let Some(held) = held {
            let radius = (MARBLE_RADIUS * transform.pitch).max(3.0);
            for jump in &held.passed {
                sprites.marble(transform.at(jump.over()), radius, showing.colour.gamma_multiply(0.35), 0.0);
            }
            let carried = if held.grip == Grip::Dragged { touched.response.interact_pointer_pos() } else { None };
            sprites.marble(carried.unwrap_or(transform.at(held.from)), radius, showing.colour, 0.8);
        }
        painter.add(sprites.mesh);
    }
}

fn paint_marks(painter: &Painter, transform: &Transform, showing: &Showing, held: Option<&Held>) {
    if transform.pitch >= SMALLEST_DETAILED_PITCH {
        let last_move = chains(tail(showing.moves, usize::MAX)).next_back().unwrap_or_default();
        let passed = held.map(|held| &held.passed[..]).filter(|passed| !passed.is_empty());
        overlays::trail(painter, transform, passed.unwrap_or(last_move));
        let picked = held.filter(|held| held.grip != Grip::Kept).map(|held| held.from);
        let shown = || showing.marks.verdicts.iter().filter(|(jump, ..)| picked.is_none_or(|from| from == jump.from));
        for &(jump, verdict, _) in shown() {
            overlays::verdict_arrow(painter, transform, jump, verdict);
        }
        for &(jump, verdict, cost) in shown() {
            overlays::verdict_mark(painter, transform, jump, verdict, cost);
        }
    }
    for &(hole, figure) in &showing.marks.figures {
        overlays::figure(painter, transform, hole, figure);
    }
    for &hole in &showing.marks.blamed {
        overlays::losing_hole(painter, transform, hole);
    }
    if !showing.marks.hinted_part.is_empty() {
        overlays::frame(painter, transform, &showing.marks.hinted_part);
    }
    if let Some(peg) = showing.marks.hint.first().map(|first| first.from).or(showing.marks.hinted_peg) {
        overlays::ring(painter, transform, peg);
    }
    for &jump in showing.marks.hint.iter().take(MOST_JUMPS_SHOWN) {
        overlays::arrow(painter, transform, jump);
    }
    for (&hole, route) in held.iter().flat_map(|held| &held.landings) {
        match route {
            Route::One(jumps) if jumps.len() == 1 => overlays::ring(painter, transform, hole),
            Route::One(_) if held.is_some_and(|held| held.from != hole) => {
                overlays::far_landing(painter, transform, hole)
            }
            Route::One(_) | Route::Several => {}
        }
    }
}
