//! The player's settings, which the autosave keeps.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::words::Language;

/// The window's tabs: one for each game, and Home.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tab {
    /// The chicken coop.
    Coop,
    /// The battle against the Borg.
    Battle,
    /// Peg solitaire.
    Pegs,
    /// The ways into all three games, on which a first start opens.
    #[default]
    Home,
}

/// The window's colours: dark, light, or as the system has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Dark,
    Light,
}

/// What the peg boards and their pegs are drawn as.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Wood,
    Stone,
    Flat,
    Contrast,
}

impl Look {
    pub const ALL: [Self; 4] = [Self::Wood, Self::Stone, Self::Flat, Self::Contrast];
}

/// What the coop's tab shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CoopPage {
    /// The assignment's form.
    #[default]
    Raid,
    /// Play a thief, the game against a friend or the computer.
    Duel,
}

/// The pace of the computer's play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Speed {
    /// Each step is followed by a long pause.
    Slow,
    /// The usual pace, which the window calls Normal.
    #[default]
    Steady,
    /// Each step is followed by a short pause.
    Fast,
    /// The steps follow each other with no pause.
    Instant,
}

impl Speed {
    /// Every speed, the slowest first.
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

/// What the player has chosen about the window and the computer's play.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub tab: Tab,
    /// The tab of the game that was open last, which Home offers to continue.
    pub last_game: Option<Tab>,
    pub coop_page: CoopPage,
    pub theme: Theme,
    pub look: Look,
    /// The code of the window's language. Without one, the window follows the system.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub language: Option<String>,
    pub zoom_percent: u16,
    pub reduced_motion: bool,
    pub coop_speed: Speed,
    pub battle_speed: Speed,
    pub battle_play: Autoplay,
    pub peg_speed: Speed,
    pub peg_play: Autoplay,
    /// Whether each board of the table says if it can still be won.
    pub live_status: bool,
    /// Whether a puzzle's clock is shown. It counts either way.
    pub shows_clock: bool,
    pub volume_percent: u8,
    pub muted: bool,
    /// Whether the tools for studying a game are on show, at the pegs and in the battle.
    pub analysis: bool,
    /// Whether each legal jump is marked. The coach is one of the analysis tools.
    pub coach: bool,
    /// Whether the focused board is shown alone.
    pub enlarged: bool,
    /// Whether the grid of later rolls is on show in a battle with open dice.
    pub later_rolls: bool,
}

impl Settings {
    pub const ZOOM_PERCENT: RangeInclusive<u16> = 50..=300;

    /// The loudness that sounds are played at, in percent.
    pub fn loudness(&self) -> u8 {
        if self.muted { 0 } else { self.volume_percent }
    }

    /// The language that the player has chosen, if this release has it.
    pub fn chosen_language(&self) -> Option<Language> {
        self.language.as_deref().and_then(Language::of_locale)
    }

    /// These settings with the `other` ones' choices, but still with the same things on show.
    fn with_preferences_of(&self, other: &Self) -> Self {
        let Self { tab, last_game, coop_page, analysis, coach, enlarged, later_rolls, .. } = *self;
        Self { tab, last_game, coop_page, analysis, coach, enlarged, later_rolls, ..other.clone() }
    }

    /// Only the player's choices, without what happens to be on show.
    pub fn preferences(&self) -> Self {
        Self::default().with_preferences_of(self)
    }

    /// Whether an import would take the `other` settings, which it does only if the player has changed none.
    pub fn would_take(&self, other: &Self) -> bool {
        self.preferences() == Self::default() && other.preferences() != Self::default()
    }

    pub(super) fn import(&mut self, other: &Self) {
        if self.would_take(other) {
            *self = self.with_preferences_of(other);
            self.set(Setting::ZoomPercent(other.zoom_percent));
            self.volume_percent = other.volume_percent.min(100);
        }
    }

    pub(super) fn show_tab(&mut self, tab: Tab) {
        if self.tab != Tab::Home {
            self.last_game = Some(self.tab);
        }
        self.tab = tab;
    }

    pub(super) fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Tab(tab) => self.show_tab(tab),
            Setting::CoopPage(page) => self.coop_page = page,
            Setting::Theme(theme) => self.theme = theme,
            Setting::Look(look) => self.look = look,
            Setting::Language(language) => self.language = language.map(|language| language.code().to_owned()),
            Setting::ZoomPercent(percent) => {
                self.zoom_percent = percent.clamp(*Self::ZOOM_PERCENT.start(), *Self::ZOOM_PERCENT.end());
            }
            Setting::ReducedMotion(on) => self.reduced_motion = on,
            Setting::CoopSpeed(speed) => self.coop_speed = speed,
            Setting::BattleSpeed(speed) => self.battle_speed = speed,
            Setting::BattlePlay(play) => self.battle_play = play,
            Setting::PegSpeed(speed) => self.peg_speed = speed,
            Setting::PegPlay(play) => self.peg_play = play,
            Setting::LiveStatus(on) => self.live_status = on,
            Setting::Analysis(on) => {
                self.analysis = on;
                // A coach whose switch is out of sight would go on counting as help.
                self.coach &= on;
            }
            Setting::Coach(on) => {
                self.coach = on;
                self.analysis |= on;
            }
            Setting::Enlarged(on) => self.enlarged = on,
            Setting::LaterRolls(on) => self.later_rolls = on,
            Setting::ShowsClock(on) => self.shows_clock = on,
            Setting::VolumePercent(percent) => {
                self.volume_percent = percent.min(100);
                self.muted = false;
            }
            Setting::Muted(on) => self.muted = on,
        }
    }
}

/// A new value for one of the settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    /// The tab that is open.
    Tab(Tab),
    /// The page that the coop's tab shows.
    CoopPage(CoopPage),
    /// The window's colours.
    Theme(Theme),
    /// What the peg boards are drawn as.
    Look(Look),
    /// The window's language, or `None` for the system's.
    Language(Option<Language>),
    /// The window's zoom, in percent. A value out of range becomes the nearest one in range.
    ZoomPercent(u16),
    /// Whether animation is cut down.
    ReducedMotion(bool),
    /// The pace of a raid.
    CoopSpeed(Speed),
    /// The pace of the computer's play in the battle.
    BattleSpeed(Speed),
    /// How the computer plays the battle.
    BattlePlay(Autoplay),
    /// The pace of the computer's play on the peg boards.
    PegSpeed(Speed),
    /// How the computer plays a peg board.
    PegPlay(Autoplay),
    /// Whether each peg board says if it can still be won.
    LiveStatus(bool),
    /// Whether the tools for studying a game are on show.
    Analysis(bool),
    /// Whether the coach marks each legal jump.
    Coach(bool),
    /// Whether the focused board is shown alone.
    Enlarged(bool),
    /// Whether the grid of later rolls is on show.
    LaterRolls(bool),
    /// Whether a puzzle's clock is shown.
    ShowsClock(bool),
    /// The loudness of the sounds, in percent. Setting it also ends a muting.
    VolumePercent(u8),
    /// Whether all sound is off.
    Muted(bool),
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            tab: Tab::default(),
            last_game: None,
            coop_page: CoopPage::default(),
            theme: Theme::default(),
            look: Look::default(),
            language: None,
            zoom_percent: 100,
            reduced_motion: false,
            coop_speed: Speed::Slow,
            battle_speed: Speed::default(),
            battle_play: Autoplay::Best,
            peg_speed: Speed::default(),
            peg_play: Autoplay::Best,
            live_status: true,
            shows_clock: false,
            volume_percent: 60,
            muted: false,
            analysis: false,
            coach: false,
            enlarged: false,
            later_rolls: false,
        }
    }
}
