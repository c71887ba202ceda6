//! Someone at the window, who finds widgets by their accessible names.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use eframe::egui::accesskit::NodeId;
use eframe::egui::{self, Event, Key, Modifiers, OutputCommand, Pos2, Role, Vec2, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, Node};
use parlour::platform::threads::Hold;
use parlour::session::{Board, Session, SessionAction, Setting, Tab};
use parlour::ui::{App, Options};

pub struct Player {
    pub window: Harness<'static, App>,
    pub documents: tempfile::TempDir,
    pub clipboard: String,
    pub asked_to_quit: bool,
    heard: Vec<String>,
    /// That of the last announcement.
    heard_from: Option<NodeId>,
}

#[derive(Debug)]
struct Dropped(PathBuf);

impl egui::DroppedFile for Dropped {
    fn path(&self) -> &Path {
        &self.0
    }

    fn bytes(&self) -> Result<Vec<u8>, String> {
        Err("only the path is used".into())
    }
}

/// A key going down and coming up again.
pub fn key_press(modifiers: Modifiers, key: Key) -> Vec<Event> {
    [true, false].map(|pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers }).into()
}

impl Player {
    pub fn at(tab: Tab) -> Self {
        let mut player = Self::with(Options::default(), vec2(1280.0, 800.0));
        player.act(SessionAction::Set(Setting::Tab(tab)));
        player
    }

    pub fn with(options: Options, size: Vec2) -> Self {
        let documents = tempfile::tempdir().unwrap();
        let options = Options { documents: documents.path().into(), ..options };
        let window = Harness::builder().with_size(size).with_step_dt(0.1).with_theme(egui::Theme::Dark);
        let window = window.build_eframe(|creation| parlour::launch::resumed_app(&creation.egui_ctx, options));
        Self { window, documents, clipboard: String::new(), asked_to_quit: false, heard: Vec::new(), heard_from: None }
    }

    /// At a tab with the Analysis switch on.
    pub fn analysing(tab: Tab) -> Self {
        let mut player = Self::at(tab);
        player.act(SessionAction::Set(Setting::Analysis(true)));
        player
    }

    /// Sets a scene that would take long to click together.
    pub fn act(&mut self, action: SessionAction) {
        self.window.state_mut().act(action);
        self.frames();
    }

    /// Keeps the background jobs from getting on, for as long as the result lives.
    pub fn hold_jobs(&self) -> Hold {
        self.window.state().workers().hold()
    }

    pub fn session(&self) -> &Session {
        self.window.state().session()
    }

    pub fn board(&self, number: usize) -> &Board {
        &self.session().table().boards()[number - 1]
    }

    pub fn frame(&mut self) {
        self.window.step();
        if let Some(node) = self.window.query_by_role(Role::Status) {
            let id = Some(node.accesskit_node().locate().0);
            if id != self.heard_from {
                self.heard.extend(node.accesskit_node().label());
                self.heard_from = id;
            }
        }
        let output = self.window.output();
        for command in &output.platform_output.commands {
            if let OutputCommand::CopyText(text) = command {
                self.clipboard = text.clone();
            }
        }
        self.asked_to_quit |=
            output.viewport_output.values().any(|viewport| viewport.commands.contains(&egui::ViewportCommand::Close));
    }

    /// Enough for a command to be applied and shown.
    pub fn frames(&mut self) {
        for _ in 0..3 {
            self.frame();
        }
    }

    /// All of the events in one frame, as a quick hand would give them.
    pub fn send(&mut self, events: impl IntoIterator<Item = Event>) {
        self.window.input_mut().events.extend(events);
        self.frames();
    }

    /// The limit is only there to end a test that has failed.
    #[track_caller]
    pub fn until(&mut self, done: impl Fn(&Self) -> bool) {
        let limit = Instant::now() + Duration::from_secs(90);
        while !done(self) {
            assert!(Instant::now() < limit, "gave up waiting. The window says:\n{}", self.words().join(" | "));
            std::thread::sleep(Duration::from_millis(3));
            self.frame();
        }
    }

    pub fn words(&self) -> Vec<String> {
        self.window
            .root()
            .children_recursive()
            .filter(|node| node.accesskit_node().role() != Role::Status)
            .filter_map(|node| node.accesskit_node().label().or(node.value()))
            .collect()
    }

    pub fn has_heard(&self, text: &str) -> bool {
        self.heard.iter().any(|words| words.contains(text))
    }

    /// What a screen reader has spoken since the last call.
    pub fn listen(&mut self) -> String {
        self.frames();
        std::mem::take(&mut self.heard).join(" ")
    }

    pub fn says(&self, text: &str) -> bool {
        self.words().iter().any(|words| words.contains(text))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) {
        self.until(|player| player.says(text));
    }

    /// The topmost widget whose name is `name`, or else starts with it.
    #[track_caller]
    pub fn find<'a>(&'a self, name: &'a str) -> Node<'a> {
        self.look_for(name).unwrap_or_else(|| panic!("no {name:?} among:\n{}", self.words().join(" | ")))
    }

    fn look_for<'a>(&'a self, name: &'a str) -> Option<Node<'a>> {
        let is_no_speech = |node: &Node| node.accesskit_node().role() != Role::Status;
        let starts =
            |node: &Node| node.accesskit_node().label().or(node.value()).is_some_and(|label| label.starts_with(name));
        let exact = self.window.query_all_by_label(name).rfind(is_no_speech);
        exact.or_else(|| self.window.root().children_recursive().filter(is_no_speech).filter(starts).last())
    }

    pub fn button(&mut self, pos: Pos2, pressed: bool) {
        self.window.input_mut().events.extend([
            Event::PointerMoved(pos),
            Event::PointerButton { pos, button: egui::PointerButton::Primary, pressed, modifiers: Modifiers::NONE },
        ]);
        self.frame();
    }

    pub fn click_at(&mut self, pos: Pos2) {
        self.button(pos, true);
        self.button(pos, false);
        self.frames();
    }

    /// Like a person, it waits for a widget that a background job has yet to bring.
    #[track_caller]
    pub fn click(&mut self, name: &str) {
        if self.look_for(name).is_none() {
            self.until(|player| player.look_for(name).is_some());
            self.frames();
        }
        self.click_at(self.find(name).rect().center());
    }

    #[track_caller]
    pub fn clicks(&mut self, names: &[&str]) {
        for name in names {
            self.click(name);
        }
    }

    pub fn drag(&mut self, from: Pos2, to: Pos2) {
        self.button(from, true);
        self.send([Event::PointerMoved(from.lerp(to, 0.5))]);
        self.send([Event::PointerMoved(to)]);
        self.button(to, false);
        self.frames();
    }

    pub fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(key_press(modifiers, key));
    }

    pub fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    pub fn ctrl(&mut self, key: Key) {
        self.press_with(Modifiers::COMMAND, key);
    }

    pub fn write(&mut self, text: &str) {
        self.send([Event::Text(text.into())]);
    }

    #[track_caller]
    pub fn fill(&mut self, field: &str, text: &str) {
        self.click(field);
        self.ctrl(Key::A);
        self.press(Key::Backspace);
        self.write(text);
    }

    pub fn paste(&mut self, text: &str) {
        self.send([Event::Paste(text.into())]);
    }

    pub fn drop_file(&mut self, path: &Path, at: Option<Pos2>) {
        self.window.input_mut().dropped_files.push(Arc::new(Dropped(path.to_owned())));
        self.send(at.map(Event::PointerMoved));
    }

    /// Gives a board the focus, by a click on the edge of its card.
    pub fn choose_board(&mut self, board: usize) {
        self.click_at(self.find(&format!("Card {board}:")).rect().left_center() + vec2(3.0, 0.0));
    }

    /// Clicks each move's peg and then its hole.
    #[track_caller]
    pub fn jump(&mut self, board: usize, moves: &str) {
        for (from, to) in moves.split(' ').map(|jump| jump.split_once('-').unwrap()) {
            self.clicks(&[&format!("Board {board} {from} peg"), &format!("Board {board} {to} empty")]);
        }
    }
}
