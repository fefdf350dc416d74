//! The synthesizer, judged by its samples.

mod ear;
mod effects;
mod songs;
mod transport;
