//! The replay of the player's best game, in the place of the board that it was played on. It changes no game.

use eframe::egui::{Align2, Id, Key, Role, Sense, Ui, WidgetInfo};

use super::live_board::{LiveBoard, Marks, Showing};
use crate::peg::PegSolitaire;
use crate::session::Speed;
use crate::ui::board::{BoardSpec, marble_colour};
use crate::ui::context::PanelContext;
use crate::ui::widgets;
use crate::words::tr;

pub struct BestReplay {
    game: PegSolitaire,
    live: LiveBoard,
    last_step_at: f64,
}

impl BestReplay {
    pub fn new(mut game: PegSolitaire, now: f64) -> Self {
        game.go_to(0);
        Self { game, live: LiveBoard::default(), last_step_at: now }
    }

    /// Fills `ui` with the replay, and returns whether it goes on. A click on it and Esc end it early.
    pub fn show(&mut self, ui: &mut Ui, seat: usize, cx: &mut PanelContext) -> bool {
        let played = self.game.moves().len();
        let jumps = self.game.all_moves().len();
        // The final position stays for a moment.
        if cx.step_is_due(self.last_step_at, if played == jumps { Speed::Slow } else { Speed::Steady }) {
            if played == jumps {
                return false;
            }
            self.game.go_to(played + 1);
            self.live.show_played(&self.game, 1, cx.now());
            self.last_step_at = cx.now();
        }
        let rect = ui.max_rect();
        let position = self.game.position();
        let moves = self.game.moves();
        let spec = BoardSpec {
            position,
            name: tr!(peg_table::best_board_name),
            whole_frame: false,
            claims_keys: false,
            in_hand: None,
        };
        let version = Id::unique(("best game", moves.len()));
        let showing = Showing { colour: marble_colour(ui.ctx(), seat), version, moves, marks: Marks::default() };
        self.live.show(ui, rect, &spec, &showing, cx);
        widgets::tag(
            ui,
            rect.right_top(),
            Align2::RIGHT_TOP,
            &tr!(peg_table::replay_progress, played = moves.len(), jumps),
        );
        // This lies over the board, so that no click or drag reaches a peg.
        let cover = ui.interact(rect, ui.scope_id().with("best game"), Sense::click_and_drag());
        cover.widget_info(|| WidgetInfo::labeled(Role::Button, true, tr!(peg_table::stop_replay)));
        let is_escaped = cx.has_keyboard() && ui.input(|input| input.key_pressed(Key::Escape));
        !cover.clicked() && !is_escaped
    }
}
