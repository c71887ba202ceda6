//! The shape of the source: imports run one way, with no circle among files, and each layer lacks what is not its job.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

type Name = Vec<String>;

/// One source file.
#[derive(Default)]
struct Module {
    /// What each `use` brings in, by its local name, and whether it is only passed on.
    imports: BTreeMap<String, (Name, bool)>,
    /// The modules whose every item it passes on.
    globs: Vec<Name>,
    /// The names of its own items.
    items: BTreeSet<String>,
    /// Every path that its code spells out.
    paths: Vec<Name>,
    /// The name of every method that its code calls.
    methods: BTreeSet<String>,
    /// Its text, without its tests.
    text: String,
}

impl Module {
    /// The first of `names` that the file imports, spells out in a path or calls as a method.
    fn names_any<'a>(&self, names: &[&'a str]) -> Option<&'a str> {
        // A path of one segment is a local name.
        let paths = || self.paths.iter().filter(|path| path.len() > 1);
        let segments = || self.imports.values().map(|(path, _)| path).chain(paths()).flatten();
        names.iter().copied().find(|name| segments().chain(&self.methods).any(|segment| segment == name))
    }

    fn add_use(&mut self, tree: &UseTree, prefix: &Name, passed_on: bool) {
        let with = |last: &syn::Ident| [&prefix[..], &[last.to_string()]].concat();
        match tree {
            UseTree::Path(path) => self.add_use(&path.tree, &with(&path.ident), passed_on),
            UseTree::Group(group) => {
                for tree in &group.items {
                    self.add_use(tree, prefix, passed_on);
                }
            }
            UseTree::Glob(_) => self.globs.extend(passed_on.then(|| prefix.clone())),
            UseTree::Name(name) if name.ident == "self" => {
                self.imports.insert(prefix.last().unwrap().clone(), (prefix.clone(), passed_on));
            }
            UseTree::Name(name) => _ = self.imports.insert(name.ident.to_string(), (with(&name.ident), passed_on)),
            UseTree::Rename(name) => _ = self.imports.insert(name.rename.to_string(), (with(&name.ident), passed_on)),
        }
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => {
                self.add_use(&import.tree, &Vec::new(), !matches!(import.vis, syn::Visibility::Inherited))
            }
            // The only modules within a file are its tests.
            Item::Mod(_) => {}
            other => visit::visit_item(self, other),
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.methods.insert(call.method.to_string());
        visit::visit_expr_method_call(self, call);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }
}

fn read(path: &Path, name: Name, modules: &mut BTreeMap<Name, Module>) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = entry.file_stem().unwrap().to_str().unwrap().to_owned();
            let own = if stem == "mod" || stem == "lib" { Vec::new() } else { vec![stem] };
            read(&entry, [name.clone(), own].concat(), modules);
        }
    } else if path.extension().is_some_and(|ending| ending == "rs") {
        let text = std::fs::read_to_string(path).unwrap();
        let file = syn::parse_file(&text).unwrap();
        let mut module = Module { text: text.split("mod tests {").next().unwrap().to_owned(), ..Module::default() };
        module.visit_file(&file);
        for item in &file.items {
            module.items.extend(match item {
                Item::Fn(item) => Some(item.sig.ident.to_string()),
                Item::Struct(item) => Some(item.ident.to_string()),
                Item::Enum(item) => Some(item.ident.to_string()),
                Item::Const(item) => Some(item.ident.to_string()),
                _ => None,
            });
        }
        modules.insert(name, module);
    }
}

/// The file that defines what `path` names within `here`, and whether `path` names just that file.
fn resolve(modules: &BTreeMap<Name, Module>, here: &Name, path: &[String]) -> (Name, bool) {
    let mut at = here.clone();
    for segment in path {
        let (module, child) = (&modules[&at], [&at[..], std::slice::from_ref(segment)].concat());
        if segment == "crate" {
            at.clear();
        } else if segment == "super" {
            at.pop();
        } else if segment == "self" {
        } else if let Some((import, _)) = module.imports.get(segment).filter(|(import, _)| import[0] != *segment) {
            match resolve(modules, &at, import) {
                (file, true) => at = file,
                found => return found,
            }
        } else if modules.contains_key(&child) {
            at = child;
        } else {
            let mut globs = module.globs.iter().map(|glob| resolve(modules, &at, glob).0);
            return (globs.find(|file| modules[file].items.contains(segment)).unwrap_or(at), false);
        }
    }
    (at, true)
}

fn source() -> BTreeMap<Name, Module> {
    let mut modules = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), Vec::new(), &mut modules);
    modules
}

/// For each file, the files whose items it uses. A re-export is followed to the file that defines the item.
fn dependencies() -> BTreeMap<Name, BTreeSet<Name>> {
    let modules = source();
    let is_folder = |file: &Name| modules.keys().any(|other| other.len() > file.len() && other.starts_with(file));
    let used_by = |(name, module): (&Name, &Module)| {
        let imports = module.imports.values().filter(|(_, passed_on)| !passed_on).map(|(path, _)| path);
        let paths = imports.chain(module.paths.iter().filter(|path| path.len() > 1));
        let files = paths
            .map(|path| resolve(&modules, name, path))
            .filter(|(file, whole)| file != name && !(*whole && is_folder(file)));
        (name.clone(), files.map(|(file, _)| file).collect())
    };
    modules.iter().map(used_by).collect()
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = dependencies();
    assert!(left.values().map(BTreeSet::len).sum::<usize>() > 500, "the imports were not found");
    // A file that uses none of those left, or that none of them uses, is on no circle.
    loop {
        let is_end = |(name, used): &(&Name, &BTreeSet<Name>)| {
            used.iter().all(|file| !left.contains_key(file)) || left.values().all(|other| !other.contains(*name))
        };
        let Some(end) = left.iter().find(is_end).map(|(name, _)| name.clone()) else { break };
        left.remove(&end);
    }
    assert_eq!(left.keys().map(|name| name.join("/")).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn imports_run_down_the_layers() {
    let layer = |name: &Name| match name.first().map(String::as_str) {
        Some("launch" | "main") => 7,
        Some("ui" | "cli") => 6,
        Some("save" | "analysis") => 5,
        Some("platform") => 4,
        Some("words") if name.get(1).is_some_and(|folder| folder == "sentences") => 3,
        Some("session") => 2,
        Some("coop" | "battle" | "peg") => 1,
        _ => 0,
    };
    for (name, used) in dependencies() {
        for file in used.iter().filter(|file| file.first() != name.first() && layer(file) > 0) {
            assert!(layer(file) < layer(&name), "{} uses {}", name.join("/"), file.join("/"));
        }
    }
}

/// Fails if a file of the layers that `is_bound` picks names any of `names`.
fn assert_absent(is_bound: impl Fn(&str) -> bool, names: &[&str]) {
    let modules = source();
    let bound = || modules.iter().filter(|(name, _)| name.first().is_some_and(|layer| is_bound(layer)));
    assert!(bound().count() > 10);
    let found =
        |(name, module): (&Name, &Module)| Some(format!("{} names {}", name.join("/"), module.names_any(names)?));
    assert_eq!(bound().filter_map(found).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn only_the_window_and_the_desktop_name_egui() {
    assert_absent(|layer| !["ui", "platform", "launch"].contains(&layer), &["egui", "eframe"]);
}

#[test]
fn the_models_and_the_session_touch_no_file_clock_or_thread() {
    let names = ["fs", "File", "env", "process", "thread", "now", "elapsed"];
    assert_absent(|layer| ["coop", "battle", "peg", "session"].contains(&layer), &names);
}

#[test]
fn the_models_and_the_session_have_no_words() {
    assert_absent(|layer| ["coop", "battle", "peg", "session"].contains(&layer), &["tr", "Keyed"]);
}

#[test]
fn the_window_starts_no_job_touches_no_disk_and_chooses_no_engine_or_budget() {
    let jobs = ["thread", "spawn", "stream", "start_thread", "rayon"];
    let disk =
        ["fs", "File", "disk", "exists", "is_dir", "canonicalize", "read_dir", "read_text", "write_text", "resume"];
    let engines = ["solve", "decide", "shortest", "best_play", "advise", "generate", "Watch", "Unwatched", "Deadline"];
    assert_absent(|layer| layer == "ui", &[&jobs[..], &disk, &engines].concat());
}

#[test]
fn only_the_platform_asks_which_system_it_is_on() {
    for (name, module) in source().iter().filter(|(name, _)| name.first().is_none_or(|layer| layer != "platform")) {
        let asks = |line: &&str| line.contains("cfg") && !line.contains("\"gui\"") && !line.contains("test");
        assert_eq!(module.text.lines().find(asks), None, "{}", name.join("/"));
    }
}

#[test]
fn no_folder_holds_more_files_than_a_reader_takes_in() {
    const MOST_FILES: usize = 16;
    let modules = source();
    let is_folder = |file: &Name| modules.keys().any(|other| other.len() > file.len() && other.starts_with(file));
    for folder in modules.keys().filter(|name| is_folder(name)) {
        let is_inside = |name: &&Name| name.len() == folder.len() + 1 && name.starts_with(folder) && !is_folder(name);
        assert!(modules.keys().filter(is_inside).count() <= MOST_FILES, "{}", folder.join("/"));
    }
}
