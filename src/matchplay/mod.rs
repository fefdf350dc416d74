//! An online match: the connection, joined to the session that runs over it.
//!
//! [`crate::online`] moves packets and knows no game; [`cairnfall_netplay`] knows the game and has no
//! socket or clock. This carries each one's output to the other, for the window and the command line alike.
//! In every frame: [`Matchplay::receive`], run the ticks that are due, [`Matchplay::send`].

mod autopilot;

pub use autopilot::Autopilot;

use crate::online::{self, Connection, Event, Failure, Invitation, Options, Peer, Reach};
use crate::platform;
use crate::settings::Settings;
use cairnfall_invite::{OptionsError, RoomCode};
use cairnfall_netplay::{Channel, Endpoint, Micros, Name, PeerId, Role, SeatSink};

/// Longer than a session waits for anyone. Then a peer's place in the room is freed.
const FORGOTTEN_AFTER: Micros = 70_000_000;

pub struct Matchplay {
    pub endpoint: Endpoint,
    /// A host's code and link, once they work.
    pub invitation: Option<Invitation>,
    /// Called as they begin to.
    pub on_open: fn(&Invitation),
    /// Why there will be no connection.
    pub failure: Option<Failure>,
    /// Why the latest guest could not get through to this host. The room stays open.
    pub missed: Option<Failure>,
    joined_by: Option<(Options, String)>,
    connection: Connection,
    contacts: Vec<Contact>,
    arrivals: u32,
}

/// One peer, under the connection's name for it and the endpoint's.
struct Contact {
    peer: Peer,
    id: PeerId,
    heard_at: Micros,
    is_linked: bool,
}

/// The online settings, checked.
pub fn saved_options(settings: &Settings) -> Result<Options, OptionsError> {
    let online = &settings.online;
    Options::parse(&online.server, &online.relays, &online.ice, &online.site)
}

impl Matchplay {
    pub fn host(options: &Options, reach: Reach, code: Option<RoomCode>, name: Name) -> Self {
        Self::new(Connection::host(options, reach, code), Role::Host, name)
    }

    pub fn join(options: &Options, code_or_link: &str, role: Role, name: Name) -> Result<Self, Failure> {
        let joined = Self::new(Connection::join(options, code_or_link)?, role, name);
        Ok(Self { joined_by: Some((options.clone(), code_or_link.to_owned())), ..joined })
    }

    /// A fresh attempt at the same room. None for a host.
    pub fn rejoin(&self, role: Role) -> Option<Self> {
        let (options, code_or_link) = self.joined_by.as_ref()?;
        Self::join(options, code_or_link, role, self.endpoint.name().clone()).ok()
    }

    fn new(connection: Connection, role: Role, name: Name) -> Self {
        Self {
            endpoint: Endpoint::new(role, name, platform::random_bytes(), platform::now()),
            invitation: None,
            on_open: |_| {},
            failure: None,
            missed: None,
            joined_by: None,
            connection,
            contacts: Vec::new(),
            arrivals: 0,
        }
    }

    /// Takes in all that has arrived, and lets time pass. `sink` gets the events of other people's boards.
    pub fn receive(&mut self, now: Micros, sink: SeatSink) {
        while let Some(event) = self.connection.poll() {
            self.hear(now, event);
        }
        self.endpoint.poll(now, sink);
        self.forget_the_departed(now);
    }

    pub fn send(&mut self, now: Micros) {
        for transmit in self.endpoint.transmit(now) {
            let channel = match transmit.channel {
                Channel::Unreliable => online::Channel::Unreliable,
                Channel::Reliable => online::Channel::Reliable,
            };
            if let Some(peer) = self.peer(transmit.peer) {
                self.connection.send(peer, channel, &transmit.bytes);
            }
        }
        if let Some(secret) = self.endpoint.redial_secret(now)
            && let Some(opponent) = self.opponent()
        {
            self.connection.redial(opponent, &secret);
        }
    }

    /// Why it is over, in a sentence.
    pub fn problem(&self) -> Option<String> {
        let failure = self.failure.as_ref().map(Failure::to_string);
        failure.or_else(|| self.endpoint.ending().map(|ending| ending.to_string()))
    }

    /// Whether anyone has ever linked to this side.
    pub fn has_met_anyone(&self) -> bool {
        self.arrivals > 0
    }

    /// Whether the opponent's packets go through a TURN server.
    pub fn is_relayed(&self) -> bool {
        self.opponent().is_some_and(|opponent| self.connection.is_relayed(opponent))
    }

    pub fn bytes_sent(&self) -> u64 {
        self.connection.bytes_sent()
    }

    fn opponent(&self) -> Option<Peer> {
        self.peer(self.endpoint.opponent()?)
    }

    fn peer(&self, id: PeerId) -> Option<Peer> {
        self.contacts.iter().find(|contact| contact.id == id).map(|contact| contact.peer)
    }

    fn hear(&mut self, now: Micros, event: Event) {
        match event {
            Event::Open(invitation) => (self.on_open)(self.invitation.insert(invitation)),
            Event::Missed(failure) => self.missed = Some(failure),
            Event::Failed(failure) => self.failure = Some(failure),
            Event::Arrived(peer) => {
                self.arrivals += 1;
                let id = PeerId(self.arrivals);
                self.contacts.push(Contact { peer, id, heard_at: now, is_linked: true });
                self.endpoint.connect(id);
                self.missed = None;
            }
            Event::Packet { peer, channel, bytes } => {
                let channel = match channel {
                    online::Channel::Unreliable => Channel::Unreliable,
                    online::Channel::Reliable => Channel::Reliable,
                };
                if let Some(id) = self.note(now, peer, true) {
                    self.endpoint.receive(now, id, channel, &bytes);
                }
            }
            Event::Relinked(peer) => {
                self.note(now, peer, true).into_iter().for_each(|id| self.endpoint.reconnect(id))
            }
            Event::Left(peer) => _ = self.note(now, peer, false),
        }
    }

    fn note(&mut self, now: Micros, peer: Peer, is_linked: bool) -> Option<PeerId> {
        let contact = self.contacts.iter_mut().find(|contact| contact.peer == peer)?;
        (contact.heard_at, contact.is_linked) = (now, is_linked);
        Some(contact.id)
    }

    /// The opponent is kept even with no link, since a redial may bring them back.
    fn forget_the_departed(&mut self, now: Micros) {
        let opponent = self.endpoint.opponent().filter(|_| self.endpoint.ending().is_none());
        let has_departed = |contact: &mut Contact| {
            Some(contact.id) != opponent && (!contact.is_linked || now >= contact.heard_at + FORGOTTEN_AFTER)
        };
        for contact in self.contacts.extract_if(.., has_departed) {
            self.connection.disconnect(contact.peer);
            self.endpoint.disconnect(contact.id);
        }
    }
}
