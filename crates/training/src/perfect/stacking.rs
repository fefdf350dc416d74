//! The start of a perfect clear, stacked as a tidy player would.
//!
//! This is not the CPU, whose taste changes whenever it is tuned.

use super::ROWS;
use cairnfall_random::Random;
use cairnfall_rules::{Cell, Facing, Kind, Piece, WIDTH, Well};

/// How far chance may outweigh tidiness.
const WHIM: u32 = 5;

type Heights = [i32; WIDTH];

/// Drops each piece with no hole beneath it. None unless that makes three or four rows, none of them full.
pub fn stack(kinds: &[Kind], random: &mut Random) -> Option<Well> {
    let (mut well, mut heights) = (Well::default(), [0; WIDTH]);
    for &kind in kinds {
        let mut best = None;
        for (facing, x) in
            Facing::ALL.into_iter().flat_map(|facing| (-2..WIDTH as i8).map(move |x| (facing, x)))
        {
            let Some((piece, after)) = dropped(&well, heights, Piece { facing, x, ..Piece::spawn(kind) })
            else {
                continue;
            };
            let cost = unevenness(after) + random.below(WHIM);
            if best.is_none_or(|(least, _, _)| cost < least) {
                best = Some((cost, piece, after));
            }
        }
        let (_, piece, after) = best?;
        piece.cells().into_iter().for_each(|(x, y)| well.fill(x as usize, y as usize, Cell::Piece(kind)));
        heights = after;
    }
    (well.height() >= ROWS as usize - 1).then_some(well)
}

fn dropped(well: &Well, before: Heights, piece: Piece) -> Option<(Piece, Heights)> {
    let piece = well.fits(piece).then(|| well.landing(piece))?;
    let (mut heights, cells) = (before, piece.cells());
    cells.iter().for_each(|&(x, _)| heights[x as usize] += 1);
    let is_tidy = cells.iter().all(|&(x, y)| y < heights[x as usize] && y < ROWS as i32);
    (is_tidy && heights.contains(&0)).then_some((piece, heights))
}

/// The walls count as full, so the stack grows from the sides and leaves one opening.
fn unevenness(heights: Heights) -> u32 {
    let (mut steps, mut left) = (0, ROWS as i32);
    for height in heights.into_iter().chain([ROWS as i32]) {
        steps += height.abs_diff(left);
        left = height;
    }
    steps
}
