//! What this device knows of each of a club's relays. All of it comes from reading the relay, and none from its word
//! that it has taken an event. Losing it costs one full reading.
//!
//! Stored, it is the byte 1 and then little-endian words of 8 bytes.

use super::letter::take;
use super::paging::Span;

const VERSION: u8 = 1;
const MOST_BYTES: usize = 256 * 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(super) struct Bookmark {
    pub relay: u64,
    /// Every event up to this date has been read, but for `unread`. Writers date their events after it.
    pub newest: u64,
    /// The date of this device's newest event, however far ahead.
    pub written: u64,
    /// From this date on, this device has seen no loss. 0 before its first marker.
    pub sound_since: u64,
    /// When everything was last read, by this device's clock.
    pub reviewed_at: u64,
    pub skew: i64,
    /// Signs that it takes only small events.
    pub strikes: u64,
    /// It refused or forgot the last event, so the next is a marker, which is cheap to lose.
    pub is_doubted: bool,
    /// What a reading had to leave for later.
    pub unread: Option<Span>,
    /// The newest marker.
    pub anchor: Option<Anchor>,
    /// The versions that others have posted in full.
    pub whole: Vec<u64>,
    /// The pieces in this device's events.
    pub posted: Vec<Posted>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Anchor {
    pub id: [u8; 32],
    pub author: [u8; 32],
    pub date: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Posted {
    pub spot: u64,
    pub stamp: u64,
}

impl Bookmark {
    pub fn new(relay: u64) -> Self {
        Self { relay, ..Self::default() }
    }

    fn write(&self, bytes: &mut Vec<u8>) {
        let mut put =
            |words: &[u64]| words.iter().for_each(|word| bytes.extend_from_slice(&word.to_le_bytes()));
        put(&[self.relay, self.newest, self.written, self.sound_since, self.reviewed_at, self.skew as u64]);
        put(&[self.strikes, self.is_doubted.into(), self.whole.len() as u64]);
        put(&self.whole);
        put(&[self.posted.len() as u64]);
        self.posted.iter().for_each(|posted| put(&[posted.spot, posted.stamp]));
        put(&[self.unread.is_some().into()]);
        self.unread.iter().for_each(|span| put(&[span.since, span.until]));
        put(&[self.anchor.is_some().into()]);
        if let Some(anchor) = self.anchor {
            put(&[anchor.date]);
            bytes.extend_from_slice(&anchor.id);
            bytes.extend_from_slice(&anchor.author);
        }
    }

    fn read(rest: &mut &[u8]) -> Option<Self> {
        let mut word = || take(rest).map(u64::from_le_bytes);
        let mut bookmark = Self {
            relay: word()?,
            newest: word()?,
            written: word()?,
            sound_since: word()?,
            reviewed_at: word()?,
            skew: word()? as i64,
            strikes: word()?,
            is_doubted: word()? != 0,
            ..Self::default()
        };
        for _ in 0..word()? {
            bookmark.whole.push(word()?);
        }
        for _ in 0..word()? {
            bookmark.posted.push(Posted { spot: word()?, stamp: word()? });
        }
        if word()? != 0 {
            bookmark.unread = Some(Span { since: word()?, until: word()? });
        }
        if word()? != 0 {
            bookmark.anchor = Some(Anchor { date: word()?, id: take(rest)?, author: take(rest)? });
        }
        Some(bookmark)
    }
}

pub(super) fn encode<'a>(bookmarks: impl Iterator<Item = &'a Bookmark>) -> Vec<u8> {
    let mut bytes = vec![VERSION];
    bookmarks.for_each(|bookmark| bookmark.write(&mut bytes));
    bytes
}

pub(super) fn decode(bytes: &[u8]) -> Option<Vec<Bookmark>> {
    let mut rest = bytes.strip_prefix(&[VERSION]).filter(|rest| rest.len() < MOST_BYTES)?;
    let mut bookmarks = Vec::new();
    while !rest.is_empty() {
        bookmarks.push(Bookmark::read(&mut rest)?);
    }
    Some(bookmarks)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kept_sample_still_opens_and_no_part_of_it_does() {
        let words: [u64; 18] = [1, 2, 3, 4, 5, u64::MAX, 2, 1, 1, 6, 1, 7, 8, 1, 9, 10, 1, 11];
        let sample = [&[1][..], &words.map(u64::to_le_bytes).concat(), &[12; 32], &[13; 32]].concat();
        let bookmark = Bookmark {
            relay: 1,
            newest: 2,
            written: 3,
            sound_since: 4,
            reviewed_at: 5,
            skew: -1,
            strikes: 2,
            is_doubted: true,
            whole: vec![6],
            posted: vec![Posted { spot: 7, stamp: 8 }],
            unread: Some(Span { since: 9, until: 10 }),
            anchor: Some(Anchor { date: 11, id: [12; 32], author: [13; 32] }),
        };
        assert_eq!(encode([&bookmark].into_iter()), sample);
        assert_eq!(decode(&sample), Some(vec![bookmark]));
        assert!((2..sample.len()).all(|length| decode(&sample[..length]).is_none()));
    }
}
