//! One file for each [`Style`](super::Style).

pub mod standard;
pub mod surge;

use super::Weights;
