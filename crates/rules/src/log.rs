//! The record of one board's play. With the rules and the seed, it is the whole game.

use crate::{Action, Ticked};
use serde::{Deserialize, Serialize};

/// The actions applied in each tick. Ticks count from 1.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActionLog {
    ticks: u32,
    actions: Vec<Action>,
    /// The tick of each action.
    stamps: Vec<u32>,
}

impl ActionLog {
    /// How many ticks it covers.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// Appends one tick.
    pub fn push(&mut self, actions: &[Action]) {
        self.ticks = self.ticks.saturating_add(1);
        self.actions.extend_from_slice(actions);
        self.stamps.resize(self.actions.len(), self.ticks);
    }

    /// Appends ticks in which nothing was done.
    pub fn wait(&mut self, ticks: u32) {
        self.ticks = self.ticks.saturating_add(ticks);
    }

    /// The actions of one tick.
    pub fn at(&self, tick: u32) -> &[Action] {
        let start = self.stamps.partition_point(|&stamp| stamp < tick);
        let end = self.stamps.partition_point(|&stamp| stamp <= tick);
        self.actions.get(start..end).unwrap_or_default()
    }

    /// Every action with its tick, in order.
    pub fn entries(&self) -> impl Iterator<Item = (u32, Action)> {
        self.stamps.iter().copied().zip(self.actions.iter().copied())
    }

    /// The actions of every tick in turn, idle ones included.
    pub fn by_tick(&self) -> impl Iterator<Item = &[Action]> {
        let mut next = 0;
        (1..=self.ticks).map(move |tick| {
            let start = next;
            next += self.stamps[start..].iter().take_while(|&&stamp| stamp == tick).count();
            self.actions.get(start..next).unwrap_or_default()
        })
    }

    /// Forgets everything after `ticks`.
    pub fn truncate(&mut self, ticks: u32) {
        self.ticks = self.ticks.min(ticks);
        let kept = self.stamps.partition_point(|&stamp| stamp <= ticks);
        self.stamps.truncate(kept);
        self.actions.truncate(kept);
    }
}

/// Why a log is not one that the engine could have written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum LogError {
    #[error("It holds a move that cannot be made, at tick {tick}.")]
    ImpossibleAction { tick: u32 },
    #[error("It goes on after the game has ended, at tick {tick}.")]
    PastTheEnd { tick: u32 },
}

impl Ticked {
    /// Checks that actions which came from a log were all applied, as those of a true log are.
    pub fn confirm(&self, logged: &[Action], tick: u32) -> Result<(), LogError> {
        if self.applied.len() == logged.len() { Ok(()) } else { Err(LogError::ImpossibleAction { tick }) }
    }
}
