//! Bad peers. The cheat is a real room whose stream we also write to by hand.

mod fuzz;
mod opponents;
mod parties;
mod pasts;
mod rules;
mod spectators;
mod tickets;

use cairnfall_rules::{Action, MAX_ACTIONS_PER_TICK};

use super::*;
use crate::time::TICK;
use crate::wire::{Answer, Bulk, Freight, Heading, Packet, Parting, codec};
use crate::{Emote, Status, Terms, Violation};

/// The opponent, on either side.
const PEER: PeerId = PeerId(1);
/// A spectator to the host, and the host to it.
const WATCHER: PeerId = PeerId(2);

struct Pair {
    honest: Room,
    cheat: Room,
    /// Of a host that is `honest`, or one that is the `cheat`.
    spectator: Option<Room>,
    now: Micros,
}

impl Pair {
    /// Both links are open, and have carried nothing.
    fn new(cheat: Role) -> Self {
        let linked = |role, entropy| {
            let mut room = Room::new(role, Name::default(), None, [entropy; 32], 0);
            let greeting = match role {
                Role::Host => Greeting::Ask { instead_of: None },
                _ => Greeting::Host(Answer::Welcome { link: 0 }),
            };
            room.connect(PEER);
            room.receive(0, PEER, Channel::Unreliable, &greeting.encode());
            room
        };
        let honest = if cheat == Role::Host { Role::Guest } else { Role::Host };
        Self { honest: linked(honest, 1), cheat: linked(cheat, 2), spectator: None, now: 0 }
    }

    fn in_lobby(cheat: Role) -> Self {
        let mut pair = Self::new(cheat);
        pair.run(20);
        pair
    }

    fn playing(cheat: Role) -> Self {
        let mut pair = Self::in_lobby(cheat);
        pair.honest.set_ready(true);
        pair.cheat.set_ready(true);
        pair.run(200);
        assert_eq!(pair.honest.status(pair.now), Status::Playing);
        pair
    }

    fn watched(mut self) -> Self {
        let mut spectator = Room::new(Role::Spectator, Name::default(), None, [3; 32], self.now);
        spectator.connect(WATCHER);
        self.host().connect(WATCHER);
        self.spectator = Some(spectator);
        self.run(20);
        assert_eq!(self.spectator().members().len(), 3);
        self
    }

    fn host(&mut self) -> &mut Room {
        if self.cheat.role == Role::Host { &mut self.cheat } else { &mut self.honest }
    }

    fn spectator(&mut self) -> &mut Room {
        self.spectator.as_mut().unwrap()
    }

    fn run(&mut self, frames: u32) {
        for _ in 0..frames {
            self.now += TICK;
            let now = self.now;
            frame(&mut self.cheat, &mut self.honest, self.spectator.as_mut(), now);
            frame(&mut self.honest, &mut self.cheat, self.spectator.as_mut(), now);
            if let Some(mut spectator) = self.spectator.take() {
                frame(&mut spectator, self.host(), None, now);
                self.spectator = Some(spectator);
            }
        }
    }

    /// What the honest side makes of these.
    fn after(mut self, messages: &[Message]) -> Option<Ending> {
        messages.iter().for_each(|message| link(&mut self.cheat).send(message));
        self.run(10);
        ending(&self.honest)
    }
}

fn frame(room: &mut Room, other: &mut Room, mut spectator: Option<&mut Room>, now: Micros) {
    room.advance(now);
    while room.next_tick(now).is_some() {
        room.tick(now, &[]);
    }
    while let Some(Transmit { peer, channel, bytes }) = room.poll_transmit(now) {
        let receiver = spectator.as_deref_mut().filter(|_| peer == WATCHER).unwrap_or(&mut *other);
        receiver.receive(now, peer, channel, &bytes);
    }
}

/// The first that it opened.
fn link(room: &mut Room) -> &mut Link {
    &mut room.contacts[0].link
}

/// What it would send at this time.
fn packet(link: &mut Link, now: Micros) -> Option<Vec<u8>> {
    link.transmit(now, Beat::default(), || None).pop()
}

/// Why the room ended, or why a host's guest went.
fn ending(room: &Room) -> Option<Ending> {
    room.events.iter().find_map(|event| match *event {
        Event::Ended(ending) | Event::JoinFailed(ending) => Some(ending),
        Event::MemberLeft { ending, .. } => ending,
        _ => None,
    })
}

fn bad(violation: Violation) -> Option<Ending> {
    Some(Ending::BadPeer(violation))
}
