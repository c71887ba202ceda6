//! The session itself, and the methods that read it.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{Board, ClosedGames, Draft, Open, Page, Records, RunId, SetName, Settings, Table};
use crate::Random;
use crate::battle::{Battle, Preset};
use crate::coop::GoodChickens;
use crate::coop::duel::{Match, Opponent};

/// The length of the list of recent files.
pub const RECENT_FILES: usize = 10;
/// The most games in the coop's list.
pub const MAX_COOP_GAMES: usize = 100_000;

/// All of the player's state. A copy is cheap, and so is the test for a change. It changes only through
/// [`Session::apply`].
#[derive(Clone, Debug, PartialEq)]
pub struct Session {
    pub(super) coop: Open<Vec<GoodChickens>>,
    pub(super) duel: Open<Match>,
    pub(super) battle: Open<Battle>,
    pub(super) page: Page,
    pub(super) table: Table,
    pub(super) puzzle: Option<Open<Board>>,
    pub(super) draft: Option<Open<Draft>>,
    pub(super) closed: ClosedGames,
    pub(super) recent_files: Vec<PathBuf>,
    pub(super) records: Open<Records>,
    pub(super) settings: Settings,
    /// The run of the program under which this session counts its games of Play a thief.
    pub(super) run: RunId,
    pub(super) today: Date,
    pub(super) fresh_starts: u32,
    pub(super) latest_set: SetName,
}

/// The parts of a session that an autosave had. A game that is missing starts afresh.
#[derive(Default)]
pub struct Restored {
    pub coop: Option<Open<Vec<GoodChickens>>>,
    pub duel: Option<Match>,
    pub battle: Option<Open<Battle>>,
    pub page: Page,
    pub table: Table,
    pub puzzle: Option<Open<Board>>,
    pub draft: Option<Draft>,
    pub closed: ClosedGames,
    pub recent_files: Vec<PathBuf>,
    pub records: Records,
    pub settings: Settings,
}

impl From<Restored> for Session {
    fn from(restored: Restored) -> Self {
        let new_match =
            || Match::new(Opponent::default(), GoodChickens::random(&mut Random::new(Random::fresh_seed())));
        let new_battle = || Open::new(Battle::new(Preset::default().encounter(), Random::fresh_seed()));
        let mut session = Self {
            coop: restored.coop.unwrap_or_else(|| Open::new(Vec::new())),
            duel: Open::new(restored.duel.unwrap_or_else(new_match)),
            battle: restored.battle.unwrap_or_else(new_battle),
            page: Page::Table,
            table: restored.table,
            puzzle: restored.puzzle,
            draft: restored.draft.map(Open::new),
            closed: restored.closed,
            recent_files: restored.recent_files,
            records: Open::new(restored.records),
            settings: restored.settings,
            run: RunId::fresh(),
            today: Date::MIN,
            fresh_starts: 0,
            latest_set: SetName::default(),
        };
        session.show_page(restored.page);
        // The earlier releases had the coach without the switch that now holds it.
        session.settings.analysis |= session.settings.coach;
        session
    }
}

impl Default for Session {
    fn default() -> Self {
        Restored::default().into()
    }
}

impl Session {
    /// The good chickens of each raid in the coop's list.
    pub fn coop(&self) -> &Open<Vec<GoodChickens>> {
        &self.coop
    }

    /// The match of Play a thief.
    pub fn duel(&self) -> &Open<Match> {
        &self.duel
    }

    /// The battle on the dashboard.
    pub fn battle(&self) -> &Open<Battle> {
        &self.battle
    }

    /// What the peg tab shows.
    pub fn page(&self) -> Page {
        self.page
    }

    /// The peg boards side by side.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The lesson or puzzle that was last played, whether or not its page is open.
    pub fn puzzle(&self) -> Option<&Open<Board>> {
        self.puzzle.as_ref()
    }

    /// The board in the editor, once that has been opened.
    pub fn draft(&self) -> Option<&Open<Draft>> {
        self.draft.as_ref()
    }

    /// The games in Recently closed.
    pub fn closed(&self) -> &ClosedGames {
        &self.closed
    }

    /// The files that were last opened or saved, the latest first.
    pub fn recent_files(&self) -> &[PathBuf] {
        &self.recent_files
    }

    /// All that the player has earned.
    pub fn records(&self) -> &Open<Records> {
        &self.records
    }

    /// How often the player has started afresh in this run, which is the only way in which records go.
    pub fn fresh_starts(&self) -> u32 {
        self.fresh_starts
    }

    /// The player's choices about the window and the computer's play.
    pub fn settings(&self) -> &Settings {
        &self.settings
    }
}
