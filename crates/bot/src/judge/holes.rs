//! The features of covered cells: how many there are, and how much digging they take.

use super::features::{Sink, Surface, cells};
use super::tables::*;
use crate::stack::height;
use cairnfall_rules::WIDTH;

/// Returns how many rows cover the highest sealed hole.
#[inline(always)]
pub fn hole_features(surface: &Surface, sink: &mut Sink<impl FnMut(usize, i32)>) -> u32 {
    let (columns, holes) = (&surface.stack.0, &surface.holes);
    let hole_rows = holes.iter().fold(0, |rows, holes| rows | holes);
    if hole_rows == 0 {
        return 0;
    }
    let (mut open, mut lids) = ([0; WIDTH], [0; WIDTH]);
    for x in 0..WIDTH {
        open[x] =
            holes[x] & (surface.sky(x, -1) & surface.sky(x, -2) | surface.sky(x, 1) & surface.sky(x, 2));
        lids[x] = holes[x] & !open[x] & columns[x] >> 1;
    }
    let extra_holes = cells(holes) - hole_rows.count_ones();
    sink.pick(HOLE_ROWS.entry(hole_rows.count_ones()));
    sink.pick_and_count(OPEN_HOLES, Amount::OpenHoles, cells(&open));
    sink.pick_and_count(SEALED_HOLES, Amount::SealedHoles, cells(&lids));
    sink.pick_and_count(EXTRA_HOLES, Amount::ExtraHoles, extra_holes);

    let Some(first) = take_highest(surface, &mut lids) else { return 0 };
    let lacking =
        WIDTH as u32 * first.cover.count_ones() - cells(&columns.map(|column| column & first.cover));
    sink.pick(COVER.at(first.depth - 1, first.cover.count_ones()));
    sink.pick(COVER_GAP.entry(lacking / 2));
    sink.count(Amount::Cover, first.cover.count_ones());

    if let Some(second) = take_highest(surface, &mut lids) {
        sink.pick(SECOND_COVER.entry((second.cover & !first.cover).count_ones()));
    }
    first.cover.count_ones()
}

struct SealedHole {
    depth: u32,
    /// The rows that must clear before it is open.
    cover: u32,
}

/// Removes the highest of `lids`, which mark the top cell of each sealed hole, and describes that hole.
#[inline(always)]
fn take_highest(surface: &Surface, lids: &mut [u32; WIDTH]) -> Option<SealedHole> {
    let y = height(lids.iter().fold(0, |rows, lids| rows | lids)).checked_sub(1)?;
    let (mut holes, mut cover) = (0, 0);
    for (x, lids) in lids.iter_mut().enumerate() {
        let all_if_here = (*lids >> y).wrapping_neg();
        holes |= surface.holes[x] & all_if_here;
        cover |= surface.stack.0[x] & all_if_here;
        *lids &= !(1 << y);
    }
    Some(SealedHole { depth: (holes << (u32::BITS - 1 - y)).leading_ones(), cover: cover >> y << y })
}
