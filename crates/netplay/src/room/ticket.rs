//! What a member keeps on its device to come back with: its pass, who is here, the terms, and the match.
//!
//! It holds nothing of a link. A resumed room is one whose connections have all closed.

use cairnfall_identity::SecretKey;
use cairnfall_rules::{RuleSet, Seat};

use super::admission::Place;
use super::pairing::MOST_ROUNDS;
use super::stored::{
    RoundState, StoredLog, StoredMember, StoredRound, StoredTerms, Ticket, TicketError, TicketRules,
};
use super::{GUEST_SEAT, HOST_SEAT, Room};
use crate::link::{Secret, derive};
use crate::round::{SealKey, Transcript, replay};
use crate::wire::Heading;
use crate::{Event, Member, MemberId, Micros, PartyEvent, Role, Round};

/// What makes a member the same member. It is made for one room, and is never sent.
pub struct Pass {
    seed: [u8; 32],
    pub key: SecretKey,
}

impl Pass {
    pub fn new(seed: [u8; 32]) -> Self {
        Self { seed, key: SecretKey::new(seed) }
    }

    pub fn seal_key(&self) -> SealKey {
        derive("cairnfall seal", &self.seed, &[])
    }
}

/// Differs from an earlier one when [`Room::ticket`] may.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct TicketRevision {
    /// Counts all changes but ticks. Write the ticket at once after these.
    pub changes: u64,
    /// Of both boards in a player's round, or of all in a host's party. Twice a second is enough for these: the opponent has the rest.
    pub ticks: u32,
}

impl Room {
    /// All that [`Self::resume`] needs. Keep it secret: whoever has it can take our place. `None` when there
    /// is nothing to come back to, or beyond [`MAX_TICKET_LENGTH`](super::MAX_TICKET_LENGTH).
    pub fn ticket(&self) -> Option<Vec<u8>> {
        let store = |member: &Member| StoredMember {
            id: member.id.0,
            name: member.name.to_string(),
            key: member.key,
            is_seated: member.seat.is_some(),
            pass: self.places.iter().find(|place| place.member == member.id).map(|place| place.pass),
        };
        let is_paired = self.seated(GUEST_SEAT).is_some();
        let rounds = if is_paired { self.stored_rounds() } else { Vec::new() };
        let (party, party_round) = self.stored_party();
        let rules = TicketRules {
            lobby: self.lobby.terms.rule_set,
            rounds: if rounds.is_empty() { RuleSet::STANDARD } else { self.pairing.terms.rule_set },
            party_round,
        };
        Ticket {
            pass: self.pass.seed,
            me: self.me.filter(|_| self.ending.is_none())?.0,
            watches_if_full: self.watches_if_full,
            arrivals: self.arrivals,
            members: self.members.iter().map(store).collect(),
            revision: self.lobby.revision,
            terms: StoredTerms::new(self.lobby.terms),
            secret: self.pairing.secret.filter(|_| is_paired).map(|secret| secret.0),
            rounds,
            party,
            rules,
        }
        .encode()
    }

    /// Cheap enough to ask in every frame.
    pub fn ticket_revision(&self) -> TicketRevision {
        let ticks = self.round().and_then(Round::transcript).map_or([0; 2], Transcript::ticks);
        let unpolled = self.events.iter().filter(|event| changes_ticket(event)).count();
        let changes = self.changes_polled + unpolled as u64 + self.party.changes;
        TicketRevision { changes, ticks: ticks.iter().sum::<u32>() + self.party_ticks() }
    }

    /// The room that a ticket was written in, with no connections. A host listens on its invite again, and
    /// anyone else dials it. `identity` must be the one that it was written with, and `entropy` new.
    pub fn resume(
        ticket: &[u8],
        identity: Option<SecretKey>,
        entropy: [u8; 32],
        now: Micros,
    ) -> Result<Self, TicketError> {
        let ticket = Ticket::decode(ticket)?;
        let own = ticket.members.iter().find(|member| member.id == ticket.me).ok_or(TicketError::Damaged)?;
        if own.key != identity.as_ref().map(SecretKey::public) {
            return Err(TicketError::OtherPerson);
        }
        let role = match (MemberId(own.id), own.is_seated) {
            (MemberId::HOST, _) => Role::Host,
            (_, true) => Role::Guest,
            (_, false) => Role::Spectator,
        };
        let name = own.name.parse().map_err(|_| TicketError::Damaged)?;
        let mut room = Self::outside(role, name, identity, Pass::new(ticket.pass), entropy, now);
        room.restore(&ticket, now).ok_or(TicketError::Damaged)?;
        room.untold_again = room.events.len();
        Ok(room)
    }

    /// Whether the event that was polled last only tells again what our ticket held. Show it, but do not
    /// store its result or ring for it a second time.
    pub fn is_retelling(&self) -> bool {
        self.is_retelling
    }

    fn stored_rounds(&self) -> Vec<StoredRound> {
        let Some(series) = self.series() else { return Vec::new() };
        let is_counted = |seed| series.rounds().iter().any(|duel| duel.seed() == seed);
        let in_play = self.pairing.round_in_play().map(|round| round.duel().seed());
        let played =
            self.pairing.transcripts().map(|Transcript { heading, seed, logs, peer_seal, .. }| {
                let state = match *seed {
                    seed if is_counted(seed) => RoundState::Counted,
                    seed if in_play == Some(seed) => RoundState::Open,
                    _ => RoundState::Void,
                };
                StoredRound {
                    peer_seal: *peer_seal,
                    ..store_round(heading, *seed, logs.each_ref().map(StoredLog::new), state)
                }
            });
        let watched = self.pairing.watched.iter().filter_map(|(heading, seed)| {
            let duel = series.rounds().iter().find(|duel| duel.seed() == *seed)?;
            let logs = Seat::BOTH.map(|seat| StoredLog::new(duel.log(seat)));
            Some(store_round(heading, *seed, logs, RoundState::Counted))
        });
        played.chain(watched).collect()
    }

    fn restore(&mut self, ticket: &Ticket, now: Micros) -> Option<()> {
        (self.watches_if_full, self.arrivals) = (ticket.watches_if_full, ticket.arrivals);
        self.enter(MemberId(ticket.me));
        for stored in ticket.members.iter().filter(|member| member.id != ticket.me) {
            let id = MemberId(stored.id);
            let seat =
                if id == MemberId::HOST { Some(HOST_SEAT) } else { stored.is_seated.then_some(GUEST_SEAT) };
            self.hear_member(Member { id, name: stored.name.parse().ok()?, key: stored.key, seat }).ok()?;
            self.places.retain(|place| place.member != id);
            self.places.extend(stored.pass.map(|pass| Place { member: id, pass, heard_at: now }));
        }
        self.adopt_terms(ticket.terms.read(ticket.rules.lobby)?, ticket.revision);
        self.pairing.secret = ticket.secret.filter(|_| self.seat().is_some()).map(Secret);
        for round in ticket.rounds.get(..MOST_ROUNDS).unwrap_or(&ticket.rounds) {
            self.restore_round(round, ticket.rules.rounds, now)?;
        }
        self.stop_watching_duel();
        self.lobby.revision = ticket.revision;
        self.restore_party(&ticket.party, ticket.rules.party_round, now)
    }

    fn restore_round(&mut self, stored: &StoredRound, rule_set: RuleSet, now: Micros) -> Option<()> {
        let winners =
            stored.winners.iter().map(|won| won.map(|won| if won { HOST_SEAT } else { GUEST_SEAT }));
        let terms = stored.terms.read(rule_set)?;
        let heading =
            Heading { number: stored.number, index: stored.index, winners: winners.collect(), terms };
        let logs = [stored.logs[0].read()?, stored.logs[1].read()?];
        let duel = replay(rule_set, terms.rules, stored.seed, &logs).ok()?;
        if self.seat().is_some() {
            let is_first = self.series().is_none() && heading.index == 0 && heading.winners.is_empty();
            let is_next =
                self.pairing.is_mid_match() && heading == self.next_heading(terms.rules.garbage_delay);
            let mut transcript = self.new_transcript(heading).ok().filter(|_| is_first || is_next)?;
            (transcript.logs, transcript.peer_seal) = (logs, stored.peer_seal);
            self.begin_round(now, duel, transcript, 0);
        } else {
            self.watch_round(now, heading, stored.seed).ok()?;
            self.pairing.round = Some(Round::new(duel, None, 0, now));
        }
        if stored.state != RoundState::Open {
            self.conclude_round(now);
        }
        Some(())
    }
}

pub(super) fn changes_ticket(event: &Event) -> bool {
    !matches!(
        event,
        Event::Board { .. }
            | Event::Emoted { .. }
            | Event::Letter { .. }
            | Event::ReadyChanged { .. }
            | Event::JoinFailed(_)
            | Event::Party(PartyEvent::Board { .. } | PartyEvent::Line(_))
    )
}

fn store_round(heading: &Heading, seed: u64, logs: [StoredLog; 2], state: RoundState) -> StoredRound {
    let winners = heading.winners.iter().map(|winner| winner.map(|seat| seat == HOST_SEAT)).collect();
    let Heading { number, index, terms, .. } = *heading;
    StoredRound { number, index, winners, terms: StoredTerms::new(terms), seed, logs, peer_seal: None, state }
}
