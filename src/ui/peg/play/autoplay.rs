//! The computer's play on one board.

use crate::Random;
use crate::analysis::peg::{BoardAnalysis, Pace};
use crate::session::{Autoplay, Board, Open, PegAction, SessionAction, Settings, Speed};
use crate::ui::context::PanelContext;

/// The most jumps of instant play in one frame, on all boards together. They take about 2 ms.
pub const JUMPS_PER_FRAME: usize = 2400;

/// What the computer has been asked to play.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum PegAutoplay {
    #[default]
    Off,
    /// The computer has this many single jumps still to play.
    Steps(usize),
    /// The computer plays until the game is over.
    ToTheEnd { last_step_at: f64 },
    /// The computer replays the moves of the line in effect. This does not count as help.
    Replay {
        last_step_at: f64,
        /// The number of jumps in the game at which the replay stops.
        until: usize,
        speed: Speed,
    },
}

impl PegAutoplay {
    pub fn is_playing(self) -> bool {
        matches!(self, Self::ToTheEnd { .. })
    }

    pub fn is_replaying(self) -> bool {
        matches!(self, Self::Replay { .. })
    }

    /// Whether the computer picks the moves itself, as it does not in a replay.
    pub fn chooses_moves(self) -> bool {
        matches!(self, Self::Steps(_) | Self::ToTheEnd { .. })
    }

    pub fn set_playing(&mut self, playing: bool) {
        *self = if playing { Self::ToTheEnd { last_step_at: f64::MIN } } else { Self::Off };
    }

    pub fn add_step(&mut self) {
        *self = Self::Steps(if let Self::Steps(steps) = *self { steps + 1 } else { 1 });
    }

    /// How fast the board is changing, as the analysis needs to know.
    pub fn pace(self, settings: &Settings) -> Pace {
        match self {
            Self::Off | Self::Steps(_) => Pace::Player,
            Self::ToTheEnd { .. } if settings.peg_speed == Speed::Instant => Pace::Instant,
            Self::ToTheEnd { .. } | Self::Replay { .. } => Pace::Steady,
        }
    }

    /// Asks for the jumps that are due, which in instant play are up to `most`. Best play waits for the solver's line.
    pub fn advance(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, most: usize, cx: &mut PanelContext) {
        let settings = cx.session.settings();
        let steps = match *self {
            Self::Off => return,
            Self::Replay { last_step_at, until, speed } => return self.replay(last_step_at, until, speed, board, cx),
            _ if board.game.is_over() => return self.set_playing(false),
            _ if analysis.chains.is_seeking_par() => return,
            Self::Steps(steps) => steps,
            // The solver's answer wakes the window, so no repaint is requested meanwhile.
            _ if settings.peg_play == Autoplay::Best
                && analysis.line(&board.game).is_none()
                && analysis.job().is_some() =>
            {
                return;
            }
            Self::ToTheEnd { last_step_at } if !cx.step_is_due(last_step_at, settings.peg_speed) => return,
            Self::ToTheEnd { .. } if settings.peg_speed == Speed::Instant => most,
            Self::ToTheEnd { .. } => 1,
        };
        let action = match (settings.peg_play, analysis.line(&board.game)) {
            (Autoplay::Plain, _) => PegAction::PlayRandom { seed: Random::fresh_seed(), most: steps },
            (Autoplay::Best, Some(line)) => PegAction::PlayLine(line.iter().copied().take(steps).collect()),
            // Only a search that has failed ends without a line, and that is reported as a fault.
            (Autoplay::Best, None) if analysis.has_given_up(&board.game) => return self.set_playing(false),
            (Autoplay::Best, None) => return,
        };
        cx.act(SessionAction::Peg(board.id(), action));
        *self = if self.is_playing() { Self::ToTheEnd { last_step_at: cx.now() } } else { Self::Off };
    }

    fn replay(&mut self, last_step_at: f64, until: usize, speed: Speed, board: &Open<Board>, cx: &mut PanelContext) {
        if board.game.moves().len() >= until.min(board.game.all_moves().len()) {
            *self = Self::Off;
        } else if cx.step_is_due(last_step_at, speed) {
            cx.act(SessionAction::Peg(board.id(), PegAction::Redo));
            *self = Self::Replay { last_step_at: cx.now(), until, speed };
        }
    }
}
