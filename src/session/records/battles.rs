//! The player's best wins of missions, daily battles and presets.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::changes::changed;
use crate::battle::missions::score::{Score, stars};
use crate::battle::{Battle, DailyBattle, Mission, Preset, Setup};
use crate::credit::Credit;

/// The best wins of one battle. A win with help never displaces the player's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct BattleRecord {
    pub own: Option<Score>,
    pub helped: Option<Score>,
    /// Whether the player has won it alone with no death, in the fewest rounds that its own dice allow.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub perfect: bool,
}

impl BattleRecord {
    fn of(battle: &Battle) -> Self {
        let score = Score::of(battle.state());
        match battle.credit() {
            Credit::Own => Self { own: score, helped: None, perfect: battle.is_perfect(battle.state()) },
            Credit::Helped => Self { own: None, helped: score, perfect: false },
        }
    }

    /// The win that the list of missions shows: the player's own, or else the one with help.
    pub fn on_offer(self) -> Option<(Score, Credit)> {
        let own = self.own.map(|score| (score, Credit::Own));
        own.or(self.helped.map(|score| (score, Credit::Helped)))
    }

    fn merged(self, other: Self, par_rounds: Option<u32>) -> Self {
        let better = |one: Option<Score>, other: Option<Score>| {
            one.into_iter().chain(other).min_by_key(|score| score.rank(par_rounds))
        };
        Self {
            own: better(self.own, other.own),
            helped: better(self.helped, other.helped),
            perfect: self.perfect || other.perfect,
        }
    }
}

/// The best wins of each mission and preset by its name, and of each daily battle by its date.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct BattleRecords(BTreeMap<String, BattleRecord>);

impl BattleRecords {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, setup: Setup) -> BattleRecord {
        key(setup).and_then(|key| self.0.get(&key).copied()).unwrap_or_default()
    }

    /// The best wins of a date's battle.
    pub fn on(&self, date: Date) -> BattleRecord {
        self.0.get(&date.to_string()).copied().unwrap_or_default()
    }

    /// The number of stars that the player has earned in all the missions, without help.
    pub fn mission_stars(&self) -> usize {
        let of = |mission: &'static Mission| stars(self.get(Setup::Mission(mission)).own, Some(mission.par_rounds));
        Mission::all().iter().flat_map(of).filter(|&(_, is_earned)| is_earned).count()
    }

    /// The first mission that the player has not won without help.
    pub fn next_mission(&self) -> Option<&'static Mission> {
        Mission::all().iter().find(|mission| self.get(Setup::Mission(mission)).own.is_none())
    }

    pub(in crate::session) fn is_beaten_by(&self, battle: &Battle) -> bool {
        let setup = battle.setup();
        let old = self.get(setup);
        let counts = key(setup).is_some() && (setup.date().is_none() || battle.has_open_dice());
        counts && !battle.is_mostly_computers() && old.merged(BattleRecord::of(battle), setup.par_rounds()) != old
    }

    pub(in crate::session) fn enter(&mut self, battle: &Battle) {
        self.add(battle.setup(), BattleRecord::of(battle));
    }

    pub(super) fn merge(&mut self, other: &Self) {
        let presets = Preset::ALL.iter().map(|preset| preset.encounter().into());
        for setup in Mission::all().iter().map(Setup::Mission).chain(presets) {
            self.add(setup, other.get(setup));
        }
        // A later release may have missions that this one cannot rank, and their records are only carried along.
        for (name, &record) in &other.0 {
            let own = self.0.entry(name.clone()).or_insert(record);
            if let Ok(date) = name.parse() {
                *own = own.merged(record, Some(DailyBattle::par_rounds_on(date)));
            }
        }
    }

    pub(super) fn changes_since(&self, earlier: &Self) -> Self {
        Self(changed(&self.0, &earlier.0))
    }

    /// Each record, with its name or date.
    pub fn iter(&self) -> impl Iterator<Item = (&str, BattleRecord)> {
        self.0.iter().map(|(name, &record)| (name.as_str(), record))
    }

    fn add(&mut self, setup: Setup, record: BattleRecord) {
        if let Some(key) = key(setup)
            && record != BattleRecord::default()
        {
            self.0.insert(key, self.get(setup).merged(record, setup.par_rounds()));
        }
    }
}

/// What a battle's record is kept under. A battle of the player's own design has none, and nor has a single fight.
fn key(setup: Setup) -> Option<String> {
    match setup {
        Setup::Daily(daily) => Some(daily.date.to_string()),
        Setup::Mission(_) | Setup::Rolled(..) => setup.name(),
        Setup::Listed(_) | Setup::Designed(_) | Setup::Fight(_) => None,
    }
}
