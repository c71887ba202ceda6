//! Parts of the window that need no frame: the colours, the puzzle's clock and the endings of file names.

use std::path::Path;
use std::time::{Duration, Instant};

use eframe::egui::{self, Color32};
use parlour::session::{GameId, SessionAction};
use parlour::ui::shell::files::kind::FileKind;
use parlour::ui::shell::stopwatch::Stopwatch;
use parlour::ui::style::theme::{DARK, LIGHT};

fn contrast(a: Color32, b: Color32) -> f32 {
    let luminance = |colour| {
        let linear = egui::Rgba::from(colour);
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    };
    luminance(a).max(luminance(b)) / luminance(a).min(luminance(b))
}

#[test]
fn all_text_meets_wcag_aa_on_every_surface() {
    assert!((contrast(Color32::BLACK, Color32::WHITE) - 21.0).abs() < 0.01);
    for p in [DARK, LIGHT] {
        for text in [p.text, p.weak, p.accent, p.good, p.bad] {
            for surface in [p.backdrop, p.card, p.control, p.hovered, p.selected, p.alarm] {
                assert!(contrast(text, surface) >= 4.5, "{text:?} on {surface:?}");
            }
        }
        assert!(contrast(p.on_accent, p.accent) >= 4.5);
    }
}

#[test]
fn only_the_time_in_sight_is_entered_and_only_once() {
    let start = Instant::now();
    let at = |seconds| start + Duration::from_secs(seconds);
    let board = GameId::fresh();
    let mut watch = Stopwatch::default();
    let actions = [
        watch.follow(Some(board), at(0)),
        watch.follow(Some(board), at(3)),
        watch.lap(at(5)),
        watch.follow(None, at(7)),
        watch.lap(at(50)),
        watch.follow(Some(board), at(100)),
        watch.follow(Some(GameId::fresh()), at(101)),
    ];
    let seconds = actions.map(|action| match action {
        Some(SessionAction::NoteTime(timed, time)) if timed == board => time.as_secs(),
        _ => 0,
    });
    assert_eq!(seconds, [0, 0, 5, 2, 0, 0, 1]);
}

#[test]
fn only_a_name_without_one_of_the_endings_gets_the_usual_one() {
    for (kind, typed, written) in [
        (FileKind::save(), "game", "game.parlour"),
        (FileKind::save(), "game 1.2", "game 1.2.parlour"),
        (FileKind::save(), "game.Parlour", "game.Parlour"),
        (FileKind::save(), "game.json", "game.json"),
        (FileKind::save(), "GAME.JSON", "GAME.JSON"),
        (FileKind::export("svg"), "game.parlour", "game.parlour.svg"),
    ] {
        assert_eq!(kind.complete(Path::new(typed)), Path::new(written));
    }
}
