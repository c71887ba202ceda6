//! The number and strength of the Borg, and the named presets.

use std::fmt;

use super::Span;
use crate::words::grouped;

/// The Borg that the heroes face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    borg: usize,
    health: Span,
    hit: Span,
}

/// Why some values are not an encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncounterError {
    /// This number of Borg is outside the limits.
    #[error("the number of Borg is 1 to {most}, not {0}", most = Encounter::MAX_BORG)]
    Count(usize),
    /// The named range goes below 1 or above its limit.
    #[error("Borg {0} must lie within 1 to {most}, and {1} does not", most = grouped(.2))]
    Outside(&'static str, Span, u32),
    /// The named range starts above its end.
    #[error("Borg {0} {1} runs backwards: put the smaller number first")]
    Backwards(&'static str, Span),
}

impl Encounter {
    /// The most Borg in a battle.
    pub const MAX_BORG: usize = 100;
    /// The most health that a Borg may start with.
    pub const MAX_HEALTH: u32 = 10_000;
    /// The hardest hit that a Borg may deal.
    pub const MAX_HIT: u32 = 1000;

    /// Checks the values against the limits.
    pub fn new(borg: usize, health: Span, hit: Span) -> Result<Self, EncounterError> {
        if !(1..=Self::MAX_BORG).contains(&borg) {
            return Err(EncounterError::Count(borg));
        }
        for (name, span, most) in [("health", health, Self::MAX_HEALTH), ("damage", hit, Self::MAX_HIT)] {
            if span.low > span.high {
                return Err(EncounterError::Backwards(name, span));
            }
            if span.low == 0 || span.high > most {
                return Err(EncounterError::Outside(name, span, most));
            }
        }
        Ok(Self { borg, health, hit })
    }

    /// The number of Borg.
    pub fn borg(self) -> usize {
        self.borg
    }

    /// The range from which each Borg's starting health is drawn.
    pub fn health(self) -> Span {
        self.health
    }

    /// The range of the damage that a Borg's hit deals.
    pub fn hit(self) -> Span {
        self.hit
    }

    /// The preset with exactly these values.
    pub fn preset(self) -> Option<Preset> {
        Preset::ALL.iter().copied().find(|preset| preset.encounter() == self)
    }
}

impl fmt::Display for Encounter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} Borg with {} health, hitting for {}", self.borg, self.health, self.hit)
    }
}

/// The named encounters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Preset {
    /// An encounter that the assignment's script wins half the time.
    #[default]
    Cadet,
    /// An encounter that only good play wins.
    Captain,
    /// The Borg of a published solution to the assignment.
    Classic,
}

impl Preset {
    /// Every preset, from the easiest to the hardest.
    pub const ALL: &[Self] = &[Self::Cadet, Self::Captain, Self::Classic];

    /// The Borg that the preset stands for.
    pub fn encounter(self) -> Encounter {
        const ASSIGNED_BORG: usize = 10;
        let (health, hit) = match self {
            Self::Cadet => (Span::new(20, 30), Span::new(1, 8)),
            Self::Captain => (Span::new(30, 40), Span::new(1, 8)),
            Self::Classic => (Span::new(45, 59), Span::new(1, 10)),
        };
        Encounter { borg: ASSIGNED_BORG, health, hit }
    }

    /// The rounds allowed for the last star: the median length of the advisor's wins. Classic has no par.
    pub(in crate::battle) fn par_rounds(self) -> Option<u32> {
        match self {
            Self::Cadet => Some(9),
            Self::Captain => Some(15),
            Self::Classic => None,
        }
    }

    /// A sentence on how hard the preset is.
    pub fn description(self) -> &'static str {
        match self {
            Self::Cadet => "Good play wins easily, and the assignment's script half the time.",
            Self::Captain => "Only good play wins this one.",
            Self::Classic => "Ten classic Borg cannot be beaten in practice.",
        }
    }
}

impl fmt::Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
