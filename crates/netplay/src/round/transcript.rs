//! All that a player keeps of a round, and the seal by which it knows its own past.
//!
//! A killed program has sent more than it saved, and must get the rest back from its opponent. So with its
//! ticks it sends a *seal*: a MAC, under a key that only it has, of the round, its own log, and as much of
//! the other log as the gate says that it had seen. The opponent keeps the latest and hands it back.

use cairnfall_rules::{Action, ActionLog, Duel, DuelRules, RuleSet, Seat};
use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;

use crate::Violation;
use crate::wire::{Heading, Move, Recap, Seal, codec};

pub type SealKey = [u8; 32];

#[derive(Clone)]
pub struct Transcript {
    pub heading: Heading,
    pub seed: u64,
    pub seat: Seat,
    /// As they were sent, so with any ticks after the end of the round.
    pub logs: [ActionLog; 2],
    /// Of the peer's log as we hold it.
    pub peer_seal: Option<Seal>,
    key: SealKey,
}

impl Transcript {
    pub fn new(heading: Heading, seed: u64, seat: Seat, key: SealKey) -> Self {
        Self { heading, seed, seat, logs: Default::default(), peer_seal: None, key }
    }

    pub fn ticks(&self) -> [u32; 2] {
        self.logs.each_ref().map(ActionLog::ticks)
    }

    pub fn replay(&self) -> Result<Duel, Violation> {
        replay(self.heading.terms.rule_set, self.heading.terms.rules, self.seed, &self.logs)
    }

    pub fn sealer(&self) -> Sealer {
        let mut mac = Hmac::new_from_slice(&self.key).expect("HMAC takes a key of any length");
        // The delay comes with each tick instead, since a guest agrees to a round before that is chosen.
        let heading = Heading { terms: self.heading.terms.without_delay(), ..self.heading.clone() };
        Mac::update(&mut mac, &codec::encode_agreed(&heading, &heading.terms.rule_set));
        Mac::update(&mut mac, &codec::encode(&self.seed));
        let mut sealer = Sealer { mac, ticks: 0 };
        sealer.follow(self);
        sealer
    }

    pub fn recap(&self) -> Recap {
        let seals = Seat::BOTH
            .map(|seat| if seat == self.seat { Some(self.sealer().seal()) } else { self.peer_seal });
        Recap { heading: self.heading.clone(), ticks: self.ticks(), seals }
    }

    /// Takes what the peer holds beyond what we do, and returns the round that makes. Logs only grow, and ours
    /// only under our own seal. `needs_seal` asks for that even if ours does not grow.
    pub fn extend(
        &mut self,
        recap: &Recap,
        moves: &[Vec<Move>; 2],
        needs_seal: bool,
    ) -> Result<Duel, Violation> {
        let (held, own, peer) = (self.ticks(), self.seat.index(), self.seat.other().index());
        for seat in [own, peer].into_iter().filter(|&seat| recap.ticks[seat] > held[seat]) {
            append(&mut self.logs[seat], &moves[seat], recap.ticks[seat])?;
        }
        if recap.ticks[peer] >= held[peer] {
            self.peer_seal = recap.seals[peer];
        }
        // First, since it bounds the length of what is sealed.
        let duel = self.replay()?;
        if (needs_seal || recap.ticks[own] > held[own]) && recap.seals[own] != Some(self.sealer().seal()) {
            return Err(Violation::FalsePast);
        }
        Ok(duel)
    }
}

/// Keeps up with a transcript, so that a seal costs the same however long the round.
pub struct Sealer {
    mac: Hmac<Sha256>,
    ticks: u32,
}

impl Sealer {
    pub fn follow(&mut self, transcript: &Transcript) {
        let [own, peer] =
            [transcript.seat, transcript.seat.other()].map(|seat| &transcript.logs[seat.index()]);
        let delay = transcript.heading.terms.rules.garbage_delay;
        while self.ticks < own.ticks() {
            self.ticks += 1;
            let seen = peer.at(self.ticks.saturating_sub(delay.into()));
            self.mac.update(&codec::encode(&(delay, own.at(self.ticks), seen)));
        }
    }

    pub fn seal(&self) -> Seal {
        let code = self.mac.clone().finalize().into_bytes();
        std::array::from_fn(|index| code[index])
    }
}

/// Runs both logs as far as they go, believing neither.
pub fn replay(
    rule_set: RuleSet,
    rules: DuelRules,
    seed: u64,
    logs: &[ActionLog; 2],
) -> Result<Duel, Violation> {
    let mut duel = Duel::under(rule_set, rules, seed);
    let has_more = |duel: &Duel, seat: Seat| duel.ticks(seat) < logs[seat.index()].ticks();
    let may_run = |duel: &Duel, seat: Seat| has_more(duel, seat) && duel.may_tick(seat);
    while let Some(seat) =
        Seat::BOTH.into_iter().filter(|&seat| may_run(&duel, seat)).min_by_key(|&seat| duel.ticks(seat))
    {
        let tick = duel.ticks(seat) + 1;
        let actions = logs[seat.index()].at(tick);
        duel.tick(seat, actions, &mut |_| {})
            .confirm(actions, tick)
            .map_err(|_| Violation::ImpossibleAction)?;
    }
    // What is left can only be ticks that one ran before it heard that the other was out.
    for seat in Seat::BOTH.into_iter().filter(|&seat| has_more(&duel, seat)) {
        if duel.board(seat).is_over() {
            return Err(Violation::ImpossibleAction);
        }
        if logs[seat.index()].ticks() > duel.ticks(seat.other()) + u32::from(rules.garbage_delay) {
            return Err(Violation::RanAhead);
        }
    }
    Ok(duel)
}

/// The actions after this many ticks. Idle ticks cost nothing.
pub fn moves_after(log: &ActionLog, ticks: u32) -> Vec<Move> {
    let mut previous = ticks;
    let later = log.entries().skip_while(|&(tick, _)| tick <= ticks);
    later.map(|(tick, action)| (tick - std::mem::replace(&mut previous, tick), action)).collect()
}

/// Undoes [`moves_after`], and leaves the log this many ticks long.
pub fn append(log: &mut ActionLog, moves: &[Move], ticks: u32) -> Result<(), Violation> {
    for tick in moves.chunk_by(|_, &(gap, _)| gap == 0) {
        log.wait(tick[0].0.checked_sub(1).ok_or(Violation::Unreadable)?);
        log.push(&tick.iter().map(|&(_, action)| action).collect::<Vec<Action>>());
    }
    log.wait(ticks.checked_sub(log.ticks()).ok_or(Violation::Unreadable)?);
    Ok(())
}
