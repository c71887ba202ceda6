//! What the window keeps for one open board: the peg in hand, the computer's play, and the help on show.

use super::autoplay::PegAutoplay;
use super::drag::Drag;
use crate::analysis::{BoardAnalysis, Interest, ReviewState};
use crate::peg::Jump;
use crate::session::{Autoplay, Board, GameId, Open, PegAction, SessionAction, Settings};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;

/// What the player has asked to be shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Aid {
    #[default]
    Nothing,
    /// Until the next move.
    Hint,
    Solution,
}

#[derive(Default)]
pub struct BoardView {
    pub drag: Drag,
    pub autoplay: PegAutoplay,
    pub aid: Aid,
    /// Whether the way back to the last winnable position is being found.
    pub going_back: bool,
}

impl BoardView {
    /// What the analysis needs to know of this view.
    pub fn interest(&self, board: &Board, has_focus: bool, settings: &Settings) -> Interest {
        let plays_best = self.autoplay != PegAutoplay::Off && settings.peg_play == Autoplay::Best;
        Interest {
            status: settings.live_status,
            line: plays_best || self.aid != Aid::Nothing,
            coach: settings.coach && has_focus,
            review: self.going_back || (has_focus && board.game.is_over()),
            pace: self.autoplay.pace(settings),
        }
    }

    /// Asks for the player's own change to the game, which takes it back from the computer.
    pub fn act(&mut self, board: GameId, action: PegAction, cx: &mut PanelContext) {
        (self.autoplay, self.going_back) = (PegAutoplay::Off, false);
        cx.hush();
        cx.act(SessionAction::Peg(board, action));
    }

    /// After any change of the position.
    pub fn drop_hint(&mut self) {
        if self.aid == Aid::Hint {
            self.aid = Aid::Nothing;
        }
    }

    pub fn hint(&self, board: &Board, analysis: &BoardAnalysis) -> Option<Jump> {
        analysis.line(&board.game)?.first().copied().filter(|_| self.aid != Aid::Nothing)
    }

    /// Goes back to the last winnable position, once that has been found.
    pub fn go_back(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        if !self.going_back {
            return;
        }
        match analysis.review() {
            ReviewState::Running(_) => {}
            ReviewState::NotAsked => self.going_back = false,
            ReviewState::Done(Some(review)) => {
                self.act(board.id(), PegAction::GoTo(review.winnable), cx);
                cx.act(SessionAction::Peg(board.id(), PegAction::NoteHelp));
                if board.game.is_over() {
                    // The review at the end of a game offers to show the better move.
                    cx.act(SessionAction::Focus(board.id()));
                    cx.command(PegCommand::Hint);
                }
            }
            ReviewState::Done(None) => {
                self.going_back = false;
                cx.say("No earlier position is known to be winnable.");
            }
        }
    }
}
