//! One board of a battle. It knows nothing of the others but the attacks that are sent to it.

use super::{Aim, Battle, BattleLog, BattleRules, BattleTotals, Move};
use crate::attack::MOST_PARTS;
use crate::contender::{Blow, Contender, Share};
use crate::garbage::{remove_rows, sum_of_rows};
use crate::{Action, Event, Incoming, RuleSet, Sink, Ticked};
use std::collections::VecDeque;

/// Why a board is no longer played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    ToppedOut,
    /// It reached a race's goal.
    Finished,
    /// The ledger put it out: it left, or was away for too long.
    Dropped,
}

/// What is left of an attack once it has cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Strike {
    pub tick: u32,
    pub rows: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Fighter {
    pub contender: Contender,
    pub log: BattleLog,
    pub aim: Aim,
    /// It is logged with the next tick.
    pub next_aim: Option<Aim>,
    pub meter: VecDeque<Incoming>,
    /// What its log has attacked with, and what the ledger says that it has. Either can be ahead.
    pub made: Vec<(Strike, Aim)>,
    pub posted: Vec<Strike>,
    /// Aimed at it, and not yet taken.
    pub in_flight: VecDeque<Strike>,
    pub last_target: Option<usize>,
    pub last_attacker: Option<usize>,
    pub is_away: bool,
    pub dropped_at: Option<u32>,
    pub totals: BattleTotals,
    /// The tick at which each row was cleared.
    pub row_ticks: Vec<u32>,
    goal: Option<u32>,
    landing_share: Share,
}

impl Fighter {
    pub fn new(rule_set: RuleSet, rules: &BattleRules, seat: usize, seed: u64) -> Self {
        let (mut odds, goal) = (rules.entrants[seat].odds, rules.goal(seat));
        if goal.is_some() {
            odds.attack_percent = 0;
        }
        Self {
            contender: Contender::new(rule_set, rules.board_rules(), odds, seed),
            log: BattleLog::default(),
            aim: Aim::default(),
            next_aim: None,
            meter: VecDeque::new(),
            made: Vec::new(),
            posted: Vec::new(),
            in_flight: VecDeque::new(),
            last_target: None,
            last_attacker: None,
            is_away: false,
            dropped_at: None,
            totals: BattleTotals::default(),
            row_ticks: Vec::new(),
            goal,
            landing_share: Share::new(odds.garbage_percent.into()),
        }
    }

    /// Whether an attack can land in the next tick.
    pub fn may_take(&self) -> bool {
        self.in_flight.front().is_some_and(|strike| strike.tick + Battle::FLIGHT <= self.log.ticks() + 1)
    }

    pub fn tick(&mut self, aim: Option<Aim>, takes: bool, actions: &[Action], sink: Sink) -> Ticked {
        let tick = self.log.ticks() + 1;
        self.aim = aim.unwrap_or(self.aim);
        if let Some(strike) = self.in_flight.pop_front_if(|_| takes) {
            let rows = self.landing_share.of(strike.rows);
            self.totals.spared += strike.rows.saturating_sub(rows);
            self.totals.added += rows.saturating_sub(strike.rows);
            self.meter.extend((rows > 0).then_some(Incoming { rows, ripe_at: tick + Battle::RIPENING }));
        }

        let (ticked, blow) = self.contender.tick(&self.meter, actions, sink);
        let notes = aim.map(Move::Aim).into_iter().chain(takes.then_some(Move::Take));
        self.log.push(notes.chain(ticked.applied.iter().copied().map(Move::Act)));
        self.row_ticks.resize(self.contender.board.tally().rows as usize, tick);

        self.totals.risen += remove_rows(&mut self.meter, blow.risen);
        if !blow.attacks.is_empty() {
            self.strike(&blow, tick);
        }
        if self.has_finished() {
            sink(Event::Finished);
        }
        ticked
    }

    /// With its tick. What a dropped board did later, unaware, does not count.
    pub fn fate(&self) -> Option<(Fate, u32)> {
        let own = match self.contender.topped_out_at() {
            _ if self.has_finished() => Some((Fate::Finished, self.log.ticks())),
            topped_out_at => topped_out_at.map(|tick| (Fate::ToppedOut, tick)),
        };
        let dropped = self.dropped_at.map(|tick| (Fate::Dropped, tick));
        own.into_iter().chain(dropped).min_by_key(|&(_, tick)| tick)
    }

    /// Whether the log and the ledger tell of the same attacks, as far as both go.
    pub fn is_truly_posted(&self) -> bool {
        let known = self.made.len().min(self.posted.len());
        let is_overdue = self.posted.get(known).is_some_and(|strike| strike.tick <= self.log.ticks());
        !is_overdue && (known.saturating_sub(MOST_PARTS)..known).all(|at| self.made[at].0 == self.posted[at])
    }

    fn strike(&mut self, blow: &Blow, tick: u32) {
        let bonus = self.contender.opening_bonus(blow, sum_of_rows(&self.meter));
        for &attack in &blow.attacks {
            let cancelled = remove_rows(&mut self.meter, attack);
            self.totals.attacked += attack;
            self.totals.cancelled += cancelled;
            self.made
                .extend((attack > cancelled).then(|| (Strike { tick, rows: attack - cancelled }, self.aim)));
        }
        let cancelled = remove_rows(&mut self.meter, bonus);
        self.totals.attacked += cancelled;
        self.totals.cancelled += cancelled;
    }

    fn has_finished(&self) -> bool {
        self.goal.is_some_and(|goal| self.contender.board.tally().rows >= goal)
    }
}
