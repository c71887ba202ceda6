//! Writes the manual pages and the shells' completions, from the definitions of the command line.
//!
//! Its one argument is the `share` folder of a package.

use std::path::PathBuf;
use std::{env, fs, io};

use clap_complete::Shell;
use parlour::cli::command_line;

fn main() -> io::Result<()> {
    let share = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name the folder to write to"))?);
    let pages = share.join("man/man1");
    fs::create_dir_all(&pages)?;
    clap_mangen::generate_to(command_line(), pages)?;
    for (shell, folder, name) in [
        (Shell::Bash, "bash-completion/completions", "parlour"),
        (Shell::Zsh, "zsh/vendor-completions", "_parlour"),
        (Shell::Fish, "fish/vendor_completions.d", "parlour.fish"),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut command_line(), "parlour", &mut script);
        fs::create_dir_all(share.join(folder))?;
        fs::write(share.join(folder).join(name), script)?;
    }
    Ok(())
}
