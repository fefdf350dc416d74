use crate::auto_shift::{AutoShift, Side};
use crate::early::EarlyMoves;
use crate::{Control, Early, Handling, MILLISECOND, TICK};
use cairnfall_rules::{Action, Board, MAX_ACTIONS_PER_TICK};
use std::collections::VecDeque;

/// Presses stop being added once this many actions wait. Only a board that has stalled gets so far behind.
const MOST_WAITING: usize = 64;

#[derive(Clone, Copy, Debug)]
enum Report {
    Press(Control),
    AlreadyDown(Control),
    Release(Control),
    Act(Action),
}

/// Turns one player's timed presses into the actions of each tick.
///
/// Report presses in the order they happened. For each tick, hand [`actions`](Self::actions) to the board and
/// say how many it [`used`](Self::used); the rest come first in the next tick. The actions depend on the times
/// of the presses and ticks alone, and not on how they were batched into frames.
#[derive(Clone, Debug, Default)]
pub struct Controller {
    handling: Handling,
    reports: VecDeque<(u64, Report)>,
    /// Everything before this time has been turned into actions.
    clock: u64,
    /// The next tick reaches at least this far.
    hurried_to: u64,
    waiting: Vec<Action>,
    shift: AutoShift,
    /// While soft drop is held, when it last moved the piece.
    last_soft_drop: Option<u64>,
    gravity_row_time: u64,
    /// Whether a hard drop now was meant for a piece that has just locked by itself.
    guarded: bool,
    /// Whether a piece locked by itself in the last tick, too late for the gestures of this one to know.
    has_just_locked: bool,
    early: EarlyMoves,
    is_counting_down: bool,
    /// Whether a hold would bring out another piece, before what is waiting and after the next lock.
    can_hold: (bool, bool),
}

impl Controller {
    /// Changes the handling, even while keys are down.
    pub fn set_handling(&mut self, handling: Handling) {
        self.handling = handling;
    }

    /// A control went down. Pressing one that is already down acts again, and starts its delay afresh.
    pub fn press(&mut self, control: Control, at: u64) {
        self.reports.push_back((at, Report::Press(control)));
    }

    /// A control turns out to be down, though its press was not for this board. It counts only as [`Early::Held`].
    pub fn already_down(&mut self, control: Control, at: u64) {
        self.reports.push_back((at, Report::AlreadyDown(control)));
    }

    /// A control came up.
    pub fn release(&mut self, control: Control, at: u64) {
        self.reports.push_back((at, Report::Release(control)));
    }

    /// One action that nothing holds down, as from a gesture.
    pub fn act(&mut self, action: Action, at: u64) {
        self.reports.push_back((at, Report::Act(action)));
    }

    /// Has the next tick take everything reported so far, even if it ends earlier. A game that is catching up
    /// on ticks then answers a press at once, while delays still run from the true time of the press.
    pub fn hurry(&mut self) {
        if let Some((at, _)) = self.reports.back() {
            self.hurried_to = at + 1;
        }
    }

    /// Lets time pass with no board: held keys charge, and everything else is forgotten.
    pub fn idle(&mut self, until: u64) {
        self.advance(until);
        self.waiting.clear();
        self.early.owe_all();
        // If the next board has just locked a piece, as after an undo, that is no news.
        self.has_just_locked = true;
    }

    /// The same in a countdown, which keeps turns and a hold for [`start`](Self::start) if the handling says so.
    pub fn count_down(&mut self, until: u64) {
        self.is_counting_down = true;
        self.advance(until);
        self.waiting.clear();
    }

    /// From [`count_down`](Self::count_down) until [`start`](Self::start).
    pub fn is_counting_down(&self) -> bool {
        self.is_counting_down
    }

    /// What the countdown has kept so far.
    pub fn kept(&self) -> impl Iterator<Item = Action> + use<> {
        self.early.kept()
    }

    /// The board is about to run. Its first actions are those that were kept, and those of controls held for it.
    pub fn start(&mut self) {
        self.is_counting_down = false;
        let early = self.early.take_for_start(self.handling);
        if !early.is_empty() {
            self.cut_auto_shift(self.clock);
        }
        self.put_first(early);
    }

    /// Lets go of every control and forgets whatever has not yet acted.
    pub fn release_all(&mut self) {
        *self = Self { handling: self.handling, ..Self::default() };
    }

    /// The actions for the tick of `board` that ends at `end`.
    pub fn actions(&mut self, end: u64, board: &Board) -> &[Action] {
        self.observe(board);
        self.advance(end);
        &self.waiting
    }

    /// The board took the first `count` of the actions it was given.
    pub fn used(&mut self, count: usize) {
        self.waiting.drain(..count.min(self.waiting.len()));
        self.has_just_locked = false;
    }

    fn observe(&mut self, board: &Board) {
        self.gravity_row_time = board.row_micros().into();
        let since_timed_lock = board.ticks_since_timed_lock().map(|ticks| u64::from(ticks) * TICK);
        self.guarded = since_timed_lock.is_some_and(|time| time < microseconds(self.handling.guard));
        let was_seen = std::mem::replace(&mut self.has_just_locked, since_timed_lock == Some(0));
        if self.has_just_locked {
            self.cut_auto_shift(self.clock);
        }
        if self.has_just_locked && !was_seen && !self.is_counting_down {
            self.put_first(self.early.for_new_piece(self.handling, true).collect());
        }
        if self.handling.early_turn == Early::Held {
            // Only trying shows that a finite queue has nothing to bring out.
            self.can_hold = (board.clone().apply(Action::Hold, &mut |_| {}), board.has_hold());
        }
    }

    fn put_first(&mut self, mut actions: Vec<Action>) {
        actions.append(&mut self.waiting);
        self.waiting = actions;
    }

    fn advance(&mut self, end: u64) {
        let end = end.max(self.hurried_to);
        while let Some((at, report)) = self.reports.pop_front_if(|(at, _)| *at < end) {
            self.repeat_until(at);
            match report {
                Report::Press(control) => self.on_press(control, at),
                Report::AlreadyDown(control) => self.early.press(control, true),
                Report::Release(control) => self.on_release(control, at),
                Report::Act(Action::SoftDrop) if self.has_just_locked => {}
                Report::Act(action) => self.perform(action, at),
            }
        }
        self.repeat_until(end);
        self.clock = self.clock.max(end);
    }

    fn on_press(&mut self, control: Control, at: u64) {
        self.early.press(control, false);
        let action = match control {
            Control::Left => self.start_shift(Side::Left, at),
            Control::Right => self.start_shift(Side::Right, at),
            Control::SoftDrop => {
                self.last_soft_drop = Some(at);
                if self.soft_drop_row_time().is_some() { Action::SoftDrop } else { Action::ToFloor }
            }
            Control::HardDrop => Action::HardDrop,
            Control::Clockwise => Action::Clockwise,
            Control::Anticlockwise => Action::Anticlockwise,
            Control::Half => Action::Half,
            Control::Hold => Action::Hold,
        };
        self.perform(action, at);
    }

    fn start_shift(&mut self, side: Side, at: u64) -> Action {
        self.shift.press(side, at + microseconds(self.handling.delay));
        side.one_column()
    }

    fn on_release(&mut self, control: Control, at: u64) {
        let repeat = microseconds(self.handling.repeat);
        let recharged = if self.handling.cancels_charge { at + microseconds(self.handling.delay) } else { 0 };
        match control {
            Control::Left => self.shift.release(Side::Left, at, repeat, recharged),
            Control::Right => self.shift.release(Side::Right, at, repeat, recharged),
            Control::SoftDrop => self.last_soft_drop = None,
            _ => self.early.release(control),
        }
    }

    fn perform(&mut self, action: Action, at: u64) {
        if self.is_counting_down && self.early.keep(action, self.handling) {
            return;
        }
        match action {
            Action::HardDrop if self.guarded => return,
            Action::HardDrop | Action::Hold | Action::Clockwise | Action::Anticlockwise | Action::Half => {
                self.cut_auto_shift(at);
            }
            _ => {}
        }
        if self.waiting.len() >= MOST_WAITING {
            return;
        }
        let brings_piece = action == Action::HardDrop || action == Action::Hold && self.would_hold();
        self.waiting.push(action);
        if brings_piece {
            self.waiting.extend(self.early.for_new_piece(self.handling, action == Action::HardDrop));
        }
    }

    /// Whether a hold would be allowed after the actions that wait.
    fn would_hold(&self) -> bool {
        match self.waiting.iter().rfind(|action| matches!(action, Action::HardDrop | Action::Hold)) {
            None => self.can_hold.0,
            Some(&last) => last == Action::HardDrop && self.can_hold.1,
        }
    }

    fn cut_auto_shift(&mut self, at: u64) {
        if self.handling.cut > 0 {
            self.shift.rest_until(at + microseconds(self.handling.cut));
        }
    }

    /// Adds what held keys do before `time`, in the order they do it. On a tie soft drop goes first, so that a
    /// piece slides into a gap rather than over it.
    fn repeat_until(&mut self, time: u64) {
        let repeat = microseconds(self.handling.repeat);
        while let Some((side, at)) = self.shift.due_before(time)
            && self.has_room_for_repeats()
        {
            if repeat == 0 {
                self.soft_drop_until(time);
                self.add_once(side.to_wall());
                return;
            }
            self.soft_drop_until(at + 1);
            self.waiting.push(side.one_column());
            self.shift.skip_to(at + 1, repeat);
        }
        self.shift.skip_to(time, repeat);
        self.soft_drop_until(time);
    }

    fn soft_drop_until(&mut self, time: u64) {
        let Some(last) = self.last_soft_drop else { return };
        let Some(row_time) = self.soft_drop_row_time() else {
            self.last_soft_drop = Some(time);
            return self.add_once(Action::ToFloor);
        };
        let rows = time.saturating_sub(last + 1) / row_time;
        self.last_soft_drop = Some(last + rows * row_time);
        for _ in 0..rows {
            if !self.has_room_for_repeats() {
                break;
            }
            self.waiting.push(Action::SoftDrop);
        }
    }

    /// For actions that go as far as they can, where a second in a row would change nothing.
    fn add_once(&mut self, action: Action) {
        if self.waiting.last() != Some(&action) && self.has_room_for_repeats() {
            self.waiting.push(action);
        }
    }

    /// Repeats are not owed: those that a tick cannot take would move the piece after the key was let go.
    fn has_room_for_repeats(&self) -> bool {
        self.waiting.len() < MAX_ACTIONS_PER_TICK
    }

    fn soft_drop_row_time(&self) -> Option<u64> {
        self.handling.soft_drop.row_time(self.gravity_row_time)
    }
}

fn microseconds(milliseconds: u16) -> u64 {
    u64::from(milliseconds) * MILLISECOND
}
