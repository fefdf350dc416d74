//! Agreeing to a match.
//!
//! The host sets the terms and starts the match. Every change of terms, and every start, is a new
//! *revision*, and "ready" names the revision it means. So nobody plays by rules they did not see.

use cairnfall_rules::{DuelRules, Seat};
use serde::{Deserialize, Serialize};

use crate::link::LinkQuality;
use crate::wire::Message;

const SHORT_DELAY: u16 = 30;
const LONG_DELAY: u16 = 60;
const LONG_ROUND_TRIP_MS: u32 = 250;
pub const GARBAGE_DELAYS: [u16; 2] = [SHORT_DELAY, LONG_DELAY];

/// The garbage delay is also how far a board may run ahead, so a link that is slow, or has already made a
/// board stand still, gets a longer one.
pub fn garbage_delay(quality: LinkQuality, has_stalled: bool) -> u16 {
    if has_stalled || quality.ping_ms > LONG_ROUND_TRIP_MS { LONG_DELAY } else { SHORT_DELAY }
}

/// What the host offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Terms {
    /// How many rounds win the match: one of [`Terms::FIRST_TO`].
    pub first_to: u8,
    /// Its garbage delay is not the host's to choose: each round takes that from the round trip.
    pub rules: DuelRules,
}

impl Terms {
    pub const FIRST_TO: &[u8] = &[1, 2, 3, 5];

    pub(crate) fn is_valid(&self) -> bool {
        Self::FIRST_TO.contains(&self.first_to) && self.rules.is_valid()
    }
}

impl Default for Terms {
    fn default() -> Self {
        Self { first_to: 2, rules: DuelRules::default() }
    }
}

#[derive(Default)]
pub struct Lobby {
    /// `None` until the host has sent some.
    pub terms: Option<Terms>,
    pub ready: [bool; 2],
    revision: u32,
    /// Whether we have been ready at any time in this revision. Taking it back can cross the host's start.
    has_consented: bool,
}

impl Lobby {
    pub fn set_terms(&mut self, terms: Terms) {
        self.terms = Some(terms);
        self.next_revision();
    }

    /// Returns the message that tells the peer, if anything changed.
    pub fn set_own_ready(&mut self, seat: Seat, is_ready: bool) -> Option<Message> {
        self.has_consented |= is_ready;
        let was_ready = std::mem::replace(&mut self.ready[seat.index()], is_ready);
        (was_ready != is_ready).then_some(Message::Ready { revision: self.revision, is_ready })
    }

    pub fn hear_ready(&mut self, peer: Seat, revision: u32, is_ready: bool) {
        if revision == self.revision {
            self.ready[peer.index()] = is_ready;
        }
    }

    /// Uses up our consent to one match, and returns the terms it was for.
    pub fn take_consent(&mut self) -> Option<Terms> {
        let terms = self.terms.filter(|_| self.has_consented);
        self.next_revision();
        terms
    }

    fn next_revision(&mut self) {
        *self = Self { terms: self.terms, revision: self.revision.wrapping_add(1), ..Self::default() };
    }
}
