//! Taking in a records file. Nothing that is here is replaced, and nothing that was played here makes way.

use super::backup::{BACKUP, Backup, GAME_KINDS, Kind};
use super::catalogue::{Origin, Shelf};
use super::results::MatchResult;
use super::space::Worth;
use super::unfinished::{SLOT_FILES, Stored};
use super::{Library, LibraryError, Person};
use crate::player::UNNAMED;
use crate::{Cause, OpenError, Player, Replay, format};
use cairnfall_identity::{PublicKey, SecretKey};
use std::collections::BTreeSet;

/// What an import has come to.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Imported {
    /// Games and match results that were new here, and are here now.
    pub added: usize,
    /// Those that were here already, or in an offer, were not good enough to place.
    pub skipped: usize,
    /// Games that set no record, and were older than all those for which there is room.
    pub too_old: usize,
    /// The names of the people who were new here.
    pub people: Vec<String>,
    /// Why each of the rest was refused.
    pub refused: Vec<OpenError>,
    /// The owner, topic and bytes of training that differs from what is here, for a client that can join the two.
    pub other_training: Vec<(PublicKey, String, Vec<u8>)>,
}

impl Imported {
    /// A bad item is counted and passed over; storage that fails stops the import.
    pub(super) fn count(&mut self, outcome: Result<bool, LibraryError>) -> Result<(), LibraryError> {
        match outcome {
            Ok(true) => self.added += 1,
            Ok(false) => self.skipped += 1,
            Err(LibraryError::Open(refusal)) => self.refused.push(refusal),
            Err(failure) => return Err(failure),
        }
        Ok(())
    }

    /// Takes back the count of what has made way since it was added.
    pub(super) fn recount(&mut self, progress: &mut Progress, library: &Library) {
        let before = progress.added.len();
        progress.added.retain(|file| library.catalogue.has(file));
        let gone = before - progress.added.len();
        (self.added, self.too_old) = (self.added.saturating_sub(gone), self.too_old + gone);
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Progress {
    /// Nothing was played here that is not in the file, so it is taken as this device's own past.
    is_restoring: bool,
    /// The files of the games that it has brought.
    added: Vec<String>,
}

impl Library {
    /// Imports the next item, simulating it first. Call it until none [remain](Backup::remaining): a little in
    /// each frame, as a large file takes seconds.
    pub fn import_next(&mut self, backup: &mut Backup, tally: &mut Imported) -> Result<(), LibraryError> {
        if backup.progress.is_none() {
            self.refresh();
            self.read_diaries();
            backup.progress = Some(Progress { is_restoring: self.is_all_in(backup)?, added: Vec::new() });
        }
        let (Some(progress), Some((kind, bytes))) = (&mut backup.progress, backup.items.pop_front()) else {
            return Ok(());
        };
        let (games_before, added_before) = (self.catalogue.len(), progress.added.len());
        let outcome = match kind {
            Kind::Person => self.import_person(&bytes, progress, tally),
            Kind::Training => self.import_training(&bytes, tally).or_else(|error| tally.count(Err(error))),
            Kind::Membership => self.import_membership(&bytes).or_else(|error| tally.count(Err(error))),
            Kind::Progress => self.import_page(&bytes).or_else(|error| tally.count(Err(error))),
            kind => {
                let outcome = self.import_item(kind, &bytes, progress);
                tally.count(outcome)
            }
        };
        if matches!(kind, Kind::Recent | Kind::Received) {
            self.drop_old_games(None);
        }
        if self.catalogue.len() + added_before != games_before + progress.added.len() {
            tally.recount(progress, self);
        }
        outcome
    }

    fn is_all_in(&self, backup: &Backup) -> Result<bool, LibraryError> {
        let games: BTreeSet<_> = backup
            .items
            .iter()
            .filter_map(|(_, file)| Some(format::read_summary(file).ok()?.fingerprint()))
            .collect();
        let unfinished: Vec<_> =
            backup.items.iter().filter_map(|(kind, file)| unfinished(*kind, file).ok()).collect();
        let shelves = Shelf::ALL.into_iter().filter(|shelf| shelf.origin == Origin::Here);
        let mut played = shelves.flat_map(|shelf| self.catalogue.on_shelf(shelf));
        Ok(played.all(|card| games.contains(&card.summary.fingerprint()))
            && self.stored_unfinished()?.iter().all(|own| unfinished.iter().any(|game| game.is_same_as(own))))
    }

    /// False if it was here already.
    fn import_item(
        &mut self,
        kind: Kind,
        bytes: &[u8],
        progress: &mut Progress,
    ) -> Result<bool, LibraryError> {
        match GAME_KINDS.iter().position(|&game| game == kind) {
            Some(shelf) => self.import_game(Shelf::ALL[shelf], bytes, progress),
            None if matches!(kind, Kind::Result | Kind::ReceivedResult) => {
                let result = MatchResult::from_bytes(bytes)?;
                let is_own =
                    kind == Kind::Result && (progress.is_restoring || self.knows_any(&result.players));
                self.import_result(&result, is_own)
            }
            None => self.import_unfinished(unfinished(kind, bytes)?),
        }
    }

    /// `from` is the shelf that it was on.
    pub(super) fn import_game(
        &mut self,
        from: Shelf,
        bytes: &[u8],
        progress: &mut Progress,
    ) -> Result<bool, LibraryError> {
        let summary = format::read_summary(bytes)?;
        if self.copy_of(&summary).is_some() {
            return Ok(false);
        }
        Replay::from_bytes(bytes)?.verify_arrival()?;
        let is_record = from.is_record || self.standing(&summary).is_record();
        let is_own = progress.is_restoring || (is_record && self.knows_any(summary.players()));
        let origin = if is_own { from.origin } else { Origin::Elsewhere };
        progress.added.push(self.shelve_arrival(bytes, Shelf { origin, is_record })?);
        Ok(true)
    }

    /// Anyone at all may have played without a name, so that is no sign of who it was.
    fn knows_any(&self, players: &[Player]) -> bool {
        let mut known = players.iter().filter(|player| player.key().is_some() || !player.is_called(UNNAMED));
        known.any(|player| self.people.borrow().behind(player, Origin::Here).is_some())
    }

    fn import_person(
        &mut self,
        bytes: &[u8],
        progress: &Progress,
        tally: &mut Imported,
    ) -> Result<(), LibraryError> {
        let sound =
            |person: Person| if person.secret().is_sound() { Ok(person) } else { Err(Person::malformed()) };
        let person = match Person::from_bytes(bytes).and_then(sound) {
            Ok(person) => person,
            Err(refusal) => return tally.count(Err(refusal.into())),
        };
        if !self.people().iter().any(|known| known.key() == person.key()) {
            let person = self.bring_in(person, progress.is_restoring, tally.people.is_empty())?;
            tally.people.push(person.player().name().to_owned());
        }
        Ok(())
    }

    /// Adds a person whose key has come from another device, unless they are here. It stays as it is who is
    /// playing, but on a new device they take the place of the person whom it made.
    pub fn welcome(&mut self, name: &str, secret: &SecretKey) -> Result<Person, LibraryError> {
        self.refresh();
        let known = self.people.borrow().with_key(secret.public()).cloned();
        known.map_or_else(|| self.bring_in(Person::new(name, *secret.seed()), false, true), Ok)
    }

    fn bring_in(
        &mut self,
        mut person: Person,
        is_restoring: bool,
        is_first: bool,
    ) -> Result<Person, LibraryError> {
        let here = self.people();
        // A new device makes a person before anything can be imported. That is who is brought back.
        let is_new = is_first && self.catalogue.len() == 0 && self.stored_unfinished()?.is_empty();
        let stand_in = match &here[..] {
            [only] if is_new && self.memberships_of(only.key())?.is_empty() => Some(only),
            _ => None,
        };
        let stand_in = stand_in.filter(|only| only.name().is_empty() || only.is_called(&person.player()));
        let stand_in = stand_in.filter(|only| self.history(only.key()).games().is_empty());
        if let Some(stand_in) = stand_in {
            self.storage.remove(&stand_in.file())?;
            self.refresh_people();
        }
        // That they once played unnamed gives them no claim to what was played unnamed here.
        person.first_name.take_if(|name| !is_restoring && name == UNNAMED);
        self.people.borrow().settle_first_name(&mut person);
        // Whoever is playing goes on playing.
        person.turn = u64::from(stand_in.is_some());
        self.write(&person.file(), &person.to_bytes(), Worth::OthersRecord)?;
        self.refresh_people();
        Ok(person)
    }
}

fn unfinished(kind: Kind, bytes: &[u8]) -> Result<Stored, OpenError> {
    match kind {
        Kind::Slot(slot) => Stored::from_bytes(
            SLOT_FILES.get(usize::from(slot)).ok_or(BACKUP.error(Cause::Malformed))?,
            bytes,
        ),
        _ => Stored::from_bytes("", bytes),
    }
}
