//! Many records as one file: all of a device's, or the best of them for a friend.
//!
//! The body is a run of items, each a byte for its [`Shelf`], a length and a whole file.

use super::results::{self, MatchResult};
use super::{Library, LibraryError, Slot, folder, sorted};
use crate::format::envelope::{self, Envelope};
use crate::{Cause, Contest, OpenError, Replay, format};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

const BACKUP: Envelope = Envelope { name: "records file", magic: *b"CFBK", version: 1, max_bytes: 16 << 20 };
/// What a peer sends is checked within one frame, so it has tighter limits.
const OFFER: Envelope = Envelope { max_bytes: 1 << 20, ..BACKUP };
const MAX_OFFERED_GAMES: usize = 200;
/// In ticks and actions: about a day of play.
const MAX_OFFERED_WORK: u64 = 6_000_000;
/// Of the many daily boards, only the latest are offered.
const OFFERED_DAYS: usize = 7;
/// Above an item's shelf and length, and the envelope's share.
const ITEM_OVERHEAD: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum Shelf {
    Records,
    Recent,
    Results,
    Unfinished(u8),
}

/// The part of a records file that has not been imported yet.
#[derive(Clone, Debug)]
pub struct Backup {
    items: VecDeque<(Shelf, Vec<u8>)>,
}

impl Backup {
    /// What a records file's name ends in.
    pub const EXTENSION: &str = "cairns";

    /// Whether these bytes are meant as a records file.
    pub fn is_backup(bytes: &[u8]) -> bool {
        bytes.starts_with(&BACKUP.magic)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, OpenError> {
        Self::open(&BACKUP, bytes)
    }

    /// How many games and match results are left.
    pub fn remaining(&self) -> usize {
        self.items.len()
    }

    fn open(envelope: &Envelope, bytes: &[u8]) -> Result<Self, OpenError> {
        let (mut body, mut items) = (envelope.open(bytes)?, VecDeque::new());
        while !body.is_empty() {
            let (shelf, length): (Shelf, u32) =
                envelope::take(&mut body).map_err(|cause| envelope.error(cause))?;
            let file = body.split_off(..length as usize).filter(|file| file.len() > envelope::HEAD_BYTES);
            items.push_back((shelf, file.ok_or(envelope.error(Cause::Malformed))?.to_vec()));
        }
        Ok(Self { items })
    }
}

fn append(body: &mut Vec<u8>, shelf: Shelf, file: &[u8]) {
    envelope::put(body, &(shelf, file.len() as u32));
    body.extend_from_slice(file);
}

/// What an import has come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Games and match results that were new here.
    pub added: usize,
    /// Those that were here already, or in an offer, were not good enough to place.
    pub skipped: usize,
    /// Why each of the rest was refused.
    pub refused: Vec<OpenError>,
}

impl Imported {
    /// A bad item is counted and passed over; storage that fails stops the import.
    fn count(&mut self, outcome: Result<bool, LibraryError>) -> Result<(), LibraryError> {
        match outcome {
            Ok(true) => self.added += 1,
            Ok(false) => self.skipped += 1,
            Err(LibraryError::Open(refusal)) => self.refused.push(refusal),
            Err(failure) => return Err(failure),
        }
        Ok(())
    }
}

impl Library {
    /// Every game, match result and unfinished game, as one file.
    pub fn export(&mut self) -> Result<Vec<u8>, LibraryError> {
        let mut files = Vec::new();
        for (shelf, folder) in [
            (Shelf::Records, folder(true)),
            (Shelf::Recent, folder(false)),
            (Shelf::Results, results::FOLDER),
        ] {
            files.extend(
                self.storage.list(folder)?.into_iter().map(|name| (shelf, format!("{folder}/{name}"))),
            );
        }
        files.extend(
            (0..).zip(Slot::ALL).map(|(number, slot)| (Shelf::Unfinished(number), slot.file().to_owned())),
        );
        let mut body = Vec::new();
        for (shelf, name) in files {
            if let Some(file) = self.storage.read(&name)?.filter(|file| file.len() > envelope::HEAD_BYTES) {
                append(&mut body, shelf, &file);
            }
        }
        let bytes = BACKUP.seal(&body);
        // Better to hear of a file that is too large now than on the day it is needed.
        BACKUP.open(&bytes)?;
        Ok(bytes)
    }

    /// Imports the next item, simulating it first. Nothing that is here is replaced. Call it until none
    /// [remain](Backup::remaining): a little in each frame, as a large file takes seconds.
    pub fn import_next(&mut self, backup: &mut Backup, tally: &mut Imported) -> Result<(), LibraryError> {
        if *tally == Imported::default() {
            self.refresh();
        }
        let Some((shelf, bytes)) = backup.items.pop_front() else { return Ok(()) };
        tally.count(self.import_item(shelf, &bytes))?;
        if backup.items.is_empty() {
            self.drop_old_games(None);
        }
        Ok(())
    }

    /// The top tens, for a friend's [`Self::accept_offer`]: first places first, for as long as they fit.
    pub fn offer(&mut self) -> Vec<u8> {
        let (mut dailies, mut boards): (Vec<_>, Vec<_>) =
            self.leaderboards().into_iter().partition(|board| matches!(board.contest, Contest::Daily { .. }));
        boards.extend(dailies.drain(dailies.len().saturating_sub(OFFERED_DAYS)..));
        let placed = boards.into_iter().flat_map(|board| (1..).zip(self.top_ten(board)));
        let placed = sorted(placed, |&(place, _)| [place, 0]);
        let (mut body, mut work) = (Vec::new(), 0);
        for (_, entry) in placed.into_iter().take(MAX_OFFERED_GAMES) {
            let Ok(Some(file)) = self.storage.read(&entry.file) else { continue };
            let fits = body.len() + file.len() + ITEM_OVERHEAD <= OFFER.max_bytes;
            if fits && work + entry.summary.work() <= MAX_OFFERED_WORK {
                work += entry.summary.work();
                append(&mut body, Shelf::Records, &file);
            }
        }
        OFFER.seal(&body)
    }

    /// Takes from a friend's [`Self::offer`] the games that earn a place here and that simulation bears out.
    pub fn accept_offer(&mut self, bytes: &[u8]) -> Result<Imported, LibraryError> {
        let offer = Backup::open(&OFFER, bytes)?;
        let work = offer.items.iter().filter_map(|(_, file)| Some(format::read_summary(file).ok()?.0.work()));
        if offer.remaining() > MAX_OFFERED_GAMES || work.sum::<u64>() > MAX_OFFERED_WORK {
            return Err(OFFER.error(Cause::TooLong).into());
        }
        self.refresh();
        let mut tally = Imported::default();
        for (_, file) in offer.items {
            tally.count(self.import_if_placed(&file))?;
        }
        Ok(tally)
    }

    fn import_if_placed(&mut self, bytes: &[u8]) -> Result<bool, LibraryError> {
        let (summary, _) = format::read_summary(bytes)?;
        Ok(self.standing(&summary).is_record() && self.import_item(Shelf::Records, bytes)?)
    }

    /// False if it was here already.
    fn import_item(&mut self, shelf: Shelf, bytes: &[u8]) -> Result<bool, LibraryError> {
        match shelf {
            Shelf::Records | Shelf::Recent => {
                let (summary, _) = format::read_summary(bytes)?;
                if self.has(&summary) {
                    return Ok(false);
                }
                Replay::from_bytes(bytes)?.verify()?;
                let is_record = shelf == Shelf::Records || self.standing(&summary).is_record();
                self.shelve(bytes, is_record).map(|()| true)
            }
            Shelf::Results => self.write_if_absent(&MatchResult::from_bytes(bytes)?.file(), bytes),
            Shelf::Unfinished(number) => {
                let slot = Slot::ALL.get(usize::from(number)).ok_or(BACKUP.error(Cause::Malformed))?;
                Replay::from_bytes(bytes)?.verify()?;
                self.write_if_absent(slot.file(), bytes)
            }
        }
    }

    fn write_if_absent(&self, file: &str, bytes: &[u8]) -> Result<bool, LibraryError> {
        let is_absent = self.storage.read(file)?.is_none();
        if is_absent {
            self.storage.write(file, bytes)?;
        }
        Ok(is_absent)
    }
}
