//! Random clicks and keys. Nothing may panic, and the session must always be one that can be kept, and no game may be lost.

use std::path::{Path, PathBuf};

use eframe::egui::{Event, Key, Modifiers, Vec2, pos2, vec2};
use egui_kittest::kittest::NodeT;
use parlour::peg::Position;
use parlour::peg::puzzles::library;
use parlour::save;
use parlour::session::{
    Board, ClosedContent, Document, DraftAction, GameId, Open, Page, Problem, ProblemAction, RecordKey, Records,
    Revision, Session, SessionAction, Tab,
};
use parlour::ui::Options;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::player::Player;
use super::screens::SCREENS;

const TEXTS: [&str; 14] = [
    "abc",
    "7",
    "0",
    "40",
    "1-3",
    "d2-d4",
    "Zoë",
    " ",
    "3x1:PPH",
    "XXO\nXXX",
    "name: Row\nPP.P.\n\n{Go on.} A1-C1 {Then?} C1-E1",
    "PP.\nPPP\n\n..P\nPPP\n\n...\nPPP",
    "{\"format\":",
    "99999999999999999999999",
];
const BARE_KEYS: &str = "Tab Tab Enter Enter Space Escape Escape Left Right Up Down PageUp PageDown S P R H E X A 1 2 3 Backspace F1 Plus Minus";
const CTRL_KEYS: &str = "Z Z Y N R R T W W S S B O 1 2 2 3 3 3 4 0 Plus Minus A";

/// The single games that a document holds.
fn games_in(document: Document) -> Vec<Document> {
    match document {
        Document::Table(boards) => boards.into_iter().map(Document::Peg).collect(),
        single => vec![single],
    }
}

/// Whether `copy` has all that was played in `game`. The computer may have moved on before the game was closed.
fn preserves(copy: &Document, game: &Document) -> bool {
    match (copy, game) {
        (Document::Peg(copy), Document::Peg(game)) => {
            copy.game.start() == game.game.start() && copy.game.all_moves().starts_with(game.game.moves())
        }
        (Document::Battle(copy), Document::Battle(game)) => {
            copy.seed() == game.seed() && copy.all_turns().starts_with(game.turns())
        }
        (Document::Coop(copy), Document::Coop(game)) => copy.starts_with(game),
        _ => false,
    }
}

/// All files but the exported ones.
fn saves_in(folder: &Path) -> Vec<PathBuf> {
    let paths = std::fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "json").collect()
}

/// Keeps track of the games that have moves.
#[derive(Default)]
struct Ledger {
    open: Vec<(GameId, Document)>,
    /// Those that have left the window, and have not been opened since.
    owed: Vec<Document>,
    departures: usize,
    drawing: Option<Position>,
    records: Records,
}

fn is_half_done(board: &Board) -> bool {
    match board.lesson() {
        Some(lesson) => !lesson.task.is_finished(&board.game),
        // A training puzzle that has been judged is over, and what it leaves is in the records.
        None => board.outcome.is_none() && board.game.all_moves().len() > 1,
    }
}

/// Whether a game is the best that its puzzle offers to open.
fn is_a_best(game: &Document, session: &Session) -> bool {
    let Document::Peg(board) = game else { return false };
    let record = session.records().get(&RecordKey::of(board.game.start()));
    let best = record.on_offer().and_then(|(best, _)| best.game(board.game.start()));
    board.puzzle().is_some()
        && best.is_some_and(|best| preserves(&Document::Peg(Board::new("Best", best).into()), game))
}

/// Draws until the screen shows the session's tab and page. A file that is opened at the end of a frame is only
/// seen in the next.
fn catch_up(player: &mut Player) {
    let view = |session: &Session| (session.settings().tab, session.page(), session.puzzle().map(Open::id));
    loop {
        let before = view(player.session());
        player.frame();
        if view(player.session()) == before {
            return;
        }
    }
}

/// The state of each game that the window does not show. The peg tab's page is read from the screen.
fn out_of_sight(player: &Player) -> Vec<Revision> {
    let session = player.session();
    let words = player.words();
    let shows = |start: &str| words.iter().any(|words| words.starts_with(start));
    let mut hidden = Vec::new();
    if !shows("Card ") {
        hidden.extend(session.table().revisions());
    }
    if !shows("The puzzle") {
        hidden.extend(session.puzzle().map(Open::revision));
    }
    if !shows("The drawing") {
        hidden.extend(session.draft().map(Open::revision));
    }
    if session.settings().tab != Tab::Battle {
        hidden.push(session.battle().revision());
    }
    hidden
}

/// The games among `hidden` that have changed, and are out of sight still.
fn changed_out_of_sight(hidden: &[Revision], player: &Player) -> usize {
    let now = out_of_sight(player);
    now.iter().filter(|now| hidden.iter().any(|then| then.id == now.id && then != *now)).count()
}

impl Ledger {
    /// The games that are no longer open, in Recently closed or in a file.
    fn audit(&mut self, session: &Session, folder: &Path, documents: &Path) -> Vec<String> {
        let mut open = vec![(session.coop().id(), Document::Coop(session.coop().share()))];
        open.push((session.battle().id(), Document::Battle(session.battle().share())));
        open.extend(session.table().boards().iter().map(|board| (board.id(), Document::Peg(board.share()))));
        // A lesson or an exercise that is done leaves only its tick.
        let puzzle = session.puzzle().filter(|board| !board.is_exercise() || is_half_done(board));
        open.extend(puzzle.map(|board| (board.id(), Document::Peg(board.share()))));
        if let Some(exercise) = session.puzzle().filter(|_| puzzle.is_none()) {
            self.open.retain(|(id, _)| *id != exercise.id());
        }
        for (id, game) in std::mem::take(&mut self.open) {
            let has_moves = if let Document::Peg(board) = &game {
                !board.game.all_moves().is_empty()
            } else {
                !game.is_untouched()
            };
            if has_moves && open.iter().all(|(other, _)| *other != id) {
                self.departures += 1;
                self.owed.push(game);
            }
        }
        self.owed.retain(|game| !open.iter().any(|(_, copy)| preserves(copy, game)));
        self.open = open;

        let closed = session.closed().entries().iter().filter_map(|closed| match &closed.game {
            ClosedContent::Loaded(document) => Some(document.clone()),
            ClosedContent::Stored { .. } => None,
        });
        let files = saves_in(folder).into_iter().map(|path| save::open(&path, None).unwrap());
        let copies: Vec<Document> = closed.chain(files).flat_map(games_in).collect();
        let lost = self.owed.extract_if(.., |game| !copies.iter().any(|copy| preserves(copy, game)));
        let mut lost: Vec<String> =
            lost.filter(|game| !is_a_best(game, session)).map(|game| game.to_string()).collect();
        lost.extend(self.audit_draft(session));
        lost.extend(self.audit_records(session, documents));
        lost
    }

    /// The editor's last drawing must still be there, or within reach of Undo or Redo.
    fn audit_draft(&mut self, session: &Session) -> Option<String> {
        let old = std::mem::replace(&mut self.drawing, session.draft().map(|draft| draft.position().clone()))?;
        let is_in_reach = |action: DraftAction| {
            let mut session = session.clone();
            (0..4).any(|_| {
                let is_there = session.draft().is_some_and(|draft| *draft.position() == old);
                session.apply(SessionAction::Draft(action.clone())).unwrap();
                is_there
            })
        };
        (!is_in_reach(DraftAction::Undo) && !is_in_reach(DraftAction::Redo)).then(|| "the drawing".to_owned())
    }

    /// Records only ever grow, unless Start afresh has put them in a file among the documents. A problem may be renamed
    /// or deleted, but its position stays on the shelf or in Recently closed.
    fn audit_records(&mut self, session: &Session, documents: &Path) -> Option<String> {
        let mut old = std::mem::replace(&mut self.records, Records::clone(session.records()));
        let is_kept = |position: &Position| {
            session.records().problems.iter().any(|(_, problem)| problem.position == *position)
                || session.closed().entries().iter().any(|closed| {
                    matches!(&closed.game, ClosedContent::Loaded(Document::Set(set)) if set.problems.iter().any(|problem| problem.position == *position))
                })
        };
        if !std::mem::take(&mut old.problems).iter().all(|(_, problem)| is_kept(&problem.position)) {
            return Some("a problem".to_owned());
        }
        let mut missing = session.records().gains_from(&old);
        if !missing.is_empty() {
            // The files are merged first, since one day's entry may have its best parts from several of them.
            let mut restored = session.clone();
            for file in saves_in(documents) {
                let records = save::progress::read(&file).unwrap().records;
                restored.apply(SessionAction::ImportRecords(Box::new(records))).unwrap();
            }
            missing = restored.records().gains_from(&old);
        }
        (!missing.is_empty()).then(|| format!("the records {}", serde_json::json!(missing)))
    }
}

fn monkey(seed: u64, size: Vec2, actions: usize) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let today = Some(jiff::civil::date(2027, 3, 1));
    let mut player = Player::with(Options { today, ..Options::default() }, size);
    let key = |names: &str, random: &mut Xoshiro256PlusPlus| {
        Key::from_name(names.split(' ').collect::<Vec<_>>().choose(random).unwrap()).unwrap()
    };
    let (folder, mut ledger) = (tempfile::tempdir().unwrap(), Ledger::default());
    let mut unseen: Vec<&str> = SCREENS.iter().map(|screen| screen.sign).collect();
    let mut screens = SCREENS.iter().cycle();
    for action in 1..=actions {
        let was_asked = player.says("Replace puts") || player.says("Discard the oldest");
        let mut point = || pos2(random.random_range(0.0..size.x), random.random_range(0.0..size.y));
        let (here, there) = (point(), point());
        let mut hidden = out_of_sight(&player);
        let kind = random.random_range(0..28);
        match kind {
            25 | 26 => {
                player.press(Key::Escape);
                screens.next().unwrap().visit(&mut player);
                unseen.retain(|sign| !player.says(sign));
                // The way to a screen leads past other games.
                hidden.clear();
            }
            27 => {
                if let Ok(problem) = Problem::of(player.session().table().focused()) {
                    player.act(SessionAction::Problem(ProblemAction::Keep(problem.into())));
                }
            }
            // Blind clicks seldom find the pages beside the table.
            23 => player
                .act(SessionAction::ShowPage(*[Page::Table, Page::Puzzles, Page::Editor].choose(&mut random).unwrap())),
            24 => {
                let puzzle = library::puzzles().choose(&mut random).unwrap();
                player.act(SessionAction::play_puzzle(Board::of_library(puzzle)));
            }
            0..=7 => {
                // Holes outnumber all other controls, so they are left to the blind clicks.
                let is_control = |node: &egui_kittest::Node| {
                    node.accesskit_node().data().supports_action(eframe::egui::accesskit::Action::Focus)
                };
                let controls: Vec<_> = player
                    .window
                    .root()
                    .children_recursive()
                    .filter(is_control)
                    .map(|node| node.rect().center())
                    .collect();
                player.click_at(controls.choose(&mut random).copied().unwrap_or(here));
            }
            8..=10 => player.click_at(here),
            11 => player.drag(here, there),
            12..=15 => player.press_with(
                *[Modifiers::NONE, Modifiers::NONE, Modifiers::SHIFT].choose(&mut random).unwrap(),
                key(BARE_KEYS, &mut random),
            ),
            16 | 17 => player.ctrl(key(CTRL_KEYS, &mut random)),
            // Blind clicks seldom make a move, and only games with moves can be lost.
            20..=22 => {
                let jump = player.session().board_in_view().and_then(|board| board.game.legal_moves().last());
                match jump.filter(|_| player.session().settings().tab == Tab::Pegs) {
                    Some(jump) => player.paste(&jump.to_string()),
                    None => player.press(Key::S),
                }
                player.press_with(
                    *[Modifiers::COMMAND, Modifiers::COMMAND | Modifiers::SHIFT].choose(&mut random).unwrap(),
                    key("S B O R W T", &mut random),
                );
            }
            18 => player.write(TEXTS.choose(&mut random).unwrap()),
            _ => player.send([Event::Paste(TEXTS.choose(&mut random).unwrap().to_string()), Event::Zoom(1.3)]),
        }
        // The monkey must not get hold of a file outside its own folder.
        while player.says("File name") {
            match ["a.json", "b.json", "c.json"].get(random.random_range(0..4)) {
                Some(name) => {
                    player.find("File name").focus();
                    player.frames();
                    player.ctrl(Key::A);
                    let path = folder.path().join(name).to_str().unwrap().to_owned();
                    player.write(&path);
                    player.press(Key::Enter);
                    // The chooser stays up until a job has found that the name is not a folder's.
                    player.until(|player| !player.words().contains(&path));
                }
                None => player.press(Key::Escape),
            }
        }
        player.until(|player| player.window.state().files_are_idle());
        catch_up(&mut player);
        let lost = ledger.audit(player.session(), folder.path(), player.documents.path());
        assert!(was_asked || lost.is_empty(), "seed {seed}, action {action} lost {lost:?}");
        assert_eq!(
            changed_out_of_sight(&hidden, &player),
            0,
            "seed {seed}, action {action} of kind {kind} changed a hidden game: {:?}",
            player.words()
        );
        assert!(!player.says("A background job"), "seed {seed}, action {action}: {:?}", player.words());
        if action % 100 == 0 {
            let read = crate::sessions::restarted(player.session());
            assert_eq!(
                (read.table().document(), read.battle().share()),
                (player.session().table().document(), player.session().battle().share())
            );
        }
    }
    assert_eq!(unseen, [""; 0], "seed {seed} never came to these screens");
    assert!(ledger.departures > 20, "only {} games with moves were closed", ledger.departures);
    assert_eq!(saves_in(folder.path()).len(), 3);
}

#[test]
fn in_a_small_window() {
    monkey(1, vec2(900.0, 600.0), 2000);
}

#[test]
fn in_a_large_window() {
    monkey(2, vec2(2560.0, 1440.0), 2000);
}

#[test]
#[ignore = "takes about ten minutes; run it before a release"]
fn for_a_long_time() {
    for seed in 3..6 {
        monkey(seed, vec2(1280.0, 800.0), 8000);
    }
}
