//! What a lock is worth in attack, and the runs of clears that decide it.

use crate::{Clear, Dial, Lock, RuleSet, Spin, Spins};
use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

/// No lock sends more, whatever the rules and the handicap. It is six times what fills the grid.
pub(crate) const MOST_ROWS: u32 = 255;
/// A broken chain's three, and the clear's own.
pub(crate) const MOST_PARTS: usize = 4;

/// By [`Spin`], and then by rows cleared. The last stands for everything past it, which typed positions reach.
const BASE: [&[Dial]; 3] = [
    &[Dial::Single, Dial::Double, Dial::Triple, Dial::Quad],
    &[Dial::MiniSingle, Dial::MiniDouble, Dial::MiniTriple],
    &[Dial::SpinSingle, Dial::SpinDouble, Dial::SpinTriple],
];

/// The runs of clears that carry from one lock to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Streaks {
    /// Locks in a row that cleared.
    pub clears: u32,
    /// Difficult clears with no plain clear between.
    pub difficult: u32,
}

/// What a lock did to the well.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placed {
    pub rows: u8,
    pub spin: Spin,
    pub is_all_clear: bool,
    /// Of `rows`, those that held garbage.
    pub garbage_rows: u8,
}

/// What the rules make of it, before attacks have [grown](RuleSet::grown).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Verdict {
    pub clear: Clear,
    pub attack: u32,
    /// The part of `attack` that is a broken chain's charge.
    pub surge: u32,
}

impl RuleSet {
    /// Judges a lock, and extends or ends each run.
    #[inline]
    pub fn judge(&self, streaks: &mut Streaks, placed: Placed) -> Verdict {
        let Placed { rows, spin, is_all_clear: all_clear, garbage_rows } = placed;
        if rows == 0 {
            streaks.clears = 0;
            return Verdict { clear: Clear { spin, ..Clear::default() }, ..Verdict::default() };
        }
        let mut clear = Clear { rows, spin, all_clear, combo: streaks.clears, back_to_back: false };
        let keeps_chain = clear.is_difficult() || all_clear && self.has(Dial::AllClearKeepsChain);
        let surge = if keeps_chain { 0 } else { self.charge(streaks.difficult) };
        streaks.clears = streaks.clears.saturating_add(1);
        streaks.difficult = if keeps_chain { streaks.difficult.saturating_add(1) } else { 0 };
        clear.back_to_back = streaks.difficult > 1;
        let digging = if clear.is_difficult() && garbage_rows > 0 { self.count(Dial::Digging) } else { 0 };
        Verdict { clear, attack: (self.attack(clear) + digging + surge).min(MOST_ROWS), surge }
    }

    /// The rows that a plain clear would release after this many difficult ones.
    #[inline]
    pub fn charge(&self, difficult_streak: u32) -> u32 {
        let (chain, least) = (difficult_streak.saturating_sub(1), self.count(Dial::ChargeFrom));
        if least > 0 && chain >= least { chain.min(MOST_ROWS) } else { 0 }
    }

    /// What an attack of `rows` comes to at this tick.
    pub fn grown(&self, rows: u32, tick: u32) -> u32 {
        let thousandths = 1000 + self.growth(Dial::AttackGrowth, Dial::AttackGrowsAfter, tick);
        (u64::from(rows).saturating_mul(thousandths) / 1000).min(MOST_ROWS.into()) as u32
    }

    /// Without digging or a broken chain, of which a [`Clear`] does not tell.
    #[inline]
    pub fn attack(&self, clear: Clear) -> u32 {
        let when = |holds: bool, dial| if holds { self.count(dial) } else { 0 };
        let base = BASE[self.paid_as(clear).spin as usize].iter().take(clear.rows.into()).next_back();
        let base = base.map_or(0, |&dial| self.count(dial)) + when(clear.back_to_back, Dial::BackToBack);
        let combo = clear.combo.min(MOST_ROWS);
        let by_table = when(combo > 0, Dial::Combo(combo as u8));
        let with_combo = if self.has(Dial::CombosMultiply) {
            (base * (4 + combo) / 4).max(by_table)
        } else {
            base + by_table
        };
        with_combo + when(clear.all_clear, Dial::AllClear)
    }

    /// An I that spins into four rows must not earn less than one that drops in.
    #[inline]
    pub(crate) fn paid_as(&self, clear: Clear) -> Clear {
        let is_four_by_spin = clear.rows >= 4 && clear.spin == Spin::Mini && self.spins() == Spins::All;
        if is_four_by_spin { Clear { spin: Spin::None, ..clear } } else { clear }
    }
}

impl Lock {
    /// The attacks that it makes, in order. Each gets a hole of its own.
    pub(crate) fn parts(&self) -> ArrayVec<u32, MOST_PARTS> {
        let third = (self.surge + 1) / 3;
        [third, third, self.surge - 2 * third, self.attack - self.surge]
            .into_iter()
            .filter(|&rows| rows > 0)
            .collect()
    }
}

/// The first pieces of a round, in which a board that has sent no more than waits for it cancels double.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Opening {
    sent: u32,
}

impl Opening {
    /// How many more rows the attack that `board` has just made may cancel, once its own have.
    pub fn bonus(&mut self, board: &crate::Board, attack: u32, waiting: u32) -> u32 {
        let holds = board.tally().pieces <= board.rule_set().count(Dial::Opening) && waiting >= self.sent;
        self.sent = self.sent.saturating_add(attack.saturating_sub(waiting));
        if holds { attack } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use crate::{Clear, Kind, Lock, Piece};

    #[test]
    fn a_chain_is_sent_as_a_rounded_third_twice_and_the_rest_before_the_clears_own() {
        let parts = |surge, own| {
            let (piece, clear) = (Piece::spawn(Kind::O), Clear::default());
            Lock { piece, clear, score: 0, attack: surge + own, surge, garbage_rows: 0 }.parts().to_vec()
        };
        assert_eq!([parts(4, 0), parts(5, 0), parts(6, 1)], [vec![1, 1, 2], vec![2, 2, 1], vec![2, 2, 2, 1]]);
        assert_eq!([parts(0, 3), parts(1, 0), parts(2, 0)], [vec![3], vec![1], vec![1, 1]]);
    }
}
