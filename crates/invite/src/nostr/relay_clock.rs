//! The time to put on events, for a device whose clock is wrong.
//!
//! strfry, which many relays run, refuses an ephemeral event that is a minute old by its own clock. No message of
//! NIP-01 tells that clock, but the newest event that a busy relay holds is dated close to it.

use serde_json::{Value, json};

const MAX_CORRECTIONS: u8 = 3;
/// Tried when the relay holds nothing recent. strfry takes events from up to 15 minutes ahead.
const BLIND_STEP_SECONDS: i64 = 600;
const DAY: i64 = 24 * 60 * 60;

#[derive(Default)]
pub struct RelayClock {
    skew: i64,
    is_for_stored_events: bool,
    corrections: u8,
    inquiry: Option<Inquiry>,
}

struct Inquiry {
    /// 1 if the relay called the event old, -1 if it called it early, and 0 if it did not say.
    direction: i64,
    newest: Option<u64>,
}

impl RelayClock {
    /// A stored event may be years old, so blind guesses go a day at a time. `skew` is what was learned before.
    pub fn for_stored_events(skew: i64) -> Self {
        Self { skew, is_for_stored_events: true, ..Self::default() }
    }

    /// Asks a relay for its newest event.
    pub fn inquiry_filter() -> Value {
        json!({ "kinds": [1], "limit": 1 })
    }

    /// The seconds that are added to this device's clock.
    pub fn skew(&self) -> i64 {
        self.skew
    }

    pub fn date(&self, unix_seconds: u64) -> u64 {
        unix_seconds.saturating_add_signed(self.skew)
    }

    pub fn is_asking(&self) -> bool {
        self.inquiry.is_some()
    }

    /// Whether `reason` for refusing an event is its date.
    pub fn is_blamed(reason: &str) -> bool {
        direction_of(reason).is_some()
    }

    /// Whether an event that was refused for `reason` is worth asking the relay for its newest.
    pub fn doubts(&mut self, reason: &str) -> bool {
        let Some(direction) = direction_of(reason).filter(|_| self.corrections < MAX_CORRECTIONS) else {
            return false;
        };
        self.corrections += 1;
        self.inquiry = Some(Inquiry { direction, newest: None });
        true
    }

    pub fn saw(&mut self, created_at: Option<u64>) {
        if let Some(inquiry) = &mut self.inquiry {
            inquiry.newest = inquiry.newest.max(created_at);
        }
    }

    /// Ends the inquiry with a new guess.
    pub fn correct(&mut self, unix_seconds: u64) {
        let Some(Inquiry { direction, newest }) = self.inquiry.take() else { return };
        let error = newest.and_then(|newest| newest.checked_signed_diff(self.date(unix_seconds)));
        let error = error.filter(|error| direction == 0 || error.signum() == direction);
        let blind_step = match (self.is_for_stored_events, direction) {
            (false, _) => direction * BLIND_STEP_SECONDS,
            // More relays refuse the future than the past.
            (true, 0) if self.corrections == 2 => 2 * DAY,
            (true, 0) => -DAY,
            (true, _) => direction * DAY,
        };
        self.skew = self.skew.saturating_add(error.unwrap_or(blind_step));
    }

    pub fn was_accepted(&mut self) {
        self.corrections = 0;
    }

    pub fn abandon_inquiry(&mut self) {
        self.inquiry = None;
    }
}

fn direction_of(reason: &str) -> Option<i64> {
    let says = |words: &[&str]| words.iter().any(|word| reason.contains(word));
    match () {
        _ if says(&["too late", "future"]) => Some(-1),
        _ if says(&["too early", "expired", "too old", "past"]) => Some(1),
        _ if says(&["created_at", "creation date"]) => Some(0),
        _ => None,
    }
}
