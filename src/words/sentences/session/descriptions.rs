//! A game in a few words, and the titles that the program gives.

use std::fmt;

use crate::battle::expedition::FIGHTS;
use crate::battle::{Battle, Setup, Winner};
use crate::peg::puzzles::library;
use crate::peg::{BoardType, BuiltIn, Shape};
use crate::session::{Board, CloseReason, ClosedContent, Document, Draft, ProblemSet, Session, SetName, Source, WayIn};
use crate::words::{in_english, long_date, tr};

impl Board {
    /// The title in the language in use, if the program gave it. The player's own words stay as they are.
    pub fn shown_title(&self) -> String {
        let title = self.title.as_str();
        let if_given = |given: &dyn Fn() -> String| (in_english(given) == title).then(given);
        let translated = match &self.source {
            Some(Source::Library(name)) if name == title => library_title(title),
            Some(Source::Daily(day)) => if_given(&|| long_date(*day)),
            Some(Source::Training(drill)) => if_given(&|| drill.task.to_string()),
            Some(Source::Mistake { .. }) => library_title(title).or_else(|| usual_title(title)),
            Some(Source::Library(_) | Source::Generated | Source::Problem) => None,
            None => usual_title(title),
        };
        translated.unwrap_or_else(|| title.to_owned())
    }
}

fn library_title(stored: &str) -> Option<String> {
    library::by_name(stored).filter(|puzzle| puzzle.name == stored).map(|puzzle| puzzle.shown_name().to_owned())
}

/// The translation of a title that the program gives to a board that is no puzzle.
fn usual_title(stored: &str) -> Option<String> {
    match stored {
        Board::UNTITLED => Some(tr!(game_descriptions::title_none).to_owned()),
        Board::PASTED => Some(tr!(game_descriptions::title_pasted).to_owned()),
        Draft::USUAL_NAME => Some(tr!(game_descriptions::title_drawn).to_owned()),
        _ => match stored.strip_suffix(", diagonal") {
            Some(plain) => built_in_title(plain).map(|board| tr!(game_descriptions::title_diagonal, board)),
            None => built_in_title(stored),
        },
    }
}

fn built_in_title(stored: &str) -> Option<String> {
    let side: Option<usize> = stored.rsplit_once(' ').and_then(|(_, side)| side.parse().ok());
    let classics = BoardType::ALL.iter().map(|&board| BuiltIn::Type(board));
    let shapes = Shape::ALL.iter().filter_map(|&shape| Some(BuiltIn::Shape(shape, side?)));
    classics.chain(shapes).find(|board| board.to_string() == stored).map(|board| board.shown_name())
}

/// A game under way that Home offers to go on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuation {
    pub way: WayIn,
    /// The game in a few words, such as `English, 12 pegs left`.
    pub description: String,
}

impl Session {
    /// The game to offer on Home, with its description.
    pub fn continuation(&self) -> Option<Continuation> {
        let way = self.way_to_continue()?;
        let description = match way {
            WayIn::PlayAThief => tr!(coop_tab::duel_page).to_owned(),
            WayIn::Board(id) => board_to_continue(self.board(id)?),
            _ => battle_to_continue(self.battle()),
        };
        Some(Continuation { way, description })
    }
}

fn board_to_continue(board: &Board) -> String {
    let pegs = board.game.pegs();
    match board.source {
        Some(Source::Daily(_)) => tr!(game_descriptions::continue_daily_puzzle, pegs),
        Some(Source::Training(_)) => tr!(game_descriptions::continue_training, pegs),
        _ => tr!(game_descriptions::continue_board, title = board.shown_title(), pegs),
    }
}

fn battle_to_continue(battle: &Battle) -> String {
    let round = battle.state().round();
    match (battle.setup(), battle.setup().shown_title()) {
        (Setup::Fight(fight), _) => tr!(game_descriptions::continue_expedition, fight = fight.number, fights = FIGHTS),
        (Setup::Daily(_), _) => tr!(game_descriptions::continue_daily_battle, round),
        (_, Some(title)) => tr!(game_descriptions::continue_named_battle, title, round),
        (_, None) => tr!(game_descriptions::continue_battle, round),
    }
}

impl Document {
    /// The document's kind as words for a sentence, such as `a battle`.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Coop(_) => tr!(game_descriptions::kind_coop),
            Self::Battle(battle) if battle.expedition().is_some() => tr!(game_descriptions::kind_expedition),
            Self::Battle(_) => tr!(game_descriptions::kind_battle),
            Self::Peg(_) => tr!(game_descriptions::kind_peg),
            Self::Table(_) => tr!(game_descriptions::kind_table),
            Self::Set(_) => tr!(game_descriptions::kind_set),
        }
    }
}

fn describe_battle(battle: &Battle) -> String {
    let title = battle.setup().shown_title().unwrap_or_else(|| tr!(game_descriptions::battle_untitled).to_owned());
    let round = battle.state().round();
    match battle.state().winner() {
        None if battle.awaits_choice() => tr!(game_descriptions::battle_unchosen, title),
        None => tr!(game_descriptions::battle_under_way, title, round, borg = battle.state().borg_left()),
        Some(Winner::Heroes) => tr!(game_descriptions::battle_won, title, round),
        Some(Winner::Borg) => tr!(game_descriptions::battle_lost, title, round),
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Coop(games) => tr!(game_descriptions::coop_list, games = games.len()),
            Self::Battle(battle) => describe_battle(battle),
            Self::Peg(board) if board.game.moves().is_empty() => board.shown_title(),
            Self::Peg(board) => {
                tr!(game_descriptions::peg_game, title = board.shown_title(), jumps = board.game.moves().len())
            }
            Self::Set(set) => set.to_string(),
            Self::Table(boards) => tr!(game_descriptions::table, boards = boards.len()),
        })
    }
}

impl fmt::Display for SetName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_first() { tr!(game_descriptions::first_set) } else { self.stored() })
    }
}

impl fmt::Display for ProblemSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let set = self.name.to_string();
        f.write_str(&match &self.problems[..] {
            [only] => tr!(game_descriptions::problem_of_set, problem = only.name, set),
            all => tr!(game_descriptions::set, set, problems = all.len()),
        })
    }
}

impl fmt::Display for ClosedContent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Loaded(document) => document.fmt(f),
            Self::Stored { description, .. } => f.write_str(description),
        }
    }
}

impl fmt::Display for CloseReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Replaced => tr!(game_descriptions::reason_replaced),
            Self::Restarted => tr!(game_descriptions::reason_restarted),
            Self::Closed => tr!(game_descriptions::reason_closed),
            Self::Deleted => tr!(game_descriptions::reason_deleted),
            Self::Pruned => tr!(game_descriptions::reason_pruned),
        })
    }
}
