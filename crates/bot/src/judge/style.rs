//! The sets of weights, and the rules that each is for.

use super::weights::{standard, surge};
use super::{FEATURES, Judge};
use cairnfall_rules::{RuleSet, Spins};

/// What each feature adds to the worth of a position.
pub type Weights = [i16; FEATURES];

/// The rules that a set of weights was tuned under. Either can play under any.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Style {
    Standard,
    /// It also weighs the back-to-back chain, spins of every piece and garbage to dig.
    Surge,
}

impl Style {
    pub const ALL: [Self; 2] = [Self::Standard, Self::Surge];

    /// The one that the CPU and the coach use under these rules. Surge's gain comes from spinning every piece: a
    /// chain that charges is not enough.
    pub fn suited_to(rule_set: &RuleSet) -> Self {
        if rule_set.spins() == Spins::All { Self::Surge } else { Self::Standard }
    }

    /// As commands spell it.
    pub fn key(self) -> &'static str {
        ["standard", "surge"][self as usize]
    }

    pub(crate) fn weights(self) -> &'static Weights {
        [&standard::WEIGHTS, &surge::WEIGHTS][self as usize]
    }

    pub(crate) fn judge(self) -> Judge<'static> {
        Judge::Learned(self, self.weights())
    }
}
