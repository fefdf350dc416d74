//! What a member of a party makes of the host's word, and what it sends back.

use cairnfall_rules::TICKS_PER_SECOND;

use super::telling::say;
use crate::party::{Arena, Clock, TURN};
use crate::room::Room;
use crate::scoreboard::MAX_CARDS;
use crate::time::MILLISECOND;
use crate::wire::MAX_PAYLOAD;
use crate::wire::party::{Kept, Lineup, Mark, PartyMessage, Phase, Stance};
use crate::{Ending, MAX_PLAYERS, Micros, PartyRound, Schedule, Violation};

/// Fewer ticks than this wait for company, unless they are the last.
const LEAST_TICKS: u32 = 3;

/// What the link to the host has carried.
#[derive(Default)]
pub struct Reported {
    stance: Option<Stance>,
    /// Once this link has opened a round: how much of our own log the host has.
    ticks: Option<u32>,
    /// The tick and the attack of our last claim.
    claim: (u32, u32),
    has_signed: bool,
}

impl Room {
    /// As soon as a link has admitted us.
    pub(in crate::room) fn announce_holding(&mut self, index: usize) {
        let holding = self.party.round_in_play().map(PartyRound::holding);
        say(&mut self.contacts[index].link, PartyMessage::Holding(holding));
    }

    /// Nothing piles up while the host is away: the log is sent from where it left off.
    pub(in crate::room) fn report_to_host(&mut self, now: Micros) {
        let (own, stance) = (self.party_seat(), self.party.stance);
        let Some(contact) = self.contacts.iter_mut().find(|contact| contact.member.is_some()) else { return };
        let (link, reported) = (&mut contact.link, &mut contact.reported);
        if reported.stance.replace(stance) != Some(stance) {
            say(link, PartyMessage::Stance(stance));
        }
        let round = self.party.round_in_play().filter(|round| round.is_caught_up && !link.is_quiet(now));
        let Some(((round, seat), sent)) = round.zip(own).zip(reported.ticks.as_mut()) else { return };
        let (arena, board) = (&round.arena, round.arena.board(seat));
        while link.backlog() < MAX_PAYLOAD / 2
            && (*sent + LEAST_TICKS <= board.ticks() || !arena.may_tick(seat))
            && let Some(piece) = arena.piece(seat, sent)
        {
            say(link, PartyMessage::Log(piece));
        }
        if *sent < board.ticks() {
            return;
        }
        let (ticks, attack) = (board.ticks(), board.tally().attack);
        if attack != reported.claim.1 || ticks >= reported.claim.0 + TICKS_PER_SECOND {
            reported.claim = (ticks, attack);
            say(link, PartyMessage::Claim { ticks, attack, hash: board.hash() as u16 });
        }
        if let Some(identity) = self.identity.as_ref().filter(|_| !reported.has_signed)
            && let Some(statement) = round.statement()
        {
            reported.has_signed = true;
            say(link, PartyMessage::Signed(identity.sign(TURN, &statement)));
        }
    }

    pub(in crate::room) fn hear_party_host(
        &mut self,
        now: Micros,
        index: usize,
        message: PartyMessage,
    ) -> Result<(), Ending> {
        let scoreboard = &mut self.party.scoreboard;
        match message {
            PartyMessage::Card(card) if card.is_valid() && scoreboard.cards().len() < 2 * MAX_CARDS => {
                scoreboard.put(*card);
                self.show_stance();
            }
            PartyMessage::Cards(ids) => scoreboard.cards.retain(|card| ids.contains(&card.id)),
            PartyMessage::Progress(progress)
                if progress.winners.len() <= MAX_PLAYERS
                    && progress.schedule.iter().all(Schedule::is_valid) =>
            {
                if progress.phase != Phase::Lobby {
                    self.break_off(None);
                }
                self.adopt_progress(progress);
            }
            PartyMessage::Open { lineup, kept, own } => self.hear_open(now, index, lineup, kept, own)?,
            message => self.hear_in_party_round(now, index, message)?,
        }
        Ok(())
    }

    fn hear_open(
        &mut self,
        now: Micros,
        index: usize,
        lineup: Lineup,
        kept: Kept,
        own: Mark,
    ) -> Result<(), Violation> {
        // Only a round that we already hold can be of earlier terms.
        let is_known = self.party_round().is_some_and(|round| round.lineup == lineup);
        if lineup.rule_set != self.lobby.terms.rule_set && !is_known {
            return Err(Violation::InvalidRules);
        }
        self.break_off(None);
        let (seed, seat) = (lineup.seed, self.party_seat());
        let held = self.party.round_in_play().filter(|round| round.lineup == lineup);
        let playing = held.filter(|round| round.is_caught_up).zip(seat);
        if kept != Kept::Nothing
            && playing.is_some_and(|(round, seat)| round.arena.log_mark(seat, own.length) != own)
        {
            // Another program has played from our ticket. We ask again, as one who holds nothing.
            self.party.round.iter_mut().for_each(|round| round.is_over = true);
            self.contacts[index].link.close(now, None);
            self.contacts[index].is_dropped = true;
            self.give_up_link(index);
            return Ok(());
        }
        match (kept, held, playing) {
            (Kept::All, Some(_), _) => {}
            (Kept::Own, _, Some((before, seat))) => {
                let mut logs = vec![(0, Vec::new()); before.arena.seats()];
                logs[seat] = (before.arena.ticks(seat), before.arena.entries(seat));
                let (ledger, clock) = (before.arena.ledger(), before.clock);
                let mut round = PartyRound::new(lineup, self.scoreboard(), now, |arena: &mut Arena| {
                    ledger.iter().try_for_each(|&line| arena.post(line))?;
                    arena
                        .run_logs(&logs)
                        .or_else(|violation| if arena.may_tick(seat) { Err(violation) } else { Ok(()) })
                })?;
                (round.clock, round.is_caught_up) = (clock, true);
                self.begin_party_round(round);
            }
            (Kept::Nothing, ..) => {
                self.begin_party_round(PartyRound::new(lineup, self.scoreboard(), now, |_| Ok(()))?)
            }
            _ => return Err(Violation::OutOfTurn),
        }
        let contact = &mut self.contacts[index];
        contact.reported =
            Reported { stance: contact.reported.stance, ticks: Some(own.length), ..Reported::default() };
        contact.link.allow_full_rate(now);
        say(&mut contact.link, PartyMessage::Entered(seed));
        Ok(())
    }

    fn hear_in_party_round(
        &mut self,
        now: Micros,
        index: usize,
        message: PartyMessage,
    ) -> Result<(), Ending> {
        let (own, contact) = (self.party_seat(), &self.contacts[index]);
        let round =
            self.party.round.as_mut().filter(|round| !round.is_over && contact.reported.ticks.is_some());
        let round = round.ok_or(Violation::OutOfTurn)?;
        match message {
            PartyMessage::Log(piece) if !round.is_caught_up || Some(piece.seat.into()) != own => {
                round.arena.run_piece(&piece)?
            }
            PartyMessage::Lines(lines) => {
                let posted = lines.into_iter().try_for_each(|line| round.arena.post(line));
                round.draw_lines(&mut self.events);
                posted?;
            }
            PartyMessage::CaughtUp => round.is_caught_up = true,
            PartyMessage::Time(time) => {
                let trip = contact
                    .link
                    .quality()
                    .map_or(0, |quality| Micros::from(quality.ping_ms) * MILLISECOND / 2);
                round.clock = Some(Clock::steered(round.clock, time, trip, now));
            }
            PartyMessage::Verdict { hash, signatures } => {
                if round.arena.hash() != Some(hash) {
                    return Err(Ending::Desync);
                }
                if round.arena.battle().is_some_and(|battle| !battle.is_ledger_proven()) {
                    return Err(Violation::FalseAttack.into());
                }
                for seat in 0..round.signatures.len() {
                    if round.lacks_signature(seat) {
                        round.take_signature(
                            seat,
                            signatures.get(seat).copied().flatten().ok_or(Violation::FalsePast)?,
                        )?;
                    }
                }
                self.count_party_round();
            }
            _ => return Err(Violation::OutOfTurn.into()),
        }
        Ok(())
    }
}
