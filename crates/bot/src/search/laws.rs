//! The rules, as a search asks about them.

use crate::placements::Movement;
use crate::stack::garbage_rows;
use cairnfall_rules::{Clear, Dial, Facing, Kind, RuleSet, Spin, Spins, Turn, Well};

/// What four rows, and a T-spin double, send under the Standard rules.
const USUAL_STAPLE: u32 = 4;

#[derive(Clone, Copy, Debug)]
pub struct Laws {
    pub rule_set: RuleSet,
    /// For the pieces to come, which are not given half turns.
    pub movement: Movement,
    /// Where nothing charges, every back-to-back chain is as good as one of a single clear.
    pub longest_chain: u8,
    pub has_kicks: bool,
    pub t_spins_pay: bool,
    /// By how many percent the better of four rows and a T-spin double falls short of its usual attack.
    pub shortfall: u32,
}

impl Laws {
    pub fn of(rule_set: &RuleSet) -> Self {
        let attack = |rows, spin| rule_set.attack(Clear { rows, spin, ..Clear::default() });
        let t_spin = if rule_set.spins() == Spins::None { 0 } else { attack(2, Spin::Full) };
        let staple = t_spin.max(attack(4, Spin::None));
        Self {
            rule_set: *rule_set,
            movement: Movement::under(rule_set, false),
            longest_chain: if rule_set.get(Dial::ChargeFrom) > 0 { u8::MAX } else { 1 },
            has_kicks: rule_set.kicks(Kind::T, Facing::North, Turn::Clockwise).len() > 1,
            t_spins_pay: rule_set.spins() != Spins::None && (t_spin > attack(2, Spin::None) || staple == 0),
            shortfall: USUAL_STAPLE.saturating_sub(staple) * 100 / USUAL_STAPLE,
        }
    }

    /// A bit for each row that it pays to dig.
    pub fn garbage_in(&self, well: &Well) -> u32 {
        if self.rule_set.get(Dial::Digging) > 0 { garbage_rows(well) } else { 0 }
    }

    pub fn chain(&self, difficult_streak: u32) -> u8 {
        difficult_streak.min(self.longest_chain.into()) as u8
    }
}
