//! The window's phrases for actions and presets. Their own printed forms are terser, and belong to the public API.

use crate::battle::{Action, Class, Preset};

/// What an action's hero does, as the words that follow "should" or "to".
pub fn deed(action: Action) -> String {
    match action {
        Action::Attack(_, target) => format!("attack {target}"),
        Action::Berserk(target) => format!("go Berserk on {target}"),
        Action::Lightning(target) => format!("cast Lightning on {target}"),
        Action::Heal => "heal the party".to_owned(),
    }
}

/// The letter that stands for a hero where there is no room for more.
pub fn initial(hero: Class) -> String {
    hero.to_string().chars().take(1).collect()
}

/// A sentence on how hard a preset is.
pub fn difficulty(preset: Preset) -> &'static str {
    match preset {
        Preset::Cadet => "Good play wins easily, and simple play wins half the time.",
        Preset::Captain | Preset::Classic => preset.description(),
    }
}

/// What the computer does when it plays well.
pub const GOOD_PLAY: &str = "The computer looks for the best move. It sees the coming rolls only where you do";

/// What the computer does when it plays simply.
pub const SIMPLE_PLAY: &str = "Simple play is the assignment's automatic battle: the heroes take turns on the first \
    living Borg, and use their specials at random";
