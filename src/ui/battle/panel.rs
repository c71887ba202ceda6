//! Puts the battle's tab together, and carries out its commands.

use eframe::egui::{Id, Rect, Ui};

use super::arena::action_row;
use super::arena::dashboard::Dashboard;
use super::arena::picker::Picker;
use super::arena::playback::Playback;
use super::autoplay::BattleAutoplay;
use super::demo::Demo;
use super::designer::Designer;
use super::missions::MissionList;
use super::names::Names;
use super::result_card::ResultCard;
use super::side::column::{Column, ColumnRequest};
use super::toolbar;
use crate::battle::{Action, Winner, log};
use crate::platform::sound::Sound;
use crate::session::{BattleAction, Session, SessionAction, SessionEvent, Setting, Tab, Until};
use crate::ui::commands::{AppCommand, BattleCommand, group};
use crate::ui::context::PanelContext;
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{Reply, beside, card, cut_top};
use crate::ui::{announcer, widgets};

enum Dialog {
    Designer(Box<Designer>),
    Missions(MissionList),
    Names(Names),
}

/// The battle's tab, with all that it keeps between frames.
pub struct BattlePanel {
    picker: Picker,
    playback: Playback,
    autoplay: BattleAutoplay,
    column: Column,
    result: Option<ResultCard>,
    /// The winner of a battle that has just ended, until the last blow has landed and the ending has been heard.
    unheard_winner: Option<Winner>,
    dialog: Option<Dialog>,
    demo: Option<Demo>,
}

fn act(action: BattleAction, cx: &mut PanelContext) {
    cx.act(SessionAction::Battle(action));
}

impl GamePanel for BattlePanel {
    fn how_to_play(&self, _: &Session) -> &'static str {
        "Click a Borg to attack it. Each hero acts once a round, and then the Borg hit back. Kill them all to win."
    }

    fn keys(&self, _: &Session) -> Keys {
        &[
            ("1, 2, 3", "Choose the hero"),
            ("X", "Switch between attack and special"),
            ("Arrows", "Choose the Borg"),
            ("Enter", "Make the chosen move"),
        ]
    }

    fn menus(&self, _: &Session) -> TabMenus {
        use BattleCommand as C;
        TabMenus {
            new: Some(C::New.into()),
            history: group([C::Undo, C::Redo]),
            copy: group([C::Copy, C::CopyForForum, C::CopyResult]),
            file: Vec::new(),
            game: vec![group([C::New, C::Missions, C::Restart, C::Rename]), group([C::Hint])],
            computer: toolbar::computer_commands(),
            keys_only: group([AppCommand::Analysis]),
        }
    }

    fn update(&mut self, cx: &mut PanelContext) {
        self.playback.advance(cx);
        if self.playback.is_over()
            && let Some(winner) = self.unheard_winner.take()
        {
            cx.play(if winner == Winner::Heroes { Sound::Win } else { Sound::Loss });
        }
        self.autoplay.advance(&self.playback, cx);
    }

    fn follow(&mut self, event: SessionEvent, cx: &PanelContext) {
        let battle = cx.session.battle();
        match event {
            SessionEvent::TurnPlayed => {
                self.playback = Playback::of(battle, battle.played() - 1, cx.now());
                self.result = battle.state().winner().map(|_| ResultCard::default());
                self.unheard_winner = battle.state().winner();
            }
            SessionEvent::BattleSkipped => {
                self.unheard_winner = None;
                self.playback = Playback::default();
                self.result = None;
            }
            SessionEvent::BattleAdvised => {
                self.column.open_hint();
                return;
            }
            SessionEvent::BattleHandedOver => return self.autoplay.finish(),
            SessionEvent::BattleRecordBeaten => self.result.get_or_insert_default().is_record = true,
            // Nothing that was chosen for the old battle carries over.
            SessionEvent::Opened(Tab::Battle) => *self = Self::new(cx.session),
            _ => return,
        }
        self.picker.reset(battle.state());
        self.column.drop_hint();
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext) {
        if let Some(demo) = &mut self.demo {
            if demo.show(ui, rect, cx) != Reply::Waiting {
                self.demo = None;
            }
            return;
        }
        let (mut main, side) = beside(rect);
        let buttons = cut_top(&mut main, 26.0);
        widgets::area(ui, buttons, "toolbar", |ui| toolbar::show(ui, self.autoplay.is_playing(), cx));
        let dashboard = Dashboard::within(main, cx.session.battle());
        if let Some(action) = self.dashboard(ui, &dashboard, cx) {
            self.play(action, cx);
        }
        match self.column.show(ui, side, &mut self.picker, cx) {
            None => {}
            Some(ColumnRequest::Play(action)) => self.play(action, cx),
            Some(ColumnRequest::GoTo(played)) => self.go_to(played, cx),
            Some(ColumnRequest::Retry(played)) => {
                self.go_to(played, cx);
                cx.command(BattleCommand::Hint);
            }
        }
        if self.playback.is_over()
            && let Some(result) = &mut self.result
            && result.show(ui, [rect, dashboard.arena], cx)
        {
            self.result = None;
        }
        self.dialogs(cx);
    }
}

impl BattlePanel {
    pub fn new(session: &Session) -> Self {
        Self {
            picker: Picker::new(session.battle().state()),
            playback: Playback::default(),
            autoplay: BattleAutoplay::default(),
            column: Column::default(),
            result: None,
            unheard_winner: None,
            dialog: None,
            demo: None,
        }
    }

    /// Whether the chance to win is on screen, and so is worth working out.
    pub fn shows_outlook(session: &Session) -> bool {
        let settings = session.settings();
        settings.tab == Tab::Battle && settings.analysis && !session.battle().has_open_dice()
    }

    pub fn allows(command: BattleCommand, session: &Session) -> bool {
        toolbar::allows(command, session)
    }

    pub fn apply(&mut self, command: BattleCommand, cx: &mut PanelContext) {
        let battle = cx.session.battle();
        // Every command is for the player's own battle, which must then be in sight.
        self.demo = None;
        match command {
            BattleCommand::New => self.dialog = Some(Dialog::Designer(Box::new(Designer::new(battle.setup())))),
            BattleCommand::Missions => self.dialog = Some(Dialog::Missions(MissionList::new(cx))),
            BattleCommand::Rename => self.dialog = Some(Dialog::Names(Names::of(battle))),
            BattleCommand::Restart => act(BattleAction::Restart, cx),
            BattleCommand::Undo => self.go_to(battle.played().saturating_sub(1), cx),
            BattleCommand::Redo => self.go_to(battle.played() + 1, cx),
            BattleCommand::Copy => cx.copy("the log", &**battle),
            BattleCommand::CopyForForum => cx.copy("the result and the log", log::for_forum(battle)),
            BattleCommand::CopyResult => {
                if let Some(result) = cx.session.battle_chat_result() {
                    cx.copy("the result", result);
                }
            }
            BattleCommand::Hint => act(BattleAction::AskAdvice, cx),
            BattleCommand::Review => {
                cx.set(Setting::Analysis(true));
                self.column.open_review();
                self.result = None;
            }
            BattleCommand::Play if self.autoplay.is_playing() => self.autoplay.pause(),
            BattleCommand::Play => self.autoplay.run(Until::End),
            BattleCommand::Round => self.autoplay.run(Until::NextRound(battle.state().round())),
            BattleCommand::Step => self.autoplay.run(Until::Played(battle.played() + 1)),
            BattleCommand::Finish => act(BattleAction::Finish, cx),
            BattleCommand::Demonstration => {
                self.autoplay.pause();
                self.demo = Some(Demo::new());
            }
        }
    }

    /// Plays the player's own action, which takes the battle back from the computer.
    fn play(&mut self, action: Action, cx: &mut PanelContext) {
        self.autoplay.pause();
        cx.clear_error();
        act(BattleAction::Play(action), cx);
    }

    fn go_to(&mut self, played: usize, cx: &mut PanelContext) {
        self.autoplay.pause();
        act(BattleAction::GoTo(played), cx);
    }

    /// Shows the heroes, their actions and the Borg, and returns the action that the player has chosen.
    fn dashboard(&mut self, ui: &mut Ui, dashboard: &Dashboard, cx: &mut PanelContext) -> Option<Action> {
        let battle = cx.session.battle();
        let (hero, arena) = dashboard.show(ui, battle, &self.playback, Some(&self.picker));
        if let Some(result) = log::result(battle.state()) {
            card(ui, dashboard.actions, "The outcome", |ui| {
                ui.horizontal_centered(|ui| {
                    ui.label(TextSize::Heading.text(result));
                    // While the card is up, a button here could lie under the last click.
                    if self.result.is_none() && ui.button("Show the result").clicked() {
                        self.result = Some(ResultCard::default());
                    }
                })
            });
            return None;
        }
        let before = self.picker.action();
        if let Some(hero) = hero {
            self.picker.choose_hero(hero, battle.state());
        }
        self.picker.target = arena.clicked.or(arena.focused).unwrap_or(self.picker.target);
        let entered = self.picker.read_keys(&arena.cells, cx);
        let healed = action_row::show(ui, dashboard.actions, &mut self.picker, cx);
        self.picker.point_at(arena.hovered, cx);
        let struck = arena.clicked.is_some() && self.picker.needs_target();
        if self.picker.action() != before && !struck {
            announcer::say_about(ui.ctx(), Id::unique("choice"), self.picker.words(battle.state()));
        }
        if arena.clicked.is_some() && !struck {
            cx.say("Heal is chosen. Press Heal the party, or choose Attack to hit a Borg.");
        }
        (entered || healed || struck).then(|| self.picker.action())
    }

    /// Shows the open dialog, if any, and acts on its answer.
    fn dialogs(&mut self, cx: &mut PanelContext) {
        let start = |setup, seed| vec![SessionAction::Battle(BattleAction::Start { setup, seed })];
        let rename = |(hero, name)| SessionAction::Battle(BattleAction::Rename(hero, name));
        let reply = match &mut self.dialog {
            None => return,
            Some(Dialog::Designer(designer)) => designer.show(cx).map(|(setup, seed)| start(setup, seed)),
            Some(Dialog::Missions(list)) => list.show(cx).map(|action| vec![action]),
            Some(Dialog::Names(names)) => names.show(cx.egui).map(|names| names.into_iter().map(rename).collect()),
        };
        match reply {
            Reply::Waiting => {}
            Reply::Cancelled => self.dialog = None,
            Reply::Given(actions) => {
                self.dialog = None;
                for action in actions {
                    cx.act(action);
                }
            }
        }
    }
}
