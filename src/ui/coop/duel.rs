//! Play a thief: the opponent, the scene with its clues, the story and the tally.

use eframe::egui::{Grid, Key, Modifiers, RichText, Ui};

use super::layout::Layout;
use super::scene::{Scene, Sign};
use super::sounds::play_touch;
use super::story;
use crate::Random;
use crate::coop::duel::{Level, Match, Opponent, Player, Regret};
use crate::coop::{Chicken, Side};
use crate::platform::sound::Sound;
use crate::session::{DuelAction, SessionAction, Speed};
use crate::ui::commands::CoopCommand;
use crate::ui::context::PanelContext;
use crate::ui::style::theme::palette;
use crate::ui::style::typography::TextSize;
use crate::ui::widgets::{announce, card, fitted_label, primary, title, weak};
use crate::ui::{announcer, widgets};
use crate::words::{percent, tr};

const TOUCH_SECONDS: f64 = 0.8;

/// The page on which the player plays a thief.
#[derive(Default)]
pub struct DuelPage {
    /// The time of the last touch, from which its animation and the computer's pause run.
    touched_at: Option<f64>,
    is_touch_unheard: bool,
}

fn act(action: DuelAction, cx: &mut PanelContext) {
    cx.act(SessionAction::Duel(action));
}

impl DuelPage {
    pub fn follow_touch(&mut self, now: f64) {
        self.touched_at = Some(now);
        self.is_touch_unheard = true;
    }

    /// Plays the sound of a new touch, and lets the computer touch once its turn has come and the pause is over.
    pub fn advance(&mut self, cx: &mut PanelContext) {
        if std::mem::take(&mut self.is_touch_unheard) {
            let duel = cx.session.duel();
            let clues = duel.game.clues();
            let is_lost = clues.outcome().is_some_and(|outcome| duel.computer(outcome.winner).is_some());
            play_touch(clues.touches(), TOUCH_SECONDS, if is_lost { Sound::Loss } else { Sound::Win }, cx);
        }
        if cx.session.duel().computer_to_move().is_some()
            && cx.step_is_due(self.touched_at.unwrap_or(f64::MIN), Speed::Slow)
        {
            act(DuelAction::Step { seed: Random::fresh_seed() }, cx);
        }
    }

    pub fn show(&mut self, ui: &mut Ui, layout: &Layout, cx: &mut PanelContext) {
        card(ui, layout.form, tr!(coop_duel::form_name), |ui| form(ui, cx));
        let clicked =
            widgets::group(ui, layout.scene, tr!(coop_tab::scene_name), |ui| self.scene(cx).show(ui, layout.scene));
        let pressed = |key| cx.egui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let is_typed = |chicken: &Chicken| Key::from_name(&chicken.letter().to_string()).is_some_and(pressed);
        let typed = if cx.has_keyboard() { Chicken::all().find(is_typed) } else { None };
        let goes_on = cx.session.duel().winner().is_some() && cx.keys_are_free() && pressed(Key::Enter);
        if let Some(chicken) = clicked.or(typed) {
            cx.clear_error();
            act(DuelAction::Touch(chicken), cx);
        }
        if goes_on {
            cx.command(CoopCommand::NextGame);
        }
        card(ui, layout.story, tr!(coop_tab::story_name), |ui| self.story(ui, cx));
        card(ui, layout.lists, tr!(coop_duel::tally_name), |ui| tally(ui, cx));
    }

    fn scene<'a>(&mut self, cx: &PanelContext<'a>) -> Scene<'a> {
        let duel = cx.session.duel();
        let clues = duel.game.clues();
        let phase = self.touched_at.map_or(1.0, |at| cx.phase(at, TOUCH_SECONDS));
        let mut signs: Vec<Sign> = Vec::new();
        for (touch, beside) in clues.revealed() {
            signs.push(Sign {
                chicken: touch.chicken,
                lines: [tr!(coop_duel::sign_clue_top, beside), tr!(coop_duel::sign_clue_bottom).to_owned()],
                is_clue: true,
            });
        }
        if duel.is_lantern_lit && duel.computer_to_move().is_none() {
            let found = cx.analysis.prospects(duel);
            signs.extend(found.as_deref().into_iter().flatten().map(|prospect| Sign {
                chicken: prospect.chicken,
                lines: [
                    tr!(coop_duel::sign_win_chance, chance = percent(prospect.win_chance())),
                    tr!(coop_duel::sign_good_chance, chance = percent(prospect.good_chance())),
                ],
                is_clue: false,
            }));
        }
        let is_revealed = duel.winner().is_some() && phase >= 1.0;
        Scene {
            touches: clues.touches(),
            players: Some(Side::BOTH.map(|side| duel.name(duel.player(side)))),
            you: Side::BOTH.into_iter().find(|&side| duel.is_called_you(duel.player(side))),
            is_second_on_the_left: duel.player(Side::Second) == Player::You,
            signs,
            known: Chicken::all().filter(|&chicken| is_revealed && duel.game.good().contains(chicken)).collect(),
            phase,
        }
    }

    fn story(&mut self, ui: &mut Ui, cx: &PanelContext) {
        let duel = cx.session.duel();
        let colours = palette(ui);
        let clues = duel.game.clues();
        if clues.touches().is_empty() {
            title(ui, tr!(coop_duel::intro_heading));
            ui.label(tr!(coop_duel::intro_rules));
            ui.label(tr!(coop_duel::intro_clues));
            return;
        }
        let touches = duel.story().into_iter().map(RichText::new);
        let mut answer = None;
        let mut review = None;
        if duel.winner().is_some() {
            answer = Some(tr!(coop_duel::answer, letters = duel.game.good().in_words()));
            review = cx.analysis.regret(duel).as_deref().map(|regret| match regret {
                None => RichText::new(tr!(coop_duel::review_flawless)).color(colours.good),
                Some(regret) => RichText::new(regret_in_words(duel, regret)).color(colours.accent),
            });
        }
        if let (Some(answer), Some(review)) = (&answer, &review) {
            announcer::status(ui.ctx(), format!("{answer} {}", review.text()));
        }
        story::lines(ui, touches.chain(answer.map(RichText::new)).chain(review));
    }
}

/// Which touch cost a player most, and which would have been better.
fn regret_in_words(duel: &Match, Regret { touch, played, better }: &Regret) -> String {
    let (player, chicken) = (duel.player(touch.thief), played.chicken);
    let blame = if duel.is_called_you(player) {
        tr!(coop_duel::review_you, chicken)
    } else {
        tr!(coop_duel::review_other, name = duel.name(player), chicken)
    };
    let (chance, better_chance) = (percent(played.win_chance()), percent(better.win_chance()));
    format!("{blame} {}", tr!(coop_duel::review_chances, chance, chicken = better.chicken, better_chance))
}

/// How the computer plays at a level, for a tooltip.
fn describe(level: Level) -> &'static str {
    match level {
        Level::Random => tr!(coop_duel::easy_tip),
        Level::Likeliest => tr!(coop_duel::hard_tip),
        Level::Perfect => tr!(coop_duel::perfect_tip),
    }
}

/// Shows the choice of opponent, the switch for the chances, and whose turn it is or who has won.
fn form(ui: &mut Ui, cx: &mut PanelContext) {
    let duel = cx.session.duel();
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        let levels = Level::ALL.map(describe).join(" ");
        ui.label(tr!(coop_duel::opponent_label)).on_hover_text(format!("{levels} {}", tr!(coop_duel::opponent_tip)));
        let mut opponent = duel.opponent;
        let all: Vec<Opponent> = Level::ALL.into_iter().map(Opponent::Computer).chain([Opponent::Friend]).collect();
        let label = |opponent| {
            if let Opponent::Computer(level) = opponent {
                level.to_string()
            } else {
                tr!(coop_duel::opponent_friend).to_owned()
            }
        };
        let choice = ui.add_enabled_ui(!duel.is_under_way(), |ui| widgets::segments(ui, &mut opponent, &all, label));
        choice.response.on_disabled_hover_text(tr!(coop_duel::opponent_locked));
        if choice.inner {
            act(DuelAction::NewMatch { opponent, seed: Random::fresh_seed() }, cx);
        }
        ui.add_space(8.0);
        let mut is_on = duel.is_lantern_lit;
        let switch = widgets::checkbox(ui, &mut is_on, tr!(coop_duel::show_chances));
        widgets::mark_as_help(ui, &switch);
        if switch.on_hover_text(CoopCommand::ShowChances.describe().tooltip(cx.egui)).changed() {
            cx.command(CoopCommand::ShowChances);
        }
    });
    let to_move = duel.name(duel.player(duel.game.clues().to_move()));
    let status = match (duel.result(), duel.opponent) {
        (Some(result), _) => match duel.champion() {
            Some(champion) if duel.is_called_you(champion) => format!("{result} {}", tr!(coop_duel::you_took_match)),
            Some(champion) => format!("{result} {}", tr!(coop_duel::other_took_match, name = duel.name(champion))),
            None => result,
        },
        _ if duel.computer_to_move().is_some() => tr!(coop_duel::turn_computer).to_owned(),
        (None, Opponent::Computer(_)) => tr!(coop_duel::turn_yours).to_owned(),
        (None, Opponent::Friend) => tr!(coop_duel::turn_friend, name = to_move),
    };
    let status = |ui: &mut Ui| announce(ui, fitted_label(ui, TextSize::Title.text(status).color(palette(ui).accent)));
    let label = if duel.champion().is_some() { tr!(coop_duel::new_match) } else { tr!(coop_duel::next_game) };
    let next = widgets::row_ends(ui, status, |ui| duel.winner().is_some() && primary(ui, label, true).clicked());
    if next {
        cx.command(CoopCommand::NextGame);
    }
}

/// Shows the score of the match, and against the computer the player's wins at each level.
fn tally(ui: &mut Ui, cx: &PanelContext) {
    let duel = cx.session.duel();
    ui.heading(duel.score());
    ui.spacing_mut().item_spacing.y = 2.0;
    weak(ui, tr!(coop_duel::match_rule, wins = Match::WINS));
    if duel.opponent == Opponent::Friend {
        return;
    }
    Grid::new("levels").min_row_height(20.0).spacing([14.0, 2.0]).show(ui, |ui| {
        for heading in [tr!(coop_duel::tally_level), tr!(coop_duel::tally_own), tr!(coop_duel::tally_helped)] {
            weak(ui, heading);
        }
        ui.end_row();
        for level in Level::ALL {
            let tally = cx.session.records().duels.against(level);
            ui.label(level.to_string()).on_hover_text(describe(level));
            for [won, lost] in [tally.own, tally.helped] {
                ui.label(tr!(
                    coop_duel::tally_cell,
                    won = won.to_string(),
                    played = won.saturating_add(lost).to_string()
                ));
            }
            ui.end_row();
        }
    });
}
