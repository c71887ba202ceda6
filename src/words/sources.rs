//! The text of every catalogue, as the build script has found it. English is the first.

/// The words of one language.
pub struct Catalogue {
    /// The name of its folder, such as `pt-BR`.
    pub code: &'static str,
    /// The rules page. It is empty in English, whose page is that of the manual.
    pub rules: &'static str,
    /// The text of each of [`FILES`].
    pub files: [&'static str; FILES.len()],
}

include!(concat!(env!("OUT_DIR"), "/sources.rs"));
