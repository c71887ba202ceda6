//! The dialog for a new peg game.

use eframe::egui::{Sense, vec2};

use super::effort::Effort;
use super::gallery::Gallery;
use super::generate::Generator;
use super::starts::Starts;
use crate::session::{Place, Reason};
use crate::ui::desk::Desk;
use crate::ui::widgets::{self, dialog, segments};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Boards,
    Puzzles,
    Generator,
}

pub struct NewGame {
    page: Page,
    place: Place,
    starts: Starts,
    gallery: Gallery,
    generator: Generator,
}

impl NewGame {
    /// It opens on the board called `like`, if that is a built-in one.
    pub fn new(page: Page, place: Place, like: &str) -> Self {
        Self { page, place, starts: Starts::like(like), gallery: Gallery::like(like), generator: Generator::default() }
    }

    /// Says whether it is still open.
    pub fn show(&mut self, effort: &Effort, desk: &mut Desk) -> bool {
        let number = match self.place {
            Place::Over(id) => desk.session.table.index_of(id),
            Place::Added => None,
        };
        let title = number.map_or("Another board".to_owned(), |index| format!("A new game on board {}", index + 1));
        let height = (desk.ctx.content_rect().height() - 150.0).clamp(420.0, 520.0);
        let chosen = dialog(&desk.ctx, &title, vec2(800.0, height + 90.0), |ui| {
            let name = |page| ["Classic boards", "Puzzle library", "Generator"][page as usize].to_owned();
            segments(ui, &mut self.page, &[Page::Boards, Page::Puzzles, Page::Generator], name);
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().max(640.0), height), Sense::hover());
            widgets::area(ui, rect, self.page, |ui| match self.page {
                Page::Boards => self.starts.show(ui, effort, desk),
                Page::Puzzles => self.gallery.show(ui, &desk.session.records),
                Page::Generator => self.generator.show(ui, desk),
            })
        });
        match chosen {
            Some(Some(board)) => _ = desk.open_board(board, self.place, Reason::Replaced),
            Some(None) => return true,
            None => {}
        }
        false
    }
}
