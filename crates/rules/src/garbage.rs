//! The one queue of garbage that both boards share.
//!
//! The queue is a fold over both boards' locks in tick order. One board is usually ahead, so the fold is
//! kept twice: *settled*, up to the tick that both have finished, and *provisional*, with the leader's later
//! locks applied as if the other had done nothing since. The leader may trust the ripe part of that: an
//! attack it has not heard of joins the back of the queue, cannot be ripe yet (the gate sees to that), and is
//! cancelled last. For the same reason, only the ripe part may decide anything.

use crate::{Lock, RuleSet, Seat};
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// Under the Standard rules. The rest of what is ripe waits for the next lock.
pub const MAX_RISE_PER_LOCK: u32 = 8;

/// What is left of one attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Incoming {
    pub rows: u32,
    /// The first tick at which it can rise.
    pub ripe_at: u32,
}

/// Where all attacked rows went: `attacked == 2 * cancelled + risen + waiting`. What an opening cancels counts
/// as attacked too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GarbageTotals {
    pub attacked: u32,
    pub cancelled: u32,
    pub risen: u32,
    pub waiting: u32,
}

/// What one lock does to the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Change {
    Attack(Incoming),
    Rise {
        rows: u32,
    },
    /// The opening's bonus: it cancels up to `rows`, and sends nothing.
    Cancel {
        rows: u32,
    },
}

/// An attack cancels all that is aimed at the attacker first, so garbage only ever waits at one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Meter {
    target: Option<Seat>,
    attacks: VecDeque<Incoming>,
    pub totals: GarbageTotals,
}

impl Meter {
    /// Oldest first.
    pub fn aimed_at(&self, seat: Seat) -> &VecDeque<Incoming> {
        static NOTHING: VecDeque<Incoming> = VecDeque::new();
        if self.target == Some(seat) { &self.attacks } else { &NOTHING }
    }

    fn apply(&mut self, seat: Seat, change: Change) {
        match change {
            Change::Rise { rows } => self.totals.risen += self.remove(seat, rows),
            Change::Cancel { rows } => {
                let cancelled = self.remove(seat, rows);
                self.totals.attacked += cancelled;
                self.totals.cancelled += cancelled;
            }
            Change::Attack(attack) => {
                let cancelled = self.remove(seat, attack.rows);
                self.totals.attacked += attack.rows;
                self.totals.cancelled += cancelled;
                let rows = attack.rows - cancelled;
                if rows > 0 {
                    self.target = Some(seat.other());
                    self.attacks.push_back(Incoming { rows, ..attack });
                    self.totals.waiting += rows;
                }
            }
        }
    }

    fn remove(&mut self, seat: Seat, rows: u32) -> u32 {
        let removed = if self.target == Some(seat) { remove_rows(&mut self.attacks, rows) } else { 0 };
        self.totals.waiting -= removed;
        removed
    }
}

pub(crate) fn ripe(attacks: &VecDeque<Incoming>, tick: u32) -> impl Iterator<Item = &Incoming> {
    attacks.iter().take_while(move |attack| attack.ripe_at <= tick)
}

pub(crate) fn sum_of_rows<'a>(attacks: impl IntoIterator<Item = &'a Incoming>) -> u32 {
    attacks.into_iter().map(|attack| attack.rows).sum()
}

/// For each row that rises after `lock`, the tick at which its attack was ripe.
pub(crate) fn rising_rows<'a>(
    rule_set: &RuleSet,
    attacks: &'a VecDeque<Incoming>,
    lock: &Lock,
    tick: u32,
) -> impl Iterator<Item = u32> + use<'a> {
    let rows =
        ripe(attacks, tick).flat_map(|attack| std::iter::repeat_n(attack.ripe_at, attack.rows as usize));
    rows.take(if lock.clear.rows == 0 { rule_set.garbage_cap() as usize } else { 0 })
}

/// Takes up to `rows`, oldest first, and returns how many there were.
pub(crate) fn remove_rows(attacks: &mut VecDeque<Incoming>, rows: u32) -> u32 {
    let mut owed = rows;
    while let Some(oldest) = attacks.front_mut().filter(|_| owed > 0) {
        let taken = owed.min(oldest.rows);
        owed -= taken;
        oldest.rows -= taken;
        if oldest.rows == 0 {
            attacks.pop_front();
        }
    }
    rows - owed
}

/// The fold of both boards' locks.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Exchange {
    settled: Meter,
    provisional: Meter,
    /// In tick order. Within a tick, bonuses come last, and the rest give the same queue in any order.
    unsettled: VecDeque<(u32, Seat, Change)>,
}

impl Exchange {
    /// The queue as a board sees it at its own tick.
    pub fn meter(&self, board_is_ahead: bool) -> &Meter {
        if board_is_ahead { &self.provisional } else { &self.settled }
    }

    pub fn record(&mut self, tick: u32, seat: Seat, change: Change) {
        let order = |tick, change| (tick, matches!(change, Change::Cancel { .. }));
        let place = self.unsettled.partition_point(|&(at, _, other)| order(at, other) <= order(tick, change));
        self.unsettled.insert(place, (tick, seat, change));
        self.provisional.clone_from(&self.settled);
        for &(_, seat, change) in &self.unsettled {
            self.provisional.apply(seat, change);
        }
    }

    /// Both boards have finished `tick`.
    pub fn settle(&mut self, tick: u32) {
        while let Some((_, seat, change)) = self.unsettled.pop_front_if(|(at, ..)| *at <= tick) {
            self.settled.apply(seat, change);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use Seat::{First as A, Second as B};

    /// What waits at each seat, as (rows, ripe at), after attacks given as (tick, seat, rows).
    fn waiting_after(attacks: &[(u32, Seat, u32)]) -> [Vec<(u32, u32)>; 2] {
        let mut exchange = Exchange::default();
        for &(tick, seat, rows) in attacks {
            exchange.record(tick, seat, Change::Attack(Incoming { rows, ripe_at: tick + 30 }));
        }
        exchange.settle(u32::MAX);
        assert_eq!(exchange.settled, exchange.provisional);
        Seat::BOTH.map(|seat| {
            exchange.settled.aimed_at(seat).iter().map(|left| (left.rows, left.ripe_at)).collect()
        })
    }

    #[test]
    fn an_attack_cancels_garbage_its_maker_has_not_heard_of() {
        for attacks in [[(100, A, 4), (103, B, 3)], [(103, B, 3), (100, A, 4)]] {
            assert_eq!(waiting_after(&attacks), [vec![], vec![(1, 130)]]);
        }
        assert_eq!(waiting_after(&[(100, A, 4), (103, B, 6)]), [vec![(2, 133)], vec![]]);
        assert_eq!(waiting_after(&[(100, A, 4), (100, B, 4)]), [vec![], vec![]]);
    }

    #[test]
    fn the_oldest_garbage_is_cancelled_first() {
        let attacks = [(10, A, 2), (20, A, 4), (25, B, 3)];
        assert_eq!(waiting_after(&attacks), [vec![], vec![(3, 50)]]);
    }

    #[test]
    fn attacks_in_one_tick_give_the_same_in_either_order() {
        assert_eq!(waiting_after(&[(150, B, 2), (200, A, 5), (200, B, 1)]), [vec![], vec![(2, 230)]]);
        for case in 0..6 * 6 * 6 {
            let (old, a, b) = ((150, B, case % 6), (200, A, case / 6 % 6), (200, B, case / 36));
            assert_eq!(waiting_after(&[old, a, b]), waiting_after(&[old, b, a]));
        }
    }
}
