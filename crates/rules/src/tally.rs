//! A board's running totals.

use crate::{Lock, Spin};
use serde::{Deserialize, Serialize};

/// Every count saturates.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tally {
    pub score: u64,
    pub rows: u32,
    pub pieces: u32,
    /// Before any handicap or cancelling.
    pub attack: u32,
    /// Clears of one to four rows that were not spins.
    pub plain_clears: [u32; 4],
    /// Full T-spins that cleared one to three rows.
    pub spin_clears: [u32; 3],
    pub mini_spin_clears: u32,
    pub all_clears: u32,
    pub back_to_backs: u32,
    pub best_combo: u32,
    /// Of `rows`, those that held garbage.
    pub garbage_rows: u32,
}

impl Tally {
    pub(crate) fn add_points(&mut self, points: u64) {
        self.score = self.score.saturating_add(points);
    }

    pub(crate) fn add_lock(&mut self, lock: &Lock) {
        let clear = lock.clear;
        self.add_points(lock.score);
        add(&mut self.pieces, 1);
        let Some(extra_rows) = usize::from(clear.rows).checked_sub(1) else { return };
        add(&mut self.rows, clear.rows.into());
        add(&mut self.garbage_rows, lock.garbage_rows.into());
        add(&mut self.attack, lock.attack);
        add(&mut self.all_clears, clear.all_clear.into());
        add(&mut self.back_to_backs, clear.back_to_back.into());
        self.best_combo = self.best_combo.max(clear.combo);
        let of_its_kind = match clear.spin {
            Spin::None => &mut self.plain_clears[extra_rows.min(3)],
            Spin::Full => &mut self.spin_clears[extra_rows.min(2)],
            Spin::Mini => &mut self.mini_spin_clears,
        };
        add(of_its_kind, 1);
    }
}

fn add(count: &mut u32, more: u32) {
    *count = count.saturating_add(more);
}
