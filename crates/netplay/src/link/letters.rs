//! Blobs with an address, on one link's reliable channel. One that does not fit or is cut short is lost.

use std::collections::VecDeque;

use crate::wire::{Bulk, Freight};
use crate::{MemberId, Violation};

pub const MAX_LETTER_LENGTH: usize = 256 * 1024;
/// Small, since the packets of the other channel queue behind it.
const CHUNK_LENGTH: usize = 4 * 1024;
const MAX_WAITING_BYTES: usize = 2 * MAX_LETTER_LENGTH;
const MAX_WAITING: usize = 1024;

#[derive(Default)]
pub struct Letters {
    waiting: VecDeque<(MemberId, Vec<u8>)>,
    waiting_bytes: usize,
    /// How much of the first has been sent.
    sent: usize,
    received: Vec<u8>,
}

impl Letters {
    /// Tells whether there was room for it.
    pub fn add(&mut self, member: MemberId, letter: Vec<u8>) -> bool {
        let fits = letter.len() <= MAX_LETTER_LENGTH
            && self.waiting_bytes + letter.len() <= MAX_WAITING_BYTES
            && self.waiting.len() < MAX_WAITING;
        if fits {
            self.waiting_bytes += letter.len();
            self.waiting.push_back((member, letter));
        }
        fits
    }

    pub fn next_chunk(&mut self) -> Option<Freight> {
        let (member, letter) = self.waiting.front()?;
        let (start, total) = (self.sent, letter.len());
        self.sent = total.min(start + CHUNK_LENGTH);
        let bytes = letter[start..self.sent].to_vec();
        let chunk = Freight::Letter(*member, Bulk { offset: start as u32, total: total as u32, bytes });
        if self.sent == total {
            self.waiting.pop_front();
            (self.sent, self.waiting_bytes) = (0, self.waiting_bytes - total);
        }
        Some(chunk)
    }

    /// Returns a letter as its last chunk comes.
    pub fn receive(&mut self, chunk: Bulk) -> Result<Option<Vec<u8>>, Violation> {
        let (offset, total) = (chunk.offset as usize, chunk.total as usize);
        if total > MAX_LETTER_LENGTH || offset.saturating_add(chunk.bytes.len()) > total {
            return Err(Violation::TooLarge);
        }
        if offset == 0 {
            self.received.clear();
        }
        if offset != self.received.len() {
            return Ok(None);
        }
        self.received.extend(chunk.bytes);
        Ok((self.received.len() == total).then(|| std::mem::take(&mut self.received)))
    }
}
