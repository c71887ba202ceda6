//! A booklet of puzzles, as one HTML file that needs no script and fetches nothing.

mod paging;

use std::fmt;
use std::sync::Arc;

pub use paging::PerPage;

use self::paging::{Needs, next_page};
use super::diagram::{Figure, Pegs};
use crate::peg::notation::tree_words;
use crate::peg::puzzles::challenge::Challenge;
use crate::peg::{PegSolitaire, count_chains, write_chains};
use crate::session::Problem;
use crate::text::one_line;
use crate::words::{Language, tr};

/// The most puzzles in one booklet.
pub const MOST_PUZZLES: usize = 500;

/// A booklet was asked for with this many puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub struct CountError(usize);

impl fmt::Display for CountError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&tr!(printed_pages::wrong_puzzle_count, limit = MOST_PUZZLES, count = self.0))
    }
}

pub fn check_count(count: usize) -> Result<(), CountError> {
    if (1..=MOST_PUZZLES).contains(&count) { Ok(()) } else { Err(CountError(count)) }
}

pub struct Booklet {
    pub title: String,
    pub per_page: PerPage,
    pub has_answers: bool,
    pub puzzles: Vec<(Arc<Problem>, Challenge)>,
}

/// Anybody's words as the content of an element, on one line.
fn escaped(words: &str) -> String {
    svg::node::Text::new(one_line(words)).to_string()
}

/// Words that keep their own direction of writing, whatever stands around them.
fn isolated(words: &str) -> String {
    format!("<bdi>{}</bdi>", escaped(words))
}

/// A message whose one argument is `html`. The message's own words are escaped, and the argument is not.
fn around(html: &str, message: impl FnOnce(&str) -> String) -> String {
    const PLACEHOLDER: &str = "{}";
    escaped(&message(PLACEHOLDER)).replace(PLACEHOLDER, html)
}

impl Booklet {
    pub fn html(&self) -> String {
        let mut html = format!(
            "<!DOCTYPE html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
             <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; style-src 'unsafe-inline'\">\n\
             <title>{}</title>\n<style>\n{}</style>\n<body>\n",
            Language::in_use().code(),
            escaped(&self.title),
            include_str!("style.css")
        );
        let needs: Vec<Needs> = self.puzzles.iter().map(|(problem, challenge)| needs_of(problem, challenge)).collect();
        let mut first = 0;
        let mut page_number = 0;
        while first < needs.len() {
            let page = next_page(&needs[first..], self.per_page);
            let [width, height] = page.place();
            page_number += 1;
            html += &format!(
                "<section class=\"page\">\n<h1>{}<small>{page_number}</small></h1>\n\
                 <div class=\"puzzles\" style=\"grid: auto-flow {height:.1}mm / repeat({}, {width:.1}mm)\">\n",
                isolated(&self.title),
                page.columns()
            );
            for (index, needs) in needs.iter().enumerate().skip(first).take(page.count()) {
                html += &self.puzzle(index, needs, page);
            }
            html += "</div>\n</section>\n";
            first += page.count();
        }
        if self.has_answers {
            let (title, answers) = (isolated(&self.title), escaped(tr!(printed_pages::answers_heading)));
            html += &format!("<section class=\"answers\">\n<h1>{title}<small>{answers}</small></h1>\n");
            for ((problem, challenge), number) in self.puzzles.iter().zip(1..) {
                let name = isolated(&problem.name);
                html +=
                    &format!("<div class=\"answer\"><h2>{number}. {name}</h2>{}</div>\n", answer(problem, challenge));
            }
            html += "</section>\n";
        }
        html + "</body>\n</html>\n"
    }

    fn puzzle(&self, index: usize, needs: &Needs, page: PerPage) -> String {
        // On a board for coins a peg is only a dot, since a black disc would still look like a peg once its coin has gone.
        const LEAST_PITCH_FOR_COINS: f32 = 15.0;
        let (problem, _) = &self.puzzles[index];
        let pitch = needs.pitch(page);
        let is_for_coins = page == PerPage::One && pitch >= LEAST_PITCH_FOR_COINS;
        let author = if problem.author.is_empty() {
            String::new()
        } else {
            format!(
                " <small>{}</small>",
                around(&isolated(&problem.author), |author| tr!(printed_pages::author, author))
            )
        };
        let mut paragraphs: String =
            needs.paragraphs.iter().map(|words| format!("<p>{}</p>", isolated(words))).collect();
        if is_for_coins {
            paragraphs += &format!("<p>{}</p>", escaped(tr!(printed_pages::coin_instruction)));
        }
        let picture = Figure::of(&problem.position).svg(if is_for_coins { Pegs::Dots } else { Pegs::Discs }, pitch);
        format!(
            "<div class=\"puzzle\"><h2>{}. {}{author}</h2>{paragraphs}\n{picture}\n<div class=\"line\"></div></div>\n",
            index + 1,
            isolated(&problem.name)
        )
    }
}

fn needs_of(problem: &Problem, challenge: &Challenge) -> Needs {
    let rule = if problem.position.has_diagonals() {
        format!("{} ", tr!(printed_pages::diagonal_rule))
    } else {
        String::new()
    };
    let paragraphs = [format!("{rule}{}", challenge.task_and_par()), problem.text.clone()];
    Needs {
        diagram: Figure::of(&problem.position).size(),
        heading: format!("000. {} {}", problem.name, problem.author),
        paragraphs: paragraphs.into_iter().filter(|words| !words.is_empty()).collect(),
    }
}

/// The composer's solution, and the solver's where there is none or the solver's is better.
fn answer(problem: &Problem, challenge: &Challenge) -> String {
    let chains = count_chains(None, &challenge.line);
    // The style keeps what is in `b` on one line if it can.
    let moves: Vec<String> = write_chains(&challenge.line)
        .iter()
        .zip(1..)
        .map(|(chain, number)| format!("<b>{number}. {chain}</b>"))
        .collect();
    let solvers = format!("{} ({})", moves.join(" "), escaped(&tr!(counts::chains, count = chains)));
    let is_outdone =
        |game: &PegSolitaire| (game.pegs(), game.chains()) > (problem.position.pegs() - challenge.line.len(), chains);
    match problem.solution_game() {
        None if challenge.line.is_empty() => format!("<p>{}</p>", escaped(tr!(printed_pages::no_solution))),
        None => format!("<p>{solvers}</p>"),
        Some(game) if is_outdone(&game) => {
            let computers = around(&solvers, |moves| tr!(printed_pages::computers_solution, moves));
            format!("<p>{}</p><p>{computers}</p>", composers(&game))
        }
        Some(game) => format!("<p>{}</p>", composers(&game)),
    }
}

fn composers(game: &PegSolitaire) -> String {
    let words = tree_words(game.tree(), &|comment| format!("<i>{}</i>", isolated(comment)));
    let unbroken = |word: String| if word.contains("<i>") { word } else { format!("<b>{word}</b>") };
    words.into_iter().map(unbroken).collect::<Vec<_>>().join(" ")
}
