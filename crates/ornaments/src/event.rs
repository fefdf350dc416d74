//! What a turn is made of.

use crate::{Cell, Line, Swap, Tile};

/// One thing that happened. A turn's events come in this order:
///
/// 1. `Swapped`, then `Missed` if the board holds no line, then `FusesBurned` if it holds a bomb.
/// 2. `Matched` and `Fell`, for as long as there are lines.
/// 3. If any fuse is at zero: one `Exploded`, each `LifeGained`, each `LifeLost`, `Fell`, and step 2 again.
/// 4. `Ended` if no life is left. Otherwise `LevelRose` if it is due, and `Redealt` if no swap would match.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    Swapped(Swap),
    /// The swap made no line. It stands, and costs a life.
    Missed,
    /// Every bomb's fuse is one shorter.
    FusesBurned,
    /// Every line on the board clears.
    Matched {
        /// 1 for the turn's first clear, 2 for the next… It multiplies the lines' points, as does the level.
        cascade: u32,
        lines: Vec<Line>,
        points: u32,
    },
    /// Tiles close the gaps below them, and new ones fill the top: column by column, from the bottom up.
    Fell {
        falls: Vec<Fall>,
        dealt: Vec<(Cell, Tile)>,
    },
    /// The `bombs` whose fuses ran out go off together.
    Exploded {
        bombs: Vec<Cell>,
        /// Every other tile in reach of any of them, once, in reading order. A bomb among these does not go off.
        destroyed: Vec<(Cell, Tile)>,
        /// The points lost: never more than the player had.
        penalty: u32,
    },
    /// The blast destroyed a heart here.
    LifeGained(Cell),
    /// The blast destroyed a skull here. A skull finds nothing to take from a player with no lives.
    LifeLost(Cell),
    /// From now on, tiles are dealt at this level.
    LevelRose(u32),
    /// The ornaments are replaced, at no cost, by ones that offer a match. Other tiles stay.
    Redealt(Vec<(Cell, Tile)>),
    Ended,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fall {
    pub from: Cell,
    pub to: Cell,
}

impl Event {
    /// What it adds to the score.
    pub fn points(&self) -> i64 {
        match *self {
            Self::Matched { points, .. } => points.into(),
            Self::Exploded { penalty, .. } => -i64::from(penalty),
            _ => 0,
        }
    }

    /// What it adds to the lives.
    pub fn lives(&self) -> i32 {
        match self {
            Self::LifeGained(_) => 1,
            Self::Missed | Self::LifeLost(_) => -1,
            _ => 0,
        }
    }
}
