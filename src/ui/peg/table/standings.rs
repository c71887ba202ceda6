//! The boards ranked by their pegs, and a comparison of any two.

use eframe::egui::{Button, ScrollArea, Sense, Ui, vec2};

use crate::session::Table;
use crate::ui::board::marble_colour;
use crate::ui::style::theme::{CONTROL_HEIGHT, palette};
use crate::ui::widgets;
use crate::ui::widgets::{choice, cut_bottom, fitted_label, row_ends};
use crate::words::tr;

/// The card that ranks the table's boards.
#[derive(Default)]
pub struct Standings {
    /// The indices of the two boards that are compared, while the player wants a comparison.
    compared: Option<[usize; 2]>,
}

/// Shows the number of pegs on all boards together.
pub fn total(ui: &mut Ui, table: &Table) {
    widgets::title(ui, tr!(peg_table::total_pegs, pegs = table.total_pegs()));
}

impl Standings {
    pub fn show(&mut self, ui: &mut Ui, table: &Table) {
        ui.spacing_mut().item_spacing.y = 2.0;
        total(ui, table);
        let mut list = ui.available_rect_before_wrap();
        if table.boards().len() > 1 {
            let switch = cut_bottom(&mut list, CONTROL_HEIGHT);
            let is_on = self.compared.is_some();
            if widgets::area(ui, switch, "switch", |ui| {
                ui.add(Button::new(tr!(peg_table::compare)).selected(is_on)).clicked()
            }) {
                self.compared = if is_on { None } else { Some([0, 1]) };
            }
            if let Some(compared) = &mut self.compared {
                widgets::area(ui, cut_bottom(&mut list, 40.0).expand2(vec2(0.0, 4.0)), "comparison", |ui| {
                    compare(ui, compared, table)
                });
            }
        }
        widgets::area(ui, list.with_max_y(list.bottom() + 6.0), "ranks", |ui| ranks(ui, table));
    }
}

fn compare(ui: &mut Ui, compared: &mut [usize; 2], table: &Table) {
    let numbers: Vec<usize> = (0..table.boards().len()).collect();
    ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
    ui.spacing_mut().button_padding.x = 4.0;
    let width = (ui.available_width() - 4.0) / 2.0;
    ui.horizontal(|ui| {
        for (chosen, name) in compared.iter_mut().zip([tr!(peg_table::first_compared), tr!(peg_table::second_compared)])
        {
            *chosen = (*chosen).min(numbers.len() - 1);
            choice(ui, name, chosen, &numbers, width, |index| table.name(index));
        }
    });
    let [first, second] = compared.map(|index| &table.boards()[index].game);
    let board = table.name(compared[0]);
    let gap = first.pegs().abs_diff(second.pegs());
    let answer = match (first.has_more_pegs_than(second), second.has_more_pegs_than(first)) {
        (true, _) => tr!(peg_table::more_pegs, board, gap),
        (_, true) => tr!(peg_table::fewer_pegs, board, gap),
        _ => tr!(peg_table::equal_pegs).to_owned(),
    };
    widgets::fitted(ui, &answer, palette(ui).text);
}

fn ranks(ui: &mut Ui, table: &Table) {
    widgets::use_list_spacing(ui);
    ui.spacing_mut().interact_size.y = (ui.available_height() / table.boards().len() as f32).clamp(20.0, 30.0).floor();
    ScrollArea::vertical().min_scrolled_height(0.0).show(ui, |ui| {
        for (rank, index) in table.standings() {
            let name = |ui: &mut Ui| {
                let (marble, _) = ui.allocate_exact_size(vec2(10.0, 10.0), Sense::hover());
                ui.painter().circle(
                    marble.center(),
                    4.5,
                    marble_colour(ui.ctx(), table.seats()[index].0),
                    (1.0, palette(ui).text),
                );
                ui.add(fitted_label(ui, format!("{rank}. {}", table.name(index))));
            };
            row_ends(ui, name, |ui| ui.label(tr!(counts::pegs, count = table.boards()[index].game.pegs())));
        }
    });
}
