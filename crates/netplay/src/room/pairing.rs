//! The matches of one pair of players: when a round starts, when it counts, and when a match is over.

use cairnfall_rules::{Duel, Seat};

use super::Room;
use super::delay::{GARBAGE_DELAYS, strain_of_stall};
use crate::link::{BlobSwap, Secret};
use crate::round::Transcript;
use crate::time::{Micros, SECOND};
use crate::wire::{Heading, Message, NIBBLE, Seal, Strain};
use crate::{Arena, Ending, Event, MemberId, Role, Round, Series, Terms, Violation};

const INTERMISSION: Micros = 5 * SECOND;
/// How many rounds a match may have beyond its wins and draws, for those that are void.
const SPARE_ROUNDS: usize = 19;
/// In the longest match. Its wins and draws make 33 at most.
pub const MOST_ROUNDS: usize = 33 + SPARE_ROUNDS;

/// All that starts afresh when a new guest is seated.
#[derive(Default)]
pub struct Pairing {
    /// For a player: that of the link over which the guest was seated. Every seed comes from it.
    pub secret: Option<Secret>,
    /// The match under way, or else the last one, with its terms and its latest round.
    pub series: Option<Series>,
    pub terms: Terms,
    pub round: Option<Round>,
    /// For a player: that match's earlier rounds.
    pub earlier: Vec<Transcript>,
    /// For a spectator: those of its rounds that we were shown, each with its seed.
    pub watched: Vec<(Heading, u64)>,
    /// Across matches.
    pub rounds_begun: u32,
    /// Since when the next round has had nothing to wait for but the intermission.
    pub idle_since: Micros,
    pub strain: Strain,
    /// For a spectator: the garbage delay that the players' link calls for, and whom the host waits for.
    pub reported_delay: Option<u16>,
    pub reported_wait: Option<MemberId>,
    pub blobs: BlobSwap,
}

impl Pairing {
    pub fn is_mid_match(&self) -> bool {
        self.series.as_ref().is_some_and(|series| !series.is_over())
    }

    pub fn round_in_play(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.is_counted() && !round.is_void() && self.is_mid_match())
    }

    pub fn round_in_play_mut(&mut self) -> Option<&mut Round> {
        self.round_in_play()?;
        self.round.as_mut()
    }

    /// Between the rounds of a match.
    pub fn next_round_at(&self) -> Option<Micros> {
        self.is_mid_match().then_some(self.idle_since + INTERMISSION)
    }

    pub fn mark(&self) -> Option<[u8; 8]> {
        self.secret.as_ref().map(Secret::mark)
    }

    /// For a player: every round of the match.
    pub fn transcripts(&self) -> impl Iterator<Item = &Transcript> {
        self.earlier.iter().chain(self.round.as_ref().and_then(Round::transcript))
    }

    /// Whether both players have said their last word on the latest round.
    fn is_settled(&self) -> bool {
        self.round.as_ref().is_none_or(Round::is_settled)
    }
}

impl Room {
    /// Runs the round's clock, or as the host starts the next round when it is due.
    pub(super) fn update_match(&mut self, now: Micros) {
        let (silence, in_step) = (self.round_silence(now), self.index_in_step());
        if let Some(round) = self.pairing.round_in_play_mut() {
            if in_step.is_none() {
                round.interrupt();
            }
            round.update(now, silence, &mut self.events);
            in_step.into_iter().for_each(|index| round.speak(&mut self.contacts[index].link));
            self.pairing.idle_since = now;
            return;
        }
        let is_due = self.pairing.next_round_at().map_or(self.lobby.ready == [true; 2], |at| now >= at);
        if let Some(index) =
            in_step.filter(|_| self.role == Role::Host && is_due && self.pairing.is_settled())
            && let Some(garbage_delay) = self.proven_delay(now, index)
            && let Err(ending) = self.start_next_round(now, index, garbage_delay)
        {
            self.close(now, index, ending);
        }
    }

    fn start_next_round(&mut self, now: Micros, index: usize, garbage_delay: u16) -> Result<(), Ending> {
        let pause = (self.round().map_or(0, |round| round.beat().pause) + 1) % NIBBLE;
        self.relay_all(now);
        let consent = self.lobby.consent.filter(|_| !self.pairing.is_mid_match());
        let seal = self.play_round(now, garbage_delay, pause, consent)?;
        self.contacts[index].link.send(&Message::Start { garbage_delay, pause, seal });
        self.relay(now);
        Ok(())
    }

    /// Starts a round on the terms that we agreed to, with a seed that neither player chose. Returns our seal.
    pub(super) fn play_round(
        &mut self,
        now: Micros,
        garbage_delay: u16,
        pause: u8,
        peer_seal: Option<Seal>,
    ) -> Result<Seal, Ending> {
        let mut transcript = self.new_transcript(self.next_heading(garbage_delay))?;
        let is_mid_match = self.pairing.is_mid_match();
        if !self.pairing.is_settled() || !(is_mid_match || self.lobby.has_consented) {
            return Err(Violation::OutOfTurn.into());
        }
        if !is_mid_match {
            self.lobby.next_revision();
        }
        transcript.peer_seal = peer_seal;
        let seal = transcript.sealer().seal();
        self.begin_round(now, transcript.replay()?, transcript, pause);
        Ok(seal)
    }

    /// Of the round that comes next in this match, or else first in a new one.
    pub(super) fn next_heading(&self, garbage_delay: u16) -> Heading {
        let number = self.pairing.rounds_begun.saturating_add(1);
        let (index, winners, terms) = match self.series().filter(|series| !series.is_over()) {
            Some(series) => {
                (self.pairing.transcripts().count() as u8, series.winners.clone(), self.pairing.terms)
            }
            None => (0, Vec::new(), self.lobby.terms),
        };
        Heading { number, index, winners, terms: terms.with_delay(garbage_delay) }
    }

    pub(super) fn new_transcript(&self, heading: Heading) -> Result<Transcript, Ending> {
        if !heading.terms.is_valid() || !GARBAGE_DELAYS.contains(&heading.terms.rules.garbage_delay) {
            return Err(Violation::InvalidRules.into());
        }
        if usize::from(heading.index) >= usize::from(heading.terms.most_decided_rounds()) + SPARE_ROUNDS {
            return Err(Ending::ConnectionLost { mid_round: false });
        }
        let (secret, seat) = self.pairing.secret.zip(self.seat()).ok_or(Violation::OutOfTurn)?;
        let seed = secret.seed(heading.number);
        Ok(Transcript::new(heading, seed, seat, self.pass.seal_key()))
    }

    /// For a player. `duel` is the transcript's replay.
    pub(super) fn begin_round(&mut self, now: Micros, duel: Duel, transcript: Transcript, pause: u8) {
        self.finish_picture();
        let Heading { number, index, terms, .. } = transcript.heading;
        self.pairing.earlier.extend(self.pairing.round.as_ref().and_then(Round::transcript).cloned());
        if index == 0 {
            self.begin_match(terms);
        }
        self.start_round(number, Round::new(duel, Some(transcript), pause, now));
    }

    pub(super) fn hear_in_round(
        &mut self,
        now: Micros,
        index: usize,
        message: Message,
    ) -> Result<(), Ending> {
        let is_mid_match = self.pairing.is_mid_match();
        // On a new link, even a counted round is spoken of again.
        let round = self.pairing.round.as_mut().filter(|round| is_mid_match || round.is_counted());
        let round = round.ok_or(Violation::OutOfTurn)?;
        let was_counted = round.is_counted();
        round.hear(message, &mut self.events)?;
        round.speak(&mut self.contacts[index].link);
        self.pairing.idle_since = now;
        if round.is_counted() && !was_counted {
            self.count_round(now);
        }
        Ok(self.watch_again_if_undone(now)?)
    }

    pub(super) fn count_round(&mut self, now: Micros) {
        let Some((round, series)) = self.pairing.round.as_ref().zip(self.pairing.series.as_mut()) else {
            return;
        };
        let (duel, pauses, blocked_ticks) =
            (Box::new(round.duel().clone()), round.pauses(), round.blocked_ticks());
        series.count(round.duel().clone());
        self.pairing.idle_since = now;
        // With a pause to explain it, a stall says nothing about the link.
        if blocked_ticks > 0 && pauses == 0 {
            self.pairing.strain = self.pairing.strain.max(strain_of_stall(duel.rules().garbage_delay));
        }
        let players = self.members.iter().filter(|member| member.seat.is_some());
        let seats: Vec<MemberId> = players.map(|member| member.id).collect();
        if let Some((placings, winners)) =
            Arena::Duel(round.duel().clone()).placings().filter(|_| self.role == Role::Host)
        {
            self.party.scoreboard.count(&self.pairing.terms, &seats, &placings, winners);
        }
        self.events.push_back(Event::RoundCounted { duel, pauses, blocked_ticks });
        self.events.extend(series.is_over().then(|| match_ended(series, None)));
    }

    /// Ends the match under way, if there is one.
    pub(super) fn break_off(&mut self, forfeited_by: Option<Seat>) {
        if let Some(series) = self.pairing.series.as_mut().filter(|series| !series.is_over()) {
            series.break_off(forfeited_by);
            let unfinished =
                self.pairing.round.as_ref().map(Round::duel).filter(|duel| duel.outcome().is_none());
            self.events.push_back(match_ended(series, unfinished));
        }
    }

    pub(super) fn finish_picture(&mut self) {
        self.pairing.round.iter_mut().for_each(|round| round.skip_to_outcome(&mut self.events));
    }

    pub(super) fn begin_match(&mut self, terms: Terms) {
        self.forget_party_round();
        let pairing = &mut self.pairing;
        (pairing.series, pairing.terms) = (Some(Series::new(terms.first_to)), terms.without_delay());
        (pairing.earlier, pairing.watched) = Default::default();
        if self.role == Role::Host {
            self.party.scoreboard.begin_match();
        }
        self.events.push_back(Event::MatchStarted { first_to: terms.first_to });
    }

    pub(super) fn start_round(&mut self, number: u32, round: Round) {
        self.events.push_back(Event::RoundStarted { rules: round.duel().rules(), seed: round.duel().seed() });
        (self.pairing.rounds_begun, self.pairing.round) = (number, Some(round));
    }
}

fn match_ended(series: &Series, unfinished: Option<&Duel>) -> Event {
    let unfinished = unfinished.cloned().map(Box::new);
    Event::MatchEnded { winner: series.winner(), by_forfeit: series.is_forfeit(), unfinished }
}
