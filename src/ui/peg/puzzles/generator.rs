//! Makes new puzzles, with a large preview.

use eframe::egui::{Rect, Ui};

use crate::Random;
use crate::analysis::peg::{GeneratedPuzzle, PuzzleRecipe};
use crate::peg::puzzles::symmetric::{SymmetricRecipe, Twist};
use crate::peg::{Difficulty, Lattice, Recipe};
use crate::session::{Board, SessionAction, Source};
use crate::ui::board::thumbnail;
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::ui::widgets::{beside, card, lattice_choice, number, primary, segments};
use crate::words::{counted, grouped};

const TWISTS: [Twist; 3] = [Twist::Plain, Twist::Pattern, Twist::Diagonal];

/// The generator's form, and the puzzle that it describes.
pub struct Generator {
    difficulty: Difficulty,
    /// The variant of a symmetric puzzle, or `None` for an odd shape.
    twist: Option<Twist>,
    lattice: Lattice,
    size: String,
    seed: String,
}

impl Default for Generator {
    fn default() -> Self {
        let size = Recipe::USUAL_SIZE.to_string();
        let seed = Random::fresh_seed().to_string();
        Self { difficulty: Difficulty::Medium, twist: Some(Twist::Plain), lattice: Lattice::Square, size, seed }
    }
}

impl Generator {
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let (main, side) = beside(rect);
        let puzzle = card(ui, main, "The preview", |ui| self.preview(ui, cx));
        if let Some(board) = card(ui, side, "The settings", |ui| self.form(ui, puzzle)) {
            cx.act(SessionAction::play_puzzle(board));
        }
    }

    /// Shows and returns the puzzle that the form asks for. Until there is one, it shows the progress or the error.
    fn preview(&self, ui: &mut Ui, cx: &PanelContext) -> Option<Board> {
        let recipe = match self.recipe() {
            Ok(recipe) => recipe,
            Err(cause) => {
                widgets::fault(ui, cause);
                return None;
            }
        };
        const RANDOM_GAMES: usize = GeneratedPuzzle::RANDOM_GAMES;
        let asked = cx.analysis.generated(recipe);
        match (asked.answer.as_deref(), &asked.work) {
            (Some(Ok(GeneratedPuzzle { puzzle, win_rate })), _) => {
                let pegs = counted(puzzle.pegs(), "peg");
                let wins = grouped((win_rate * RANDOM_GAMES as f64).round());
                ui.label(format!("{pegs}. Random play won {wins} of {} games.", grouped(RANDOM_GAMES)));
                thumbnail(ui, ui.available_rect_before_wrap(), puzzle);
                let title = match recipe {
                    PuzzleRecipe::Symmetric(recipe) => format!("{}, seed {}", self.difficulty, recipe.seed),
                    PuzzleRecipe::Odd(recipe) => recipe.to_string(),
                };
                return Some(Board::of_puzzle(&title, puzzle.clone(), Source::Generated));
            }
            (Some(Err(cause)), _) => widgets::fault(ui, cause),
            (None, Some(job)) => widgets::progress(ui, "Making a puzzle", job),
            (None, None) => {
                widgets::weak(ui, "Stopped. Change a setting, or ask for another.");
            }
        }
        None
    }

    /// Reads the form. The error names the field that is wrong.
    fn recipe(&self) -> Result<PuzzleRecipe, String> {
        let difficulty = self.difficulty;
        let seed = number("the seed", &self.seed)?;
        Ok(match self.twist {
            Some(twist) => PuzzleRecipe::Symmetric(SymmetricRecipe { level: difficulty.into(), twist, seed }),
            None => PuzzleRecipe::Odd(Recipe {
                lattice: self.lattice,
                difficulty,
                size: number("the size", &self.size)?,
                seed,
            }),
        })
    }

    /// Shows the form, and returns `puzzle` if the player chooses to play it.
    fn form(&mut self, ui: &mut Ui, puzzle: Option<Board>) -> Option<Board> {
        ui.heading("A new puzzle");
        let is_chosen = ui
            .horizontal(|ui| {
                let is_chosen = primary(ui, "Play this puzzle", puzzle.is_some()).clicked();
                if ui.button("Another").clicked() {
                    self.seed = Random::fresh_seed().to_string();
                }
                is_chosen
            })
            .inner;
        segments(ui, &mut self.difficulty, &Difficulty::ALL, |difficulty| difficulty.to_string());
        for twist in TWISTS.map(Some).into_iter().chain([None]) {
            if widgets::radio(ui, self.twist == twist, &twist.map_or("Odd shape".to_owned(), |twist| twist.to_string()))
                .clicked()
            {
                self.twist = twist;
            }
        }
        ui.horizontal(|ui| {
            ui.label("Seed");
            widgets::field(ui, "The seed", &mut self.seed, 112.0, "");
        });
        widgets::weak(ui, "Every puzzle can be won, and the same settings always give the same one.");
        if self.twist.is_none() {
            lattice_choice(ui, &mut self.lattice);
            ui.horizontal(|ui| widgets::stepper(ui, "Size", &mut self.size, 50.0));
        }
        if is_chosen { puzzle } else { None }
    }
}
