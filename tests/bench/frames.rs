//! Measures the window's own work for a frame: building it and tessellating it, at 60 frames a second.

use std::time::{Duration, Instant};

use eframe::App as _;
use eframe::egui::{
    Context, Event, Key, Modifiers, MouseWheelSource, MouseWheelUnit, RawInput, Rect, TouchPhase, pos2, vec2,
};
use parlour::Random;
use parlour::peg::{BoardType, PegSolitaire, Shape};
use parlour::session::{
    Autoplay, Board, DraftAction, Look, Page, Place, ProblemAction, SessionAction, Setting, Speed, Tab,
};
use parlour::ui::{App, Options};

use crate::quantile;

/// The app, driven frame by frame with no screen.
struct Window {
    ctx: Context,
    app: App,
    screen: Rect,
    time: f64,
    _data: tempfile::TempDir,
}

impl Window {
    fn new(tab: Tab, width: f32, height: f32) -> Self {
        let ctx = Context::default();
        let data = tempfile::tempdir().unwrap();
        let mut app =
            parlour::launch::resumed_app(&ctx, Options { data_folder: Some(data.path().into()), ..Options::default() });
        app.act(SessionAction::Set(Setting::Tab(tab)));
        let mut window =
            Self { ctx, app, screen: Rect::from_min_max(pos2(0.0, 0.0), pos2(width, height)), time: 0.0, _data: data };
        for _ in 0..10 {
            window.frame(Vec::new());
        }
        window
    }

    /// Runs one frame. Returns the milliseconds that it took by the clock, so that any wait would show.
    fn frame(&mut self, events: Vec<Event>) -> f64 {
        const FRAME: Duration = Duration::from_micros(16_667);
        self.time += FRAME.as_secs_f64();
        let input = RawInput {
            screen_rect: Some(self.screen / self.ctx.zoom_factor()),
            time: Some(self.time),
            events,
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.ui(ui, &mut eframe::Frame::_new_kittest()));
        std::hint::black_box(self.ctx.tessellate(std::mem::take(&mut output.shapes), output.pixels_per_point));
        let spent = start.elapsed();
        output.drop_without_applying_deltas();
        std::thread::sleep(FRAME.saturating_sub(spent));
        spent.as_secs_f64() * 1000.0
    }

    fn press(&mut self, modifiers: Modifiers, key: Key) {
        self.frame(
            [true, false]
                .map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers })
                .into(),
        );
    }

    /// Runs `frames` frames, each with the events that `events` gives for its number, and prints their times.
    fn report(&mut self, name: &str, frames: usize, events: impl Fn(usize) -> Vec<Event>) {
        let times: Vec<f64> = (0..frames).map(|frame| self.frame(events(frame))).collect();
        let [median, most, worst] = [0.5, 0.99, 1.0].map(|share| quantile(&times, share));
        println!(
            "  {name}, {} wide: median {median:.2} ms, 99% under {most:.2} ms, worst {worst:.1} ms",
            self.screen.width()
        );
    }
}

/// Times scrolling through a long shelf of the player's own problems, and adding to it.
fn shelf_of_problems(width: f32, height: f32) {
    let mut window = Window::new(Tab::Pegs, width, height);
    let add = |window: &mut Window, seed: u64| {
        let mut game = PegSolitaire::from_type(BoardType::English);
        let mut random = Random::new(seed);
        while game.moves().len() < 12 {
            game.play_random(&mut random);
            // A position with no jump is refused as a problem.
            if game.is_over() {
                game = PegSolitaire::from_type(BoardType::English);
            }
        }
        window.app.act(SessionAction::Draft(DraftAction::Change(game.position().clone())));
        window.app.act(SessionAction::Draft(DraftAction::Rename(format!("Study {seed}"))));
        window.app.act(SessionAction::Problem(ProblemAction::AddDraft));
    };
    (0..1000).for_each(|seed| add(&mut window, seed));
    window.app.act(SessionAction::ShowPage(Page::Puzzles));
    let middle = pos2(0.5 * width, 0.5 * height) / window.ctx.zoom_factor();
    let wheel = Event::MouseWheel {
        unit: MouseWheelUnit::Point,
        delta: vec2(0.0, -40.0),
        phase: TouchPhase::Move,
        source: MouseWheelSource::Wheel,
        modifiers: Modifiers::NONE,
    };
    window.report("scrolling through 1,000 problems", 360, |_| vec![Event::PointerMoved(middle), wheel.clone()]);
    let start = Instant::now();
    add(&mut window, 1000);
    let adding = start.elapsed().as_secs_f64() * 1000.0 + window.frame(Vec::new());
    println!("  adding one more, and the frame that shows it: {adding:.1} ms");
    assert_eq!(window.app.session().records().problems.iter().count(), 1001);
}

/// Times the frames of each tab, and of a huge board, in a usual window and in a large one.
pub fn run() {
    let no_events = |_| Vec::new();
    for (width, height) in [(1280.0, 800.0), (2560.0, 1440.0)] {
        Window::new(Tab::Coop, width, height).report("the coop", 100, no_events);
        let mut window = Window::new(Tab::Battle, width, height);
        window.app.act(SessionAction::Set(Setting::BattleSpeed(Speed::Fast)));
        window.press(Modifiers::NONE, Key::P);
        window.report("a battle playing", 200, no_events);

        shelf_of_problems(width, height);

        for look in Look::ALL {
            let mut window = Window::new(Tab::Pegs, width, height);
            window.app.act(SessionAction::Set(Setting::Look(look)));
            window.press(Modifiers::SHIFT, Key::P);
            window.report(&format!("five boards playing, {look}"), 360, no_events);
            assert!(window.app.session().table().total_pegs() < 120);
        }

        let mut window = Window::new(Tab::Pegs, width, height);
        let huge = Board::built_in("Huge", Shape::Square.position(1000).unwrap());
        let middle = pos2(0.4 * width, 0.5 * height) / window.ctx.zoom_factor();
        window.app.act(SessionAction::open_board(huge, Place::Added));
        window.app.act(SessionAction::Set(Setting::PegPlay(Autoplay::Plain)));
        window.frame(Vec::new());
        window.press(Modifiers::NONE, Key::E);
        window.report("1,000 by 1,000 in view, while it is solved", 120, no_events);
        window.report("the same, zooming in and out", 240, |frame| {
            vec![Event::PointerMoved(middle), Event::Zoom(if frame < 120 { 1.04 } else { 1.0 / 1.04 })]
        });
        window.app.act(SessionAction::Set(Setting::PegSpeed(Speed::Instant)));
        window.press(Modifiers::NONE, Key::P);
        window.report("the same, in instant play", 120, no_events);
    }
}
