//! Divides the coop's tab into its parts.

use eframe::egui::Rect;

use crate::coop::duel::Opponent;
use crate::session::CoopPage;
use crate::ui::style::theme::{CONTROL_HEIGHT, GAP};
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
    /// Divides the tab. The story goes in the side column where there is room, which leaves more to the scene.
    pub fn of(tab: Rect, page: CoopPage, opponent: Opponent) -> Self {
        const TALL: f32 = 680.0;
        let (mut scene, mut lists) = beside(tab);
        let pages = cut_top(&mut lists, CONTROL_HEIGHT);
        let form = cut_top(&mut scene, 72.0);
        let tally = if opponent == Opponent::Friend { 70.0 } else { 166.0 };
        let beside_tally = lists.height() - tally - GAP;
        let story = match page {
            CoopPage::Duel => cut_top(&mut lists, beside_tally),
            CoopPage::Raid if tab.height() >= TALL => cut_top(&mut lists, 0.44 * tab.height()),
            CoopPage::Raid => cut_bottom(&mut scene, 178.0),
        };
        Self { pages, form, scene, story, lists }
    }
}
