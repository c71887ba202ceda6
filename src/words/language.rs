//! Which language is in use. Each thread has its own, so that tests in different languages can run side by side.

use std::cell::Cell;

use super::sources::{CATALOGUES, Catalogue};

/// One of the languages that have a catalogue.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

thread_local! {
    static IN_USE: Cell<Language> = const { Cell::new(Language::ENGLISH) };
}

impl Language {
    pub const ENGLISH: Self = Self(0);
    /// English with longer, accented text, which shows up any words that no catalogue holds. No menu offers it.
    pub const MADE_UP: Self = Self(CATALOGUES.len());
    /// The number of languages, the made-up one included.
    pub(super) const COUNT: usize = CATALOGUES.len() + 1;
    const MADE_UP_CODE: &str = "en-XA";

    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// The language for a locale such as `de_AT.UTF-8` or `pt-BR`. Another region's catalogue does if its own has none.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let locale = locale.split(['.', '@']).next().unwrap_or_default().replace('_', "-").to_ascii_lowercase();
        let without_region = |code: &str| code.split('-').next().unwrap_or_default().to_owned();
        let exact = Self::all().chain([Self::MADE_UP]).find(|language| language.code().eq_ignore_ascii_case(&locale));
        exact.or_else(|| Self::all().find(|language| without_region(language.code()) == without_region(&locale)))
    }

    pub fn code(self) -> &'static str {
        if self == Self::MADE_UP { Self::MADE_UP_CODE } else { self.catalogue().code }
    }

    pub(super) fn index(self) -> usize {
        self.0
    }

    pub(super) fn catalogue(self) -> &'static Catalogue {
        CATALOGUES.get(self.0).unwrap_or(&CATALOGUES[0])
    }

    /// The rules page in this language, unless that is the manual's own.
    pub fn rules(self) -> Option<&'static str> {
        Some(self.catalogue().rules).filter(|rules| !rules.is_empty())
    }

    /// The language of this thread, which is English until another is put to use.
    pub fn in_use() -> Self {
        IN_USE.get()
    }

    pub fn put_to_use(self) {
        IN_USE.set(self);
    }

    /// Does some work in this language, and then goes back to the one that was in use.
    pub fn during<T>(self, work: impl FnOnce() -> T) -> T {
        let before = IN_USE.replace(self);
        let result = work();
        IN_USE.set(before);
        result
    }
}

/// Makes words that are to be stored, and so must not depend on the language.
pub fn in_english<T>(make: impl FnOnce() -> T) -> T {
    Language::ENGLISH.during(make)
}
