//! The records kept on one device.
//!
//! There is no index to fall out of step. Every game is one file, named by its [`Summary::id`] and written
//! whole or not at all, and a leaderboard is worked out from the files that are there. So a program that is
//! killed loses at most the game it was saving, and two windows never overwrite each other.
//!
//! Queries look for new files first, so call them when a screen opens, not in every frame.

mod backup;
mod ranking;
mod results;

pub use backup::{Backup, Imported};
pub use ranking::Standing;
pub use results::{CpuResult, HeadToHead};

use crate::{Game, OpenError, Replay, Summary, format};
use std::collections::{BTreeMap, BTreeSet};

/// How many games that set no record are kept.
const RECENT_GAMES: usize = 100;

/// Files by name, such as `records/best.cairn`. An error is a sentence for the player.
pub trait Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Stores all of `bytes` or changes nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String>;
    /// The names in `folder`, without the folder.
    fn list(&self, folder: &str) -> Result<Vec<String>, String>;
    fn remove(&self, name: &str) -> Result<(), String>;
}

/// Why a library could not do something, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LibraryError {
    #[error("{0}")]
    Storage(String),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("That replay is no longer on this device.")]
    Gone,
}

impl From<String> for LibraryError {
    fn from(sentence: String) -> Self {
        Self::Storage(sentence)
    }
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    pub summary: Summary,
    /// It set a record, and is kept for good.
    pub is_record: bool,
    file: String,
    /// Whether simulation bore the summary out. None until that has mattered.
    is_true: Option<bool>,
}

/// A place for one game that is put aside to be resumed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Slot {
    Zen,
    Ornaments,
}

impl Slot {
    const ALL: [Self; 2] = [Self::Zen, Self::Ornaments];

    fn file(self) -> &'static str {
        match self {
            Self::Zen => "unfinished/zen.cairn",
            Self::Ornaments => "unfinished/ornaments.cairn",
        }
    }
}

/// Replays, leaderboards and match results on top of a [`Storage`].
pub struct Library {
    storage: Box<dyn Storage>,
    /// By file.
    entries: BTreeMap<String, Entry>,
    /// Files that are damaged or from a newer version. They are passed over, and never deleted.
    unreadable: BTreeSet<String>,
}

impl Library {
    /// Reads nothing yet.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, entries: BTreeMap::new(), unreadable: BTreeSet::new() }
    }

    /// Stores a game that was played on this device, and counts a match in the tallies. Saving a match again
    /// with more rounds replaces it.
    pub fn save(&mut self, replay: &Replay) -> Result<Standing, LibraryError> {
        replay.verify()?;
        self.refresh();
        let standing = self.standing(replay.summary());
        self.shelve(&replay.to_bytes(), standing.is_record())?;
        if let Game::Match(versus) = &replay.summary().game {
            self.count_match(replay.summary(), versus)?;
        }
        self.drop_old_games(Some(replay.summary()));
        Ok(standing)
    }

    /// Stores a game that came by link or file, if simulation bears it out and it is not here yet.
    pub fn receive(&mut self, replay: &Replay) -> Result<Standing, LibraryError> {
        replay.verify()?;
        self.refresh();
        let standing = self.standing(replay.summary());
        if !self.has(replay.summary()) {
            self.shelve(&replay.to_bytes(), standing.is_record())?;
            self.drop_old_games(Some(replay.summary()));
        }
        Ok(standing)
    }

    /// Every stored game, newest first.
    pub fn games(&mut self) -> Vec<Entry> {
        self.refresh();
        sorted(self.distinct().cloned(), |entry| [0, !entry.summary.played_at])
    }

    /// How many stored files were passed over because they are damaged or from a newer version.
    pub fn unreadable_files(&self) -> usize {
        self.unreadable.len()
    }

    pub fn replay(&self, entry: &Entry) -> Result<Replay, LibraryError> {
        Ok(Replay::from_bytes(&self.storage.read(&entry.file)?.ok_or(LibraryError::Gone)?)?)
    }

    /// Deletes a game, and with it its place on a leaderboard.
    pub fn delete(&mut self, entry: &Entry) -> Result<(), LibraryError> {
        self.storage.remove(&entry.file)?;
        self.entries.remove(&entry.file);
        Ok(())
    }

    /// Puts an unfinished game aside, in place of any that was there.
    pub fn keep(&self, slot: Slot, replay: &Replay) -> Result<(), LibraryError> {
        let bytes = replay.to_bytes();
        format::read_summary(&bytes)?;
        Ok(self.storage.write(slot.file(), &bytes)?)
    }

    /// The game that was put aside. It stays there until it is replaced or discarded.
    pub fn resume(&self, slot: Slot) -> Result<Option<Replay>, LibraryError> {
        Ok(self.storage.read(slot.file())?.map(|bytes| Replay::from_bytes(&bytes)).transpose()?)
    }

    pub fn discard(&self, slot: Slot) -> Result<(), LibraryError> {
        Ok(self.storage.remove(slot.file())?)
    }

    /// Takes in what other windows have added and removed. Only headers are decoded, and only of new files.
    fn refresh(&mut self) {
        let mut present = BTreeSet::new();
        for is_record in [true, false] {
            for name in self.storage.list(folder(is_record)).unwrap_or_default() {
                let file = format!("{}/{name}", folder(is_record));
                if !self.entries.contains_key(&file) && !self.unreadable.contains(&file) {
                    self.load(file.clone(), is_record);
                }
                present.insert(file);
            }
        }
        self.entries.retain(|file, _| present.contains(file));
        self.unreadable.retain(|file| present.contains(file));
    }

    fn load(&mut self, file: String, is_record: bool) {
        let bytes = self.storage.read(&file).ok().flatten().unwrap_or_default();
        match format::read_summary(&bytes) {
            Ok((summary, _)) => {
                _ = self.entries.insert(file.clone(), Entry { summary, is_record, file, is_true: None })
            }
            Err(_) => _ = self.unreadable.insert(file),
        }
    }

    /// Each game once, though someone may have copied its file.
    fn distinct(&self) -> impl Iterator<Item = &Entry> {
        let mut seen = BTreeSet::new();
        // In reverse, `records` comes before `recent`.
        self.entries.values().rev().filter(move |entry| seen.insert(entry.summary.id()))
    }

    fn has(&self, summary: &Summary) -> bool {
        [true, false].into_iter().any(|is_record| self.entries.contains_key(&file_for(summary, is_record)))
    }

    /// Writes a verified replay. Reading its header back first refuses one that could never be opened.
    fn shelve(&mut self, bytes: &[u8], is_record: bool) -> Result<(), LibraryError> {
        let (summary, _) = format::read_summary(bytes)?;
        let file = file_for(&summary, is_record);
        self.storage.write(&file, bytes)?;
        self.unreadable.remove(&file);
        self.entries.insert(file.clone(), Entry { summary, is_record, file, is_true: Some(true) });
        Ok(())
    }

    /// The game just stored is spared, whatever its date says.
    fn drop_old_games(&mut self, spared: Option<&Summary>) {
        let recent = self.entries.values().filter(|entry| !entry.is_record).cloned();
        let mut recent =
            sorted(recent, |entry| [u64::from(Some(&entry.summary) == spared), entry.summary.played_at]);
        recent.truncate(recent.len().saturating_sub(RECENT_GAMES));
        for entry in recent {
            // Deleting a record can lift a recent game onto its board. A file that stays is tried again later.
            if !self.standing(&entry.summary).is_record() {
                _ = self.delete(&entry);
            }
        }
    }
}

/// A stable sort, lowest key first. Sorting the keys alone keeps one copy of the sort in the web build, where
/// each type that is sorted would add its own.
fn sorted<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> [u64; 2]) -> Vec<T> {
    let mut order = Vec::new();
    let mut items: Vec<Option<T>> =
        items.into_iter().inspect(|item| order.push((key(item), order.len()))).map(Some).collect();
    order.sort_unstable();
    order.into_iter().filter_map(|(_, index)| items[index].take()).collect()
}

fn folder(is_record: bool) -> &'static str {
    if is_record { "records" } else { "recent" }
}

fn file_for(summary: &Summary, is_record: bool) -> String {
    format!("{}/{}.{}", folder(is_record), summary.id(), Replay::EXTENSION)
}
