//! The log, by round. A click on a line offers to go to that moment, and the Borg's hits are one line until it is opened.

use std::collections::BTreeSet;

use eframe::egui::{Align, CursorIcon, Label, RichText, Role, ScrollArea, Sense, Ui, Vec2, WidgetInfo};

use crate::battle::Battle;
use crate::session::{Open, Revision};
use crate::ui::changed::Changed;
use crate::ui::style::icons::Icon;
use crate::ui::style::theme::palette;
use crate::ui::widgets;
use crate::words::sentences::battle::log::{Kind, LogLine, borg_turn, lines};
use crate::words::{Language, tr};

/// The page that lists the battle's events.
#[derive(Default)]
pub struct Log {
    /// The revision of the battle from which `lines` were made, the number of its turns that had been seen, and the
    /// language.
    revision: Changed<(Revision, usize, Language)>,
    /// The size of the page. When it changes, the present line is scrolled back into sight.
    room: Changed<Vec2>,
    lines: Vec<LogLine>,
    /// The turns whose Borg's hits are listed.
    opened: BTreeSet<usize>,
    /// The index of the line that was clicked.
    chosen: Option<usize>,
}

impl Log {
    /// Shows the log, without what the Borg do after `turns_seen` turns. If the player asks to go to a line, returns the
    /// number of actions there.
    pub fn show(&mut self, ui: &mut Ui, battle: &Open<Battle>, turns_seen: usize) -> Option<usize> {
        let changed = self.revision.check((battle.revision(), turns_seen, Language::in_use()));
        let resized = self.room.check(ui.available_size());
        if changed {
            self.lines = lines(battle);
            self.chosen = None;
            if let Some(unseen) = self.lines.iter().position(|line| line.turns > turns_seen && line.kind == Kind::Borg)
                && turns_seen < battle.played()
            {
                self.lines.truncate(unseen);
            }
        }
        if self.lines.is_empty() {
            widgets::weak(ui, tr!(battle_log::empty));
        }
        let mut clicked = None;
        let width = ui.available_width() - ui.spacing().scroll.allocated_width();
        ScrollArea::vertical().min_scrolled_height(0.0).auto_shrink(false).animated(false).show(ui, |ui| {
            // The lines must not wrap anew when the scroll bar appears.
            ui.set_max_width(width);
            ui.spacing_mut().item_spacing = Vec2::splat(2.0);
            ui.spacing_mut().interact_size.y = 14.0;
            let mut present = None;
            let mut just_opened = None;
            for (index, line) in self.lines.iter().enumerate() {
                let undone = line.turns > battle.played();
                if line.kind == Kind::Borg && self.lines[index - 1].kind != Kind::Borg {
                    let text = borg_turn(battle, &battle.all_turns()[line.turns - 1]);
                    let is_open = self.opened.contains(&line.turns);
                    if fold(ui, styled(ui, &text, Kind::Borg, undone), is_open) {
                        if is_open {
                            self.opened.remove(&line.turns);
                        } else {
                            self.opened.insert(line.turns);
                            just_opened = Some(line.turns);
                        }
                    }
                }
                if line.kind == Kind::Borg && !self.opened.contains(&line.turns) {
                    continue;
                }
                let heading = line.kind == Kind::Round;
                // Tab stops at each round, not at each of hundreds of lines.
                let sense = if heading { Sense::click() } else { Sense::CLICK };
                let response = ui.add(Label::new(styled(ui, &line.text, line.kind, undone)).wrap().sense(sense));
                if response.gained_focus() {
                    response.scroll_to_me(None::<Align>);
                }
                // The hits of an opened turn would push the heroes' state at its end out of sight.
                let ends_turn = self.lines.get(index + 1).is_none_or(|next| next.turns != line.turns);
                if just_opened == Some(line.turns) && ends_turn {
                    response.scroll_to_me(None::<Align>);
                }
                if !undone || index == 0 {
                    present = Some(response.rect);
                }
                let moment = line.turns - usize::from(heading);
                if moment == battle.played() || moment < battle.earliest_turn() {
                    continue;
                }
                let is_clicked = response.on_hover_cursor(CursorIcon::PointingHand).clicked();
                if is_clicked {
                    self.chosen = Some(index).filter(|_| self.chosen != Some(index));
                }
                if self.chosen == Some(index) {
                    let button = ui.button(if moment < battle.played() {
                        tr!(battle_log::go_back)
                    } else {
                        tr!(battle_log::go_on)
                    });
                    if is_clicked {
                        button.scroll_to_me(None::<Align>);
                    }
                    clicked = button.clicked().then_some(moment);
                }
            }
            if (changed || resized)
                && let Some(present) = present
            {
                ui.scroll_to_rect(present, None);
            }
        });
        clicked
    }
}

/// Shows the line that opens or folds the Borg's hits, and says whether it was clicked.
fn fold(ui: &mut Ui, text: RichText, is_open: bool) -> bool {
    let row = ui.horizontal_top(|ui| {
        (if is_open { Icon::Down } else { Icon::Next }).show(ui, palette(ui).weak);
        ui.add(Label::new(text).wrap().sense(Sense::click())).on_hover_cursor(CursorIcon::PointingHand).clicked()
    });
    let icon = row.response.rect.with_max_x(row.response.rect.left() + 16.0);
    let icon = ui.interact(icon, row.response.id.with("icon"), Sense::CLICK);
    let name = if is_open { tr!(battle_log::fold_hits) } else { tr!(battle_log::list_hits) };
    icon.widget_info(|| WidgetInfo::labeled(Role::Button, true, name));
    row.inner || icon.clicked()
}

fn styled(ui: &Ui, text: &str, kind: Kind, undone: bool) -> RichText {
    let colours = palette(ui);
    let text = RichText::new(text);
    let (text, colour) = match kind {
        Kind::Round | Kind::Result => (text, colours.accent),
        Kind::Hero => (text.small(), colours.text),
        Kind::Borg => (text.small(), colours.bad),
        Kind::Summary | Kind::Standing => (text.small(), colours.weak),
    };
    if undone { text.italics().color(colours.weak) } else { text.color(colour) }
}
