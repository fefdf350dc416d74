//! Levels, and how fast pieces fall at each.

use crate::{Dial, HEIGHT, RuleSet, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// By level, from 1: (0.8 − 0.007 (L − 1))^(L − 1) seconds, worked out once so that no float is ever involved.
/// At the last, a piece falls the whole well in a tick.
const ROW_MICROS: [u32; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];
/// The whole grid in a tick.
const FASTEST_PERCENT: u64 = 100 * HEIGHT as u64 * TICKS_PER_SECOND as u64;

/// Microseconds that a piece takes to fall one row at `level`, under the Standard rules.
#[inline]
pub fn row_micros(level: u32) -> u32 {
    ROW_MICROS[(level.saturating_sub(1) as usize).min(ROW_MICROS.len() - 1)]
}

impl RuleSet {
    /// How fast pieces fall at this tick, against the level's own speed. Level 1 is a row a second.
    #[inline]
    pub(crate) fn gravity_percent(&self, tick: u32) -> u32 {
        let grown = self.growth(Dial::GravityGrowth, Dial::GravityGrowsAfter, tick);
        (10 * u64::from(self.count(Dial::Gravity)) + grown).min(FASTEST_PERCENT) as u32
    }
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    /// Rows cleared: every ten, under the Standard rules.
    ByRows,
    /// Time, so that a versus round ends: every 30 seconds, under the Standard rules.
    ByTime,
    /// Nothing.
    Steady,
    /// Nothing, and pieces neither fall nor lock by themselves.
    Still,
}

impl Pace {
    #[inline]
    pub(crate) fn levels_gained(self, rule_set: &RuleSet, rows: u32, ticks: u32) -> u32 {
        match self {
            Self::ByRows => rows.checked_div(rule_set.count(Dial::RowsALevel)).unwrap_or(0),
            Self::ByTime => {
                ticks.checked_div(rule_set.count(Dial::SecondsALevel) * TICKS_PER_SECOND).unwrap_or(0)
            }
            Self::Steady | Self::Still => 0,
        }
    }
}

/// Progress towards the next row, in sixtieths of a microsecond so that a tick is a whole number of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fall(pub u32);

impl Fall {
    /// Lets one tick pass, and returns how many rows are due.
    #[inline]
    pub fn tick(&mut self, level: u32, percent: u32) -> u32 {
        if level as usize >= ROW_MICROS.len() {
            return HEIGHT as u32;
        }
        let row = row_micros(level) * TICKS_PER_SECOND;
        self.0 += ROW_MICROS[0] / 100 * percent;
        // Most ticks reach no new row, and a division would be much of their cost.
        let rows = if self.0 < row { 0 } else { self.0 / row };
        self.0 -= rows * row;
        rows
    }
}
