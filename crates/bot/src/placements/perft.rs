//! Counts sequences of placements, to check the generator against other programs and to time it.

use super::reach::{Plane, Reach};
use super::{ENTRY_ROW, Movement, Placements, turns};
use crate::shape::distinct_facings;
use crate::stack::Stack;
use crate::vector::widest;
use cairnfall_rules::{Kind, RuleSet, Spins, WIDTH};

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
    let movement = Movement { spins: Spins::None, ..Movement::under(&RuleSet::STANDARD, false) };
    let reach = Reach::new(last, movement.kicks);
    let mut leaves = Leaves { wells: Plane::walls(), boards: 0, reach, movement, placements: 0 };
    descend(&Stack::default(), earlier, &mut leaves);
    leaves.count_batch();
    leaves.placements
}

fn placements(stack: &Stack, kind: Kind, movement: Movement) -> Placements {
    Placements::of_new_piece(stack, kind, ENTRY_ROW, movement)
}

fn descend(stack: &Stack, queue: &[Kind], leaves: &mut Leaves) {
    let Some((&kind, later)) = queue.split_first() else { return leaves.add(stack) };
    let placements = placements(stack, kind, leaves.movement);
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
struct Leaves {
    wells: Plane<u16, BOARDS>,
    boards: usize,
    reach: Reach<u16, BOARDS>,
    movement: Movement,
    placements: u64,
}

impl Leaves {
    #[inline(always)]
    fn add(&mut self, stack: &Stack) {
        if stack.used_rows() >> TALLEST_IN_BATCH != 0 {
            return self.count_alone(stack);
        }
        self.set_board(self.boards, &stack.0);
        self.boards += 1;
        if self.boards == BOARDS {
            self.count_batch();
        }
    }

    #[inline(always)]
    fn set_board(&mut self, board: usize, columns: &[u32; WIDTH]) {
        for (x, &column) in columns.iter().enumerate() {
            self.wells.window_mut(0)[x * BOARDS + board % BOARDS] = column as u16;
        }
    }

    #[cold]
    fn count_alone(&mut self, stack: &Stack) {
        placements(stack, self.reach.kind, self.movement).for_each(|_| self.placements += 1);
    }

    #[inline(never)]
    fn count_batch(&mut self) {
        // Nothing fits in a solid well, so the spare boards count for nothing.
        for spare in std::mem::take(&mut self.boards)..BOARDS {
            self.set_board(spare, &[u32::MAX; WIDTH]);
        }
        self.placements += u64::from(widest(
            #[inline(always)]
            || count(&mut self.reach, &self.wells),
        ));
    }
}

#[inline(always)]
fn count(reach: &mut Reach<u16, BOARDS>, wells: &Plane<u16, BOARDS>) -> u16 {
    reach.start_in_open_sky(wells);
    reach.fill(turns(false));
    let mut placements = 0;
    for &facing in distinct_facings(reach.kind) {
        for at in 0..WIDTH * BOARDS {
            placements += reach.resting_or_twin(facing, at).count_ones() as u16;
        }
    }
    placements
}
