//! X11, where miniquad names a key by what it writes in the first layout, and drops its keycode.
//!
//! Any number of clients may listen to one window's keys. So a second connection hears the same presses as miniquad,
//! with their keycodes. miniquad's events still say when a key acts, and the second copy only says where it is.

mod keymap;
mod listener;
mod strokes;

use super::{Layout, Limit};
use listener::{Listener, Search};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::cell::RefCell;

enum State {
    NoWindow,
    Opening(Box<Search>),
    Listening(Box<Listener>),
    /// The server lacks XKB, or the window was not found.
    Deaf,
}

/// Each of these reads miniquad's events for itself.
#[derive(Clone, Copy)]
enum Reader {
    Game,
    TextField,
}

thread_local! {
    static STATE: RefCell<State> = const { RefCell::new(State::NoWindow) };
}

/// Call just before a window of this class opens.
pub fn before_window(class: &'static str) {
    STATE.set(Search::begin(class).map_or(State::Deaf, |search| State::Opening(Box::new(search))));
}

/// Call once it is open.
pub fn after_window() {
    if let State::Opening(search) = STATE.replace(State::Deaf)
        && let Some(listener) = search.finish()
    {
        STATE.set(State::Listening(Box::new(listener)));
    }
}

/// Call just before miniquad reads its events.
pub fn end_frame() {
    listening(Listener::end_frame);
}

/// The place of a key that miniquad reports, or the key itself if it has none. Call for every press, in order.
pub fn pressed(key: KeyCode, _modifiers: KeyMods) -> KeyCode {
    place(Reader::Game, key, true)
}

/// The same for every release.
pub fn released(key: KeyCode) -> KeyCode {
    place(Reader::Game, key, false)
}

/// Call for every character that miniquad reports.
pub fn typed(_character: char) {}

/// What a key means in a shortcut such as Ctrl+V: its Latin letter, or its place in a layout that has none. A text
/// field calls it for every press, in order.
pub fn shortcut(key: KeyCode) -> KeyCode {
    let place = place(Reader::TextField, key, true);
    let has_own_key = || listening(|listener| listener.first_layout().place_of(place)).flatten().is_some();
    if key == KeyCode::Unknown && !has_own_key() { place } else { key }
}

/// The layout by which miniquad names keys, where that is not by their places.
pub fn first_layout() -> Option<Layout> {
    listening(|listener| listener.first_layout().clone())
}

pub fn limit() -> Option<Limit> {
    STATE.with_borrow(|state| matches!(state, State::Deaf).then_some(Limit::NoPlaces))
}

pub(super) fn written_at(place: KeyCode) -> Option<char> {
    listening(|listener| listener.layout_in_use().at(place))?
}

fn place(reader: Reader, key: KeyCode, is_down: bool) -> KeyCode {
    listening(|listener| listener.place(reader, key, is_down)).flatten().unwrap_or(key)
}

fn listening<T>(ask: impl FnOnce(&mut Listener) -> T) -> Option<T> {
    STATE.with_borrow_mut(|state| match state {
        State::Listening(listener) => Some(ask(listener)),
        _ => None,
    })
}
