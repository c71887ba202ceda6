//! Keeps the solver at work on one board, as far as the player's view of it calls for.

use std::sync::Arc;

use super::judge::Judge;
use super::known::store::StartId;
use super::line_search::LineSearch;
use super::longer::LongerSearch;
use super::{
    Answer, Asker, Assessment, Certainty, ChainAnalysis, Finding, GamePoint, Interest, Knowledge, Pace, Query, Review,
    Scheduler, longer,
};
use crate::peg::puzzles::causes::Cause;
use crate::peg::puzzles::task::TaskState;
use crate::peg::solver::{Target, Verdict};
use crate::peg::{Jump, PegSolitaire};
use crate::platform::threads::Job;
use crate::session::{Board, GameId, Mistake, Open, Outcome, RecordKey, Records, Revision, SessionAction};

/// How the search for a game's losing move stands.
pub enum ReviewState<'a> {
    /// The game is not known to be lost, or nobody has asked.
    NotAsked,
    /// The search is under way.
    Running(&'a Job<Answer>),
    /// The search has ended. It gives no review if no earlier position is known to be winnable.
    Done(Option<&'a Review>),
}

/// The search for the losing move of one game, measured against one target.
struct ReviewSearch {
    revision: Revision,
    measure: (Target, Certainty),
    job: Job<Answer>,
    found: Option<Review>,
}

/// What an assessment was made from.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Basis {
    revision: Revision,
    aim: Option<Target>,
    knowledge: u64,
}

/// What is known about one open board, and the searches that are finding out more.
pub struct BoardAnalysis {
    pub id: GameId,
    pub start: StartId,
    pub assessment: Assessment,
    pub chains: ChainAnalysis,
    /// The longer search from the present position.
    pub longer: LongerSearch,
    basis: Basis,
    /// The revision for which the records were last searched for conclusions.
    recalled: Option<Revision>,
    /// The search from the start, which finds the best finish.
    finish: LineSearch,
    /// The search from the present position.
    here: LineSearch,
    /// The best line that a finished search left, and the number of moves from which that search ran.
    searched_line: Option<(usize, Arc<Finding>)>,
    review: Option<ReviewSearch>,
    /// The game up to and including the move that the last review blamed.
    lost_by: Vec<Jump>,
    /// Games whose moves are not offered as mistakes: the one that was there at first, and those already offered.
    old_games: Vec<Vec<Jump>>,
    judge: Judge,
    /// Why the game is lost, as of a revision. The inner `None` means that no simple cause was found.
    cause: Option<(Revision, Option<Cause>)>,
    /// What has been found out for the records, until it is collected.
    pub notes: Vec<SessionAction>,
}

impl BoardAnalysis {
    pub fn new(board: &Open<Board>, start: StartId, knowledge: &mut Knowledge, scheduler: &Scheduler) -> Self {
        let assessment = knowledge.assess(&board.game, board.aim());
        let finish = if assessment.best_finish_pegs.is_some() || !board.game.start().goal().counts_pegs() {
            LineSearch::NotAsked
        } else {
            let query = Query::BestLine { point: GamePoint::at_start(board.game.shared_start()), aim: None };
            LineSearch::Running(scheduler.ask(Asker::Board(board.id()), query))
        };
        Self {
            id: board.id(),
            start,
            assessment,
            chains: ChainAnalysis::default(),
            basis: Basis { revision: board.revision(), aim: board.aim(), knowledge: knowledge.version() },
            longer: LongerSearch::NotAsked,
            recalled: None,
            finish,
            here: LineSearch::NotAsked,
            searched_line: None,
            review: None,
            lost_by: Vec::new(),
            old_games: vec![board.game.all_moves().iter().copied().take(Mistake::MOST_HOLES).collect()],
            judge: Judge::default(),
            cause: None,
            notes: Vec::new(),
        }
    }

    /// Takes in the solver's answers and the board's changes, and asks what `interest` calls for.
    pub fn update(
        &mut self,
        board: &Open<Board>,
        interest: Interest,
        records: &Records,
        knowledge: &mut Knowledge,
        scheduler: &Scheduler,
    ) {
        let game = &board.game;
        let aim = board.aim();
        self.chains.collect(knowledge);
        let finish_found = self.finish.collect(knowledge);
        let mut here_finished = self.here.collect(knowledge);
        self.notes.extend(self.longer.collect(game.start(), knowledge));
        if self.basis.revision != board.revision() {
            self.here = LineSearch::NotAsked;
            self.longer = LongerSearch::NotAsked;
            here_finished = false;
        }
        if self.recalled.replace(board.revision()) != Some(board.revision()) {
            longer::recall(game, records, knowledge);
        }
        if self.basis.aim != aim {
            self.searched_line = None;
            self.lost_by.clear();
        }
        self.assess(board, knowledge);
        if here_finished || (finish_found && aim.is_none()) {
            let from = if here_finished { game.moves().len() } else { 0 };
            if let Some(line) = &self.assessment.line
                && line.found_at <= from
            {
                self.searched_line = Some((from, Arc::clone(line)));
            }
        }
        if matches!(self.here, LineSearch::NotAsked) && self.needs_search(board, interest) {
            let query = Query::BestLine { point: GamePoint::of(game), aim };
            self.here = LineSearch::Running(scheduler.ask(Asker::Board(self.id), query));
        }
        self.longer.update(interest.longer_search, game, &self.assessment, |query| {
            scheduler.ask(Asker::Board(self.id), query)
        });
        self.update_review(board, interest, knowledge, scheduler);
        self.chains.update(board, &self.assessment, interest, self.job().is_none(), knowledge, scheduler);
        if let Some(par) = self.chains.par
            && interest.remembered_par.is_none_or(|old| old.merged(par) != old)
        {
            self.notes.push(SessionAction::NotePar(RecordKey::of(game.start()), par));
        }
        if interest.task {
            self.update_task(board, scheduler);
        }
        self.update_cause(board, interest);
    }

    fn update_task(&mut self, board: &Open<Board>, scheduler: &Scheduler) {
        self.judge.update(board, scheduler);
        let outcome = match self.judge.state() {
            _ if !board.is_training() || board.outcome.is_some() => return,
            Some(TaskState::Done) => Outcome::Solved,
            Some(TaskState::Wrong { .. }) => Outcome::Missed,
            Some(TaskState::OnTrack(_) | TaskState::Unknown) | None => return,
        };
        self.notes.push(SessionAction::NoteOutcome(self.id, outcome));
    }

    /// Looks for a simple reason for a lost game or a failed task, once for each revision.
    fn update_cause(&mut self, board: &Open<Board>, interest: Interest) {
        let missed = match self.task_state() {
            Some(TaskState::Wrong { .. }) => board.task().map(|task| task.target),
            _ if interest.cause && self.assessment.verdict == Verdict::Losing => self.assessment.target,
            _ => None,
        };
        match missed {
            None => self.cause = None,
            Some(_) if self.cause.as_ref().is_some_and(|(revision, _)| *revision == board.revision()) => {}
            Some(target) => self.cause = Some((board.revision(), Cause::find(board.game.position(), target))),
        }
    }

    /// Offers the losing move that a review has proven as an exercise, unless that move is an old one.
    fn note_mistake(&mut self, board: &Board, target: Target) {
        let is_old = self.old_games.iter().any(|game| game.starts_with(&self.lost_by));
        if !is_old && let Some(mistake) = Mistake::in_game(board, self.lost_by.len() - 1, target) {
            self.old_games.push(self.lost_by.clone());
            self.notes.push(SessionAction::NoteMistake(mistake));
        }
    }

    /// How a lesson or an exercise stands, once its position has been judged.
    pub fn task_state(&self) -> Option<&TaskState> {
        self.judge.state()
    }

    /// A simple reason for which the game is lost, if one was asked for and found.
    pub fn cause(&self) -> Option<&Cause> {
        self.cause.as_ref()?.1.as_ref()
    }

    /// Assesses the game again if it, its aim or the knowledge of its start has changed.
    fn assess(&mut self, board: &Open<Board>, knowledge: &mut Knowledge) {
        let basis = |knowledge: &Knowledge| Basis {
            revision: board.revision(),
            aim: board.aim(),
            knowledge: knowledge.version(),
        };
        if self.basis != basis(knowledge) {
            self.assessment = knowledge.assess(&board.game, board.aim());
            self.basis = basis(knowledge);
        }
    }

    /// Whether a search from the present position could add to what the front shows.
    fn needs_search(&self, board: &Board, interest: Interest) -> bool {
        // On a larger board a search would be out of date long before it ended.
        const MOST_HOLES_TO_FOLLOW: usize = 2000;
        let game = &board.game;
        if self.assessment.is_settled || game.is_over() {
            return false;
        }
        // With no move played and no aim, the search for the par already asks the same question.
        if game.moves().is_empty()
            && board.aim().is_none()
            && (self.finish.job().is_some() || self.line(game).is_some())
        {
            return false;
        }
        let wants_verdict = interest.status || interest.coach || interest.review;
        match interest.pace {
            // A start with a goal pattern has no search for the par, so its first line must be found here.
            _ if game.moves().is_empty() && !game.start().goal().counts_pegs() => true,
            _ if interest.line && self.line(game).is_none() => true,
            Pace::Player => wants_verdict,
            Pace::Steady => wants_verdict && !interest.line && game.position().holes() <= MOST_HOLES_TO_FOLLOW,
            Pace::Instant => false,
        }
    }

    /// Looks for the losing move of a lost game, while the front asks for it.
    fn update_review(
        &mut self,
        board: &Open<Board>,
        interest: Interest,
        knowledge: &mut Knowledge,
        scheduler: &Scheduler,
    ) {
        let known_best =
            self.assessment.finish_at_most.map(|pegs| (Target::Pegs(pegs), Certainty::FinishUnproven { pegs }));
        let measure = self.assessment.target.map(|target| (target, Certainty::Proven)).or(known_best);
        let is_wanted = interest.review && self.assessment.verdict == Verdict::Losing;
        let (target, at_best) = match measure {
            Some(measure) if is_wanted => measure,
            _ => {
                self.review = None;
                return;
            }
        };
        // The moves after the losing one change nothing.
        let is_still_blamed = self.losing_move(&board.game).is_some_and(|index| index < board.game.moves().len());
        self.review.take_if(|old| {
            let still_holds =
                old.revision == board.revision() || (!old.job.is_running() && old.found.is_some() && is_still_blamed);
            old.measure != (target, at_best) || !still_holds
        });
        let search = self.review.get_or_insert_with(|| {
            let lost = GamePoint::of(&board.game);
            let tablebases = knowledge.tablebases.clone();
            let job = scheduler.ask(Asker::Board(board.id()), Query::Review { lost, target, at_best, tablebases });
            ReviewSearch { revision: board.revision(), measure: (target, at_best), job, found: None }
        });
        let was_running = search.job.is_running();
        if let Some(Answer::Review(review)) = search.job.drain().pop() {
            search.found = Some(review);
        }
        // The review's line joins the knowledge, so that a hint at the last winnable position agrees with the review.
        if was_running && let ReviewState::Done(Some(review)) = self.review() {
            knowledge.add(Finding::of_line(board.game.start(), &board.game.moves()[..review.winnable], &review.better));
            let is_proven = review.certainty == Certainty::Proven;
            self.lost_by = board.game.moves()[..=review.winnable].to_vec();
            if is_proven {
                self.note_mistake(board, target);
            }
        }
    }

    /// The index of the jump that a review has blamed, if it is on the line in effect.
    pub fn losing_move(&self, game: &PegSolitaire) -> Option<usize> {
        if game.all_moves().starts_with(&self.lost_by) { self.lost_by.len().checked_sub(1) } else { None }
    }

    /// The rest of the best line, once it is worth playing without waiting for a better one.
    ///
    /// A quick search often leaves a poor line that the deep search then improves, and a hint or the computer's play
    /// should not act on it. So a line is given out in three cases only: the assessment is settled, the search from
    /// this position has finished, or an earlier search has finished and the game still has a line that ends as well as
    /// that search's did. The last case lets the computer follow an unproven line to its end, without waiting for a new
    /// search after every jump.
    pub fn line(&self, game: &PegSolitaire) -> Option<&[Jump]> {
        let played = game.moves();
        let follows_searched_line = self.searched_line.as_ref().is_some_and(|(from, last)| {
            let ends_as_well = |line: &Arc<Finding>| line.score().finish() <= last.score().finish();
            played.len() >= *from
                && played.starts_with(&last.moves[..*from])
                && self.assessment.line.as_ref().is_some_and(ends_as_well)
        });
        let is_final = self.assessment.is_settled || follows_searched_line || matches!(self.here, LineSearch::Finished);
        if is_final && self.assessment.line.is_some() { Some(self.assessment.ahead(game)) } else { None }
    }

    /// The search that the status is waiting for.
    pub fn job(&self) -> Option<&Job<Answer>> {
        self.here.job().or(self.finish.job())
    }

    /// Whether the searches that could tell more about `game` have all run their course.
    pub fn has_given_up(&self, game: &PegSolitaire) -> bool {
        let searched_here = match self.here {
            LineSearch::NotAsked => {
                self.assessment.is_settled || (game.moves().is_empty() && self.line(game).is_some())
            }
            LineSearch::Running(_) => false,
            LineSearch::Finished => true,
        };
        searched_here && self.finish.job().is_none()
    }

    /// Whether `game` is under way, and the usual searches have ended with no verdict on it.
    pub fn is_left_open(&self, game: &PegSolitaire) -> bool {
        self.assessment.verdict == Verdict::Unknown && !game.is_over() && self.has_given_up(game)
    }

    /// How the search for the game's losing move stands.
    pub fn review(&self) -> ReviewState<'_> {
        match &self.review {
            None => ReviewState::NotAsked,
            Some(search) if search.job.is_running() => ReviewState::Running(&search.job),
            Some(search) => ReviewState::Done(search.found.as_ref()),
        }
    }
}
