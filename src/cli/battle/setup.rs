//! Turns the flags of a `battle` command into the battle that they describe.

use super::args::{BattleArgs, PolicyArg};
use crate::Random;
use crate::battle::{
    Class, DailyBattle, Design, Encounter, Lineup, ListedBorg, Member, Mission, Party, Policy, Preset, Setup, Span,
};
use crate::cli::failure::Failure;
use crate::cli::typed;
use crate::text::quoted;

/// The battle that `--mission` or `--daily` names, if either is given.
pub fn named_setup(mission: Option<&str>, daily: Option<&str>) -> Result<Option<Setup>, Failure> {
    if let Some(date) = daily {
        return Ok(Some(Setup::Daily(DailyBattle::of(typed::date(date)?))));
    }
    let Some(name) = mission else { return Ok(None) };
    let unknown = || Failure::Input(format!("{} is not a mission: `battle missions` lists them", quoted(name)));
    Ok(Some(Setup::Mission(Mission::find(name).ok_or_else(unknown)?)))
}

/// The fight with open dice that `--lineup` describes.
pub fn designed_setup(lineup: &str, party: Party, hit: Span, seed: Option<u64>) -> Result<Setup, Failure> {
    let lineup = Lineup::of(party, &ListedBorg::parse_list(lineup)?, hit)?;
    Ok(Setup::Designed(Design::new(lineup, seed.unwrap_or_else(Random::fresh_seed))))
}

/// Reads `--party`. A hero with no health takes no part.
pub fn listed_party(list: &str) -> Result<Party, Failure> {
    let joined = list.split('/').map(str::trim).collect::<Vec<_>>().join("/");
    let entries: Vec<&str> = joined.split([',', ' ']).filter(|entry| !entry.is_empty()).collect();
    let member = |(hero, entry): (Class, &&str)| {
        let (health, points) = entry.split_once('/')?;
        Some(Member::new(hero, health.parse().ok()?, points.parse().ok()?))
    };
    let members: Option<Vec<Member>> = Class::ALL.into_iter().zip(&entries).map(member).collect();
    let mut members = members.filter(|_| entries.len() == Class::ALL.len()).ok_or_else(|| {
        Failure::Input(format!(
            "{} is not a party: give the health and points of the Fighter, the Magician and the Healer, such as \"41/2 57/2 21/1\"",
            quoted(list)
        ))
    })?;
    members.retain(|member| member.health > 0);
    Ok(members.try_into()?)
}

impl BattleArgs {
    pub fn setup(&self) -> Result<Setup, Failure> {
        match (named_setup(self.mission.as_deref(), self.daily.as_deref())?, &self.lineup) {
            (Some(setup), _) => Ok(setup),
            (None, Some(lineup)) => designed_setup(lineup, self.party()?, self.encounter()?.hit(), self.seed),
            (None, None) => Ok(Setup::Rolled(self.encounter()?, self.party()?)),
        }
    }

    /// The setup and the seed of the one battle that is to be played.
    pub fn start(&self) -> Result<(Setup, u64), Failure> {
        let setup = self.setup()?;
        Ok((setup, self.seed.unwrap_or_else(|| setup.usual_seed())))
    }

    fn party(&self) -> Result<Party, Failure> {
        let Some(list) = &self.heroes else { return self.party.as_deref().map_or(Ok(Party::FULL), listed_party) };
        let hero = |word: &str| {
            let unknown =
                || Failure::Input(format!("{} is not a hero: choose fighter, magician or healer", quoted(word)));
            Class::ALL.into_iter().find(|hero| hero.to_string().eq_ignore_ascii_case(word)).ok_or_else(unknown)
        };
        let heroes = list.split([',', ' ']).filter(|word| !word.is_empty()).map(hero).collect::<Result<Vec<_>, _>>()?;
        Party::of(&heroes).map_err(|error| Failure::Input(error.to_string()))
    }

    /// The named encounter, with whatever the `--borg` flags change in it.
    fn encounter(&self) -> Result<Encounter, Failure> {
        let preset = Preset::ALL.iter().find(|preset| preset.name().eq_ignore_ascii_case(&self.encounter));
        let unknown = || {
            Failure::Input(format!("{} is not an encounter: choose cadet, captain or classic", quoted(&self.encounter)))
        };
        let base = preset.ok_or_else(unknown)?.encounter();
        let span = |typed: &Option<String>, usual: Span| typed.as_deref().map_or(Ok(usual), str::parse);
        Ok(Encounter::new(
            self.borg.unwrap_or(base.borg()),
            span(&self.borg_health, base.health())?,
            span(&self.borg_damage, base.hit())?,
        )?)
    }

    pub fn policy(&self) -> Policy {
        match self.policy {
            PolicyArg::Script => Policy::Script,
            PolicyArg::Advisor => Policy::Advisor,
        }
    }
}
