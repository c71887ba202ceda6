//! Puts the battle's tab together, and carries out its commands.

use eframe::egui::{Id, Rect, Ui};

use super::arena::action_row;
use super::arena::dashboard::Dashboard;
use super::arena::picker::Picker;
use super::arena::playback::Playback;
use super::autoplay::BattleAutoplay;
use super::demo::Demo;
use super::designer::{Designer, Way};
use super::expedition::{ExpeditionPage, StartDialog};
use super::missions::MissionList;
use super::names::Names;
use super::result_card::ResultCard;
use super::side::column::{Column, ColumnRequest};
use super::{result_card, toolbar};
use crate::battle::{Action, Design, Setup, Winner};
use crate::platform::sound::Sound;
use crate::save::queue::Export;
use crate::session::{BattleAction, Session, SessionAction, SessionEvent, Setting, Tab, Until};
use crate::ui::commands::{AppCommand, BattleCommand, group};
use crate::ui::context::{PanelContext, Request};
use crate::ui::panel::{GamePanel, Keys, TabMenus};
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{Reply, beside, card, cut_top};
use crate::ui::{announcer, widgets};
use crate::words::sentences::battle::log;
use crate::words::{sentence, tr};

enum Dialog {
    Designer(Box<Designer>),
    Missions(MissionList),
    Expedition(StartDialog),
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
    /// The expedition's page, while the player has turned to it or has a fight to choose.
    map: Option<ExpeditionPage>,
    /// Whether the battle that is about to open is the assignment's automatic one.
    starts_scripted: bool,
}

fn act(action: BattleAction, cx: &mut PanelContext) {
    cx.act(SessionAction::Battle(action));
}

impl GamePanel for BattlePanel {
    fn how_to_play(&self, session: &Session) -> &'static str {
        if self.demo.is_some() {
            tr!(battle_designer::demonstration_about)
        } else if session.battle().awaits_choice() {
            tr!(battle_tab::how_to_choose)
        } else if self.map.is_some() {
            tr!(home::expedition_line)
        } else {
            tr!(battle_tab::how_to_play)
        }
    }

    fn keys(&self, _: &Session) -> Keys {
        vec![
            ("1, 2, 3", tr!(battle_tab::keys_hero)),
            ("X", tr!(battle_tab::keys_special)),
            (tr!(battle_tab::arrow_keys), tr!(battle_tab::keys_borg)),
            (tr!(battle_tab::enter_key), tr!(battle_tab::keys_move)),
        ]
    }

    fn menus(&self, _: &Session) -> TabMenus {
        use BattleCommand as C;
        TabMenus {
            new: Some(C::New.into()),
            history: group([C::Undo, C::Redo]),
            copy: group([C::Copy, C::CopyForForum, C::CopyResult]),
            other_copies: Vec::new(),
            file: vec![group([C::SaveAsMission])],
            game: vec![group([C::New, C::Missions, C::Expedition, C::Restart, C::Rename]), group([C::Hint, C::Map])],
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
        if let Setup::Designed(design @ Design { par_rounds: None, .. }) = cx.session.battle().setup()
            && let Some(rounds) = cx.analysis.par_of(design)
        {
            act(BattleAction::NotePar(rounds), cx);
        }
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
                match &mut self.map {
                    Some(map) if battle.awaits_choice() => map.shows_hint = true,
                    _ => self.column.open_hint(),
                }
                return;
            }
            SessionEvent::BattleHandedOver => return self.autoplay.finish(),
            SessionEvent::BattleRecordBeaten => self.result.get_or_insert_default().is_record = true,
            // Nothing that was chosen for the old battle carries over.
            SessionEvent::Opened(Tab::Battle) | SessionEvent::ExpeditionMovedOn => {
                if std::mem::replace(self, Self::new(cx.session)).starts_scripted {
                    self.autoplay.run_script();
                }
            }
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
        widgets::area(ui, buttons, "toolbar", |ui| toolbar::show(ui, &mut self.autoplay, cx));
        match self.map.as_mut().zip(cx.session.battle().expedition()) {
            Some((map, expedition)) => map.show(ui, rect.with_min_y(main.top()), expedition, cx),
            None => self.show_fight(ui, main, side, cx),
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
            map: session.battle().awaits_choice().then(ExpeditionPage::default),
            starts_scripted: false,
        }
    }

    /// Turns back from the demonstration or the map, unless the map is all that there is to play.
    pub fn show_dashboard(&mut self, session: &Session) {
        self.demo = None;
        self.map.take_if(|_| !session.battle().awaits_choice());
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
        let is_about_the_fight = {
            use BattleCommand as C;
            matches!(command, C::Undo | C::Redo | C::Hint | C::Step | C::Round | C::Play | C::Review)
        };
        if is_about_the_fight && !battle.awaits_choice() {
            self.map = None;
        }
        match command {
            BattleCommand::New => self.dialog = Some(Dialog::Designer(Box::new(Designer::new(battle.setup())))),
            BattleCommand::Missions => self.dialog = Some(Dialog::Missions(MissionList::new(cx))),
            BattleCommand::Expedition => self.dialog = Some(Dialog::Expedition(StartDialog::new())),
            BattleCommand::Map => {
                self.autoplay.pause();
                self.result = None;
                self.map = self.map.is_none().then(ExpeditionPage::default);
            }
            BattleCommand::SaveAsMission => match Export::of_mission(battle) {
                Ok(export) => cx.requests.push(Request::Export(export)),
                Err(error) => cx.warn(sentence(error)),
            },
            BattleCommand::Rename => self.dialog = Some(Dialog::Names(Names::of(battle))),
            BattleCommand::Restart => act(BattleAction::Restart, cx),
            BattleCommand::Undo => self.go_to(battle.played().saturating_sub(1), cx),
            BattleCommand::Redo => self.go_to(battle.played() + 1, cx),
            BattleCommand::Copy => cx.copy(tr!(battle_tab::copied_log), &**battle),
            BattleCommand::CopyForForum => cx.copy(tr!(battle_tab::copied_for_forum), log::for_forum(battle)),
            BattleCommand::CopyResult => {
                if let Some(result) = cx.session.battle_chat_result() {
                    cx.copy(tr!(battle_tab::copied_result), result);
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
        }
    }

    /// Shows the dashboard in `main`, the column in `side`, and any result over them.
    fn show_fight(&mut self, ui: &mut Ui, main: Rect, side: Rect, cx: &mut PanelContext) {
        let dashboard = Dashboard::within(main, cx.session.battle());
        if let Some(action) = self.dashboard(ui, &dashboard, cx) {
            self.play(action, cx);
        }
        match self.column.show(ui, side, &mut self.picker, &self.playback, cx) {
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
            && result.show(ui, [main.union(side), dashboard.arena], cx)
        {
            self.result = None;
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
            card(ui, dashboard.actions, tr!(battle_tab::outcome_card), |ui| {
                if self.playback.is_striking() {
                    return;
                }
                ui.horizontal_centered(|ui| {
                    ui.label(TextSize::Heading.text(result));
                    // While the card is up, a button here could lie under the last click.
                    if self.result.is_some() {
                        return;
                    }
                    if battle.expedition().is_some() {
                        result_card::go_on_in_expedition(ui, false, cx);
                    } else if ui.button(tr!(battle_tab::show_result)).clicked() {
                        self.result = Some(ResultCard::default());
                    }
                });
            });
            return None;
        }
        let before = self.picker.action();
        if let Some(hero) = hero {
            self.picker.choose_hero(hero, battle.state());
        }
        self.picker.target = arena.clicked.or(arena.focused).unwrap_or(self.picker.target);
        let entered = self.picker.read_keys(&arena.cells, cx);
        let healed = action_row::show(ui, dashboard.actions, &mut self.picker, &self.playback, cx);
        self.picker.point_at(arena.hovered, cx);
        let struck = arena.clicked.is_some() && self.picker.needs_target();
        if self.picker.action() != before && !struck {
            announcer::say_about(ui.ctx(), Id::unique("choice"), self.picker.words(battle.state()));
        }
        if arena.clicked.is_some() && !struck {
            cx.say(tr!(battle_tab::heal_needs_no_target));
        }
        (entered || healed || struck).then(|| self.picker.action())
    }

    /// Shows the open dialog, if any, and acts on its answer.
    fn dialogs(&mut self, cx: &mut PanelContext) {
        let acts = |action| vec![Request::Act(action)];
        let start = |setup, seed| acts(SessionAction::Battle(BattleAction::start_with(setup, seed)));
        let battle = cx.session.battle();
        let rename = |(hero, name): (_, String)| {
            // A default name is shown in the player's language, and stays the default unless it is changed.
            let name = if name == battle.shown_name(hero) { battle.name(hero).to_owned() } else { name };
            Request::Act(SessionAction::Battle(BattleAction::Rename(hero, name)))
        };
        let reply = match &mut self.dialog {
            None => return,
            Some(Dialog::Designer(designer)) => designer.show(cx).map(|way| match way {
                Way::Demonstration => {
                    self.autoplay.pause();
                    self.demo = Some(Demo::new());
                    Vec::new()
                }
                Way::Automatic(setup, seed) => {
                    self.starts_scripted = true;
                    start(setup, seed)
                }
                Way::Commanded(setup, seed) => start(setup, seed),
            }),
            Some(Dialog::Missions(list)) => list.show(cx).map(|request| vec![request]),
            Some(Dialog::Expedition(dialog)) => dialog.show(cx).map(acts),
            Some(Dialog::Names(names)) => names.show(cx.egui).map(|names| names.into_iter().map(rename).collect()),
        };
        match reply {
            Reply::Waiting => {}
            Reply::Cancelled => self.dialog = None,
            Reply::Given(requests) => {
                self.dialog = None;
                cx.requests.extend(requests);
            }
        }
    }
}
