//! The card that comes up over the table when the player ends a game.

use eframe::egui::{Align, Align2, Area, Frame, Id, Key, Label, Layout, Order, Rect, Sense, Ui, Vec2, vec2};

use super::board_view::{BoardView, Ending};
use super::stars::Stars;
use super::status;
use crate::analysis::{BoardAnalysis, Verdict};
use crate::peg::score::{Score, Star};
use crate::session::{Board, Place, SessionAction};
use crate::text::{counted, grouped};
use crate::ui::changed::Changed;
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;
use crate::ui::icons::Icon;
use crate::ui::sketch::{Sketch, ease};
use crate::ui::theme::{self, palette};
use crate::ui::typography::TextSize;
use crate::ui::widgets::{self, announce, icon_button, primary, slot};

const SIZE: Vec2 = vec2(300.0, 232.0);
const MARGIN: i8 = 12;

pub struct ResultCard {
    /// When the game on show ended, and the room that the table had.
    placed_for: Changed<(f64, Rect)>,
    rect: Rect,
}

impl Default for ResultCard {
    fn default() -> Self {
        Self { placed_for: Changed::default(), rect: Rect::ZERO }
    }
}

/// As near to the middle of the board as it can be without lying under the pointer.
fn place(ui: &Ui, table: Rect, board: Rect) -> Rect {
    const STEPS: u8 = 12;
    let pointer = ui.input(|input| input.pointer.latest_pos());
    let free = (table.size() - SIZE).max(Vec2::ZERO) / f32::from(STEPS);
    let places = (0..=STEPS)
        .flat_map(|x| (0..=STEPS).map(move |y| Rect::from_min_size(table.min + free * vec2(x.into(), y.into()), SIZE)));
    let cost = |rect: &Rect| {
        (pointer.is_some_and(|at| rect.expand(16.0).contains(at)), rect.center().distance(board.center()) as u32)
    };
    places.min_by_key(cost).unwrap_or(table)
}

impl ResultCard {
    /// For the focused board, whose card is at `card`.
    pub fn show(
        &mut self,
        ui: &Ui,
        table: Rect,
        card: Option<Rect>,
        view: &mut BoardView,
        analysis: &BoardAnalysis,
        cx: &mut PanelContext,
    ) {
        let Ending::Shown { since, is_record } = view.ending else { return };
        let board = cx.session.board_in_view();
        if self.placed_for.check((since, table)) {
            self.rect = place(ui, table, card.unwrap_or(table));
        }
        if cx.has_keyboard() && ui.input(|input| input.key_pressed(Key::Escape)) {
            view.ending = Ending::Hidden;
        }
        let stars = Stars::of(board, analysis);
        let is_flawless = stars.is_full() && !stars.helped;
        let edge = if is_flawless { (2.5, palette(ui).accent) } else { (1.0, palette(ui).weak) };
        let frame = Frame::popup(ui.style()).inner_margin(MARGIN).corner_radius(theme::CARD_RADIUS).stroke(edge);
        Area::new(Id::unique("peg result")).order(Order::Middle).fixed_pos(self.rect.min).show(ui.ctx(), |ui| {
            frame.show(ui, |ui| {
                ui.set_width(SIZE.x - 2.0 * f32::from(MARGIN));
                ui.spacing_mut().item_spacing.y = 2.0;
                let headline = TextSize::Display.text(headline(board, analysis, &stars)).color(palette(ui).accent);
                let close = |ui: &mut Ui| icon_button(ui, Icon::Cross, "Close the result", true).clicked();
                if widgets::row_ends(ui, |ui| announce(ui, Label::new(headline).truncate()), close) {
                    view.ending = Ending::Hidden;
                }
                show_stars(ui, board, analysis, &stars, cx.phase(since, 0.9));
                slot(ui, 58.0, "words", |ui| {
                    ui.with_layout(Layout::top_down(Align::Center), |ui| {
                        ui.label(detail(board, analysis));
                        let best = if is_record && !board.assisted { "A new best" } else { "Your best" };
                        widgets::weak(ui, format!("{best}: {}.", cx.session.records.get(&view.key)));
                    });
                });
                ui.horizontal(|ui| Self::buttons(ui, view, analysis, cx));
            });
        });
    }

    fn buttons(ui: &mut Ui, view: &mut BoardView, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        let board = cx.session.board_in_view();
        let is_lost = analysis.assessment.verdict == Verdict::Losing;
        match board.puzzle().and_then(|puzzle| puzzle.neighbour(1)).filter(|_| !is_lost) {
            Some(puzzle) => {
                if primary(ui, "Next puzzle", true).clicked() {
                    cx.act(SessionAction::open_board(Board::of_library(puzzle), Place::Puzzle));
                }
            }
            None => cx.pressed(primary(ui, "Play again", true).clicked().then_some(PegCommand::Restart)),
        }
        if is_lost {
            cx.pressed(widgets::button_as(ui, PegCommand::BackToWinnable, None, "Show my mistake", true));
        } else if ui
            .button("Review the game")
            .on_hover_text("The move list marks the chains that were wasted")
            .clicked()
        {
            view.ending = Ending::Hidden;
        }
    }
}

fn headline(board: &Board, analysis: &BoardAnalysis, stars: &Stars) -> String {
    match analysis.assessment.verdict {
        Verdict::Winning(_) if board.assisted => "Won, with help".to_owned(),
        Verdict::Winning(_) if stars.is_full() => "Flawless!".to_owned(),
        Verdict::Winning(_) if board.game.start().goal().is_some() && board.game.is_perfect() => {
            "Won, in the goal".to_owned()
        }
        Verdict::Winning(_) => "Won".to_owned(),
        Verdict::Losing | Verdict::Unknown => format!("{} left", counted(board.game.pegs(), "peg")),
    }
}

fn detail(board: &Board, analysis: &BoardAnalysis) -> String {
    let score = Score::of(&board.game);
    let chains = counted(score.chains, "chain");
    match analysis.chains.par.filter(|_| score.in_goal || !board.game.start().has_pattern()) {
        Some(par) if score <= par.score && par.is_proven() => format!("{chains}. Nobody can do it in fewer."),
        Some(par) if score <= par.score => format!("{chains}. No shorter way is known."),
        Some(par) if score.finish() == par.score.finish() => {
            let at_least = if par.is_proven() { "" } else { "at least " };
            format!("{chains}, {at_least}{} more than it takes.", grouped(score.chains - par.score.chains))
        }
        _ => status::aim(board, &analysis.assessment),
    }
}

/// Each with what it is for. They appear one by one as `phase` goes from 0 to 1.
fn show_stars(ui: &mut Ui, board: &Board, analysis: &BoardAnalysis, stars: &Stars, phase: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 80.0), Sense::hover());
    response.accessible_name(stars.words());
    let (par, count) = (analysis.chains.par, stars.all.len() as f32);
    for (index, &(star, earned)) in stars.all.iter().enumerate() {
        let at = rect.left_top() + vec2(rect.width() * (index as f32 + 0.5) / count, 30.0);
        let grown = ease((phase * count - index as f32).clamp(0.0, 1.0));
        if stars.is_full() && !stars.helped {
            Sketch::new(ui.painter(), at, 110.0 * grown).glow(
                [50., 50.],
                [50., 42.],
                palette(ui).accent.gamma_multiply(0.6),
            );
        }
        stars.paint_one(ui, ui.painter(), at, 50.0, false);
        if earned && grown > 0.0 {
            stars.paint_one(ui, ui.painter(), at, 50.0 * grown, true);
        }
        let caption = match star {
            Star::Par => counted(par.map_or(1, |par| par.score.pegs), "peg"),
            Star::Goal => board.game.start().goal().map_or("The pattern".to_owned(), |goal| format!("In {goal}")),
            Star::Chains => par.map_or("Fewest chains".to_owned(), |par| counted(par.score.chains, "chain")),
        };
        let colour = if earned { palette(ui).text } else { palette(ui).weak };
        ui.painter().text(at + vec2(0.0, 38.0), Align2::CENTER_CENTER, caption, TextSize::Small.font(), colour);
    }
}
