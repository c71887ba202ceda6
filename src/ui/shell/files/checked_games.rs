//! Lists the games of another program's output, each with its verdict.

use std::collections::HashMap;
use std::sync::Arc;

use eframe::egui::{Context, Label, RichText, ScrollArea, Sense, Ui, vec2};

use crate::peg::check::{CheckedGame, Report, Ruling};
use crate::save::import::Imported;
use crate::session::{Board, Document, Table};
use crate::ui::board::thumbnail;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog};
use crate::words::{counted, grouped, sentence};

const ROW_HEIGHT: f32 = 72.0;

pub struct CheckedGames {
    report: Arc<Report>,
    /// The indices of the games, the faulty ones first.
    order: Vec<usize>,
    /// The games that are in view.
    shown: HashMap<usize, CheckedGame>,
}

impl CheckedGames {
    pub fn new(report: Arc<Report>) -> Self {
        let rulings: Vec<Ruling> = report.rulings().collect();
        let mut order: Vec<usize> = (0..rulings.len()).collect();
        order.sort_by_key(|&index| std::cmp::Reverse(rulings[index]));
        Self { report, order, shown: HashMap::new() }
    }

    /// Shows the dialog, which answers with one game, or with all of them as a table.
    pub fn show(&mut self, ctx: &Context) -> Reply<Imported> {
        dialog(ctx, "The games in this output", vec2(760.0, 580.0), |ui| self.form(ui))
    }

    fn form(&mut self, ui: &mut Ui) -> Reply<Imported> {
        const ROOM_FOR_BUTTONS: f32 = 50.0;
        ui.label(self.summary());
        let mut chosen = None;
        let list = ScrollArea::vertical().max_height(ui.available_height() - ROOM_FOR_BUTTONS);
        list.show_rows(ui, ROW_HEIGHT, self.order.len(), |ui, rows| {
            let in_view = &self.order[rows];
            self.shown.retain(|index, _| in_view.contains(index));
            for &index in in_view {
                let checked = self.shown.entry(index).or_insert_with(|| self.report.game(index));
                if row(ui, index, checked) {
                    chosen = Some(index);
                }
            }
        });
        let fitting = self.order.len().min(Table::MAX_BOARDS);
        let label =
            if fitting == self.order.len() { "Open all".to_owned() } else { format!("Open the first {fitting}") };
        let reply = Reply::buttons(ui, &format!("{label} side by side"), Some(()));
        if let Some(index) = chosen {
            let note = Some(self.report.game(index).to_string());
            return Reply::Given(Imported { document: Document::Peg(self.board(index)), note, several: None });
        }
        reply.map(|()| {
            let boards = self.order[..fitting].iter().map(|&index| self.board(index)).collect();
            Imported { document: Document::Table(boards), note: Some(self.summary()), several: None }
        })
    }

    fn summary(&self) -> String {
        let count = |wanted| self.report.rulings().filter(|&ruling| ruling == wanted).count();
        let games = counted(self.order.len(), "game");
        match (count(Ruling::Illegal), count(Ruling::Incomplete)) {
            (0, 0) => format!("All {games} are legal, and every board is accounted for."),
            (illegal, 0) => format!("Of {games}, {} broke a rule.", grouped(illegal)),
            (0, open) => format!("Of {games}, {} cannot be judged.", grouped(open)),
            (illegal, open) => {
                format!("Of {games}, {} broke a rule and {} cannot be judged.", grouped(illegal), grouped(open))
            }
        }
    }

    fn board(&self, index: usize) -> Arc<Board> {
        let checked = self.report.game(index);
        Arc::new(Board::replaying(&title(index, &checked), checked))
    }
}

fn title(index: usize, checked: &CheckedGame) -> String {
    let ruling = match checked.ruling() {
        Ruling::Legal => "legal",
        Ruling::Incomplete => "not judged",
        Ruling::Illegal => "illegal",
    };
    format!("Game {}: {ruling}", index + 1)
}

/// Shows one game with its last legal board, and returns whether the player wants it opened.
fn row(ui: &mut Ui, index: usize, checked: &CheckedGame) -> bool {
    const BUTTON_WIDTH: f32 = 80.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
    let (picture, rest) = rect.split_left_right_at_x(rect.left() + ROW_HEIGHT);
    let (words, button) = rest.shrink2(vec2(10.0, 0.0)).split_left_right_at_x(rest.right() - BUTTON_WIDTH);
    thumbnail(ui, picture, checked.game.position());
    let colours = palette(ui);
    let colour = match checked.ruling() {
        Ruling::Legal => colours.good,
        Ruling::Incomplete => colours.accent,
        Ruling::Illegal => colours.bad,
    };
    widgets::area(ui, words, ("verdict", index), |ui| {
        ui.label(RichText::new(title(index, checked)).strong().color(colour));
        ui.add(Label::new(format!("It ends on line {}. {}", grouped(checked.line), sentence(checked))).wrap());
    });
    let name = format!("Open game {}", index + 1);
    let is_clicked =
        widgets::area(ui, button, ("open", index), |ui| ui.button("Open").accessible_name(&name).clicked());
    ui.advance_cursor_after_rect(rect);
    is_clicked
}
