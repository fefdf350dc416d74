//! What a cell can hold.

/// The seven kinds of ornament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symbol {
    Bauble,
    Bell,
    Tree,
    Snowflake,
    Moon,
    Gift,
    Icicle,
}

impl Symbol {
    pub const ALL: [Self; 7] =
        [Self::Bauble, Self::Bell, Self::Tree, Self::Snowflake, Self::Moon, Self::Gift, Self::Icicle];
}

/// Any tile can be swapped and falls, but only ornaments make lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Ornament(Symbol),
    /// Goes off at the end of the turn in which `fuse` reaches zero.
    Bomb {
        fuse: u8,
    },
    /// Costs a life when a bomb destroys it.
    Skull,
    /// Gives a life when a bomb destroys it.
    Heart,
}
