//! The features that only the Surge style has: the chain, and spins of every piece.

use super::features::{Sink, Surface};
use super::tables::*;
use super::wedges::best_wedge;
use crate::placements::Movement;
use crate::search::{Laws, Position};
use cairnfall_rules::Kind;

/// Rows of danger for each row of [`CHAIN`].
const DANGER_STEP: u32 = 5;

/// As with a T-spin slot, a wedge is judged by the stack it leaves.
#[inline(always)]
pub fn wedge_features(
    surface: &mut Surface,
    movement: Movement,
    wait: impl Fn(Kind) -> u32,
    sink: &mut Sink<impl FnMut(usize, i32)>,
) {
    let Some(wedge) = best_wedge(surface, movement, wait) else { return };
    sink.pick(WEDGE.at(wedge.rows - 1, wedge.wait));
    *surface = Surface::of(wedge.after);
}

/// `cover` rows lie over the highest sealed hole.
#[inline(always)]
pub fn chain_features(position: &Position, laws: &Laws, cover: u32, sink: &mut Sink<impl FnMut(usize, i32)>) {
    let (chain, danger) = (u32::from(position.chain), sink.danger);
    let charge = laws.rule_set.charge(chain);
    sink.pick(CHAIN.at((danger as u32).div_ceil(DANGER_STEP), chain));
    sink.pick(CHARGE.entry(charge));
    sink.add(CHARGE_AMOUNTS.entry(0), charge as i32);
    sink.add(CHARGE_AMOUNTS.entry(1), charge as i32 * danger / 4);
    sink.pick(CHAIN_COVER.at(chain, cover));
    sink.pick(GARBAGE.entry(position.garbage.count_ones()));
}
