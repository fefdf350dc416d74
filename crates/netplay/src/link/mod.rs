//! Bytes to one peer: a handshake, then messages in and packets out, with limits on what the peer may send.
//!
//! It has a number, so a new link can take its place on the same connection without mistaking the old
//! one's packets for its own. It knows nothing of rounds or rooms.

mod blob;
mod budget;
mod handshake;
mod letters;
mod probe;
mod stream;

pub use blob::BlobSwap;
pub use budget::Budget;
pub use handshake::{Handshake, Secret, derive};
pub use letters::Letters;
use probe::Probe;
pub use probe::{Grade, LinkQuality};
use stream::{Inbox, Outbox};

use crate::Violation;
use crate::time::{MILLISECOND, Micros, SECOND};
use crate::wire::{Beat, Farewell, HEADER_LENGTH, MAX_PAYLOAD, Message, Packet, Seal, Strain, codec};

/// A little under two ticks, so that at 60 frames a second every other frame sends.
const SEND_INTERVAL: Micros = 30 * MILLISECOND;
/// Beneath both channels, SCTP keeps at most 1,191 unanswered bytes in the air once its resend timer has
/// fired, and that timer doubles. With that window full, a healed link would stay dumb until the timer next
/// fired. So a link that has been silent for this long sends only bare headers...
const QUIET_AFTER: Micros = 1500 * MILLISECOND;
/// ...this far apart, which fills 60% of the window in the 16 s between the fourth firing and the fifth.
const QUIET_INTERVAL: Micros = 240 * MILLISECOND;
/// After this long they would only pile up behind a hidden tab.
const DORMANT_AFTER: Micros = 60 * SECOND;
const DORMANT_INTERVAL: Micros = 2 * SECOND;
/// While nothing has been acknowledged for this long a hole is likely, so a small budget of its own repeats in every other packet.
const OVERDUE: Micros = 160 * MILLISECOND;
const URGENT_INTERVAL: Micros = 2 * SEND_INTERVAL;
const URGENT_RATE: u64 = 30;
const URGENT_BURST: u64 = 600;
const GOODBYE_COPIES: usize = 3;
/// In bytes. Small, since all that is saved in a countdown is spent in the round's first seconds.
const SEND_BURST: u64 = 256;

/// Several times what an honest peer can send.
const FLOOD_RATE: u64 = 8 * 1024;
/// Room for the packets that pile up behind a tab that is hidden for hours.
const FLOOD_BURST: u64 = 256 * 1024;
/// A full packet every time, as the host of a party sends to one who is catching up.
const FULL_RATE: u64 = 36 * 1024;
const MAX_MESSAGE_LENGTH: usize = 512;
/// More than this builds up only for a peer that plays on and acknowledges nothing.
const MAX_BACKLOG: usize = 16 * 1024;

/// How long a closed link keeps sending: at least to acknowledge a goodbye, at most to deliver one.
const SHORTEST_LINGER: Micros = 200 * MILLISECOND;
const LONGEST_LINGER: Micros = 4 * SECOND;

pub(crate) struct Link {
    pub number: u8,
    pub handshake: Handshake,
    pub opened_at: Micros,
    closed_at: Option<Micros>,
    outbox: Outbox,
    inbox: Inbox,
    probe: Probe,
    last_sent: Option<Micros>,
    last_repeat: Micros,
    /// When the peer last acknowledged something new, or everything.
    last_progress: Micros,
    owes_goodbye: bool,
    outgoing: Budget,
    urgent: Budget,
    incoming: Budget,
}

/// What one packet brought.
#[derive(Default)]
pub(crate) struct Delivery {
    pub messages: Vec<Message>,
    /// `None` if a later packet has overtaken this one.
    pub beat: Option<Beat>,
    /// Only if the stream now ends where this packet does.
    pub seal: Option<Seal>,
}

impl Link {
    /// Repeats are sent only while the total stays under `rate` bytes a second.
    pub fn new(number: u8, handshake: Handshake, rate: u64, now: Micros) -> Self {
        let hello = handshake.hello();
        let mut link = Self {
            number,
            handshake,
            opened_at: now,
            closed_at: None,
            outbox: Outbox::default(),
            inbox: Inbox::default(),
            probe: Probe::new(now),
            last_sent: None,
            last_repeat: now,
            last_progress: now,
            owes_goodbye: false,
            outgoing: Budget::new(rate, SEND_BURST, now),
            urgent: Budget::new(URGENT_RATE, URGENT_BURST, now),
            incoming: Budget::new(FLOOD_RATE, FLOOD_BURST, now),
        };
        link.send(&hello);
        link
    }

    pub fn set_rate(&mut self, rate: u64, now: Micros) {
        self.outgoing = Budget::new(rate, (HEADER_LENGTH + MAX_PAYLOAD) as u64, now);
    }

    pub fn allow_full_rate(&mut self, now: Micros) {
        self.incoming = Budget::new(FULL_RATE, FLOOD_BURST, now);
    }

    pub fn send(&mut self, message: &Message) {
        if self.is_open() {
            self.outbox.write(&codec::encode(message));
        }
    }

    /// For what no [`Message`] can hold.
    #[cfg(test)]
    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.outbox.write(bytes);
    }

    /// A goodbye goes without waiting its turn, since there may be time for only one burst of packets.
    pub fn close(&mut self, now: Micros, farewell: Option<Farewell>) {
        if let Some(farewell) = farewell.filter(|_| self.is_open()) {
            self.send(&Message::Goodbye(farewell));
            self.owes_goodbye = true;
        }
        self.closed_at.get_or_insert(now);
    }

    pub fn is_open(&self) -> bool {
        self.closed_at.is_none()
    }

    /// Whether it is closed and has nothing more to send.
    pub fn is_done(&self, now: Micros) -> bool {
        let linger = if self.backlog() == 0 { SHORTEST_LINGER } else { LONGEST_LINGER };
        self.closed_at.is_some_and(|closed_at| now >= closed_at + linger)
    }

    /// The packets that are due: one at most, but for a goodbye. They keep going when there is nothing to
    /// say. `seal` vouches for all that has been sent so far.
    pub fn transmit(&mut self, now: Micros, beat: Beat, seal: impl FnOnce() -> Option<Seal>) -> Vec<Vec<u8>> {
        let is_due = self.last_sent.is_none_or(|last_sent| now >= last_sent + self.interval(now));
        if self.is_done(now) || !(is_due || self.owes_goodbye) {
            return Vec::new();
        }
        self.last_sent = Some(now);
        let header = Packet {
            link: self.number,
            stamp: self.probe.stamp(now),
            ack: self.inbox.ack(),
            beat,
            ..Packet::default()
        };
        let backlog = self.backlog();
        if std::mem::take(&mut self.owes_goodbye) {
            let starts = (0..GOODBYE_COPIES).flat_map(|_| (0..backlog).step_by(MAX_PAYLOAD));
            let packet = |start: usize| {
                let (offset, bytes) = self.outbox.range(start..backlog.min(start + MAX_PAYLOAD));
                Packet { offset, bytes, ..header }.encode()
            };
            return starts.map(packet).collect();
        }
        let is_quiet = self.is_quiet(now);
        // A long round trip means many unacknowledged bytes. New bytes never wait for the budget.
        let is_affordable = self.outgoing.affords(now, HEADER_LENGTH + self.outbox.window());
        let is_urgent = !is_quiet && !is_affordable && self.repeats_urgently(now);
        if is_affordable || is_urgent {
            self.last_repeat = now;
        }
        let (offset, bytes) =
            if is_quiet { self.outbox.range(0..0) } else { self.outbox.piece(is_affordable || is_urgent) };
        let seal = (!bytes.is_empty() && backlog <= MAX_PAYLOAD).then(seal).flatten();
        let prepaid = if is_urgent { bytes.len() } else { 0 };
        let packet = Packet { offset, seal, bytes, ..header }.encode();
        self.outgoing.spend(packet.len() - prepaid);
        vec![packet]
    }

    /// Whether this packet repeats beyond the ordinary budget. If so, it has been paid for.
    fn repeats_urgently(&mut self, now: Micros) -> bool {
        let window = self.outbox.window();
        let is_urgent = now >= self.last_progress + OVERDUE && now >= self.last_repeat + URGENT_INTERVAL;
        let repeats = is_urgent && self.urgent.affords(now, window);
        if repeats {
            self.urgent.spend(window);
        }
        repeats
    }

    fn interval(&self, now: Micros) -> Micros {
        match self.silence(now) {
            _ if !self.is_quiet(now) => SEND_INTERVAL,
            ..DORMANT_AFTER => QUIET_INTERVAL,
            _ => DORMANT_INTERVAL,
        }
    }

    pub fn receive(&mut self, now: Micros, datagram: &[u8]) -> Result<Delivery, Violation> {
        // Nothing behind an unreadable message is ever consumed, so it would pile up for as long as it came.
        if self.is_done(now) {
            return Ok(Delivery::default());
        }
        let packet = Packet::decode(datagram)?;
        if !self.incoming.affords(now, datagram.len()) {
            return Err(Violation::Flood);
        }
        self.incoming.spend(datagram.len());
        if packet.link != self.number {
            return Ok(Delivery::default());
        }
        let backlog = self.backlog();
        self.outbox.acknowledge(packet.ack)?;
        if self.backlog() < backlog || backlog == 0 {
            self.last_progress = now;
        }
        if self.is_clogged() {
            return Err(Violation::NotListening);
        }
        self.inbox.accept(packet.offset, packet.bytes);
        let is_newest = self.probe.hear(now, packet.stamp);
        let is_level = packet.offset.wrapping_add(packet.bytes.len() as u16) == self.inbox.ack();
        let (beat, seal) = (is_newest.then_some(packet.beat), packet.seal.filter(|_| is_level));
        Ok(Delivery { messages: self.read_messages()?, beat, seal })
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

    /// How many bytes the peer has not acknowledged.
    pub fn backlog(&self) -> usize {
        self.outbox.backlog()
    }

    pub fn is_clogged(&self) -> bool {
        self.backlog() > MAX_BACKLOG
    }

    /// Whether it sends only bare headers. Nothing should go on the reliable channel either.
    pub fn is_quiet(&self, now: Micros) -> bool {
        self.is_open() && self.silence(now) >= QUIET_AFTER
    }

    pub fn is_answered_since(&self, moment: Micros) -> bool {
        self.probe.is_answered_since(moment)
    }

    pub fn strain(&self) -> Strain {
        self.probe.strain()
    }

    pub fn silence(&self, now: Micros) -> Micros {
        self.probe.silence(now)
    }

    pub fn quality(&self) -> Option<LinkQuality> {
        self.probe.quality()
    }
}
