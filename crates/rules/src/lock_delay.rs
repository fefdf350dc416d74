//! How long a piece may rest before it locks.

use crate::RuleSet;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct LockDelay {
    rested_ticks: u8,
    /// What `restarts_left` goes back to.
    restarts: u8,
    restarts_left: u8,
    lowest_row: i32,
    /// Moves in free fall are free: there is no delay to restart until the piece has rested or been lifted.
    started: bool,
}

impl LockDelay {
    pub fn new(restarts: u8, lowest_row: i32) -> Self {
        Self { rested_ticks: 0, restarts, restarts_left: restarts, lowest_row, started: false }
    }

    /// A new lowest row gives everything back.
    pub fn reach(&mut self, row: i32) {
        if row < self.lowest_row {
            *self = Self::new(self.restarts, row);
        }
    }

    /// Notes a successful shift or turn.
    pub fn restart(&mut self, lifted: bool) {
        self.started |= lifted;
        if self.started && self.restarts_left > 0 {
            self.restarts_left -= 1;
            self.rested_ticks = 0;
        }
    }

    /// Lets one tick pass on the ground. True when the piece must lock.
    pub fn rest(&mut self, rule_set: &RuleSet) -> bool {
        self.started = true;
        self.rested_ticks += 1;
        u32::from(self.rested_ticks) >= rule_set.lock_ticks() || self.is_spent()
    }

    pub fn is_spent(self) -> bool {
        self.restarts_left == 0
    }

    pub fn percent_used(self, rule_set: &RuleSet) -> u32 {
        u32::from(self.rested_ticks) * 100 / rule_set.lock_ticks()
    }

    pub fn word(self) -> u64 {
        let bytes = [self.rested_ticks, self.restarts_left, self.lowest_row as u8, self.started.into()];
        u32::from_le_bytes(bytes).into()
    }
}
