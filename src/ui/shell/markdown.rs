//! The manual's Markdown, as blocks that the window can show.

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, FontSelection, Grid, Label, RichText, Ui, vec2};
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd};

use crate::ui::style::theme::palette;
use crate::ui::widgets::title;

/// Runs of text, each with whether it is stressed.
type Spans = Vec<(String, bool)>;

#[derive(Debug, PartialEq, Eq)]
enum Block {
    Heading(String),
    Paragraph(Spans),
    /// A list item, with its bullet or number.
    Item(String, Spans),
    Code(String),
    /// A table's rows of cells. The first row is the head.
    Table(Vec<Vec<String>>),
}

/// The part of the manual under one second-level heading.
pub struct Chapter {
    pub title: String,
    blocks: Vec<Block>,
}

/// The text of `spans`, without their stress.
fn plain(spans: Spans) -> String {
    spans.into_iter().map(|(text, _)| text).collect()
}

/// Splits Markdown into chapters. Whatever comes before the first second-level heading is left out.
pub fn chapters(markdown: &str) -> Vec<Chapter> {
    let mut chapters: Vec<Chapter> = Vec::new();
    let mut spans = Spans::new();
    let mut stressed = false;
    let mut marker = None;
    let mut next_number = None;
    let mut rows: Vec<Vec<String>> = Vec::new();
    for event in Parser::new_ext(markdown, Options::ENABLE_TABLES) {
        let mut block = None;
        match event {
            Event::Text(text) | Event::Code(text) => spans.push((text.into_string(), stressed)),
            Event::SoftBreak | Event::HardBreak => spans.push((" ".to_owned(), false)),
            Event::Start(Tag::Strong | Tag::Emphasis) => stressed = true,
            Event::End(TagEnd::Strong | TagEnd::Emphasis) => stressed = false,
            Event::Start(Tag::List(first_number)) => next_number = first_number,
            Event::Start(Tag::Item) => {
                marker = Some(next_number.map_or("•".to_owned(), |number| format!("{number}.")));
                next_number = next_number.map(|number| number + 1);
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => rows.push(Vec::new()),
            Event::End(TagEnd::TableCell) => {
                if let Some(row) = rows.last_mut() {
                    row.push(plain(std::mem::take(&mut spans)));
                }
            }
            Event::End(TagEnd::Table) => block = Some(Block::Table(std::mem::take(&mut rows))),
            Event::End(TagEnd::Heading(HeadingLevel::H2)) => {
                chapters.push(Chapter { title: plain(std::mem::take(&mut spans)), blocks: Vec::new() });
            }
            Event::End(TagEnd::Heading(_)) => block = Some(Block::Heading(plain(std::mem::take(&mut spans)))),
            Event::End(TagEnd::CodeBlock) => block = Some(Block::Code(plain(std::mem::take(&mut spans)))),
            Event::End(TagEnd::Paragraph | TagEnd::Item) if !spans.is_empty() => {
                let spans = std::mem::take(&mut spans);
                block = Some(match marker.take() {
                    Some(marker) => Block::Item(marker, spans),
                    None => Block::Paragraph(spans),
                });
            }
            _ => {}
        }
        if let Some(block) = block
            && let Some(chapter) = chapters.last_mut()
        {
            chapter.blocks.push(block);
        }
    }
    chapters
}

impl Chapter {
    pub fn show(&self, ui: &mut Ui) {
        for (index, block) in self.blocks.iter().enumerate() {
            match block {
                Block::Heading(text) => {
                    ui.add_space(4.0);
                    title(ui, text);
                }
                Block::Paragraph(spans) => {
                    ui.add_space(4.0);
                    paragraph(ui, spans);
                }
                Block::Item(marker, spans) => {
                    ui.horizontal_top(|ui| {
                        ui.label(marker);
                        paragraph(ui, spans);
                    });
                }
                Block::Code(text) => {
                    ui.monospace(text.trim_end());
                }
                Block::Table(rows) => table(ui, index, rows),
            }
        }
    }
}

fn paragraph(ui: &mut Ui, spans: &Spans) {
    let mut job = LayoutJob::default();
    for (text, stressed) in spans {
        let colour = if *stressed { palette(ui).accent } else { palette(ui).text };
        RichText::new(text).color(colour).append_to(&mut job, ui.style(), FontSelection::Default, Align::Min);
    }
    ui.add(Label::new(job).wrap());
}

fn table(ui: &mut Ui, index: usize, rows: &[Vec<String>]) {
    Grid::new(index).striped(true).spacing(vec2(16.0, 2.0)).show(ui, |ui| {
        for (number, row) in rows.iter().enumerate() {
            for cell in row {
                ui.colored_label(if number == 0 { palette(ui).accent } else { palette(ui).text }, cell);
            }
            ui.end_row();
        }
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_kind_of_block_is_read() {
        let text = "# Left out\n\n## One\n\n2 * 3 is\n**six**, [see](x.md).\n\n1. `a|b`\n2. c\n\n| H |\n|---|\n| x \\| y |\n\n## Two\n";
        let [one, two] = &chapters(text)[..] else { panic!("not two chapters") };
        assert_eq!((one.title.as_str(), two.title.as_str()), ("One", "Two"));
        let Block::Paragraph(spans) = &one.blocks[0] else { panic!("not a paragraph") };
        assert_eq!(plain(spans.clone()), "2 * 3 is six, see.");
        assert!(spans.contains(&("six".into(), true)));
        assert_eq!(
            one.blocks[1..],
            [
                Block::Item("1.".into(), vec![("a|b".into(), false)]),
                Block::Item("2.".into(), vec![("c".into(), false)]),
                Block::Table(vec![vec!["H".into()], vec!["x | y".into()]]),
            ]
        );
    }
}
