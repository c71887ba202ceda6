//! The card that comes up over the dashboard when a battle ends.

use eframe::egui::{Align, Key, Label, Layout, Modifiers, Rect, RichText, Ui, Vec2, vec2};

use super::missions;
use crate::battle::expedition::{Expedition, FIGHTS};
use crate::battle::missions::score::{Score, Star, stars};
use crate::battle::{Battle, Mission, Setup};
use crate::session::{BattleAction, DailyGame, Session, SessionAction};
use crate::ui::changed::Changed;
use crate::ui::commands::BattleCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::widgets::{Stars, ending_card, fitted_row, place_card, primary, slot};
use crate::ui::{announcer, calendar, widgets};
use crate::words::sentences::battle::log;
use crate::words::{sentence, tr};

const SIZE: Vec2 = vec2(410.0, 226.0);
const FIGHT_SIZE: Vec2 = vec2(410.0, 154.0);
const ALL_STARS_HEIGHT: f32 = 128.0;
/// The seconds before Enter takes the gold button. Enter also attacks, and one press too many must not skip the result.
const ENTER_DELAY: f64 = 0.5;

/// The card with a finished battle's result, its stars, and what to do next.
pub struct ResultCard {
    /// Whether the battle has beaten the best so far.
    pub is_record: bool,
    /// The time at which the card was first shown.
    since: Option<f64>,
    /// The tab's rectangle. The card is placed anew only when that changes.
    room: Changed<Rect>,
    rect: Rect,
}

impl Default for ResultCard {
    fn default() -> Self {
        Self { is_record: false, since: None, room: Changed::default(), rect: Rect::ZERO }
    }
}

impl ResultCard {
    /// Shows the card, and says whether it was closed.
    pub fn show(&mut self, ui: &Ui, [room, arena]: [Rect; 2], cx: &mut PanelContext) -> bool {
        let battle = cx.session.battle();
        if self.room.check(room) {
            let size = match battle.expedition() {
                Some(_) => FIGHT_SIZE,
                None if ends_missions(battle) => SIZE + vec2(0.0, ALL_STARS_HEIGHT),
                None => SIZE,
            };
            self.rect = place_card(ui, size, room, arena, &[]);
        }
        let since = *self.since.get_or_insert(cx.now());
        let entered = cx.now() - since >= ENTER_DELAY
            && cx.keys_are_free()
            && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        let closed = match battle.expedition() {
            Some(expedition) => self.show_fight(ui, expedition, entered, cx),
            None => self.show_stars(ui, since, entered, cx),
        };
        closed || (cx.has_keyboard() && ui.input(|input| input.key_pressed(Key::Escape)))
    }

    /// Shows how a fight of an expedition has ended, and says whether the card was closed.
    fn show_fight(&self, ui: &Ui, expedition: &Expedition, entered: bool, cx: &mut PanelContext) -> bool {
        let state = cx.session.battle().state();
        let is_won = Score::of(state).is_some();
        let headline = if is_won {
            tr!(battle_result::fight_won, fight = expedition.number(), fights = FIGHTS)
        } else {
            tr!(battle_result::defeat).to_owned()
        };
        announcer::status(ui.ctx(), &headline);
        ending_card(ui, self.rect, &headline, false, |ui| {
            slot(ui, 62.0, "words", |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(Score::of(state).map_or(log::result(state).unwrap_or_default(), sentence));
                if let Some(reward) = expedition.offer().reward.filter(|_| is_won) {
                    let words = tr!(battle_result::reward, reward = reward.to_string(), effect = reward.description());
                    widgets::announce(ui, Label::new(RichText::new(words).color(palette(ui).accent)));
                }
            });
            fitted_row(ui, |ui| {
                go_on_in_expedition(ui, entered, cx);
                cx.pressed(widgets::button(ui, BattleCommand::Review, true));
            });
        })
    }

    /// Shows the stars of a battle on a card that has been up `since` then, and says whether it was closed.
    fn show_stars(&self, ui: &Ui, since: f64, entered: bool, cx: &mut PanelContext) -> bool {
        let battle = cx.session.battle();
        let setup = battle.setup();
        let score = Score::of(battle.state());
        let stars = Stars { all: stars(score, setup.par_rounds()), helped: battle.credit().is_helped() };
        let headline = match score {
            None => tr!(battle_result::defeat),
            Some(_) if stars.helped => tr!(battle_result::victory_with_help),
            Some(_) if battle.is_perfect(battle.state()) => tr!(battle_result::perfect),
            Some(_) if stars.is_full() && battle.fewest_rounds().is_some() => tr!(battle_result::three_stars),
            Some(_) if stars.is_full() => tr!(battle_result::flawless),
            Some(_) => tr!(battle_result::victory),
        };
        ending_card(ui, self.rect, headline, stars.is_flawless(), |ui| {
            stars.show_large(ui, cx.phase(since, 0.9), caption);
            slot(ui, 52.0, "words", |ui| {
                ui.with_layout(Layout::top_down(Align::Center), |ui| {
                    ui.label(outcome(cx.session));
                    let record = cx.session.records().battles.get(setup);
                    if setup.name().is_some() && battle.was_opened_over {
                        widgets::weak(ui, widgets::opened_over());
                    } else if setup.name().is_some() && record.on_offer().is_some() {
                        let record = record.to_string();
                        let best = if self.is_record && !stars.helped {
                            tr!(battle_result::new_best, record)
                        } else {
                            tr!(battle_result::best, record)
                        };
                        widgets::weak(ui, best);
                    }
                });
            });
            if ends_missions(battle) {
                slot(ui, ALL_STARS_HEIGHT, "all stars", |ui| missions::all_stars(ui, cx));
            }
            fitted_row(ui, |ui| next_steps(ui, entered, cx));
        })
    }
}

/// Whether the battle is the last mission, and is won.
fn ends_missions(battle: &Battle) -> bool {
    battle.won_mission().is_some_and(|mission| mission.next().is_none())
}

/// Shows the gold button of an expedition's finished fight. It leads to the next choice, or to the ending.
pub fn go_on_in_expedition(ui: &mut Ui, entered: bool, cx: &mut PanelContext) {
    let is_over = cx.session.battle().is_over();
    if primary(ui, if is_over { tr!(battle_result::to_ending) } else { tr!(battle_result::go_on) }, true).clicked()
        || entered
    {
        if is_over {
            cx.command(BattleCommand::Map);
        } else {
            cx.act(SessionAction::Battle(BattleAction::GoOn));
        }
    }
}

/// Shows what the player can do next. If Enter was pressed, the gold button is taken.
fn next_steps(ui: &mut Ui, entered: bool, cx: &mut PanelContext) {
    let battle = cx.session.battle();
    let is_daily = battle.setup().date().is_some();
    if let Some(mission) = battle.won_mission() {
        go_on_from(ui, mission, entered, cx);
        rematch_button(ui, false, false, cx);
    } else if is_daily && battle.is_perfect(battle.state()) && !battle.credit().is_helped() {
        // Another try could earn nothing more.
        if primary(ui, BattleCommand::Missions.describe().label, true).clicked() || entered {
            cx.command(BattleCommand::Missions);
        }
    } else {
        rematch_button(ui, true, entered, cx);
    }
    cx.pressed(widgets::button(ui, BattleCommand::Review, true));
    if is_daily && cx.session.battle_chat_result().is_some() {
        cx.pressed(widgets::button(ui, BattleCommand::CopyResult, true));
    }
}

fn rematch_button(ui: &mut Ui, is_gold: bool, entered: bool, cx: &mut PanelContext) {
    let label = tr!(battle_result::rematch);
    let button = if is_gold { primary(ui, label, true) } else { ui.button(label) };
    let tip = if cx.session.battle().has_open_dice() {
        tr!(battle_result::rematch_same_dice_tip)
    } else {
        tr!(battle_result::rematch_new_dice_tip)
    };
    if button.on_hover_text(tip).clicked() || entered {
        cx.act(SessionAction::Battle(BattleAction::Rematch));
    }
}

/// Shows the gold button of a won mission. It leads to the next one or, after the last, to the expedition.
fn go_on_from(ui: &mut Ui, mission: &'static Mission, entered: bool, cx: &mut PanelContext) {
    let next = mission.next();
    let label = if next.is_some() { tr!(battle_result::next_mission) } else { tr!(battle_result::to_expedition) };
    if primary(ui, label, true).clicked() || entered {
        match next {
            Some(next) => cx.act(SessionAction::Battle(BattleAction::start(Setup::Mission(next)))),
            None => cx.command(BattleCommand::Expedition),
        }
    }
}

/// Who won and when, and then the streak of a daily battle, or else what a better win would take.
fn outcome(session: &Session) -> String {
    let battle = session.battle();
    let result = log::result(battle.state()).unwrap_or_default();
    if Score::of(battle.state()).is_none() {
        return result;
    }
    let day = battle.setup().date().and_then(|day| {
        let state = calendar::day_in_words(DailyGame::Battle, day, session)?;
        Some(format!("{} {state}", sentence(session.try_in_words(DailyGame::Battle, day))))
    });
    match (day, battle.fewest_rounds()) {
        (Some(day), _) => format!("{result} {day}"),
        (None, _) if battle.setup().date().is_some() && battle.credit().is_helped() => calendar::with_help().to_owned(),
        (None, Some(_)) if battle.is_perfect(battle.state()) => format!("{result} {}", tr!(battle_result::unbeatable)),
        (None, Some(rounds)) => format!("{result} {}", tr!(battle_result::perfect_takes, rounds)),
        (None, None) => result,
    }
}

fn caption(star: Star) -> String {
    match star {
        Star::Win => tr!(battle_result::star_for_win).to_owned(),
        Star::NobodyDies => tr!(battle_result::star_for_no_deaths).to_owned(),
        Star::Par(rounds) => tr!(battle_result::star_for_par, rounds),
    }
}
