//! Watching a replay: tick by tick, piece by piece, or jumping to any moment.

use crate::replay::Moves;
use crate::{Game, OpenError, Replay, Round, RoundReport, SoloSummary};
use cairnfall_rules::{
    Action, ActionLog, Battle, BattleLog, BattleRecord, Board, Duel, Event, LockRecord, Move, Seat, Solo,
    TICKS_PER_SECOND,
};
use std::sync::Arc;

/// A seek simulates from the copy of the game before it, so it costs at most this share of the whole.
const KEYFRAMES: u32 = 32;
const LEAST_KEYFRAME_TICKS: u32 = 10 * TICKS_PER_SECOND;

/// A game of one or two boards that is being played back, at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Solo(Box<Solo>),
    Duel(Box<Duel>),
}

impl Stage {
    /// A solo game has one board, whatever the seat.
    pub fn board(&self, seat: Seat) -> &Board {
        match self {
            Self::Solo(game) => game.board(),
            Self::Duel(duel) => duel.board(seat),
        }
    }
}

#[derive(Clone, Debug)]
enum Frame {
    Stage(Stage),
    Battle(Battle),
}

/// A solo game, or one round of any match, with a position in time. Seats are numbered from 0.
#[derive(Clone, Debug)]
pub struct Reel {
    frame: Frame,
    tick: u32,
    /// A stage plays the first of these, and a battle the second.
    logs: Vec<ActionLog>,
    record: BattleRecord,
    /// By seat.
    lock_ticks: Vec<Vec<u32>>,
    length: u32,
    /// Copies of the frame at even intervals, made as play first passes them. Clones share them.
    keyframes: Vec<Arc<Frame>>,
}

impl Reel {
    /// Verifies the game and stands at its start. `round` counts from 0, and only a match looks at it.
    pub fn new(replay: &Replay, round: usize) -> Result<Self, OpenError> {
        let ticks = |locks: &[LockRecord]| locks.iter().map(|lock| lock.tick).collect();
        let mut reel = Self::unverified(replay, round)?;
        if let Game::Solo(_) = &replay.summary.game {
            reel.lock_ticks = vec![replay.to_solo()?.lock_ticks().to_vec()];
        } else {
            match replay.round(round)? {
                Moves::Duel(stated, logs) => {
                    let end = replay.play_duel(round, stated, logs)?;
                    reel.lock_ticks = Seat::BOTH.map(|seat| ticks(end.locks(seat))).into();
                }
                Moves::Battle(stated, record) => {
                    let end = replay.play_battle(round, stated, record)?;
                    reel.lock_ticks = (0..end.seats()).map(|seat| ticks(end.locks(seat))).collect();
                    // A round that everyone left before it began has no tick in which to say so.
                    if reel.length == 0 {
                        reel.frame = Frame::Battle(end);
                    }
                }
            }
        }
        reel.keyframes.push(reel.frame.clone().into());
        Ok(reel)
    }

    /// At its start with nothing simulated, so it knows no locks and cannot seek. See [`Self::bears_out`].
    pub(crate) fn unverified(replay: &Replay, round: usize) -> Result<Self, OpenError> {
        let (mut logs, mut record) = (Vec::new(), BattleRecord { logs: Vec::new(), ledger: Vec::new() });
        let rule_set = replay.rule_set(round)?;
        let frame = if let Game::Solo(stated) = &replay.summary.game {
            logs.clone_from(&replay.logs);
            Frame::Stage(Stage::Solo(Box::new(Solo::under(rule_set, stated.mode.clone(), stated.seed))))
        } else {
            match replay.round(round)? {
                Moves::Duel(stated, its_logs) => {
                    logs = its_logs.to_vec();
                    Frame::Stage(Stage::Duel(Box::new(Duel::under(rule_set, stated.rules, stated.seed))))
                }
                Moves::Battle(stated, its_record) => {
                    record.clone_from(its_record);
                    Frame::Battle(Battle::under(rule_set, stated.rules.clone(), stated.seed))
                }
            }
        };
        let lengths = logs.iter().map(ActionLog::ticks).chain(record.logs.iter().map(BattleLog::ticks));
        let (length, lock_ticks) =
            (lengths.max().unwrap_or(0), vec![Vec::new(); logs.len() + record.logs.len()]);
        Ok(Self { keyframes: Vec::new(), frame, tick: 0, logs, record, lock_ticks, length })
    }

    /// At its end: whether it has come out as the replay that it was made from says.
    pub(crate) fn bears_out(&self, replay: &Replay, round: usize) -> bool {
        match (&self.frame, &replay.summary.game, replay.round(round)) {
            (Frame::Stage(Stage::Solo(game)), Game::Solo(stated), _) => {
                SoloSummary::of(game, stated.player.clone(), stated.is_simplified) == *stated
            }
            (Frame::Stage(Stage::Duel(duel)), _, Ok(Moves::Duel(stated, _))) => Round::of(duel) == *stated,
            (Frame::Battle(battle), _, Ok(Moves::Battle(stated, _))) => {
                battle.outcome().map(RoundReport::from) == stated.report
            }
            _ => false,
        }
    }

    /// If it is a game for one. Just one of this, [`Self::duel`] and [`Self::battle`] answers.
    pub fn solo(&self) -> Option<&Solo> {
        if let Some(Stage::Solo(game)) = self.stage() { Some(game) } else { None }
    }

    pub fn duel(&self) -> Option<&Duel> {
        if let Some(Stage::Duel(duel)) = self.stage() { Some(duel) } else { None }
    }

    /// If it is a battle or a race.
    pub fn battle(&self) -> Option<&Battle> {
        if let Frame::Battle(battle) = &self.frame { Some(battle) } else { None }
    }

    pub fn seats(&self) -> usize {
        self.lock_ticks.len()
    }

    /// Seats count round, so a solo game has one board whatever the seat.
    pub fn board(&self, seat: usize) -> &Board {
        match &self.frame {
            Frame::Stage(stage) => stage.board(Seat::BOTH[seat % self.seats()]),
            Frame::Battle(battle) => battle.board(seat % self.seats()),
        }
    }

    /// How many ticks have been played. A board that is out has played fewer.
    pub fn tick(&self) -> u32 {
        self.tick
    }

    /// How many ticks there are.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// The tick of each of this seat's locks, to the end of the game.
    pub fn lock_ticks(&self, seat: usize) -> &[u32] {
        &self.lock_ticks[seat % self.seats()]
    }

    /// Plays one tick, unless it is at the end. Each event comes with its seat.
    pub fn advance(&mut self, sink: &mut dyn FnMut(usize, Event)) {
        if self.tick == self.length {
            return;
        }
        self.tick += 1;
        match &mut self.frame {
            Frame::Battle(battle) => _ = battle.step(&self.record, sink),
            Frame::Stage(stage) => {
                for (seat, log) in Seat::BOTH.into_iter().zip(&self.logs) {
                    let (actions, sink) = (log.at(self.tick), &mut |event| sink(seat.index(), event));
                    match stage {
                        Stage::Solo(game) => game.tick(actions, sink),
                        Stage::Duel(duel) => duel.tick(seat, actions, sink),
                    };
                }
            }
        }
        if self.tick == self.keyframes.len() as u32 * self.keyframe_ticks() {
            self.keyframes.push(self.frame.clone().into());
        }
    }

    /// Goes to just after `tick`, or to the end.
    pub fn seek(&mut self, tick: u32) {
        let tick = tick.min(self.length);
        let keyframe = (tick / self.keyframe_ticks()).min(self.keyframes.len() as u32 - 1);
        let its_tick = keyframe * self.keyframe_ticks();
        if !(its_tick..=tick).contains(&self.tick) {
            (self.frame, self.tick) = (Frame::clone(&self.keyframes[keyframe as usize]), its_tick);
        }
        while self.tick < tick {
            self.advance(&mut |_, _| {});
        }
    }

    /// The tick of this seat's next lock, or the end.
    pub fn next_piece(&self, seat: usize) -> u32 {
        self.lock_ticks(seat).iter().copied().find(|&lock| lock > self.tick).unwrap_or(self.length)
    }

    /// The tick of this seat's last lock before now, or the start.
    pub fn previous_piece(&self, seat: usize) -> u32 {
        self.lock_ticks(seat).iter().copied().rfind(|&lock| lock < self.tick).unwrap_or(0)
    }

    /// What this seat does in the tick that [`Self::advance`] plays next.
    pub(crate) fn next_actions(&self, seat: usize) -> Vec<Action> {
        let action = |step: &Move| if let Move::Act(action) = *step { Some(action) } else { None };
        match self.record.logs.get(seat) {
            Some(log) => log.at(self.tick + 1).iter().filter_map(action).collect(),
            None => self.logs[seat].at(self.tick + 1).to_vec(),
        }
    }

    pub(crate) fn stage(&self) -> Option<&Stage> {
        if let Frame::Stage(stage) = &self.frame { Some(stage) } else { None }
    }

    fn keyframe_ticks(&self) -> u32 {
        (self.length / KEYFRAMES).max(LEAST_KEYFRAME_TICKS)
    }
}
