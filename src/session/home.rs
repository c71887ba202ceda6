//! The ways into the games, and the game that is waiting to be continued.

use jiff::civil::Date;

use super::refusal::Applied;
use super::{
    Achievements, BattleAction, Board, CloseReason, ClosedContent, CoopPage, Document, GameId, Page, Session,
    SessionEvent, Tab,
};
use crate::battle::expedition::Expedition;
use crate::battle::{Battle, DailyBattle, Mission, Preset, Setup};
use crate::peg::puzzles::library::Shelf;

/// A place that one click leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayIn {
    /// A tab, on the page with the assignment's own game. A tab that is open already stays as it is.
    Tab(Tab),
    /// The first lesson that is not done, or the shelves once the course is.
    Course,
    /// The shelves of puzzles.
    Library,
    /// The first mission that the player has not won alone, or else the first of all.
    Missions,
    /// The battle of one date.
    DailyBattle(Date),
    /// A battle of the assignment's kind, and not a mission or a daily one.
    FullBattle,
    /// The expedition that is under way, if there is one.
    Expedition,
    PlayAThief,
    /// A game under way, on the table or on the puzzle's page.
    Board(GameId),
}

fn is_fight(setup: Setup) -> bool {
    matches!(setup, Setup::Fight(_))
}

impl Session {
    /// The expedition that is under way: the one on the dashboard, or else the one that another battle has replaced.
    pub fn expedition_under_way(&self) -> Option<&Expedition> {
        if is_fight(self.battle.setup()) {
            self.battle.expedition().filter(|_| self.battle.is_under_way())
        } else {
            self.left_battle(is_fight)?.1.expedition()
        }
    }

    /// The game to offer on Home: the one that the player left last, or else any other that is under way.
    pub(crate) fn way_to_continue(&self) -> Option<WayIn> {
        let mut tabs = self.settings.last_game.into_iter().chain([Tab::Pegs, Tab::Battle, Tab::Coop]);
        tabs.find_map(|tab| self.way_to_continue_in(tab))
    }

    fn way_to_continue_in(&self, tab: Tab) -> Option<WayIn> {
        match tab {
            Tab::Home => None,
            Tab::Coop => self.duel.is_under_way().then_some(WayIn::PlayAThief),
            Tab::Battle => self.battle.is_under_way().then_some(WayIn::Tab(Tab::Battle)),
            Tab::Pegs => {
                let on_table = [self.table.focused()].into_iter().chain(self.table.boards());
                let mut boards = self.board_in_view().into_iter().chain(&self.puzzle).chain(on_table);
                boards.find(|board| board.is_half_played()).map(|board| WayIn::Board(board.id()))
            }
        }
    }

    pub(super) fn go_to(&mut self, way: WayIn) -> Applied {
        match way {
            WayIn::Tab(tab) if tab == self.settings.tab => {}
            WayIn::Tab(tab) => {
                match tab {
                    Tab::Coop => self.settings.coop_page = CoopPage::Raid,
                    Tab::Pegs => self.page = Page::Table,
                    Tab::Battle | Tab::Home => {}
                }
                self.settings.show_tab(tab);
            }
            WayIn::Course => match Achievements::of(&self.records).next_on(Shelf::Course) {
                Some(lesson) => return self.play_puzzle(Board::of_library(lesson)),
                None => self.show_peg_page(Page::Puzzles),
            },
            WayIn::Library => {
                self.show_peg_page(Page::Puzzles);
                return Ok(vec![SessionEvent::LibraryShown]);
            }
            WayIn::Missions => {
                let mission = self.records.battles.next_mission().or(Mission::all().first());
                let setup = mission.map_or(self.battle.setup(), Setup::Mission);
                return self.go_to_battle(|found| found == setup, setup);
            }
            WayIn::DailyBattle(date) => {
                return self.go_to_battle(|found| found.date() == Some(date), Setup::Daily(DailyBattle::of(date)));
            }
            WayIn::FullBattle => {
                return self.go_to_battle(|found| found.own_seed().is_none(), Preset::default().encounter().into());
            }
            WayIn::Expedition => match self.left_battle(is_fight) {
                Some((entry, _)) if !is_fight(self.battle.setup()) => return self.take_back(entry, None),
                _ => self.settings.show_tab(Tab::Battle),
            },
            WayIn::PlayAThief => {
                self.settings.coop_page = CoopPage::Duel;
                self.settings.show_tab(Tab::Coop);
            }
            WayIn::Board(board) if self.table.get(board).is_some() => {
                self.show_peg_page(Page::Table);
                return Ok(self.focus(board));
            }
            WayIn::Board(_) => self.show_peg_page(Page::Puzzle),
        }
        Ok(Vec::new())
    }

    fn show_peg_page(&mut self, page: Page) {
        self.show_page(page);
        self.settings.show_tab(Tab::Pegs);
    }

    /// Shows a battle whose setup `is_wanted`: the one on the dashboard unless it is over, or else the last battle that
    /// was left half played if that fits, or else a new one of `fresh`.
    fn go_to_battle(&mut self, is_wanted: impl Fn(Setup) -> bool, fresh: Setup) -> Applied {
        if is_wanted(self.battle.setup()) && self.battle.state().winner().is_none() {
            self.settings.show_tab(Tab::Battle);
            return Ok(Vec::new());
        }
        match self.left_battle(is_wanted) {
            Some((entry, _)) => self.take_back(entry, None),
            None => self.apply_to_battle(BattleAction::start(fresh)),
        }
    }

    /// The last battle in Recently closed whose setup `is_wanted`, with its entry, if it was left half played.
    fn left_battle(&self, is_wanted: impl Fn(Setup) -> bool) -> Option<(GameId, &Battle)> {
        let (closed, battle) = self.closed.entries().iter().find_map(|closed| match &closed.game {
            ClosedContent::Loaded(Document::Battle(battle)) if is_wanted(battle.setup()) => Some((closed, battle)),
            _ => None,
        })?;
        (closed.reason == CloseReason::Replaced && battle.is_under_way()).then_some((closed.id, battle))
    }
}
