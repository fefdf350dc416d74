//! Two boards and the garbage between them.
//!
//! A round is a pure function of its rules, its seed and both logs. The boards tick separately, in any order
//! that the gate ([`Duel::may_tick`]) allows, and every such order gives the same [`Outcome`]. That is all
//! the netcode needs: a player's own board runs at once, and the other follows as its log arrives.

mod terms;

pub use terms::{DuelRules, Handicap, Seat};

use crate::contender::Contender;
use crate::digest::Digest;
use crate::garbage::{Change, Exchange, ripe, sum_of_rows};
use crate::{
    Action, ActionLog, Board, GarbageTotals, Incoming, LockRecord, LogError, RuleSet, Sink, TICKS_PER_SECOND,
    Ticked,
};
use serde::{Deserialize, Serialize};

/// How a round ended. Whatever a board did after that, unaware, is left out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// None for a draw.
    pub winner: Option<Seat>,
    pub ticks: u32,
    /// Covers both boards at every lock.
    pub hash: u64,
    /// By seat: after the handicap, before cancelling.
    pub attack: [u32; 2],
}

impl Outcome {
    /// As a file states it.
    pub fn new(winner: Option<Seat>, ticks: u32, hash: u64, attack: [u32; 2]) -> Self {
        Self { winner, ticks, hash, attack }
    }
}

/// One round of versus.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    rules: DuelRules,
    seed: u64,
    contenders: [Contender; 2],
    logs: [ActionLog; 2],
    exchange: Exchange,
}

impl Duel {
    /// A round that lasts two hours is a draw, which bounds the memory that a peer can make it use.
    const MAX_TICKS: u32 = 2 * 60 * 60 * TICKS_PER_SECOND;

    /// Rules out of range are brought into it.
    pub fn new(rules: DuelRules, seed: u64) -> Self {
        Self::under(RuleSet::CURRENT, rules, seed)
    }

    /// As [`Self::new`], under any rule set.
    pub fn under(rule_set: RuleSet, rules: DuelRules, seed: u64) -> Self {
        let rules = rules.clamped();
        let contenders = rules
            .handicaps
            .map(|handicap| Contender::new(rule_set, rules.board_rules(), handicap.into(), seed));
        Self { rules, seed, contenders, logs: Default::default(), exchange: Exchange::default() }
    }

    /// Plays two logs in step until the round ends or one of them does, believing neither.
    pub fn replay(rules: DuelRules, seed: u64, logs: [&ActionLog; 2]) -> Result<Self, LogError> {
        Self::replay_under(RuleSet::CURRENT, rules, seed, logs)
    }

    /// As [`Self::replay`], under any rule set.
    pub fn replay_under(
        rule_set: RuleSet,
        rules: DuelRules,
        seed: u64,
        logs: [&ActionLog; 2],
    ) -> Result<Self, LogError> {
        let mut duel = Self::under(rule_set, rules, seed);
        for (tick, (first, second)) in (1..).zip(logs[0].by_tick().zip(logs[1].by_tick())) {
            if duel.is_decided() {
                break;
            }
            duel.tick(Seat::First, first, &mut |_| {}).confirm(first, tick)?;
            duel.tick(Seat::Second, second, &mut |_| {}).confirm(second, tick)?;
        }
        Ok(duel)
    }

    /// The gate: a board may run tick t only once the other has finished t − D, the garbage delay. So all the
    /// garbage that can rise in that tick is already known. It also closes at the round's last tick.
    pub fn may_tick(&self, seat: Seat) -> bool {
        let ticks = self.ticks(seat);
        ticks < self.last_tick() && ticks < self.ticks(seat.other()) + u32::from(self.rules.garbage_delay)
    }

    /// Runs one tick of one board, as [`Board::tick`] does. Does nothing while the gate is closed.
    pub fn tick(&mut self, seat: Seat, actions: &[Action], sink: Sink) -> Ticked {
        if !self.may_tick(seat) {
            return Ticked::default();
        }
        let incoming = self.exchange.meter(self.is_ahead(seat)).aimed_at(seat);
        let contender = &mut self.contenders[seat.index()];
        let (ticked, blow) = contender.tick(incoming, actions, sink);
        self.logs[seat.index()].push(&ticked.applied);
        let tick = contender.board.ticks();
        if blow.risen > 0 {
            self.exchange.record(tick, seat, Change::Rise { rows: blow.risen });
        } else if !blow.attacks.is_empty() {
            // What is not ripe may not have been heard of, and both players must find the same bonus.
            let bonus = contender.opening_bonus(&blow, sum_of_rows(ripe(incoming, tick)));
            // A tick apart, since that is how attacks are told from one another.
            for (ripe_at, rows) in (tick + u32::from(self.rules.garbage_delay)..).zip(blow.attacks) {
                self.exchange.record(tick, seat, Change::Attack(Incoming { rows, ripe_at }));
            }
            if bonus > 0 {
                self.exchange.record(tick, seat, Change::Cancel { rows: bonus });
            }
        }
        self.exchange.settle(self.settled_ticks());
        ticked
    }

    /// Known once both boards have finished the tick of the earliest top-out.
    pub fn outcome(&self) -> Option<Outcome> {
        self.is_decided().then(|| {
            let ticks = self.last_tick();
            let winner =
                match self.contenders.each_ref().map(|contender| contender.topped_out_at() == Some(ticks)) {
                    [false, true] => Some(Seat::First),
                    [true, false] => Some(Seat::Second),
                    _ => None,
                };
            let hashes = Seat::BOTH.map(|seat| self.locks(seat).last().map_or(0, |lock| lock.hash));
            let hash = Digest::EMPTY.with(ticks.into()).with_all(hashes).value();
            Outcome { winner, ticks, hash, attack: Seat::BOTH.map(|seat| self.attack(seat)) }
        })
    }

    pub fn rules(&self) -> DuelRules {
        self.rules
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn board(&self, seat: Seat) -> &Board {
        &self.contenders[seat.index()].board
    }

    /// How many ticks this seat has run.
    pub fn ticks(&self, seat: Seat) -> u32 {
        self.board(seat).ticks()
    }

    /// The fingerprint of one board at its own tick. It is final: the provisional meter is no part of it.
    pub fn hash(&self, seat: Seat) -> u64 {
        self.board(seat).hash()
    }

    /// All that this seat has played, which can run past the end of the round.
    pub fn log(&self, seat: Seat) -> &ActionLog {
        &self.logs[seat.index()]
    }

    /// Both logs up to the tick that both have finished: once the round is decided, the same for everyone.
    pub fn settled_logs(&self) -> [ActionLog; 2] {
        Seat::BOTH.map(|seat| {
            let mut log = self.log(seat).clone();
            log.truncate(self.settled_ticks());
            log
        })
    }

    /// This seat's locks, without any after the end of the round.
    pub fn locks(&self, seat: Seat) -> &[LockRecord] {
        self.contenders[seat.index()].locks_until(self.last_tick())
    }

    /// The rows that those locks attacked with: after the handicap, before cancelling.
    pub fn attack(&self, seat: Seat) -> u32 {
        self.locks(seat).iter().map(|lock| lock.attack).sum()
    }

    /// The garbage aimed at this seat at its own tick, oldest first. What is not ripe yet is provisional.
    pub fn incoming(&self, seat: Seat) -> impl Iterator<Item = Incoming> {
        self.exchange.meter(self.is_ahead(seat)).aimed_at(seat).iter().copied()
    }

    /// Up to the tick that both boards have finished.
    pub fn garbage_totals(&self) -> GarbageTotals {
        self.exchange.meter(false).totals
    }

    fn is_ahead(&self, seat: Seat) -> bool {
        self.ticks(seat) > self.ticks(seat.other())
    }

    fn settled_ticks(&self) -> u32 {
        self.ticks(Seat::First).min(self.ticks(Seat::Second))
    }

    /// The earliest top-out heard of so far. The board that is behind may yet bring an earlier one.
    fn last_tick(&self) -> u32 {
        self.contenders.iter().filter_map(Contender::topped_out_at).fold(Self::MAX_TICKS, u32::min)
    }

    fn is_decided(&self) -> bool {
        self.settled_ticks() >= self.last_tick()
    }
}
