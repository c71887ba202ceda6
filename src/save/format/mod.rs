//! Parlour's own files: versioned JSON that holds a setup, the moves and the undo cursor.
//! Reading replays the moves through the rules, so a file can hold only a game that can happen.

mod battle;
mod json;
mod peg;
mod session;

use std::io::{self, Write};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use self::battle::BattleFile;
use self::json::{Capped, Text};
use self::peg::BoardFile;
use self::session::SessionFile;
use super::Fault;
use crate::coop::GoodChickens;
use crate::session::{Board, Document, MAX_COOP_GAMES, Session, Table};

const FORMAT: &str = "parlour";
/// The version that is written, and the newest that is read.
pub const VERSION: u64 = 1;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Coop,
    Battle,
    Peg,
    Table,
    Autosave,
}

#[derive(Serialize)]
struct Enveloped<T> {
    format: &'static str,
    version: u64,
    #[serde(flatten)]
    body: T,
}

#[derive(Serialize)]
#[serde(tag = "game", rename_all = "lowercase")]
enum Body {
    Coop(CoopFile),
    Battle(BattleFile),
    Peg(BoardFile),
    Table(TableFile),
    Autosave(Box<SessionFile>),
}

#[derive(Serialize, Deserialize)]
struct CoopFile {
    games: Capped<Text<GoodChickens>, MAX_COOP_GAMES>,
}

impl CoopFile {
    fn of(games: &[GoodChickens]) -> Self {
        Self { games: games.iter().copied().map(Text).collect() }
    }

    fn games(self) -> Vec<GoodChickens> {
        self.games.0.into_iter().map(|game| game.0).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct TableFile {
    boards: Capped<BoardFile, { Table::MAX_BOARDS }>,
}

/// Replays a table's boards, stopping as soon as they no longer fit.
fn replay_boards(files: impl IntoIterator<Item = BoardFile>) -> Result<Vec<Arc<Board>>, Fault> {
    let mut boards: Vec<Arc<Board>> = Vec::new();
    let fits = |boards: &[Arc<Board>]| Table::check(boards.iter().map(Arc::as_ref)).map_err(Fault::content);
    for (file, number) in files.into_iter().zip(1..) {
        boards.push(Arc::new(file.replay().map_err(|fault| Fault::at(format_args!("board {number}"), fault))?));
        fits(&boards)?;
    }
    fits(&boards).map(|()| boards)
}

impl Body {
    fn of(document: &Document) -> Self {
        match document {
            Document::Coop(games) => Self::Coop(CoopFile::of(games)),
            Document::Battle(battle) => Self::Battle(BattleFile::of(battle)),
            Document::Peg(board) => Self::Peg(BoardFile::of(board)),
            Document::Table(boards) => {
                Self::Table(TableFile { boards: boards.iter().map(|board| BoardFile::of(board)).collect() })
            }
        }
    }
}

/// Writes a save, laid out for people to read.
pub fn write(out: &mut dyn Write, document: &Document) -> io::Result<()> {
    serde_json::to_writer_pretty(&mut *out, &Enveloped { format: FORMAT, version: VERSION, body: Body::of(document) })?;
    writeln!(out)
}

/// Writes an autosave.
pub fn write_session(out: &mut dyn Write, session: &Session) -> io::Result<()> {
    let body = Body::Autosave(Box::new(SessionFile::of(session)?));
    Ok(serde_json::to_writer(out, &Enveloped { format: FORMAT, version: VERSION, body })?)
}

/// Reads a save. An autosave gives its table, so that boards can be rescued from one.
pub fn read(text: &str) -> Result<Document, Fault> {
    match check_envelope(text)? {
        Kind::Autosave => read_session(text).map(|session| session.table.document()),
        kind => read_body(kind, text),
    }
}

/// Whether `text` is one of Parlour's own saves, which a plain Save may replace.
pub fn is_save(text: &str) -> bool {
    check_envelope(text).is_ok_and(|kind| kind != Kind::Autosave)
}

/// Reads an autosave.
pub fn read_session(text: &str) -> Result<Session, Fault> {
    match check_envelope(text)? {
        Kind::Autosave => json::parse::<SessionFile>(text)?.replay(),
        _ => Err(Fault::content("it is a single save, not an autosave")),
    }
}

fn read_body(kind: Kind, text: &str) -> Result<Document, Fault> {
    Ok(match kind {
        Kind::Coop => Document::Coop(Arc::new(json::parse::<CoopFile>(text)?.games())),
        Kind::Battle => Document::Battle(Arc::new(json::parse::<BattleFile>(text)?.replay()?)),
        Kind::Peg => Document::Peg(Arc::new(json::parse::<BoardFile>(text)?.replay()?)),
        Kind::Table => Document::Table(replay_boards(json::parse::<TableFile>(text)?.boards.0)?),
        Kind::Autosave => return Err(Fault::content("it holds an autosave within an autosave")),
    })
}

fn kind_of(text: &str) -> Result<Kind, Fault> {
    #[derive(Deserialize)]
    struct Tagged {
        game: Kind,
    }
    json::parse::<Tagged>(text).map(|tagged| tagged.game)
}

/// The version is read first and alone: a newer file may differ in everything else.
fn check_envelope(text: &str) -> Result<Kind, Fault> {
    #[derive(Deserialize)]
    struct Envelope {
        format: Option<String>,
        version: Option<u64>,
    }
    json::check_depth(text)?;
    let envelope = if text.trim_start().starts_with('[') { None } else { Some(json::parse::<Envelope>(text)?) };
    match envelope.filter(|envelope| envelope.format.as_deref() == Some(FORMAT)).map(|envelope| envelope.version) {
        None => Err(Fault::content("it is JSON, but not a Parlour save: its \"format\" is not \"parlour\"")),
        Some(None | Some(0)) => Err(Fault::content("it has no format version")),
        Some(Some(VERSION)) => kind_of(text),
        Some(Some(newer)) => Err(Fault::Newer(newer)),
    }
}

/// Checks an undo cursor against the length of its history.
fn check_played(played: usize, steps: usize) -> Result<usize, Fault> {
    if played > steps {
        Err(Fault::content(format_args!("\"played\" is {played}, but the history has only {steps}")))
    } else {
        Ok(played)
    }
}
