//! The boards of a party's round, whichever game it is.

use cairnfall_rules::{Action, Battle, BattleError, Board, Duel, Line, Move, Seat, Sink, Ticked};

use crate::Violation;
use crate::wire::party::{Lineup, Rules};

/// One round of any game. Seats are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(clippy::large_enum_variant, reason = "there are only ever a few")]
pub enum Arena {
    Duel(Duel),
    Battle(Battle),
}

impl Arena {
    pub fn seats(&self) -> usize {
        match self {
            Self::Duel(_) => Seat::BOTH.len(),
            Self::Battle(battle) => battle.seats(),
        }
    }

    pub fn board(&self, seat: usize) -> &Board {
        match self {
            Self::Duel(duel) => duel.board(Seat::BOTH[seat]),
            Self::Battle(battle) => battle.board(seat),
        }
    }

    pub fn ticks(&self, seat: usize) -> u32 {
        self.board(seat).ticks()
    }

    pub fn seed(&self) -> u64 {
        match self {
            Self::Duel(duel) => duel.seed(),
            Self::Battle(battle) => battle.seed(),
        }
    }

    /// Once it is decided: the seats from first to last, and how many of the first won, which in a draw is none.
    pub fn placings(&self) -> Option<(Vec<u8>, usize)> {
        match self {
            Self::Duel(duel) => duel.outcome().map(|outcome| {
                let first = outcome.winner.map_or(0, |seat| seat.index() as u8);
                (vec![first, 1 - first], outcome.winner.is_some().into())
            }),
            Self::Battle(battle) => battle.outcome().map(|outcome| (outcome.placings, outcome.winners)),
        }
    }

    pub fn may_tick(&self, seat: usize) -> bool {
        match self {
            Self::Duel(duel) => duel.may_tick(Seat::BOTH[seat]),
            Self::Battle(battle) => battle.may_tick(seat),
        }
    }

    /// Runs one tick of a board that is played here.
    pub fn tick(&mut self, seat: usize, actions: &[Action], sink: Sink) -> Ticked {
        match self {
            Self::Duel(duel) => duel.tick(Seat::BOTH[seat], actions, sink),
            Self::Battle(battle) => battle.tick(seat, actions, sink),
        }
    }

    pub(crate) fn new(&Lineup { seed, ref rules, rule_set, .. }: &Lineup) -> Result<Self, Violation> {
        match rules {
            Rules::Duel(rules) if rules.is_valid() => Ok(Self::Duel(Duel::under(rule_set, *rules, seed))),
            Rules::Battle(rules) if rules.is_valid() => {
                Ok(Self::Battle(Battle::under(rule_set, rules.clone(), seed)))
            }
            _ => Err(Violation::InvalidRules),
        }
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        if let Self::Battle(battle) = self { Some(battle) } else { None }
    }

    /// Once it is decided.
    pub(crate) fn hash(&self) -> Option<u64> {
        match self {
            Self::Duel(duel) => duel.outcome().map(|outcome| outcome.hash),
            Self::Battle(battle) => battle.outcome().map(|outcome| outcome.hash),
        }
    }

    pub(crate) fn ledger(&self) -> &[Line] {
        self.battle().map_or(&[], Battle::ledger)
    }

    pub(crate) fn post(&mut self, line: Line) -> Result<(), Violation> {
        let Self::Battle(battle) = self else { return Err(Violation::OutOfTurn) };
        Ok(battle.post(line)?)
    }

    pub(crate) fn moves_at(&self, seat: usize, tick: u32) -> Vec<Move> {
        match self {
            Self::Duel(duel) => duel.log(Seat::BOTH[seat]).at(tick).iter().copied().map(Move::Act).collect(),
            Self::Battle(battle) => battle.log(seat).at(tick).to_vec(),
        }
    }

    /// Every move of a log, with its tick.
    pub(crate) fn entries(&self, seat: usize) -> Vec<(u32, Move)> {
        match self {
            Self::Duel(duel) => {
                duel.log(Seat::BOTH[seat]).entries().map(|(tick, action)| (tick, Move::Act(action))).collect()
            }
            Self::Battle(battle) => battle.log(seat).after(0).collect(),
        }
    }

    /// Runs one tick of a log, believing none of it. One that a duel's player ran before hearing that the
    /// other was out is left out.
    pub(crate) fn follow(&mut self, seat: usize, moves: &[Move], sink: Sink) -> Result<(), Violation> {
        let (duel, seat) = match self {
            Self::Duel(duel) => (duel, Seat::BOTH[seat]),
            Self::Battle(battle) => return Ok(battle.follow(seat, moves, sink)?),
        };
        let action = |step: &Move| if let &Move::Act(action) = step { Some(action) } else { None };
        let actions: Vec<Action> =
            moves.iter().map(action).collect::<Option<_>>().ok_or(Violation::ImpossibleAction)?;
        if duel.may_tick(seat) {
            duel.tick(seat, &actions, sink).confirm(&actions, 0).map_err(|_| Violation::ImpossibleAction)
        } else if duel.board(seat).is_over() {
            Err(Violation::ImpossibleAction)
        } else if duel.board(seat.other()).is_over() || duel.outcome().is_some() {
            Ok(())
        } else {
            Err(Violation::RanAhead)
        }
    }
}

impl From<BattleError> for Violation {
    fn from(error: BattleError) -> Self {
        if error == BattleError::FalseLedger { Self::FalseAttack } else { Self::ImpossibleAction }
    }
}
