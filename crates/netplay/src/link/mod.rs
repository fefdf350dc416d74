//! Messages in, packets out, and back: the stream, with a rate of sending and limits on the peer.

mod budget;
mod probe;
mod stream;

use budget::Budget;
use probe::Probe;
pub use probe::{Grade, LinkQuality};
use stream::{Inbox, Outbox};

use crate::Violation;
use crate::time::{MILLISECOND, Micros};
use crate::wire::{Beat, HEADER_LENGTH, MAX_PAYLOAD, Message, Packet, codec};

/// A little under two ticks, so that at 60 frames a second every other frame sends.
const SEND_INTERVAL: Micros = 30 * MILLISECOND;
/// Repeats are sent only while the total stays under this many bytes a second.
const SEND_RATE: u64 = 900;
const SEND_BURST: u64 = (HEADER_LENGTH + MAX_PAYLOAD) as u64;

/// Several times what an honest peer can send.
const FLOOD_RATE: u64 = 8 * 1024;
/// Room for the packets that pile up behind a tab that is hidden for a minute.
const FLOOD_BURST: u64 = 256 * 1024;
const MAX_MESSAGE_LENGTH: usize = 512;
/// More than this builds up only for a peer that plays on and acknowledges nothing.
const MAX_BACKLOG: usize = 16 * 1024;

pub(crate) struct Link {
    outbox: Outbox,
    inbox: Inbox,
    probe: Probe,
    next_send: Micros,
    outgoing: Budget,
    incoming: Budget,
}

/// What one packet brought.
pub(crate) struct Delivery {
    pub messages: Vec<Message>,
    /// `None` if a later packet has overtaken this one.
    pub beat: Option<Beat>,
}

impl Link {
    pub fn new(now: Micros) -> Self {
        Self {
            outbox: Outbox::default(),
            inbox: Inbox::default(),
            probe: Probe::new(now),
            next_send: now,
            outgoing: Budget::new(SEND_RATE, SEND_BURST, now),
            incoming: Budget::new(FLOOD_RATE, FLOOD_BURST, now),
        }
    }

    pub fn send(&mut self, message: &Message) {
        self.outbox.write(&codec::encode(message));
    }

    /// Lets the next packet go without waiting its turn.
    pub fn hurry(&mut self) {
        self.next_send = 0;
    }

    /// The packet that is due, if one is. They keep going when there is nothing to say.
    pub fn transmit(&mut self, now: Micros, beat: Beat) -> Option<Vec<u8>> {
        if now < self.next_send {
            return None;
        }
        self.next_send = now + SEND_INTERVAL;
        // A long round trip means many unacknowledged bytes. New bytes never wait for the budget.
        let repeat = self.outgoing.affords(now, HEADER_LENGTH + self.outbox.window());
        let (offset, bytes) = self.outbox.piece(repeat);
        let packet = Packet { stamp: self.probe.stamp(now), ack: self.inbox.ack(), offset, beat, bytes };
        self.outgoing.spend(HEADER_LENGTH + bytes.len());
        Some(packet.encode())
    }

    pub fn receive(&mut self, now: Micros, datagram: &[u8]) -> Result<Delivery, Violation> {
        let packet = Packet::decode(datagram)?;
        if !self.incoming.affords(now, datagram.len()) {
            return Err(Violation::Flood);
        }
        self.incoming.spend(datagram.len());
        self.outbox.acknowledge(packet.ack)?;
        if self.outbox.backlog() > MAX_BACKLOG {
            return Err(Violation::NotListening);
        }
        self.inbox.accept(packet.offset, packet.bytes);
        let is_newest = self.probe.hear(now, packet.stamp);
        Ok(Delivery { messages: self.read_messages()?, beat: is_newest.then_some(packet.beat) })
    }

    fn read_messages(&mut self) -> Result<Vec<Message>, Violation> {
        let mut rest = self.inbox.unread();
        let mut messages = Vec::new();
        while let Some(message) = codec::take(&mut rest)? {
            messages.push(message);
        }
        if rest.len() > MAX_MESSAGE_LENGTH {
            return Err(Violation::TooLarge);
        }
        self.inbox.consume(self.inbox.unread().len() - rest.len());
        Ok(messages)
    }

    /// Whether the peer has acknowledged everything sent.
    pub fn is_flushed(&self) -> bool {
        self.outbox.backlog() == 0
    }

    pub fn silence(&self, now: Micros) -> Micros {
        self.probe.silence(now)
    }

    pub fn quality(&self) -> Option<LinkQuality> {
        self.probe.quality()
    }
}
