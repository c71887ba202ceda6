//! Picks a built-in board and its empty hole, and shows which holes can be won from.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Button, Id, Rect, Response, Ui, vec2};

use super::canvas::{Canvas, Subject};
use super::effort::{DEEP_TIME, Effort};
use super::marks::badge;
use super::paint::{FINEST_PITCH, Picture, marble_colour};
use super::status::verdict_colour;
use super::wood::Wood;
use crate::Watch;
use crate::peg::solver::coach::Verdict;
use crate::peg::solver::{Target, start_may_be_won};
use crate::peg::{BoardType, Hole, Position, Shape, State};
use crate::session::Board;
use crate::ui::desk::Desk;
use crate::ui::job::{Job, Memo};
use crate::ui::widgets::{self, area, number, primary};

/// On a larger board only the chosen hole is judged.
const MOST_HOLES_TO_MARK: usize = 2500;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Type(BoardType),
    Shape(Shape),
}

/// One board with the player's choice of hole.
struct Preview {
    of: (Kind, usize),
    position: Arc<Position>,
    hole: Hole,
    canvas: Canvas,
    verdicts: HashMap<Hole, Verdict>,
    survey: Option<Job<(Hole, Verdict)>>,
    chosen: Memo<Hole, Verdict>,
}

pub struct Starts {
    kind: Kind,
    side: String,
    start_has_had_focus: bool,
    built: Memo<(Kind, usize), Result<Arc<Position>, String>>,
    preview: Option<Preview>,
}

impl Starts {
    pub fn like(title: &str) -> Self {
        let shaped = title.split_once(' ').filter(|(_, side)| side.parse::<usize>().is_ok());
        let shaped = shaped.and_then(|(name, side)| {
            Some((Kind::Shape(*Shape::ALL.iter().find(|shape| shape.to_string() == name)?), side))
        });
        let (kind, side) =
            shaped.unwrap_or((Kind::Type(BoardType::from_name(title).unwrap_or(BoardType::English)), "6"));
        Self { kind, side: side.to_owned(), start_has_had_focus: false, built: Memo::default(), preview: None }
    }

    pub fn show(&mut self, ui: &mut Ui, effort: &Effort, desk: &Desk) -> Option<Board> {
        let (list, mut picture) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 170.0);
        picture.min.x += 16.0;
        area(ui, list, "kinds", |ui| self.kinds(ui));
        let foot = widgets::cut_bottom(&mut picture, 50.0);
        if let Err(cause) = self.build(effort, desk) {
            area(ui, picture, "fault", |ui| widgets::fault(ui, cause));
        }
        let preview = self.preview.as_mut()?;
        area(ui, picture, "preview", |ui| preview.show(ui, picture));
        let start = area(ui, foot, "start", |ui| preview.foot(ui, effort, desk));
        widgets::focus_once(&start, &mut self.start_has_had_focus);
        let title = match preview.of {
            (Kind::Type(board), _) => board.to_string(),
            (Kind::Shape(shape), side) => format!("{shape} {side}"),
        };
        start.clicked().then(|| Board::built_in(&title, Position::clone(&preview.position)))
    }

    fn kinds(&mut self, ui: &mut Ui) {
        let types = BoardType::ALL
            .iter()
            .zip(1..)
            .map(|(&board, number)| (Kind::Type(board), format!("Type {number}: {board}")));
        for (kind, name) in
            types.chain(Shape::ALL.iter().map(|&shape| (Kind::Shape(shape), format!("{shape} of any side"))))
        {
            if ui
                .add(Button::new(name).selected(self.kind == kind).min_size(vec2(ui.available_width(), 30.0)))
                .clicked()
            {
                self.kind = kind;
            }
        }
        if matches!(self.kind, Kind::Shape(_)) {
            ui.horizontal(|ui| widgets::stepper(ui, "Side", &mut self.side, 60.0));
        }
    }

    fn build(&mut self, effort: &Effort, desk: &Desk) -> Result<(), String> {
        let side = if matches!(self.kind, Kind::Shape(_)) { number("the side", &self.side) } else { Ok(0) };
        self.preview.take_if(|preview| side != Ok(preview.of.1) || self.kind != preview.of.0);
        let of = (self.kind, side?);
        let build = move |_: &dyn Watch| match of {
            (Kind::Type(board), _) => Ok(Arc::new(board.position())),
            (Kind::Shape(shape), side) => shape.position(side).map(Arc::new).map_err(|error| error.to_string()),
        };
        if let Some(position) = self.built.get(of, || desk.workers.spawn("new board", build)).cloned().transpose()? {
            self.preview.get_or_insert_with(|| Preview::new(of, position, effort.clone(), desk));
        }
        Ok(())
    }
}

impl Preview {
    fn new(of: (Kind, usize), position: Arc<Position>, effort: Effort, desk: &Desk) -> Self {
        let board = Arc::clone(&position);
        let survey = (board.holes() <= MOST_HOLES_TO_MARK).then(|| {
            desk.workers.stream("solver", move |reporter| {
                let allowed = start_may_be_won(&board);
                let (open, ruled_out): (Vec<Hole>, Vec<Hole>) =
                    board.cells().map(|cell| cell.hole).partition(|&hole| allowed(hole));
                ruled_out.into_iter().for_each(|hole| reporter.send((hole, Verdict::Losing)));
                effort.survey(
                    open,
                    |hole| board.full_but_for(hole).ok(),
                    Target::Pegs(1),
                    reporter,
                    |hole, verdict| reporter.send((hole, verdict)),
                );
            })
        });
        let hole = position.cells().find(|cell| cell.state == State::Empty).map_or(Hole::new(0, 0), |cell| cell.hole);
        Self {
            of,
            position,
            hole,
            canvas: Canvas::default(),
            verdicts: HashMap::new(),
            survey,
            chosen: Memo::default(),
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect) {
        self.verdicts.extend(std::iter::from_fn(|| self.survey.as_mut()?.poll()));
        let position = Arc::clone(&self.position);
        let subject = Subject { position: &position, name: "Start", whole_frame: false, claims_keys: false };
        let touches = self.canvas.interact(ui, rect, &subject, |_| false);
        let (view, version) = (touches.view, Id::unique((self.hole, position.holes())));
        Picture { position: &position, colour: marble_colour(3), version, lifted: &[] }.paint(
            ui,
            &view,
            &mut Wood::default(),
        );
        if self.survey.is_some() && view.pitch >= 2.0 * FINEST_PITCH {
            for hole in view.visible_places(&position).filter(|&hole| position.state(hole).is_some()) {
                let verdict = self.verdicts.get(&hole).copied().unwrap_or(Verdict::Unknown);
                badge(
                    &ui.painter_at(view.rect),
                    view.at(hole) + vec2(0.24, 0.24) * view.pitch,
                    0.3 * view.pitch,
                    verdict,
                );
            }
        }
        self.canvas.finish(ui, &touches, &subject);
        if let Some((hole, Ok(start))) = touches.tapped.map(|hole| (hole, position.full_but_for(hole))) {
            (self.hole, self.position) = (hole, Arc::new(start));
        }
    }

    /// Returns the button that starts the game.
    fn foot(&mut self, ui: &mut Ui, effort: &Effort, desk: &Desk) -> Response {
        widgets::weak(ui, "Click a hole to start with it empty. A tick means that one peg can be reached from it.");
        let known = self.verdicts.get(&self.hole).copied();
        let verdict = known.or_else(|| {
            let (position, effort) = (Arc::clone(&self.position), effort.clone());
            let search = || {
                desk.workers.spawn("solver", move |watch| effort.decide(&position, Target::Pegs(1), DEEP_TIME, watch).0)
            };
            self.chosen.get(self.hole, search).copied()
        });
        self.verdicts
            .extend(verdict.filter(|&verdict| verdict != Verdict::Unknown).map(|verdict| (self.hole, verdict)));
        let words = match verdict {
            Some(Verdict::Winning(_)) => "one peg can be reached",
            Some(Verdict::Losing) => "one peg is impossible, so par is higher",
            Some(Verdict::Unknown) => "it is not known whether one peg can be reached",
            None => "thinking…",
        };
        let line = |ui: &mut Ui| {
            ui.colored_label(
                verdict_colour(ui, verdict.unwrap_or(Verdict::Unknown)),
                format!("From {}: {words}", self.hole),
            )
        };
        widgets::row_ends(ui, line, |ui| primary(ui, "Start the game", true))
    }
}
