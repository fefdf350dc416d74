//! Bindings that were made on X11 when keys went by what they write, and now go by their places.

use super::{Binding, Bindings, Set};
use crate::platform::keyboard::{Layout, us_character};
use crate::settings::Switch;
use crate::settings::field::Field;
use crate::settings::wanted::Wanted;
use macroquad::input::KeyCode;
use serde_json::Value;

/// One player's keys, and two players'.
const PAGES: [&[Set]; 2] = [&[Set::Keys], &[Set::LeftKeys, Set::RightKeys]];

impl Bindings {
    /// Keeps each key of a page that the player has changed on the same physical key. A page that they have not
    /// changed is left to the defaults, which are places. `layout` is None where keys always went by place.
    pub fn adopt_places(&mut self, layout: Option<&Layout>) {
        let Some(layout) = layout.filter(|_| !self.by_place) else { return };
        self.by_place = true;
        let chosen: Vec<Set> = self.changed_sets().collect();
        let moved = |bound: Binding| {
            let Switch::Key(key) = bound.switch else { return None };
            let writes = us_character(key).is_some() || key == KeyCode::World1;
            let place = if writes { layout.place_of(key)? } else { key };
            chosen.contains(&bound.set).then_some(Binding { switch: Switch::Key(place), ..bound })
        };
        let kept: Vec<Binding> = self.all.iter().copied().filter_map(moved).collect();
        // A default, or a letter that the layout lacks and so never worked, gives way to a key that did.
        let is_free = |bound: &Binding| !kept.iter().any(|kept| kept.clashes_with(*bound));
        self.all =
            self.all.iter().filter_map(|&bound| moved(bound).or(Some(bound).filter(is_free))).collect();
    }

    fn changed_sets(&self) -> impl Iterator<Item = Set> {
        let defaults = Self::default();
        let is_changed = move |&set: &Set| {
            set.purposes().any(|purpose| !self.switches(set, purpose).eq(defaults.switches(set, purpose)))
        };
        PAGES.into_iter().filter(move |page| page.iter().any(&is_changed)).flatten().copied()
    }

    /// The defaults mean the same either way, so a player who keeps them needs no mark in their file.
    fn is_marked(&self) -> bool {
        self.by_place && self.changed_sets().next().is_some()
    }
}

impl PartialEq for Bindings {
    fn eq(&self, other: &Self) -> bool {
        self.all == other.all && (self.by_place == other.by_place || self.is_marked() == other.is_marked())
    }
}

/// The mark that says a file's keys are places already.
pub struct ByPlace<'a>(pub &'a mut Bindings);

impl Field for ByPlace<'_> {
    fn get(&self) -> Value {
        self.0.is_marked().then_some(true).into()
    }

    fn set(&mut self, value: &Value) -> Result<(), Wanted> {
        self.0.by_place.set(value)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::Settings;
    use crate::settings::file::{revise, understand};

    /// The settings in use after a launch under that layout, and the text that it saves.
    fn launch(text: &str, rows: &str) -> (Settings, String) {
        let (stored, problem, remark) = understand(text);
        assert_eq!((problem, remark), (None, None), "{text}");
        let mut settings = stored.clone();
        settings.bindings.adopt_places(Some(&Layout::of(rows)));
        let saved = if settings == stored { text.into() } else { revise(text, &stored, &settings).unwrap() };
        (settings, saved)
    }

    fn keys(settings: &Settings, set: Set, purpose: &str) -> String {
        let purpose = set.purposes().find(|known| known.name() == purpose).unwrap();
        settings.bindings.names(set, purpose).collect::<Vec<_>>().join("+")
    }

    #[test]
    fn a_changed_page_stays_on_its_physical_keys_and_moves_only_once() {
        let (first, saved) =
            launch("[keys]\nleft = [\"Q\"]\nright = [\"Semicolon\", \"Num 6\"]\n", Layout::AZERTY);
        for settings in [first, launch(&saved, Layout::AZERTY).0, launch(&saved, Layout::QWERTZ).0] {
            let own = ["left", "right", "half_turn", "anticlockwise", "mute"];
            assert_eq!(
                own.map(|own| keys(&settings, Set::Keys, own)),
                ["A", "Comma+Num 6", "Q", "W", "Semicolon"]
            );
            assert_eq!(keys(&settings, Set::LeftKeys, "hard_drop"), "W");
        }
        assert_eq!(launch(&saved, Layout::AZERTY).1, saved);
        assert!(!saved.contains("version"), "{saved}");
    }

    #[test]
    fn the_defaults_become_places_and_their_file_is_not_touched() {
        let every_default = revise("", &Settings::default(), &Settings::default()).unwrap();
        for text in ["", &every_default] {
            let (settings, saved) = launch(text, Layout::QWERTZ);
            assert_eq!((keys(&settings, Set::Keys, "anticlockwise").as_str(), saved.as_str()), ("Z", text));
        }
    }

    #[test]
    fn a_key_bound_as_a_place_is_not_moved_by_the_next_launch() {
        let (old, text) = launch("name = \"Zoë\"\n", Layout::QWERTZ);
        let mut new = old.clone();
        new.bindings.bind(Set::Keys, Set::Keys.purposes().next().unwrap(), 0, Switch::Key(KeyCode::Y));
        let (settings, _) = launch(&revise(&text, &old, &new).unwrap(), Layout::QWERTZ);
        assert_eq!(keys(&settings, Set::Keys, "left"), "Y");
    }

    #[test]
    fn a_letter_that_the_layout_lacks_comes_to_life_unless_its_place_is_taken() {
        let (settings, _) =
            launch("[keys]\nrestart = [\"F4\"]\n[left_player_keys]\naim = []\n", Layout::RUSSIAN);
        assert_eq!(keys(&settings, Set::Keys, "anticlockwise"), "Z");
        assert_eq!(keys(&settings, Set::RightKeys, "clockwise"), "Slash");
        assert_eq!(keys(&settings, Set::RightKeys, "hold"), "Right Shift+World 1");

        let (settings, _) =
            launch("[keys]\nleft = [\"Minus\"]\nright = [\"Slash\", \"Right\"]\n", Layout::QWERTZ);
        assert_eq!(["left", "right"].map(|own| keys(&settings, Set::Keys, own)), ["Slash", "Right"]);
    }
}
