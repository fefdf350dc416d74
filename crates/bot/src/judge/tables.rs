//! The features, numbered.
//!
//! Most are entries of small tables, of which a position picks one. The weights can then follow any curve,
//! such as height that costs nothing until it suddenly does.

/// A run of features, in rows and columns.
#[derive(Clone, Copy)]
pub struct Table {
    pub name: &'static str,
    pub start: usize,
    pub rows: u32,
    pub columns: u32,
}

impl Table {
    /// The last row and column stand for everything past them.
    #[inline(always)]
    pub fn at(self, row: u32, column: u32) -> usize {
        self.start + (row.min(self.rows - 1) * self.columns + column.min(self.columns - 1)) as usize
    }

    /// An entry of a table with one row.
    #[inline(always)]
    pub fn entry(self, column: u32) -> usize {
        self.at(0, column)
    }

    pub const fn end(self) -> usize {
        self.start + (self.rows * self.columns) as usize
    }
}

/// Declares each table to start where the one before it ends.
macro_rules! tables {
    ($($(#[$doc:meta])* $name:ident: $rows:literal x $columns:literal;)*) => {
        tables!(@from 0; $($(#[$doc])* $name $rows $columns)*);
        pub const TABLES: &[Table] = &[$($name),*];
    };
    (@from $start:expr; $(#[$doc:meta])* $name:ident $rows:literal $columns:literal $($later:tt)*) => {
        $(#[$doc])*
        pub const $name: Table = Table { name: stringify!($name), start: $start, rows: $rows, columns: $columns };
        tables!(@from $name.end(); $($later)*);
    };
    (@from $start:expr;) => {
        pub const FEATURES: usize = $start;
    };
}

tables! {
    /// Back-to-back or not, by the spare piece.
    SPARE: 2 x 8;
    /// The combo so far, by the rows that are full but for the lowest column.
    COMBO: 7 x 3;
    /// The highest column.
    HEIGHT: 1 x 23;
    /// The height under the spawn place once the meter has risen.
    DANGER: 1 x 27;
    /// The mean height once the meter has risen.
    MEAN_HEIGHT: 1 x 24;
    /// Garbage that has risen with its holes unseen.
    RISEN: 1 x 13;
    /// Garbage on the meter.
    WAITING: 1 x 11;
    /// The height of a low stack with no holes, by its cells in pairs: how near an all clear is.
    ALL_CLEAR: 5 x 19;
    /// No T-spin slot, or the rows that an upright or a sideways one clears; by the wait for a T.
    SLOT: 8 x 6;
    /// The same once that slot is used.
    SECOND_SLOT: 8 x 2;
    /// Whether an unfinished slot has holes beside it, by the cells that its rows lack.
    SLOT_GAP: 2 x 10;
    /// Where the lowest column is, from the nearer wall, by the rows that are full but for it.
    WELL: 5 x 10;
    /// The wait for an I, by those rows.
    WELL_FOR_I: 6 x 5;
    /// How far the lower and the higher neighbour stand over it; the last column is a wall.
    WELL_RIM: 7 x 8;
    /// The same for the shapes that a T-spin slot grows from, while a T is near.
    WELL_RIM_FOR_T: 4 x 5;
    /// Cells above its floor, in pieces.
    BULK: 1 x 24;
    /// Three columns side by side, as the two steps from -3 to 3 between them.
    SURFACE: 7 x 7;
    /// The same, going away from a wall.
    SURFACE_BY_WALL: 7 x 7;
    /// The same, where the first step crosses the lowest column.
    SURFACE_BY_WELL: 7 x 7;
    /// How far the surface is from an even share of light and dark cells on a chequerboard.
    PARITY: 1 x 5;
    /// Covered cells that a piece can slide into.
    OPEN_HOLES: 1 x 7;
    /// Upright runs of other covered cells.
    SEALED_HOLES: 1 x 12;
    /// Rows with covered cells.
    HOLE_ROWS: 1 x 18;
    /// Covered cells beyond one a row.
    EXTRA_HOLES: 1 x 9;
    /// The depth of the highest sealed hole, by the rows that cover it.
    COVER: 4 x 9;
    /// The cells that those rows lack, in pairs.
    COVER_GAP: 1 x 14;
    /// Further rows that cover the next hole down.
    SECOND_COVER: 1 x 9;
    /// Counts, weighed by their size: as they are, and multiplied by how much danger there is.
    AMOUNTS: 2 x 10;

    // Only the Surge style has the rest.
    /// Little, some or much danger, by the difficult clears since the last plain one.
    CHAIN: 3 x 7;
    /// The rows that the chain would send, up to where they are counted instead.
    CHARGE: 1 x 17;
    /// Those rows: as they are, and multiplied by how much danger there is.
    CHARGE_AMOUNTS: 1 x 2;
    /// The rows that a piece would clear by spinning into a wedge, by the wait for it.
    WEDGE: 3 x 6;
    /// Whether there is a chain, by the rows that cover the highest sealed hole.
    CHAIN_COVER: 2 x 6;
    /// Rows of garbage, where digging pays.
    GARBAGE: 1 x 11;
}

/// The tables whose columns are a scale, so that neighbours should weigh about the same.
pub const SCALES: &[Table] = &[
    COMBO,
    HEIGHT,
    DANGER,
    MEAN_HEIGHT,
    RISEN,
    WAITING,
    SLOT,
    SLOT_GAP,
    WELL,
    WELL_FOR_I,
    BULK,
    PARITY,
    OPEN_HOLES,
    SEALED_HOLES,
    HOLE_ROWS,
    EXTRA_HOLES,
    COVER,
    COVER_GAP,
    SECOND_COVER,
    CHAIN,
    CHARGE,
    WEDGE,
    CHAIN_COVER,
    GARBAGE,
];

/// The columns of [`AMOUNTS`].
#[derive(Clone, Copy)]
pub enum Amount {
    Steps,
    Cliffs,
    RowTransitions,
    OpenHoles,
    SealedHoles,
    ExtraHoles,
    Cover,
    ReadyRows,
    SlotRows,
    Bulk,
}
