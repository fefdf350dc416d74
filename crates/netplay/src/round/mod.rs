//! One duel, kept in step with its twin on the other side.
//!
//! Our own ticks run as the clock and the gate allow, and go into the stream. The peer's run the
//! moment they arrive. Once both boards have finished the tick of the first top-out, each side states
//! the verdict, and the round counts if they agree.

mod pace;
mod pauses;
mod picture;
mod referee;

use cairnfall_rules::{Action, Duel, Seat, Ticked};
use pace::Pace;
use pauses::{Clock, INTERRUPTION, Pauses};
use picture::Picture;
use referee::{HASH_INTERVAL, Referee, rows_attacked};

use crate::link::Link;
use crate::time::{MILLISECOND, Micros, SECOND};
use crate::wire::{Beat, Message};
use crate::{Ending, SeatSink, Status, Violation};

/// How much time a round may lose, or a lobby be silent, before the session gives up.
pub const PATIENCE: Micros = 60 * SECOND;
/// A shorter stall is not worth a word on the screen.
const NOTICEABLE: Micros = 250 * MILLISECOND;

/// One round of an online match.
pub struct Round {
    seat: Seat,
    duel: Duel,
    picture: Picture,
    referee: Referee,
    pace: Pace,
    pauses: Pauses,
    peer_lag: i8,
    blocked_ticks: u32,
    has_stated_verdict: bool,
    is_counted: bool,
}

impl Round {
    /// Everything known so far. Decide from this, and draw [`Endpoint::picture`](crate::Endpoint::picture).
    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    /// How many ticks fell due while the gate was closed.
    pub fn blocked_ticks(&self) -> u32 {
        self.blocked_ticks
    }

    /// How many times play has been paused.
    pub fn pauses(&self) -> u32 {
        self.pauses.count()
    }

    pub(crate) fn new(seat: Seat, duel: Duel, pause: u8, now: Micros) -> Self {
        Self {
            seat,
            picture: Picture::new(duel.clone(), seat.other(), now),
            duel,
            referee: Referee::new(seat.other()),
            pace: Pace::starting_at(now),
            pauses: Pauses::new(pause, now),
            peer_lag: 0,
            blocked_ticks: 0,
            has_stated_verdict: false,
            is_counted: false,
        }
    }

    /// The same round with the opponent smoothed, and so a tick or two behind.
    pub(crate) fn picture(&self) -> &Duel {
        &self.picture.duel
    }

    /// Whether both sides have stated the same verdict.
    pub(crate) fn is_counted(&self) -> bool {
        self.is_counted
    }

    pub(crate) fn beat(&self) -> Beat {
        let lag = i64::from(self.duel.ticks(self.seat)) - i64::from(self.duel.ticks(self.seat.other()));
        Beat { pause: self.pauses.number(), lag: lag as i8 }
    }

    pub(crate) fn hear_beat(&mut self, beat: Beat) {
        self.peer_lag = beat.lag;
        self.pauses.hear(beat.pause);
    }

    pub(crate) fn hear(&mut self, message: Message, link: &mut Link) -> Result<(), Ending> {
        match message {
            Message::Action(action) => self.referee.hear_action(action)?,
            Message::Attack(rows) => self.referee.hear_attack(rows),
            Message::Hash(hash) => self.referee.hear_hash(&self.duel, hash)?,
            Message::Tick => {
                self.referee.hear_tick(&mut self.duel)?;
                self.state_verdict(link);
            }
            // The peer's verdict follows all the ticks it rests on, so ours is already known.
            Message::Verdict(outcome) if Some(outcome) == self.duel.outcome() => self.is_counted = true,
            Message::Verdict(_) => return Err(Ending::Desync),
            _ => return Err(Violation::OutOfTurn.into()),
        }
        Ok(())
    }

    pub(crate) fn draw(&mut self, now: Micros, sink: SeatSink) {
        self.picture.follow_opponent(now, &self.duel, sink);
    }

    pub(crate) fn update(&mut self, now: Micros, silence: Micros) -> Result<(), Ending> {
        if self.pauses.lost_time(now) >= PATIENCE {
            return Err(Ending::ConnectionLost { mid_round: true });
        }
        // A board that has finished makes no more ticks, and that is no interruption.
        if !self.has_finished() {
            let was_running = self.is_running();
            self.pauses.update(now, silence, self.beat().lag.max(0) as u32);
            if self.is_running() && !was_running {
                self.pace = Pace::starting_at(now);
            }
        }
        Ok(())
    }

    pub(crate) fn next_tick(&mut self, now: Micros) -> Option<Micros> {
        if !self.is_running() || self.has_finished() {
            return None;
        }
        if self.duel.may_tick(self.seat) {
            return self.pace.due(now);
        }
        // A blocked tick is skipped, not owed: the board stands still and then goes on at its own speed.
        while self.pace.due(now).is_some() {
            self.pace.advance(self.beat().lag, self.peer_lag);
            self.blocked_ticks += 1;
        }
        None
    }

    pub(crate) fn tick(
        &mut self,
        now: Micros,
        actions: &[Action],
        link: &mut Link,
        sink: SeatSink,
    ) -> Ticked {
        if self.next_tick(now).is_none() {
            return Ticked::default();
        }
        let mut attack = 0;
        let ticked = self.duel.tick(self.seat, actions, &mut |event| attack += rows_attacked(event));
        self.picture.show_own_tick(&self.duel, sink);
        self.pace.advance(self.beat().lag, self.peer_lag);
        self.pauses.note_tick(now);
        self.send_tick(&ticked.applied, attack, link);
        self.state_verdict(link);
        ticked
    }

    fn send_tick(&self, actions: &[Action], attack: u32, link: &mut Link) {
        for &action in actions {
            link.send(&Message::Action(action));
        }
        if attack > 0 {
            link.send(&Message::Attack(attack));
        }
        link.send(&Message::Tick);
        if self.duel.ticks(self.seat).is_multiple_of(HASH_INTERVAL) {
            link.send(&Message::Hash(self.duel.hash(self.seat) as u32));
        }
    }

    fn state_verdict(&mut self, link: &mut Link) {
        if let Some(outcome) = self.duel.outcome().filter(|_| !self.has_stated_verdict) {
            self.has_stated_verdict = true;
            link.send(&Message::Verdict(outcome));
        }
    }

    pub(crate) fn status(&self, now: Micros, silence: Micros) -> Status {
        let paused = Status::Paused { gives_up_in: PATIENCE.saturating_sub(self.pauses.lost_time(now)) };
        match self.pauses.clock() {
            _ if self.has_finished() && silence >= INTERRUPTION => paused,
            _ if self.has_finished() => Status::Judging,
            Clock::Stopped => paused,
            Clock::Countdown { until, .. } => Status::Countdown { remaining: until.saturating_sub(now) },
            Clock::Running { .. } if self.pauses.stalled_for(now) >= NOTICEABLE => Status::Stalled,
            Clock::Running { .. } => Status::Playing,
        }
    }

    fn is_running(&self) -> bool {
        matches!(self.pauses.clock(), Clock::Running { .. })
    }

    fn has_finished(&self) -> bool {
        self.has_stated_verdict || self.duel.board(self.seat).is_over()
    }
}
