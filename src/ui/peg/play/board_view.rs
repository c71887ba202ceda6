//! What the window keeps for one open board: the board in play, the computer's play, and the help on show.

use eframe::egui::{Id, Rect, Ui};

use super::autoplay::PegAutoplay;
use super::best_replay::BestReplay;
use super::live_board::{LiveBoard, Marks, Showing};
use crate::analysis::peg::{BoardAnalysis, Interest, LongerSearch, Pace, ReviewState};
use crate::peg::puzzles::hint::{BoardPart, HintStep};
use crate::peg::puzzles::task::TaskState;
use crate::peg::solver::Verdict;
use crate::peg::{Jump, PegSolitaire, chains};
use crate::platform::sound::Sound;
use crate::session::{
    Advice, Autoplay, Board, GameId, Open, Page, PegAction, RecordKey, Revision, Session, SessionAction, SessionEvent,
};
use crate::ui::board::{BoardSpec, marble_colour};
use crate::ui::context::PanelContext;
use crate::ui::peg::status;
use crate::words::tr;

/// The help that the player has asked to see on a board.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Aid {
    #[default]
    Nothing,
    /// A hint, shown until the next move. Once its jump is known it stays, even if a shorter line turns up.
    Hint(HintStep, Option<Jump>),
    /// The shortest line from the present position.
    Shortest,
}

/// The state of the result card, which comes up when the player ends a game.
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

/// The spoken name and the marble colour of a puzzle's board.
pub fn puzzle_seat() -> Seating<'static> {
    Seating { name: tr!(peg_table::puzzle_board_name), seat: 3 }
}

/// The window's own state for one open board. None of it is saved.
pub struct BoardView {
    /// The key under which the best games from this board's start are recorded.
    pub key: RecordKey,
    live: LiveBoard,
    /// The player's best game, while it is shown in the board's place.
    best: Option<BestReplay>,
    pub autoplay: PegAutoplay,
    pub aid: Aid,
    pub ending: Ending,
    /// Whether the way back to the last winnable position is being found.
    pub going_back: bool,
    /// The revision of the board for which the player has pressed Think longer, until that search ends.
    pub thinking_longer: Option<Revision>,
    /// Whether the player has used this board. Long searches wait for that, so an untouched window keeps no core busy.
    pub is_in_use: bool,
    /// Whether the player's last move has yet to get the sound of its outcome.
    is_outcome_unheard: bool,
}

impl BoardView {
    /// Makes the view of `board`. This reads every hole, so it is too slow to call in each frame.
    pub fn new(board: &Board) -> Self {
        Self {
            key: RecordKey::of(board.game.start()),
            live: LiveBoard::default(),
            best: None,
            autoplay: PegAutoplay::Off,
            aid: Aid::Nothing,
            ending: Ending::Hidden,
            going_back: false,
            thinking_longer: None,
            is_in_use: false,
            is_outcome_unheard: false,
        }
    }

    pub fn put_peg_down(&mut self) {
        self.live.put_peg_down();
    }

    pub fn is_showing_best(&self) -> bool {
        self.best.is_some()
    }

    /// Starts the replay of the player's best game, or stops it.
    pub fn toggle_best(&mut self, best: PegSolitaire, cx: &PanelContext) {
        self.best = self.best.is_none().then(|| BestReplay::new(best, cx.now()));
        self.autoplay = PegAutoplay::Off;
        self.ending = Ending::Hidden;
        cx.egui.request_repaint();
    }

    /// Where the pegs of `board` were last drawn.
    pub fn places_of_pegs(&self, board: &Board) -> Vec<Rect> {
        self.live.places_of_pegs(board.game.position())
    }

    /// Which parts of the solver's work this view shows.
    pub fn interest(&self, board: &Open<Board>, session: &Session) -> Interest {
        // On a larger board a review is too slow to run unasked.
        const MOST_HOLES_TO_MARK: usize = 400;
        let settings = session.settings();
        let game = &board.game;
        let remembered_par = session.records().par(&self.key, game.start());
        if session.is_judged(board) {
            return Interest { task: true, remembered_par, ..Interest::default() };
        }
        let has_focus = session.is_in_view(board.id());
        let pace = self.autoplay.pace(settings);
        let status = session.shows_status(board);
        let marks_loss = status && pace == Pace::Player && game.start().holes() <= MOST_HOLES_TO_MARK;
        let computer_plays = self.autoplay.chooses_moves() && settings.peg_play == Autoplay::Best;
        Interest {
            status,
            longer_search: self.thinking_longer == Some(board.revision()),
            line: computer_plays || self.aid != Aid::Nothing,
            computer_plays,
            coach: session.coached_board().is_some_and(|coached| coached.id() == board.id()),
            review: self.going_back || (has_focus && (game.is_over() || marks_loss)),
            cause: status && self.autoplay == PegAutoplay::Off,
            task: false,
            shortest: has_focus && self.aid == Aid::Shortest,
            waste: has_focus && settings.analysis,
            thorough_par: has_focus && (self.is_in_use || session.page() == Page::Puzzle) && pace == Pace::Player,
            remembered_par,
            pace,
        }
    }

    /// Asks for a change that the player has made to the game, and stops the computer's play.
    pub fn act(&mut self, board: GameId, action: PegAction, cx: &mut PanelContext) {
        self.autoplay = PegAutoplay::Off;
        self.going_back = false;
        self.ending = if action.makes_moves() { Ending::Awaited } else { Ending::Hidden };
        self.is_outcome_unheard = action.makes_moves();
        cx.clear_error();
        if action == PegAction::Promote {
            cx.say(tr!(peg_remarks::line_promoted));
        }
        cx.act(SessionAction::Peg(board, action));
    }

    /// Updates the view after the session has changed its board.
    pub fn follow(&mut self, event: SessionEvent, board: &Board, now: f64) {
        self.is_in_use = true;
        self.best = None;
        if matches!(self.aid, Aid::Hint(..)) && !matches!(event, SessionEvent::Advised { .. }) {
            self.aid = Aid::Nothing;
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
            // The shortest line has the hint's jump at its start, so a hint does not displace it.
            SessionEvent::Advised { advice: Advice::Hint(step), .. } if self.aid != Aid::Shortest => {
                self.aid = Aid::Hint(step, self.hint().map(|(_, jump)| jump));
            }
            SessionEvent::Advised { advice: Advice::Shortest, .. } => self.aid = Aid::Shortest,
            _ => {}
        }
        if !board.game.is_over() {
            self.ending = Ending::Hidden;
        }
    }

    /// The hint on show, once its jump is known.
    pub fn hint(&self) -> Option<(HintStep, Jump)> {
        if let Aid::Hint(step, Some(jump)) = self.aid { Some((step, jump)) } else { None }
    }

    /// The step that Hint would show now. It goes further only once the step before has been seen.
    pub fn next_hint(&self, board: &Open<Board>, session: &Session) -> HintStep {
        match self.aid {
            Aid::Hint(step, Some(_)) => step.next(),
            Aid::Hint(step, None) => step,
            Aid::Nothing | Aid::Shortest => session.first_hint(board),
        }
    }

    /// The step of the hint that is on show, if one is.
    pub fn hint_step(&self) -> Option<HintStep> {
        if let Aid::Hint(step, _) = self.aid { Some(step) } else { None }
    }

    /// The jump of a whole hint, or the next chain of the shortest line.
    pub fn advised(&self, board: &Board, analysis: &BoardAnalysis) -> Vec<Jump> {
        match self.aid {
            Aid::Nothing | Aid::Hint(HintStep::Part | HintStep::Peg, _) => Vec::new(),
            Aid::Hint(HintStep::Jump, jump) => jump.into_iter().collect(),
            Aid::Shortest => {
                chains(self.listed_line(board, analysis).unwrap_or_default()).next().unwrap_or_default().to_vec()
            }
        }
    }

    /// The solver's line, while the move list shows it in place of the undone moves.
    pub fn listed_line<'a>(&self, board: &Board, analysis: &'a BoardAnalysis) -> Option<&'a [Jump]> {
        if self.aid == Aid::Shortest { analysis.line(&board.game) } else { None }
    }

    /// Completes a hint, or the way back to a winnable position, once the solver has found it.
    pub fn update(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        if self.aid == Aid::Shortest && !cx.session.settings().analysis {
            self.aid = Aid::Nothing;
        }
        if let Aid::Hint(step, None) = self.aid {
            let line = match analysis.task_state() {
                _ if !cx.session.is_judged(board) => analysis.line(&board.game),
                Some(TaskState::OnTrack(line)) => Some(line.as_slice()),
                _ => None,
            };
            self.aid = Aid::Hint(step, line.and_then(|line| line.first().copied()));
        }
        if matches!(analysis.longer, LongerSearch::Stopped | LongerSearch::Finished) {
            self.thinking_longer = None;
        }
        if self.going_back {
            self.go_back(board, analysis, cx);
        }
        if self.is_outcome_unheard {
            self.sound_outcome(board, analysis, cx);
        }
    }

    /// Plays the sound of a win, a loss or a wrong move, once the player's last move has been judged.
    fn sound_outcome(&mut self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &mut PanelContext) {
        const PAUSE: f32 = 0.15;
        let sound = match analysis.task_state() {
            None if cx.session.is_judged(board) => return,
            Some(TaskState::Done) => Some(Sound::Win),
            Some(TaskState::Wrong { .. }) => Some(Sound::Refusal),
            Some(TaskState::OnTrack(_) | TaskState::Unknown) => None,
            None if !board.game.is_over() => None,
            None if status::result(board, &analysis.assessment).is_win() => Some(Sound::Win),
            None => Some(Sound::Loss),
        };
        self.is_outcome_unheard = false;
        if let Some(sound) = sound {
            cx.play(sound.after(self.live.seconds_in_flight(cx) + PAUSE));
        }
    }

    /// The hint, the coach's verdicts and the holes to blame for a loss, to be drawn on the board.
    pub fn marks(&self, board: &Open<Board>, analysis: &BoardAnalysis, cx: &PanelContext) -> Marks {
        let has_focus = cx.session.is_in_view(board.id());
        let coach = &cx.analysis.pegs.jump_verdicts;
        let with_cost = |&(jump, verdict): &(Jump, Verdict)| (jump, verdict, coach.cost(jump));
        let position = board.game.position();
        let hinted_peg = |wanted| self.hint().filter(|&(step, _)| step == wanted).map(|(_, jump)| jump.from);
        let hinted_part = hinted_peg(HintStep::Part).map(|peg| BoardPart::around(peg, position).holes(position));
        Marks {
            hint: self.advised(board, analysis),
            hinted_part: hinted_part.unwrap_or_default(),
            hinted_peg: hinted_peg(HintStep::Peg),
            verdicts: if has_focus { coach.marks.iter().map(with_cost).collect() } else { Vec::new() },
            blamed: board.illegal_change().or(analysis.cause().map(|cause| cause.holes())).unwrap_or_default().to_vec(),
            ..Marks::default()
        }
    }

    /// Fills `ui` with the board, and plays any chain that the player makes. Returns whether the board was touched.
    pub fn show_board(
        &mut self,
        ui: &mut Ui,
        board: &Open<Board>,
        seating: &Seating,
        marks: Marks,
        cx: &mut PanelContext,
    ) -> bool {
        if let Some(best) = &mut self.best {
            if !best.show(ui, seating.seat, cx) {
                self.best = None;
                ui.ctx().request_repaint();
            }
            return false;
        }
        let claims_keys = cx.session.is_in_view(board.id()) && cx.keys_are_free();
        let position = board.game.position();
        let in_hand = self.live.in_hand();
        let spec = BoardSpec { position, name: seating.name, whole_frame: false, claims_keys, in_hand };
        let showing = Showing {
            colour: marble_colour(ui.ctx(), seating.seat),
            version: Id::unique(board.revision()),
            moves: board.game.moves(),
            marks,
        };
        let (touched, chain) = self.live.show(ui, ui.max_rect(), &spec, &showing, cx);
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
                self.act(board.id(), PegAction::GoToAdvised(review.winnable), cx);
                if board.game.is_over() {
                    // The review at the end of a game offers to show the better move.
                    cx.act(SessionAction::Focus(board.id()));
                    cx.act(SessionAction::Peg(board.id(), PegAction::Ask(Advice::Hint(HintStep::Jump))));
                }
            }
            ReviewState::Done(None) => {
                self.going_back = false;
                cx.say(tr!(peg_remarks::no_way_back));
            }
        }
    }

    /// Goes back to where a chain was wasted, and shows the shorter way.
    pub fn show_shorter_way(&mut self, board: GameId, after: usize, cx: &mut PanelContext) {
        self.act(board, PegAction::GoTo(after), cx);
        cx.act(SessionAction::Peg(board, PegAction::Ask(Advice::Shortest)));
    }
}
