//! The battle's tab: the arena, the action picker, and the column with the odds and the log.

mod advisor;
mod arena;
mod autoplay;
mod bar;
mod charts;
mod demo;
mod designer;
mod figures;
mod floaters;
mod heroes;
mod log;
mod outlook;
mod picker;
mod review;

use eframe::egui::{Rect, Ui};

use self::arena::Arena;
use self::autoplay::{BattleAutoplay, Until};
use self::demo::Demo;
use self::designer::Designer;
use self::log::Log;
use self::outlook::Outlook;
use self::picker::{Choice, Picker};
use self::review::ReviewPage;
use super::commands::{BattleCommand, group};
use super::context::PanelContext;
use super::icons::Icon;
use super::panel::{GamePanel, TabMenus};
use super::widgets::{self, Reply, beside, button, card, cut_bottom, cut_top, segments};
use crate::Random;
use crate::session::{Autoplay, BattleAction, SaveTarget, Session, SessionAction, SessionEvent, Setting, Tab};
use crate::text::sentence;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Page {
    Log,
    Review,
}

pub struct BattlePanel {
    arena: Arena,
    picker: Picker,
    autoplay: BattleAutoplay,
    outlook: Outlook,
    page: Page,
    log: Log,
    review: ReviewPage,
    designer: Option<Designer>,
    demo: Option<Demo>,
}

impl GamePanel for BattlePanel {
    fn how_to_play(&self, _: &Session) -> &'static str {
        "Each hero acts once a round: pick a hero, pick Attack or the special, then click a Borg. Kill them all to win."
    }

    fn keys(&self) -> &'static [(&'static str, &'static str)] {
        &[("1, 2, 3", "Choose the hero"), ("X", "Attack or special"), ("Arrows", "Choose the Borg"), ("Enter", "Act")]
    }

    fn save_target(&self, _: &Session) -> SaveTarget {
        SaveTarget::Battle
    }

    fn menus(&self) -> TabMenus {
        use BattleCommand as C;
        TabMenus {
            new: Some(C::New.into()),
            history: group([C::Undo, C::Redo]),
            copy: Some(C::Copy.into()),
            export: Vec::new(),
            game: vec![
                group([C::New, C::Restart]),
                group([C::Hint, C::Step, C::Round, C::Play]),
                group([C::Demonstration]),
            ],
        }
    }

    fn update(&mut self, cx: &mut PanelContext) {
        self.autoplay.advance(cx);
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        match event {
            SessionEvent::TurnPlayed => self.arena.floaters.add_last_turn(cx),
            SessionEvent::BattleSkipped => self.arena.floaters.clear(),
            // Nothing that was chosen for the old battle carries over.
            SessionEvent::Opened(Tab::Battle) => *self = Self::new(cx.session),
            _ => return,
        }
        self.picker.reset(cx.session.battle.state());
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        let (mut main, side) = beside(rect);
        let (toolbar, picker) = (cut_top(&mut main, 26.0), cut_bottom(&mut main, 130.0));
        let roomy = toolbar.width() > 800.0;
        widgets::area(ui, toolbar, "toolbar", |ui| ui.horizontal(|ui| self.toolbar(ui, roomy, cx)));
        let struck = widgets::area(ui, main, "arena", |ui| self.arena.show(ui, main, &mut self.picker, cx));
        let picked = card(ui, picker, "picker", |ui| self.picker.show(ui, cx));
        card(ui, side, "side", |ui| self.side(ui, cx));
        match struck.map(Choice::Act).or(picked) {
            Some(Choice::Act(action)) => {
                self.autoplay.take_over();
                cx.hush();
                cx.act(SessionAction::Battle(BattleAction::Play(action)));
            }
            Some(Choice::FightAgain) => {
                let (encounter, seed) = (cx.session.battle.encounter(), Random::fresh_seed());
                cx.act(SessionAction::Battle(BattleAction::Start { encounter, seed }));
            }
            Some(Choice::Review) => self.page = Page::Review,
            None => {}
        }
        self.dialogs(cx);
    }
}

impl BattlePanel {
    pub fn new(session: &Session) -> Self {
        Self {
            arena: Arena::default(),
            picker: Picker::new(session.battle.state()),
            autoplay: BattleAutoplay::default(),
            outlook: Outlook::default(),
            page: Page::Log,
            log: Log::default(),
            review: ReviewPage::default(),
            designer: None,
            demo: None,
        }
    }

    pub fn allows(command: BattleCommand, session: &Session) -> bool {
        use BattleCommand as C;
        let battle = &session.battle;
        match command {
            C::New | C::Restart | C::Copy | C::Demonstration => true,
            C::Undo => battle.played() > 0,
            C::Redo => battle.played() < battle.all_turns().len(),
            C::Hint | C::Step | C::Round | C::Play => battle.state().winner().is_none(),
        }
    }

    pub fn apply(&mut self, command: BattleCommand, cx: &mut PanelContext) {
        let battle = &cx.session.battle;
        match command {
            BattleCommand::New => self.designer = Some(Designer::new(battle.encounter())),
            BattleCommand::Restart => cx.act(SessionAction::Battle(BattleAction::Restart)),
            BattleCommand::Undo => self.go_to(battle.played().saturating_sub(1), cx),
            BattleCommand::Redo => self.go_to(battle.played() + 1, cx),
            BattleCommand::Copy => cx.copy("the log", &**battle),
            BattleCommand::Hint => self.picker.ask_for_advice(),
            BattleCommand::Play if self.autoplay.is_playing() => self.autoplay.pause(),
            BattleCommand::Play => self.autoplay.run(Until::End),
            BattleCommand::Round => self.autoplay.run(Until::NextRound(battle.state().round())),
            BattleCommand::Step => self.autoplay.run(Until::Played(battle.played() + 1)),
            BattleCommand::Demonstration => self.demo = Some(Demo::new()),
        }
    }

    fn go_to(&mut self, played: usize, cx: &mut PanelContext) {
        self.autoplay.pause();
        cx.act(SessionAction::Battle(BattleAction::GoTo(played)));
    }

    fn dialogs(&mut self, cx: &mut PanelContext) {
        if let Some(demo) = &mut self.demo {
            match demo.show(cx.egui) {
                Reply::Waiting => {}
                Reply::Cancelled | Reply::Given(()) => self.demo = None,
            }
        }
        if let Some(designer) = &mut self.designer {
            match designer.show(cx) {
                Reply::Waiting => {}
                Reply::Cancelled => self.designer = None,
                Reply::Given((encounter, seed)) => {
                    self.designer = None;
                    cx.act(SessionAction::Battle(BattleAction::Start { encounter, seed }));
                }
            }
        }
    }

    fn toolbar(&self, ui: &mut Ui, roomy: bool, cx: &mut PanelContext) {
        use BattleCommand as C;
        let (session, settings) = (cx.session, &cx.session.settings);
        let allows = |command| Self::allows(command, session);
        cx.pressed(widgets::button_as(ui, C::New, None, "New battle", true));
        for command in [C::Undo, C::Redo] {
            cx.pressed(widgets::small_button(ui, command, command.describe().label, allows(command)));
        }
        ui.separator();
        for command in [C::Step, C::Round] {
            cx.pressed(button(ui, command, allows(command)));
        }
        cx.pressed(widgets::play_button(ui, C::Play, self.autoplay.is_playing(), allows(C::Play)));
        let (mut play, mut speed) = (settings.battle_play, settings.battle_speed);
        widgets::computer(ui, [(Autoplay::Plain, "Script"), (Autoplay::Best, "Advisor")], &mut play, &mut speed)
            .on_hover_text("The Script is the assignment's automatic battle. The Advisor plays to win");
        if (play, speed) != (settings.battle_play, settings.battle_speed) {
            cx.set(Setting::BattlePlay(play));
            cx.set(Setting::BattleSpeed(speed));
        }
        if roomy {
            ui.separator();
            cx.pressed(button(ui, C::Demonstration, true));
        }
    }

    fn side(&mut self, ui: &mut Ui, cx: &mut PanelContext) {
        let battle = &cx.session.battle;
        let state = battle.state();
        ui.heading(format!("Round {}, {} Borg left", state.round(), state.borg_left()));
        let encounter = battle.encounter();
        let about =
            encounter.preset().map_or(sentence(encounter), |preset| format!("{preset}. {}", preset.description()));
        widgets::weak(ui, format!("{about} Seed {}.", battle.seed())).on_hover_text(encounter.to_string());
        if let Some(played) = self.outlook.show(ui, self.autoplay.assumed_policy(&cx.session.settings), cx) {
            self.go_to(played, cx);
        }
        let pages = |ui: &mut Ui| {
            segments(ui, &mut self.page, &[Page::Log, Page::Review], |page| ["Log", "Review"][page as usize].to_owned())
        };
        let copy = |ui: &mut Ui| widgets::button_as(ui, BattleCommand::Copy, Some(Icon::Copy), "Copy log", true);
        cx.pressed(widgets::row_ends(ui, pages, copy));
        let chosen = match self.page {
            Page::Log => self.log.show(ui, battle),
            Page::Review => self.review.show(ui, cx),
        };
        if let Some(played) = chosen {
            self.go_to(played, cx);
            if self.page == Page::Review {
                cx.command(BattleCommand::Hint);
            }
        }
    }
}
