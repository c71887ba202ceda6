//! The autosave's own file: the open games and the settings.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::battle::BattleFile;
use super::closed::ClosedFile;
use super::document::CoopFile;
use super::duel::DuelFile;
use super::envelope::{Enveloped, Kind, VERSION, check_envelope};
use super::json::Capped;
use super::parts::{PartRead, PartReader, Parts, Report};
use super::peg::BoardFile;
use super::progress::records_of_autosave;
use super::save_state::{SaveStateFile, storable};
use super::storage::Storage;
use super::{closed, json};
use crate::battle::Battle;
use crate::coop::GoodChickens;
use crate::peg::PegSolitaire;
use crate::save::Fault;
use crate::session::{
    Board, Document, Draft, Fingerprint, Open, Page, RECENT_FILES, Records, Restored, Seat, Session, Settings, Table,
    TableError,
};
use crate::text;
use crate::words::tr;

#[derive(Serialize, Deserialize)]
struct SessionFile {
    game: Kind,
    coop: Entry<CoopFile>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    duel: Option<DuelFile>,
    battle: Entry<BattleFile>,
    table: Entry<Capped<Entry<BoardFile>, { Table::MAX_BOARDS }>>,
    focus: usize,
    #[serde(default)]
    seats: Capped<Seat, { Table::MAX_BOARDS }>,
    /// Each board's number among those with its title.
    #[serde(default)]
    numbers: Capped<usize, { Table::MAX_BOARDS }>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    puzzle: Option<Entry<BoardFile>>,
    draft: Option<BoardFile>,
    /// The closed games, which format versions 1 and 2 kept in this file.
    #[serde(default, skip_serializing)]
    closed: Vec<ClosedFile>,
    /// The name of the file with the closed games, if there are any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    closed_list: Option<String>,
    /// The files that were found in the folder and left there, once their games had been offered.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    offered: Vec<Fingerprint>,
    recent_files: Capped<PathBuf, RECENT_FILES>,
    settings: SettingsFile,
}

/// The settings, among which the format keeps the page of the peg tab.
#[derive(Serialize, Deserialize)]
struct SettingsFile {
    #[serde(default)]
    peg_page: Page,
    #[serde(flatten)]
    settings: Settings,
}

/// An open game: its content, or the part that holds it.
#[derive(Serialize, Deserialize)]
struct Entry<T> {
    #[serde(flatten)]
    save_state: SaveStateFile,
    #[serde(skip_serializing_if = "Option::is_none")]
    content: Option<T>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<String>,
    /// The title of a board that is in a part, by which to name it if that part is lost.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
}

/// The stored form of one kind of game.
trait GameFile {
    type Game;

    fn document(self, storage: Storage) -> Result<Document, Fault>;

    /// The game that a document holds, if it is of this kind.
    fn game_in(document: &Document) -> Option<&Arc<Self::Game>>;
}

impl GameFile for CoopFile {
    type Game = Vec<GoodChickens>;

    fn document(self, _: Storage) -> Result<Document, Fault> {
        Ok(Document::Coop(Arc::new(self.games())))
    }

    fn game_in(document: &Document) -> Option<&Arc<Self::Game>> {
        if let Document::Coop(games) = document { Some(games) } else { None }
    }
}

impl GameFile for BattleFile {
    type Game = Battle;

    fn document(self, storage: Storage) -> Result<Document, Fault> {
        Ok(Document::Battle(Arc::new(self.replay(storage)?)))
    }

    fn game_in(document: &Document) -> Option<&Arc<Battle>> {
        if let Document::Battle(battle) = document { Some(battle) } else { None }
    }
}

impl GameFile for BoardFile {
    type Game = Board;

    fn document(self, storage: Storage) -> Result<Document, Fault> {
        Ok(Document::Peg(Arc::new(self.replay(storage)?)))
    }

    fn game_in(document: &Document) -> Option<&Arc<Board>> {
        if let Document::Peg(board) = document { Some(board) } else { None }
    }
}

impl<T: GameFile> Entry<T> {
    fn of(open: &Open<T::Game>, parts: &Parts, content: impl FnOnce(&T::Game) -> T) -> Self {
        let part = parts.get(&open.id()).cloned().flatten();
        let content = part.is_none().then(|| content(open));
        Self { save_state: SaveStateFile::of(open.save_state()), content, part, title: None }
    }

    /// The open game. If it cannot be brought back, the reader notes that `what` is lost.
    fn restore(self, what: &str, reader: &mut PartReader) -> Option<Open<T::Game>> {
        let what = self.title.as_deref().map_or(what.to_owned(), |title| format!("{what} ({})", text::quoted(title)));
        let open = self.try_restore(reader);
        reader.keep(&what, open)
    }

    fn try_restore(self, reader: &mut PartReader) -> Result<Open<T::Game>, Fault> {
        let (document, part) = match (self.content, self.part) {
            (Some(content), _) => (content.document(reader.storage)?, None),
            (None, Some(name)) => (reader.game(&name)?, Some(name)),
            (None, None) => return Err(Fault::content(tr!(file_faults::no_content))),
        };
        let game = T::game_in(&document)
            .ok_or_else(|| Fault::content(tr!(file_faults::misplaced_game, kind = document.kind())))?;
        let open = Open::with_file(Arc::clone(game), self.save_state.restore(Some(&document)));
        if let Some(name) = part {
            reader.report.parts.push(PartRead { name, revision: open.revision() });
        }
        Ok(open)
    }
}

fn board_entry(board: &Open<Board>, parts: &Parts) -> Entry<BoardFile> {
    let entry = Entry::of(board, parts, |board| BoardFile::of(board, Storage::Autosave));
    Entry { title: entry.part.is_some().then(|| board.title.clone()), ..entry }
}

/// The draft as a game with no moves. Its frame is kept, and one with no holes is not worth keeping.
fn draft_file(draft: &Draft) -> Option<BoardFile> {
    let board = Board::new(&draft.board().title, PegSolitaire::from_position(draft.position().clone()));
    (draft.position().holes() > 0).then(|| BoardFile::of(&board, Storage::Autosave))
}

/// Writes the autosave's own file, which only names the list of closed games and the games that are in `parts`.
pub fn write_session(
    out: &mut dyn Write,
    session: &Session,
    parts: &Parts,
    closed_list: Option<&str>,
    offered: &[Fingerprint],
) -> io::Result<()> {
    let table = session.table();
    let boards = table.boards().iter().map(|board| board_entry(board, parts)).collect();
    let save_state = SaveStateFile::of(table.save_state().as_ref());
    let file = SessionFile {
        game: Kind::Autosave,
        coop: Entry::of(session.coop(), parts, |games: &Vec<GoodChickens>| CoopFile::of(games)),
        duel: (!session.duel().is_untouched()).then(|| DuelFile::of(session.duel())),
        battle: Entry::of(session.battle(), parts, |battle| BattleFile::of(battle, Storage::Autosave)),
        table: Entry { save_state, content: Some(boards), part: None, title: None },
        focus: table.focus(),
        seats: table.seats().iter().copied().collect(),
        numbers: table.numbers().iter().copied().collect(),
        puzzle: session.puzzle().map(|board| board_entry(board, parts)),
        draft: session.draft().and_then(|draft| draft_file(draft)),
        closed: Vec::new(),
        closed_list: closed_list.map(str::to_owned),
        offered: offered.to_vec(),
        recent_files: session.recent_files().iter().filter_map(|path| storable(path)).collect(),
        settings: SettingsFile { peg_page: session.page(), settings: session.settings().clone() },
    };
    Ok(serde_json::to_writer(out, &Enveloped::new(VERSION, file))?)
}

/// An autosave that has been parsed, and whose games have yet to be replayed.
pub struct Autosave {
    file: SessionFile,
    /// The records, which only format versions 1 and 2 kept in the autosave.
    records: Option<Records>,
}

impl Autosave {
    pub fn parse(text: &str) -> Result<Self, Fault> {
        match check_envelope(text)? {
            Kind::Autosave => Ok(Self { file: json::parse(text)?, records: records_of_autosave(text)? }),
            _ => Err(Fault::content(tr!(file_faults::not_an_autosave))),
        }
    }

    /// Brings back every game that can be, with its parts from `folder`. The report says what could not.
    pub fn restore(self, folder: &Path) -> (Session, Report) {
        let file = self.file;
        let reader = &mut PartReader { folder: Some(folder), storage: Storage::Autosave, report: Report::default() };
        let table = restore_table(file.table, file.seats.0, file.focus, reader);
        let table = table.map(|table| table.with_numbers(file.numbers.0)).unwrap_or_default();
        let draft =
            file.draft.and_then(|draft| reader.keep(tr!(autosave::part_drawing), draft.replay(Storage::Autosave)));
        let restored = Restored {
            coop: file.coop.restore(tr!(autosave::part_coop), reader),
            duel: file.duel.and_then(|duel| reader.keep(tr!(autosave::part_match), duel.replay())),
            battle: file.battle.restore(tr!(autosave::part_battle), reader),
            puzzle: file.puzzle.and_then(|puzzle| puzzle.restore(tr!(autosave::part_puzzle), reader)),
            draft: draft.map(|draft| Draft::new(&draft.title, draft.game.start().clone())),
            closed: closed::restore(file.closed, file.closed_list, &table, reader),
            table,
            recent_files: file.recent_files.0,
            records: self.records.unwrap_or_default(),
            page: file.settings.peg_page,
            settings: file.settings.settings,
        };
        (restored.into(), Report { offered: file.offered, ..std::mem::take(&mut reader.report) })
    }

    /// The table alone, for an autosave that is opened as a file. A board that cannot be read refuses all of it.
    pub(super) fn table(self, folder: Option<&Path>) -> Result<Document, Fault> {
        let mut reader = PartReader { folder, storage: Storage::SaveFile, report: Report::default() };
        let table = restore_table(self.file.table, self.file.seats.0, self.file.focus, &mut reader);
        match reader.report.lost.into_iter().next() {
            Some(loss) => Err(Fault::at(loss.what, loss.cause)),
            None => Ok(table.ok_or_else(|| Fault::content(TableError::NoBoards))?.document()),
        }
    }
}

/// The table, with those of its boards that can be brought back. Each keeps its seat.
fn restore_table(
    entry: Entry<Capped<Entry<BoardFile>, { Table::MAX_BOARDS }>>,
    seats: Vec<Seat>,
    focus: usize,
    reader: &mut PartReader,
) -> Option<Table> {
    let entries = entry.content.unwrap_or_default().0;
    let stored = entries.len();
    let mut boards: Vec<Open<Board>> = Vec::new();
    let mut kept_seats = Vec::new();
    let mut kept_focus = 0;
    for (index, entry) in entries.into_iter().enumerate() {
        let what = tr!(autosave::part_board, number = index + 1);
        let Some(board) = entry.restore(&what, reader) else { continue };
        let fits = Table::check(boards.iter().chain([&board]).map(|board| &**board)).map_err(Fault::content);
        if reader.keep(&what, fits).is_none() {
            break;
        }
        if index <= focus {
            kept_focus = boards.len();
        }
        boards.push(board);
        kept_seats.extend(seats.get(index));
    }
    let mut save_state = entry.save_state;
    // A table that has lost a board is no longer the one in its file.
    save_state.saved &= boards.len() == stored;
    let save_state = save_state.restore(Some(&Document::Table(boards.iter().map(Open::share).collect())));
    Table::of(boards, kept_seats, kept_focus, save_state).ok()
}
