//! A [`Club`] as a sync sees it.

use super::{Ending, Held, Holdings, RelaySync, Report, Setting, Taken};
use crate::{Club, Outcome};

fn shortened(hash: [u8; 16]) -> u64 {
    u128::from_le_bytes(hash) as u64
}

impl Holdings for Club {
    fn held(&self) -> impl Iterator<Item = Held<'_>> {
        self.parcels().map(|parcel| Held {
            address: shortened(parcel.address().0),
            version: shortened(parcel.digest()),
            is_own: self.is_own(parcel),
            bytes: parcel.bytes(),
        })
    }

    fn take_in(&mut self, bytes: &[u8]) -> Option<Taken> {
        let receipt = self.take(bytes).ok()?;
        Some(Taken { version: shortened(receipt.digest), is_new: receipt.outcome == Outcome::New })
    }
}

impl Club {
    /// With `is_thorough` it reads all that the relays have, even if nothing seems lost.
    pub fn begin_sync(&self, entropy: [u8; 32], is_thorough: bool) -> RelaySync {
        RelaySync::new(Setting {
            relays: self.link().relays(),
            club_secret: self.link().derive("relays"),
            device_secret: self.device_secret(),
            entropy,
            bookmarks: self.bookmarks(),
            is_thorough,
        })
    }

    /// Keeps what a sync has learned, whether or not it is over.
    pub fn end_sync(&mut self, sync: RelaySync, report: &Report) {
        let bookmarks = sync.bookmarks();
        if bookmarks != self.bookmarks() {
            self.set_bookmarks(bookmarks);
        }
        let is_done = report.ending() == Ending::Synced && report.pause().is_none() && report.is_delivered();
        if is_done && self.is_packed() && self.owes_farewell() {
            self.farewell_sent();
        }
    }

    /// Changes whenever this device has something new to post.
    pub fn own_news(&self) -> u64 {
        self.held().filter(|parcel| parcel.is_own).fold(0, |mixed, parcel| mixed ^ parcel.version)
    }
}
