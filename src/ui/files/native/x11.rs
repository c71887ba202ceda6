//! Gives zenity's dialog its parent. zenity has an option for that, but its file dialog ignores it.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{Atom, AtomEnum, ConnectionExt, MapState, PropMode, Window};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

/// Another process's window, which may not have appeared yet.
pub struct Orphan {
    server: RustConnection,
    root: Window,
    process: u32,
    parent: Window,
}

impl Orphan {
    pub fn new(process: u32, parent: Window) -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        Some(Self { server, root, process, parent })
    }

    /// Says whether the window has appeared, and now stays above its parent.
    pub fn attach(&self) -> bool {
        let Some(window) = self.find() else { return false };
        let parent = [self.parent];
        let change = self.server.change_property32(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_TRANSIENT_FOR,
            AtomEnum::WINDOW,
            &parent,
        );
        change.is_ok_and(|sent| sent.check().is_ok())
    }

    fn find(&self) -> Option<Window> {
        let atom = |name: &[u8]| Some(self.server.intern_atom(false, name).ok()?.reply().ok()?.atom);
        let (clients, process) = (atom(b"_NET_CLIENT_LIST")?, atom(b"_NET_WM_PID")?);
        // With no window manager there is no list, and each window is a child of the root.
        let children = || Some(self.server.query_tree(self.root).ok()?.reply().ok()?.children);
        let is_shown = |window| {
            Some(self.server.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE)
        };
        let mut windows = self.numbers(self.root, clients).or_else(children)?.into_iter();
        windows
            .find(|&window| self.numbers(window, process) == Some(vec![self.process]) && is_shown(window) == Some(true))
    }

    fn numbers(&self, window: Window, property: Atom) -> Option<Vec<u32>> {
        const MOST: u32 = 4096;
        let reply = self.server.get_property(false, window, property, AtomEnum::ANY, 0, MOST).ok()?.reply().ok()?;
        reply.value32().map(Iterator::collect)
    }
}
