//! Sizes of board, and places on one.

use serde::{Deserialize, Serialize};

/// The side of the largest board. Every board numbers its cells as that one does.
pub(crate) const WIDEST: u8 = 10;

/// Each size has its own leaderboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Size {
    Small,
    Medium,
    Large,
}

impl Size {
    pub const ALL: [Self; 3] = [Self::Small, Self::Medium, Self::Large];

    /// Boards are square, with this many cells a side.
    pub const fn side(self) -> u8 {
        match self {
            Self::Small => 7,
            Self::Medium => 8,
            Self::Large => WIDEST,
        }
    }

    /// The name in files and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Large => "large",
        }
    }

    /// The name on screen.
    pub const fn title(self) -> &'static str {
        match self {
            Self::Small => "Small",
            Self::Medium => "Medium",
            Self::Large => "Large",
        }
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.side() && cell.column < self.side()
    }

    /// Every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.side()).flat_map(move |row| (0..self.side()).map(move |column| Cell { row, column }))
    }
}

/// Counted from the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub row: u8,
    pub column: u8,
}

impl Cell {
    /// The cell so many rows down and columns right. Off the top or left, it is one that no board contains.
    pub const fn moved(self, rows: i8, columns: i8) -> Self {
        Self { row: self.row.wrapping_add_signed(rows), column: self.column.wrapping_add_signed(columns) }
    }

    /// Whether a bomb here would destroy `other`: the eight cells around it, and its own.
    pub const fn reaches(self, other: Self) -> bool {
        self.row.abs_diff(other.row) <= 1 && self.column.abs_diff(other.column) <= 1
    }

    pub(crate) const fn next(self, is_vertical: bool) -> Self {
        if is_vertical { self.moved(1, 0) } else { self.moved(0, 1) }
    }

    pub(crate) const fn index(self) -> usize {
        self.row as usize * WIDEST as usize + self.column as usize
    }
}

/// Two neighbours that change places. It is stored as one byte.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "u8", into = "u8")]
pub struct Swap {
    /// The upper or left of the two.
    first: Cell,
    is_vertical: bool,
}

impl Swap {
    /// `None` unless the cells share a side.
    pub fn new(one: Cell, other: Cell) -> Option<Self> {
        let distance = (one.row.abs_diff(other.row), one.column.abs_diff(other.column));
        let possible = matches!(distance, (0, 1) | (1, 0)) && Size::Large.contains(one.min(other));
        possible.then_some(Self { first: one.min(other), is_vertical: one.column == other.column })
    }

    /// In reading order.
    pub const fn cells(self) -> [Cell; 2] {
        [self.first, self.first.next(self.is_vertical)]
    }

    /// Every swap on a board, in reading order.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let both_ways = |first| [false, true].map(|is_vertical| Self { first, is_vertical });
        size.cells().flat_map(both_ways).filter(move |swap| size.contains(swap.cells()[1]))
    }
}

impl From<Swap> for u8 {
    fn from(swap: Swap) -> Self {
        swap.first.index() as u8 * 2 + u8::from(swap.is_vertical)
    }
}

/// Every byte is a swap, though perhaps one off the board, which a game refuses.
impl From<u8> for Swap {
    fn from(byte: u8) -> Self {
        Self { first: Cell { row: byte / 2 / WIDEST, column: byte / 2 % WIDEST }, is_vertical: byte % 2 == 1 }
    }
}
