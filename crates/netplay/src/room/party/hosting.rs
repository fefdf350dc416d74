//! The host's side of the evening: it keeps the cards, and starts and ends each round and match.

use cairnfall_identity::PublicKey;
use cairnfall_rules::DuelRules;

use super::NotYet;
use crate::link::derive;
use crate::party::{Clock, Presence, TURN};
use crate::room::Room;
use crate::room::delay::GARBAGE_DELAYS;
use crate::round::INTERRUPTION;
use crate::time::{Micros, SECOND};
use crate::wire::Farewell;
use crate::wire::party::{Lineup, Phase, Progress, Rules};
use crate::{Game, Grade, MemberId, Order, PATIENCE, PartyRound, Schedule};

const INTERMISSION: Micros = 6 * SECOND;
/// A member's card says that they are away after this much silence.
const AWAY_AFTER: Micros = 2 * SECOND;
/// After the host has slept or been restarted, the others have this long to find it again.
const GRACE: Micros = 10 * SECOND;
/// When nobody at all is heard the fault is likely the host's own, and time away counts this much more slowly.
const DOUBT: Micros = 6;
const MOST_BARRED: usize = 64;

impl Room {
    /// Ten times a second, just before everything is passed on.
    pub(in crate::room) fn update_party(&mut self, now: Micros) {
        self.refresh_cards(now);
        let ready = self.ready_players();
        if let Some(schedule) =
            self.party.progress.schedule.as_mut().filter(|_| self.party.progress.phase == Phase::Match)
        {
            schedule.enlist(&ready);
        }
        let last_update = std::mem::replace(&mut self.party.last_update, now);
        let passed = self.witnessed(now, now.saturating_sub(last_update));
        if self.party.round_in_play().is_some() {
            self.update_party_round(now, passed);
        } else if self.party.is_under_way()
            && now >= self.party.idle_since.max(self.awake_since) + INTERMISSION
        {
            self.play_on(now);
        }
    }

    fn refresh_cards(&mut self, now: Micros) {
        for id in self.members.iter().map(|member| member.id).collect::<Vec<_>>() {
            let contact = self.contact_of(id);
            let stance = if id == MemberId::HOST {
                Some(self.party.stance)
            } else {
                contact.and_then(|contact| contact.heard.stance)
            };
            let is_silent = id != MemberId::HOST
                && (contact.is_none() || self.witnessed(now, self.absence(now, id)) >= AWAY_AFTER);
            let link = contact.and_then(|contact| contact.link.quality()).map(|quality| quality.grade());
            let revision = self.lobby.revision;
            self.party.scoreboard.change(id, |card| {
                (card.is_away, card.link) =
                    (is_silent || stance.is_some_and(|stance| stance.is_hidden), link);
                card.is_ready =
                    card.plays && stance.map_or(card.is_ready, |stance| stance.ready_for == Some(revision));
            });
        }
        self.arrange_cards();
    }

    /// After anyone has come or gone, or the terms have changed.
    pub(in crate::room) fn arrange_cards(&mut self) {
        let party = &mut self.party;
        for card in party.scoreboard.cards.iter_mut().filter(|card| card.cpu.is_none()) {
            let member = self.members.iter().find(|member| member.id == card.id);
            card.is_here = member.is_some();
            member.into_iter().for_each(|member| card.name.clone_from(&member.name));
        }
        party.scoreboard.arrange(&self.lobby.terms);
        let seated = party.round.iter().flat_map(|round| round.seats().iter().copied());
        let needed: Vec<MemberId> =
            seated.chain(party.progress.schedule.iter().flat_map(Schedule::ids)).collect();
        let is_under_way = party.is_under_way();
        party.scoreboard.tidy(|id| is_under_way && needed.contains(&id));
    }

    pub(in crate::room) fn change_sides(&mut self, id: MemberId, plays: bool) {
        if self.party.scoreboard.has_place(plays) {
            self.party.scoreboard.change(id, |card| card.plays = plays);
            self.arrange_cards();
            self.show_stance();
        }
    }

    pub(in crate::room) fn bar(&mut self, id: MemberId, key: Option<PublicKey>, farewell: Farewell) {
        let pass = self.places.iter().find(|place| place.member == id).map(|place| place.pass);
        self.party.barred.extend(pass.into_iter().chain(key).map(|key| (key, farewell)));
        self.party.barred.drain(..self.party.barred.len().saturating_sub(MOST_BARRED));
    }

    /// Who would be in a round that started now.
    pub(super) fn seating(&self, least: usize) -> Result<Vec<MemberId>, NotYet> {
        let cards: Vec<_> =
            self.scoreboard().players().filter(|card| card.is_ready && !card.is_away).collect();
        match cards.first() {
            _ if cards.len() < least => Err(NotYet::TooFew { least }),
            Some(first) if first.team.is_some() && cards.iter().all(|card| card.team == first.team) => {
                Err(NotYet::OneTeam)
            }
            _ => Ok(cards.iter().map(|card| card.id).collect()),
        }
    }

    pub(super) fn start_party(&mut self, now: Micros) {
        let mut entrants = self.seating(0).unwrap_or_default();
        self.party.progress.schedule = match self.lobby.terms.game {
            Game::Turns(order) => {
                if order == Order::KnockOut {
                    entrants.sort_by_cached_key(|_| self.draw_lot());
                }
                Some(Schedule::new(order, &entrants))
            }
            _ => None,
        };
        self.play_on(now);
    }

    pub(super) fn finish_party(&mut self, now: Micros) {
        self.break_off_party();
        self.relay_all(now);
        self.offer_terms(self.lobby.terms);
    }

    /// Starts the next round, if there is one and enough are here for it.
    fn play_on(&mut self, now: Micros) {
        let is_late = now >= self.party.idle_since.max(self.awake_since) + PATIENCE;
        let seats = if self.schedule().is_some() { self.next_pair() } else { self.seating(2).ok() };
        let may_come_back = self.scoreboard().players().count() >= 2
            && self.schedule().is_none_or(|schedule| schedule.champion().is_none());
        let Some(seats) = seats else {
            if is_late || !may_come_back {
                self.finish_party(now);
            }
            return;
        };

        let (rules, rule_set) = (self.rules_for(&seats), self.lobby.terms.rule_set);
        let lineup = Lineup { seed: self.draw_lot(), seats, rules, rule_set };
        let mut progress = Progress { round: Some(lineup.seed), ..self.party.progress.clone() };
        if progress.phase != Phase::Match {
            (progress.phase, progress.match_id, progress.winners) =
                (Phase::Match, self.draw_lot(), Vec::new());
            self.party.scoreboard.begin_match();
        }
        if let Ok(mut round) = PartyRound::new(lineup, self.scoreboard(), now, |_| Ok(())) {
            (round.clock, round.is_caught_up) = (Some(Clock::counting_down(now)), true);
            self.adopt_progress(progress);
            self.begin_party_round(round);
        }
    }

    /// One who has gone, or stopped playing, gives their opponent a walk-over.
    fn next_pair(&mut self) -> Option<Vec<MemberId>> {
        let ready = self.ready_players();
        let (scoreboard, progress) = (&self.party.scoreboard, &mut self.party.progress);
        let schedule = progress.schedule.as_mut()?;
        if progress.phase != Phase::Match {
            schedule.line_up(&ready, |id| scoreboard.card(id).is_none_or(|card| card.is_away));
            let is_playing = |id: MemberId| scoreboard.players().any(|card| card.id == id);
            while let Some([first, second]) =
                schedule.next().filter(|pair| !pair.iter().all(|&id| is_playing(id)))
            {
                schedule.record(if is_playing(first) { first } else { second });
            }
        }
        schedule.next().map(Vec::from)
    }

    fn ready_players(&self) -> Vec<MemberId> {
        self.scoreboard().players().filter(|card| card.is_ready).map(|card| card.id).collect()
    }

    fn rules_for(&self, seats: &[MemberId]) -> Rules {
        let (terms, scoreboard) = (&self.lobby.terms, self.scoreboard());
        let (Game::Turns(_), &[first, second]) = (terms.game, seats) else {
            return Rules::Battle(scoreboard.battle_rules(terms, seats));
        };
        // Their moves make two trips, so the shortest delay is never enough.
        let is_good =
            |id| scoreboard.card(id).and_then(|card| card.link).is_none_or(|grade| grade == Grade::Good);
        let garbage_delay = GARBAGE_DELAYS[if is_good(first) && is_good(second) { 1 } else { 2 }];
        let handicaps = [first, second].map(|id| scoreboard.odds(id, terms).handicap());
        Rules::Duel(DuelRules { garbage_delay, handicaps, ..terms.rules })
    }

    fn update_party_round(&mut self, now: Micros, passed: Micros) {
        let seats = self.party_round().map_or(0, |round| round.seats().len());
        let presence: Vec<Presence> = (0..seats).map(|seat| self.presence(now, seat)).collect();
        let is_cut_off =
            self.places.len() > 1 && self.places.iter().all(|place| now >= place.heard_at + INTERRUPTION);
        let counted = match () {
            _ if now < self.awake_since + GRACE => 0,
            _ if is_cut_off => passed / DOUBT,
            _ => passed,
        };
        let own = self.party_seat();
        let Some(round) = &mut self.party.round else { return };
        if let Some((seat, identity)) =
            own.filter(|&seat| round.lacks_signature(seat)).zip(self.identity.as_ref())
        {
            round.signatures[seat] = round.statement().map(|statement| identity.sign(TURN, &statement));
        }

        if let Some((placings, winners)) =
            round.arena.placings().filter(|_| !(0..seats).any(|seat| round.lacks_signature(seat)))
        {
            let winners = self.party.scoreboard.count(&self.lobby.terms, round.seats(), &placings, winners);
            self.count_party_round();
            return self.conclude(now, winners);
        }
        let lines = round.arena.ledger().len();
        let forfeiter = self.party.attendance.take(round, &presence, now, counted);
        self.party.changes += u64::from(round.arena.ledger().len() > lines);
        round.draw_lines(&mut self.events);
        if let Some(winner) = forfeiter.map(|seat| round.seats()[1 - seat]) {
            self.party.scoreboard.award_match(winner);
            self.conclude(now, vec![winner]);
        }
    }

    /// A round is over, and with any `winners` its match.
    fn conclude(&mut self, now: Micros, winners: Vec<MemberId>) {
        self.party.idle_since = now;
        let Some(&winner) = winners.first() else { return };
        let round = self.party.progress.round.filter(|_| self.party.round_in_play().is_none());
        let mut progress =
            Progress { phase: Phase::BetweenMatches, round, winners, ..self.party.progress.clone() };
        progress.schedule.iter_mut().for_each(|schedule| schedule.record(winner));
        let is_last = progress.schedule.as_ref().is_none_or(|schedule| schedule.next().is_none());
        self.adopt_progress(progress);
        if is_last {
            self.finish_party(now);
        }
    }

    fn presence(&self, now: Micros, seat: usize) -> Presence {
        let Some(round) = self.party_round() else { return Presence::Gone };
        let id = round.seats()[seat];
        let is_duel = round.arena.battle().is_none();
        if self.is_own_seat(seat) {
            let has_slept = now < self.awake_since + INTERRUPTION;
            return if is_duel && (self.party.stance.is_hidden || has_slept) {
                Presence::Absent
            } else {
                Presence::Here
            };
        }
        match self.contact_of(id) {
            _ if self.member(id).is_none() => Presence::Gone,
            Some(contact)
                if contact.link.silence(now) < INTERRUPTION
                    && contact.heard.stance.is_some_and(|stance| !stance.is_hidden) =>
            {
                Presence::Heard { early: contact.heard.early_ticks() }
            }
            _ => Presence::Absent,
        }
    }

    /// A number that tells nothing of the next.
    fn draw_lot(&mut self) -> u64 {
        self.entropy = derive("cairnfall entropy", &self.entropy, &[]);
        u64::from_le_bytes(derive("cairnfall lot", &self.entropy, &[]))
    }
}
