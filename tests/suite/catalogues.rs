//! Every catalogue has every message, with the same arguments, and writes numbers and dates in its own way.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use parlour::peg::rules::result::GameResult;
use parlour::words::{Language, grouped, long_date, percent};

fn folder(language: Language) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src/words/catalogues").join(language.code())
}

/// The arguments of each message, by its file and its name.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut all = BTreeMap::new();
    let paths = fs::read_dir(folder(language)).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| path.extension().is_some_and(|ending| ending == "ftl")) {
        let text = fs::read_to_string(&path).unwrap();
        let resource =
            fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let tree = format!("{:?}", message.value);
            assert!(
                !tree.contains("MessageReference") && !tree.contains("TermReference"),
                "{path:?}: {}",
                message.id.name
            );
            let arguments =
                tree.split("VariableReference").skip(1).map(|rest| rest.split('"').nth(1).unwrap().to_owned());
            let name = format!("{}: {}", path.file_name().unwrap().display(), message.id.name);
            assert!(
                all.insert(name.clone(), arguments.collect()).is_none(),
                "{name} is there twice in {}",
                language.code()
            );
        }
    }
    all
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments() {
    let english = messages(Language::ENGLISH);
    assert!(english.len() > 2000 && Language::all().count() >= 7);
    for language in Language::all() {
        let own = messages(language);
        let differing: BTreeSet<&String> =
            english.keys().chain(own.keys()).filter(|&name| english.get(name) != own.get(name)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.code());
    }
}

#[test]
fn every_rules_page_has_the_chapters_of_the_english_one() {
    let outline = |page: &str| -> Vec<usize> {
        page.lines().filter(|line| line.starts_with('#')).map(|line| line.find(' ').unwrap()).collect()
    };
    for language in Language::all().skip(1) {
        assert_eq!(
            outline(language.rules().unwrap()),
            outline(include_str!("../../docs/rules.md")),
            "{}",
            language.code()
        );
    }
}

#[test]
fn a_locale_finds_its_language_and_any_other_finds_none() {
    for (locale, code) in
        [("de_CH.UTF-8", Some("de")), ("pt-PT", Some("pt-BR")), ("tr_TR@x", Some("tr")), ("ja_JP", None), ("", None)]
    {
        assert_eq!(Language::of_locale(locale).map(Language::code), code, "{locale}");
    }
}

#[test]
fn numbers_shares_dates_and_plurals_follow_the_language() {
    let written = |locale| {
        Language::of_locale(locale)
            .unwrap()
            .during(|| [grouped("12345.5"), percent(0.25), long_date(jiff::civil::date(2027, 3, 2))])
    };
    assert_eq!(written("en"), ["12,345.5", "25%", "Tuesday 2 March 2027"]);
    assert_eq!(written("de"), ["12.345,5", "25\u{A0}%", "Dienstag, 2. März 2027"]);
    assert_eq!(written("tr")[1], "%25");
    assert!(written("ru")[2].contains("2 марта 2027"));
    let russian = Language::of_locale("ru").unwrap();
    let forms =
        [21, 22, 25].map(|pegs| russian.during(|| GameResult::PegsLeft { pegs, best_finish: None }.to_string()));
    assert_eq!(forms.map(|words| words.replace(char::is_numeric, "")).into_iter().collect::<BTreeSet<_>>().len(), 3);
}
