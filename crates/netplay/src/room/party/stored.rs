//! A party's part of the ticket. It is in the wire's types, so a protocol that changes them needs a new ticket.
//!
//! Only the host keeps the round: everyone else is sent it again.

use cairnfall_identity::{PublicKey, Signature};
use cairnfall_rules::{Line, Move, RuleSet};
use serde::{Deserialize, Serialize};

use crate::party::Clock;
use crate::room::Room;
use crate::wire::Farewell;
use crate::wire::party::{Lineup, Progress, Rules};
use crate::{MemberId, Micros, PartyRound, Role, Schedule, Scoreboard};

#[derive(Serialize, Deserialize)]
pub struct StoredParty {
    scoreboard: Scoreboard,
    ready_for: Option<u32>,
    barred: Vec<(PublicKey, Farewell)>,
    progress: Progress,
    round: Option<StoredPartyRound>,
}

#[derive(Serialize, Deserialize)]
struct StoredPartyRound {
    /// Its seed, seats and rules. The ticket has its rule set apart.
    lineup: (u64, Vec<MemberId>, Rules),
    /// Each with its length, and each move with the ticks since the one before it.
    logs: Vec<(u32, Vec<(u32, Move)>)>,
    ledger: Vec<Line>,
    signatures: Vec<Option<Signature>>,
    is_counted: bool,
}

impl Room {
    /// With the rule set of its round.
    pub(in crate::room) fn stored_party(&self) -> (StoredParty, RuleSet) {
        let party = &self.party;
        let progress = if self.role == Role::Host { party.progress.clone() } else { Progress::default() };
        let mut rule_set = RuleSet::STANDARD;
        let round =
            party.round.as_ref().filter(|round| Some(round.lineup.seed) == progress.round).map(|round| {
                let log = |seat| {
                    let (mut moves, mut previous) = (round.arena.entries(seat), 0);
                    moves.iter_mut().for_each(|(tick, _)| *tick -= std::mem::replace(&mut previous, *tick));
                    (round.arena.ticks(seat), moves)
                };
                let lineup = round.lineup.clone();
                rule_set = lineup.rule_set;
                StoredPartyRound {
                    lineup: (lineup.seed, lineup.seats, lineup.rules),
                    logs: (0..round.arena.seats()).map(log).collect(),
                    ledger: round.arena.ledger().to_vec(),
                    signatures: round.signatures.clone(),
                    is_counted: round.is_over,
                }
            });
        let (scoreboard, barred) = (party.scoreboard.clone(), party.barred.clone());
        (StoredParty { scoreboard, ready_for: party.stance.ready_for, barred, progress, round }, rule_set)
    }

    pub(in crate::room) fn restore_party(
        &mut self,
        stored: &StoredParty,
        rule_set: RuleSet,
        now: Micros,
    ) -> Option<()> {
        if !stored.scoreboard.is_valid() || !stored.progress.schedule.iter().all(Schedule::is_valid) {
            return None;
        }
        (self.party.scoreboard, self.party.barred) = (stored.scoreboard.clone(), stored.barred.clone());
        self.party.stance.ready_for = stored.ready_for;
        self.adopt_progress(stored.progress.clone());
        let Some(StoredPartyRound { lineup, logs, ledger, signatures, is_counted }) = &stored.round else {
            return Some(());
        };

        let mut logs = logs.clone();
        for (_, moves) in &mut logs {
            let mut previous = 0u32;
            for (tick, _) in moves {
                previous = previous.saturating_add(*tick);
                *tick = previous;
            }
        }
        let (seed, seats, rules) = lineup.clone();
        let round =
            PartyRound::new(Lineup { seed, seats, rules, rule_set }, self.scoreboard(), now, |arena| {
                ledger.iter().try_for_each(|&line| arena.post(line))?;
                arena.run_logs(&logs)
            });
        // Of a round that is over, someone who has gone may have lost their card.
        let Ok(mut round) = round else { return is_counted.then_some(()) };
        round.signatures.iter_mut().zip(signatures).for_each(|(own, stored)| *own = *stored);
        let ticks = logs.iter().map(|&(ticks, _)| ticks).max().unwrap_or(0);
        round.clock = round.arena.battle().filter(|_| ticks > 0).map(|_| Clock::at_tick(ticks, now));
        (round.is_caught_up, round.is_over) = (true, *is_counted);
        if *is_counted {
            self.party.round = Some(round);
        } else {
            self.begin_party_round(round);
        }
        Some(())
    }

    /// For [`TicketRevision`](crate::TicketRevision).
    pub(in crate::room) fn party_ticks(&self) -> u32 {
        let round = self.party.round_in_play().filter(|_| self.role == Role::Host);
        round.map_or(0, |round| (0..round.arena.seats()).map(|seat| round.arena.ticks(seat)).sum())
    }
}
