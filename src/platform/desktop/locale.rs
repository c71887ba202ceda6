//! The language that the system is set to.

use crate::words::Language;

/// The first of the user's languages that has a catalogue, or else English.
pub fn system_language() -> Language {
    sys_locale::get_locales().find_map(|locale| language_of(&locale)).unwrap_or(Language::ENGLISH)
}

/// The C locale asks for no translation, so the locales after it do not count.
fn language_of(locale: &str) -> Option<Language> {
    match locale.split('.').next() {
        Some("C" | "POSIX") => Some(Language::ENGLISH),
        _ => Language::of_locale(locale),
    }
}
