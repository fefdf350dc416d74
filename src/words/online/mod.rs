//! What the network and a room report, in the player's words.
//!
//! The crates' causes are `non_exhaustive`, so each `match` ends in their own English. Clippy refuses any variant
//! that is left to that arm, and the tests hold the English messages to the crates'.
#![deny(clippy::wildcard_enum_match_arm)]

mod check;
mod endings;
mod failures;
mod names;
mod options;
#[cfg(test)]
mod tests;

pub use check::check_line;
pub use endings::put_out;
pub use names::{member_name, party_cpu_name, wire_name};
