//! Rules that show by counting cells that a stack cannot be cleared.
//!
//! A clear moves cells down and never sideways, so these count by columns. A chessboard colouring would not be
//! sound: a clear swaps the colours above it.

use crate::stack::Stack;
use cairnfall_rules::{Kind, WIDTH};

/// How many pieces of each kind could still be played, a byte for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Supply(pub u64);

impl Supply {
    pub fn of(kinds: &[Kind]) -> Self {
        kinds.iter().fold(Self::default(), |supply, &kind| supply.with(Some(kind)))
    }

    #[inline(always)]
    pub fn with(self, kind: Option<Kind>) -> Self {
        Self(self.0 + kind.map_or(0, Self::one))
    }

    /// There must be one.
    #[inline(always)]
    pub fn without(self, kind: Kind) -> Self {
        Self(self.0 - Self::one(kind))
    }

    #[inline(always)]
    pub fn count(self, kind: Kind) -> u32 {
        u32::from((self.0 >> (8 * kind as u32)) as u8)
    }

    #[inline(always)]
    fn total(self) -> u32 {
        (self.0.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32
    }

    #[inline(always)]
    fn one(kind: Kind) -> u64 {
        1 << (8 * kind as u32)
    }
}

/// Every row that holds anything must be cleared, so there can be no more of them than `rows`.
///
/// That is a ceiling, except over a typed position with empty rows in it, which need never be filled.
#[inline(always)]
pub fn has_room(stack: &Stack, rows: u32) -> bool {
    stack.used_rows().count_ones() <= rows
}

/// False only if `supply` cannot fill `rows` rows. The stack must have room.
#[inline(always)]
pub fn may_fill(stack: &Stack, rows: u32, supply: Supply) -> bool {
    let used = stack.used_rows();
    let all_rows_are_begun = used.count_ones() == rows;
    let (mut empty, mut lean, mut lone_cells, mut is_walled_on_the_left) = (0, 0, 0, true);
    for x in 0..WIDTH {
        let needed = rows - stack.0[x].count_ones();
        empty += needed;
        lean += if x % 2 == 0 { needed as i32 } else { -(needed as i32) };
        // A piece lies across two columns only in a row where both are empty. Rows only fill up or go, so with
        // no such row now there never will be, and each side must take whole pieces.
        let is_walled = x + 1 == WIDTH || all_rows_are_begun && stack.0[x] | stack.0[x + 1] == used;
        if is_walled && !empty.is_multiple_of(4) {
            return false;
        }
        if is_walled && is_walled_on_the_left {
            lone_cells += needed;
        }
        is_walled_on_the_left = is_walled;
    }
    // Only an upright I stays within one column.
    lone_cells <= 4 * supply.count(Kind::I) && may_balance(lean, supply, supply.total() > empty / 4)
}

/// Whether the pieces can put `lean` more cells in the even columns than in the odd.
///
/// Wherever it lies, a J or L makes a difference of 2, a T of 0 or 2, an I of 0 or 4, and the others none. So
/// only a T, or a J or L that is left over, can change whether the total divides by 4.
#[inline(always)]
fn may_balance(lean: i32, supply: Supply, has_one_over: bool) -> bool {
    let (hooks, tees) = (supply.count(Kind::J) + supply.count(Kind::L), supply.count(Kind::T));
    let pairs = lean.unsigned_abs() / 2;
    pairs <= hooks + tees + 2 * supply.count(Kind::I)
        && (pairs % 2 == hooks % 2 || tees > 0 || has_one_over && hooks > 0)
}
