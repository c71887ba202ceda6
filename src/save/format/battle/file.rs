//! A battle as a file keeps it: its start, and each turn with its rolls.

use std::num::NonZeroU32;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::expedition::ExpeditionFile;
use super::turn::{MOST_TURNS, TurnFile};
use crate::battle::missions::Help;
use crate::battle::{
    Battle, BorgKind, Class, DailyBattle, Design, Encounter, Lineup, ListedBorg, Mission, Party, Setup, Span,
};
use crate::credit::Author;
use crate::save::Fault;
use crate::save::format::authors::AuthorRuns;
use crate::save::format::json::{Capped, Text, check_played};
use crate::save::format::storage::Storage;
use crate::words::tr;

#[derive(Serialize, Deserialize)]
pub(in crate::save::format) struct BattleFile {
    encounter: EncounterFile,
    /// As text, since editors round large numbers.
    seed: Text<u64>,
    names: [String; 3],
    #[serde(skip_serializing_if = "Option::is_none")]
    mission: Option<String>,
    /// The date of a daily battle.
    #[serde(skip_serializing_if = "Option::is_none")]
    daily: Option<Date>,
    /// Whether a daily battle was begun after its day.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    begun_late: bool,
    /// The dice of a battle in which the player set each Borg's health.
    #[serde(skip_serializing_if = "Option::is_none")]
    dice: Option<Dice>,
    /// The name of a design.
    #[serde(skip_serializing_if = "Option::is_none")]
    title: Option<String>,
    /// The proven par of a design.
    #[serde(skip_serializing_if = "Option::is_none")]
    par_rounds: Option<NonZeroU32>,
    /// The expedition whose present fight this is.
    #[serde(skip_serializing_if = "Option::is_none")]
    expedition: Option<ExpeditionFile>,
    #[serde(skip_serializing_if = "Option::is_none")]
    party: Option<Party>,
    #[serde(default, skip_serializing_if = "Help::is_none")]
    help: Help,
    borg_health: Capped<u32, { Encounter::MAX_BORG }>,
    /// Each Borg's kind, unless all are drones.
    #[serde(default, skip_serializing_if = "Capped::is_empty")]
    borg_kinds: Capped<BorgKind, { BorgKind::MAX_BORG }>,
    turns: Capped<TurnFile, MOST_TURNS>,
    played: usize,
    #[serde(default, skip_serializing_if = "AuthorRuns::is_empty")]
    authors: AuthorRuns,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opened_over: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Dice {
    Hidden,
    Open,
}

#[derive(Serialize, Deserialize)]
struct EncounterFile {
    borg: usize,
    health: Text<Span>,
    damage: Text<Span>,
}

impl BattleFile {
    pub fn of(battle: &Battle, storage: Storage) -> Self {
        let encounter = battle.encounter();
        let (dice, design) = match battle.setup() {
            Setup::Listed(_) => (Some(Dice::Hidden), None),
            Setup::Designed(design) => (Some(Dice::Open), Some(design)),
            Setup::Rolled(..) | Setup::Mission(_) | Setup::Daily(_) | Setup::Fight(_) => (None, None),
        };
        Self {
            encounter: EncounterFile {
                borg: encounter.borg(),
                health: Text(encounter.health()),
                damage: Text(encounter.hit()),
            },
            seed: Text(battle.seed()),
            names: Class::ALL.map(|hero| battle.name(hero).to_owned()),
            mission: battle.setup().mission().map(|mission| mission.name.clone()),
            daily: battle.setup().date(),
            begun_late: battle.was_begun_late(),
            dice,
            title: design.and_then(|design| design.name().map(str::to_owned)),
            par_rounds: design.and_then(|design| NonZeroU32::new(design.par_rounds?)),
            expedition: battle.expedition().map(ExpeditionFile::of),
            party: Some(battle.setup().party()).filter(|&party| party != Party::FULL),
            help: battle.help(),
            borg_health: battle.start().borg().map(|borg| borg.health).collect(),
            borg_kinds: battle.start().borg().filter(|_| battle.start().has_kinds()).map(|borg| borg.kind).collect(),
            turns: battle.all_turns().iter().map(|turn| TurnFile::of(turn.action, &turn.rolls)).collect(),
            played: battle.played(),
            authors: AuthorRuns::of(battle.authors()),
            opened_over: storage.writes_opened_over(battle.was_opened_over, battle.is_over()),
        }
    }

    /// The battle before its first turn.
    fn start(&mut self) -> Result<Battle, Fault> {
        let EncounterFile { borg, health, damage } = &self.encounter;
        let encounter = Encounter::new(*borg, health.0, damage.0).map_err(Fault::content)?;
        let party = self.party.unwrap_or(Party::FULL);
        let seed = self.seed.0;
        let mut battle = Battle::recorded(encounter, party, seed, &self.borg_health.0).map_err(Fault::content)?;
        let lineup = |borg: &[ListedBorg]| Lineup::of(party, borg, encounter.hit()).map_err(Fault::content);
        if let Some(file) = self.expedition.take() {
            battle = Battle::of_expedition(file.replay()?);
            let is_its_fight = battle.seed() == seed && battle.start().borg().map(ListedBorg::from).eq(self.borg()?);
            if !is_its_fight || (battle.awaits_choice() && !self.turns.is_empty()) {
                return Err(Fault::content(tr!(file_faults::wrong_fight)));
            }
        } else if self.dice == Some(Dice::Open) {
            let mut design = Design::new(lineup(&self.borg()?)?, seed);
            design.par_rounds = self.par_rounds.map(NonZeroU32::get);
            let design = design.named(self.title.as_deref().unwrap_or_default()).map_err(Fault::content)?;
            battle = Battle::new(Setup::Designed(design), seed);
        } else if !self.borg_kinds.is_empty() {
            return Err(Fault::content(tr!(file_faults::kinds_need_open_dice, key = "dice", value = "open")));
        } else if let Some(mission) = self.mission.as_deref().and_then(Mission::by_name) {
            battle.claim(Setup::Mission(mission));
        } else if let Some(date) = self.daily {
            battle.claim(Setup::Daily(DailyBattle::of(date)));
            battle.set_begun_late(self.begun_late);
        } else if self.dice == Some(Dice::Hidden) {
            battle.claim(Setup::Listed(lineup(&self.borg()?)?));
        }
        Ok(battle)
    }

    /// Each Borg's kind and health at the start.
    fn borg(&self) -> Result<Vec<ListedBorg>, Fault> {
        let (health, kinds) = (&self.borg_health.0, &self.borg_kinds.0);
        if !kinds.is_empty() && kinds.len() != health.len() {
            return Err(Fault::content(tr!(file_faults::unequal_lists, one = "borg_kinds", other = "borg_health")));
        }
        let listed =
            |(index, &health)| ListedBorg { kind: kinds.get::<usize>(index).copied().unwrap_or_default(), health };
        Ok(health.iter().enumerate().map(listed).collect())
    }

    pub fn replay(mut self, storage: Storage) -> Result<Battle, Fault> {
        let mut battle = self.start()?;
        battle.set_help(self.help);
        for (hero, name) in Class::ALL.into_iter().zip(&self.names) {
            battle
                .rename(hero, name)
                .map_err(|error| Fault::at(tr!(file_faults::place_hero, hero = hero.to_string()), error))?;
        }
        // The saves of earlier releases name no authors, but do say if the computer played alone.
        let is_computers = matches!(self.help, Help::Script | Help::Advisor);
        let authors = self.authors.read().map(|author| if is_computers { Author::Computer } else { author });
        for ((turn, author), number) in self.turns.0.iter().zip(authors).zip(1..) {
            let replayed =
                turn.action().and_then(|action| battle.replay(action, author, &turn.rolls()).map_err(Fault::content));
            replayed.map_err(|fault| Fault::at(tr!(file_faults::place_turn, number = number.to_string()), fault))?;
        }
        battle.go_to(check_played(self.played, self.turns.0.len())?);
        battle.was_opened_over = storage.reads_opened_over(self.opened_over, battle.is_over());
        Ok(battle)
    }
}
