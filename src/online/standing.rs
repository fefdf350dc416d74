//! A room with a lasting code and no lasting host: everyone comes as a guest, and hosts if nobody answers.
//!
//! Of two who begin to host together, the introduction turns one away, who then comes as a guest again.

use super::{ConnectedRoom, Entrance, Failure, Means, Options, Purpose, Reach, room_name};
use crate::platform::SECOND;
use cairnfall_invite::{Address, Invite, Relays, RoomCode, Route};
use cairnfall_netplay::{MemberId, Micros, Role, Room, Terms};

/// Those who stay behind take their turns to host this far apart, in the order that they came.
const TURN: Micros = 2 * SECOND;
const MOST_TURNS: u64 = 5;
/// A host who has fallen silent may only be reloading.
const HOST_PATIENCE: Micros = 20 * SECOND;
/// Before a room is opened for this network alone.
const RELAY_PATIENCE: Micros = 4 * SECOND;
/// A host who has heard nobody for this long may have been succeeded.
const SOLITUDE: Micros = 10 * SECOND;

#[derive(Clone)]
pub struct StandingRoom {
    code: RoomCode,
    relays: Vec<Address>,
    /// How many may begin to host before we do.
    turns: u64,
    unanswered_since: Option<Micros>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Host,
    Join,
    /// A host that has had a guest never gives way to another, so one that is alone again starts afresh.
    Reopen,
}

impl StandingRoom {
    pub fn new(code: RoomCode, relays: Vec<Address>) -> Self {
        Self { code, relays, turns: 0, unanswered_since: None }
    }

    pub fn use_relays(&self, options: &mut Options) {
        options.relays = Some(Relays(self.relays.clone()));
    }

    /// With any ticket that is left, since the others may be keeping that place.
    pub fn arrival(&self, entrance: &Entrance, means: &Means) -> Purpose {
        let ticket = entrance.tickets(means).into_iter().find(|it| it.label.room == self.code.file_name());
        ticket.map_or_else(|| self.joining(), |ticket| Purpose::Return(ticket.slot))
    }

    pub fn joining(&self) -> Purpose {
        let invite = Invite { code: self.code.clone(), route: Route::Relays(self.relays.clone()) }.link(None);
        Purpose::Join { invite, watches: false, waits: true }
    }

    pub fn hosting(&self, terms: Terms) -> Purpose {
        Purpose::Host { reach: Reach::Everywhere, code: Some(self.code.clone()), terms }
    }

    /// Ask in every turn. A match under way is never given up.
    pub fn change(&mut self, online: &ConnectedRoom, now: Micros) -> Option<Change> {
        let room = &online.room;
        if room.role() == Role::Host {
            return self.change_for_host(online, now);
        }
        let is_in = room.me().is_some() && online.has_met_anyone;
        if is_in && room.ending().is_none() {
            self.turns = elders(room);
        }
        let patience = match &online.waiting {
            _ if room.is_mid_match() || room.ending().is_some() => None,
            Some(Failure::NobodyThere) if is_in => Some(HOST_PATIENCE),
            _ if is_in => None,
            Some(Failure::NobodyThere | Failure::NobodyNearby) => Some(0),
            Some(Failure::RelaysUnreachable | Failure::RelaysRefused) => Some(RELAY_PATIENCE),
            _ => None,
        };
        self.unanswered_since = patience.map(|_| self.unanswered_since.unwrap_or(now));
        let due = self.unanswered_since? + patience? + self.turns.min(MOST_TURNS) * TURN;
        self.unanswered_since.take_if(|_| now >= due).map(|_| Change::Host)
    }

    fn change_for_host(&mut self, online: &ConnectedRoom, now: Micros) -> Option<Change> {
        if online.failure == Some(Failure::CodeInUse) {
            // That host may be slow to answer, so it gets longer this time.
            self.turns += 1;
            return Some(Change::Join);
        }
        let is_alone_again = online.has_met_anyone && now >= online.heard_at + SOLITUDE;
        (is_alone_again && !online.room.is_mid_match()).then_some(Change::Reopen)
    }
}

impl Purpose {
    /// The [name](room_name) of the room that it leads to, unless that is a new one.
    pub fn room(&self, means: &Means) -> Option<String> {
        match self {
            Self::Join { invite, .. } => room_name(invite),
            Self::Return(slot) => {
                let mut tickets = means.tickets.unheld(means.clock.unix_seconds()).into_iter();
                tickets.find(|ticket| ticket.slot == *slot).map(|ticket| ticket.label.room)
            }
            Self::Host { .. } | Self::HostAgain(_) => None,
        }
    }
}

/// How many guests came before us.
fn elders(room: &Room) -> u64 {
    let guests = room.members().iter().filter(|member| member.id != MemberId::HOST);
    guests.take_while(|member| Some(member.id) != room.me()).count() as u64
}
