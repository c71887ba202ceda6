use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    #[default]
    Coop,
    Battle,
    Pegs,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

/// The pace of the computer's play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Steady,
    Fast,
    Instant,
}

impl Speed {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Steady, Self::Fast, Self::Instant];

    /// The seconds from one step to the next.
    pub fn pause(self) -> f64 {
        match self {
            Self::Slow => 1.2,
            Self::Steady => 0.5,
            Self::Fast => 0.1,
            Self::Instant => 0.0,
        }
    }
}

/// How the computer plays a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Autoplay {
    /// The solver's line, or the advisor's choice.
    Best,
    /// Random jumps, or the assignment's script.
    Plain,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub tab: Tab,
    pub theme: Theme,
    pub zoom_percent: u16,
    pub reduced_motion: bool,
    pub coop_speed: Speed,
    pub battle_speed: Speed,
    pub battle_play: Autoplay,
    pub peg_speed: Speed,
    pub peg_play: Autoplay,
    /// Whether each board says if it can still be won.
    pub live_status: bool,
    /// Whether each legal jump is marked.
    pub coach: bool,
}

impl Settings {
    pub const ZOOM_PERCENT: RangeInclusive<u16> = 50..=300;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            theme: Theme::default(),
            zoom_percent: 100,
            reduced_motion: false,
            coop_speed: Speed::Slow,
            battle_speed: Speed::default(),
            battle_play: Autoplay::Plain,
            peg_speed: Speed::default(),
            peg_play: Autoplay::Best,
            live_status: true,
            coach: false,
        }
    }
}
