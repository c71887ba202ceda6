//! The fixed tour in words, played through the real rules.

use super::log;
use crate::battle::{Action, Battle, BorgId, Class, Encounter, Member, Party, Preset, Setup, Span};
use crate::words::tr;

/// With these dice the Healer outlives a companion, so the tour can show a Heal after a death.
const SEED: u64 = 2;
/// The health of a Borg that outlasts a chapter.
const STURDY: Span = Span::new(500, 500);
/// The health of each hero in the chapter on death.
const NEAR_DEATH: [u32; 3] = [4, 3, 5];
const TARGET: BorgId = BorgId::FIRST;

/// A part of the tour that shows one hero or one rule, in a battle of its own.
pub struct Chapter {
    pub title: String,
    pub scenes: Vec<Scene>,
}

impl Chapter {
    /// The whole chapter in words.
    pub fn lines(&self) -> Vec<&str> {
        self.scenes.iter().flat_map(|scene| &scene.lines).map(String::as_str).collect()
    }
}

/// One step of the tour.
pub struct Scene {
    /// The battle as it stands after the scene.
    pub battle: Battle,
    /// The number of turns that were played before the scene.
    pub first_turn: usize,
    /// The action that was tried. A chapter's opening scene has none.
    pub action: Option<Action>,
    /// The scene in words.
    pub lines: Vec<String>,
}

/// The fixed tour of the rules, with the battle as it stands at each step.
pub fn demonstration() -> Vec<Chapter> {
    let classic = Preset::Classic.encounter();
    let mut chapters: Vec<Chapter> = Vec::new();
    for hero in Class::ALL {
        let party = if hero == Class::Healer { wounded([55, 40, 70]) } else { Party::FULL };
        let mut builder = ChapterBuilder::new(party, STURDY, Some(hero));
        builder.play(Action::Attack(hero, TARGET));
        while builder.battle.state().can_afford(hero) && builder.play(Action::special(hero, TARGET)) {}
        builder.play(Action::special(hero, TARGET));
        builder.play(Action::Attack(hero, TARGET));
        let title = match hero {
            Class::Fighter => tr!(battle_tour::fighter_chapter),
            Class::Magician => tr!(battle_tour::magician_chapter),
            Class::Healer => tr!(battle_tour::healer_chapter),
        };
        chapters.push(builder.chapter(title.to_owned()));
    }

    let mut builder = ChapterBuilder::new(wounded(NEAR_DEATH), STURDY, None);
    let mut has_healed = false;
    for hero in Class::ALL.into_iter().cycle() {
        let living = builder.battle.state().living_heroes().to_vec();
        if living.is_empty() {
            break;
        }
        let heals = hero == Class::Healer && living.len() < Class::ALL.len() && !has_healed;
        has_healed |= heals;
        builder.play(if heals { Action::Heal } else { Action::Attack(hero, TARGET) });
    }
    builder.lines.extend(log::result(builder.battle.state()));
    chapters.push(builder.chapter(tr!(battle_tour::death_chapter).to_owned()));

    let mut builder = ChapterBuilder::new(Party::FULL, classic.health(), None);
    while let Some(hero) = builder.battle.state().next_hero() {
        builder.play(Action::Attack(hero, TARGET));
    }
    builder.lines.extend(log::result(builder.battle.state()));
    chapters.push(builder.chapter(tr!(battle_tour::exchanges_chapter).to_owned()));
    chapters
}

/// A party with this much health, in which only the Healer has points, so that a Heal has something to give.
fn wounded(health: [u32; 3]) -> Party {
    let member = |hero: Class| {
        let points = if hero == Class::Healer { hero.max_points() } else { 0 };
        Member::new(hero, health[hero as usize], points)
    };
    Class::ALL.map(member).to_vec().try_into().unwrap_or(Party::FULL)
}

/// Plays one chapter's battle, and records it as scenes.
struct ChapterBuilder {
    battle: Battle,
    /// The hero whom the chapter is about. The others attack until it is that hero's turn again.
    featured: Option<Class>,
    scenes: Vec<Scene>,
    /// The number of turns before the scene under way, to which `action` and `lines` belong too.
    first_turn: usize,
    action: Option<Action>,
    lines: Vec<String>,
}

impl ChapterBuilder {
    /// Starts a battle of `party` against one Borg, which hits as a classic one does, and shows both sides.
    fn new(party: Party, health: Span, featured: Option<Class>) -> Self {
        let classic = Preset::Classic.encounter();
        let encounter = Encounter::new(1, health, classic.hit()).unwrap_or(classic);
        let mut builder = Self {
            battle: Battle::new(Setup::Rolled(encounter, party), SEED),
            featured,
            scenes: Vec::new(),
            first_turn: 0,
            action: None,
            lines: Vec::new(),
        };
        builder.show_heroes();
        builder.show_borg();
        builder
    }

    fn end_scene(&mut self) {
        let battle = self.battle.clone();
        let lines = std::mem::take(&mut self.lines);
        self.scenes.push(Scene { battle, first_turn: self.first_turn, action: self.action, lines });
    }

    fn chapter(mut self, title: String) -> Chapter {
        self.end_scene();
        Chapter { title, scenes: self.scenes }
    }

    fn show_heroes(&mut self) {
        self.lines.extend(Class::ALL.map(|hero| self.battle.hero(hero).to_string()));
    }

    fn show_borg(&mut self) {
        self.lines.push(self.battle.state().one_borg(TARGET).to_string());
    }

    /// Starts a new scene with `action`, and says whether the action was allowed.
    fn play(&mut self, action: Action) -> bool {
        self.end_scene();
        self.first_turn = self.battle.played();
        self.action = Some(action);
        if let Err(refusal) = self.battle.play(action) {
            self.lines.push(tr!(battle_tour::refused, deed = action.deed().to_string(), cause = refusal.to_string()));
            return false;
        }
        // The other heroes attack until the featured one is ready again.
        while let Some(featured) = self.featured.filter(|&featured| !self.battle.state().is_ready(featured))
            && let Some(other) = self.battle.state().next_hero().filter(|&other| other != featured)
            && self.battle.play(Action::Attack(other, TARGET)).is_ok()
        {}
        // Every event is told, so that each figure follows from the lines above it.
        let events = self.battle.turns()[self.first_turn..].iter().flat_map(|turn| &turn.events);
        self.lines.extend(events.map(|event| log::describe(&self.battle, event)));
        match self.featured {
            _ if action == Action::Heal => self.show_heroes(),
            Some(featured) => self.lines.push(self.battle.hero(featured).to_string()),
            None => self.show_borg(),
        }
        true
    }
}
