//! Finds places under an overhang that a piece can be turned into and not move in, which some rules count as spins.

use super::features::Surface;
use crate::placements::{Movement, Placements};
use crate::shape::{Placement, Shape};
use crate::stack::{Stack, height};
use cairnfall_rules::{Facing, Kind, Spin, WIDTH};

/// A window on the stack is a word, with this many bits for each column.
const STRIDE: u32 = 8;
const WINDOW_COLUMNS: usize = 6;
/// Where in the window the left of two cells lies: one is under an overhang, and the other is open to the sky.
const MOUTH: (usize, u32) = (2, 3);

/// One way for a piece to cover both cells of the mouth.
#[derive(Clone, Copy)]
struct Fitting {
    kind: Kind,
    facing: Facing,
    /// Which of the piece's cells is on the left one.
    cell: (u8, u8),
    cells: u64,
}

/// An O cannot be kicked, and an I is seldom wedged.
const FITTINGS: [Fitting; 24] = {
    let mut fittings = [Fitting { kind: Kind::T, facing: Facing::North, cell: (0, 0), cells: 0 }; 24];
    let (mut found, mut index) = (0, 0);
    while index < 5 * 4 * 4 {
        let kind = [Kind::T, Kind::J, Kind::L, Kind::S, Kind::Z][index / 16];
        let facing = Facing::ALL[index / 4 % 4];
        let shape = Shape::new(kind, facing).cells;
        let (x, y) = shape[index % 4];
        let (mut cells, mut cell) = (0, 0);
        while cell < shape.len() {
            let column = (MOUTH.0 + shape[cell].0 - x) as u32;
            cells |= 1 << (column * STRIDE + MOUTH.1 + shape[cell].1 - y);
            cell += 1;
        }
        let is_a_twin = matches!(kind, Kind::S | Kind::Z) && facing as usize >= 2;
        if !is_a_twin && cells >> ((MOUTH.0 as u32 + 1) * STRIDE + MOUTH.1) & 1 == 1 {
            fittings[found] = Fitting { kind, facing, cell: (x as u8, y as u8), cells };
            found += 1;
        }
        index += 1;
    }
    assert!(found == fittings.len());
    fittings
};

#[derive(Clone, Copy)]
pub struct Wedge {
    /// How many rows it would clear.
    pub rows: u32,
    /// For its piece.
    pub wait: u32,
    pub after: Stack,
}

/// Of those that clear and can be reached, the one whose piece comes soonest.
#[inline(always)]
pub fn best_wedge(surface: &Surface, movement: Movement, wait: impl Fn(Kind) -> u32) -> Option<Wedge> {
    let mut best: Option<Wedge> = None;
    let mut overhangs = surface.overhung_columns();
    while overhangs != 0 {
        let x = overhangs.trailing_zeros() as usize;
        overhangs &= overhangs - 1;
        for side in [-1, 1] {
            let Some(y) = height(surface.holes[x] & surface.sky(x, side)).checked_sub(1) else { continue };
            let left = x - usize::from(side < 0);
            if !may_clear(&surface.stack, left, y) {
                continue;
            }
            let mut fittings = wedged_in(window(&surface.stack, left, y));
            while fittings != 0 {
                let Fitting { kind, facing, cell, .. } = FITTINGS[fittings.trailing_zeros() as usize];
                fittings &= fittings - 1;
                let placement =
                    Placement { kind, facing, x: left as u8 - cell.0, y: y as u8 - cell.1, spin: Spin::Mini };
                let mut after = surface.stack;
                let (rows, wait) = (after.lock(placement).into(), wait(kind));
                if rows > 0
                    && best.is_none_or(|best| wait < best.wait)
                    && Placements::of_spawn(&surface.stack, kind, 0, movement).reaches(placement)
                {
                    best = Some(Wedge { rows, wait, after });
                }
            }
        }
    }
    best
}

/// Whether some row that a piece over the mouth could lie in is full but for the columns that it could.
#[inline(always)]
fn may_clear(stack: &Stack, left: usize, y: u32) -> bool {
    let beyond = |x: usize| if (x + 1).wrapping_sub(left) < 4 { u32::MAX } else { stack.0[x] };
    let full = (0..WIDTH).fold(u32::MAX, |full, x| full & beyond(x));
    u64::from(full) << 2 >> y & 0b11111 != 0
}

/// Around the mouth at (`left`, `y`), with the walls and the floor solid.
#[inline(always)]
fn window(stack: &Stack, left: usize, y: u32) -> u64 {
    (0..WINDOW_COLUMNS).fold(0, |window, at| {
        let column = stack.0.get((left + at).wrapping_sub(MOUTH.0)).copied().unwrap_or(u32::MAX);
        let rows = !(u64::from(!column) << MOUTH.1) >> y & ((1 << STRIDE) - 1);
        window | rows << (at as u32 * STRIDE)
    })
}

/// A bit for each fitting that fits, and would not if it moved one cell any way.
#[inline(always)]
fn wedged_in(window: u64) -> u32 {
    let mut set = 0;
    for (number, &Fitting { cells, .. }) in FITTINGS.iter().enumerate() {
        let meets = |window: u64| cells & window != 0;
        let is_stuck =
            meets(window << 1) & meets(window >> 1) & meets(window << STRIDE) & meets(window >> STRIDE);
        set |= u32::from(is_stuck & !meets(window)) << number;
    }
    set
}

#[cfg(test)]
mod tests {
    use super::*;
    use cairnfall_rules::{RuleSet, Well};

    fn wedge(rows: &[&str]) -> Option<(Kind, u32)> {
        let surface = Surface::of(Stack::of(&Well::from_rows(rows).unwrap()));
        let wedge = best_wedge(&surface, Movement::under(&RuleSet::SURGE, false), |kind| kind as u32)?;
        Some((Kind::ALL[wedge.wait as usize], wedge.rows))
    }

    #[test]
    fn finds_an_s_spin_and_its_mirror_image_but_not_a_place_to_slide_into() {
        assert_eq!(wedge(&["XXXX..XXXX", "XXX..XXXXX"]), Some((Kind::S, 2)));
        assert_eq!(wedge(&["XXXX..XXX.", "XXXXX..XXX"]), Some((Kind::Z, 1)));
        assert_eq!(wedge(&["XXXX......", "XXX......."]), None);
    }
}
