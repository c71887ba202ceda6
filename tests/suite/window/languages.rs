//! The window in each language: its words, its layout, and what it stores.

use std::collections::BTreeSet;
use std::time::Duration;

use eframe::egui::accesskit::Action;
use eframe::egui::{Key, Rect, Role, Shape, vec2};
use egui_kittest::Node;
use egui_kittest::kittest::NodeT;
use parlour::battle::{Mission, Policy, Preset, Setup};
use parlour::peg::puzzles::library;
use parlour::peg::{Lattice, Position};
use parlour::session::{
    BattleAction, Board, Document, Problem, ProblemAction, SessionAction, Setting, Tab, Until, WayIn,
};
use parlour::ui::Options;
use parlour::words::Language;

use super::player::Player;
use super::screens::SCREENS;
use crate::sessions::{restarted, table_of};

/// A screen, and how to get there. The way is in English, and is followed in a window of any language.
struct Scene {
    tab: Tab,
    actions: Vec<SessionAction>,
    way: Vec<&'static str>,
}

fn scenes() -> Vec<Scene> {
    let scene = |tab, actions: &[SessionAction], way: &[&'static str]| Scene {
        tab,
        actions: actions.to_vec(),
        way: way.to_vec(),
    };
    let battle = SessionAction::Battle;
    let mission = |index: usize| battle(BattleAction::start(Setup::Mission(&Mission::all()[index])));
    let puzzle = |puzzle: &library::Puzzle| SessionAction::play_puzzle(Board::of_library(puzzle));
    let analysis = || SessionAction::Set(Setting::Analysis(true));
    let row = |cells| table_of([Position::from_rows(Lattice::Square, &[cells]).unwrap()]);
    let to_the_end = || battle(BattleAction::PlayUntil(Policy::Advisor, Until::End));

    let mut all: Vec<Scene> = SCREENS.iter().map(|screen| scene(screen.tab, &(screen.actions)(), screen.way)).collect();
    all.extend(
        [Tab::Coop, Tab::Battle, Tab::Pegs]
            .into_iter()
            .flat_map(|tab| [scene(tab, &[], &[]), scene(tab, &[], &["Help", "Keys"])]),
    );
    all.extend(
        ["File", "Edit", "Game", "View", "Computer", "New game", "Compare two boards"]
            .map(|door| scene(Tab::Pegs, &[], &[door])),
    );
    all.extend([
        scene(Tab::Home, &[], &["Help", "About"]),
        scene(Tab::Home, &[], &["Play today's puzzle"]),
        scene(Tab::Pegs, &[], &["Puzzles", "Library"]),
        scene(Tab::Pegs, &[], &["Puzzles", "Course"]),
        scene(Tab::Pegs, &[], &["Editor"]),
        scene(Tab::Pegs, &[], &["File", "Save…"]),
        scene(Tab::Pegs, &[analysis()], &["Board 5 A3", "Board 5 A1", "Coach", "Hint"]),
        scene(Tab::Pegs, &[row("PP.")], &["Board 1 A1", "Board 1 C1"]),
        scene(Tab::Pegs, &[row(".PP.P"), analysis()], &["Board 1 C1", "Board 1 A1"]),
        scene(Tab::Pegs, &[puzzle(library::by_name("Cross").unwrap())], &["Hint"]),
        scene(Tab::Battle, &[], &["Game", "Rename the heroes…"]),
        scene(Tab::Battle, &[], &["New battle", "Watch the demonstration"]),
        scene(Tab::Battle, &[analysis()], &["Hint"]),
        scene(Tab::Battle, &[mission(14)], &["Hint"]),
        scene(Tab::Battle, &[mission(0), to_the_end()], &[]),
        scene(Tab::Coop, &[SessionAction::ListRaid("bdf".parse().unwrap())], &[]),
        scene(Tab::Coop, &[], &["Play a thief", "Show chances"]),
    ]);
    all.extend(library::on_shelf(library::Shelf::Course).map(|lesson| scene(Tab::Pegs, &[puzzle(lesson)], &[])));
    all.extend((0..Mission::all().len()).map(|index| scene(Tab::Battle, &[mission(index)], &[])));
    all
}

fn controls(player: &Player) -> Vec<Node<'_>> {
    let is_control = |node: &Node| {
        node.accesskit_node().data().supports_action(Action::Click) && node.accesskit_node().role() != Role::Label
    };
    player.window.root().children_recursive().filter(is_control).collect()
}

fn player_in(language: Language) -> Player {
    let options =
        Options { system_language: language, today: Some(jiff::civil::date(2027, 9, 29)), ..Options::default() };
    Player::with(options, vec2(900.0, 600.0))
}

/// Waits for the answers that are on their way.
fn settle(player: &mut Player) {
    for _ in 0..2 {
        player.frames();
        player.until(|player| player.window.state().is_idle());
    }
    // A row that is too wide shrinks by one step in each frame.
    player.frames();
    player.frames();
}

impl Scene {
    fn begin(&self, language: Language) -> Player {
        let mut player = player_in(language);
        player.act(SessionAction::Set(Setting::ReducedMotion(true)));
        player.act(SessionAction::Battle(BattleAction::start_with(Preset::default().encounter().into(), 1)));
        let problem = Problem::new("1", Position::from_rows(Lattice::Square, &["PP.P."]).unwrap());
        player.act(SessionAction::Problem(ProblemAction::Keep(problem.into())));
        player.act(SessionAction::GoTo(WayIn::Tab(self.tab)));
        for action in &self.actions {
            player.act(action.clone());
        }
        player
    }

    /// The place among the controls of each one on the way.
    fn clicks(&self) -> Vec<usize> {
        let mut guide = self.begin(Language::ENGLISH);
        let mut place_of = |name: &&str| {
            guide.until(|guide| guide.words().iter().any(|words| words.starts_with(name)));
            settle(&mut guide);
            let id = guide.find(name).accesskit_node().locate().0;
            let place = controls(&guide).iter().position(|node| node.accesskit_node().locate().0 == id).expect(name);
            controls(&guide)[place].click_accesskit();
            place
        };
        self.way.iter().map(&mut place_of).collect()
    }

    fn shown_in(&self, language: Language, clicks: &[usize]) -> Player {
        let mut player = self.begin(language);
        for &place in clicks {
            settle(&mut player);
            controls(&player)[place].click_accesskit();
        }
        settle(&mut player);
        player
    }
}

/// A text as it is painted.
struct Painted {
    text: String,
    rect: Rect,
    clip: Rect,
    is_elided: bool,
}

/// Adds the texts of a shape, and drops those that a dialog, a menu or a card covers.
fn add_texts(shape: &Shape, clip: Rect, texts: &mut Vec<Painted>) {
    match shape {
        Shape::Vec(shapes) => shapes.iter().for_each(|shape| add_texts(shape, clip, texts)),
        Shape::Rect(cover) if cover.fill.a() >= 100 && cover.rect.width() > 100.0 && cover.rect.height() > 60.0 => {
            texts.retain(|text| !text.rect.intersects(cover.rect.intersect(clip)));
        }
        Shape::Text(text) if text.angle == 0.0 => {
            let rect = text.galley.mesh_bounds.translate(text.pos.to_vec2());
            if rect.is_positive() {
                texts.push(Painted { text: text.galley.text().to_owned(), rect, clip, is_elided: text.galley.elided });
            }
        }
        _ => {}
    }
}

fn painted(player: &Player) -> Vec<Painted> {
    let mut texts = Vec::new();
    for clipped in &player.window.output().shapes {
        add_texts(
            &clipped.shape,
            clipped.clip_rect.intersect(Rect::from_min_size([0.0; 2].into(), vec2(900.0, 600.0))),
            &mut texts,
        );
    }
    texts
}

/// Each text that is cut, or that overlaps another. One that runs out of a list with a scroll bar is not cut.
fn layout_faults(player: &Player) -> Vec<String> {
    const SLACK: f32 = 1.5;
    let root = player.window.root();
    let bars: Vec<Rect> = root
        .children_recursive()
        .filter(|node| node.accesskit_node().role() == Role::ScrollBar)
        .map(|node| node.rect())
        .collect();
    let texts = painted(player);
    let mut faults = Vec::new();
    for (index, Painted { text, rect, clip, is_elided }) in texts.iter().enumerate() {
        let is_beside = |bar: &Rect| {
            bar.left() > clip.left()
                && bar.y_range().expand(8.0).contains(clip.top())
                && bar.y_range().expand(8.0).contains(clip.bottom())
        };
        let scrolls = bars.iter().any(is_beside) || !clip.is_positive();
        let inner = rect.shrink(SLACK);
        if *is_elided {
            faults.push(format!("ends in dots: {text}"));
        } else if inner.left() < clip.left() || inner.right() > clip.right() {
            faults.push(format!("too wide: {text}"));
        } else if !scrolls && (inner.top() < clip.top() || inner.bottom() > clip.bottom()) {
            faults.push(format!("too high: {text}"));
        }
        let seen = inner.intersect(*clip);
        let overlaps = |other: &&Painted| {
            other.text != *text && seen.intersect(other.rect.shrink(SLACK)).intersect(other.clip).is_positive()
        };
        faults.extend(texts[..index].iter().filter(overlaps).map(|other| format!("overlaps: {text} / {}", other.text)));
    }
    faults
}

/// The words that have a vowel with no accent, which the made-up language never has.
fn english_left(player: &Player) -> Vec<String> {
    const KEYS: [&str; 11] =
        ["Shift", "Home", "End", "PageUp", "PageDown", "Comma", "Period", "Plus", "Minus", "Equals", "Num"];
    // What stands in a field is the player's own text, and the kinds of Borg are typed in English.
    let root = player.window.root();
    let fields = root.children_recursive().filter(|node| node.accesskit_node().role() == Role::TextInput);
    let typed: Vec<String> = fields.filter_map(|field| field.value()).collect();
    let is_kept = |word: &str| {
        KEYS.contains(&word)
            || ["Test", "adapter", "shield", "bomb"].contains(&word)
            || word.chars().all(|c| ('a'..='g').contains(&c))
    };
    let texts = player.words().into_iter().chain(painted(player).into_iter().map(|painted| painted.text));
    let is_english =
        |word: &str| word.len() > 2 && word.is_ascii() && word.contains(['a', 'e', 'i', 'o', 'u']) && !is_kept(word);
    let folder = player.documents.path().display().to_string();
    texts
        .filter(|text| !typed.contains(text))
        .map(|text| text.replace(&folder, ""))
        .filter(|text| text.split(|c: char| !c.is_alphabetic()).any(is_english))
        .map(|text| format!("English: {text}"))
        .collect()
}

/// Goes through one in four of the scenes, so that four tests share them.
fn check_scenes(first: usize) {
    let mut faults = BTreeSet::new();
    for (number, scene) in scenes().into_iter().enumerate().skip(first).step_by(4) {
        let clicks = scene.clicks();
        for language in Language::all().chain([Language::MADE_UP]) {
            let player = scene.shown_in(language, &clicks);
            let found = if language == Language::MADE_UP { english_left(&player) } else { layout_faults(&player) };
            faults.extend(
                found.into_iter().map(|fault| {
                    format!("{} {fault} (scene {number}, {:?} {:?})", language.code(), scene.tab, scene.way)
                }),
            );
        }
    }
    assert!(faults.is_empty(), "\n{}", faults.into_iter().collect::<Vec<_>>().join("\n"));
}

#[test]
fn no_label_is_cut_or_left_in_english_in_the_first_scenes() {
    check_scenes(0);
}

#[test]
fn no_label_is_cut_or_left_in_english_in_the_second_scenes() {
    check_scenes(1);
}

#[test]
fn no_label_is_cut_or_left_in_english_in_the_third_scenes() {
    check_scenes(2);
}

#[test]
fn no_label_is_cut_or_left_in_english_in_the_fourth_scenes() {
    check_scenes(3);
}

#[test]
fn the_window_follows_the_system_until_a_language_is_chosen() {
    let mut player = player_in(Language::of_locale("de_AT.UTF-8").unwrap());
    assert!(player.says("Datei"));
    player.clicks(&["Ansicht", "Sprache", "Русский"]);
    assert!(player.says("Файл") && !player.says("Datei"));
    assert_eq!(restarted(player.session()).settings().chosen_language(), Language::of_locale("ru"));
}

#[test]
fn suggested_names_are_in_the_players_language() {
    let mut player = player_in(Language::of_locale("de").unwrap());
    let is_typed = |player: &Player, name: &str| {
        player.window.root().children_recursive().any(|node| node.value().as_deref() == Some(name))
    };
    player.act(SessionAction::GoTo(WayIn::Tab(Tab::Battle)));
    player.clicks(&["Neuer Kampf", "Offene Würfel"]);
    assert!(is_typed(&player, "Meine Mission"));
    player.click("Kampf beginnen");
    player.act(SessionAction::GoTo(WayIn::Tab(Tab::Pegs)));
    player.act(SessionAction::play_puzzle(Board::of_library(library::by_name("Cross").unwrap())));
    player.clicks(&["Spiel", "In Sammlung"]);
    assert!(is_typed(&player, "Kreuz") && !is_typed(&player, "Cross"));
}

#[test]
fn what_is_stored_is_the_same_in_every_language() {
    let stored = |language: Language| {
        let mut player = player_in(language);
        let mut saves = Vec::new();
        let mut save =
            |document: Document| language.during(|| parlour::save::format::write(&mut saves, &document).unwrap());
        let today = player.session().today();
        for board in
            language.during(|| [Board::of_library(&library::puzzles()[0]), player.session().daily_puzzle(today)])
        {
            player.act(SessionAction::play_puzzle(board));
            let untimed = Board { time: Duration::ZERO, ..Board::clone(player.session().puzzle().unwrap()) };
            save(Document::Peg(untimed.into()));
        }
        for setup in [Setup::Mission(&Mission::all()[0]), Preset::default().encounter().into()] {
            player.act(SessionAction::Battle(BattleAction::start_with(setup, setup.own_seed().unwrap_or(1))));
            player.act(SessionAction::Battle(BattleAction::PlayUntil(Policy::Script, Until::End)));
            save(Document::Battle(player.session().battle().share()));
        }
        player.act(SessionAction::GoTo(WayIn::Tab(Tab::Pegs)));
        player.paste("D1-D3");
        player.ctrl(Key::D);
        save(player.session().table().document());
        (String::from_utf8(saves).unwrap(), serde_json::to_string(&player.session().records().earned()).unwrap())
    };
    let english = stored(Language::ENGLISH);
    for language in Language::all().skip(1).chain([Language::MADE_UP]) {
        assert_eq!(stored(language), english, "{}", language.code());
    }
}
