//! The synthesizer: notes to samples.
