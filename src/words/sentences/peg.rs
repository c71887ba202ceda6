//! Peg games, their results and their errors.

use fluent_bundle::FluentValue;

use crate::peg::{Hole, Jump};
use crate::words::Argument;

impl Argument for Hole {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}

impl Argument for Jump {
    fn value(&self) -> FluentValue<'_> {
        self.to_string().into()
    }
}
