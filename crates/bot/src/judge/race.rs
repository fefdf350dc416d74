//! What a position is worth against the clock, where nothing counts but the pieces and presses still to come.

use super::ROW;
use super::features::cells;
use crate::shape::{Placement, Shape};
use crate::stack::{Stack, height};
use cairnfall_rules::{Facing, Piece, Spin, WIDTH};

/// The unit of a race: the time that one piece takes, with its usual presses.
const PIECE: i32 = ROW;
const PRESS: i32 = PIECE / 5;
/// Besides the hard drop.
const USUAL_PRESSES: i32 = 2;
/// A soft drop, the move at the end of it, and the wait between.
const TUCK_PRESSES: i32 = 4;
/// No line of play is taken to be near a top-out below this height.
const SAFE_HEIGHT: u32 = 14;

/// What each fault of a stack is expected to cost.
struct Costs {
    hole: i32,
    row_with_holes: i32,
    /// A stone above a hole.
    cover: i32,
    step: i32,
    /// Each row of a step beyond its second.
    cliff: i32,
    /// Each row of the highest column.
    height: i32,
}

const SPRINT: Costs = Costs { hole: 90, row_with_holes: 220, cover: 14, step: 14, cliff: 22, height: 18 };
const DIG: Costs = Costs { hole: 60, row_with_holes: 60, cover: 0, step: 12, cliff: 10, height: 10 };
/// A row of garbage, even with nothing in its way.
const GARBAGE_ROW: i32 = 400;
/// An empty cell that must be filled to clear the top row of garbage, the top two, the top three, and all of it.
const CELL_IN_THE_WAY: [(u32, i32); 4] = [(1, 26), (2, 18), (3, 12), (u32::MAX, 12)];

#[derive(Clone, Copy, Debug)]
pub struct Race {
    /// How many rows are still to be cleared.
    pub left: u8,
    /// They are the lowest rows, and no others count.
    pub digs: bool,
    pub half_turns: bool,
}

impl Race {
    /// How many of `left` rows remain once a piece has locked on `stack`.
    pub fn left_after(self, left: u8, stack: &Stack, placement: Placement) -> u8 {
        let piece = Shape::of(placement.kind, placement.facing).columns(placement.x);
        let columns = stack.0.iter().zip(piece).map(|(column, cells)| column | cells << placement.y);
        let counted = if self.digs { lowest(left.into()) } else { u32::MAX };
        left.saturating_sub(columns.fold(counted, |full, column| full & column).count_ones() as u8)
    }

    /// The time that it takes to place a piece.
    pub fn time_to_place(self, stack: &Stack, placement: Placement, holds: bool) -> i32 {
        let tuck = if stack.is_open_above(placement) { 0 } else { TUCK_PRESSES };
        PIECE + PRESS * (self.presses_in_the_air(placement) + tuck + i32::from(holds) - USUAL_PRESSES)
    }

    /// The time that the rest of the race is expected to take.
    pub fn time_to_finish(self, stack: &Stack, left: u8) -> i32 {
        let left = u32::from(left);
        let danger = PIECE / 2 * stack.height().saturating_sub(SAFE_HEIGHT).pow(2) as i32;
        if left == 0 {
            0
        } else if self.digs {
            let above = Stack(stack.0.map(|column| column.checked_shr(left).unwrap_or(0)));
            let in_the_way = |(rows, cost): (u32, i32)| {
                cost * cells_to_fill(stack, lowest(left) & !lowest(left.saturating_sub(rows))) as i32
            };
            let digging: i32 = CELL_IN_THE_WAY.into_iter().map(in_the_way).sum();
            left as i32 * GARBAGE_ROW + digging + DIG.of(&above) + danger
        } else {
            // A stone above the last row to be cleared is wasted.
            let lacking = left * WIDTH as u32 - cells(&stack.0.map(|column| column & lowest(left)));
            PIECE + lacking as i32 * PIECE / 4 + SPRINT.of(stack) + danger
        }
    }

    /// To turn it, and then tap it over or send it to a wall and tap it back.
    fn presses_in_the_air(self, placement: Placement) -> i32 {
        let shape = Shape::of(placement.kind, placement.facing);
        let last_column = shape.cells.iter().fold(0, |last, &(x, _)| last.max(x));
        let (x, rightmost) = (i32::from(placement.x), (WIDTH - 1 - last_column) as i32);
        let by_facing = |(facing, turns): (Facing, i32)| {
            let turned = Placement::of(Piece { facing, ..Piece::spawn(placement.kind) }, Spin::None);
            let shifts = (x - i32::from(turned.x)).abs().min(1 + x.min(rightmost - x));
            (turned.facing == placement.facing).then_some(turns + shifts)
        };
        let turns = [0, 1, if self.half_turns { 1 } else { 2 }, 1];
        Facing::ALL.into_iter().zip(turns).filter_map(by_facing).min().unwrap_or(0)
    }
}

impl Costs {
    fn of(&self, stack: &Stack) -> i32 {
        let heights = stack.0.map(height);
        let holes = stack.0.map(|column| !column & lowest(height(column)));
        let cover = std::array::from_fn(|x| stack.0[x] & !lowest(holes[x].trailing_zeros()));
        let steps = || heights.windows(2).map(|pair| pair[0].abs_diff(pair[1]));
        self.hole * cells(&holes) as i32
            + self.row_with_holes * Stack(holes).used_rows().count_ones() as i32
            + self.cover * cells(&cover) as i32
            + self.step * steps().sum::<u32>() as i32
            + self.cliff * steps().map(|step| step.saturating_sub(2)).sum::<u32>() as i32
            + self.height * stack.height() as i32
    }
}

/// The empty cells of `rows`, of the rows that cover those cells, and so on up.
fn cells_to_fill(stack: &Stack, mut rows: u32) -> u32 {
    loop {
        let gaps = stack.0.map(|column| !column & rows);
        let covering = stack.0.iter().zip(gaps).map(|(column, gaps)| column & !lowest(gaps.trailing_zeros()));
        let with_cover = covering.fold(rows, |rows, covering| rows | covering);
        if with_cover == rows {
            return cells(&gaps);
        }
        rows = with_cover;
    }
}

/// A bit for each of the lowest `rows`.
fn lowest(rows: u32) -> u32 {
    !u32::MAX.checked_shl(rows).unwrap_or(0)
}
