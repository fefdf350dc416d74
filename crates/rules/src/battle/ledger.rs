//! The ledger: whom each attack went to, and who is away or has been put out.

use super::fighter::Strike;
use super::{Aim, Battle, BattleError};
use crate::Dial;
use crate::attack::{MOST_PARTS, MOST_ROWS};
use serde::{Deserialize, Serialize};

/// One thing that no single board can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Line {
    /// `tick` is the attacker's.
    Attack { from: u8, to: u8, tick: u32, rows: u32 },
    /// Nobody aims at a board that is away.
    Away { seat: u8, is_away: bool },
    /// The board's log ends at `tick`.
    Out { seat: u8, tick: u32 },
}

impl Battle {
    pub fn ledger(&self) -> &[Line] {
        &self.ledger
    }

    /// For whoever keeps the ledger: gives each new attack a target. One that has none yet waits.
    pub fn deal(&mut self) {
        for seat in 0..self.seats() {
            while let Some(&(Strike { tick, rows }, aim)) =
                self.fighters[seat].made.get(self.fighters[seat].posted.len())
                && let Some(to) = self.choose_target(seat, aim)
                && self.post(Line::Attack { from: seat as u8, to: to as u8, tick, rows }).is_ok()
            {
            }
        }
    }

    /// Adds a line, believing nothing of it. An attack may come before the log that made it, and is then
    /// checked when that does.
    pub fn post(&mut self, line: Line) -> Result<(), BattleError> {
        let (Line::Attack { from: seat, .. } | Line::Away { seat, .. } | Line::Out { seat, .. }) = line;
        let seat = usize::from(seat);
        if seat >= self.seats() || self.ledger.len() >= Self::MAX_LINES {
            return Err(BattleError::FalseLedger);
        }
        match line {
            Line::Attack { to, tick, rows, .. } => {
                self.post_attack(seat, to.into(), Strike { tick, rows })?
            }
            Line::Away { is_away, .. } => self.fighters[seat].is_away = is_away,
            Line::Out { tick, .. } => {
                let fighter = &mut self.fighters[seat];
                let has_attacked_since = fighter.posted.last().is_some_and(|strike| strike.tick > tick);
                if fighter.dropped_at.is_some() || has_attacked_since || tick > Self::MAX_TICKS {
                    return Err(BattleError::FalseLedger);
                }
                fighter.dropped_at = Some(tick);
                self.find_last_tick();
            }
        }
        self.ledger.push(line);
        Ok(())
    }

    /// Whom this seat's next attack would go to.
    pub fn target(&self, seat: usize) -> Option<usize> {
        let is_attacking = self.rules.goal(seat).is_none() && self.fate(seat).is_none();
        self.choose_target(seat, self.aim(seat)).filter(|_| is_attacking)
    }

    pub fn is_away(&self, seat: usize) -> bool {
        self.fighters[seat].is_away && self.fate(seat).is_none()
    }

    /// How many attacks are aimed at this seat and have not landed.
    pub fn in_flight(&self, seat: usize) -> usize {
        self.fighters[seat].in_flight.len()
    }

    fn post_attack(&mut self, from: usize, to: usize, strike: Strike) -> Result<(), BattleError> {
        let is_target = |to: usize| {
            !self.rules.are_allies(from, to)
                && !self.fighters[to].is_away
                && self.fighters[to].dropped_at.is_none()
        };
        let attacker = &self.fighters[from];
        let is_made = match attacker.made.get(attacker.posted.len()) {
            Some(&(made, _)) => made == strike,
            None => strike.tick > attacker.log.ticks() && (1..=MOST_ROWS).contains(&strike.rows),
        };
        let most_in_a_tick = if self.board(from).rule_set().has(Dial::ChargeFrom) { MOST_PARTS } else { 1 };
        let is_in_time = strike.tick <= attacker.dropped_at.unwrap_or(Self::MAX_TICKS)
            && attacker.posted.last().is_none_or(|earlier| earlier.tick <= strike.tick)
            && attacker
                .posted
                .iter()
                .nth_back(most_in_a_tick - 1)
                .is_none_or(|earlier| earlier.tick < strike.tick);
        if to >= self.seats() || !is_target(to) || !is_made || !is_in_time {
            return Err(BattleError::FalseLedger);
        }
        self.fighters[from].posted.push(strike);
        self.fighters[from].last_target = Some(to);
        self.fighters[to].in_flight.push_back(strike);
        self.fighters[to].last_attacker = Some(from);
        Ok(())
    }

    fn choose_target(&self, seat: usize, aim: Aim) -> Option<usize> {
        let own = &self.fighters[seat];
        let is_open = |&other: &usize| {
            !self.rules.are_allies(seat, other) && self.fate(other).is_none() && !self.fighters[other].is_away
        };
        let after = own.last_target.unwrap_or(seat);
        let in_turn = || (1..=self.seats()).map(|step| (after + step) % self.seats()).filter(is_open);
        // Reversed, so that the first in turn wins a tie.
        let most = |measure: &dyn Fn(usize) -> u32| in_turn().rev().max_by_key(|&other| measure(other));
        let chosen = match aim {
            Aim::InTurn => None,
            Aim::Payback => own.last_attacker,
            Aim::Leader => most(&|other| self.fighters[other].totals.attacked),
            Aim::Weakest => most(&|other| self.danger(other)),
            Aim::At(other) => Some(other.into()),
        };
        chosen.filter(is_open).or_else(|| in_turn().next())
    }
}
