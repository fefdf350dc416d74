//! Posting to one relay: the dates of events, their size, and what to do when one is refused.

use super::bookmark::Bookmark;
use super::letter::{NARROW, WIDE};
use cairnfall_invite::nostr::RelayClock;

/// After this many a relay gets only narrow letters. A refusal is all of them, and a lost line may be chance.
const STRIKES: u64 = 2;

pub(super) enum Remedy {
    SlowDown,
    /// Ask the relay what time it is.
    AskClock,
    /// The date was the earliest that readers would notice, and the relay's clock has yet to reach it.
    Wait,
    SendLess,
    None,
}

pub(super) fn blames_size(reason: &str) -> bool {
    ["size", "large", "big", "long", "length", "characters"].iter().any(|word| reason.contains(word))
}

pub(super) fn width_for(bookmark: &Bookmark) -> usize {
    if bookmark.strikes < STRIKES { WIDE } else { NARROW }
}

pub(super) struct Writer {
    pub clock: RelayClock,
    /// Of the event in flight, or the last one.
    date: u64,
    is_wide: bool,
    is_accepted: bool,
    /// The date of the last event that the relay said it took, until that is read back.
    pub accepted: Option<u64>,
    refusal: String,
}

impl Writer {
    pub fn new(bookmark: &Bookmark) -> Self {
        let clock = RelayClock::for_stored_events(bookmark.skew);
        Self { clock, date: 0, is_wide: false, is_accepted: false, accepted: None, refusal: String::new() }
    }

    /// Returns the date for a letter of `length` bytes.
    pub fn begin(&mut self, length: usize, bookmark: &Bookmark, unix_seconds: u64) -> u64 {
        (self.date, self.is_wide) = (self.next_date(bookmark, unix_seconds), length > NARROW);
        self.is_accepted = false;
        self.date
    }

    pub fn was_accepted(&mut self, bookmark: &mut Bookmark) {
        self.clock.was_accepted();
        (self.is_accepted, self.accepted, bookmark.skew) = (true, Some(self.date), self.clock.skew());
    }

    /// The last event that was accepted has been read back.
    pub fn was_kept(&self, bookmark: &mut Bookmark) {
        bookmark.is_doubted = false;
        if self.is_wide && self.is_accepted {
            bookmark.strikes = 0;
        }
    }

    pub fn was_refused(&mut self, reason: String, bookmark: &mut Bookmark) -> Remedy {
        let is_about_us = ["blocked", "restricted", "auth-required", "pow", "rejected", "mute"];
        let is_about_us =
            is_about_us.iter().any(|prefix| reason.starts_with(prefix)) && !blames_size(&reason);
        if reason.starts_with("rate-limited") {
            Remedy::SlowDown
        } else if RelayClock::is_blamed(&reason) {
            self.refusal = reason;
            if self.clock.doubts(&self.refusal) { Remedy::AskClock } else { Remedy::Wait }
        } else if self.is_wide && !is_about_us {
            bookmark.strikes = STRIKES;
            Remedy::SendLess
        } else {
            Remedy::None
        }
    }

    /// Some relays answer an event that is too large by closing, or drop it in silence. Says whether it may be so.
    pub fn was_lost(&self, bookmark: &mut Bookmark) -> bool {
        bookmark.strikes = bookmark.strikes.saturating_add(self.is_wide.into());
        self.is_wide
    }

    /// Ends the question of the time, and says whether there is another date to try.
    pub fn correct_clock(&mut self, bookmark: &Bookmark, unix_seconds: u64) -> bool {
        self.clock.correct(unix_seconds);
        while self.next_date(bookmark, unix_seconds) == self.date {
            if !self.clock.doubts(&self.refusal) {
                return false;
            }
            self.clock.correct(unix_seconds);
        }
        true
    }

    /// Later than all that is there, so that a reader's `since` needs nobody's clock to be right.
    fn next_date(&self, bookmark: &Bookmark, unix_seconds: u64) -> u64 {
        let newest = bookmark.newest.max(bookmark.written).max(self.accepted.unwrap_or(0));
        self.clock.date(unix_seconds).max(newest.saturating_add(1))
    }
}
