//! Time to ticks, for a game on one device. Online play is paced by its session instead.

use crate::platform::SECOND;
use cairnfall_rules::TICKS_PER_SECOND;

/// After a longer gap the rest is forgiven: a game never fast-forwards unseen.
const MOST_OWED: u64 = 6;

/// Counts ticks from monotonic time, so that the frame rate cannot change a game.
#[derive(Clone, Copy)]
pub struct Ticker {
    start: u64,
    ticks: u64,
}

impl Ticker {
    /// The first tick is due at once.
    pub fn starting(now: u64) -> Self {
        Self { start: now, ticks: 0 }
    }

    /// The time of the next tick, if that has come.
    pub fn next_due(&mut self, now: u64) -> Option<u64> {
        let due = now.checked_sub(self.start)? * u64::from(TICKS_PER_SECOND) / SECOND + 1;
        self.ticks = self.ticks.max(due.saturating_sub(MOST_OWED));
        (self.ticks < due).then(|| {
            self.ticks += 1;
            self.start + (self.ticks - 1) * SECOND / u64::from(TICKS_PER_SECOND)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks_at(frames: impl Iterator<Item = u64>) -> Vec<u64> {
        let mut ticker = Ticker::starting(0);
        frames.flat_map(|now| std::iter::from_fn(|| ticker.next_due(now)).collect::<Vec<_>>()).collect()
    }

    #[test]
    fn every_frame_rate_gives_the_same_ticks() {
        let [slow, usual, fast] =
            [30, 60, 144].map(|rate| ticks_at((0..=10 * rate).map(|frame| frame * 1_000_000 / rate)));
        assert_eq!(usual.len(), 601);
        assert_eq!((&slow, &fast), (&usual, &usual));
    }

    #[test]
    fn a_long_gap_costs_six_ticks() {
        assert_eq!(ticks_at([0, 20_000_000].into_iter()).len(), 1 + 6);
    }
}
