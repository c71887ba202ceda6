//! Both sides of a battle, with each Borg's own kind and health.

use std::fmt;
use std::str::FromStr;

use super::abilities::Abilities;
use super::{Borg, BorgKind, Encounter, EncounterError, Party, Span, State};

/// The start of a battle in which no figure is left to the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lineup {
    party: Party,
    /// The number of Borg, the range that their health spans, and their hits.
    encounter: Encounter,
    borg_health: [u16; Self::MAX_BORG],
    kinds: Option<Abilities>,
}

/// One Borg of a lineup. Prints and parses as `bomb:26`, or as `26` for a drone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ListedBorg {
    pub kind: BorgKind,
    pub health: u32,
}

/// Why some figures are not a lineup.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LineupError {
    TooMany(usize),
    TooManyWithKinds(usize),
    Kind(String),
    Entry(String),
    Encounter(#[from] EncounterError),
}

impl Lineup {
    /// The most Borg in a lineup. The arena has no room to show what more of them will do.
    pub const MAX_BORG: usize = 30;

    /// A lineup of drones.
    pub fn new(party: Party, borg_health: &[u32], hit: Span) -> Result<Self, LineupError> {
        if borg_health.len() > Self::MAX_BORG {
            return Err(LineupError::TooMany(borg_health.len()));
        }
        let weakest = borg_health.iter().copied().min().unwrap_or(0);
        let strongest = borg_health.iter().copied().max().unwrap_or(0);
        let encounter = Encounter::new(borg_health.len(), Span::new(weakest, strongest), hit)?;
        let borg_health = std::array::from_fn(|index| borg_health.get(index).map_or(0, |&health| health as u16));
        Ok(Self { party, encounter, borg_health, kinds: None })
    }

    /// A lineup of Borg of any kinds.
    pub fn of(party: Party, borg: &[ListedBorg], hit: Span) -> Result<Self, LineupError> {
        let (kinds, health): (Vec<BorgKind>, Vec<u32>) = borg.iter().map(|borg| (borg.kind, borg.health)).unzip();
        if borg.len() > BorgKind::MAX_BORG && kinds.iter().any(|&kind| kind != BorgKind::Drone) {
            return Err(LineupError::TooManyWithKinds(borg.len()));
        }
        Ok(Self { kinds: Abilities::of(&kinds), ..Self::new(party, &health, hit)? })
    }

    /// The same Borg against other heroes.
    pub fn with_party(self, party: Party) -> Self {
        Self { party, ..self }
    }

    /// The same lineup with a drone in place of each Borg.
    pub fn as_drones(self) -> Self {
        Self { kinds: None, ..self }
    }

    pub fn party(&self) -> Party {
        self.party
    }

    pub fn encounter(&self) -> Encounter {
        self.encounter
    }

    /// The health with which each Borg starts.
    pub fn borg_health(&self) -> Vec<u32> {
        self.borg_health[..self.encounter.borg()].iter().copied().map(u32::from).collect()
    }

    pub fn borg(&self) -> Vec<ListedBorg> {
        self.start().borg().map(ListedBorg::from).collect()
    }

    /// The state before the first action.
    pub fn start(&self) -> State {
        let drones = State::new(self.encounter, |borg| self.borg_health[borg.index()].into());
        drones.with_party(self.party).with_kinds(self.kinds)
    }
}

impl ListedBorg {
    /// Reads a list such as `bomb:26, 11, shield: 8`.
    pub fn parse_list(text: &str) -> Result<Vec<Self>, LineupError> {
        let joined = text.split(':').map(str::trim).collect::<Vec<_>>().join(":");
        let is_separator = |c: char| c == ',' || c == ';' || c.is_whitespace();
        joined.split(is_separator).filter(|entry| !entry.is_empty()).map(str::parse).collect()
    }

    /// Writes a list as [`Self::parse_list`] reads it.
    pub fn write_list(borg: &[Self]) -> String {
        borg.iter().map(Self::to_string).collect::<Vec<_>>().join(", ")
    }
}

impl From<Borg> for ListedBorg {
    fn from(Borg { kind, health, .. }: Borg) -> Self {
        Self { kind, health }
    }
}

impl FromStr for ListedBorg {
    type Err = LineupError;

    fn from_str(entry: &str) -> Result<Self, LineupError> {
        let (word, health) = entry.split_once(':').unwrap_or(("drone", entry));
        let kind = BorgKind::ALL.into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word));
        Ok(Self {
            kind: kind.ok_or_else(|| LineupError::Kind(word.to_owned()))?,
            health: health.parse().map_err(|_| LineupError::Entry(entry.to_owned()))?,
        })
    }
}

impl fmt::Display for ListedBorg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind {
            BorgKind::Drone => write!(f, "{}", self.health),
            kind => write!(f, "{}:{}", kind.word(), self.health),
        }
    }
}
