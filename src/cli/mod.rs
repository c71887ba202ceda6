//! The terminal front.

mod args;
mod battle;
mod board;
mod coop;
mod output;
mod peg;
mod progress;
mod show;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Parser;

use self::args::{Args, Command};
use self::output::Output;
use crate::text::printable;

/// Why a command ended early.
enum Failure {
    Input(String),
    Output(io::Error),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(error.to_string())
    }
}

type Outcome = Result<(), Failure>;

/// Runs the command line. Without a command, it hands the files to `open_window`.
pub fn run(open_window: impl FnOnce(Vec<PathBuf>) -> Result<(), String>) -> ExitCode {
    let args = Args::parse();
    let mut out = Output::new(args.json);
    let outcome = match args.command {
        None => open_window(args.files).map_err(Failure::Input),
        Some(Command::Show { file, symbols }) => show::run(&file, &symbols, &mut out),
        Some(Command::Coop { good }) => coop::run(&good, &mut out),
        Some(Command::Battle(command)) => battle::run(command, &mut out),
        Some(Command::Peg(command)) => peg::run(command, &mut out),
    };
    match outcome.and_then(|()| out.flush()) {
        Ok(()) => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => return ExitCode::SUCCESS,
        Err(Failure::Output(error)) => complain(&format!("cannot write the output: {error}")),
        Err(Failure::Input(message)) => complain(&message),
    }
    ExitCode::FAILURE
}

fn complain(message: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "parlour: {}", printable(message)).ok();
}
