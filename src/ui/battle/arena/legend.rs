//! The line that explains the colours of the health bars.

use eframe::egui::{Rect, Sense, Ui, vec2};

use super::bar::{KEPT, LOST, MAY_GO, WILL_GO};
use crate::ui::style::theme::SCENE;
use crate::ui::widgets;
use crate::ui::widgets::area;
use crate::words::tr;

/// Shows the legend on the arena's floor. With open dice no loss is in doubt.
pub fn show(ui: &mut Ui, rect: Rect, has_open_dice: bool) {
    let entries = [
        Some((KEPT, 8.0, tr!(arena::legend_health))),
        (!has_open_dice).then_some((MAY_GO, 8.0, tr!(arena::legend_may_go))),
        Some((WILL_GO, 8.0, if has_open_dice { tr!(arena::legend_about_to_go) } else { tr!(arena::legend_will_go) })),
        Some((LOST, 4.0, tr!(arena::legend_lost))),
    ];
    area(ui, rect, "legend", |ui| {
        ui.spacing_mut().interact_size.y = rect.height();
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.horizontal(|ui| {
            for (colour, height, words) in entries.into_iter().flatten() {
                let (swatch, _) = ui.allocate_exact_size(vec2(16.0, height), Sense::hover());
                ui.painter().rect_filled(swatch, 2, colour);
                widgets::fitted(ui, words, SCENE.weak);
                ui.add_space(8.0);
            }
        });
    });
}
