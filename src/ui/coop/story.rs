//! The raid in words.

use eframe::egui::{Color32, FontId, Label, RichText, ScrollArea, Ui};

use super::state::{CoopState, Stage};
use crate::ui::commands::CoopCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::words::{sentence, tr};

pub fn show(ui: &mut Ui, state: &mut CoopState, cx: &mut PanelContext) {
    let colours = palette(ui);
    let Stage::Raid(raid) = &state.stage else {
        widgets::title(ui, tr!(coop_raid::intro_heading));
        ui.label(tr!(coop_raid::intro_chickens));
        ui.label(tr!(coop_raid::intro_ending));
        ui.label(tr!(coop_raid::intro_start));
        return;
    };
    let heading = tr!(coop_raid::story_heading, letters = raid.coop.good().to_string());
    let skipped = widgets::row_ends(
        ui,
        |ui| widgets::title(ui, heading),
        |ui| {
            if !raid.is_under_way() {
                cx.pressed(widgets::button_as(
                    ui,
                    CoopCommand::Copy,
                    Some(Icon::Copy),
                    tr!(coop_raid::copy_transcript),
                    true,
                ));
            }
            raid.is_under_way() && ui.button(tr!(coop_raid::skip)).clicked()
        },
    );
    let result = raid.coop.outcome().map(|outcome| RichText::new(sentence(outcome)).color(colours.good));
    let touches = raid.coop.touches().iter().map(|touch| RichText::new(touch.to_string()));
    lines(ui, touches.chain(result));
    if skipped {
        state.finish_raid(cx);
    }
}

/// Shows a story's lines in the usual size, or as much smaller as lets them all fit.
pub fn lines(ui: &mut Ui, lines: impl Iterator<Item = RichText>) {
    const GAP: f32 = 1.0;
    const SMALLEST: f32 = 9.5;
    let lines: Vec<RichText> = lines.collect();
    let height = |line: &RichText, points| {
        let font = FontId::proportional(points);
        ui.painter().layout(line.text().to_owned(), font, Color32::PLACEHOLDER, ui.available_width()).size().y + GAP
    };
    let fits = |&points: &f32| lines.iter().map(|line| height(line, points)).sum::<f32>() <= ui.available_height();
    let points = [TextSize::Body.points(), 12.5, 11.5, 10.5].into_iter().find(fits).unwrap_or(SMALLEST);
    ui.style_mut().override_font_id = Some(FontId::proportional(points));
    ui.spacing_mut().item_spacing.y = GAP;
    ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
        for line in lines {
            ui.add(Label::new(line).wrap());
        }
    });
}
