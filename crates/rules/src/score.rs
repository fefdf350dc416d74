//! What a lock is worth in points, which are the same under all rules.

use crate::RuleSet;
use serde::{Deserialize, Serialize};

/// By [`Spin`], and then by rows cleared. All but drops are multiplied by the level.
const CLEARS: [[u16; 5]; 3] =
    [[0, 100, 300, 500, 800], [100, 200, 400, 400, 400], [400, 800, 1200, 1600, 1600]];
const BACK_TO_BACK_PERCENT: u64 = 150;
/// By whether it is back-to-back, and then by rows.
const ALL_CLEARS: [[u16; 5]; 2] = [[0, 800, 1200, 1800, 2000], [0, 800, 1200, 1800, 3200]];
const COMBO: u64 = 50;
/// For each row.
pub(crate) const SOFT_DROP: u64 = 1;
pub(crate) const HARD_DROP: u64 = 2;

/// The spin verdict on a lock.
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

impl Clear {
    /// Four rows, or a spin that clears: what keeps back-to-back alive under any rules.
    #[inline]
    pub fn is_difficult(self) -> bool {
        self.rows >= 4 || (self.rows > 0 && self.spin != Spin::None)
    }

    pub fn score(self, level: u32) -> u64 {
        // The last entry stands for everything past it, which typed positions reach.
        let by_rows = |table: &[u16; 5]| u64::from(table[usize::from(self.rows).min(4)]);
        let base = by_rows(&CLEARS[self.spin as usize]);
        let base = if self.back_to_back { base * BACK_TO_BACK_PERCENT / 100 } else { base };
        let all_clear = if self.all_clear { by_rows(&ALL_CLEARS[usize::from(self.back_to_back)]) } else { 0 };
        (base + all_clear + COMBO * u64::from(self.combo)).saturating_mul(level.into())
    }

    /// Rows sent under the Standard rules, before any handicap or cancelling.
    #[inline]
    pub fn attack(self) -> u32 {
        RuleSet::STANDARD.attack(self)
    }
}
