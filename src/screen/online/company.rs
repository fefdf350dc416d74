//! Notices when the one whom a player has been waiting for comes.

use crate::platform::SECOND;
use cairnfall_netplay::{Member, MemberId, Micros, Room};
use cairnfall_rules::Seat;

/// A shorter absence is a hiccup of the link, and its end is no arrival.
const ABSENCE: Micros = 5 * SECOND;

#[derive(Default)]
pub struct Company {
    /// Who was last here, and when.
    seen: Option<(MemberId, Micros)>,
    is_here: bool,
}

impl Company {
    /// The host's is the guest, and anyone else's the host.
    pub fn of(room: &Room) -> Option<&Member> {
        room.seated(room.seat().map_or(Seat::First, Seat::other))
    }

    pub fn is_here(&self) -> bool {
        self.is_here
    }

    /// Gives their name if they have just arrived.
    pub fn watch<'a>(&mut self, room: &'a Room, now: Micros) -> Option<&'a str> {
        let other = Self::of(room).filter(|other| room.awaited(now) != Some(other.id));
        let was_here = std::mem::replace(&mut self.is_here, other.is_some());
        let before =
            self.seen.replace((other?.id, now)).filter(|(id, _)| other.is_some_and(|it| it.id == *id));
        let has_arrived = before.is_none_or(|(_, at)| !was_here && now >= at + ABSENCE);
        has_arrived.then_some(other?.name.as_str())
    }
}
