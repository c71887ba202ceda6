//! From keys to commands.

use eframe::egui::{Context, Event, Key};

use super::Command;

/// Takes this frame's shortcuts for any of `commands` out of the input. While `typing`, a text field keeps its own keys.
pub fn pressed(
    ctx: &Context,
    commands: &[Command],
    typing: bool,
    is_enabled: impl Fn(Command) -> bool,
) -> Vec<Command> {
    let mut pressed = Vec::new();
    ctx.input_mut(|input| {
        input.events.retain(|event| {
            let &Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { return true };
            let shortcuts = commands
                .iter()
                .flat_map(|&command| command.describe().keys.into_iter().flatten().map(move |keys| (command, keys)));
            let matching =
                shortcuts.filter(|(_, keys)| keys.logical_key == key && modifiers.matches_logically(keys.modifiers));
            // Ctrl+Shift+Z matches Ctrl+Z too, so the one with Shift wins.
            let Some((command, keys)) = matching.max_by_key(|(_, keys)| keys.modifiers.shift) else { return true };
            let description = command.describe();
            let is_for_field = description.edits_text || !(keys.modifiers.command || matches!(key, Key::F1 | Key::F2));
            if (typing && is_for_field) || !is_enabled(command) {
                return true;
            }
            if !repeat || description.repeats {
                pressed.push(command);
            }
            false
        });
    });
    pressed
}
