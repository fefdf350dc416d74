//! Text entry: a plain editor here, and on the web a real page element, for phone keyboards and paste.

use super::input_method;
use super::line_editor::{Edit, LineEditor};
use crate::platform::{TextKind, TextView};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::math::Rect;
use macroquad::miniquad::window::{clipboard_get, clipboard_set};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods};
use std::cell::{Cell, LazyCell, RefCell};

thread_local! {
    static TYPING: Cell<bool> = const { Cell::new(false) };
    static KEYSTROKES: RefCell<Keystrokes> = RefCell::default();
    static SUBSCRIBER: LazyCell<usize> = const { LazyCell::new(register_input_subscriber) };
}

/// Takes in the keys typed since the last turn, and tells whether a field has the keyboard.
pub(super) fn begin_turn() -> bool {
    let mut keystrokes = Keystrokes::default();
    SUBSCRIBER.with(|subscriber| repeat_all_miniquad_input(&mut keystrokes, **subscriber));
    input_method::offer_at(KEYSTROKES.with_borrow(|last_turn| last_turn.name_field));
    begin_turn_with(keystrokes)
}

fn begin_turn_with(keystrokes: Keystrokes) -> bool {
    TYPING.set(KEYSTROKES.replace(keystrokes).taken);
    TYPING.get()
}

/// The same for a test, with no window.
#[cfg(test)]
pub fn begin_turn_typing(text: &str) -> bool {
    begin_turn_with(Keystrokes {
        pending: text.chars().map(Keystroke::Letter).collect(),
        ..Keystrokes::default()
    })
}

/// Whether the paste keys were pressed in this frame with no field to take them.
pub(super) fn take_stray_paste() -> bool {
    let is_paste = |keystroke: &mut Keystroke| matches!(keystroke, Keystroke::Paste);
    !TYPING.get() && KEYSTROKES.with_borrow_mut(|typed| typed.pending.extract_if(.., is_paste).count() > 0)
}

/// One line of text that the player can edit.
pub struct TextField {
    kind: TextKind,
    editor: LineEditor,
    focused: bool,
}

impl TextField {
    /// An empty field for at most `limit` characters. `label` is what a screen reader calls it.
    pub fn new(kind: TextKind, _label: &str, limit: usize) -> Self {
        Self { kind, editor: LineEditor::new(limit), focused: false }
    }

    pub fn text(&self) -> &str {
        &self.editor.text
    }

    pub fn set_text(&mut self, text: &str) {
        self.editor.apply(Edit::SelectAll);
        self.editor.apply(Edit::Insert(text));
    }

    /// Shows the field for this frame in `area` (logical pixels) and, if it is `focused`, lets the player
    /// type. Returns true when the player has tapped the page's element, which the game cannot see:
    /// give the field the focus then.
    pub fn show(&mut self, area: Rect, focused: bool) -> bool {
        self.focused = focused;
        if focused {
            KEYSTROKES.with_borrow_mut(|keystrokes| {
                keystrokes.taken = true;
                keystrokes.name_field = (self.kind == TextKind::Name).then_some(area);
                keystrokes.pending.drain(..).for_each(|keystroke| self.press(keystroke));
            });
        }
        false
    }

    /// The text and caret for the game to draw, or `None` where the field draws its own.
    pub fn view(&self) -> Option<TextView<'_>> {
        let LineEditor { text, caret, selected, .. } = &self.editor;
        Some(TextView { text, caret: self.focused.then_some(*caret), selected: self.focused && *selected })
    }

    fn press(&mut self, keystroke: Keystroke) {
        match keystroke {
            Keystroke::Letter(letter) => self.editor.apply(Edit::Insert(letter.encode_utf8(&mut [0; 4]))),
            Keystroke::Edit(edit) => self.editor.apply(edit),
            Keystroke::Copy => clipboard_set(self.text()),
            Keystroke::Paste => self.editor.apply(Edit::Insert(clipboard_get().unwrap_or_default().trim())),
        }
    }
}

enum Keystroke {
    Letter(char),
    Edit(Edit<'static>),
    Copy,
    Paste,
}

/// One frame's typing, in order and with the system's key repeat.
#[derive(Default)]
struct Keystrokes {
    pending: Vec<Keystroke>,
    /// Whether a field had the focus in this frame.
    taken: bool,
    /// Where that field is, if it is for a name. Codes and addresses are typed without an input method.
    name_field: Option<Rect>,
}

/// Control, or a Mac's Command. Windows reports AltGr, which types letters, as Control with Alt.
fn is_shortcut(modifiers: KeyMods) -> bool {
    (modifiers.ctrl || modifiers.logo) && !modifiers.alt
}

impl EventHandler for Keystrokes {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn char_event(&mut self, letter: char, modifiers: KeyMods, _repeat: bool) {
        // A Mac sends its arrow and function keys as letters from this range.
        let is_function_key = ('\u{f700}'..='\u{f8ff}').contains(&letter);
        if !letter.is_control() && !is_function_key && !is_shortcut(modifiers) {
            self.pending.push(Keystroke::Letter(letter));
        }
    }

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, _repeat: bool) {
        self.pending.push(match crate::platform::keyboard::shortcut(key) {
            KeyCode::A if is_shortcut(modifiers) => Keystroke::Edit(Edit::SelectAll),
            KeyCode::C if is_shortcut(modifiers) => Keystroke::Copy,
            KeyCode::V if is_shortcut(modifiers) => Keystroke::Paste,
            KeyCode::Insert if modifiers.shift => Keystroke::Paste,
            KeyCode::Backspace => Keystroke::Edit(Edit::Backspace),
            KeyCode::Delete => Keystroke::Edit(Edit::Delete),
            KeyCode::Left => Keystroke::Edit(Edit::Left),
            KeyCode::Right => Keystroke::Edit(Edit::Right),
            KeyCode::Home => Keystroke::Edit(Edit::Home),
            KeyCode::End => Keystroke::Edit(Edit::End),
            _ => return,
        });
    }
}
