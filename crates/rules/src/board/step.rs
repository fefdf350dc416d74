//! Advancing a board. A tick is its actions, then gravity, then the lock delay; it locks at most one piece.

use super::{Board, Falling};
use crate::attack::MOST_ROWS;
use crate::rule_set::HIGHEST_GARBAGE_CAP;
use crate::score::{HARD_DROP, SOFT_DROP};
use crate::{
    Action, Event, Kind, Lock, Pace, Piece, Placed, RuleSet, Sink, Spin, Ticked, Turn, VISIBLE_HEIGHT,
    Verdict,
};

/// The holes of the garbage rows that rise after a lock, topmost row first.
type Rising = arrayvec::ArrayVec<u8, HIGHEST_GARBAGE_CAP>;

enum Effect {
    Nothing,
    Moved,
    MustLock,
}

impl Board {
    /// Runs one tick with as many of `actions` as it can take. A board that is over does nothing.
    pub fn tick(&mut self, actions: &[Action], sink: Sink) -> Ticked {
        self.tick_under_attack(actions, &mut |_, _| Rising::new(), sink)
    }

    /// Performs one action with no time passing, so nothing falls or locks by itself. False if it changed
    /// nothing.
    pub fn apply(&mut self, action: Action, sink: Sink) -> bool {
        let effect = self.act(action, sink);
        if matches!(effect, Effect::MustLock) {
            self.lock(&mut |_, _| Rising::new(), sink);
            self.update_level(sink);
        }
        !matches!(effect, Effect::Nothing)
    }

    /// `garbage` hears of a lock before the next piece spawns, and answers with what rises.
    pub(crate) fn tick_under_attack(
        &mut self,
        actions: &[Action],
        garbage: &mut dyn FnMut(&RuleSet, &Lock) -> Rising,
        sink: Sink,
    ) -> Ticked {
        let mut ticked = Ticked::default();
        if self.is_over() {
            return ticked;
        }
        self.ticks = self.ticks.saturating_add(1);
        if self.take_actions(actions, &mut ticked, sink) || self.pass_time() {
            self.lock(garbage, sink);
        }
        self.raise_rubble_if_due(sink);
        self.update_level(sink);
        ticked
    }

    /// True when the last action taken locks the piece.
    fn take_actions(&mut self, actions: &[Action], ticked: &mut Ticked, sink: Sink) -> bool {
        for &action in actions {
            if ticked.applied.is_full() {
                break;
            }
            ticked.used += 1;
            match self.act(action, sink) {
                Effect::Nothing => {}
                Effect::Moved => ticked.applied.push(action),
                Effect::MustLock => {
                    ticked.applied.push(action);
                    return true;
                }
            }
        }
        false
    }

    /// True when the lock delay has run out.
    fn pass_time(&mut self) -> bool {
        let timed_out = self.rules.pace != Pace::Still
            && self
                .falling
                .as_mut()
                .is_some_and(|falling| falling.tick(&self.rule_set, self.level, self.ticks, &self.well));
        if timed_out {
            self.timed_out_at = Some(self.ticks);
        }
        timed_out
    }

    #[inline]
    fn act(&mut self, action: Action, sink: Sink) -> Effect {
        let Some(falling) = &mut self.falling else { return Effect::Nothing };
        let (well, piece, rule_set) = (&self.well, falling.piece, &self.rule_set);
        let step = |right, up| Some(piece.moved(right, up)).filter(|&to| well.fits(to)).unwrap_or(piece);
        let shift = |falling: &mut Falling, to| falling.shift_to(to).then_some(Event::Shifted);
        let turn = |falling: &mut Falling, turn| {
            falling.turn(rule_set, turn, well).map(|spin| Event::Turned { spin })
        };
        let mut soft_drop = |falling: &mut Falling, to| {
            let rows = falling.drop_to(to);
            self.tally.add_points(rows * SOFT_DROP);
            (rows > 0).then_some(Event::SoftDropped)
        };
        let event = match action {
            Action::Left => shift(falling, step(-1, 0)),
            Action::Right => shift(falling, step(1, 0)),
            Action::LeftWall => shift(falling, well.slide(piece, -1, 0)),
            Action::RightWall => shift(falling, well.slide(piece, 1, 0)),
            Action::Clockwise => turn(falling, Turn::Clockwise),
            Action::Anticlockwise => turn(falling, Turn::Anticlockwise),
            Action::Half if self.rules.half_turns => turn(falling, Turn::Half),
            Action::Half => None,
            Action::SoftDrop => soft_drop(falling, step(0, -1)),
            Action::ToFloor => soft_drop(falling, well.landing(piece)),
            Action::HardDrop => {
                self.tally.add_points(falling.drop_to(well.landing(piece)) * HARD_DROP);
                sink(Event::HardDropped { from: piece, to: falling.piece });
                return Effect::MustLock;
            }
            Action::Hold => return self.swap_hold(piece, sink),
        };
        event.map_or(Effect::Nothing, |event| {
            sink(event);
            Effect::Moved
        })
    }

    fn swap_hold(&mut self, piece: Piece, sink: Sink) -> Effect {
        if !self.can_hold() {
            return Effect::Nothing;
        }
        let Some(next) = self.hold.or_else(|| self.queue.take()) else { return Effect::Nothing };
        (self.hold, self.hold_used) = (Some(piece.kind), true);
        sink(Event::Held);
        self.spawn(next, sink);
        Effect::Moved
    }

    fn lock(&mut self, garbage: &mut dyn FnMut(&RuleSet, &Lock) -> Rising, sink: Sink) {
        let Some(Falling { piece, spin, .. }) = self.falling.take() else { return };
        let lock = self.place(piece, spin, sink);
        self.tally.add_lock(&lock);
        self.hold_used = false;
        sink(Event::Locked(lock));

        let locked_out = lock.clear.rows == 0 && piece.lowest_row() >= VISIBLE_HEIGHT as i32;
        if locked_out
            || !self.rise(&garbage(&self.rule_set, &lock), sink)
            || !self.refill_rubble(lock.clear.rows > 0, sink)
        {
            sink(Event::ToppedOut);
        } else if let Some(next) = self.queue.take().or_else(|| self.hold.take()) {
            self.spawn(next, sink);
        } else {
            self.is_out_of_pieces = true;
        }
    }

    fn place(&mut self, piece: Piece, spin: Spin, sink: Sink) -> Lock {
        self.well.place(piece);
        let mut garbage_rows = 0;
        let rows = self.well.clear_full_rows(|y, row| {
            garbage_rows += u8::from(row.has_garbage());
            sink(Event::RowCleared { y, row });
        });
        let placed = Placed { rows, spin, is_all_clear: self.well.is_empty(), garbage_rows };
        let Verdict { clear, attack, surge } = self.rule_set.judge(&mut self.streaks, placed);
        let [own, surge] = [attack - surge, surge].map(|rows| self.rule_set.grown(rows, self.ticks));
        let attack = (own + surge).min(MOST_ROWS);
        Lock {
            piece,
            clear,
            score: self.rule_set.paid_as(clear).score(self.level),
            attack,
            surge,
            garbage_rows,
        }
    }

    /// False if the garbage pushed a cell out of the top.
    fn rise(&mut self, holes: &[u8], sink: Sink) -> bool {
        if !holes.is_empty() {
            sink(Event::GarbageRose { rows: holes.len() as u8 });
        }
        holes.iter().all(|&hole| self.well.raise(hole))
    }

    fn spawn(&mut self, kind: Kind, sink: Sink) {
        self.falling = Falling::spawn(&self.rule_set, kind, &self.well);
        if self.is_over() {
            sink(Event::ToppedOut);
        }
    }

    #[inline]
    fn update_level(&mut self, sink: Sink) {
        let gained = self.rules.pace.levels_gained(&self.rule_set, self.tally.rows, self.ticks);
        let level = self.start_level.saturating_add(gained);
        if level != self.level {
            self.level = level;
            sink(Event::LevelUp(level));
        }
    }
}
