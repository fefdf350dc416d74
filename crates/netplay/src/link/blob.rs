//! A swap of one opaque blob each way, on the reliable channel, and only if both players agree.

use crate::Violation;
use crate::wire::{Bulk, Freight, codec};

const MAX_BLOB_LENGTH: usize = 1024 * 1024;
/// Every browser's data channel takes a message of this size.
const CHUNK_LENGTH: usize = 15 * 1024;
/// Enough for the largest blob to start over on many new connections.
const MAX_CHUNKS: usize = 16 * MAX_BLOB_LENGTH / CHUNK_LENGTH;

#[derive(Default)]
pub struct BlobSwap {
    offered: Option<Vec<u8>>,
    peer_agrees: bool,
    /// How much of `offered` has been sent; `None` before the first chunk, which may be empty.
    sent: Option<usize>,
    received: Vec<u8>,
    is_complete: bool,
    chunks_heard: usize,
}

impl BlobSwap {
    /// Tells whether the offer is new and within the limit.
    pub fn offer(&mut self, blob: Vec<u8>) -> bool {
        let is_taken = self.offered.is_none() && blob.len() <= MAX_BLOB_LENGTH;
        if is_taken {
            self.offered = Some(blob);
        }
        is_taken
    }

    /// Tells whether it is news.
    pub fn hear_offer(&mut self) -> bool {
        !std::mem::replace(&mut self.peer_agrees, true)
    }

    /// Whether we and the peer have agreed.
    pub fn agreement(&self) -> (bool, bool) {
        (self.offered.is_some(), self.peer_agrees)
    }

    /// The reliable channel is reliable only while its connection lasts.
    pub fn start_over(&mut self) {
        self.sent = None;
    }

    /// On a new link the peer may have been restarted, so it must agree again. Tells whether we have agreed.
    pub fn meet_again(&mut self) -> bool {
        (self.peer_agrees, self.sent, self.received) = (false, None, Vec::new());
        self.offered.is_some()
    }

    pub fn next_chunk(&mut self) -> Option<Vec<u8>> {
        let blob = self.offered.as_ref().filter(|blob| self.peer_agrees && self.sent != Some(blob.len()))?;
        let start = self.sent.unwrap_or(0);
        let end = blob.len().min(start + CHUNK_LENGTH);
        self.sent = Some(end);
        let bytes = blob[start..end].to_vec();
        Some(codec::encode(&Freight::Swap(Bulk { offset: start as u32, total: blob.len() as u32, bytes })))
    }

    /// Returns the peer's blob as its last chunk comes.
    pub fn receive(&mut self, chunk: Bulk) -> Result<Option<Vec<u8>>, Violation> {
        if self.offered.is_none() {
            return Err(Violation::OutOfTurn);
        }
        self.chunks_heard += 1;
        if self.chunks_heard > MAX_CHUNKS {
            return Err(Violation::Flood);
        }
        let total = chunk.total as usize;
        if total > MAX_BLOB_LENGTH || (chunk.offset as usize).saturating_add(chunk.bytes.len()) > total {
            return Err(Violation::TooLarge);
        }
        if self.is_complete || chunk.offset as usize != self.received.len() {
            return Ok(None);
        }
        self.received.extend(chunk.bytes);
        self.is_complete = self.received.len() == total;
        Ok(self.is_complete.then(|| std::mem::take(&mut self.received)))
    }
}
