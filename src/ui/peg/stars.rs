//! The stars of a finished game.

use eframe::egui::{Color32, Painter, Pos2, Role, Sense, Ui, WidgetInfo, vec2};

use crate::analysis::BoardAnalysis;
use crate::peg::library::Puzzle;
use crate::peg::score::{Score, Star, stars};
use crate::session::{Board, Record};
use crate::ui::icons::Icon;
use crate::ui::sketch::Sketch;
use crate::ui::theme::{palette, rgb};

const GOLD: Color32 = rgb(0xF2B632);
const SILVER: Color32 = rgb(0xB9BDCB);

#[derive(Clone)]
pub struct Stars {
    /// Each with whether it was earned.
    pub all: Vec<(Star, bool)>,
    /// Stars that were earned with help are silver.
    pub helped: bool,
}

impl Stars {
    pub fn of(board: &Board, analysis: &BoardAnalysis) -> Self {
        let game = &board.game;
        Self { all: stars(Score::of(game), game.start(), analysis.chains.par), helped: board.assisted }
    }

    /// Those of the player's own best game of a puzzle.
    pub fn of_best(puzzle: &Puzzle, record: &Record) -> Self {
        let none = Score { pegs: usize::MAX, chains: usize::MAX, in_goal: false };
        Self {
            all: stars(record.own.as_ref().map_or(none, |best| best.score), &puzzle.position, Some(puzzle.par)),
            helped: false,
        }
    }

    pub fn earned(&self) -> usize {
        self.all.iter().filter(|star| star.1).count()
    }

    pub fn is_full(&self) -> bool {
        self.earned() == self.all.len()
    }

    pub fn words(&self) -> String {
        format!("{} of {} stars{}", self.earned(), self.all.len(), if self.helped { ", with help" } else { "" })
    }

    /// A star that was not earned is an outline.
    pub fn paint_one(&self, ui: &Ui, painter: &Painter, at: Pos2, size: f32, earned: bool) {
        let (colours, s) = (palette(ui), Sketch::new(painter, at, size));
        let fill = match (earned, self.helped) {
            (true, false) => GOLD,
            (true, true) => SILVER,
            (false, _) => colours.card,
        };
        Icon::Star
            .paint(s, if earned { fill.lerp_to_gamma(Color32::BLACK, 0.35) } else { colours.weak.gamma_multiply(0.7) });
        Icon::Star.paint(s.part([50., 51.5], if size < 20.0 { 68. } else { 84. }), fill);
    }

    /// In a row.
    pub fn show(&self, ui: &mut Ui, size: f32) {
        let (rect, response) = ui.allocate_exact_size(vec2((size + 1.0) * self.all.len() as f32, size), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, self.words()));
        for (index, &(_, earned)) in self.all.iter().enumerate() {
            let at = rect.left_center() + vec2((size + 1.0) * (index as f32 + 0.5), 0.0);
            self.paint_one(ui, ui.painter(), at, size, earned);
        }
        response.on_hover_text(self.words());
    }
}
