//! Rate limits, with time as an argument.

use std::time::{Duration, Instant};

/// A limit on how often something may happen: a burst at once, then one per interval.
#[derive(Clone, Copy, Debug)]
pub struct Rate {
    burst: u32,
    interval: Duration,
}

impl Rate {
    /// Allows `burst` at once, and earns one back every `interval`.
    pub const fn new(burst: u32, interval: Duration) -> Self {
        Self { burst, interval }
    }

    /// How many may come at once.
    pub const fn burst(self) -> u32 {
        self.burst
    }
}

/// What is left of a [`Rate`]: a token bucket, kept as the time at which it will be full again.
pub(crate) struct Allowance {
    full_at: Instant,
}

impl Allowance {
    pub fn full(now: Instant) -> Self {
        Self { full_at: now }
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }

    /// Takes `cost` if that much is left. A refusal costs nothing.
    pub fn spend(&mut self, rate: Rate, cost: u32, now: Instant) -> bool {
        let debt = self.full_at.saturating_duration_since(now) + rate.interval * cost;
        let allowed = debt <= rate.interval * rate.burst;
        if allowed {
            self.full_at = now + debt;
        }
        allowed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);
    const RATE: Rate = Rate::new(3, SECOND);

    fn spend_all(allowance: &mut Allowance, now: Instant) -> usize {
        (0..100).filter(|_| allowance.spend(RATE, 1, now)).count()
    }

    #[test]
    fn a_burst_is_earned_back_one_at_a_time_and_never_hoarded() {
        let start = Instant::now();
        let mut allowance = Allowance::full(start);
        assert_eq!(spend_all(&mut allowance, start), 3);
        assert_eq!(spend_all(&mut allowance, start + SECOND / 2), 0);
        assert_eq!(spend_all(&mut allowance, start + SECOND), 1);
        assert!(!allowance.is_full(start + 3 * SECOND));
        assert!(allowance.is_full(start + 4 * SECOND));
        assert_eq!(spend_all(&mut allowance, start + 1000 * SECOND), 3);
    }

    #[test]
    fn a_refusal_costs_nothing() {
        let now = Instant::now();
        let mut allowance = Allowance::full(now);
        assert!(!allowance.spend(RATE, 4, now));
        assert!(allowance.spend(RATE, 3, now));
    }
}
