//! The number and strength of the Borg, and the named presets.

use super::Span;

/// The Borg that the heroes face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Encounter {
    borg: usize,
    health: Span,
    hit: Span,
}

/// One of an encounter's two ranges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Health,
    Damage,
}

/// Why some values are not an encounter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum EncounterError {
    /// This number of Borg is outside the limits.
    Count(usize),
    /// The named range goes below 1 or above its limit.
    Outside(Stat, Span, u32),
    /// The named range starts above its end.
    Backwards(Stat, Span),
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
        for (stat, span, most) in [(Stat::Health, health, Self::MAX_HEALTH), (Stat::Damage, hit, Self::MAX_HIT)] {
            if span.low > span.high {
                return Err(EncounterError::Backwards(stat, span));
            }
            if span.low == 0 || span.high > most {
                return Err(EncounterError::Outside(stat, span, most));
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

    /// The preset's English name, as it is typed and stored.
    pub fn name(self) -> &'static str {
        match self {
            Self::Cadet => "Cadet",
            Self::Captain => "Captain",
            Self::Classic => "Classic",
        }
    }
}
