//! What the coach judges by, and what a move cost.

use cairnfall_bot::Objective;

/// A cost in points is an estimate, so it is rounded to this many.
const ROUND_POINTS: u32 = 50;

pub fn objective(objective: Objective) -> &'static str {
    match objective {
        Objective::Points => say!(coach_for_points),
        Objective::Rows(_) => say!(coach_for_rows),
        Objective::Garbage => say!(coach_for_garbage),
        _ => say!(coach_for_attack),
    }
}

/// `hundredths` are of the objective's own unit.
pub fn cost(objective: Objective, hundredths: u32) -> String {
    let count = (hundredths.saturating_add(50) / 100).max(1);
    match objective {
        Objective::Points => {
            let points = super::grouped(count.next_multiple_of(ROUND_POINTS).into());
            say!(coach_cost_points, points)
        }
        Objective::Rows(_) | Objective::Garbage => say!(coach_cost_pieces, count),
        _ => say!(coach_cost_attack, count),
    }
}
