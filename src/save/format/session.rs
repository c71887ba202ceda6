use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::battle::BattleFile;
use super::document::{Body, CoopFile, read_body, replay_boards};
use super::envelope::{Kind, kind_of};
use super::json::Capped;
use super::peg::BoardFile;
use crate::peg::PegSolitaire;
use crate::save::Fault;
use crate::session::{Board, CloseReason, Closed, Draft, GameId, Open, RECENT, Records, Session, Settings, Table};

#[derive(Serialize, Deserialize)]
pub(super) struct SessionFile {
    game: Kind,
    coop: Filed<CoopFile>,
    battle: Filed<BattleFile>,
    table: Filed<Capped<Filed<BoardFile>, { Table::MAX_BOARDS }>>,
    focus: usize,
    draft: Option<BoardFile>,
    closed: Capped<ClosedFile, RECENT>,
    recent_files: Capped<PathBuf, RECENT>,
    records: Records,
    settings: Settings,
}

/// An open game with the file that it belongs to.
#[derive(Serialize, Deserialize)]
struct Filed<T> {
    file: Option<PathBuf>,
    saved: bool,
    content: T,
}

#[derive(Serialize, Deserialize)]
struct ClosedFile {
    reason: CloseReason,
    /// The place on the table of the board that followed it.
    successor: Option<usize>,
    content: Box<RawValue>,
}

/// JSON cannot hold a path that is not Unicode. Its game is kept all the same.
fn storable(path: &Path) -> Option<PathBuf> {
    path.to_str().map(PathBuf::from)
}

impl<T> Filed<T> {
    fn of<G>(open: &Open<G>, content: T) -> Self {
        Self { file: open.file().and_then(storable), saved: open.is_saved(), content }
    }
}

fn reopen<G>(game: Arc<G>, file: Option<PathBuf>, saved: bool) -> Open<G> {
    let mut open = Open::shared(game, file);
    if !saved {
        open.mark_unsaved();
    }
    open
}

impl SessionFile {
    pub fn of(session: &Session) -> io::Result<Self> {
        let table = &session.table;
        let closed = |closed: &Closed| -> io::Result<ClosedFile> {
            let successor = closed.successor.and_then(|id| table.index_of(id));
            Ok(ClosedFile { reason: closed.reason, successor, content: to_raw_value(&Body::of(&closed.document))? })
        };
        let boards = table.boards().iter().map(|board| Filed::of(board, BoardFile::of(board))).collect();
        let draft = session.draft.as_deref().map(Draft::position).filter(|draft| draft.holes() > 0);
        Ok(Self {
            game: Kind::Autosave,
            coop: Filed::of(&session.coop, CoopFile::of(&session.coop)),
            battle: Filed::of(&session.battle, BattleFile::of(&session.battle)),
            table: Filed { file: table.file().and_then(storable), saved: table.is_saved(), content: boards },
            focus: table.focus(),
            draft: draft.map(|draft| BoardFile::of(&Board::new("Draft", PegSolitaire::from_position(draft.clone())))),
            closed: session.closed.iter().map(closed).collect::<io::Result<_>>()?,
            recent_files: session.recent_files.iter().filter_map(|path| storable(path)).collect(),
            records: Records::clone(&session.records),
            settings: session.settings.clone(),
        })
    }

    pub fn replay(self) -> Result<Session, Fault> {
        let (marks, files): (Vec<_>, Vec<BoardFile>) =
            self.table.content.0.into_iter().map(|board| ((board.file, board.saved), board.content)).unzip();
        let boards =
            replay_boards(files)?.into_iter().zip(marks).map(|(board, (file, saved))| reopen(board, file, saved));
        let mut table = Table::of(boards.collect(), self.focus, self.table.file).map_err(Fault::content)?;
        if !self.table.saved {
            table.mark_unsaved();
        }
        let closed = |closed: ClosedFile| -> Result<Closed, Fault> {
            let text = closed.content.get();
            let document = kind_of(text)
                .and_then(|kind| read_body(kind, text))
                .map_err(|fault| Fault::at("a closed game", fault))?;
            let successor = closed.successor.and_then(|index| table.boards().get(index)).map(Open::id);
            Ok(Closed { id: GameId::fresh(), document, reason: closed.reason, successor })
        };
        Ok(Session {
            closed: self.closed.0.into_iter().map(closed).collect::<Result<_, _>>()?,
            coop: reopen(Arc::new(self.coop.content.games()), self.coop.file, self.coop.saved),
            battle: reopen(Arc::new(self.battle.content.replay()?), self.battle.file, self.battle.saved),
            table,
            draft: self
                .draft
                .map(BoardFile::replay)
                .transpose()?
                .map(|draft| Open::new(Draft::new(draft.game.start().clone()))),
            recent_files: self.recent_files.0,
            records: Open::new(self.records),
            settings: self.settings,
        })
    }
}
