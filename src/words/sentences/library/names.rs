//! The library's names and its lessons, which the catalogue holds under their English names.

use crate::peg::puzzles::library::{Lesson, Puzzle, PuzzleSet, Shelf};
use crate::words::{Keyed, tr};

impl Shelf {
    pub fn shown_name(self) -> &'static str {
        Keyed::Names.get(self.name()).unwrap_or(self.name())
    }
}

impl PuzzleSet {
    pub fn shown_name(self) -> &'static str {
        Keyed::Names.get(self.name).unwrap_or(self.name)
    }
}

impl Puzzle {
    pub fn shown_name(&self) -> String {
        match self.name.split(' ').collect::<Vec<_>>()[..] {
            ["Pattern", number] => tr!(puzzle_shelves::pattern_name, number),
            ["English", start, "to", finish] => tr!(puzzle_shelves::english_name, start, finish),
            ["Triangle", start, "to", finish] => tr!(puzzle_shelves::triangle_name, start, finish),
            _ => Keyed::Names.get(&self.name).unwrap_or(&self.name).to_owned(),
        }
    }

    /// What sets the puzzle apart, if anything does.
    pub fn shown_tag(&self) -> Option<&'static str> {
        Keyed::Names.get(&self.tag)
    }

    /// The tag as it is written after a colon.
    pub fn tag_after_colon(&self) -> Option<&'static str> {
        Keyed::Names.get(&format!("{} after colon", self.tag))
    }
}

impl Lesson {
    /// The explanation that the lesson opens with.
    pub fn text(&self) -> &'static str {
        self.part("text")
    }

    /// What to do, in a sentence.
    pub fn instruction(&self) -> &'static str {
        self.part("task")
    }

    /// What the player is told after a wrong move.
    pub fn wrong(&self) -> &'static str {
        self.part("wrong")
    }

    /// What the player is told at the lesson's end.
    pub fn learned(&self) -> &'static str {
        self.part("learned")
    }

    fn part(&self, part: &str) -> &'static str {
        Keyed::Lessons.get(&format!("{} {part}", self.name)).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use crate::peg::puzzles::library::puzzles;

    #[test]
    fn the_catalogue_has_every_tag_and_every_part_of_a_lesson() {
        for puzzle in puzzles() {
            assert_eq!(puzzle.shown_name(), puzzle.name);
            assert_eq!(puzzle.shown_tag().unwrap_or_default(), puzzle.tag);
            assert_eq!(puzzle.tag_after_colon().unwrap_or_default(), puzzle.tag.to_lowercase());
            if let Some(lesson) = &puzzle.lesson {
                let parts = [lesson.text(), lesson.instruction(), lesson.wrong(), lesson.learned()];
                assert!(!parts.contains(&""), "{}", puzzle.name);
            }
        }
    }
}
