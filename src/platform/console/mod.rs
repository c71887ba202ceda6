//! The terminal that the program prints to. Only on Windows must a command find it first.

use std::io::{self, Write};

use crate::text::printable;

/// Prints a message on standard error, after the program's name.
pub fn print_error(message: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "parlour: {}", printable(message)).ok();
}

cfg_select! {
    windows => {
        mod windows;
        pub use windows::attach_to_parent_console;
        pub use windows::start_window_program;
    }
    _ => {
        pub fn attach_to_parent_console() {}

        pub fn start_window_program() -> bool {
            false
        }
    }
}
