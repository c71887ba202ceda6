//! Picks a built-in board.

use std::sync::Arc;

use eframe::egui::{Button, Ui, vec2};

use super::hole_picker::HolePicker;
use crate::peg::{BoardType, BuiltIn, Origin, Shape};
use crate::session::Board;
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{area, number};
use crate::words::tr;

/// An entry in the list of boards: a fixed type, or a shape of any side.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Type(BoardType),
    Shape(Shape),
}

/// The list of built-in boards, with a preview of the selected one.
pub struct Starts {
    kind: Kind,
    side: String,
    diagonal: bool,
    start_has_had_focus: bool,
    /// The board of the preview, and whether it has diagonal jumps.
    built: Option<(BuiltIn, bool)>,
    preview: Option<HolePicker>,
}

impl Starts {
    pub fn new(old: Origin) -> Self {
        const USUAL_SIDE: usize = 6;
        let (kind, side) = match old {
            Origin::Board(BuiltIn::Type(board)) => (Kind::Type(board), USUAL_SIDE),
            Origin::Board(BuiltIn::Shape(shape, side)) => (Kind::Shape(shape), side),
            Origin::Other => (Kind::Type(BoardType::English), USUAL_SIDE),
        };
        Self { kind, side: side.to_string(), diagonal: false, start_has_had_focus: false, built: None, preview: None }
    }

    /// Shows the list and the preview, and returns the board once the player starts the game.
    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<Board> {
        let (list, mut picture) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 170.0);
        picture.min.x += 16.0;
        // The ring around the focused button needs this margin.
        picture.max.x -= 4.0;
        area(ui, list, "kinds", |ui| self.kinds(ui));
        let foot = widgets::cut_bottom(&mut picture, 50.0);
        if let Err(cause) = self.build(cx) {
            area(ui, picture, "fault", |ui| widgets::fault(ui, cause));
        }
        let preview = self.preview.as_mut()?;
        area(ui, picture, "preview", |ui| preview.show(ui));
        let start = area(ui, foot, "start", |ui| preview.foot(ui, cx));
        widgets::focus_once(&start, &mut self.start_has_had_focus);
        let (board, diagonal) = self.built?;
        // The title is stored, so it is in English.
        let title = if diagonal { format!("{board}, diagonal") } else { board.to_string() };
        start.clicked().then(|| Board::built_in(&title, preview.start()))
    }

    fn kinds(&mut self, ui: &mut Ui) {
        let types = BoardType::ALL.iter().zip(1_usize..).map(|(&board, number)| {
            (Kind::Type(board), tr!(peg_start::board_type, number, board = board.shown_name()))
        });
        for (kind, name) in types.chain(
            Shape::ALL
                .iter()
                .map(|&shape| (Kind::Shape(shape), tr!(peg_start::board_shape, shape = shape.shown_name()))),
        ) {
            if ui
                .add(Button::new(name).selected(self.kind == kind).min_size(vec2(ui.available_width(), 30.0)))
                .clicked()
            {
                self.kind = kind;
            }
        }
        ui.add_enabled_ui(self.is_square(), |ui| {
            widgets::checkbox(ui, &mut self.diagonal, tr!(peg_start::diagonal_jumps))
        });
        if matches!(self.kind, Kind::Shape(_)) {
            ui.horizontal(|ui| widgets::stepper(ui, tr!(peg_start::side_label), &mut self.side, 60.0));
        }
    }

    fn is_square(&self) -> bool {
        !matches!(self.kind, Kind::Type(BoardType::Triangle) | Kind::Shape(Shape::Triangle | Shape::Hexagon))
    }

    /// Keeps the preview in step with the selection. The error says why that board cannot be made.
    fn build(&mut self, cx: &PanelContext) -> Result<(), String> {
        let wanted = match self.kind {
            Kind::Type(board) => Ok(BuiltIn::Type(board)),
            Kind::Shape(shape) => {
                number(tr!(peg_start::side_in_error), &self.side).map(|side| BuiltIn::Shape(shape, side))
            }
        };
        let wanted = wanted.map(|board| (board, self.diagonal && self.is_square()));
        if self.preview.is_some() && wanted.as_ref().ok() == self.built.as_ref() {
            return Ok(());
        }
        self.preview = None;
        let (board, diagonal) = wanted?;
        self.built = Some((board, diagonal));
        match cx.analysis.usual_start(board, diagonal).as_deref() {
            Some(Ok(position)) => self.preview = Some(HolePicker::new(Arc::clone(position), cx)),
            Some(Err(error)) => return Err(error.to_string()),
            None => {}
        }
        Ok(())
    }
}
