//! The two ways to broadcast a sealed note to a room. Neither promises that it arrives.

mod relays;
mod server;

pub(crate) use relays::RelayCarrier;
pub(crate) use server::ServerCarrier;

use crate::{Failure, Ice};

/// What keeps an idle websocket open.
pub struct Heartbeat {
    pub text: String,
    /// If so, silence after it means that the websocket is dead.
    pub is_answered: bool,
}

/// What a message on one of a carrier's websockets meant.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// Someone may be listening who was not before.
    Audience,
    /// The websocket needs this before it will bring notes.
    Subscribe(String),
    Note(String),
    Ice(Ice),
    Refused(Failure),
}

/// A protocol over websockets, which are numbered as in [`Carrier::urls`].
pub(crate) trait Carrier: Send {
    fn urls(&self) -> Vec<String>;

    fn heartbeat(&self) -> Heartbeat;

    fn opened(&mut self, socket: usize) -> Option<News>;

    fn received(&mut self, socket: usize, text: &str) -> Option<News>;

    fn closed(&mut self, socket: usize);

    /// The messages that broadcast `sealed`, each with its websocket.
    fn post(&mut self, sealed: &str, unix_seconds: u64) -> Vec<(usize, String)>;

    /// Whether notes get through, or else why not.
    fn health(&self) -> Result<(), Failure>;
}
