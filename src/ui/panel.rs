//! A tab, as the app sees it.

use eframe::egui::{Rect, Ui};

use super::commands::Command;
use super::context::PanelContext;
use crate::session::{Session, SessionEvent};

/// Keys that are not commands, each with its effect.
pub type Keys = Vec<(&'static str, &'static str)>;

/// A tab's entries in the menus. Their shortcuts work while it is open.
#[derive(Default)]
pub struct TabMenus {
    /// The command that starts a new game, at the top of the File menu.
    pub new: Option<Command>,
    /// The Edit menu's commands that move through the game, such as Undo and Redo.
    pub history: Vec<Command>,
    /// The Edit menu's copy commands. Ctrl+C gives the first.
    pub copy: Vec<Command>,
    /// The copy commands that few players need, which stand in a submenu.
    pub other_copies: Vec<Command>,
    /// The tab's entries in the File menu, in groups.
    pub file: Vec<Vec<Command>>,
    /// The entries of the Game menu, in groups.
    pub game: Vec<Vec<Command>>,
    /// The entries of the tab's own Computer menu, in groups.
    pub computer: Vec<Vec<Command>>,
    /// The commands that have a key, and no entry in a menu.
    pub keys_only: Vec<Command>,
}

impl TabMenus {
    /// All of the tab's commands, each listed once.
    pub fn all(&self) -> Vec<Command> {
        let mut all = Vec::new();
        let groups = self.game.iter().chain(&self.file).chain(&self.computer).flatten().chain(&self.keys_only);
        for &command in self.new.iter().chain(&self.history).chain(&self.copy).chain(&self.other_copies).chain(groups) {
            if !all.contains(&command) {
                all.push(command);
            }
        }
        all
    }
}

/// What the app needs from each game's tab.
pub trait GamePanel {
    /// A short instruction for the open page.
    fn how_to_play(&self, session: &Session) -> &'static str;

    /// The keys of the open page that are not commands.
    fn keys(&self, session: &Session) -> Keys;

    fn menus(&self, session: &Session) -> TabMenus;

    /// Asks for whatever the computer is due to play. What it asks for is done before the tab is drawn.
    fn update(&mut self, cx: &mut PanelContext);

    fn show(&mut self, ui: &mut Ui, rect: Rect, cx: &mut PanelContext);

    /// Updates the tab after each change to the session, whichever tab is open.
    fn follow(&mut self, event: SessionEvent, cx: &PanelContext);

    /// Offers pasted text to the tab, and returns whether the tab took it.
    fn paste(&mut self, _text: &str, _cx: &mut PanelContext) -> bool {
        false
    }
}
