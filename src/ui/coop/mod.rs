//! The coop's tab: the form, the raid as it plays out, and its story; or Play a thief.

mod duel;
mod figures;
mod form;
mod ground;
mod layout;
mod lists;
pub mod poster;
mod scene;
mod sounds;
mod state;
mod story;
mod yard;

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use self::duel::DuelPage;
use self::layout::Layout;
use self::lists::{Lists, Pick};
use self::state::{CoopState, Stage};
use crate::Random;
use crate::coop::GoodChickens;
use crate::coop::assignment::{TestRun, report};
use crate::save::queue::Export;
use crate::session::{CoopPage, Document, DuelAction, Session, SessionAction, SessionEvent, Setting, Tab};
use crate::ui::commands::{CoopCommand, group};
use crate::ui::context::{PanelContext, Request};
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::widgets::{card, segments};
use crate::ui::{announcer, widgets};
use crate::words::tr;

/// The coop's tab, with all that its two pages keep between frames.
#[derive(Default)]
pub struct CoopPanel {
    state: CoopState,
    lists: Lists,
    duel: DuelPage,
}

impl CoopPanel {
    pub fn allows(&self, command: CoopCommand, session: &Session) -> bool {
        let is_raid = session.settings().coop_page == CoopPage::Raid;
        match command {
            CoopCommand::New | CoopCommand::RunTests => is_raid,
            CoopCommand::Copy => is_raid && matches!(self.state.stage, Stage::Raid(_)),
            CoopCommand::CopyAll | CoopCommand::Export => is_raid && !self.lists.games(session).is_empty(),
            CoopCommand::ShowChances => !is_raid,
            CoopCommand::NextGame => !is_raid && session.duel().winner().is_some(),
        }
    }

    pub fn apply(&mut self, command: CoopCommand, cx: &mut PanelContext) {
        let state = &mut self.state;
        let games = self.lists.games(cx.session);
        match command {
            CoopCommand::CopyAll => cx.copy(self.lists.copied(), report(&games)),
            CoopCommand::Export => {
                cx.requests.push(Request::Export(Export {
                    name: self.lists.file_name().to_owned(),
                    ending: "txt",
                    text: report(&games),
                }));
            }
            CoopCommand::ShowChances => {
                cx.act(SessionAction::Duel(DuelAction::ShowChances(!cx.session.duel().is_lantern_lit)))
            }
            CoopCommand::NextGame => cx.act(SessionAction::Duel(DuelAction::NextGame { seed: Random::fresh_seed() })),
            CoopCommand::Copy => {
                if let Stage::Raid(raid) = &state.stage {
                    cx.copy(tr!(coop_raid::copied_transcript), &raid.coop);
                }
            }
            CoopCommand::New => {
                state.finish_raid(cx);
                state.stage = Stage::Naming;
                cx.act(SessionAction::open(Document::Coop(Arc::default())));
            }
            CoopCommand::RunTests => {
                for test in GoodChickens::assignment_tests() {
                    state.start_raid(test, cx);
                }
                state.finish_raid(cx);
                let run = TestRun::play();
                announcer::say(cx.egui, run.to_string());
                self.lists.turn_to_tests(run);
            }
        }
    }

    fn show_raid(&mut self, ui: &mut Ui, layout: &Layout, cx: &mut PanelContext) {
        let state = &mut self.state;
        let &Layout { form, scene, story, lists, .. } = layout;
        let field = card(ui, form, tr!(coop_raid::form_name), |ui| form::show(ui, state, cx));
        if let Some(chicken) =
            widgets::group(ui, scene, tr!(coop_tab::scene_name), |ui| state.scene(cx).show(ui, scene))
        {
            state.finish_raid(cx);
            state.toggle(chicken);
            widgets::focus_at_end(&field, &state.typed);
        }
        card(ui, story, tr!(coop_tab::story_name), |ui| story::show(ui, state, cx));
        match card(ui, lists, tr!(coop_raid::lists_name), |ui| self.lists.show(ui, state.on_show(), cx)) {
            Some(Pick::Play(good)) => state.start_raid(good, cx),
            Some(Pick::Recall(good)) => state.recall(good, cx),
            None => {}
        }
    }
}

impl GamePanel for CoopPanel {
    fn how_to_play(&self, session: &Session) -> &'static str {
        match session.settings().coop_page {
            CoopPage::Raid => {
                tr!(coop_tab::raid_guide)
            }
            CoopPage::Duel => tr!(coop_tab::duel_guide),
        }
    }

    fn keys(&self, session: &Session) -> Keys {
        match session.settings().coop_page {
            CoopPage::Raid => vec![
                (tr!(coop_tab::letter_keys), tr!(coop_tab::letters_in_raid)),
                (tr!(coop_tab::enter_key), tr!(coop_raid::start)),
            ],
            CoopPage::Duel => vec![
                (tr!(coop_tab::letter_keys), tr!(coop_tab::letters_in_duel)),
                (tr!(coop_tab::enter_key), tr!(coop_duel::next_game)),
            ],
        }
    }

    fn menus(&self, _: &Session) -> TabMenus {
        use CoopCommand as C;
        TabMenus {
            new: Some(C::New.into()),
            history: Vec::new(),
            copy: group([C::Copy, C::CopyAll]),
            file: vec![group([C::Export])],
            game: vec![group([C::RunTests]), group([C::ShowChances, C::NextGame])],
            ..TabMenus::default()
        }
    }

    fn paste(&mut self, text: &str, _: &mut PanelContext) -> bool {
        let Ok(good) = text.parse::<GoodChickens>() else { return false };
        self.state.typed = good.to_string();
        self.state.submitted = false;
        true
    }

    fn update(&mut self, cx: &mut PanelContext) {
        match cx.session.settings().coop_page {
            CoopPage::Raid => self.state.advance(cx),
            CoopPage::Duel => self.duel.advance(cx),
        }
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        match event {
            SessionEvent::ChickenTouched => self.duel.follow_touch(cx.now()),
            SessionEvent::RaidListed => self.lists.recalled = None,
            SessionEvent::Opened(Tab::Coop) => self.lists.turn_to_games(),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let mut page = cx.session.settings().coop_page;
        let layout = Layout::of(rect, page, cx.session.duel().opponent);
        match page {
            CoopPage::Raid => self.show_raid(ui, &layout, cx),
            CoopPage::Duel => self.duel.show(ui, &layout, cx),
        }
        let name = |page| [tr!(coop_tab::raid_page), tr!(coop_tab::duel_page)][page as usize].to_owned();
        if widgets::area(ui, layout.pages, "pages", |ui| {
            segments(ui, &mut page, &[CoopPage::Raid, CoopPage::Duel], name)
        }) {
            self.state.finish_raid(cx);
            cx.clear_error();
            cx.set(Setting::CoopPage(page));
            // The next Enter is for the game, not for this button.
            ui.memory_mut(|memory| memory.stop_text_input());
        }
    }
}
