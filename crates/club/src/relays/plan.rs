//! The events that would bring a relay up to date, most wanted first.
//!
//! A device writes only under its own key, so nobody can replace another's event.
//!
//! | its address | holds |
//! |---|---|
//! | the first spot | its marker |
//! | the next | as many of its own smallest parcels as a narrow letter holds |
//! | those after | bundles of others' parcels that the relay had lost |
//! | a parcel's own address, and those after | a larger parcel of its own, or the slices of anyone's |

use super::Held;
use super::bookmark::Bookmark;
use super::letter::{self, Letter, NARROW, Piece, WIDE, count_of, size_of, stamp};

pub(super) struct Draft {
    pub spot: u64,
    pub letter: Letter,
}

pub(super) struct Plan<'a> {
    bookmark: &'a Bookmark,
    held: &'a [Held<'a>],
    width: usize,
    first_spot: u64,
    room: usize,
    pub drafts: Vec<Draft>,
}

fn has_slice(bookmark: &Bookmark, parcel: &Held, index: u8, count: u8) -> bool {
    bookmark.posted.iter().any(|posted| posted.stamp == stamp(parcel.version, index, count))
}

fn has_posted(bookmark: &Bookmark, parcel: &Held) -> bool {
    let counts = [WIDE, NARROW].map(|width| count_of(parcel, width));
    counts.into_iter().any(|count| (0..count).all(|index| has_slice(bookmark, parcel, index, count)))
}

/// Another's copy does not count, since its author could take it away.
pub(super) fn has_ours(bookmark: &Bookmark, held: &[Held]) -> bool {
    held.iter().all(|parcel| !parcel.is_own || has_posted(bookmark, parcel))
}

impl<'a> Plan<'a> {
    /// It stops at `room` events.
    pub fn new(
        bookmark: &'a Bookmark,
        held: &'a [Held<'a>],
        width: usize,
        first_spot: u64,
        room: usize,
    ) -> Self {
        Self { bookmark, held, width, first_spot, room, drafts: Vec::new() }
    }

    /// Smallest first, so that a long game holds up nothing else.
    pub fn add_own(&mut self) {
        let mut own: Vec<&Held> = Vec::new();
        for parcel in self.held.iter().filter(|parcel| parcel.is_own) {
            own.insert(own.partition_point(|other| other.bytes.len() <= parcel.bytes.len()), parcel);
        }
        let (small, large) = own.split_at(fitting(&own, NARROW));
        if !small.iter().all(|parcel| has_posted(self.bookmark, parcel)) {
            self.bundle(self.first_spot.wrapping_add(1), small);
        }
        large.iter().for_each(|parcel| self.slice(parcel));
    }

    pub fn add_lost(&mut self) {
        let mut lost = Vec::new();
        let whole = &self.bookmark.whole;
        for parcel in self.held.iter().filter(|parcel| !parcel.is_own && !whole.contains(&parcel.version)) {
            if count_of(parcel, self.width) > 1 {
                self.slice(parcel);
            } else if !has_posted(self.bookmark, parcel) {
                lost.push(parcel);
            }
        }
        let (mut rest, mut spot) = (&lost[..], self.first_spot.wrapping_add(1));
        while !rest.is_empty() && self.drafts.len() < self.room {
            spot = spot.wrapping_add(1);
            if self.current_at(spot).is_empty() {
                let bundled;
                (bundled, rest) = rest.split_at(fitting(rest, self.width));
                self.bundle(spot, bundled);
            }
        }
    }

    /// Wipes what has been replaced or withdrawn. A bundle that is partly current is sent again only if
    /// `is_thorough`, since it would be after each member's every best.
    pub fn add_tidying(&mut self, is_thorough: bool) {
        for posted in &self.bookmark.posted {
            if self.drafts.iter().all(|draft| draft.spot != posted.spot)
                && self.parcel_of(posted.stamp).is_none()
            {
                let current = self.current_at(posted.spot);
                if current.is_empty() || is_thorough && fitting(&current, self.width) == current.len() {
                    self.bundle(posted.spot, &current);
                }
            }
        }
    }

    fn parcel_of(&self, stamp: u64) -> Option<&'a Held<'a>> {
        self.held.iter().find(|parcel| (parcel.version ^ stamp) >> u16::BITS == 0)
    }

    fn current_at(&self, spot: u64) -> Vec<&'a Held<'a>> {
        let there = self.bookmark.posted.iter().filter(|posted| posted.spot == spot);
        there.filter_map(|posted| self.parcel_of(posted.stamp)).collect()
    }

    fn bundle(&mut self, spot: u64, parcels: &[&Held]) {
        if self.drafts.len() < self.room {
            let pieces = parcels.iter().map(|parcel| Piece::of(parcel, 0, 1)).collect();
            self.drafts.push(Draft { spot, letter: Letter::Pieces(pieces) });
        }
    }

    fn slice(&mut self, parcel: &Held) {
        let count = if has_posted(self.bookmark, parcel) { 0 } else { count_of(parcel, self.width) };
        for index in 0..count {
            if self.drafts.len() < self.room && !has_slice(self.bookmark, parcel, index, count) {
                let letter = Letter::Pieces(vec![Piece::of(parcel, index, count)]);
                self.drafts.push(Draft { spot: letter::spot(parcel.address, index), letter });
            }
        }
    }
}

/// How many of the first of `parcels` go in one letter.
fn fitting(parcels: &[&Held], width: usize) -> usize {
    let mut size = 1;
    let fits = |parcel: &&&Held| {
        size += size_of(parcel);
        size <= width
    };
    parcels.iter().take_while(fits).count()
}
