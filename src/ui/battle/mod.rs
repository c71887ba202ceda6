//! The battle's tab: the arena, the action picker, and the column with the odds and the log.

mod arena;
mod autopilot;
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

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use self::arena::Arena;
use self::autopilot::{Autopilot, Until};
use self::demo::Demo;
use self::designer::Designer;
use self::log::Log;
use self::outlook::Outlook;
use self::picker::{Choice, Picker};
use self::review::Review;
use super::command::Command;
use super::desk::{Desk, GamePanel};
use super::files::Subject;
use super::widgets::{self, beside, button, card, cut_bottom, cut_top, segments};
use crate::Random;
use crate::battle::{Battle, Class, Encounter};
use crate::session::{Autoplay, Document, Place, Reason, Session};
use crate::text::sentence;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Page {
    #[default]
    Log,
    Review,
}

#[derive(Default)]
pub struct BattlePanel {
    arena: Arena,
    picker: Picker,
    autopilot: Autopilot,
    outlook: Outlook,
    page: Page,
    log: Log,
    review: Review,
    designer: Option<Designer>,
    demo: Option<Demo>,
}

impl GamePanel for BattlePanel {
    fn how_to_play(&self) -> &'static str {
        "Each hero acts once a round: pick a hero, pick Attack or the special, then click a Borg. Kill them all to win."
    }

    fn subject(&self) -> Subject {
        Subject::Battle
    }

    fn menu(&self) -> &'static [&'static [Command]] {
        use Command as C;
        &[&[C::New, C::Restart], &[C::Hint, C::Step, C::Round, C::Play], &[C::Demonstration]]
    }

    fn allows(&self, command: Command, session: &Session) -> bool {
        let battle = &session.battle;
        match command {
            Command::New | Command::Restart | Command::Copy | Command::Demonstration => true,
            Command::Undo => battle.played() > 0,
            Command::Redo => battle.played() < battle.all_turns().len(),
            Command::Hint | Command::Step | Command::Round | Command::Play => battle.state().winner().is_none(),
            _ => false,
        }
    }

    fn apply(&mut self, command: Command, desk: &mut Desk) {
        let battle = &desk.session.battle;
        match command {
            Command::New => self.designer = Some(Designer::new(battle.encounter())),
            Command::Restart => start(battle.encounter(), battle.seed(), Reason::Restarted, desk),
            Command::Undo => self.go_to(battle.played().saturating_sub(1), desk),
            Command::Redo => self.go_to(battle.played() + 1, desk),
            Command::Copy => desk.copy("the log", &*battle.share()),
            Command::Hint => self.picker.ask_for_advice(),
            Command::Play if self.autopilot.is_playing() => self.autopilot.pause(),
            Command::Play => self.autopilot.run(Until::End, battle),
            Command::Round => self.autopilot.run(Until::NextRound(battle.state().round()), battle),
            Command::Step => self.autopilot.run(Until::Played(battle.played() + 1), battle),
            Command::Demonstration => self.demo = Some(Demo::new()),
            _ => {}
        }
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        self.autopilot.advance(desk);
        self.picker.follow(&desk.session.battle);
        let (mut main, side) = beside(rect);
        let (toolbar, picker) = (cut_top(&mut main, 26.0), cut_bottom(&mut main, 130.0));
        let roomy = toolbar.width() > 800.0;
        widgets::area(ui, toolbar, "toolbar", |ui| ui.horizontal(|ui| self.toolbar(ui, roomy, desk)));
        let struck = widgets::area(ui, main, "arena", |ui| self.arena.show(ui, main, &mut self.picker, desk));
        let picked = card(ui, picker, "picker", |ui| self.picker.show(ui, desk));
        card(ui, side, "side", |ui| self.side(ui, desk));
        match struck.map(Choice::Act).or(picked) {
            Some(Choice::Act(action)) => match desk.session.battle.state().check(action) {
                Ok(()) => {
                    self.autopilot.take_over();
                    desk.notices.hush_complaint();
                    desk.session.battle.edit().play(action).ok();
                    desk.ctx.request_repaint();
                }
                Err(refusal) => desk.notices.say(sentence(refusal), None),
            },
            Some(Choice::FightAgain) => {
                start(desk.session.battle.encounter(), Random::fresh_seed(), Reason::Replaced, desk)
            }
            Some(Choice::Review) => self.page = Page::Review,
            None => {}
        }
        self.demo.take_if(|demo| !demo.show(&desk.ctx));
        self.designer.take_if(|designer| !designer.show(desk));
    }
}

impl BattlePanel {
    fn go_to(&mut self, played: usize, desk: &mut Desk) {
        self.autopilot.pause();
        desk.session.battle.edit().go_to(played);
        desk.ctx.request_repaint();
    }

    fn toolbar(&self, ui: &mut Ui, roomy: bool, desk: &mut Desk) {
        let allows = |command| self.allows(command, &desk.session);
        let mut pressed = vec![widgets::button_as(ui, Command::New, None, "New battle", true)];
        pressed.extend(
            [Command::Undo, Command::Redo]
                .map(|command| widgets::small_button(ui, command, command.label(), allows(command))),
        );
        ui.separator();
        if roomy {
            widgets::weak(ui, "Automatic:");
        }
        pressed.extend([Command::Step, Command::Round].map(|command| button(ui, command, allows(command))));
        pressed.push(widgets::play_button(ui, Command::Play, self.autopilot.is_playing(), allows(Command::Play)));
        let settings = &mut desk.session.settings;
        let name = |play| if play == Autoplay::Plain { "Script" } else { "Advisor" }.to_owned();
        widgets::choice(ui, "Who plays", &mut settings.battle_play, &[Autoplay::Plain, Autoplay::Best], name)
            .on_hover_text("The Script is the assignment's automatic battle. The Advisor plays to win");
        widgets::speed(ui, &mut settings.battle_speed);
        if roomy {
            ui.separator();
            pressed.push(button(ui, Command::Demonstration, true));
        }
        desk.commands.extend(pressed.into_iter().flatten());
    }

    fn side(&mut self, ui: &mut Ui, desk: &mut Desk) {
        let battle = desk.session.battle.share();
        let state = battle.state();
        ui.heading(format!("Round {}, {} Borg left", state.round(), state.borg_left()));
        let encounter = battle.encounter();
        let about =
            encounter.preset().map_or(sentence(encounter), |preset| format!("{preset}. {}", preset.description()));
        widgets::weak(ui, format!("{about} Seed {}.", battle.seed())).on_hover_text(encounter.to_string());
        let graphed = self.outlook.show(ui, self.autopilot.assumed_policy(&desk.session.settings), desk);
        let pages = |ui: &mut Ui| {
            segments(ui, &mut self.page, &[Page::Log, Page::Review], |page| ["Log", "Review"][page as usize].to_owned())
        };
        let copy = widgets::row_ends(ui, pages, |ui| {
            widgets::button_as(ui, Command::Copy, Command::Copy.icon(), "Copy log", true)
        });
        desk.commands.extend(copy);
        let listed = match self.page {
            Page::Log => self.log.show(ui, &desk.session.battle),
            Page::Review => self.review.show(ui, desk),
        };
        if let Some(played) = graphed.or(listed) {
            self.go_to(played, desk);
            if listed.is_some() && self.page == Page::Review {
                self.picker.follow(&desk.session.battle);
                self.picker.ask_for_advice();
            }
        }
    }
}

/// Starts a battle with the same heroes.
fn start(encounter: Encounter, seed: u64, reason: Reason, desk: &mut Desk) {
    let mut battle = Battle::new(encounter, seed);
    for hero in Class::ALL {
        // These names have passed the same check before.
        battle.rename(hero, desk.session.battle.name(hero)).ok();
    }
    desk.open(Document::Battle(Arc::new(battle)), None, Place::Added, reason);
}
