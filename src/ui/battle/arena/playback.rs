//! The last turns' events, one after another. Until a blow lands, its victim is shown without it.

use crate::battle::{Actor, Battle, Class, Deed, Event, State};
use crate::platform::sound::Sound;
use crate::ui::context::PanelContext;

/// The longest that a turn takes, the numbers' fading included.
const MOST_SECONDS: f32 = 2.0;
const HERO_SECONDS: f32 = 0.35;
const BORG_SECONDS: f32 = 0.2;
/// The seconds from the start of a blow to its landing.
pub const FLIGHT: f32 = 0.1;
/// The seconds from a blow's landing until its last trace is gone.
pub const AFTERMATH: f32 = 0.5;

/// The timing of the animation of the last turns.
#[derive(Default)]
pub struct Playback {
    /// The events to show, each with the second of the playback at which it starts.
    events: Vec<(Event, f32)>,
    started: f64,
    /// The seconds that have passed, as of this frame.
    elapsed: f32,
    /// How many of the events have had their sound.
    heard: usize,
    /// The first of the turns whose losses stay marked.
    first_turn: Option<usize>,
}

impl Playback {
    /// A playback, starting `now`, of the turns in effect from `first_turn` on.
    pub fn of(battle: &Battle, first_turn: usize, now: f64) -> Self {
        let events: Vec<Event> = battle.turns().iter().skip(first_turn).flat_map(|turn| turn.events.clone()).collect();
        let by_heroes = events.iter().filter(|event| !event.is_borg_hit()).count();
        let left = MOST_SECONDS - FLIGHT - AFTERMATH - HERO_SECONDS * by_heroes as f32;
        let pause = (left.max(0.0) / (events.len() - by_heroes).max(1) as f32).min(BORG_SECONDS);
        let mut next = 0.0;
        let timed = |event: Event| {
            let start = next;
            next += if event.is_borg_hit() { pause } else { HERO_SECONDS };
            (event, start)
        };
        Self {
            events: events.into_iter().map(timed).collect(),
            started: now,
            elapsed: 0.0,
            heard: 0,
            first_turn: Some(first_turn),
        }
    }

    /// Moves on to this frame's time. A click or a key skips to the end, and still does what it would have done.
    pub fn advance(&mut self, cx: &mut PanelContext) {
        let Some(&(_, last)) = self.events.last() else { return };
        let is_key = |event: &eframe::egui::Event| matches!(event, eframe::egui::Event::Key { pressed: true, .. });
        let is_skipped = cx.egui.input(|input| input.pointer.any_pressed() || input.events.iter().any(is_key));
        let seconds = last + FLIGHT + AFTERMATH;
        let phase = cx.phase(self.started, seconds.into());
        self.elapsed = phase * seconds;
        let is_over = phase >= 1.0 || (is_skipped && cx.now() > self.started);
        // A turn that is skipped still gets the sound of the hero's own deed.
        let due = if is_over { self.heard.max(1) } else { self.ages().filter(|(_, age)| *age >= 0.0).count() };
        for (event, _) in self.events.iter().take(due).skip(self.heard) {
            play_sound(event, cx);
        }
        self.heard = due;
        if is_over {
            self.events.clear();
        }
    }

    pub fn is_over(&self) -> bool {
        self.events.is_empty()
    }

    /// Whether a blow has yet to land.
    pub fn is_striking(&self) -> bool {
        self.ages().any(|(_, age)| age < 0.0)
    }

    /// Whether a Borg's hit has yet to land, so that nothing of the next round may be shown.
    pub fn holds_round(&self) -> bool {
        self.ages().any(|(event, age)| age < 0.0 && event.is_borg_hit())
    }

    /// The number of turns that have been seen to their end.
    pub fn turns_seen(&self, battle: &Battle) -> usize {
        battle.played().saturating_sub(self.holds_round().into())
    }

    /// Each event with the seconds since it landed, which are negative until it does.
    pub fn ages(&self) -> impl Iterator<Item = (&Event, f32)> {
        self.events.iter().map(|(event, start)| (event, self.elapsed - start - FLIGHT))
    }

    /// The state before the turns whose losses are marked.
    pub fn before<'a>(&self, battle: &'a Battle) -> &'a State {
        battle.state_after(self.first_turn.unwrap_or(battle.played().saturating_sub(1)))
    }

    /// The health to show for someone who has `health` now.
    pub fn shown(&self, actor: Actor, health: u32) -> u32 {
        let to_come = self.ages().filter(|(event, age)| *age < 0.0 && event.target == Some(actor));
        health + to_come.map(|(event, _)| event.effect).sum::<u32>()
    }

    /// How brightly someone flashes from a hit, from 1 down to 0.
    pub fn flash(&self, actor: Actor) -> f32 {
        let hits = self.ages().filter(|(event, age)| *age >= 0.0 && event.target == Some(actor));
        hits.map(|(_, age)| 1.0 - 2.0 * age / AFTERMATH).fold(0.0, f32::max)
    }

    /// The most health that a hero had in the marked turns.
    pub fn peak(&self, battle: &Battle, hero: Class) -> u32 {
        let events = battle.turns().last().into_iter().flat_map(|turn| &turn.events);
        let healed = events.filter(|event| event.deed == Deed::Heal).map(|event| event.amount).sum();
        let before = self.before(battle);
        before.health(hero) + before.gain(hero, healed)
    }
}

fn play_sound(event: &Event, cx: &mut PanelContext) {
    cx.play(match (event.actor, event.deed) {
        (_, Deed::Blast) => Sound::Berserk,
        (Actor::Borg(_), _) => Sound::Beam,
        (Actor::Hero(_), Deed::Attack) => Sound::Blow,
        (Actor::Hero(_), Deed::Berserk) => Sound::Berserk,
        (Actor::Hero(_), Deed::Lightning) => Sound::Lightning,
        (Actor::Hero(_), Deed::Heal) => Sound::Heal,
    });
    if event.fatal {
        cx.play(Sound::Death.after(0.1));
    }
}
