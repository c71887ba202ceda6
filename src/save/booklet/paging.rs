//! Shares a booklet's puzzles out among its pages, so that no diagram is too small to read.

use unicode_width::UnicodeWidthStr;

/// The room for puzzles on a page, and the gap between them, in millimetres, as `style.css` has them.
const ROOM: [f32; 2] = [184.0, 239.0];
const GAP: f32 = 6.0;
/// Holes that are closer than this many millimetres have coordinates under 6 points.
const LEAST_PITCH: f32 = 4.7;

/// How many puzzles a page holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PerPage {
    One = 1,
    Two = 2,
    Four = 4,
    #[default]
    Six = 6,
}

impl PerPage {
    pub const ALL: [Self; 4] = [Self::One, Self::Two, Self::Four, Self::Six];

    pub fn count(self) -> usize {
        self as usize
    }

    pub(super) fn columns(self) -> usize {
        if self.count() > 2 { 2 } else { 1 }
    }

    /// The width and the height of one puzzle's place, in millimetres.
    pub(super) fn place(self) -> [f32; 2] {
        let share = |room: f32, count: usize| (room + GAP) / count as f32 - GAP;
        [share(ROOM[0], self.columns()), share(ROOM[1], self.count() / self.columns())]
    }

    /// The most millimetres between holes. At one to a page, that takes a coin.
    fn most_pitch(self) -> f32 {
        match self {
            Self::One => 26.0,
            Self::Two => 14.0,
            Self::Four | Self::Six => 11.0,
        }
    }
}

/// What one puzzle needs room for.
pub(super) struct Needs {
    /// The diagram's width and height, in distances between holes.
    pub diagram: [f32; 2],
    pub heading: String,
    pub paragraphs: Vec<String>,
}

impl Needs {
    /// The millimetres between holes that the puzzle gets on such a page. The height of its words is an estimate, and
    /// the browser shrinks the diagram if they take more.
    pub fn pitch(&self, page: PerPage) -> f32 {
        const LINE_HEIGHT: f32 = 4.5;
        const LETTER_WIDTH: f32 = 1.9;
        const HEADING_LETTER_WIDTH: f32 = 2.4;
        const LINE_TO_WRITE_ON: f32 = 8.5;
        let [width, height] = page.place();
        let lines = |words: &String, letter: f32| (words.width() as f32 * letter / width).ceil();
        let lines = lines(&self.heading, HEADING_LETTER_WIDTH)
            + self.paragraphs.iter().map(|words| lines(words, LETTER_WIDTH)).sum::<f32>();
        let free_height = height - lines * LINE_HEIGHT - LINE_TO_WRITE_ON;
        (width / self.diagram[0]).min(free_height / self.diagram[1]).min(page.most_pitch())
    }
}

/// The kind of page that the first of these puzzles go on: the fullest, up to the `wanted` one, on which all can be read.
pub(super) fn next_page(puzzles: &[Needs], wanted: PerPage) -> PerPage {
    let is_legible =
        |page: &PerPage| puzzles.iter().take(page.count()).all(|puzzle| puzzle.pitch(*page) >= LEAST_PITCH);
    PerPage::ALL
        .into_iter()
        .rev()
        .filter(|page| page.count() <= wanted.count())
        .find(is_legible)
        .unwrap_or(PerPage::One)
}
