//! The boards by their pegs, and a comparison of any two.

use eframe::egui::{Atom, AtomExt, Button, RichText, ScrollArea, Ui, vec2};

use crate::session::{GameId, Table};
use crate::text::{counted, grouped};
use crate::ui::board::marble_colour;
use crate::ui::widgets::{self, choice, cut_bottom};

pub struct Standings {
    compared: [usize; 2],
}

impl Default for Standings {
    fn default() -> Self {
        Self { compared: [0, 1] }
    }
}

impl Standings {
    /// Returns a board that was clicked.
    pub fn show(&mut self, ui: &mut Ui, table: &Table) -> Option<GameId> {
        widgets::title(ui, "Standings");
        let mut list = ui.available_rect_before_wrap();
        let comparison = cut_bottom(&mut list, 58.0);
        let clicked = widgets::area(ui, list.with_max_y(list.bottom() + 6.0), "ranks", |ui| ranks(ui, table));
        if table.boards().len() > 1 {
            widgets::area(ui, comparison, "comparison", |ui| self.compare(ui, table));
        }
        clicked
    }

    fn compare(&mut self, ui: &mut Ui, table: &Table) {
        let numbers: Vec<usize> = (0..table.boards().len()).collect();
        ui.spacing_mut().item_spacing = vec2(4.0, 2.0);
        ui.spacing_mut().combo_width = 40.0;
        ui.horizontal(|ui| {
            for (index, word, name) in [(0, "Compare", "First board to compare"), (1, "to", "Second board to compare")]
            {
                self.compared[index] = self.compared[index].min(numbers.len() - 1);
                widgets::weak(ui, word);
                choice(ui, name, &mut self.compared[index], &numbers, |index| (index + 1).to_string());
            }
        });
        let [first, second] = self.compared.map(|index| &table.boards()[index].game);
        let ([one, other], gap) =
            (self.compared.map(|index| index + 1), counted(first.pegs().abs_diff(second.pegs()), "peg"));
        ui.label(
            RichText::new(match (first.has_more_pegs_than(second), second.has_more_pegs_than(first)) {
                (true, _) => format!("Board {one} has {gap} more than board {other}."),
                (_, true) => format!("Board {one} has {gap} fewer than board {other}."),
                _ => format!("Boards {one} and {other} are level: neither has more pegs."),
            })
            .small(),
        );
    }
}

fn ranks(ui: &mut Ui, table: &Table) -> Option<GameId> {
    let mut clicked = None;
    widgets::tighten(ui);
    ui.spacing_mut().interact_size.y = (ui.available_height() / table.boards().len() as f32).clamp(20.0, 30.0).floor();
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        for (rank, index) in table.standings() {
            let board = &table.boards()[index];
            let colour = marble_colour(table.seats()[index].0);
            let marble = Atom::paint(vec2(10.0, 10.0), move |ui, args| {
                _ = ui.painter().circle(args.rect.center(), 4.5, colour, (1.0, args.fallback_text_color))
            });
            let face = (
                format!("{rank}."),
                marble,
                AtomExt::atom_shrink(format!("{} ({})", board.title, index + 1), true),
                Atom::grow(),
                grouped(board.game.pegs()),
            );
            let row = ui.add(Button::selectable(false, face).truncate().min_size(vec2(ui.available_width(), 0.0)));
            if row
                .accessible_name(format!("Rank {rank}: board {}, {}", index + 1, counted(board.game.pegs(), "peg")))
                .clicked()
            {
                clicked = Some(board.id());
            }
        }
    });
    clicked
}
