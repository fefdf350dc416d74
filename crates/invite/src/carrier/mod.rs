//! The two ways to carry a sealed note over a websocket. Neither promises that it arrives.

mod relay;
mod server;

pub(crate) use relay::RelayCarrier;
pub(crate) use server::{Entry, ServerCarrier};

use crate::{Failure, Ice, Time};

/// What keeps an idle websocket open.
pub struct Heartbeat {
    pub text: String,
    /// If so, silence after it means that the websocket is dead.
    pub is_answered: bool,
}

/// What a happening on a carrier's websocket meant.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum News {
    /// Notes can be posted, and none that was posted before can be counted on.
    Entered,
    /// This member of a server's room has just come.
    Newcomer(String),
    /// The protocol needs this sent.
    Say(String),
    /// With its sender, on a server.
    Note(String, Option<String>),
    Ice(Ice),
    Refused(Failure),
    /// Another holder of this host's key has taken its place on a server.
    Replaced,
}

/// A protocol over one websocket.
pub(crate) trait Carrier: Send {
    fn url(&self) -> String;

    fn heartbeat(&self) -> Heartbeat;

    fn opened(&mut self) -> Vec<News>;

    fn received(&mut self, text: &str, time: Time) -> Vec<News>;

    fn closed(&mut self);

    /// Whether a note for `member`, or else for the room, has anywhere to go.
    fn reaches(&self, member: Option<&str>) -> bool;

    /// The messages that carry `sealed` to `member`, or else to the room.
    fn post(&mut self, sealed: &str, member: Option<&str>, time: Time) -> Vec<String>;

    /// The notes of the past minute, where they are rationed.
    fn load(&self, now: u64) -> Option<usize>;

    /// Whether notes get through, or else why not.
    fn health(&self) -> Result<(), Failure>;
}
