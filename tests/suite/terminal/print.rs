//! Booklets, and the task and the par of a diagram.

use std::fs;

use super::commands::parlour;
use crate::common::fixture;

/// The file that a command writes to `name`, or else its message.
fn written(line: &str, board: Option<&str>, name: &str) -> Result<String, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::copy(fixture("club-night.txt"), folder.path().join("club.txt")).unwrap();
    if let Some(text) = board {
        fs::write(folder.path().join("board.txt"), text).unwrap();
    }
    let output = parlour(line).current_dir(&folder).args(["--out", name]).output().unwrap();
    assert_eq!(output.status.success(), folder.path().join(name).exists());
    fs::read_to_string(folder.path().join(name)).map_err(|_| String::from_utf8(output.stderr).unwrap())
}

fn booklet(line: &str) -> String {
    written(line, None, "out.html").unwrap()
}

fn pages(html: &str) -> usize {
    html.matches("class=\"page\"").count()
}

#[test]
fn a_booklet_has_each_puzzle_with_its_task_its_par_and_its_answer() {
    let html = booklet("peg print club.txt");
    for words in [
        "<title>Club night</title>",
        "1. <bdi>Hook</bdi> <small>by <bdi>The club</bdi>",
        "Leave one peg, on C1. Par: 2 chains.",
        "Two jumps, &amp; no &lt;more&gt;.",
        "2. <bdi>Две фигуры</bdi>",
        "Leave one peg, on A1. Par: 10 chains.",
        "Leave one peg, anywhere. Par: 1 chain.",
        "<b>1. A2-C2</b> <i><bdi>First the side.</bdi></i>",
        "<b>1. A1-C1-E1</b> (1 chain)",
    ] {
        assert!(html.contains(words), "{words}");
    }
    assert_eq!((pages(&html), html.matches("<svg").count()), (1, 3));
    for fetching in ["<script", "href", "src=", "url("] {
        assert!(!html.contains(fetching), "{fetching}");
    }
    let bare = booklet("peg print club.txt Cross --per-page 2 --no-answers --title </title><script>");
    assert!(!bare.contains("First the side") && !bare.contains("Answers") && !bare.contains("<script"));
    assert_eq!((pages(&bare), bare.matches("<svg").count()), (2, 4));
}

#[test]
fn a_large_board_gets_more_room_and_a_single_one_takes_coins() {
    let wide = format!("lattice: square\nPP{}", ".".repeat(38));
    assert_eq!(pages(&written("peg print Cross board.txt Cross", Some(&wide), "out.html").unwrap()), 3);
    let english = booklet("peg print english --per-page 1");
    assert!(english.contains("Put a coin on each dot") && english.contains("width=\"184.0mm\""));
}

#[test]
fn what_cannot_be_printed_is_refused_before_any_work() {
    let many = format!("peg print{}", " square:30".repeat(501));
    for (line, name, cause) in [
        (many.as_str(), "out.html", "a booklet holds 1 to 500 puzzles, not 501"),
        ("peg print square:41", "out.html", "a problem may have up to 40 columns"),
        ("peg print english", "out.pdf", "so name the file out.html"),
        ("peg print english --per-page 3", "out.html", "1, 2, 4 or 6"),
        ("peg draw english", "club1.PNG", "diagrams are SVG pictures, so name the file club1.svg"),
    ] {
        assert!(written(line, None, name).unwrap_err().contains(cause), "{cause}");
    }
}

#[test]
fn a_diagram_gives_the_task_and_the_par() {
    assert!(written("peg draw english", None, "out.svg").unwrap().contains("Leave one peg, on D4. Par: 18 chains."));
    let two = written("peg draw board.txt", Some("PP...P"), "out.svg").unwrap();
    assert!(two.contains("Leave 2 pegs. Par: 1 chain."), "{two}");
}
