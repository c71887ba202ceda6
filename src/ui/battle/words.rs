//! The window's phrases for heroes and presets. Their own printed forms are terser, and belong to the public API.

use crate::battle::{Class, Preset};
use crate::words::tr;

/// The letter that stands for a hero where there is no room for more.
pub fn initial(hero: Class) -> String {
    match hero {
        Class::Fighter => tr!(battle_tab::fighter_initial),
        Class::Magician => tr!(battle_tab::magician_initial),
        Class::Healer => tr!(battle_tab::healer_initial),
    }
    .to_owned()
}

/// A sentence on how hard a preset is.
pub fn difficulty(preset: Preset) -> &'static str {
    match preset {
        Preset::Cadet => tr!(battle_tab::cadet_difficulty),
        Preset::Captain | Preset::Classic => preset.description(),
    }
}
