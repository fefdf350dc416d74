//! Finding lines, and the swaps that would make one.

use crate::{Board, Cell, Swap, Symbol};

const SHORTEST: u8 = 3;
/// A line scores this times 1, 4, 9, 16… for a length of 3, 4, 5, 6…
const LINE_POINTS: u32 = 30;
const ACROSS: (i8, i8) = (0, 1);
const DOWN: (i8, i8) = (1, 0);

/// Three or more of a symbol, side by side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line {
    pub symbol: Symbol,
    /// Its top or left end.
    pub start: Cell,
    pub length: u8,
    pub is_vertical: bool,
}

impl Line {
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let (rows, columns) = if self.is_vertical { DOWN } else { ACROSS };
        (0..self.length.cast_signed()).map(move |step| self.start.moved(rows * step, columns * step))
    }

    /// Before the cascade and the level multiply it.
    pub fn points(self) -> u32 {
        LINE_POINTS * u32::from(self.length.saturating_sub(SHORTEST) + 1).pow(2)
    }
}

impl Board {
    /// In the reading order of their starts, across before down. Lines that cross share a cell.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines = Vec::new();
        for start in self.size().cells() {
            let Some(symbol) = self.symbol(start) else { continue };
            for (rows, columns) in [ACROSS, DOWN] {
                let length = 1 + self.run(start, symbol, (rows, columns));
                if length >= SHORTEST && self.symbol(start.moved(-rows, -columns)) != Some(symbol) {
                    lines.push(Line { symbol, start, length, is_vertical: rows == 1 });
                }
            }
        }
        lines
    }

    /// The swaps that would move an ornament into a line, in reading order.
    pub fn matching_swaps(&self) -> impl Iterator<Item = Swap> {
        Swap::all(self.size()).filter(|swap| {
            let [one, other] = swap.cells();
            self.get(one) != self.get(other) && (self.would_match(one, other) || self.would_match(other, one))
        })
    }

    /// Whether the tile at `from` would be in a line at `to`, with something else in its old place.
    fn would_match(&self, from: Cell, to: Cell) -> bool {
        let Some(symbol) = self.symbol(from) else { return false };
        let run = |rows, columns| match to.moved(rows, columns) == from {
            true => 0,
            false => self.run(to, symbol, (rows, columns)),
        };
        1 + run(0, -1) + run(0, 1) >= SHORTEST || 1 + run(-1, 0) + run(1, 0) >= SHORTEST
    }

    /// How many of `symbol` follow `cell` in one direction.
    fn run(&self, mut cell: Cell, symbol: Symbol, (rows, columns): (i8, i8)) -> u8 {
        let mut count = 0;
        loop {
            cell = cell.moved(rows, columns);
            if self.symbol(cell) != Some(symbol) {
                return count;
            }
            count += 1;
        }
    }
}
