//! Making room. Whether a list has grown too long or the storage is full, what is worth least goes first.

use super::catalogue::{Card, Origin, Shelf};
use super::{Library, LibraryError};
use crate::{Game, Summary};
use cairnfall_rules::TICKS_PER_SECOND;

/// How many games are kept of each worth that is no record.
const GAMES_OF_A_KIND: usize = 100;
/// A party can be sixteen games in one file.
const PARTIES: usize = 20;
/// With fewer pieces than this, a game that was given up or had undo is only an attempt.
const PIECES_OF_A_GAME: u32 = 200;
const TICKS_OF_A_LONG_GAME: u32 = 60 * 60 * TICKS_PER_SECOND;
/// Beyond twice what is to be written: for names, and for disks that count in blocks.
const SPARE_BYTES: usize = 8 << 10;

/// Least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Worth {
    OthersParty,
    OthersGame,
    OthersRecord,
    Attempt,
    Party,
    Game,
    /// It has since left its top ten, and its player has done better.
    FormerRecord,
    /// Records, match results, summaries, people and unfinished games. These are never given up.
    Lasting,
}

impl Worth {
    pub fn of(summary: &Summary, shelf: Shelf) -> Self {
        match (shelf.origin, shelf.is_record) {
            (Origin::Elsewhere, false) if summary.party().is_some() => Self::OthersParty,
            (Origin::Elsewhere, false) => Self::OthersGame,
            (Origin::Elsewhere, true) => Self::OthersRecord,
            (Origin::Here, false) if is_attempt(summary) => Self::Attempt,
            (Origin::Here, false) if summary.party().is_some() => Self::Party,
            (Origin::Here, false) => Self::Game,
            (Origin::Here, true) => Self::Lasting,
        }
    }

    /// An old party goes before a game, since it frees more. A new one has a game's right to room.
    pub fn while_new(self) -> Self {
        match self {
            Self::OthersParty => Self::OthersGame,
            Self::Party => Self::Game,
            _ => self,
        }
    }
}

/// A game that took this long is kept as a record is.
pub fn is_long(summary: &Summary) -> bool {
    matches!(&summary.game, Game::Solo(solo) if solo.ticks >= TICKS_OF_A_LONG_GAME)
}

fn is_attempt(summary: &Summary) -> bool {
    match &summary.game {
        Game::Solo(solo) => {
            (solo.ending.is_none() || solo.mode.allows_undo()) && solo.pieces < PIECES_OF_A_GAME
        }
        Game::Match(versus) => versus.as_party().rounds.iter().all(|bout| bout.report().is_none()),
        Game::Ornaments(ornaments) => !ornaments.is_over,
    }
}

impl Library {
    /// Writes a file. If the storage is full, games that are worth no more make way, unless even that fails.
    pub(super) fn write(&mut self, file: &str, bytes: &[u8], worth: Worth) -> Result<(), LibraryError> {
        if self.make_room_and_write(file, bytes, worth)? {
            // If they do not fit either, they are tried again with the next game.
            _ = self.store_summaries(worth);
        }
        Ok(())
    }

    /// Returns whether any game made way. The summary of one that had none is then only in memory.
    pub(super) fn make_room_and_write(
        &mut self,
        file: &str,
        bytes: &[u8],
        worth: Worth,
    ) -> Result<bool, LibraryError> {
        let attempt = |library: &Self| {
            let written = library.storage.write(file, bytes);
            (written.as_ref().is_err_and(|refusal| library.storage.is_full(refusal)), written)
        };
        let (mut is_full, mut written) = attempt(self);
        if is_full {
            self.refresh();
        }
        // A club's relays and members can give these back, so they go before any game.
        let mut parcels =
            if is_full && worth >= Worth::OthersRecord { self.others_parcels() } else { Vec::new() };
        let (mut removed_parcels, mut freed) = (Vec::new(), 0);
        while is_full
            && freed < 2 * bytes.len() + SPARE_BYTES
            && let Some(victim) = parcels.pop()
            && let Ok(Some(its_bytes)) = self.storage.read(&victim)
            && self.storage.remove(&victim).is_ok()
        {
            freed += its_bytes.len();
            removed_parcels.push((victim, its_bytes));
            (is_full, written) = attempt(self);
        }
        let mut removed = Vec::new();
        while is_full
            && freed < 2 * bytes.len() + SPARE_BYTES
            && let Some(card) = self.least_valuable(worth, file)
            && let (victim, shelf, summary) = (card.file.clone(), card.shelf, card.summary.clone())
            && let Ok(Some(its_bytes)) = self.storage.read(&victim)
        {
            self.preserve(&victim);
            if self.remove_game(&victim).is_err() {
                break;
            }
            freed += its_bytes.len();
            removed.push((victim, shelf, summary, its_bytes));
            (is_full, written) = attempt(self);
        }
        let has_removed_games = !removed.is_empty();
        for (victim, shelf, summary, its_bytes) in removed.into_iter().rev().filter(|_| written.is_err()) {
            if self.storage.write(&victim, &its_bytes).is_ok() {
                self.catalogue.insert(victim, shelf, summary);
            }
        }
        if written.is_ok() {
            self.club_changes += removed_parcels.len() as u64;
        } else {
            // In reverse, and stopping at a failure, so that no bookmarks come back without their parcels.
            _ = removed_parcels
                .iter()
                .rev()
                .try_for_each(|(victim, bytes)| self.storage.write(victim, bytes));
        }
        Ok(written.map(|()| has_removed_games)?)
    }

    /// Keeps the newest of each kind, and `spared` whatever its date says.
    pub(super) fn drop_old_games(&mut self, spared: Option<&str>) {
        let mut old = Vec::new();
        for (worth, kept) in [
            (Worth::OthersParty, PARTIES),
            (Worth::OthersGame, GAMES_OF_A_KIND),
            (Worth::Attempt, GAMES_OF_A_KIND),
            (Worth::Party, PARTIES),
            (Worth::Game, GAMES_OF_A_KIND),
        ] {
            let mut cards = self.oldest_first(worth);
            let excess = cards.len().saturating_sub(kept);
            cards.retain(|card| Some(card.file.as_str()) != spared);
            let cards = cards.into_iter().take(excess).filter(|card| !self.holds_a_record(card));
            old.extend(cards.map(|card| card.file.clone()));
        }
        old.iter().for_each(|file| self.preserve(file));
        // A file that stays is tried again later.
        if !old.is_empty() && self.store_summaries(Worth::OthersRecord).is_ok() {
            old.iter().for_each(|file| _ = self.remove_game(file));
        }
    }

    fn least_valuable(&self, at_most: Worth, spared: &str) -> Option<&Card> {
        let worths = [
            Worth::OthersParty,
            Worth::OthersGame,
            Worth::OthersRecord,
            Worth::Attempt,
            Worth::Party,
            Worth::Game,
            Worth::FormerRecord,
        ];
        let cards =
            worths.into_iter().filter(|&worth| worth <= at_most).flat_map(|worth| self.oldest_first(worth));
        cards.filter(|card| card.file != spared).find(|card| {
            card.shelf.origin == Origin::Elsewhere || !(is_long(&card.summary) || self.holds_a_record(card))
        })
    }

    /// For former records it gives all records, since only a simulation can tell which they are.
    fn oldest_first(&self, worth: Worth) -> Vec<&Card> {
        let origin = if worth <= Worth::OthersRecord { Origin::Elsewhere } else { Origin::Here };
        let shelf = Shelf { origin, is_record: matches!(worth, Worth::OthersRecord | Worth::FormerRecord) };
        let is_wanted = |card: &&Card| shelf.is_record || Worth::of(&card.summary, shelf) == worth;
        let mut cards: Vec<&Card> = self.catalogue.on_shelf(shelf).filter(is_wanted).collect();
        cards.sort_by_key(|card| card.summary.played_at);
        cards
    }

    /// Deleting a record can lift any game onto its board, so this is asked afresh.
    fn holds_a_record(&self, card: &Card) -> bool {
        self.standing(&self.entry(card).summary).is_record()
    }
}

#[cfg(test)]
mod tests {
    use crate::{Library, Player, Replay, Storage};
    use cairnfall_rules::{Mode, Solo};
    use std::cell::RefCell;

    /// Has room for one file, and refuses another in German.
    struct Tiny {
        file: RefCell<Option<(String, Vec<u8>)>>,
        admits_being_full: bool,
    }

    impl Storage for Tiny {
        fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
            Ok(self.file.borrow().clone().filter(|file| file.0 == name).map(|file| file.1))
        }

        fn write(&self, name: &str, bytes: &[u8]) -> Result<(), String> {
            if self.file.borrow().is_some() {
                return Err("Der Speicher ist voll.".into());
            }
            self.file.replace(Some((name.into(), bytes.into())));
            Ok(())
        }

        fn list(&self, folder: &str) -> Result<Vec<String>, String> {
            let inside = |name: &str| Some(name.strip_prefix(folder)?.strip_prefix('/')?.to_owned());
            Ok(self.file.borrow().iter().filter_map(|file| inside(&file.0)).collect())
        }

        fn remove(&self, name: &str) -> Result<(), String> {
            self.file.borrow_mut().take_if(|file| file.0 == name);
            Ok(())
        }

        fn is_full(&self, _refusal: &str) -> bool {
            self.admits_being_full
        }
    }

    #[test]
    fn old_games_make_way_when_the_storage_says_that_it_is_full_in_whatever_words() {
        let attempt = |seed| Replay::solo(&Solo::new(Mode::Sprint, seed), Player::human("Ada"), seed);
        for admits_being_full in [false, true] {
            let mut library = Library::new(Box::new(Tiny { file: RefCell::default(), admits_being_full }));
            library.save(&attempt(1)).unwrap();
            assert_eq!(library.save(&attempt(2)).is_ok(), admits_being_full);
        }
    }
}
