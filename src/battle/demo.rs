//! The fixed tour, played through the real rules.

use super::{Action, Actor, Battle, BorgId, Class, Encounter, Preset, Span, log};

/// With these dice the Healer outlives a companion, so the tour can show a Heal after a death.
const SEED: u64 = 2;
/// A Borg that outlasts a chapter.
const STURDY: Span = Span::new(500, 500);
const TARGET: BorgId = BorgId::FIRST;

pub struct Chapter {
    pub title: String,
    pub scenes: Vec<Scene>,
}

/// One step of the tour.
pub struct Scene {
    /// As it stands afterwards.
    pub battle: Battle,
    /// The number of turns before it.
    pub first_turn: usize,
    /// What was tried. A chapter opens with nothing.
    pub action: Option<Action>,
    pub lines: Vec<String>,
}

/// Each chapter's title and lines.
pub fn demonstration() -> Vec<(String, Vec<String>)> {
    let lines = |scenes: Vec<Scene>| scenes.into_iter().flat_map(|scene| scene.lines).collect();
    tour().into_iter().map(|chapter| (chapter.title, lines(chapter.scenes))).collect()
}

pub fn tour() -> Vec<Chapter> {
    let classic = Preset::Classic.encounter();
    let mut chapters: Vec<Chapter> = Vec::new();
    for hero in Class::ALL {
        let mut stage = Stage::new(STURDY, classic.hit(), Some(hero));
        stage.show(hero);
        stage.play(Action::Attack(hero, TARGET));
        while stage.battle.state().can_afford(hero) && stage.play(Action::special(hero, TARGET)) {}
        stage.play(Action::special(hero, TARGET));
        stage.play(Action::Attack(hero, TARGET));
        chapters.push(stage.chapter(format!(
            "The {hero}: attack, {}, and running out of {}",
            hero.special(),
            hero.skill()
        )));
    }

    let mut stage = Stage::new(STURDY, Span::new(Encounter::MAX_HIT, Encounter::MAX_HIT), None);
    for hero in Class::ALL.into_iter().cycle() {
        let living = stage.battle.state().living_heroes().to_vec();
        if living.is_empty() {
            break;
        }
        let heals = hero == Class::Healer && living.len() < Class::ALL.len();
        stage.play(if heals { Action::Heal } else { Action::Attack(hero, TARGET) });
        for dead in Class::ALL.into_iter().filter(|other| heals && !living.contains(other)) {
            stage.show(dead);
        }
    }
    stage.lines.extend(log::result(stage.battle.state()));
    chapters.push(stage.chapter("After death: the dead neither act nor are healed".to_owned()));

    let mut stage = Stage::new(classic.health(), classic.hit(), None);
    stage.lines.push(stage.battle.state().one_borg(TARGET).to_string());
    while let Some(hero) = stage.battle.state().next_hero() {
        stage.play(Action::Attack(hero, TARGET));
    }
    stage.lines.extend(log::result(stage.battle.state()));
    chapters.push(stage.chapter("A few exchanges with one Borg".to_owned()));
    chapters
}

struct Stage {
    battle: Battle,
    /// The hero whose chapter it is. The others take their turns out of sight.
    star: Option<Class>,
    scenes: Vec<Scene>,
    /// The scene under way.
    first_turn: usize,
    action: Option<Action>,
    lines: Vec<String>,
}

impl Stage {
    fn new(health: Span, hit: Span, star: Option<Class>) -> Self {
        let encounter = Encounter::new(1, health, hit).unwrap_or(Preset::Classic.encounter());
        Self {
            battle: Battle::new(encounter, SEED),
            star,
            scenes: Vec::new(),
            first_turn: 0,
            action: None,
            lines: Vec::new(),
        }
    }

    fn end_scene(&mut self) {
        let (battle, lines) = (self.battle.clone(), std::mem::take(&mut self.lines));
        self.scenes.push(Scene { battle, first_turn: self.first_turn, action: self.action, lines });
    }

    fn chapter(mut self, title: String) -> Chapter {
        self.end_scene();
        Chapter { title, scenes: self.scenes }
    }

    fn show(&mut self, hero: Class) {
        self.lines.push(self.battle.hero(hero).to_string());
    }

    /// Says whether the action was allowed.
    fn play(&mut self, action: Action) -> bool {
        self.end_scene();
        (self.first_turn, self.action) = (self.battle.played(), Some(action));
        if let Err(refusal) = self.battle.play(action) {
            self.lines.push(format!("{} is refused: {refusal}.", action.deed()));
            return false;
        }
        while let Some(star) = self.star.filter(|&star| !self.battle.state().is_ready(star))
            && let Some(other) = self.battle.state().next_hero().filter(|&other| other != star)
            && self.battle.play(Action::Attack(other, TARGET)).is_ok()
        {}
        for event in self.battle.turns()[self.first_turn..].iter().flat_map(|turn| &turn.events) {
            let concerns = |star| event.actor == Actor::Hero(star) || event.target == Some(Actor::Hero(star));
            if self.star.is_none_or(concerns) {
                self.lines.push(log::describe(&self.battle, event));
            }
        }
        match self.star {
            Some(star) => self.show(star),
            None => self.lines.push(self.battle.state().one_borg(TARGET).to_string()),
        }
        true
    }
}
