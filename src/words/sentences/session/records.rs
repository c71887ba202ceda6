//! The player's best results, and what the records hold.

use std::fmt;

use crate::session::{BattleRecord, Best, ExpeditionRecord, ImpossibleBest, Record, Records};
use crate::text::quoted;
use crate::words::{clock_time, listed, tr};

fn both(own: impl ToString, helped: impl ToString) -> String {
    tr!(record_summaries::own_and_helped, own = own.to_string(), helped = helped.to_string())
}

fn only_with_help(helped: impl ToString) -> String {
    tr!(record_summaries::only_helped, helped = helped.to_string())
}

impl fmt::Display for Best {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.seconds {
            Some(seconds) => write!(f, "{} ({})", self.score, clock_time(seconds)),
            None => write!(f, "{}", self.score),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match [&self.own, &self.helped] {
            [Some(own), Some(helped)] if helped.score < own.score => both(own, helped.score),
            [Some(own), _] => own.to_string(),
            [None, Some(helped)] => only_with_help(helped.score),
            [None, None] => tr!(record_summaries::no_peg_best).to_owned(),
        })
    }
}

impl fmt::Display for BattleRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match (self.own, self.helped) {
            (Some(own), Some(helped)) => both(own, helped),
            (Some(own), None) => own.to_string(),
            (None, Some(helped)) => only_with_help(helped),
            (None, None) => tr!(record_summaries::no_battle_best).to_owned(),
        })
    }
}

impl fmt::Display for ExpeditionRecord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match (self.own, self.helped) {
            (Some(own), Some(helped)) if helped > own => both(own, helped),
            (Some(own), _) => own.to_string(),
            (None, Some(helped)) => only_with_help(helped),
            (None, None) => tr!(record_summaries::no_expedition_best).to_owned(),
        })
    }
}

impl fmt::Display for ImpossibleBest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Board(key) => tr!(record_summaries::impossible_peg_best, key = quoted(key)),
            Self::Battle(name) => tr!(record_summaries::impossible_battle_best, name = quoted(name)),
            Self::Expedition(rank) => tr!(record_summaries::impossible_expedition_best, rank = rank.number()),
        })
    }
}

impl Records {
    /// What there is, in a few words, such as `3 lessons, 1 day and 12 bests`.
    pub fn summary(&self) -> String {
        let mut parts = vec![
            tr!(record_summaries::lessons, count = self.progress.lessons_done()),
            tr!(record_summaries::days, count = self.progress.days().len()),
            tr!(record_summaries::bests, count = self.count_bests()),
        ];
        let (tries, problems, mistakes) =
            (self.training.tries().len(), self.problems.iter().count(), self.progress.mistakes().len());
        parts.extend((tries > 0).then(|| tr!(record_summaries::training_puzzles, count = tries)));
        parts.extend((problems > 0).then(|| tr!(counts::problems, count = problems)));
        parts.extend((mistakes > 0).then(|| tr!(record_summaries::mistakes, count = mistakes)));
        listed(&parts)
    }
}
