//! What is known of the pieces and garbage that come after a position.

use super::Style;
use crate::search::{Laws, Position, Situation};
use cairnfall_rules::{Kind, Randomizer};

/// With no bag to go by, a piece that is out of sight is taken to come this many after the last in view.
const WAIT_BY_CHANCE: usize = 5;

pub struct Outlook<'a> {
    pub laws: &'a Laws,
    pub style: Style,
    pub meter_rows: u8,
    /// By kind: the pieces to be placed before the next of it comes from the queue.
    waits: [u32; Kind::ALL.len()],
}

impl<'a> Outlook<'a> {
    /// For the positions that have placed `depth` pieces, at least one.
    pub fn new(situation: &'a Situation, style: Style, depth: usize) -> Self {
        let (laws, (placed, to_come)) = (&situation.laws, situation.queue.split_at(depth));
        let has_a_bag = laws.rule_set.randomizer() == Randomizer::Bag;
        let mut waits = [to_come.len() + if has_a_bag { 2 } else { WAIT_BY_CHANCE }; _];
        // Out of sight, a piece is due a bag after it was last dealt.
        for (since, &kind) in placed.iter().rev().enumerate().filter(|_| has_a_bag) {
            waits[kind as usize] = Kind::ALL.len().saturating_sub(since + 1).max(waits[kind as usize]);
        }
        for (wait, &kind) in to_come.iter().enumerate().rev() {
            waits[kind as usize] = wait;
        }
        Self { laws, style, meter_rows: situation.meter.rows, waits: waits.map(|wait| wait as u32) }
    }

    /// Zero if that kind is in hand, and then by twos.
    #[inline(always)]
    pub fn wait(&self, kind: Kind, position: &Position) -> u32 {
        if position.spare == Some(kind) { 0 } else { 1 + self.waits[kind as usize].div_ceil(2) }
    }
}
