//! Levels, and how fast pieces fall at each.

use crate::{HEIGHT, TICKS_PER_SECOND};
use serde::{Deserialize, Serialize};

/// (0.8 − 0.007 (L − 1))^(L − 1) seconds for level L, worked out once so that no float is ever involved.
const ROW_MICROS: [u32; 19] = [
    1_000_000, 793_000, 617_796, 472_729, 355_197, 262_004, 189_677, 134_735, 93_882, 64_152, 42_976, 28_218,
    18_153, 11_439, 7_059, 4_264, 2_520, 1_457, 824,
];
const MICROS_PER_SECOND: u32 = 1_000_000;
const ROWS_PER_LEVEL: u32 = 10;
const TICKS_PER_LEVEL: u32 = 30 * TICKS_PER_SECOND;

/// Microseconds that a piece takes to fall one row at `level`.
#[inline]
pub fn row_micros(level: u32) -> u32 {
    ROW_MICROS[(level.saturating_sub(1) as usize).min(ROW_MICROS.len() - 1)]
}

/// What raises the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Pace {
    /// Every ten rows.
    ByRows,
    /// Every 30 seconds, so that a versus round ends.
    ByTime,
    /// Nothing.
    Steady,
    /// Nothing, and pieces neither fall nor lock by themselves.
    Still,
}

impl Pace {
    #[inline]
    pub(crate) fn levels_gained(self, rows: u32, ticks: u32) -> u32 {
        match self {
            Self::ByRows => rows / ROWS_PER_LEVEL,
            Self::ByTime => ticks / TICKS_PER_LEVEL,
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
    pub fn tick(&mut self, level: u32) -> u32 {
        if level as usize >= ROW_MICROS.len() {
            return HEIGHT as u32;
        }
        let row = row_micros(level) * TICKS_PER_SECOND;
        self.0 += MICROS_PER_SECOND;
        // Most ticks reach no new row, and a division would be much of their cost.
        let rows = if self.0 < row { 0 } else { self.0 / row };
        self.0 -= rows * row;
        rows
    }
}
