//! Letters: blobs from any member to any other, which the host passes on. None moves during a match.

use super::Room;
use crate::link::Budget;
use crate::wire::{Bulk, codec};
use crate::{Channel, Event, MemberId, Micros, Role, Transmit, Violation};

/// In bytes a second, over all links together: half of a slow uplink, so that no queue builds up before a match.
const RATE: u64 = 64 * 1024;
const BURST: u64 = 16 * 1024;

pub struct Post {
    budget: Budget,
    /// The link whose turn it is.
    turn: usize,
}

impl Post {
    pub fn new(now: Micros) -> Self {
        Self { budget: Budget::new(RATE, BURST, now), turn: 0 }
    }
}

impl Room {
    /// Sends a blob of at most 256 KiB to another member, who gets [`Event::Letter`]. The host can read, change or
    /// drop it, and it is lost if a link is replaced on the way. Returns false if it was not taken.
    pub fn send_letter(&mut self, to: MemberId, letter: Vec<u8>) -> bool {
        match self.me.filter(|&me| me != to && self.ending.is_none() && self.member(to).is_some()) {
            Some(MemberId::HOST) => self.post_on_link(to, MemberId::HOST, letter),
            Some(_) => self.post_on_link(MemberId::HOST, to, letter),
            None => false,
        }
    }

    fn post_on_link(&mut self, far_end: MemberId, named: MemberId, letter: Vec<u8>) -> bool {
        let contact = self.contacts.iter_mut().find(|contact| contact.member == Some(far_end));
        contact.is_some_and(|contact| contact.letters.add(named, letter))
    }

    /// On its way to the host a letter names whom it is for, and on its way from there whom it is from.
    pub(super) fn hear_letter(
        &mut self,
        index: usize,
        named: MemberId,
        chunk: Bulk,
    ) -> Result<(), Violation> {
        let contact = &mut self.contacts[index];
        // It can overtake the admission, which comes on the other channel.
        let Some((far_end, letter)) = contact.member.zip(contact.letters.receive(chunk)?) else {
            return Ok(());
        };
        match self.role {
            Role::Host if named != MemberId::HOST => _ = self.post_on_link(named, far_end, letter),
            Role::Host => self.events.push_back(Event::Letter { from: far_end, letter }),
            _ => self.events.push_back(Event::Letter { from: named, letter }),
        }
        Ok(())
    }

    /// At most a chunk for each link.
    pub(super) fn write_letters(&mut self, now: Micros) {
        for _ in 0..self.contacts.len() {
            if self.is_mid_match() || !self.post.budget.affords(now, BURST as usize / 2) {
                return;
            }
            self.post.turn = (self.post.turn + 1) % self.contacts.len();
            let contact = &mut self.contacts[self.post.turn];
            let is_clear = contact.link.is_open() && !contact.link.is_quiet(now);
            if let Some(chunk) = is_clear.then(|| contact.letters.next_chunk()).flatten() {
                let bytes = codec::encode(&chunk);
                self.post.budget.spend(bytes.len());
                self.output.push_back(Transmit { peer: contact.peer, channel: Channel::Reliable, bytes });
            }
        }
    }
}
