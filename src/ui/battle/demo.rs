//! The demonstration, a chapter at a time.

use eframe::egui::{Button, Context, Label, ScrollArea, Sense, vec2};

use super::figures;
use crate::battle::{BorgId, Class, demonstration};
use crate::ui::sketch::Sketch;
use crate::ui::theme::{self, SCENE};
use crate::ui::widgets::{self, Reply, dialog, primary};

pub struct Demo {
    chapters: Vec<(String, Vec<String>)>,
    chapter: usize,
}

impl Demo {
    pub fn new() -> Self {
        Self { chapters: demonstration(), chapter: 0 }
    }

    pub fn show(&mut self, ctx: &Context) -> Reply<()> {
        dialog(ctx, "The demonstration", vec2(720.0, 480.0), |ui| {
            let (heading, lines) = &self.chapters[self.chapter];
            widgets::title(ui, format!("{} of {}. {heading}", self.chapter + 1, self.chapters.len()));
            let (stage, _) = ui.allocate_exact_size(vec2(ui.available_width(), 350.0), Sense::hover());
            let (picture, text) = stage.split_left_right_at_x(stage.left() + 190.0);
            ui.painter().rect_filled(picture, theme::CARD_RADIUS, SCENE.backdrop);
            let sketch = Sketch::new(ui.painter(), picture.center(), 210.0);
            match Class::ALL.get(self.chapter) {
                Some(&hero) => figures::hero(sketch, hero),
                None => figures::borg(sketch, BorgId::FIRST, true),
            }
            widgets::area(ui, text.with_min_x(text.left() + 14.0), self.chapter, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
                    for line in lines {
                        ui.add(Label::new(line).wrap());
                    }
                });
            });
            let buttons = ui.horizontal(|ui| {
                let back = ui.add_enabled(self.chapter > 0, Button::new("Back")).clicked();
                let onward =
                    primary(ui, if self.chapter + 1 < self.chapters.len() { "Next" } else { "Done" }, true).clicked();
                if ui.button("Copy all").clicked() {
                    let chapters =
                        self.chapters.iter().map(|(heading, lines)| format!("{heading}\n{}\n", lines.join("\n")));
                    ctx.copy_text(chapters.collect::<Vec<_>>().join("\n"));
                }
                (back, onward)
            });
            self.chapter = self.chapter + usize::from(buttons.inner.1) - usize::from(buttons.inner.0);
            if self.chapter == self.chapters.len() { Reply::Given(()) } else { Reply::Waiting }
        })
    }
}
