//! One round of a party. Every log goes to the host, which passes all of them on with its ledger, and every
//! member runs them all. It knows nothing of links or rooms.
//!
//! | file | job |
//! |---|---|
//! | this one | a member's copy of the round, and the ticks of the boards that it plays |
//! | `arena`, `pieces` | the boards; their logs on the wire |
//! | `picture`, `clock` | what is drawn; when ticks are due |
//! | `attendance` | for the host: who is away, and for how long |

mod arena;
mod attendance;
mod clock;
mod picture;
mod pieces;

pub use arena::Arena;
pub(crate) use attendance::{Attendance, Presence};
use cairnfall_identity::Signature;
use cairnfall_rules::{Action, Aim, Ticked};
pub(crate) use clock::Clock;
use picture::Picture;

use crate::event::Events;
use crate::link::derive;
use crate::round::{INTERRUPTION, MOST_TICKS_OWED, Pace};
use crate::time::TICK;
use crate::wire::codec;
use crate::wire::party::{Holding, Lineup};
use crate::{MemberId, Micros, PATIENCE, Scoreboard, Scorecard, Status, Violation};

/// What the signature of a duel's logs is for.
pub(crate) const TURN: &str = "cairnfall turn";

/// A round that everyone has agreed on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CountedRound {
    /// By seat, as they were when it began.
    pub players: Vec<Scorecard>,
    pub arena: Arena,
}

pub struct PartyRound {
    pub(crate) lineup: Lineup,
    pub(crate) players: Vec<Scorecard>,
    pub(crate) arena: Arena,
    /// `None` until the host has said.
    pub(crate) clock: Option<Clock>,
    /// Whether we hold all that our own board rests on, and so may play it.
    pub(crate) is_caught_up: bool,
    /// Counted or void.
    pub(crate) is_over: bool,
    /// By seat, in a duel.
    pub(crate) signatures: Vec<Option<Signature>>,
    picture: Picture,
    pace: Pace,
}

impl PartyRound {
    /// Who has each seat.
    pub fn seats(&self) -> &[MemberId] {
        &self.lineup.seats
    }

    /// Everything known so far. Decide from this.
    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    /// The same with the others' boards smoothed, and so a few ticks behind. Draw this.
    pub fn picture(&self) -> &Arena {
        &self.picture.arena
    }

    /// `fill` brings the new boards as far as we know them to have got.
    pub(crate) fn new(
        lineup: Lineup,
        scoreboard: &Scoreboard,
        now: Micros,
        fill: impl FnOnce(&mut Arena) -> Result<(), Violation>,
    ) -> Result<Self, Violation> {
        let mut arena = Arena::new(&lineup)?;
        let players: Vec<Scorecard> =
            lineup.seats.iter().filter_map(|&id| scoreboard.card(id).cloned()).collect();
        if [players.len(), lineup.seats.len()] != [arena.seats(); 2] {
            return Err(Violation::OutOfTurn);
        }
        fill(&mut arena)?;
        let (picture, pace) = (Picture::new(arena.clone(), now), Pace::starting_at(now));
        let signatures = vec![None; if arena.battle().is_some() { 0 } else { arena.seats() }];
        Ok(Self {
            lineup,
            players,
            arena,
            clock: None,
            is_caught_up: false,
            is_over: false,
            signatures,
            picture,
            pace,
        })
    }

    pub(crate) fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.seats().iter().position(|&seated| seated == member)
    }

    pub(crate) fn holding(&self) -> Holding {
        let logs = (0..self.arena.seats()).map(|seat| self.arena.log_mark(seat, u32::MAX)).collect();
        Holding {
            seed: self.lineup.seed,
            logs,
            ledger: self.arena.ledger_mark(u32::MAX),
            is_playing: self.is_caught_up,
        }
    }

    /// What the players of a decided duel sign. The host carries their moves, and so could show each another game.
    pub(crate) fn statement(&self) -> Option<[u8; 32]> {
        let Arena::Duel(duel) = &self.arena else { return None };
        duel.outcome()?;
        let lineup = codec::encode_agreed(&self.lineup, &self.lineup.rule_set);
        Some(derive(TURN, &lineup, &codec::encode(&duel.settled_logs())))
    }

    /// Whether a duel still needs this seat's signature. One who came with no key has none to give.
    pub(crate) fn lacks_signature(&self, seat: usize) -> bool {
        self.signatures.get(seat) == Some(&None) && self.players[seat].key.is_some()
    }

    pub(crate) fn take_signature(&mut self, seat: usize, signature: Signature) -> Result<(), Violation> {
        let (statement, key) = self.statement().zip(self.players[seat].key).ok_or(Violation::OutOfTurn)?;
        self.signatures[seat] = Some(signature);
        if key.has_signed(TURN, &statement, &signature) {
            return Ok(());
        }
        self.signatures[seat] = None;
        Err(Violation::FalsePast)
    }

    pub(crate) fn draw(&mut self, now: Micros, events: &mut Events) {
        self.picture.follow(now, &self.arena, events);
    }

    /// Old lines, that one who is catching up is sent, are not shown.
    pub(crate) fn draw_lines(&mut self, events: &mut Events) {
        let mut unseen = Events::new();
        self.picture.show_lines(&self.arena, if self.is_caught_up { events } else { &mut unseen });
    }

    pub(crate) fn draw_to_the_end(&mut self, events: &mut Events) {
        (0..self.arena.seats()).for_each(|seat| self.picture.show_all(seat, &self.arena, events));
    }

    pub(crate) fn set_aim(&mut self, seat: usize, aim: Aim) {
        for arena in [&mut self.arena, &mut self.picture.arena] {
            if let Arena::Battle(battle) = arena {
                battle.set_aim(seat, aim);
            }
        }
    }

    /// When the next tick of a board that is played here fell due, if it has.
    pub(crate) fn next_tick(&mut self, now: Micros, seat: usize, events: &mut Events) -> Option<Micros> {
        let clock = self.clock.filter(|_| self.is_caught_up && !self.is_over)?;
        let elapsed = clock.elapsed(now).and_then(|elapsed| Micros::try_from(elapsed).ok());
        let Some(elapsed) = elapsed.filter(|_| self.arena.may_tick(seat)) else {
            self.pace = Pace::starting_at(now);
            return None;
        };
        if self.arena.battle().is_none() {
            return self.pace.due(now);
        }
        // Placings go by ticks, so a battle's are never forgiven: those that were missed are run with no actions.
        while self.arena.may_tick(seat)
            && self.arena.ticks(seat) + (MOST_TICKS_OWED as u32) < clock.ticks(now)
        {
            self.arena.tick(seat, &[], &mut |_| {});
        }
        self.picture.show_all(seat, &self.arena, events);
        let late = elapsed.checked_sub(Micros::from(self.arena.ticks(seat)) * TICK);
        late.filter(|_| self.arena.may_tick(seat)).map(|late| now.saturating_sub(late))
    }

    /// Runs the tick that is due.
    pub(crate) fn tick(&mut self, seat: usize, actions: &[Action], events: &mut Events) -> Ticked {
        let ticked = self.arena.tick(seat, actions, &mut |_| {});
        self.pace.advance(0, 0);
        self.picture.show_all(seat, &self.arena, events);
        ticked
    }

    /// `silence` is that of the link to the host.
    pub(crate) fn status(&self, now: Micros, own: Option<usize>, silence: Micros) -> Status {
        let is_duel = self.arena.battle().is_none();
        match self.clock.filter(|_| self.is_caught_up) {
            None => Status::Paused { gives_up_in: PATIENCE },
            Some(Clock::Stopped { gives_up_at, .. }) => {
                Status::Paused { gives_up_in: gives_up_at.saturating_sub(now) }
            }
            Some(clock) => match clock.elapsed(now).unwrap_or(0) {
                early @ ..0 => Status::Countdown { remaining: early.unsigned_abs() },
                _ if !is_duel => Status::Playing,
                _ if silence >= INTERRUPTION => {
                    Status::Paused { gives_up_in: PATIENCE.saturating_sub(silence) }
                }
                _ if (0..2).any(|seat| self.arena.board(seat).is_over()) => Status::Judging,
                _ if own.is_some_and(|own| !self.arena.may_tick(own)) => Status::Stalled,
                _ => Status::Playing,
            },
        }
    }

    /// Whom a duel waits for.
    pub(crate) fn awaited(&self) -> Option<MemberId> {
        let Clock::Stopped { seat, .. } = self.clock.filter(|_| !self.is_over)? else { return None };
        self.seats().get(seat).copied()
    }
}
