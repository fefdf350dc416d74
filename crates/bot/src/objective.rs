//! What the coach plays for.

use crate::judge::{Judge, Race, Style};
use cairnfall_rules::{Board, Goal, Measure, Mode};

/// What makes one move better than another.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Objective {
    /// Rows sent, without topping out. Costs are in rows of attack.
    #[default]
    Attack,
    /// Costs are in points.
    Points,
    /// Having cleared this many rows, in the fewest pieces and presses. Costs are in pieces.
    Rows(u32),
    /// Clearing the garbage, in the fewest pieces and presses. Costs are in pieces.
    Garbage,
}

impl Objective {
    /// By the mode's goal and what it is ranked by. One with neither is played as for versus.
    pub fn of(mode: &Mode) -> Self {
        let spec = mode.spec();
        match (spec.ranked_by, spec.goal) {
            (_, Goal::Garbage) | (Some(Measure::Rubble | Measure::Endurance), _) => Self::Garbage,
            (Some(Measure::Time), Goal::Rows(rows)) => Self::Rows(rows),
            (None, Goal::Endless) => Self::Attack,
            _ => Self::Points,
        }
    }

    /// The same, for a new board that starts where `board` stands.
    pub fn left_on(self, board: &Board) -> Self {
        match self {
            Self::Rows(rows) => Self::Rows(rows.saturating_sub(board.tally().rows)),
            _ => self,
        }
    }

    pub(crate) fn judge(self, board: &Board) -> Judge<'static> {
        let race = |left: u32, digs| {
            let left = left.try_into().unwrap_or(u8::MAX);
            Judge::Race(Race { left, digs, half_turns: board.rules().half_turns })
        };
        match self.left_on(board) {
            Self::Attack => Style::suited_to(board.rule_set()).judge(),
            Self::Points => Judge::Points,
            Self::Rows(rows) => race(rows.max(1), false),
            Self::Garbage => match board.well().garbage_rows() {
                0 => race(u32::MAX, false),
                rows => race(rows as u32, true),
            },
        }
    }
}
