//! What each message does, and who may send it. Anything else is out of turn, and closes the link.

use cairnfall_rules::Seat;

use super::commands::EMOTE_INTERVAL;
use super::delay::GARBAGE_DELAYS;
use super::lobby::Lobby;
use super::{Contact, GUEST_SEAT, Room};
use crate::wire::{Freight, Message, codec};
use crate::{Channel, Emote, Ending, Event, MemberId, Micros, Role, Terms, Violation};

impl Room {
    pub(super) fn hear_bytes(
        &mut self,
        now: Micros,
        index: usize,
        channel: Channel,
        bytes: &[u8],
    ) -> Result<(), Ending> {
        let link = &mut self.contacts[index].link;
        if channel == Channel::Reliable {
            return if link.is_open() { Ok(self.hear_freight(index, bytes)?) } else { Ok(()) };
        }
        let delivery = link.receive(now, bytes)?;
        for message in delivery.messages {
            if self.contacts[index].link.is_open() {
                self.hear(now, index, message)?;
            }
        }
        let is_in_step = self.index_in_step() == Some(index);
        if let Some(round) = self.pairing.round.as_mut().filter(|_| is_in_step) {
            delivery.beat.into_iter().for_each(|beat| round.hear_beat(beat));
            delivery.seal.into_iter().for_each(|seal| round.hear_passing_seal(seal));
        }
        Ok(())
    }

    fn hear_freight(&mut self, index: usize, bytes: &[u8]) -> Result<(), Violation> {
        match codec::decode(bytes)? {
            Freight::Letter(named, chunk) => self.hear_letter(index, named, chunk)?,
            Freight::Swap(chunk) if self.seat().and(self.contacts[index].seat).is_some() => {
                self.events.extend(self.pairing.blobs.receive(chunk)?.map(Event::BlobReceived));
            }
            Freight::Swap(_) => return Err(Violation::OutOfTurn),
        }
        Ok(())
    }

    fn hear(&mut self, now: Micros, index: usize, message: Message) -> Result<(), Ending> {
        match (message, self.contacts[index].member) {
            (Message::Goodbye(farewell), _) => Err(self.hear_goodbye(index, farewell)),
            (message, Some(sender)) => self.hear_from_member(now, index, sender, message),
            (message, None) => Ok(self.hear_from_stranger(now, index, message)?),
        }
    }

    fn hear_from_stranger(&mut self, now: Micros, index: usize, message: Message) -> Result<(), Violation> {
        let (own_request, is_from_host) = (self.request(), self.role != Role::Host);
        let Contact { link, request, .. } = &mut self.contacts[index];
        match message {
            message if link.handshake.secret.is_none() => {
                if let Some(reveal) = link.handshake.hear(message)? {
                    link.send(&reveal);
                    if is_from_host {
                        link.send(&Message::Request(own_request));
                    }
                }
            }
            Message::Admit(admission) if is_from_host => self.hear_admit(now, index, admission)?,
            Message::Request(heard) if !is_from_host && request.is_none() => {
                *request = Some(heard);
                self.consider(now, index);
            }
            _ => return Err(Violation::OutOfTurn),
        }
        Ok(())
    }

    fn hear_from_member(
        &mut self,
        now: Micros,
        index: usize,
        sender: MemberId,
        message: Message,
    ) -> Result<(), Ending> {
        let Contact { seat: sender_seat, ref reunion, .. } = self.contacts[index];
        // A spectator has only the host's word for what the players do.
        let is_watching = self.role == Role::Spectator;
        match message {
            Message::Rename(name) => self.rename_member(sender, name),
            Message::Member(member) if self.is_hearsay(member.id) => self.hear_member(member)?,
            Message::Left { member, parting } if self.is_hearsay(member) => {
                self.remove_member(member, parting.map(Ending::from));
            }
            Message::Terms { terms, .. } if !terms.is_valid() => return Err(Violation::InvalidRules.into()),
            // A match under way keeps its own.
            Message::Terms { revision, terms } if sender == MemberId::HOST => {
                self.adopt_terms(terms, revision)
            }
            // The host passes on only so many. A lossy link can bunch them up.
            Message::Emote(member, emote) if member == sender || self.is_hearsay(member) => self.note_emote(
                now,
                member,
                emote,
                if self.role == Role::Host { EMOTE_INTERVAL / 2 } else { 0 },
            ),
            Message::Party(message) if sender == MemberId::HOST => {
                self.hear_party_host(now, index, message)?
            }
            Message::Party(message) => self.hear_party_member(now, index, sender, message)?,
            // So nothing that a spectator says can reach a round.
            _ if sender_seat.is_none() => return Err(Violation::OutOfTurn.into()),

            Message::Ready { seat, revision, is_ready, seal } if is_watching || Some(seat) == sender_seat => {
                if is_watching || revision == self.lobby.revision {
                    self.lobby.consent = seal;
                    self.note_ready(seat, is_ready, Some(sender));
                }
            }
            Message::Offer if !is_watching => {
                let is_news = self.pairing.blobs.hear_offer();
                self.events.extend(sender_seat.filter(|_| is_news).map(Event::BlobOffered));
            }
            Message::Strain(strain) if !is_watching => self.pairing.strain = self.pairing.strain.max(strain),
            message if reunion.is_some() => self.hear_in_reunion(now, index, message)?,
            Message::Start { garbage_delay, pause, seal } if self.role == Role::Guest => {
                self.play_round(now, garbage_delay, pause, None)?;
                self.hear_in_round(now, index, Message::Seal(seal))?;
            }
            Message::Watch { heading, seed } if is_watching => self.watch_round(now, heading, seed)?,
            Message::Status { status, garbage_delay, awaited } if is_watching => {
                self.pairing.reported_delay = garbage_delay.filter(|delay| GARBAGE_DELAYS.contains(delay));
                self.pairing.reported_wait = awaited;
                self.pairing.round.iter_mut().for_each(|round| round.hear_status(status));
            }
            message => self.hear_in_round(now, index, message)?,
        }
        Ok(())
    }

    /// For the host.
    pub(super) fn offer_terms(&mut self, terms: Terms) {
        let revision = self.lobby.revision.wrapping_add(1);
        self.adopt_terms(terms, revision);
        self.broadcast(&Message::Terms { revision, terms }, None);
    }

    pub(super) fn adopt_terms(&mut self, terms: Terms, revision: u32) {
        let before = std::mem::replace(&mut self.lobby, Lobby::new(terms, revision));
        self.party.stance.ready_for = None;
        self.party.changes += 1;
        self.stop_watching_duel();
        self.show_stance();
        if self.role == Role::Host {
            self.party.scoreboard.cards.iter_mut().for_each(|card| card.is_ready = card.cpu.is_some());
            self.arrange_cards();
        }
        if before.terms != terms || before.ready != self.lobby.ready {
            self.events.push_back(Event::TermsChanged(terms));
        }
    }

    pub(super) fn note_ready(&mut self, seat: Seat, is_ready: bool, sender: Option<MemberId>) {
        if std::mem::replace(&mut self.lobby.ready[seat.index()], is_ready) != is_ready {
            self.events.push_back(Event::ReadyChanged { seat, is_ready });
            self.send_ready(seat, sender);
        }
    }

    /// A guest says nothing until its reunion is done, since it cannot know before which round comes next.
    pub(super) fn send_ready(&mut self, seat: Seat, sender: Option<MemberId>) {
        let is_guest = self.seat() == Some(GUEST_SEAT);
        if is_guest && self.index_in_step().is_none() {
            return;
        }
        let next_round =
            is_guest.then(|| self.new_transcript(self.next_heading(GARBAGE_DELAYS[0])).ok()).flatten();
        let seal = next_round.map(|transcript| transcript.sealer().seal());
        let (revision, is_ready) = (self.lobby.revision, self.lobby.ready[seat.index()]);
        self.broadcast(&Message::Ready { seat, revision, is_ready, seal }, sender);
    }

    /// Unless they said something less than `interval` ago.
    pub(super) fn note_emote(&mut self, now: Micros, member: MemberId, emote: Emote, interval: Micros) {
        let is_too_soon =
            self.emotes.iter().any(|&(id, _, said_at)| id == member && now < said_at + interval);
        let Some(is_seated) =
            self.member(member).filter(|_| !is_too_soon).map(|member| member.seat.is_some())
        else {
            return;
        };
        self.emotes.retain(|&(id, ..)| id != member && self.members.iter().any(|known| known.id == id));
        self.emotes.push((member, emote, now));
        self.events.push_back(Event::Emoted { member, emote });
        if self.role != Role::Host && Some(member) != self.me {
            return;
        }
        // Nothing from a spectator goes down the link that a Duel's round runs over.
        let spares_guest = !is_seated && self.role == Role::Host && self.pairing.round_in_play().is_some();
        for contact in
            self.contacts.iter_mut().filter(|contact| contact.member.is_some_and(|id| id != member))
        {
            if !(spares_guest && contact.seat.is_some() || contact.link.is_quiet(now)) {
                contact.link.send(&Message::Emote(member, emote));
            }
        }
    }
}
