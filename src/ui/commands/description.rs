//! How a command is shown, and which keys give it.

use eframe::egui::{Context, Key, KeyboardShortcut, Modifiers};

use crate::ui::style::icons::Icon;
use crate::words::tr;

pub const BARE: Modifiers = Modifiers::NONE;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const CTRL: Modifiers = Modifiers::COMMAND;
pub const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

/// A command's label, tooltip, icon and shortcuts.
#[derive(Clone, Copy)]
pub struct Description {
    pub label: &'static str,
    pub tip: &'static str,
    pub icon: Option<Icon>,
    /// The command's shortcuts. Menus and tooltips show only the first.
    pub keys: [Option<KeyboardShortcut>; 2],
    /// Whether holding the key repeats the command. A held Ctrl+W must not close every board.
    pub repeats: bool,
    /// Whether the command's keys have a meaning of their own in a text field.
    pub edits_text: bool,
    /// Whether the command counts as help, and so costs the gold stars.
    pub is_help: bool,
}

/// A description with no icon and no shortcut.
pub const fn describe(label: &'static str, tip: &'static str) -> Description {
    Description { label, tip, icon: None, keys: [None; 2], repeats: false, edits_text: false, is_help: false }
}

impl Description {
    pub const fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// Adds a shortcut. A command can have two.
    pub const fn key(mut self, modifiers: Modifiers, key: Key) -> Self {
        let index = if self.keys[0].is_none() { 0 } else { 1 };
        self.keys[index] = Some(KeyboardShortcut::new(modifiers, key));
        self
    }

    pub const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub const fn editing_text(self) -> Self {
        Self { edits_text: true, ..self }
    }

    pub const fn helping(self) -> Self {
        Self { is_help: true, ..self }
    }

    /// The first shortcut, written as this system writes it.
    pub fn shortcut(&self, ctx: &Context) -> Option<String> {
        self.keys[0].map(|keys| ctx.format_shortcut(&keys))
    }

    pub fn tooltip(&self, ctx: &Context) -> String {
        self.shortcut(ctx).map_or(self.tip.to_owned(), |keys| tr!(commands_shared::tip_with_keys, tip = self.tip, keys))
    }
}

// Several tabs share these descriptions, so that a command looks the same in each.
pub fn new_game() -> Description {
    describe(tr!(commands_shared::new_game), tr!(commands_shared::new_game_tip)).key(CTRL, Key::N)
}

pub fn restart() -> Description {
    describe(tr!(commands_shared::restart), tr!(commands_shared::restart_tip)).key(CTRL, Key::R)
}

pub fn undo() -> Description {
    describe(tr!(commands_shared::undo), tr!(commands_shared::undo_tip))
        .icon(Icon::Undo)
        .key(CTRL, Key::Z)
        .repeating()
        .editing_text()
}

pub fn redo() -> Description {
    describe(tr!(commands_shared::redo), tr!(commands_shared::redo_tip))
        .icon(Icon::Redo)
        .key(CTRL_SHIFT, Key::Z)
        .key(CTRL, Key::Y)
        .repeating()
        .editing_text()
}

pub fn step() -> Description {
    describe(tr!(commands_shared::step), tr!(commands_shared::step_tip))
        .icon(Icon::Step)
        .helping()
        .key(BARE, Key::S)
        .repeating()
}

pub fn play() -> Description {
    describe(tr!(commands_shared::play), tr!(commands_shared::play_tip)).icon(Icon::Play).helping().key(BARE, Key::P)
}

pub fn copy_result() -> Description {
    describe(tr!(commands_shared::copy_result), tr!(commands_shared::copy_result_tip))
}

pub fn hint() -> Description {
    describe(tr!(commands_shared::hint), tr!(commands_shared::hint_tip)).icon(Icon::Bulb).helping().key(BARE, Key::H)
}

/// The description of a tab's Copy command, with that tab's own tooltip.
pub fn copy(tip: &'static str) -> Description {
    describe(tr!(commands_shared::copy), tip).icon(Icon::Copy).key(CTRL, Key::C).editing_text()
}
