//! One seat of a duel or a battle: its board, and the history from which the verdict is read.

use crate::attack::{MOST_PARTS, MOST_ROWS, Opening};
use crate::digest::Digest;
use crate::garbage::{rising_rows, sum_of_rows};
use crate::holes::{AttackHoles, rubble};
use crate::{Action, Board, BoardRules, Event, Incoming, Lock, Odds, Position, RuleSet, Sink, Ticked};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};
use std::collections::VecDeque;

/// A board just after one of its locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LockRecord {
    pub tick: u32,
    /// Of the stack, once any garbage has risen.
    pub height: u8,
    /// After the handicap, before cancelling.
    pub attack: u32,
    /// Covers this lock and all before it.
    pub(crate) hash: u64,
}

/// What a tick did to garbage. It attacks or rows rise, and never both.
#[derive(Default)]
pub(crate) struct Blow {
    /// Their rows, in order.
    pub attacks: ArrayVec<u32, MOST_PARTS>,
    pub risen: u32,
}

/// Takes a percentage of whole rows. What is left over carries to the next time.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Share {
    percent: u32,
    hundredths: u32,
}

impl Share {
    pub fn new(percent: u32) -> Self {
        Self { percent, hundredths: 0 }
    }

    pub fn of(&mut self, rows: u32) -> u32 {
        let hundredths = rows * self.percent + self.hundredths;
        self.hundredths = hundredths % 100;
        hundredths / 100
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Contender {
    pub board: Board,
    locks: Vec<LockRecord>,
    holes: AttackHoles,
    attack_share: Share,
    opening: Opening,
}

impl Contender {
    pub fn new(rule_set: RuleSet, rules: BoardRules, odds: Odds, seed: u64) -> Self {
        let (well, level) = (rubble(odds.starting_garbage, seed), odds.level.into());
        Self {
            board: Board::under(rule_set, rules, &Position { well, level, ..Position::default() }, seed),
            locks: Vec::new(),
            holes: AttackHoles::new(seed),
            attack_share: Share::new(odds.attack_percent.into()),
            opening: Opening::default(),
        }
    }

    /// Runs one tick with this garbage aimed at it.
    pub fn tick(&mut self, incoming: &VecDeque<Incoming>, actions: &[Action], sink: Sink) -> (Ticked, Blow) {
        let (tick, mut blow) = (self.board.ticks() + 1, Blow::default());
        let mut garbage = |rule_set: &RuleSet, lock: &Lock| {
            let rising = rising_rows(rule_set, incoming, lock, tick);
            let holes: ArrayVec<_, _> = rising.map(|attack| self.holes.of_attack(rule_set, attack)).collect();
            blow = Blow { attacks: lock.parts(), risen: holes.len() as u32 };
            holes
        };
        let ticked = self.board.tick_under_attack(actions, &mut garbage, sink);
        if self.board.tally().pieces as usize == self.locks.len() {
            return (ticked, blow);
        }

        let mut attack = 0;
        blow.attacks.retain(|rows| {
            *rows = self.attack_share.of(*rows).min(MOST_ROWS - attack);
            attack += *rows;
            *rows > 0
        });
        self.record_lock(attack);
        if attack > 0 {
            sink(Event::Attacked { rows: attack, cancelled: attack.min(sum_of_rows(incoming)) });
        }
        (ticked, blow)
    }

    /// How many more rows a blow may cancel, when this many were `waiting` before it.
    pub fn opening_bonus(&mut self, blow: &Blow, waiting: u32) -> u32 {
        self.opening.bonus(&self.board, blow.attacks.iter().sum(), waiting)
    }

    pub fn topped_out_at(&self) -> Option<u32> {
        self.board.is_over().then(|| self.board.ticks())
    }

    pub fn locks_until(&self, tick: u32) -> &[LockRecord] {
        &self.locks[..self.locks.partition_point(|lock| lock.tick <= tick)]
    }

    fn record_lock(&mut self, attack: u32) {
        let earlier = self.locks.last().map_or(0, |lock| lock.hash);
        self.locks.push(LockRecord {
            tick: self.board.ticks(),
            height: self.board.well().height() as u8,
            attack,
            hash: Digest::EMPTY.with_all([earlier, self.board.hash()]).value(),
        });
    }
}
