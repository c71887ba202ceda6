//! The `parlour` program: the window, or a terminal command.

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(feature = "gui")]
    let open_window = parlour::ui::run;
    #[cfg(not(feature = "gui"))]
    let open_window = parlour::cli::no_window;
    parlour::cli::run(open_window)
}
