//! How a person has handled their pieces, counted as they play.

use crate::words::HandCounts;
use cairnfall_records::Finesse;
use cairnfall_rules::{Action, Board, Event};

#[derive(Default)]
pub struct Handiwork {
    finesse: Finesse,
    presses: u32,
    pieces: u32,
}

impl Handiwork {
    /// For a game that goes on from an earlier sitting, whose presses are not known.
    pub fn after(finesse: Finesse) -> Self {
        Self { finesse, ..Self::default() }
    }

    /// Follows one tick from the board as it was `before`. `presses` are all that its pilot has counted.
    pub fn follow(&mut self, mut before: Board, applied: &[Action], presses: u32) {
        if before.ticks() == 0 {
            *self = Self::default();
        }
        self.presses = presses;
        self.finesse.watch(&before, applied);
        // A room tells of a lock only later, so the copy finds it.
        before.tick(applied, &mut |event| {
            if let Event::Locked(lock) = event {
                self.finesse.judge(lock.piece);
                self.pieces += 1;
            }
        });
    }

    pub fn counts(&self) -> HandCounts {
        let Self { finesse, presses, pieces } = self;
        HandCounts { presses: *presses, pieces: *pieces, judged: finesse.judged(), faults: finesse.faults() }
    }
}
