//! A room on a network.
//!
//! A transport moves packets and knows no game; a [`Room`] knows the game and has no socket or clock. This carries
//! each one's output to the other, for the window and the command line alike. In every frame:
//! [`ConnectedRoom::receive`], run the ticks that are due, take the room's events, [`ConnectedRoom::send`].

use super::kept_place::KeptPlace;
use super::network::{Event, Transport};
use super::{Failure, Invitation, Means, Opening, Options, Reach, Seating};
use crate::language::Told;
use cairnfall_netplay::{Micros, PeerId, Room};

pub struct ConnectedRoom {
    pub room: Room,
    pub place: KeptPlace,
    pub seating: Seating,
    /// A host's code and link, once they work.
    pub invitation: Option<Invitation>,
    /// Called as they begin to, and if they change.
    pub on_open: fn(&Invitation),
    /// Why there will be no connection.
    pub failure: Option<Failure>,
    /// Why the latest guest could not get through to this host. The room stays open.
    pub missed: Option<Failure>,
    /// Why a guest is still waiting, or why a host's invitation will not fully work.
    pub waiting: Option<Failure>,
    /// Things amiss that stop nothing, until they have been shown.
    pub notices: Vec<String>,
    /// Whether anyone has ever linked to this side.
    pub has_met_anyone: bool,
    /// When a packet last came, or a link.
    pub heard_at: Micros,
    transport: Box<dyn Transport>,
    peers: Vec<PeerId>,
}

impl ConnectedRoom {
    pub(super) fn new(room: Room, transport: Box<dyn Transport>, place: KeptPlace) -> Self {
        Self {
            room,
            place,
            seating: Seating::default(),
            invitation: None,
            on_open: |_| {},
            failure: None,
            missed: None,
            waiting: None,
            notices: Vec::new(),
            has_met_anyone: false,
            heard_at: 0,
            transport,
            peers: Vec::new(),
        }
    }

    /// Takes in all that has arrived, and lets time pass.
    pub fn receive(&mut self, now: Micros) {
        while let Some(event) = self.transport.poll() {
            self.hear(now, event);
        }
        self.room.advance(now);
        self.seating.apply(&mut self.room);
    }

    pub fn send(&mut self, now: Micros) {
        if self.place.is_lost() {
            return;
        }
        self.keep_place(now);
        while let Some(transmit) = self.room.poll_transmit(now) {
            self.transport.send(transmit.peer, transmit.channel, &transmit.bytes);
        }
        while let Some(peer) = self.room.poll_spare_peer() {
            self.transport.disconnect(peer);
            self.peers.retain(|&known| known != peer);
        }
        // The first connection is the transport's own business.
        if self.has_met_anyone && self.room.wants_connection(now) {
            self.transport.dial();
        }
    }

    /// For a host: closes every link and listens anew, as after a reload. Members keep their places.
    pub fn reopen(&mut self, options: &Options, means: &Means) {
        let Some(invitation) = &self.invitation else { return };
        let opening = Opening::Resumed(invitation.resumption.clone());
        self.transport = means.network.host(options, Reach::Everywhere, opening);
        self.peers.drain(..).for_each(|peer| self.room.disconnect(peer));
        (self.waiting, self.has_met_anyone) = (None, false);
    }

    pub fn keep_place(&mut self, now: Micros) {
        if !self.place.is_lost() {
            self.notices.extend(self.place.keep(&self.room, now));
        }
    }

    /// Whether the opponent's packets go through a TURN server.
    pub fn is_relayed(&self) -> bool {
        self.room.opponent().is_some_and(|opponent| self.transport.is_relayed(opponent))
    }

    pub fn bytes_sent(&self) -> u64 {
        self.transport.bytes_sent()
    }

    fn hear(&mut self, now: Micros, event: Event) {
        match event {
            Event::Open(invitation) => {
                self.place.set_invitation(&invitation);
                // Before anyone is told of it, so that a link that was sent can always be resumed.
                self.keep_place(now);
                if self.invitation.as_ref().is_none_or(|known| known.link != invitation.link) {
                    (self.on_open)(&invitation);
                }
                self.invitation = Some(invitation);
            }
            Event::Missed(failure) => self.missed = Some(failure),
            Event::Waiting(reason) => self.waiting = reason,
            Event::Notice(notice) => self.notices.push(notice.told()),
            Event::Failed(failure) => self.failure = Some(failure),
            Event::Arrived(peer) => {
                self.room.connect(peer);
                self.peers.push(peer);
                (self.missed, self.has_met_anyone, self.heard_at) = (None, true, now);
            }
            Event::Packet { peer, channel, bytes } => {
                self.heard_at = now;
                self.room.receive(now, peer, channel, &bytes);
            }
            Event::Left(peer) => {
                self.room.disconnect(peer);
                self.peers.retain(|&known| known != peer);
            }
        }
    }
}
