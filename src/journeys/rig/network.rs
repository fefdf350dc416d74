//! One ordinary room at a time and any with codes of their own, whose links are those of the netcode's simulator.

use super::VirtualClock;
use super::wire::{Preset, Wire};
use crate::online::{Event, Failure, Invitation, Network, Opening, Options, Reach, Transport};
use crate::platform::{Clock, SECOND};
use cairnfall_invite::{Invite, Route};
use cairnfall_netplay::{Channel, PeerId};
use cairnfall_random::Random;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

const CODE: &str = "ABCDEF";
/// Between one connection and the next that a guest may dial.
const GRACE: u64 = 4 * SECOND;
/// A host under a code of its own that has taken no turn for this long is asleep, and answers nobody.
const ASLEEP: u64 = 2 * SECOND;

struct Door {
    end: u32,
    code: String,
    awake_since: u64,
    polled_at: u64,
}

/// A connection that is closed says nothing to its other end, as when a program is killed.
struct Line {
    /// The host's end and the guest's.
    ends: [Option<u32>; 2],
    /// To each of those.
    wires: [Wire; 2],
}

pub struct Exchange {
    clock: Rc<VirtualClock>,
    preset: Preset,
    lines: RefCell<Vec<Line>>,
    ends_made: Cell<u32>,
    host: Cell<Option<u32>>,
    doors: RefCell<Vec<Door>>,
    /// Nobody is introduced meanwhile.
    pub is_server_down: Cell<bool>,
    pub last_reach: Cell<Option<Reach>>,
    /// All that has been sent on reliable channels.
    pub freight: RefCell<Vec<u8>>,
}

impl Exchange {
    /// Of several, the one that has been there longest.
    fn host_of(&self, code: &str) -> Option<u32> {
        let (doors, now) = (self.doors.borrow(), self.clock.now());
        let open = doors.iter().filter(|door| door.code == code && now < door.polled_at + ASLEEP);
        let eldest = open.min_by_key(|door| door.awake_since).map(|door| door.end);
        self.host.get().filter(|_| code == CODE).or(eldest)
    }
}

pub struct Switchboard(pub Rc<Exchange>);

impl Switchboard {
    pub fn new(clock: Rc<VirtualClock>, preset: Preset) -> Self {
        let (lines, ends_made, host, doors, is_server_down, last_reach, freight) = Default::default();
        Self(Rc::new(Exchange {
            clock,
            preset,
            lines,
            ends_made,
            host,
            doors,
            is_server_down,
            last_reach,
            freight,
        }))
    }

    fn end(&self, side: usize, code: &str) -> End {
        let id = self.0.ends_made.replace(self.0.ends_made.get() + 1);
        let (known, events, waiting) = Default::default();
        End {
            exchange: self.0.clone(),
            id,
            side,
            known,
            events,
            waiting,
            is_dialing: false,
            code: code.to_owned(),
            dialed_at: 0,
        }
    }
}

impl Network for Switchboard {
    fn host(&self, options: &Options, reach: Reach, opening: Opening) -> Box<dyn Transport> {
        let code = match opening {
            Opening::New(code) => code.map_or(CODE.to_owned(), |code| code.as_str().to_owned()),
            Opening::Resumed(code) => code,
        };
        let mut end = self.end(0, &code);
        let link = if code == CODE {
            self.0.host.set(Some(end.id));
            format!("https://example.org/#v=1&room={CODE}")
        } else {
            let now = self.0.clock.now();
            let door = Door { end: end.id, code: code.clone(), awake_since: now, polled_at: now };
            self.0.doors.borrow_mut().push(door);
            let invite = Invite { code: code.parse().unwrap(), route: Route::Relays(options.relays()) };
            invite.link("https://example.org/".parse().ok().as_ref())
        };
        let resumption = code.clone();
        end.events.push_back(Event::Open(Invitation { code, link, opens_in_browser: true, resumption }));
        self.0.last_reach.set(Some(reach));
        Box::new(end)
    }

    fn join(&self, _: &Options, code_or_link: &str, _: bool) -> Result<Box<dyn Transport>, Failure> {
        let mut end = self.end(1, Invite::parse(code_or_link, true)?.code.as_str());
        end.is_dialing = true;
        Ok(Box::new(end))
    }
}

struct End {
    exchange: Rc<Exchange>,
    id: u32,
    /// 0 for the host.
    side: usize,
    /// How many of the lines it has looked at.
    known: usize,
    events: VecDeque<Event>,
    waiting: Option<Failure>,
    is_dialing: bool,
    code: String,
    dialed_at: u64,
}

impl End {
    /// As on relays, a host that has had no guest gives way to an elder.
    fn keep_door(&mut self) {
        let Exchange { clock, doors, lines, .. } = &*self.exchange;
        let now = clock.now();
        let Some(place) = doors.borrow().iter().position(|door| door.end == self.id) else { return };
        if now >= std::mem::replace(&mut doors.borrow_mut()[place].polled_at, now) + ASLEEP {
            doors.borrow_mut()[place].awake_since = now;
        }
        let has_had_guest = lines.borrow().iter().any(|line| line.ends[0] == Some(self.id));
        if !has_had_guest && self.exchange.host_of(&self.code) != Some(self.id) {
            doors.borrow_mut().remove(place);
            self.events.push_back(Event::Failed(Failure::CodeInUse));
        }
    }

    fn introduce(&mut self) {
        let Exchange { clock, preset, lines, is_server_down, .. } = &*self.exchange;
        let host = self.exchange.host_of(&self.code);
        let waiting = match () {
            _ if self.side == 1 && !self.is_dialing => None,
            _ if is_server_down.get() => Some(Failure::ServerUnreachable("example.org".into())),
            _ => host.is_none().then_some(Failure::NobodyThere),
        };
        if self.is_dialing && waiting.is_none() {
            let wires = [0, 1].map(|way| Wire::new(*preset, Random::new(lines.borrow().len() as u64, way)));
            lines.borrow_mut().push(Line { ends: [host, Some(self.id)], wires });
            (self.is_dialing, self.dialed_at) = (false, clock.now());
        }
        if std::mem::replace(&mut self.waiting, waiting.clone()) != waiting {
            self.events.push_back(Event::Waiting(waiting));
        }
    }
}

impl Transport for End {
    fn poll(&mut self) -> Option<Event> {
        self.keep_door();
        self.introduce();
        let mut lines = self.exchange.lines.borrow_mut();
        for (number, line) in
            lines.iter_mut().enumerate().filter(|(_, line)| line.ends[self.side] == Some(self.id))
        {
            let peer = PeerId(number as u32);
            self.events.extend((number >= self.known).then_some(Event::Arrived(peer)));
            let arrived = line.wires[self.side].take_arrived(self.exchange.clock.now());
            self.events.extend(arrived.map(|(channel, bytes)| Event::Packet { peer, channel, bytes }));
        }
        self.known = lines.len();
        self.events.pop_front()
    }

    fn send(&mut self, peer: PeerId, channel: Channel, packet: &[u8]) {
        if channel == Channel::Reliable {
            self.exchange.freight.borrow_mut().extend(packet);
        }
        let wire = &mut self.exchange.lines.borrow_mut()[peer.0 as usize].wires[1 - self.side];
        wire.send(self.exchange.clock.now(), channel, packet.to_vec());
    }

    fn bytes_sent(&self) -> u64 {
        0
    }

    fn is_relayed(&self, _: PeerId) -> bool {
        false
    }

    fn disconnect(&mut self, peer: PeerId) {
        self.exchange.lines.borrow_mut()[peer.0 as usize].ends[self.side] = None;
    }

    fn dial(&mut self) {
        self.is_dialing |= self.exchange.clock.now() >= self.dialed_at + GRACE;
    }
}

impl Drop for End {
    fn drop(&mut self) {
        self.exchange.doors.borrow_mut().retain(|door| door.end != self.id);
        self.exchange.host.set(self.exchange.host.get().filter(|&host| host != self.id));
    }
}
