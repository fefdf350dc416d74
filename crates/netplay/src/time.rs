//! Time is always an argument. Nothing in this crate reads a clock.

/// A reading of a monotonic clock, or a span between two, in microseconds.
pub type Micros = u64;

pub(crate) const MILLISECOND: Micros = 1_000;
pub(crate) const SECOND: Micros = 1_000_000;
/// A sixtieth of a second.
pub(crate) const TICK: Micros = 16_667;
