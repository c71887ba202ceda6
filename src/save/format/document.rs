//! The content of a save, of whichever kind.

use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::BattleFile;
use super::envelope::{Enveloped, Kind};
use super::json::{Capped, Text};
use super::peg::BoardFile;
use super::storage::Storage;
use super::{json, peg};
use crate::battle::{Design, Setup};
use crate::coop::GoodChickens;
use crate::save::Fault;
use crate::session::{Board, Document, MAX_COOP_GAMES, Problem, ProblemSet, Table};
use crate::words::tr;

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
pub(super) enum Body {
    Coop(CoopFile),
    Battle(BattleFile),
    Peg(BoardFile),
    Table(TableFile),
    Set(SetFile),
}

#[derive(Serialize, Deserialize)]
pub(super) struct SetFile {
    problems: Vec<Arc<Problem>>,
}

impl SetFile {
    fn read(self) -> Result<ProblemSet, Fault> {
        let name = self.problems.first().map(|first| first.set.clone());
        let name = name.filter(|name| self.problems.iter().all(|problem| problem.set == *name));
        Ok(ProblemSet {
            name: name.ok_or_else(|| Fault::content(tr!(file_faults::not_one_set)))?,
            problems: self.problems,
        })
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct CoopFile {
    games: Capped<Text<GoodChickens>, MAX_COOP_GAMES>,
}

impl CoopFile {
    pub(super) fn of(games: &[GoodChickens]) -> Self {
        Self { games: games.iter().copied().map(Text).collect() }
    }

    pub(super) fn games(self) -> Vec<GoodChickens> {
        self.games.0.into_iter().map(|game| game.0).collect()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct TableFile {
    boards: Capped<BoardFile, { Table::MAX_BOARDS }>,
}

/// Replays a table's boards, stopping as soon as they no longer fit.
fn replay_boards(files: impl IntoIterator<Item = BoardFile>, storage: Storage) -> Result<Vec<Arc<Board>>, Fault> {
    let mut boards: Vec<Arc<Board>> = Vec::new();
    let fits = |boards: &[Arc<Board>]| Table::check(boards.iter().map(Arc::as_ref)).map_err(Fault::content);
    for (file, number) in files.into_iter().zip(1..) {
        boards.push(Arc::new(
            file.replay(storage).map_err(|fault| Fault::at(tr!(file_faults::place_board, number), fault))?,
        ));
        fits(&boards)?;
    }
    fits(&boards).map(|()| boards)
}

impl Body {
    pub(super) fn of(document: &Document, storage: Storage) -> Self {
        match document {
            Document::Coop(games) => Self::Coop(CoopFile::of(games)),
            Document::Battle(battle) => Self::Battle(BattleFile::of(battle, storage)),
            Document::Set(set) => Self::Set(SetFile { problems: set.problems.clone() }),
            Document::Peg(board) => Self::Peg(BoardFile::of(board, storage)),
            Document::Table(boards) => {
                Self::Table(TableFile { boards: boards.iter().map(|board| BoardFile::of(board, storage)).collect() })
            }
        }
    }
}

pub(super) fn read_body(kind: Kind, text: &str, storage: Storage) -> Result<Document, Fault> {
    Ok(match kind {
        Kind::Coop => Document::Coop(Arc::new(json::parse::<CoopFile>(text)?.games())),
        Kind::Battle => Document::Battle(Arc::new(json::parse::<BattleFile>(text)?.replay(storage)?)),
        Kind::Peg => Document::Peg(Arc::new(json::parse::<BoardFile>(text)?.replay(storage)?)),
        Kind::Table => Document::Table(replay_boards(json::parse::<TableFile>(text)?.boards.0, storage)?),
        Kind::Set => Document::Set(Arc::new(json::parse::<SetFile>(text)?.read()?)),
        Kind::Autosave => return Err(Fault::content(tr!(file_faults::nested_autosave))),
        Kind::Closed => return Err(Fault::content(tr!(file_faults::closed_list))),
        Kind::Progress => {
            return Err(Fault::content(tr!(file_faults::progress_not_game)));
        }
    })
}

/// The lowest format version that holds a game.
fn version_of(document: &Document) -> u64 {
    match document {
        Document::Coop(_) => 1,
        Document::Set(_) => 4,
        Document::Battle(battle) => match battle.setup() {
            setup if setup.is_plain() => 1,
            Setup::Rolled(..) | Setup::Mission(_) => 2,
            Setup::Designed(design) if design != Design::new(design.lineup.as_drones(), design.seed) => 4,
            Setup::Daily(_) | Setup::Listed(_) | Setup::Designed(_) => 3,
            Setup::Fight(_) => 4,
        },
        Document::Peg(board) => peg::version_of(board),
        Document::Table(boards) => boards.iter().map(|board| peg::version_of(board)).max().unwrap_or(1),
    }
}

/// Writes a save, laid out for people to read.
pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    serde_json::to_writer_pretty(
        &mut *out,
        &Enveloped::new(version_of(document), Body::of(document, Storage::SaveFile)),
    )?;
    writeln!(out)
}

/// Writes a part of the autosave: a save with no spacing.
pub fn write_compact(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &Enveloped::new(version_of(document), Body::of(document, Storage::Autosave)))?)
}
