//! Who is playing.

use super::Context;
use cairnfall_identity::{PublicKey, name};
use cairnfall_records::{Person, Player};

impl Context {
    pub fn person(&self) -> &Person {
        &self.person
    }

    /// Whoever is playing, as their games name them.
    pub fn player(&self) -> Player {
        self.person.player()
    }

    pub fn play_as(&mut self, mut person: Person) {
        let stored = self.library.play_as(&mut person);
        self.or_toast(stored);
        self.settings.name = name::clean(person.name(), name::MAX_CHARACTERS);
        let before = std::mem::replace(&mut self.person, person);
        if before.key() != self.person.key() {
            self.inherit_rules(before.key());
        }
        self.save_settings();
    }

    pub fn rename(&mut self, name: &str) {
        let mut person = self.person.clone();
        person.rename(name);
        if person.name() != self.person.name() {
            self.play_as(person);
        }
    }

    /// An import can bring back the person for whom a new device had made a stand-in.
    pub fn follow_import(&mut self) {
        if !self.is_stored(self.person.key())
            && let Some(restored) = self.library.people().into_iter().next()
        {
            self.play_as(restored);
        }
    }

    pub(super) fn is_stored(&self, key: PublicKey) -> bool {
        self.library.people().iter().any(|person| person.key() == key)
    }
}
