//! Picks a built-in board and its empty hole, and shows which holes can be won from.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Button, Id, Rect, Response, Ui, vec2};

use crate::analysis::{Answer, Asker, Candidate, Query, Verdict};
use crate::jobs::{Job, Memo};
use crate::peg::solver::Target;
use crate::peg::{BoardType, BuiltIn, Hole, Origin, Position, Shape, ShapeError, State};
use crate::session::Board;
use crate::ui::board::overlays::{badge, verdict_colour};
use crate::ui::board::{BoardSpec, BoardWidget, FINEST_PITCH, Picture, Wood, marble_colour};
use crate::ui::context::PanelContext;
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
    of: BuiltIn,
    position: Arc<Position>,
    hole: Hole,
    widget: BoardWidget,
    verdicts: HashMap<Hole, Verdict>,
    all_holes: Option<Job<Answer>>,
    chosen: Memo<Hole, Answer>,
}

pub struct Starts {
    kind: Kind,
    side: String,
    start_has_had_focus: bool,
    built: Memo<BuiltIn, Result<Arc<Position>, ShapeError>>,
    preview: Option<Preview>,
}

impl Starts {
    pub fn new(old: Origin) -> Self {
        const USUAL_SIDE: usize = 6;
        let (kind, side) = match old {
            Origin::Board(BuiltIn::Type(board)) => (Kind::Type(board), USUAL_SIDE),
            Origin::Board(BuiltIn::Shape(shape, side)) => (Kind::Shape(shape), side),
            Origin::Puzzle(_) | Origin::Other => (Kind::Type(BoardType::English), USUAL_SIDE),
        };
        Self { kind, side: side.to_string(), start_has_had_focus: false, built: Memo::default(), preview: None }
    }

    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<Board> {
        let (list, mut picture) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 170.0);
        picture.min.x += 16.0;
        area(ui, list, "kinds", |ui| self.kinds(ui));
        let foot = widgets::cut_bottom(&mut picture, 50.0);
        if let Err(cause) = self.build(cx) {
            area(ui, picture, "fault", |ui| widgets::fault(ui, cause));
        }
        let preview = self.preview.as_mut()?;
        area(ui, picture, "preview", |ui| preview.show(ui, picture));
        let start = area(ui, foot, "start", |ui| preview.foot(ui, cx));
        widgets::focus_once(&start, &mut self.start_has_had_focus);
        start.clicked().then(|| Board::built_in(&preview.of.to_string(), Position::clone(&preview.position)))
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

    fn build(&mut self, cx: &PanelContext) -> Result<(), String> {
        let wanted = match self.kind {
            Kind::Type(board) => Ok(BuiltIn::Type(board)),
            Kind::Shape(shape) => number("the side", &self.side).map(|side| BuiltIn::Shape(shape, side)),
        };
        if self.preview.as_ref().is_some_and(|preview| wanted == Ok(preview.of)) {
            return Ok(());
        }
        self.preview = None;
        let of = wanted?;
        match self.built.get(of, || cx.workers.spawn("new board", move |_| of.position().map(Arc::new))) {
            Some(Ok(position)) => self.preview = Some(Preview::new(of, Arc::clone(position), cx)),
            Some(Err(error)) => return Err(error.to_string()),
            None => {}
        }
        Ok(())
    }
}

/// Asks whether one peg can be reached with each of these holes empty.
fn ask(board: &Arc<Position>, holes: impl Iterator<Item = Hole>, cx: &PanelContext) -> Job<Answer> {
    let candidates = holes.map(Candidate::EmptyHole).collect();
    let query = Query::Verdicts { position: Arc::clone(board), candidates, target: Target::Pegs(1) };
    cx.analysis.scheduler.ask(Asker::Foreground, query)
}

impl Preview {
    fn new(of: BuiltIn, position: Arc<Position>, cx: &PanelContext) -> Self {
        let all_holes = (position.holes() <= MOST_HOLES_TO_MARK)
            .then(|| ask(&position, position.cells().map(|cell| cell.hole), cx));
        let hole = position.cells().find(|cell| cell.state == State::Empty).map_or(Hole::new(0, 0), |cell| cell.hole);
        Self {
            of,
            position,
            hole,
            widget: BoardWidget::default(),
            verdicts: HashMap::new(),
            all_holes,
            chosen: Memo::default(),
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect) {
        for answer in self.all_holes.as_mut().map(Job::drain).unwrap_or_default() {
            if let Answer::Verdict(Candidate::EmptyHole(hole), verdict) = answer {
                self.verdicts.insert(hole, verdict);
            }
        }
        let position = Arc::clone(&self.position);
        let spec = BoardSpec { position: &position, name: "Start", whole_frame: false, claims_keys: false };
        let touched = self.widget.interact(ui, rect, &spec, |_| false);
        let (transform, version) = (touched.transform, Id::unique((self.hole, position.holes())));
        Picture { position: &position, colour: marble_colour(3), version, lifted: &[] }.paint(
            ui,
            &transform,
            &mut Wood::default(),
        );
        if self.all_holes.is_some() && transform.pitch >= 2.0 * FINEST_PITCH {
            for hole in transform.visible_places(&position).filter(|&hole| position.state(hole).is_some()) {
                let verdict = self.verdicts.get(&hole).copied().unwrap_or(Verdict::Unknown);
                badge(
                    &ui.painter_at(transform.rect),
                    transform.at(hole) + vec2(0.24, 0.24) * transform.pitch,
                    0.3 * transform.pitch,
                    verdict,
                );
            }
        }
        self.widget.finish(ui, &touched, &spec);
        if let Some((hole, Ok(start))) = touched.tapped.map(|hole| (hole, position.full_but_for(hole))) {
            (self.hole, self.position) = (hole, Arc::new(start));
        }
    }

    /// Returns the button that starts the game.
    fn foot(&mut self, ui: &mut Ui, cx: &PanelContext) -> Response {
        widgets::weak(ui, "Click a hole to start with it empty. A tick means that one peg can be reached from it.");
        if !self.verdicts.contains_key(&self.hole)
            && let Some(&Answer::Verdict(_, verdict)) =
                self.chosen.get(self.hole, || ask(&self.position, [self.hole].into_iter(), cx))
        {
            self.verdicts.insert(self.hole, verdict);
        }
        let given_up = self.chosen.job().is_none().then_some(Verdict::Unknown);
        let verdict = self.verdicts.get(&self.hole).copied().or(given_up);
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
