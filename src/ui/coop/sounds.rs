//! What a thief's touch sounds like.

use crate::coop::{Outcome, Reason, Touch, TouchResult};
use crate::platform::sound::Sound;
use crate::ui::context::PanelContext;

/// Plays the last of `touches`, whose animation takes `seconds`. If it ends the game, `ending` follows.
pub fn play_touch(touches: &[Touch], seconds: f64, ending: Sound, cx: &mut PanelContext) {
    let Some(touch) = touches.last() else { return };
    // The thief walks for the first half of the animation, and the chicken clucks as he comes.
    let arrival = if cx.session.settings().reduced_motion { 0.0 } else { seconds as f32 / 2.0 };
    cx.play(Sound::Cluck.after((arrival - 0.3).max(0.0)));
    let result = match touch.result {
        TouchResult::Stolen => Sound::Egg,
        TouchResult::Pecked => Sound::Peck,
    };
    cx.play(result.after(arrival + 0.05));
    if let Some(outcome) = Outcome::of(touches) {
        if outcome.reason == Reason::Death {
            cx.play(Sound::Death.after(arrival + 0.25));
        }
        cx.play(ending.after(arrival + 0.6));
    }
}
