//! The automatic battle: by action, by round or to the end.

use super::arena::playback::Playback;
use crate::battle::Policy;
use crate::platform::answers::Asked;
use crate::session::{Autoplay, BattleAction, SessionAction, Settings, Speed, Until};
use crate::ui::context::PanelContext;

/// Who is playing the heroes.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Control {
    #[default]
    Player,
    Playing(Until),
    /// The advisor plays to the end, and fast, whatever the settings.
    Finishing,
}

/// Paces the computer's play of the heroes.
#[derive(Default)]
pub struct BattleAutoplay {
    control: Control,
    stepped_at: f64,
    /// Whether this is the assignment's automatic battle, which its script plays whatever the settings.
    is_scripted: bool,
}

impl BattleAutoplay {
    pub fn run(&mut self, until: Until) {
        self.control = Control::Playing(until);
        self.stepped_at = f64::MIN;
    }

    pub fn run_script(&mut self) {
        self.is_scripted = true;
        self.run(Until::End);
    }

    pub fn follow_settings(&mut self) {
        self.is_scripted = false;
    }

    pub fn way_to_play(&self, settings: &Settings) -> Autoplay {
        if self.is_scripted { Autoplay::Plain } else { settings.battle_play }
    }

    pub fn finish(&mut self) {
        self.control = Control::Finishing;
    }

    pub fn pause(&mut self) {
        self.control = Control::Player;
    }

    /// Whether the computer is playing more than a single action.
    pub fn is_playing(&self) -> bool {
        matches!(self.control, Control::Playing(Until::End | Until::NextRound(_)) | Control::Finishing)
    }

    /// Asks for the actions that are due. At the slower speeds it lets the Borg strike to the end first.
    pub fn advance(&mut self, playback: &Playback, cx: &mut PanelContext) {
        let battle = cx.session.battle();
        let settings = cx.session.settings();
        let (until, play, speed) = match self.control {
            Control::Player => return,
            Control::Playing(until) => (until, self.way_to_play(settings), settings.battle_speed),
            Control::Finishing => (Until::End, Autoplay::Best, Speed::Fast),
        };
        if until.is_reached(battle) {
            return self.pause();
        }
        if self.is_playing() && playback.is_striking() && matches!(speed, Speed::Slow | Speed::Steady) {
            return;
        }
        let action = match play {
            Autoplay::Plain if speed == Speed::Instant => BattleAction::PlayUntil(Policy::Script, until),
            Autoplay::Plain => BattleAction::Step(Policy::Script),
            Autoplay::Best => match cx.analysis.best_action(battle) {
                Asked { answer: Some(action), .. } => BattleAction::PlayAdvised(*action),
                Asked { work: Some(_), .. } => return,
                Asked { .. } => return self.pause(),
            },
        };
        if cx.step_is_due(self.stepped_at, speed) {
            self.stepped_at = cx.now();
            cx.act(SessionAction::Battle(action));
        }
    }
}
