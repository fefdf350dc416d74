use crate::TICK;

/// Row by row, a faster drop would crowd every other action out of its tick.
const MOST_ROWS_A_TICK: u64 = 10;

/// How one player likes held keys to behave. Times are in milliseconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Handling {
    /// From the first shift to the second (DAS).
    pub delay: u16,
    /// Between later shifts (ARR). At zero the piece goes to the wall at once.
    pub repeat: u16,
    /// How long auto-shift rests after a turn or a new piece (DCD).
    pub cut: u16,
    /// How fast soft drop is (SDF).
    pub soft_drop: SoftDrop,
    /// How long hard drop is ignored after a piece has locked by itself.
    pub guard: u16,
    /// Whether the earlier of Left and Right loses its charge to the later, and must wait out the delay again.
    pub cancels_charge: bool,
    /// When a turn applies to a piece that was not yet in play (IRS).
    pub early_turn: Early,
    /// The same for a hold (IHS).
    pub early_hold: Early,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            delay: 167,
            repeat: 33,
            cut: 0,
            soft_drop: SoftDrop::Times(20),
            guard: 100,
            cancels_charge: false,
            early_turn: Early::Countdown,
            early_hold: Early::Countdown,
        }
    }
}

/// When a turn or a hold applies to a piece that was not yet in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Early {
    Off,
    /// If it was pressed in a countdown.
    Countdown,
    /// That, and if it is down as any piece appears.
    Held,
}

/// The speed of soft drop. However fast, it never locks the piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SoftDrop {
    /// This many times the speed of gravity.
    Times(u8),
    /// To the floor at once.
    Infinite,
}

impl SoftDrop {
    /// Microseconds a row while soft drop is held, or `None` if the piece goes straight to the floor.
    pub(crate) fn row_time(self, gravity_row_time: u64) -> Option<u64> {
        match self {
            SoftDrop::Times(factor) => Some(gravity_row_time / u64::from(factor.max(1)))
                .filter(|&row_time| row_time >= TICK / MOST_ROWS_A_TICK),
            SoftDrop::Infinite => None,
        }
    }
}
