//! The window's typeface and its sizes of text.

use std::sync::Arc;

use eframe::egui::{Context, FontData, FontDefinitions, FontFamily, FontId, RichText, TextStyle};

const BOLD: &str = "bold";

/// The sizes of text, from the least important to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TextSize {
    Small,
    Body,
    Title,
    Heading,
    /// The size of a result, or of the one figure that a panel is about.
    Display,
}

impl TextSize {
    pub const fn points(self) -> f32 {
        match self {
            Self::Small => 12.0,
            Self::Body => 13.5,
            Self::Title => 15.0,
            Self::Heading => 19.0,
            Self::Display => 24.0,
        }
    }

    pub fn font(self) -> FontId {
        match self {
            Self::Small | Self::Body => FontId::proportional(self.points()),
            Self::Title | Self::Heading | Self::Display => bold(self.points()),
        }
    }

    pub fn text(self, text: impl Into<String>) -> RichText {
        RichText::new(text).font(self.font())
    }
}

/// A bold font of any size, for text that is part of a picture and grows with it.
pub fn bold(points: f32) -> FontId {
    FontId::new(points, FontFamily::Name(BOLD.into()))
}

/// Sets the window's fonts and text styles. egui's own fonts supply the characters that Noto Sans lacks.
pub fn install(ctx: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families.get(&FontFamily::Proportional).cloned().unwrap_or_default();
    for (name, family, face) in [
        ("Noto Sans", FontFamily::Proportional, notosans::REGULAR_TTF),
        ("Noto Sans Bold", FontFamily::Name(BOLD.into()), notosans::BOLD_TTF),
    ] {
        fonts.font_data.insert(name.to_owned(), Arc::new(FontData::from_static(face)));
        fonts.families.insert(family, [&[name.to_owned()], &fallbacks[..]].concat());
    }
    ctx.set_fonts(fonts);
    ctx.all_styles_mut(|style| {
        style.text_styles.extend([
            (TextStyle::Small, TextSize::Small.font()),
            (TextStyle::Body, TextSize::Body.font()),
            (TextStyle::Button, TextSize::Body.font()),
            (TextStyle::Heading, TextSize::Heading.font()),
        ]);
    });
}
