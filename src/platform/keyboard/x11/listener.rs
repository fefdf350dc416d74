//! The second connection, which hears the keys of the game's window and changes of layout.

use super::Reader;
use super::keymap::Keymap;
use super::strokes::Strokes;
use crate::platform::keyboard::Layout;
use macroquad::input::KeyCode;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{
    ConnectionExt as _, EventType, ID, MapPart, PerClientFlag, SelectEventsAux, SelectEventsAuxStateNotify,
    StatePart,
};
use x11rb::protocol::xproto::{AtomEnum, ChangeWindowAttributesAux, ConnectionExt as _, EventMask, Window};
use x11rb::rust_connection::RustConnection;

/// How far below the root a window manager's frames may put a window.
const DEEPEST: usize = 5;

/// miniquad does not give its window's id, so the window is found as the new one of its class.
pub struct Search {
    server: RustConnection,
    root: Window,
    class: &'static str,
    older: Vec<Window>,
}

impl Search {
    pub fn begin(class: &'static str) -> Option<Self> {
        let (server, screen) = x11rb::connect(None).ok()?;
        let root = server.setup().roots.get(screen)?.root;
        let search = Self { server, root, class, older: Vec::new() };
        Some(Self { older: search.windows(), ..search })
    }

    /// Two games that open at once hear each other's keys. Those pair with no event of miniquad's, and lapse.
    pub fn finish(self) -> Option<Listener> {
        let mut windows = self.windows();
        // If none is new, ours has the id of one that has just closed.
        if windows.iter().any(|window| !self.older.contains(window)) {
            windows.retain(|window| !self.older.contains(window));
        }
        Listener::new(self.server, &windows)
    }

    /// Each level is asked about at once, since the server may be far away.
    fn windows(&self) -> Vec<Window> {
        let (server, mut level, mut found) = (&self.server, vec![self.root], Vec::new());
        for _ in 0..=DEEPEST {
            let ask = |window| {
                let class = server.get_property(false, window, AtomEnum::WM_CLASS, AtomEnum::STRING, 0, 64);
                Some((window, class.ok()?, server.query_tree(window).ok()?))
            };
            for (window, class, tree) in level.drain(..).filter_map(ask).collect::<Vec<_>>() {
                let class = class.reply().map(|class| class.value).unwrap_or_default();
                if class.split(|&byte| byte == 0).next() == Some(self.class.as_bytes()) {
                    found.push(window);
                }
                level.extend(tree.reply().into_iter().flat_map(|tree| tree.children));
            }
        }
        found
    }
}

pub struct Listener {
    server: RustConnection,
    keymap: Keymap,
    group: u8,
    /// For each `Reader`.
    strokes: [Strokes; 2],
}

impl Listener {
    fn new(server: RustConnection, windows: &[Window]) -> Option<Self> {
        if windows.is_empty() || !server.xkb_use_extension(1, 0).ok()?.reply().ok()?.supported {
            return None;
        }
        let keyboard = ID::USE_CORE_KBD.into();
        // As for miniquad, a held key repeats with no release between.
        let (repeat, none) = (PerClientFlag::DETECTABLE_AUTO_REPEAT, Default::default());
        server.xkb_per_client_flags(keyboard, repeat, repeat, none, none, none).ok()?.reply().ok()?;

        let (changes, symbols) = (EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY, MapPart::KEY_SYMS);
        let (affect_state, state_details) = (StatePart::GROUP_STATE, StatePart::GROUP_STATE);
        let groups =
            SelectEventsAux::new().state_notify(SelectEventsAuxStateNotify { affect_state, state_details });
        server.xkb_select_events(keyboard, Default::default(), changes, symbols, symbols, &groups).ok()?;

        let keys = ChangeWindowAttributesAux::new().event_mask(EventMask::KEY_PRESS | EventMask::KEY_RELEASE);
        for &window in windows {
            server.change_window_attributes(window, &keys).ok()?;
        }
        let (keymap, group) = (Keymap::read(&server)?, group_in_use(&server)?);
        Some(Self { server, keymap, group, strokes: Default::default() })
    }

    pub fn first_layout(&self) -> &Layout {
        &self.keymap.layouts[0]
    }

    pub fn layout_in_use(&self) -> &Layout {
        self.keymap.layouts.get(usize::from(self.group)).unwrap_or(self.first_layout())
    }

    pub fn end_frame(&mut self) {
        self.hear();
        self.strokes.iter_mut().for_each(Strokes::end_frame);
    }

    pub(super) fn place(&mut self, reader: Reader, key: KeyCode, is_down: bool) -> Option<KeyCode> {
        self.strokes[reader as usize].take(key, is_down).or_else(|| {
            // The server sent our copy with miniquad's, so it comes before the answer to any question.
            self.server.get_input_focus().ok()?.reply().ok()?;
            self.hear();
            self.strokes[reader as usize].take(key, is_down)
        })
    }

    fn hear(&mut self) {
        while let Ok(Some(event)) = self.server.poll_for_event() {
            match event {
                Event::KeyPress(key) => self.add(key.detail, true),
                Event::KeyRelease(key) => self.add(key.detail, false),
                Event::XkbStateNotify(state) => self.group = state.group.into(),
                Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => self.read_keymap(),
                _ => {}
            }
        }
    }

    fn add(&mut self, code: u8, is_down: bool) {
        let stroke = self.keymap.stroke(code, is_down);
        self.strokes.iter_mut().for_each(|strokes| strokes.add(stroke));
    }

    fn read_keymap(&mut self) {
        if let Some(current) = Keymap::read(&self.server).zip(group_in_use(&self.server)) {
            (self.keymap, self.group) = current;
        }
    }
}

fn group_in_use(server: &RustConnection) -> Option<u8> {
    Some(server.xkb_get_state(ID::USE_CORE_KBD.into()).ok()?.reply().ok()?.group.into())
}
