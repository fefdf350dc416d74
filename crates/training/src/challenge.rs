//! The one model of a lesson, a drill's question, a puzzle and a friend's link.

use cairnfall_rules::{
    Action, Board, BoardRules, Cell, Kind, Pace, Position, Spin, VISIBLE_HEIGHT, WIDTH, Well,
};

/// A position, the pieces for it, and what to do with them. The default has no pieces and no goal yet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its maker's own words, or empty.
    pub title: String,
    pub well: Well,
    /// Every piece there is, beginning with the one in play.
    pub queue: Vec<Kind>,
    pub may_hold: bool,
    pub held: Option<Kind>,
    /// The level at which pieces fall. At zero they neither fall nor lock by themselves.
    pub gravity: u8,
    /// Locks in a row that had cleared before it began.
    pub streak: u32,
    pub garbage: Vec<Volley>,
    /// All must be met.
    pub goals: Vec<Goal>,
    pub limits: Limits,
    /// Without [`Goal::Outlines`] they only guide.
    pub outlines: Vec<Outline>,
    /// What the second star needs, and what the third needs as well.
    pub stars: [Feat; 2],
    /// As played with no gravity, or empty. It is only a claim until [`Attempt::solved`](crate::Attempt::solved).
    pub solution: Vec<Action>,
}

/// Garbage that joins the meter once `after` pieces are placed. It rises at the next lock that clears nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Volley {
    pub rows: u8,
    /// A column, from 0.
    pub hole: u8,
    pub after: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Clear this many rows.
    Rows(u8),
    /// Clear this many rows that hold garbage.
    Garbage(u8),
    PerfectClear,
    /// Clear exactly `rows` at once with `spin`. A T-spin of zero rows stands for any that clears.
    Clear {
        rows: u8,
        spin: Spin,
        times: u8,
    },
    /// As the game counts it: a combo of 1 is two clears in a row.
    Combo(u8),
    /// This many back-to-back clears in one chain, which takes one more difficult clear than that.
    BackToBack(u8),
    /// Cancel this many rows of garbage.
    Cancel(u8),
    /// Fill every outline with its own kind of piece.
    Outlines,
    /// Place every piece, within the limits.
    Place,
}

/// Breaking one fails the attempt at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// Fewer than the queue has. The rest can still be seen and held.
    pub pieces: Option<u8>,
    pub seconds: Option<u16>,
    /// The most rows that the stack may have after any piece.
    pub height: Option<u8>,
    /// No piece may cover an empty cell.
    pub no_holes: bool,
    /// No piece may take more presses than it needs.
    pub finesse: bool,
}

/// One cell to fill. It moves with the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outline {
    pub x: u8,
    pub y: u8,
    /// None takes any piece.
    pub kind: Option<Kind>,
}

/// What earns a star beyond the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feat {
    NoUndo,
    Finesse,
    NoHold,
    /// At most this many.
    Pieces(u8),
    /// At most this many.
    Seconds(u16),
    /// At least this many rows.
    Attack(u8),
}

/// Why a challenge cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Flaw {
    #[error("It has no pieces.")]
    NoPieces,
    #[error("It has no goal.")]
    NoGoal,
    #[error("It has a row that is already full.")]
    FullRow,
    #[error("Its first piece has no room.")]
    NoRoom,
    #[error("It has no outlines to fill.")]
    NoOutlines,
    #[error("Its pieces cannot reach its goal.")]
    Impossible,
    #[error("One of its numbers is out of range.")]
    OutOfRange,
}

impl Default for Challenge {
    fn default() -> Self {
        Self {
            title: String::new(),
            well: Well::default(),
            queue: Vec::new(),
            may_hold: true,
            held: None,
            gravity: 0,
            streak: 0,
            garbage: Vec::new(),
            goals: Vec::new(),
            limits: Limits::default(),
            outlines: Vec::new(),
            stars: [Feat::NoUndo, Feat::Finesse],
            solution: Vec::new(),
        }
    }
}

impl Challenge {
    pub const MAX_QUEUE: usize = 100;
    pub const MAX_GOALS: usize = 3;
    pub const MAX_VOLLEYS: usize = 8;
    pub const MAX_GRAVITY: u8 = 20;
    pub const MAX_ACTIONS: usize = 2_000;
    /// In letters as a reader counts them.
    pub const MAX_TITLE: usize = 40;

    /// From a position's well, hold and queue, with its piece in play first. It has no goal yet.
    pub fn of(position: &Position) -> Self {
        let queue = position.piece.iter().map(|piece| piece.kind).chain(position.queue.iter().copied());
        let queue = queue.take(Self::MAX_QUEUE).collect();
        Self { well: position.well.clone(), queue, held: position.hold, ..Self::default() }
    }

    pub fn position(&self) -> Position {
        let (hold, level) = (self.held.filter(|_| self.may_hold), self.gravity.max(1).into());
        Position { well: self.well.clone(), piece: None, hold, queue: self.queue.clone(), level }
    }

    /// How many pieces may be placed.
    pub fn pieces(&self) -> u32 {
        let given = self.queue.len() as u32 + u32::from(self.may_hold && self.held.is_some());
        self.limits.pieces.map_or(given, |most| given.min(most.into()))
    }

    /// The same with no gravity, which is how its solution is played.
    pub fn still(&self) -> Self {
        Self { gravity: 0, ..self.clone() }
    }

    /// The first thing found that makes it unplayable. One with none may still have no solution.
    pub fn flaw(&self) -> Option<Flaw> {
        let is_full = |y| (0..WIDTH).all(|x| self.well.cell(x, y).is_some());
        Some(match () {
            _ if !self.is_in_range() => Flaw::OutOfRange,
            _ if self.queue.is_empty() => Flaw::NoPieces,
            _ if self.goals.is_empty() => Flaw::NoGoal,
            _ if (0..self.well.height()).any(is_full) => Flaw::FullRow,
            _ if self.board().is_over() => Flaw::NoRoom,
            _ if self.goals.contains(&Goal::Outlines) && self.outlines.is_empty() => Flaw::NoOutlines,
            _ => return crate::standing::Standing::new(self).dead_end(self).map(|_| Flaw::Impossible),
        })
    }

    pub(crate) fn is_in_range(&self) -> bool {
        let (width, height) = (WIDTH as u8, VISIBLE_HEIGHT as u8);
        let is_free = |cell: Option<Cell>| cell.is_none();
        self.queue.len() <= Self::MAX_QUEUE
            && self.goals.len() <= Self::MAX_GOALS
            && self.garbage.len() <= Self::MAX_VOLLEYS
            && self.solution.len() <= Self::MAX_ACTIONS
            && self.gravity <= Self::MAX_GRAVITY
            && self.goals.iter().all(|goal| goal.is_in_range())
            && self.garbage.iter().all(|volley| (1..=height).contains(&volley.rows) && volley.hole < width)
            && self.outlines.iter().all(|&Outline { x, y, .. }| {
                x < width && y < height && is_free(self.well.cell(x.into(), y.into()))
            })
            && ![self.limits.pieces, self.limits.height].contains(&Some(0))
            && self.limits.seconds != Some(0)
    }

    pub(crate) fn board(&self) -> Board {
        let pace = if self.gravity == 0 { Pace::Still } else { Pace::Steady };
        let board = Board::finite(BoardRules { pace, ..BoardRules::default() }, &self.position());
        if self.may_hold { board } else { board.without_hold() }.with_clear_streak(self.streak)
    }
}

impl Goal {
    /// How many it asks for, where it has a number of its own.
    pub fn count(self) -> Option<u8> {
        match self {
            Self::Rows(count)
            | Self::Garbage(count)
            | Self::Clear { times: count, .. }
            | Self::Combo(count)
            | Self::BackToBack(count)
            | Self::Cancel(count) => Some(count),
            Self::PerfectClear | Self::Outlines | Self::Place => None,
        }
    }

    fn is_in_range(self) -> bool {
        let is_possible = match self {
            Self::Clear { rows, spin: Spin::None, .. } => (1..=4).contains(&rows),
            Self::Clear { rows, spin: Spin::Mini, .. } => rows <= 2,
            Self::Clear { rows, spin: Spin::Full, .. } => rows <= 3,
            _ => true,
        };
        is_possible && self.count() != Some(0)
    }
}
