//! The grid of the rolls to come, with open dice: a row for each hero and Borg, and a column for each round.

use eframe::egui::{Align2, Color32, FontId, Painter, Rect, Role, ScrollArea, Sense, Ui, WidgetInfo, vec2};

use crate::battle::open_dice::{OpenDice, Preview};
use crate::battle::{Action, Borg, BorgKind, Class, Intent};
use crate::ui::battle::arena::borg_portrait::FATAL;
use crate::ui::battle::arena::hero_figures;
use crate::ui::battle::words::initial;
use crate::ui::style::theme::{Palette, SCENE, palette};
use crate::ui::style::typography::bold;
use crate::words::tr;

const ROW_HEIGHT: f32 = 17.0;
const NAME_WIDTH: f32 = 74.0;
const FEWEST_ROUNDS: usize = 5;
/// The width that a column must have before another round is added.
const AMPLE_WIDTH: f32 = 40.0;
const TEXT_SIZE: f32 = 11.0;
/// The opacity of what is spent or dead.
const FADED: f32 = 0.35;

/// The grid as it stands once the `previewed` action is played.
pub struct Grid<'a> {
    dice: OpenDice<'a>,
    preview: Preview,
    /// The number of columns.
    rounds: usize,
}

impl<'a> Grid<'a> {
    pub fn new(dice: OpenDice<'a>, previewed: Option<Action>, width: f32) -> Self {
        let rounds = (((width - NAME_WIDTH) / AMPLE_WIDTH) as usize).max(FEWEST_ROUNDS);
        Self { dice, preview: dice.preview(previewed), rounds }
    }

    /// Shows the grid in at most this `height`, past which it scrolls.
    pub fn show(&self, ui: &mut Ui, height: f32) {
        let state = self.dice.state();
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().id_salt("later rolls").max_height(height).auto_shrink([false, true]).show(ui, |ui| {
            self.show_heading(ui);
            for &hero in state.living_heroes() {
                self.show_hero(ui, hero);
            }
            let planned = self.dice.intents_by_round(&self.preview, self.rounds);
            let unchanged = self.dice.intents_by_round(&self.dice.preview(None), self.rounds);
            for borg in self.preview.struck.borg() {
                let rounds = if borg.health > 0 { &planned } else { &unchanged };
                let intents = rounds.iter().flatten().filter(|intent| intent.borg == borg.id);
                self.show_borg(ui, borg, &intents.copied().collect::<Vec<_>>());
            }
        });
    }

    fn round_numbers(&self) -> impl Iterator<Item = u32> {
        (self.dice.state().round()..).take(self.rounds)
    }

    fn show_heading(&self, ui: &mut Ui) {
        let row = self.row(ui, tr!(battle_column::later_rolls).to_owned(), 1.0);
        let weak = row.colours.weak;
        row.painter.text(row.name.left_center(), Align2::LEFT_CENTER, tr!(battle_column::rounds_row), font(), weak);
        for ((round, cell), index) in self.round_numbers().zip(&row.cells).zip(0..) {
            let text = if index == 0 { tr!(battle_column::present_round).to_owned() } else { round.to_string() };
            row.painter.text(cell.center(), Align2::CENTER_CENTER, text, bold(TEXT_SIZE), weak);
        }
    }

    fn show_hero(&self, ui: &mut Ui, hero: Class) {
        let Self { dice, preview, .. } = self;
        let spoken = self
            .round_numbers()
            .map(|round| tr!(battle_column::rolls_in_round, round, figures = dice.figures(hero, round)));
        let row = self.row(
            ui,
            tr!(battle_column::hero_row, hero = hero.to_string(), rounds = spoken.collect::<Vec<_>>().join("; ")),
            1.0,
        );
        let health = preview.struck.health(hero);
        row.write_name(&hero.to_string(), health, health != dice.state().health(hero));
        for (round, cell) in self.round_numbers().zip(&row.cells) {
            let special = dice.special(hero, round).map_or(String::new(), |special| format!("/{special}"));
            let is_spent = round == dice.state().round() && !preview.struck.is_ready(hero);
            let colour = row.colours.text.gamma_multiply(if is_spent { FADED } else { 1.0 });
            let text = format!("{}{special}", dice.attack(hero, round));
            row.painter.text(cell.center(), Align2::CENTER_CENTER, text, font(), colour);
        }
    }

    /// Shows a Borg as the preview leaves it. One that was dead already has no `intents`.
    fn show_borg(&self, ui: &mut Ui, borg: Borg, intents: &[Intent]) {
        let blow = |(round, intent): (u32, &Intent)| {
            tr!(
                battle_column::hit_in_round,
                round,
                victim = intent.victim.to_string(),
                damage = intent.damage.to_string()
            )
        };
        let spoken: Vec<String> = self.round_numbers().zip(intents).map(blow).collect();
        let spoken = if borg.health > 0 {
            tr!(battle_column::borg_row, borg = borg.to_string(), rounds = spoken.join("; "))
        } else {
            tr!(battle_column::dead_borg_row, borg = borg.to_string())
        };
        let row = self.row(ui, spoken, if borg.health > 0 { 1.0 } else { FADED });
        let name = match borg.kind {
            BorgKind::Drone => borg.id.to_string(),
            kind => tr!(battle_column::kind_and_number, kind = kind.to_string(), number = borg.id.number()),
        };
        row.write_name(&name, borg.health, borg.health != self.dice.state().one_borg(borg.id).health);
        for (intent, cell) in intents.iter().zip(&row.cells) {
            let is_fatal = intent.is_fatal && borg.health > 0;
            let face = Rect::from_center_size(cell.center(), vec2(cell.width().min(36.0) - 2.0, ROW_HEIGHT - 2.0));
            if is_fatal {
                row.painter.rect_filled(face, 3, FATAL);
            }
            let badge = face.with_max_x(face.left() + 13.0).shrink(1.0);
            row.painter.rect_filled(badge, 3, hero_figures::colour(intent.victim));
            row.painter.text(
                badge.center(),
                Align2::CENTER_CENTER,
                initial(intent.victim),
                bold(10.0),
                SCENE.on_accent,
            );
            let (text, font, colour) = if is_fatal {
                (format!("{}!", intent.damage), bold(TEXT_SIZE), Color32::WHITE)
            } else {
                (intent.damage.to_string(), font(), row.colours.text)
            };
            row.painter.text(badge.right_center() + vec2(2.0, 0.0), Align2::LEFT_CENTER, text, font, colour);
        }
    }

    /// Makes room for a row, which a screen reader speaks as `words`.
    fn row(&self, ui: &mut Ui, words: String, opacity: f32) -> Row {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW_HEIGHT), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &words));
        response.on_hover_text(tr!(battle_column::grid_tip));
        let colours = palette(ui);
        let (name, rest) = rect.split_left_right_at_x(rect.left() + NAME_WIDTH);
        let width = rest.width() / self.rounds as f32;
        let first = rest.with_max_x(rest.left() + width);
        let cells = (0..self.rounds).map(|index| first.translate(vec2(index as f32 * width, 0.0))).collect();
        ui.painter().rect_filled(first, 0, colours.control.gamma_multiply(0.7));
        let mut painter = ui.painter().clone();
        painter.multiply_opacity(opacity);
        Row { painter, colours, name, cells }
    }
}

struct Row {
    painter: Painter,
    colours: &'static Palette,
    name: Rect,
    cells: Vec<Rect>,
}

impl Row {
    /// Writes who the row is about, with the health that the preview leaves.
    fn write_name(&self, name: &str, health: u32, is_changed: bool) {
        let Self { painter, colours, .. } = self;
        painter.text(self.name.left_center(), Align2::LEFT_CENTER, name, font(), colours.weak);
        let colour = if is_changed { colours.accent } else { colours.text };
        painter.text(self.name.right_center() - vec2(3.0, 0.0), Align2::RIGHT_CENTER, health, bold(TEXT_SIZE), colour);
    }
}

fn font() -> FontId {
    FontId::proportional(TEXT_SIZE)
}
