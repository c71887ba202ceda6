//! Who made each move, as a file keeps it.

use std::iter;

use serde::{Deserialize, Serialize};

use crate::credit::Author;

/// Each author in turn, with the number of moves in a row that it made.
#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
pub(super) struct AuthorRuns(Vec<(Author, usize)>);

impl AuthorRuns {
    /// Nothing is written for a game in which the player made every move.
    pub fn of(authors: impl Iterator<Item = Author>) -> Self {
        let mut runs: Vec<(Author, usize)> = Vec::new();
        for author in authors {
            match runs.last_mut() {
                Some((last, moves)) if *last == author => *moves += 1,
                _ => runs.push((author, 1)),
            }
        }
        if let [(Author::Player, _)] = runs[..] {
            runs.clear();
        }
        Self(runs)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The author of each move in turn, without end.
    pub fn read(self) -> impl Iterator<Item = Author> {
        let runs = self.0.into_iter().flat_map(|(author, moves)| iter::repeat_n(author, moves));
        runs.chain(iter::repeat(Author::Player))
    }
}
