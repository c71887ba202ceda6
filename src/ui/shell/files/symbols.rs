//! Asks which symbol of a text grid is the peg, with a preview.

use eframe::egui::{Context, Key, Label, RichText, Sense, Ui, vec2};

use crate::peg::notation::boards::plain;
use crate::save::import::Imported;
use crate::save::queue::{AmbiguousText, FileQueue};
use crate::session::Document;
use crate::text::printable;
use crate::ui::board::thumbnail;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, dialog, segments};
use crate::words::{sentence, tr};

/// The dialog for a text grid whose symbols do not show which is the peg.
pub struct SymbolQuestion {
    pub source: AmbiguousText,
    /// The index among the source's symbols of the one for a peg.
    peg: usize,
    /// The index of the one for an empty hole.
    empty: usize,
}

impl SymbolQuestion {
    /// Starts with the likeliest pair.
    pub fn new(mut source: AmbiguousText) -> Self {
        let found = &mut source.found;
        while found.len() < 2 {
            found.push(if *found == ["."] { "P" } else { "." }.to_owned());
        }
        Self { peg: 0, empty: found.len() - 1, source }
    }

    pub fn show(&mut self, ctx: &Context, reader: &FileQueue) -> Reply<Imported> {
        dialog(ctx, tr!(import_dialogs::symbols_title), vec2(560.0, 500.0), |ui| self.form(ui, reader))
    }

    fn form(&mut self, ui: &mut Ui, reader: &FileQueue) -> Reply<Imported> {
        ui.label(tr!(import_dialogs::symbols_text));
        let old_peg = self.peg;
        let old_empty = self.empty;
        let all: Vec<usize> = (0..self.source.found.len()).collect();
        let symbol = |index: usize| printable(&self.source.found[index]);
        segments(ui, &mut self.peg, &all, |index| tr!(import_dialogs::peg_symbol, symbol = symbol(index)));
        segments(ui, &mut self.empty, &all, |index| tr!(import_dialogs::empty_symbol, symbol = symbol(index)));
        if self.peg == self.empty {
            // One symbol cannot play both parts, so choosing the other's symbol swaps the two.
            self.peg = old_empty;
            self.empty = old_peg;
        }
        let reading = reader.reading(&self.source, self.peg, self.empty);
        let reading = reading.as_deref();
        let (preview, _) = ui.allocate_exact_size(vec2(ui.available_width(), 210.0), Sense::hover());
        let (source, picture) = preview.split_left_right_at_fraction(0.5);
        widgets::area(ui, source, "source", |ui| {
            let lines = self
                .source
                .text
                .lines()
                .take(13)
                .map(|line| printable(&plain(line).chars().take(34).collect::<String>().replace('\t', " ")));
            ui.add(Label::new(RichText::new(lines.collect::<Vec<_>>().join("\n")).monospace()).extend());
        });
        if let Some(Ok(Imported { document: Document::Peg(board), .. })) = reading {
            thumbnail(ui, picture, board.game.position());
        }
        widgets::slot(ui, 62.0, "reading", |ui| match reading {
            Some(Ok(Imported { document, note, .. })) => {
                ui.label(if let Document::Peg(board) = document { board.game.counts() } else { document.to_string() });
                widgets::weak(ui, note.as_ref().map(sentence).unwrap_or_default());
            }
            Some(Err(cause)) => widgets::fault(ui, cause),
            None => {
                ui.label(tr!(import_dialogs::reading));
            }
        });
        let reading = reading.and_then(|reading| reading.as_ref().ok());
        let is_entered =
            ui.memory(|memory| memory.focused().is_none()) && ui.input(|input| input.key_pressed(Key::Enter));
        match (Reply::buttons(ui, tr!(import_dialogs::open_board), reading), reading) {
            (Reply::Waiting, Some(reading)) if is_entered => Reply::Given(reading.clone()),
            (reply, _) => reply.map(Imported::clone),
        }
    }
}
