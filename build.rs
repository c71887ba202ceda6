//! Tells the program its version and commit, and builds its catalogues in, and gives it its icon and manifest on Windows.

#[path = "src/words/catalogues/compile.rs"]
mod catalogues;

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use winresource::WindowsResource;

fn main() -> std::io::Result<()> {
    for source in ["Cargo.toml", "Cargo.lock", "src"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let commit = commit_of_checkout().or_else(commit_of_package);
    let suffix = commit.map(|commit| format!(" ({commit})")).unwrap_or_default();
    println!("cargo::rustc-env=PARLOUR_VERSION={}{suffix}", env!("CARGO_PKG_VERSION"));
    if env::var_os("CARGO_CFG_WINDOWS").is_some() {
        add_windows_resources();
    }
    catalogues::compile()
}

/// What git prints, if it is installed and succeeds.
fn git(arguments: &[&str]) -> Option<String> {
    let output = Command::new("git").args(arguments).output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8(output.stdout).ok()?.trim().to_owned())
}

/// The commit that is checked out, with `-dirty` if the files differ from it.
fn commit_of_checkout() -> Option<String> {
    // Otherwise git would answer for any repository that happens to surround the source.
    if !Path::new(".git").exists() {
        return None;
    }
    // A new commit alone rebuilds only a release, since a developer would otherwise wait after every commit.
    if env::var("PROFILE").is_ok_and(|profile| profile == "release")
        && let Some(log) = git(&["rev-parse", "--git-path", "logs/HEAD"]).filter(|log| Path::new(log).exists())
    {
        println!("cargo::rerun-if-changed={log}");
    }
    git(&["describe", "--always", "--dirty", "--abbrev=7", "--exclude=*"])
}

/// The commit that `cargo package` has noted beside the source.
fn commit_of_package() -> Option<String> {
    let noted: serde_json::Value = serde_json::from_slice(&fs::read(".cargo_vcs_info.json").ok()?).ok()?;
    let commit = noted["git"]["sha1"].as_str()?.get(..7)?;
    Some(if noted["git"]["dirty"] == true { format!("{commit}-dirty") } else { commit.to_owned() })
}

/// The program works without its resources, so a missing resource compiler is only a warning.
fn add_windows_resources() {
    let mut resources = WindowsResource::new();
    resources.set("ProductName", "Parlour").set("FileDescription", "Parlour");
    resources.set_icon("src/ui/assets/parlour.ico").set_manifest_file("src/ui/assets/parlour.manifest");
    if let Err(error) = resources.compile_for("parlour") {
        println!("cargo::warning=the program gets no icon or manifest: {error}");
    }
}
