//! The Cairnfall client: everything that touches a window, a socket, a clock or a speaker.

mod app;
mod audio;
#[cfg(feature = "bench")]
#[doc(hidden)]
pub mod bench;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod draw;
mod input;
mod matchplay;
mod online;
mod platform;
mod play;
mod screen;
mod settings;
mod store;
mod ui;
mod words;

#[cfg(not(target_arch = "wasm32"))]
pub use cli::run;
