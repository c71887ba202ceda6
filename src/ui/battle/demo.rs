//! The demonstration, a step at a time on the dashboard. The player's battle waits as it is.

use eframe::egui::{Button, Key, Label, Modifiers, Rect, ScrollArea, Ui};

use super::arena::dashboard::Dashboard;
use super::arena::playback::Playback;
use crate::ui::context::PanelContext;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets;
use crate::ui::widgets::{Reply, announce, beside, card, cut_top, primary};
use crate::words::sentences::battle::demo::{Chapter, demonstration};
use crate::words::tr;

/// The tour of the rules, and the step of it that is on show.
pub struct Demo {
    chapters: Vec<Chapter>,
    /// Every step of the tour, as the index of its chapter and of its scene.
    steps: Vec<(usize, usize)>,
    step: usize,
    playback: Playback,
}

impl Demo {
    pub fn new() -> Self {
        let chapters = demonstration();
        let scenes = |(index, chapter): (usize, &Chapter)| (0..chapter.scenes.len()).map(move |scene| (index, scene));
        let steps = chapters.iter().enumerate().flat_map(scenes).collect();
        Self { chapters, steps, step: 0, playback: Playback::default() }
    }

    /// Shows the present step. The reply is `Cancelled` once the player leaves the tour.
    pub fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) -> Reply<()> {
        self.playback.advance(cx);
        let (mut main, side) = beside(rect);
        let toolbar = cut_top(&mut main, 26.0);
        let (index, scene_index) = self.steps[self.step];
        let chapter = &self.chapters[index];
        let is_last = self.step + 1 == self.steps.len();
        let scene = &chapter.scenes[scene_index];
        let dashboard = Dashboard::within(main, &scene.battle);
        dashboard.show(ui, &scene.battle, &self.playback, None);
        card(ui, dashboard.actions, tr!(battle_tab::demo_step_card), |ui| {
            let caption = match scene.lines.first() {
                Some(line) if scene.action.is_some() => line,
                _ => &chapter.title,
            };
            ui.horizontal_centered(|ui| announce(ui, Label::new(TextSize::Title.text(caption)).wrap()));
        });
        card(ui, side, tr!(battle_tab::demo_chapter_card), |ui| {
            ui.heading(tr!(battle_tab::demo_heading, chapter = index + 1, chapters = self.chapters.len()));
            ui.label(&chapter.title);
            ui.separator();
            ScrollArea::vertical().stick_to_bottom(true).auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                for line in chapter.scenes[..scene_index].iter().flat_map(|scene| &scene.lines) {
                    widgets::weak(ui, line);
                }
                for line in &scene.lines {
                    ui.label(line);
                }
            });
        });
        let pressed = |key| cx.keys_are_free() && cx.egui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let mut back = pressed(Key::ArrowLeft);
        let entered = pressed(Key::Enter);
        let mut onward = pressed(Key::ArrowRight) || entered;
        let mut left = pressed(Key::Escape) || (entered && is_last);
        let mut skipped = false;
        widgets::area(ui, toolbar, "steps", |ui| {
            ui.horizontal(|ui| {
                back |= ui.add_enabled(self.step > 0, Button::new(tr!(battle_tab::demo_previous))).clicked();
                onward |= primary(ui, tr!(battle_tab::demo_next), !is_last).clicked();
                skipped = ui
                    .add_enabled(index + 1 < self.chapters.len(), Button::new(tr!(battle_tab::demo_next_chapter)))
                    .clicked();
                if ui.button(tr!(battle_tab::demo_copy)).clicked() {
                    let chapters = self
                        .chapters
                        .iter()
                        .map(|chapter| format!("{}\n{}\n", chapter.title, chapter.lines().join("\n")));
                    cx.copy(tr!(battle_tab::copied_demonstration), chapters.collect::<Vec<_>>().join("\n"));
                }
                let leave = if is_last {
                    primary(ui, tr!(battle_tab::demo_leave), true)
                } else {
                    ui.button(tr!(battle_tab::demo_leave))
                };
                left |= leave.clicked();
            })
        });
        let ahead = if skipped { chapter.scenes.len() - scene_index } else { usize::from(onward && !is_last) };
        self.go_to((self.step + ahead).saturating_sub(back.into()), cx);
        if left { Reply::Cancelled } else { Reply::Waiting }
    }

    fn go_to(&mut self, step: usize, cx: &PanelContext) {
        if step != self.step {
            let (chapter, scene) = self.steps[step];
            let scene = &self.chapters[chapter].scenes[scene];
            self.step = step;
            self.playback = Playback::of(&scene.battle, scene.first_turn, cx.now());
            cx.egui.request_repaint();
        }
    }
}
