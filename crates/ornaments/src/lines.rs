//! Finding lines, and the swaps that would make one.

use crate::grid::WIDEST;
use crate::{Board, Cell, Swap, Symbol, Tile};

const SHORTEST: u8 = 3;
/// A line scores this times 1, 4, 9, 16… for a length of 3, 4, 5, 6…
const LINE_POINTS: u32 = 30;

/// A bit for each cell, so that one shift looks at the neighbours of every cell at once.
type CellSet = u128;
const NEXT_COLUMN: u8 = 1;
/// A spare column keeps a line from running off one row into the next.
const NEXT_ROW: u8 = WIDEST + 1;

/// Three or more of a symbol, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub symbol: Symbol,
    /// Its top or left end.
    pub start: Cell,
    pub length: u8,
    pub(crate) is_vertical: bool,
}

impl Line {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::successors(Some(self.start), move |cell| Some(cell.next(self.is_vertical)))
            .take(self.length.into())
    }

    /// Before the cascade and the level multiply it.
    pub fn points(self) -> u32 {
        LINE_POINTS * u32::from(self.length.saturating_sub(SHORTEST) + 1).pow(2)
    }
}

impl Board {
    /// In the reading order of their starts, across before down. Lines that cross share a cell.
    pub fn lines(&self) -> Vec<Line> {
        let mut starts = [0; 2];
        for set in self.symbol_sets() {
            for (starts, next) in starts.iter_mut().zip([NEXT_COLUMN, NEXT_ROW]) {
                *starts |= set & set >> next & set >> (2 * next) & !(set << next);
            }
        }
        in_reading_order(starts)
            .filter_map(|(start, is_vertical)| self.line_from(start, is_vertical))
            .collect()
    }

    /// The swaps that would move an ornament into a line, in reading order.
    pub fn matching_swaps(&self) -> impl Iterator<Item = Swap> {
        let mut firsts = [0; 2];
        for set in self.symbol_sets() {
            for (firsts, (along, beside)) in
                firsts.iter_mut().zip([(NEXT_COLUMN, NEXT_ROW), (NEXT_ROW, NEXT_COLUMN)])
            {
                // A tile completes a pair ahead of it or one that crosses its path, never one it came from.
                let two_after = |next| set >> next & set >> (2 * next);
                let two_before = |next| set << next & set << (2 * next);
                let crossing = two_after(beside) | two_before(beside) | set >> beside & set << beside;
                let moved_forward = set << along & !set & (crossing | two_after(along));
                let moved_back = set >> along & !set & (crossing | two_before(along));
                *firsts |= moved_forward >> along | moved_back;
            }
        }
        let size = self.size();
        in_reading_order(firsts)
            .filter_map(|(first, is_vertical)| Swap::new(first, first.next(is_vertical)))
            .filter(move |swap| size.contains(swap.cells()[1]))
    }

    fn line_from(&self, start: Cell, is_vertical: bool) -> Option<Line> {
        let symbol = self.symbol(start)?;
        let cells = std::iter::successors(Some(start), |cell| Some(cell.next(is_vertical)));
        let length = cells.take_while(|&cell| self.symbol(cell) == Some(symbol)).count() as u8;
        Some(Line { symbol, start, length, is_vertical })
    }

    fn symbol_sets(&self) -> [CellSet; Symbol::ALL.len()] {
        let mut sets = [0; _];
        self.tiles().for_each(|(cell, tile)| {
            if let Tile::Ornament(symbol) = tile {
                sets[symbol as usize] |= 1 << (cell.row * NEXT_ROW + cell.column);
            }
        });
        sets
    }
}

/// Each cell of either set, and whether it came from the second. A cell in both comes twice.
fn in_reading_order(mut sets: [CellSet; 2]) -> impl Iterator<Item = (Cell, bool)> {
    std::iter::from_fn(move || {
        let bit = std::num::NonZero::new(sets[0] | sets[1])?.trailing_zeros() as u8;
        let is_second = sets[0] >> bit & 1 == 0;
        sets[usize::from(is_second)] ^= 1 << bit;
        Some((Cell { row: bit / NEXT_ROW, column: bit % NEXT_ROW }, is_second))
    })
}
