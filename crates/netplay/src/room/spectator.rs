//! The spectator's side: the host's feed, run through a jitter buffer.

use std::collections::VecDeque;

use cairnfall_rules::{Action, Duel, Seat, TICKS_PER_SECOND};

use crate::playhead::Playhead;
use crate::wire::{Feed, codec};
use crate::{Ending, Micros, Scene, SeatSink, Violation};

/// Further behind than this, as on arriving mid-round, it skips ahead without a sound.
const MOST_BEHIND: usize = 2 * TICKS_PER_SECOND as usize;
const BEHIND_AFTER_SKIP: usize = 10;

pub struct Spectator {
    pub scene: Option<Scene>,
    pub duel: Option<Duel>,
    waiting: VecDeque<[Vec<Action>; 2]>,
    playhead: Playhead,
}

impl Spectator {
    pub fn new(now: Micros) -> Self {
        Self { scene: None, duel: None, waiting: VecDeque::new(), playhead: Playhead::new(now) }
    }

    pub fn receive(&mut self, message: &[u8]) -> Result<(), Ending> {
        match codec::decode(message)? {
            Feed::Scene(Some(scene)) if !scene.terms.is_valid() => return Err(Violation::InvalidRules.into()),
            Feed::Scene(scene) => self.scene = scene,
            Feed::Round { rules, seed } => {
                self.duel = Some(Duel::new(rules, seed));
                self.waiting.clear();
            }
            Feed::Ticks(ticks) => {
                self.waiting.extend(ticks);
                if self.waiting.len() > MOST_BEHIND {
                    self.play(self.waiting.len() - BEHIND_AFTER_SKIP, &mut |_, _| {})?;
                }
            }
            Feed::Closed => {
                self.play(self.waiting.len(), &mut |_, _| {})?;
                return Err(Ending::HostLeft);
            }
        }
        Ok(())
    }

    pub fn poll(&mut self, now: Micros, sink: SeatSink) -> Result<(), Ending> {
        let count = self.playhead.advance(now, self.waiting.len() as u32);
        Ok(self.play(count as usize, sink)?)
    }

    fn play(&mut self, count: usize, sink: SeatSink) -> Result<(), Violation> {
        for tick in self.waiting.drain(..count) {
            let duel =
                self.duel.as_mut().filter(|duel| duel.outcome().is_none()).ok_or(Violation::OutOfTurn)?;
            for (seat, actions) in Seat::BOTH.into_iter().zip(&tick) {
                let ticked = duel.tick(seat, actions, &mut |event| sink(seat, event));
                ticked.confirm(actions, duel.ticks(seat)).map_err(|_| Violation::ImpossibleAction)?;
            }
        }
        Ok(())
    }
}
