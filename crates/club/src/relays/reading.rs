//! One pass over a relay's events. It changes the bookmark only when it ends.

use super::bookmark::{Anchor, Bookmark, Posted};
use super::letter::{Letter, Piece};
use super::paging::{Pager, Span};
use super::post::{Event, Post};
use super::{Held, Holdings};
use serde_json::Value;
use std::collections::VecDeque;

/// A date further ahead than this is not followed, or it would drag every later event along. Two clocks that are
/// each a day wrong are within it.
const HORIZON: u64 = 3 * 24 * 60 * 60;
/// Parcels of which only some slices have come. The oldest gives way.
const MOST_ASSEMBLIES: usize = 128;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scope {
    /// What is dated after the bookmark.
    News,
    Everything,
    /// What an earlier reading left.
    Remainder,
}

struct Assembly {
    author: [u8; 32],
    version: u64,
    address: u64,
    slices: Vec<Option<Vec<u8>>>,
    /// Whether a slice has come since the rest were last asked for.
    is_worth_asking: bool,
}

struct OwnEvent {
    spot: u64,
    date: u64,
    stamps: Vec<u64>,
}

pub(super) struct Reading {
    pub scope: Scope,
    pager: Pager,
    is_paging: bool,
    horizon: u64,
    newest: u64,
    newest_of_others: u64,
    anchor: Option<Anchor>,
    /// The bookmark's anchor, if the relay no longer has it and its author has not vouched for that.
    pub missing_anchor: Option<Anchor>,
    /// The first bytes of ids, since pages overlap.
    seen: Vec<u64>,
    assemblies: Vec<Assembly>,
    /// Whole parcels to take in, and whether another device posted them.
    arrivals: VecDeque<(Vec<u8>, bool)>,
    whole: Vec<u64>,
    own: Vec<OwnEvent>,
}

impl Reading {
    pub fn new(scope: Scope, bookmark: &Bookmark, date: u64) -> Self {
        let span = match (scope, bookmark.unread) {
            (Scope::News, _) => Span::from(bookmark.newest.saturating_add(1)),
            (Scope::Remainder, Some(unread)) => unread,
            _ => Span::from(0),
        };
        Self {
            scope,
            pager: Pager::new(span),
            is_paging: true,
            horizon: date.saturating_add(HORIZON),
            newest: 0,
            newest_of_others: 0,
            anchor: None,
            missing_anchor: bookmark.anchor.filter(|_| scope == Scope::Everything),
            seen: Vec::new(),
            assemblies: Vec::new(),
            arrivals: VecDeque::new(),
            whole: Vec::new(),
            own: Vec::new(),
        }
    }

    /// The pages come first, and then the slices that an earlier reading passed before their parcel was whole.
    pub fn next_filter(&mut self, post: &Post) -> Option<Value> {
        if self.is_paging
            && let Some(filter) = self.pager.filter(post.filter())
        {
            return Some(filter);
        }
        self.is_paging = false;
        let assembly = self.assemblies.iter_mut().find(|assembly| assembly.is_worth_asking)?;
        assembly.is_worth_asking = false;
        let missing =
            (0..).zip(&assembly.slices).filter(|(_, slice)| slice.is_none()).map(|(index, _)| index);
        Some(Post::slices_filter(assembly.author, assembly.address, missing))
    }

    /// Leaves the other pages for a later sync, and says whether any were being read.
    pub fn stop_paging(&mut self) -> bool {
        std::mem::take(&mut self.is_paging)
    }

    pub fn end_answer(&mut self) {
        if self.is_paging {
            self.pager.end_answer();
        }
    }

    pub fn hear(&mut self, event: Event) {
        if self.is_paging {
            if !self.pager.saw(event.date) {
                return;
            }
            let id = u64::from_le_bytes(std::array::from_fn(|place| event.id[place]));
            let Err(place) = self.seen.binary_search(&id) else { return };
            self.seen.insert(place, id);
            self.note(&event);
        }
        if let Some(Letter::Pieces(pieces)) = event.letter {
            pieces.into_iter().for_each(|piece| self.gather(piece, event.author, event.is_own));
        }
    }

    /// Gives the model one parcel, and says whether it was new. `None` if none is waiting.
    pub fn deliver(&mut self, holdings: &mut impl Holdings) -> Option<bool> {
        let (bytes, is_from_another) = self.arrivals.pop_front()?;
        let taken = holdings.take_in(&bytes);
        self.whole.extend(taken.as_ref().filter(|_| is_from_another).map(|taken| taken.version));
        Some(taken.is_some_and(|taken| taken.is_new))
    }

    pub fn has_news(&self) -> bool {
        self.newest > 0
    }

    pub fn has_own_event_from(&self, date: u64) -> bool {
        self.own.iter().any(|event| event.date >= date)
    }

    pub fn commit(self, bookmark: &mut Bookmark, held: &[Held]) {
        if self.scope == Scope::Everything {
            (bookmark.newest, bookmark.written, bookmark.anchor) = (0, 0, None);
            (bookmark.whole, bookmark.posted) = Default::default();
        }
        let earlier = bookmark.unread.filter(|_| self.scope == Scope::News);
        bookmark.unread = match (self.pager.remainder(), earlier) {
            (Some(left), Some(earlier)) => Some(Span { since: earlier.since, ..left }),
            (left, earlier) => left.or(earlier),
        };
        bookmark.newest = bookmark.newest.max(self.newest);
        if self.anchor.map(|anchor| anchor.date) > bookmark.anchor.map(|anchor| anchor.date) {
            bookmark.anchor = self.anchor;
        }
        let is_there = |version: &u64| self.whole.contains(version) || bookmark.whole.contains(version);
        bookmark.whole = held.iter().map(|parcel| parcel.version).filter(is_there).collect();
        for OwnEvent { spot, date, stamps } in self.own {
            // Someone who wrote at the same time may have moved a reader's bookmark past this event before it
            // came. So it counts as stale, and is posted again.
            let is_overtaken = self.scope == Scope::News && date <= self.newest_of_others;
            bookmark.written = bookmark.written.max(date);
            bookmark.posted.retain(|posted| posted.spot != spot);
            let posted = |stamp| Posted { spot, stamp: if is_overtaken { 0 } else { stamp } };
            bookmark.posted.extend(stamps.into_iter().map(posted));
        }
    }

    /// Rubbish has dates too, so that it is read only once.
    fn note(&mut self, event: &Event) {
        let &Event { id, author, date, spot, is_own, .. } = event;
        if date <= self.horizon {
            self.newest = self.newest.max(date);
            self.newest_of_others = self.newest_of_others.max(if is_own { 0 } else { date });
        }
        let stamps = match &event.letter {
            None => return,
            Some(Letter::Pieces(pieces)) => pieces.iter().map(Piece::stamp).collect(),
            Some(Letter::Marker { sound_since }) => {
                self.missing_anchor
                    .take_if(|missing| missing.author == author && *sound_since <= missing.date);
                if self.anchor.is_none_or(|anchor| anchor.date < date) {
                    self.anchor = Some(Anchor { id, author, date });
                }
                Vec::new()
            }
        };
        // Not every relay drops what has been replaced.
        if is_own && !self.own.iter().any(|other| other.spot == spot && other.date >= date) {
            self.own.retain(|other| other.spot != spot);
            self.own.push(OwnEvent { spot, date, stamps });
        }
    }

    /// Slices join only those of the same author, so nobody can spoil another's parcel.
    fn gather(
        &mut self,
        Piece { version, address, index, count, bytes }: Piece,
        author: [u8; 32],
        is_own: bool,
    ) {
        if count == 1 {
            return self.arrivals.push_back((bytes, !is_own));
        }
        let fits = |assembly: &Assembly| {
            (assembly.author, assembly.version, assembly.slices.len()) == (author, version, count.into())
        };
        let mut assembly = match self.assemblies.iter().position(fits) {
            Some(place) => self.assemblies.remove(place),
            // The query for another version's slices brought this one, which a page has or will have.
            None if !self.is_paging => return,
            None => Assembly {
                author,
                version,
                address,
                slices: vec![None; count.into()],
                is_worth_asking: false,
            },
        };
        let is_fresh = assembly.slices[usize::from(index)].replace(bytes).is_none();
        assembly.is_worth_asking |= is_fresh && (!is_own || self.scope != Scope::News);
        if assembly.slices.iter().all(Option::is_some) {
            return self
                .arrivals
                .push_back((assembly.slices.into_iter().flatten().flatten().collect(), !is_own));
        }
        if self.assemblies.len() == MOST_ASSEMBLIES {
            self.assemblies.remove(0);
        }
        self.assemblies.push(assembly);
    }
}
