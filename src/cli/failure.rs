//! How a command ends.

use std::io::{self, Write};

use crate::text::printable;

/// Why a command ended early.
pub enum Failure {
    Input(String),
    Output(io::Error),
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::Input(error.to_string())
    }
}

pub type CommandResult = Result<(), Failure>;

/// On standard error.
pub fn tell(message: &str) {
    // With standard error closed there is nobody left to tell.
    writeln!(io::stderr(), "parlour: {}", printable(message)).ok();
}
