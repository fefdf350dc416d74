//! How links close and members go, and how long a place is held for one who is away.

use cairnfall_rules::DuelRules;

use super::{Contact, GUEST_SEAT, HOST_SEAT, Room};
use crate::time::{Micros, SECOND};
use crate::wire::Farewell;
use crate::{Ending, Event, MemberId, PATIENCE, PartyEvent, Role, Violation};

/// How long a silent member keeps its place. In mid-match a guest keeps it until the host gives up waiting,
/// and a spectator whose connection has closed keeps it for [`PATIENCE`].
pub const SEAT_HOLD: Micros = 15 * 60 * SECOND;

impl Contact {
    /// From now on it leads to nobody. Once the link is done, its connection is spare.
    pub(super) fn part(&mut self, now: Micros, farewell: Option<Farewell>) {
        self.link.close(now, farewell);
        (self.member, self.seat, self.request, self.reunion) = (None, None, None, None);
    }
}

impl Room {
    /// What time does to one open link.
    pub(super) fn update_contact(&mut self, now: Micros, index: usize) -> Result<(), Ending> {
        let Contact { link, member, seat, .. } = &self.contacts[index];
        // Answering packets does not excuse a handshake that never ends.
        let is_stuck = member.is_none() && now >= link.opened_at + PATIENCE;
        if self.role == Role::Host && (is_stuck || seat.is_none() && link.is_clogged()) {
            self.contacts[index].is_dropped = true;
            return Ok(());
        }
        self.consider(now, index);
        self.run_heard(now, index)?;
        self.update_reunion(now, index)
    }

    /// Notes who has been heard, and as the host lets go of those who have been away for too long.
    pub(super) fn update_places(&mut self, now: Micros) {
        for index in (0..self.places.len()).rev() {
            let id = self.places[index].member;
            let absence = self.absence(now, id);
            self.places[index].heard_at = now - absence;
            if self.hold(id).is_some_and(|hold| self.witnessed(now, absence) >= hold) {
                self.dismiss(now, id, Some(Ending::ConnectionLost { mid_round: false }), None);
            }
        }
    }

    /// How long this member may be away, if we are the host and there is a limit.
    pub(super) fn hold(&self, id: MemberId) -> Option<Micros> {
        match self.member(id)?.seat {
            _ if self.role != Role::Host || self.ending.is_some() => None,
            Some(_) if self.pairing.is_mid_match() => None,
            _ if self.is_party() && self.scoreboard().card(id).is_some_and(|card| card.plays) => {
                Some(SEAT_HOLD)
            }
            None if self.contact_of(id).is_none() => Some(PATIENCE),
            _ => Some(SEAT_HOLD),
        }
    }

    /// How long it is since we were last in touch with one whose place we keep.
    pub(super) fn absence(&self, now: Micros, id: MemberId) -> Micros {
        let place = self.places.iter().find(|place| place.member == id);
        let unlinked = || place.map_or(0, |place| now.saturating_sub(place.heard_at));
        self.contact_of(id).map_or_else(unlinked, |contact| contact.link.silence(now))
    }

    /// Returns what the goodbye means for this link.
    pub(super) fn hear_goodbye(&mut self, index: usize, farewell: Farewell) -> Ending {
        let is_host = self.role == Role::Host;
        match farewell {
            _ if is_host && (self.contacts[index].seat.is_none() || self.is_party()) => {
                Ending::Left { forfeit: false }
            }
            Farewell::SeatTaken if !is_host => Ending::SeatTaken,
            Farewell::TooManySpectators if !is_host => Ending::TooManySpectators,
            Farewell::Replaced if !is_host => Ending::Replaced,
            Farewell::Kicked if !is_host => Ending::Kicked,
            Farewell::Locked if !is_host => Ending::Locked,
            Farewell::RoomFull if !is_host => Ending::RoomFull,
            Farewell::PutOut(violation) if !is_host => Ending::PutOut(violation),
            Farewell::Desync if self.is_party() => Ending::Desync,
            _ if self.seat().is_none() || self.is_party() => {
                self.finish_picture();
                self.break_off((farewell == Farewell::Leaving).then_some(HOST_SEAT));
                Ending::HostLeft
            }
            Farewell::Leaving => Ending::OpponentLeft { forfeit: self.pairing.is_mid_match() },
            Farewell::GaveUp => self.connection_lost(),
            Farewell::Desync => Ending::Desync,
            _ => Ending::Rejected,
        }
    }

    /// The host loses a member, or only a link; anyone else loses the room.
    pub(super) fn close(&mut self, now: Micros, index: usize, ending: Ending) {
        let Contact { member, seat, ref link, .. } = self.contacts[index];
        if !link.is_open() {
            return;
        }
        let ending = ending.caused_by(self.role != Role::Host);
        if self.role != Role::Host {
            return self.end(now, ending);
        }
        let (farewell, has_left) = (self.farewell_for(ending), matches!(ending, Ending::Left { .. }));
        match member {
            Some(id) if self.is_party() => self.close_in_party(now, index, id, ending),
            Some(id) if seat.is_some() => self.dismiss(now, id, Some(ending), farewell),
            Some(id) if has_left => self.dismiss(now, id, None, None),
            // With no goodbye, so that it asks again: a spectator's fault costs nobody anything.
            Some(_) => self.contacts[index].is_dropped = true,
            None => {
                self.contacts[index].part(now, farewell.filter(|_| !has_left));
                let is_news = !has_left && self.seated(GUEST_SEAT).is_none();
                self.events.extend(is_news.then_some(Event::JoinFailed(ending)));
            }
        }
    }

    /// A member whose game is at fault is put out, and the round goes on.
    fn close_in_party(&mut self, now: Micros, index: usize, id: MemberId, ending: Ending) {
        match (ending, self.member(id).cloned()) {
            (Ending::BadPeer(Violation::NotListening), _) => self.contacts[index].is_dropped = true,
            (Ending::BadPeer(violation), Some(member)) => {
                self.events.push_back(PartyEvent::PutOut { member, violation }.into());
                self.bar(id, None, Farewell::PutOut(violation));
                self.dismiss(now, id, None, Some(Farewell::PutOut(violation)));
            }
            _ => self.dismiss(now, id, None, (ending == Ending::Desync).then_some(Farewell::Desync)),
        }
    }

    /// For the host: frees a place. With no `ending`, a guest is only making way for the same person.
    pub(super) fn dismiss(
        &mut self,
        now: Micros,
        id: MemberId,
        ending: Option<Ending>,
        farewell: Option<Farewell>,
    ) {
        let is_in_duel = !self.is_party() && self.member(id).is_some_and(|member| member.seat.is_some());
        let ending = ending.filter(|_| is_in_duel);
        self.relay_all(now);
        let is_theirs = |contact: &&mut Contact| contact.member == Some(id);
        self.contacts.iter_mut().filter(is_theirs).for_each(|contact| contact.part(now, farewell));
        self.remove_member(id, ending);
        if ending.is_some() {
            // They were meant for that guest.
            let mut terms = self.lobby.terms;
            terms.rules.handicaps = DuelRules::default().handicaps;
            self.set_terms(terms);
        }
    }

    /// Ends play with the other player, blaming nobody. One who is silent is not told, so that it can still
    /// come back as a newcomer.
    pub(crate) fn give_up(&mut self, now: Micros) {
        let ending = self.connection_lost();
        match self.seated(GUEST_SEAT) {
            _ if self.role != Role::Host => self.end(now, ending),
            Some(guest) if self.ending.is_none() => {
                let is_listening =
                    self.contact_of(guest.id).is_some_and(|contact| !contact.link.is_quiet(now));
                self.dismiss(now, guest.id, Some(ending), is_listening.then_some(Farewell::GaveUp));
            }
            _ => {}
        }
    }

    /// The first ending stands.
    pub(crate) fn end(&mut self, now: Micros, ending: Ending) {
        if self.ending.is_some() {
            return;
        }
        self.relay_the_last(now);
        let farewell = self.farewell_for(ending);
        self.contacts.iter_mut().for_each(|contact| contact.link.close(now, farewell));
        if self.role == Role::Spectator {
            self.finish_picture();
        }
        self.break_off(match ending {
            Ending::Left { forfeit: true } => self.seat(),
            Ending::OpponentLeft { forfeit: true } => Some(HOST_SEAT),
            _ => None,
        });
        self.break_off_party();
        self.ending = Some(ending);
        self.events.push_back(Event::Ended(ending));
    }

    fn connection_lost(&self) -> Ending {
        let mid_round = self.pairing.is_mid_match() && self.round().is_some_and(|round| !round.is_counted());
        Ending::ConnectionLost { mid_round: mid_round || self.party.round_in_play().is_some() }
    }

    /// The peer is told why, so that it neither waits nor claims a forfeit.
    fn farewell_for(&self, ending: Ending) -> Option<Farewell> {
        Some(match ending {
            Ending::Left { forfeit: false } if self.pairing.is_mid_match() => Farewell::GaveUp,
            Ending::Left { .. } => Farewell::Leaving,
            Ending::ConnectionLost { .. } => Farewell::GaveUp,
            Ending::Desync => Farewell::Desync,
            Ending::BadPeer(_) | Ending::RulesOutOfRange | Ending::NewerRules => Farewell::Protest,
            _ => return None,
        })
    }
}
