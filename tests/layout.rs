//! The shape of the source: imports run one way, with no circle among files, and only `ui` names egui.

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
}

impl Module {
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
        let (file, mut module) = (syn::parse_file(&std::fs::read_to_string(path).unwrap()).unwrap(), Module::default());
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
        Some("ui" | "cli") => 4,
        Some("save" | "analysis") => 3,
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

#[test]
fn only_the_window_names_egui() {
    for (name, module) in source().iter().filter(|(name, _)| name.first().is_none_or(|layer| layer != "ui")) {
        let mut paths = module.imports.values().map(|(path, _)| path).chain(&module.paths);
        assert!(paths.all(|path| !["egui", "eframe"].contains(&path[0].as_str())), "{}", name.join("/"));
    }
}
