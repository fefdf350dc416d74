//! Asking for a place, and the host's answer.
//!
//! Both go on the unreliable channel and keep no state of their own: the question is repeated until it is
//! answered, and the same question gets the same answer. A spectator never stops asking, which is how each
//! side knows that the other is still there.

use cairnfall_rules::Seat;

use super::{Channel, Endpoint, PeerId, Role, Spectator, Transmit};
use crate::time::{MILLISECOND, Micros, SECOND};
use crate::wire::{Answer, Greeting, Heard};
use crate::{Ending, Session};

/// However often a peer asks, it gets one answer in this time.
const GREETING_INTERVAL: Micros = 100 * MILLISECOND;
/// A guest that has been silent in the lobby for this long may have reloaded its page...
const DOUBTFUL: Micros = SECOND;
/// ...and after this long its seat goes to whoever is asking.
const ABANDONED: Micros = 4 * SECOND;

impl Endpoint {
    pub(super) fn greet(&mut self, now: Micros) {
        if now < self.next_greeting || self.ending.is_some() {
            return;
        }
        self.next_greeting = now + GREETING_INTERVAL;
        let host = self.spectator.as_ref().map(|&(_, host)| host);
        for (peer, owed) in &mut self.peers {
            let greeting = match self.role {
                Role::Host => owed.take().map(Greeting::Host),
                Role::Guest => self.table.is_none().then_some(Greeting::Ask { to_play: true }),
                Role::Spectator => {
                    host.is_none_or(|host| host == *peer).then_some(Greeting::Ask { to_play: false })
                }
            };
            let channel = Channel::Unreliable;
            self.output.extend(greeting.map(|greeting| Transmit {
                peer: *peer,
                channel,
                bytes: greeting.encode(),
            }));
        }
    }

    pub(super) fn hear_greeting(&mut self, now: Micros, peer: PeerId, heard: Heard) {
        if self.ending.is_some() {
            return;
        }
        if self.role != Role::Host {
            return self.hear_answer(now, peer, heard);
        }
        let Some(index) = self.peers.iter().position(|&(known, _)| known == peer) else { return };
        let has_place = match heard {
            Heard::Greeting(Greeting::Ask { to_play: true }) => self.seat_guest(now, peer),
            Heard::Greeting(Greeting::Ask { to_play: false }) => Some(self.gallery.admit(now, peer)),
            Heard::OtherVersion { from_host: false, .. } => {
                self.turned_away_other_version = true;
                Some(false) // All that it will read of the answer is our version.
            }
            _ => None,
        };
        self.peers[index].1 =
            has_place.map(|has_place| if has_place { Answer::Welcome } else { Answer::Full });
    }

    /// Whether the seat is this peer's; `None` while it is too early to say.
    fn seat_guest(&mut self, now: Micros, peer: PeerId) -> Option<bool> {
        if let Some((session, opponent)) = &self.table {
            if *opponent == peer {
                return Some(true);
            }
            if !self.is_vacated(now, session)? {
                return Some(false);
            }
        }
        self.open_session(now, Seat::First, peer);
        Some(true)
    }

    fn is_vacated(&self, now: Micros, session: &Session) -> Option<bool> {
        if session.ending().is_some() {
            return session.is_closed(now).then_some(true);
        }
        let silence = session.silence(now);
        if session.is_mid_match() || silence < DOUBTFUL {
            return Some(false);
        }
        (silence.min(now.saturating_sub(self.awake_since)) >= ABANDONED).then_some(true)
    }

    fn hear_answer(&mut self, now: Micros, peer: PeerId, heard: Heard) {
        let is_from_another = self.spectator.as_ref().is_some_and(|&(_, host)| host != peer);
        if self.table.is_some() || is_from_another {
            return;
        }
        match (heard, self.role) {
            (Heard::Greeting(Greeting::Host(Answer::Welcome)), Role::Guest) => {
                self.open_session(now, Seat::Second, peer);
            }
            (Heard::Greeting(Greeting::Host(Answer::Welcome)), _) => {
                self.host_heard = now;
                self.spectator.get_or_insert_with(|| (Spectator::new(now), peer));
            }
            (Heard::Greeting(Greeting::Host(Answer::Full)), Role::Guest) => {
                self.ending = Some(Ending::SeatTaken)
            }
            (Heard::Greeting(Greeting::Host(Answer::Full)), _) => self.ending = Some(Ending::GalleryFull),
            (Heard::OtherVersion { from_host: true, ours_is_older }, _) => {
                self.ending = Some(Ending::OtherVersion { ours_is_older });
            }
            _ => {}
        }
    }
}
