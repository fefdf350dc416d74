//! The events that this device has posted in the past minute, for all its clubs. They are stored, so that a run of
//! commands keeps the same manners as one long session.
//!
//! Stored, it is the byte 1 and then a relay and a time for each event, as little-endian words of 8 bytes.

use super::letter::take;
use cairnfall_invite::nostr::{HUSH_MS, RATION, WINDOW_MS};

const VERSION: u8 = 1;
/// The clock's whole seconds can hide nearly one more.
const WINDOW: u64 = WINDOW_MS / 1000 + 1;
const MOST_EVENTS: usize = 1024;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rations(Vec<(u64, u64)>);

impl Rations {
    /// What cannot be read counts as nothing posted.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        let mut rest = bytes.strip_prefix(&[VERSION]).unwrap_or_default();
        let mut word = || take(&mut rest).map(u64::from_le_bytes);
        Self(std::iter::from_fn(|| word().zip(word())).take(MOST_EVENTS).collect())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let words = self.0.iter().flat_map(|&(relay, at)| [relay, at]);
        std::iter::once(VERSION).chain(words.flat_map(u64::to_le_bytes)).collect()
    }

    pub(super) fn left(&self, relay: u64, now: u64) -> usize {
        RATION.saturating_sub(self.recent(relay, now).count())
    }

    /// Seconds until the whole ration is there again.
    pub(super) fn pause(&self, relay: u64, now: u64) -> u64 {
        self.recent(relay, now).map(|at| at.saturating_add(WINDOW) - now).max().unwrap_or(0).min(WINDOW)
    }

    pub(super) fn spend(&mut self, relay: u64, now: u64) {
        self.0.retain(|&(_, at)| now.abs_diff(at) < WINDOW);
        self.0.push((relay, now));
    }

    /// For a relay that has asked us to slow down.
    pub(super) fn hush(&mut self, relay: u64, now: u64) {
        let expiring_in_time = now.saturating_sub(WINDOW - HUSH_MS / 1000 - 1);
        self.0.extend([(relay, expiring_in_time); RATION]);
    }

    /// The clock may have been set back.
    fn recent(&self, relay: u64, now: u64) -> impl Iterator<Item = u64> {
        self.0.iter().filter(move |&&(to, at)| to == relay && now.abs_diff(at) < WINDOW).map(|&(_, at)| at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_kept_sample_still_counts_for_a_minute() {
        let sample = hex::decode("010700000000000000e803000000000000").unwrap();
        let rations = Rations::from_bytes(&sample);
        assert_eq!(rations.to_bytes(), sample);
        assert_eq!([1000, 1061, 1062].map(|now| rations.left(7, now)), [7, 7, 8]);
        assert_eq!(rations.left(8, 1000), 8);
        assert!((0..sample.len()).all(|length| Rations::from_bytes(&sample[..length]) == Rations::default()));
    }
}
