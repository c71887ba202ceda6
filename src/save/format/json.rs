//! JSON with bounds on what a file can make the reader hold, and with plain error messages.

use std::fmt::{self, Display};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{DeserializeOwned, Error, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::error::Category;
use serde_path_to_error::Segment;

use crate::save::Fault;
use crate::text::quoted;
use crate::words::tr;

pub(super) fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Fault> {
    serde_json::from_str(text).map_err(|error| explain::<T>(text, &error))
}

/// Says where and why `text` is not a `T`. It reads the text again, so that a sound file pays nothing for this.
fn explain<T: DeserializeOwned>(text: &str, error: &serde_json::Error) -> Fault {
    // serde_json also calls some values of the wrong type bad syntax, so the syntax is checked on its own.
    if error.classify() != Category::Data
        && let Err(error) = serde_json::from_str::<IgnoredAny>(text)
    {
        return if error.is_eof() {
            Fault::content(tr!(file_faults::cut_short, line = error.line().to_string()))
        } else {
            Fault::on_line(error.line(), tr!(file_faults::not_json, cause = without_place(&error)))
        };
    }
    let cause = in_plain_words(&without_place(error));
    match key_at_fault::<T>(text) {
        Some(key) => Fault::on_line(error.line(), tr!(file_faults::in_key, key = quoted(&key), cause)),
        None => Fault::on_line(error.line(), cause),
    }
}

/// The error's message, without the line and the column that end it.
fn without_place(error: &serde_json::Error) -> String {
    let message = error.to_string();
    message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause).to_owned()
}

/// Rewords what serde_json says of valid JSON that holds the wrong thing.
fn in_plain_words(cause: &str) -> String {
    match cause {
        "expected value" => tr!(file_faults::word_expected).to_owned(),
        "trailing characters" => tr!(file_faults::list_too_long).to_owned(),
        _ => {
            let mut cause = cause.replace("unknown variant", tr!(file_faults::unknown_word));
            for number in ["u8", "u16", "u32", "u64", "usize"] {
                cause = cause.replace(&format!("expected {number}"), tr!(file_faults::number_expected));
            }
            cause
        }
    }
}

/// The innermost key whose value keeps `text` from being a `T`.
fn key_at_fault<T: DeserializeOwned>(text: &str) -> Option<String> {
    let error = serde_path_to_error::deserialize::<_, T>(&mut serde_json::Deserializer::from_str(text)).err()?;
    error.path().iter().rev().find_map(|segment| match segment {
        Segment::Map { key } => Some(key.clone()),
        Segment::Seq { .. } | Segment::Enum { .. } | Segment::Unknown => None,
    })
}

pub(super) fn check_depth(text: &str) -> Result<(), Fault> {
    const DEEPEST: usize = 32;
    let mut depth = 0_usize;
    let mut in_string = false;
    let mut escaped = false;
    for byte in text.bytes() {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = in_string,
            b'"' => in_string = !in_string,
            b'[' | b'{' if !in_string => depth += 1,
            b']' | b'}' if !in_string => depth = depth.saturating_sub(1),
            _ => {}
        }
        if depth > DEEPEST {
            return Err(Fault::content(tr!(file_faults::too_deep)));
        }
    }
    Ok(())
}

/// Checks an undo cursor against the length of its history.
pub(super) fn check_played(played: usize, steps: usize) -> Result<usize, Fault> {
    if played > steps {
        Err(Fault::content(tr!(
            file_faults::played_beyond_history,
            key = "played",
            played = played.to_string(),
            steps = steps.to_string()
        )))
    } else {
        Ok(played)
    }
}

/// A value that is stored as the text that it prints as.
pub(super) struct Text<T>(pub T);

impl<T: Display> Serialize for Text<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&self.0)
    }
}

impl<'de, T: FromStr<Err: Display>> Deserialize<'de> for Text<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map(Self).map_err(Error::custom)
    }
}

/// A list that is refused as soon as it passes `MOST` entries.
#[derive(Serialize)]
#[serde(transparent)]
pub(super) struct Capped<T, const MOST: usize>(pub Vec<T>);

impl<T, const MOST: usize> Capped<T, MOST> {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T, const MOST: usize> Default for Capped<T, MOST> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T, const MOST: usize> FromIterator<T> for Capped<T, MOST> {
    fn from_iter<I: IntoIterator<Item = T>>(entries: I) -> Self {
        Self(entries.into_iter().collect())
    }
}

impl<'de, T: Deserialize<'de>, const MOST: usize> Deserialize<'de> for Capped<T, MOST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Gather(PhantomData))
    }
}

struct Gather<T, const MOST: usize>(PhantomData<T>);

impl<'de, T: Deserialize<'de>, const MOST: usize> Visitor<'de> for Gather<T, MOST> {
    type Value = Capped<T, MOST>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Self::Value, A::Error> {
        let mut entries = Vec::new();
        while let Some(entry) = list.next_element()? {
            if entries.len() == MOST {
                return Err(Error::custom(tr!(file_faults::list_over_limit, limit = MOST)));
            }
            entries.push(entry);
        }
        Ok(Capped(entries))
    }
}
