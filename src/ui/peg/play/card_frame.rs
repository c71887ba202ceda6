//! What the cards over a finished game and a finished lesson share: their place, their closing, and Enter.

use eframe::egui::{Key, Rect, Ui, Vec2};

use super::board_view::{BoardView, Ending};
use crate::session::Board;
use crate::ui::changed::Changed;
use crate::ui::context::PanelContext;
use crate::ui::widgets::{ending_card, focus_once, place_card, primary};

/// The seconds before the gold button takes the keyboard. Enter also moves a peg, and one press too many must not skip
/// the result.
const ENTER_DELAY: f64 = 0.3;

/// A card's place on screen, which stays fixed until the game or the room's size changes.
pub struct CardFrame {
    /// The time at which the game ended and the room's rectangle, as they were when the card was placed.
    placed_for: Changed<(f64, Rect)>,
    rect: Rect,
    since: f64,
    has_taken_focus: bool,
}

/// The card's one gold button, which Enter presses.
pub struct GoldButton<'a> {
    is_due: bool,
    has_taken_focus: &'a mut bool,
}

impl GoldButton<'_> {
    /// Shows the button, and returns whether it was pressed.
    pub fn show(self, ui: &mut Ui, label: &str) -> bool {
        let button = primary(ui, label, true);
        if self.is_due {
            focus_once(&button, self.has_taken_focus);
        }
        button.clicked()
    }
}

impl Default for CardFrame {
    fn default() -> Self {
        Self { placed_for: Changed::default(), rect: Rect::ZERO, since: f64::MIN, has_taken_focus: false }
    }
}

impl CardFrame {
    /// Finds a place in `room`, near `game` and clear of the pegs of `board`, if a card is due. Returns the time at which the game ended.
    pub fn place(
        &mut self,
        ui: &Ui,
        size: Vec2,
        [room, game]: [Rect; 2],
        board: &Board,
        view: &BoardView,
    ) -> Option<f64> {
        let Ending::Shown { since, .. } = view.ending else { return None };
        if self.placed_for.check((since, room)) {
            self.rect = place_card(ui, size, room, game, &view.places_of_pegs(board));
        }
        if since != self.since {
            self.since = since;
            self.has_taken_focus = false;
        }
        Some(since)
    }

    /// Shows the card at its place. Its cross and Esc close it.
    pub fn show(
        &mut self,
        ui: &Ui,
        headline: &str,
        is_flawless: bool,
        view: &mut BoardView,
        cx: &mut PanelContext,
        contents: impl FnOnce(&mut Ui, GoldButton, &mut BoardView, &mut PanelContext),
    ) {
        let wait = self.since + ENTER_DELAY - cx.now();
        if wait > 0.0 {
            ui.ctx().request_repaint_after_secs(wait as f32);
        }
        let gold_button =
            GoldButton { is_due: wait <= 0.0 && cx.has_keyboard(), has_taken_focus: &mut self.has_taken_focus };
        let is_closed = ending_card(ui, self.rect, headline, is_flawless, |ui| contents(ui, gold_button, view, cx));
        if is_closed || (cx.has_keyboard() && ui.input(|input| input.key_pressed(Key::Escape))) {
            view.ending = Ending::Hidden;
        }
    }
}
