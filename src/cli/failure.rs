//! The ways in which a command fails, and how the user is told.

use std::fmt;
use std::io::{self, Write};

use crate::text::printable;

/// Why a command ended early.
pub enum Failure {
    /// The command could not do what was asked, for the reason in this message.
    Input(String),
    /// Standard output could not be written.
    Output(io::Error),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(error.to_string())
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(message) => f.write_str(message),
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

pub type CommandResult = Result<(), Failure>;

/// Prints a message on standard error, after the program's name.
pub fn tell(message: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "parlour: {}", printable(message)).ok();
}
