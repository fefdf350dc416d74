//! The Tetris Bot Protocol, by which bots and games that know nothing of each other can play together.
//!
//! Each side writes one JSON object a line. This module has the messages and what they mean, for a [`Bot`] that
//! serves another game and for a [`FrontEnd`] that seats another bot. The caller does the reading and writing.

mod bot;
mod front_end;
mod message;

pub use bot::{Bot, ProtocolError};
pub use front_end::FrontEnd;
pub use message::{BotMessage, FrontEndMessage, Location, Move, MoveInfo, Randomizer, Start};
