//! The coop's tab: the form, the raid as it plays out, and its story.

mod figures;
mod form;
mod ground;
mod lists;
mod scene;
mod state;
mod story;
mod yard;

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use self::lists::{Lists, Pick};
use self::state::{CoopState, Stage};
use super::commands::{CoopCommand, group};
use super::context::PanelContext;
use super::panel::{GamePanel, TabMenus};
use super::widgets::{self, beside, card, cut_bottom, cut_top};
use crate::Random;
use crate::coop::GoodChickens;
use crate::session::{Document, SaveTarget, Session, SessionAction, SessionEvent};

#[derive(Default)]
pub struct CoopPanel {
    state: CoopState,
    lists: Lists,
}

impl CoopPanel {
    pub fn allows(&self, command: CoopCommand) -> bool {
        match command {
            CoopCommand::New | CoopCommand::Surprise | CoopCommand::RunTests => true,
            CoopCommand::Copy => matches!(self.state.stage, Stage::Raid(_)),
        }
    }

    pub fn apply(&mut self, command: CoopCommand, cx: &mut PanelContext) {
        let state = &mut self.state;
        match command {
            CoopCommand::Copy => {
                if let Stage::Raid(raid) = &state.stage {
                    cx.copy("the transcript", &raid.coop);
                }
            }
            CoopCommand::New => {
                state.finish_raid(cx);
                state.stage = Stage::Naming;
                cx.act(SessionAction::open(Document::Coop(Arc::default())));
            }
            CoopCommand::Surprise => {
                state.finish_raid(cx);
                state.typed.clear();
                let good = GoodChickens::random(&mut Random::new(Random::fresh_seed()));
                state.stage = Stage::Guessing { good, has_had_focus: false };
            }
            CoopCommand::RunTests => {
                for test in GoodChickens::assignment_tests() {
                    state.start_raid(test, None, cx);
                }
                state.finish_raid(cx);
                self.lists.show_games();
            }
        }
    }
}

impl GamePanel for CoopPanel {
    fn how_to_play(&self, _: &Session) -> &'static str {
        "Type or click the three good chickens, then raid. Two golden hens win it for a thief; three pecks kill him."
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[("a to g", "Name the good chickens"), ("Enter", "Raid")]
    }

    fn save_target(&self, _: &Session) -> SaveTarget {
        SaveTarget::Coop
    }

    fn menus(&self) -> TabMenus {
        use CoopCommand as C;
        TabMenus {
            new: Some(C::New.into()),
            history: Vec::new(),
            copy: Some(C::Copy.into()),
            export: Vec::new(),
            game: vec![group([C::Surprise, C::RunTests]), group([C::New])],
        }
    }

    fn paste(&mut self, text: &str, _: &mut PanelContext) -> bool {
        let Ok(good) = text.parse::<GoodChickens>() else { return false };
        (self.state.typed, self.state.submitted) = (good.to_string(), false);
        true
    }

    fn update(&mut self, cx: &mut PanelContext) {
        self.state.advance(cx);
    }

    fn follow(&mut self, _: SessionEvent, _: &PanelContext) {}

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let state = &mut self.state;
        let (mut main, side) = beside(rect);
        let (form, story) =
            (cut_top(&mut main, 72.0), cut_bottom(&mut main, (0.3 * rect.height()).clamp(178.0, 204.0)));
        let field = card(ui, form, "form", |ui| form::show(ui, state, cx));
        if let Some(chicken) = widgets::area(ui, main, "scene", |ui| state.scene(cx).show(ui, main)) {
            state.finish_raid(cx);
            state.toggle(chicken);
            if let Some(field) = &field {
                widgets::focus_at_end(field, &state.typed);
            }
        }
        card(ui, story, "story", |ui| story::show(ui, state, cx));
        match card(ui, side, "lists", |ui| self.lists.show(ui, cx)) {
            Some(Pick::Play(good)) => state.start_raid(good, None, cx),
            Some(Pick::Recall(good)) => state.recall(good, cx),
            None => {}
        }
    }
}
