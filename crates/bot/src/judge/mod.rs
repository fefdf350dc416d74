//! What a position is worth.

mod features;
mod holes;
mod outlook;
mod race;
mod slots;
mod style;
mod surge;
mod tables;
mod wedges;
mod weights;

pub use features::features;
pub use outlook::Outlook;
pub use race::Race;
pub use style::{Style, Weights};
pub use tables::{FEATURES, SCALES, TABLES};

use crate::search::{Laws, Locked, Position};
use crate::stack::height;
use cairnfall_rules::{Clear, Spin};

/// The unit of worth: one row of attack.
pub const ROW: i32 = 256;
/// The points, at level 1, that the coach takes a row of attack still to come for. Of the values tried, this scores most.
pub const POINTS_PER_ROW: i32 = 225;

#[derive(Clone, Copy, Debug)]
pub enum Judge<'a> {
    /// Keeps the stack low, flat and free of holes, and knows nothing of attack.
    FourFeatures,
    /// Estimates the attack still to come, less the risk of topping out.
    Learned(Style, &'a Weights),
    /// Counts the points scored, and takes the attack still to come for more of them.
    Points,
    /// Counts the time to the goal.
    Race(Race),
}

/// Yiyuan Lee's published weights, in [`ROW`]s.
mod four_features {
    pub const TOTAL_HEIGHT: i32 = -131;
    pub const ROWS_CLEARED: i32 = 195;
    pub const HOLES: i32 = -91;
    pub const BUMPINESS: i32 = -47;
}

impl Judge<'_> {
    /// Points do not charge, so the coach for them looks at a stack as under the Standard rules.
    pub fn style(self) -> Style {
        if let Self::Learned(style, _) = self { style } else { Style::Standard }
    }

    #[inline(always)]
    pub fn reward(self, locked: &Locked, laws: &Laws) -> i32 {
        match self {
            Self::FourFeatures => i32::from(locked.rows) * four_features::ROWS_CLEARED,
            Self::Learned(..) if laws.shortfall == 0 => i32::from(locked.attack) * ROW,
            // The weights prize a stack for what it would usually send. If clearing it paid less, it would never be cleared.
            Self::Learned(..) => {
                (100 * u32::from(locked.attack) + laws.shortfall * locked.clear.attack()) as i32 * ROW / 100
            }
            Self::Points => {
                // Four rows are paid as four rows, even if the I spun.
                let spin = if locked.rows >= 4 { Spin::None } else { locked.clear.spin };
                Clear { spin, ..locked.clear }.score(1) as i32 * ROW / POINTS_PER_ROW
            }
            Self::Race(_) => 0,
        }
    }

    #[inline(always)]
    pub fn value(self, position: &Position, outlook: &Outlook) -> i32 {
        let weights = match self {
            Self::Learned(_, weights) => weights,
            Self::Points => Style::Standard.weights(),
            Self::FourFeatures => return four_feature_value(position),
            Self::Race(race) => return -race.time_to_finish(&position.stack, race.left),
        };
        let mut value = 0;
        features(position, outlook, &mut |feature, amount| value += i32::from(weights[feature]) * amount);
        value
    }
}

fn four_feature_value(position: &Position) -> i32 {
    let heights = position.stack.0.map(height);
    let total_height: u32 = heights.iter().sum();
    let holes = total_height - position.stack.0.iter().map(|column| column.count_ones()).sum::<u32>();
    let bumpiness: u32 = heights.windows(2).map(|pair| pair[0].abs_diff(pair[1])).sum();
    total_height as i32 * four_features::TOTAL_HEIGHT
        + holes as i32 * four_features::HOLES
        + bumpiness as i32 * four_features::BUMPINESS
}
