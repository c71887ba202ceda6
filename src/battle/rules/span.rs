//! Ranges of health and damage.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// A range of whole numbers, both ends included. Prints and parses as `45-59`, or `45`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span {
    /// The least value.
    pub low: u32,
    /// The greatest value.
    pub high: u32,
}

impl Span {
    /// The range from `low` to `high`.
    pub const fn new(low: u32, high: u32) -> Self {
        Self { low, high }
    }

    /// The average of a uniform draw.
    pub fn mean(self) -> f64 {
        f64::from(self.low).midpoint(self.high.into())
    }

    /// Every value of the range, from the lowest.
    pub fn values(self) -> RangeInclusive<u32> {
        self.low..=self.high
    }

    /// The value that 32 random bits stand for.
    #[inline]
    pub(super) fn pick(self, bits: u32) -> u32 {
        self.low + ((u64::from(bits) * u64::from(self.high - self.low + 1)) >> u32::BITS) as u32
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.low == self.high { write!(f, "{}", self.low) } else { write!(f, "{}-{}", self.low, self.high) }
    }
}

/// Text that is not a range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct SpanError(pub(crate) String);

impl FromStr for Span {
    type Err = SpanError;

    fn from_str(text: &str) -> Result<Self, SpanError> {
        let (low, high) = text.split_once(['-', '\u{2013}']).unwrap_or((text, text));
        let number = |part: &str| part.trim().parse().map_err(|_| SpanError(text.to_owned()));
        Ok(Self::new(number(low)?, number(high)?))
    }
}
