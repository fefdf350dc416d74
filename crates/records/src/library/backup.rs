//! Many records as one file: all of a device's, or the best of them for a friend.
//!
//! The body is a run of items, each its [`Kind`], a length and a whole file.

use super::catalogue::{Origin, Shelf};
use super::import::Progress;
use super::results::{self, MatchResult};
use super::{Library, LibraryError};
use crate::format::envelope::{self, Envelope};
use crate::progress::page;
use crate::{Cause, OpenError, Replay, format};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

pub(super) const BACKUP: Envelope =
    Envelope { name: "records file", magic: *b"CFBK", version: 4, max_bytes: 16 << 20 };

/// Each of these is compared with all the others.
const MAX_PEOPLE: usize = 200;
const MAX_UNFINISHED: usize = 1_000;

/// Version 1 has the first four, version 2 the first nine, and version 3 the first eleven.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Kind {
    Record,
    Recent,
    Result,
    Slot(u8),
    Person,
    Unfinished,
    ReceivedRecord,
    Received,
    ReceivedResult,
    Progress,
    Training,
    Membership,
}

/// The kind of each of [`Shelf::ALL`].
pub(super) const GAME_KINDS: [Kind; 4] = [Kind::Record, Kind::Recent, Kind::ReceivedRecord, Kind::Received];

/// The part of a records file that has not been imported yet.
#[derive(Clone, Debug)]
pub struct Backup {
    pub(super) items: VecDeque<(Kind, Vec<u8>)>,
    /// None until its import has begun.
    pub(super) progress: Option<Progress>,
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

    /// How many items are left.
    pub fn remaining(&self) -> usize {
        self.items.len()
    }

    pub(super) fn open(envelope: &Envelope, bytes: &[u8]) -> Result<Self, OpenError> {
        let (mut body, mut items) = (envelope.open(bytes)?, VecDeque::new());
        while !body.is_empty() {
            let (kind, length): (Kind, u32) =
                envelope::take(&mut body).map_err(|cause| envelope.error(cause))?;
            let file = body.split_off(..length as usize).filter(|file| file.len() > envelope::HEAD_BYTES);
            items.push_back((kind, file.ok_or(envelope.error(Cause::Malformed))?.to_vec()));
        }
        let count = |wanted| items.iter().filter(|(kind, _)| *kind == wanted).count();
        if count(Kind::Person) > MAX_PEOPLE || count(Kind::Unfinished) > MAX_UNFINISHED {
            return Err(envelope.error(Cause::TooLong));
        }
        Ok(Self { items, progress: None })
    }
}

/// A records file being put together.
#[derive(Default)]
pub(super) struct Packer {
    pub body: Vec<u8>,
    /// The earliest that has a place for every item, or 0 with none.
    version: u8,
}

impl Packer {
    pub fn add(&mut self, kind: Kind, file: &[u8]) {
        self.version = self.version.max(match kind {
            Kind::Membership => 4,
            Kind::Progress | Kind::Training => 3,
            Kind::Record | Kind::Recent | Kind::Result | Kind::Slot(_) if envelope::version_of(file) <= 1 => {
                1
            }
            _ => 2,
        });
        envelope::put(&mut self.body, &(kind, file.len() as u32));
        self.body.extend_from_slice(file);
    }

    pub fn finish(self) -> Vec<u8> {
        BACKUP.seal_as(self.version.max(1), &self.body)
    }
}

impl Library {
    /// Every person with their training, progress and clubs, and every game, match result and unfinished game, as one
    /// file. It holds the people's secret keys and their clubs' links.
    pub fn export(&mut self) -> Result<Vec<u8>, LibraryError> {
        self.refresh();
        let mut packer = Packer::default();
        self.people().iter().for_each(|person| packer.add(Kind::Person, &person.to_bytes()));
        self.pack_training(&mut packer)?;
        self.pack_memberships(&mut packer)?;
        // Before the games, which then need not be played again for theirs.
        self.pack(&mut packer, Kind::Progress, page::FOLDER, |file| file)?;
        self.unsaved_pages().iter().for_each(|page| packer.add(Kind::Progress, page));
        for (kind, shelf) in GAME_KINDS.into_iter().zip(Shelf::ALL) {
            self.pack(&mut packer, kind, shelf.folder(), |file| self.for_elsewhere(file, shelf.origin))?;
        }
        for (kind, origin) in [(Kind::Result, Origin::Here), (Kind::ReceivedResult, Origin::Elsewhere)] {
            self.pack(&mut packer, kind, results::folder(origin), |file| {
                let Ok(mut result) = MatchResult::from_bytes(&file) else { return file };
                self.people.borrow().recognise(&mut result.players, origin);
                result.to_bytes()
            })?;
        }
        for (kind, file) in self.exported_unfinished()? {
            packer.add(kind, &file);
        }
        let bytes = packer.finish();
        // Better to hear of a file that is too large now than on the day it is needed.
        BACKUP.open(&bytes)?;
        Ok(bytes)
    }

    /// Even a file that cannot be read here goes in: a newer release may have written it.
    fn pack(
        &self,
        packer: &mut Packer,
        kind: Kind,
        folder: &str,
        prepare: impl Fn(Vec<u8>) -> Vec<u8>,
    ) -> Result<(), String> {
        for name in self.storage.list(folder)? {
            let file = self.storage.read(&format!("{folder}/{name}"))?;
            if let Some(file) = file.filter(|file| file.len() > envelope::HEAD_BYTES) {
                packer.add(kind, &prepare(file));
            }
        }
        Ok(())
    }

    /// A stored replay with its players' keys and present names, which another device has no way to work out.
    pub(super) fn for_elsewhere(&self, file: Vec<u8>, origin: Origin) -> Vec<u8> {
        let people = self.people.borrow();
        let is_outdated = format::read_summary(&file).is_ok_and(|summary| {
            let mut players = summary.players().to_vec();
            people.recognise(&mut players, origin);
            players != summary.players()
        });
        let replay = is_outdated.then(|| Replay::from_bytes(&file).ok()).flatten();
        replay.map_or(file, |replay| people.attributed(replay, origin).to_bytes())
    }
}
