//! Garbage that comes up by itself in a game for one: as it is dug away, or by the clock.

use super::Board;
use crate::{Event, Incoming, Sink, TICKS_PER_SECOND, WIDTH, stream};
use cairnfall_random::Random;
use serde::{Deserialize, Serialize};

/// How many rows of a Dig are in the well at a time.
pub(crate) const DIG_DEPTH: u8 = 10;
/// The clock brings this many rows a minute at first, and as many more with every minute.
const ROWS_A_MINUTE: u32 = 12;
const MINUTE: u32 = 60 * TICKS_PER_SECOND;
/// The meter is red for this long before the clock brings a row.
const RIPE_TICKS: u32 = TICKS_PER_SECOND / 2;

/// What brings more rubble.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Supply {
    /// Digging does, until this many more rows have come.
    Rows(u32),
    /// Digging does, without end.
    Bottomless,
    Clock,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Rubble {
    supply: Supply,
    random: Random,
    /// That of the lowest row so far.
    hole: u8,
    /// What rises next.
    due: Incoming,
}

impl Rubble {
    /// No hole is straight above another.
    fn next_hole(&mut self) -> u8 {
        self.hole = (self.hole + 1 + self.random.below(WIDTH as u32 - 1) as u8) % WIDTH as u8;
        self.hole
    }
}

/// The row that the clock brings after the one of `tick`.
fn row_after(tick: u32) -> Incoming {
    let wait = (MINUTE * MINUTE / ROWS_A_MINUTE / MINUTE.saturating_add(tick)).max(1);
    Incoming { rows: 1, ripe_at: tick.saturating_add(wait) - RIPE_TICKS }
}

impl Board {
    pub(crate) fn with_rubble(self, supply: Supply, seed: u64) -> Self {
        let mut random = Random::new(seed, stream::RUBBLE_HOLES);
        let floor = self.well.rows().first();
        let hole = floor.map_or_else(|| random.below(WIDTH as u32), |row| row.bits().trailing_ones()) as u8;
        let due = if supply == Supply::Clock { row_after(0) } else { Incoming { rows: 0, ripe_at: 0 } };
        Self { rubble: Some(Rubble { supply, random, hole, due }), ..self }
    }

    /// The rubble that rises next, as a garbage meter shows it.
    pub fn rising_rubble(&self) -> &[Incoming] {
        let due =
            self.rubble.as_ref().map(|rubble| &rubble.due).filter(|due| due.rows > 0 && !self.is_over());
        due.map_or(&[], std::slice::from_ref)
    }

    /// None unless the clock brings rubble.
    pub fn ticks_until_rubble(&self) -> Option<u32> {
        let rubble = self.rubble.as_ref().filter(|rubble| rubble.supply == Supply::Clock)?;
        Some((rubble.due.ripe_at + RIPE_TICKS).saturating_sub(self.ticks))
    }

    /// The rows of garbage in the well, and those of a Dig that are still to come. None if they have no end.
    pub fn rubble_left(&self) -> Option<u32> {
        match self.rubble.as_ref().map_or(Supply::Rows(0), |rubble| rubble.supply) {
            Supply::Rows(below) => Some(self.well.garbage_rows() as u32 + below),
            Supply::Bottomless | Supply::Clock => None,
        }
    }

    /// After a lock. What was dug is made good once a piece clears nothing, so that a combo is not disturbed, or
    /// once nothing is left to dig. False if that pushed a cell out of the top.
    pub(super) fn refill_rubble(&mut self, has_cleared: bool, sink: Sink) -> bool {
        let Some(rubble) = self.rubble.as_mut().filter(|rubble| rubble.supply != Supply::Clock) else {
            return true;
        };
        let in_well = self.well.garbage_rows() as u32;
        let mut rows = u32::from(DIG_DEPTH).saturating_sub(in_well);
        let waits = has_cleared && in_well > 0;
        if let Supply::Rows(below) = &mut rubble.supply {
            rows = rows.min(*below);
            *below -= if waits { 0 } else { rows };
        }
        rubble.due.rows = if waits { rows } else { 0 };
        if waits || rows == 0 {
            return true;
        }
        sink(Event::GarbageRose { rows: rows as u8 });
        (0..rows).all(|_| self.well.raise(rubble.next_hole()))
    }

    /// At the end of a tick. The row does not wait for a lock: it lifts a piece that is in its way.
    #[inline]
    pub(super) fn raise_rubble_if_due(&mut self, sink: Sink) {
        if self.ticks_until_rubble() == Some(0) {
            self.raise_rubble(sink);
        }
    }

    fn raise_rubble(&mut self, sink: Sink) {
        let (Some(rubble), Some(falling)) = (&mut self.rubble, &mut self.falling) else { return };
        rubble.due = row_after(self.ticks);
        sink(Event::GarbageRose { rows: 1 });
        let has_room = self.well.raise(rubble.next_hole());
        if !self.well.fits(falling.piece) {
            falling.piece = falling.piece.moved(0, 1);
        }
        if !has_room || !self.well.fits(falling.piece) {
            self.falling = None;
            sink(Event::ToppedOut);
        }
    }
}
