//! The games for one: a board, a goal and a log.

use crate::{Action, ActionLog, Board, Event, Goal, LogError, Mode, RuleSet, Sink, Ticked};
use serde::{Deserialize, Serialize};

/// How a solo game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    /// The goal was reached, or the time ran out.
    Finished,
    ToppedOut,
}

/// One game of a [`Mode`], which records itself.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Solo {
    mode: Mode,
    /// The mode's, kept since every tick asks.
    goal: Goal,
    seed: u64,
    board: Board,
    log: ActionLog,
    lock_ticks: Vec<u32>,
    row_ticks: Vec<u32>,
    rubble_ticks: Vec<u32>,
}

impl Solo {
    /// A daily game takes its seed from its day, whatever `seed` is.
    pub fn new(mode: Mode, seed: u64) -> Self {
        Self::under(RuleSet::CURRENT, mode, seed)
    }

    /// As [`Self::new`], under any rule set.
    pub fn under(rule_set: RuleSet, mode: Mode, seed: u64) -> Self {
        let (goal, seed) = (mode.spec().goal, mode.spec().seed.unwrap_or(seed));
        let (board, log) = (mode.board(rule_set, seed), ActionLog::default());
        Self {
            mode,
            goal,
            seed,
            board,
            log,
            lock_ticks: Vec::new(),
            row_ticks: Vec::new(),
            rubble_ticks: Vec::new(),
        }
    }

    /// Plays a whole log, believing none of it.
    pub fn replay(mode: Mode, seed: u64, log: &ActionLog) -> Result<Self, LogError> {
        Self::replay_under(RuleSet::CURRENT, mode, seed, log)
    }

    /// As [`Self::replay`], under any rule set.
    pub fn replay_under(rule_set: RuleSet, mode: Mode, seed: u64, log: &ActionLog) -> Result<Self, LogError> {
        let mut game = Self::under(rule_set, mode, seed);
        for (tick, actions) in (1..).zip(log.by_tick()) {
            if game.ending().is_some() {
                return Err(LogError::PastTheEnd { tick });
            }
            game.tick(actions, &mut |_| {}).confirm(actions, tick)?;
        }
        Ok(game)
    }

    /// Runs one tick, as [`Board::tick`] does. A game that has ended does nothing.
    pub fn tick(&mut self, actions: &[Action], sink: Sink) -> Ticked {
        if self.ending().is_some() {
            return Ticked::default();
        }
        let ticked = self.board.tick(actions, sink);
        self.log.push(&ticked.applied);
        self.count_progress();
        if self.ending() == Some(Ending::Finished) {
            sink(Event::Finished);
        }
        ticked
    }

    /// Takes back the last lock, where the mode allows it. False if there was nothing to take back.
    pub fn undo(&mut self) -> bool {
        if !self.mode.allows_undo() || self.lock_ticks.pop().is_none() {
            return false;
        }
        self.log.truncate(self.lock_ticks.last().copied().unwrap_or(0));
        self.board = self.restarted().board;
        for actions in self.log.by_tick() {
            self.board.tick(actions, &mut |_| {});
        }
        self.count_progress();
        true
    }

    /// The same game before its first tick.
    pub fn restarted(&self) -> Self {
        Self::under(*self.board.rule_set(), self.mode.clone(), self.seed)
    }

    /// A lock that reaches the goal finishes the game, even if the next piece has no room.
    pub fn ending(&self) -> Option<Ending> {
        if self.goal.is_reached(&self.board) {
            Some(Ending::Finished)
        } else {
            self.board.is_over().then_some(Ending::ToppedOut)
        }
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn log(&self) -> &ActionLog {
        &self.log
    }

    /// The tick of every lock so far.
    pub fn lock_ticks(&self) -> &[u32] {
        &self.lock_ticks
    }

    /// The tick at which each row was cleared, for split times.
    pub fn row_ticks(&self) -> &[u32] {
        &self.row_ticks
    }

    /// The tick of each row that took the game further: in a Dig, only those of rubble.
    pub fn split_ticks(&self) -> &[u32] {
        if self.mode.is_dig() { &self.rubble_ticks } else { &self.row_ticks }
    }

    fn count_progress(&mut self) {
        let (tally, tick) = (self.board.tally(), self.board.ticks());
        self.lock_ticks.resize(tally.pieces as usize, tick);
        self.row_ticks.resize(tally.rows as usize, tick);
        self.rubble_ticks.resize(tally.garbage_rows as usize, tick);
    }
}
