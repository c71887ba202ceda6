//! A verdict on each legal jump of the focused board.

use super::effort::{CHART_MEMORY, DEEP_TIME, Effort};
use crate::peg::solver::coach::{Assessment, Chart, Spot, Verdict, after};
use crate::peg::solver::{Atlas, Scope, Target};
use crate::peg::{Jump, PegSolitaire};
use crate::session::{Board, GameId, Open, Stamp};
use crate::ui::job::{Job, Workers};

/// A board with more legal jumps than this has only its first ones marked.
const MOST_JUMPS: usize = 400;

#[derive(Default)]
pub struct Coach {
    pub marks: Vec<(Jump, Verdict)>,
    marked: Option<(Stamp, Option<Target>)>,
    survey: Option<Job<(Jump, Verdict)>>,
    /// The latest last. A chart answers at once for every position that follows from its root.
    charts: Vec<Chart>,
    charting: Option<(Spot, Target, Job<Option<Chart>>)>,
    /// The game whose start has been tried. A chart from there serves after any undo.
    start_tried: Option<(GameId, Target)>,
    here_tried: bool,
}

impl Coach {
    /// Stops the work, and gives back the charts' memory.
    pub fn rest(&mut self) {
        *self = Self::default();
    }

    pub fn is_working(&self) -> bool {
        self.survey.is_some() || self.charting.is_some()
    }

    pub fn update(&mut self, board: &Open<Board>, now: &Assessment, effort: &Effort, workers: &Workers) {
        let game = &board.game;
        let moved = self.marked.replace((board.stamp(), now.target)) != self.marked;
        if moved {
            self.marks = game.legal_moves().take(MOST_JUMPS).map(|jump| (jump, Verdict::Unknown)).collect();
            (self.survey, self.here_tried) = (None, false);
        }
        let charted = self.collect(game, now.target);
        let Some(target) = now.target.filter(|_| !game.is_over()) else { return };
        if let Some(chart) =
            self.charts.iter().find(|chart| chart.target == target && chart.root.leads_to(game.start(), game.moves()))
        {
            if moved || charted {
                self.marks.iter_mut().for_each(|(jump, mark)| *mark = chart.verdict_after(game.position(), *jump));
            }
            self.survey = None;
        } else if now.verdict == Verdict::Losing {
            self.marks.iter_mut().for_each(|(_, mark)| *mark = Verdict::Losing);
            self.survey = None;
        } else {
            let on_the_line = now.ahead(game).first().filter(|_| now.verdict != Verdict::Unknown);
            on_the_line.into_iter().for_each(|&jump| self.mark(jump, Verdict::Winning(None)));
            if moved {
                let (position, effort) = (game.position().clone(), effort.clone());
                let jumps = self.marks.iter().map(|mark| mark.0).collect();
                self.survey = Some(workers.stream("coach", move |reporter| {
                    effort.survey(
                        jumps,
                        |jump| Some(after(&position, jump)),
                        target,
                        reporter,
                        |jump, verdict| reporter.send((jump, verdict)),
                    );
                }));
            }
            self.start_chart(board, target, effort, workers);
        }
    }

    fn mark(&mut self, jump: Jump, verdict: Verdict) {
        self.marks.iter_mut().filter(|mark| mark.0 == jump).for_each(|mark| mark.1 = verdict);
    }

    /// Says whether a chart has arrived.
    fn collect(&mut self, game: &PegSolitaire, target: Option<Target>) -> bool {
        while let Some((jump, verdict)) = self.survey.as_mut().and_then(Job::poll) {
            self.mark(jump, verdict);
        }
        self.survey.take_if(|job| !job.is_running());
        let chart = self.charting.as_mut().and_then(|(_, _, job)| job.poll()).flatten();
        if self
            .charting
            .take_if(|(root, aim, _)| Some(*aim) != target || !root.leads_to(game.start(), game.moves()))
            .is_some()
        {
            self.start_tried = None;
        }
        self.charting.take_if(|(_, _, job)| !job.is_running());
        let Some(chart) = chart else { return false };
        const MOST_CHARTS: usize = 8;
        self.charts.push(chart);
        while self.charts.len() > MOST_CHARTS
            || (self.charts.len() > 1
                && self.charts.iter().map(|chart| chart.atlas.bytes).sum::<usize>() > CHART_MEMORY)
        {
            self.charts.remove(0);
        }
        true
    }

    fn start_chart(&mut self, board: &Open<Board>, target: Target, effort: &Effort, workers: &Workers) {
        // Gives up as soon as the forecast passes this share of the memory, since a later position will fit.
        const PATIENCE: f64 = 0.3;
        if self.charting.is_some() || self.here_tried {
            return;
        }
        let from_start = self.start_tried.replace((board.id(), target)) != self.start_tried;
        let root = if from_start {
            Spot { start: board.game.shared_start(), moves: Vec::new() }
        } else {
            Spot::of(&board.game)
        };
        self.here_tried = root.moves.len() == board.game.moves().len();
        let (spot, effort) = (root.clone(), effort.clone());
        let job = workers.spawn("coach", move |watch| {
            let atlas = effort.deep(2 * DEEP_TIME, watch, |memory, watch| {
                Atlas::build(Scope::Whole, &spot.position(), target, memory, PATIENCE, watch)
            });
            Some(Chart { atlas: atlas?.ok()?, root: spot, target })
        });
        self.charting = Some((root, target, job));
    }
}
