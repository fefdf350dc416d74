//! What a position is worth.

mod features;
mod holes;
mod race;
mod slots;
mod tables;
mod weights;

pub use features::{Outlook, features};
pub use race::Race;
pub use tables::{FEATURES, SCALES, TABLES};
pub use weights::WEIGHTS;

use crate::search::{Locked, Position};
use crate::stack::height;

/// The unit of worth: one row of attack.
pub const ROW: i32 = 256;
/// The points, at level 1, that the coach takes a row of attack still to come for. Of the values tried, this scores most.
pub const POINTS_PER_ROW: i32 = 225;

/// What each feature adds to the worth of a position.
pub type Weights = [i16; FEATURES];

#[derive(Clone, Copy, Debug)]
pub enum Judge<'a> {
    /// Keeps the stack low, flat and free of holes, and knows nothing of attack.
    FourFeatures,
    /// Estimates the attack still to come, less the risk of topping out.
    Learned(&'a Weights),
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
    pub const LEARNED: Judge<'static> = Judge::Learned(&WEIGHTS);

    #[inline(always)]
    pub fn reward(self, locked: &Locked) -> i32 {
        match self {
            Self::FourFeatures => i32::from(locked.rows) * four_features::ROWS_CLEARED,
            Self::Learned(_) => i32::from(locked.attack) * ROW,
            Self::Points => locked.clear.score(1) as i32 * ROW / POINTS_PER_ROW,
            Self::Race(_) => 0,
        }
    }

    #[inline(always)]
    pub fn value(self, position: &Position, outlook: &Outlook) -> i32 {
        let weights = match self {
            Self::Learned(weights) => weights,
            Self::Points => &WEIGHTS,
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
