//! One side's share of a WebRTC handshake, over a carrier that loses, repeats and reorders.

use super::{Action, GuestId};
use crate::note::{Kind, Note, Signal};

/// Candidates come in bursts; this gathers a burst into one note.
const NOTE_GAP_MS: u64 = 40;
const REPEAT_MS: u64 = 1500;
/// How long WebRTC gets to find a path once the two sides have heard each other.
pub(super) const PATH_PATIENCE_MS: u64 = 12_000;
const MAX_SIGNALS: usize = 48;

pub(super) struct Handshake {
    guest: GuestId,
    /// Whether our notes are calls or replies.
    kind: Kind,
    said: Vec<Signal>,
    heard: usize,
    posted_at: Option<u64>,
    has_news: bool,
}

impl Handshake {
    pub fn new(guest: GuestId, kind: Kind) -> Self {
        Self { guest, kind, said: Vec::new(), heard: 0, posted_at: None, has_news: false }
    }

    pub fn has_spoken(&self) -> bool {
        !self.said.is_empty()
    }

    pub fn say(&mut self, signal: Signal) {
        if self.said.len() < MAX_SIGNALS {
            self.said.push(signal);
            self.has_news = true;
        }
    }

    pub fn repeat_soon(&mut self) {
        self.has_news = true;
    }

    /// Passes on those of the other side's signals that are new.
    pub fn hear(&mut self, signals: Vec<Signal>, actions: &mut Vec<Action>) {
        for signal in signals.into_iter().take(MAX_SIGNALS).skip(self.heard) {
            self.heard += 1;
            actions.push(Action::Signal(self.guest, signal));
        }
    }

    pub fn note_due(&mut self, now: u64) -> Option<Note> {
        let wait = if self.has_news { NOTE_GAP_MS } else { REPEAT_MS };
        if !self.has_spoken() || self.posted_at.is_some_and(|posted_at| now < posted_at + wait) {
            return None;
        }
        self.posted_at = Some(now);
        self.has_news = false;
        Some(Note { kind: self.kind, about: self.guest.0, signals: self.said.clone() })
    }
}
