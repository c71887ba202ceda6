//! The log, by round. A click on a line goes to that moment.

use eframe::egui::{Align, CursorIcon, Label, RichText, ScrollArea, Sense, Ui};

use crate::battle::Battle;
use crate::battle::log::{Kind, Line, lines};
use crate::session::{Open, Revision};
use crate::ui::changed::Changed;
use crate::ui::theme::palette;
use crate::ui::widgets;

#[derive(Default)]
pub struct Log {
    of: Changed<Revision>,
    lines: Vec<Line>,
}

impl Log {
    /// Returns the number of actions to go to.
    pub fn show(&mut self, ui: &mut Ui, battle: &Open<Battle>) -> Option<usize> {
        let changed = self.of.check(battle.revision());
        if changed {
            self.lines = lines(battle);
        }
        if self.lines.is_empty() {
            widgets::weak(ui, "Every blow will be listed here.");
        }
        let present = self.lines.iter().rposition(|line| line.turns <= battle.played()).unwrap_or(0);
        let mut clicked = None;
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        ScrollArea::vertical().auto_shrink(false).animated(false).show(ui, |ui| {
            // The lines must not wrap anew when the scroll bar appears.
            ui.set_max_width(width);
            ui.spacing_mut().item_spacing.y = 2.0;
            for (index, line) in self.lines.iter().enumerate() {
                let heading = line.kind == Kind::Round;
                // Tab stops at each round, not at each of hundreds of lines.
                let label = Label::new(styled(ui, line, line.turns > battle.played())).wrap().sense(if heading {
                    Sense::click()
                } else {
                    Sense::CLICK
                });
                let response = ui.add(label).on_hover_cursor(CursorIcon::PointingHand);
                if (changed && index == present) || response.gained_focus() {
                    response.scroll_to_me(None::<Align>);
                }
                clicked = clicked.or(response.clicked().then_some(line.turns - usize::from(heading)));
            }
        });
        clicked
    }
}

fn styled(ui: &Ui, line: &Line, undone: bool) -> RichText {
    let colours = palette(ui);
    let text = RichText::new(&line.text);
    let (text, colour) = match line.kind {
        Kind::Round | Kind::Result => (text, colours.accent),
        Kind::Hero => (text.small(), colours.text),
        Kind::Borg => (text.small(), colours.bad),
        Kind::Summary => (text.small(), colours.weak),
    };
    if undone { text.italics().color(colours.weak) } else { text.color(colour) }
}
