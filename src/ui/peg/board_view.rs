//! What the window keeps for one open board: the board in play, the computer's play, and the help on show.

use super::autoplay::PegAutoplay;
use super::live_board::LiveBoard;
use crate::analysis::{BoardAnalysis, Interest, Pace, ReviewState};
use crate::peg::{Jump, chains};
use crate::session::{Autoplay, Board, GameId, Open, PegAction, RecordKey, Session, SessionAction, SessionEvent};
use crate::ui::commands::PegCommand;
use crate::ui::context::PanelContext;

/// What the player has asked to be shown.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Aid {
    #[default]
    Nothing,
    /// Until the next move. Once it is known it stays, even if a shorter line turns up.
    Hint(Option<Jump>),
    Shortest,
}

/// The card that an ending brings up.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Ending {
    #[default]
    Hidden,
    /// The player has just moved, and will get the card if that ends the game.
    Awaited,
    Shown {
        since: f64,
        is_record: bool,
    },
}

pub struct BoardView {
    pub key: RecordKey,
    pub live: LiveBoard,
    pub autoplay: PegAutoplay,
    pub aid: Aid,
    pub ending: Ending,
    /// Whether the way back to the last winnable position is being found.
    pub going_back: bool,
    /// Whether the player has turned to this board. Nobody's first screen should keep a core busy.
    pub is_in_use: bool,
}

impl BoardView {
    /// It reads the whole board.
    pub fn new(board: &Board) -> Self {
        Self {
            key: RecordKey::of(board.game.start()),
            live: LiveBoard::default(),
            autoplay: PegAutoplay::Off,
            aid: Aid::Nothing,
            ending: Ending::Hidden,
            going_back: false,
            is_in_use: false,
        }
    }

    /// What the analysis needs to know of this view.
    pub fn interest(&self, board: &Board, has_focus: bool, session: &Session) -> Interest {
        // On a larger board a review is too slow to run unasked.
        const MOST_HOLES_TO_MARK: usize = 400;
        let (settings, game) = (&session.settings, &board.game);
        let pace = self.autoplay.pace(settings);
        let marks_loss = settings.live_status && pace == Pace::Player && game.start().holes() <= MOST_HOLES_TO_MARK;
        Interest {
            status: settings.live_status,
            line: (self.autoplay.chooses_moves() && settings.peg_play == Autoplay::Best) || self.aid != Aid::Nothing,
            coach: settings.coach && has_focus,
            review: self.going_back || (has_focus && (game.is_over() || marks_loss)),
            shortest: has_focus && self.aid == Aid::Shortest,
            waste: has_focus,
            thorough_par: has_focus && self.is_in_use,
            remembered_par: session.records.par(&self.key),
            pace,
        }
    }

    /// Asks for the player's own change to the game, which takes it back from the computer.
    pub fn act(&mut self, board: GameId, action: PegAction, cx: &mut PanelContext) {
        (self.autoplay, self.going_back) = (PegAutoplay::Off, false);
        let is_move = matches!(action, PegAction::Play(_) | PegAction::PlayLine(_));
        self.ending = if is_move { Ending::Awaited } else { Ending::Hidden };
        cx.hush();
        cx.act(SessionAction::Peg(board, action));
    }

    /// Hears of a change to its own board.
    pub fn follow(&mut self, event: SessionEvent, board: &Board, now: f64) {
        match event {
            SessionEvent::Jumped { jumps, .. } => self.live.show_played(&board.game, jumps, now),
            SessionEvent::JumpUndone { jump, .. } => self.live.show_undone(jump, now),
            SessionEvent::Skipped { .. } => self.live.reset(),
            SessionEvent::GameEnded { .. } => {
                self.autoplay = PegAutoplay::Off;
                if self.ending == Ending::Awaited {
                    self.ending = Ending::Shown { since: now, is_record: false };
                }
            }
            SessionEvent::RecordBeaten { .. } => {
                if let Ending::Shown { is_record, .. } = &mut self.ending {
                    *is_record = true;
                }
            }
            _ => {}
        }
        if !board.game.is_over() {
            self.ending = Ending::Hidden;
        }
        if matches!(self.aid, Aid::Hint(_)) {
            self.aid = Aid::Nothing;
        }
        self.is_in_use = true;
    }

    /// The jump of a hint, or the next chain of the shortest line.
    pub fn advised(&self, board: &Board, analysis: &BoardAnalysis) -> Vec<Jump> {
        match self.aid {
            Aid::Nothing => Vec::new(),
            Aid::Hint(jump) => jump.into_iter().collect(),
            Aid::Shortest => {
                analysis.line(&board.game).and_then(|line| chains(line).next()).unwrap_or_default().to_vec()
            }
        }
    }

    /// Takes in what the solver has found.
    pub fn update(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        if self.aid == Aid::Hint(None) {
            self.aid = Aid::Hint(analysis.line(&board.game).and_then(|line| line.first().copied()));
        }
        let remembered = cx.session.records.par(&self.key);
        if let Some(par) = analysis.chains.par.filter(|&par| remembered.is_none_or(|old| old.merged(par) != old)) {
            cx.act(SessionAction::NotePar(self.key.clone(), par));
        }
        if self.going_back {
            self.go_back(board, analysis, cx);
        }
    }

    /// Goes back to the last winnable position, once that has been found.
    fn go_back(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &mut PanelContext) {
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

    /// Goes back to where a chain was wasted, and shows the shorter way.
    pub fn show_shorter_way(&mut self, board: GameId, after: usize, cx: &mut PanelContext) {
        self.act(board, PegAction::GoTo(after), cx);
        cx.act(SessionAction::Peg(board, PegAction::NoteHelp));
        self.aid = Aid::Shortest;
    }
}
