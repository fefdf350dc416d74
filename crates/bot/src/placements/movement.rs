//! How the rules let a piece move.

use crate::shape::Turnings;
use cairnfall_rules::{Board, Kind, RuleSet, Spins, Turn};

const QUARTER_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise];
const ALL_TURNS: &[Turn] = &[Turn::Clockwise, Turn::Anticlockwise, Turn::Half];

#[derive(Clone, Copy, Debug)]
pub struct Movement {
    pub turns: &'static [Turn],
    pub kicks: &'static [Turnings; Kind::ALL.len()],
    pub spins: Spins,
}

impl Movement {
    pub fn under(rule_set: &RuleSet, half_turns: bool) -> Self {
        Self { turns: turns(half_turns), kicks: Turnings::under(rule_set), spins: rule_set.spins() }
    }

    pub fn on(board: &Board) -> Self {
        Self::under(board.rule_set(), board.rules().half_turns)
    }
}

pub fn turns(half_turns: bool) -> &'static [Turn] {
    if half_turns { ALL_TURNS } else { QUARTER_TURNS }
}
