//! A meeting's websockets, one to each server and relay, and what may be sent on each.

use super::handshake::Cost;
use super::keeper::Keeper;
use crate::carrier::Carrier;
use crate::nostr::RATION;
use crate::{Address, Failure};

/// Repeats stop here, which leaves enough for an introduction.
const ROUTINE_RATION: usize = 6;
/// A relay that has had less than this can take a note that may prove needless.
pub(super) const LIGHT_LOAD: usize = 3;
/// The replies to one more guest, which even a single relay can take unhurried.
const SECOND_GUEST: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Standing {
    Server,
    /// An address that may have no server, such as a site on a static host.
    Guess,
    /// The server that multicast DNS last named.
    Nearby,
    Relay,
}

pub(super) struct Line {
    pub carrier: Box<dyn Carrier>,
    pub address: Address,
    pub standing: Standing,
    pub keeper: Keeper,
    pub has_worked: bool,
}

impl Line {
    pub fn new(carrier: impl Carrier + 'static, address: Address, standing: Standing) -> Self {
        Self { carrier: Box::new(carrier), address, standing, keeper: Keeper::default(), has_worked: false }
    }

    pub fn is_relay(&self) -> bool {
        self.standing == Standing::Relay
    }

    pub fn works(&self) -> bool {
        self.carrier.health().is_ok()
    }

    /// Whether nothing has shown yet that there is a server here at all.
    pub fn is_doubtful(&self) -> bool {
        self.standing == Standing::Guess && !self.has_worked
    }
}

/// Where a note came from or goes to: a line, and on a server perhaps one member of the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Via {
    pub line: usize,
    pub member: Option<String>,
}

impl Via {
    pub fn room(line: usize) -> Self {
        Self { line, member: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Need {
    /// Nobody is known to be waiting for the note.
    Routine,
    Urgent,
}

/// Numbered as the sockets of [`Step`](super::Step) and [`Input`](super::Input) are.
pub(super) struct Lines(pub Vec<Line>);

impl Lines {
    pub fn reach(&self, via: &Via) -> bool {
        self.0[via.line].carrier.reaches(via.member.as_deref())
    }

    pub fn load(&self, via: &Via, now: u64) -> Option<usize> {
        self.0[via.line].carrier.load(now)
    }

    pub fn allow(&self, via: &Via, need: Need, now: u64) -> bool {
        let ration = if need == Need::Urgent { RATION } else { ROUTINE_RATION };
        self.reach(via) && self.load(via, now).is_none_or(|load| load < ration)
    }

    pub fn cost(&self, via: &Via, now: u64) -> Cost {
        let Some(load) = self.load(via, now) else { return Cost::Free };
        let loads = self.0.iter().filter(|line| line.works()).filter_map(|line| line.carrier.load(now));
        let (spent, relays) =
            loads.fold((0, 0), |(spent, relays), load| (spent + load.min(RATION), relays + 1));
        match () {
            _ if spent > LIGHT_LOAD * relays + SECOND_GUEST => Cost::Scarce,
            _ if load < LIGHT_LOAD => Cost::Low,
            _ => Cost::High,
        }
    }

    /// Each line that has anyone to hear a note.
    pub fn everywhere(&self) -> Vec<Via> {
        (0..self.0.len()).map(Via::room).filter(|via| self.reach(via)).collect()
    }

    pub fn any_works(&self) -> bool {
        self.0.iter().any(Line::works)
    }

    /// The addresses that tell how far away someone on this line may be. The relays count as one.
    pub fn places(&self, line: usize) -> Vec<Address> {
        let is_alike =
            |&(number, other): &(usize, &Line)| number == line || other.is_relay() && self.0[line].is_relay();
        self.0.iter().enumerate().filter(is_alike).map(|(_, line)| line.address.clone()).collect()
    }

    pub fn is_afar(&self, line: usize) -> bool {
        !self.places(line).iter().all(Address::is_local)
    }

    /// Any one relay is enough, so they fail only together. `None` if there are none.
    pub fn relays_health(&self) -> Option<Result<(), Failure>> {
        let healths = self.0.iter().filter(|line| line.is_relay()).map(|line| line.carrier.health());
        healths.max_by_key(|health| (health.is_ok(), *health == Err(Failure::RelaysRefused)))
    }

    /// Why a route that ought to work does not. The relays come first, as the way in for most.
    pub fn outage(&self) -> Option<Failure> {
        let mut servers = self.0.iter().filter(|line| !line.is_relay() && !line.is_doubtful());
        self.relays_health()
            .and_then(Result::err)
            .or_else(|| servers.find_map(|line| line.carrier.health().err()))
    }

    pub fn failures(&self) -> impl Iterator<Item = Failure> {
        self.0.iter().filter_map(|line| line.carrier.health().err())
    }
}
