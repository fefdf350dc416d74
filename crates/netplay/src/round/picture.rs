//! The round as it is drawn: our own board at once, and the opponent's through a jitter buffer.
//!
//! It is a second [`Duel`], fed the same logs in a smoother order. Every order that the gate allows
//! gives the same round, so the picture can lag but never be wrong.

use cairnfall_rules::{Duel, Seat};

use crate::playhead::Playhead;
use crate::{Micros, SeatSink};

pub struct Picture {
    pub duel: Duel,
    opponent: Seat,
    playhead: Playhead,
}

impl Picture {
    pub fn new(duel: Duel, opponent: Seat, now: Micros) -> Self {
        Self { duel, opponent, playhead: Playhead::new(now) }
    }

    pub fn follow_opponent(&mut self, now: Micros, truth: &Duel, sink: SeatSink) {
        for _ in 0..self.playhead.advance(now, self.buffered(truth)) {
            self.show_next(self.opponent, truth, sink);
        }
    }

    /// The buffer gives way if it would hold up our own board.
    pub fn show_own_tick(&mut self, truth: &Duel, sink: SeatSink) {
        let own = self.opponent.other();
        if !self.duel.may_tick(own) {
            self.show_next(self.opponent, truth, sink);
        }
        self.show_next(own, truth, sink);
    }

    fn buffered(&self, truth: &Duel) -> u32 {
        truth.ticks(self.opponent) - self.duel.ticks(self.opponent)
    }

    fn show_next(&mut self, seat: Seat, truth: &Duel, sink: SeatSink) {
        let actions = truth.log(seat).at(self.duel.ticks(seat) + 1);
        self.duel.tick(seat, actions, &mut |event| sink(seat, event));
    }
}
