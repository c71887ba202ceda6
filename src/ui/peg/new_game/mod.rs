//! The dialog for a new peg game.

mod gallery;
mod generator;
mod hole_picker;
mod starts;

use eframe::egui::{Sense, vec2};

use self::gallery::Gallery;
use self::generator::Generator;
use self::starts::Starts;
use crate::peg::Origin;
use crate::session::{Board, Place};
use crate::ui::context::PanelContext;
use crate::ui::widgets::{self, Reply, dialog, segments};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Page {
    Boards,
    Puzzles,
    Generator,
}

pub struct NewGame {
    pub place: Place,
    page: Page,
    starts: Starts,
    gallery: Gallery,
    generator: Generator,
}

impl NewGame {
    /// It opens on the board or the shelf that the old game came from.
    pub fn new(page: Page, place: Place, old: Origin) -> Self {
        Self { page, place, starts: Starts::new(old), gallery: Gallery::new(old), generator: Generator::default() }
    }

    pub fn show(&mut self, cx: &PanelContext) -> Reply<Board> {
        let number = match self.place {
            Place::Over(id) => cx.session.table.index_of(id),
            Place::Added | Place::Between(_) => None,
        };
        let title = number.map_or("Another board".to_owned(), |index| {
            format!("A new game in place of {}", cx.session.table.name(index))
        });
        let height = (cx.egui.content_rect().height() - 150.0).clamp(420.0, 520.0);
        dialog(cx.egui, &title, vec2(800.0, height + 90.0), |ui| {
            let name = |page| ["Classic boards", "Puzzle library", "Generator"][page as usize].to_owned();
            segments(ui, &mut self.page, &[Page::Boards, Page::Puzzles, Page::Generator], name);
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().max(640.0), height), Sense::hover());
            Reply::once(widgets::area(ui, rect, self.page, |ui| match self.page {
                Page::Boards => self.starts.show(ui, cx),
                Page::Puzzles => self.gallery.show(ui, &cx.session.records),
                Page::Generator => self.generator.show(ui, cx),
            }))
        })
    }
}
