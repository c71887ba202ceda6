//! The long search that a player may ask for where the usual ones leave a game open, and the memory of its results.

use super::{Answer, Assessment, Finding, GamePoint, Knowledge, Query};
use crate::peg::rules::score::Score;
use crate::peg::solver::{Target, Verdict};
use crate::peg::{PegSolitaire, Position, count_chains, write_chains};
use crate::platform::threads::Job;
use crate::session::{Conclusion, RecordKey, Records, SessionAction};

/// On a larger board, looking up every position of a game would hold up the window.
const MOST_HOLES_TO_REMEMBER: usize = 400;

/// How the longer search of one position stands.
#[derive(Default)]
pub enum LongerSearch {
    /// Nobody has asked for one.
    #[default]
    NotAsked,
    Running(Job<Answer>),
    /// The player stopped the search, and may ask for it again.
    Stopped,
    /// The search has settled the question, or run out of time or memory.
    Finished,
}

impl LongerSearch {
    /// Adds what has been found to `knowledge`, and returns the actions that enter it in the records.
    pub fn collect(&mut self, start: &Position, knowledge: &mut Knowledge) -> Vec<SessionAction> {
        let Self::Running(job) = self else { return Vec::new() };
        let mut notes = Vec::new();
        for answer in job.drain() {
            if let Answer::Line(finding) = answer {
                notes.extend(note(start, &finding));
                knowledge.add(finding);
            }
        }
        if !job.is_running() {
            *self = if job.control().was_stopped() { Self::Stopped } else { Self::Finished };
        }
        notes
    }

    /// Starts the search once it `is_wanted`, and withdraws it once it is not.
    pub fn update(
        &mut self,
        is_wanted: bool,
        game: &PegSolitaire,
        now: &Assessment,
        ask: impl FnOnce(Query) -> Job<Answer>,
    ) {
        match self {
            Self::NotAsked if is_wanted && now.verdict == Verdict::Unknown => {
                *self = Self::Running(ask(Query::Longer { point: GamePoint::of(game), target: now.target }));
            }
            Self::Running(_) | Self::Stopped if !is_wanted => *self = Self::NotAsked,
            Self::NotAsked | Self::Running(_) | Self::Stopped | Self::Finished => {}
        }
    }
}

/// The action that remembers `finding` under the position from which it was found.
fn note(start: &Position, finding: &Finding) -> Option<SessionAction> {
    if start.holes() > MOST_HOLES_TO_REMEMBER {
        return None;
    }
    let (played, line) = finding.moves.split_at(finding.found_at);
    let conclusion = Conclusion {
        moves: write_chains(line).join(" "),
        score: Score { chains: count_chains(None, line), ..finding.score() },
        at_least: finding.at_least,
        misses_goal: finding.refuted.is_some(),
    };
    Some(SessionAction::NoteConclusion(RecordKey::of(&start.after_line(played)), conclusion))
}

/// Adds to `knowledge` what the records hold about the positions that `game` has passed through.
pub fn recall(game: &PegSolitaire, records: &Records, knowledge: &mut Knowledge) {
    let start = game.start();
    if start.holes() > MOST_HOLES_TO_REMEMBER || !records.has_conclusions() {
        return;
    }
    for played in 0..=game.moves().len() {
        let played = &game.moves()[..played];
        let position = start.after_line(played);
        let Some(conclusion) = records.conclusion(&RecordKey::of(&position)) else { continue };
        // The line is replayed, so that an edited file cannot put an illegal jump into a hint.
        let mut rest = PegSolitaire::from_position(position);
        if rest.play_text(&conclusion.moves).is_err() || !rest.is_over() || rest.pegs() < conclusion.at_least {
            continue;
        }
        let refuted = if conclusion.misses_goal { Target::goal_of(start) } else { None };
        let line = Finding::of_line(start, played, rest.moves());
        knowledge.add_if_new(Finding { at_least: conclusion.at_least, refuted, ..line });
    }
}
