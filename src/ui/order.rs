//! Reaching any control, in a pane or not: by Tab, or at a screen reader's wish.

use super::Ui;
use super::outline::{Entry, Home};
use crate::audio::Sound;
use crate::input::{Nav, Report};
use crate::platform::reader::{Action, Wish};
use crate::settings::Switch;
use macroquad::input::KeyCode::{Enter, KpEnter, LeftShift, RightShift, Tab};

impl Ui {
    /// It is granted in one of the next frames, if its control is still there.
    pub fn wish(&mut self, wish: Wish) {
        self.wishes.push_back(wish);
    }

    pub(super) fn focused(&self) -> Option<&Entry> {
        let spot = self.last_opened.map(|pane| Home::Spot(self.memories[pane].focus));
        let has_focus =
            |entry: &&Entry| self.loose_focus.map_or(Some(entry.home) == spot, |key| key == entry.item.key);
        self.outline.controls().find(has_focus)
    }

    /// In a game, Enter presses the button that Tab has reached, and any other key goes back to playing.
    /// Returns whether the game must not see this report.
    pub(super) fn takes_from_game(&mut self, report: &Report) -> bool {
        let (Report::Down { source, .. }, Some(key), false) = (report, self.loose_focus, self.has_menu())
        else {
            return false;
        };
        let is_enter = matches!(source.switch, Switch::Key(Enter | KpEnter));
        if is_enter {
            self.wish(Wish { key, action: Action::Press });
        } else if !matches!(source.switch, Switch::Key(Tab | LeftShift | RightShift)) {
            self.loose_focus = None;
        }
        is_enter
    }

    /// Takes the next step, unless it is the top pane's to take. The outline is still that of the last frame.
    pub(super) fn take_step_between_panes(&mut self) -> Option<Nav> {
        if self.focused().is_none() {
            self.loose_focus = None;
        }
        if let Some(Wish { key, action }) = self.wishes.pop_front() {
            self.focus_by_key(key)?;
            self.note_act();
            match action {
                Action::Focus => {}
                Action::Press => return Some(Nav::Accept),
                Action::StepUp => return Some(Nav::Right),
                Action::StepDown => return Some(Nav::Left),
            }
        }
        match *self.steps.front()? {
            step @ (Nav::Next | Nav::Previous) => self.tab_along(step == Nav::Next),
            Nav::Back => {}
            Nav::Accept if self.loose_focus.is_some() => {}
            // An arrow key leads back to the pane, and does nothing more.
            _ => {
                self.loose_focus.take()?;
                self.steps.pop_front();
                return None;
            }
        }
        self.steps.pop_front()
    }

    fn tab_along(&mut self, is_forwards: bool) {
        let keys: Vec<u32> = self.outline.controls().map(|entry| entry.item.key).collect();
        let from = self.focused().and_then(|entry| keys.iter().position(|&key| key == entry.item.key));
        let next = match is_forwards {
            true => from.and_then(|from| keys.get(from + 1)).or(keys.first()),
            false => from.and_then(|from| keys[..from].last()).or(keys.last()),
        };
        if next.and_then(|&key| self.focus_by_key(key)).is_some() {
            self.sounds.push(Sound::MenuMove);
        }
    }

    fn focus_by_key(&mut self, key: u32) -> Option<()> {
        let entry = self.outline.controls().find(|entry| entry.item.key == key)?;
        self.loose_focus = Some(key);
        let Some(memory) = self.last_opened.map(|pane| &mut self.memories[pane]) else { return Some(()) };
        if let Home::Spot(index) = entry.home {
            (memory.focus, memory.was_pointed_at, self.loose_focus) = (index, true, None);
        }
        if matches!(entry.home, Home::Spot(_) | Home::Content) {
            memory.reveal(entry.item.area);
        }
        Some(())
    }
}
