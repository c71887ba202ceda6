//! The rules, read from the manual, and the list of keys.

use eframe::egui::{Context, Grid, Label, RichText, Ui, vec2};

use super::command::{Command, SHORTCUTS};
use super::theme::palette;
use super::widgets::{self, dialog, title};
use crate::session::Tab;

const MANUAL: &str = include_str!("../../docs/rules.md");

const GAME_KEYS: [(&str, &str); 9] = [
    ("Tab, Enter", "Reach and press any control"),
    ("Esc", "Close a dialog, or leave a control"),
    ("a to g, Enter", "Coop: name the good chickens, and raid"),
    ("1, 2, 3", "Battle: choose the hero"),
    ("X", "Battle: attack or special"),
    ("Arrows, Enter", "Battle: choose the Borg, and act"),
    ("Arrows", "Pegs: move the cursor"),
    ("Enter or Space", "Pegs: lift a peg, and put it down"),
    ("+, -, wheel, drag", "Pegs: zoom and pan a large board"),
];

#[derive(Clone, Copy, Default)]
pub enum Help {
    #[default]
    Closed,
    Keys,
    Rules(Tab),
}

impl Help {
    pub fn show(&mut self, ctx: &Context) {
        let open = match self {
            Self::Closed => None,
            Self::Keys => dialog(ctx, "Keys", vec2(780.0, 640.0), keys),
            Self::Rules(tab) => dialog(ctx, "The rules", vec2(700.0, 640.0), |ui| rules(ui, tab)),
        };
        if open.is_none() {
            *self = Self::Closed;
        }
    }
}

fn keys(ui: &mut Ui) {
    let mut commands: Vec<Command> = SHORTCUTS.iter().map(|entry| entry.0).collect();
    commands.dedup();
    let table = |ui: &mut Ui, name: &str, rows: Vec<(String, String)>| {
        Grid::new(name).min_row_height(18.0).spacing(vec2(14.0, 4.0)).show(ui, |ui| {
            for (keys, effect) in rows {
                ui.colored_label(palette(ui).accent, keys);
                ui.label(effect);
                ui.end_row();
            }
        });
    };
    let rows = |ui: &Ui, commands: &[Command]| -> Vec<(String, String)> {
        commands.iter().map(|command| (command.shortcut(ui.ctx()).unwrap_or_default(), effect(*command))).collect()
    };
    let (general, playing) =
        commands.split_at(commands.iter().position(|&command| command == Command::Step).unwrap_or(0));
    ui.horizontal_top(|ui| {
        ui.vertical(|ui| table(ui, "general", rows(ui, general)));
        ui.add_space(24.0);
        let in_games = GAME_KEYS.map(|(keys, effect)| (keys.to_owned(), effect.to_owned()));
        ui.vertical(|ui| table(ui, "playing", in_games.into_iter().chain(rows(ui, playing)).collect()));
    });
}

fn effect(command: Command) -> String {
    use Command as C;
    let games = match command {
        C::Step | C::Play | C::Hint => "Battle and Pegs: ",
        C::Round => "Battle: ",
        C::StepAll | C::PlayAll | C::Enlarge | C::NextBoard | C::PreviousBoard | C::AddBoard | C::CloseBoard => {
            "Pegs: "
        }
        _ => "",
    };
    format!("{games}{}", command.label())
}

/// Shows one chapter. The manual keeps to headings, paragraphs, lists and tables.
fn rules(ui: &mut Ui, tab: &mut Tab) {
    let chapters: Vec<&str> = MANUAL.split("\n## ").skip(1).collect();
    let heading =
        |tab: Tab| chapters.get(tab as usize).and_then(|text| text.lines().next()).unwrap_or_default().to_owned();
    widgets::segments(ui, tab, &[Tab::Coop, Tab::Battle, Tab::Pegs], heading);
    let chapter = chapters.get(*tab as usize).unwrap_or(&"").replace('\r', "").replace(['`', '*'], "");
    let width = ui.available_width().min(ui.clip_rect().width()) - 16.0;
    ui.set_max_width(width);
    let unwrapped = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
    for (index, block) in chapter.split("\n\n").enumerate().skip(1) {
        ui.add_space(4.0);
        if let Some(heading) = block.strip_prefix("### ") {
            title(ui, heading);
        } else if let Some(list) = block.strip_prefix("- ") {
            for item in list.split("\n- ") {
                ui.horizontal_top(|ui| {
                    ui.label("•");
                    ui.add(Label::new(unwrapped(item)).wrap());
                });
            }
        } else if block.starts_with('|') {
            Grid::new(index).striped(true).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
                for (row, line) in block.lines().filter(|line| !line.starts_with("|-")).enumerate() {
                    let colour = if row == 0 { palette(ui).accent } else { palette(ui).text };
                    line.trim_matches('|')
                        .split('|')
                        .for_each(|cell| _ = ui.label(RichText::new(cell.trim()).color(colour)));
                    ui.end_row();
                }
            });
        } else {
            ui.add(Label::new(unwrapped(block)).wrap());
        }
    }
}
