//! The command line: parses the arguments, runs the command, and turns its outcome into an exit code.

mod args;
pub mod battle;
mod coop;
mod destination;
mod failure;
mod output;
pub mod peg;
mod progress;
mod progress_bar;
mod prompt;
mod show;
mod threads;
mod typed;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{CommandFactory, Parser};

use self::args::{Args, Command};
use self::failure::Failure;
use self::output::Output;
use crate::platform::console;
use crate::platform::console::print_error;

/// A start of the program with no command.
pub struct WindowRequest {
    /// The files to open.
    pub files: Vec<PathBuf>,
    /// Whether to open another window where one is running, and not hand over to that one.
    pub wants_new_window: bool,
}

/// The definitions of the commands and their flags.
pub fn command_line() -> clap::Command {
    Args::command()
}

/// Runs the command line. Without a command, it calls `open_window`.
pub fn run(open_window: impl FnOnce(WindowRequest) -> ExitCode) -> ExitCode {
    let parsed = Args::try_parse();
    if !matches!(parsed, Ok(Args { command: None, .. })) {
        console::attach_to_parent_console();
    }
    let args = parsed.unwrap_or_else(|help_or_error| help_or_error.exit());
    let mut out = Output::new(args.json);
    let outcome = match args.command {
        None => return open_window(WindowRequest { files: args.files, wants_new_window: args.new_window }),
        Some(Command::Show { file, symbols }) => show::run(&file, &symbols, &mut out),
        Some(Command::Coop { tests: true, .. }) => coop::tests(&mut out),
        Some(Command::Coop { all: true, .. }) => coop::all(&mut out),
        Some(Command::Coop { good, .. }) => coop::run(&good, &mut out),
        Some(Command::Progress(args)) => progress::run(&args, &mut out),
        Some(Command::Battle(command)) => battle::commands::run(command, &mut out),
        Some(Command::Peg(command)) => peg::commands::run(command, &mut out),
    };
    match outcome.and_then(|()| out.flush()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            print_error(&failure.to_string());
            if matches!(failure, Failure::NotJudged(_)) { ExitCode::from(2) } else { ExitCode::FAILURE }
        }
    }
}

/// Stands in for the window in a build that has none.
#[cfg(not(feature = "gui"))]
pub fn no_window(_request: WindowRequest) -> ExitCode {
    if console::start_window_program() {
        return ExitCode::SUCCESS;
    }
    print_error("this build has no window: see `parlour --help` for the commands");
    ExitCode::FAILURE
}
