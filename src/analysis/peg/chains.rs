//! Keeps the solver at work on one board's chains: their par, the shortest line from here, and those that a win wasted.

use super::line_search::LineSearch;
use super::{Answer, Asker, Assessment, GamePoint, Interest, Knowledge, Pace, Query, Scheduler, Waste};
use crate::peg::rules::score::{Par, Score, Searched};
use crate::peg::solver::Verdict;
use crate::peg::{Jump, PegSolitaire};
use crate::platform::threads::Job;
use crate::session::{Board, Open};

/// On a larger board the search would only find the solver's usual line again.
pub const MOST_HOLES: usize = 400;

/// What is known about one board's chains, and the searches that are finding out more.
#[derive(Default)]
pub struct ChainAnalysis {
    /// The best score from the start that is remembered or has been found.
    pub par: Option<Par>,
    /// The same, once no search is left that could lower it. Only this is shown, so that no figure falls by itself.
    pub settled_par: Option<Par>,
    par_search: LineSearch,
    /// How well the par will have been searched once `par_search` has finished.
    par_effort: Option<Searched>,
    shortest: LineSearch,
    /// The moves from which the search for the shortest line runs.
    shortest_from: Vec<Jump>,
    /// The search for a line at par, for which the computer's play waits.
    par_line: LineSearch,
    /// The best line that the last such search left. While the game follows it, there is nothing more to search for.
    sought_line: Vec<Jump>,
    /// The won game that is reviewed.
    reviewed: Vec<Jump>,
    review: Option<Job<Answer>>,
    waste: Vec<Waste>,
}

impl ChainAnalysis {
    /// Adds what has been found to `knowledge`.
    pub fn collect(&mut self, knowledge: &mut Knowledge) {
        self.par_search.collect(knowledge);
        self.shortest.collect(knowledge);
        self.par_line.collect(knowledge);
        for answer in self.review.as_mut().map(Job::drain).unwrap_or_default() {
            if let Answer::Waste(waste) = answer {
                knowledge.add(waste.better.clone());
                self.waste.push(waste);
            }
        }
        self.review = self.review.take().filter(Job::is_running);
    }

    /// Asks what `interest` calls for. Nothing is asked while the solver is still looking for the finish itself.
    pub fn update(
        &mut self,
        board: &Open<Board>,
        now: &Assessment,
        interest: Interest,
        finish_is_known: bool,
        knowledge: &Knowledge,
        scheduler: &Scheduler,
    ) {
        let game = &board.game;
        self.par = [self.par, interest.remembered_par, now.best_known].into_iter().flatten().reduce(Par::merged);
        if let (LineSearch::Finished, Some(par), Some(searched)) = (&self.par_search, &mut self.par, self.par_effort) {
            *par = par.merged(Par { searched, ..*par });
        }
        let is_searched = game.start().holes() <= MOST_HOLES;
        if let Some(par) = self.par
            && (par.searched >= Searched::Thoroughly || (!is_searched && finish_is_known))
        {
            self.settled_par = Some(par);
        }
        if !is_searched {
            return;
        }
        let ask = |query| scheduler.ask(Asker::Board(board.id()), query);
        self.update_shortest(game, now, interest, finish_is_known, &ask);
        self.update_par_line(game, now, interest, &ask);
        self.update_review(game, now, interest, knowledge, &ask);
        // There is one thread for long searches, and what the player has asked for goes first.
        let is_busy = self.shortest.job().is_some() || self.review.is_some() || self.is_seeking_par();
        let may_take_long = interest.thorough_par && !is_busy && !interest.coach;
        let effort = if may_take_long { Searched::Thoroughly } else { Searched::Briefly };
        match self.par.filter(|par| par.searched < effort) {
            None => {
                self.par_search = LineSearch::NotAsked;
                self.par_effort = None;
            }
            Some(par) if self.par_effort != Some(effort) && finish_is_known => {
                let point = GamePoint::at_start(game.shared_start());
                let goal = par.score.target(game.start());
                self.par_search = LineSearch::Running(ask(Query::Shortest { point, goal, thorough: may_take_long }));
                self.par_effort = Some(effort);
            }
            Some(_) => {}
        }
    }

    fn update_shortest(
        &mut self,
        game: &PegSolitaire,
        now: &Assessment,
        interest: Interest,
        finish_is_known: bool,
        ask: &dyn Fn(Query) -> Job<Answer>,
    ) {
        let is_wanted = interest.shortest && interest.pace == Pace::Player && !game.is_over() && !self.is_shortest(now);
        if !is_wanted || self.shortest_from != game.moves() {
            self.shortest = LineSearch::NotAsked;
        }
        if is_wanted
            && finish_is_known
            && matches!(self.shortest, LineSearch::NotAsked)
            && let Some(line) = &now.line
        {
            let goal = line.score().target(game.start());
            self.shortest =
                LineSearch::Running(ask(Query::Shortest { point: GamePoint::of(game), goal, thorough: true }));
            self.shortest_from = game.moves().to_vec();
        }
    }

    /// Looks for a line at par while the computer is to play a longer one. From the start there is sure to be one, so
    /// that search is thorough. Later there may be none, and the computer waits only briefly.
    fn update_par_line(
        &mut self,
        game: &PegSolitaire,
        now: &Assessment,
        interest: Interest,
        ask: &dyn Fn(Query) -> Job<Answer>,
    ) {
        let is_sought = !self.sought_line.is_empty() && self.sought_line.starts_with(game.moves());
        let line = match (&now.line, self.par) {
            (Some(line), Some(par)) if par.may_be_made(game, line.score()) && !now.line_is_shortest => Some(line),
            _ => None,
        };
        match (line, &self.par_line) {
            (Some(_), _) if is_sought || !interest.computer_plays => self.par_line = LineSearch::NotAsked,
            (None, _) => self.par_line = LineSearch::NotAsked,
            (Some(line), LineSearch::NotAsked) => {
                let goal = line.score().target(game.start());
                let query = Query::Shortest { point: GamePoint::of(game), goal, thorough: game.moves().is_empty() };
                self.par_line = LineSearch::Running(ask(query));
            }
            (Some(_), LineSearch::Running(_)) => {}
            (Some(line), LineSearch::Finished) => {
                self.sought_line = line.moves.clone();
                self.par_line = LineSearch::NotAsked;
            }
        }
    }

    /// Whether the computer should wait, since a line at par is being looked for.
    pub fn is_seeking_par(&self) -> bool {
        self.par_line.job().is_some()
    }

    fn update_review(
        &mut self,
        game: &PegSolitaire,
        now: &Assessment,
        interest: Interest,
        knowledge: &Knowledge,
        ask: &dyn Fn(Query) -> Job<Answer>,
    ) {
        if self.review.is_some() && !(interest.waste && game.all_moves() == self.reviewed) {
            self.reviewed.clear();
            self.review = None;
            self.waste.clear();
        }
        if interest.waste
            && game.is_over()
            && matches!(now.verdict, Verdict::Winning(_))
            && game.moves() != self.reviewed
        {
            let score = Score::of(game);
            let par = self.par.filter(|par| par.is_proven() && par.score.finish() == score.finish());
            let finish = score.target(game.start());
            let par = par.map_or(0, |par| par.score.chains);
            let tablebases = knowledge.tablebases.clone();
            let query = || Query::Waste { won: GamePoint::of(game), finish, par, tablebases };
            self.review = (score.chains > par).then(|| ask(query()));
            self.reviewed = game.moves().to_vec();
            self.waste.clear();
        }
    }

    /// Whether it is proven that no line from here ends as well as the best one in fewer chains.
    pub fn is_shortest(&self, now: &Assessment) -> bool {
        let makes_par = |par: Par| now.line.as_ref().is_some_and(|line| line.score() <= par.score);
        now.line_is_shortest || self.par.is_some_and(|par| par.is_proven() && makes_par(par))
    }

    /// The search for the shortest line, while it runs.
    pub fn shortest_job(&self) -> Option<&Job<Answer>> {
        self.shortest.job()
    }

    /// The search for wasted chains, while it runs.
    pub fn review_job(&self) -> Option<&Job<Answer>> {
        self.review.as_ref()
    }

    /// The wasteful jumps that have been found so far on the line in effect, from its end backwards.
    pub fn waste<'a>(&'a self, game: &'a PegSolitaire) -> impl Iterator<Item = &'a Waste> {
        self.waste
            .iter()
            .filter(|waste| self.reviewed.get(..=waste.after).is_some_and(|line| game.all_moves().starts_with(line)))
    }
}
