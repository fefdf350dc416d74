//! Counts sequences of placements, to check the generator against other programs and to time it.

use super::reach::{Plane, Reach};
use super::{ENTRY_ROW, Placements, QUARTER_TURNS};
use crate::shape::distinct_facings;
use crate::stack::Stack;
use crate::vector::widest;
use cairnfall_rules::{Facing, Kind, WIDTH};

/// As many 16-row columns as fill the widest vector register.
const BOARDS: usize = 32;
/// A kick that matters can test a place two rows over the stack, and that must fit in 16 rows.
const TALLEST_IN_BATCH: u32 = 13;

/// How many ways there are to place all of `queue` in order on an empty well.
///
/// There is no hold and no half turn. A placement is a set of cells, however it was reached, and equal wells
/// are not merged. A piece enters with its lowest cells on row 19, or not at all.
pub fn perft(queue: &[Kind]) -> u64 {
    let Some((&last, earlier)) = queue.split_last() else { return 1 };
    let mut leaves = Leaves::new(last);
    descend(&Stack::default(), earlier, &mut leaves);
    leaves.total()
}

fn placements(stack: &Stack, kind: Kind) -> Placements {
    Placements::of_new_piece(stack, kind, ENTRY_ROW, QUARTER_TURNS)
}

fn descend(stack: &Stack, queue: &[Kind], leaves: &mut Leaves) {
    let Some((&kind, later)) = queue.split_first() else { return leaves.add(stack) };
    let placements = placements(stack, kind);
    if later.is_empty() {
        widest(
            #[inline(always)]
            || {
                placements.for_each(
                    #[inline(always)]
                    |placement| leaves.add(&stack.with(placement)),
                )
            },
        );
    } else {
        placements.for_each(|placement| descend(&stack.with(placement), later, leaves));
    }
}

/// Gathers the wells that only the last piece is left to enter, and counts its placements on many at once.
///
/// Turns cost far more than shifts, and most wells have no place that only a turn could reach. So every well is
/// first filled without them, and the rest are gathered again.
struct Leaves {
    arrivals: Batch,
    in_need_of_turns: Batch,
    reach: Reach<u16, BOARDS>,
    placements: u64,
}

impl Leaves {
    fn new(kind: Kind) -> Self {
        Self {
            arrivals: Batch::new(),
            in_need_of_turns: Batch::new(),
            reach: Reach::new(kind),
            placements: 0,
        }
    }

    #[inline(always)]
    fn add(&mut self, stack: &Stack) {
        if stack.used_rows() >> TALLEST_IN_BATCH != 0 {
            self.count_alone(stack);
        } else if self.arrivals.add(stack.0.map(|column| column as u16)) {
            self.count_arrivals();
        }
    }

    fn total(mut self) -> u64 {
        self.count_arrivals();
        self.count_with_turns();
        self.placements
    }

    #[cold]
    fn count_alone(&mut self, stack: &Stack) {
        placements(stack, self.reach.kind).for_each(|_| self.placements += 1);
    }

    #[inline(never)]
    fn count_arrivals(&mut self) {
        let (reach, wells) = (&mut self.reach, self.arrivals.take());
        let (placements, mut unfinished) = widest(
            #[inline(always)]
            || {
                reach.start_in_open_sky(wells);
                reach.fill_without_turning();
                let unreached = unreached_by_board(reach);
                let (mut placements, mut unfinished) = (0, 0_u32);
                for (board, count) in placements_by_board(reach).into_iter().enumerate() {
                    placements += if unreached[board] == 0 { count } else { 0 };
                    unfinished |= u32::from(unreached[board] != 0) << board;
                }
                (placements, unfinished)
            },
        );
        self.placements += u64::from(placements);
        while unfinished != 0 {
            if self.in_need_of_turns.add(self.arrivals.columns(unfinished.trailing_zeros() as usize)) {
                self.count_with_turns();
            }
            unfinished &= unfinished - 1;
        }
    }

    #[inline(never)]
    fn count_with_turns(&mut self) {
        let (reach, wells) = (&mut self.reach, self.in_need_of_turns.take());
        self.placements += u64::from(widest(
            #[inline(always)]
            || {
                reach.start_in_open_sky(wells);
                reach.fill(QUARTER_TURNS);
                placements_by_board(reach).into_iter().sum::<u16>()
            },
        ));
    }
}

#[inline(always)]
fn placements_by_board(reach: &Reach<u16, BOARDS>) -> [u16; BOARDS] {
    let mut placements = [0; BOARDS];
    for &facing in distinct_facings(reach.kind) {
        for x in 0..WIDTH {
            for (board, count) in placements.iter_mut().enumerate() {
                *count += reach.resting_or_twin(facing, x * BOARDS + board).count_ones() as u16;
            }
        }
    }
    placements
}

#[inline(always)]
fn unreached_by_board(reach: &Reach<u16, BOARDS>) -> [u16; BOARDS] {
    let mut unreached = [0; BOARDS];
    for facing in Facing::ALL {
        for x in 0..WIDTH {
            for (board, rows) in unreached.iter_mut().enumerate() {
                *rows |= reach.unreached(facing, x * BOARDS + board);
            }
        }
    }
    unreached
}

/// Wells side by side.
struct Batch {
    wells: Plane<u16, BOARDS>,
    boards: usize,
}

impl Batch {
    fn new() -> Self {
        Self { wells: Plane::walls(), boards: 0 }
    }

    /// True if that has filled the batch.
    #[inline(always)]
    fn add(&mut self, columns: [u16; WIDTH]) -> bool {
        for (x, column) in columns.into_iter().enumerate() {
            self.wells.window_mut(0)[x * BOARDS + self.boards % BOARDS] = column;
        }
        self.boards += 1;
        self.boards == BOARDS
    }

    #[inline(always)]
    fn columns(&self, board: usize) -> [u16; WIDTH] {
        std::array::from_fn(|x| self.wells.window(0)[x * BOARDS + board % BOARDS])
    }

    /// The wells so far, which stay until others are added.
    fn take(&mut self) -> &Plane<u16, BOARDS> {
        // Nothing fits in a solid well, so the spare boards count for nothing.
        while self.boards < BOARDS {
            self.add([u16::MAX; WIDTH]);
        }
        self.boards = 0;
        &self.wells
    }
}
