//! What each kind of blow looks like, and the numbers beside it.

use eframe::egui::{Align2, Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::playback::{AFTERMATH, FLIGHT, Playback};
use crate::battle::{Actor, Deed, Event, State};
use crate::ui::style::sketch::Sketch;
use crate::ui::style::theme::{SCENE, rgb};
use crate::ui::style::typography::bold;

const BEAM: Color32 = rgb(0x58F07A);
const BOLT: Color32 = rgb(0x9AD4FF);
const FIRE: Color32 = rgb(0xFFB347);
const FURY: Color32 = rgb(0xFF5A3C);

/// Paints the blows that are under way, and each figure's gains and losses. `places` says where each figure is, and
/// `before` is the state that the playback starts from.
pub fn paint(painter: &Painter, playback: &Playback, before: &State, places: &[(Actor, Rect)]) {
    let place = |actor| places.iter().find(|(other, _)| *other == actor).map(|(_, place)| *place);
    for (event, age) in playback.ages().filter(|(_, age)| (-FLIGHT..AFTERMATH).contains(age)) {
        match (place(event.actor), event.target.and_then(place)) {
            (Some(from), Some(to)) => blow(painter, event, age, from, to),
            _ => {
                for place in before.living_heroes().iter().filter_map(|&hero| place(Actor::Hero(hero))) {
                    heal(Sketch::new(painter, place.center(), place.height()), age.max(0.0) / AFTERMATH);
                }
            }
        }
    }
    for &(actor, place) in places {
        let mut gained = 0;
        let mut lost = 0;
        let mut latest = f32::MAX;
        for (event, age) in playback.ages().filter(|(_, age)| *age >= 0.0) {
            let gain = if let (Deed::Heal, Actor::Hero(hero)) = (event.deed, actor) {
                before.gain(hero, event.amount)
            } else {
                0
            };
            let loss =
                if event.target == Some(actor) { event.amount } else { event.loss * u32::from(event.actor == actor) };
            gained += gain;
            lost += loss;
            if gain + loss > 0 {
                latest = age;
            }
        }
        // A gain and a loss each have half of a hero's figure.
        let step = vec2(0.0, if matches!(actor, Actor::Hero(_)) { 0.24 * place.height() } else { 0.0 });
        let opacity = (3.0 - 2.5 * latest / AFTERMATH).clamp(0.0, 1.0);
        for (amount, sign, at, colour) in [(gained, '+', -step, SCENE.good), (lost, '-', step, SCENE.accent)] {
            if amount > 0 {
                let size = (place.height() * 0.28).clamp(14.0, 30.0).round();
                number(painter, place.center() + at, &format!("{sign}{amount}"), size, colour.gamma_multiply(opacity));
            }
        }
    }
}

/// Paints one blow, `age` seconds after it landed. The age is negative while the blow is in flight.
fn blow(painter: &Painter, event: &Event, age: f32, from: Rect, to: Rect) {
    let flown = (1.0 + age / FLIGHT).min(1.0);
    let spent = age.max(0.0) / AFTERMATH;
    let start = from.center();
    let end = start.lerp(to.center(), flown);
    let fade = |colour: Color32, speed: f32| colour.gamma_multiply((1.0 - speed * spent).max(0.0));
    let victim = Sketch::new(painter, to.center(), to.size().min_elem().clamp(40.0, 130.0));
    match (event.actor, event.deed) {
        (_, Deed::Blast) => {
            let reach = start.distance(end).max(1.0);
            Sketch::new(painter, start, 2.0 * reach).glow([50., 50.], [60., 40.], fade(FIRE, 1.2));
            painter.line_segment([start, end], (10.0, fade(FIRE, 2.0)));
        }
        (Actor::Borg(_), _) => {
            for (width, colour) in [(6.0, BEAM.gamma_multiply(0.4)), (2.0, BEAM)] {
                painter.line_segment([start - vec2(0.0, 0.1 * from.height()), end], (width, fade(colour, 3.0)));
            }
        }
        (_, Deed::Lightning) => {
            const KINKS: [f32; 9] = [0.0, 1.0, -0.7, 0.4, -1.0, 0.8, -0.3, 0.6, 0.0];
            let across = (end - start).normalized().rot90() * 16.0;
            let kink =
                |(kink, step): (f32, u8)| start.lerp(end, f32::from(step) / (KINKS.len() - 1) as f32) + across * kink;
            for (width, colour) in [(9.0, BOLT.gamma_multiply(0.4)), (3.0, Color32::WHITE)] {
                painter.line(KINKS.into_iter().zip(0..).map(kink).collect(), (width, fade(colour, 1.2)));
            }
            victim.glow([50., 50.], [70., 70.], fade(BOLT, 1.0).gamma_multiply(flown));
        }
        (_, Deed::Berserk) => {
            Sketch::new(painter, start, from.height()).glow([50., 50.], [60., 60.], fade(FURY, 1.0));
            painter.line_segment([start.lerp(end, flown * spent.sqrt()), end], (8.0, fade(FURY, 2.0)));
            if age >= 0.0 {
                for shift in [-22., 0., 22.] {
                    victim.line(&[[85. + shift, 5.], [55. + shift, 58.], [15. + shift, 95.]], 7., fade(FURY, 1.0));
                }
            }
        }
        _ if age < 0.0 => {
            painter.line_segment([start.lerp(end, 0.7), end], (3.0, Color32::WHITE));
        }
        _ => victim.line(&[[20., 15.], [58., 45.], [82., 85.]], 4., fade(Color32::WHITE, 1.5)),
    }
    if event.fatal && age >= 0.0 {
        death(victim, spent);
    }
}

/// Paints the crosses that rise from a healed hero, as `phase` runs from 0 to 1.
fn heal(s: Sketch, phase: f32) {
    let colour = SCENE.good.gamma_multiply(1.0 - phase * phase);
    s.glow([50., 60.], [50., 55.], colour.gamma_multiply(0.7));
    for [x, y] in [[22., 85.], [50., 95.], [78., 75.]].map(|[x, y]| [x, y - 45. * phase]) {
        s.line(&[[x - 7., y], [x + 7., y]], 4., colour);
        s.line(&[[x, y - 7.], [x, y + 7.]], 4., colour);
    }
}

/// Paints the burst of splinters at a death, as `phase` runs from 0 to 1.
fn death(s: Sketch, phase: f32) {
    const SPLINTERS: u8 = 12;
    let colour = FIRE.gamma_multiply(1.0 - phase);
    let reach = 15. + 55. * phase.sqrt();
    s.ring([50., 50.], 0.8 * reach, 3., colour);
    for splinter in 0..SPLINTERS {
        let way = Vec2::angled(f32::from(splinter) * std::f32::consts::TAU / f32::from(SPLINTERS));
        s.line(&[reach, reach + 12.].map(|far| [50. + way.x * far, 50. + way.y * far]), 3., colour);
    }
}

/// Paints a number with a dark edge, so that it can be read over anything.
fn number(painter: &Painter, at: Pos2, text: &str, size: f32, colour: Color32) {
    let edge = [(-1.5, 1.5), (1.5, 1.5), (-1.5, -1.5), (1.5, -1.5)]
        .map(|(x, y)| (vec2(x, y), Color32::from_black_alpha(colour.a())));
    for (offset, colour) in edge.into_iter().chain([(Vec2::ZERO, colour)]) {
        painter.text(at + offset, Align2::CENTER_CENTER, text, bold(size), colour);
    }
}
