//! Reads the flags' values that several commands share.

use std::time::Duration;

use jiff::civil::Date;

use super::failure::Failure;
use crate::text::quoted;

/// The time that `--seconds` allows.
pub fn seconds(seconds: f64) -> Result<Duration, Failure> {
    if seconds.is_nan() || seconds < 0.0 {
        return Err(Failure::Input("--seconds must be 0 or more".to_owned()));
    }
    Ok(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX))
}

pub fn date(typed: &str) -> Result<Date, Failure> {
    let fault = |_| Failure::Input(format!("{} is not a date: write one as 2027-03-01", quoted(typed)));
    typed.trim().parse().map_err(fault)
}

/// How many seconds the solver searches, unless told otherwise.
pub const USUAL_SECONDS: f64 = 10.0;
