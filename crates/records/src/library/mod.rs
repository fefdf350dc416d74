//! The records kept on one device.
//!
//! Every game, match result and person is one file, written whole or not at all, and nothing stored refers to
//! another file. So a program that is killed loses at most what it was saving, and two windows never overwrite
//! each other.
//!
//! Queries look for new files first, so call them when a screen opens, not in every frame.

mod backup;
mod carried_training;
mod catalogue;
mod catching_up;
mod club_files;
mod diaries;
mod import;
mod lending;
mod lineage;
mod offer;
mod people;
mod placings;
mod progress;
mod ranking;
mod results;
mod space;
mod tallies;
mod training;
mod unfinished;

pub use backup::Backup;
pub use catching_up::CatchingUp;
pub use club_files::ClubFolder;
pub use import::Imported;
pub use lending::Loan;
pub use people::Person;
pub use ranking::Standing;
pub use tallies::{CpuResult, HeadToHead};
pub(crate) use unfinished::SLOT_FILES;
pub use unfinished::{Unfinished, Whereabouts};

use crate::{Game, OpenError, Replay, Summary, format};
use catalogue::{Card, Catalogue, Origin, Shelf};
use catching_up::Pass;
use diaries::Diaries;
use people::People;
use results::Results;
use space::Worth;
use std::cell::RefCell;

/// Files by name, such as `records/best.cairn`. An error is a sentence for the player.
pub trait Storage {
    fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String>;
    /// Stores all of `bytes` or changes nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String>;
    /// The names in `folder`, without the folder.
    fn list(&self, folder: &str) -> Result<Vec<String>, String>;
    fn remove(&self, name: &str) -> Result<(), String>;

    /// Whether the write that has just given this `refusal` lacked only room, so that old games should make way.
    /// A storage whose sentences are not English must answer for itself.
    fn is_full(&self, refusal: &str) -> bool {
        refusal.ends_with("is full.")
    }

    /// A number that stays the same only while no other program changes `folder`. It saves listing it.
    fn stamp(&self, _folder: &str) -> Option<u64> {
        None
    }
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
    /// People of this device have their keys and their present names in it.
    pub summary: Summary,
    /// It set a record, or took an hour, and is kept for good.
    pub is_record: bool,
    origin: Origin,
    file: String,
}

/// People, replays, leaderboards, match results, unfinished games and progress on top of a [`Storage`].
pub struct Library {
    pub(crate) storage: Box<dyn Storage>,
    catalogue: Catalogue,
    people: RefCell<People>,
    results: RefCell<Results>,
    diaries: Diaries,
    pass: Option<Pass>,
    /// As they were when the stored games were last looked through.
    people_surveyed: Vec<Person>,
    /// The last match that was saved. It is saved again after each round, and need not be simulated again.
    verified: Option<Replay>,
    /// How often a club's files have changed other than at its own asking.
    club_changes: u64,
}

impl Library {
    /// Reads nothing yet.
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            catalogue: Catalogue::default(),
            people: RefCell::default(),
            results: RefCell::default(),
            diaries: Diaries::default(),
            pass: None,
            people_surveyed: Vec::new(),
            verified: None,
            club_changes: 0,
        }
    }

    /// Stores a game that was played or watched on this device, and counts a match in the tallies. Saving a match again
    /// replaces it, unless that would take rounds away.
    pub fn save(&mut self, replay: &Replay) -> Result<Standing, LibraryError> {
        replay.verify_after(self.verified.as_ref())?;
        self.verified = matches!(replay.summary.game, Game::Match(_)).then(|| replay.clone());
        self.refresh();
        self.retry_people();
        let replay = self.signed(replay.clone());
        let summary = replay.summary();
        let standing = self.standing(summary);
        let origin = if self.was_only_watched(summary) { Origin::Elsewhere } else { Origin::Here };
        let shelf = Shelf { origin, is_record: standing.is_record() || space::is_long(summary) };
        if let Game::Match(versus) = &summary.game {
            if self.has_more_rounds(summary, versus) {
                return Ok(standing);
            }
            // First, since it is small and lasting, and may fit where the replay does not.
            self.count_match(summary, versus)?;
        }
        let shelved = self.shelve(&replay.to_bytes(), shelf, Worth::of(summary, shelf).while_new());
        // Second, since it can be made again from the replay, but even if that did not fit.
        let standing = Standing { past: self.sum_up(&replay, origin), ..standing };
        let file = shelved?;
        self.catalogue.note_surveyed(&file);
        // A latecomer has watched a round first, and filed that among others' games.
        let watched = Shelf { origin: Origin::Elsewhere, ..shelf }.file(&summary.id());
        if summary.party().is_some() && watched != file && self.catalogue.has(&watched) {
            _ = self.remove_game(&watched);
        }
        self.drop_old_games(Some(&file));
        Ok(standing)
    }

    /// Stores a game that came by link or file, if simulation bears it out and it is not here yet.
    pub fn receive(&mut self, replay: &Replay) -> Result<Standing, LibraryError> {
        replay.verify_arrival()?;
        self.refresh();
        if let Some(known) = self.copy_of(replay.summary()) {
            return Ok(self.standing(&known.summary));
        }
        let standing = self.standing(replay.summary());
        let is_own =
            replay.summary().author().is_some_and(|key| self.people.borrow().with_key(key).is_some());
        let origin = if is_own && standing.is_record() { Origin::Here } else { Origin::Elsewhere };
        let file =
            self.shelve_arrival(&replay.to_bytes(), Shelf { origin, is_record: standing.is_record() })?;
        self.drop_old_games(Some(&file));
        Ok(standing)
    }

    /// Every stored game, newest first.
    pub fn games(&mut self) -> Vec<Entry> {
        self.refresh();
        let mut cards: Vec<&Card> = self.catalogue.distinct().collect();
        cards.sort_by_key(|card| !card.summary.played_at);
        cards.into_iter().map(|card| self.entry(card)).collect()
    }

    /// Reads the headers of up to this many stored games, so that the first query need not. True once all are read.
    pub fn read_ahead(&mut self, files: usize) -> bool {
        self.catalogue.read_some(&*self.storage, files)
    }

    /// How many stored files were passed over because they are damaged or from a newer version.
    pub fn unreadable_files(&self) -> usize {
        self.catalogue.unreadable_files()
    }

    pub fn replay(&self, entry: &Entry) -> Result<Replay, LibraryError> {
        let replay = self.read_replay(&entry.file)?;
        replay.check_signature()?;
        Ok(self.people.borrow().attributed(replay, entry.origin))
    }

    /// A game that was played here, ready to share: under its player's present name, and signed by them.
    pub fn signed(&self, replay: Replay) -> Replay {
        self.people.borrow().attributed(replay, Origin::Elsewhere)
    }

    /// Deletes a game, and with it its place on a leaderboard. Its summary stays in its player's progress. One that
    /// is [lent](Entry::is_lent) is not stored here, and stays.
    pub fn delete(&mut self, entry: &Entry) -> Result<(), LibraryError> {
        if entry.is_lent() {
            return Ok(());
        }
        self.preserve(&entry.file);
        let is_stored = self.store_summaries(Worth::OthersParty).is_ok();
        self.remove_game(&entry.file)?;
        if !is_stored {
            _ = self.store_summaries(Worth::Lasting);
        }
        Ok(())
    }

    fn remove_game(&mut self, file: &str) -> Result<(), LibraryError> {
        self.storage.remove(file)?;
        self.catalogue.remove(file);
        Ok(())
    }

    /// Takes in what other windows have added and removed.
    fn refresh(&mut self) {
        self.refresh_people();
        self.catalogue.refresh(&*self.storage);
    }

    fn read_replay(&self, file: &str) -> Result<Replay, LibraryError> {
        if let Some(bytes) = self.catalogue.lent_bytes(file) {
            return Ok(Replay::from_bytes(bytes)?);
        }
        Ok(Replay::from_bytes(&self.storage.read(file)?.ok_or(LibraryError::Gone)?)?)
    }

    fn entry(&self, card: &Card) -> Entry {
        let (mut summary, Shelf { origin, is_record }) = (card.summary.clone(), card.shelf);
        summary.change_players(|players| self.people.borrow().recognise(players, origin));
        Entry { summary, is_record, origin, file: card.file.clone() }
    }

    /// The same game, if it is here, though perhaps from before its player had a key.
    fn copy_of(&self, summary: &Summary) -> Option<Entry> {
        let id = summary.id();
        let alike = self.catalogue.with_fingerprint(summary.fingerprint());
        let mut alike = alike.map(|card| (card.id == id, self.entry(card)));
        alike.find(|(is_same, entry)| *is_same || entry.summary.id() == id).map(|(_, entry)| entry)
    }

    /// Whoever's it is, a game that arrives never costs one that was played here.
    fn shelve_arrival(&mut self, bytes: &[u8], shelf: Shelf) -> Result<String, LibraryError> {
        self.shelve(bytes, shelf, if shelf.is_record { Worth::OthersRecord } else { Worth::OthersGame })
    }

    /// Writes a verified replay, and names its file. Reading its header back first refuses one that could never
    /// be opened.
    fn shelve(&mut self, bytes: &[u8], shelf: Shelf, worth: Worth) -> Result<String, LibraryError> {
        let summary = format::read_summary(bytes)?;
        let file = shelf.file(&summary.id());
        self.write(&file, bytes, worth)?;
        self.catalogue.insert(file.clone(), shelf, summary).is_true.set(Some(true));
        Ok(file)
    }
}
