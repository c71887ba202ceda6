//! Tells the player why there is no window.

use rfd::{MessageDialog, MessageLevel};

use crate::platform::console::print_error;
use crate::words::{in_english, sentence, tr};

/// What the window needs from this system, as advice to a player whose window does not open.
pub fn needs() -> &'static str {
    if cfg!(target_os = "linux") {
        tr!(window_failure::needs_on_linux)
    } else if cfg!(windows) {
        tr!(window_failure::needs_on_windows)
    } else {
        tr!(window_failure::needs_on_other_systems)
    }
}

/// Writes `message` to standard error, in English. A launch from a menu has no terminal, so the message also goes in a
/// message box where one can be shown, in the language in use.
pub fn report(message: impl Fn() -> String) {
    print_error(&in_english(&message));
    MessageDialog::new()
        .set_level(MessageLevel::Error)
        .set_title("Parlour")
        .set_description(sentence(message()))
        .show();
}
