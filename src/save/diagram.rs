//! Positions and games as SVG diagrams, which print in black and white.

use std::fmt;

use svg::Document;
use svg::node::element::{Circle, Group, Line, Polygon, Rectangle, Text, Title};

use crate::peg::puzzles::challenge::Challenge;
use crate::peg::{Hole, Jump, PegSolitaire, Position, State, chains, column_name, write_chain};
use crate::text::one_line;
use crate::words::tr;

/// The most columns or rows that a diagram shows.
const LONGEST_SIDE: u16 = 60;
/// The most holes in all the diagrams of a strip together.
const MOST_HOLES: usize = 50_000;
/// The distance between holes, in the picture's units.
const PITCH: f32 = 24.0;
const PEG_RADIUS: f32 = 0.36 * PITCH;
const HEADING_HEIGHT: f32 = 3.0 * PITCH;
/// The width of a character, as a share of the font's size.
const WIDTH_PER_SIZE: f32 = 0.62;
/// A strip starts a new row past this width.
const PAGE_WIDTH: f32 = 46.0 * PITCH;

/// Why a board or a game is too large to draw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TooLarge {
    /// The board has this width and height.
    Board(u16, u16),
    /// The strip would have this many holes.
    Strip(usize),
}

impl fmt::Display for TooLarge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::Board(width, height) => tr!(printed_pages::board_too_large, width, height, limit = LONGEST_SIDE),
            Self::Strip(holes) => tr!(printed_pages::game_too_large, holes, limit = MOST_HOLES),
        })
    }
}

fn check_board(board: &Position) -> Result<(), TooLarge> {
    if board.width().max(board.height()) > LONGEST_SIDE {
        Err(TooLarge::Board(board.width(), board.height()))
    } else {
        Ok(())
    }
}

/// Whether the position of `game` can be drawn or, for a strip, all its moves.
pub fn check(game: &PegSolitaire, is_strip: bool) -> Result<(), TooLarge> {
    check_board(game.start())?;
    let holes = (game.chains() + 1) * game.start().holes();
    if is_strip && holes > MOST_HOLES { Err(TooLarge::Strip(holes)) } else { Ok(()) }
}

/// Draws one position as an SVG page, under its task and its par.
pub fn position(title: &str, position: &Position, challenge: &Challenge) -> Result<String, TooLarge> {
    check_board(position)?;
    let layout = Layout::new(position);
    let diagram = layout.diagram(position, &[], &tr!(counts::pegs, count = position.pegs()));
    Ok(layout.page(title, position, challenge, vec![diagram], &[]))
}

/// Draws a game as an SVG page, with a diagram for each chain that has been played and one for the result. The
/// comments on those chains stand below. `challenge` is that of the game's start.
pub fn strip(title: &str, game: &PegSolitaire, challenge: &Challenge) -> Result<String, TooLarge> {
    check(game, true)?;
    let layout = Layout::new(game.start());
    let mut position = game.start().clone();
    let mut diagrams = Vec::new();
    let mut notes = Vec::from_iter(game.tree().comment(0).map(|comment| tr!(printed_pages::comment_on_start, comment)));
    let mut played = 0;
    for (chain, number) in chains(game.moves()).zip(1..) {
        for jump in chain {
            played += 1;
            notes.extend(game.tree().comment(played).map(|comment| format!("{number}. {jump}: {comment}")));
        }
        diagrams.push(layout.diagram(&position, chain, &format!("{number}. {}", write_chain(chain))));
        position = position.after_line(chain);
    }
    let result = tr!(printed_pages::result, pegs = game.pegs(), chains = game.chains());
    diagrams.push(layout.diagram(&position, &[], &result));
    Ok(layout.page(title, game.start(), challenge, diagrams, &notes))
}

/// How a diagram shows its pegs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pegs {
    Discs,
    /// Each hole is a ring of a coin's size, with a dot if it has a peg.
    Dots,
}

/// A position with its coordinates and no margin, to stand within a page of HTML.
pub struct Figure<'a> {
    position: &'a Position,
    layout: Layout,
}

impl<'a> Figure<'a> {
    /// What a diagram has around a figure, in distances between holes: at the left and the top, and in all.
    const CORNER: [f32; 2] = [0.45, 0.35];
    const MARGINS: [f32; 2] = [1.5, 2.0];

    pub fn of(position: &'a Position) -> Self {
        Self { position, layout: Layout::new(position) }
    }

    /// The width and the height, in distances between holes.
    pub fn size(&self) -> [f32; 2] {
        [0, 1].map(|axis| self.layout.size[axis] / PITCH - Self::MARGINS[axis])
    }

    /// The figure as an element whose holes are `pitch` millimetres apart.
    pub fn svg(&self, pegs: Pegs, pitch: f32) -> String {
        const MOST_TEXT_MILLIMETRES: f32 = 4.0;
        let [width, height] = self.size();
        let [left, top] = Self::CORNER;
        let millimetres = |length: f32| format!("{:.1}mm", length * pitch);
        let text_size = (MOST_TEXT_MILLIMETRES / pitch * PITCH).min(11.0).round();
        let board = self.layout.board(self.position, &[], pegs, text_size);
        Document::new()
            .set("viewBox", [left, top, width, height].map(|length| format!("{:.1}", length * PITCH)).join(" "))
            .set("width", millimetres(width))
            .set("height", millimetres(height))
            .add(board.set("stroke-width", if pegs == Pegs::Dots { 0.4 } else { 1.0 }))
            .to_string()
    }
}

/// Where the holes of one board lie in its diagram.
struct Layout {
    /// The x of the leftmost hole, in the lattice's units.
    left: f32,
    /// The width and height of one diagram, with its coordinates and caption.
    size: [f32; 2],
}

fn text(words: impl Into<String>, [x, y]: [f32; 2], size: f32) -> Text {
    Text::new(words).set("x", x).set("y", y).set("font-size", size).set("text-anchor", "middle")
}

/// A player's text as one line that XML can hold, which rules out two characters that are otherwise printable.
fn plain(words: &str) -> String {
    one_line(words).replace(['\u{FFFE}', '\u{FFFF}'], "?")
}

/// Breaks text into lines of at most `length` characters, at spaces where there are any.
fn wrapped(words: &str, length: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = words;
    while let Some((limit, _)) = rest.char_indices().nth(length) {
        let (line, after) = rest.split_at(rest[..limit].rfind(' ').unwrap_or(limit));
        lines.push(line.to_owned());
        rest = after.trim_start();
    }
    lines.push(rest.to_owned());
    lines
}

fn disc([x, y]: [f32; 2], radius: f32, fill: &str) -> Circle {
    Circle::new().set("cx", x).set("cy", y).set("r", radius).set("fill", fill).set("stroke", "black")
}

/// The font size at which `words` fit `width`, up to `most`.
fn size_to_fit(words: &str, width: f32, most: f32) -> f32 {
    (width / (WIDTH_PER_SIZE * words.chars().count() as f32)).min(most)
}

impl Layout {
    fn new(board: &Position) -> Self {
        let points = || board.cells().map(|cell| board.lattice().point(cell.hole));
        let left = points().map(|point| point[0]).fold(f32::MAX, f32::min);
        let [right, bottom] = [0, 1].map(|axis| points().map(|point| point[axis]).fold(f32::MIN, f32::max));
        Self { left, size: [(right - left + 3.2) * PITCH, (bottom + 3.6) * PITCH] }
    }

    /// The centre of a hole in the diagram, rounded to keep the file short.
    fn at(&self, board: &Position, hole: Hole) -> [f32; 2] {
        let [x, y] = board.lattice().point(hole);
        [(x - self.left + 1.6) * PITCH, (y + 1.4) * PITCH].map(|at| (at * 10.0).round() / 10.0)
    }

    /// Draws the position before `chain`, with a caption.
    fn diagram(&self, position: &Position, chain: &[Jump], caption: &str) -> Group {
        let [width, height] = self.size;
        let caption = text(caption, [width / 2.0, height - PITCH], size_to_fit(caption, width - 8.0, 13.0));
        self.board(position, chain, Pegs::Discs, 9.0).add(caption)
    }

    /// Draws the position before `chain`. The pegs that the chain takes are grey, and the peg that jumps is ringed.
    fn board(&self, position: &Position, chain: &[Jump], pegs: Pegs, text_size: f32) -> Group {
        let at = |hole| self.at(position, hole);
        let mut group = self.coordinates(position, text_size);
        for &hole in position.goal_holes() {
            let [x, y] = at(hole);
            let side = 0.94 * PITCH;
            let tile = Rectangle::new()
                .set("x", x - side / 2.0)
                .set("y", y - side / 2.0)
                .set("width", side)
                .set("height", side);
            group = group.add(tile.set("fill", "none").set("stroke", "black"));
        }
        for cell in position.cells() {
            if pegs == Pegs::Dots {
                group = group.add(disc(at(cell.hole), 0.42 * PITCH, "none"));
                if cell.state == State::Peg {
                    group = group.add(disc(at(cell.hole), 0.07 * PITCH, "black"));
                }
                continue;
            }
            group = group.add(match cell.state {
                State::Empty => disc(at(cell.hole), 0.13 * PITCH, "white"),
                State::Peg if chain.iter().any(|jump| jump.over() == cell.hole) => {
                    disc(at(cell.hole), PEG_RADIUS, "#ccc")
                }
                State::Peg => disc(at(cell.hole), PEG_RADIUS, "black"),
            });
        }
        for jump in chain {
            group = group.add(arrow(at(jump.from), at(jump.to)));
        }
        if let Some(first) = chain.first() {
            group = group.add(disc(at(first.from), 0.45 * PEG_RADIUS, "white"));
        }
        group
    }

    /// Draws the rows' numbers and the columns' letters.
    fn coordinates(&self, board: &Position, size: f32) -> Group {
        let mut group = Group::new();
        for row in 0..board.height() {
            let y = self.at(board, Hole::new(0, row))[1];
            group = group.add(text((row + 1).to_string(), [0.75 * PITCH, y + size / 3.0], size));
        }
        let (shear, _) = board.lattice().shear_and_pitch();
        for column in 0..board.width() {
            // A triangular column slants, so its letter stands at its own upper end.
            let top = (0..board.height())
                .map(|row| Hole::new(column, row))
                .find(|&hole| shear == 0.0 || board.state(hole).is_some());
            if let Some([x, y]) = top.map(|hole| self.at(board, hole)) {
                group =
                    group.add(text(column_name(column).to_string(), [x + shear * 0.9 * PITCH, y - 0.62 * PITCH], size));
            }
        }
        group
    }

    /// Sets the diagrams out in rows, under the title, the task and a legend, and above the notes.
    fn page(
        &self,
        title: &str,
        start: &Position,
        challenge: &Challenge,
        diagrams: Vec<Group>,
        notes: &[String],
    ) -> String {
        const NOTE_SIZE: f32 = 11.0;
        const NOTE_HEIGHT: f32 = 1.4 * NOTE_SIZE;
        let title = plain(title);
        let columns = ((PAGE_WIDTH / self.size[0]) as usize).clamp(1, diagrams.len());
        let width = (columns as f32 * self.size[0]).max(12.0 * PITCH);
        let notes_top = HEADING_HEIGHT + diagrams.len().div_ceil(columns) as f32 * self.size[1];
        let line_length = ((width - PITCH) / (WIDTH_PER_SIZE * NOTE_SIZE)) as usize;
        let note_lines: Vec<String> = notes.iter().flat_map(|note| wrapped(&plain(note), line_length)).collect();
        let notes_height = if notes.is_empty() { 0.0 } else { (note_lines.len() + 1) as f32 * NOTE_HEIGHT };
        let height = notes_top + notes_height;
        let goal = if start.goal_holes().is_empty() { "" } else { tr!(printed_pages::goal_legend) };
        let taken = if diagrams.len() > 1 { tr!(printed_pages::taken_legend) } else { "" };
        let rules =
            format!("{taken} {goal} {}", if start.has_diagonals() { tr!(printed_pages::diagonal_rule) } else { "" });
        let mut page = Document::new().set("viewBox", (0, 0, width, height)).set("width", width).set("height", height);
        page = page.set("font-family", "sans-serif").add(Title::new(title.clone()));
        page = page.add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"));
        page = page.add(
            text(title.clone(), [width / 2.0, 1.2 * PITCH], size_to_fit(&title, width - 16.0, 20.0))
                .set("font-weight", "bold"),
        );
        if start.jumps().next().is_some() {
            let task = challenge.task_and_par();
            page = page.add(text(task.clone(), [width / 2.0, 1.95 * PITCH], size_to_fit(&task, width, 12.0)));
        }
        page = page.add(text(rules.trim(), [width / 2.0, 2.6 * PITCH], size_to_fit(&rules, width, 11.0)));
        let margin = (width - columns as f32 * self.size[0]) / 2.0;
        for (index, diagram) in diagrams.into_iter().enumerate() {
            let x = margin + (index % columns) as f32 * self.size[0];
            let y = HEADING_HEIGHT + (index / columns) as f32 * self.size[1];
            page = page.add(diagram.set("transform", format!("translate({x} {y})")));
        }
        for (line, number) in note_lines.into_iter().zip(1_u32..) {
            let place = [PITCH / 2.0, notes_top + number as f32 * NOTE_HEIGHT];
            page = page.add(text(line, place, NOTE_SIZE).set("text-anchor", "start"));
        }
        format!("{page}\n")
    }
}

fn arrow(from: [f32; 2], to: [f32; 2]) -> Group {
    let length = (to[0] - from[0]).hypot(to[1] - from[1]);
    let [dx, dy] = [0, 1].map(|axis| (to[axis] - from[axis]) / length * PITCH);
    let point = |back: f32, aside: f32| [to[0] - back * dx - aside * dy, to[1] - back * dy + aside * dx];
    let head =
        [point(0.1, 0.0), point(0.52, 0.18), point(0.52, -0.18)].map(|[x, y]| format!("{x:.1},{y:.1}")).join(" ");
    let [x, y] = point(0.45, 0.0);
    let shaft = Line::new().set("x1", from[0]).set("y1", from[1]).set("x2", x).set("y2", y);
    Group::new().add(shaft.set("stroke", "black").set("stroke-width", 2)).add(Polygon::new().set("points", head))
}
