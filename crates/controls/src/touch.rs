use crate::Point;

/// One report about one finger.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// The same from `Down` until `Up` or `Cancel`.
    pub finger: u64,
    pub phase: Phase,
    pub at: Point,
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Move,
    Up,
    /// The system took the touch away. Whatever it was about to mean does not happen.
    Cancel,
}
