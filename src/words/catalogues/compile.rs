//! The part of the build script that builds the catalogues into the program.
//!
//! Each folder beside this file is a language. Each English message becomes a function or, if it has arguments, a struct
//! with a field for each. So a wrong name or argument does not compile, and an unused message is dead code.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

const FOLDER: &str = "src/words/catalogues";
/// The messages of these files are looked up by the name of a lesson, a mission or a puzzle.
const KEYED_FILES: [&str; 3] = ["lessons", "missions", "names"];

/// The names in a folder that `is_wanted`, without their endings and in order.
fn names_in(folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<Vec<String>> {
    let paths: Vec<PathBuf> = fs::read_dir(folder)?.map(|entry| Ok(entry?.path())).collect::<io::Result<_>>()?;
    let stems = paths.iter().filter(|path| is_wanted(path)).filter_map(|path| path.file_stem());
    Ok(stems.map(|stem| stem.to_string_lossy().into_owned()).collect::<BTreeSet<_>>().into_iter().collect())
}

fn add_arguments<'a>(pattern: &Pattern<&'a str>, arguments: &mut BTreeSet<&'a str>) {
    for element in &pattern.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(inline) | Expression::Select { selector: inline, .. }) = expression;
        if let InlineExpression::VariableReference { id } = inline {
            arguments.insert(id.name);
        }
        if let Expression::Select { variants, .. } = expression {
            for variant in variants {
                add_arguments(&variant.value, arguments);
            }
        }
    }
}

/// The code for one message of the file with this index.
fn message_code(file: usize, id: &str, pattern: &Pattern<&str>) -> String {
    let name = id.replace('-', "_");
    let mut arguments = BTreeSet::new();
    add_arguments(pattern, &mut arguments);
    if arguments.is_empty() {
        return format!("pub fn r#{name}() -> &'static str {{ super::plain({file}, {id:?}) }}\n");
    }
    let fields: String = arguments.iter().map(|name| format!("pub r#{name}: &'a dyn super::Argument, ")).collect();
    let pairs: String = arguments.iter().map(|name| format!("({name:?}, self.r#{name}), ")).collect();
    format!(
        "pub struct r#{name}<'a> {{ {fields}}}\n\
         impl r#{name}<'_> {{ pub fn text(&self) -> String {{ super::formatted({file}, {id:?}, &[{pairs}]) }} }}\n"
    )
}

/// An expression for a file's text. A file that a language lacks is empty, so that English takes its place.
fn included(path: &Path) -> String {
    if path.exists() { format!("include_str!({path:?})") } else { "\"\"".to_owned() }
}

pub fn compile() -> io::Result<()> {
    let folder = std::path::absolute(FOLDER)?;
    let mut languages = names_in(&folder, Path::is_dir)?;
    languages.sort_by_key(|code| code != "en");
    let files = names_in(&folder.join("en"), |path| path.extension().is_some_and(|ending| ending == "ftl"))?;

    let mut sources = format!("pub const FILES: [&str; {}] = {files:?};\n", files.len());
    sources += &format!("pub static CATALOGUES: [Catalogue; {}] = [\n", languages.len());
    for code in &languages {
        let texts: Vec<String> =
            files.iter().map(|file| included(&folder.join(format!("{code}/{file}.ftl")))).collect();
        let rules = included(&folder.join(format!("{code}/rules.md")));
        sources += &format!("Catalogue {{ code: {code:?}, rules: {rules}, files: [{}] }},\n", texts.join(", "));
    }
    sources += "];\n";

    let mut messages = String::new();
    for (index, file) in files.iter().enumerate().filter(|(_, file)| !KEYED_FILES.contains(&file.as_str())) {
        let text = fs::read_to_string(folder.join(format!("en/{file}.ftl")))?;
        let resource = fluent_syntax::parser::parse(text.as_str()).unwrap_or_else(|(rest, errors)| {
            for error in errors {
                println!("cargo::warning={file}.ftl, line {}: {error}", text[..error.pos.start].lines().count());
            }
            rest
        });
        messages += &format!("pub mod {} {{\n", file.replace('-', "_"));
        for entry in &resource.body {
            if let Entry::Message(message) = entry
                && let Some(pattern) = &message.value
            {
                messages += &message_code(index, message.id.name, pattern);
            }
        }
        messages += "}\n";
    }
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    fs::write(out.join("sources.rs"), sources)?;
    fs::write(out.join("messages.rs"), messages)
}
