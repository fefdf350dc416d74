//! The best games of a device, swapped with a friend in a lobby.

use super::backup::{BACKUP, Backup, Kind, Packer};
use super::catalogue::{Origin, Shelf};
use super::import::Progress;
use super::{Imported, Library, LibraryError};
use crate::format::envelope::Envelope;
use crate::{Cause, format};

/// What a peer sends is checked within one frame, so it has tighter limits than a records file.
const OFFER: Envelope = Envelope { max_bytes: 1 << 20, ..BACKUP };
const MAX_GAMES: usize = 200;
/// In ticks and actions: about a day of play.
const MAX_WORK: u64 = 6_000_000;
/// Of the many daily boards, only the latest are offered.
const OFFERED_DAYS: usize = 7;
/// Above an item's kind and length, and the envelope's share.
const ITEM_OVERHEAD: usize = 32;

impl Library {
    /// The top tens, for a friend's [`Self::accept_offer`]: first places first, for as long as they fit.
    pub fn offer(&mut self) -> Vec<u8> {
        let (mut dailies, mut boards): (Vec<_>, Vec<_>) =
            self.leaderboards().into_iter().partition(|board| board.day().is_some());
        boards.extend(dailies.drain(dailies.len().saturating_sub(OFFERED_DAYS)..));
        let mut placed: Vec<_> =
            boards.into_iter().flat_map(|board| (1..).zip(self.best_stored_games(board))).collect();
        placed.sort_by_key(|&(place, _)| place);
        let (mut packer, mut work) = (Packer::default(), 0);
        for (_, card) in placed.into_iter().take(MAX_GAMES) {
            let Ok(Some(file)) = self.storage.read(&card.file) else { continue };
            let file = self.for_elsewhere(file, card.shelf.origin);
            let fits = packer.body.len() + file.len() + ITEM_OVERHEAD <= OFFER.max_bytes;
            if fits && work + card.summary.work() <= MAX_WORK {
                work += card.summary.work();
                packer.add(Kind::Record, &file);
            }
        }
        packer.finish()
    }

    /// Takes from a friend's [`Self::offer`] the games that earn a place here and that simulation bears out.
    pub fn accept_offer(&mut self, bytes: &[u8]) -> Result<Imported, LibraryError> {
        let offer = Backup::open(&OFFER, bytes)?;
        let work = offer.items.iter().filter_map(|(_, file)| Some(format::read_summary(file).ok()?.work()));
        if offer.remaining() > MAX_GAMES || work.sum::<u64>() > MAX_WORK {
            return Err(OFFER.error(Cause::TooLong).into());
        }
        self.refresh();
        let (mut tally, mut progress) = (Imported::default(), Progress::default());
        for (_, file) in offer.items {
            tally.count(self.import_if_placed(&file, &mut progress))?;
        }
        tally.recount(&mut progress, self);
        Ok(tally)
    }

    fn import_if_placed(&mut self, bytes: &[u8], progress: &mut Progress) -> Result<bool, LibraryError> {
        let shelf = Shelf { origin: Origin::Elsewhere, is_record: true };
        Ok(self.standing(&format::read_summary(bytes)?).is_record()
            && self.import_game(shelf, bytes, progress)?)
    }
}
