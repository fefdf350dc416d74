//! The synthesizer: notes to samples.

mod effects;
mod songs;

pub use effects::Sound;
pub use songs::{Music, Song};
