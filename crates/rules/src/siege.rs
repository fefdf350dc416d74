//! Garbage for a board that plays alone.

use crate::attack::Opening;
use crate::garbage::{remove_rows, rising_rows};
use crate::{Action, Board, Event, GarbageTotals, Incoming, Lock, RuleSet, Sink, Ticked, WIDTH};
use std::collections::VecDeque;

/// A garbage meter with nobody behind it. Its rows wait, are cancelled and rise as they do in a duel.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Siege {
    attacks: VecDeque<Incoming>,
    /// One for each waiting row.
    holes: VecDeque<u8>,
    totals: GarbageTotals,
    opening: Opening,
}

impl Siege {
    /// Adds rows that are ripe at once. A `hole` beyond the wall is the last column.
    pub fn aim(&mut self, rows: u8, hole: u8) {
        self.attacks.push_back(Incoming { rows: rows.into(), ripe_at: 0 });
        self.holes.extend(std::iter::repeat_n(hole.min(WIDTH as u8 - 1), rows.into()));
        self.totals.attacked += u32::from(rows);
        self.totals.waiting += u32::from(rows);
    }

    /// Oldest first.
    pub fn incoming(&self) -> impl Iterator<Item = Incoming> {
        self.attacks.iter().copied()
    }

    pub fn totals(&self) -> GarbageTotals {
        self.totals
    }

    /// Runs one tick of `board`, as [`Board::tick`] does.
    pub fn tick(&mut self, board: &mut Board, actions: &[Action], sink: Sink) -> Ticked {
        let (mut attack, mut risen) = (0, 0);
        let mut garbage = |rule_set: &RuleSet, lock: &Lock| {
            (attack, risen) = (lock.attack, rising_rows(rule_set, &self.attacks, lock, 0).count());
            self.holes.iter().copied().take(risen).collect()
        };
        let ticked = board.tick_under_attack(actions, &mut garbage, sink);
        self.totals.risen += self.remove(risen as u32);
        let bonus = self.opening.bonus(board, attack, self.totals.waiting);
        let cancelled = self.remove(attack + bonus);
        if cancelled > 0 {
            self.totals.attacked += cancelled;
            self.totals.cancelled += cancelled;
            sink(Event::Attacked { rows: attack, cancelled: cancelled.min(attack) });
        }
        ticked
    }

    fn remove(&mut self, rows: u32) -> u32 {
        let removed = remove_rows(&mut self.attacks, rows);
        self.holes.drain(..removed as usize);
        self.totals.waiting -= removed;
        removed
    }
}
