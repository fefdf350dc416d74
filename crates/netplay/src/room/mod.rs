//! Members, the terms, and who is seated. The host has a link to each member, and they have only that one.
//!
//! | file | job |
//! |---|---|
//! | this one | bytes and time in; bytes and events out |
//! | `view`, `commands` | what a member can see, and do |
//! | `connections` | which to keep or dial; opening a link on one |
//! | `admission`, `departure` | who gets which place, and who loses it |
//! | `reunion` | two players on a new link catch each other up |
//! | `messages` | what each message does, and who may send it |
//! | `roster` | who is here |
//! | `lobby`, `delay`, `pairing` | agreeing to a match; its garbage delay; its rounds |
//! | `relay`, `watching` | what the host passes on, and what a spectator makes of it |
//! | `post` | letters between any two members |
//! | `party` | the evening's scores, and every game but the Duel |
//! | `ticket`, `stored` | what is kept on the device, and its bytes |
//! | `older` | what only the deprecated forms need |

mod admission;
mod commands;
mod connections;
mod delay;
mod departure;
mod lobby;
mod messages;
mod older;
mod pairing;
mod party;
mod post;
mod relay;
mod reunion;
mod roster;
mod stored;
#[cfg(test)]
mod tests;
mod ticket;
mod view;
mod watching;

use std::collections::VecDeque;

use admission::Place;
use cairnfall_identity::SecretKey;
use cairnfall_rules::Seat;
use connections::Peer;
pub use departure::SEAT_HOLD;
use lobby::Lobby;
use pairing::Pairing;
pub use party::NotYet;
use party::Party;
use post::Post;
use relay::Relayed;
use reunion::Reunion;
pub use stored::{MAX_TICKET_LENGTH, TicketError};
use ticket::Pass;
pub use ticket::TicketRevision;

use crate::event::Events;
use crate::link::{Letters, Link, derive};
use crate::time::{Micros, SECOND};
use crate::wire::{Beat, Greeting, Message, NIBBLE, Request};
use crate::{Channel, Emote, Ending, Event, Member, MemberId, Name, PeerId, Role, Round, Transmit};

const HOST_SEAT: Seat = Seat::First;
const GUEST_SEAT: Seat = Seat::Second;
/// A longer time between two calls means that we were asleep, and the silence was our own.
const ASLEEP: Micros = SECOND;

/// Until a reunion is done: one pause behind the number that both go on with, so that nobody counts down.
const OUT_OF_STEP: Beat = Beat { pause: NIBBLE - 1, lag: 0 };

/// One participant's whole view of a room. See the [crate] for what to call in each frame.
pub struct Room {
    role: Role,
    name: Name,
    identity: Option<SecretKey>,
    pass: Pass,
    /// The source of each link's nonce.
    entropy: [u8; 32],
    watches_if_full: bool,
    /// For a spectator, until the host has answered.
    wants_seat: bool,
    /// As in the deprecated forms: four can watch, and a silent guest's seat in the lobby goes to anyone who asks.
    pub(crate) has_older_places: bool,

    me: Option<MemberId>,
    members: Vec<Member>,
    places: Vec<Place>,
    /// How many have ever been admitted.
    arrivals: u32,
    lobby: Lobby,
    pairing: Pairing,
    party: Party,
    /// The latest of each member, and when.
    emotes: Vec<(MemberId, Emote, Micros)>,
    ending: Option<Ending>,

    peers: Vec<Peer>,
    contacts: Vec<Contact>,
    post: Post,
    output: VecDeque<Transmit>,
    is_transmitting: bool,

    events: Events,
    changes_polled: u64,
    /// How many of the next events come from a ticket, and whether the last did.
    untold_again: usize,
    is_retelling: bool,

    last_call: Micros,
    awake_since: Micros,
    next_relay: Micros,
}

/// A link, and the member at its far end.
struct Contact {
    peer: PeerId,
    link: Link,
    /// For the host, until it answers.
    request: Option<Request>,
    /// These two, once the host's `Admit` has passed over this link.
    member: Option<MemberId>,
    seat: Option<Seat>,
    /// Between players, until they hold the same rounds.
    reunion: Option<Reunion>,
    relayed: Relayed,
    letters: Letters,
    /// Of the party: the first two are the host's.
    told: party::Told,
    heard: party::Heard,
    reported: party::Reported,
    /// It is to go without a word. The connection stays, for its peer to ask again.
    is_dropped: bool,
}

impl Contact {
    fn new(peer: PeerId, link: Link) -> Self {
        let (relayed, told, heard, reported) = Default::default();
        Self {
            peer,
            link,
            request: None,
            member: None,
            seat: None,
            reunion: None,
            relayed,
            letters: Letters::default(),
            told,
            heard,
            reported,
            is_dropped: false,
        }
    }
}

impl Room {
    /// `identity` is proven on every link. `entropy` must be secret and random: it is our share of every seed.
    pub fn new(role: Role, name: Name, identity: Option<SecretKey>, entropy: [u8; 32], now: Micros) -> Self {
        let pass = Pass::new(derive("cairnfall ticket secret", &entropy, &[]));
        let mut room = Self::outside(role, name, identity, pass, entropy, now);
        if role == Role::Host {
            room.enter(MemberId::HOST);
            room.give_card(MemberId::HOST, true);
        }
        room
    }

    fn outside(
        role: Role,
        name: Name,
        identity: Option<SecretKey>,
        pass: Pass,
        entropy: [u8; 32],
        now: Micros,
    ) -> Self {
        Self {
            role,
            name,
            identity,
            pass,
            entropy,
            watches_if_full: false,
            wants_seat: false,
            has_older_places: false,
            me: None,
            members: Vec::new(),
            places: Vec::new(),
            arrivals: 0,
            lobby: Lobby::default(),
            pairing: Pairing::default(),
            party: Party::default(),
            emotes: Vec::new(),
            ending: None,
            peers: Vec::new(),
            contacts: Vec::new(),
            post: Post::new(now),
            output: VecDeque::new(),
            is_transmitting: false,
            events: Events::new(),
            changes_polled: 0,
            untold_again: 0,
            is_retelling: false,
            last_call: now,
            awake_since: now,
            next_relay: now,
        }
    }

    pub fn receive(&mut self, now: Micros, peer: PeerId, channel: Channel, bytes: &[u8]) {
        self.notice_waking(now);
        match (Greeting::decode(bytes).filter(|_| channel == Channel::Unreliable), self.contact_index(peer)) {
            (Some(heard), _) => self.hear_greeting(now, peer, heard),
            (None, Some(index)) => {
                if let Err(ending) = self.hear_bytes(now, index, channel, bytes) {
                    self.close(now, index, ending);
                }
            }
            (None, None) if self.role == Role::Host && channel == Channel::Unreliable => {
                self.hear_stray(peer, bytes)
            }
            (None, None) => {}
        }
        self.contacts.retain(|contact| !contact.is_dropped);
    }

    /// Lets time pass. Call it in every frame, after [`Self::receive`].
    pub fn advance(&mut self, now: Micros) {
        self.notice_waking(now);
        if let Some(round) = &mut self.pairing.round {
            round.draw(now, &mut self.events);
        }
        if let Some(round) = self.party.round.as_mut().filter(|round| !round.is_over) {
            round.draw(now, &mut self.events);
        }
        for index in 0..self.contacts.len() {
            if self.contacts[index].link.is_done(now) {
                self.spare(self.contacts[index].peer);
            } else if self.contacts[index].link.is_open()
                && let Err(ending) = self.update_contact(now, index)
            {
                self.close(now, index, ending);
            }
        }
        self.contacts.retain(|contact| {
            !contact.is_dropped && (contact.member.is_some() || !contact.link.is_done(now))
        });
        if self.ending.is_none() {
            self.update_places(now);
            self.share_strain();
            if !self.is_party() {
                self.update_match(now);
            }
            if self.role == Role::Host && now >= self.next_relay {
                self.update_party(now);
            }
        }
    }

    /// The next thing that has happened. Ask in every frame until it says `None`.
    pub fn poll_event(&mut self) -> Option<Event> {
        let event = self.events.pop_front();
        self.changes_polled += u64::from(event.as_ref().is_some_and(ticket::changes_ticket));
        self.is_retelling = self.untold_again > 0;
        self.untold_again = self.untold_again.saturating_sub(1);
        event
    }

    /// The next message to send. Ask in every frame until it says `None`.
    pub fn poll_transmit(&mut self, now: Micros) -> Option<Transmit> {
        // Filled once in a run of calls, so that a blob goes out one chunk a frame.
        if !self.is_transmitting {
            self.greet(now);
            self.relay_if_due(now);
            if self.role != Role::Host {
                self.report_to_host(now);
            }
            self.write_packets(now);
            self.write_letters(now);
        }
        self.is_transmitting = !self.output.is_empty();
        self.output.pop_front()
    }

    fn write_packets(&mut self, now: Micros) {
        let opponent = self.index_in_step().filter(|_| self.seat().is_some());
        for (index, Contact { peer, link, .. }) in self.contacts.iter_mut().enumerate() {
            let is_opponent = opponent == Some(index);
            let round = self.pairing.round.as_ref().filter(|_| is_opponent);
            let packets = link.transmit(now, round.map_or(OUT_OF_STEP, Round::beat), || round?.seal());
            let on = |channel, bytes| Transmit { peer: *peer, channel, bytes };
            self.output.extend(packets.into_iter().map(|bytes| on(Channel::Unreliable, bytes)));
            if is_opponent && !link.is_quiet(now) {
                self.output.extend(self.pairing.blobs.next_chunk().map(|bytes| on(Channel::Reliable, bytes)));
            }
        }
    }

    /// Tells everyone we have a link to, but for the one who said it.
    fn broadcast(&mut self, message: &Message, speaker: Option<MemberId>) {
        let is_listener = |contact: &&mut Contact| contact.member.is_some() && contact.member != speaker;
        self.contacts.iter_mut().filter(is_listener).for_each(|contact| contact.link.send(message));
    }

    fn contact_index(&self, peer: PeerId) -> Option<usize> {
        self.contacts.iter().position(|contact| contact.peer == peer)
    }

    fn contact_of(&self, member: MemberId) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.member == Some(member))
    }

    /// The link that our round comes over: the host's to its guest, and anyone else's to the host.
    fn round_contact(&self) -> Option<&Contact> {
        self.contacts.iter().find(|contact| contact.seat.is_some())
    }

    /// The same, once a round can run over it.
    fn index_in_step(&self) -> Option<usize> {
        self.contacts
            .iter()
            .position(|contact| contact.seat.is_some() && contact.reunion.is_none() && contact.link.is_open())
    }

    pub(crate) fn opponent_link(&self) -> Option<(PeerId, &Link)> {
        self.seat().and(self.round_contact()).map(|contact| (contact.peer, &contact.link))
    }

    fn notice_waking(&mut self, now: Micros) {
        if now >= self.last_call + ASLEEP {
            self.awake_since = now;
        }
        self.last_call = now;
    }

    /// The part of a silence that we were awake for.
    pub(crate) fn witnessed(&self, now: Micros, silence: Micros) -> Micros {
        if now >= self.last_call + ASLEEP { 0 } else { silence.min(now.saturating_sub(self.awake_since)) }
    }
}
