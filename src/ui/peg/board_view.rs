//! What the window keeps for one open board: the board in play, the computer's play, and the help on show.

use std::collections::VecDeque;

use eframe::egui::{Id, Ui};

use super::autoplay::PegAutoplay;
use super::live_board::{LiveBoard, Look, Marks};
use crate::analysis::{BoardAnalysis, Certainty, Interest, Pace, ReviewState, Verdict};
use crate::peg::causes::Cause;
use crate::peg::score::Par;
use crate::peg::solver::Target;
use crate::peg::{Jump, chains, library};
use crate::session::{
    Autoplay, Board, GameId, Mistake, Open, PegAction, RecordKey, Revision, Session, SessionAction, SessionEvent,
};
use crate::ui::board::{BoardSpec, marble_colour};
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

/// What a board is called by a screen reader, and the seat whose colour its marbles have.
pub struct Seating<'a> {
    pub name: &'a str,
    pub seat: usize,
}

pub struct BoardView {
    pub key: RecordKey,
    library_par: Option<Par>,
    live: LiveBoard,
    /// The player's own latest jumps, each with the number before it. Only those can be mistakes.
    own_jumps: VecDeque<(usize, Jump)>,
    is_moving: bool,
    /// Why the game is lost, as of a revision.
    cause: Option<(Revision, Option<Cause>)>,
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
            library_par: library::par_of(board.game.start()),
            live: LiveBoard::default(),
            own_jumps: VecDeque::new(),
            is_moving: false,
            cause: None,
            autoplay: PegAutoplay::Off,
            aid: Aid::Nothing,
            ending: Ending::Hidden,
            going_back: false,
            is_in_use: false,
        }
    }

    pub fn known_par(&self, session: &Session) -> Option<Par> {
        self.library_par.or(session.records.par(&self.key))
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
            thorough_par: has_focus && self.is_in_use && pace == Pace::Player,
            remembered_par: self.known_par(session),
            pace,
        }
    }

    /// Asks for the player's own change to the game, which takes it back from the computer.
    pub fn act(&mut self, board: GameId, action: PegAction, cx: &mut PanelContext) {
        (self.autoplay, self.going_back) = (PegAutoplay::Off, false);
        let is_move = matches!(action, PegAction::Play(_) | PegAction::PlayLine(_));
        self.ending = if is_move { Ending::Awaited } else { Ending::Hidden };
        self.is_moving = matches!(action, PegAction::Play(_));
        cx.hush();
        if action == PegAction::Promote {
            cx.say("This is now the main line.");
        }
        cx.act(SessionAction::Peg(board, action));
    }

    /// Hears of a change to its own board.
    pub fn follow(&mut self, event: SessionEvent, board: &Board, now: f64) {
        if std::mem::take(&mut self.is_moving)
            && let SessionEvent::Jumped { jumps, .. } = event
        {
            const MOST_OWN_JUMPS: usize = 500;
            self.own_jumps
                .extend(board.game.moves().iter().copied().enumerate().skip(board.game.moves().len() - jumps));
            self.own_jumps.drain(..self.own_jumps.len().saturating_sub(MOST_OWN_JUMPS));
        }
        match event {
            SessionEvent::Jumped { jumps, .. } => self.live.show_played(&board.game, jumps, now),
            SessionEvent::JumpUndone { jump, .. } => self.live.show_undone(jump, now),
            SessionEvent::Skipped { .. } => self.live.reset(),
            SessionEvent::GameEnded { .. } => {
                if !self.autoplay.is_replaying() {
                    self.autoplay = PegAutoplay::Off;
                }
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
        let remembered = self.known_par(cx.session);
        if let Some(par) = analysis.chains.par.filter(|&par| remembered.is_none_or(|old| old.merged(par) != old)) {
            cx.act(SessionAction::NotePar(self.key.clone(), par));
        }
        self.note_mistake(board, analysis, cx);
        if self.going_back {
            self.go_back(board, analysis, cx);
        }
    }

    /// Keeps the player's own losing move as an exercise, once.
    fn note_mistake(&mut self, board: &Board, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        const MOST_HOLES: usize = 400;
        if let (ReviewState::Done(Some(review)), Some(target)) = (analysis.review(), analysis.assessment.target)
            && review.certainty == Certainty::Proven
            && board.game.start().holes() <= MOST_HOLES
            && self.own_jumps.contains(&(review.winnable, review.played))
            && let Some(mistake) = Mistake::in_game(board, review.winnable, target)
        {
            self.own_jumps.retain(|&own| own != (review.winnable, review.played));
            cx.act(SessionAction::NoteMistake(mistake));
        }
    }

    /// A simple reason for which a game that is known to be lost cannot reach `target`.
    pub fn cause(&mut self, board: &Open<Board>, target: Target) -> Option<&Cause> {
        self.cause.take_if(|known| known.0 != board.revision());
        self.cause.get_or_insert_with(|| (board.revision(), Cause::find(board.game.position(), target))).1.as_ref()
    }

    /// The same, where the status says that it is lost.
    pub fn cause_on_show(
        &mut self,
        board: &Open<Board>,
        analysis: &BoardAnalysis,
        session: &Session,
    ) -> Option<&Cause> {
        let now = &analysis.assessment;
        let is_shown =
            session.settings.live_status && now.verdict == Verdict::Losing && self.autoplay == PegAutoplay::Off;
        self.cause(board, now.target.filter(|_| is_shown)?)
    }

    /// What the solver has to point out on the board.
    pub fn marks(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &PanelContext) -> Marks {
        let has_focus = cx.session.board_in_view().id() == board.id();
        Marks {
            hint: self.advised(board, analysis),
            verdicts: if has_focus { cx.analysis.jump_verdicts.marks.clone() } else { Vec::new() },
            blamed: self.cause_on_show(board, analysis, cx.session).map_or(Vec::new(), |cause| cause.holes().to_vec()),
            ..Marks::default()
        }
    }

    /// Fills `ui` with the board, and plays what is made on it. Says whether it was touched.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        board: &Open<Board>,
        seating: &Seating,
        marks: Marks,
        cx: &mut PanelContext,
    ) -> bool {
        let claims_keys = cx.session.board_in_view().id() == board.id() && cx.keys_are_free();
        let (position, in_hand) = (board.game.position(), self.live.in_hand());
        let spec = BoardSpec { position, name: seating.name, whole_frame: false, claims_keys, in_hand };
        let look = Look {
            colour: marble_colour(seating.seat),
            version: Id::unique(board.revision()),
            moves: board.game.moves(),
            marks,
        };
        let (touched, chain) = self.live.show(ui, ui.max_rect(), &spec, &look, cx);
        if let Some(chain) = chain {
            self.act(board.id(), PegAction::Play(chain), cx);
        }
        touched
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
