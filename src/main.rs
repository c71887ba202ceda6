//! The `parlour` program: the window, or a terminal command.

use std::process::ExitCode;

#[cfg(not(feature = "gui"))]
use parlour::cli::no_window as open_window;
#[cfg(feature = "gui")]
use parlour::launch::open_window;

fn main() -> ExitCode {
    parlour::cli::run(open_window)
}
