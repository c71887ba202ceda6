//! Starting a puzzle, what solving it earns, and what comes after it.

use std::sync::Arc;
use std::time::Duration;

use crate::credit::Credit;
use crate::peg::Position;
use crate::peg::puzzles::daily;
use crate::peg::puzzles::hint::HintStep;
use crate::peg::rules::result::GameResult;
use crate::peg::rules::score::Searched;
use crate::session::files::GameToOpen;
use crate::session::refusal::Applied;
use crate::session::{
    Achievements, Board, CloseReason, Closed, DailyGame, Document, GameId, Open, Page, Place, Problem, RecordKey,
    Round, Session, Source, Tab,
};

impl Session {
    /// Whether a board is on the puzzle's page with a task, so that each of its moves gets an answer.
    pub fn is_judged(&self, board: &Open<Board>) -> bool {
        self.is_the_puzzle(board.id()) && board.is_exercise()
    }

    /// Whether a game that is over is the player's own, and a win by what the records know of its start.
    pub fn is_own_win(&self, board: &Board) -> bool {
        let start = board.game.start();
        let par = self.records.par(&RecordKey::of(start), start).filter(|par| par.searched >= Searched::Thoroughly);
        let result = GameResult::of(&board.game, par.map(|par| par.score.pegs), board.aim());
        result.is_win() && board.credit() == Credit::Own
    }

    fn is_the_puzzle(&self, id: GameId) -> bool {
        self.puzzle.as_ref().is_some_and(|puzzle| puzzle.id() == id)
    }

    /// The puzzle that has been begun and waits for more moves.
    pub fn puzzle_under_way(&self) -> Option<&Open<Board>> {
        self.puzzle.as_ref().filter(|board| board.is_half_played())
    }

    /// Whether a board says if it can still be won. A puzzle would fall to Undo and retry, so it waits to be asked.
    pub fn shows_status(&self, board: &Open<Board>) -> bool {
        if self.is_the_puzzle(board.id()) { board.shows_status } else { self.settings.live_status }
    }

    /// Whether the player may be told if a board can still be won, with `hint` on show. In a puzzle, a hint that counts
    /// as help tells it too.
    pub fn tells_verdict(&self, board: &Open<Board>, hint: Option<HintStep>) -> bool {
        self.shows_status(board)
            || (self.is_the_puzzle(board.id()) && matches!(hint, Some(HintStep::Peg | HintStep::Jump)))
    }

    /// Whether a lost game may offer the way back to where it could be won. In a puzzle, the offer gives the verdict away.
    pub fn offers_way_back(&self, board: &Open<Board>, hint: Option<HintStep>) -> bool {
        let may_be_known = !self.is_the_puzzle(board.id()) || board.game.is_over() || self.tells_verdict(board, hint);
        may_be_known && !board.game.moves().is_empty()
    }

    /// The step with which a hint begins. Puzzles and lessons get theirs by degrees, and the table gets the jump.
    pub fn first_hint(&self, board: &Open<Board>) -> HintStep {
        if self.is_the_puzzle(board.id()) { HintStep::Part } else { HintStep::Jump }
    }

    /// The puzzle whose clock runs while the window has the focus: one that is in sight, and is not over or a lesson.
    pub fn timed_board(&self) -> Option<&Open<Board>> {
        if self.settings.tab != Tab::Pegs || self.page != Page::Puzzle {
            return None;
        }
        self.puzzle.as_ref().filter(|board| !board.game.is_over() && !board.is_exercise())
    }

    pub(in crate::session) fn note_time(&mut self, id: GameId, time: Duration) {
        if let Some(board) = self.board_mut(id) {
            board.annotate().time = board.time.saturating_add(time);
        }
    }

    /// What to offer once the puzzle `board` is solved. A game on the table has no successor.
    pub fn puzzle_after(&self, board: &Open<Board>) -> Option<Board> {
        if !self.is_the_puzzle(board.id()) {
            return None;
        }
        let problem = self.problem_after(board).map(|problem| problem.puzzle());
        problem.or_else(|| Achievements::of(&self.records).after(board.puzzle()).map(Board::of_library))
    }

    /// The starts of the puzzles that have been left half played, and that would go on where they were.
    pub fn half_played(&self) -> Vec<&Position> {
        let is_left = |closed: &&Closed| matches!(closed.reason, CloseReason::Replaced | CloseReason::Closed);
        let left = self.closed.entries().iter().filter(is_left).filter_map(Closed::puzzle);
        let boards = self.puzzle.as_deref().into_iter().chain(left.map(|board| -> &Board { board }));
        boards.filter(|board| board.is_half_played()).map(|board| board.game.start()).collect()
    }

    /// The next problem of the set, if `board` is a try at one that is not the last.
    fn problem_after(&self, board: &Board) -> Option<Arc<Problem>> {
        let tried = self.records.problems.of_board(board)?;
        self.records.problems.set(&tried.set).problems.into_iter().skip_while(|problem| problem != tried).nth(1)
    }

    /// The problem with a composer's solution that `board` is a try at, if it is one.
    pub fn problem_with_solution(&self, board: &Open<Board>) -> Option<&Arc<Problem>> {
        self.records
            .problems
            .of_board(board)
            .filter(|problem| !problem.solution.is_empty() && self.is_the_puzzle(board.id()))
    }

    /// Whether the player has solved the problem of `board`, in this try or alone in an earlier one.
    pub fn has_solved(&self, board: &Board) -> bool {
        (board.game.is_over() && board.line_wins())
            || self.records.own_stars(board.game.start()).iter().any(|star| star.1)
    }

    /// Goes to a puzzle. An earlier try at it comes back if it is unfinished or has notes, whether it is open or in
    /// Recently closed.
    pub(in crate::session) fn play_puzzle(&mut self, board: Board) -> Applied {
        let comes_back = |old: &Board| {
            self.is_try_at(old, &board) && old.outcome.is_none() && (!old.game.is_over() || old.has_notes())
        };
        let was_left = |closed: &&Closed| match (closed.puzzle(), closed.reason) {
            (Some(old), CloseReason::Replaced | CloseReason::Closed) => comes_back(old),
            // Restart gives up the moves of a try, but not what the player has written.
            (Some(old), CloseReason::Restarted) => comes_back(old) && old.game.tree().has_comments(),
            (Some(_), CloseReason::Pruned | CloseReason::Deleted) | (None, _) => false,
        };
        let is_open = self.puzzle.as_ref().is_some_and(|open| comes_back(open));
        let left = self.closed.entries().iter().find(was_left).map(|closed| closed.id);
        // A coach that was left on elsewhere would give the puzzle away, and make the try a helped one at once.
        self.settings.coach = false;
        let title = board.title.clone();
        let set = board.set.clone();
        let events = if is_open {
            self.settings.show_tab(Tab::Pegs);
            self.page = Page::Puzzle;
            Vec::new()
        } else if let Some(entry) = left {
            self.take_back(entry, None)?
        } else {
            self.open(GameToOpen::new(Document::Peg(Arc::new(board)), None, Place::Puzzle), CloseReason::Replaced)?
        };
        // The problem may have been renamed or moved since the try was left.
        if let Some(open) = self
            .puzzle
            .as_mut()
            .filter(|open| open.source == Some(Source::Problem) && (open.title != title || open.set != set))
        {
            open.edit().title = title;
            open.edit().set = set;
        }
        Ok(events)
    }

    /// Whether `old` is a try at the puzzle that `fresh` starts. Two problems with one position are told apart by name.
    fn is_try_at(&self, old: &Board, fresh: &Board) -> bool {
        let is_another_problem = || old.title != fresh.title && self.records.problems.of_board(old).is_some();
        // An earlier release may have given the day another puzzle, and a try at that one goes on.
        let is_the_days = matches!(old.source, Some(Source::Daily(_))) && !old.game.all_moves().is_empty();
        old.source == fresh.source && (is_the_days || old.game.start() == fresh.game.start()) && !is_another_problem()
    }

    /// A saved game as a try at the puzzle that it names, if its start really is that puzzle's. Any other belongs on the
    /// table, where it earns no lesson and no day. A training puzzle has had its one rated try, and comes back as practice.
    pub fn as_puzzle(&self, saved: &Board) -> Option<Board> {
        let start = saved.game.start();
        let mut source = saved.source.clone()?;
        let is_genuine = match &mut source {
            Source::Library(_) => saved.puzzle().is_some_and(|puzzle| puzzle.position == *start),
            &mut Source::Daily(day) => {
                day <= self.today && (daily::puzzle(day) == *start || daily::former_puzzle(day).as_ref() == Some(start))
            }
            Source::Problem => self.records.problems.of_board(saved).is_some(),
            Source::Training(drill) => {
                drill.round = Round::Practice;
                Problem::fits(start)
            }
            Source::Mistake { .. } => self.records.progress.has_mistake(start),
            Source::Generated => false,
        };
        is_genuine.then(|| Board { source: Some(source), ..saved.clone() })
    }

    /// The puzzle, if it is the game `id` and the player's own work.
    fn own_puzzle(&self, id: GameId) -> Option<Arc<Board>> {
        let puzzle = self.puzzle.as_ref()?;
        (puzzle.id() == id && puzzle.credit() == Credit::Own).then(|| puzzle.share())
    }

    /// Ticks off the lesson or the day that a finished game has solved.
    pub(super) fn note_puzzle_solved(&mut self, id: GameId) {
        let Some(board) = self.own_puzzle(id) else { return };
        let progress = &self.records.progress;
        match (&board.source, board.lesson()) {
            (Some(Source::Library(name)), Some(lesson))
                if lesson.task.is_finished(&board.game) && !progress.has_done(name) =>
            {
                self.records.edit().progress.add_lesson(name);
            }
            (&Some(Source::Daily(day)), _) if board.game.pegs() == 1 => {
                if let Some(timeliness) = self.timeliness(&board) {
                    self.records.edit().progress.add_day(DailyGame::Puzzle, day, timeliness);
                }
            }
            _ => {}
        }
    }

    /// Whether a puzzle's game that gives way to another goes to Recently closed. It would only be clutter if it has no
    /// moves, is an exercise that is done, or is the very best that the library's puzzle offers to open.
    pub(in crate::session) fn is_worth_keeping(&self, board: &Board) -> bool {
        let game = &board.game;
        let is_done = match board.lesson() {
            Some(lesson) => lesson.task.is_finished(game),
            None => board.outcome.is_some(),
        };
        if game.tree().has_comments() {
            return true;
        }
        if game.all_moves().is_empty() || is_done {
            return false;
        }
        if board.puzzle().is_none() || game.tree().side_lines() > 0 {
            return true;
        }
        let record = self.records.get(&RecordKey::of(game.start()));
        let on_offer = record.on_offer().and_then(|(best, _)| best.game(game.start()));
        on_offer.is_none_or(|best| best.moves() != game.all_moves())
    }
}
