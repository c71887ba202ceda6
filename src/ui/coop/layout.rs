use eframe::egui::Rect;

use crate::ui::theme::CONTROL_HEIGHT;
use crate::ui::widgets::{beside, cut_bottom, cut_top};

/// The parts of the coop's tab, which both of its pages have.
pub struct Layout {
    pub pages: Rect,
    pub form: Rect,
    pub scene: Rect,
    pub story: Rect,
    pub lists: Rect,
}

impl Layout {
    /// A tall window has room for the story in the column, and gives the rest to the scene.
    pub fn of(tab: Rect) -> Self {
        const TALL: f32 = 680.0;
        let (mut scene, mut lists) = beside(tab);
        let (pages, form) = (cut_top(&mut lists, CONTROL_HEIGHT), cut_top(&mut scene, 72.0));
        let story =
            if tab.height() >= TALL { cut_top(&mut lists, 0.46 * tab.height()) } else { cut_bottom(&mut scene, 178.0) };
        Self { pages, form, scene, story, lists }
    }
}
