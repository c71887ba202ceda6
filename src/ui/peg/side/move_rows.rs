//! What the move list holds: a row for each chain of the line in effect, and one for each line that leaves it.

use std::ops::Range;

use crate::peg::rules::tree::Alternative;
use crate::peg::{Jump, PegSolitaire, chains, count_chains};

/// The most jumps listed on each side of the present one. The limit keeps a huge game from slowing each frame.
const MOST_JUMPS_EACH_WAY: usize = 1000;

/// One row of the move list.
pub enum Row<'a> {
    Start,
    /// This row stands for the moves that are not listed, and leads to the point after this many jumps.
    More(usize),
    Chain {
        number: usize,
        /// The indices of the chain's jumps in the game.
        places: Range<usize>,
    },
    /// The comment on the point after this many jumps.
    Comment(usize, &'a str),
    Alternative(Alternative<'a>),
}

/// The rows of the move list, with the jumps that they cover.
pub struct Rows<'a> {
    pub rows: Vec<Row<'a>>,
    /// The row of the last move played.
    pub present: usize,
    listed: Vec<Jump>,
    /// The index in the game of the first listed jump.
    first: usize,
}

impl<'a> Rows<'a> {
    /// Makes rows for the moves played, and then for those of `solution` or else those undone.
    pub fn of(game: &'a PegSolitaire, solution: Option<&[Jump]>) -> Self {
        let played = game.moves().len();
        let first = played.saturating_sub(MOST_JUMPS_EACH_WAY);
        let ahead = solution.unwrap_or(&game.all_moves()[played..]);
        let listed = [&game.moves()[first..], &ahead[..ahead.len().min(MOST_JUMPS_EACH_WAY)]].concat();
        let is_listed =
            |other: &Alternative| other.branch.after >= first && (solution.is_none() || other.branch.after < played);
        let mut alternatives = game.tree().alternatives().into_iter().filter(is_listed).peekable();
        let with_comments = if solution.is_some() { played } else { game.all_moves().len() };
        let has_comments = game.tree().has_comments();
        let comment = |after: usize| {
            let words = (has_comments && after <= with_comments).then(|| game.tree().comment(after))??;
            Some(Row::Comment(after, words))
        };
        let mut rows = vec![Row::Start];
        rows.extend(comment(0));
        let mut present = 0;
        let mut place = first;
        if first > 0 {
            rows.push(Row::More(first));
        }
        let first_number = 1 + game.chains() - count_chains(None, &game.moves()[first..]);
        for (chain, number) in chains(&listed).zip(first_number..) {
            if place < played {
                present = rows.len();
            }
            rows.push(Row::Chain { number, places: place..place + chain.len() });
            rows.extend((place + 1..=place + chain.len()).filter_map(comment));
            place += chain.len();
            while let Some(other) = alternatives.next_if(|other| other.branch.after < place) {
                rows.push(Row::Alternative(other));
            }
        }
        if ahead.len() > MOST_JUMPS_EACH_WAY {
            rows.push(Row::More(place));
        }
        Self { rows, present, listed, first }
    }

    /// The jumps at these indices in the game, all of which must be listed.
    pub fn jumps(&self, places: Range<usize>) -> &[Jump] {
        &self.listed[places.start - self.first..places.end - self.first]
    }
}
