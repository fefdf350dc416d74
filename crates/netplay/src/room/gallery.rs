//! The host's side of spectating.
//!
//! A spectator is sent the rules, the seed and both logs, and runs the round like anyone else; one that
//! comes mid-round gets the logs from the first tick. Nothing here writes to the session, so nothing that a
//! spectator does or fails to do can reach the players.

use cairnfall_rules::{Duel, Seat};

use super::{Channel, PeerId, Transmit};
use crate::time::{MILLISECOND, Micros, SECOND};
use crate::wire::{Feed, codec};
use crate::{Round, Scene, Session};

const MAX_SPECTATORS: usize = 4;
const FEED_INTERVAL: Micros = 100 * MILLISECOND;
/// A spectator that stops asking to watch is forgotten, so nothing piles up for it.
const FORGOTTEN_AFTER: Micros = 5 * SECOND;
const TICKS_PER_MESSAGE: u32 = 180;
/// Limits what catching up can take from the players' frame and uplink: two minutes of play a second.
const MESSAGES_PER_INTERVAL: usize = 4;

#[derive(Default)]
pub struct Gallery {
    viewers: Vec<Viewer>,
    next_feed: Micros,
}

/// A spectator, and what it has been told.
struct Viewer {
    peer: PeerId,
    heard: Micros,
    scene: Option<Option<Scene>>,
    seed: Option<u64>,
    ticks: u32,
}

impl Gallery {
    pub fn count(&self) -> usize {
        self.viewers.len()
    }

    /// Tells whether there is a place.
    pub fn admit(&mut self, now: Micros, peer: PeerId) -> bool {
        let is_full = self.count() == MAX_SPECTATORS;
        match self.viewers.iter_mut().find(|viewer| viewer.peer == peer) {
            Some(viewer) => viewer.heard = now,
            None if is_full => return false,
            None => self.viewers.push(Viewer { peer, heard: now, scene: None, seed: None, ticks: 0 }),
        }
        true
    }

    pub fn remove(&mut self, peer: PeerId) {
        self.viewers.retain(|viewer| viewer.peer != peer);
    }

    pub fn feed(&mut self, now: Micros, session: Option<&Session>, output: &mut Vec<Transmit>) {
        self.viewers.retain(|viewer| now < viewer.heard + FORGOTTEN_AFTER);
        if now < self.next_feed {
            return;
        }
        self.next_feed = now + FEED_INTERVAL;
        for viewer in &mut self.viewers {
            viewer.tell_scene(session.and_then(|session| session.scene(now)), output);
            if let Some(duel) = session.and_then(Session::round).map(Round::duel) {
                viewer.tell_round(duel, output);
            }
        }
    }

    pub fn close(&mut self, now: Micros, session: Option<&Session>, output: &mut Vec<Transmit>) {
        self.next_feed = now;
        self.feed(now, session, output);
        for viewer in self.viewers.drain(..) {
            viewer.tell(&Feed::Closed, output);
        }
    }
}

impl Viewer {
    fn tell(&self, feed: &Feed, output: &mut Vec<Transmit>) {
        output.push(Transmit { peer: self.peer, channel: Channel::Reliable, bytes: codec::encode(feed) });
    }

    fn tell_scene(&mut self, scene: Option<Scene>, output: &mut Vec<Transmit>) {
        if self.scene.as_ref() != Some(&scene) {
            self.tell(&Feed::Scene(scene.clone()), output);
            self.scene = Some(scene);
        }
    }

    fn tell_round(&mut self, duel: &Duel, output: &mut Vec<Transmit>) {
        if self.seed != Some(duel.seed()) {
            (self.seed, self.ticks) = (Some(duel.seed()), 0);
            self.tell(&Feed::Round { rules: duel.rules(), seed: duel.seed() }, output);
        }
        let settled = duel.ticks(Seat::First).min(duel.ticks(Seat::Second));
        for _ in 0..MESSAGES_PER_INTERVAL {
            let last = settled.min(self.ticks + TICKS_PER_MESSAGE);
            if last == self.ticks {
                break;
            }
            let actions_at = |tick| Seat::BOTH.map(|seat| duel.log(seat).at(tick).to_vec());
            self.tell(&Feed::Ticks((self.ticks + 1..=last).map(actions_at).collect()), output);
            self.ticks = last;
        }
    }
}
