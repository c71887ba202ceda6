//! Looks messages up in the catalogue of the language in use. A file is parsed when it is first needed.

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;

use super::language::Language;
use super::sources::FILES;

/// A message of the catalogue, by its file and its name: `tr!(menu::file)`, or `tr!(battle::round, number = 3)`.
///
/// With no arguments it is a `&'static str`, and otherwise a `String`. A variable stands for the argument of its name.
macro_rules! tr {
    ($file:ident :: $name:ident) => {
        $crate::words::catalogue::messages::$file::$name()
    };
    ($file:ident :: $name:ident, $($argument:ident $(= $value:expr)?),+ $(,)?) => {
        ($crate::words::catalogue::messages::$file::$name { $($argument: &$crate::words::tr!(@ $argument $($value)?)),+ }).text()
    };
    (@ $argument:ident) => {
        $argument
    };
    (@ $argument:ident $value:expr) => {
        $value
    };
}
pub(crate) use tr;

#[expect(non_camel_case_types, reason = "a message has one name, with arguments or without")]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) mod messages {
    use super::{Argument, formatted, plain};

    include!(concat!(env!("OUT_DIR"), "/messages.rs"));
}

/// A value for a message. A number picks its plural form, and has its thousands grouped.
pub trait Argument {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! number_arguments {
    ($($number:ty),*) => {
        $(impl Argument for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        })*
    };
}
number_arguments!(u8, u16, u32, u64, usize, i8, i16, i32, i64);

impl Argument for str {
    fn value(&self) -> FluentValue<'_> {
        self.into()
    }
}

impl Argument for String {
    fn value(&self) -> FluentValue<'_> {
        self.as_str().into()
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn value(&self) -> FluentValue<'_> {
        T::value(self)
    }
}

/// One file of one language.
struct Loaded {
    bundle: FluentBundle<FluentResource>,
    /// The messages that need no arguments, ready to show.
    plain: HashMap<String, String>,
}

fn loaded(language: Language, file: usize) -> &'static Loaded {
    static ALL: [[OnceLock<Loaded>; FILES.len()]; Language::COUNT] =
        [const { [const { OnceLock::new() }; FILES.len()] }; Language::COUNT];
    ALL[language.index()][file].get_or_init(|| Loaded::new(language, file))
}

impl Loaded {
    fn new(language: Language, file: usize) -> Self {
        // A test holds every file to messages that can be read.
        let resource =
            FluentResource::try_new(language.catalogue().files[file].to_owned()).unwrap_or_else(|(rest, _)| rest);
        let id = |entry: &Entry<&str>| {
            if let Entry::Message(message) = entry { Some(message.id.name.to_owned()) } else { None }
        };
        let ids: Vec<String> = resource.entries().filter_map(id).collect();
        let mut bundle = FluentBundle::new_concurrent(vec![language.catalogue().code.parse().unwrap_or_default()]);
        // The fonts have no glyphs for the marks that would isolate each argument's direction of writing.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) => Some(grouped(number.value)),
            _ => None,
        }));
        if language == Language::MADE_UP {
            bundle.set_transform(Some(made_up));
        }
        bundle.add_resource_overriding(resource);
        let mut file = Self { bundle, plain: HashMap::new() };
        file.plain = ids.into_iter().filter_map(|id| Some((id.clone(), file.format(&id, None)?))).collect();
        file
    }

    /// The message, unless the file lacks it or it needs other arguments.
    fn format(&self, id: &str, arguments: Option<&FluentArgs>) -> Option<String> {
        let mut faults = Vec::new();
        let text = self.bundle.format_pattern(self.bundle.get_message(id)?.value()?, arguments, &mut faults);
        faults.is_empty().then(|| text.into_owned())
    }
}

/// English with an accent on every vowel, and each `a` and `e` doubled.
fn made_up(english: &str) -> Cow<'_, str> {
    let vowels = [
        ('a', "áá"),
        ('e', "éé"),
        ('i', "í"),
        ('o', "ó"),
        ('u', "ú"),
        ('y', "ý"),
        ('A', "Á"),
        ('E', "É"),
        ('I', "Í"),
        ('O', "Ó"),
        ('U', "Ú"),
    ];
    vowels.iter().fold(english.to_owned(), |text, &(plain, accented)| text.replace(plain, accented)).into()
}

/// The file in the language in use, and then in English for whatever a translation lacks.
fn in_turn(file: usize) -> impl Iterator<Item = &'static Loaded> {
    [Language::in_use(), Language::ENGLISH].into_iter().map(move |language| loaded(language, file))
}

fn look_up(file: usize, id: &str) -> Option<&'static str> {
    in_turn(file).find_map(|loaded| loaded.plain.get(id)).map(String::as_str)
}

fn plain(file: usize, id: &'static str) -> &'static str {
    look_up(file, id).unwrap_or(id)
}

fn formatted(file: usize, id: &str, arguments: &[(&str, &dyn Argument)]) -> String {
    let arguments: FluentArgs = arguments.iter().map(|&(name, argument)| (name, argument.value())).collect();
    in_turn(file).find_map(|loaded| loaded.format(id, Some(&arguments))).unwrap_or_else(|| id.to_owned())
}

/// A file whose messages are named after the things that they are about.
#[derive(Clone, Copy)]
pub enum Keyed {
    Lessons,
    Missions,
    Names,
}

impl Keyed {
    /// The message for a `key` such as `The 3-purge text`, whose name is then `the-3-purge-text`.
    pub fn get(self, key: &str) -> Option<&'static str> {
        let name = match self {
            Self::Lessons => "lessons",
            Self::Missions => "missions",
            Self::Names => "names",
        };
        let words: Vec<&str> =
            key.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
        look_up(FILES.iter().position(|&file| file == name)?, &words.join("-").to_ascii_lowercase())
    }
}

/// Writes a number as the language does, such as `1,234,567` or `1,234.5` in English.
pub fn grouped(number: impl ToString) -> String {
    const GROUP: usize = 3;
    let written = number.to_string();
    let (whole, fraction) = written.split_at(written.find('.').unwrap_or(written.len()));
    let mut text = String::new();
    for (index, digit) in whole.chars().enumerate() {
        if text.ends_with(|c: char| c.is_ascii_digit()) && (whole.len() - index).is_multiple_of(GROUP) {
            text += messages::numbers::between_thousands();
        }
        text.push(digit);
    }
    text + &fraction.replace('.', messages::numbers::decimal_mark())
}
