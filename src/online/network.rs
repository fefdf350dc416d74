//! What a room needs of a network. The game's own is [`WebRtc`]; tests have one on virtual time.

use super::connection::Connection;
use super::published::{self, PublisherFault};
use super::{Failure, Invitation, Opening, Options, Reach};
use crate::platform::net;
use cairnfall_netplay::{Channel, PeerId};
use futures::channel::oneshot::{Receiver, channel};

pub trait Network {
    /// Opens a room, and listens for guests until the transport is dropped. A resumed room keeps its own reach.
    fn host(&self, options: &Options, reach: Reach, opening: Opening) -> Box<dyn Transport>;

    /// Joins by a code or link, as typed or pasted. A guest that `waits` outlasts an absent host, an outage and
    /// a lack of path, and is told why by [`Event::Waiting`]. Any other has arrived or failed within 20 seconds.
    fn join(&self, options: &Options, code_or_link: &str, waits: bool)
    -> Result<Box<dyn Transport>, Failure>;

    /// `options` with the publisher's relays and site, wherever the player has chosen none.
    fn with_published(&self, options: Options) -> Receiver<Options> {
        let (sender, receiver) = channel();
        _ = sender.send(options);
        receiver
    }
}

/// The way to the others in one room. No call blocks.
pub trait Transport {
    fn poll(&mut self) -> Option<Event>;

    /// A packet for a peer with no link is dropped.
    fn send(&mut self, peer: PeerId, channel: Channel, packet: &[u8]);

    /// Payload given to data channels, for all peers.
    fn bytes_sent(&self) -> u64;

    /// Whether this peer's packets go through a TURN server.
    fn is_relayed(&self, peer: PeerId) -> bool;

    /// Closes the link to a peer and forgets it. No event follows.
    fn disconnect(&mut self, peer: PeerId);

    /// A guest calls this every frame while it wants a new link to its host, which comes as [`Event::Arrived`].
    /// It dials the same invite and waits, until three seconds after the last call. Old links stay as they are.
    fn dial(&mut self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    /// The host's room is open, and its invitation will work. It comes again when the link improves or the
    /// resumption changes.
    Open(Invitation),
    /// A guest has linked to this host, or this guest to its host. Each link is a new peer.
    Arrived(PeerId),
    Packet {
        peer: PeerId,
        channel: Channel,
        bytes: Vec<u8>,
    },
    /// The peer's link has closed. A peer that vanishes without a word is noticed only after half a minute,
    /// so keep a heartbeat too.
    Left(PeerId),
    /// A guest found this host but could not link to it. The room stays open.
    Missed(Failure),
    /// Why a guest is still waiting, or why a host's invitation will not fully work. `None` when that is over.
    Waiting(Option<Failure>),
    /// Something amiss that stops nothing.
    Notice(PublisherFault),
    /// The end. It never comes once a peer has arrived.
    Failed(Failure),
}

pub struct WebRtc;

impl Network for WebRtc {
    fn host(&self, options: &Options, reach: Reach, opening: Opening) -> Box<dyn Transport> {
        Box::new(Connection::host(options, reach, opening))
    }

    fn join(
        &self,
        options: &Options,
        code_or_link: &str,
        waits: bool,
    ) -> Result<Box<dyn Transport>, Failure> {
        Ok(Box::new(Connection::join(options, code_or_link, waits)?))
    }

    fn with_published(&self, options: Options) -> Receiver<Options> {
        let (sender, receiver) = channel();
        net::spawn(async { _ = sender.send(published::complete_without_logins(options).await) });
        receiver
    }
}
