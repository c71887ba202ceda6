//! Asks for lines on standard input.

use std::io::{self, BufRead, BufReader, Read, Stdin, Write};
use std::sync::mpsc::{self, Receiver};
use std::sync::{LazyLock, Mutex};
use std::thread;
use std::time::Duration;

use super::destination::Destination;
use super::failure::{CommandResult, Failure};
use super::output::Output;
use crate::coop::is_quit;
use crate::platform::console::print_error;
use crate::platform::threads::lock;
use crate::save::Decoded;
use crate::session::Document;

/// What one read of standard input gives.
enum Input {
    /// A line, without the space around it.
    Line(String),
    TooLong,
    End,
}

fn read_input() -> io::Result<Input> {
    const LONGEST_LINE: u64 = 65_536;
    static INPUT: LazyLock<Mutex<BufReader<Decoded<BufReader<Stdin>>>>> =
        LazyLock::new(|| Mutex::new(BufReader::new(Decoded::new(BufReader::new(io::stdin())))));
    let mut input = lock(&INPUT);
    let mut line = Vec::new();
    if input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line)? == 0 {
        return Ok(Input::End);
    }
    if line.len() as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        return Ok(Input::TooLong);
    }
    Ok(Input::Line(String::from_utf8_lossy(&line).trim().to_owned()))
}

/// Reads standard input on a thread of its own, up to its end or `quit`. That shows whether a line is already waiting.
fn read_ahead() -> io::Result<Receiver<io::Result<Input>>> {
    const MOST_LINES: usize = 256;
    let (sender, inputs) = mpsc::sync_channel(MOST_LINES);
    thread::Builder::new().name("input".to_owned()).spawn(move || {
        loop {
            let input = read_input();
            let is_last = match &input {
                Ok(Input::Line(line)) => is_quit(line),
                Ok(Input::TooLong) => false,
                Ok(Input::End) | Err(_) => true,
            };
            if sender.send(input).is_err() || is_last {
                break;
            }
        }
    })?;
    Ok(inputs)
}

/// Asks `question` until a line is not blank, and returns that line. The line `help` is answered with `help`, the list
/// of what may be typed. Returns `None` for `quit`, and at the end of input.
pub fn ask(question: &str, help: &str, out: &mut Output) -> Result<Option<String>, Failure> {
    ask_with(help, out, || {
        show_question(question);
        read_input()
    })
}

/// Lists what may be typed. Like the question, it goes to standard error, which keeps it out of the JSON.
fn show_help(help: &str) {
    writeln!(io::stderr(), "You may type:\n{help}\n  help                this list\n  quit                leave").ok();
}

fn show_question(question: &str) {
    write!(io::stderr(), "{question}: ").ok();
}

/// Does as [`ask`] does, with `prompt` to show the question and get each answer.
fn ask_with(
    help: &str,
    out: &mut Output,
    mut prompt: impl FnMut() -> io::Result<Input>,
) -> Result<Option<String>, Failure> {
    loop {
        out.flush()?;
        match prompt()? {
            Input::End => {
                writeln!(io::stderr()).ok();
                return Ok(None);
            }
            Input::TooLong => print_error("that line is too long"),
            Input::Line(line) if line.is_empty() => {}
            Input::Line(line) if line.eq_ignore_ascii_case("help") => show_help(help),
            Input::Line(line) if is_quit(&line) => return Ok(None),
            Input::Line(line) => return Ok(Some(line)),
        }
    }
}

/// A game that is played a line at a time.
pub trait PromptGame {
    /// What to ask the player in the game's present state.
    fn question(&self) -> String;

    /// What may be typed in the game's present state, a line for each thing, besides `help` and `quit`.
    fn help(&self) -> String;

    /// Acts on a typed line. After a [`Failure::Input`], its message is shown and the question is asked again.
    fn answer(&mut self, line: &str, out: &mut Output) -> CommandResult;

    /// The game in the form in which it is saved.
    fn document(&self) -> Document;
}

/// Plays `game` until the player quits.
///
/// With a `file`, the game is saved at the start, so that a bad path shows at once; before each question that has to
/// wait for its answer, so that Ctrl+C there loses nothing; and at the end. A save writes the whole game, so one after
/// each of many piped lines would take time in the square of their number.
pub fn play(game: &mut impl PromptGame, file: Option<&mut Destination>, out: &mut Output) -> CommandResult {
    let Some(file) = file else {
        while let Some(line) = ask(&game.question(), &game.help(), out)? {
            answer(game, &line, out)?;
        }
        return Ok(());
    };
    file.save(&game.document())?;
    let played = play_and_save_at_pauses(game, file, out);
    // The game is kept even if it was ended by a closed pipe.
    file.save(&game.document())?;
    played
}

fn play_and_save_at_pauses(game: &mut impl PromptGame, file: &mut Destination, out: &mut Output) -> CommandResult {
    // This is time enough for the next piped line to arrive, and too little for a player to notice.
    const SHORTEST_PAUSE: Duration = Duration::from_millis(20);
    let inputs = read_ahead()?;
    let mut is_saved = true;
    loop {
        let prompt = || {
            let waiting = if is_saved { None } else { inputs.recv_timeout(SHORTEST_PAUSE).ok() };
            if waiting.is_none() && !is_saved {
                match file.save(&game.document()) {
                    Ok(()) => is_saved = true,
                    Err(failure) => print_error(&failure.to_string()),
                }
            }
            show_question(&game.question());
            waiting.or_else(|| inputs.recv().ok()).unwrap_or(Ok(Input::End))
        };
        let Some(line) = ask_with(&game.help(), out, prompt)? else { return Ok(()) };
        is_saved = false;
        answer(game, &line, out)?;
    }
}

/// Acts on a line. A bad one only gets its reason, so that the question is asked again.
fn answer(game: &mut impl PromptGame, line: &str, out: &mut Output) -> CommandResult {
    match game.answer(line, out) {
        Err(Failure::Input(reason)) => print_error(&reason),
        other => other?,
    }
    Ok(())
}
