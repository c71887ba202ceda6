//! The library of puzzles, with the player's results.

use eframe::egui::{Align2, CursorIcon, FontId, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::peg::Origin;
use crate::peg::library::{self, Grade, Puzzle};
use crate::session::{Best, Board, Record, RecordKey, Records};
use crate::text::counted;
use crate::ui::board::thumbnail;
use crate::ui::icons::Icon;
use crate::ui::sketch::Sketch;
use crate::ui::theme::{self, palette};
use crate::ui::widgets::{outline, segments};

pub struct Gallery {
    /// Each with the key of its record.
    puzzles: Vec<(Puzzle, RecordKey)>,
    shelf: Grade,
}

fn solves(best: &Option<Best>) -> bool {
    best.as_ref().is_some_and(|best| best.score.pegs == 1)
}

impl Gallery {
    /// Opens on the shelf of the old game, or else on the first.
    pub fn new(old: Origin) -> Self {
        let puzzles: Vec<(Puzzle, RecordKey)> =
            library::puzzles().map(|puzzle| (puzzle.clone(), RecordKey::of(&puzzle.position))).collect();
        let shelf = match old {
            Origin::Puzzle(index) => puzzles[index].0.grade,
            Origin::Board(_) | Origin::Other => Grade::Lesson,
        };
        Self { puzzles, shelf }
    }

    pub fn show(&mut self, ui: &mut Ui, records: &Records) -> Option<Board> {
        let on = |shelf: Grade| {
            self.puzzles
                .iter()
                .filter(move |(puzzle, _)| puzzle.grade == shelf)
                .map(|(puzzle, key)| (puzzle, records.get(key)))
        };
        segments(ui, &mut self.shelf, &Grade::ALL, |shelf| {
            let solved = on(shelf).filter(|(_, record)| solves(&record.own) || solves(&record.helped)).count();
            format!("{shelf} {solved}/{}", on(shelf).count())
        });
        let mut chosen = None;
        ScrollArea::vertical().id_salt(self.shelf.to_string()).auto_shrink(false).show(ui, |ui| {
            let columns = (ui.available_width() / 145.0).floor();
            let width = ((ui.available_width() + 6.0) / columns - 6.0).floor() - 0.5;
            ui.horizontal_wrapped(|ui| {
                for (puzzle, record) in on(self.shelf) {
                    if tile(ui, width, puzzle, record) {
                        chosen = Some(Board::built_in(puzzle.title, puzzle.position.clone()));
                    }
                }
            });
        });
        chosen
    }
}

/// Says whether it was clicked.
fn tile(ui: &mut Ui, width: f32, puzzle: &Puzzle, record: Record) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 150.0), Sense::click());
    let (state, icon) = match (solves(&record.own), solves(&record.helped)) {
        (true, _) => ("solved".to_owned(), Some(Icon::Star)),
        (_, true) => ("solved with help".to_owned(), Some(Icon::Tick)),
        _ => (counted(puzzle.position.pegs(), "peg"), None),
    };
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("{}, {state}", puzzle.title)));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    if ui.is_rect_visible(rect) {
        let (colours, painter) = (palette(ui), ui.painter());
        painter.rect_filled(rect, theme::CARD_RADIUS, colours.backdrop);
        if response.hovered() || response.has_focus() {
            outline(ui, rect, colours.accent);
        }
        thumbnail(ui, Rect::from_min_max(rect.min + vec2(8.0, 6.0), rect.max - vec2(8.0, 40.0)), &puzzle.position);
        for (rise, text, size, colour) in [(30.0, puzzle.title, 14.5, colours.text), (13.0, &state, 12.5, colours.weak)]
        {
            painter.text(
                rect.center_bottom() - vec2(0.0, rise),
                Align2::CENTER_CENTER,
                text,
                FontId::proportional(size),
                colour,
            );
        }
        if let Some(icon) = icon {
            icon.paint(Sketch::new(painter, rect.right_top() + vec2(-15.0, 15.0), 16.0), colours.good);
        }
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(format!("Your best: {record}")).clicked()
}
