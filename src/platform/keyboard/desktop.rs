//! Windows and macOS, where miniquad gives places. What is printed on them is learnt from what they write.

use super::Limit;
use super::layout::{Layout, PLACES, index};
use macroquad::miniquad::{KeyCode, KeyMods};
use std::cell::RefCell;

thread_local! {
    static LEARNER: RefCell<Learner> = const { RefCell::new(Learner::new()) };
}

pub fn before_window(_class: &'static str) {}

pub fn after_window() {}

pub fn end_frame() {}

pub fn pressed(key: KeyCode, modifiers: KeyMods) -> KeyCode {
    LEARNER.with_borrow_mut(|learner| learner.press(key, modifiers));
    key
}

pub fn released(key: KeyCode) -> KeyCode {
    key
}

pub fn typed(character: char) {
    LEARNER.with_borrow_mut(|learner| learner.hear(character));
}

pub fn shortcut(key: KeyCode) -> KeyCode {
    key
}

pub fn first_layout() -> Option<Layout> {
    None
}

pub fn limit() -> Option<Limit> {
    Some(Limit::NoLabels)
}

pub(super) fn written_at(place: KeyCode) -> Option<char> {
    LEARNER.with_borrow(|learner| learner.written.get(index(place)?).copied()?)
}

struct Learner {
    written: [Option<char>; PLACES.len()],
    /// The place whose character comes next.
    awaited: Option<usize>,
    /// A key has written nothing, as an accent does, so the next character is not one key's alone.
    is_composing: bool,
}

impl Learner {
    const fn new() -> Self {
        Self { written: [None; PLACES.len()], awaited: None, is_composing: false }
    }

    fn press(&mut self, key: KeyCode, KeyMods { shift, ctrl, alt, logo }: KeyMods) {
        let place = index(key);
        self.awaited = place.filter(|_| !(shift || ctrl || alt || logo || self.is_composing));
        self.is_composing |= place.is_some();
    }

    fn hear(&mut self, character: char) {
        self.is_composing = false;
        // A capital comes from Caps Lock.
        let Some(place) = self.awaited.take().filter(|_| !character.is_uppercase()) else { return };
        if self.written[place].is_some_and(|known| known != character) {
            // The layout has changed.
            self.written.fill(None);
        }
        self.written[place] = Some(character);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use KeyCode::*;

    fn strike(key: KeyCode, shift: bool, character: Option<char>) {
        pressed(key, KeyMods { shift, ..KeyMods::default() });
        character.into_iter().for_each(typed);
    }

    #[test]
    fn a_key_is_learnt_only_from_what_it_writes_alone() {
        strike(Z, false, Some('y'));
        strike(Comma, true, Some(';'));
        strike(Equal, false, None);
        strike(E, false, Some('é'));
        strike(Semicolon, false, Some('ö'));
        assert_eq!([Z, Comma, Equal, E, Semicolon].map(written_at), [Some('y'), None, None, None, Some('ö')]);
    }

    #[test]
    fn a_new_layout_replaces_the_old() {
        strike(Z, false, Some('я'));
        strike(X, false, Some('ч'));
        strike(Z, false, Some('z'));
        assert_eq!([Z, X].map(written_at), [Some('z'), None]);
    }
}
