//! A board as the search imagines it, some pieces from now.

use super::MAX_DEPTH;
use crate::shape::Placement;
use crate::stack::Stack;
use cairnfall_rules::{Clear, Kind, MAX_RISE_PER_LOCK, VISIBLE_HEIGHT};
use std::ops::Range;

/// The columns that new pieces spawn in.
const SPAWN_COLUMNS: Range<usize> = 3..7;

/// The garbage aimed at the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    pub rows: u8,
    /// How many of them are ripe, by how many pieces from now.
    ripe: [u8; MAX_DEPTH],
}

impl Meter {
    pub fn add(&mut self, rows: u32, ripe_at_depth: usize) {
        let rows = rows.try_into().unwrap_or(u8::MAX);
        for total in self.ripe.iter_mut().skip(ripe_at_depth).chain([&mut self.rows]) {
            *total = total.saturating_add(rows);
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub stack: Stack,
    /// The piece that can be played instead of the next one. An empty hold is as good as one that holds the
    /// current piece, so this is None only for a player who does not hold.
    pub spare: Option<Kind>,
    pub back_to_back: bool,
    /// Locks in a row that have cleared.
    pub combo: u8,
    /// Garbage rows that have risen since the search began. Nobody can know where their holes will be, so
    /// they lift the stack without being part of it.
    pub risen: u8,
    /// Rows that have left the [`Meter`], by rising or by being cancelled.
    pub settled: u8,
}

/// What a lock did.
pub struct Locked {
    pub rows: u8,
    pub clear: Clear,
    pub attack: u8,
    /// The part of the attack that cancelled nothing.
    pub sent: u8,
}

impl Position {
    /// Locks the piece that is `depth` pieces from now. None if that ends the game.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement, meter: &Meter, depth: usize) -> Option<Locked> {
        let rows = self.stack.lock(placement);
        let mut locked =
            Locked { rows, clear: Clear { spin: placement.spin, ..Clear::default() }, attack: 0, sent: 0 };
        if rows == 0 {
            if usize::from(placement.y + self.risen) >= VISIBLE_HEIGHT {
                return None;
            }
            let rising = meter.ripe[depth].saturating_sub(self.settled).min(MAX_RISE_PER_LOCK as u8);
            self.risen += rising;
            self.settled += rising;
            self.combo = 0;
        } else {
            locked.clear = self.score_clear(rows, placement);
            locked.attack = locked.clear.attack() as u8;
            let cancelled = locked.attack.min(meter.rows - self.settled);
            self.settled += cancelled;
            locked.sent = locked.attack - cancelled;
        }
        (self.spawn_height() as usize <= VISIBLE_HEIGHT).then_some(locked)
    }

    /// Extends or ends the streaks.
    #[inline(always)]
    fn score_clear(&mut self, rows: u8, placement: Placement) -> Clear {
        let all_clear = self.risen == 0 && self.stack.used_rows() == 0;
        let clear =
            Clear { rows, spin: placement.spin, combo: self.combo.into(), all_clear, back_to_back: false };
        let back_to_back = self.back_to_back && clear.is_difficult();
        self.back_to_back = clear.is_difficult();
        self.combo = self.combo.saturating_add(1);
        Clear { back_to_back, ..clear }
    }

    /// How high the stack stands under the place where pieces spawn.
    #[inline(always)]
    pub fn spawn_height(&self) -> u32 {
        let rows = self.stack.0[SPAWN_COLUMNS].iter().fold(0, |rows, column| rows | column);
        crate::stack::height(rows) + u32::from(self.risen)
    }

    /// Tells apart the positions that one search meets.
    #[inline(always)]
    pub fn fingerprint(&self, salt: u32) -> u64 {
        const ODD_MULTIPLIER: u64 = 0x9e37_79b9_7f4a_7c15;
        let spare = self.spare.map_or(0, |kind| kind as u8 + 1) << 1 | u8::from(self.back_to_back);
        let rest = u32::from_le_bytes([spare, self.combo, self.risen, self.settled]);
        let mix = |hash: u64, [low, high]: [u32; 2]| {
            (hash.rotate_left(29) ^ (u64::from(high) << 32 | u64::from(low))).wrapping_mul(ODD_MULTIPLIER)
        };
        self.stack.0.as_chunks().0.iter().copied().fold(mix(0, [rest, salt]), mix)
    }
}
