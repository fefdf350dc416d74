//! Who we are in the room, and what the others are called.

use super::room::RoomScreen;
use crate::platform::SECOND;
use crate::words;
use cairnfall_netplay::{MemberId, Role, Room, Scorecard};
use cairnfall_rules::Seat;

pub fn own_card(room: &Room) -> Option<&Scorecard> {
    room.scoreboard().card(room.me()?)
}

/// A party's players who have to say that they are ready: not the room's CPUs, and nobody who is away.
pub fn people(room: &Room) -> impl Iterator<Item = &Scorecard> {
    room.scoreboard().players().filter(|card| card.cpu.is_none() && !card.is_away)
}

/// In a Duel only the two who are seated are, whatever the rest came for.
pub fn is_player(room: &Room, id: MemberId) -> bool {
    match room.terms().game.is_party() {
        true => room.scoreboard().card(id).is_some_and(|card| card.plays),
        false => seat_in_duel(room, id).is_some(),
    }
}

pub fn is_ready(room: &Room, id: MemberId) -> bool {
    match seat_in_duel(room, id) {
        Some(seat) => room.ready()[seat.index()],
        None => is_player(room, id) && room.scoreboard().card(id).is_some_and(|card| card.is_ready),
    }
}

pub fn seat_in_duel(room: &Room, id: MemberId) -> Option<Seat> {
    room.member(id)?.seat.filter(|_| !room.terms().game.is_party())
}

impl RoomScreen {
    pub(super) fn is_party(&self) -> bool {
        self.online.room.terms().game.is_party()
    }

    pub(super) fn is_host(&self) -> bool {
        self.online.room.role() == Role::Host
    }

    pub(super) fn duel_seat(&self) -> Option<Seat> {
        self.online.room.seat().filter(|_| !self.is_party())
    }

    /// Whether we have a board in the round under way, even one that is out.
    pub(super) fn is_seated(&self) -> bool {
        self.is_in_round && self.game.own_seat().is_some()
    }

    /// Whether that board still needs its player.
    pub(super) fn is_playing(&self) -> bool {
        self.is_seated() && !self.game.is_out()
    }

    /// Their name as it is shown. Their card can come a moment after they do.
    pub(super) fn label(&self, id: MemberId) -> String {
        let room = &self.online.room;
        match room.member(id).filter(|_| room.scoreboard().card(id).is_none()) {
            Some(member) => words::wire_name(member.name.as_str()),
            None => words::member_name(room.scoreboard(), id),
        }
    }

    /// In a Duel that we play.
    pub(super) fn opponent(&self) -> Option<String> {
        Some(self.label(self.online.room.seated(self.duel_seat()?.other())?.id))
    }

    /// The one whom the room is waiting for.
    pub(super) fn awaited(&self) -> Option<String> {
        self.online.room.awaited(self.now).map(|id| self.label(id))
    }

    /// A party's host, while nothing is heard from them.
    pub(super) fn silent_host(&self) -> Option<String> {
        let room = &self.online.room;
        let is_silent = room.silence(self.now) >= SECOND && room.awaited(self.now) == Some(MemberId::HOST);
        (is_silent && self.is_party()).then(|| self.label(MemberId::HOST))
    }

    pub(super) fn spectators(&self) -> usize {
        let room = &self.online.room;
        room.members().iter().filter(|member| !is_player(room, member.id)).count()
    }
}
