//! The sound output: a `Speaker` is opened, sent the mixer's commands, and updated once a frame.

#[cfg_attr(not(target_arch = "wasm32"), path = "native.rs")]
#[cfg_attr(target_arch = "wasm32", path = "web.rs")]
mod output;

pub use output::Speaker;
