//! Training: a [`Challenge`] is data, and an [`Attempt`] plays it on the one engine.
//!
//! ```
//! use cairnfall_training::{Attempt, Challenge, Outcome};
//!
//! let challenge: Challenge = "
//!     queue: T
//!     goal: tspin 2
//!     solution: Ts3@0
//!     XXXX......
//!     XXX...XXXX
//!     XXXX.XXXXX
//! ".parse().unwrap();
//! let attempt = Attempt::solved(&challenge);
//! assert_eq!((attempt.outcome(), attempt.stars()), (Some(Outcome::Success), 3));
//! ```

mod attempt;
mod bytes;
mod challenge;
pub mod deck;
pub mod drills;
pub mod lessons;
mod link;
mod paint;
pub mod perfect;
mod prospects;
mod standing;
mod text;

pub use attempt::{Attempt, Failure, Outcome, Progress};
pub use challenge::{Challenge, Feat, Flaw, Goal, Limits, Outline, Volley};
pub use link::LinkError;
pub use paint::Paint;
pub use text::TextError;
