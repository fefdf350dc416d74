//! Watching a replay: tick by tick, piece by piece, or jumping to any moment.

use crate::replay::Moves;
use crate::{Game, OpenError, Replay};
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
        let (mut logs, mut record) = (Vec::new(), BattleRecord { logs: Vec::new(), ledger: Vec::new() });
        let (frame, lock_ticks) = if let Game::Solo(_) = &replay.summary.game {
            let end = replay.to_solo()?;
            logs.clone_from(&replay.logs);
            (Frame::Stage(Stage::Solo(Box::new(end.restarted()))), vec![end.lock_ticks().to_vec()])
        } else {
            match replay.round(round)? {
                Moves::Duel(stated, its_logs) => {
                    let end = replay.play_duel(stated, its_logs)?;
                    logs = end.settled_logs().into();
                    let start = Duel::under(replay.rule_set()?, end.rules(), end.seed());
                    let lock_ticks = Seat::BOTH.map(|seat| ticks(end.locks(seat)));
                    (Frame::Stage(Stage::Duel(Box::new(start))), lock_ticks.into())
                }
                Moves::Battle(stated, its_record) => {
                    let end = replay.play_battle(stated, its_record)?;
                    record.clone_from(its_record);
                    let start = Battle::under(replay.rule_set()?, end.rules().clone(), end.seed());
                    let lock_ticks = (0..end.seats()).map(|seat| ticks(end.locks(seat))).collect();
                    // A round that everyone left before it began has no tick in which to say so.
                    let is_instant = record.logs.iter().all(|log| log.ticks() == 0);
                    (Frame::Battle(if is_instant { end } else { start }), lock_ticks)
                }
            }
        };
        let lengths = logs.iter().map(ActionLog::ticks).chain(record.logs.iter().map(BattleLog::ticks));
        let length = lengths.max().unwrap_or(0);
        Ok(Self { keyframes: vec![frame.clone().into()], frame, tick: 0, logs, record, lock_ticks, length })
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
