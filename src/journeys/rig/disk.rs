//! One device's storage, which its tabs share.

use crate::settings::SettingsStorage;
use crate::store::{Claim, TicketStorage};
use cairnfall_records::{Game, Library, SoloSummary, Storage, Summary, Unfinished};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

const SETTINGS: &str = "settings";

#[derive(Clone, Default)]
pub struct Disk {
    pub files: Rc<RefCell<BTreeMap<String, Vec<u8>>>>,
    /// How many bytes it holds, if there is a limit.
    pub capacity: Rc<Cell<Option<usize>>>,
    /// How many more changes are made, if the program is about to be killed.
    pub changes_left: Rc<Cell<Option<u32>>>,
    /// Those that its system is set to.
    pub languages: Vec<String>,
    claims: Rc<RefCell<BTreeMap<String, Weak<Cell<bool>>>>>,
}

impl Disk {
    /// Of a player with this name who has seen the controls.
    pub fn of(name: &str) -> Self {
        Self::with_settings(&format!("name = '{name}'"))
    }

    pub fn with_settings(text: &str) -> Self {
        let disk = Self::default();
        disk.write_text(&format!("remembered.controls_shown = true\n{text}")).unwrap();
        disk
    }

    /// Leaves no room for another byte.
    pub fn fill(&self) {
        self.capacity.set(Some(self.files.borrow().values().map(Vec::len).sum()));
    }

    /// As when the tabs that hold them are frozen, and another takes over.
    pub fn lose_claims(&self) {
        self.claims.take().values().filter_map(Weak::upgrade).for_each(|is_lost| is_lost.set(true));
    }

    pub fn tickets(&self) -> usize {
        self.list("rooms").unwrap().len()
    }

    pub fn library(&self) -> Library {
        Library::new(Box::new(self.clone()))
    }

    /// Newest first.
    pub fn games(&self) -> Vec<Summary> {
        self.library().games().into_iter().map(|entry| entry.summary).collect()
    }

    /// Of whoever is playing, newest first.
    pub fn unfinished(&self) -> Vec<Unfinished> {
        let library = self.library();
        library.unfinished_games(&library.people()[0].player())
    }

    pub fn unfinished_pieces(&self) -> Vec<u32> {
        self.unfinished().iter().map(|game| Self::solo(game.replay.summary()).pieces).collect()
    }

    pub fn solo(summary: &Summary) -> &SoloSummary {
        let Game::Solo(solo) = &summary.game else { panic!("{summary:?} is not for one") };
        solo
    }

    fn change(&self) -> Result<(), String> {
        let left = self.changes_left.get().map(|left| left.checked_sub(1).ok_or("Killed."));
        self.changes_left.set(left.transpose()?);
        Ok(())
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(self.files.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let others: usize =
            self.files.borrow().iter().filter(|file| file.0 != name).map(|file| file.1.len()).sum();
        if self.capacity.get().is_some_and(|capacity| others + bytes.len() > capacity) {
            return Err("Could not save: the disk is full.".into());
        }
        self.change().map(|()| _ = self.files.borrow_mut().insert(name.into(), bytes.into()))
    }

    fn list(&self, folder: &str) -> Result<Vec<String>, String> {
        let inside = |name: &String| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
        Ok(self.files.borrow().keys().filter_map(inside).collect())
    }

    fn remove(&self, name: &str) -> Result<(), String> {
        self.change().map(|()| _ = self.files.borrow_mut().remove(name))
    }
}

impl SettingsStorage for Disk {
    fn read_text(&self) -> Result<String, String> {
        Ok(String::from_utf8(self.read(SETTINGS)?.unwrap_or_default()).unwrap())
    }

    fn write_text(&self, text: &str) -> Result<(), String> {
        self.write(SETTINGS, text.as_bytes())
    }
}

impl TicketStorage for Disk {
    fn claim(&self, name: &str) -> Option<Box<dyn Claim>> {
        let is_lost = (!self.is_claimed(name)).then(Rc::default)?;
        self.claims.borrow_mut().insert(name.into(), Rc::downgrade(&is_lost));
        Some(Box::new(is_lost))
    }

    fn is_claimed(&self, name: &str) -> bool {
        self.claims.borrow().get(name).is_some_and(|claim| claim.strong_count() > 0)
    }

    fn write_in_haste(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
        self.write(name, bytes)
    }
}

impl Claim for Rc<Cell<bool>> {
    fn is_lost(&self) -> bool {
        self.get()
    }
}
