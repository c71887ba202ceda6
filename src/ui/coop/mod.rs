//! The coop's tab: the form, the raid as it plays out, and its story.

mod figures;
mod form;
mod lists;
mod scene;
mod story;
mod yard;

use std::sync::Arc;

use eframe::egui::{Rect, Ui};

use self::lists::Lists;
use self::scene::Scene;
use super::command::Command;
use super::desk::{Desk, GamePanel};
use super::files::Subject;
use super::widgets::{self, beside, card, cut_bottom, cut_top};
use crate::Random;
use crate::coop::{Chicken, Coop, GoodChickens, Side};
use crate::session::{Document, MAX_COOP_GAMES, Place, Reason, Session, Speed};
use crate::text::grouped;

#[derive(Default)]
pub struct CoopPanel {
    typed: String,
    /// Whether the player has tried to raid with what is typed.
    submitted: bool,
    guess_has_had_focus: bool,
    stage: Stage,
    lists: Lists,
}

#[derive(Default)]
enum Stage {
    #[default]
    Naming,
    Guessing(GoodChickens),
    Raid(Raid),
}

struct Raid {
    coop: Coop,
    touched_at: f64,
    guess: Option<Side>,
    /// Whether it has yet to join the list of games.
    unlisted: bool,
}

impl GamePanel for CoopPanel {
    fn how_to_play(&self) -> &'static str {
        "Type or click the three good chickens, then raid. Two golden hens win it for a thief; three pecks kill him."
    }

    fn subject(&self) -> Subject {
        Subject::Coop
    }

    fn menu(&self) -> &'static [&'static [Command]] {
        &[&[Command::Surprise, Command::RunTests], &[Command::New]]
    }

    fn allows(&self, command: Command, _: &Session) -> bool {
        match command {
            Command::New | Command::Surprise | Command::RunTests => true,
            Command::Copy => matches!(self.stage, Stage::Raid(_)),
            _ => false,
        }
    }

    fn apply(&mut self, command: Command, desk: &mut Desk) {
        if let (Command::Copy, Stage::Raid(raid)) = (command, &self.stage) {
            return desk.copy("the transcript", &raid.coop);
        }
        self.finish_raid(desk);
        match command {
            Command::New => {
                desk.open(Document::Coop(Arc::default()), None, Place::Added, Reason::Replaced);
                self.stage = Stage::Naming;
            }
            Command::Surprise => {
                self.typed.clear();
                self.guess_has_had_focus = false;
                self.stage = Stage::Guessing(GoodChickens::random(&mut Random::new(Random::fresh_seed())));
            }
            Command::RunTests => {
                for test in GoodChickens::assignment_tests() {
                    self.raid(test, None, desk);
                }
                self.finish_raid(desk);
                self.lists.show_games();
            }
            _ => {}
        }
    }

    fn paste(&mut self, text: &str, _: &mut Desk) -> bool {
        let good = text.parse::<GoodChickens>();
        good.map(|good| (self.typed, self.submitted) = (good.to_string(), false)).is_ok()
    }

    fn show(&mut self, ui: &mut Ui, rect: Rect, desk: &mut Desk) {
        self.advance(desk);
        let (mut main, side) = beside(rect);
        let (form, story) =
            (cut_top(&mut main, 72.0), cut_bottom(&mut main, (0.3 * rect.height()).clamp(178.0, 204.0)));
        let field = card(ui, form, "form", |ui| self.form(ui, desk));
        if let Some(chicken) = widgets::area(ui, main, "scene", |ui| self.scene(desk).show(ui, main)) {
            self.finish_raid(desk);
            self.toggle(chicken);
            field.inspect(|field| widgets::focus_at_end(field, &self.typed));
        }
        card(ui, story, "story", |ui| self.story(ui, desk));
        match card(ui, side, "lists", |ui| self.lists.show(ui, desk)) {
            Some(lists::Pick::Play(good)) => self.raid(good, None, desk),
            Some(lists::Pick::Recall(good)) => {
                self.finish_raid(desk);
                self.stage =
                    Stage::Raid(Raid { coop: Coop::raided(good), touched_at: f64::MIN, guess: None, unlisted: false });
            }
            None => {}
        }
    }
}

impl CoopPanel {
    fn raid(&mut self, good: GoodChickens, guess: Option<Side>, desk: &mut Desk) {
        self.finish_raid(desk);
        self.stage = Stage::Raid(Raid { coop: Coop::new(good), touched_at: f64::MIN, guess, unlisted: true });
        (self.typed, self.submitted) = (String::new(), false);
        desk.ctx.request_repaint();
    }

    fn advance(&mut self, desk: &mut Desk) {
        let speed = desk.session.settings.coop_speed;
        let Stage::Raid(raid @ Raid { unlisted: true, .. }) = &mut self.stage else { return };
        if desk.step_is_due(raid.touched_at, speed) {
            raid.coop.step();
            raid.touched_at = desk.now();
        }
        if speed == Speed::Instant || raid.coop.outcome().is_some() {
            self.finish_raid(desk);
        }
    }

    /// Plays the rest of a raid at once, and lists it.
    fn finish_raid(&mut self, desk: &mut Desk) {
        let Stage::Raid(raid @ Raid { unlisted: true, .. }) = &mut self.stage else { return };
        raid.unlisted = false;
        let winner = raid.coop.finish().winner;
        if let Some(guess) = raid.guess {
            let records = desk.session.records.edit();
            records.guesses = records.guesses.saturating_add(1);
            records.right_guesses = records.right_guesses.saturating_add((guess == winner).into());
        }
        if desk.session.coop.len() < MAX_COOP_GAMES {
            desk.session.coop.edit().push(raid.coop.good());
        } else {
            desk.notices.warn(format!(
                "The list is full at {} games. File > New game starts another.",
                grouped(MAX_COOP_GAMES)
            ));
        }
    }

    fn named(&self) -> Vec<Chicken> {
        self.typed.chars().filter_map(Chicken::from_letter).collect()
    }

    fn toggle(&mut self, chicken: Chicken) {
        let named = self.named();
        self.typed =
            Chicken::all().filter(|&other| named.contains(&other) != (other == chicken)).map(Chicken::letter).collect();
        (self.stage, self.submitted) = (Stage::Naming, false);
    }

    fn scene(&self, desk: &Desk) -> Scene<'_> {
        let walk = desk.session.settings.coop_speed.pause().clamp(0.1, 0.8);
        match &self.stage {
            Stage::Naming => Scene { coop: None, known: self.named(), phase: 1.0 },
            Stage::Guessing(_) => Scene { coop: None, known: Vec::new(), phase: 1.0 },
            Stage::Raid(raid) => {
                let hidden = raid.guess.is_some() && raid.coop.outcome().is_none();
                let known = Chicken::all().filter(|&chicken| !hidden && raid.coop.good().contains(chicken)).collect();
                Scene { coop: Some(&raid.coop), known, phase: desk.phase(raid.touched_at, walk) }
            }
        }
    }
}
