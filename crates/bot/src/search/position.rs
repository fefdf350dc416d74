//! A board as the search imagines it, some pieces from now.

use super::{Laws, MAX_DEPTH};
use crate::shape::Placement;
use crate::stack::Stack;
use crate::view::View;
use cairnfall_rules::{Clear, Dial, Kind, Placed, Streaks, VISIBLE_HEIGHT, Verdict};
use std::ops::Range;

/// The columns that new pieces spawn in.
const SPAWN_COLUMNS: Range<usize> = 3..7;

/// The garbage aimed at the player.
#[derive(Clone, Copy, Debug, Default)]
pub struct Meter {
    pub rows: u8,
    /// How many of them are ripe, by how many pieces from now.
    ripe: [u8; MAX_DEPTH],
    /// For this many more pieces, an attack cancels double.
    opening_pieces: usize,
    tick: u32,
    ticks_per_piece: u32,
}

impl Meter {
    /// For a player who locks a piece every `ticks_per_piece`.
    pub fn seen(view: &View, ticks_per_piece: u32) -> Self {
        let (board, tally) = (view.board, view.board.tally());
        let mut meter = Self { tick: board.ticks(), ticks_per_piece, ..Self::default() };
        for attack in view.incoming() {
            let locks_before_ripe = attack.ripe_at.saturating_sub(board.ticks() + 1) / ticks_per_piece;
            meter.add(attack.rows, locks_before_ripe as usize);
        }
        // The rule is about the rows sent, which are at most those attacked.
        if u32::from(meter.rows) >= tally.attack {
            let opening = u32::from(board.rule_set().get(Dial::Opening));
            meter.opening_pieces = opening.saturating_sub(tally.pieces) as usize;
        }
        meter
    }

    #[inline(always)]
    fn tick_of_lock(&self, depth: usize) -> u32 {
        self.tick.saturating_add(self.ticks_per_piece.saturating_mul(depth as u32 + 1))
    }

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
    /// A bit for each row that holds garbage, where digging pays.
    pub garbage: u32,
    /// Difficult clears since the last plain one, as far as [`Laws::chain`] counts.
    pub chain: u8,
    /// Locks in a row that have cleared.
    pub combo: u8,
    /// Garbage rows that have risen since the search began. Nobody can know where their holes will be, so
    /// they lift the stack without being part of it.
    pub risen: u8,
    /// Rows that have left the [`Meter`], by rising or by being cancelled.
    pub settled: u8,
}

/// What a lock did.
#[derive(Default)]
pub struct Locked {
    pub rows: u8,
    pub clear: Clear,
    /// By the tables, before attacks have grown with time.
    pub attack: u8,
    /// What reaches the opponent, once it has grown and cancelled what was waiting.
    pub sent: u8,
}

impl Position {
    /// Locks the piece that is `depth` pieces from now. None if that ends the game.
    #[inline(always)]
    pub fn lock(&mut self, placement: Placement, laws: &Laws, meter: &Meter, depth: usize) -> Option<Locked> {
        let garbage_before = self.garbage;
        let rows = self.stack.lock_over(placement, &mut self.garbage);
        let locked = if rows == 0 {
            if usize::from(placement.y + self.risen) >= VISIBLE_HEIGHT {
                return None;
            }
            let rising =
                meter.ripe[depth].saturating_sub(self.settled).min(laws.rule_set.garbage_cap() as u8);
            self.risen += rising;
            self.settled += rising;
            self.combo = 0;
            Locked { clear: Clear { spin: placement.spin, ..Clear::default() }, ..Locked::default() }
        } else {
            let is_all_clear = self.risen == 0 && self.stack.used_rows() == 0;
            let garbage_rows = (garbage_before.count_ones() - self.garbage.count_ones()) as u8;
            self.score(Placed { rows, spin: placement.spin, is_all_clear, garbage_rows }, laws, meter, depth)
        };
        (self.spawn_height() as usize <= VISIBLE_HEIGHT).then_some(locked)
    }

    /// Extends or ends the streaks, and cancels garbage.
    #[inline(always)]
    fn score(&mut self, placed: Placed, laws: &Laws, meter: &Meter, depth: usize) -> Locked {
        let mut streaks = Streaks { clears: self.combo.into(), difficult: self.chain.into() };
        let Verdict { clear, attack, surge, .. } = laws.rule_set.judge(&mut streaks, placed);
        self.combo = self.combo.saturating_add(1);
        self.chain = laws.chain(streaks.difficult);

        let grown = |rows| laws.rule_set.grown(rows, meter.tick_of_lock(depth)) as u8;
        let (rows, waiting) = (grown(attack - surge).saturating_add(grown(surge)), meter.rows - self.settled);
        let cancelling = if depth < meter.opening_pieces { rows.saturating_mul(2) } else { rows };
        self.settled += cancelling.min(waiting);
        Locked { rows: placed.rows, clear, attack: attack as u8, sent: rows.saturating_sub(waiting) }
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
        let spare = self.spare.map_or(0, |kind| kind as u8 + 1) << 1 | self.chain & 1 | self.chain >> 1 << 4;
        let rest = u32::from_le_bytes([spare, self.combo, self.risen, self.settled]);
        let mix = |hash: u64, [low, high]: [u32; 2]| {
            (hash.rotate_left(29) ^ (u64::from(high) << 32 | u64::from(low))).wrapping_mul(ODD_MULTIPLIER)
        };
        self.stack.0.as_chunks().0.iter().copied().fold(mix(0, [rest, salt]), mix)
    }
}
