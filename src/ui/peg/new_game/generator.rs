//! The generator's form, with a preview of its puzzle.

use eframe::egui::Ui;

use crate::jobs::Memo;
use crate::peg::{Difficulty, Lattice, Position, Recipe, SizeError, random_win_rate};
use crate::session::Board;
use crate::text::{counted, grouped};
use crate::ui::board::thumbnail;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{self, area, lattice_choice, number, primary, segments};
use crate::{Random, Watch};

const RANDOM_GAMES: usize = 5000;

pub struct Generator {
    lattice: Lattice,
    difficulty: Difficulty,
    size: String,
    seed: String,
    puzzle: Memo<Recipe, Result<Option<Made>, SizeError>>,
}

struct Made {
    puzzle: Position,
    /// The share of random games that win it.
    win_rate: f64,
}

/// Nothing if `watch` stops it.
fn make(recipe: Recipe, watch: &dyn Watch) -> Result<Option<Made>, SizeError> {
    let made = |puzzle| Made { win_rate: random_win_rate(&puzzle, RANDOM_GAMES, &mut Random::new(0)), puzzle };
    Ok(recipe.generate_watched(watch)?.map(made))
}

impl Default for Generator {
    fn default() -> Self {
        let (size, seed) = (Recipe::USUAL_SIZE.to_string(), Random::fresh_seed().to_string());
        Self { lattice: Lattice::Square, difficulty: Difficulty::Medium, size, seed, puzzle: Memo::default() }
    }
}

impl Generator {
    pub fn show(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<Board> {
        let (form, mut picture) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 220.0);
        area(ui, form, "form", |ui| self.form(ui));
        let foot = widgets::cut_bottom(&mut picture, 28.0);
        let (recipe, Made { puzzle, win_rate }) = area(ui, picture, "state", |ui| self.made(ui, cx))?;
        thumbnail(ui, picture, puzzle);
        let wins = (win_rate * RANDOM_GAMES as f64).round();
        let about = format!(
            "{}. Random play won {} of {} games.",
            counted(puzzle.pegs(), "peg"),
            grouped(wins),
            grouped(RANDOM_GAMES)
        );
        let started = area(ui, foot, "foot", |ui| {
            widgets::row_ends(ui, |ui| ui.label(about), |ui| primary(ui, "Play this puzzle", true).clicked())
        });
        started.then(|| Board::built_in(&recipe.to_string(), puzzle.clone()))
    }

    /// The puzzle that the form asks for. Until there is one, it shows why.
    fn made(&mut self, ui: &mut Ui, cx: &PanelContext) -> Option<(Recipe, &Made)> {
        let recipe = match self.recipe() {
            Ok(recipe) => recipe,
            Err(cause) => {
                self.puzzle = Memo::default();
                widgets::fault(ui, cause);
                return None;
            }
        };
        self.puzzle.get(recipe, || cx.workers.spawn("generator", move |watch| make(recipe, watch)));
        match (self.puzzle.value(), self.puzzle.job()) {
            (Some(Ok(Some(made))), _) => return Some((recipe, made)),
            (Some(Err(cause)), _) => widgets::fault(ui, cause),
            (None, Some(job)) => widgets::progress(ui, "Making a puzzle", job),
            (Some(Ok(None)), _) | (None, None) => {
                widgets::weak(ui, "Stopped. Change a setting, or ask for another puzzle.");
            }
        }
        None
    }

    fn recipe(&self) -> Result<Recipe, String> {
        Ok(Recipe {
            lattice: self.lattice,
            difficulty: self.difficulty,
            size: number("the size", &self.size)?,
            seed: number("the seed", &self.seed)?,
        })
    }

    fn form(&mut self, ui: &mut Ui) {
        widgets::weak(ui, "Every puzzle can be won, and the same settings always give the same one.");
        segments(ui, &mut self.difficulty, &Difficulty::ALL, |difficulty| difficulty.to_string());
        lattice_choice(ui, &mut self.lattice);
        ui.horizontal(|ui| widgets::stepper(ui, "Size", &mut self.size, 50.0));
        ui.horizontal(|ui| {
            ui.label("Seed");
            widgets::field(ui, "The seed", &mut self.seed, 112.0, "");
        });
        if ui.button("Another puzzle").clicked() {
            self.seed = Random::fresh_seed().to_string();
        }
    }
}
