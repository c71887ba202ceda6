//! The lesson on the rule of three, in which the player points at a kind of hole before moving.

use eframe::egui::{Color32, CursorIcon, Id, Ui};

use crate::peg::puzzles::rule_of_three::HoleKind;
use crate::peg::{Hole, Position};
use crate::platform::sound::Sound;
use crate::ui::board::{BoardSpec, BoardWidget, Picture, Slab, marble_colour, overlays};
use crate::ui::context::PanelContext;
use crate::ui::peg::play::{Marks, puzzle_seat};
use crate::ui::style::theme::rgb;
use crate::words::tr;

const COLOURS: [Color32; 3] = [rgb(0x9CCB8A), rgb(0xF2AB9B), rgb(0x9FC1F0)];

/// The colour and the number of every hole.
pub fn marks(position: &Position) -> Marks {
    let numbers = position.cells().map(|cell| (cell.hole, HoleKind::of(cell.hole).number()));
    let figures: Vec<(Hole, u16)> = numbers.collect();
    let tints = figures.iter().map(|&(hole, number)| (hole, COLOURS[usize::from(number) - 1])).collect();
    Marks { tints, figures, ..Marks::default() }
}

/// The question, and the player's last answer to it.
#[derive(Default)]
pub struct OddOneOut {
    widget: BoardWidget,
    slab: Slab,
    chosen: Option<HoleKind>,
}

impl OddOneOut {
    pub fn is_found(&self, start: &Position) -> bool {
        self.chosen.is_some_and(|kind| kind.is_odd_one_out(start))
    }

    /// The response to the player's last answer.
    pub fn response(&self, start: &Position) -> Option<String> {
        let kind = self.chosen?;
        let verdict =
            if self.is_found(start) { tr!(lesson_page::odd_one_found) } else { tr!(lesson_page::odd_one_missed) };
        Some(format!("{}. {verdict}", kind.count_in_words(start)))
    }

    /// Fills `ui` with the board, on which a click is an answer and not a move.
    pub fn ask(&mut self, ui: &mut Ui, start: &Position, cx: &mut PanelContext) {
        let claims_keys = cx.keys_are_free();
        let spec =
            BoardSpec { position: start, name: puzzle_seat().name, whole_frame: false, claims_keys, in_hand: None };
        let touched = self.widget.interact(ui, ui.max_rect(), &spec, |_| false);
        if touched.pointed.is_some() {
            ui.ctx().set_cursor_icon(CursorIcon::PointingHand);
        }
        let Marks { tints, figures, .. } = marks(start);
        let colour = marble_colour(ui.ctx(), puzzle_seat().seat);
        let picture = Picture { position: start, colour, version: Id::NULL, lifted: &[], tints: &tints };
        picture.paint(ui, &touched.transform, &mut self.slab);
        for (hole, figure) in figures {
            overlays::figure(ui.painter(), &touched.transform, hole, figure);
        }
        self.widget.finish(ui, &touched, &spec);
        if let Some(hole) = touched.tapped {
            self.chosen = Some(HoleKind::of(hole));
            cx.play(if self.is_found(start) { Sound::Egg } else { Sound::Refusal });
        }
    }
}
