//! What a lock is worth, in points and in attack.

use serde::{Deserialize, Serialize};

/// The T-spin verdict on a lock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Spin {
    #[default]
    None,
    Mini,
    Full,
}

/// Everything about a lock that is rewarded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clear {
    pub rows: u8,
    pub spin: Spin,
    /// A difficult clear that followed another.
    pub back_to_back: bool,
    /// How many locks in a row cleared before this one did.
    pub combo: u32,
    pub all_clear: bool,
}

const COMBO_POINTS: u64 = 50;
const COMBO_ATTACK: [u32; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const ALL_CLEAR_ATTACK: u32 = 10;

impl Clear {
    /// Four rows, or a T-spin that clears: what keeps back-to-back alive.
    #[inline]
    pub fn is_difficult(self) -> bool {
        self.rows >= 4 || (self.rows > 0 && self.spin != Spin::None)
    }

    pub fn score(self, level: u32) -> u64 {
        let by_rows: &[u64] = match self.spin {
            Spin::None => &[0, 100, 300, 500, 800],
            Spin::Mini => &[100, 200, 400],
            Spin::Full => &[400, 800, 1200, 1600],
        };
        let base = entry(by_rows, self.rows.into());
        let base = if self.back_to_back { base * 3 / 2 } else { base };
        let all_clear = match (self.all_clear, self.back_to_back) {
            (false, _) => 0,
            (true, false) => entry(&[0, 800, 1200, 1800, 2000], self.rows.into()),
            (true, true) => entry(&[0, 800, 1200, 1800, 3200], self.rows.into()),
        };
        (base + all_clear + COMBO_POINTS * u64::from(self.combo)).saturating_mul(level.into())
    }

    /// Rows sent, before any handicap or cancelling.
    #[inline]
    pub fn attack(self) -> u32 {
        let by_rows: &[u32] = match self.spin {
            Spin::None => &[0, 0, 1, 2, 4],
            Spin::Mini => &[0, 0, 1],
            Spin::Full => &[0, 2, 4, 6],
        };
        entry(by_rows, self.rows.into())
            + u32::from(self.back_to_back)
            + entry(&COMBO_ATTACK, self.combo)
            + if self.all_clear { ALL_CLEAR_ATTACK } else { 0 }
    }
}

/// The last entry stands for everything past it, which typed positions and long combos reach.
#[inline]
fn entry<T: Copy>(table: &[T], index: u32) -> T {
    table[(index as usize).min(table.len() - 1)]
}

/// The runs of clears that carry from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Streaks {
    /// Locks in a row that cleared.
    pub clears: u32,
    /// Difficult clears with no plain clear between.
    pub difficult: u32,
}

impl Streaks {
    /// Judges a lock, and extends or ends each run.
    pub fn judge(&mut self, rows: u8, spin: Spin, all_clear: bool) -> Clear {
        if rows == 0 {
            self.clears = 0;
            return Clear { spin, ..Clear::default() };
        }
        let clear = Clear { rows, spin, all_clear, combo: self.clears, back_to_back: false };
        self.clears = self.clears.saturating_add(1);
        self.difficult = if clear.is_difficult() { self.difficult.saturating_add(1) } else { 0 };
        Clear { back_to_back: self.difficult > 1, ..clear }
    }
}
