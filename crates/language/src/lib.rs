//! The game's messages in one language, and the letters to draw them with.
//!
//! With the `fluent` feature, build tools check the files in `languages/` and compile each to a [`Catalogue`]. The
//! game only fills one in. Messages and their arguments are numbered by the English file, so a catalogue is for the
//! build that made it, and is never stored. Nothing here is a promise to other programs.
#![doc(hidden)]

mod catalogue;
mod codec;
mod direction;
#[cfg(feature = "fluent")]
pub mod fluent;
mod letter;
mod tags;

pub use catalogue::{Catalogue, Value};
pub use codec::{decode, encode};
pub use direction::{ISOLATE_END, ISOLATE_START, is_right_to_left, isolated};
pub use letter::Letter;
pub use tags::best_match;
