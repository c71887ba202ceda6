use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::authors::AuthorRuns;
use super::json::{Capped, Text, check_played};
use super::storage::Storage;
use crate::battle::missions::score::Help;
use crate::battle::{
    Action, Battle, BorgId, Class, DailyBattle, Deed, Encounter, Lineup, Mission, Party, Rolls, Setup, Span, Turn,
    Visibility,
};
use crate::credit::Author;
use crate::save::Fault;

/// Far more than a battle can last: the Borg take a point of health every round.
const MOST_TURNS: usize = 10_000;

#[derive(Serialize, Deserialize)]
pub(super) struct BattleFile {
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
    dice: Option<Visibility>,
    #[serde(skip_serializing_if = "Option::is_none")]
    party: Option<Party>,
    #[serde(default, skip_serializing_if = "Help::is_none")]
    help: Help,
    borg_health: Capped<u32, { Encounter::MAX_BORG }>,
    turns: Capped<TurnFile, MOST_TURNS>,
    played: usize,
    #[serde(default, skip_serializing_if = "AuthorRuns::is_empty")]
    authors: AuthorRuns,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    opened_over: bool,
}

#[derive(Serialize, Deserialize)]
struct EncounterFile {
    borg: usize,
    health: Text<Span>,
    damage: Text<Span>,
}

#[derive(Serialize, Deserialize)]
struct TurnFile {
    hero: Class,
    action: Deed,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    roll: Option<u32>,
    #[serde(default, skip_serializing_if = "Capped::is_empty")]
    hits: Capped<HitFile, { Encounter::MAX_BORG }>,
}

#[derive(Serialize, Deserialize)]
struct HitFile {
    on: Class,
    roll: u32,
}

impl BattleFile {
    pub fn of(battle: &Battle, storage: Storage) -> Self {
        let encounter = battle.encounter();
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
            dice: if let Setup::Designed(_, dice) = battle.setup() { Some(dice) } else { None },
            party: Some(battle.setup().party()).filter(|&party| party != Party::FULL),
            help: battle.help(),
            borg_health: battle.start().borg().map(|borg| borg.health).collect(),
            turns: battle.all_turns().iter().map(TurnFile::of).collect(),
            played: battle.played(),
            authors: AuthorRuns::of(battle.authors()),
            opened_over: storage.writes_opened_over(battle.was_opened_over, battle.state().winner().is_some()),
        }
    }

    pub fn replay(self, storage: Storage) -> Result<Battle, Fault> {
        let EncounterFile { borg, health, damage } = self.encounter;
        let encounter = Encounter::new(borg, health.0, damage.0).map_err(Fault::content)?;
        let party = self.party.unwrap_or(Party::FULL);
        let mut battle =
            Battle::recorded(encounter, party, self.seed.0, &self.borg_health.0).map_err(Fault::content)?;
        if let Some(mission) = self.mission.as_deref().and_then(Mission::by_name) {
            battle.claim(Setup::Mission(mission));
        } else if let Some(date) = self.daily {
            battle.claim(Setup::Daily(DailyBattle::of(date)));
            battle.set_begun_late(self.begun_late);
        } else if let Some(dice) = self.dice {
            let lineup = Lineup::new(party, &self.borg_health.0, encounter.hit()).map_err(Fault::content)?;
            battle.claim(Setup::Designed(lineup, dice));
        }
        battle.set_help(self.help);
        for (hero, name) in Class::ALL.into_iter().zip(&self.names) {
            battle.rename(hero, name).map_err(|error| Fault::at(format_args!("the {hero}"), error))?;
        }
        // The saves of earlier releases name no authors, but do say if the computer played alone.
        let is_computers = matches!(self.help, Help::Script | Help::Advisor);
        let authors = self.authors.read().map(|author| if is_computers { Author::Computer } else { author });
        for ((turn, author), number) in self.turns.0.iter().zip(authors).zip(1..) {
            turn.replay(&mut battle, author).map_err(|fault| Fault::at(format_args!("turn {number}"), fault))?;
        }
        battle.go_to(check_played(self.played, self.turns.0.len())?);
        battle.was_opened_over = storage.reads_opened_over(self.opened_over, battle.state().winner().is_some());
        Ok(battle)
    }
}

impl TurnFile {
    fn of(turn: &Turn) -> Self {
        Self {
            hero: turn.action.hero(),
            action: turn.action.deed(),
            target: turn.action.target().map(BorgId::number),
            roll: turn.rolls.hero,
            hits: turn.rolls.hits.iter().map(|&(on, roll)| HitFile { on, roll }).collect(),
        }
    }

    fn replay(&self, battle: &mut Battle, author: Author) -> Result<(), Fault> {
        let action = match (self.action, self.target.map(BorgId::from_number)) {
            (deed, _) if deed != Deed::Attack && deed != self.hero.special() => {
                Err(format!("the {} has no {deed}", self.hero))
            }
            (Deed::Heal, None) => Ok(Action::Heal),
            (Deed::Heal, Some(_)) => Err("Heal has no target".to_owned()),
            (Deed::Attack, Some(Some(target))) => Ok(Action::Attack(self.hero, target)),
            (_, Some(Some(target))) => Ok(Action::special(self.hero, target)),
            (deed, _) => Err(format!("{deed} needs the number of a Borg as its target")),
        };
        let rolls = Rolls { hero: self.roll, hits: self.hits.0.iter().map(|hit| (hit.on, hit.roll)).collect() };
        battle.replay(action.map_err(Fault::content)?, author, &rolls).map_err(Fault::content)
    }
}
