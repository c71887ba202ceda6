//! The generator's form, with a preview of its puzzle.

use eframe::egui::Ui;

use super::paint::thumbnail;
use crate::peg::{Difficulty, Lattice, PegSolitaire, Position, Recipe, random_win_rate};
use crate::session::Board;
use crate::text::{counted, grouped, sentence};
use crate::ui::desk::Desk;
use crate::ui::job::Memo;
use crate::ui::widgets::{self, area, number, primary, segments};
use crate::{Random, Watch};

const RANDOM_GAMES: usize = 5000;

pub struct Generator {
    lattice: Lattice,
    difficulty: Difficulty,
    size: String,
    seed: String,
    /// With the share of random games that win it.
    puzzle: Memo<Recipe, Result<(Position, f64), String>>,
}

impl Default for Generator {
    fn default() -> Self {
        let (size, seed) = (Recipe::USUAL_SIZE.to_string(), Random::fresh_seed().to_string());
        Self { lattice: Lattice::Square, difficulty: Difficulty::Medium, size, seed, puzzle: Memo::default() }
    }
}

pub fn lattice_choice(ui: &mut Ui, lattice: &mut Lattice) -> bool {
    segments(ui, lattice, &[Lattice::Square, Lattice::Triangular], |lattice| sentence(lattice).replace('.', ""))
}

impl Generator {
    pub fn show(&mut self, ui: &mut Ui, desk: &Desk) -> Option<Board> {
        let (form, mut picture) = ui.max_rect().split_left_right_at_x(ui.max_rect().left() + 220.0);
        area(ui, form, "form", |ui| self.form(ui));
        let foot = widgets::cut_bottom(&mut picture, 28.0);
        let recipe =
            self.recipe().inspect_err(|cause| area(ui, picture, "fault", |ui| widgets::fault(ui, cause))).ok()?;
        let generate = move |_: &dyn Watch| {
            let puzzle = recipe.generate().map_err(|error| error.to_string())?;
            let rate = random_win_rate(&puzzle, RANDOM_GAMES, &mut Random::new(0));
            Ok((puzzle, rate))
        };
        let made = self.puzzle.get(recipe, || desk.workers.spawn("generator", generate))?.as_ref();
        let (puzzle, rate) =
            made.inspect_err(|cause| area(ui, picture, "fault", |ui| widgets::fault(ui, cause))).ok()?;
        thumbnail(ui, picture, puzzle);
        let wins = (rate * RANDOM_GAMES as f64).round();
        let about = format!(
            "{}. Random play won {} of {} games.",
            counted(puzzle.pegs(), "peg"),
            grouped(wins),
            grouped(RANDOM_GAMES)
        );
        let started = area(ui, foot, "foot", |ui| {
            widgets::row_ends(ui, |ui| ui.label(about), |ui| primary(ui, "Play this puzzle", true).clicked())
        });
        started.then(|| Board::new(&recipe.to_string(), PegSolitaire::from_position(puzzle.clone())))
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
