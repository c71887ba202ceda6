//! The ways in which a command fails, and how the user is told.

use std::{fmt, io};

/// Why a command ended early.
pub enum Failure {
    /// The command could not do what was asked, for the reason in this message.
    Input(String),
    /// `peg check` could not say whether the games are legal, for the reason in this message.
    NotJudged(String),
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
            Self::Input(message) | Self::NotJudged(message) => f.write_str(message),
            Self::Output(error) => write!(f, "cannot write the output: {error}"),
        }
    }
}

pub type CommandResult = Result<(), Failure>;
